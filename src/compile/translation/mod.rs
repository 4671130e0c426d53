//! A pack's Fluent files: what there is to translate, and which translation goes with each text.

mod bundle;
mod catalogue;
mod file;
mod lacking;
mod language;
mod matching;
mod message_files;
mod own;
mod reading;
#[cfg(feature = "tools")]
mod skeleton;
mod verify;
mod warnings;

pub use bundle::{Bundle, MOST_PLACEABLES};
pub use catalogue::Catalogue;
pub use file::values_in;
pub use language::{Language, Translated};
pub use own::{built_in_bundles, players_texts};
pub use reading::Reading;
#[cfg(feature = "tools")]
pub use skeleton::{Request, Update, updated_file};
pub use warnings::check;
