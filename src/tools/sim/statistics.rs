//! Rates with their intervals.

use serde::Serialize;

use super::Histogram;

/// How many standard errors an interval reaches to each side.
#[derive(Clone, Copy)]
pub struct Caution(f64);

impl Caution {
    /// Wrong one time in twenty.
    pub const USUAL: Self = Self(1.96);
    /// For a figure that is looked at again and again, until it settles something.
    pub const FOR_STOPPING: Self = Self(3.0);

    /// So that all of so many intervals are right together, 19 times in 20: Bonferroni's rule, with the normal
    /// quantile as Abramowitz and Stegun approximate it (26.2.23).
    pub fn among(questions: usize) -> Self {
        let t = (2.0 * (40.0 * questions.max(1) as f64).ln()).sqrt();
        Self(
            t - (2.515_517 + t * (0.802_853 + t * 0.010_328))
                / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308))),
        )
    }
}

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
        let margin = Caution::USUAL.0 * variance.sqrt();
        Self::rounded(share, (share - margin).max(0.0), (share + margin).min(1.0))
    }

    /// Wilson's interval, which stays sound near 0% and 100%.
    pub fn of(hits: u64, games: u64) -> Self {
        Self::with(Caution::USUAL, hits, games)
    }

    pub fn with(Caution(z): Caution, hits: u64, games: u64) -> Self {
        if games == 0 {
            return Self::rounded(0.0, 0.0, 1.0);
        }
        let (n, share) = (games as f64, hits as f64 / games as f64);
        let (centre, margin) =
            (share + z * z / (2.0 * n), z * (share * (1.0 - share) / n + z * z / (4.0 * n * n)).sqrt());
        Self::rounded(share, (centre - margin) / (1.0 + z * z / n), (centre + margin) / (1.0 + z * z / n))
    }
}

/// The change in a win rate between two versions played on the same seeds, from the games that only one of them won.
/// The interval is Bonett and Price's, which adds one game of each sort so that it never shrinks to nothing.
pub fn paired_shift(Caution(z): Caution, only_old: u64, only_new: u64, games: u64) -> Rate {
    let n = games as f64 + 2.0;
    let (lost, gained) = ((only_old as f64 + 1.0) / n, (only_new as f64 + 1.0) / n);
    let margin = z * ((gained + lost - (gained - lost) * (gained - lost)) / n).sqrt();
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
