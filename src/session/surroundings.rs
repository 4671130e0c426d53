//! All that a session may ask of the front end that runs it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{Refusal, Save};
use crate::source::files::Files;

pub trait Surroundings: Send {
    /// Where packs are found.
    fn files(&self) -> Arc<dyn Files>;

    /// Whether these are other files than when it was last asked, or any of them has changed since.
    fn have_changed(&mut self, paths: Vec<PathBuf>) -> bool;

    /// A seed for a game that should differ from the last.
    fn fresh_seed(&mut self) -> u64;

    /// The time since 1970 began.
    fn now(&self) -> Duration;

    /// The names of the files in one folder of the page's storage. Its paths have `/` between names.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Gives none if nothing is stored there.
    fn read(&self, path: &str) -> Result<Option<String>, Refusal>;

    fn write(&mut self, path: &str, text: &str) -> Result<(), Refusal>;

    /// Gives the place where it is now kept, in words for a person.
    fn write_save(&mut self, path: &str, save: &Save) -> Result<String, Refusal> {
        self.write(path, &save.to_json()).map(|()| path.into())
    }
}
