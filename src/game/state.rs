//! All that changes during a game. It is plain data: a clone plays on exactly as the original does.

use std::hash::{Hash, Hasher};

use super::{Driver, Observer, Ruleset, Stage};
use crate::vm::{Dice, Fault, Image, Machine, World};

#[derive(Debug)]
pub struct State {
    pub world: World,
    pub driver: Driver,
    pub winner: Option<usize>,
}

impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        Self { world: self.world.clone(), driver: self.driver.clone(), winner: self.winner }
    }

    /// For a flow, this allocates nothing once it is warm.
    fn clone_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        match (&mut self.driver, &source.driver) {
            (Driver::Flow(thread), Driver::Flow(other)) => thread.clone_from(other),
            (driver, other) => *driver = other.clone(),
        }
        self.winner = source.winner;
    }
}

impl State {
    /// Plays up to the first choice.
    pub fn open(ruleset: &Ruleset, seed: u64, observer: &mut dyn Observer) -> Result<Self, Fault> {
        let (machine, mut world) = (ruleset.machine(), ruleset.image.start.clone());
        world.dice = Dice::new(seed);
        let mut stage = Stage::new(&machine, &mut world, observer);
        let mut driver = Driver::open(ruleset, &mut stage)?;
        let winner = driver.settle(&mut stage)?;
        Ok(Self { world, driver, winner })
    }

    #[inline]
    pub fn deciding(&self) -> Option<usize> {
        self.driver.deciding()
    }

    #[inline]
    pub fn option_count(&self) -> usize {
        self.driver.option_count()
    }

    /// The id of each option, as a save keeps it.
    pub fn option_ids(&self, image: &Image) -> Vec<String> {
        self.driver.option_ids(image, &|base, word| image.stored_name(&self.world, base, word))
    }

    /// The option must be one of those offered. After a fault, the state must be thrown away.
    #[inline]
    pub fn decide(&mut self, machine: &Machine, option: usize, observer: &mut dyn Observer) -> Result<(), Fault> {
        let mut stage = Stage::new(machine, &mut self.world, observer);
        self.driver.decide(&mut stage, option)?;
        self.winner = self.driver.settle(&mut stage)?;
        Ok(())
    }

    /// The value of the `var turn`, if the game has one.
    #[inline]
    pub fn turn(&self, image: &Image) -> Option<u32> {
        u32::try_from(self.world.word_of(&image.layout, image.program.conventions.turn?)).ok()
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.world.size() + self.driver.size()
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Portable::default();
        (&self.world, &self.driver).hash(&mut hasher);
        hasher.finish()
    }
}

/// Gives lengths and variants the same width on 32-bit and 64-bit machines.
#[derive(Default)]
struct Portable(fnv::FnvHasher);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }
}
