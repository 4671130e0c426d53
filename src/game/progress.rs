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
    /// What was handed on by the latest game of a level that named this one as its `next`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    arrival: Option<Arrival>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Arrival {
    from: String,
    legacy: Legacy,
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

    /// What the latest game that led to this level hands on, and the rank of that game's level.
    pub fn legacy_for(&self, content: &Content, level: usize) -> (Legacy, Option<usize>) {
        let (levels, mut records) = (content.levels(), self.records(content));
        if let Some(Arrival { from, legacy }) = records.remove(levels[level]).and_then(|record| record.arrival) {
            return (legacy, levels.iter().position(|level| *level == from));
        }
        let before = level.checked_sub(1);
        (before.and_then(|before| records.remove(levels[before])).unwrap_or_default().legacy, before)
    }

    /// Whether the way in which a game has ended for a player is worth keeping.
    pub fn counts(game: &Game, player: usize) -> bool {
        game.winner().is_some_and(|winner| winner == player || game.ruleset().names_its_next_level())
    }

    /// Does nothing for a game that has no level, or no winner.
    pub fn note_ending(&mut self, game: &Game, player: usize) -> Result<(), Refusal> {
        let (content, Some(level), Some(winner)) = (&game.ruleset().content, game.level_rank(), game.winner()) else {
            return Ok(());
        };
        let (levels, mut records, legacy) = (content.levels(), self.records(content), game.try_legacy()?);
        let (next, names_it) =
            (game.next_level_rank()?.map(|next| levels[next]), game.ruleset().names_its_next_level());
        if winner == player {
            let (record, stars) = (records.entry(levels[level].into()).or_default(), game.stars(winner).unwrap_or(0));
            record.legacy = if names_it { Legacy::default() } else { legacy.clone() };
            record
                .stars
                .entry(game.players()[winner].into())
                .and_modify(|best| *best = stars.max(*best))
                .or_insert(stars);
        }
        if let Some(next) = next.filter(|&next| names_it || records.contains_key(next)) {
            records.entry(next.into()).or_default().arrival =
                names_it.then(|| Arrival { from: levels[level].into(), legacy });
        }
        self.renamed.insert(content.main_pack_name().into(), content.renames().cloned().collect());
        self.renamed.retain(|_, renames| !renames.is_empty());
        self.chapters.insert(content.main_pack_name().into(), records);
        Ok(())
    }
}
