//! Runs any one instruction, on values of any size, with its notes and faults. This is what each instruction means.

use std::sync::atomic::Ordering;

use super::code::{Image, LIST_TEXT};
use super::instruction::{Address, Home, Instruction as I, Operand, Preparation, Register};
use super::profile::Stretch;
use super::registers::Registers;
use super::text::too_long;
use super::thread::{Note, Stop, Thread, Waiting};
use super::trouble::{Trouble, checked, dead_end, state_too_large, within_the_limit};
use super::value::{MORE, Rest, count_of, holds, members_of};
use super::world::Access;
use super::{Luck, Machine, Value, World};
use crate::compile::ir::{Base, FunctionId, KindId, NONE, Operator, PileAction, VariableId, calculate};
use crate::source::{Code, limits, msg};

/// What a `say` or an option costs in steps, so that a runaway loop cannot fill the memory.
const STEPS_TO_SAY: i64 = 50;

impl Thread {
    /// Runs the instruction before `next`.
    pub(super) fn step(
        &mut self,
        machine: &Machine,
        access: &mut Access,
        wants_notes: bool,
        stretch: &mut Stretch,
    ) -> Result<Option<Stop>, Trouble> {
        let (image, base) = (machine.image, self.base());
        let instruction = &image.code[self.next as usize - 1];
        self.steps_owed += self.price(image, access.world(), instruction, base);
        if self.steps_owed as i64 > machine.steps_left() {
            return Err(Trouble::OutOfBudget);
        }
        let at = |register: Register| base + register as usize;
        macro_rules! word {
            ($operand:expr) => {
                self.word_of(base, Operand::from($operand))
            };
        }
        macro_rules! put {
            ($register:expr, $word:expr) => {{
                let word = $word;
                self.registers.words[at($register)] = word;
            }};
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
                    return Ok(Some(Stop::Noted));
                }
            };
        }
        match *instruction {
            I::Move { is_wide: true, to, from: Operand::Register(from) } => self.copy_wide(at(to), at(from))?,
            I::Move { to, from, .. } => put!(to, word!(from)),
            I::Load { is_wide, to, from } => {
                let (world, cell) = (access.world(), self.cell_at(access.world(), base, from));
                let is_constant = matches!(from.home, Home::Constants | Home::ByOrigin(_));
                self.put_wide(at(to), if is_constant { &image.constants } else { &world.cells }.get(cell, is_wide))?;
            }
            I::Store { is_noted, operator, variable, at: address, from } => {
                let (world, slot) = (world!(), &image.layout.slots[variable]);
                let offset = self.cell_at(world, base, address) - world.first_cell_of(slot);
                let value = match operator {
                    Some(operator) => {
                        work_out(operator, world.read(&image.layout, variable, offset).word, word!(from))?.into()
                    }
                    None if slot.is_wide => self.value_of(base, from),
                    None => word!(from).into(),
                };
                self.write(image, world, variable, offset, value, is_noted && wants_notes)?;
                if wants_notes && self.note.is_some() {
                    return Ok(Some(Stop::Noted));
                }
            }
            I::Calculate { operator, to, a, b } => put!(to, work_out(operator, word!(a), word!(b))?),
            I::Pack { to, from, packing } => {
                let ((packing, name), value) = (&image.packings[packing as usize], word!(from));
                let outside = || {
                    msg!("fault-argument-out-of-range", name = name, bounds = packing.bounds.to_string(), value = value)
                };
                put!(to, word!(to) | packing.pack(value).ok_or_else(|| Trouble::other(Code::Fault, outside()))?);
            }
            I::Unpack { shift, bits, to, from, least } => {
                self.bits_read = self.bits_read.max(shift + bits);
                put!(to, (word!(from) >> shift & ((1 << bits) - 1)) + i64::from(least));
            }
            I::LookAtArguments => self.bits_read = u8::MAX,
            I::Insert { to, set, member } => {
                let member = word!(member);
                if set != to.into() {
                    self.put_wide(at(to), self.value_of(base, set))?;
                }
                self.registers.edit(at(to), |_, set| set.insert(member));
            }
            I::Union { to, a, b } => {
                self.put_wide(at(to), self.value_of(base, a).combine(&self.value_of(base, b), |a, b| a | b))?;
            }
            I::Difference { to, a, b } => {
                self.put_wide(at(to), self.value_of(base, a).combine(&self.value_of(base, b), |a, b| a & !b))?;
            }
            I::Count { to, set } => put!(to, count_of(word!(set), self.rest_of(base, set)) as i64),
            I::Keep { test, to, set, column: site, offset, value } => {
                let (world, offset, value) = (access.world(), offset.map_or(0, |offset| word!(offset)), word!(value));
                let column = image.columns[site as usize].open(&image.constants.words, &world.cells.words, offset);
                let mut set = self.value_of(base, set);
                self.spend(count_of(set.word, &set.rest) as i64)?;
                let keep = |set: &mut Value| set.retain(|member| test.passes(column.of(member), value));
                machine.filtered(world, (site, offset, value), &mut set, keep);
                self.put_wide(at(to), set)?;
            }
            I::Total { to, set, column, offset } => {
                let (cells, offset) = (&access.world().cells.words, offset.map_or(0, |offset| word!(offset)));
                let column = image.columns[column as usize].open(&image.constants.words, cells, offset);
                self.spend(count_of(word!(set), self.rest_of(base, set)) as i64)?;
                put!(to, checked(members_of(word!(set), self.rest_of(base, set)).map(|it| column.of(it)).sum())?);
            }
            I::SameWide { to, a, b } => {
                put!(
                    to,
                    (word!(a) == word!(b) && self.registers.rest_of(at(a)) == self.registers.rest_of(at(b))).into()
                );
            }
            I::SameText { to, a, b } => put!(to, self.read_alike(machine, access.world(), at(a), at(b))?.into()),
            I::CountOffers { to } => put!(to, self.offers.len() as i64),
            I::DropOffers { count } => {
                let kept = word!(count) as usize;
                put!(count, self.offers.truncate(kept).into());
            }
            I::Text { to, site, values } => {
                let (values, word) = (at(values.first), self.first_word_of_text(image, site, at(values.first))?);
                self.registers.build(at(to), word, |registers, rest| add_values(registers, image, site, values, rest));
                self.pay_for_value(at(to))?;
            }
            I::AppendText { list, text } => {
                self.registers.edit(at(list), |registers, list| {
                    list.word = LIST_TEXT | MORE;
                    registers.append_to(at(text), true, &mut list.rest);
                });
                self.spend(self.registers.rest_of(at(text)).len() as i64)?;
            }
            I::List { to, site, set } => {
                let set = self.value_of(base, set);
                self.registers.build(at(to), if set.word == 0 { 0 } else { LIST_TEXT | MORE }, |_, rest| {
                    for member in set.members() {
                        rest.extend_from_slice(&[i64::from(site) | MORE, 2, member, 0]);
                    }
                });
                self.pay_for_value(at(to))?;
            }
            I::Jump { target } => self.next = target,
            I::JumpIfUnheard { target } => jump_if!(!wants_notes, target),
            I::JumpIf { test, a, b, target } => jump_if!(test.passes(word!(a), word!(b)), target),
            I::JumpIfHas { wanted, set, member, target } => {
                jump_if!(holds(word!(set), self.rest_of(base, set), word!(member)) == wanted, target);
            }
            I::JumpIfRunning { has_self, target } => jump_if!(self.is_already_running(has_self), target),
            I::Switch { index, targets } => self.next = image.switches[targets as usize + word!(index) as usize],
            I::Loop { target } => {
                self.spend(0)?;
                self.next = target;
            }
            I::First { set, member, target } => match self.take_member(at(set)) {
                Some(first) => put!(member, first),
                None => self.next = target,
            },
            I::Next { set, member, target } => {
                self.spend(self.registers.rest_of(at(set)).len() as i64 / 8)?;
                if let Some(next) = self.take_member(at(set)) {
                    put!(member, next);
                    self.next = target;
                }
            }
            I::Recall { memo, to, thing, target } => {
                if let Some(result) = self.memos.recall(memo, word!(thing)) {
                    put!(to, result);
                    self.next = target;
                }
            }
            I::RecallTotal { memo, to, set, target } => {
                if let Some(total) = self.memos.total(memo, word!(set)) {
                    put!(to, total);
                    self.next = target;
                }
            }
            I::JumpIfRemembered { memo, target } => jump_if!(self.memos.is_valid(memo), target),
            I::Prepare { memo, set, how } => match (word!(set) & !MORE, how) {
                (things, Preparation::Spread { column }) => {
                    let (constants, cells) = (&image.constants.words, &access.world().cells.words);
                    self.memos.spread(memo, things, image.columns[column as usize].open(constants, cells, 0));
                }
                (things, Preparation::Shift { by }) => self.memos.shift(memo, things, by.into()),
                (things, Preparation::Settle { least, most }) => self.memos.settle(memo, things, least, most),
            },
            I::Remember { memo, thing, from } => {
                let (thing, result) = (word!(thing), word!(from));
                self.memos.remember(memo, thing, result);
            }
            I::Call { function, window } => self.call(image, function, at(window.first))?,
            I::CallCase { cases, index, window, .. } => {
                if let Some(function) = image.cases[cases as usize + word!(index) as usize] {
                    self.call(image, function, at(window.first))?;
                }
            }
            I::Return { is_wide, from } => {
                // A loop or a call is a better place to blame, but a long run of returns has neither.
                if self.steps_left < -limits::STEPS {
                    return Err(Trouble::OutOfSteps);
                }
                match from {
                    Operand::Register(from) if is_wide => self.copy_wide(base, at(from))?,
                    _ => put!(0, word!(from)),
                }
                self.next = self.frames.leave().unwrap_or(0);
                if self.frames.is_empty() {
                    self.result = base;
                    return Ok(Some(Stop::Done));
                }
            }
            I::Returning { from } => trace!(Note::Returning { result: word!(from) }),
            I::Chance { to, odds } => {
                let (roll, odds) = (world!().dice.percentile(), word!(odds));
                put!(to, (roll < odds).into());
                trace!(Note::Rolled(Luck::Chance { odds, roll }));
            }
            I::Roll { to, sides } => {
                let sides = word!(sides);
                put!(to, roll(world!(), sides)?);
                trace!(Note::Rolled(Luck::Die { sides, face: word!(to) }));
            }
            I::PickNumber { to, count } => {
                let among = word!(count);
                put!(to, world!().dice.below(among as usize) as i64);
                trace!(Note::Rolled(Luck::Pick { among }));
            }
            I::PickMember { to, set } => {
                let set = self.registers.wide(at(set));
                let among = count_of(set.word, &set.rest);
                put!(to, set.members().nth(world!().dice.below(among)).unwrap_or(NONE));
                trace!(Note::Rolled(Luck::Pick { among: among as i64 }));
            }
            I::New { to, kind, origin } => {
                self.memos.valid = 0;
                put!(to, make(image, world!(), kind, word!(origin))?);
            }
            I::PileEnd { is_top, to, variable, offset } => {
                self.spend(STEPS_TO_SAY)?;
                put!(to, image.pile(variable, word!(offset) as usize).end(access.world(), is_top));
            }
            I::Pile { action, variable, offset, thing } => {
                self.spend(STEPS_TO_SAY)?;
                self.memos.valid = 0;
                let pile = image.pile(variable, word!(offset) as usize);
                match action {
                    PileAction::TakeOut => pile.take_out(world!(), word!(thing)),
                    PileAction::Shuffle => pile.shuffle(world!()),
                    _ => pile.put(world!(), word!(thing), action == PileAction::PutOn),
                }
            }
            I::Say { has_audience, site, values } => {
                self.spend(STEPS_TO_SAY)?;
                if wants_notes {
                    let audience = has_audience.then(|| self.registers.wide(at(values.first + values.count - 1)));
                    let mut text = Value::from(self.first_word_of_text(image, site, at(values.first))?);
                    add_values(&self.registers, image, site, at(values.first), &mut text.rest);
                    self.note = Some(Note::Said { text, audience });
                    return Ok(Some(Stop::Noted));
                }
            }
            I::Offer { site, values } => self.add_offer(site, at(values.first), values.count, None)?,
            I::OfferEach { site, values, set } => {
                for member in self.registers.wide(at(set)).members() {
                    self.spend(1)?;
                    self.add_offer(site, at(values.first), values.count, Some(member))?;
                }
            }
            I::Choose { site, player, window, .. } => {
                let (player, may_decline) = (word!(player) as u32, image.choices[site as usize].may_decline);
                self.waiting = Some(Waiting { site, player, window: at(window.first) as u32, may_decline });
                if self.option_count() > 1 {
                    return Ok(Some(Stop::Choice));
                }
                self.go_to_option(image, 0, |site| site.body);
            }
            I::Yield { from } => {
                self.result = at(from);
                return Ok(Some(Stop::Done));
            }
            I::Host { site, window } => {
                self.result = at(window.first);
                self.spend(STEPS_TO_SAY)?;
                return Ok(Some(Stop::Host(site)));
            }
            I::Mark { .. } if let Some(profile) = image.profile.get() => profile.note(self, stretch),
            I::Mark { .. } if machine.is_aside.get() => {}
            I::Mark { mark } => {
                let runs = &image.runs[mark as usize];
                if !image.config.counts_once || runs.load(Ordering::Relaxed) == 0 {
                    runs.fetch_add(1, Ordering::Relaxed);
                }
            }
            I::Fail { reason } => return Err(dead_end(reason)),
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn word_of(&self, base: usize, operand: Operand) -> i64 {
        match operand {
            Operand::Constant(word) => word,
            Operand::Register(register) => self.registers.words[base + register as usize],
        }
    }

    #[inline]
    pub(super) fn rest_of(&self, base: usize, operand: Operand) -> &[i64] {
        match operand {
            Operand::Constant(_) => &[],
            Operand::Register(register) => self.registers.rest_of(base + register as usize),
        }
    }

    fn value_of(&self, base: usize, operand: Operand) -> Value {
        Value::new(self.word_of(base, operand), self.rest_of(base, operand))
    }

    /// Among the world's cells, or among the constants.
    fn cell_at(&self, world: &World, base: usize, address: Address) -> usize {
        let index = |register: Register| self.registers.words[base + register as usize] as usize;
        let scaled = address.scaled.map_or(0, |(register, stride)| index(register) * stride as usize);
        let offset = scaled + address.plus.map_or(0, index);
        address.start as usize
            + match address.home {
                Home::Cells | Home::Constants => offset,
                Home::Pool(pool) => world.start_of(pool as usize) + offset,
                Home::ByOrigin(pool) => world.cells.words[world.start_of(pool as usize) + offset] as usize,
            }
    }

    #[inline]
    fn spend(&mut self, steps: i64) -> Result<(), Trouble> {
        self.steps_left -= steps;
        if self.steps_left < 0 { Err(Trouble::OutOfSteps) } else { Ok(()) }
    }

    fn call(&mut self, image: &Image, function: FunctionId, base: usize) -> Result<(), Trouble> {
        self.spend(0)?;
        if self.frames.len() >= limits::CALL_DEPTH {
            return Err(Trouble::other(Code::Limit, msg!("fault-calls-too-deep", most = limits::CALL_DEPTH)));
        }
        self.enter(image, function, base);
        Ok(())
    }

    fn put_wide(&mut self, at: usize, value: Value) -> Result<(), Trouble> {
        if value.rest.is_empty() {
            self.registers.words[at] = value.word;
            return Ok(());
        }
        self.registers.set(at, value);
        self.pay_for_value(at)
    }

    fn copy_wide(&mut self, to: usize, from: usize) -> Result<(), Trouble> {
        let word = self.registers.words[from];
        self.registers.build(to, word, |registers, rest| rest.extend_from_slice(registers.rest_of(from)));
        self.pay_for_value(to)
    }

    fn pay_for_value(&mut self, at: usize) -> Result<(), Trouble> {
        self.spend(self.registers.rest_of(at).len() as i64)?;
        within_the_limit(self.registers.size(), 2 * limits::STATE_WORDS, |most| {
            msg!("fault-values-too-large", most = most)
        })
    }

    fn write(
        &mut self,
        image: &Image,
        world: &mut World,
        variable: VariableId,
        offset: usize,
        mut value: Value,
        notes: bool,
    ) -> Result<(), Trouble> {
        let slot = &image.layout.slots[variable];
        let old = notes.then(|| world.read(&image.layout, variable, offset));
        self.memos.valid &= slot.spared_memos;
        if !value.rest.is_empty() {
            self.spend(value.rest.len() as i64)?;
            if image.program.variables[variable].ty.base == Base::Text {
                self.steps_owed += 2 * value.rest.len();
                if image.least_bytes_of(value.word, &value.rest) > limits::TEXT_BYTES {
                    return Err(Trouble::other(Code::Limit, too_long()));
                }
            }
        }
        value.word = value.word.max(slot.bounds.least).min(slot.bounds.most);
        if let Some(old) = old {
            self.note = (value != old).then_some(Note::Changed { variable, offset, old });
        }
        world.write(&image.layout, variable, offset, value);
        within_the_limit(world.size(), limits::STATE_WORDS, state_too_large)
    }

    fn take_member(&mut self, set: usize) -> Option<i64> {
        self.registers.edit(set, |_, set| {
            let member = set.members().next()?;
            set.remove(member);
            Some(member)
        })
    }

    fn add_offer(&mut self, site: u32, values: usize, count: u32, last: Option<i64>) -> Result<(), Trouble> {
        if self.offers.len() >= limits::OPTIONS_IN_A_CHOICE {
            return Err(Trouble::other(
                Code::Limit,
                msg!("fault-too-many-options", most = limits::OPTIONS_IN_A_CHOICE),
            ));
        }
        self.offers.add(site, self.registers.words[values..][..count as usize].iter().copied().chain(last));
        Ok(())
    }

    fn first_word_of_text(&self, image: &Image, site: u32, values: usize) -> Result<i64, Trouble> {
        match self.words_in_text(image, site, values) as i64 {
            0 => Ok(site.into()),
            ..=limits::STEPS => Ok(i64::from(site) | MORE),
            // Its maker could not pay for it, so the memory is not taken.
            _ => Err(Trouble::OutOfSteps),
        }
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

    fn is_already_running(&self, has_self: bool) -> bool {
        let owned = |(function, base): (FunctionId, usize)| (function, has_self.then(|| self.registers.words[base]));
        let mut running = self.frames.iter().map(owned);
        running.next_back().is_some_and(|this| running.any(|caller| caller == this))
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

/// Writes the values of a text, which are in the registers from `values` on.
fn add_values(registers: &Registers, image: &Image, site: u32, values: usize, rest: &mut Rest) {
    for (at, ty) in image.texts[site as usize].types.iter().enumerate() {
        registers.append_to(values + at, ty.is_wide(), rest);
    }
}

fn work_out(operator: Operator, a: i64, b: i64) -> Result<i64, Trouble> {
    let divides_by_zero = matches!(operator, Operator::Divide | Operator::Remainder) && b == 0;
    calculate(operator, a, b).ok_or(if divides_by_zero { Trouble::DivisionByZero } else { Trouble::Overflow })
}
