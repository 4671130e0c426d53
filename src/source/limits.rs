//! The hard limits. Past one, Fronde refuses at once and names it.

pub const FILE_BYTES: u64 = 16 << 20;
pub const PICTURE_BYTES: u64 = 2 << 20;
/// A zip, and all that it unpacks to.
pub const ZIP_BYTES: u64 = 64 << 20;
pub const SAVE_BYTES: u64 = 64 << 20;
pub const PLAYTEST_BYTES: u64 = 256 << 20;
pub const STORY_BYTES: usize = 128 << 20;
/// The code and the starting state of all the levels that one rulebook tells of.
pub const RULEBOOK_BYTES: usize = 512 << 20;
pub const FILES_IN_A_PACK: usize = 20_000;
pub const NESTING: usize = 100;
/// Operators and dots in one nest of expressions: each makes the tree one level deeper.
pub const CHAIN: usize = 1_000;
/// Things that leave play keep their number, so that they are never mistaken for new ones.
pub const THINGS_EVER_MADE: usize = 1 << 14;
pub const DEFINITIONS_OF_A_KIND: usize = 1 << 16;
/// A definition, what it is like, what that is like, and so on.
pub const GENERATIONS: usize = 100;
/// All that definitions inherit, counted again for each child.
pub const INHERITED_BYTES: usize = 32 << 20;
/// The cells of a workbook that lie between its first and its last one in use, in all its sheets.
pub const WORKBOOK_CELLS: u64 = 4_000_000;
pub const STATE_CELLS: usize = 1 << 22;
/// All the state of a game in words of 8 bytes, with its made things, sets and texts.
pub const STATE_WORDS: usize = 1 << 23;
/// One text, with the texts and names inside it written out.
pub const TEXT_BYTES: usize = 1 << 20;
/// For one formula or effect that Fronde calls. It stops an endless loop early.
pub const STEPS: i64 = 10_000_000;
/// For all the work that one decision sets off, or one request for a view, a choice or a board.
pub const STEPS_IN_A_DECISION: i64 = 1_000_000_000;
/// For the rule text of one definition, or of one rule at the top of a file.
pub const RULE_TEXT_STEPS: usize = 100_000;
/// For trying one condition on a game, with every set of arguments.
pub const INQUIRY_STEPS: usize = 5_000_000;
pub const CALL_DEPTH: usize = 10_000;
/// A chain of calls is lowered by recursion, and a browser gives a worker less than 1 MiB of stack for that.
pub const CALL_DEPTH_IN_A_BROWSER: usize = 100;
pub const ORDERS_IN_A_TURN: usize = 1_000;
pub const OPTIONS_IN_A_CHOICE: usize = 100_000;
pub const CHOICES_IN_A_GAME: usize = 1_000_000;
pub const PLAYERS: usize = 16;

/// Runs a recursive step on a stack that grows as needed, so that deep content cannot overflow it.
/// A browser's stack cannot grow.
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    cfg_select! {
        all(target_family = "wasm", target_os = "unknown") => step(),
        _ => stacker::maybe_grow(128 << 10, 4 << 20, step),
    }
}
