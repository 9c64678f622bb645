//! Files that are cut, damaged, of another kind or from the future.

use crate::support::*;
use standin::*;

/// A recording, and for each flush the length of the file and the steps taken by then.
fn flushed_often() -> (Vec<u8>, Vec<(usize, usize)>) {
    let (mut take, mut file, mut flushes) =
        (Take::new(&controls(), AimSource::Pose), Vec::new(), Vec::new());
    for frame in 0..100 {
        take.frame(&[frame as f32], &pressing(frame as u64 % 4), TENTH);
        file.extend(take.recorder.drain());
        flushes.push((file.len(), frame + 1));
    }
    file.extend(take.bytes());
    (file, flushes)
}

#[test]
fn a_recording_cut_at_any_byte_yields_every_whole_chunk_before_the_cut() {
    let (file, flushes) = flushed_often();
    let whole = Recording::from_bytes(&file).unwrap();
    assert!(whole.was_closed() && whole.steps() == 100);
    let (header_end, all) = (flushes[0].0, steps(&whole));
    let mut chunk_ends = vec![(header_end, 0)];
    // A flush that lengthens the file has written all but the decision still being answered.
    chunk_ends.extend(
        flushes
            .windows(2)
            .filter(|pair| pair[1].0 > pair[0].0)
            .map(|pair| (pair[1].0, pair[1].1 - 1)),
    );
    assert!(chunk_ends.len() > 5);
    let last_flush = flushes[99].0;
    for cut in 0..file.len() {
        let read = Recording::from_bytes(&file[..cut]);
        let Some(&(end, count)) = chunk_ends.iter().rfind(|chunk| chunk.0 <= cut) else {
            assert_fails(read, ErrorKind::InvalidFile, "");
            continue;
        };
        let read = read.unwrap();
        assert!(!read.was_closed());
        if cut > last_flush && read.steps() == 100 {
            continue;
        }
        assert_eq!(
            (steps(&read).as_slice(), read.damaged_bytes()),
            (&all[..count], cut - end),
            "cut at {cut}"
        );
    }
}

#[test]
fn a_crash_costs_at_most_two_seconds_before_the_last_flush() {
    let (file, flushes) = flushed_often();
    for (length, taken) in flushes {
        assert!(Recording::from_bytes(&file[..length]).unwrap().steps() + 20 >= taken);
    }
}

#[test]
fn a_flipped_byte_costs_one_chunk_and_is_reported() {
    let (file, flushes) = flushed_often();
    let all = steps(&Recording::from_bytes(&file).unwrap());
    for at in flushes[0].0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 0x10;
        let read = Recording::from_bytes(&damaged).unwrap();
        assert!(read.damaged_bytes() > 0 && read.steps() >= 80, "byte {at}");
        assert!(steps(&read).iter().all(|step| *step == all[(step.time_us / TENTH) as usize]));
    }
}

#[test]
fn a_policy_is_whole_or_refused() {
    let file = PolicyFile::untrained(&controls(), &small_network(), 3).unwrap();
    let bytes = file.to_bytes();
    assert_eq!(PolicyFile::from_bytes(&bytes).unwrap().to_bytes(), bytes);
    let stripped = file.stripped().to_bytes();
    assert!(stripped.len() * 3 < bytes.len());
    assert_eq!(
        Policy::from_bytes(&stripped).unwrap().fingerprint(),
        Policy::from_bytes(&bytes).unwrap().fingerprint()
    );
    for at in (0..bytes.len()).step_by(37).chain([stripped.len()]) {
        assert_fails(Policy::from_bytes(&bytes[..at]), ErrorKind::InvalidFile, "");
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert!(Policy::from_bytes(&damaged).is_err(), "byte {at}");
    }
}

#[test]
fn a_file_of_another_kind_or_a_later_version_says_so() {
    let mut file = flushed_often().0;
    assert_fails(
        Policy::from_bytes(&file),
        ErrorKind::InvalidFile,
        "this is a recording, not a policy",
    );
    file[8] = 200;
    assert_fails(Recording::from_bytes(&file), ErrorKind::NewerVersion, "format version 200");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_a_read_only_one_its_contents() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.standin");
    let set_mode = |mode| std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
    write_file(&path, b"first").unwrap();
    set_mode(0o600);
    write_file(&path, b"second").unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    set_mode(0o400);
    assert_fails(write_file(&path, b"third"), ErrorKind::Io, "read-only");
    assert_eq!(std::fs::read(path).unwrap(), b"second");
}
