//! The observer that keeps the cause of every change: the calls that led to it, and the rolls and formulas they used.

use std::collections::HashMap;
use std::rc::Rc;

use super::bearing::Bearing;
use super::sight_inputs::SightInputs;
use super::working::{Working, Workings, work_out};
use crate::compile::ir::{Base, FunctionId, Role, VariableId};
use crate::game::turn::{Given, Rules, Setback, who_hears_of};
use crate::game::{Content, Incident, Milestone, Observer};
use crate::source::{Code, Span, msg};
use crate::vm::{Audience, Fault, Luck, Machine, Note, Sight, Thread, Value, World};

/// Past either of these, a game is too long to explain.
const MOST_RECORDS: usize = 500_000;
const MOST_BYTES: usize = 1 << 30;

#[derive(Clone, Debug)]
pub enum Evidence {
    Luck(Luck),
    Worked(Rc<Working>),
}

/// One of the calls under way.
#[derive(Clone, Debug)]
pub struct Link {
    pub function: FunctionId,
    pub arguments: Vec<i64>,
    /// Where it had got to.
    pub at: Span,
    pub evidence: Vec<(Span, Evidence)>,
}

#[derive(Clone, Debug, Default)]
pub struct Cause {
    pub turn: Option<i64>,
    /// From 1. None before play, and in a game with its own flow.
    pub phase: Option<usize>,
    /// In the cause of a change, it is an order that the viewer knows of.
    pub order: Option<Given>,
    /// Tells apart the orders of a turn, which may be alike.
    pub orders_ended: usize,
    /// Outermost first.
    pub links: Vec<Link>,
    /// Whether the viewer may not know of it.
    pub is_secret: bool,
}

#[derive(Clone, Debug)]
pub enum Record {
    Changed {
        variable: VariableId,
        offset: usize,
        old: i64,
        new: i64,
        cause: Cause,
        /// The viewer's sight just after. The one before is in the last `Saw`.
        sight: Option<Rc<Sight>>,
    },
    /// The viewer's sight is no longer the same.
    Saw { sight: Rc<Sight>, cause: Cause },
    /// What became of an order. With no setback, it was carried out.
    Fate { given: Given, setback: Option<Setback>, world: World, cause: Cause },
    /// The world as one of `Tracer::landmarks` began, and the last luck that this effect tried.
    Began { effect: FunctionId, turn: Option<i64>, world: World, luck: Option<Luck> },
}

#[derive(Default)]
pub struct Tracer {
    pub records: Vec<Record>,
    /// The player who asks, if it is not the designer.
    viewer: Option<usize>,
    /// The effects at whose start the world is kept.
    landmarks: Vec<FunctionId>,
    /// The turn, phase and order under way.
    setting: Cause,
    workings: Workings,
    /// The latest roll or formula at each place of an effect, by the effect's depth. An entry outlives its call, so
    /// a call that is secret must leave none.
    evidence: HashMap<(usize, Span), Evidence>,
    /// The calls that led to the latest roll of an outermost effect, which is what settles whether an order is obeyed.
    last_luck: Vec<Link>,
    /// The rank in `records` of the latest `Began`.
    last_began: Option<usize>,
    last_sight: Option<Rc<Sight>>,
    sight_inputs: SightInputs,
    /// How many things had been made when `last_sight` was taken. None while a chapter opens, since it then takes in
    /// its legacy with no note.
    made_at_last_sight: Option<usize>,
    bearings: HashMap<(FunctionId, Span), Bearing>,
    bytes: usize,
}

impl Observer for Tracer {
    fn wants_notes(&self) -> bool {
        true
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        match incident {
            Incident::Noted(note, thread) => self.trace_note(machine, world, note, thread)?,
            Incident::Reached(milestone, rules) => self.trace_milestone(machine, world, milestone, rules)?,
        }
        if self.records.len() > MOST_RECORDS || self.bytes > MOST_BYTES {
            let message = msg!("subject-game-too-long", changes = MOST_RECORDS, most = MOST_BYTES >> 20);
            return Err(Fault::new(Code::Limit, None, message));
        }
        Ok(())
    }
}

fn turn_of(machine: &Machine, world: &World) -> Option<i64> {
    Some(world.read(&machine.layout, machine.program.conventions.turn?, 0).word)
}

impl Tracer {
    pub fn new(viewer: Option<usize>, content: &Content) -> Self {
        let landmarks = content.rules.iter().flat_map(|rules| [rules.draw_news, rules.check_objectives]).collect();
        Self { viewer, landmarks, sight_inputs: SightInputs::of(&content.program), ..Self::default() }
    }

