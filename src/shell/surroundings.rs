//! What a session is given of this machine: its disk and its clocks.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::disk::{self, Disk, FileRole};
use crate::game::{Refusal, Save};
use crate::session::Surroundings;
use crate::source::files::{FileType, Files};
use crate::source::{limits, msg};

pub struct Native {
    /// The folder of the page's saves.
    saves: PathBuf,
    /// When each watched file was last changed, and its size.
    stamps: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
}

impl Native {
    pub fn new(saves: PathBuf) -> Self {
        Self { saves, stamps: Vec::new() }
    }

    /// The place of a stored file, once its folder has been made.
    fn with_its_folder(&self, path: &str) -> Result<PathBuf, Refusal> {
        let path = self.saves.join(path);
        let folder = path.parent().unwrap_or(&self.saves);
        disk::make_folder(folder)
            .map_err(|error| Refusal::Request(msg!("folder-cannot-be-made", path = folder, cause = error)))?;
        Ok(path)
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

    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files =
            Disk.list(&self.saves.join(folder)).into_iter().flatten().filter(|entry| entry.file_type == FileType::File);
        files.filter_map(|entry| Some(entry.path.file_name()?.to_str()?.to_owned())).collect()
    }

    fn read(&self, path: &str) -> Result<Option<String>, Refusal> {
        let path = self.saves.join(path);
        Disk.file_type(&path).map(|_| disk::read_stored(&path, limits::SAVE_BYTES)).transpose()
    }

    fn write(&mut self, path: &str, text: &str) -> Result<(), Refusal> {
        let path = self.with_its_folder(path)?;
        disk::write_whole(&path, text, FileRole::Irreplaceable).map_err(|error| disk::unwritten(&path, error))
    }

    fn write_save(&mut self, path: &str, save: &Save) -> Result<String, Refusal> {
        let path = self.with_its_folder(path)?;
        save.try_write(&path)?;
        Ok(path.display().to_string())
    }
}
