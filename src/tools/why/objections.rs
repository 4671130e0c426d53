//! Why an order is not allowed: the judge's objections in words, and the list of what a player is not offered.

use std::collections::HashSet;

use serde::Serialize;

use super::{Node, Situation, Sort};
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{ThingId, Type, ValueSource, need_kind};
use crate::game::turn::{Asking, Cost, Judge, Objection, Pick, Rules, Setback};
use crate::game::{Game, Refusal};
use crate::present::ruletext::{GameReader, RuleText};
use crate::present::words::say;
use crate::vm::World;

/// The ways to fill in an order among which the nearest miss is looked for.
const WAYS_TRIED: usize = 600;

/// An order or an answer that is not offered.
#[derive(Serialize)]
pub struct Barred {
    label: String,
    rules: String,
    reason: String,
    why: String,
}

/// What the player who is planning is not offered. The list stops where the budget does, since the game can go on
/// without it.
pub fn barred(game: &Game) -> Result<Vec<Barred>, Refusal> {
    let Some(planning) = game.state.driver.planning() else { return Ok(Vec::new()) };
    let (program, side) = (&game.ruleset().content.program, planning.side);
    let offered: HashSet<Pick> = planning.options.iter().copied().collect();
    let things: Vec<ThingId> = match planning.asking {
        Asking::Order => game
            .ruleset()
            .orders_of(side as usize)
            .into_iter()
            .filter(|&order| !offered.contains(&Pick::Begin(order)))
            .collect(),
        Asking::Answer { news } => {
            let is_barred = |answer: &ThingId| {
                let answer = &program.things[*answer];
                answer.parent.is_some_and(|outer| program.things[outer].position as i64 == news)
                    && !offered.contains(&Pick::Answer(answer.position as i64))
            };
            let answers = program.vocabulary.kind(BaseKind::Answer).map_or(&[][..], |kind| &program.kinds[kind].things);
            answers.iter().copied().filter(is_barred).collect()
        }
        _ => Vec::new(),
    };
    if things.is_empty() {
        return Ok(Vec::new());
    }
    let narrator = &game.reported(game.ruleset().traced())?.narrator();
    let situation =
        Situation { content: &game.ruleset().content, narrator, world: &planning.view, is_for_a_side: true };
    let bar = |thing: ThingId| {
        let mut reasons = match planning.asking {
            Asking::Order => situation.against_any_way(&planning.rules, thing, side, planning.left),
            _ if situation.field(thing, KnownField::Side).is_some_and(|own| own == 1 - side) => return None,
            _ => situation.against_answer(thing, side),
        };
        if reasons.is_empty() {
            reasons.push(situation.failed("why-given-already"));
        }
        let (label, rules) =
            (situation.name_of(thing).text, RuleText::in_one(&narrator.rules_with(thing, &[]).ok()?.effects));
        Some(Barred {
            label,
            rules,
            reason: situation.in_sentences(&reasons),
            why: program.things[thing].stored_name.clone(),
        })
    };
    let within_the_budget = things.into_iter().take_while(|_| !narrator.is_exhausted());
    Ok(narrator.with_fixed_world(&planning.view, || within_the_budget.filter_map(bar).collect()))
}

/// In sentences, why an order was dropped or fell on a side's view.
pub fn reasons_for_a_setback(game: &Game, view: &World, side: i64, order: i64, setback: Setback) -> String {
    let (content, Setback::Dropped(objection) | Setback::Fallen(objection)) = (&game.ruleset().content, setback) else {
        return String::new();
    };
    let (Ok(traced), Some(rules)) = (game.ruleset().traced(), &content.rules) else { return String::new() };
    let situation = Situation { content, narrator: &traced.narrator(), world: view, is_for_a_side: true };
    situation.in_sentences(&situation.reasons_for(objection, rules, order, side))
}

