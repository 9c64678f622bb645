//! Skills that a game can use alone. They know neither each other nor the policies.

#[cfg(feature = "duel")]
pub(crate) mod duel;
#[cfg(feature = "nav")]
pub(crate) mod nav;
pub(crate) mod plain;
#[cfg(any(feature = "duel", feature = "weapons"))]
mod settings;
#[cfg(feature = "weapons")]
pub(crate) mod weapons;
