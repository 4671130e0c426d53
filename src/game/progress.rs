//! A player's stars, and what each level that they won hands on, as `docs/campaign.md` describes the file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::save::json_mistake;
use super::{Content, Game, Legacy, Refusal, Renames};
use crate::source::msg;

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

impl Default for Progress {
    fn default() -> Self {
        Self { fronde_progress: FORMAT, chapters: BTreeMap::new(), renamed: BTreeMap::new() }
    }
}

impl Progress {
    /// `place` is where the text comes from, for an error.
    pub fn from_json(text: &str, place: &str) -> Result<Self, Refusal> {
        let damaged = |error: serde_json::Error| {
            Refusal::Save(msg!("progress-is-damaged", place = place, cause = json_mistake(&error)))
        };
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        match json["fronde_progress"].as_u64() {
            Some(newer) if newer > FORMAT => {
                Err(Refusal::Save(msg!("progress-is-too-new", place = place, format = newer, known = FORMAT)))
            }
            _ => serde_json::from_value(json).map_err(damaged),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The records of a chapter, by the ids that its levels had when the last was written.
    pub fn records_as_written(&self, pack: &str) -> BTreeMap<String, LevelRecord> {
        self.chapters.get(pack).cloned().unwrap_or_default()
    }

    /// The records of a chapter, by the ids that its levels have today.
    pub fn records(&self, content: &Content) -> BTreeMap<String, LevelRecord> {
        let pack = content.main_pack_name();
        let Some(records) = self.chapters.get(pack) else { return BTreeMap::new() };
        let followed = self.renamed.get(pack).map_or(&[][..], Vec::as_slice);
        let levels: Vec<&str> = records.keys().map(String::as_str).collect();
        Renames::since(followed, content).levels(&levels).into_iter().zip(records.values().cloned()).collect()
    }

    /// What the latest victory in the level before this one hands on.
    pub fn legacy_for(&self, content: &Content, level: usize) -> Legacy {
        let record = level.checked_sub(1).and_then(|before| self.records(content).remove(content.levels()[before]));
        record.unwrap_or_default().legacy
    }

    /// Does nothing for a game that has no level, or no winner.
    pub fn note_victory(&mut self, game: &Game) -> Result<(), Refusal> {
        let (content, Some(level), Some(winner)) = (&game.ruleset.content, game.level_rank(), game.winner()) else {
            return Ok(());
        };
        let (mut records, stars) = (self.records(content), game.stars(winner).unwrap_or(0));
        let record = records.entry(content.levels()[level].into()).or_default();
        record.legacy = game.try_legacy()?;
        record.stars.entry(game.players()[winner].into()).and_modify(|best| *best = stars.max(*best)).or_insert(stars);
        self.renamed.insert(content.main_pack_name().into(), content.renames().cloned().collect());
        self.renamed.retain(|_, renames| !renames.is_empty());
        self.chapters.insert(content.main_pack_name().into(), records);
        Ok(())
    }
}
