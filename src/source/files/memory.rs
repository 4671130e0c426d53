//! Files held in memory, with no disk beneath.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::paths::without_dots;
use super::{FileType, Files, Listed, Storage};

/// Texts by their paths, laid out as they would be on disk. A folder exists as long as it holds a text.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    texts: BTreeMap<PathBuf, Arc<str>>,
}

impl Memory {
    pub fn new(files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>) -> Self {
        let texts = files.into_iter().map(|(path, text)| (without_dots(&path.into()), text.into().into()));
        Self { texts: texts.collect() }
    }

    pub fn insert(&mut self, path: &Path, text: &str) {
        self.texts.insert(without_dots(path), text.into());
    }

    pub fn remove(&mut self, path: &Path) {
        self.texts.remove(&without_dots(path));
    }

    /// The way from a folder to each text in it, at any depth, in order.
    fn ways_from(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        let folder = without_dots(folder);
        let ways = self.texts.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(&folder).ok());
        ways.filter(|way| !way.as_os_str().is_empty())
    }
}

impl Files for Memory {
    fn storage(&self) -> Storage {
        Storage::Memory
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        if self.ways_from(path).next().is_some() {
            return Some(FileType::Folder);
        }
        self.texts.contains_key(&without_dots(path)).then_some(FileType::File)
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
        Ok(Box::new(self.texts.get(&without_dots(path)).ok_or(io::ErrorKind::NotFound)?.as_bytes()))
    }
}
