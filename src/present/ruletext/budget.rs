//! Pays for the making of rule text, so that no content can make it slow or large.
//!
//! A term is paid for by its size when it is made, and again whenever it is put into words. That covers whatever one
//! step does in proportion to its term, such as copying, comparing and searching it. Other work pays before it starts.
//! Once the steps are spent, every method returns at once with something meaningless, which [`RuleWriter::if_affordable`]
//! throws away.

use super::RuleWriter;
use super::term::Term;
use crate::compile::ir::{TemplateId, TextSource};
use crate::present::words::{Words, say};
use crate::source::{Span, limits, msg};

/// Formatting a message takes about as long as copying this many nodes of a term.
const STEPS_FOR_A_MESSAGE: usize = 20;
const BYTES_IN_A_STEP: usize = 16;

fn steps_to_copy(words: &Words) -> usize {
    let forms: usize = words.forms.iter().map(|(name, form)| BYTES_IN_A_STEP + name.len() + form.len()).sum();
    (words.text.len() + forms) / BYTES_IN_A_STEP + words.links.len()
}

impl RuleWriter<'_> {
    /// Starts on a new text, with a full budget and nothing in mind.
    pub(super) fn start_afresh(&mut self) {
        self.steps_left.set(limits::RULE_TEXT_STEPS);
        self.symbols.clear();
        self.in_mind.clear();
        self.value_names.clear();
        self.opening = None;
    }

    /// What the last definition took to tell.
    pub fn steps_spent(&self) -> usize {
        limits::RULE_TEXT_STEPS.saturating_sub(self.steps_left.get())
    }

    pub(super) fn has_steps(&self) -> bool {
        self.steps_left.get() > 0
    }

    /// Takes some steps from the budget, and tells whether there were enough.
    pub(super) fn spend(&self, steps: usize) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
        self.has_steps()
    }

    /// Pays for going through some terms so many times. Tells whether there were enough steps.
    pub(super) fn pay_for<'t>(&self, times: usize, terms: impl IntoIterator<Item = &'t Term>) -> bool {
        self.has_steps() && terms.into_iter().all(|term| self.spend(term.size().saturating_mul(times)))
    }

    /// Pays for making one text of several. Tells whether there were enough steps.
    pub(super) fn pay_for_joining(&self, items: &[Words]) -> bool {
        items.iter().all(|item| self.spend(STEPS_FOR_A_MESSAGE + steps_to_copy(item)))
    }

    /// Tells one rule, unless the steps run out. The first rule for which they do is noted, at `place`.
    pub(super) fn if_affordable<T>(&mut self, place: Span, tell: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if !self.has_steps() {
            return None;
        }
        let told = tell(self);
        if self.has_steps() {
            return Some(told);
        }
        self.unphrased.insert(place, msg!("rule-is-too-long-to-tell", limit = limits::RULE_TEXT_STEPS));
        None
    }

    /// Stands for all that the steps did not reach.
    pub(super) fn too_long(&self) -> Words {
        self.language.message("too-long", &[])
    }

    /// Puts a term into words, and pays for both.
    pub(super) fn paid_words(&mut self, term: &Term, tell: impl FnOnce(&mut Self) -> Words) -> Words {
        if !self.pay_for(1, [term]) {
            return Words::default();
        }
        let words = limits::with_stack(|| tell(self));
        self.spend(steps_to_copy(&words));
        words
    }

    /// Lets `say!` take a rule writer in place of a language.
    pub(super) fn message(&self, key: &str, values: &[(&str, Words)]) -> Words {
        if !self.spend(STEPS_FOR_A_MESSAGE) {
            return Words::default();
        }
        let words = self.language.message(key, values);
        self.spend(steps_to_copy(&words));
        words
    }

    /// "x, y and z", where `last` is the message that joins the last two.
    pub(super) fn list(&self, items: Vec<Words>, last: &str) -> Words {
        if items.len() < 2 || self.pay_for_joining(&items) { self.language.list(items, last) } else { Words::default() }
    }

    /// "x; y; z"
    pub(super) fn with_semicolons(&self, items: Vec<Words>) -> Words {
        Words::joined(items, &|one, other| say!(self, "semicolon", one = one, other = other))
    }

    /// What an id is called, where it has no phrase.
    pub(super) fn word(&self, place: Span, id: &str) -> Words {
        if self.spend(1 + id.len() / BYTES_IN_A_STEP) { self.language.word(place, id) } else { Words::default() }
    }

    /// A text of a pack, with its values. With a `count`, it is a phrase whose words agree with that.
    pub(super) fn text(&self, template: TemplateId, values: &[Words], count: Option<i64>) -> Words {
        let template = &self.program.templates[template];
        let bytes: usize = template.pieces.iter().map(String::len).sum();
        if !self.spend(STEPS_FOR_A_MESSAGE + bytes / BYTES_IN_A_STEP) {
            return Words::default();
        }
        let place = if let TextSource::Written(place) = template.source { Some(place) } else { None };
        let words = match count {
            Some(count) => self.language.phrase(place, &template.pieces, values, count),
            None => self.language.text(place, &template.pieces, values),
        };
        self.spend(steps_to_copy(&words));
        words
    }
}
