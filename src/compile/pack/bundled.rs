//! The packs under `content/`, as they were when the program was built.

use std::io::{self, Read};
use std::path::Path;

use include_dir::{Dir, DirEntry};

use crate::source::files::paths::shown;
use crate::source::files::{FileType, Files, Listed, Storage};

static CONTENT: DirEntry = DirEntry::Dir(CONTENT_FOLDER);
const CONTENT_FOLDER: Dir = cfg_select! {
    // An exported game brings all its packs, and should carry no other.
    all(feature = "browser", not(feature = "studio"), target_family = "wasm") => Dir::new("", &[]),
    _ => include_dir::include_dir!("$CARGO_MANIFEST_DIR/content"),
};
/// Starts the path that is shown for a file of a bundled pack.
pub const BUNDLED_PREFIX: &str = "<bundled>/";

/// The bundled packs as [`Files`]. Paths start from `content/`.
#[derive(Debug)]
pub struct Bundled;

impl Bundled {
    pub fn pack_names() -> Vec<String> {
        CONTENT.children().iter().filter_map(DirEntry::as_dir).map(|folder| shown(folder.path())).collect()
    }
}

/// Goes down one name at a time, where `Dir::get_entry` would look through every file of every pack.
fn entry_at(path: &Path) -> Option<&'static DirEntry<'static>> {
    path.iter().try_fold(&CONTENT, |folder, name| {
        folder.children().iter().find(|entry| entry.path().file_name() == Some(name))
    })
}

fn type_of(entry: &DirEntry) -> FileType {
    if entry.as_dir().is_some() { FileType::Folder } else { FileType::File }
}

impl Files for Bundled {
    fn storage(&self) -> Storage {
        Storage::Bundled
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        entry_at(path).map(type_of)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let folder = entry_at(folder).and_then(DirEntry::as_dir).ok_or(io::ErrorKind::NotFound)?;
        let listed = |entry: &DirEntry| Listed { path: entry.path().into(), file_type: type_of(entry), is_link: false };
        Ok(folder.entries().iter().map(listed).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(entry_at(path).and_then(DirEntry::as_file).ok_or(io::ErrorKind::NotFound)?.contents()))
    }
}
