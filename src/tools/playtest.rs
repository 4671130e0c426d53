//! The file that a playtester sends back: all their games, as saves, with their remarks. `docs/sharing.md` describes it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::save::json_mistake;
use crate::game::{Refusal, Save};
use crate::source::{limits, msg};

const FORMAT: u64 = 1;

#[derive(Default)]
pub struct PlaytestFile {
    /// The remarks that were made outside any game. The others are in the saves.
    pub remarks: Vec<String>,
    /// A save that is damaged does not spoil the others.
    pub games: Vec<Result<Save, Refusal>>,
}

#[derive(Deserialize)]
struct Version {
    fronde_playtest: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    fronde_playtest: u64,
    remarks: Vec<String>,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

impl PlaytestFile {
    /// A plain save is read as a file of one game.
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        if text.len() as u64 > limits::PLAYTEST_BYTES {
            return Err(Refusal::Save(msg!("playtest-too-large", most = limits::PLAYTEST_BYTES >> 20)));
        }
        let damaged =
            |error: serde_json::Error| Refusal::Save(msg!("playtest-is-damaged", cause = json_mistake(&error)));
        match serde_json::from_str::<Version>(text).map_err(damaged)?.fronde_playtest {
            None => Ok(Self { remarks: Vec::new(), games: vec![Ok(Save::try_from_json(text)?)] }),
            Some(FORMAT) => {
                let Stored { remarks, games, .. } = serde_json::from_str(text).map_err(damaged)?;
                Ok(Self { remarks, games: games.iter().map(|game| Save::try_from_json(game.get())).collect() })
            }
            Some(other) => Err(Refusal::Save(msg!("playtest-is-too-new", format = other, known = FORMAT))),
        }
    }

    /// `saves` are the texts of saves. One that is not even JSON goes in as a string, so that nothing is left behind.
    pub fn to_json(remarks: Vec<String>, saves: &[String]) -> String {
        let raw =
            |text: &String| RawValue::from_string(text.clone()).or_else(|_| serde_json::value::to_raw_value(text));
        let games: Vec<Box<RawValue>> = saves.iter().flat_map(raw).collect();
        let stored = Stored { fronde_playtest: FORMAT, remarks, games: games.iter().map(AsRef::as_ref).collect() };
        serde_json::to_string_pretty(&stored).unwrap_or_default() + "\n"
    }
}
