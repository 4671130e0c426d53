//! The function of one routine as it is written: its locals, its registers and its ways out.

use fixedbitset::FixedBitSet;
use wasm_encoder::ValType::{I32, I64};
use wasm_encoder::{BlockType, Function, InstructionSink, MemArg, MemArgTarget};

use super::HAS_LEFT;
use super::module::{CORE, NOTE_FRAME, Numbers};
use super::outline::{Landmarks, Outline};
use crate::compile::ir::{FunctionId, Id};
use crate::vm::code::{Image, Routine};
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::quick::WINDOW;

pub type Local = u32;

/// The parameters of a routine's function. The first two are addresses. It gives back `STEPS`, or else `HAS_LEFT`.
pub const FRAME: Local = 0;
pub const CELLS: Local = 1;
pub const STEPS: Local = 2;
pub const CALLS_ALLOWED: Local = 3;
/// The rank of the entry at which it starts.
pub const ENTRY: Local = 4;

/// Locals that hold nothing from one instruction to the next: two of 32 bits, then some words.
pub const PLACE: Local = 5;
pub const TABLE: Local = 6;
pub const RESULT: Local = 7;
pub const SCRATCH: Local = 8;
pub const MEMBER: Local = 9;
pub const MEMBERS_LEFT: Local = 10;
/// Then comes a copy of each register.
const COPIES: Local = 11;

pub const WORD: usize = size_of::<i64>();

pub struct Body<'i> {
    pub image: &'i Image,
    pub landmarks: &'i Landmarks,
    pub numbers: &'i Numbers,
    pub routine: Routine,
    function: Function,
    /// The instruction that is being written.
    pub address: u32,
    /// The instructions that have run since `STEPS` was last brought up to date.
    pub unpaid_steps: u32,
    /// The registers whose copy is up to date.
    copied: FixedBitSet,
    /// How many blocks are open. Leaving is a branch to the outermost.
    pub depth: u32,
    /// For each instruction, the depth of the open block that leads to it.
    pub blocks: Vec<Option<u32>>,
}

