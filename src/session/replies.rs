//! The library's values as JSON. Every field here is promised.

use serde_json::{Value as Json, json};

use crate::game::{Finding, Game, Refusal};
use crate::present::scene::Scene;
use crate::present::words::Language;
use crate::present::{Alternative, Choice, Definition, Event, Line, Value};
use crate::vm::World;

pub fn status(game: &Game) -> Json {
    let id = |player: usize| game.players()[player];
    json!({
        "players": game.players(),
        "deciding": game.deciding().map(id),
        "winner": game.winner().map(id),
        "stars": game.winner().and_then(|winner| game.stars(winner)),
        "turn": game.turn(),
        "choices": game.decision_count(),
        "state_hash": game.state_hash_in_hex(),
    })
}

pub fn choice(game: &Game, choice: &Choice, ids: &[String]) -> Json {
    let option = |(Alternative { label, terms, text, rules, conditions }, id): (&Alternative, &String)| json!({ "id": id, "label": label, "terms": terms, "text": text, "rules": rules, "conditions": conditions });
    let options: Json = choice.options.iter().zip(ids).map(option).collect();
    json!({ "player": game.players()[choice.player], "prompt": choice.prompt, "plan": choice.plan, "options": options })
}

pub fn event(game: &Game, event: &Event) -> Json {
    match event {
        Event::Turn { number } => json!({ "type": "turn", "number": number }),
        Event::Phase { id } => json!({ "type": "phase", "id": id }),
        Event::Order { player, id, arguments } => {
            json!({ "type": "order", "player": game.players()[*player], "id": id, "arguments": arguments })
        }
        Event::OrderEnds => json!({ "type": "order_ends" }),
        Event::Line(told) => line(told),
        Event::Change { name, old, new } => {
            let mut change = json!({ "type": "change", "name": name });
            for (field, known) in [("old", old), ("new", new)] {
                known.iter().for_each(|known| change[field] = value(known));
            }
            change
        }
    }
}

pub fn value(value: &Value) -> Json {
    match value {
        Value::Nothing => Json::Null,
        Value::Number(number) => json!(number),
        Value::Bool(truth) => json!(truth),
        Value::Id(id) => json!(id),
        Value::Ids(ids) => json!(ids),
        Value::Text(text) => json!({ "text": text }),
        Value::Hidden { size } => json!({ "size": size }),
    }
}

pub fn line(Line { text, depth, is_heading }: &Line) -> Json {
    json!({ "type": "line", "text": text, "depth": depth, "is_heading": is_heading })
}

pub fn definitions(definitions: &[Definition]) -> Json {
    let definition = |Definition { kind, id, name, text, rules }: &Definition| json!({ "kind": kind, "id": id, "name": name, "text": text, "rules": rules });
    json!({ "definitions": definitions.iter().map(definition).collect::<Json>() })
}

pub fn findings(findings: &[Finding], language: &Language) -> Json {
    findings.iter().map(|finding| finding.as_json(language)).collect()
}

pub fn scene(game: &Game, world: &World, viewer: Option<usize>) -> Result<Json, Refusal> {
    Ok(json!(game.reported(Scene::of(game.ruleset(), world, viewer))?))
}
