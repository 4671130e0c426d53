//! The save file, as `docs/saves.md` describes it. Every released format must stay readable.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::game::Error;
use crate::vm::Snapshot;

pub const FORMAT: u64 = 1;

/// A saved game. Store it with [`Save::to_json`] or [`Save::write`].
#[derive(Clone, Debug)]
pub struct Save(pub(crate) Stored);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub fronde_save: u64,
    pub checksum: String,
    pub packs: Vec<SavedPack>,
    pub level: Option<String>,
    pub players: usize,
    pub seed: u64,
    pub settings: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Snapshot::is_empty")]
    pub legacy: Snapshot,
    /// The renames that the content declared already, and that must not be applied again.
    pub renamed: Vec<(String, String)>,
    pub state: Snapshot,
    pub history: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPack {
    pub name: String,
    pub version: String,
    pub fingerprint: String,
    pub role: PackRole,
    /// From the save's folder, unless the pack is bundled or is found as a dependency.
    pub path: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackRole {
    Dependency,
    Game,
    Mod,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The whole state: at the opening, and wherever the game went on under changed content.
    Position(Snapshot),
    Choice(Made),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Made {
    pub turn: Option<u32>,
    pub player: String,
    pub option: String,
    /// What it led to, phase by phase. In a game with its own flow the one phase has no name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<(String, Snapshot)>,
}

impl Save {
    /// Reads a save from its JSON text.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let damaged = |cause: String| Error::Save(format!("this save is damaged: {cause}"));
        let json: serde_json::Value = serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
        match json.get("fronde_save").and_then(serde_json::Value::as_u64) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                return Err(Error::Save(format!(
                    "this save has format {newer}, and this Fronde reads up to {FORMAT}: use a newer one"
                )));
            }
            _ if json.get("fronde_save").is_some() => {
                return Err(damaged("`fronde_save` is not the number of a format".into()));
            }
            _ => return Err(Error::Save("this is not a Fronde save".into())),
        }
        let save: Stored = serde_json::from_value(json).map_err(|error| damaged(error.to_string()))?;
        if !matches!(save.history.first(), Some(Step::Position(_))) {
            return Err(damaged("its history has no opening".into()));
        }
        // A fuzzer cannot find a checksum, and must be able to reach what lies behind it.
        if save.checksum != save.expected_checksum() && !cfg!(fuzzing) {
            return Err(damaged("it has been changed since it was written".into()));
        }
        Ok(Self(save))
    }

    /// The save as JSON text.
    pub fn to_json(&self) -> String {
        let whole = Stored { checksum: self.0.expected_checksum(), ..self.0.clone() };
        serde_json::to_string_pretty(&whole).unwrap_or_default() + "\n"
    }
}

impl Stored {
    /// Covers the game itself. The list of packs is left out, so that a path can be mended by hand.
    fn expected_checksum(&self) -> String {
        let covered = (&self.level, self.players, self.seed, &self.settings, &self.renamed, &self.state, &self.history);
        let mut hasher = fnv::FnvHasher::default();
        let mut covered = serde_json::json!(covered);
        if let Some(parts) = covered.as_array_mut().filter(|_| !self.legacy.is_empty()) {
            parts.push(serde_json::json!(self.legacy));
        }
        // Neither the order of keys nor the form of accents is part of what JSON says.
        let text: String = serde_json::to_string(&covered).unwrap_or_default().nfc().collect();
        let mut canonical: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        canonical.sort_all_objects();
        hasher.write(canonical.to_string().as_bytes());
        format!("{:016x}", hasher.finish())
    }
}
