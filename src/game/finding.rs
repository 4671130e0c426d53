//! Mistakes and errors, as a caller of the library sees them.

use std::sync::Arc;

use serde_json::json;

use crate::source::{Diagnostic, Sources, printable};

/// One error or warning in some content.
#[derive(Clone)]
pub struct Finding {
    pub(crate) diagnostic: Diagnostic,
    pub(crate) sources: Arc<Sources>,
}

impl Finding {
    /// A name for this sort of mistake, such as `unknown-name`, that never changes.
    pub fn code(&self) -> &'static str {
        self.diagnostic.code.name()
    }

    /// Whether it keeps the content from being played. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.diagnostic.is_error()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.diagnostic.message
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.diagnostic.hint.as_deref()
    }

    /// Other places that are part of the same mistake, each with what it is.
    pub fn related(&self) -> Vec<Self> {
        let finding = |(span, label): &(_, String)| Diagnostic::new(self.diagnostic.code, Some(*span), label);
        self.diagnostic
            .related
            .iter()
            .map(|related| Self { diagnostic: finding(related), sources: self.sources.clone() })
            .collect()
    }

    pub(crate) fn as_json(&self) -> serde_json::Value {
        let place = |related: &Self| {
            let (line, column) = related.start().unzip();
            json!({ "message": related.message(), "file": related.file(), "line": line, "column": column })
        };
        json!({
            "code": self.code(),
            "severity": self.diagnostic.severity,
            "message": self.message(),
            "hint": self.hint(),
            "file": self.file(),
            "line": self.start().map(|start| start.0),
            "column": self.start().map(|start| start.1),
            "end_line": self.end().map(|end| end.0),
            "end_column": self.end().map(|end| end.1),
            "related": self.related().iter().map(place).collect::<Vec<_>>(),
        })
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

impl std::fmt::Display for Finding {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let (Some(file), Some((line, column))) = (self.file(), self.start()) {
            write!(out, "{}:{line}:{column}: ", printable(file))?;
        }
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(out, "{severity}[{}]: {}", self.code(), printable(self.message()))
    }
}

impl std::fmt::Debug for Finding {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, out)
    }
}

/// Why something could not be done. Nothing has changed.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request names a pack, a level, a setting or an option that is not there.
    #[error("{0}")]
    Request(String),
    /// A save is damaged, is too new, or no longer gives the same game.
    #[error("{0}")]
    Save(String),
    /// The content has mistakes, or went wrong as it ran.
    #[error("{}", .0.iter().map(Finding::to_string).collect::<Vec<_>>().join("\n"))]
    Content(Vec<Finding>),
}
