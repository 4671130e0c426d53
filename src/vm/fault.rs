//! What goes wrong while content runs.

use crate::source::{Code, Diagnostic, Message, Sources, Span, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    diagnostic: Diagnostic,
    /// The calls that led there, innermost first.
    callers: Vec<Span>,
}

impl Fault {
    pub fn new(code: Code, span: impl Into<Option<Span>>, message: impl Into<Message>) -> Self {
        Diagnostic::new(code, span, message).into()
    }

    pub fn code(&self) -> Code {
        self.0.diagnostic.code
    }

    pub fn into_message(self) -> Message {
        self.0.diagnostic.message
    }

    pub fn called_from(mut self, callers: impl IntoIterator<Item = Span>) -> Self {
        self.0.callers.extend(callers);
        self
    }

    /// Points to the latest pack on the way, since that is the one its reader can change.
    pub fn diagnostic(&self, sources: &Sources) -> Diagnostic {
        let mut diagnostic = self.0.diagnostic.clone();
        let places = || diagnostic.span.iter().chain(&self.0.callers).copied();
        let latest = places().map(|span| sources.pack_of(span)).max();
        let mut own = places().filter(|&span| Some(sources.pack_of(span)) == latest);
        let (first, last) = (own.next(), own.next_back());
        if let Some(inner) = diagnostic.span.filter(|&span| Some(span) != first) {
            diagnostic.related.push((inner, msg!("fault-went-wrong-here")));
        }
        diagnostic.related.extend(last.filter(|_| last != first).map(|span| (span, msg!("fault-reached-from-here"))));
        Diagnostic { span: first, ..diagnostic }
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(Details { diagnostic, callers: Vec::new() }))
    }
}
