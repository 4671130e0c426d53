//! The interpreter's outer loop: wide values, dice, choices, notes and faults.

use std::sync::atomic::Ordering;

use super::code::{DeadEnd, Image, Instruction as I, LIST_TEXT, Register};
use super::profile::Stretch;
use super::text::too_long;
use super::thread::{Note, Stop, Thread, Waiting};
use super::value::{INLINE_MEMBERS, MORE, holds};
use super::world::WorldAccess;
use super::{Fault, Luck, Machine, Value, World};
use crate::compile::ir::{Base, FunctionId, KindId, NONE, Operator, PileAction, VariableId};
use crate::source::{Code, Message, limits, msg};

/// What a `say` or an option costs in steps, so that a runaway loop cannot fill the memory.
const STEPS_TO_SAY: i64 = 50;

/// What starting a run and taking its result cost.
const STEPS_TO_RUN: usize = 10;

/// A fault that does not know its place yet.
enum Trouble {
    Overflow,
    DivisionByZero,
    /// The limit for one call is used up.
    OutOfSteps,
    /// The budget of the whole decision is.
    OutOfBudget,
    ReadOnly,
    /// Boxed, so that what each instruction returns stays small.
    Other(Code, Box<Message>),
}

impl Trouble {
    #[cold]
    fn other(code: Code, message: Message) -> Self {
        Self::Other(code, message.into())
    }

    fn explained(self, machine: &Machine) -> (Code, Message) {
        match self {
            Self::Overflow => (Code::Overflow, msg!("fault-overflow", most = i32::MAX)),
            Self::DivisionByZero => (Code::DivisionByZero, msg!("fault-division-by-zero")),
            Self::OutOfSteps => (Code::StepBudget, msg!("fault-still-running", steps = limits::STEPS)),
            Self::OutOfBudget => (Code::StepBudget, machine.overdraft()),
            Self::ReadOnly => (Code::Fault, msg!("fault-changes-the-game")),
            Self::Other(code, message) => (code, *message),
        }
    }
}

fn dead_end(reason: DeadEnd) -> Trouble {
    let message = match reason {
        DeadEnd::NothingToCompare => msg!("fault-nothing-to-compare"),
        DeadEnd::NothingToChoose => msg!("fault-nothing-to-choose"),
        DeadEnd::NothingChosen => msg!("fault-none-to-play"),
        DeadEnd::Circular => msg!("fault-presence-is-circular"),
    };
    Trouble::other(Code::Fault, message)
}

#[inline]
fn checked(number: i64) -> Result<i64, Trouble> {
    i32::try_from(number).map(i64::from).map_err(|_| Trouble::Overflow)
}

impl Thread {
    /// Runs until the end, a choice or a call to the host; and to each note, if they are wanted.
    pub fn run(&mut self, machine: &Machine, world: impl WorldAccess, wants_notes: bool) -> Result<Stop, Fault> {
        if let Some(frame) = self.frames.last() {
            let owed = STEPS_TO_RUN + std::mem::take(&mut self.steps_owed);
            machine.charge(owed);
            if machine.is_exhausted() {
                let place = machine.program.functions[frame.function].span;
                return Err(Fault::new(Code::StepBudget, place, machine.overdraft()));
            }
        }
        // The fast path watches one counter, so that one is held down to what the budget still covers.
        let withheld = (self.steps_left - machine.steps_left()).max(0);
        self.steps_left -= withheld;
        let allowed = self.steps_left;
        let outcome = self.interpret(machine, world, wants_notes);
        machine.charge((allowed - self.steps_left) as usize + std::mem::take(&mut self.steps_owed));
        self.steps_left += withheld;
        outcome.map_err(|trouble| {
            let is_the_budget = matches!(trouble, Trouble::OutOfSteps) && withheld > 0;
            let (code, message) = if is_the_budget { Trouble::OutOfBudget } else { trouble }.explained(machine);
            self.fault(machine, code, message)
        })
    }

