//! The whole state of a game's content: one flat row of words, and the dice.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::cells::Cells;
use super::layout::{Layout, Slot};
use super::value::holds;
use super::{Dice, Value};
use crate::compile::ir::{KindId, VariableId};

#[derive(Debug, PartialEq, Eq)]
pub struct World {
    pub(super) cells: Cells,
    /// How many of the cells hold no state: headers, indexes, and room for things that are not made yet.
    overhead: usize,
    pub dice: Dice,
    /// Only on a view: the rows that stand for things out of sight.
    stand_ins: SmallVec<[(KindId, i64); 2]>,
}

impl Clone for World {
    #[inline]
    fn clone(&self) -> Self {
        let Self { cells, overhead, dice, stand_ins } = self;
        Self {
            cells: cells.clone(),
            overhead: *overhead,
            dice: dice.clone(),
            stand_ins: if stand_ins.is_empty() { SmallVec::new() } else { SmallVec::from_slice(stand_ins) },
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.overhead = source.overhead;
        self.dice.clone_from(&source.dice);
        self.stand_ins = SmallVec::from_slice(&source.stand_ins);
    }
}

impl Default for World {
    fn default() -> Self {
        Self { cells: Cells::default(), overhead: 0, dice: Dice::new(0), stand_ins: SmallVec::new() }
    }
}

impl Hash for World {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.cells, &self.dice).hash(hasher);
    }
}

/// The cell that says where a pool's rows start. The next one says how many it has.
#[inline]
pub fn header_of(pool: usize) -> usize {
    2 * pool
}

/// The rows that a pool has room for. It follows from their count alone, so that equal worlds have equal cells.
fn room_for(rows: usize) -> usize {
    rows.next_multiple_of((rows.next_power_of_two() / 8).max(1))
}

impl World {
    pub(super) fn blank(layout: &Layout) -> Self {
        let overhead = header_of(layout.widths.len()) + layout.indexes.cells;
        let mut world = Self { cells: Cells::zeroed(layout.cells), overhead, ..Self::default() };
        for pool in 0..layout.widths.len() {
            world.cells.words[header_of(pool)] = layout.cells as i64;
        }
        for &(id, owners) in &layout.indexes.of_variables {
            let Some(index) = layout.slots[id].index else { continue };
            for owner in 0..owners {
                index.update(&mut world.cells.words, owner, None, 0);
            }
        }
        world
    }

    /// Makes room for this world, and for the buffers that will hold views of it, to grow as far as most games do.
    pub fn make_room(&mut self, views: [&mut Self; 2]) {
        let words = self.cells.words.len();
        [self].into_iter().chain(views).for_each(|world| world.cells.make_room(words));
    }

    #[inline]
    pub(super) fn start_of(&self, pool: usize) -> usize {
        self.cells.words[header_of(pool)] as usize
    }

    #[inline]
    fn rows_of(&self, pool: usize) -> usize {
        self.cells.words[header_of(pool) + 1] as usize
    }

    #[inline]
    pub(super) fn first_cell_of(&self, slot: &Slot) -> usize {
        slot.start + slot.pool.map_or(0, |pool| self.start_of(pool))
    }

    /// The value of a variable, at an offset from its first cell.
    #[inline]
    pub fn read(&self, layout: &Layout, variable: VariableId, offset: usize) -> Value {
        let slot = &layout.slots[variable];
        self.cells.get(self.first_cell_of(slot) + offset, slot.is_wide)
    }

    /// The value of a variable of one word that has no owner and no index.
    #[inline]
    pub fn word_of(&self, layout: &Layout, variable: VariableId) -> i64 {
        self.cells.words[layout.slots[variable].start]
    }

    pub fn write(&mut self, layout: &Layout, variable: VariableId, offset: usize, value: Value) {
        let slot = &layout.slots[variable];
        let at = self.first_cell_of(slot) + offset;
        if let Some(index) = slot.index {
            let old = self.cells.words[at];
            index.update(&mut self.cells.words, offset / layout.stride(*slot), Some(old), value.word);
        }
        if slot.is_wide { self.cells.set(at, value) } else { self.cells.words[at] = value.word }
    }

