//! A game in progress, whether it is a chapter or has its own flow: its choices, its past, its journal and its saves.
//!
//! It says nothing to a player: `present` adds the methods that put a game into words.

mod adjustable;
mod content;
mod driver;
mod finding;
mod journal;
mod legacy;
mod loading;
mod past;
pub mod pictures;
mod play;
mod progress;
mod replanning;
mod ruleset;
pub mod save;
mod stage;
mod state;
mod timeline;
pub mod turn;

pub use adjustable::Adjustable;
pub use content::Content;
pub use driver::{Driver, Offered};
pub use finding::{Finding, Refusal};
pub use journal::{Happening, Journal, JournalEntry, Recorder, Versions};
pub use legacy::Legacy;
pub use loading::Purpose;
pub use play::Game;
pub use progress::Progress;
pub use ruleset::{Ruleset, Setup};
pub use save::{Renames, Save};
pub use stage::{Incident, Milestone, Observer, OnMilestone, Stage};
pub use state::State;
pub use timeline::{Origin, Replay, Timeline};
