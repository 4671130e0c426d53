//! The parts of a program that are words: texts, and the phrases that rule text is made of.

use super::SceneWord;
use crate::source::Span;

/// Text around values: one more piece than there are values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template {
    pub pieces: Vec<String>,
    pub source: TextSource,
}

/// Tells where the translation of a text is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextSource {
    /// It only joins values.
    Glue,
    Written(Span),
    /// One of Fronde's own messages.
    Message(&'static str),
    /// The rule text of its one value.
    Rules,
    /// No text at all, but something for the playtest page to draw.
    Scene(SceneWord),
}

/// The ways in which a phrase can speak of what it stands before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PhraseForm {
    Main,
    Not,
    Is,
    None,
    Some,
    With,
    Without,
    More,
    Less,
    Toward,
    Least,
    Aim,
    Label,
    Rule,
    Always,
    Never,
}

impl PhraseForm {
    /// As it is written after `phrase`.
    pub fn word(self) -> &'static str {
        [
            "", "not", "is", "none", "some", "with", "without", "more", "less", "toward", "least", "aim", "label",
            "rule", "always", "never",
        ][self as usize]
    }
}
