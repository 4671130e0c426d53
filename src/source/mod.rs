//! What every other folder stands on: files, their text and places in it, the hard limits, and diagnostics as data.

mod code;
pub mod comments;
mod decode;
mod diagnostic;
pub mod files;
pub mod limits;
mod message;
mod sorting;
mod spelling;
mod text;

pub use code::Code;
pub use decode::decode;
#[cfg(feature = "cli")]
pub use decode::spliced;
pub use diagnostic::{Diagnostic, Severity, tidy};
pub(crate) use message::msg;
pub use message::{Argument, Message, all_of, one_of, quoted};
pub use sorting::SortCompactly;
pub use spelling::{closest, name_from_id, printable};
pub use text::{Cell, FileId, Sources, Span};
