//! The whole state of a game's content: a few flat rows of words, and the dice.

use std::hash::{Hash, Hasher};

use super::layout::{Layout, Slot};
use super::value::{Cells, holds};
use super::{Dice, Value};
use crate::compile::ir::{KindId, VariableId};

#[derive(Debug, PartialEq, Eq)]
pub struct World {
    pub(super) cells: Cells,
    /// For each kind that makes things, one row of cells for each thing.
    pub(super) pools: Vec<Cells>,
    pub dice: Dice,
    /// Only on a view: the rows that stand for things out of sight.
    stand_ins: Vec<(KindId, i64)>,
}

impl Clone for World {
    fn clone(&self) -> Self {
        let Self { cells, pools, dice, stand_ins } = self;
        Self { cells: cells.clone(), pools: pools.clone(), dice: dice.clone(), stand_ins: stand_ins.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.pools.clone_from(&source.pools);
        self.dice.clone_from(&source.dice);
        self.stand_ins.clone_from(&source.stand_ins);
    }
}

impl Default for World {
    fn default() -> Self {
        Self { cells: Cells::default(), pools: Vec::new(), dice: Dice::new(0), stand_ins: Vec::new() }
    }
}

impl Hash for World {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.cells, &self.pools, &self.dice).hash(hasher);
    }
}

impl World {
    pub(super) fn blank(layout: &Layout) -> Self {
        let cells = Cells::zeroed(layout.cells);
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

    pub fn write(&mut self, layout: &Layout, variable: VariableId, offset: usize, value: Value) {
        let slot = &layout.slots[variable];
        self.home_mut(slot).set(slot.start + offset, value);
    }

    /// Whether a cell exists. That of a made thing does not until the thing is made.
    pub fn has_cell(&self, layout: &Layout, variable: VariableId, offset: usize) -> bool {
        let slot = &layout.slots[variable];
        slot.start + offset < self.home(slot).words.len()
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.cells.size() + self.pools.iter().map(Cells::size).sum::<usize>()
    }

    pub fn all_made(&self, layout: &Layout, kind: KindId) -> Value {
        self.cells.wide(layout.kinds[kind].made)
    }

    /// Whether a thing is among those made. On a view, a hidden one is not.
    pub fn has_made(&self, layout: &Layout, kind: KindId, made: i64) -> bool {
        let set = layout.kinds[kind].made;
        holds(self.cells.words[set], self.cells.rest_of(set), made)
    }

    pub fn origin(&self, layout: &Layout, kind: KindId, made: i64) -> i64 {
        let pool = layout.kinds[kind].pool;
        self.pools[pool].words[made as usize * layout.widths[pool]]
    }

    pub(super) fn set_origin(&mut self, layout: &Layout, kind: KindId, made: i64, origin: i64) {
        let pool = layout.kinds[kind].pool;
        self.pools[pool].words[made as usize * layout.widths[pool]] = origin;
    }

    pub fn ever_made(&self, layout: &Layout, kind: KindId) -> usize {
        let pool = layout.kinds[kind].pool;
        self.pools[pool].words.len() / layout.widths[pool]
    }

    /// Of all kinds together.
    pub fn things_ever_made(&self, layout: &Layout) -> usize {
        self.pools.iter().zip(&layout.widths).map(|(pool, width)| pool.words.len() / width).sum()
    }

    fn add_row(&mut self, layout: &Layout, kind: KindId, origin: i64) -> i64 {
        let (made, pool) = (self.ever_made(layout, kind) as i64, layout.kinds[kind].pool);
        let words = &mut self.pools[pool].words;
        words.extend([origin].into_iter().chain(std::iter::repeat_n(0, layout.widths[pool] - 1)));
        made
    }

    pub fn make(&mut self, layout: &Layout, kind: KindId, origin: i64) -> i64 {
        let made = self.add_row(layout, kind, origin);
        for set in Self::sets_holding(layout, kind, origin) {
            self.cells.edit(set, |set| set.insert(made));
        }
        made
    }

    pub fn unmake_all(&mut self, layout: &Layout, kind: KindId, definitions: usize) {
        let (pool, all) = (layout.kinds[kind].pool, layout.kinds[kind].made);
        self.pools[pool] = Cells::default();
        (all..=all + definitions).for_each(|set| self.cells.set(set, Value::default()));
    }

    pub(super) fn add_stand_in(&mut self, layout: &Layout, kind: KindId) -> i64 {
        let made = self.add_row(layout, kind, 0);
        self.stand_ins.push((kind, made));
        made
    }

    pub(super) fn stand_in(&self, kind: KindId) -> Option<i64> {
        self.stand_ins.iter().find(|stand_in| stand_in.0 == kind).map(|stand_in| stand_in.1)
    }

    pub fn is_a_stand_in(&self, kind: KindId, made: i64) -> bool {
        self.stand_in(kind) == Some(made)
    }

    /// The cells of the two sets that a made thing is in: that of its kind, and that of its definition.
    pub(super) fn sets_holding(layout: &Layout, kind: KindId, origin: i64) -> [usize; 2] {
        let all = layout.kinds[kind].made;
        [all, all + 1 + layout.definition_of(kind, origin) as usize]
    }
}

/// Access to a world: shared for a formula, which therefore cannot write, and exclusive for an effect.
pub trait WorldAccess {
    fn world(&self) -> &World;
    fn changeable(&mut self) -> Option<&mut World>;
}

impl WorldAccess for &World {
    fn world(&self) -> &World {
        self
    }

    fn changeable(&mut self) -> Option<&mut World> {
        None
    }
}

impl WorldAccess for &mut World {
    fn world(&self) -> &World {
        self
    }

    fn changeable(&mut self) -> Option<&mut World> {
        Some(self)
    }
}
