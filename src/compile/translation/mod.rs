//! A pack's Fluent files: what there is to translate, and which translation goes with each text.

mod catalogue;
mod file;
mod language;
#[cfg(feature = "tools")]
mod skeleton;

pub use catalogue::Catalogue;
pub use file::{Bundle, Translation, bundle, values_in, variables};
pub use language::{Language, OWN_MESSAGES};
#[cfg(feature = "tools")]
pub use skeleton::{Update, updated_file};
