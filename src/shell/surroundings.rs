//! What a session is given of this machine: its disk and its clocks.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::disk::{self, Disk};
use crate::game::{Error, Save};
use crate::session::Surroundings;
use crate::source::files::Files;

pub struct Native {
    /// The folder of the page's saves.
    saves: PathBuf,
    /// When each watched file was last changed, and its size.
    stamps: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    started: Instant,
}

impl Native {
    pub fn new(saves: PathBuf) -> Self {
        Self { saves, stamps: Vec::new(), started: Instant::now() }
    }
}

/// A seed for a game that should differ from the last. It is short, so that it can be typed again.
pub fn seed_from_the_clock() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()))
}

impl Surroundings for Native {
    fn files(&self) -> Arc<dyn Files> {
        Disk::shared()
    }

    fn have_changed(&mut self, paths: Vec<PathBuf>) -> bool {
        let stamp = |path: PathBuf| {
            let stamp = Disk::stamp(&path);
            (path, stamp)
        };
        std::mem::replace(&mut self.stamps, paths.into_iter().map(stamp).collect()) != self.stamps
    }

    fn fresh_seed(&mut self) -> u64 {
        seed_from_the_clock()
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn save_names(&self) -> Vec<String> {
        let entries = Disk.list(&self.saves).into_iter().flatten();
        entries.filter_map(|entry| Some(entry.path.file_name()?.to_str()?.to_owned())).collect()
    }

    fn read_save(&self, name: &str) -> Result<Save, Error> {
        Save::read(self.saves.join(name))
    }

    fn write_save(&mut self, name: &str, save: &Save) -> Result<String, Error> {
        disk::make_folder(&self.saves)
            .map_err(|error| Error::Request(format!("`{}` cannot be made: {error}", self.saves.display())))?;
        let path = self.saves.join(name);
        save.write(&path)?;
        Ok(path.display().to_string())
    }
}
