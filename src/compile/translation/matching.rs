//! Pairs each text with the entry that was made for it, though keys shift as texts are added and removed.
//!
//! The `# source:` comment of an entry is the proof. Texts that stand in one place, such as the `say` lines of one hook,
//! are a family: their keys differ only by a number at the end.

use fluent_syntax::ast::Message;
use fnv::{FnvHashMap as HashMap, FnvHashSet as HashSet};

use super::file::{SOURCE, UNKNOWN_SOURCE, WAS, comment, is_untranslated};

/// A text, as one file knows it.
pub struct Wanted<'a> {
    pub key: &'a str,
    pub source: &'a str,
    /// Whether it is of the file's own pack. Only such a text is followed from one family to another.
    pub is_own: bool,
}

/// The rank of a text's entry, and how sure it is that the two belong together.
pub type Pairing = Option<(usize, Proof)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Its comment quotes the text.
    Quoted,
    /// It has no comment, but has the text's key, and no text has come or gone beside it.
    KeyOnly,
    /// It was made for other words.
    Changed,
    /// It may have been made for a text beside this one.
    Doubtful,
}

/// The key without its number, and the number.
pub fn family(key: &str) -> (&str, usize) {
    let numbered = key.rsplit_once('-').and_then(|(family, rank)| Some((family, rank.parse().ok()?)));
    numbered.unwrap_or((key, 1))
}

fn grouped<K: Eq + std::hash::Hash>(items: impl Iterator<Item = (K, usize)>) -> HashMap<K, Vec<usize>> {
    let mut groups: HashMap<K, Vec<usize>> = HashMap::default();
    items.for_each(|(key, rank)| groups.entry(key).or_default().push(rank));
    groups
}

/// Gives one pairing for each text. No key is twice among the entries.
pub fn pair(texts: &[Wanted], entries: &[&Message<&str>]) -> Vec<Pairing> {
    let mut matcher = Matcher { texts, entries, pairings: vec![None; texts.len()], taken: HashSet::default() };
    let mut families = grouped(entries.iter().enumerate().map(|(rank, entry)| (family(entry.id.name).0, rank)));
    families.values_mut().for_each(|kin| kin.sort_by_key(|&entry| family(entries[entry].id.name).1));
    let names = texts.iter().enumerate().map(|(rank, text)| (family(text.key).0, rank));
    for (name, members) in grouped(names.filter(|(name, _)| families.contains_key(name))) {
        matcher.pair_a_family(&members, &families[name]);
    }
    if matcher.taken.len() < entries.len() {
        matcher.follow_moved_texts();
        matcher.pair_changed_texts();
    }
    matcher.pairings
}

struct Matcher<'a> {
    texts: &'a [Wanted<'a>],
    entries: &'a [&'a Message<&'a str>],
    pairings: Vec<Pairing>,
    taken: HashSet<usize>,
}

impl<'a> Matcher<'a> {
    fn source_of(&self, entry: usize) -> Option<&'a str> {
        comment(self.entries[entry], SOURCE)
    }

    fn join(&mut self, text: usize, entry: usize, proof: Proof) {
        let proof = match comment(self.entries[entry], WAS) {
            None => proof,
            Some(old) if old == UNKNOWN_SOURCE || old == self.texts[text].source => Proof::Doubtful,
            Some(_) => Proof::Changed,
        };
        self.pairings[text] = Some((entry, proof));
        self.taken.insert(entry);
    }

    fn pair_a_family(&mut self, members: &[usize], kin: &[usize]) {
        // Most texts stand alone, and have not changed.
        if let (&[text], &[entry]) = (members, kin)
            && self.source_of(entry) == Some(self.texts[text].source)
        {
            return self.join(text, entry, Proof::Quoted);
        }
        let quoting = grouped(kin.iter().filter_map(|&entry| Some((self.source_of(entry)?, entry))));
        let mut has_shifted = members.len() != kin.len();
        for (source, twins) in grouped(members.iter().map(|&text| (self.texts[text].source, text))) {
            let Some(entries) = quoting.get(source) else { continue };
            let proof = if self.is_unambiguous(&twins, entries) { Proof::Quoted } else { Proof::Doubtful };
            for (text, entry) in self.side_by_side(&twins, entries) {
                has_shifted |= self.texts[text].key != self.entries[entry].id.name;
                self.join(text, entry, proof);
            }
        }
        let unquoted = kin.iter().filter(|&&entry| self.source_of(entry).is_none());
        let by_key: HashMap<&str, usize> = unquoted.map(|&entry| (self.entries[entry].id.name, entry)).collect();
        for &text in members {
            if let (None, Some(&entry)) = (self.pairings[text], by_key.get(self.texts[text].key)) {
                self.join(text, entry, if has_shifted { Proof::Doubtful } else { Proof::KeyOnly });
            }
        }
    }

    /// Equal texts keep their order. If one has come or gone, nothing tells which, unless it makes no difference.
    fn is_unambiguous(&self, twins: &[usize], entries: &[usize]) -> bool {
        let words = |entry: usize| (&self.entries[entry].value, &self.entries[entry].attributes);
        twins.len() == entries.len() || entries.iter().all(|&entry| words(entry) == words(entries[0]))
    }

    /// In order, unless some texts have no entry and each entry still has the key of one.
    fn side_by_side(&self, twins: &[usize], entries: &[usize]) -> Vec<(usize, usize)> {
        let by_key: HashMap<&str, usize> = twins.iter().map(|&text| (self.texts[text].key, text)).collect();
        let in_place = entries.iter().map(|&entry| Some((*by_key.get(self.entries[entry].id.name)?, entry)));
        in_place.collect::<Option<_>>().unwrap_or_else(|| twins.iter().copied().zip(entries.iter().copied()).collect())
    }

    /// As when a definition has been renamed.
    fn follow_moved_texts(&mut self) {
        let foreign: HashSet<&str> =
            self.texts.iter().filter(|text| !text.is_own).map(|text| family(text.key).0).collect();
        let is_free =
            |entry: &usize| !self.taken.contains(entry) && !foreign.contains(family(self.entries[*entry].id.name).0);
        let free =
            grouped((0..self.entries.len()).filter(is_free).filter_map(|entry| Some((self.source_of(entry)?, entry))));
        let alone = (0..self.texts.len()).filter(|&text| self.pairings[text].is_none() && self.texts[text].is_own);
        for (source, twins) in grouped(alone.map(|text| (self.texts[text].source, text))) {
            let Some(entries) = free.get(source).filter(|_| !source.is_empty()) else { continue };
            let proof = if self.is_unambiguous(&twins, entries) { Proof::Quoted } else { Proof::Doubtful };
            twins.iter().zip(entries).for_each(|(&text, &entry)| self.join(text, entry, proof));
        }
    }

    fn pair_changed_texts(&mut self) {
        let free = (0..self.entries.len()).filter(|entry| !self.taken.contains(entry));
        let by_key: HashMap<&str, usize> = free.map(|entry| (self.entries[entry].id.name, entry)).collect();
        for text in 0..self.texts.len() {
            if let (None, Some(&entry)) = (self.pairings[text], by_key.get(self.texts[text].key)) {
                self.join(text, entry, Proof::Changed);
            }
        }
    }
}

/// Whether an entry has words of its own, and not only forms.
pub fn has_words(entry: &Message<&str>) -> bool {
    entry.value.is_some() && !is_untranslated(entry)
}
