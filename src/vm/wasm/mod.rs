//! In a browser, compiles a game's register code to WebAssembly, since a browser has no cheap jump from op to op.
//!
//! Each routine becomes one function. Like a quick op, it works on values of one word, and before anything that it cannot
//! do it leaves with nothing changed. It writes every register through to the thread, and notes its frames as it leaves,
//! so that the interpreter can go on from there and a paused game is still plain data.
//!
//! The module shares the engine's memory, where Rust cannot check it. So it checks each frame and each cell that it
//! writes against the room that its `Loan` gives. Content chooses only constants in it, never an instruction's bytes.

mod body;
mod calls;
mod control;
mod filters;
mod link;
mod memos;
mod module;
mod outline;
mod state;
mod values;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::code::Image;
use link::Instance;

/// The chains of quick ops that an image runs before it is compiled, so that one which is hardly used never is.
const CHAINS_BEFORE_COMPILING: u32 = 20_000;

/// What a function gives, in place of the steps that are left, if it has left before its end.
pub const HAS_LEFT: i64 = i64::MIN;

/// An image's compiled code, once it has earned any.
#[derive(Debug, Default)]
pub struct Compilation {
    /// False while the image is being built, and for one that is not optimised.
    pub is_wanted: bool,
    chains_run: AtomicU32,
    outcome: OnceLock<Option<Compiled>>,
}

#[derive(Debug)]
pub struct Compiled {
    pub instance: Instance,
    /// For each instruction.
    pub entries: Vec<Option<Entry>>,
}

/// A place where compiled code can start.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Its function's place in the module's table.
    slot: u32,
    /// Among the entries of that function. The first is its start.
    rank: u32,
}

/// The addresses and limits that one run of compiled code is given.
pub struct Loan {
    pub entry: Entry,
    /// Only passed on, to the `Callbacks`.
    pub core: usize,
    pub thread: usize,
    pub memos: usize,
    pub frame: usize,
    /// The highest address at which a frame has its room.
    pub last_frame: usize,
    pub calls_allowed: usize,
    pub cells: usize,
    /// 0 if the world may not be changed.
    pub writable_cells: usize,
}

/// The Rust functions that compiled code calls, each by its place in the engine's table. `quick/compiled.rs` has them.
#[derive(Clone, Copy)]
pub struct Callbacks {
    pub run_op: usize,
    pub note_frame: usize,
}

impl Compilation {
    /// Each call counts as one chain run.
    #[inline]
    pub fn when_earned(&self, image: &Image, callbacks: Callbacks) -> Option<&Compiled> {
        if let Some(outcome) = self.outcome.get() {
            return outcome.as_ref();
        }
        let has_earned_it = self.is_wanted && self.chains_run.fetch_add(1, Relaxed) >= CHAINS_BEFORE_COMPILING;
        has_earned_it.then(|| self.outcome.get_or_init(|| compile(image, callbacks)))?.as_ref()
    }
}

#[cold]
fn compile(image: &Image, callbacks: Callbacks) -> Option<Compiled> {
    let (bytes, entries) = module::of(image)?;
    Some(Compiled { instance: Instance::of(&bytes, callbacks)?, entries })
}
