//! The skills, each used alone.

mod nav;
mod support;