/// So many bytes past an address.
pub fn at(bytes: usize) -> MemArg {
    MemArg { offset: bytes as u64, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}

impl<'i> Body<'i> {
    pub fn new(image: &'i Image, landmarks: &'i Landmarks, numbers: &'i Numbers, routine: Routine) -> Self {
        // Even a routine with no register writes its result to the first.
        let registers = routine.registers.clamp(1, WINDOW as u32);
        Self {
            image,
            landmarks,
            numbers,
            routine,
            function: Function::new([(RESULT - PLACE, I32), (COPIES - RESULT + registers, I64)]),
            address: routine.start,
            unpaid_steps: 0,
            copied: FixedBitSet::with_capacity(registers as usize),
            depth: 1,
            blocks: vec![None; routine.length as usize],
        }
    }

    /// With no outline, the function leaves at once.
    pub fn written(mut self, id: FunctionId, outline: Option<&Outline>) -> Function {
        self.code().block(BlockType::Result(I64));
        if let Some(outline) = outline {
            self.region(outline, outline.addresses.clone(), false);
        }
        self.leave();
        self.code().end().global_get(CORE).i32_const(id.index() as i32).local_get(FRAME).local_get(STEPS);
        self.code().call(NOTE_FRAME).i64_const(HAS_LEFT).end();
        self.function
    }

    #[inline(never)]
    pub fn code(&mut self) -> InstructionSink<'_> {
        self.function.instructions()
    }

    /// Writes the instruction at `address`.
    pub fn instruction(&mut self) {
        let instruction = self.image.code[self.address as usize];
        match instruction {
            I::Load { is_wide, to, from } => self.load(is_wide, to, from),
            I::Store { operator, variable, at, from, .. } => self.store(variable, operator, at, from),
            I::Calculate { operator, to, a, b } => self.calculation(operator, to, a, b),
            I::Keep { .. } | I::Total { .. } => self.filter(instruction),
            I::Call { .. } | I::CallCase { .. } | I::Return { .. } => return self.call_or_return(instruction),
            I::Recall { .. }
            | I::RecallTotal { .. }
            | I::Remember { .. }
            | I::JumpIfRemembered { .. }
            | I::Prepare { .. } => return self.memo(instruction),
            I::Chance { .. }
            | I::Roll { .. }
            | I::PickMember { .. }
            | I::CountOffers { .. }
            | I::DropOffers { .. }
            | I::Offer { .. }
            | I::OfferEach { .. }
            | I::Pile { .. }
            | I::PileEnd { .. }
            | I::Text { .. }
            | I::List { .. } => return self.call_its_quick_op(),
            I::Switch { .. } => return self.jump(instruction),
            _ if instruction.target().is_some() => return self.jump(instruction),
            _ => self.on_bits(instruction),
        }
        self.unpaid_steps += 1;
    }

    /// Puts an operand on the stack.
    pub fn read(&mut self, operand: impl Into<Operand>) -> InstructionSink<'_> {
        self.read_operand(operand.into());
        self.code()
    }

    fn read_operand(&mut self, operand: Operand) {
        let is_copied = matches!(operand, Operand::Register(register) if self.copied.put(register as usize));
        let mut code = self.code();
        match operand {
            Operand::Constant(word) => code.i64_const(word),
            Operand::Register(register) if is_copied => code.local_get(COPIES + register),
            Operand::Register(register) => {
                code.local_get(FRAME).i64_load(at(WORD * register as usize)).local_tee(COPIES + register)
            }
        };
    }

    /// Takes a word off the stack, into a register.
    pub fn write(&mut self, register: Register) {
        self.copied.insert(register as usize);
        let copy = COPIES + register;
        self.code().local_set(copy).local_get(FRAME).local_get(copy).i64_store(at(WORD * register as usize));
    }

    /// For when the registers from one on may have changed.
    pub fn forget_copies(&mut self, first: Register) {
        self.copied.remove_range((first as usize).min(self.copied.len())..);
    }

    /// Writes code that runs if the condition on the stack holds.
    pub fn when(&mut self, inside: &mut dyn FnMut(&mut Self)) {
        let before = (self.copied.clone(), self.unpaid_steps);
        self.code().if_(BlockType::Empty);
        self.depth += 1;
        inside(self);
        self.close_block();
        (self.copied, self.unpaid_steps) = before;
    }

    pub fn close_block(&mut self) {
        self.code().end();
        self.depth -= 1;
    }

    /// Writes code that runs for each member of a set of one word, which it finds in `MEMBER`.
    pub fn for_each_member(&mut self, set: Operand, inside: &mut dyn FnMut(&mut Self)) {
        self.read(set).local_tee(MEMBERS_LEFT).i64_const(0).i64_ne();
        self.when(&mut |body| {
            body.code().loop_(BlockType::Empty).local_get(MEMBERS_LEFT).i64_ctz().local_set(MEMBER);
            body.depth += 1;
            inside(body);
            body.code().local_get(MEMBERS_LEFT).local_get(MEMBERS_LEFT).i64_const(1).i64_sub().i64_and();
            body.code().local_tee(MEMBERS_LEFT).i64_const(0).i64_ne().br_if(0);
            body.close_block();
        });
    }

    pub fn pay_steps(&mut self) {
        let steps = std::mem::take(&mut self.unpaid_steps);
        if steps > 0 {
            self.code().local_get(STEPS).i64_const(steps.into()).i64_sub().local_set(STEPS);
        }
    }

    /// Leaves this instruction to the interpreter. `note_frame` is told its address, and the unpaid steps above that.
    pub fn leave(&mut self) {
        let (place, depth) = (i64::from(self.unpaid_steps) << 32 | i64::from(self.address), self.depth);
        self.code().i64_const(place).br(depth - 1);
    }

    /// Leaves if the condition on the stack holds.
    pub fn leave_if(&mut self) {
        self.code().if_(BlockType::Empty);
        self.depth += 1;
        self.leave();
        self.close_block();
    }

    /// Leaves if the word on the stack, which it takes, has more to it.
    pub fn leave_if_wide(&mut self) {
        self.code().i64_const(0).i64_lt_s();
        self.leave_if();
    }

    /// Leaves if the word on the stack, which stays there, is too large for a number.
    pub fn leave_on_overflow(&mut self) {
        self.code().local_tee(RESULT).local_get(RESULT).i64_extend32_s().i64_ne();
        self.leave_if();
        self.code().local_get(RESULT);
    }
}
