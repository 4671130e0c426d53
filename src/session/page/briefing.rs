//! What a player should know before a level: its story, its rules, and what the level before has handed on.

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use crate::compile::conventions::{BaseFunction, BaseKind, KnownField};
use crate::compile::ir::{Base, ThingId};
use crate::game::pictures::things_being_played;
use crate::game::save::inherit_things;
use crate::game::{Game, Refusal};
use crate::present::scene::id_of;
use crate::present::words::say;
use crate::tools::why::mention;
use crate::vm::{Fault, World};

pub fn briefing(game: &Game, viewer: Option<usize>) -> Result<Json, Refusal> {
    let (content, narrator) = (&game.ruleset().content, game.ruleset().narrator());
    let (program, view) =
        (&content.program, game.reported(narrator.seen_by(&game.timeline.start().state.world, viewer))?);
    let entry = |id: ThingId| {
        let thing = &program.things[id];
        let (name, text) = (narrator.name_of(&view, id)?, narrator.text_of(&view, thing.kind, thing.position as i64)?);
        Ok(json!({ "name": name.capitalised().text, "text": text, "picture": narrator.picture_of(id) }))
    };
    let (mut own_rules, mut common_rules) = (Vec::new(), Vec::new());
    if let Some(kind) = program.vocabulary.kind(BaseKind::Rule) {
        for rule in narrator.present[kind].members().filter_map(|position| program.thing(kind, position)) {
            if game.reported(narrator.field(&view, rule, KnownField::Applies))?.is_none_or(|applies| applies.word != 0)
            {
                let is_common = Some(content.sources.pack_of(program.things[rule].span)) == program.vocabulary.pack;
                if is_common { &mut common_rules } else { &mut own_rules }.push(game.reported(entry(rule))?);
            }
        }
    }
    let objectives = program
        .vocabulary
        .kind(BaseKind::Objective)
        .into_iter()
        .flat_map(|kind| narrator.present[kind].members().map(move |position| (Base::Definition(kind), position)));
    let unknown = game.reported(narrator.listed_by(BaseFunction::UnknownObjectives, &view, &[]))?;
    let objectives =
        objectives.filter(|&(_, position)| unknown.iter().all(|&id| program.things[id].position as i64 != position));
    let lost = game.not_inherited().into_iter().map(|what| say!(narrator.language, "not-handed-on", what = what).text);
    Ok(json!({
        "parts": game.reported(things_being_played(&narrator).map(entry).collect::<Result<Json, Fault>>())?,
        "objectives": objectives.map(|(base, word)| id_of(&narrator, &view, base, word)).collect::<Vec<_>>(),
        "rules": own_rules,
        "common_rules": common_rules,
        "guide": game.try_guide(viewer.unwrap_or(0))?,
        "handed_on": game.reported(handed_on(game, &view))?.into_iter().chain(lost).collect::<Vec<_>>(),
    }))
}

/// A line for each thing that the level before has handed on, with its value at the start. Secrets are left out.
fn handed_on(game: &Game, view: &World) -> Result<Vec<String>, Fault> {
    let (content, narrator, mut lines) = (&game.ruleset().content, game.ruleset().narrator(), Vec::new());
    let handed: IndexSet<_> = content.program.handed_on.iter().map(|(_, id, path)| (id, path)).collect();
    let (inherited, layout) = (&game.ruleset().inherited, &narrator.layout);
    for (id, path) in handed {
        let offset = narrator.offset(*id, path);
        let key = narrator.key(*id, offset, |base, word| narrator.stored_name(view, base, word));
        if narrator.can_be_secret(*id) || !inherited.contains_key(&key) {
            continue;
        }
        let (value, ty) = (view.read(layout, *id, offset), content.program.variables[*id].ty);
        let (label, value) = (mention(game, &narrator, view, *id, path), narrator.words(view, &value, ty)?);
        let value = if value.text.is_empty() { say!(narrator.language, "none-of-these") } else { value };
        lines.push(say!(narrator.language, "labelled", label = label.text, value = value.text).capitalised().text);
    }
    // The things that were handed on are the first of their kinds.
    let mut before_the_start = narrator.start.clone();
    inherit_things(&narrator, inherited, &mut before_the_start)?;
    for (kind, _) in content.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some()) {
        let in_sight =
            before_the_start.all_made(layout, kind).combine(&view.all_made(layout, kind), |old, seen| old & seen);
        if in_sight.members().next().is_some() {
            lines.push(narrator.words(view, &in_sight, Base::Made(kind).set())?.capitalised().text);
        }
    }
    Ok(lines)
}
