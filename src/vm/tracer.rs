//! Keeps the cause of every change, for `fronde why`: the calls that led to it, and the rolls and formulas they used.
//!
//! It runs only on code that was lowered for tracing, where no formula is inlined and each tells its result.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{Fault, Happening, Image, Note, Stage, Stop, Thread, Value, World};
use crate::compile::ir::{Base, Expr, FunctionId, KindId, NONE, Op, Program, Role, Shape, VariableId};
use crate::source::{Code, Span};

/// Past these, a game is too long to explain, and a formula's parts too many to read.
const MOST_RECORDS: usize = 500_000;
const MOST_PARTS: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Tracing {
    /// The player who asks, if it is not the designer.
    pub viewer: Option<usize>,
    pub turn: Option<VariableId>,
    /// The effects at whose start the world is kept.
    pub moments: Vec<FunctionId>,
}

/// A formula that was worked out, with those that it called.
#[derive(Clone, Debug)]
pub struct Working {
    pub function: FunctionId,
    pub arguments: Vec<i64>,
    pub result: i64,
    pub parts: Vec<Working>,
}

#[derive(Clone, Copy, Debug)]
pub enum Luck {
    Chance { odds: i64, roll: i64 },
    Die { sides: i64, face: i64 },
    Pick { among: i64 },
}

#[derive(Clone, Debug)]
pub enum Evidence {
    Luck(Luck),
    Worked(Arc<Working>),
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
    /// From 1, with its title. None before play, and in a game with its own flow.
    pub phase: Option<(usize, String)>,
    pub order: Option<String>,
    /// Outermost first.
    pub links: Vec<Link>,
    /// Whether the viewer may not know of it.
    pub is_secret: bool,
}

/// What one player can see at some moment. The designer has none, and sees all.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Sight {
    /// Of the kinds that can hide. It lists the seen, since a thing that is not made yet is not seen either.
    things: BTreeSet<(KindId, i64)>,
    /// Secret variables that can be read, each with the rank of its owner.
    cells: BTreeSet<(VariableId, usize)>,
}

impl Sight {
    pub(crate) fn of(image: &Image, world: &World, viewer: usize, thread: &mut Thread) -> Result<Self, Fault> {
        let (program, mut sight) = (&image.program, Self::default());
        for (kind, _) in program.kinds.iter().filter(|(_, kind)| kind.visible_to.is_some()) {
            for made in world.all_made(&image.layout, kind).members() {
                if image.who_sees(world, kind, made, thread)?.has(viewer as i64) {
                    sight.things.insert((kind, made));
                }
            }
        }
        for (id, _) in program.variables.iter().filter(|(_, it)| it.visible_to.is_some() && !it.ty.is_wide()) {
            for owner in 0..image.owner_count(world, id) {
                if image.who_reads(world, id, image.offsets(id, owner).start, thread)?.has(viewer as i64) {
                    sight.cells.insert((id, owner));
                }
            }
        }
        Ok(sight)
    }

