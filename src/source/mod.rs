//! What every other folder stands on: files, their text and places in it, the hard limits, and diagnostics as data.

mod code;
pub mod comments;
mod decode;
mod diagnostic;
mod english;
pub mod files;
pub mod limits;
mod message;
mod text;

pub use code::Code;
pub use decode::{SAVE_AS_UTF_8, decode};
pub use diagnostic::{Diagnostic, Severity, tidy};
pub use english::{a, closest, count, listed, name_from_id, printable};
pub(crate) use message::msg;
pub use message::{Argument, Message, all_of, one_of, quoted};
pub use text::{FileId, Sources, Span};
