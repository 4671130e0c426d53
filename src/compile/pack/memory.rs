//! Packs whose files the caller holds in memory. The disk is never read for them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::location::{Location, MANIFEST, NotFound};
use super::overlay::within_the_limit;
use super::paths::{is_clutter, without_dots};

/// Texts by their paths, laid out as they would be on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Files(Arc<BTreeMap<PathBuf, String>>);

impl Files {
    pub fn new(files: impl Iterator<Item = (PathBuf, String)>) -> Self {
        Self(Arc::new(files.map(|(path, text)| (without_dots(&path), text)).collect()))
    }

    /// A folder among these, or else a bundled pack.
    pub fn find(&self, written: &Path) -> Result<Location, NotFound> {
        let found = self.pack_at(written).or_else(|| Location::bundled(&written.to_string_lossy()));
        found.ok_or_else(|| {
            let (manifest, name) = (written.join(MANIFEST), written.display());
            NotFound(format!("`{name}` is not a bundled pack, and the files given have no `{}`", manifest.display()))
        })
    }

    pub(super) fn pack_at(&self, folder: &Path) -> Option<Location> {
        let folder = without_dots(folder);
        self.0.contains_key(&folder.join(MANIFEST)).then(|| Location::Memory(folder, self.clone()))
    }

    /// The files at any depth in a folder, but not clutter, nor those of another pack inside it.
    pub(super) fn under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        self.0.keys().filter(move |path| {
            let mut between = path.ancestors().take_while(|inner| *inner != folder);
            path.starts_with(folder)
                && !between.any(|inner| is_clutter(inner) || self.0.contains_key(&inner.join(MANIFEST)))
        })
    }

    pub(super) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        within_the_limit(self.0.get(path).ok_or(io::ErrorKind::NotFound)?.as_bytes().into())
    }
}
