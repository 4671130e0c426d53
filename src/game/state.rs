//! All that changes during a game. It is plain data: a clone plays on exactly as the original does.

use std::hash::{Hash, Hasher};

use super::Ruleset;
use crate::compile::ir::NONE;
use crate::game::turn::Planning;
use crate::source::Code;
use crate::vm::{Dice, Fault, Stage, Stop};

#[derive(Clone, Debug)]
pub struct State {
    pub stage: Stage,
    /// A chapter's plans. A game with its own flow has none: its thread waits instead.
    pub planning: Option<Box<Planning>>,
    pub winner: Option<usize>,
}

impl State {
    pub fn blank(ruleset: &Ruleset, seed: u64, keeps_a_journal: bool) -> Self {
        let mut world = ruleset.image.start.clone();
        world.dice = Dice::new(seed);
        let mut stage = Stage::new(world, keeps_a_journal);
        stage.tracer = ruleset.image.config.tracing.as_ref().map(|_| Box::default());
        Self { stage, planning: None, winner: None }
    }

    /// Plays up to the first choice.
    pub fn open(ruleset: &Ruleset, seed: u64, keeps_a_journal: bool) -> Result<Self, Fault> {
        let (image, mut state) = (&ruleset.image, Self::blank(ruleset, seed, keeps_a_journal));
        if let Some(rules) = &ruleset.content.rules {
            state.planning = Some(Planning::open(image, rules, &mut state.stage)?.into());
        } else if let Some(flow) = image.program.flow {
            state.stage.thread.start(image, flow, []);
        }
        state.settle(ruleset)?;
        Ok(state)
    }

    #[inline]
    pub fn deciding(&self) -> Option<usize> {
        self.planning.as_ref().map_or(self.stage.thread.deciding(), |planning| planning.deciding())
    }

    #[inline]
    pub fn option_count(&self) -> usize {
        self.planning.as_ref().map_or(self.stage.thread.option_count(), |planning| planning.options.len())
    }

    /// Tells an option from the others, and is the same for the same option in another guess at the game.
    #[inline]
    pub fn option_key(&self, option: usize) -> u64 {
        if self.planning.is_some() { option as u64 } else { self.stage.thread.option_key(option) }
    }

    /// The option must be one of those offered. After a fault, the state must be thrown away.
    #[inline]
    pub fn decide(&mut self, ruleset: &Ruleset, option: usize) -> Result<(), Fault> {
        match (&mut self.planning, &ruleset.content.rules) {
            (Some(planning), Some(rules)) => planning.decide(&ruleset.image, rules, &mut self.stage, option)?,
            _ => self.stage.thread.decide(&ruleset.image, option),
        }
        self.settle(ruleset)
    }

    /// Runs on to the next choice, or notes the winner.
    #[inline]
    pub fn settle(&mut self, ruleset: &Ruleset) -> Result<(), Fault> {
        let image = &ruleset.image;
        let winner = match &ruleset.content.rules {
            Some(_) if self.deciding().is_some() => NONE,
            Some(rules) => self.stage.ask(image, rules.winning_side, &[])?.word,
            None => match self.stage.go_on(image)? {
                Stop::Done => self.stage.thread.result(crate::compile::ir::Type::INT).word,
                Stop::Choice if self.deciding().is_some_and(|player| player < image.config.players) => NONE,
                Stop::Choice => {
                    return Err(self.stage.thread.fault(
                        image,
                        Code::Fault,
                        "this asks a player who is not in the game",
                    ));
                }
                _ => return Err(self.stage.thread.fault(image, Code::Misplaced, "this is for tests only")),
            },
        };
        if winner >= image.config.players as i64 {
            let flow = image.program.flow.map(|flow| image.program.functions[flow].span);
            return Err(Fault::new(Code::Fault, flow, "the flow ends with a winner who is not in the game"));
        }
        self.winner = usize::try_from(winner).ok();
        Ok(())
    }

    /// The value of the `var turn`, if the game has one.
    pub fn turn(&self, ruleset: &Ruleset) -> Option<u32> {
        u32::try_from(self.stage.world.read(&ruleset.image.layout, ruleset.turn?, 0).word).ok()
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Portable::default();
        self.stage.world.hash(&mut hasher);
        match &self.planning {
            Some(planning) => (&planning.turn, &planning.step, planning.deciding()).hash(&mut hasher),
            None => self.stage.thread.hash(&mut hasher),
        }
        hasher.finish()
    }
}

/// Gives lengths and variants the same width on 32-bit and 64-bit machines.
#[derive(Default)]
struct Portable(fnv::FnvHasher);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }
}
