//! The save file, as `docs/saves.md` describes it. Every released format must stay readable.

use std::hash::Hasher;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::game::Error;
use crate::source::limits;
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

    /// Reads a save file. The file is never changed.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        let read = match path.metadata() {
            Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
            _ => std::fs::File::open(path).and_then(|file| file.take(limits::SAVE_BYTES + 1).read_to_end(&mut bytes)),
        };
        read.map_err(|error| Error::Request(format!("`{}` cannot be read: {error}", path.display())))?;
        let save = match (bytes.len() as u64 > limits::SAVE_BYTES)
            .then_some(())
            .ok_or_else(|| crate::compile::pack::decode(&bytes))
        {
            Ok(()) => Err(Error::Save(format!("a save has {} MiB at most", limits::SAVE_BYTES >> 20))),
            Err(decoded) => decoded
                .fault
                .map_or_else(|| Self::from_json(&decoded.text), |fault| Err(Error::Save(fault.cause.into()))),
        };
        save.map_err(|error| Error::Save(format!("{}: {error}", path.display())))
    }

    /// Writes a save file, all at once: whatever happens, the path holds either the old file or the new.
    /// It will not replace a file that is not a save.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let written = (|| {
            let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            if target.metadata().is_ok_and(|old| !old.is_file() || old.len() > 0) && Self::read(&target).is_err() {
                return Err(io::Error::other("something is there that is not a save which this Fronde can read"));
            }
            let (mut save, folder) = (self.clone(), target.parent().unwrap_or(&target));
            for pack in &mut save.0.packs {
                pack.path = pack.path.take().map(|whole| crate::compile::pack::way_between(folder, Path::new(&whole)));
            }
            let text = save.to_json();
            if text.len() as u64 > limits::SAVE_BYTES {
                return Err(io::Error::other(format!("a save has {} MiB at most", limits::SAVE_BYTES >> 20)));
            }
            crate::compile::pack::write_whole(&target, &text)
        })();
        written.map_err(|error| Error::Request(format!("`{}` cannot be written: {error}", path.display())))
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
