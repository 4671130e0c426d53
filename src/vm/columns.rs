//! One value for each member of a set, found by arithmetic alone, so that a whole set is filtered or summed at once.

use super::World;
use super::code::{Comparison, Image, Register};

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub home: Home,
    pub start: usize,
    pub stride: usize,
    /// Holds what the other indices add to its start.
    pub offset: Option<Register>,
    /// What it is compared with: a register, or else a number.
    pub value: (Option<Register>, i64),
}

#[derive(Clone, Copy, Debug)]
pub enum Home {
    Cells,
    Pool(usize),
    Constants,
    /// A table of constants, looked up by the definition that each made thing comes from.
    ByOrigin {
        pool: usize,
        table: usize,
    },
}

pub struct OpenColumn<'a> {
    words: &'a [i64],
    stride: usize,
    table: Option<&'a [i64]>,
}

impl Column {
    pub fn new(home: Home, start: usize, stride: usize) -> Self {
        Self { home, start, stride, offset: None, value: (None, 0) }
    }

    /// Its offset, and the value to compare.
    #[inline]
    pub fn operands(&self, read: impl Fn(Register) -> i64) -> (i64, i64) {
        (self.offset.map_or(0, &read), self.value.0.map_or(self.value.1, &read))
    }

    #[inline]
    pub fn open<'a>(&self, image: &'a Image, world: &'a World, offset: i64) -> OpenColumn<'a> {
        let (cells, table) = match self.home {
            Home::Cells => (&world.cells, None),
            Home::Pool(pool) => (&world.pools[pool], None),
            Home::Constants => (&image.constants, None),
            Home::ByOrigin { pool, table } => (&world.pools[pool], Some(&image.constants.words[table..])),
        };
        // With nothing made yet there are no rows, and no member to read either.
        OpenColumn {
            words: cells.words.get(self.start + offset as usize..).unwrap_or_default(),
            stride: self.stride,
            table,
        }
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
        if test == Comparison::EQUAL {
            self.matching(set, |found| found == value)
        } else {
            self.matching(set, |found| test.passes(found, value))
        }
    }

    #[inline]
    fn matching(&self, mut left: i64, passes: impl Fn(i64) -> bool) -> i64 {
        let mut kept = 0;
        while left != 0 {
            let member = left.trailing_zeros();
            kept |= i64::from(passes(self.of(member.into()))) << member;
            left &= left - 1;
        }
        kept
    }

    /// For a set of one word.
    #[inline]
    pub fn total(&self, mut left: i64) -> i64 {
        let mut total = 0;
        while left != 0 {
            total += self.of(left.trailing_zeros().into());
            left &= left - 1;
        }
        total
    }
}
