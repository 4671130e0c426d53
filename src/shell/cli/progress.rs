//! Keeps the campaign's progress in the player's own folder.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::game::{Game, Progress, Refusal};
use crate::shell::disk::{Disk, FileRole, lock_for_update, make_folder, write_whole};
use crate::source::{decode, msg};

fn path() -> Result<PathBuf, Refusal> {
    let lacking = || Refusal::Request(msg!("progress-has-no-folder"));
    Ok(Disk::home(dirs::data_dir()).ok_or_else(lacking)?.join("progress.json"))
}

pub fn read() -> Result<Progress, Refusal> {
    let path = path()?;
    let place = path.display().to_string();
    match Disk::read_stream(&path) {
        Ok(bytes) => Progress::from_json(&decode(&bytes).text, &place),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
        Err(error) => Err(Refusal::Save(msg!("progress-is-unreadable", place = place, cause = error))),
    }
}

/// Reads the file again under a lock, since another game may have ended meanwhile, or be ending now.
pub fn note_ending(game: &Game, player: usize) -> Result<(), Refusal> {
    let path = path()?;
    let unwritten = |error: io::Error| Refusal::Request(msg!("progress-is-unwritten", path = &path, cause = error));
    make_folder(path.parent().unwrap_or(&path)).map_err(unwritten)?;
    let _lock = lock_for_update(&path).map_err(unwritten)?;
    let mut progress = read()?;
    progress.note_ending(game, player)?;
    write_whole(&path, progress.to_json(), FileRole::Irreplaceable).map_err(unwritten)
}