    #[inline]
    fn base(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.base as usize)
    }

    #[inline]
    fn spend(&mut self, steps: i64) -> Result<(), Trouble> {
        self.steps_left -= steps;
        if self.steps_left < 0 { Err(Trouble::OutOfSteps) } else { Ok(()) }
    }

    #[inline]
    fn call(&mut self, image: &Image, function: FunctionId, base: usize) -> Result<(), Trouble> {
        self.spend(0)?;
        if self.frames.len() >= limits::CALL_DEPTH {
            return Err(Trouble::other(Code::Limit, msg!("fault-calls-too-deep", most = limits::CALL_DEPTH)));
        }
        self.enter(image, function, base);
        Ok(())
    }

    #[inline]
    fn put_wide(&mut self, at: usize, value: Value) -> Result<(), Trouble> {
        if value.word >= 0 {
            self.registers.words[at] = value.word;
            return Ok(());
        }
        self.spend(value.rest.len() as i64)?;
        self.registers.set(at, value);
        within_the_limit(self.registers.size(), 2 * limits::STATE_WORDS, |most| {
            msg!("fault-values-too-large", most = most)
        })
    }

    fn interpret(
        &mut self,
        machine: &Machine,
        mut access: impl WorldAccess,
        wants_notes: bool,
    ) -> Result<Stop, Trouble> {
        let image = machine.image;
        let mut stretch = Stretch { steps_left: self.steps_left, owner: None };
        let mut base;
        macro_rules! at {
            ($register:expr) => {
                base + $register as usize
            };
        }
        macro_rules! word {
            ($register:expr) => {
                self.registers.words[at!($register)]
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {
                if $condition {
                    self.next = $target;
                }
            };
        }
        macro_rules! world {
            () => {
                access.changeable().ok_or(Trouble::ReadOnly)?
            };
        }
        macro_rules! trace {
            ($note:expr) => {
                if wants_notes && image.config.is_traced {
                    self.note = Some($note);
                    return Ok(Stop::Noted);
                }
            };
        }
        loop {
            let instruction = self.run_fast_path(image, &mut access, wants_notes);
            base = self.base();
            self.steps_owed += self.price(image, access.world(), instruction, base);
            if self.steps_owed as i64 > machine.steps_left() {
                return Err(Trouble::OutOfBudget);
            }
            match instruction {
                I::MoveWide { to, from } => self.put_wide(at!(to), self.registers.wide(at!(from)))?,
                I::TableWide { to, start, index } => {
                    self.put_wide(at!(to), image.constants.wide(start as usize + word!(index) as usize))?
                }
                I::LoadWide { to, cell } => self.put_wide(at!(to), access.world().cells.wide(cell as usize))?,
                I::Read { to, variable, offset } => {
                    self.put_any(at!(to), access.world().read(&image.layout, variable, word!(offset) as usize))?
                }
                I::Write { is_noted, variable, offset, from } => {
                    self.write(image, world!(), variable, word!(offset) as usize, at!(from), is_noted && wants_notes)?;
                    if wants_notes && self.note.is_some() {
                        return Ok(Stop::Noted);
                    }
                }
                I::Keep { column: site, set, .. } | I::Total { column: site, set } => {
                    let column = &image.columns[site as usize];
                    let (offset, value) = column.operands(|register| word!(register));
                    let column = column.open(image, access.world(), offset);
                    self.spend(self.registers.count(at!(set)) as i64)?;
                    if let I::Keep { test, .. } = instruction {
                        let keep = |set: &mut Value| set.retain(|member| test.passes(column.of(member), value));
                        self.registers
                            .edit(at!(set), |set| machine.filtered(access.world(), (site, offset, value), set, keep));
                    } else {
                        word!(set) = checked(
                            self.registers.edit(at!(set), |set| set.members().map(|member| column.of(member)).sum()),
                        )?;
                    }
                }
                I::First { set, member, .. } => word!(member) = self.take_later_member(at!(set)),
                I::Pack { to, from, packing } => {
                    let ((packing, name), argument) = (&image.packings[packing as usize], word!(from));
                    let outside = || {
                        msg!(
                            "fault-argument-out-of-range",
                            name = name,
                            bounds = packing.bounds.to_string(),
                            value = argument
                        )
                    };
                    word!(to) |= packing.pack(argument).ok_or_else(|| Trouble::other(Code::Fault, outside()))?;
                }
                I::Insert { set, member } => {
                    let member = word!(member);
                    self.registers.edit(at!(set), |set| set.insert(member));
                }
                I::Union { to, a, b } => self.combine(at!(to), at!(a), at!(b), |a, b| a | b)?,
                I::Difference { to, a, b } => self.combine(at!(to), at!(a), at!(b), |a, b| a & !b)?,
                I::Count { to, set } => word!(to) = self.registers.count(at!(set)) as i64,
                I::SameWide { to, a, b } => {
                    word!(to) = (word!(a) == word!(b)
                        && self.registers.rest_of(at!(a)) == self.registers.rest_of(at!(b)))
                    .into();
                }
                I::SameText { to, a, b } => {
                    word!(to) = self.read_alike(machine, access.world(), at!(a), at!(b))?.into()
                }
                I::CountOffers { to } => word!(to) = self.offers.len() as i64,
                I::DropOffers { count } => {
                    let first = self.offers.drain(word!(count) as usize..).next();
                    if let Some(first) = first {
                        self.offered_values.truncate(first.values as usize);
                    }
                    word!(count) = first.is_some().into();
                }
                I::Text { to, site, values } => self.put_wide(at!(to), self.build_text(image, site, at!(values))?)?,
                I::AppendText { list, text } => self.append_text(at!(list), at!(text))?,
                I::JumpIfHas { wanted, set, member, target } => {
                    jump_if!(holds(word!(set), self.registers.rest_of(at!(set)), word!(member)) == wanted, target);
                }
                I::Next { set, member, target } => {
                    self.spend(i64::from(self.next - target) + self.registers.rest_of(at!(set)).len() as i64 / 8)?;
                    word!(member) = self.take_later_member(at!(set));
                    self.next = target;
                }
                I::Call { function, window } => self.call(image, function, at!(window))?,
                I::CallCase { cases, index, window } => {
                    if let Some(function) = image.cases[cases as usize + word!(index) as usize] {
                        self.call(image, function, at!(window))?;
                    }
                }
                I::Return { from } | I::ReturnWide { from } => {
                    if matches!(instruction, I::ReturnWide { .. }) {
                        self.put_wide(base, self.registers.wide(at!(from)))?;
                    } else {
                        word!(0) = word!(from);
                    }
                    self.next = self.frames.pop().map_or(0, |frame| frame.return_to);
                    if self.frames.is_empty() {
                        if let Some(profile) = image.profile.get() {
                            profile.note(self, &mut stretch);
                        }
                        self.result = base;
                        return Ok(Stop::Done);
                    }
                }
                I::JumpIfRunning { has_self, target } => jump_if!(self.is_already_running(has_self), target),
                I::Returning { from } => trace!(Note::Returning { result: word!(from) }),
                I::Chance { to, odds } => {
                    let (dice, odds) = (&mut world!().dice, word!(odds));
                    let roll = dice.fixed.unwrap_or_else(|| dice.below(100) as i64);
                    word!(to) = (roll < odds).into();
                    trace!(Note::Rolled(Luck::Chance { odds, roll }));
                }
                I::Roll { to, sides } => {
                    let sides = word!(sides);
                    word!(to) = roll(world!(), sides)?;
                    trace!(Note::Rolled(Luck::Die { sides, face: word!(to) }));
                }
                I::PickNumber { to, count } => {
                    let among = word!(count);
                    word!(to) = world!().dice.below(among as usize) as i64;
                    trace!(Note::Rolled(Luck::Pick { among }));
                }
                I::PickMember { to, set } => {
                    let among = self.registers.count(at!(set));
                    let rank = world!().dice.below(among);
                    word!(to) = self.registers.wide(at!(set)).members().nth(rank).unwrap_or(NONE);
                    trace!(Note::Rolled(Luck::Pick { among: among as i64 }));
                }
                I::New { to, kind, origin } => word!(to) = make(image, world!(), kind, word!(origin))?,
                I::Pile { action, variable, offset, thing } => {
                    let pile = image.pile(variable, word!(offset) as usize);
                    self.spend(STEPS_TO_SAY)?;
                    match action {
                        PileAction::Top | PileAction::Bottom => {
                            word!(thing) = pile.end(access.world(), action == PileAction::Top)
                        }
                        PileAction::PutOn | PileAction::PutUnder => {
                            pile.put(world!(), word!(thing), action == PileAction::PutOn)
                        }
                        PileAction::TakeOut => pile.take_out(world!(), word!(thing)),
                        PileAction::Shuffle => pile.shuffle(world!()),
                    }
                }
                I::Say { has_audience, site, values } => {
                    self.spend(STEPS_TO_SAY)?;
                    if wants_notes {
                        let after = values + image.texts[site as usize].types.len() as Register;
                        let audience = has_audience.then(|| self.registers.wide(at!(after)));
                        self.note = Some(Note::Said { text: self.build_text(image, site, at!(values))?, audience });
                        return Ok(Stop::Noted);
                    }
                }
                I::Offer { .. } => {
                    return Err(Trouble::other(
                        Code::Limit,
                        msg!("fault-too-many-options", most = limits::OPTIONS_IN_A_CHOICE),
                    ));
                }
                I::Choose { site, player, window } => {
                    let may_decline = image.choices[site as usize].may_decline;
                    self.waiting =
                        Some(Waiting { site, player: word!(player) as u32, window: at!(window) as u32, may_decline });
                    if self.option_count() > 1 {
                        return Ok(Stop::Choice);
                    }
                    self.go_to_option(image, 0, |site| site.body);
                }
                I::Yield { from } => {
                    self.result = at!(from);
                    return Ok(Stop::Done);
                }
                I::Host { site, window } => {
                    self.result = at!(window);
                    self.spend(STEPS_TO_SAY)?;
                    return Ok(Stop::Host(site));
                }
                I::Mark { mark } => {
                    if let Some(profile) = image.profile.get() {
                        profile.note(self, &mut stretch);
                    }
                    let runs = &image.runs[mark as usize];
                    if !image.config.counts_once || runs.load(Ordering::Relaxed) == 0 {
                        runs.fetch_add(1, Ordering::Relaxed);
                    }
                }
                I::Fail { reason } => return Err(dead_end(reason)),
                // The inner loop hands back the rest only when they go wrong.
                I::Loop { .. } => return Err(Trouble::OutOfSteps),

                I::Calculate { operator: Operator::Divide | Operator::Remainder, b, .. } if word!(b) == 0 => {
                    return Err(Trouble::DivisionByZero);
                }
                I::CalculateWith { operator: Operator::Divide | Operator::Remainder, number: 0, .. } => {
                    return Err(Trouble::DivisionByZero);
                }
                _ => return Err(Trouble::Overflow),
            }
        }
    }

    #[inline]
    fn put_any(&mut self, at: usize, value: Value) -> Result<(), Trouble> {
        if value.rest.is_empty() {
            self.registers.words[at] = value.word;
            return Ok(());
        }
        self.put_wide(at, value)
    }

    #[inline]
    fn write(
        &mut self,
        image: &Image,
        world: &mut World,
        variable: VariableId,
        offset: usize,
        from: usize,
        notes: bool,
    ) -> Result<(), Trouble> {
        let slot = &image.layout.slots[variable];
        let old = notes.then(|| world.read(&image.layout, variable, offset));
        if slot.is_wide {
            let value = self.registers.wide(from);
            self.spend(value.rest.len() as i64)?;
            if image.program.variables[variable].ty.base == Base::Text && !value.rest.is_empty() {
                self.steps_owed += 2 * value.rest.len();
                if image.least_bytes_of(value.word, &value.rest) > limits::TEXT_BYTES {
                    return Err(Trouble::other(Code::Limit, too_long()));
                }
            }
            world.write(&image.layout, variable, offset, value);
            self.steps_owed += world.pools.len();
            within_the_limit(world.size(), limits::STATE_WORDS, state_too_large)?;
        } else {
            let word = self.registers.words[from].max(slot.bounds.least).min(slot.bounds.most);
            world.home_mut(slot).words[slot.start + offset] = word;
        }
        if let Some(old) = old {
            let new = world.read(&image.layout, variable, offset);
            self.note = (new != old).then_some(Note::Changed { variable, offset, old });
        }
        Ok(())
    }

    #[cold]
    fn combine(&mut self, to: usize, a: usize, b: usize, keep: fn(i64, i64) -> i64) -> Result<(), Trouble> {
        self.put_wide(to, self.registers.wide(a).combine(&self.registers.wide(b), keep))
    }

    #[cold]
    fn take_later_member(&mut self, set: usize) -> i64 {
        self.registers.edit(set, |set| {
            let member = set.members().next().unwrap_or(INLINE_MEMBERS);
            set.remove(member);
            member
        })
    }

    fn build_text(&self, image: &Image, site: u32, values: usize) -> Result<Value, Trouble> {
        let length = self.words_in_text(image, site, values);
        // Its maker could not pay for it, so the memory is not taken.
        if length as i64 > limits::STEPS {
            return Err(Trouble::OutOfSteps);
        }
        let mut rest = Vec::with_capacity(length);
        for (at, ty) in image.texts[site as usize].types.iter().enumerate() {
            self.registers.get(values + at, ty.is_wide()).append_to(&mut rest);
        }
        Ok(Value { word: i64::from(site) | if rest.is_empty() { 0 } else { MORE }, rest })
    }

    /// Whether two texts come to the same words.
    fn read_alike(&mut self, machine: &Machine, world: &World, a: usize, b: usize) -> Result<bool, Trouble> {
        self.bits_read = u8::MAX;
        let (a, b) = (self.registers.wide(a), self.registers.wide(b));
        let pieces = |text: &Value| &machine.program.templates[machine.texts[text.word as usize].template].pieces;
        if a == b {
            return Ok(true);
        }
        if a.word >= 0 && b.word >= 0 {
            self.steps_owed += pieces(&a).iter().map(String::len).sum::<usize>() / 16;
            return Ok(pieces(&a) == pieces(&b));
        }
        let words = |text| {
            machine.as_compared(world, text).map_err(|fault| match fault.code() {
                _ if machine.is_exhausted() => Trouble::OutOfBudget,
                Code::Limit => Trouble::other(Code::Limit, fault.into_message()),
                _ => Trouble::other(Code::Fault, msg!("fault-name-in-a-text")),
            })
        };
        let (a, b) = (words(&a)?, words(&b)?);
        self.spend(STEPS_TO_SAY + (a.len() + b.len()) as i64)?;
        Ok(a == b)
    }

    fn append_text(&mut self, list: usize, text: usize) -> Result<(), Trouble> {
        let text = self.registers.wide(text);
        self.registers.edit(list, |list| {
            list.word = LIST_TEXT | MORE;
            text.append_to(&mut list.rest);
        });
        self.spend(text.rest.len() as i64)
    }

    fn is_already_running(&self, has_self: bool) -> bool {
        let Some((this, callers)) = self.frames.split_last() else { return false };
        let owner = |base: u32| has_self.then(|| self.registers.words[base as usize]);
        callers.iter().any(|frame| frame.function == this.function && owner(frame.base) == owner(this.base))
    }
}

