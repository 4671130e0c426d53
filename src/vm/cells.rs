//! The flat storage of a world and of an image's constants.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::value::{Rest, Value, count_of};

/// The words that the rest of a value is taken to use besides its contents.
pub const ENTRY_SIZE: usize = 8;
const USUAL_WIDE_VALUES: usize = 7;

/// A row of words, with the rest of those that are wide.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub words: Vec<i64>,
    /// Nothing may depend on its order.
    rest: HashMap<u32, Rest, fnv::FnvBuildHasher>,
    /// The memory that `rest` takes, in words. It is kept up to date so that a limit costs nothing to check.
    rest_size: usize,
}

impl Clone for Cells {
    #[inline]
    fn clone(&self) -> Self {
        let rest = if self.rest_size == 0 { HashMap::default() } else { self.rest.clone() };
        Self { words: self.words.clone(), rest, rest_size: self.rest_size }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
        if self.rest_size + source.rest_size > 0 {
            self.rest.clear();
            self.rest.extend(source.rest.iter().map(|(&at, rest)| (at, Rest::from_slice(rest))));
            self.rest_size = source.rest_size;
        }
    }
}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut rest: Vec<_> = self.rest.iter().collect();
        rest.sort_unstable_by_key(|entry| entry.0);
        (&self.words, rest).hash(hasher);
    }
}

impl Cells {
    pub fn zeroed(length: usize) -> Self {
        Self { words: vec![0; length], ..Self::default() }
    }

    /// Makes room for half as many words again, and for a few wide values.
    pub fn make_room(&mut self, words: usize) {
        self.words.reserve((words * 3 / 2).saturating_sub(self.words.len()));
        self.rest.reserve(USUAL_WIDE_VALUES);
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.words.len() + self.rest_size
    }

    /// Reads a set or a text.
    #[inline]
    pub fn wide(&self, at: usize) -> Value {
        Value::new(self.words[at], self.rest_of(at))
    }

    #[inline]
    pub fn rest_of(&self, at: usize) -> &[i64] {
        if self.words[at] < 0 { self.rest.get(&(at as u32)).map_or(&[], Rest::as_slice) } else { &[] }
    }

    /// The size of a set.
    #[inline]
    pub fn count(&self, at: usize) -> usize {
        count_of(self.words[at], self.rest_of(at))
    }

    #[inline]
    pub fn get(&self, at: usize, is_wide: bool) -> Value {
        if is_wide { self.wide(at) } else { self.words[at].into() }
    }

    #[inline]
    pub fn set(&mut self, at: usize, value: Value) {
        if !value.rest.is_empty() {
            self.rest_size += ENTRY_SIZE + value.rest.len();
            self.rest_size -= self.rest.insert(at as u32, value.rest).map_or(0, |old| ENTRY_SIZE + old.len());
        } else if self.words[at] < 0 {
            self.take_rest(at);
        }
        self.words[at] = value.word;
    }

    fn take_rest(&mut self, at: usize) -> Rest {
        let Some(rest) = self.rest.remove(&(at as u32)) else { return Rest::new() };
        self.rest_size -= ENTRY_SIZE + rest.len();
        rest
    }

    /// Changes a set or a text where it is.
    #[inline]
    pub fn edit<T>(&mut self, at: usize, change: impl FnOnce(&mut Value) -> T) -> T {
        let rest = if self.words[at] < 0 { self.take_rest(at) } else { Rest::new() };
        let mut value = Value { word: self.words[at], rest };
        let result = change(&mut value);
        self.set(at, value);
        result
    }

    pub fn push(&mut self, value: Value) {
        self.words.push(0);
        self.set(self.words.len() - 1, value);
    }

    /// Puts so many zeros in place of some cells. The later cells move.
    pub fn replace(&mut self, cells: Range<usize>, zeros: usize) {
        for at in cells.clone() {
            self.set(at, Value::default());
        }
        self.words.splice(cells.clone(), std::iter::repeat_n(0, zeros));
        let moved: Vec<_> = self.rest.extract_if(|&at, _| at as usize >= cells.end).collect();
        self.rest.extend(moved.into_iter().map(|(at, rest)| (at - cells.len() as u32 + zeros as u32, rest)));
    }
}
