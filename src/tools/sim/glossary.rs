//! The words that a report needs from the content, kept with its counts so that shards can be merged without it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::probe::is_bought;
use crate::compile::conventions::{BaseKind, last_parameter};
use crate::compile::ir::{KindId, Parameter, Program, ThingId};
use crate::game::Ruleset;
use crate::present::words::{Language, say};

/// More of a line than this would not fit in a table.
const LETTERS_OF_A_LINE: usize = 70;

/// By kind, then by id.
type Names = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Glossary {
    /// By language. The content's present language comes first.
    names: Vec<(String, Names)>,
    /// The names of the kinds that reports speak of.
    pub players: String,
    pub levels: String,
    pub orders: String,
    pub objectives: String,
    /// The kind that each tally counts.
    pub tallied: BTreeMap<String, String>,
    /// The seat of each order that only one side has.
    pub seats: BTreeMap<String, usize>,
    /// The orders that take something of which the level has none, such as `adopt` with no upgrade.
    pub moot_orders: BTreeSet<String>,
    /// By file and number, the text of each line that was not seen.
    pub lines: BTreeMap<String, BTreeMap<usize, String>>,
}

impl Glossary {
    pub(super) fn of<'t>(
        ruleset: &Ruleset,
        tallies: impl Iterator<Item = (&'t String, KindId)>,
        unseen: &BTreeMap<String, BTreeSet<usize>>,
        is_for_any_reader: bool,
    ) -> Self {
        let (content, program, tallies) = (&ruleset.content, &ruleset.content.program, Vec::from_iter(tallies));
        let (players, levels) = (program.players.map(|players| players.kind), program.level_kind());
        let orders = content.rules.as_ref().map(|rules| rules.order_kind(program));
        let answers = content.rules.as_ref().and_then(|rules| last_parameter(program, rules.give_answer).kind());
        let objectives = program.vocabulary.kind(BaseKind::Objective);
        let kinds: BTreeSet<KindId> = ([players, levels, orders, answers, objectives].into_iter().flatten())
            .chain(tallies.iter().map(|tally| tally.1))
            .chain(program.kinds.ids().filter(|&kind| is_bought(program, kind)))
            .collect();
        let others = content.languages().into_iter().filter(|code| is_for_any_reader && *code != content.language.code);
        let others = others.filter_map(|code| Some(content.try_in_language(code).ok()?.language));
        let names_in = |language: std::sync::Arc<Language>| {
            let of_kind = |&kind: &KindId| (program.kinds[kind].name.clone(), names(ruleset, kind, &language));
            (language.code.clone(), kinds.iter().map(of_kind).collect())
        };
        let kind_name = |kind: Option<KindId>| kind.map_or(String::new(), |kind| program.kinds[kind].name.clone());
        Self {
            names: [content.language.clone()].into_iter().chain(others).map(names_in).collect(),
            players: kind_name(players),
            levels: kind_name(levels),
            orders: kind_name(orders),
            objectives: kind_name(objectives),
            tallied: tallies.iter().map(|&(group, kind)| (group.clone(), kind_name(Some(kind)))).collect(),
            seats: seats_of_orders(ruleset),
            moot_orders: orders.map(|kind| moot_orders(ruleset, kind)).unwrap_or_default(),
            lines: unseen.iter().map(|(path, numbers)| (path.clone(), lines(ruleset, path, numbers))).collect(),
        }
    }

    /// Gives the id itself for what has no name, such as an option of a flow.
    pub fn name(&self, kind: &str, id: &str, language: &Language) -> String {
        let tongue = |code: &str| code.split('-').next().unwrap_or_default().to_owned();
        let in_its_tongue = || self.names.iter().find(|(code, _)| tongue(code) == tongue(&language.code));
        let names = self.names.iter().find(|(code, _)| *code == language.code).or_else(in_its_tongue);
        let name = names.or(self.names.first()).and_then(|(_, names)| names.get(kind)?.get(id));
        name.cloned().unwrap_or_else(|| id.into())
    }

    pub fn player(&self, id: &str, language: &Language) -> String {
        self.name(&self.players, id, language)
    }
}

/// The names of a kind's definitions, by id. An answer's is led by that of its news, and namesakes add their ids.
fn names(ruleset: &Ruleset, kind: KindId, language: &Language) -> BTreeMap<String, String> {
    let (narrator, program): (_, &Program) = (ruleset.narrator_in(language), &ruleset.content.program);
    let plain = |thing: ThingId| narrator.name_of(&narrator.start, thing).ok().map(|name| name.capitalised());
    let name = |thing: ThingId| {
        let parent = program.things[thing].parent.filter(|&it| Some(program.things[it].kind) != program.level_kind());
        let words = match parent {
            Some(parent) => say!(language, "labelled", label = plain(parent)?, value = plain(thing)?),
            None => plain(thing)?,
        };
        Some((program.things[thing].stored_name.clone(), words.text.replace(['\t', '\n'], " ")))
    };
    let is_listed = |&position: &i64| narrator.present[kind].has(position) || Some(kind) == program.level_kind();
    let present =
        (0..program.kinds[kind].things.len() as i64).filter(is_listed).filter_map(|it| program.thing(kind, it));
    let (mut names, mut uses) = (present.filter_map(name).collect::<BTreeMap<_, _>>(), BTreeMap::<String, u32>::new());
    for name in names.values() {
        *uses.entry(name.clone()).or_default() += 1;
    }
    for (id, name) in names.iter_mut().filter(|(_, name)| uses[&**name] > 1) {
        *name += &format!(" ({id})");
    }
    names
}

fn seats_of_orders(ruleset: &Ruleset) -> BTreeMap<String, usize> {
    let [first, second] = [0, 1].map(|seat| BTreeSet::from_iter(ruleset.orders_of(seat)));
    let id = |order: &ThingId| ruleset.content.program.things[*order].stored_name.clone();
    first.symmetric_difference(&second).map(|order| (id(order), usize::from(second.contains(order)))).collect()
}

fn moot_orders(ruleset: &Ruleset, orders: KindId) -> BTreeSet<String> {
    let program = &ruleset.content.program;
    let has_no_value =
        |it: &Parameter| it.ty.base.kind().is_some_and(|kind| ruleset.image.present[kind].members().next().is_none());
    let all = program.kinds[orders].things.iter().map(|&order| &program.things[order]);
    all.filter(|order| order.parameters.iter().any(has_no_value)).map(|order| order.stored_name.clone()).collect()
}

fn lines(ruleset: &Ruleset, path: &str, numbers: &BTreeSet<usize>) -> BTreeMap<usize, String> {
    let files = ruleset.content.sources.files().filter(|(_, file)| file.path == path);
    let all = files.take(1).flat_map(|(_, file)| (1..).zip(file.text.lines()));
    all.filter(|(number, _)| numbers.contains(number)).map(|(number, line)| (number, excerpt(line))).collect()
}

/// The start of a line of source, fit for a cell.
pub fn excerpt(line: &str) -> String {
    let line = line.trim().replace('\t', " ");
    match line.char_indices().nth(LETTERS_OF_A_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
