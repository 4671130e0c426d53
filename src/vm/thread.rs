//! A run of content that can stop and go on: its frames, its registers, and the choice it waits on. All of it is data.

use std::hash::{Hash, Hasher};

use super::code::{HostSite, Image, OptionSite, Target};
use super::frames::{Frame, Frames};
use super::memos::Memos;
use super::offers::{Offer, OfferedValues, Offers};
use super::quick::WINDOW;
use super::registers::Registers;
use super::{Fault, Machine, Value, World};
use crate::compile::ir::{FunctionId, Type, VariableId};
use crate::source::{Code, Message, Span, limits};

/// Added whenever a thread needs more, so that the next few calls find room.
const SPARE_REGISTERS: usize = 48;

#[derive(Debug, Default)]
pub struct Thread {
    pub(super) registers: Registers,
    pub(super) memos: Memos,
    pub(super) frames: Frames,
    pub(super) next: u32,
    /// What is left of the limit for one call.
    pub(super) steps_left: i64,
    /// The work that the decision's budget has yet to pay for, besides what the present run takes from `steps_left`.
    pub(super) steps_owed: usize,
    pub(super) offers: Offers,
    pub(super) waiting: Option<Waiting>,
    /// Where the result is, or where the host's answer goes.
    pub(super) result: usize,
    pub(super) note: Option<Note>,
    /// The highest bit of any applied value that this run has looked at.
    pub(super) bits_read: u8,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Waiting {
    pub site: u32,
    pub player: u32,
    pub window: u32,
    pub may_decline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Done,
    /// A player must choose.
    Choice,
    /// The test runner must answer.
    Host(u32),
    /// Something happened that an observer may want to know: see `Thread::take_note`.
    Noted,
}

/// How the dice fell.
#[derive(Clone, Copy, Debug)]
pub enum Luck {
    Chance { odds: i64, roll: i64 },
    Die { sides: i64, face: i64 },
    Pick { among: i64 },
}

#[derive(Clone, Debug)]
pub enum Note {
    Said { text: Value, audience: Option<Value> },
    Rolled(Luck),
    Returning { result: i64 },
    Changed { variable: VariableId, offset: usize, old: Value },
}

impl Clone for Thread {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            registers: self.registers.first(self.registers_in_use()),
            memos: Memos::default(),
            frames: self.frames.clone(),
            offers: self.offers.clone(),
            note: self.note.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.take_place_of(source);
        self.offers.clone_from(&source.offers);
        self.note.clone_from(&source.note);
    }
}

impl Hash for Thread {
    /// Registers are left out: the dead ones hold leftovers.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.waiting.map(|waiting| (waiting.player, waiting.site)), self.frames.len() as u32, &self.offers)
            .hash(hasher);
    }
}

impl Thread {
    /// Forgets what it was doing, and gets ready to run a function.
    #[inline]
    pub fn start(&mut self, image: &Image, function: FunctionId, arguments: impl IntoIterator<Item = Value>) {
        self.frames.begin_with(function);
        self.bits_read = 0;
        self.clear_choice();
        self.steps_left = limits::STEPS;
        self.go_to_start(image, function, 0);
        self.steps_owed = 0;
        for (at, argument) in arguments.into_iter().enumerate() {
            self.registers.set(at, argument);
        }
    }

    #[inline]
    pub(super) fn enter(&mut self, image: &Image, function: FunctionId, base: usize) {
        self.frames.calls.push(Frame { function, base: base as u32, return_to: self.next });
        self.go_to_start(image, function, base);
    }

    #[inline]
    fn go_to_start(&mut self, image: &Image, function: FunctionId, base: usize) {
        let routine = image.routines[function];
        self.reserve(base + WINDOW + image.most_registers.max(routine.registers as usize));
        self.next = routine.start;
    }

    #[inline]
    pub(super) fn reserve(&mut self, registers: usize) {
        if self.registers.words.len() < registers {
            self.registers.words.resize(registers + SPARE_REGISTERS, 0);
        }
    }

    /// As `start`, for arguments of one word each.
    #[inline]
    pub fn start_with_words(&mut self, image: &Image, function: FunctionId, arguments: &[i64]) {
        self.start(image, function, []);
        self.registers.words.iter_mut().zip(arguments).for_each(|(register, &argument)| *register = argument);
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.registers_in_use() + 2 * self.frames.len() + self.offers.size()
    }

    /// At a choice, none from its window on holds a value.
    fn registers_in_use(&self) -> usize {
        self.waiting.map_or(self.registers.words.len(), |waiting| waiting.window as usize)
    }

