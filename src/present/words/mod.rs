//! What a player reads, in their language: Fronde's own messages, a pack's texts and their translations.
//!
//! Language never reaches the state: texts are compared and saved as they were written.

mod agreement;
mod fluent;
mod grammar;
mod sentences;

use std::ops::Range;

pub use grammar::Grammar;
pub(crate) use sentences::say;

pub use crate::compile::translation::Language;

/// Some words, with what a sentence needs to know to take them in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub text: String,
    /// The parts that name a definition, with its number.
    pub links: Vec<(Range<usize>, usize)>,
    /// Its value, if it is a plain number.
    pub number: Option<i64>,
    /// Such as `gender`, `plural`, or the whole of it after a preposition: `dans` gives "aux Halles".
    pub forms: Forms,
}

pub type Forms = Vec<(String, String)>;

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<i64> for Words {
    fn from(number: i64) -> Self {
        Self { number: Some(number), ..number.to_string().into() }
    }
}

impl From<usize> for Words {
    fn from(number: usize) -> Self {
        (number as i64).into()
    }
}

impl From<&Self> for Words {
    fn from(words: &Self) -> Self {
        words.clone()
    }
}

impl Words {
    pub fn form(&self, name: &str) -> Option<&str> {
        self.forms.iter().find(|form| form.0 == name).map(|form| &*form.1)
    }

    pub fn set_form(&mut self, name: &str, form: &str) {
        self.forms.retain(|old| old.0 != name);
        self.forms.push((name.into(), form.into()));
    }

    /// Adds forms, which count only where it has none of the same name.
    pub fn with_forms(mut self, more: Forms) -> Self {
        self.forms.extend(more);
        self
    }

    pub fn linked(self, definition: usize) -> Self {
        Self { links: vec![(0..self.text.len(), definition)], ..self }
    }

    /// The same thing, in other words.
    fn reworded(&self, text: &str) -> Self {
        let links = self.links.iter().filter(|link| link.0 == (0..self.text.len())).map(|link| (0..text.len(), link.1));
        Self { text: text.into(), links: links.collect(), ..self.clone() }
    }

    /// Joins any number of items, two at a time. It goes by halves, so that no item is copied often.
    pub fn joined(mut items: Vec<Self>, join: &dyn Fn(Self, Self) -> Self) -> Self {
        if items.len() < 2 {
            return items.pop().unwrap_or_default();
        }
        let later = items.split_off(items.len() / 2);
        join(Self::joined(items, join), Self::joined(later, join))
    }

    pub fn append(&mut self, more: &Self) {
        let shift = self.text.len();
        self.links.extend(more.links.iter().map(|(range, to)| (range.start + shift..range.end + shift, *to)));
        self.text.push_str(&more.text);
    }

    pub fn replace(&mut self, old: Range<usize>, new: &str) {
        let moved = |at: usize| if at <= old.start { at } else { at.max(old.end) - old.len() + new.len() };
        self.links.iter_mut().for_each(|(range, _)| *range = moved(range.start)..moved(range.end));
        self.text.replace_range(old, new);
    }

    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.text.chars().next() {
            self.replace(0..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self
    }

    /// Its pieces in order, each with the definition that it names, if it names one.
    pub fn spans(&self) -> Vec<(&str, Option<usize>)> {
        let (mut spans, mut at) = (Vec::new(), 0);
        for (range, to) in &self.links {
            if let (Some(before), Some(name)) = (self.text.get(at..range.start), self.text.get(range.clone())) {
                spans.extend([(before, None), (name, Some(*to))]);
                at = range.end;
            }
        }
        spans.push((&self.text[at..], None));
        spans.retain(|span| !span.0.is_empty());
        spans
    }
}
