//! The TOML that hosts set skills up with.

use crate::error::{Result, error};
use crate::typed::parse_toml;

pub(super) fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    parse_toml(text).map_err(|cause| error!(InvalidArgument, "{cause}"))
}

#[cfg(any(feature = "duel", feature = "weapons"))]
pub(super) fn check_names<'a>(
    key: &str,
    names: impl Iterator<Item = &'a String>,
    counts: std::ops::RangeInclusive<usize>,
) -> Result<()> {
    use crate::{error::ensure, schema::MAX_NAME_BYTES};
    let names: Vec<_> = names.collect();
    let (count, least, most) = (names.len(), counts.start(), counts.end());
    ensure!(
        counts.contains(&count),
        InvalidArgument,
        "`{key}` has {count} entries; it must have from {least} to {most}"
    );
    for (at, name) in names.iter().enumerate() {
        let is_printable =
            (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control);
        ensure!(
            is_printable,
            InvalidArgument,
            "the name {name:?} must be 1 to {MAX_NAME_BYTES} bytes of printable text"
        );
        ensure!(!names[..at].contains(name), InvalidArgument, "`{key}` has `{name}` twice");
    }
    Ok(())
}
