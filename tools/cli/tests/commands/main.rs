//! The `standin` command, run as a user runs it.

mod deathmatch;
mod demo;
mod support;
mod telemetry;
mod training;
