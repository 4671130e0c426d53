//! The player's stars, and what each level that they won hands on, as `docs/campaign.md` describes the file.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::game::{Content, Error, Legacy, Renames};
use crate::shell::disk::{Disk, FileRole, lock_for_update, make_folder, write_whole};
use crate::source::decode;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Progress {
    fronde_progress: u64,
    /// By pack, then by level.
    chapters: BTreeMap<String, BTreeMap<String, LevelRecord>>,
    /// By pack, the renames that the ids of its levels have followed already.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    renamed: BTreeMap<String, Vec<(String, String)>>,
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
                return Ok(Self { fronde_progress: FORMAT, chapters: BTreeMap::new(), renamed: BTreeMap::new() });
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

    /// The records of a chapter, by the ids that its levels have today.
    pub fn records(&self, content: &Content) -> BTreeMap<String, LevelRecord> {
        let pack = &content.program.packs[content.program.main_pack];
        let Some(records) = self.chapters.get(pack) else { return BTreeMap::new() };
        let followed = self.renamed.get(pack).map_or(&[][..], Vec::as_slice);
        let levels: Vec<&str> = records.keys().map(String::as_str).collect();
        Renames::since(followed, content).levels(&levels).into_iter().zip(records.values().cloned()).collect()
    }

    /// Reads the file again under a lock, since another game may have ended meanwhile, or be ending now.
    pub fn note_victory(content: &Content, level: &str, side: &str, stars: u32, legacy: Legacy) -> Result<(), Error> {
        let path = path()?;
        let unwritten =
            |error: io::Error| Error::Request(format!("your stars cannot be written to `{}`: {error}", path.display()));
        make_folder(path.parent().unwrap_or(&path)).map_err(unwritten)?;
        let _lock = lock_for_update(&path).map_err(unwritten)?;
        let mut progress = Self::read()?;
        let mut records = progress.records(content);
        let record = records.entry(level.into()).or_default();
        record.legacy = legacy;
        record.stars.entry(side.into()).and_modify(|best| *best = stars.max(*best)).or_insert(stars);
        let pack = content.program.packs[content.program.main_pack].clone();
        progress.renamed.insert(pack.clone(), content.renames().cloned().collect());
        progress.renamed.retain(|_, renames| !renames.is_empty());
        progress.chapters.insert(pack, records);
        let text = serde_json::to_string_pretty(&progress).unwrap_or_default() + "\n";
        write_whole(&path, &text, FileRole::Irreplaceable).map_err(unwritten)
    }
}
