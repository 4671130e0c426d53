//! The save file, as `docs/saves.md` describes it. Every released format must stay readable.

use std::collections::BTreeMap;
use std::hash::Hasher;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::Snapshot;
use crate::game::{Refusal, State};
use crate::source::{Message, limits, msg};
use crate::vm::Image;

pub const FORMAT: u64 = 1;
/// A value takes far more memory than the two bytes that can write it, so values are counted before any is read.
/// No save within the limit on bytes that Fronde has written comes near this.
const MOST_VALUES: usize = 6_000_000;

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
    #[serde(default, skip_serializing_if = "StoredStory::is_empty")]
    pub story: StoredStory,
    /// Who played each seat: `person`, or the name of a bot. It is empty if that is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Remark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub summary: Option<Summary>,
}

pub const PERSON: &str = "person";

/// What a playtester noted at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    /// The turn that they were playing or watching.
    pub turn: Option<u32>,
    /// How many choices had been made.
    pub choices: usize,
    /// The player whose view they had.
    pub player: Option<String>,
}

/// What the page adds, so that it can list a game without playing it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    /// The same in every save of one game.
    pub id: String,
    /// In milliseconds since 1970 began.
    pub saved_at: u64,
    pub turn: Option<u32>,
    /// Whether a person has made a choice.
    pub is_begun: bool,
    pub is_over: bool,
    pub winner: Option<usize>,
    pub language: String,
}

/// The story in words, by language. Once the rules have changed, playing again can no longer give it.
pub type StoredStory = BTreeMap<String, Telling>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Telling {
    /// What happened before the last `position` of the history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Passage>,
    pub since: Vec<Passage>,
}

/// Some lines of a story that have the same readers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passage {
    /// The seats of its readers from 0, with `None` for the designer. If the list is empty, it is for all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<Option<usize>>,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPack {
    pub name: String,
    pub version: String,
    pub fingerprint: String,
    pub role: PackRole,
    /// From the save's folder, unless the pack is bundled or is found as a dependency.
    pub path: Option<String>,
    /// For a mod that the player preferred, its rank from 1. The highest overrules the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub precedence: Option<usize>,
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

impl Step {
    pub fn choice(&self) -> Option<&Made> {
        if let Self::Choice(made) = self { Some(made) } else { None }
    }
}

impl Made {
    /// The option that this choice took, if a state offers it to the same player.
    pub fn option_in(&self, state: &State, image: &Image) -> Option<usize> {
        let player = image.program.thing(image.program.players?.kind, state.deciding()? as i64)?;
        if image.program.things[player].name != self.player {
            return None;
        }
        state.option_ids(image).iter().position(|id| *id == self.option)
    }
}

pub fn too_large() -> Message {
    msg!("save-too-large", most = limits::SAVE_BYTES >> 20)
}

/// Why the JSON of a stored file cannot be read.
pub fn json_mistake(error: &serde_json::Error) -> Message {
    let (whole, line, column) = (error.to_string(), error.line(), error.column());
    // A value that was not read from a text has no place.
    match whole.strip_suffix(&format!(" at line {line} column {column}")) {
        _ if error.is_eof() => msg!("stored-json-is-cut-short", original = &whole),
        None => msg!("stored-json-has-wrong-data", original = &whole),
        Some(cause) if error.is_data() => {
            msg!("stored-json-has-wrong-data-at", original = cause, line = line, column = column)
        }
        Some(cause) => msg!("stored-json-is-malformed", original = cause, line = line, column = column),
    }
}

/// The bytes that a value takes in a save, where it stands so many levels deep. Nothing is kept while it is measured.
pub fn json_bytes(value: &impl Serialize, depth: u64) -> u64 {
    struct Meter {
        bytes: u64,
        indent: u64,
    }
    impl std::io::Write for Meter {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.bytes += bytes.len() as u64 + if bytes.ends_with(b"\n") { self.indent } else { 0 };
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut meter = Meter { bytes: 2 * depth + 2, indent: 2 * depth };
    serde_json::to_writer_pretty(&mut meter, value).map_or(u64::MAX / 2, |()| meter.bytes)
}

impl Save {
    pub(crate) fn try_from_json(text: &str) -> Result<Self, Refusal> {
        let damaged = |cause: Message| Refusal::Save(msg!("save-is-damaged", cause = cause));
        let values = || text.bytes().filter(|byte| b",[{".contains(byte)).count();
        if text.len() as u64 > limits::SAVE_BYTES || values() > MOST_VALUES {
            return Err(Refusal::Save(msg!(
                "save-too-large-to-read",
                most = limits::SAVE_BYTES >> 20,
                values = MOST_VALUES
            )));
        }
        let unreadable = |error: serde_json::Error| damaged(json_mistake(&error));
        let no_save = || Refusal::Save(msg!("save-is-no-save"));
        serde_json::from_str::<IgnoredAny>(text).map_err(unreadable)?;
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(|_| no_save())?;
        match fields.get("fronde_save").ok_or_else(no_save)?.get().parse::<u64>() {
            Ok(FORMAT) => {}
            Ok(newer) if newer > FORMAT => {
                return Err(Refusal::Save(msg!("save-is-too-new", format = newer, known = FORMAT)));
            }
            _ => return Err(damaged(msg!("save-format-is-no-number"))),
        }
        let save: Stored = serde_json::from_str(text).map_err(unreadable)?;
        if !matches!(save.history.first(), Some(Step::Position(_))) {
            return Err(damaged(msg!("save-history-has-no-opening")));
        }
        // A fuzzer cannot find a checksum, and must be able to reach what lies behind it.
        if save.checksum != save.expected_checksum() && !cfg!(fuzzing) {
            return Err(damaged(msg!("save-was-changed")));
        }
        Ok(Self(save))
    }

    /// The seats that people played.
    pub(crate) fn people(&self) -> Vec<usize> {
        (0..self.0.seats.len().min(self.0.players)).filter(|&seat| self.0.seats[seat] == PERSON).collect()
    }

    /// The save as JSON text.
    pub fn to_json(&self) -> String {
        let whole = Stored { checksum: self.0.expected_checksum(), ..self.0.clone() };
        serde_json::to_string_pretty(&whole).unwrap_or_default() + "\n"
    }
}

impl Stored {
    /// Covers the game itself, as one JSON array, which is hashed a piece at a time to spare memory. The packs are left
    /// out, so that a path can be mended by hand, and so are the story and the fields after it, on which play does not depend.
    fn expected_checksum(&self) -> String {
        let mut hasher = fnv::FnvHasher::default();
        let head = canonical(&(&self.level, self.players, self.seed, &self.settings, &self.renamed, &self.state));
        hasher.write(head.strip_suffix(']').unwrap_or(&head).as_bytes());
        hasher.write(b",[");
        for (at, step) in self.history.iter().enumerate() {
            hasher.write(if at == 0 { b"" } else { b"," });
            hasher.write(canonical(step).as_bytes());
        }
        hasher.write(b"]");
        if !self.legacy.is_empty() {
            hasher.write(format!(",{}", canonical(&self.legacy)).as_bytes());
        }
        hasher.write(b"]");
        format!("{:016x}", hasher.finish())
    }
}

/// Neither the order of keys nor the form of accents is part of what JSON says, so both are made the same.
fn canonical(value: &impl Serialize) -> String {
    let text: String = serde_json::to_string(value).unwrap_or_default().nfc().collect();
    let mut json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
    json.sort_all_objects();
    json.to_string()
}
