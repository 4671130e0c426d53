//! Rates with their 95% intervals.

use serde::Serialize;

use super::Histogram;

const Z: f64 = 1.96;

/// In percent, to one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    fn rounded(rate: f64, low: f64, high: f64) -> Self {
        // Adding zero turns -0 into 0.
        let [rate, low, high] = [rate, low, high].map(|share| (share * 1_000.0).round() / 10.0 + 0.0);
        Self { rate, low, high }
    }

    /// The normal interval of a mean share.
    pub fn around(share: f64, variance: f64) -> Self {
        let margin = Z * variance.sqrt();
        Self::rounded(share, (share - margin).max(0.0), (share + margin).min(1.0))
    }

    /// Wilson's interval, which stays sound near 0% and 100%.
    pub fn of(hits: u64, games: u64) -> Self {
        if games == 0 {
            return Self::rounded(0.0, 0.0, 1.0);
        }
        let (n, share) = (games as f64, hits as f64 / games as f64);
        let (centre, margin) =
            (share + Z * Z / (2.0 * n), Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt());
        Self::rounded(share, (centre - margin) / (1.0 + Z * Z / n), (centre + margin) / (1.0 + Z * Z / n))
    }
}

/// The change in a win rate between two versions played on the same seeds, from the games that only one of them won.
/// The interval is Bonett and Price's, which adds one game of each sort so that it never shrinks to nothing.
pub fn paired_shift(only_old: u64, only_new: u64, games: u64) -> Rate {
    let n = games as f64 + 2.0;
    let (lost, gained) = ((only_old as f64 + 1.0) / n, (only_new as f64 + 1.0) / n);
    let margin = Z * ((gained + lost - (gained - lost) * (gained - lost)) / n).sqrt();
    let shift = (only_new as f64 - only_old as f64) / games.max(1) as f64;
    Rate::rounded(shift, (gained - lost - margin).max(-1.0), (gained - lost + margin).min(1.0))
}

/// The least value that this many hundredths of all do not exceed.
pub fn quantile(histogram: &Histogram, hundredths: u64) -> i64 {
    let wanted = histogram.values().map(|&count| u128::from(count)).sum::<u128>() * u128::from(hundredths);
    let mut so_far = 0;
    let reaches = |&(_, &count): &(&i64, &u64)| {
        so_far += u128::from(count) * 100;
        so_far >= wanted
    };
    histogram.iter().find(reaches).map_or(0, |(&value, _)| value)
}
