//! Saves: a game's choices and state, kept by name, so that they outlive changes to the content.

mod format;
mod history;
mod recollection;
mod renames;
mod restore;
mod resume;
mod snapshot;

pub use format::{
    Made, PERSON, PackRole, Passage, Remark, Save, Step, StoredStory, Summary, Telling, json_bytes, json_mistake,
    too_large,
};
pub use renames::{Renames, follow as follow_renames};
pub use restore::{inherit, inherit_things};
pub use resume::{Reopened, ResumeNote};
pub use snapshot::{Snapshot, handed_on};
