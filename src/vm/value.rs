//! Values.
//!
//! Nearly every value is one word. A set keeps its first 63 members in that word; if it has later ones, or if a text
//! has values in it, the word's top bit says that more is kept on the side.

use smallvec::SmallVec;

use crate::compile::ir::NONE;

pub const MORE: i64 = i64::MIN;
pub const INLINE_MEMBERS: i64 = 63;

/// What a value keeps besides its first word. A set takes no allocation until it goes past 191 things.
pub type Rest = SmallVec<[i64; 2]>;

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Value {
    pub word: i64,
    pub rest: Rest,
}

impl Clone for Value {
    fn clone(&self) -> Self {
        Self::new(self.word, &self.rest)
    }
}

impl From<i64> for Value {
    fn from(word: i64) -> Self {
        Self { word, rest: Rest::new() }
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

/// The members of a set of one word.
#[inline(always)]
pub fn bits_of(mut word: i64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let member = (word != 0).then(|| word.trailing_zeros().into())?;
        word &= word.wrapping_sub(1);
        Some(member)
    })
}

#[inline]
pub fn members_of(word: i64, rest: &[i64]) -> impl Iterator<Item = i64> + '_ {
    let (mut left, mut first, mut later) = (word & !MORE, 0, rest.iter());
    std::iter::from_fn(move || {
        while left == 0 {
            left = *later.next()?;
            first += if first == 0 { INLINE_MEMBERS } else { 64 };
        }
        let member = first + i64::from(left.trailing_zeros());
        left &= left.wrapping_sub(1);
        Some(member)
    })
}

#[inline]
pub fn count_of(word: i64, rest: &[i64]) -> usize {
    ((word & !MORE).count_ones() + rest.iter().map(|word| word.count_ones()).sum::<u32>()) as usize
}

impl Value {
    #[inline]
    pub fn new(word: i64, rest: &[i64]) -> Self {
        Self { word, rest: if rest.is_empty() { Rest::new() } else { Rest::from_slice(rest) } }
    }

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
        self.rest.truncate(self.rest.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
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

    /// The values inside a text.
    pub fn parts(&self) -> impl Iterator<Item = Self> + '_ {
        let mut words = &self.rest[..];
        std::iter::from_fn(move || {
            let ([word, length], after) = words.split_first_chunk()?;
            let (rest, left) = after.split_at_checked(*length as usize)?;
            words = left;
            Some(Self::new(*word, rest))
        })
    }
}

impl FromIterator<i64> for Value {
    fn from_iter<I: IntoIterator<Item = i64>>(members: I) -> Self {
        let mut set = Self::default();
        for member in members {
            set.insert(member);
        }
        set
    }
}
