//! Compares the renames that packs declare today with those that a save had followed, to find the lines that bear on it.

use std::collections::{HashMap, HashSet};

use crate::compile::pack::{NamePath, PACK_HEADING, Rename, quotes_more_than_a_name};
use crate::game::Content;
use crate::source::SortCompactly;

type StoredPair = (String, String);

#[derive(Default)]
pub struct RenameLines {
    /// For each pack in load order, its lines by the last word of their old name, in order.
    by_pack: Vec<HashMap<String, Vec<RenameLine>>>,
    /// By pack and by the last word of a new name, the last words of the old names of its lines.
    sources: HashMap<(usize, String), Vec<String>>,
    /// The lines that quote more than a name, the longest first.
    pub quotations: Vec<StoredPair>,
}

pub struct RenameLine {
    pub old: NamePath,
    pub new: NamePath,
    pub timing: Timing,
    /// Its place among the lines of its pack: a later one has a higher rank.
    pub rank: usize,
    /// Whether the pack's single table leads from its new name back to its old one.
    pub is_in_a_circle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It may have happened since the save, or not: a line that has been deleted, read backwards, or one of a circle
    /// that may have been gone round again. It counts only for a name that would otherwise be lost.
    Doubtful,
    /// It is in the single table.
    Table,
    /// It is in the step of this rank.
    Step(usize),
    /// It is implied by the step of this rank, which gives its old name to something else.
    Displacement(usize),
}

impl RenameLine {
    /// Whether what had the old name is gone.
    pub fn is_a_removal(&self) -> bool {
        self.new.word.is_empty()
    }
}

impl RenameLines {
    pub fn since(followed: &[StoredPair], content: &Content) -> Self {
        let declared: Vec<&[Rename]> = content.packs.iter().map(|(manifest, _)| &*manifest.renamed.lines).collect();
        // Without headings, which the first release did not write, a pair may be any pack's.
        let (mut headless, mut own) = (Vec::new(), vec![Vec::new(); declared.len()]);
        let mut heading = None;
        for pair in followed {
            match heading {
                _ if pair.0 == PACK_HEADING => heading = Some(pack_today(&pair.1, content)),
                Some(Some(pack)) => own[pack].push(pair),
                Some(None) => {}
                None => headless.push(pair),
            }
        }
        let mut declarers: HashMap<(&str, &str), HashSet<usize>> = HashMap::new();
        for (pack, lines) in declared.iter().enumerate() {
            for line in *lines {
                declarers.entry((&line.old, &line.new)).or_default().insert(pack);
            }
        }
        let (mut lines, copies) = (Self::default(), counted(&headless));
        for (pack, (declared, mut followed)) in declared.into_iter().zip(own).enumerate() {
            let mut unsure = Vec::new();
            for &pair in &headless {
                match declarers.get(&key(pair)) {
                    Some(packs) if !packs.contains(&pack) => continue,
                    Some(packs) if packs.len() > copies[&key(pair)] => unsure.push(key(pair)),
                    _ => {}
                }
                followed.push(pair);
            }
            if !headless.is_empty() {
                let mut seen = HashSet::new();
                followed.retain(|pair| seen.insert(key(pair)));
            }
            lines.add_pack(declared, &followed, &unsure);
        }
        lines.quotations.sort_compactly_by(|(old, _)| std::cmp::Reverse(old.len()));
        lines
    }

