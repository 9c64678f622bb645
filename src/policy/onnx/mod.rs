//! Policies as ONNX models. `docs/onnx.md` describes the graph.

mod export;
mod graph;
mod proto;

pub use export::LstmForm;
