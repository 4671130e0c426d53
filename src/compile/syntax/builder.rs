//! The [`TreeBuilder`] reads pest's pairs into the syntax tree.
//!
//! Its methods return `None` only where the grammar rules a shape out, so that no input can panic.

use std::iter::Peekable;

use pest::iterators::Pairs;
use unicode_normalization::UnicodeNormalization;

use super::Rule;
use super::ast::{Name, Phrase, Wording};
use crate::source::{Code, Diagnostic, FileId, Span, msg};

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;

pub struct TreeBuilder<'d> {
    file: FileId,
    /// The whole file.
    pub text: &'d str,
    /// Where in the file the input of the pairs being read begins.
    pub offset: usize,
    diagnostics: &'d mut Vec<Diagnostic>,
    /// How deep the operators and dots around the current expression make the tree.
    pub chain: usize,
    /// The names of what is being read, outermost first. It is empty in a test, whose texts no player reads.
    pub place: Vec<String>,
    pub is_in_a_phrase: bool,
    pub phrases: Vec<Phrase>,
    pub wordings: Vec<Wording>,
}

impl<'d> TreeBuilder<'d> {
    pub fn new(file: FileId, text: &'d str, diagnostics: &'d mut Vec<Diagnostic>) -> Self {
        Self {
            file,
            text,
            offset: 0,
            diagnostics,
            chain: 0,
            place: Vec::new(),
            is_in_a_phrase: false,
            phrases: Vec::new(),
            wordings: Vec::new(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// The span of a pair, without the spaces and comment that pest skips while looking further.
    pub fn span(&self, pair: &Pair) -> Span {
        let start = self.offset + pair.as_span().start();
        let last = pair.clone().into_inner().next_back();
        match last {
            Some(last) => Span { start: start as u32, ..crate::source::limits::with_stack(|| self.span(&last)) },
            None => Span::new(self.file, start, self.offset + pair.as_span().end()),
        }
    }

    pub fn name(&self, pair: Pair) -> Name {
        let written = pair.as_str();
        let composed: String = if written.is_ascii() { written.to_owned() } else { written.nfc().collect() };
        let span = self.span(&pair);
        match composed.split_once("::") {
            Some((pack, text)) => Name { pack: Some(pack.to_owned()), text: text.to_owned(), span },
            None => Name { pack: None, text: composed, span },
        }
    }

    pub fn number(&mut self, pair: &Pair) -> i64 {
        let digits = pair.as_str().trim_end_matches(|c: char| !c.is_ascii_digit());
        digits.parse::<i32>().map(i64::from).unwrap_or_else(|_| {
            let error = Diagnostic::new(Code::Overflow, self.span(pair), msg!("literal-too-large"));
            self.report(error.hint(msg!("literal-too-large-hint", most = i32::MAX)));
            1
        })
    }
}

/// The children of a pair, in order, without the signs that only separate them.
#[derive(Clone)]
pub struct Parts<'a>(Peekable<Pairs<'a, Rule>>);

impl<'a> Parts<'a> {
    pub fn of(pair: Pair<'a>) -> Self {
        Self(pair.into_inner().peekable())
    }

    pub fn peek(&mut self) -> Option<Rule> {
        while self.0.next_if(|pair| is_sign(pair.as_rule())).is_some() {}
        self.0.peek().map(Pair::as_rule)
    }

    pub fn peek_text(&mut self) -> Option<&'a str> {
        self.peek()?;
        self.0.peek().map(Pair::as_str)
    }

    /// The next child, if it is of this rule.
    pub fn optional(&mut self, rule: Rule) -> Option<Pair<'a>> {
        if self.peek() == Some(rule) { self.0.next() } else { None }
    }

    /// The next children, for as long as they are of this rule.
    pub fn many(&mut self, rule: Rule) -> Vec<Pair<'a>> {
        std::iter::from_fn(|| self.optional(rule)).collect()
    }

    /// Reads each child that is left, into a list with no room to spare: a large game has millions of short ones.
    pub fn read_all<T>(self, mut read: impl FnMut(Pair<'a>) -> Option<T>) -> Option<Vec<T>> {
        let mut all = Vec::with_capacity(self.clone().count());
        for pair in self {
            all.push(read(pair)?);
        }
        Some(all)
    }

    pub fn has(&mut self, rule: Rule) -> bool {
        self.optional(rule).is_some()
    }

    /// The child after a keyword that is always there.
    pub fn after_keyword(&mut self) -> Option<Pair<'a>> {
        self.nth(1)
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Pair<'a>;

    fn next(&mut self) -> Option<Pair<'a>> {
        self.peek()?;
        self.0.next()
    }
}

fn is_sign(rule: Rule) -> bool {
    use Rule::*;
    matches!(
        rule,
        open_brace
            | close_brace
            | open_round
            | close_round
            | open_square
            | close_square
            | close_quote
            | colon
            | comma
            | arrow
            | equals
            | end
    )
}