    fn trace_milestone(
        &mut self,
        machine: &Machine,
        world: &World,
        milestone: Milestone,
        rules: &Rules,
    ) -> Result<(), Fault> {
        match milestone {
            Milestone::PhaseBegins(0) => {
                self.setting = Cause { turn: turn_of(machine, world), phase: Some(1), ..Cause::default() }
            }
            Milestone::PhaseBegins(rank) => self.setting.phase = Some(rank + 1),
            // Only its giver knows of an order yet.
            Milestone::PaymentBegins(given) => self.begin_order(given, Audience::only(given.side as usize)),
            Milestone::OrderBegins(given) => {
                self.begin_order(given, who_hears_of(machine, rules, world, given)?);
                self.keep_fate(machine, world, given, None);
            }
            Milestone::PaymentEnds | Milestone::OrderEnds => {
                (self.setting.order, self.setting.is_secret) = (None, false);
                self.setting.orders_ended += 1;
            }
            Milestone::OrderFails(given, setback) => self.keep_fate(machine, world, given, Some(setback)),
            Milestone::PhaseEnds(_) | Milestone::CannotGrant { .. } => {}
        }
        Ok(())
    }

    fn begin_order(&mut self, given: Given, audience: Audience) {
        (self.setting.order, self.setting.is_secret) = (Some(given), !audience.admits(self.viewer));
    }

    fn copy_of(&mut self, machine: &Machine, world: &World) -> World {
        machine.charge_for_copying(world);
        self.bytes += world.size() * size_of::<i64>();
        world.clone()
    }

    fn keep_fate(&mut self, machine: &Machine, world: &World, given: Given, setback: Option<Setback>) {
        let cause = Cause { links: std::mem::take(&mut self.last_luck), ..self.setting.clone() };
        let world = self.copy_of(machine, world);
        self.records.push(Record::Fate { given, setback, world, cause });
    }

    fn trace_note(&mut self, machine: &Machine, world: &World, note: &Note, thread: &Thread) -> Result<(), Fault> {
        let (depth, turn) = (thread.functions().len(), turn_of(machine, world));
        machine.charge(depth);
        let landmark = thread.functions().find(|function| self.landmarks.contains(function));
        let is_kept = |at: usize| matches!(self.records[at], Record::Began { effect, turn: then, .. } if (Some(effect), then) == (landmark, turn));
        if let Some(effect) = landmark.filter(|_| !self.last_began.is_some_and(is_kept)) {
            let world = self.copy_of(machine, world);
            self.last_began = Some(self.records.len());
            self.records.push(Record::Began { effect, turn, world, luck: None });
        }
        match *note {
            Note::Returning { result } => self.trace_result(machine, world, thread, result)?,
            Note::Rolled(luck) => {
                if !self.is_secret(machine, world, thread, depth)? {
                    self.evidence
                        .insert((depth, thread.trace(machine).next().unwrap_or_default()), Evidence::Luck(luck));
                }
                // A deeper roll is a reaction to an order's fate, perhaps a hidden one, and not its cause.
                if depth == 1 {
                    self.last_luck = self.links(machine, thread);
                }
                if let Some(at) = self.last_began.filter(|_| thread.functions().next_back() == landmark)
                    && let Record::Began { luck: kept, .. } = &mut self.records[at]
                {
                    *kept = Some(luck);
                }
            }
            Note::Changed { variable, offset, ref old, .. } => {
                self.trace_change(machine, world, thread, (variable, offset), old)?
            }
            Note::Said { .. } => {}
        }
        Ok(())
    }

    /// A formula is about to return: its working is a part of its caller's, or evidence for the effect that asked.
    fn trace_result(&mut self, machine: &Machine, world: &World, thread: &Thread, result: i64) -> Result<(), Fault> {
        let (depth, working) = (thread.functions().len(), self.workings.finish(machine, thread, result));
        let is_a_formula = |caller: FunctionId| {
            let caller = &machine.program.functions[caller];
            caller.role.is_a_formula() || (caller.role == Role::Link && caller.returns.is_number())
        };
        if thread.functions().nth_back(1).is_some_and(is_a_formula) {
            self.workings.add_part(machine, depth, working);
        } else if !self.is_secret(machine, world, thread, depth - 1)? {
            let place = (depth - 1, thread.trace(machine).nth(1).unwrap_or_default());
            match self.as_known(machine, world, working)? {
                Some(working) => self.evidence.insert(place, Evidence::Worked(working.into())),
                None => self.evidence.remove(&place),
            };
        }
        Ok(())
    }

    fn trace_change(
        &mut self,
        machine: &Machine,
        world: &World,
        thread: &Thread,
        (variable, offset): (VariableId, usize),
        old: &Value,
    ) -> Result<(), Fault> {
        let mut when = self.setting.clone();
        if machine.program.flow.is_some() {
            when.turn = turn_of(machine, world);
        }
        let made =
            (when.turn.is_some() || machine.program.flow.is_some()).then(|| world.things_ever_made(&machine.layout));
        let may_differ = std::mem::replace(&mut self.made_at_last_sight, made) != made
            || made.is_none()
            || self.sight_inputs.may_differ_after(variable);
        if self.viewer.is_some() && may_differ {
            // Things are made and piles move with no note, so the sight before the change is taken afresh.
            machine.charge_for_copying(world);
            let mut before = world.clone();
            before.write(&machine.layout, variable, offset, old.clone());
            let sight = self.sight(machine, &before)?;
            self.keep_sight(sight, &when);
        }
        let sight = if may_differ { self.sight(machine, world)? } else { self.last_sight.clone() };
        if !machine.program.variables[variable].ty.is_wide() {
            let links = self.links(machine, thread);
            let is_secret =
                self.is_secret(machine, world, thread, links.len())? || self.turns_on_a_secret(machine, world, &links);
            let order = when.order.filter(|_| !when.is_secret);
            let (cause, new) =
                (Cause { links, is_secret, order, ..when.clone() }, world.read(&machine.layout, variable, offset).word);
            self.records.push(Record::Changed { variable, offset, old: old.word, new, cause, sight: sight.clone() });
        }
        self.keep_sight(sight, &when);
        Ok(())
    }

