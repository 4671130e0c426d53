//! Files held in memory, with no disk beneath.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::paths::without_dots;
use super::{FileType, Files, Listed, Storage};

/// Files by their paths, laid out as they would be on disk. A folder exists as long as it holds a file.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    contents: BTreeMap<PathBuf, Arc<[u8]>>,
    is_a_parcel: bool,
}

impl Memory {
    pub fn new(files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>) -> Self {
        let contents =
            files.into_iter().map(|(path, text)| (without_dots(&path.into()), text.into().into_bytes().into()));
        Self { contents: contents.collect(), is_a_parcel: false }
    }

    pub fn for_a_parcel() -> Self {
        Self { is_a_parcel: true, ..Self::default() }
    }

    pub fn insert(&mut self, path: &Path, bytes: impl AsRef<[u8]>) {
        self.contents.insert(without_dots(path), bytes.as_ref().into());
    }

    pub fn remove(&mut self, path: &Path) {
        self.contents.remove(&without_dots(path));
    }

    /// The bytes of a file, which outlive any change to it.
    pub fn shared(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        Ok(self.contents.get(&without_dots(path)).ok_or(io::ErrorKind::NotFound)?.clone())
    }

    /// The way from a folder to each file in it, at any depth, in order.
    fn ways_from(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        let folder = without_dots(folder);
        let ways = self.contents.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(&folder).ok());
        ways.filter(|way| !way.as_os_str().is_empty())
    }
}

impl Files for Memory {
    fn storage(&self) -> Storage {
        if self.is_a_parcel { Storage::Parcel } else { Storage::Memory }
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        if self.ways_from(path).next().is_some() {
            return Some(FileType::Folder);
        }
        self.contents.contains_key(&without_dots(path)).then_some(FileType::File)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let mut types = BTreeMap::new();
        for way in self.ways_from(folder) {
            let mut names = way.iter();
            if let Some(name) = names.next() {
                types.insert(name, if names.next().is_some() { FileType::Folder } else { FileType::File });
            }
        }
        if types.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(types
            .into_iter()
            .map(|(name, file_type)| Listed { path: folder.join(name), file_type, is_link: false })
            .collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(io::Cursor::new(self.shared(path)?)))
    }
}
