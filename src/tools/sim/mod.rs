//! Plays many games with bots and counts what happens.
//!
//! Every figure is a sum of whole numbers over games, and a game depends only on its seed. So the result is the same
//! however the games are shared among threads or machines.

mod gates;
mod returned;
mod simulator;
mod statistics;
mod tally;
mod unseen;

pub use gates::{DEFAULT_GAMES, judge, plans, share_what_was_reached};
pub use returned::{Returns, Unfinished};
pub use simulator::{Counter, Plan, Simulator};
pub use statistics::{Rate, paired_shift, quantile};
pub use tally::{Counts, Heading, Histogram, Run, Tally};
