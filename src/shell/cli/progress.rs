//! The player's stars, and what each level that they won hands on, as `docs/campaign.md` describes the file.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::game::{Content, Error, Legacy};
use crate::shell::disk::{Disk, FileRole, lock_for_update, make_folder, write_whole};
use crate::source::decode;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Progress {
    fronde_progress: u64,
    /// By pack, then by level.
    chapters: BTreeMap<String, BTreeMap<String, LevelRecord>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LevelRecord {
    /// The most that each side has earned.
    pub stars: BTreeMap<String, u32>,
    /// From the latest victory.
    pub legacy: Legacy,
}

fn path() -> Result<PathBuf, Error> {
    let reason = "there is no folder to keep your stars in: name one in FRONDE_HOME";
    Ok(Disk::home(dirs::data_dir()).ok_or(Error::Request(reason.into()))?.join("progress.json"))
}

impl Progress {
    pub fn read() -> Result<Self, Error> {
        let path = path()?;
        let refusal = |cause: String| {
            Error::Save(format!("{}: {cause}. Mend it, or move it away to start afresh.", path.display()))
        };
        let text = match Disk::read_stream(&path) {
            Ok(bytes) => decode(&bytes).text,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self { fronde_progress: FORMAT, chapters: BTreeMap::new() });
            }
            Err(error) => return Err(refusal(error.to_string())),
        };
        let damaged = |error: serde_json::Error| refusal(format!("your progress cannot be read: {error}"));
        let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
        match json["fronde_progress"].as_u64() {
            Some(newer) if newer > FORMAT => Err(Error::Save(format!(
                "{} has format {newer}, and this Fronde reads up to {FORMAT}: use a newer one",
                path.display()
            ))),
            _ => serde_json::from_value(json).map_err(damaged),
        }
    }

    /// Also finds what was earned under a name that the level has since lost.
    pub fn record(&self, content: &Content, level: &str) -> LevelRecord {
        let manifest = &content.packs[content.program.main_pack].0;
        let old_names = manifest.renamed.iter().filter(|rename| rename.1 == level).map(|rename| &*rename.0);
        let find = |name: &str| self.chapters.get(&manifest.name)?.get(name);
        [level].into_iter().chain(old_names).find_map(find).cloned().unwrap_or_default()
    }

    /// Reads the file again under a lock, since another game may have ended meanwhile, or be ending now.
    pub fn note_victory(content: &Content, level: &str, side: &str, stars: u32, legacy: Legacy) -> Result<(), Error> {
        let path = path()?;
        let unwritten =
            |error: io::Error| Error::Request(format!("your stars cannot be written to `{}`: {error}", path.display()));
        make_folder(path.parent().unwrap_or(&path)).map_err(unwritten)?;
        let _lock = lock_for_update(&path).map_err(unwritten)?;
        let mut progress = Self::read()?;
        let mut record = LevelRecord { legacy, ..progress.record(content, level) };
        record.stars.entry(side.into()).and_modify(|best| *best = stars.max(*best)).or_insert(stars);
        let pack = content.program.packs[content.program.main_pack].clone();
        progress.chapters.entry(pack).or_default().insert(level.into(), record);
        let text = serde_json::to_string_pretty(&progress).unwrap_or_default() + "\n";
        write_whole(&path, &text, FileRole::Irreplaceable).map_err(unwritten)
    }
}
