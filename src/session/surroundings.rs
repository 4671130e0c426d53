//! All that a session may ask of the front end that runs it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{Error, Save};
use crate::source::files::Files;

pub trait Surroundings: Send {
    /// Where packs are found.
    fn files(&self) -> Arc<dyn Files>;

    /// Whether these are other files than when it was last asked, or any of them has changed since.
    fn have_changed(&mut self, paths: Vec<PathBuf>) -> bool;

    /// A seed for a game that should differ from the last.
    fn fresh_seed(&mut self) -> u64;

    /// The time since some fixed moment. It tells how long a person has waited for the bots.
    fn elapsed(&self) -> Duration;

    /// The names of the files among the page's saves.
    fn save_names(&self) -> Vec<String>;

    fn read_save(&self, name: &str) -> Result<Save, Error>;

    /// Gives the place where it is now kept, in words for a person.
    fn write_save(&mut self, name: &str, save: &Save) -> Result<String, Error>;
}
