//! Flattens pest's tree into tokens.

use std::borrow::Cow;
use std::ops::Range;

use pest::iterators::Pairs;

use super::Rule;
use super::gap::Gap;
use super::style::{self, Place};
use super::token::{Enclosure, Lead, Role, Seam, Token};
use crate::compile::syntax::reader::Pair;
use crate::source::limits;

/// The shape of a tree: each rule as it ends, with the number of its first token and of the one after its last.
pub type Outline = Vec<(Rule, u32, u32)>;

/// `text` is the file as written: what pest read has lost some comments and line breaks, but no offset moved.
pub fn read<'a>(text: &'a str, pairs: Pairs<Rule>) -> (Vec<Token<'a>>, Outline) {
    let mut reader =
        Reader { text, at: 0, tokens: Vec::new(), outline: Vec::new(), open: Vec::new(), last: None, is_at_item: true };
    for pair in pairs.filter(|pair| pair.as_rule() == Rule::declaration) {
        reader.is_at_item = true;
        reader.node(pair, Rule::file, 0);
    }
    reader.is_at_item = true;
    reader.push(text.len()..text.len(), [Rule::EOI, Rule::file, Rule::file], Role::EndOfFile, 0);
    (reader.tokens, reader.outline)
}

struct Reader<'a> {
    text: &'a str,
    /// Where the last token ended.
    at: usize,
    tokens: Vec<Token<'a>>,
    outline: Outline,
    /// The brackets and braces that are not closed yet.
    open: Vec<usize>,
    last: Option<Place<'a>>,
    /// The next token starts a declaration, a member or a statement.
    is_at_item: bool,
}

impl<'a> Reader<'a> {
    fn node(&mut self, pair: Pair, holder: Rule, outer_owner: usize) {
        let (rule, start, first) = (pair.as_rule(), pair.as_span().start(), self.tokens.len());
        let owner = if matches!(rule, Rule::block | Rule::arm | Rule::otherwise) { outer_owner } else { first };
        let has_a_query = rule == Rule::list && pair.clone().into_inner().any(|part| part.as_rule() == Rule::query);
        if rule == Rule::dot_field {
            self.push(start..start + 1, [rule, rule, holder], Role::Other, owner);
        }
        let mut parts = pair.into_inner().peekable();
        while let Some(part) = parts.next() {
            let (span, inner) = (part.as_span(), part.as_rule());
            match inner {
                Rule::end => self.is_at_item = true,
                Rule::comma if parts.peek().is_some_and(|next| closes(next.as_rule())) => {}
                _ if matches!(inner, Rule::text | Rule::path) || part.clone().into_inner().is_empty() => {
                    self.push(span.start()..span.end(), [inner, rule, holder], role(inner, rule, has_a_query), owner);
                    self.bare_words(inner, owner);
                }
                _ => limits::with_stack(|| self.node(part, rule, owner)),
            }
        }
        self.is_at_item |= rule == Rule::phrase;
        self.outline.push((rule, first as u32, self.tokens.len() as u32));
    }

    /// The words after a keyword for which the grammar makes no pair.
    fn bare_words(&mut self, keyword: Rule, owner: usize) {
        let words: &[&str] = match keyword {
            Rule::k_one => &["at", "a", "time"],
            Rule::k_takes => &["parameters"],
            Rule::k_both => &["ways"],
            _ => &[],
        };
        for word in words {
            let start = self.text.len() - self.text[self.at..].trim_start().len();
            self.push(start..start + word.len(), [Rule::word, keyword, keyword], Role::Other, owner);
        }
    }

    fn push(&mut self, span: Range<usize>, [rule, holder, grandparent]: [Rule; 3], role: Role, owner: usize) {
        let (number, text) = (self.tokens.len(), &self.text[span.clone()]);
        let place = Place { text, rule, parent: holder, grandparent };
        if role == Role::Close
            && let Some(opener) = self.open.pop()
        {
            self.tokens[opener].closer = number;
            self.is_at_item = false;
        }
        let around = self.open.last().map(|&opener| self.tokens[opener].role);
        let is_in_brackets = matches!(around, Some(Role::Open(Enclosure::List | Enclosure::Brackets)));
        let (lead, seam) = match self.last {
            Some(before) if !self.is_at_item => (
                if style::is_spaced(before, place) { Lead::Space } else { Lead::Nothing },
                style::seam(before, place, is_in_brackets),
            ),
            _ => (Lead::Item, Some(Seam::Item)),
        };
        self.tokens.push(Token {
            text: match rule {
                Rule::percent => text.split_whitespace().collect(),
                _ => Cow::Borrowed(text),
            },
            role,
            lead,
            seam,
            gap: Gap::read(&self.text[self.at..span.start], number == 0),
            depth: self.open.len(),
            owner,
            closer: number,
            is_pinned: false,
        });
        if let Role::Open(_) = role {
            self.open.push(number);
        }
        (self.at, self.last, self.is_at_item) = (span.end, Some(place), role == Role::Open(Enclosure::Block));
    }
}

fn closes(rule: Rule) -> bool {
    matches!(rule, Rule::close_round | Rule::close_square | Rule::close_brace)
}

fn role(rule: Rule, holder: Rule, has_a_query: bool) -> Role {
    match (rule, holder) {
        (Rule::open_brace, Rule::enumeration) => Role::Open(Enclosure::Variants),
        (Rule::open_brace, _) => Role::Open(Enclosure::Block),
        (Rule::open_square, Rule::list) if !has_a_query => Role::Open(Enclosure::List),
        (Rule::open_round | Rule::open_square, _) => Role::Open(Enclosure::Brackets),
        (Rule::text, Rule::test) => Role::Title,
        (Rule::text, _) => Role::Text,
        (Rule::operator, _) => Role::Operator,
        (Rule::k_else, Rule::branch | Rule::otherwise) => Role::Else,
        _ if closes(rule) => Role::Close,
        _ => Role::Other,
    }
}
