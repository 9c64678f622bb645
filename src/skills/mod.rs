//! Skills that a game can use alone. They know neither each other nor the policies.

#[cfg(feature = "duel")]
pub(crate) mod duel;
#[cfg(feature = "nav")]
pub(crate) mod nav;
#[cfg(feature = "norms")]
pub(crate) mod norms;
pub(crate) mod plain;
#[cfg(any(feature = "duel", feature = "norms", feature = "weapons"))]
mod settings;
#[cfg(feature = "weapons")]
pub(crate) mod weapons;
