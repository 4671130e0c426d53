//! Saves: a game's choices and state, kept by name, so that they outlive changes to the content.

mod format;
mod history;
mod renames;
mod resume;

#[cfg(feature = "tools")]
pub use format::PackRole;
pub use format::{Made, Save, Step};
pub use renames::Renames;
pub use resume::Resumed;
