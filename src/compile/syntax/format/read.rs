//! Flattens pest's tree into tokens.

use std::borrow::Cow;
use std::ops::Range;

use pest::iterators::Pairs;

use super::Rule;
use super::gap::Gap;
use super::style::{self, TokenContext};
use super::token::{Enclosure, Lead, Seam, Token, TokenRole};
use crate::compile::syntax::builder::Pair;
use crate::source::limits;

/// The shape of a tree: each rule as it ends, with the number of its first token and of the one after its last.
pub type Outline = Vec<(Rule, u32, u32)>;

/// `text` is the file as written: what pest read has lost some comments and line breaks, but no offset moved.
pub fn read<'a>(text: &'a str, pairs: Pairs<Rule>) -> (Vec<Token<'a>>, Outline) {
    let mut tokeniser = Tokeniser {
        text,
        at: 0,
        tokens: Vec::new(),
        outline: Vec::new(),
        open: Vec::new(),
        last: None,
        is_at_item: true,
    };
    for pair in pairs.filter(|pair| pair.as_rule() == Rule::declaration) {
        tokeniser.is_at_item = true;
        tokeniser.node(pair, Rule::file, 0);
    }
    tokeniser.is_at_item = true;
    tokeniser.push(text.len()..text.len(), [Rule::EOI, Rule::file, Rule::file], TokenRole::EndOfFile, 0);
    (tokeniser.tokens, tokeniser.outline)
}

struct Tokeniser<'a> {
    text: &'a str,
    /// Where the last token ended.
    at: usize,
    tokens: Vec<Token<'a>>,
    outline: Outline,
    /// The brackets and braces that are not closed yet.
    open: Vec<usize>,
    last: Option<TokenContext<'a>>,
    /// The next token starts a declaration, a member or a statement.
    is_at_item: bool,
}

impl<'a> Tokeniser<'a> {
    fn node(&mut self, pair: Pair, holder: Rule, outer_owner: usize) {
        let (rule, start, first) = (pair.as_rule(), pair.as_span().start(), self.tokens.len());
        let owner = if matches!(rule, Rule::block | Rule::arm | Rule::otherwise) { outer_owner } else { first };
        let has_a_query = rule == Rule::list && pair.clone().into_inner().any(|part| part.as_rule() == Rule::query);
        if rule == Rule::dot_field {
            self.push(start..start + 1, [rule, rule, holder], TokenRole::Other, owner);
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
            self.push(start..start + word.len(), [Rule::word, keyword, keyword], TokenRole::Other, owner);
        }
    }

    fn push(&mut self, span: Range<usize>, [rule, holder, grandparent]: [Rule; 3], role: TokenRole, owner: usize) {
        let (number, text) = (self.tokens.len(), &self.text[span.clone()]);
        let place = TokenContext { text, rule, parent: holder, grandparent };
        if role == TokenRole::Close
            && let Some(opener) = self.open.pop()
        {
            self.tokens[opener].closer = number;
            self.is_at_item = false;
        }
        let around = self.open.last().map(|&opener| self.tokens[opener].role);
        let is_in_brackets = matches!(around, Some(TokenRole::Open(Enclosure::List | Enclosure::Brackets)));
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
        if let TokenRole::Open(_) = role {
            self.open.push(number);
        }
        (self.at, self.last, self.is_at_item) = (span.end, Some(place), role == TokenRole::Open(Enclosure::Block));
    }
}

fn closes(rule: Rule) -> bool {
    matches!(rule, Rule::close_round | Rule::close_square | Rule::close_brace)
}

fn role(rule: Rule, holder: Rule, has_a_query: bool) -> TokenRole {
    match (rule, holder) {
        (Rule::open_brace, Rule::enumeration) => TokenRole::Open(Enclosure::Variants),
        (Rule::open_brace, _) => TokenRole::Open(Enclosure::Block),
        (Rule::open_square, Rule::list) if !has_a_query => TokenRole::Open(Enclosure::List),
        (Rule::open_round | Rule::open_square, _) => TokenRole::Open(Enclosure::Brackets),
        (Rule::text, Rule::test | Rule::sheet) => TokenRole::Title,
        (Rule::text, _) => TokenRole::Text,
        (Rule::operator, _) => TokenRole::Operator,
        (Rule::k_else, Rule::branch | Rule::otherwise) => TokenRole::Else,
        _ if closes(rule) => TokenRole::Close,
        _ => TokenRole::Other,
    }
}
