//! The fixed turn of a chapter: both sides plan in secret, then the ten phases run.
//!
//! Only the skeleton is here: plans, the checks of phase 2 and the priority table. Every rule is in `base`.

mod orders;
mod phases;
mod planning;
mod wording;

pub use crate::compile::conventions::Rules;
pub use orders::Cost;
pub use phases::{Addition, ORDERS, Outcome, PHASES, Response, Turn};
pub use planning::{Pick, Planning, Step};
pub use wording::{Described, phase_title};
