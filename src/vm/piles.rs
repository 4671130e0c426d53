//! Ordered piles. A pile's cell is the set of its things; each thing knows its pile and its height there,
//! so it is in one pile at most, and putting it somewhere takes it from where it was.

use smallvec::SmallVec;

use super::World;
use super::value::members_of;
use crate::compile::ir::NONE;

/// One pile, in a world.
#[derive(Clone, Copy)]
pub struct Pile {
    pub cell: usize,
    /// Where the places of this kind's things are kept.
    pub places: usize,
}

impl Pile {
    /// The pile that holds a thing.
    pub fn holding(world: &World, places: usize, thing: i64) -> Option<Self> {
        let cell = (world.cells.words[places + 2 * thing as usize] as usize).checked_sub(1)?;
        Some(Self { cell, places })
    }

    fn height(self, thing: i64) -> usize {
        self.places + 2 * thing as usize + 1
    }

    fn size(self, world: &World) -> i64 {
        world.cells.count(self.cell) as i64
    }

    /// The pile of the same kind that holds a thing.
    pub(super) fn that_holds(self, world: &World, thing: i64) -> Option<Self> {
        Self::holding(world, self.places, thing)
    }

    /// How much there is to go through in a walk of the pile: its things, and the words of its set.
    pub fn extent(self, world: &World) -> usize {
        world.cells.count(self.cell) + world.cells.rest_of(self.cell).len()
    }

    /// From the bottom up.
    pub fn things(self, world: &World) -> SmallVec<[i64; 64]> {
        let mut things = SmallVec::from_elem(NONE, world.cells.count(self.cell));
        for thing in members_of(world.cells.words[self.cell], world.cells.rest_of(self.cell)) {
            things[world.cells.words[self.height(thing)] as usize] = thing;
        }
        things
    }

    pub fn end(self, world: &World, top: bool) -> i64 {
        let wanted = if top { self.size(world) - 1 } else { 0 };
        let mut things = members_of(world.cells.words[self.cell], world.cells.rest_of(self.cell));
        things.find(|&thing| world.cells.words[self.height(thing)] == wanted).unwrap_or(NONE)
    }

    fn shift(self, world: &mut World, from: i64, by: i64) {
        for thing in world.cells.wide(self.cell).members() {
            let height = &mut world.cells.words[self.height(thing)];
            *height += if *height >= from { by } else { 0 };
        }
    }

    pub fn take_out(self, world: &mut World, thing: i64) {
        let height = self.height(thing);
        if world.cells.words[height - 1] == self.cell as i64 + 1 {
            world.cells.edit(self.cell, |things| things.remove(thing));
            self.shift(world, world.cells.words[height], -1);
            world.cells.words[height - 1..=height].fill(0);
        }
    }

    pub fn put(self, world: &mut World, thing: i64, on_top: bool) {
        if let Some(old) = Self::holding(world, self.places, thing) {
            old.take_out(world, thing);
        }
        let height = if on_top { self.size(world) } else { 0 };
        if !on_top {
            self.shift(world, 0, 1);
        }
        world.cells.edit(self.cell, |things| things.insert(thing));
        self.place(world, thing, height);
    }

    fn place(self, world: &mut World, thing: i64, height: i64) {
        let at = self.height(thing);
        world.cells.words[at - 1..=at].copy_from_slice(&[self.cell as i64 + 1, height]);
    }

    /// Makes these its things, from the bottom up. The caller gives those it had another place.
    pub fn deal(self, world: &mut World, things: &[i64]) {
        world.cells.set(self.cell, things.iter().copied().collect());
        for (height, &thing) in things.iter().enumerate() {
            self.place(world, thing, height as i64);
        }
    }

    pub fn shuffle(self, world: &mut World) {
        let mut things = self.things(world);
        world.dice.shuffle(&mut things);
        self.deal(world, &things);
    }
}
