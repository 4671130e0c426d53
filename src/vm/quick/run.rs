//! Starts chains of quick ops, and gives each op what it works with.

use std::cell::Cell;
use std::hint::cold_path;

use super::{Frame, Handler, QuickOp, Work};
use crate::compile::ir::NONE;
use crate::vm::code::Image;
use crate::vm::thread::Stop;
use crate::vm::value::{INLINE_MEMBERS, MORE};
use crate::vm::world::Access;
use crate::vm::{Dice, Thread};

/// The most instructions in one chain of calls. Where the compiler does not turn those into jumps, as for a browser,
/// this is what bounds the stack.
pub const CHAIN: usize = if cfg!(target_family = "wasm") { 96 } else { 256 };
/// The most instructions that one op does.
const LONGEST_OP: usize = 8;

/// The cells of a world. Ops may change them only if nobody wants to be told.
pub enum Memory<'a> {
    Shared(&'a [i64]),
    Exclusive(&'a mut [i64]),
}

impl Memory<'_> {
    #[inline(always)]
    pub fn cells(&self) -> &[i64] {
        match self {
            Self::Shared(cells) => cells,
            Self::Exclusive(cells) => cells,
        }
    }

    #[inline(always)]
    pub fn changeable(&mut self) -> Option<&mut [i64]> {
        if let Self::Exclusive(cells) = self { Some(cells) } else { None }
    }
}

/// All that the ops of one run share.
pub struct Core<'a> {
    pub thread: &'a mut Thread,
    pub image: &'a Image,
    pub constants: &'a [i64],
    pub memory: Memory<'a>,
    pub dice: Option<&'a mut Dice>,
    pub wants_notes: bool,
    pub ops: &'a [QuickOp],
    /// Without the last few, so that a frame which starts here has room for any function.
    pub registers: &'a [Cell<i64>],
    /// Where the present frame starts.
    pub base: usize,
    /// Whether the op that has left has ended the run or stopped at a choice, rather than handed back.
    pub has_stopped: bool,
    pub has_left: bool,
}

/// One op, as it runs.
pub struct Cursor<'c, 'a> {
    pub core: &'c mut Core<'a>,
    pub op: &'a QuickOp,
    /// From the instruction that it is doing on, or from the one that it has jumped to.
    pub chain: &'a [QuickOp],
    pub has_jumped: bool,
    pub frame: &'a Frame,
}

impl Thread {
    /// Runs until it stops, or else hands back the instruction before `next`.
    #[inline]
    pub(in crate::vm) fn run_quickly(&mut self, image: &Image, access: &mut Access, wants_notes: bool) -> Option<Stop> {
        let mut words = std::mem::take(&mut self.registers.words);
        let usable = words.len() - image.most_registers;
        let (registers, ops) = (Cell::from_mut(&mut words[..usable]).as_slice_of_cells(), &image.quick_code[..]);
        let (base, constants) = (self.base(), &image.constants.words[..]);
        let (memory, dice) = match access {
            Access::Exclusive(world) if !wants_notes => {
                (Memory::Exclusive(&mut world.cells.words), Some(&mut world.dice))
            }
            Access::Exclusive(world) => (Memory::Shared(&world.cells.words), None),
            Access::Shared(world) => (Memory::Shared(&world.cells.words), None),
        };
        let mut core = Core {
            thread: self,
            image,
            constants,
            memory,
            dice,
            wants_notes,
            ops,
            registers,
            base,
            has_stopped: false,
            has_left: false,
        };
        while !core.has_left {
            #[cfg(all(feature = "browser", target_family = "wasm"))]
            if core.run_compiled() {
                break;
            }
            core.run_chain(CHAIN);
        }
        let has_stopped = core.has_stopped;
        self.registers.words = words;
        has_stopped.then_some(if self.frames.is_empty() { Stop::Done } else { Stop::Choice })
    }
}

impl Core<'_> {
    #[inline(always)]
    fn run_chain(&mut self, length: usize) {
        let frame = self.registers[self.base..].first_chunk().expect("each frame is given its room");
        let chain = &self.ops[self.thread.next as usize..][..length];
        // With no steps left, `step` goes on as far as a loop or a call, which it can blame.
        let handler = if self.thread.steps_left >= 0 { chain[0].work.handler } else { hand_back };
        handler(self, chain, frame);
    }

    #[cfg(all(feature = "browser", target_family = "wasm"))]
    #[inline(always)]
    pub(super) fn run_one_op(&mut self) {
        self.run_chain(LONGEST_OP + 1);
        // A chain pays for all that it lacks of its usual length.
        self.thread.steps_left += (CHAIN - LONGEST_OP - 1) as i64;
    }

    #[inline(always)]
    fn address_of(&self, chain: &[QuickOp]) -> u32 {
        ((chain.as_ptr().addr() - self.ops.as_ptr().addr()) / size_of::<QuickOp>()) as u32
    }
}

/// Ends a chain that may run out.
#[cold]
#[inline(never)]
fn pause_before<'a>(core: &mut Core<'a>, chain: &'a [QuickOp], _: &'a Frame) {
    core.thread.next = core.address_of(chain);
    core.thread.steps_left -= (CHAIN - chain.len()) as i64;
}

#[cold]
#[inline(never)]
fn hand_back<'a>(core: &mut Core<'a>, chain: &'a [QuickOp], _: &'a Frame) {
    core.has_left = true;
    core.thread.next = core.address_of(chain) + 1;
    core.thread.steps_left -= (CHAIN + 1 - chain.len()) as i64;
}

