//! Reads the disk.
#![expect(clippy::disallowed_methods, reason = "every read goes through this file")]

use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::source::files::paths::{shown, without_dots};
use crate::source::files::{FileType, Files, Listed, Storage};
use crate::source::msg;

/// A relative path starts from the folder that the process is in.
#[derive(Debug)]
pub struct Disk;

impl Disk {
    pub fn shared() -> Arc<dyn Files> {
        Arc::new(Self)
    }

    /// All of a file or a pipe that the user has named, however long.
    pub fn read_stream(path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    /// Whether there is something with bytes in it at a path. A pipe or a device has none.
    pub fn has_bytes(path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|found| found.len() > 0)
    }

    /// When a file last changed, and its length.
    pub fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
        let file = fs::metadata(path).ok()?;
        Some((file.modified().ok()?, file.len()))
    }

    /// The path from the root, with its links left as they are.
    pub fn absolute(path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    /// Where Fronde keeps its own files: in `FRONDE_HOME` unless it is empty, or else under one of the system's folders.
    pub fn home(of_the_system: Option<PathBuf>) -> Option<PathBuf> {
        let named = std::env::var_os("FRONDE_HOME").filter(|home| !home.is_empty());
        named.map(PathBuf::from).or_else(|| Some(of_the_system?.join("fronde")))
    }
}

fn type_of(file_type: fs::FileType) -> FileType {
    if file_type.is_file() {
        FileType::File
    } else if file_type.is_dir() {
        FileType::Folder
    } else {
        FileType::Other
    }
}

impl Files for Disk {
    fn storage(&self) -> Storage {
        Storage::Disk
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        Some(type_of(fs::metadata(path).ok()?.file_type()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let mut all = Vec::new();
        // The folder of `july.fronde` is the empty path, which the system does not know.
        for entry in fs::read_dir(Path::new(".").join(folder))? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            let unless_a_link = entry.file_type().ok().filter(|file_type| !file_type.is_symlink()).map(type_of);
            let file_type = unless_a_link.or_else(|| self.file_type(&path)).unwrap_or(FileType::Other);
            all.push(Listed { path, file_type, is_link: unless_a_link.is_none() });
        }
        Ok(all)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        // Opening a pipe or a device could wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(msg!("file-is-not-ordinary").into());
        }
        Ok(Box::new(fs::File::open(path)?))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        let real = path.ancestors().find_map(|existing| {
            let real = Path::new(".").join(existing).canonicalize().ok()?;
            Some(without_dots(&real.join(path.strip_prefix(existing).ok()?)))
        });
        real.unwrap_or_else(|| path.into())
    }

    #[cfg(feature = "cli")]
    fn library(&self) -> Option<PathBuf> {
        Some(Self::home(dirs::data_dir())?.join("packs"))
    }
}

/// The relative path from a folder, which may not exist yet, to an identity. A relative `to` is given back as it is.
pub fn way_between(from: &Path, to: &Path) -> String {
    if !to.is_absolute() {
        return shown(to);
    }
    let from = Disk.identity(from);
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    shown(&up.chain(to.components().skip(shared)).collect::<PathBuf>())
}
