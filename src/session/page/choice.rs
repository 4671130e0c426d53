//! The choice that the game waits on, with what the page adds to each option: what it picks, its group and its picture.

use serde_json::{Value as Json, json};

use super::Table;
use super::plan::PlanReader;
use crate::compile::ir::{Base, NONE};
use crate::game::turn::{Asking, Pick};
use crate::game::{Game, Refusal};
use crate::present::scene::id_of;
use crate::present::words::say;
use crate::tools::why::barred;

/// Whether the game waits on a choice that the viewer may see. The designer, who is no player, sees any.
pub fn is_theirs(game: &Game, viewer: Option<usize>) -> bool {
    game.deciding().is_some_and(|player| viewer.is_none_or(|viewer| viewer == player))
}

/// Gives null if the choice is not the viewer's to make.
pub fn choice(table: &Table, viewer: Option<usize>) -> Result<Json, Refusal> {
    let game = &table.game;
    if !is_theirs(game, viewer) || table.waits_for_a_bot() {
        return Ok(Json::Null);
    }
    let Some(choice) = game.try_choice()? else { return Ok(Json::Null) };
    let (narrator, planning) = (game.ruleset().narrator(), game.state.driver.planning());
    let view = game.reported(narrator.seen_by(&game.state.world, viewer))?;
    let reader = planning.map(|planning| PlanReader::new(game, &narrator, planning, &view));
    let (mut options, held_back) = (Vec::new(), game.held_back_options()?);
    for (at, option) in choice.options.iter().enumerate() {
        let picked = picked(game, at);
        let things: Vec<String> = picked.iter().map(|&(base, word)| id_of(&narrator, &view, base, word)).collect();
        let shown = game.state.driver.offered(&game.ruleset().image, at).picked.first().copied();
        let definition =
            shown.filter(is_a_thing).and_then(|(base, word)| narrator.definition_behind(&view, base, word));
        let mut json = json!({
            "label": option.label, "terms": option.terms, "text": option.text, "rules": option.rules,
            "conditions": option.conditions, "things": things, "ends_turn": game.state.driver.ends_the_plan(at),
            "is_held_back": held_back.contains(&at),
            "subject": shown.filter(is_a_thing).map(|(base, word)| id_of(&narrator, &view, base, word)),
            "picture": definition.and_then(|(thing, _)| narrator.picture_of(thing)),
        });
        if let Some(reader) = &reader {
            match (reader.planning.options[at], &reader.planning.asking) {
                (Pick::Begin(order), _) => {
                    let order_type = &narrator.program.things[order];
                    json["group"] = json!(game.reported(reader.group_of(order))?);
                    json["subject"] =
                        json!(id_of(&narrator, &view, Base::Definition(order_type.kind), order_type.position as i64));
                }
                (Pick::Argument(_), _) if let [(base @ Base::Made(_), word)] = picked[..] => {
                    json["label"] = json!(game.reported(reader.distinct_name(base, word))?);
                }
                (Pick::Respond(response), &Asking::Demand(demand)) if option.rules.is_empty() => {
                    let foreseen = reader.foresee(demand, response).filter(|lines| !lines.is_empty());
                    json["rules"] = json!(foreseen.unwrap_or_else(|| say!(narrator.language, "see-the-demand").text));
                }
                _ => {}
            }
        }
        options.push(json);
    }
    let step = planning.map_or("choice", |planning| match planning.asking {
        Asking::Answer { .. } => "answer",
        Asking::Demand(_) => "demand",
        Asking::Argument { .. } => "argument",
        _ => "order",
    });
    Ok(json!({
        "player": choice.player,
        "prompt": choice.prompt,
        "step": step,
        "answers": game.reported(reader.as_ref().map(PlanReader::answers).transpose())?.unwrap_or_default(),
        "plan": game.reported(reader.as_ref().map(PlanReader::orders).transpose())?.unwrap_or_default(),
        "can_take_back": table.can_take_back(),
        "options": options,
        "barred": barred(game)?,
    }))
}

fn is_a_thing(&(base, word): &(Base, i64)) -> bool {
    base.kind().is_some() && word != NONE
}

/// The things on the board that an option picks.
fn picked(game: &Game, option: usize) -> Vec<(Base, i64)> {
    let driver = &game.state.driver;
    if driver.planning().is_some_and(|planning| !matches!(planning.options[option], Pick::Argument(_))) {
        return Vec::new();
    }
    driver.offered(&game.ruleset().image, option).picked.into_iter().filter(is_a_thing).collect()
}
