//! Follows one stored name through the lines of one pack.
//!
//! A line such as `bread = "loaves"` does not say whether it is about a variable, a field or a variant. So a name tries
//! each line that fits it, and turns back if that leads to nothing of its own sort.

use indexmap::IndexSet;

use super::finder::{Heir, HeirFinder, StoredSpace};
use super::lines::{RenameLine, Timing};
use crate::compile::ir::{Storable, StorableName};
use crate::compile::pack::NamePath;
use crate::source::limits;

/// Past this many lines tried, a name is given up as lost.
const MOST_TRIES: usize = 10_000;

pub enum Ending<'a> {
    Heir(Heir<'a>),
    /// A line says that it is gone, or gives it a name that nothing has.
    Gone,
}

pub struct Trail<'r, 'a> {
    finder: &'r HeirFinder<'a>,
    space: StoredSpace,
    /// The name as the save writes it.
    written: &'r str,
    /// The pack whose lines are followed.
    declarer: usize,
    parent: Option<&'r Heir<'r>>,
    /// The lines taken so far, each with the path that it led from.
    taken: Vec<(&'a RenameLine, String)>,
    tries: usize,
}

impl<'r, 'a> Trail<'r, 'a> {
    pub fn new(
        finder: &'r HeirFinder<'a>,
        space: StoredSpace,
        written: &'r str,
        declarer: usize,
        parent: Option<&'r Heir>,
    ) -> Self {
        Self { finder, space, written, declarer, parent, taken: Vec::new(), tries: 0 }
    }

    /// Gives none if the name leads to nothing, and no line says that it is gone.
    pub fn follow(mut self, mut name: NamePath) -> Option<Ending<'a>> {
        if let Some(parent) = self.parent {
            name.parent = parent.name.path().into();
        }
        self.onwards(&name)
    }

