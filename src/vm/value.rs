//! Values, and the flat storage that holds them.
//!
//! Nearly every value is one word. A set keeps its first 63 members in that word; if it has later ones, or if a text
//! has values in it, the word's top bit says that more is kept on the side.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::compile::ir::NONE;

pub const MORE: i64 = i64::MIN;
pub const INLINE_MEMBERS: i64 = 63;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value {
    pub word: i64,
    pub rest: Vec<i64>,
}

impl From<i64> for Value {
    fn from(word: i64) -> Self {
        Self { word, rest: Vec::new() }
    }
}

/// Where a member past the first word is kept.
fn spot(member: i64) -> (usize, i64) {
    let beyond = (member - INLINE_MEMBERS) as usize;
    (beyond / 64, 1 << (beyond % 64))
}

pub fn holds(word: i64, rest: &[i64], member: i64) -> bool {
    match member {
        NONE => false,
        0..INLINE_MEMBERS => word >> member & 1 == 1,
        _ => rest.get(spot(member).0).is_some_and(|word| word & spot(member).1 != 0),
    }
}

pub fn members_of(word: i64, rest: &[i64]) -> impl Iterator<Item = i64> + '_ {
    let later = rest.iter().enumerate().map(|(at, &word)| (INLINE_MEMBERS + 64 * at as i64, word));
    [(0, word & !MORE)].into_iter().chain(later).flat_map(|(first, word)| {
        let without_lowest = |&word: &i64| Some(word & word.wrapping_sub(1)).filter(|&left| left != 0);
        let words = std::iter::successors(Some(word).filter(|&word| word != 0), without_lowest);
        words.map(move |word| first + i64::from(word.trailing_zeros()))
    })
}

impl Value {
    pub fn has(&self, member: i64) -> bool {
        holds(self.word, &self.rest, member)
    }

    pub fn members(&self) -> impl Iterator<Item = i64> + '_ {
        members_of(self.word, &self.rest)
    }

    pub fn into_members(mut self) -> impl Iterator<Item = i64> {
        // The word that is being emptied: 0 for the first, then each of the rest.
        let mut at = 0;
        self.word &= !MORE;
        std::iter::from_fn(move || {
            while self.word == 0 {
                self.word = *self.rest.get(at)?;
                at += 1;
            }
            let first = if at == 0 { 0 } else { INLINE_MEMBERS + 64 * (at as i64 - 1) };
            let member = first + i64::from(self.word.trailing_zeros());
            self.word &= self.word.wrapping_sub(1);
            Some(member)
        })
    }

    /// How many members come before this one.
    pub fn rank_of(&self, member: i64) -> usize {
        let below = |word: i64, bit: i64| (word & bit.wrapping_sub(1)).count_ones() as usize;
        if member < INLINE_MEMBERS {
            return below(self.word, 1 << member);
        }
        let (at, bit) = spot(member);
        let whole: u32 = self.rest.iter().take(at).map(|word| word.count_ones()).sum();
        below(self.word, MORE) + whole as usize + self.rest.get(at).map_or(0, |&word| below(word, bit))
    }

    pub fn insert(&mut self, member: i64) {
        match member {
            NONE => {}
            0..INLINE_MEMBERS => self.word |= 1 << member,
            _ => {
                let (at, bit) = spot(member);
                self.rest.resize(self.rest.len().max(at + 1), 0);
                self.rest[at] |= bit;
                self.word |= MORE;
            }
        }
    }

    pub fn remove(&mut self, member: i64) {
        if member < INLINE_MEMBERS {
            self.word &= !(1 << member);
        } else if let Some(word) = self.rest.get_mut(spot(member).0) {
            *word &= !spot(member).1;
            self.trim();
        }
    }

    pub fn retain(&mut self, keeps: impl Fn(i64) -> bool) {
        let later = self.rest.iter_mut().zip((INLINE_MEMBERS..).step_by(64));
        self.word &= !MORE;
        for (word, first) in [(&mut self.word, 0)].into_iter().chain(later) {
            let mut left = *word;
            while left != 0 {
                let bit = left.trailing_zeros();
                *word ^= i64::from(!keeps(first + i64::from(bit))) << bit;
                left &= left.wrapping_sub(1);
            }
        }
        self.trim();
    }

    /// Equal sets must have equal words.
    fn trim(&mut self) {
        while self.rest.pop_if(|word| *word == 0).is_some() {}
        self.word = if self.rest.is_empty() { self.word & !MORE } else { self.word | MORE };
    }

    pub fn combine(mut self, other: &Self, keep: fn(i64, i64) -> i64) -> Self {
        self.word = keep(self.word, other.word);
        self.rest.resize(self.rest.len().max(other.rest.len()), 0);
        for (word, &theirs) in self.rest.iter_mut().zip(&other.rest) {
            *word = keep(*word, theirs);
        }
        self.trim();
        self
    }

    /// Writes a value that may be wide among the words of a text.
    pub fn append_to(&self, words: &mut Vec<i64>) {
        words.extend([self.word, self.rest.len() as i64]);
        words.extend(&self.rest);
    }

    /// The values inside a text.
    pub fn parts(&self) -> impl Iterator<Item = Self> + '_ {
        let mut words = &self.rest[..];
        std::iter::from_fn(move || {
            let ([word, length], after) = words.split_first_chunk()?;
            let (rest, left) = after.split_at_checked(*length as usize)?;
            words = left;
            Some(Self { word: *word, rest: rest.to_vec() })
        })
    }
}

