//! The interpreter's inner loop: the instructions that nearly all time is spent in, on values of one word.
//! It keeps its place in local variables, and hands anything else back to `run`.

use super::Thread;
use super::code::{Image, Instruction as I};
use super::thread::{Frame, Offer};
use super::value::{INLINE_MEMBERS, MORE};
use super::world::WorldAccess;
use crate::compile::ir::{NONE, calculate};
use crate::source::limits;

impl Thread {
    /// Runs until an instruction that it cannot do, or that would go wrong, and gives that one.
    #[inline]
    pub(super) fn run_fast_path(&mut self, image: &Image, access: &mut impl WorldAccess, wants_notes: bool) -> I {
        let (code, constants, words) = (&image.code[..], &image.constants.words[..], &mut self.registers.words[..]);
        let (mut next, mut steps_left) = (self.next as usize, self.steps_left);
        let mut base = self.frames.last().map_or(0, |frame| frame.base as usize);
        let stop = loop {
            let instruction = &code[next];
            next += 1;
            macro_rules! word {
                ($register:expr) => {
                    words[base + $register as usize]
                };
            }
            macro_rules! or_hand_back {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => break *instruction,
                    }
                };
            }
            macro_rules! number {
                ($value:expr) => {
                    i64::from(or_hand_back!(i32::try_from($value).ok()))
                };
            }
            macro_rules! narrow {
                ($value:expr) => {
                    or_hand_back!(Some($value).filter(|&word| word >= 0))
                };
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        next = $target as usize;
                    }
                };
            }
            macro_rules! jump_back {
                ($target:expr) => {{
                    steps_left -= (next - $target as usize) as i64;
                    if steps_left < 0 {
                        break *instruction;
                    }
                    next = $target as usize;
                }};
            }
            macro_rules! call {
                ($function:expr, $window:expr) => {{
                    let (routine, window) = (image.routines[$function], base + $window as usize);
                    if steps_left < 0
                        || self.frames.len() >= limits::CALL_DEPTH
                        || window + routine.registers as usize >= words.len()
                    {
                        break *instruction;
                    }
                    self.frames.push(Frame { function: $function, base: window as u32, return_to: next as u32 });
                    (next, base) = (routine.start as usize, window);
                    steps_left -= i64::from(routine.length);
                }};
            }
            macro_rules! give_back {
                ($value:expr) => {{
                    let [.., caller, callee] = self.frames[..] else { break *instruction };
                    word!(0) = $value;
                    (next, base) = (callee.return_to as usize, caller.base as usize);
                    self.frames.pop();
                }};
            }
            match *instruction {
                I::Constant { to, word } => word!(to) = word,
                I::Move { to, from } => word!(to) = word!(from),
                I::MoveWide { to, from } => word!(to) = narrow!(word!(from)),
                I::Table { to, start, index } => word!(to) = constants[start as usize + word!(index) as usize],
                I::TableWide { to, start, index } => {
                    word!(to) = narrow!(constants[start as usize + word!(index) as usize])
                }
                I::Load { to, cell } => word!(to) = access.world().cells.words[cell as usize],
                I::LoadAt { to, start, index } => {
                    word!(to) = access.world().cells.words[start as usize + word!(index) as usize]
                }
                I::LoadRow { pool, to, row, column } => {
                    let cell = word!(row) as usize * image.layout.widths[pool as usize] + column as usize;
                    word!(to) = access.world().pools[pool as usize].words[cell];
                }
                I::LoadWide { to, cell } => word!(to) = narrow!(access.world().cells.words[cell as usize]),
                I::Read { to, variable, offset } => {
                    let slot = &image.layout.slots[variable];
                    word!(to) = narrow!(access.world().home(slot).words[slot.start + word!(offset) as usize]);
                }
                I::Write { variable, offset, from, .. } if !wants_notes => {
                    let (slot, value) = (&image.layout.slots[variable], word!(from));
                    let cell = &mut or_hand_back!(access.changeable()).home_mut(slot).words
                        [slot.start + word!(offset) as usize];
                    if slot.is_wide && (value | *cell) < 0 {
                        break *instruction;
                    }
                    *cell = value.max(slot.bounds.least).min(slot.bounds.most);
                }
                I::Change { skips, negates, variable, offset, by } => {
                    let (slot, by) = (&image.layout.slots[variable], if negates { -word!(by) } else { word!(by) });
                    if let (false, Some(world)) = (wants_notes, access.changeable()) {
                        let cell = &mut world.home_mut(slot).words[slot.start + word!(offset) as usize];
                        *cell = number!(*cell + by).max(slot.bounds.least).min(slot.bounds.most);
                        next += usize::from(skips);
                    }
                }
                I::Index { factor, to, a, b } => word!(to) = word!(a) * i64::from(factor) + word!(b),
                I::CalculateWith { operator, to, a, number } => {
                    word!(to) = or_hand_back!(calculate(operator, word!(a), number.into()))
                }
                I::Add { to, a, b } => word!(to) = number!(word!(a) + word!(b)),
                I::AddNumber { to, a, number } => word!(to) = number!(word!(a) + i64::from(number)),
                I::MultiplyBy { to, a, number } => word!(to) = number!(word!(a) * i64::from(number)),
                I::Calculate { operator, to, a, b } => {
                    word!(to) = or_hand_back!(calculate(operator, word!(a), word!(b)))
                }
                I::Unpack { shift, bits, to, from, least } => {
                    self.bits_read = self.bits_read.max(shift + bits);
                    word!(to) = (word!(from) >> shift & ((1 << bits) - 1)) + i64::from(least)
                }
                I::Insert { set, member } if (0..INLINE_MEMBERS).contains(&word!(member)) => {
                    word!(set) |= 1 << word!(member)
                }
                I::Union { to, a, b } => word!(to) = narrow!(word!(a) | word!(b)),
                I::Difference { to, a, b } => word!(to) = narrow!(word!(a)) & !word!(b),
                I::Count { to, set } => word!(to) = narrow!(word!(set)).count_ones().into(),
                I::Keep { test, set, column } => {
                    let column = &image.columns[column as usize];
                    let (offset, value) = column.operands(|register| word!(register));
                    self.steps_owed += word!(set).count_ones() as usize;
                    word!(set) = column.open(image, access.world(), offset).keep(narrow!(word!(set)), test, value);
                }
                I::Total { set, column } => {
                    let column = &image.columns[column as usize];
                    let offset = column.operands(|register| word!(register)).0;
                    self.steps_owed += word!(set).count_ones() as usize;
                    word!(set) = number!(column.open(image, access.world(), offset).total(narrow!(word!(set))));
                }
                I::JumpIfUnheard { target } => jump_if!(!wants_notes, target),
                I::Jump { target } => next = target as usize,
                I::JumpIf { test, a, b, target } => jump_if!(test.passes(word!(a), word!(b)), target),
                I::JumpIfNumber { test, a, number, target } => jump_if!(test.passes(word!(a), number.into()), target),
                I::JumpIfNone { wanted, a, target } => jump_if!((word!(a) == NONE) == wanted, target),
                I::JumpIfHas { wanted, set, member, target } if (0..INLINE_MEMBERS).contains(&word!(member)) => {
                    jump_if!((word!(set) >> word!(member) & 1 == 1) == wanted, target);
                }
                I::Loop { target } => jump_back!(target),
                I::First { set, member, target } => match word!(set) {
                    0 => next = target as usize,
                    MORE => break *instruction,
                    members => {
                        word!(member) = members.trailing_zeros().into();
                        word!(set) = members & (members - 1);
                    }
                },
                I::Next { set, member, target } => match word!(set) {
                    0 => {}
                    MORE => break *instruction,
                    members => {
                        jump_back!(target);
                        word!(member) = members.trailing_zeros().into();
                        word!(set) = members & (members - 1);
                    }
                },
                I::Call { function, window } => call!(function, window),
                I::CallCase { cases, index, window } => {
                    if let Some(function) = image.cases[cases as usize + word!(index) as usize] {
                        call!(function, window);
                    }
                }
                I::Return { from } => give_back!(word!(from)),
                I::ReturnWide { from } => give_back!(narrow!(word!(from))),
                I::Chance { to, odds } if !wants_notes => {
                    let dice = &mut or_hand_back!(access.changeable()).dice;
                    word!(to) = (dice.fixed.unwrap_or_else(|| dice.below(100) as i64) < word!(odds)).into();
                }
                I::Offer { site, values } if self.offers.len() < limits::OPTIONS_IN_A_CHOICE => {
                    self.offers.push(Offer { site, values: self.offered_values.len() as u32 });
                    for at in 0..image.options[site as usize].values {
                        self.offered_values.push(word!(values as usize + at));
                    }
                }
                _ => break *instruction,
            }
        };
        (self.next, self.steps_left) = (next as u32, steps_left);
        stop
    }
}
