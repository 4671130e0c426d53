//! What designers do with a game besides playing it: test it, let bots play it, explain it and write its rulebook.

pub mod bots;
#[cfg(feature = "tools")]
pub mod diff;
#[cfg(feature = "tools")]
pub mod markdown;
#[cfg(feature = "tools")]
pub mod packing;
#[cfg(feature = "tools")]
pub mod playtest;
#[cfg(feature = "tools")]
pub mod rulebook;
#[cfg(feature = "tools")]
pub mod sim;
#[cfg(feature = "tools")]
pub mod starter;
pub mod testing;
#[cfg(feature = "tools")]
pub mod translating;
#[cfg(feature = "tools")]
pub mod tune;
#[cfg(feature = "tools")]
pub mod why;
