//! Demonstrations: their format, the writer and the reader.

mod chunk;
mod edit;
mod episode;
mod packing;
mod queue;
mod recorder;
mod recording;
mod step;
mod track;

pub use edit::Splice;
#[cfg(feature = "train")]
pub(crate) use episode::Cursor;
pub use episode::Episode;
pub use recorder::{Recorder, RecorderOptions, RecorderStats};
pub use recording::Recording;
pub use step::{Event, Source, Step};
pub(crate) use track::Track;
