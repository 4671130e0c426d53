//! The quick form of the code, in which nearly all time is spent.
//!
//! Each instruction has one `QuickOp`, at the same address. It does that instruction, and often the next few, on values
//! of one word. Whatever it cannot do or would get wrong, it hands back to `Thread::step` with nothing changed. So
//! jumps, faults and notes need know nothing of this form.
//!
//! An op holds the function that runs it, which ends by calling that of the next op. The processor predicts such calls
//! far better than one `match` over all ops, and a game takes about half the time.

/// Makes the handler of an op from its work, which gives `None` to hand the instruction back.
macro_rules! handler {
    (|$cursor:ident| $work:expr) => {
        (|core, chain, frame| {
            super::run::work_and_go_on(
                core,
                chain,
                frame,
                #[inline(always)]
                |$cursor| {
                    $work;
                    Some(())
                },
            )
        }) as super::Handler
    };
}

mod arithmetic;
mod calls;
mod filters;
mod jumps;
mod piles;
mod run;
mod state;

use std::cell::Cell;

use super::code::Image;
use super::instruction::{Instruction as I, Operand, Register};

/// The registers that a quick op can name. A byte cannot be out of their range, so no bounds are checked.
pub const WINDOW: usize = 256;

type Frame = [Cell<i64>; WINDOW];

/// It is given its own op and those after it, as many as its chain may still run.
type Handler = for<'a> fn(&mut run::Core<'a>, &'a [QuickOp], &'a Frame);

/// Each handler gives these fields its own meaning. `to`, `a`, `b` and `c` are mostly registers.
#[derive(Clone, Copy, Debug)]
pub struct QuickOp {
    handler: Handler,
    number: i64,
    start: u32,
    target: u32,
    stride: u16,
    small: i16,
    to: u8,
    a: u8,
    b: u8,
    c: u8,
}

impl Default for QuickOp {
    fn default() -> Self {
        op(|core, chain, _| core.hand_back(chain))
    }
}

fn op(handler: Handler) -> QuickOp {
    QuickOp { handler, number: 0, start: 0, target: 0, stride: 0, small: 0, to: 0, a: 0, b: 0, c: 0 }
}

fn byte(register: Register) -> Option<u8> {
    register.try_into().ok()
}

fn register(operand: Operand) -> Option<u8> {
    if let Operand::Register(register) = operand { byte(register) } else { None }
}

/// Makes the quick form of the code from an address on.
pub fn encode(image: &mut Image, from: usize) {
    // A chain that starts at the last instruction needs ops after it too.
    image.quick_code.resize(image.code.len() + run::CHAIN, QuickOp::default());
    for at in from..image.code.len() {
        image.quick_code[at] = op_for(image, &image.code[at..]).unwrap_or_default();
    }
}

/// For the first of these instructions.
fn op_for(image: &Image, code: &[I]) -> Option<QuickOp> {
    let (first, later) = code.split_first()?;
    let later = if image.config.is_optimised { later } else { &[] };
    match *first {
        I::Move { is_wide, to, from } => calls::copy(is_wide, to, from, later),
        I::Load { is_wide, to, from } => {
            filters::load_and_sift(image, to, from, later).or_else(|| state::load(is_wide, to, from, later))
        }
        I::Store { operator, variable, at, from, .. } => {
            state::store(&image.layout.slots[variable], operator, at, from)
        }
        I::Calculate { operator, to, a, b } => arithmetic::calculation(operator, to, a, b, later),
        I::Pile { .. } | I::PileEnd { .. } => piles::pile(image, first),
        I::Keep { .. } | I::Total { .. } => filters::column(image, first, later),
        I::Unpack { .. }
        | I::LookAtArguments
        | I::Insert { .. }
        | I::Union { .. }
        | I::Difference { .. }
        | I::Count { .. }
        | I::Pack { .. }
        | I::Roll { .. }
        | I::PickMember { .. }
        | I::Chance { .. } => arithmetic::on_bits(first, later),
        _ if first.target().is_some() || matches!(first, I::Switch { .. }) => jumps::jump(first, later),
        _ => calls::call_or_choice(first),
    }
}
