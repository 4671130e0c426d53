//! Fronde is a rules language and interpreter for turn-based strategy games.
//!
//! ```
//! use fronde::{Bot, Content, Setup};
//!
//! let content = Content::from_text("tiny", "level first { turns: 2 }");
//! let mut game = content.start(&Setup::default())?;
//! let bot: Bot = "greedy".parse()?;
//! while game.deciding().is_some() {
//!     game.decide(bot.choose(&game))?;
//! }
//! assert_eq!(game.winner().map(|side| game.players()[side]), Some("law"));
//! # Ok::<(), fronde::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// `clippy.toml` says what these two keep out, and where.
#![warn(clippy::disallowed_methods, clippy::disallowed_types)]
#![warn(clippy::print_stdout, clippy::print_stderr)]
// Much of the crate is not public and is reached only from the commands, so it looks unused in a build without `cli`.
// The build with `cli` is the one that finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod compile;
mod game;
#[cfg(feature = "ide")]
mod ide;
mod present;
#[cfg(feature = "session")]
mod session;
mod shell;
mod source;
mod tools;
mod vm;

pub use game::{Content, Finding, Game, Legacy, Save, Setup};
pub use present::{Alternative, Choice, Definition, Event, Line, Resumed, Value, View};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use shell::cli;
pub use shell::library::Error;
pub use tools::bots::Bot;
pub use tools::testing::TestResult;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct ExamplesOfTheManual;
