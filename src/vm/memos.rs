//! What costly formulas of a made thing have come to in the present run, such as each unit's Strength.
//!
//! None of it is part of a game. A write forgets the memos that read its variable, and each run starts with none.

use super::columns::OpenColumn;
use super::value::{INLINE_MEMBERS, bits_of};

pub const MOST_MEMOS: usize = u32::BITS as usize;

#[derive(Debug, Default)]
pub struct Memos {
    /// One bit for each memo whose formula has read nothing that has changed since.
    pub valid: u32,
    list: Vec<Memo>,
}

#[derive(Clone, Debug)]
pub struct Memo {
    /// The things whose result is known.
    pub known: i64,
    /// One for each bit of a word, so that no bounds are checked.
    pub results: [i64; i64::BITS as usize],
}

impl Memos {
    #[inline]
    pub fn begin_run(&mut self, count: usize) {
        self.valid = 0;
        if self.list.len() < count {
            self.list.resize(count, Memo { known: 0, results: [0; _] });
        }
    }

    /// The address of the first, for compiled code.
    #[cfg(all(feature = "browser", target_family = "wasm"))]
    pub fn lend(&mut self) -> usize {
        self.list.as_mut_ptr().expose_provenance()
    }

    #[inline(always)]
    pub fn is_valid(&self, memo: u8) -> bool {
        self.valid >> memo & 1 == 1
    }

    #[inline(always)]
    pub fn recall(&self, memo: u8, thing: i64) -> Option<i64> {
        let Memo { known, results } = self.list.get(usize::from(memo)).filter(|_| self.is_valid(memo))?;
        results.get(thing as usize).copied().filter(|_| known >> thing & 1 == 1)
    }

    /// Gives none unless every result is known, and adding them one by one would not go wrong.
    #[inline(always)]
    pub fn total(&self, memo: u8, things: i64) -> Option<i64> {
        let Memo { known, results } = self.list.get(usize::from(memo))?;
        (things & !if self.is_valid(memo) { *known } else { 0 } == 0).then_some(())?;
        bits_of(things).try_fold(0, |total, thing| Some(i32::try_from(total + results[thing as usize]).ok()?.into()))
    }

    #[inline]
    pub fn remember(&mut self, memo: u8, thing: i64, result: i64) {
        let is_valid = self.is_valid(memo);
        if let Some(Memo { known, results }) = self.list.get_mut(usize::from(memo))
            && (0..INLINE_MEMBERS).contains(&thing)
        {
            (*known, results[thing as usize]) = (if is_valid { *known } else { 0 } | 1 << thing, result);
            self.valid |= 1 << memo;
        }
    }

    #[inline(always)]
    fn change(&mut self, memo: u8, things: i64, new: impl Fn(i64, i64) -> i64) {
        if let Some(Memo { results, .. }) = self.list.get_mut(usize::from(memo)) {
            bits_of(things).for_each(|thing| results[thing as usize] = new(thing, results[thing as usize]));
        }
    }

    #[inline]
    pub fn spread(&mut self, memo: u8, things: i64, column: OpenColumn) {
        self.change(memo, things, |thing, _| column.of(thing));
    }

    #[inline]
    pub fn shift(&mut self, memo: u8, things: i64, by: i64) {
        self.change(memo, things, |_, result| result + by);
    }

    #[inline]
    pub fn settle(&mut self, memo: u8, things: i64, least: i32, most: i32) {
        if (least, most) != (i32::MIN, i32::MAX) {
            self.change(memo, things, |_, result| result.max(least.into()).min(most.into()));
        }
        if let Some(Memo { known, .. }) = self.list.get_mut(usize::from(memo)) {
            *known = things;
            self.valid |= 1 << memo;
        }
    }
}
