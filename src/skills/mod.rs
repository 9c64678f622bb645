//! Skills that a game can use alone. They know neither each other nor the policies.

#[cfg(feature = "nav")]
pub(crate) mod nav;
pub(crate) mod plain;
