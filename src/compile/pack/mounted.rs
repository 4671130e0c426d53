//! Shows a zip as a folder among other files, so that a pack in one is read like any other.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::MANIFEST;
use super::archive::{the_pack_among, unzipped};
use crate::source::files::paths::without_dots;
use crate::source::files::{FileType, Files, Listed, Memory, Storage};
use crate::source::{Message, limits};

#[derive(Debug)]
pub(super) struct Mounted {
    zip: PathBuf,
    /// A zip that is refused shows as a pack whose manifest cannot be read, for this reason.
    inside: Result<Memory, Message>,
    outside: Arc<dyn Files>,
}

enum Side {
    Inside(PathBuf),
    Outside(PathBuf),
}

impl Mounted {
    pub fn new(outside: &Arc<dyn Files>, zip: &Path) -> Self {
        let unpack = || {
            let (mut bytes, mut memory) = (Vec::new(), Memory::default());
            outside.open(zip)?.take(limits::ZIP_BYTES + 1).read_to_end(&mut bytes)?;
            for (path, contents) in the_pack_among(unzipped(&bytes)?)? {
                memory.insert(Path::new(&path), contents);
            }
            Ok(memory)
        };
        Self { zip: zip.into(), inside: unpack(), outside: outside.clone() }
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.inside.as_ref().err()
    }

    fn side_of(&self, path: &Path) -> Side {
        let short = without_dots(path);
        match short.strip_prefix(without_dots(&self.zip)) {
            Ok(way) => Side::Inside(way.into()),
            // No system can go into a file and out again by `..`.
            Err(_) if path.starts_with(&self.zip) => Side::Outside(short),
            Err(_) => Side::Outside(path.into()),
        }
    }

    fn contents(&self) -> io::Result<&Memory> {
        self.inside.as_ref().map_err(|reason| reason.clone().into())
    }
}

impl Files for Mounted {
    fn storage(&self) -> Storage {
        self.outside.storage()
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        match (self.side_of(path), &self.inside) {
            (Side::Outside(path), _) => self.outside.file_type(&path),
            (Side::Inside(way), Ok(memory)) => memory.file_type(&way),
            (Side::Inside(way), Err(_)) => (way == Path::new(MANIFEST)).then_some(FileType::File),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let listed = match self.side_of(folder) {
            Side::Inside(way) => self.contents()?.list(&way)?,
            Side::Outside(path) => self.outside.list(&path)?,
        };
        let as_asked =
            |entry: Listed| Listed { path: folder.join(entry.path.file_name().unwrap_or_default()), ..entry };
        Ok(listed.into_iter().map(as_asked).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        match self.side_of(path) {
            Side::Inside(way) => self.contents()?.open(&way),
            Side::Outside(path) => self.outside.open(&path),
        }
    }

    fn identity(&self, path: &Path) -> PathBuf {
        match self.side_of(path) {
            Side::Inside(way) => self.outside.identity(&self.zip).iter().chain(&way).collect(),
            Side::Outside(path) => self.outside.identity(&path),
        }
    }

    fn library(&self) -> Option<PathBuf> {
        self.outside.library()
    }

    fn zip_around(&self, path: &Path) -> Option<&Path> {
        match self.side_of(path) {
            Side::Inside(_) => Some(&self.zip),
            Side::Outside(path) => self.outside.zip_around(&path),
        }
    }
}
