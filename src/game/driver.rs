//! What moves a game from one choice to the next: the ten phases of a chapter, or a game's own flow.
//!
//! This is the one place that tells the two apart. A tool that serves chapters alone asks for `Driver::planning`.

use std::hash::{Hash, Hasher};

use super::save::inherit;
use super::turn::{Asking, Pick, Planning};
use super::{Ruleset, Stage};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, NONE, Type};
use crate::source::{Code, msg};
use crate::vm::{Fault, Image, Stop, Thread};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a box would cost each copy of a flow one more allocation")]
pub enum Driver {
    Phases(Box<Planning>),
    /// The flow, stopped at a `choose` or ended.
    Flow(Thread),
}

/// An option, by what it picks.
pub struct Offered<'a> {
    /// Such as `settle`, `(grant)` or `(end turn)`. It is empty for an option that is just one value.
    pub name: &'a str,
    pub picked: Vec<(Base, i64)>,
}

impl Driver {
    /// Sets a level up, with what the level before handed on. `settle` then brings it to its first choice.
    pub(super) fn open(ruleset: &Ruleset, stage: &mut Stage) -> Result<Self, Fault> {
        if let Some(rules) = &ruleset.content.rules {
            Planning::open_level(rules, stage, &ruleset.inherited)?;
            let mut planning = Planning::begin(rules, stage.machine, stage.world)?;
            planning.make_room(stage.machine, stage.world);
            return Ok(Self::Phases(planning.into()));
        }
        inherit(stage.machine, &ruleset.inherited, stage.world);
        let mut thread = Thread::default();
        if let Some(flow) = stage.machine.program.flow {
            thread.start(stage.machine, flow, []);
        }
        Ok(Self::Flow(thread))
    }

    pub fn planning(&self) -> Option<&Planning> {
        if let Self::Phases(planning) = self { Some(planning) } else { None }
    }

    #[inline]
    pub fn deciding(&self) -> Option<usize> {
        match self {
            Self::Phases(planning) => planning.deciding(),
            Self::Flow(thread) => thread.deciding(),
        }
    }

    #[inline]
    pub fn option_count(&self) -> usize {
        match self {
            Self::Phases(planning) => planning.options.len(),
            Self::Flow(thread) => thread.option_count(),
        }
    }

    /// Tells an option from the others, and is the same for the same option in another guess at the game.
    #[inline]
    pub fn option_key(&self, option: usize) -> u64 {
        match self {
            Self::Phases(_) => option as u64,
            Self::Flow(thread) => thread.option_key(option),
        }
    }

    /// The option that a side which plans no more would take. A flow has none.
    pub fn silent_option(&self) -> Option<usize> {
        self.planning()?.silent_option()
    }

    /// Whether an order has been begun and lacks arguments.
    pub fn is_filling_in(&self) -> bool {
        self.planning().is_some_and(|planning| matches!(planning.asking, Asking::Argument { .. }))
    }

    /// Whether a player who takes this option has no more to plan in this turn.
    pub fn ends_the_plan(&self, option: usize) -> bool {
        self.planning().is_some_and(|planning| planning.options.get(option) == Some(&Pick::EndTurn))
    }

    /// Whether the present choice starts something that its player can take back: an answer or an order.
    pub fn can_be_taken_back(&self) -> bool {
        self.planning().is_some() && !self.is_filling_in()
    }

    pub fn offered<'a>(&'a self, image: &'a Image, option: usize) -> Offered<'a> {
        let planning = match self {
            Self::Phases(planning) => planning,
            Self::Flow(thread) => {
                let (name, types, words) = thread.option(image, option).unwrap_or(("none", &[], Default::default()));
                return Offered { name, picked: types.iter().map(|ty| ty.base).zip(words).collect() };
            }
        };
        let (program, rules) = (&image.program, &planning.rules);
        let (name, base, word) = match (planning.options[option], &planning.asking) {
            (Pick::Answer(answer), _) => ("", last_parameter(program, rules.give_answer), answer),
            (Pick::Respond(response), &Asking::Demand(demand)) => {
                (["(wait)", "(grant)", "(refuse)"][response as usize], last_parameter(program, rules.can_grant), demand)
            }
            (Pick::Begin(order), _) => {
                ("", Base::Definition(program.things[order].kind), program.things[order].position as i64)
            }
            (Pick::Argument(word), Asking::Argument { order, chosen }) => {
                ("", program.things[*order].parameters[chosen.len()].ty.base, word)
            }
            _ => return Offered { name: "(end turn)", picked: Vec::new() },
        };
        Offered { name, picked: vec![(base, word)] }
    }

    /// The id of each option, as a save keeps it. `id_of` gives the ids of things. Ids that would be equal are numbered.
    pub fn option_ids(&self, image: &Image, id_of: &dyn Fn(Base, i64) -> String) -> Vec<String> {
        let id = |option| {
            let Offered { name, picked } = self.offered(image, option);
            let values: Vec<String> = picked.into_iter().map(|(base, word)| id_of(base, word)).collect();
            match self {
                _ if name.is_empty() || values.is_empty() => format!("{name}{}", values.concat()),
                Self::Phases(_) => format!("{name} {}", values.concat()),
                Self::Flow(_) => format!("{name}({})", values.join(", ")),
            }
        };
        let mut seen = std::collections::HashMap::new();
        let numbered = |id: String| match *seen.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => id,
            count => format!("{id} ({count})"),
        };
        (0..self.option_count()).map(id).map(numbered).collect()
    }

    /// Takes an option that is offered. `settle` must follow.
    #[inline]
    pub(super) fn decide(&mut self, stage: &mut Stage, option: usize) -> Result<(), Fault> {
        match self {
            Self::Phases(planning) => return planning.decide(stage, option),
            Self::Flow(thread) => thread.decide(stage.machine, option),
        }
        Ok(())
    }

    /// Runs on to the next choice or to the end. Gives the winner, if there is one.
    #[inline]
    pub(super) fn settle(&mut self, stage: &mut Stage) -> Result<Option<usize>, Fault> {
        let (image, players) = (stage.machine.image, stage.machine.config.players);
        let winner = match self {
            Self::Phases(planning) if planning.deciding().is_some() => NONE,
            Self::Phases(planning) => stage.ask(planning.rules.winning_side, &[])?,
            Self::Flow(thread) => match stage.go_on(thread)? {
                Stop::Done => thread.result(Type::INT).word,
                Stop::Choice if thread.deciding().is_some_and(|player| player < players) => NONE,
                Stop::Choice => {
                    return Err(thread.fault(image, Code::Fault, msg!("fault-asks-an-absent-player")));
                }
                _ => return Err(thread.fault(image, Code::Misplaced, msg!("fault-only-for-tests"))),
            },
        };
        if winner >= players as i64 {
            let program = &image.program;
            let fault = match program.flow {
                Some(flow) => Fault::new(Code::Fault, program.functions[flow].span, msg!("fault-absent-winner")),
                None => {
                    let side = program.players.and_then(|players| program.thing(players.kind, winner));
                    let message = msg!("fault-absent-side-wins");
                    Fault::new(Code::Fault, side.map(|side| program.things[side].span), message)
                }
            };
            return Err(fault);
        }
        Ok(usize::try_from(winner).ok())
    }

    /// The words of memory that it takes.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Phases(planning) => planning.size(),
            Self::Flow(thread) => thread.size(),
        }
    }
}

impl Hash for Driver {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Phases(planning) => (&planning.turn, &planning.asking, planning.deciding()).hash(hasher),
            Self::Flow(thread) => thread.hash(hasher),
        }
    }
}
