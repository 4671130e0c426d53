//! Plays many games with bots and counts what happens.
//!
//! Every figure is a sum of whole numbers over games, and a game depends only on its seed. So the result is the same
//! however the games are shared among threads or machines.

mod campaign;
mod counting;
pub mod duel;
pub mod figures;
mod gates;
pub mod glossary;
mod heading;
mod plan;
mod playing;
pub mod probe;
pub mod profile;
pub mod report;
mod returned;
mod simulator;
mod statistics;
mod survey;
mod tally;
pub mod unseen;
mod verdicts;

pub use campaign::Itinerary;
pub use counting::Counter;
pub use gates::{DEFAULT_GAMES, bots_of, unknown_bots};
pub use plan::{Depth, Halt, Plan};
pub use returned::{Returns, Unfinished, seat_name};
pub use simulator::Simulator;
pub use statistics::{Caution, Rate, paired_shift, quantile};
pub use survey::{Survey, Sweep, merge_shard};
pub use tally::{Counts, Heading, Histogram, Run, Tally};
pub use verdicts::{judge, share_what_was_reached};
