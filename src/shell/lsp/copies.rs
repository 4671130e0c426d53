//! Read-only copies of bundled files, since an editor opens only what is on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::compile::pack::Bundled;
use crate::shell::disk::{Disk, write_whole};
use crate::source::files::Files;

pub fn folder() -> Option<PathBuf> {
    let cache = std::env::var_os("FRONDE_HOME").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("fronde")));
    Some(Disk.identity(&cache?.join("bundled")))
}

/// Makes the copy, or makes it again if it differs, as after an update. `path` is under `content/`.
pub fn copy_of(path: &Path) -> io::Result<PathBuf> {
    let folder = folder().ok_or_else(|| io::Error::other("there is no cache folder: name one in FRONDE_HOME"))?;
    let (copy, bytes) = (folder.join(path), Bundled.read(path)?);
    if fs::read(&copy).is_ok_and(|old| old == bytes) {
        return Ok(copy);
    }
    fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
    // Windows does not replace a file that is read-only.
    if cfg!(windows) && copy.exists() {
        set_read_only(&copy, false)?;
    }
    write_whole(&copy, &String::from_utf8_lossy(&bytes))?;
    set_read_only(&copy, true)?;
    Ok(copy)
}

fn set_read_only(path: &Path, is_read_only: bool) -> io::Result<()> {
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions)
}
