//! The options of the choice that a thread is listing, or waits on.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

/// Many options have one value. So the last is in the option itself, which saves a push and often a whole list.
#[derive(Debug, Default)]
pub struct Offers {
    pub list: Vec<Offer>,
    /// The other values of each option, one option after another.
    pub leading: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub site: u32,
    /// Where its leading values start.
    pub start: u32,
    /// None only if it has no value at all.
    pub last: Option<i64>,
}

pub type OfferedValues = SmallVec<[i64; 4]>;

impl Clone for Offers {
    #[inline]
    fn clone(&self) -> Self {
        Self { list: self.list.clone(), leading: self.leading.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
        self.leading.clone_from(&source.leading);
    }
}

impl Hash for Offers {
    /// As one list of all their values.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (0..self.len()).flat_map(|index| self.values(index)).collect::<Vec<_>>().hash(hasher);
    }
}

impl Offers {
    #[inline]
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// About the words of memory that they take.
    pub fn size(&self) -> usize {
        2 * self.list.len() + self.leading.len()
    }

    pub fn add(&mut self, site: u32, values: impl IntoIterator<Item = i64>) {
        let start = self.leading.len();
        self.leading.extend(values);
        let last = if self.leading.len() > start { self.leading.pop() } else { None };
        self.list.push(Offer { site, start: start as u32, last });
    }

    #[inline]
    pub fn values(&self, index: usize) -> impl Iterator<Item = i64> + '_ {
        let (offer, end) = (self.list[index], self.start_of(index + 1));
        self.leading[offer.start as usize..end].iter().copied().chain(offer.last)
    }

    /// Keeps the first few. Gives whether there were more.
    #[inline(always)]
    pub fn truncate(&mut self, kept: usize) -> bool {
        let Some(first) = self.list.get(kept) else { return false };
        self.leading.truncate(first.start as usize);
        self.list.truncate(kept);
        true
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.list.clear();
        self.leading.clear();
    }

    pub fn remove(&mut self, index: usize) {
        let own = self.start_of(index)..self.start_of(index + 1);
        let count = self.leading.drain(own).len();
        self.list.remove(index);
        for later in &mut self.list[index..] {
            later.start -= count as u32;
        }
    }

    #[inline]
    fn start_of(&self, index: usize) -> usize {
        self.list.get(index).map_or(self.leading.len(), |offer| offer.start as usize)
    }
}
