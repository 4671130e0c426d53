//! The names that Fronde looks for in content, bound once to typed ids.

mod rules;

pub use rules::{Rules, last_parameter};
