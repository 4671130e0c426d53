//! What became of an order, and why one is not allowed.

use std::collections::HashSet;

use serde::Serialize;

use super::tracer::Record;
use super::{Inquiry, Node, Situation, Sort};
use crate::compile::conventions::BaseKind;
use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, ThingId, Type, ValueSource};
use crate::game::turn::{Asking, Cost, Given, Judge, Objection, Pick, Planning, Rules, Setback, Visited};
use crate::game::{Game, Refusal};
use crate::present::ruletext::{GameReader, RuleText};
use crate::present::setback_message;
use crate::present::words::say;
use crate::vm::{Machine, World};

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

/// For the player who is planning. The list stops where the budget does, since the game can go on without it.
pub fn barred(game: &Game) -> Result<Vec<Barred>, Refusal> {
    let Some(planning) = game.state.driver.planning() else { return Ok(Vec::new()) };
    let (program, side) = (&game.ruleset.content.program, planning.side);
    let offered: HashSet<Pick> = planning.options.iter().copied().collect();
    let things: Vec<ThingId> = match planning.asking {
        Asking::Order => game
            .ruleset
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
    let narrator = &game.reported(game.ruleset.traced())?.narrator();
    let situation = Situation { content: &game.ruleset.content, narrator, world: &planning.view, is_for_a_side: true };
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
    let (content, Setback::Dropped(objection) | Setback::Fallen(objection)) = (&game.ruleset.content, setback) else {
        return String::new();
    };
    let (Ok(traced), Some(rules)) = (game.ruleset.traced(), &content.rules) else { return String::new() };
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
    fn against_order(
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
    fn reasons_for(&self, objection: Objection, rules: &Rules, order: i64, side: i64) -> Vec<Node> {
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

    fn cannot_be_named(&self, word: i64, ty: Type) -> Node {
        Node::new(Sort::Failed, say!(self.narrator.language, "why-cannot-be-named", thing = self.name(word, ty)))
    }

    fn lacking_crew(&self, thing: ThingId, order: i64, side: i64) -> Option<Node> {
        let (program, language, mut writer) =
            (&self.narrator.program, self.narrator.language, self.narrator.rule_writer());
        let (needs, here) = (self.reader(thing, KnownField::Needs)?, self.reader(thing, KnownField::Here)?);
        let wanted = self.read(ValueSource::Function(needs), &[program.things[thing].position as i64])?;
        let wanted = wanted
            .into_iter()
            .filter_map(|need| program.thing(crate::compile::ir::need_kind(), need))
            .map(|need| writer.name(need));
        let place = self.name(self.ask(here, &[order, side])?, program.functions[here].returns);
        let words = say!(language, "why-lacks-crew", units = language.list(wanted.collect(), "and"), place = place);
        Some(Node::new(Sort::Failed, words).at(self.content, writer.condition(thing, KnownField::Needs, side)?.span))
    }

    /// Gives nothing if some way to fill it in is allowed, and else what is against the one that comes nearest.
    fn against_any_way(&self, rules: &Rules, thing: ThingId, side: i64, left: Cost) -> Vec<Node> {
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

impl Inquiry<'_> {
    /// Its fate each time that it was given, or else whether it could have been.
    pub(super) fn order(
        &self,
        start: &Situation,
        now: &Situation,
        thing: ThingId,
        arguments: Option<Vec<i64>>,
    ) -> Result<Vec<Node>, Refusal> {
        let (narrator, language, mut nodes) = (start.narrator, start.narrator.language, Vec::new());
        let Some(rules) = &start.content.rules else { return Ok(nodes) };
        let mut was_given_that_turn = false;
        for record in self.records {
            let &Record::Fate { given: Given { side, order, .. }, setback, ref world, ref cause } = record else {
                continue;
            };
            let ty = Base::Applied(rules.order_kind(&narrator.program));
            let Some((_, given)) = start.origin(order, ty).filter(|found| found.0 == thing) else { continue };
            let is_asked = self.question.turn.is_none_or(|turn| cause.turn == Some(turn.into()))
                && arguments.as_ref().is_none_or(|asked| *asked == given);
            if !is_asked
                || self
                    .question
                    .viewer
                    .is_some_and(|viewer| viewer as i64 != side && (setback.is_some() || cause.is_secret))
            {
                continue;
            }
            was_given_that_turn |= cause.turn == self.turn.map(i64::from);
            let view = self.seen_by(&self.seen(world)?, side)?;
            let situation = self.situation(&view);
            let reasons = match setback {
                Some(Setback::Refused | Setback::Ignored) => situation.chain(cause),
                Some(Setback::Dropped(objection) | Setback::Fallen(objection)) => {
                    situation.reasons_for(objection, rules, order, side)
                }
                None => Vec::new(),
            };
            let fate = setback.map_or("done", setback_message);
            let what = say!(language, fate, side = situation.side(side), what = situation.name(order, ty.one()));
            nodes.push(
                Node::new(Sort::Change, say!(language, "comma", one = situation.when(cause), other = what))
                    .with(reasons),
            );
        }
        for side in self.sides(start, thing).into_iter().filter(|_| !was_given_that_turn) {
            let view = self.seen_by(start.world, side)?;
            let situation = self.situation(&view);
            let means = |formula| situation.ask(formula, &[side]).unwrap_or(0);
            let planning = self
                .game
                .state
                .driver
                .planning()
                .filter(|now| now.deciding() == Some(side as usize) && self.turn == self.game.turn());
            let left = planning
                .map_or(Cost { ap: means(rules.ap_left), money: means(rules.money_left) }, |planning| planning.left);
            // What is asked about is known now, but the world of that time may not even have its name.
            let unknown: Vec<Node> = (narrator.program.things[thing].parameters.iter())
                .zip(arguments.iter().flatten())
                .filter(|(it, word)| matches!(it.ty.base, Base::Made(_)) && !situation.all(it.ty.base).contains(word))
                .map(|(parameter, &word)| now.cannot_be_named(word, parameter.ty))
                .collect();
            let reasons = match &arguments {
                _ if planning.is_some_and(|planning| is_used_up(narrator, planning, thing, arguments.as_deref())) => {
                    vec![situation.failed("why-given-already")]
                }
                _ if !unknown.is_empty() => unknown,
                Some(arguments) => situation.against_order(rules, thing, arguments, side, Some(left)),
                None => situation.against_any_way(rules, thing, side, left),
            };
            let has_run = self.turn.is_some_and(|turn| self.game.turns_run().any(|run| run == turn));
            let key = match (reasons.is_empty(), has_run) {
                (true, true) => "why-not-given",
                (true, false) => "why-allowed",
                (false, _) => "why-not-allowed",
            };
            nodes.push(Node::new(Sort::Fact, say!(language, key, side = situation.side(side))).with(reasons));
        }
        Ok(nodes)
    }
}

/// Whether an order is in the plan already, and is not offered again.
fn is_used_up(machine: &Machine, planning: &Planning, thing: ThingId, arguments: Option<&[i64]>) -> bool {
    let is_it = |order| {
        let (planned, its_arguments) = machine.unapply(planning.rules.order_kind(&machine.program), order);
        planned == thing && arguments.is_none_or(|asked| its_arguments.map(|(_, word)| word).eq(asked.iter().copied()))
    };
    // Whether it could be paid for is another reason, which is told apart.
    let (planned, plenty) = (Vec::from_iter(planning.planned()), Cost { ap: i32::MAX.into(), money: i32::MAX.into() });
    let judge = planning.judge(machine);
    let has_a_way = || judge.each_way(thing, arguments.unwrap_or(&[]), &planned, plenty, &mut |_, _| Ok(Visited::Stop));
    planned.iter().copied().any(is_it) && !has_a_way().unwrap_or(true)
}
