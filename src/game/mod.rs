//! One interface to every game, whether it is a chapter or has its own flow: load, check, play, view.

mod chronicle;
mod content;
mod definitions;
mod finding;
mod legacy;
mod loading;
mod play;
mod rewind;
mod ruleset;
mod save;
mod state;
pub mod turn;
mod view;
mod wording;

pub use chronicle::Line;
pub use content::Content;
pub use definitions::Definition;
pub use finding::{Error, Finding};
pub use legacy::Legacy;
pub use loading::Purpose;
pub use play::Game;
pub use ruleset::{Ruleset, Setup};
#[cfg(feature = "tools")]
pub use save::{Made, PackRole};
pub use save::{Resumed, Save};
pub use state::State;
pub use view::{Event, Value, View};
pub use wording::{Alternative, Choice};
