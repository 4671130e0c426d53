//! What a player can be denied, and which of those an option takes.

use std::collections::BTreeSet;

use super::Findings;
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Base, KindId, Program, ThingId};
use crate::game::turn::{Asking, Pick, Planning, Visited};
use crate::game::{Driver, Ruleset};
use crate::vm::{Fault, Machine};

/// Stands where a subject's kind would, for an option of a flow.
const OPTION: &str = "option";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// An order, an answer, something that is bought, or in a whole game something that is tallied.
    Thing(ThingId),
    /// By its name.
    Option(String),
}

impl Subject {
    /// Its kind and its id.
    pub fn key(&self, program: &Program) -> (String, String) {
        match self {
            Self::Thing(id) => {
                (program.kinds[program.things[*id].kind].name.clone(), program.things[*id].stored_name.clone())
            }
            Self::Option(name) => (OPTION.into(), name.clone()),
        }
    }

    /// Withdraws the options that take this subject. In a chapter, that lasts for the rest of the game. In a whole game
    /// it holds for this choice only, and not at all if nothing else is offered.
    pub fn deny(&self, machine: &Machine, driver: &mut Driver) -> Result<(), Fault> {
        let takes_it = |option: &usize| taken_by(machine, driver, *option).contains(self);
        let denied: Vec<usize> = (0..driver.option_count()).filter(takes_it).collect();
        match (driver, self) {
            (Driver::Phases(planning), &Self::Thing(thing)) => planning.deny(machine, thing)?,
            (Driver::Flow(thread), _) if denied.len() < thread.option_count() => {
                for &option in denied.iter().rev() {
                    thread.withdraw_option(option);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn is_bought(program: &Program, kind: KindId) -> bool {
    matches!(program.vocabulary.meaning(kind), Some(BaseKind::Unit | BaseKind::Building | BaseKind::Upgrade))
}

/// What an order buys, if its first argument is such a thing.
pub fn bought(program: &Program, base: Base, word: i64) -> Option<ThingId> {
    let Base::Definition(kind) = base else { return None };
    program.thing(kind, word).filter(|_| is_bought(program, kind))
}

pub fn taken_by(machine: &Machine, driver: &Driver, option: usize) -> Vec<Subject> {
    let (program, offered) = (&machine.program, driver.offered(machine.image, option));
    let definition = |&(base, word): &(Base, i64)| match base {
        Base::Definition(kind) => program.thing(kind, word),
        _ => None,
    };
    let Some(planning) = driver.planning() else {
        let is_tallied = |&thing: &ThingId| {
            let mut tallied = program.conventions.tallies.iter().map(|it| program.functions[it.formula].returns.base);
            tallied.any(|base| base == Base::Definition(program.things[thing].kind))
        };
        let is_declining = matches!(driver, Driver::Flow(thread) if thread.option(machine.image, option).is_none());
        let named = (!offered.name.is_empty() && !is_declining).then(|| Subject::Option(offered.name.into()));
        return offered
            .picked
            .iter()
            .filter_map(definition)
            .filter(is_tallied)
            .map(Subject::Thing)
            .chain(named)
            .collect();
    };
    let thing = match (planning.options[option], &planning.asking) {
        (Pick::Begin(_) | Pick::Answer(_), _) => offered.picked.first().and_then(definition),
        (Pick::Argument(_), Asking::Argument { chosen, .. }) if chosen.is_empty() => {
            offered.picked.first().and_then(|&(base, word)| bought(program, base, word))
        }
        _ => None,
    };
    thing.map(Subject::Thing).into_iter().collect()
}

/// What can be bought counts as offered whenever an order that buys it is, whether or not that is begun.
pub fn on_offer(machine: &Machine, driver: &Driver) -> Result<BTreeSet<Subject>, Fault> {
    let mut subjects = BTreeSet::new();
    if !driver.is_filling_in() {
        subjects.extend((0..driver.option_count()).flat_map(|option| taken_by(machine, driver, option)));
    }
    if let Some(planning) = driver.planning() {
        subjects.extend(for_sale(machine, planning)?.into_iter().map(Subject::Thing));
    }
    Ok(subjects)
}

fn for_sale(machine: &Machine, planning: &Planning) -> Result<Vec<ThingId>, Fault> {
    let mut things = Vec::new();
    for pick in &planning.options {
        let &Pick::Begin(order) = pick else { continue };
        let Some(first) = machine.program.things[order].parameters.first() else { continue };
        for word in planning.judge(machine).candidates(first) {
            let Some(thing) = bought(&machine.program, first.ty.base, word) else { break };
            if planning.each_way(machine, order, &[word], &mut |_, _| Ok(Visited::Stop))? {
                things.push(thing);
            }
        }
    }
    Ok(things)
}

/// Findings with each side's orders at zero, so that one that is never offered is listed too.
pub fn blank(ruleset: &Ruleset) -> Findings {
    let mut findings = Findings::default();
    for (seat, player) in ruleset.player_ids().into_iter().enumerate() {
        for order in ruleset.orders_of(seat) {
            let (kind, id) = Subject::Thing(order).key(&ruleset.content.program);
            findings.usage.entry(player.into()).or_default().entry(kind).or_default().entry(id).or_default();
        }
    }
    findings
}
