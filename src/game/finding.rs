//! Mistakes in content with their places, and the reasons why a request fails. `present` puts both into words.

use std::sync::{Arc, OnceLock};

use crate::source::{Diagnostic, Message, Sources};

/// One error or warning in some content.
#[derive(Clone)]
pub struct Finding {
    pub(crate) diagnostic: Diagnostic,
    pub(crate) sources: Arc<Sources>,
    /// The message and the hint, once they have been asked for.
    pub(crate) in_english: OnceLock<(String, Option<String>)>,
}

impl Finding {
    pub(crate) fn new(diagnostic: Diagnostic, sources: &Arc<Sources>) -> Self {
        Self { diagnostic, sources: sources.clone(), in_english: OnceLock::new() }
    }

    /// A name for this sort of mistake, such as `unknown-name`, that never changes.
    pub fn code(&self) -> &'static str {
        self.diagnostic.code.name()
    }

    /// Whether it keeps the content from being played. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.diagnostic.is_error()
    }

    /// Other places that are part of the same mistake, each with what it is.
    pub fn related(&self) -> Vec<Self> {
        let finding = |(span, label): &(_, Message)| Diagnostic::new(self.diagnostic.code, *span, label.clone());
        self.diagnostic.related.iter().map(|related| Self::new(finding(related), &self.sources)).collect()
    }

    /// The file that it is in.
    pub fn file(&self) -> Option<&str> {
        self.diagnostic.span.map(|span| self.sources.file(span.file).path.as_str())
    }

    /// The line and column where it starts, both from 1. Columns count characters.
    pub fn start(&self) -> Option<(usize, usize)> {
        self.diagnostic.span.map(|span| self.sources.position(span))
    }

    /// The line and column just after its end.
    pub fn end(&self) -> Option<(usize, usize)> {
        self.diagnostic.span.map(|span| self.sources.position(crate::source::Span { start: span.end, ..span }))
    }
}

/// Why something could not be done. Nothing has changed. Callers of the library get it in English, as an `Error`.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The request names a pack, a level, a setting or an option that is not there.
    Request(Message),
    /// A save is damaged, is too new, or no longer gives the same game.
    Save(Message),
    /// The content has mistakes, or went wrong as it ran.
    Content(Vec<Finding>),
}
