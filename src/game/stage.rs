//! Runs effects on a world, and tells one observer what happens.
//!
//! The story, `why`, views and saves are all observers. None is part of the state, and none can change the game.

use super::turn::{Given, Rules, Setback};
use crate::compile::ir::FunctionId;
use crate::source::{Code, msg};
use crate::vm::{Fault, Machine, Note, Stop, Thread, World};

/// Something that happens in a game.
#[derive(Clone, Copy)]
pub enum Incident<'a> {
    /// Content has said something, changed a cell or rolled. The thread has stopped just after.
    Noted(&'a Note, &'a Thread),
    /// The turn of a chapter has reached a milestone.
    Reached(Milestone, &'a Rules),
}

#[derive(Clone, Copy)]
pub enum Milestone {
    /// With the rank of the phase, from 0.
    PhaseBegins(usize),
    PhaseEnds(usize),
    /// The cost of an order is about to be taken or given back.
    PaymentBegins(Given),
    PaymentEnds,
    OrderBegins(Given),
    OrderEnds,
    OrderFails(Given, Setback),
    CannotGrant {
        side: i64,
        demand: i64,
    },
}

pub trait Observer {
    /// Whether it wants `Incident::Noted`. Stopping for notes makes content several times slower.
    fn wants_notes(&self) -> bool;

    /// Work done here is paid for by the machine, and a fault fails the decision.
    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault>;
}

/// Nobody is watching.
impl Observer for () {
    fn wants_notes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Machine, _: &World, _: Incident) -> Result<(), Fault> {
        Ok(())
    }
}

impl<O: Observer> Observer for Option<O> {
    fn wants_notes(&self) -> bool {
        self.as_ref().is_some_and(O::wants_notes)
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        self.as_mut().map_or(Ok(()), |observer| observer.observe(machine, world, incident))
    }
}

impl<O: Observer> Observer for (O, &mut dyn Observer) {
    fn wants_notes(&self) -> bool {
        self.0.wants_notes() || self.1.wants_notes()
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        self.0.observe(machine, world, incident)?;
        self.1.observe(machine, world, incident)
    }
}

/// Observes just the milestones, with a closure.
pub struct OnMilestone<F: FnMut(&Machine, &World, Milestone, &Rules) -> Result<(), Fault>>(pub F);

impl<F: FnMut(&Machine, &World, Milestone, &Rules) -> Result<(), Fault>> Observer for OnMilestone<F> {
    fn wants_notes(&self) -> bool {
        false
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        match incident {
            Incident::Reached(milestone, rules) => self.0(machine, world, milestone, rules),
            Incident::Noted(..) => Ok(()),
        }
    }
}

/// What an effect needs to run: a machine, a world, and someone to tell.
pub struct Stage<'a> {
    pub machine: &'a Machine<'a>,
    pub world: &'a mut World,
    observer: &'a mut dyn Observer,
    wants_notes: bool,
}

impl<'a> Stage<'a> {
    pub fn new(machine: &'a Machine<'a>, world: &'a mut World, observer: &'a mut dyn Observer) -> Self {
        Self { machine, world, wants_notes: observer.wants_notes(), observer }
    }

    /// Works out a formula of one word, on the true world.
    pub fn ask(&self, formula: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        self.machine.ask(self.world, formula, arguments)
    }

    /// Runs an effect that asks no player anything, and gives the word that it returns.
    pub fn perform(&mut self, effect: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        let machine = self.machine;
        machine.with_thread(|thread| {
            thread.start_with_words(machine, effect, arguments);
            match self.go_on(thread)? {
                Stop::Done => Ok(thread.result(machine.program.functions[effect].returns).word),
                _ => Err(thread.fault(machine, Code::Misplaced, msg!("fault-turn-cannot-ask"))),
            }
        })
    }

    /// Runs a thread until it ends or needs an answer.
    #[inline]
    pub fn go_on(&mut self, thread: &mut Thread) -> Result<Stop, Fault> {
        loop {
            match thread.run(self.machine, &mut *self.world, self.wants_notes)? {
                Stop::Noted => self.pass_note_on(thread)?,
                stop => return Ok(stop),
            }
        }
    }

    #[cold]
    fn pass_note_on(&mut self, thread: &mut Thread) -> Result<(), Fault> {
        let Some(note) = thread.take_note() else { return Ok(()) };
        let observed = self.observer.observe(self.machine, self.world, Incident::Noted(&note, thread));
        observed.map_err(|fault| fault.called_from(thread.trace(self.machine)))
    }

    pub fn reach(&mut self, milestone: Milestone, rules: &Rules) -> Result<(), Fault> {
        self.observer.observe(self.machine, self.world, Incident::Reached(milestone, rules))
    }
}
