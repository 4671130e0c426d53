//! What costly formulas of a made thing have come to in the present run, such as each unit's Strength.
//!
//! None of it is part of a game. A write forgets the memos that read its variable, and each run starts with none.

use super::value::INLINE_MEMBERS;

pub const MOST_MEMOS: usize = u32::BITS as usize;

#[derive(Debug, Default)]
pub struct Memos {
    /// One bit for each memo whose formula has read nothing that has changed since.
    pub valid: u32,
    list: Vec<Memo>,
}

#[derive(Clone, Debug)]
struct Memo {
    /// The things whose result is known.
    known: i64,
    results: [i64; INLINE_MEMBERS as usize],
}

impl Memos {
    #[inline]
    pub fn begin_run(&mut self, count: usize) {
        self.valid = 0;
        if self.list.len() < count {
            self.list.resize(count, Memo { known: 0, results: [0; _] });
        }
    }

    #[inline]
    pub fn recall(&self, memo: u8, thing: i64) -> Option<i64> {
        let Memo { known, results } = self.list.get(usize::from(memo)).filter(|_| self.valid >> memo & 1 == 1)?;
        results.get(thing as usize).copied().filter(|_| known >> thing & 1 == 1)
    }

    #[inline]
    pub fn remember(&mut self, memo: u8, thing: i64, result: i64) {
        let Some(Memo { known, results }) = self.list.get_mut(usize::from(memo)) else { return };
        let Some(kept) = results.get_mut(thing as usize) else { return };
        *known = if self.valid >> memo & 1 == 1 { *known } else { 0 } | 1 << thing;
        *kept = result;
        self.valid |= 1 << memo;
    }
}
