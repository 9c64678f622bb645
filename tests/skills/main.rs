//! The skills, each used alone.

mod duel;
mod nav;
mod support;
mod weapons;
