//! The quick form of the code, in which nearly all time is spent.
//!
//! Each instruction has one `QuickOp`, at the same address. It does that instruction, and often the next few, on values
//! of one word. Whatever it cannot do or would get wrong, it hands back to `Thread::step` with nothing changed. So
//! jumps, faults and notes need know nothing of this form.
//!
//! An op holds the function that runs it, which ends by calling that of the next op. The processor predicts such calls
//! far better than one `match` over all ops, and a game takes about half the time.

/// Declares a type for each work: `Name<CONSTANTS> [LENGTH] = |cursor| work;`.
macro_rules! works {
    ($(
        $(#[$doc:meta])* $name:ident $(<$($constant:ident: $ty:ty),*>)? $([$length:expr])? = |$at:ident| $work:expr;
    )*) => {$(
        $(#[$doc])*
        pub struct $name$(<$(const $constant: $ty),*>)?;

        impl$(<$(const $constant: $ty),*>)? $crate::vm::quick::Work for $name$(<$($constant),*>)? {
            $(const LENGTH: usize = $length;)?

            #[inline(always)]
            fn run($at: &mut $crate::vm::quick::run::Cursor) -> Option<()> {
                $work;
                Some(())
            }
        }
    )*};
}

mod arithmetic;
mod calls;
#[cfg(all(feature = "browser", target_family = "wasm"))]
mod compiled;
mod filters;
mod jumps;
mod memos;
mod offers;
mod pairs;
mod piles;
mod run;
mod state;
mod texts;

use std::cell::Cell;

use super::code::Image;
use super::instruction::{Instruction as I, Operand, Register};
#[cfg(all(feature = "browser", target_family = "wasm"))]
pub use jumps::counts_up;

/// The registers that a quick op can name. A byte cannot be out of their range, so no bounds are checked.
pub const WINDOW: usize = 256;

type Frame = [Cell<i64>; WINDOW];

/// It is given its own op and those after it, as many as its chain may still run.
type Handler = for<'a> fn(&mut run::Core<'a>, &'a [QuickOp], &'a Frame);

/// What an op does. It is a type, so that `pairs` can join two.
trait Work: 'static {
    /// How many instructions it does, unless it jumps.
    const LENGTH: usize = 1;

    /// Gives `None` to hand the instruction back.
    fn run(at: &mut run::Cursor) -> Option<()>;
}

/// Each work gives these fields its own meaning. `to`, `a`, `b` and `c` are mostly registers. It is aligned so that it
/// never lies across two lines of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct QuickOp {
    work: Task,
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

/// A `Work`, as a value.
#[derive(Clone, Copy, Debug)]
struct Task {
    handler: Handler,
}

impl PartialEq for Task {
    /// Works that compile to the same code may be equal, which does no harm.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.handler, other.handler)
    }
}

works! {
    HandBack = |_at| None?;
}

fn task<W: Work>() -> Task {
    Task { handler: run::alone::<W> }
}

fn op(work: Task) -> QuickOp {
    QuickOp { work, number: 0, start: 0, target: 0, stride: 0, small: 0, to: 0, a: 0, b: 0, c: 0 }
}

impl Default for QuickOp {
    fn default() -> Self {
        op(task::<HandBack>())
    }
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

/// Makes the quick form of all the code again, with its common pairs of ops joined. A browser compiles it instead.
pub fn encode_for_play(image: &mut Image) {
    encode(image, 0);
    cfg_select! {
        all(feature = "browser", target_family = "wasm") => image.compilation.is_wanted = true,
        _ => pairs::join(&mut image.quick_code[..image.code.len()]),
    }
}

/// For the first of these instructions.
fn op_for(image: &Image, code: &[I]) -> Option<QuickOp> {
    let (first, later) = code.split_first()?;
    let later = if image.config.is_optimised { later } else { &[] };
    match *first {
        I::Move { is_wide, to, from } => calls::copy(image, is_wide, to, from, later),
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
        | I::Chance { .. } => arithmetic::on_bits(first),
        I::Recall { .. }
        | I::RecallTotal { .. }
        | I::Remember { .. }
        | I::JumpIfRemembered { .. }
        | I::Prepare { .. } => memos::memo(first),
        I::Text { .. } | I::List { .. } => texts::text(image, first),
        I::CountOffers { .. } | I::DropOffers { .. } | I::Offer { .. } | I::OfferEach { .. } | I::Choose { .. } => {
            offers::offer(image, first)
        }
        _ if first.target().is_some() || matches!(first, I::Switch { .. }) => jumps::jump(first, later),
        _ => calls::call(image, first),
    }
}
