//! Finds the packs that a command line names.
//!
//! In a checkout of the project, the name of a bundled pack means the files under `content/` that are being edited.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::compile::pack::{Location, NotFound};
use crate::shell::disk::Disk;
use crate::source::files::Files;
use crate::source::msg;

pub fn find_pack(written: &Path) -> Result<Location, NotFound> {
    Location::find(&Disk::shared(), &meant_by(written))
}

#[derive(Args)]
pub struct ModFlags {
    #[arg(long = "mod", value_name = "PACK")]
    mods: Vec<PathBuf>,
    #[arg(long = "prefer", value_name = "PACK")]
    preferred: Vec<PathBuf>,
}

impl ModFlags {
    pub fn is_empty(&self) -> bool {
        self.mods.is_empty() && self.preferred.is_empty()
    }

    pub fn find(&self) -> Result<Vec<Location>, NotFound> {
        let mut mods = self.mods.iter().map(|written| find_pack(written)).collect::<Result<Vec<_>, _>>()?;
        for (written, precedence) in self.preferred.iter().zip(1..) {
            let preferred = Location { precedence, ..find_pack(written)? };
            mods.retain(|other| *other != preferred);
            mods.push(preferred);
        }
        Ok(mods)
    }
}

/// For the commands that change a pack's files.
pub fn require_unzipped(pack: &Location) -> Result<(), Failure> {
    match pack.zip() {
        Some(zip) => Err(Failure::request(msg!("zip-cannot-be-changed", path = zip))),
        None => Ok(()),
    }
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
