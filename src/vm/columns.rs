//! One value for each member of a set, found by arithmetic alone, so that a whole set is filtered or summed at once.

use std::hint::select_unpredictable;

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

    /// Whether each value is read in one step.
    pub fn is_direct(&self) -> bool {
        self.onward.is_none() && !matches!(self.home, Home::ByOrigin(_))
    }

    #[inline]
    pub fn open<'a>(&self, constants: &'a [i64], cells: &'a [i64], offset: i64) -> OpenColumn<'a> {
        let start = self.start + offset as usize;
        let (start, table) = match (self.home, self.onward) {
            (Home::ByOrigin(_), _) => (0, constants.get(start..)),
            (_, None) => (start, None),
            (_, Some(Onward::Cells(table))) => (start, cells.get(table..)),
            (_, Some(Onward::Constants(table))) => (start, constants.get(table..)),
        };
        OpenColumn { table, ..self.open_from(constants, cells, start) }
    }

    /// As `open`, for a column that is direct.
    #[inline(always)]
    pub fn open_direct<'a>(&self, constants: &'a [i64], cells: &'a [i64], offset: i64) -> OpenColumn<'a> {
        self.open_from(constants, cells, self.start.wrapping_add(offset as usize))
    }

    #[inline(always)]
    fn open_from<'a>(&self, constants: &'a [i64], cells: &'a [i64], start: usize) -> OpenColumn<'a> {
        let all = select_unpredictable(self.home == Home::Constants, constants, cells);
        let first_row = match self.home {
            Home::Pool(pool) | Home::ByOrigin(pool) => cells[header_of(pool as usize)] as usize,
            _ => 0,
        };
        let words = all.get(first_row.wrapping_add(start)..);
        // With nothing made yet there are no rows, and no member to read either.
        OpenColumn { words: words.unwrap_or_default(), stride: self.stride, table: None }
    }
}

impl OpenColumn<'_> {
    #[inline(always)]
    pub fn of(&self, member: i64) -> i64 {
        let word = self.words[member as usize * self.stride];
        self.table.map_or(word, |table| table[word as usize])
    }

    /// For a set of one word. Gives the members that pass, and how many it has tried.
    #[inline(always)]
    pub fn keep(&self, set: i64, test: Comparison, value: i64) -> (i64, usize) {
        let (least, span, is_inside) = test.as_a_range(value);
        let (inside, tried) = bits_of(set).fold((0, 0), |(inside, tried), member| {
            (inside | i64::from(self.of(member).wrapping_sub(least) as u64 <= span) << member, tried + 1)
        });
        (if is_inside { inside } else { set & !inside }, tried)
    }

    /// For a set of one word. Gives the sum, and how many it has added.
    #[inline(always)]
    pub fn total(&self, set: i64) -> (i64, usize) {
        bits_of(set).fold((0, 0), |(sum, added), member| (sum + self.of(member), added + 1))
    }
}
