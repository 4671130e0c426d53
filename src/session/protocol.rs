//! Requests and replies as lines of JSON: the protocol of docs/host.md.

use serde_json::{Map, Value as Json, json};

use super::{MAIN_GAME, Operation, Session, replies};
use crate::game::Refusal;
use crate::present::words::Language;
use crate::source::msg;

const VERSION: u64 = 1;

impl Session {
    pub fn answer_line(&mut self, line: &[u8]) -> Json {
        match serde_json::from_slice::<Map<String, Json>>(line) {
            Ok(mut fields) => {
                let id = fields.remove("id").unwrap_or_default();
                let outcome = read(fields)
                    .and_then(|(game, operation)| self.operate(game.as_deref().unwrap_or(MAIN_GAME), operation));
                reply(id, outcome, &self.language)
            }
            Err(error) => {
                self.refusal_line(Refusal::Request(msg!("session-not-an-object", original = error.to_string())))
            }
        }
    }

    /// The reply to a line that could not be read.
    pub fn refusal_line(&self, error: Refusal) -> Json {
        reply(Json::Null, Err(error), &self.language)
    }
}

/// Gives the name of the game that it is about, unless that is the main one.
fn read(mut fields: Map<String, Json>) -> Result<(Option<String>, Operation), Refusal> {
    fields.values_mut().for_each(make_whole);
    match fields.remove("v") {
        Some(version) if version == VERSION => {}
        Some(version) => {
            return Err(Refusal::Request(msg!(
                "session-other-version",
                given = version.to_string(),
                version = VERSION
            )));
        }
        None => return Err(Refusal::Request(msg!("session-no-version", version = VERSION))),
    }
    let Some(Json::String(operation)) = fields.remove("op") else {
        return Err(Refusal::Request(msg!("session-no-operation")));
    };
    let game = match fields.remove("game") {
        Some(Json::String(name)) => Some(name),
        None | Some(Json::Null) => None,
        Some(_) => return Err(Refusal::Request(msg!("session-bad-game-name"))),
    };
    let tagged = Json::Object(Map::from_iter([(operation, fields.into())]));
    let operation =
        serde_path_to_error::deserialize(tagged).map_err(|error: serde_path_to_error::Error<serde_json::Error>| {
            let original = error.inner().to_string();
            Refusal::Request(match error.path().iter().count() {
                0 => {
                    msg!("session-unknown-operation", original = original.replacen("unknown variant", "unknown op", 1))
                }
                1 => msg!("session-bad-fields", original = original),
                _ => msg!("session-bad-field", field = error.path().to_string(), original = original),
            })
        })?;
    Ok((game, operation))
}

/// Some engines, such as Godot, write the number 3 as `3.0`.
fn make_whole(value: &mut Json) {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    if let Some(number) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < LARGEST_EXACT) {
        *value = (number as i64).into();
    }
}

fn reply(id: Json, outcome: Result<Json, Refusal>, language: &Language) -> Json {
    let error = match outcome {
        Ok(result) => return json!({ "v": VERSION, "id": id, "result": result }),
        Err(error) => error,
    };
    let (kind, findings) = match &error {
        Refusal::Request(_) => ("request", &[][..]),
        Refusal::Save(_) => ("save", &[][..]),
        Refusal::Content(findings) => ("content", &findings[..]),
    };
    let (message, diagnostics) = (error.words(language), replies::findings(findings, language));
    json!({ "v": VERSION, "id": id, "error": { "kind": kind, "message": message, "diagnostics": diagnostics } })
}
