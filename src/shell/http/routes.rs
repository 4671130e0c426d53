//! What each route does. They serve the page alone, and are not promised to other programs.

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{Refusal, Table};
use crate::game::{Error, Game, Legacy, Setup};
use crate::present::words::say;
use crate::tools::why::{Question, why};

#[derive(Deserialize)]
pub struct Query {
    #[serde(rename = "as")]
    view: Option<String>,
    number: Option<u32>,
    subject: Option<String>,
    turn: Option<u32>,
    phase: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    version: Option<u64>,
    option: Option<usize>,
    orders: Option<Vec<usize>>,
    turn: Option<u32>,
    level: Option<String>,
    players: Option<usize>,
    seed: Option<u64>,
    people: Option<Vec<String>>,
    bot: Option<String>,
    #[serde(default)]
    goes_on: bool,
    name: Option<String>,
    file: Option<String>,
    aside: Option<usize>,
    language: Option<String>,
}

fn given<T>(value: Option<T>, name: &str) -> Result<T, Error> {
    value.ok_or_else(|| Error::Request(format!("this request lacks `{name}`")))
}

fn unknown(route: &str) -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, format!("there is no route `{route}` for this method"))
}

/// None for the designer.
fn viewer(table: &Table, query: &Query) -> Result<Option<usize>, Error> {
    match query.view.as_deref() {
        None => Ok(table.people.first().copied()),
        Some("*") => Ok(None),
        Some(id) => table.game.seat_of(id).map(Some),
    }
}

pub fn get(table: &mut Table, route: &str, query: &Query) -> Result<Json, Refusal> {
    if route == "version" || route == "state" {
        table.look_at_the_files();
    }
    let language = &table.content().language;
    Ok(match route {
        "version" => json!({ "version": table.version }),
        "words" => json!({ "language": language.code, "words": language.page_words() }),
        "saves" => table.list_saves(),
        "state" => table.state(viewer(table, query)?)?,
        "turn" => table.turn(given(query.number, "number")?, viewer(table, query)?)?,
        "why" => {
            let subject = given(query.subject.as_deref(), "subject")?;
            json!(why(
                &table.game,
                &Question { subject, turn: query.turn, phase: query.phase, viewer: viewer(table, query)? }
            )?)
        }
        "test" if viewer(table, query)?.is_some() && table.game.deciding().is_some() => {
            return Err(Refusal::new(StatusCode::FORBIDDEN, say!(language, "test-has-secrets").text));
        }
        "test" => json!({ "text": table.game.as_test()? }),
        _ => return Err(unknown(route)),
    })
}

pub fn post(table: &mut Table, route: &str, query: &Query, body: &[u8]) -> Result<Json, Refusal> {
    let body: Body = serde_json::from_slice(body)
        .map_err(|error| Error::Request(format!("this request cannot be read: {error}")))?;
    let viewer_before = viewer(table, query)?;
    if ["choose", "end-turn", "take-back", "plan"].contains(&route) {
        let is_theirs = viewer_before.is_none_or(|viewer| Some(viewer) == table.game.deciding());
        if given(body.version, "version")? != table.version || !is_theirs {
            return Err(Refusal::new(StatusCode::CONFLICT, say!(table.content().language, "game-has-moved-on").text));
        }
    }
    match route {
        "choose" => table.play(|game| game.decide(given(body.option, "option")?))?,
        "end-turn" => table.play(Game::end_turn)?,
        "take-back" => table.play(|game| game.take_back().map(drop))?,
        "plan" => table.play(|game| game.replan(&given(body.orders, "orders")?))?,
        "go-back" => table.replace(table.game.at_start_of(given(body.turn, "turn")?)?)?,
        "new" => new_game(table, body)?,
        "save" => return Ok(table.save(&given(body.name, "name")?)?),
        "load" => table.load(body.file.as_deref(), body.aside)?,
        "language" => {
            let language = given(body.language, "language")?;
            table.game = table.game.in_language(&language)?;
            (table.language, table.version) = (Some(language), table.version + 1);
            table.play(|_| Ok(()))?;
        }
        _ => return Err(unknown(route)),
    }
    // A new game may have no such player.
    Ok(table.state(viewer(table, query).unwrap_or(Some(0)))?)
}

fn new_game(table: &mut Table, body: Body) -> Result<(), Error> {
    let (old, content) = (&table.game, table.content());
    let (level, legacy) = match old.level_rank().and_then(|played| content.levels().get(played + 1).copied()) {
        _ if !body.goes_on => (body.level.or(old.setup.level.clone()), Legacy::default()),
        Some(next) => (Some(next.into()), old.legacy()?),
        None => return Err(Error::Request("there is no next level".into())),
    };
    let (players, seed) = (body.players.or(old.setup.players), body.seed.unwrap_or_else(super::seed_from_the_clock));
    let game = content.start(&Setup { level, players, seed, legacy, settings: old.setup.settings.clone() })?;
    let people =
        body.people.map(|ids| ids.iter().map(|id| game.seat_of(id)).collect::<Result<Vec<_>, _>>()).transpose()?;
    table.bot = body.bot.map_or(Ok(table.bot), |name| name.parse())?;
    table.people = people.unwrap_or(table.people.clone());
    table.replace(game)
}