    /// The functions that are running, outermost first.
    pub fn functions(&self) -> impl DoubleEndedIterator<Item = FunctionId> + ExactSizeIterator + '_ {
        self.frames.iter().map(|(function, _)| function)
    }

    pub fn result(&self, ty: Type) -> Value {
        self.registers.get(self.result, ty.is_wide())
    }

    /// The `self` of the function that is running, if it has one.
    pub fn own_thing(&self, image: &Image) -> Option<(i64, Type)> {
        let (function, base) = self.frames.iter().next_back()?;
        let own = image.program.functions[function].parameters().first().filter(|first| first.name == "self")?;
        Some((self.registers.words[base], own.ty))
    }

    pub fn take_note(&mut self) -> Option<Note> {
        self.note.take()
    }

    /// The place it has just run, then the calls that led there.
    pub fn trace<'t>(&'t self, image: &'t Image) -> impl Iterator<Item = Span> + 't {
        let callers = self.frames.return_addresses();
        [self.next].into_iter().chain(callers).flat_map(|after| image.places_of(after.saturating_sub(1) as usize))
    }

    /// The calls under way with their arguments, outermost first.
    pub fn calls<'t>(&'t self, image: &'t Image) -> impl DoubleEndedIterator<Item = (FunctionId, Vec<i64>)> + 't {
        let arguments = |function, base| self.registers.words[base..][..image.program.functions[function].arity].into();
        self.frames.iter().map(move |(function, base)| (function, arguments(function, base)))
    }

    pub fn fault(&self, image: &Image, code: Code, message: Message) -> Fault {
        let mut trace = self.trace(image);
        Fault::new(code, trace.next(), message).called_from(trace)
    }

    pub fn host_call<'i>(&self, image: &'i Image, site: u32) -> (&'i HostSite, Vec<Value>) {
        let site = &image.hosts[site as usize];
        let arguments =
            site.arguments.iter().enumerate().map(|(at, (ty, _))| self.registers.get(self.result + at, ty.is_wide()));
        (site, arguments.collect())
    }

    pub fn answer(&mut self, value: Value) {
        self.registers.set(self.result, value);
    }

    /// The player whose choice it waits on.
    pub fn deciding(&self) -> Option<usize> {
        self.waiting.map(|waiting| waiting.player as usize)
    }

    /// Where a player may decline, that is the last option.
    pub fn option_count(&self) -> usize {
        self.waiting.map_or(0, |waiting| self.offers.len() + usize::from(waiting.may_decline))
    }

    /// An option's name and the values that it picks, or none for declining.
    pub fn option<'i>(&self, image: &'i Image, index: usize) -> Option<(&'i str, &'i [Type], OfferedValues)> {
        let site = &image.options[self.offers.list.get(index)?.site as usize];
        Some((&site.name, &site.picked, self.offers.values(index).skip(site.values - site.picked.len()).collect()))
    }

    #[inline]
    pub fn option_key(&self, index: usize) -> u64 {
        let Some(offer) = self.offers.list.get(index) else {
            return self.waiting.map_or(0, |waiting| !u64::from(waiting.site));
        };
        let mix = |key: u64, value: i64| (key.rotate_left(23) ^ value as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let player = self.waiting.map_or(0, |waiting| u64::from(waiting.player));
        self.offers.values(index).fold(u64::from(offer.site) << 8 | player, mix)
    }

    /// Takes an option off the list. Declining stays.
    pub fn withdraw_option(&mut self, index: usize) {
        if index < self.offers.len() {
            self.offers.remove(index);
        }
    }

    /// Takes an option. The thread must then be run.
    #[inline]
    pub fn decide(&mut self, image: &Image, index: usize) {
        self.steps_left = limits::STEPS;
        self.go_to_option(image, index, |site| site.body);
    }

    #[inline]
    pub(super) fn go_to_option(&mut self, image: &Image, index: usize, part: fn(&OptionSite) -> Target) {
        let Some(waiting) = self.waiting else { return };
        match self.offers.list.get(index) {
            None => self.next = image.choices[waiting.site as usize].otherwise,
            Some(offer) => {
                let (site, window) = (&image.options[offer.site as usize], waiting.window as usize);
                self.reserve(window + site.values);
                let registers = &mut self.registers.words[window..];
                self.offers.values(index).enumerate().for_each(|(rank, value)| registers[rank] = value);
                match part(site) {
                    Target::Here(code) => self.next = code,
                    Target::Function(function) => self.enter(image, function, window),
                }
            }
        }
        self.clear_choice();
    }

    #[inline]
    fn clear_choice(&mut self) {
        self.waiting = None;
        self.offers.clear();
    }

    /// The label of an option, or none for declining. It is worked out only when someone reads it, on a copy.
    pub fn label(&self, machine: &Machine, world: &World, index: usize) -> Result<Option<Value>, Fault> {
        let Some(&Offer { site, .. }) = self.offers.list.get(index) else { return Ok(None) };
        let values: OfferedValues = self.offers.values(index).collect();
        if let Target::Function(label) = machine.options[site as usize].label {
            return machine.evaluate(world, label, &values).map(Some);
        }
        let mut copy = self.without_options();
        copy.offers.add(site, values);
        copy.go_to_option(machine, 0, |site| site.label);
        copy.text(machine, world).map(Some)
    }

    pub fn prompt(&self, machine: &Machine, world: &World) -> Result<Value, Fault> {
        let Some(waiting) = self.waiting else { return Ok(Value::default()) };
        Self { next: machine.choices[waiting.site as usize].prompt, ..self.without_options() }.text(machine, world)
    }

    fn without_options(&self) -> Self {
        let mut copy = Self::default();
        copy.take_place_of(self);
        copy
    }

    /// Gets to where another thread is, with its frames and registers.
    fn take_place_of(&mut self, source: &Self) {
        self.registers.copy_from(&source.registers, source.registers_in_use());
        self.frames.clone_from(&source.frames);
        Self { next: self.next, steps_left: self.steps_left, steps_owed: self.steps_owed, .. } = *source;
        Self { waiting: self.waiting, result: self.result, bits_read: self.bits_read, .. } = *source;
    }

    fn text(mut self, machine: &Machine, world: &World) -> Result<Value, Fault> {
        machine.charge(self.registers.size() + self.frames.len());
        self.steps_left = limits::STEPS;
        self.run(machine, world, false)?;
        Ok(self.result(Type::TEXT))
    }
}