fn roll(world: &mut World, sides: i64) -> Result<i64, Trouble> {
    match world.dice.loaded.pop_front() {
        _ if sides < 1 => Err(Trouble::other(Code::Fault, msg!("fault-die-sides", count = sides))),
        Some(face) if (1..=sides).contains(&face) => Ok(face),
        Some(face) => Err(Trouble::other(Code::Fault, msg!("fault-loaded-die", face = face, count = sides))),
        None => Ok(world.dice.below(sides as usize) as i64 + 1),
    }
}

fn make(image: &Image, world: &mut World, kind: KindId, origin: i64) -> Result<i64, Trouble> {
    let most = image.layout.most_made(kind);
    if world.ever_made(&image.layout, kind) >= most {
        let name = image.program.type_name(Base::Made(kind).one());
        return Err(Trouble::other(Code::Limit, msg!("fault-too-many-made", most = most, name = name)));
    }
    let made = world.make(&image.layout, kind, origin);
    within_the_limit(world.size(), limits::STATE_WORDS, state_too_large)?;
    Ok(made)
}

fn state_too_large(most: usize) -> Message {
    msg!("fault-state-too-large", most = most)
}

/// `too_large` is given the limit in MiB.
fn within_the_limit(words: usize, most: usize, too_large: fn(usize) -> Message) -> Result<(), Trouble> {
    if words > most {
        return Err(Trouble::other(Code::Limit, too_large((most * size_of::<i64>()) >> 20)));
    }
    Ok(())
}
