//! The file system as packs are read from it: texts held in memory, over what is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::paths::identity;
use crate::source::limits;

/// Texts that stand in for files. Neither a file nor its folder need exist on disk.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// By [`identity`].
    texts: BTreeMap<PathBuf, Arc<str>>,
}

impl Overlay {
    pub fn insert(&mut self, path: &Path, text: &str) {
        self.texts.insert(identity(path), text.into());
    }

    pub fn remove(&mut self, path: &Path) {
        self.texts.remove(&identity(path));
    }

    fn text(&self, path: &Path) -> Option<&str> {
        if self.texts.is_empty() { None } else { self.texts.get(&identity(path)).map(|text| &**text) }
    }

    pub fn is_file(&self, path: &Path) -> bool {
        path.is_file() || self.text(path).is_some()
    }

    pub(super) fn is_folder(&self, path: &Path) -> bool {
        path.is_dir() || !self.names_in(path).is_empty()
    }

    fn names_in(&self, folder: &Path) -> BTreeSet<OsString> {
        if self.texts.is_empty() {
            return BTreeSet::new();
        }
        let folder = identity(folder);
        self.texts.keys().filter_map(|path| Some(path.strip_prefix(&folder).ok()?.iter().next()?.into())).collect()
    }

    /// The files and folders directly in a folder.
    pub(super) fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut names = self.names_in(folder);
        match fs::read_dir(Path::new(".").join(folder)) {
            Ok(entries) => {
                for entry in entries {
                    names.insert(entry?.file_name());
                }
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound && !names.is_empty() => {}
            Err(error) => return Err(error),
        }
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self.text(path) {
            Some(text) => bytes.extend(text.as_bytes()),
            // Opening a pipe or a device could wait for ever.
            None if !fs::metadata(path)?.is_file() => return Err(io::Error::other("it is not an ordinary file")),
            None => drop(fs::File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?),
        }
        within_the_limit(bytes)
    }
}

pub(super) fn within_the_limit(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(io::Error::other(format!("a file has {} MiB at most", limits::FILE_BYTES >> 20)));
    }
    Ok(bytes)
}
