//! One value for each member of a set, found by arithmetic alone, so that a whole set is filtered or summed at once.

use super::indexes::Index;
use super::instruction::{Comparison, Home};
use super::value::bits_of;
use super::world::header_of;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub home: Home,
    pub start: usize,
    pub stride: usize,
    pub index: Option<Index>,
    /// Where the value is looked up in its turn, as for `u.faction.loyalty`. Never with `Home::ByOrigin`.
    pub onward: Option<Onward>,
}

/// The start of one word for each definition.
#[derive(Clone, Copy, Debug)]
pub enum Onward {
    Cells(usize),
    Constants(usize),
}

pub struct OpenColumn<'a> {
    words: &'a [i64],
    stride: usize,
    table: Option<&'a [i64]>,
}

impl Column {
    pub fn new(home: Home, start: usize, stride: usize) -> Self {
        Self { home, start, stride, index: None, onward: None }
    }

    #[inline]
    pub fn open<'a>(&self, constants: &'a [i64], cells: &'a [i64], offset: i64) -> OpenColumn<'a> {
        let (start, rows) = (self.start + offset as usize, |pool| cells[header_of(pool as usize)] as usize);
        let (words, start, table) = match self.home {
            Home::Cells => (cells, start, None),
            Home::Pool(pool) => (cells, rows(pool) + start, None),
            Home::Constants => (constants, start, None),
            Home::ByOrigin(pool) => (cells, rows(pool), Some(&constants[start..])),
        };
        let table = match self.onward {
            None => table,
            Some(Onward::Cells(start)) => cells.get(start..),
            Some(Onward::Constants(start)) => constants.get(start..),
        };
        // With nothing made yet there are no rows, and no member to read either.
        OpenColumn { words: words.get(start..).unwrap_or_default(), stride: self.stride, table }
    }
}

impl OpenColumn<'_> {
    #[inline]
    pub fn of(&self, member: i64) -> i64 {
        let word = self.words[member as usize * self.stride];
        self.table.map_or(word, |table| table[word as usize])
    }

    /// For a set of one word.
    #[inline]
    pub fn keep(&self, set: i64, test: Comparison, value: i64) -> i64 {
        bits_of(set).fold(0, |kept, member| kept | i64::from(test.passes(self.of(member), value)) << member)
    }

    /// For a set of one word.
    #[inline]
    pub fn total(&self, set: i64) -> i64 {
        bits_of(set).map(|member| self.of(member)).sum()
    }
}
