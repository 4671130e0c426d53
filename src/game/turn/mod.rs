//! The fixed turn of a chapter: both sides plan in secret, then the ten phases run.
//!
//! Only the skeleton is here: plans, the checks of phase 2 and the priority table. Every rule is in `base`.

mod judge;
mod listing;
mod phases;
mod planning;

pub use judge::{Cost, Judge, Objection, who_hears_of};
pub use listing::Visited;
pub use phases::{Addition, Given, PHASES, Response, Setback, Turn, USUAL_ORDERS};
pub use planning::{Asking, Pick, Planning};

pub use crate::compile::conventions::Rules;