impl Situation<'_> {
    fn in_sentences(&self, reasons: &[Node]) -> String {
        let told = reasons.iter().map(|reason| say!(self.narrator.language, "sentence", words = &*reason.text));
        RuleText::in_one(&told.collect::<Vec<_>>())
    }

    fn judge<'j>(&'j self, rules: &'j Rules, side: i64) -> Judge<'j> {
        Judge { machine: self.narrator, rules, view: self.world, side }
    }

    /// All that keeps one order from being given.
    pub(super) fn against_order(
        &self,
        rules: &Rules,
        thing: ThingId,
        arguments: &[i64],
        side: i64,
        left: Option<Cost>,
    ) -> Vec<Node> {
        let position = self.narrator.program.things[thing].position as i64;
        let Some(order) =
            self.apply(thing, arguments).filter(|_| self.ask(rules.may_use, &[side, position]) != Some(0))
        else {
            return vec![self.failed("why-other-side")];
        };
        // A condition that faults does not hold, and its parts can still say why.
        let objections = self.judge(rules, side).objections(order, left).unwrap_or_else(|_| vec![Objection::Unmet]);
        objections.into_iter().flat_map(|objection| self.reasons_for(objection, rules, order, side)).collect()
    }

    /// Puts one of the judge's objections into words.
    pub(super) fn reasons_for(&self, objection: Objection, rules: &Rules, order: i64, side: i64) -> Vec<Node> {
        let lacks = |key, cost, left| {
            vec![Node::new(Sort::Failed, say!(self.narrator.language, key, cost = cost, left = left))]
        };
        match objection {
            Objection::CannotName(base, word) => vec![self.cannot_be_named(word, base.one())],
            Objection::LacksAp { cost, left } => lacks("why-lacks-ap", cost, left),
            Objection::LacksMoney { cost, left } => lacks("why-lacks-money", cost, left),
            // The line that tells of it says all.
            Objection::Repeat => Vec::new(),
            Objection::Unmet => {
                let (program, mut reasons) = (&self.narrator.program, Vec::new());
                let (thing, arguments) = self.narrator.unapply(rules.order_kind(program), order);
                if self.ask(rules.is_ready, &[side, program.things[thing].position as i64]) == Some(0) {
                    reasons.push(self.failed("why-too-soon"));
                }
                reasons.extend(self.against(
                    thing,
                    KnownField::Requires,
                    &arguments.map(|(_, word)| word).collect::<Vec<_>>(),
                    side,
                ));
                if self.ask(rules.has_its_crew, &[side, order]) == Some(0) {
                    reasons.extend(self.lacking_crew(thing, order, side));
                }
                reasons
            }
        }
    }

    pub(super) fn cannot_be_named(&self, word: i64, ty: Type) -> Node {
        Node::new(Sort::Failed, say!(self.narrator.language, "why-cannot-be-named", thing = self.name(word, ty)))
    }

    fn lacking_crew(&self, thing: ThingId, order: i64, side: i64) -> Option<Node> {
        let (program, language, mut writer) =
            (&self.narrator.program, self.narrator.language, self.narrator.rule_writer());
        let (needs, here) = (self.reader(thing, KnownField::Needs)?, self.reader(thing, KnownField::Here)?);
        let wanted = self.read(ValueSource::Function(needs), &[program.things[thing].position as i64])?;
        let wanted =
            wanted.into_iter().filter_map(|need| program.thing(need_kind(), need)).map(|need| writer.name(need));
        let place = self.name(self.ask(here, &[order, side])?, program.functions[here].returns);
        let words = say!(language, "why-lacks-crew", units = language.list(wanted.collect(), "and"), place = place);
        Some(Node::new(Sort::Failed, words).at(self.content, writer.condition(thing, KnownField::Needs, side)?.span))
    }

    /// Gives nothing if some way to fill it in is allowed, and else what is against the one that comes nearest.
    pub(super) fn against_any_way(&self, rules: &Rules, thing: ThingId, side: i64, left: Cost) -> Vec<Node> {
        if let Some(cheapest) = self.judge(rules, side).cheapest_way(thing).unwrap_or_default() {
            let arguments = self.narrator.unapply(rules.order_kind(&self.narrator.program), cheapest).1;
            return self.against_order(
                rules,
                thing,
                &arguments.map(|(_, word)| word).collect::<Vec<_>>(),
                side,
                Some(left),
            );
        }
        let (definition, mut writer) = (&self.narrator.program.things[thing], self.narrator.rule_writer());
        let mut ways: Vec<Vec<i64>> = vec![Vec::new()];
        for parameter in &definition.parameters {
            let mut values: Vec<i64> = self.judge(rules, side).candidates(parameter).collect();
            self.narrator.charge(values.len());
            values.retain(|&word| self.judge(rules, side).may_name(thing, parameter.ty.base, word).unwrap_or(false));
            ways = ways
                .iter()
                .flat_map(|way| values.iter().map(|&word| [&way[..], &[word]].concat()))
                .take(WAYS_TRIED)
                .collect();
        }
        let requires = writer.condition(thing, KnownField::Requires, side);
        // The first conditions mostly say what an order is about, so a miss on a later one is nearer.
        let misses = |way: &&Vec<i64>| {
            let asked =
                |formula| self.apply(thing, way).and_then(|order| self.ask(formula, &[side, order])).unwrap_or(0);
            let fails = requires.as_ref().map(|requires| writer.tries(requires, way, self)).unwrap_or_default();
            (
                asked(rules.may_give) == 0,
                fails,
                asked(rules.has_its_crew) == 0,
                asked(rules.ap_cost),
                asked(rules.money_cost),
            )
        };
        match ways.iter().min_by_key(misses) {
            Some(nearest) => self.against_order(rules, thing, nearest, side, Some(left)),
            None => vec![self.failed("why-nothing-to-name")],
        }
    }
}
