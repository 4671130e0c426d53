//! Puts what a definition does into plain words, from the IR that runs, so that it cannot go stale.
//!
//! The IR becomes a [`term::Term`], and that becomes words. Fronde's messages give the frame of a sentence, and the
//! `phrase` lines of packs all that is said of state, formulas and effects.

mod actions;
mod behaviour;
mod budget;
mod clauses;
mod definitions;
mod goals;
mod groups;
mod inquiry;
mod listeners;
mod locals;
mod merging;
mod opening;
mod simplify;
mod targets;
mod term;
mod values;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use definitions::RuleText;
pub use inquiry::{GameReader, UnmetCondition};
pub use opening::Opening;
use term::{Named, Term};

use crate::compile::ir::{Base, CrossReference, FieldId, FunctionId, PhraseForm, Program, SettingId, ThingId};
use crate::present::words::{Language, Words};
use crate::source::{Message, Span, limits};

/// How much a phrase or a name adds to the depth of those that it quotes, so that quoting in a circle soon ends.
const DEPTH_OF_A_QUOTATION: usize = 10;

/// Makes rule text, for one level and one language.
pub struct RuleWriter<'a> {
    program: &'a Program,
    index: &'a CrossReference,
    language: &'a Language,
    level: Option<ThingId>,
    settings: &'a [(SettingId, i64)],
    /// A whole game tells only what it has phrases for.
    is_a_chapter: bool,
    symbols: Vec<TermSymbol>,
    /// The symbols that a reader has in mind, which a new one must be told from.
    in_mind: Vec<usize>,
    /// How many values have been given each name.
    value_names: HashMap<String, usize>,
    /// How many changes to the game have been met.
    changes: usize,
    /// Whether a change is a modifier's, which holds for as long as it is in force.
    is_modifying: bool,
    /// How many expressions and quotations the current one is inside.
    depth: usize,
    steps_left: Cell<usize>,
    /// The places that had no words or too many, each with advice for its author.
    pub unphrased: BTreeMap<Span, Message>,
    /// The definitions that are in the level, if its opening is to be told in tables.
    pub in_the_level: Option<BTreeSet<ThingId>>,
    opening: Option<Opening>,
    /// Whether loops and effects are being worked out into single changes, for those tables.
    is_unrolling: bool,
    /// The side whose goal is being told as an instruction to it.
    aiming: Option<Term>,
}

/// Something that a text speaks of without knowing which it is: an argument, a member of a group, a named value.
struct TermSymbol {
    base: Base,
    /// What it is called, if not "that unit".
    called: Option<Words>,
    /// The noun that it was brought in by.
    noun: Option<Words>,
    /// For the target of an order, what it is called the first time.
    introduction: Option<Words>,
    /// How often it has been spoken of.
    uses: usize,
    /// What it stands for, while a condition is tried on a game.
    value: Option<i64>,
    /// Whether it is the name that a `let` gives to a value.
    is_a_named_value: bool,
}

impl TermSymbol {
    fn of(base: Base) -> Self {
        Self { base, called: None, noun: None, introduction: None, uses: 0, value: None, is_a_named_value: false }
    }
}

impl<'a> RuleWriter<'a> {
    pub fn new(
        program: &'a Program,
        language: &'a Language,
        level: Option<ThingId>,
        settings: &'a [(SettingId, i64)],
    ) -> Self {
        Self {
            program,
            index: program.cross_reference(),
            language,
            level,
            settings,
            is_a_chapter: program.flow.is_none() && program.vocabulary.pack.is_some(),
            symbols: Vec::new(),
            in_mind: Vec::new(),
            value_names: HashMap::new(),
            changes: 0,
            is_modifying: false,
            depth: 0,
            steps_left: Cell::new(limits::RULE_TEXT_STEPS),
            unphrased: BTreeMap::new(),
            in_the_level: None,
            opening: None,
            is_unrolling: false,
            aiming: None,
        }
    }

    fn symbol(&mut self, symbol: TermSymbol) -> usize {
        self.symbols.push(symbol);
        self.symbols.len() - 1
    }

    fn known(&self, thing: ThingId) -> Term {
        let thing = &self.program.things[thing];
        Term::Known(thing.position as i64, Base::Definition(thing.kind).one())
    }

    /// The function that gives a definition's field: its own, or else the field's default.
    fn given_or_default(&self, thing: ThingId, field: FieldId) -> Option<FunctionId> {
        self.index.given.get(&(thing, field)).copied().or(self.program.fields[field].default)
    }

    fn has_phrases(&self, about: Span) -> bool {
        self.program.phrases.range((about, PhraseForm::Main)..=(about, PhraseForm::Never)).next().is_some()
    }

    fn has_phrase(&self, about: Span, form: PhraseForm) -> bool {
        self.program.phrases.contains_key(&(about, form))
    }

    /// One form of something's phrases. `more` gives the names that the form adds, such as `amount`.
    fn phrase(&mut self, named: &Named, form: PhraseForm, more: &[&Term]) -> Option<Words> {
        if !self.has_phrase(named.about, form) || !self.has_steps() {
            return None;
        }
        let arguments: Vec<Term> = named.arguments.iter().chain(more.iter().copied()).cloned().collect();
        self.counted_phrase(named.about, form, &arguments, 2)
    }

    fn counted_phrase(&mut self, about: Span, form: PhraseForm, arguments: &[Term], count: i64) -> Option<Words> {
        let &phrase = self.program.phrases.get(&(about, form))?;
        let Term::Text(template, values) = self.expand(phrase, arguments) else { return None };
        self.depth += DEPTH_OF_A_QUOTATION;
        let values = self.values(&values);
        self.depth -= DEPTH_OF_A_QUOTATION;
        Some(self.text(template, &values, Some(count)))
    }

    /// Notes a place that has no words. What is met after the steps have run out is not worth noting.
    fn lacks_words(&mut self, place: Span, advice: Message) {
        if self.has_steps() {
            self.unphrased.insert(place, advice);
        }
    }
}
