//! Tells a journal in plain lines, with only what one player may know.

use indexmap::IndexMap;

use super::Ruleset;
use crate::compile::ir::{Base, Source, Type, VariableId};
use crate::present::words::{Words, say};
use crate::vm::{Entry, Happening};

/// One line of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How many headings it is under.
    pub depth: usize,
    /// Whether it opens a turn, a phase or an order.
    pub is_heading: bool,
    /// The words.
    pub text: String,
}

/// Counters of the turn that the headings and the board already show.
const UNTOLD: [&str; 2] = ["turn", "ap"];
/// An order is worth a line even if nothing comes of it; a phase is not.
const ORDER_DEPTH: usize = 2;

pub fn tell(ruleset: &Ruleset, entries: &[Entry], viewer: Option<i64>) -> Vec<Line> {
    let mut chronicler = Chronicler::new(ruleset, viewer);
    entries.iter().for_each(|entry| chronicler.hear(entry));
    chronicler.close(0);
    chronicler.lines
}

pub struct Chronicler<'a> {
    ruleset: &'a Ruleset,
    viewer: Option<i64>,
    pub lines: Vec<Line>,
    /// Headings with nothing under them yet.
    waiting: Vec<Line>,
    depth: usize,
    /// The first and last value of each number that has changed in this section.
    changes: IndexMap<VariableId, IndexMap<&'a str, [i64; 2]>>,
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl<'a> Chronicler<'a> {
    pub fn new(ruleset: &'a Ruleset, viewer: Option<i64>) -> Self {
        Self { ruleset, viewer, lines: Vec::new(), waiting: Vec::new(), depth: 0, changes: IndexMap::new() }
    }

    pub fn hears(&self, entry: &Entry) -> bool {
        self.viewer.is_none_or(|viewer| entry.audience.has(viewer))
    }

    pub fn hear(&mut self, entry: &'a Entry) {
        match &entry.happening {
            _ if !self.hears(entry) => {}
            &Happening::SectionEnds { depth } => self.close(depth),
            Happening::Section { depth, title, .. } => self.open(*depth, title),
            Happening::Said(text) => self.say(text),
            Happening::Changed { variable, subject, old, new } => {
                self.changes.entry(*variable).or_default().entry(subject).or_insert([*old; 2])[1] = *new;
            }
        }
    }

    fn say(&mut self, text: &str) {
        self.lines.append(&mut self.waiting);
        self.lines.push(Line { depth: self.depth, is_heading: false, text: capitalised(text) });
    }

    fn open(&mut self, depth: usize, title: &str) {
        self.close(depth);
        self.waiting.push(Line { depth, is_heading: true, text: capitalised(title) });
        if depth == ORDER_DEPTH {
            self.lines.append(&mut self.waiting);
        }
        self.depth = depth + 1;
    }

    /// Where many things drift by the same small step, they are counted and not named.
    fn listed_changes(&self, id: VariableId, mut subjects: IndexMap<&str, [i64; 2]>) -> Vec<Words> {
        let (image, language) = (&self.ruleset.image, &self.ruleset.image.language);
        let (variable, mut teller) = (&image.program.variables[id], image.teller());
        let shown = |number: String| {
            if variable.ty == Type::PERCENT { say!(language, "percent", number = number).text } else { number }
        };
        subjects.retain(|_, [old, new]| old != new);
        let drifting = |step: i64| subjects.values().filter(|[old, new]| new - old == step).count();
        let owner = variable.owner.and_then(Base::kind).or(variable.indices.first().copied());
        let drifts: Vec<(i64, usize)> =
            [-1, 1].into_iter().map(|step| (step, drifting(step))).filter(|drift| drift.1 >= 4).collect();
        subjects.retain(|_, [old, new]| drifts.iter().all(|drift| drift.0 != *new - *old));
        let named = subjects.iter().map(|(subject, [old, new])| {
            format!("{subject} {} → {}", shown(old.to_string()), shown(new.to_string())).trim_start().into()
        });
        let key = if subjects.is_empty() { "drift" } else { "drift-of-others" };
        let counted = drifts.iter().zip(owner.into_iter().cycle()).map(|(&(step, count), owner)| {
            say!(language, key, step = shown(format!("{step:+}")), count = count, things = teller.kind_noun(owner, 2))
        });
        named.chain(counted).collect()
    }

    pub fn close(&mut self, depth: usize) {
        // A game with its own flow tells its own story.
        let is_a_chapter = self.ruleset.content.rules.is_some();
        for (id, subjects) in std::mem::take(&mut self.changes).into_iter().filter(|_| is_a_chapter) {
            let (image, changes) = (&self.ruleset.image, self.listed_changes(id, subjects));
            let (variable, language) = (&image.program.variables[id], &image.language);
            if !changes.is_empty() && variable.is_told() && !UNTOLD.contains(&variable.name.as_str()) {
                let line = say!(
                    language,
                    "labelled",
                    label = image.teller().label(Source::Variable(id)),
                    value = language.list(changes, "comma")
                );
                self.say(&say!(language, "sentence", words = line).text);
            }
        }
        self.waiting.retain(|heading| heading.depth < depth);
        self.depth = self.depth.min(depth);
    }
}
