//! Indexes: for each value of a field, the set of the things that have it. A filter on that field is then one `and`.
//!
//! Lowering asks for one wherever content filters so, and every write keeps it up to date. They cover the things that
//! fit in a set of one word, and a filter of a larger set reads the fields themselves.

use super::layout::Layout;
use super::value::INLINE_MEMBERS;
use crate::compile::ir::{Base, KindId, Program, Shape, Type, VariableId};

/// The most cells that all the indexes of a game take, since each copy of a world pays for them.
const MOST_CELLS: usize = 2_048;

/// The cells of its sets: that of `none`, then one for each value.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    pub start: u32,
    pub length: u32,
}

/// An index of made things by something that follows from their definition.
#[derive(Clone, Debug)]
pub struct OriginIndex {
    pub kind: KindId,
    pub index: Index,
    /// For each definition.
    pub values: Vec<i64>,
}

#[derive(Clone, Debug, Default)]
pub struct Indexes {
    /// Each with the definitions that have the variable. There are none yet if it belongs to made things.
    pub of_variables: Vec<(VariableId, usize)>,
    pub of_origins: Vec<OriginIndex>,
    pub cells: usize,
}

impl Index {
    #[inline]
    pub fn cell_of(self, value: i64) -> usize {
        (i64::from(self.start) + value.max(-1) + 1) as usize
    }

    /// Notes that a thing's value has changed, or with no `old` one that the thing is new.
    #[inline]
    pub fn update(self, words: &mut [i64], thing: usize, old: Option<i64>, new: i64) {
        if thing < INLINE_MEMBERS as usize {
            if let Some(old) = old {
                words[self.cell_of(old)] &= !(1 << thing);
            }
            words[self.cell_of(new)] |= 1 << thing;
        }
    }
}

impl Layout {
    /// Gives none if the variable has too many values.
    pub(super) fn index_variable(&mut self, program: &Program, id: VariableId) -> Option<Index> {
        let variable = &program.variables[id];
        let owner = variable.owner.filter(|_| variable.indices.is_empty())?;
        if self.slots[id].index.is_none() {
            self.slots[id].index = Some(self.add_index(program, variable.ty)?);
            let owners = program.listed_kind(owner).map_or(0, |kind| program.kinds[kind].things.len());
            self.indexes.of_variables.push((id, owners));
        }
        self.slots[id].index
    }

    pub(super) fn index_origins(&mut self, program: &Program, kind: KindId, ty: Type, values: &[i64]) -> Option<Index> {
        let length = length_for(program, ty)?;
        let is_it = |other: &&OriginIndex| other.kind == kind && other.index.length == length && other.values == values;
        if let Some(known) = self.indexes.of_origins.iter().find(is_it) {
            return Some(known.index);
        }
        let index = self.add_index(program, ty)?;
        self.indexes.of_origins.push(OriginIndex { kind, index, values: values.to_vec() });
        Some(index)
    }

    pub(super) fn indexes_of_variables_in(&self, pool: usize) -> impl Iterator<Item = Index> {
        let slots = self.indexes.of_variables.iter().map(|indexed| &self.slots[indexed.0]);
        slots.filter(move |slot| slot.pool == Some(pool)).filter_map(|slot| slot.index)
    }

    fn add_index(&mut self, program: &Program, ty: Type) -> Option<Index> {
        let length = length_for(program, ty).filter(|&length| self.indexes.cells + length as usize <= MOST_CELLS)?;
        let start = self.cells as u32;
        self.cells += length as usize;
        self.indexes.cells += length as usize;
        Some(Index { start, length })
    }
}

fn length_for(program: &Program, ty: Type) -> Option<u32> {
    let values = match ty.base {
        _ if ty.shape == Shape::Set => return None,
        Base::Bool => 2,
        // A cell holds 0 until it is given its starting value.
        Base::Definition(kind) => program.kinds[kind].things.len().max(1),
        _ => return None,
    };
    Some(1 + values as u32)
}