    /// What a cell that holds this word reads as, if it can be read. As in a view, a hidden thing reads as `none`.
    pub(crate) fn reads(&self, image: &Image, id: VariableId, offset: usize, word: i64) -> Option<i64> {
        let variable = &image.program.variables[id];
        let knows = |kind, made| image.program.kinds[kind].visible_to.is_none() || self.things.contains(&(kind, made));
        let owner = variable.owner.map_or(0, |_| image.path(id, offset)[0].1);
        let mut knows_the_value = true;
        image.mentions(&word.into(), variable.ty, &mut |kind, made| knows_the_value &= knows(kind, made));
        match (variable.owner, variable.ty.shape, variable.ty.base) {
            (Some(Base::Made(kind)), ..) if !knows(kind, owner) => None,
            _ if variable.visible_to.is_some() && !self.cells.contains(&(id, owner as usize)) => None,
            _ if knows_the_value => Some(word),
            (_, Shape::Maybe, Base::Made(_)) => Some(NONE),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Record {
    Changed {
        variable: VariableId,
        offset: usize,
        old: i64,
        new: i64,
        cause: Cause,
        /// The viewer's, just after. The one before is in the last `Saw`.
        sight: Option<Arc<Sight>>,
    },
    /// The viewer's sight is no longer the same.
    Saw {
        sight: Arc<Sight>,
        cause: Cause,
    },
    /// What became of an order, as the key of a message, with its cost and what was left to pay it.
    Fate {
        side: i64,
        order: i64,
        fate: &'static str,
        shortfall: [i64; 2],
        world: World,
        cause: Cause,
    },
    Moment {
        effect: FunctionId,
        turn: Option<i64>,
        world: World,
        luck: Option<Luck>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Tracer {
    pub records: Vec<Record>,
    /// The turn, phase and order under way.
    setting: Cause,
    /// Formulas whose caller is a formula that has not ended, each with its depth.
    pending: Vec<(usize, Working)>,
    /// The latest from each place of an effect, by its depth. It outlives its call, so a secret one leaves none.
    evidence: HashMap<(usize, Span), Evidence>,
    last_luck: Vec<Link>,
    last_moment: Option<usize>,
    last_sight: Option<Arc<Sight>>,
    bearing: HashMap<(FunctionId, Span), Arc<BTreeSet<Span>>>,
}

pub fn is_a_formula(role: Role) -> bool {
    matches!(role, Role::Formula | Role::Let | Role::Reader | Role::Value | Role::Unmodified)
}

/// Works a formula out, and keeps how.
pub fn work_out(
    image: &Image,
    world: &World,
    function: FunctionId,
    arguments: &[i64],
) -> Result<Option<Working>, Fault> {
    let (mut thread, mut pending) = (Thread::default(), Vec::new());
    thread.start(image, function, arguments.iter().map(|&word| word.into()));
    while thread.run(image, world, true)? == Stop::Noted {
        if let Some(Note::Returning { result }) = thread.take_note() {
            let working = finished(image, &thread, result, &mut pending);
            pending.push((thread.frames.len(), working));
        }
    }
    Ok(pending.pop().map(|(_, working)| working))
}

fn finished(image: &Image, thread: &Thread, result: i64, pending: &mut Vec<(usize, Working)>) -> Working {
    let (function, arguments) = thread.calls(image).next_back().unwrap_or_default();
    let first_part = pending.iter().rposition(|part| part.0 <= thread.frames.len()).map_or(0, |at| at + 1);
    let says_something = |part: &Working| {
        let is_a_modifier = image.program.modifiers.iter().any(|modifier| modifier.1.body == part.function);
        is_a_modifier || !part.parts.is_empty() || image.program.functions[part.function].returns.is_number()
    };
    let parts = pending.drain(first_part..).map(|part| part.1).filter(says_something).take(MOST_PARTS).collect();
    Working { function, arguments, result, parts }
}

/// The rolls and calls that bear on a statement: its own, those of the conditions around it, and those of the values
/// that these name.
fn bearing_on(program: &Program, function: FunctionId, at: Span) -> BTreeSet<Span> {
    let is_it = |expr: &Expr| expr.span == at && matches!(expr.op, Op::Write(..) | Op::Call(..) | Op::Chance(_));
    let holds_it = |expr: &Expr| {
        let mut found = false;
        expr.walk(&mut |inner| found |= is_it(inner));
        found
    };
    let (mut bearing, mut values) = (Vec::new(), Vec::new());
    program.functions[function].body.walk(&mut |expr| match &expr.op {
        _ if is_it(expr) => bearing.push(expr),
        Op::If(condition, then, otherwise) if holds_it(then) || otherwise.as_deref().is_some_and(holds_it) => {
            bearing.push(condition)
        }
        Op::Repeat(times, body) if holds_it(body) => bearing.push(times),
        Op::Let(local, value) => values.push((*local, &**value)),
        _ => {}
    });
    let mut spans = BTreeSet::new();
    while let Some(expr) = bearing.pop() {
        expr.walk(&mut |inner| match inner.op {
            Op::Local(local) => bearing.extend(values.extract_if(.., |value| value.0 == local).map(|value| value.1)),
            Op::Call(..) | Op::Chance(_) | Op::Roll(_) | Op::Pick(_) => spans.extend([inner.span]),
            _ => {}
        });
    }
    spans
}

impl Stage {
    pub(super) fn trace_section(&mut self, image: &Image, audience: &Value, happening: &Happening) {
        let (Some(tracer), Some(tracing)) = (&mut self.tracer, &image.config.tracing) else { return };
        let setting = &mut tracer.setting;
        match happening {
            Happening::Section { depth: 0, .. } => {
                *setting = Cause { turn: turn_of(image, &self.world), ..Cause::default() }
            }
            Happening::Section { depth: 1, title, .. } => {
                setting.phase = Some((setting.phase.as_ref().map_or(1, |phase| phase.0 + 1), title.clone()));
            }
            Happening::Section { title, .. } => {
                (setting.order, setting.is_secret) =
                    (Some(title.clone()), tracing.viewer.is_some_and(|viewer| !audience.has(viewer as i64)));
            }
            Happening::SectionEnds { .. } => (setting.order, setting.is_secret) = (None, false),
            _ => {}
        }
    }

    /// Until it is called with none, changes are put down to an order that only its giver knows of so far.
    pub fn trace_unannounced(&mut self, image: &Image, order: Option<(i64, String)>) {
        let (Some(tracer), Some(tracing)) = (&mut self.tracer, &image.config.tracing) else { return };
        tracer.setting.is_secret =
            order.as_ref().zip(tracing.viewer).is_some_and(|(order, viewer)| order.0 != viewer as i64);
        tracer.setting.order = order.map(|order| order.1);
    }

    pub fn trace_fate(&mut self, side: i64, order: i64, fate: &'static str, shortfall: [i64; 2]) {
        if let Some(tracer) = self.tracer.as_mut().filter(|_| self.journal.is_some()) {
            let cause = Cause { links: std::mem::take(&mut tracer.last_luck), ..tracer.setting.clone() };
            tracer.records.push(Record::Fate { side, order, fate, shortfall, world: self.world.clone(), cause });
        }
    }

    pub(super) fn trace(&mut self, image: &Image, note: &Note) -> Result<(), Fault> {
        let (Some(mut tracer), Some(tracing)) = (self.tracer.take(), &image.config.tracing) else { return Ok(()) };
        let traced = self.trace_with(image, tracing, &mut tracer, note);
        let is_full = tracer.records.len() > MOST_RECORDS;
        self.tracer = Some(tracer);
        if is_full {
            Err(self.thread.fault(
                image,
                Code::Limit,
                format!("a game of more than {MOST_RECORDS} changes is not explained"),
            ))
        } else {
            traced
        }
    }

    fn trace_with(&mut self, image: &Image, tracing: &Tracing, tracer: &mut Tracer, note: &Note) -> Result<(), Fault> {
        let (depth, turn) = (self.thread.frames.len(), turn_of(image, &self.world));
        let running =
            self.thread.frames.iter().map(|frame| frame.function).find(|function| tracing.moments.contains(function));
        let is_kept = |at: usize| matches!(tracer.records[at], Record::Moment { effect, turn: then, .. } if (Some(effect), then) == (running, turn));
        if let Some(effect) = running.filter(|_| !tracer.last_moment.is_some_and(is_kept)) {
            tracer.last_moment = Some(tracer.records.len());
            tracer.records.push(Record::Moment { effect, turn, world: self.world.clone(), luck: None });
        }
        let mut places = self.thread.trace(image);
        let (here, call) = (places.next().unwrap_or_default(), places.next().unwrap_or_default());
        drop(places);
        match *note {
            Note::Returning { result } => {
                let working = finished(image, &self.thread, result, &mut tracer.pending);
                let caller = depth.checked_sub(2).map(|at| &image.program.functions[self.thread.frames[at].function]);
                if caller.is_some_and(|caller| {
                    is_a_formula(caller.role) || (caller.role == Role::Link && caller.returns.is_number())
                }) {
                    tracer.pending.push((depth, working));
                } else if !self.is_secret(image, tracing, tracer, depth - 1)? {
                    tracer.evidence.remove(&(depth - 1, call));
                    let known = self.as_known(image, tracing.viewer, working)?;
                    tracer.evidence.extend(known.map(|working| ((depth - 1, call), Evidence::Worked(working.into()))));
                }
            }
            Note::Rolled(luck) => {
                if !self.is_secret(image, tracing, tracer, depth)? {
                    tracer.evidence.insert((depth, here), Evidence::Luck(luck));
                }
                // A deeper roll is a reaction to an order's fate, perhaps a hidden one, and not its cause.
                if depth == 1 {
                    tracer.last_luck = tracer.links(image, &self.thread);
                }
                let is_its_own = self.thread.frames.last().map(|frame| frame.function) == running;
                if let Some(Record::Moment { luck: kept, .. }) =
                    tracer.last_moment.filter(|_| is_its_own).map(|at| &mut tracer.records[at])
                {
                    *kept = Some(luck);
                }
            }
            Note::Changed { variable, offset, ref old, ref new } => {
                let setting = &tracer.setting;
                let when =
                    Cause { turn: if image.program.flow.is_some() { turn } else { setting.turn }, ..setting.clone() };
                // Things are made and piles move with no note, so the sight before the change is taken afresh.
                let slot = &image.layout.slots[variable];
                self.world.home_mut(slot).set(slot.start + offset, old.clone());
                let before = self.sight(image, tracing, tracer);
                self.world.home_mut(slot).set(slot.start + offset, new.clone());
                tracer.keep_sight(before?, &when);
                let after = self.sight(image, tracing, tracer)?;
                if !image.program.variables[variable].ty.is_wide() {
                    let is_secret = self.is_secret(image, tracing, tracer, depth)?;
                    let cause = Cause { links: tracer.links(image, &self.thread), is_secret, ..when.clone() };
                    let (old, new, sight) = (old.word, new.word, after.clone());
                    tracer.records.push(Record::Changed { variable, offset, old, new, cause, sight });
                }
                tracer.keep_sight(after, &when);
            }
            _ => {}
        }
        Ok(())
    }

    fn sight(&mut self, image: &Image, tracing: &Tracing, tracer: &Tracer) -> Result<Option<Arc<Sight>>, Fault> {
        let Some(viewer) = tracing.viewer else { return Ok(None) };
        let sight = Sight::of(image, &self.world, viewer, &mut self.aside)?;
        Ok(Some(tracer.last_sight.clone().filter(|last| **last == sight).unwrap_or_else(|| sight.into())))
    }

    /// Whether the viewer may not know of the order under way, or of one of the calls down to a depth.
    fn is_secret(&mut self, image: &Image, tracing: &Tracing, tracer: &Tracer, depth: usize) -> Result<bool, Fault> {
        let mut is_secret = tracer.setting.is_secret;
        for (function, arguments) in self.thread.calls(image).take(depth).collect::<Vec<_>>() {
            is_secret = is_secret || !self.knows_all(image, tracing.viewer, function, &arguments)?;
        }
        Ok(is_secret)
    }

    fn knows_all(
        &mut self,
        image: &Image,
        viewer: Option<usize>,
        function: FunctionId,
        arguments: &[i64],
    ) -> Result<bool, Fault> {
        let Some(viewer) = viewer else { return Ok(true) };
        for (parameter, &word) in image.program.functions[function].parameters().iter().zip(arguments) {
            if parameter.ty.is_wide() {
                continue;
            }
            let is_in_a_hidden_pile = match parameter.ty.base {
                Base::Definition(kind) if word >= 0 => {
                    !image.who_finds(&self.world, kind, word, &mut self.aside)?.has(viewer as i64)
                }
                _ => false,
            };
            if is_in_a_hidden_pile
                || !self.who_knows(image, image.everyone(), &word.into(), parameter.ty)?.has(viewer as i64)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A player is shown a formula as it comes out on their view, since its true parts may count what is hidden.
    fn as_known(&mut self, image: &Image, viewer: Option<usize>, working: Working) -> Result<Option<Working>, Fault> {
        if viewer.is_none() {
            return Ok(Some(working));
        }
        let takes_single_things =
            image.program.functions[working.function].parameters().iter().all(|parameter| !parameter.ty.is_wide());
        if !takes_single_things || !self.knows_all(image, viewer, working.function, &working.arguments)? {
            return Ok(None);
        }
        Ok(work_out(image, &image.seen_by(&self.world, viewer)?, working.function, &working.arguments)
            .unwrap_or_default())
    }
}

fn turn_of(image: &Image, world: &World) -> Option<i64> {
    Some(world.read(&image.layout, image.config.tracing.as_ref()?.turn?, 0).word)
}

impl Tracer {
    fn keep_sight(&mut self, sight: Option<Arc<Sight>>, cause: &Cause) {
        if let Some(sight) = sight.filter(|sight| self.last_sight.as_ref() != Some(sight)) {
            self.last_sight = Some(sight.clone());
            self.records.push(Record::Saw { sight, cause: cause.clone() });
        }
    }

    fn links(&mut self, image: &Image, thread: &Thread) -> Vec<Link> {
        let places: Vec<Span> = thread.trace(image).collect();
        let link = |(depth, ((function, arguments), &at)): (usize, ((FunctionId, Vec<i64>), &Span))| {
            let bearing =
                self.bearing.entry((function, at)).or_insert_with(|| bearing_on(&image.program, function, at).into());
            let evidence =
                bearing.iter().filter_map(|&span| Some((span, self.evidence.get(&(depth, span))?.clone()))).collect();
            Link { function, arguments, at, evidence }
        };
        (1..).zip(thread.calls(image).zip(places.iter().rev())).map(link).collect()
    }
}
