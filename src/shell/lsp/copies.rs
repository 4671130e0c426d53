//! Read-only copies of bundled files, since an editor opens only what is on disk.

use std::io;
use std::path::{Path, PathBuf};

use crate::compile::pack::Bundled;
use crate::shell::disk::{Disk, FileRole, make_folder, write_whole};
use crate::source::files::Files;

pub fn folder() -> Option<PathBuf> {
    Some(Disk.identity(&Disk::home(dirs::cache_dir())?.join("bundled")))
}

/// Makes the copy, or makes it again if it differs, as after an update. `path` is under `content/`.
pub fn copy_of(path: &Path) -> io::Result<PathBuf> {
    let folder = folder().ok_or_else(|| io::Error::other("there is no cache folder: name one in FRONDE_HOME"))?;
    let (copy, bytes) = (folder.join(path), Bundled.read(path)?);
    if Disk.read(&copy).is_ok_and(|old| old == bytes) {
        return Ok(copy);
    }
    make_folder(copy.parent().unwrap_or(&folder))?;
    write_whole(&copy, &*String::from_utf8_lossy(&bytes), FileRole::ReadOnlyCopy)?;
    Ok(copy)
}
