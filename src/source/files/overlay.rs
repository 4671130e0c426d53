//! An editor's unsaved texts, over the files that they stand in for.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileType, Files, Listed, Memory, Storage};

/// Neither the file of an unsaved text nor its folder need exist below.
#[derive(Clone, Debug)]
pub struct Overlay {
    below: Arc<dyn Files>,
    /// Each text is at the identity that its path has below.
    unsaved: Memory,
}

impl Overlay {
    pub fn on(below: Arc<dyn Files>) -> Self {
        Self { below, unsaved: Memory::default() }
    }

    pub fn insert(&mut self, path: &Path, text: &str) {
        self.unsaved.insert(&self.below.identity(path), text);
    }

    pub fn remove(&mut self, path: &Path) {
        self.unsaved.remove(&self.below.identity(path));
    }
}

impl Files for Overlay {
    fn storage(&self) -> Storage {
        self.below.storage()
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        match self.below.file_type(path) {
            below @ (None | Some(FileType::Other)) => self.unsaved.file_type(&self.identity(path)).or(below),
            below => below,
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let Ok(unsaved) = self.unsaved.list(&self.identity(folder)) else { return self.below.list(folder) };
        let mut all = match self.below.list(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            below => below?,
        };
        for listed in unsaved {
            let Some(name) = listed.path.file_name() else { continue };
            let path = folder.join(name);
            if all.iter().all(|known| known.path != path) {
                all.push(Listed { path, ..listed });
            }
        }
        Ok(all)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.unsaved.open(&self.identity(path)).or_else(|_| self.below.open(path))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        self.below.identity(path)
    }

    fn library(&self) -> Option<PathBuf> {
        self.below.library()
    }
}
