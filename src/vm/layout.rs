//! Where each piece of state lives among the cells.
//!
//! A world is one row of cells. It starts with two for each pool, which say where the pool's rows start and how many it
//! has. Then come variables and indexes, and last the pools.

use super::Fault;
use super::indexes::{Index, Indexes};
use crate::compile::ir::{Base, Bounds, IdVec, KindId, Program, ThingId, VariableId, bits_for};
use crate::source::{Code, limits, msg};

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub slots: IdVec<VariableId, Slot>,
    pub kinds: IdVec<KindId, KindLayout>,
    pub packings: IdVec<ThingId, Vec<Packing>>,
    /// The number of cells outside the rows of made things.
    pub cells: usize,
    /// The width of a row, for each kind that makes things. Its first cell is the thing's origin.
    pub widths: Vec<usize>,
    pub(super) indexes: Indexes,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The rows that hold it, if made things have it.
    pub pool: Option<usize>,
    pub start: usize,
    /// The cells that one owner has.
    pub length: usize,
    pub bounds: Bounds,
    pub is_wide: bool,
    pub(super) index: Option<Index>,
    /// One bit for each memo that a write to it leaves valid.
    pub(super) spared_memos: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct KindLayout {
    pub pool: usize,
    /// The cell of the set of all made things. The set for each definition follows it.
    pub made: usize,
    /// Two cells for each definition: its pile's cell plus one (or zero), and its height in that pile.
    pub piled: Option<usize>,
    /// The low bits of an applied value, which tell its definition.
    pub definition_bits: u32,
}

/// Where an argument is packed in an applied value.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    pub shift: u32,
    pub bits: u32,
    pub bounds: Bounds,
}

impl Packing {
    pub fn of(program: &Program, id: ThingId) -> impl Iterator<Item = Self> {
        let thing = &program.things[id];
        let first = bits_for(program.kinds[thing.kind].things.len() as u64);
        thing.parameters.iter().scan(first, |next, parameter| {
            let values = program.parameter_values(parameter).unwrap_or(1);
            let bounds = parameter.bounds.unwrap_or(Bounds { least: 0, most: values as i64 - 1 });
            let packing = Self { shift: *next, bits: bits_for(values), bounds };
            *next += packing.bits;
            Some(packing)
        })
    }

    pub fn pack(self, argument: i64) -> Option<i64> {
        self.bounds.contains(argument).then(|| (argument - self.bounds.least) << self.shift)
    }

    pub fn unpack(self, applied: i64) -> i64 {
        (applied >> self.shift & ((1 << self.bits) - 1)) + self.bounds.least
    }
}

impl Layout {
    pub fn of(program: &Program) -> Result<Self, Fault> {
        let header = 2 * program.kinds.values().filter(|kind| kind.made_name.is_some()).count();
        let mut layout = Self { cells: header, ..Self::default() };
        for thing in program.things.ids() {
            layout.packings.push(Packing::of(program, thing).collect());
        }
        let size = |kind: KindId| program.kinds[kind].things.len();
        for (id, kind) in program.kinds.iter() {
            let (pool, made) = (layout.widths.len(), layout.cells);
            if kind.made_name.is_some() {
                layout.widths.push(1);
                layout.cells += 1 + size(id);
            }
            let is_piled = program.variables.values().any(|pile| pile.is_pile && pile.ty.base == Base::Definition(id));
            let piled = is_piled.then_some(layout.cells);
            layout.cells += if is_piled { 2 * size(id) } else { 0 };
            layout.kinds.push(KindLayout { pool, made, piled, definition_bits: bits_for(size(id) as u64) });
        }
        for variable in program.variables.values() {
            let length = variable.indices.iter().fold(1, |length: usize, &kind| length.saturating_mul(size(kind)));
            let (pool, owners) = match variable.owner {
                Some(Base::Made(kind)) => (Some(layout.kinds[kind].pool), 1),
                owner => (None, owner.and_then(Base::kind).map_or(1, size)),
            };
            let used = pool.map_or(&mut layout.cells, |pool| &mut layout.widths[pool]);
            let start = *used;
            *used = used.saturating_add(length.saturating_mul(owners));
            if *used > limits::STATE_CELLS + if pool.is_none() { header } else { 0 } {
                let message = msg!("fault-too-much-state", most = limits::STATE_CELLS);
                return Err(Fault::new(Code::Limit, variable.span, message));
            }
            let bounds = variable.bounds.unwrap_or(Bounds { least: i64::MIN, most: i64::MAX });
            let is_wide = variable.ty.is_wide();
            layout.slots.push(Slot { pool, start, length, bounds, is_wide, index: None, spared_memos: !0 });
        }
        Ok(layout)
    }

    /// How far apart the cells of two owners are.
    pub fn stride(&self, slot: Slot) -> usize {
        slot.pool.map_or(slot.length, |pool| self.widths[pool])
    }

    pub fn most_made(&self, kind: KindId) -> usize {
        limits::THINGS_EVER_MADE.min(limits::STATE_CELLS / self.widths[self.kinds[kind].pool])
    }

    pub fn definition_of(&self, kind: KindId, origin: i64) -> i64 {
        origin & ((1 << self.kinds[kind].definition_bits) - 1)
    }
}
