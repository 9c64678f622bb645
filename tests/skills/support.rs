//! What the skills' tests share.

use rand::SeedableRng;
use standin::{ErrorKind, Result};
use std::io::Write;

pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn with<T: Default>(change: impl FnOnce(&mut T)) -> T {
    let mut value = T::default();
    change(&mut value);
    value
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.err().expect("it should have failed");
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// A folder of real data, which is not part of the repository.
pub fn shared(name: &str) -> Option<std::path::PathBuf> {
    let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !data.is_dir() {
        assert!(std::env::var_os("STANDIN_REQUIRE_DATA").is_none(), "the {name} data is missing");
        // The test harness hides what `eprintln!` prints.
        _ = writeln!(std::io::stderr(), "skipped: the {name} data is missing");
    }
    data.is_dir().then_some(data)
}
