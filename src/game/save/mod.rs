//! Saves: a game's choices and state, kept by name, so that they outlive changes to the content.

mod format;
mod history;
mod recollection;
mod renames;
mod restore;
mod resume;
mod snapshot;

pub use format::{Made, PackRole, Passage, Save, Step, StoredStory, Telling, json_bytes, too_large};
pub use renames::Renames;
pub use restore::inherit;
pub use resume::Resumed;
pub use snapshot::{Snapshot, handed_on};
