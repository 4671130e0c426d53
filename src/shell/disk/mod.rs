//! The disk: the public ways to read and write it, and what the front ends share.

mod files;
mod write;

pub use files::{Disk, way_between};
#[cfg(feature = "cli")]
pub use write::remove_file;
pub use write::{FileRole, lock_for_update, make_folder, write_whole, write_with_folders};

use std::io::{self, Read};
use std::path::Path;

use crate::game::save::too_large;
use crate::game::{Content, Refusal, Save};
use crate::source::files::{FileType, Files};
use crate::source::{Message, decode, limits, msg};

impl Content {
    pub(crate) fn try_load(pack: impl AsRef<Path>, mods: &[&Path]) -> Result<Self, Refusal> {
        Self::find(&Disk::shared(), pack.as_ref(), mods)
    }
}

/// Says that a file could not be written, and why.
pub fn unwritten(path: &Path, cause: impl Into<Message>) -> Refusal {
    let cause: Message = cause.into();
    Refusal::Request(msg!("cannot-be-written", path = path, cause = cause))
}

/// The text of a file that Fronde has stored, in any encoding that an editor may have given it since.
pub fn read_stored(path: &Path, most_bytes: u64) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    Disk.open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| Refusal::Request(msg!("cannot-be-read", path = path, cause = error)))?;
    if bytes.len() as u64 > most_bytes {
        return Err(Refusal::Save(msg!("stored-file-over-the-limit", most = most_bytes >> 20)));
    }
    let decoded = decode(&bytes);
    decoded.fault.map_or(Ok(decoded.text), |fault| Err(Refusal::Save(fault.cause)))
}

#[cfg(feature = "cli")]
pub fn read_playtest(path: &Path) -> Result<crate::tools::playtest::PlaytestFile, Refusal> {
    crate::tools::playtest::PlaytestFile::from_json(&read_stored(path, limits::PLAYTEST_BYTES)?)
}

impl Save {
    pub(crate) fn try_read(path: impl AsRef<Path>) -> Result<Self, Refusal> {
        let path = path.as_ref();
        let read = read_stored(path, limits::SAVE_BYTES).and_then(|text| Self::try_from_json(&text));
        read.map_err(|error| match error {
            Refusal::Save(cause) => Refusal::Save(msg!("fault-in-save-file", path = path, cause = cause)),
            other => other,
        })
    }

    pub(crate) fn try_write(&self, path: impl AsRef<Path>) -> Result<(), Refusal> {
        let path = path.as_ref();
        self.write_to(path).map_err(|error| unwritten(path, error))
    }

    fn write_to(&self, path: &Path) -> io::Result<()> {
        let is_taken = Disk.file_type(path).is_some_and(|old| old != FileType::File) || Disk::has_bytes(path);
        if is_taken && Self::try_read(path).is_err() {
            return Err(msg!("file-in-the-way-of-a-save").into());
        }
        let target = write::behind_links(path);
        let (mut save, folder) = (self.clone(), target.parent().unwrap_or(&target));
        for pack in &mut save.0.packs {
            pack.path = pack.path.take().map(|whole| way_between(folder, Path::new(&whole)));
        }
        let text = save.to_json();
        if text.len() as u64 > limits::SAVE_BYTES {
            return Err(too_large().into());
        }
        write_whole(&target, &text, FileRole::Irreplaceable)
    }
}
