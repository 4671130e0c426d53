//! The registers of a thread. Each keeps the memory of its last set or text, so that the next allocates nothing.

use super::cells::ENTRY_SIZE;
use super::value::{Rest, Value};
use crate::source::limits;

/// The most unused words that a register holds on to.
const SPARE_WORDS: usize = 64;

#[derive(Debug, Default)]
pub struct Registers {
    pub words: Vec<i64>,
    /// It counts only where the word says that there is more. It may be shorter than `words`.
    rests: Vec<Rest>,
    rests_size: usize,
    scratch: Rest,
}

fn size_of_rest(rest: &[i64]) -> usize {
    if rest.is_empty() { 0 } else { ENTRY_SIZE + rest.len() }
}

impl Registers {
    /// A copy of the first few.
    #[inline]
    pub fn first(&self, count: usize) -> Self {
        if self.rests.is_empty() {
            return Self { words: self.words[..count].to_vec(), ..Self::default() };
        }
        let mut copy = Self::default();
        copy.copy_from(self, count);
        copy
    }

    /// Copies the first few of some others. The later ones keep their leftovers.
    pub fn copy_from(&mut self, source: &Self, count: usize) {
        match self.words.get_mut(..count) {
            Some(words) => words.copy_from_slice(&source.words[..count]),
            None => self.words = source.words[..count].to_vec(),
        }
        self.copy_rests_from(source, count);
    }

    fn copy_rests_from(&mut self, source: &Self, count: usize) {
        for at in (0..count.min(source.rests.len())).filter(|&at| source.words[at] < 0) {
            self.build(at, source.words[at], |_, rest| rest.extend_from_slice(source.rest_of(at)));
        }
    }

    /// The words of memory that their values take.
    pub fn size(&self) -> usize {
        self.words.len() + self.rests_size
    }

    #[inline]
    pub fn rest_of(&self, at: usize) -> &[i64] {
        if self.words[at] < 0 { self.kept_for(at) } else { &[] }
    }

    /// The rest of a register whose word says that there is more. The quick ops hold the words themselves.
    #[inline]
    pub fn kept_for(&self, at: usize) -> &[i64] {
        self.rests.get(at).map_or(&[], Rest::as_slice)
    }

    /// Makes the rest of a register so many words, all of which `fill` must write without reading that register. Gives
    /// none, and changes nothing, if the register or the memory has no room.
    #[inline]
    pub fn keep_for(&mut self, at: usize, length: usize, fill: impl FnOnce(&Self, &mut [i64])) -> Option<()> {
        let has_room = length <= SPARE_WORDS && self.rests_size < limits::STATE_WORDS;
        let mut rest =
            std::mem::take(self.rests.get_mut(at).filter(|rest| has_room && rest.capacity() <= SPARE_WORDS)?);
        if rest.len() != length {
            self.rests_size -= size_of_rest(&rest);
            rest.resize(length, 0);
            self.rests_size += size_of_rest(&rest);
        }
        fill(self, &mut rest);
        self.rests[at] = rest;
        Some(())
    }

    #[inline]
    pub fn wide(&self, at: usize) -> Value {
        Value::new(self.words[at], self.rest_of(at))
    }

    #[inline]
    pub fn get(&self, at: usize, is_wide: bool) -> Value {
        if is_wide { self.wide(at) } else { self.words[at].into() }
    }

    #[inline]
    pub fn set(&mut self, at: usize, value: Value) {
        self.words[at] = value.word;
        if value.word < 0 {
            self.swap_rest(at, value.rest);
        }
    }

    /// Sets a register to a word, and to the rest that `fill` writes. That may read any register.
    #[inline]
    pub fn build(&mut self, at: usize, word: i64, fill: impl FnOnce(&Self, &mut Rest)) {
        let mut rest = std::mem::take(&mut self.scratch);
        rest.clear();
        fill(self, &mut rest);
        self.words[at] = word;
        let old = self.swap_rest(at, rest);
        if old.capacity() <= SPARE_WORDS {
            self.scratch = old;
        }
    }

    /// Changes a set or a text where it is.
    #[inline]
    pub fn edit<T>(&mut self, at: usize, change: impl FnOnce(&Self, &mut Value) -> T) -> T {
        let mut value = Value { word: self.words[at], rest: self.swap_rest(at, Rest::new()) };
        if value.word >= 0 {
            value.rest.clear();
        }
        let result = change(self, &mut value);
        self.words[at] = value.word;
        self.swap_rest(at, value.rest);
        result
    }

    #[inline]
    fn swap_rest(&mut self, at: usize, rest: Rest) -> Rest {
        if self.rests.len() <= at {
            self.rests.resize_with(at + 1, Rest::new);
        }
        self.rests_size = self.rests_size + size_of_rest(&rest) - size_of_rest(&self.rests[at]);
        std::mem::replace(&mut self.rests[at], rest)
    }

    /// Writes a register among the words of a text.
    #[inline]
    pub fn append_to(&self, at: usize, is_wide: bool, words: &mut Rest) {
        let rest = if is_wide { self.rest_of(at) } else { &[] };
        words.push(self.words[at]);
        words.push(rest.len() as i64);
        if !rest.is_empty() {
            words.extend_from_slice(rest);
        }
    }
}
