//! Finds the packs that a command line names.
//!
//! In a checkout of the project, the name of a bundled pack means the files under `content/` that are being edited.

use std::path::{Path, PathBuf};

use crate::compile::pack::{Location, NotFound};
use crate::shell::disk::Disk;
use crate::source::files::Files;

pub fn find_pack(written: &Path) -> Result<Location, NotFound> {
    Location::find(&Disk::shared(), &meant_by(written))
}

pub fn find_mods(mods: &[PathBuf]) -> Result<Vec<Location>, NotFound> {
    mods.iter().map(|written| find_pack(written)).collect()
}

/// Every pack at or under a path, with the lone files that are in none.
pub fn find_packs_under(written: &Path) -> Result<Vec<Location>, NotFound> {
    Location::find_all(&Disk::shared(), &meant_by(written))
}

/// A bundled pack, or its files in a checkout, whatever else on disk has its name.
pub fn find_bundled(name: impl AsRef<Path>) -> Option<Location> {
    let bundled = Location::bundled(&name)?;
    Some(Location::pack_in(&Disk::shared(), &Path::new("content").join(name)).unwrap_or(bundled))
}

fn meant_by(written: &Path) -> PathBuf {
    match find_bundled(written) {
        Some(pack) if Disk.file_type(written).is_none() => pack.path,
        _ => written.into(),
    }
}
