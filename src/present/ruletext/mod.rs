//! Puts what a definition does into plain words, from the IR that runs, so that it cannot go stale.
//!
//! The IR becomes a [`term::Term`], and that becomes words. Fronde's messages give the frame of a sentence, and the
//! `phrase` lines of packs all that is said of state, formulas and effects.

mod actions;
mod clauses;
mod entry;
mod groups;
mod inquiry;
mod listeners;
mod simplify;
mod term;
mod values;

use std::collections::BTreeMap;

pub use entry::Entry;
pub use inquiry::{Failure, Witness};
use term::{Named, Term};

use crate::compile::ir::{Base, Form, Program, SettingId, TextSource, ThingId};
use crate::present::words::{Language, Words};
use crate::source::Span;

/// The steps that one definition may take to be told.
const STEPS: usize = 200_000;

pub struct Teller<'a> {
    program: &'a Program,
    language: &'a Language,
    level: Option<ThingId>,
    settings: &'a [(SettingId, i64)],
    /// A whole game tells only what it has phrases for.
    is_a_chapter: bool,
    symbols: Vec<Symbol>,
    /// The symbols that a reader has in mind, which a new one must be told from.
    in_mind: Vec<usize>,
    /// How many changes to the game have been met.
    changes: usize,
    /// Whether a change is a modifier's, which holds for as long as it is in force.
    is_modifying: bool,
    depth: usize,
    steps_left: usize,
    /// What had no words, with what would give it some.
    pub unphrased: BTreeMap<Span, String>,
}

struct Symbol {
    base: Base,
    /// What it is called, if not "that unit".
    called: Option<Words>,
    /// The noun that it was brought in by.
    noun: Option<Words>,
    /// How often it has been spoken of.
    uses: usize,
    /// What it stands for, while a condition is tried on a game.
    value: Option<i64>,
}

impl Symbol {
    fn of(base: Base) -> Self {
        Self { base, called: None, noun: None, uses: 0, value: None }
    }
}

impl<'a> Teller<'a> {
    pub fn new(
        program: &'a Program,
        language: &'a Language,
        level: Option<ThingId>,
        settings: &'a [(SettingId, i64)],
    ) -> Self {
        Self {
            program,
            language,
            level,
            settings,
            is_a_chapter: program.flow.is_none() && program.packs.iter().any(|pack| pack == "base"),
            symbols: Vec::new(),
            in_mind: Vec::new(),
            changes: 0,
            is_modifying: false,
            depth: 0,
            steps_left: STEPS,
            unphrased: BTreeMap::new(),
        }
    }

    fn spend(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }

    fn symbol(&mut self, symbol: Symbol) -> usize {
        self.symbols.push(symbol);
        self.symbols.len() - 1
    }

    fn known(&self, thing: ThingId) -> Term {
        let thing = &self.program.things[thing];
        Term::Known(thing.position as i64, Base::Definition(thing.kind).one())
    }

    fn has_phrases(&self, about: Span) -> bool {
        self.program.phrases.range((about, Form::Main)..=(about, Form::Never)).next().is_some()
    }

    fn has_phrase(&self, about: Span, form: Form) -> bool {
        self.program.phrases.contains_key(&(about, form))
    }

    /// One form of something's phrases. `more` gives the names that the form adds, such as `amount`.
    fn phrase(&mut self, named: &Named, form: Form, more: &[&Term]) -> Option<Words> {
        let arguments: Vec<Term> = named.arguments.iter().chain(more.iter().copied()).cloned().collect();
        self.counted_phrase(named.about, form, &arguments, 2)
    }

    fn counted_phrase(&mut self, about: Span, form: Form, arguments: &[Term], count: i64) -> Option<Words> {
        let &phrase = self.program.phrases.get(&(about, form))?;
        let Term::Text(template, values) = self.expand(phrase, arguments) else { return None };
        // A phrase may speak of itself.
        self.depth += 10;
        let values: Vec<Words> = values.iter().map(|value| self.value(value)).collect();
        self.depth -= 10;
        let template = &self.program.templates[template];
        let place = if let TextSource::Written(place) = template.source { Some(place) } else { None };
        Some(self.language.phrase(place, &template.pieces, &values, count))
    }
}