    fn onwards(&mut self, name: &NamePath) -> Option<Ending<'a>> {
        let mut last_resorts = Vec::new();
        for line in self.finder.lines.leaving(self.declarer, &name.word) {
            let Some(next) = self.renamed(name, line) else { continue };
            if !self.comes_next(line, name, &next) || self.is_about_another(line, name, &next) {
                continue;
            }
            // A bare word is first of all a name at the top of a file, and only then a field or a nested definition.
            let is_meant = !line.old.is_bare() || name.parent.is_empty();
            if line.is_a_removal() {
                let came_by_a_bare_word = self.taken.last().is_some_and(|(last, _)| last.old.is_bare());
                let is_void = matches!(line.timing, Timing::Displacement(_))
                    && if is_meant { self.leads_elsewhere(line) } else { self.leads_to_the_top(line) };
                if (is_meant || came_by_a_bare_word) && !is_void {
                    return Some(Ending::Gone);
                }
            } else if !is_meant && self.leads_to_the_top(line) {
                last_resorts.push((line, next));
            } else if let Some(ending) = self.take(line, name, &next) {
                return Some(ending);
            } else {
                let is_certain = line.timing != Timing::Doubtful && !line.is_in_a_circle;
                if is_meant && is_certain && self.is_own(name) && !self.leads_elsewhere(line) {
                    return Some(Ending::Gone);
                }
            }
        }
        match self.today(name) {
            Some(heir) => Some(Ending::Heir(self.heir(heir))),
            None => last_resorts.into_iter().find_map(|(line, next)| self.take(line, name, &next)),
        }
    }

    fn take(&mut self, line: &'a RenameLine, name: &NamePath, next: &NamePath) -> Option<Ending<'a>> {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return Some(Ending::Gone);
        }
        self.taken.push((line, name.path()));
        let ending = limits::with_stack(|| self.onwards(next));
        self.taken.pop();
        ending
    }

    fn heir(&self, heir: StorableName<'a>) -> Heir<'a> {
        let moves = self.taken.iter().rev().map(|(line, _)| line.rank);
        let mut paths: Vec<String> = self.taken.iter().map(|(_, path)| path.clone()).collect();
        paths.extend([heir.path().into(), NamePath::parse(self.written).path()]);
        let moves = moves.chain(self.parent.iter().flat_map(|parent| parent.moves.iter().copied())).collect();
        Heir { name: heir, moves, paths }
    }

    fn is_own(&self, name: &NamePath) -> bool {
        name.pack.as_ref() == Some(&self.finder.content.program.packs[self.declarer])
    }

    /// What a line makes of a name, if it fits the name.
    fn renamed(&self, name: &NamePath, line: &RenameLine) -> Option<NamePath> {
        let RenameLine { old, new, .. } = line;
        if old.pack.is_some() && old.pack != name.pack {
            return None;
        }
        let is_whole = old.pack.is_some();
        let earlier_parents = self.parent.iter().flat_map(|parent| &parent.paths);
        // What stands before the part of the parent that the line spells out.
        let before = [&name.parent].into_iter().chain(earlier_parents).find_map(|parent| {
            let before = parent.strip_suffix(&old.parent)?;
            let is_at_a_dot = old.parent.is_empty() || before.ends_with('.');
            (before.is_empty() || (is_at_a_dot && !is_whole)).then(|| before.trim_end_matches('.'))
        })?;
        let parent = if old.parent == new.parent {
            name.parent.clone()
        } else {
            format!("{before}.{}", new.parent).trim_matches('.').into()
        };
        let pack = if is_whole || new.pack.is_some() { &new.pack } else { &name.pack };
        Some(NamePath { pack: pack.clone(), parent, word: new.word.clone() })
    }

    /// What bears a name today.
    fn today(&self, name: &NamePath) -> Option<StorableName<'a>> {
        let finder = self.finder;
        let find = |path: &str| {
            let is_in_its_pack = |found: &&StorableName| match &name.pack {
                Some(pack) => finder.pack_name(found) == pack,
                None => found.stored == path,
            };
            let found = finder.named(path).filter(|found| finder.fits(self.space, found)).filter(is_in_its_pack);
            found.min_by_key(|found| found.stored != self.written).copied()
        };
        let has_changed_parent = self.taken.iter().any(|(line, _)| line.old.parent != line.new.parent);
        match find(&name.path()) {
            None if has_changed_parent => find(&format!("{}.{}", finder.parent_today(&name.parent)?, name.word)),
            found => found,
        }
    }

    /// Whether the save holds something of this name, beside the name that is being followed.
    fn is_held(&self, name: &NamePath) -> bool {
        let mut stored = NamePath { word: name.word.clone(), ..NamePath::parse(self.written) };
        if self.parent.is_none_or(|parent| parent.name.path() != name.parent) {
            stored.parent.clone_from(&name.parent);
        }
        let has = |name: &str| self.finder.holdings.has(self.space, name);
        let with_its_pack = name.pack.as_ref().is_some_and(|pack| has(&format!("{pack}::{}", stored.path())));
        let is_another_packs = || {
            let today = self.finder.named(&name.path()).find(|found| found.stored == name.path());
            name.pack.is_some() && today.is_some_and(|found| Some(self.finder.pack_name(found)) != name.pack.as_deref())
        };
        with_its_pack || (stored.pack.is_none() && has(&stored.path()) && !is_another_packs())
    }

    /// The lines that take something away from a name.
    fn lines_from(&self, name: &NamePath) -> impl Iterator<Item = &'a RenameLine> {
        let lines = self.finder.lines.leaving(self.declarer, &name.word).iter();
        lines.filter(|line| !matches!(line.timing, Timing::Displacement(_)) && self.renamed(name, line).is_some())
    }

    /// Whether a line can have happened after those that have been taken.
    fn comes_next(&self, line: &RenameLine, name: &NamePath, next: &NamePath) -> bool {
        use Timing::*;
        if self.taken.iter().any(|(taken, _)| std::ptr::eq(*taken, line)) {
            return false;
        }
        match (self.taken.last().map(|(last, _)| *last), line.timing) {
            (None, Doubtful) => {
                let has_room = !self.is_held(next) || self.lines_from(next).next().is_some();
                has_room && self.was_given_up(name, line, 0)
            }
            (None, _) => true,
            (Some(last), timing) => match (last.timing, timing) {
                (Step(earlier), Step(later) | Displacement(later)) => earlier < later,
                (Table, Table) | (Doubtful, Doubtful) => self.is_a_chain(last, line, name),
                (earlier, _) => earlier == Doubtful,
            },
        }
    }

    /// Whether a doubtful line is the only way on for a name: nothing bears the name today, or only something that
    /// came back to it by another doubtful line.
    fn was_given_up(&self, name: &NamePath, line: &RenameLine, depth: usize) -> bool {
        if depth > limits::NESTING || self.lines_from(name).any(|other| other.timing != Timing::Doubtful) {
            return false;
        }
        if self.today(name).is_none() {
            return true;
        }
        let comes_back = |other: &&RenameLine| other.timing == Timing::Doubtful && other.rank != line.rank;
        let Some(other) = self.finder.lines.arriving(self.declarer, &name.word).find(comes_back) else {
            return false;
        };
        let from = NamePath { word: other.old.word.clone(), ..name.clone() };
        !line.is_in_a_circle && self.is_held(&from) && self.was_given_up(&from, other, depth + 1)
    }

    /// A table does not say when its lines happened. Whether what `first` brought to `name` went on by `second`; the
    /// other reading is that `second` made room for it.
    fn is_a_chain(&self, first: &RenameLine, second: &RenameLine, name: &NamePath) -> bool {
        let is_in_order = first.rank < second.rank;
        match (self.is_held(name), self.today(name)) {
            (true, Some(_)) => false,
            (true, None) => is_in_order,
            (false, None) => true,
            // The other reading of a circle is a swap. A save holds all the variables that there were, so one that it
            // lacks, and that no other line brought here, was not there to swap with.
            (false, Some(today)) if first.is_in_a_circle => {
                let mut arriving = self.finder.lines.arriving(self.declarer, &name.word);
                is_in_order
                    && self.space == StoredSpace::Variable
                    && self.finder.is_always_stored(&today)
                    && !arriving.any(|other| other.rank != first.rank && other.rank < second.rank)
            }
            (false, Some(_)) => is_in_order,
        }
    }

    /// Whether a line fits a name only by chance, and is explained by a namesake.
    fn is_about_another(&self, line: &RenameLine, name: &NamePath, next: &NamePath) -> bool {
        if line.is_a_removal() {
            return false;
        }
        if !self.is_own(name) {
            let names_no_pack = line.old.pack.is_none() && line.new.pack.is_none();
            let is_the_declarers = |word: &&str| self.has_nested(word) || self.at_the_top(word).next().is_some();
            return names_no_pack && name.pack.is_some() && self.last_words(line, false).iter().any(is_the_declarers);
        }
        // Both names were there then and are there now, so neither has moved.
        name.parent.is_empty()
            && self.is_held(next)
            && self.today(name).is_some()
            && self.lines_from(next).next().is_none()
            && self.leads_elsewhere(line)
    }

    /// What the declaring pack calls by a word, at the top of its files.
    fn at_the_top(&self, word: &str) -> impl Iterator<Item = &StorableName<'a>> {
        self.finder.named(word).filter(|found| self.finder.pack_of(found) == self.declarer)
    }

    fn has_nested(&self, word: &str) -> bool {
        self.finder.nested.contains(&(self.declarer, word))
    }

    /// Whether a line can be about a name at the top of a file: it leads to one, or to a removal.
    fn leads_to_the_top(&self, line: &RenameLine) -> bool {
        self.last_words(line, true).iter().any(|word| word.is_empty() || self.at_the_top(word).next().is_some())
    }

    /// Whether a line of one word leads to something that can have shared its name with the one being followed: fields,
    /// nested definitions, kinds, options and variants all have their names apart from the rest.
    fn leads_elsewhere(&self, line: &RenameLine) -> bool {
        if !line.old.is_bare() {
            return false;
        }
        let is_an_enum = |kind| self.finder.content.program.kinds[kind].is_enum;
        let is_apart = match self.space {
            StoredSpace::Thing(Some(kind)) => is_an_enum(kind),
            space => matches!(space, StoredSpace::Kind | StoredSpace::Option | StoredSpace::Parent),
        };
        let can_share = |found: &StorableName| match found.what {
            _ if self.finder.fits(self.space, found) => false,
            Storable::Kind | Storable::Option => true,
            Storable::Thing(kind) => is_apart || is_an_enum(kind),
            Storable::Variable(_) | Storable::Setting => is_apart,
        };
        let is_settled = line.timing != Timing::Table && self.leads_to_the_top(line);
        self.last_words(line, true).iter().any(|word| self.at_the_top(word).any(can_share))
            || (!is_settled && self.last_words(line, false).iter().any(|word| self.has_nested(word)))
    }

    /// The words that may be today's name of what a line renames. In a table that is any word further down its chain.
    /// With `stays_at_the_top`, later lines that spell out a parent are passed over.
    fn last_words(&self, line: &'r RenameLine, stays_at_the_top: bool) -> Vec<&'r str> {
        let (mut word, mut step) = match line.timing {
            Timing::Displacement(step) => (&*line.old.word, Some(step)),
            Timing::Step(step) => (&*line.new.word, Some(step)),
            Timing::Table | Timing::Doubtful => (&*line.new.word, None),
        };
        let mut words = IndexSet::from([word]);
        loop {
            let is_later = |next: &&RenameLine| match next.timing {
                _ if stays_at_the_top && !next.old.parent.is_empty() => false,
                Timing::Step(later) | Timing::Displacement(later) => step < Some(later),
                Timing::Table => !words.contains(&*next.new.word),
                Timing::Doubtful => false,
            };
            let Some(next) = self.finder.lines.leaving(self.declarer, word).iter().find(is_later) else {
                return words.into_iter().collect();
            };
            if let Timing::Step(later) | Timing::Displacement(later) = next.timing {
                step = Some(later);
                if next.old.is_bare() {
                    words.swap_remove(word);
                }
            }
            word = &next.new.word;
            words.insert(word);
        }
    }
}
