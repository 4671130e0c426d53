//! Turns that have been played: the list of them, and one played out a step at a time.

use serde_json::{Value as Json, json};

use super::state::lines;
use crate::compile::conventions::BaseKind;
use crate::game::turn::Given;
use crate::game::{Game, Happening, Refusal};
use crate::present::scene::id_of;
use crate::present::words::say;
use crate::present::{Line, setback_message, tell};
use crate::session::replies::scene;
use crate::vm::World;

/// How many lines of its story stand for a turn in the list.
const LINES_FOR_A_TURN: usize = 3;

/// Each turn that can be gone back to, with how its story begins.
pub fn list_turns(game: &Game, viewer: Option<usize>) -> Result<Json, Refusal> {
    let (Some(first), Some(last), Some(journal)) = (game.first_turn(), game.turn(), &game.journal) else {
        return Ok(json!([]));
    };
    let (narrator, starts) = (game.ruleset().narrator(), game.journal_at_each_turn()?);
    let turn = |(rank, number): (usize, u32)| {
        let [start, end] = [rank, rank + 1].map(|rank| starts.get(rank).copied().unwrap_or(journal.entries().len()));
        let story = tell(&narrator, &journal.entries()[start..end], viewer);
        let is_an_order = |line: &Line| line.is_heading && line.depth > 1;
        let has_orders = story.iter().any(is_an_order);
        let told = story.iter().filter(|line| if has_orders { is_an_order(line) } else { !line.is_heading });
        let told: Vec<&str> = told.map(|line| &*line.text).take(LINES_FOR_A_TURN).collect();
        json!({ "number": number, "lines": told, "can_be_watched": game.turns_run().contains(&number) })
    };
    Ok((first..=last).enumerate().map(turn).collect())
}

/// The first step is the position before the turn. Then each order that the viewer knows of is a step, and so is the
/// rest of each phase. A step whose scene is that of the one before has none.
pub fn play_out(game: &Game, number: u32, viewer: Option<usize>) -> Result<Json, Refusal> {
    let (narrator, past) = (game.ruleset().narrator(), game.past_turn(number)?);
    let (mut steps, mut last_scene, mut after_orders) = (Vec::<Json>::new(), Json::Null, past.after_orders.iter());
    let mut new_scene = |world: &World| {
        let drawn = scene(game, world, viewer)?;
        Ok::<_, Refusal>(if drawn == last_scene {
            Json::Null
        } else {
            last_scene.clone_from(&drawn);
            drawn
        })
    };
    // Each phase's entries follow its heading, and nothing but the turn's heading comes before the first.
    let phases = past.journal.entries().split(|entry| matches!(entry.happening, Happening::PhaseBegins { .. }));
    for (phase, (world, entries)) in past.worlds.iter().zip(phases).enumerate() {
        let view = game.reported(narrator.seen_by(world, viewer))?;
        let title = match phase.checked_sub(1) {
            Some(rank) => game.reported(narrator.title_of_phase(&view, rank))?,
            None => say!(narrator.language, "plans").text,
        };
        let (mut start, mut order) = (0, None);
        for (at, entry) in entries.iter().enumerate() {
            let world_after = matches!(entry.happening, Happening::OrderEnds).then(|| after_orders.next()).flatten();
            match (&entry.happening, world_after) {
                _ if !entry.audience.admits(viewer) => {}
                (&Happening::OrderBegins { given, .. }, _) => order = Some(given),
                (_, Some(world)) => {
                    let things = order.map(|given| things_named(game, world, given, viewer)).transpose()?;
                    let story = lines(&tell(&narrator, &entries[start..=at], viewer));
                    let (side, scene) = (order.map(|given| given.side), new_scene(world)?);
                    steps.push(json!({ "phase": phase, "title": title, "story": story, "scene": scene, "side": side, "things": things, "setbacks": [] }));
                    start = at + 1;
                }
                _ => {}
            }
        }
        let is_theirs = |given: &Given| viewer.is_none_or(|viewer| viewer as i64 == given.side);
        let mut setbacks = Vec::new();
        for &(_, given, setback) in past.setbacks.iter().filter(|(when, given, _)| *when == phase && is_theirs(given)) {
            let Some(kind) = game.ruleset().content.rules.as_ref().map(|rules| rules.order_kind(&narrator.program))
            else {
                continue;
            };
            let thing = narrator.unapply(kind, given.order).0;
            let (side, what) =
                (game.try_player_name(given.side as usize)?, game.reported(narrator.name_of(&view, thing))?.text);
            let label =
                say!(narrator.language, setback_message(setback), side = side, what = &*what).capitalised().text;
            setbacks.push(json!({ "name": what, "label": label, "why": narrator.program.things[thing].stored_name }));
        }
        let story = if phase == 0 { Vec::new() } else { tell(&narrator, &entries[start..], viewer) };
        let scene = new_scene(world)?;
        if start == 0 || !story.is_empty() || !scene.is_null() || !setbacks.is_empty() {
            steps.push(json!({ "phase": phase, "title": title, "story": lines(&story), "scene": scene, "side": null, "things": [], "setbacks": setbacks }));
        }
    }
    Ok(json!({ "number": number, "steps": steps }))
}

/// The ids of an order's arguments that the viewer can see.
fn things_named(game: &Game, world: &World, given: Given, viewer: Option<usize>) -> Result<Vec<String>, Refusal> {
    let (machine, Some(rules)) = (game.ruleset().machine(), &game.ruleset().content.rules) else {
        return Ok(Vec::new());
    };
    let (view, mut ids) = (game.reported(machine.seen_by(world, viewer))?, Vec::new());
    for (parameter, word) in machine.unapply(rules.order_kind(&machine.program), given.order).1 {
        let base = parameter.ty.base;
        if base.kind().is_some() && game.reported(machine.who_knows(world, &word.into(), base.one()))?.admits(viewer) {
            ids.push(id_of(&machine, &view, base, word));
        }
    }
    Ok(ids)
}

/// All the news of the level, so that a player can ask why one has not come.
pub fn list_news(game: &Game) -> Result<Json, Refusal> {
    let (narrator, mut all) = (game.ruleset().narrator(), Vec::new());
    let Some(kind) = narrator.program.vocabulary.kind(BaseKind::News) else { return Ok(json!([])) };
    for news in narrator.present[kind].members().filter_map(|position| narrator.program.thing(kind, position)) {
        let name = game.reported(narrator.name_of(&narrator.start, news))?.capitalised().text;
        all.push(json!({ "name": name, "why": narrator.program.things[news].stored_name }));
    }
    Ok(all.into())
}
