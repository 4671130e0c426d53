//! Numbers with decimals, which each language writes in its own way.

use super::Rate;
use crate::source::{Message, msg};

/// From a number as Rust writes it, with a point.
pub fn decimal(written: String) -> Message {
    let (whole, fraction) = written.split_once('.').unwrap_or((&written, "0"));
    msg!("figure-with-decimals", whole = whole, fraction = fraction)
}

pub fn percent(rate: f64) -> Message {
    msg!("percent", number = decimal(format!("{rate:.1}")))
}

pub fn whole_percent(rate: f64) -> Message {
    msg!("percent", number = rate.round() as i64)
}

pub fn with_interval(Rate { rate, low, high }: Rate) -> Message {
    let [low, high] = [low, high].map(|end| decimal(format!("{end:.1}")));
    msg!("figure-with-interval", figure = percent(rate), low = low, high = high)
}

/// A change in points, each figure with its sign.
pub fn shift_with_interval(Rate { rate, low, high }: Rate) -> Message {
    let [shift, low, high] = [rate, low, high].map(|points| decimal(format!("{points:+.1}")));
    msg!("figure-with-interval", figure = shift, low = low, high = high)
}
