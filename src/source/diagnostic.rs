//! Coded diagnostics, as data that any front end can show.

use serde::Serialize;

use super::{Code, Message, Span, closest, msg};

/// Whether a diagnostic keeps the content from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

/// One mistake, in a designer's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub message: Message,
    pub span: Option<Span>,
    /// What to print under the span.
    pub label: Option<Message>,
    /// Other places that are part of the same mistake.
    pub related: Vec<(Span, Message)>,
    pub hint: Option<Message>,
    /// A word in the span, with the one that was probably meant.
    pub fix: Option<(String, String)>,
    /// Where one warning stands for many things, such as untranslated texts, each of them. A baseline lists these.
    pub subjects: Vec<String>,
}

impl Diagnostic {
    pub fn new(code: Code, span: impl Into<Option<Span>>, message: impl Into<Message>) -> Self {
        Self {
            code,
            severity: code.severity(),
            message: message.into(),
            span: span.into(),
            label: None,
            related: Vec::new(),
            hint: None,
            fix: None,
            subjects: Vec::new(),
        }
    }

    pub fn label(mut self, label: impl Into<Message>) -> Self {
        self.label = Some(label.into());
        self
    }

    pub fn related(mut self, span: Span, label: impl Into<Message>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    pub fn hint(mut self, hint: impl Into<Message>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Adds a "did you mean", if one of the candidates is near enough and there is no hint yet.
    pub fn suggest<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        if self.hint.is_some() {
            return self;
        }
        let Some(near) = closest(written, known) else { return self };
        let hint = if near.to_lowercase() == written.to_lowercase() {
            msg!("capitals-matter", near = near)
        } else {
            msg!("did-you-mean", near = near)
        };
        Self { fix: Some((written.into(), near.into())), ..self.hint(hint) }
    }

    pub fn or_hint(self, hint: impl Into<Message>) -> Self {
        if self.hint.is_some() { self } else { self.hint(hint) }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Puts diagnostics in reading order, each once.
pub fn tidy(diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.sort_by(|a, b| (a.span, &a.message).cmp(&(b.span, &b.message)));
    diagnostics.dedup_by(|a, b| a.span == b.span && a.message == b.message);
}
