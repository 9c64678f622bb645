//! The skills, each used alone.

mod duel;
mod nav;
mod norms;
mod support;
mod weapons;
