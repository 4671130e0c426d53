//! What became of an order each time that it was given, or whether it could have been given.

use super::tracer::Record;
use super::{Inquiry, Node, Situation, Sort};
use crate::compile::ir::{Base, ThingId};
use crate::game::Refusal;
use crate::game::turn::{Cost, Given, Planning, Setback, Visited};
use crate::present::ruletext::GameReader;
use crate::present::setback_message;
use crate::present::words::say;
use crate::vm::Machine;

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