/// While their addresses are in use, the compiler leaves their parameters as they are. Otherwise every handler would
/// begin by moving its own out of the way.
#[used]
static WAYS_OUT: [Handler; 2] = [pause_before, hand_back];

/// The handler of one work. It has one call for a jump and one for the next op, so that each is predicted by itself.
pub(super) fn alone<'a, W: Work>(core: &mut Core<'a>, chain: &'a [QuickOp], frame: &'a Frame) {
    const { assert!(W::LENGTH <= LONGEST_OP) };
    let Some(mut at) = Cursor::before(core, chain, frame) else { return };
    match (W::run(&mut at), at.has_jumped, at.chain) {
        (Some(()), true, rest @ [next, ..]) => (next.work.handler)(at.core, rest, at.frame),
        (Some(()), false, [_, rest @ ..]) if let [next, ..] = rest => (next.work.handler)(at.core, rest, at.frame),
        _ => at.give_up(),
    }
}

impl<'c, 'a> Cursor<'c, 'a> {
    /// Pauses, and gives none, if the chain may run out.
    #[inline(always)]
    pub fn before(core: &'c mut Core<'a>, chain: &'a [QuickOp], frame: &'a Frame) -> Option<Self> {
        if chain.len() <= LONGEST_OP {
            pause_before(core, chain, frame);
            return None;
        }
        Some(Self { core, op: &chain[0], chain, has_jumped: false, frame })
    }

    /// Hands back the instruction that it is doing.
    #[inline(always)]
    pub fn give_up(self) {
        hand_back(self.core, self.chain, self.frame);
    }

    /// Goes on to the next op, unless the work has jumped. Gives whether it has gone on.
    #[inline(always)]
    pub fn fall_through(&mut self) -> Option<bool> {
        if self.has_jumped {
            return Some(false);
        }
        self.skip(1)?;
        self.op = self.chain.first()?;
        Some(true)
    }

    /// That of the instruction after the one that it is doing.
    #[inline(always)]
    pub fn next_address(&self) -> u32 {
        self.core.address_of(self.chain) + 1
    }

    #[inline(always)]
    pub fn get(&self, register: u8) -> i64 {
        self.frame[usize::from(register)].get()
    }

    #[inline(always)]
    pub fn set(&self, register: u8, word: i64) {
        self.frame[usize::from(register)].set(word);
    }

    #[inline(always)]
    pub fn a(&self) -> i64 {
        self.get(self.op.a)
    }

    #[inline(always)]
    pub fn b(&self) -> i64 {
        self.get(self.op.b)
    }

    /// The register `a` if `small` is all ones, or else `number`.
    #[inline(always)]
    pub fn a_or_number(&self) -> i64 {
        self.a() & i64::from(self.op.small) | self.op.number
    }

    /// Likewise.
    #[inline(always)]
    pub fn b_or_number(&self) -> i64 {
        self.b() & i64::from(self.op.small) | self.op.number
    }

    #[inline(always)]
    pub fn put(&self, word: i64) {
        self.set(self.op.to, word);
    }

    #[inline(always)]
    pub fn cells(&self) -> &[i64] {
        self.core.memory.cells()
    }

    /// Goes past an instruction that this op does too. If the op then hands back, it hands back that one.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) -> Option<()> {
        self.chain = self.chain.get(count..)?;
        Some(())
    }

    #[inline(always)]
    pub fn go_to(&mut self, address: u32) -> Option<()> {
        let (first, length) = (address as usize, self.chain.len() - 1);
        (self.chain, self.has_jumped) = (self.core.ops.get(first..first + length)?, true);
        Some(())
    }

    /// The hint keeps this a branch, which the processor predicts. A conditional move would make it wait.
    #[inline(always)]
    pub fn jump_if(&mut self, condition: bool) -> Option<()> {
        if condition {
            cold_path();
            self.go_to(self.op.target)?;
        }
        Some(())
    }

    /// Does a `First`.
    #[inline(always)]
    pub fn begin(&mut self, members: i64, set: u8, member: u8) -> Option<()> {
        if members == 0 {
            self.set(set, 0);
            return self.go_to(self.op.target);
        }
        self.set(set, members & (members - 1));
        self.set(member, members.trailing_zeros().into());
        Some(())
    }

    /// Does a `Next`.
    #[inline(always)]
    pub fn go_round(&mut self, set: u8, member: u8) -> Option<()> {
        match self.get(set) {
            0 => Some(()),
            MORE => None,
            members => {
                self.set(set, members & (members - 1));
                self.set(member, members.trailing_zeros().into());
                self.go_to(self.op.target)
            }
        }
    }
}

/// A set or a text, if it is of one word.
#[inline(always)]
pub fn narrow(word: i64) -> Option<i64> {
    (word >= 0).then_some(word)
}

#[inline(always)]
pub fn narrow_if<const IS_WIDE: bool>(word: i64) -> Option<i64> {
    if IS_WIDE { narrow(word) } else { Some(word) }
}

/// A member's bit in the first word of a set, if it has one there.
#[inline(always)]
pub fn bit(member: i64) -> Option<i64> {
    (0..INLINE_MEMBERS).contains(&member).then(|| 1 << member)
}

/// The same, where `none` is in no set.
#[inline(always)]
pub fn bit_or_none(member: i64) -> Option<i64> {
    bit(member).or((member == NONE).then_some(0))
}

#[inline(always)]
pub fn number(word: i64) -> Option<i64> {
    i32::try_from(word).ok().map(i64::from)
}