    /// The viewer's sight of a world. The designer has none, and sees all.
    fn sight(&self, machine: &Machine, world: &World) -> Result<Option<Rc<Sight>>, Fault> {
        let Some(viewer) = self.viewer else { return Ok(None) };
        let sight = Sight::of(machine, world, Audience::only(viewer))?;
        Ok(Some(self.last_sight.clone().filter(|last| **last == sight).unwrap_or_else(|| sight.into())))
    }

    fn keep_sight(&mut self, sight: Option<Rc<Sight>>, cause: &Cause) {
        if let Some(sight) = sight.filter(|sight| self.last_sight.as_ref() != Some(sight)) {
            self.bytes += sight.bytes();
            self.last_sight = Some(sight.clone());
            self.records.push(Record::Saw { sight, cause: cause.clone() });
        }
    }

    /// Whether the viewer may not know of the order under way, or of one of the calls down to a depth.
    fn is_secret(&self, machine: &Machine, world: &World, thread: &Thread, depth: usize) -> Result<bool, Fault> {
        if self.viewer.is_none() || self.setting.is_secret {
            return Ok(self.setting.is_secret);
        }
        for (function, arguments) in thread.calls(machine).take(depth) {
            if !self.knows_arguments(machine, world, function, &arguments)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether one of the calls got to where it is by a condition on something that the viewer may not know.
    fn turns_on_a_secret(&self, machine: &Machine, world: &World, links: &[Link]) -> bool {
        let Some(sight) = &self.last_sight else { return false };
        links.iter().map(|link| &self.bearings[&(link.function, link.at)]).any(|bearing| {
            bearing.turns_on_hidden_things
                || bearing.secrets.iter().any(|&secret| !sight.can_read_all_of(machine, world, secret))
        })
    }

    fn knows_arguments(
        &self,
        machine: &Machine,
        world: &World,
        function: FunctionId,
        arguments: &[i64],
    ) -> Result<bool, Fault> {
        machine.charge(10 + arguments.len());
        let parameters = machine.program.functions[function].parameters().iter().zip(arguments);
        for (parameter, &word) in parameters.filter(|(parameter, _)| !parameter.ty.is_wide()) {
            let audience = match parameter.ty.base {
                Base::Definition(kind) if word >= 0 => machine.who_finds(world, kind, word)?,
                _ => machine.who_knows(world, &word.into(), parameter.ty)?,
            };
            if !audience.admits(self.viewer) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A player is shown a formula as it comes out on their view, since its true parts may count what is hidden.
    fn as_known(&self, machine: &Machine, world: &World, working: Working) -> Result<Option<Working>, Fault> {
        if self.viewer.is_none() {
            return Ok(Some(working));
        }
        let Working { function, arguments, .. } = working;
        let takes_a_set =
            machine.program.functions[function].parameters().iter().any(|parameter| parameter.ty.is_wide());
        if takes_a_set || !self.knows_arguments(machine, world, function, &arguments)? {
            return Ok(None);
        }
        Ok(work_out(machine, &machine.seen_by(world, self.viewer)?, function, &arguments).unwrap_or_default())
    }

    fn links(&mut self, machine: &Machine, thread: &Thread) -> Vec<Link> {
        let (places, mut links) = (thread.trace(machine).collect::<Vec<Span>>(), Vec::new());
        for (depth, ((function, arguments), &at)) in (1..).zip(thread.calls(machine).zip(places.iter().rev())) {
            let bearing = self.bearings.entry((function, at)).or_insert_with(|| Bearing::on(machine, function, at));
            let found = |&span: &Span| Some((span, self.evidence.get(&(depth, span))?.clone()));
            let evidence: Vec<_> = bearing.evidence.iter().filter_map(found).collect();
            let weight = |(_, evidence): &(Span, Evidence)| match evidence {
                // The first link to hold a working is what keeps it in memory.
                Evidence::Worked(working) if Rc::strong_count(working) == 2 => working.bytes(),
                _ => size_of::<Evidence>(),
            };
            self.bytes += size_of::<Link>() + size_of_val(&arguments[..]) + evidence.iter().map(weight).sum::<usize>();
            machine.charge(40 + 10 * bearing.evidence.len());
            links.push(Link { function, arguments, at, evidence });
        }
        links
    }
}