    /// `unsure` has the pairs that the save followed for some pack, and perhaps not for this one.
    fn add_pack(&mut self, declared: &[Rename], followed: &[&StoredPair], unsure: &[(&str, &str)]) {
        let table: HashMap<&str, &str> =
            declared.iter().filter(|line| line.step.is_none()).map(|line| (&*line.old, &*line.new)).collect();
        let is_in_a_circle = |old: &str| {
            let onwards = std::iter::successors(table.get(old), |name| table.get(**name));
            onwards.take(table.len()).any(|name| *name == old)
        };
        // A pair that is declared several times has been followed as many times as it is stored.
        let mut unmatched = counted(followed);
        let mut todays = Vec::new();
        for line in declared {
            let pair = (&*line.old, &*line.new);
            match unmatched.get_mut(&pair) {
                Some(count @ 1..) => {
                    *count -= 1;
                    if is_in_a_circle(pair.0) || unsure.contains(&pair) {
                        todays.push((pair, Timing::Doubtful));
                    }
                }
                _ => todays.push((pair, line.step.map_or(Timing::Table, Timing::Step))),
            }
        }
        let mut deleted = Vec::new();
        for pair in followed.iter().rev() {
            if let Some(count @ 1..) = unmatched.get_mut(&key(pair)) {
                *count -= 1;
                deleted.push(((&*pair.1, &*pair.0), Timing::Doubtful));
            }
        }
        let mut by_word: HashMap<String, Vec<RenameLine>> = HashMap::new();
        let mut add = |line: RenameLine| by_word.entry(line.old.word.clone()).or_default().push(line);
        for (rank, ((old, new), timing)) in deleted.into_iter().chain(todays).enumerate() {
            if old.is_empty() {
                continue;
            }
            if quotes_more_than_a_name(old, new) {
                if timing != Timing::Doubtful {
                    self.quotations.push((old.into(), new.into()));
                }
                continue;
            }
            let (is_in_a_circle, old, new) = (is_in_a_circle(old), NamePath::parse(old), NamePath::parse(new));
            if let Timing::Step(step) = timing
                && old.word != new.word
                && !new.word.is_empty()
            {
                let (old, new) = (new.clone(), NamePath::parse(""));
                add(RenameLine { old, new, timing: Timing::Displacement(step), rank, is_in_a_circle });
            }
            self.sources.entry((self.by_pack.len(), new.word.clone())).or_default().push(old.word.clone());
            add(RenameLine { old, new, timing, rank, is_in_a_circle });
        }
        // Within a step or a table, the line that says the most of a name has the first say.
        for lines in by_word.values_mut() {
            lines.sort_compactly_by(|line| {
                let moment = match line.timing {
                    Timing::Doubtful => (0, 0),
                    Timing::Table => (1, 0),
                    Timing::Step(step) => (2 + step, 0),
                    Timing::Displacement(step) => (2 + step, 1),
                };
                (moment, std::cmp::Reverse((line.old.parent.len(), line.old.pack.is_some())))
            });
        }
        self.by_pack.push(by_word);
    }

    /// The lines of a pack whose old name ends in a word.
    pub fn leaving(&self, pack: usize, word: &str) -> &[RenameLine] {
        self.by_pack[pack].get(word).map_or(&[], Vec::as_slice)
    }

    /// The lines of a pack whose new name ends in a word.
    pub fn arriving(&self, pack: usize, word: &str) -> impl Iterator<Item = &RenameLine> {
        let sources = self.sources.get(&(pack, word.to_owned())).into_iter().flatten();
        let lines = sources.flat_map(move |old| self.leaving(pack, old));
        lines.filter(move |line| line.new.word == word)
    }
}

/// The place in load order of the pack that had a name. A pack may declare that it has itself been renamed.
pub fn pack_today(name: &str, content: &Content) -> Option<usize> {
    let had_the_name = |lines: &[Rename], today: &str| {
        let next = |name: &&str| lines.iter().find(|line| line.old == **name).map(|line| &*line.new);
        std::iter::successors(Some(name), next).take(1 + lines.len()).any(|later| later == today)
    };
    let packs = || content.packs.iter().map(|(manifest, _)| manifest);
    let by_name = packs().position(|pack| pack.name == name);
    by_name.or_else(|| packs().position(|pack| had_the_name(&pack.renamed.lines, &pack.name)))
}

fn key(pair: &StoredPair) -> (&str, &str) {
    (&pair.0, &pair.1)
}

fn counted<'a>(pairs: &[&'a StoredPair]) -> HashMap<(&'a str, &'a str), usize> {
    let mut counts = HashMap::new();
    for pair in pairs {
        *counts.entry(key(pair)).or_default() += 1;
    }
    counts
}