    /// Whether a cell exists. That of a made thing does not until the thing is made.
    pub fn has_cell(&self, layout: &Layout, variable: VariableId, offset: usize) -> bool {
        let slot = &layout.slots[variable];
        slot.start + offset < slot.pool.map_or(layout.cells, |pool| self.rows_of(pool) * layout.widths[pool])
    }

    /// The words of memory that its state takes.
    #[inline]
    pub fn size(&self) -> usize {
        self.cells.size() - self.overhead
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
        self.cells.words[self.start_of(pool) + made as usize * layout.widths[pool]]
    }

    pub(super) fn set_origin(&mut self, layout: &Layout, kind: KindId, made: i64, origin: i64) {
        let pool = layout.kinds[kind].pool;
        let at = self.start_of(pool) + made as usize * layout.widths[pool];
        let old = std::mem::replace(&mut self.cells.words[at], origin);
        for indexed in layout.indexes.of_origins.iter().filter(|indexed| indexed.kind == kind) {
            let [old, new] = [old, origin].map(|origin| indexed.values.get(origin as usize).copied().unwrap_or(0));
            indexed.index.update(&mut self.cells.words, made as usize, Some(old), new);
        }
    }

    #[inline]
    pub fn ever_made(&self, layout: &Layout, kind: KindId) -> usize {
        self.rows_of(layout.kinds[kind].pool)
    }

    /// Of all kinds together.
    pub fn things_ever_made(&self, layout: &Layout) -> usize {
        (0..layout.widths.len()).map(|pool| self.rows_of(pool)).sum()
    }

    /// Whether other cells must move before one more thing of a kind can be made.
    pub(super) fn is_full(&self, layout: &Layout, kind: KindId) -> bool {
        let rows = self.ever_made(layout, kind);
        rows == room_for(rows)
    }

    /// Keeps the first `kept` rows of a pool, and makes it `rows` long with blank ones.
    fn resize(&mut self, layout: &Layout, pool: usize, kept: usize, rows: usize) {
        let (start, width, before) = (self.start_of(pool), layout.widths[pool], self.rows_of(pool));
        let (old_room, room) = (room_for(before), room_for(rows));
        if room != old_room {
            self.cells.replace(start + kept * width..start + old_room * width, (room - kept) * width);
            for later in pool + 1..layout.widths.len() {
                self.cells.words[header_of(later)] += (room as i64 - old_room as i64) * width as i64;
            }
        }
        self.overhead = self.overhead + (room - rows) * width - (old_room - before) * width;
        self.cells.words[header_of(pool) + 1] = rows as i64;
    }

    fn add_row(&mut self, layout: &Layout, kind: KindId, origin: i64) -> i64 {
        let (made, pool) = (self.ever_made(layout, kind), layout.kinds[kind].pool);
        self.resize(layout, pool, made, made + 1);
        for index in layout.indexes_of_variables_in(pool) {
            index.update(&mut self.cells.words, made, None, 0);
        }
        self.set_origin(layout, kind, made as i64, origin);
        made as i64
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
        self.resize(layout, pool, 0, 0);
        for set in all..=all + definitions {
            self.cells.set(set, Value::default());
        }
        let of_origins = layout.indexes.of_origins.iter().filter(|it| it.kind == kind).map(|it| it.index);
        for index in layout.indexes_of_variables_in(pool).chain(of_origins) {
            self.cells.words[index.start as usize..][..index.length as usize].fill(0);
        }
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
pub enum Access<'w> {
    Shared(&'w World),
    Exclusive(&'w mut World),
}

impl Access<'_> {
    #[inline]
    pub fn world(&self) -> &World {
        match self {
            Self::Shared(world) => world,
            Self::Exclusive(world) => world,
        }
    }

    #[inline]
    pub fn changeable(&mut self) -> Option<&mut World> {
        if let Self::Exclusive(world) = self { Some(world) } else { None }
    }
}

impl<'w> From<&'w World> for Access<'w> {
    fn from(world: &'w World) -> Self {
        Self::Shared(world)
    }
}

impl<'w> From<&'w mut World> for Access<'w> {
    fn from(world: &'w mut World) -> Self {
        Self::Exclusive(world)
    }
}
