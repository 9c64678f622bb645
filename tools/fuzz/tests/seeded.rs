//! Each target, in a process of its own, on seeded changes and on all that the fuzzer has ever found.

use std::path::Path;
use std::process::Command;

#[test]
fn no_changed_file_and_no_earlier_finding_causes_a_panic() {
    for target in standin_fuzz::targets() {
        let findings = Path::new(env!("CARGO_MANIFEST_DIR")).join("findings").join(target.name);
        let findings = findings.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_standin-fuzz"));
        command.env("RUST_BACKTRACE", "0");
        let ran = command
            .args([target.name, "300"])
            .args(findings)
            .current_dir(&folder)
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&ran.stderr);
        let ending = &messages[messages.ceil_char_boundary(messages.len().saturating_sub(1000))..];
        assert!(ran.status.success(), "{}, in {:?}: {ending}", target.name, folder.keep());
    }
}
