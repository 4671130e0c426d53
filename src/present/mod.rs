//! Puts a game into words and into data that can be drawn. It never knows how either reaches a screen.

pub mod atlas;
mod choice;
mod definitions;
mod finding;
mod narrator;
mod position;
mod resumed;
pub mod ruletext;
mod saved_story;
pub mod scene;
mod story;
mod tutorial;
mod view;
pub mod words;

pub use choice::{Alternative, Choice, argument_name};
pub use definitions::Definition;
pub use narrator::Narrator;
pub use resumed::Resumed;
pub use story::{Line, setback_message, tell};
pub use view::{Event, Value, View};
