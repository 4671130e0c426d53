//! Seeded dice. The way from raw bits to a range is ours, so that no upgrade of a crate changes a saved game.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use rand::Rng;
use rand_pcg::Pcg32;

#[derive(Debug, PartialEq, Eq)]
pub struct Dice {
    generator: Pcg32,
    /// How many words have been drawn. With the seed, it is all that a save needs.
    drawn: u64,
    /// In a test, what every `chance` rolls.
    pub fixed: Option<i64>,
    /// In a test, what the next calls of `roll` give.
    pub loaded: VecDeque<i64>,
}

impl Clone for Dice {
    /// Cloning even an empty queue takes a while.
    #[inline]
    fn clone(&self) -> Self {
        let loaded = if self.loaded.is_empty() { VecDeque::new() } else { self.loaded.clone() };
        Self { generator: self.generator.clone(), loaded, ..*self }
    }
}

impl Dice {
    /// The dice of a game.
    pub fn new(seed: u64) -> Self {
        Self::on_stream(seed, 0)
    }

    /// The dice of a game, once some words have been drawn.
    pub fn after(seed: u64, drawn: u64) -> Self {
        let mut dice = Self { drawn, ..Self::new(seed) };
        dice.generator.advance(drawn);
        dice
    }

    pub fn drawn(&self) -> u64 {
        self.drawn
    }

    /// Dice that have nothing to do with those of another stream.
    #[inline]
    pub fn on_stream(seed: u64, stream: u64) -> Self {
        // SplitMix64's finaliser, since nearby seeds and streams would start out alike.
        let mut mixed = seed.wrapping_add(stream.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        Self { generator: Pcg32::new(mixed ^ (mixed >> 31), stream), drawn: 0, fixed: None, loaded: VecDeque::new() }
    }

    /// From 0 to `count - 1`, evenly, by Lemire's method. With fewer than two outcomes nothing is drawn.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        if count < 2 {
            return 0;
        }
        loop {
            self.drawn = self.drawn.wrapping_add(1);
            let product = u64::from(self.generator.next_u32()) * u64::from(count);
            if product as u32 >= count || product as u32 >= count.wrapping_neg() % count {
                return (product >> 32) as usize;
            }
        }
    }

    /// What a `chance` rolls, from 0 to 99.
    #[inline]
    pub fn percentile(&mut self) -> i64 {
        self.fixed.unwrap_or_else(|| self.below(100) as i64)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.generator.clone().next_u64().hash(hasher);
    }
}
