//! The `standin` command, run as a user runs it.

mod bench;
mod deathmatch;
mod demo;
mod onnx;
mod support;
mod telemetry;
mod training;
