//! The whole state of a game's content: flat cells and the dice. It holds no pointer, so a copy is a few `memcpy`.

use super::layout::{Layout, Slot};
use super::value::Cells;
use super::{Dice, Value};
use crate::compile::ir::{KindId, VariableId};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub(super) cells: Cells,
    pub(super) pools: Vec<Cells>,
    pub dice: Dice,
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), pools: self.pools.clone(), dice: self.dice.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.pools.clone_from(&source.pools);
        self.dice.clone_from(&source.dice);
    }
}

impl Default for World {
    fn default() -> Self {
        Self { cells: Cells::default(), pools: Vec::new(), dice: Dice::new(0) }
    }
}

impl World {
    pub(super) fn blank(layout: &Layout) -> Self {
        let cells = Cells { words: vec![0; layout.cells], ..Cells::default() };
        Self { cells, pools: vec![Cells::default(); layout.widths.len()], ..Self::default() }
    }

    #[inline]
    pub(super) fn home(&self, slot: &Slot) -> &Cells {
        slot.pool.map_or(&self.cells, |pool| &self.pools[pool])
    }

    #[inline]
    pub(super) fn home_mut(&mut self, slot: &Slot) -> &mut Cells {
        slot.pool.map_or(&mut self.cells, |pool| &mut self.pools[pool])
    }

    /// The value of a variable, at an offset from its first cell.
    pub fn read(&self, layout: &Layout, variable: VariableId, offset: usize) -> Value {
        let slot = &layout.slots[variable];
        self.home(slot).get(slot.start + offset, slot.is_wide)
    }

    pub fn all_made(&self, layout: &Layout, kind: KindId) -> Value {
        self.cells.wide(layout.kinds[kind].made)
    }

    pub fn origin(&self, layout: &Layout, kind: KindId, made: i64) -> i64 {
        let pool = layout.kinds[kind].pool;
        self.pools[pool].words[made as usize * layout.widths[pool]]
    }

    pub(super) fn ever_made(&self, layout: &Layout, kind: KindId) -> usize {
        let pool = layout.kinds[kind].pool;
        self.pools[pool].words.len() / layout.widths[pool]
    }

    pub(super) fn make(&mut self, layout: &Layout, kind: KindId, origin: i64) -> i64 {
        let (made, pool) = (self.ever_made(layout, kind) as i64, layout.kinds[kind].pool);
        let words = &mut self.pools[pool].words;
        words.extend([origin].into_iter().chain(std::iter::repeat_n(0, layout.widths[pool] - 1)));
        for set in Self::sets_holding(layout, kind, origin) {
            self.cells.edit(set, |set| set.insert(made));
        }
        made
    }

    pub(super) fn unmake_all(&mut self, layout: &Layout, kind: KindId, definitions: usize) {
        let (pool, all) = (layout.kinds[kind].pool, layout.kinds[kind].made);
        self.pools[pool] = Cells::default();
        (all..=all + definitions).for_each(|set| self.cells.set(set, Value::default()));
    }

    pub(super) fn sets_holding(layout: &Layout, kind: KindId, origin: i64) -> [usize; 2] {
        let all = layout.kinds[kind].made;
        [all, all + 1 + layout.definition_of(kind, origin) as usize]
    }
}

/// Lets formulas run on a world that is only borrowed.
pub trait Reach {
    fn world(&self) -> &World;
    fn changeable(&mut self) -> Option<&mut World>;
}

impl Reach for &World {
    fn world(&self) -> &World {
        self
    }

    fn changeable(&mut self) -> Option<&mut World> {
        None
    }
}

impl Reach for &mut World {
    fn world(&self) -> &World {
        self
    }

    fn changeable(&mut self) -> Option<&mut World> {
        Some(self)
    }
}