impl FromIterator<i64> for Value {
    fn from_iter<I: IntoIterator<Item = i64>>(members: I) -> Self {
        let mut set = Self::default();
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

/// A row of words, with the rest of those that are wide.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub words: Vec<i64>,
    rest: BTreeMap<usize, Vec<i64>>,
    /// The memory that `rest` takes, in words. It is kept up to date so that a limit costs nothing to check.
    rest_size: usize,
}

/// The words that an entry of `Cells::rest` takes besides its contents.
const ENTRY_SIZE: usize = 8;

impl Clone for Cells {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), rest: self.rest.clone(), rest_size: self.rest_size }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
        self.rest.clone_from(&source.rest);
        self.rest_size = source.rest_size;
    }
}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.words, &self.rest).hash(hasher);
    }
}

impl Cells {
    pub fn zeroed(length: usize) -> Self {
        Self { words: vec![0; length], ..Self::default() }
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.words.len() + self.rest_size
    }

    /// Reads a set or a text.
    #[inline]
    pub fn wide(&self, at: usize) -> Value {
        Value { word: self.words[at], rest: self.rest_of(at).to_vec() }
    }

    #[inline]
    pub fn rest_of(&self, at: usize) -> &[i64] {
        if self.words[at] < 0 { self.rest.get(&at).map_or(&[], Vec::as_slice) } else { &[] }
    }

    /// The size of a set.
    #[inline]
    pub fn count(&self, at: usize) -> usize {
        let later: u32 = self.rest_of(at).iter().map(|word| word.count_ones()).sum();
        ((self.words[at] & !MORE).count_ones() + later) as usize
    }

    pub fn get(&self, at: usize, is_wide: bool) -> Value {
        if is_wide { self.wide(at) } else { self.words[at].into() }
    }

    #[inline]
    pub fn set(&mut self, at: usize, value: Value) {
        if !value.rest.is_empty() {
            self.rest_size += ENTRY_SIZE + value.rest.len();
            self.rest_size -= self.rest.insert(at, value.rest).map_or(0, |old| ENTRY_SIZE + old.len());
        } else if self.words[at] < 0 {
            self.take_rest(at);
        }
        self.words[at] = value.word;
    }

    fn take_rest(&mut self, at: usize) -> Vec<i64> {
        let Some(rest) = self.rest.remove(&at) else { return Vec::new() };
        self.rest_size -= ENTRY_SIZE + rest.len();
        rest
    }

    /// Changes a set or a text where it is.
    pub fn edit<T>(&mut self, at: usize, change: impl FnOnce(&mut Value) -> T) -> T {
        let rest = if self.words[at] < 0 { self.take_rest(at) } else { Vec::new() };
        let mut value = Value { word: self.words[at], rest };
        let result = change(&mut value);
        self.set(at, value);
        result
    }

    pub fn push(&mut self, value: Value) {
        self.words.push(0);
        self.set(self.words.len() - 1, value);
    }
}
