//! Says in plain words why a manifest is not TOML, and what to write instead.
//!
//! The parser tells where it gave up, but in its own terms: `1.0.0` is an "invalid float". The tokens around that place
//! tell what the author was trying to do.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

use crate::source::{Code, Diagnostic, FileId, Message, Span, msg};

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];
const MERGE_MARKS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];

/// Where a mistake is, what is wrong, and what to write.
type Mistake = (Range<usize>, Message, Message);

struct Token<'a> {
    kind: TokenKind,
    range: Range<usize>,
    text: &'a str,
}

/// The place at which the parser gave up.
struct Failure<'a> {
    text: &'a str,
    /// The tokens of the whole file, without spaces and comments.
    tokens: &'a [Token<'a>],
    /// The tokens of the line that failed.
    line: &'a [Token<'a>],
    at: Range<usize>,
    /// Whether the line starts inside a list or a table in braces.
    is_nested: bool,
    /// The parser's own words. Its errors have no kinds.
    cause: &'a str,
}

pub(super) fn explain(file: FileId, text: &str, error: &toml::de::Error) -> Diagnostic {
    let tokens = Source::new(text).lex().filter(|token| !matches!(token.kind(), Whitespace | Comment | Eof));
    let tokens: Vec<Token> = tokens
        .map(|token| (token.kind(), token.span().start()..token.span().end()))
        .map(|(kind, range)| Token { kind, text: &text[range.clone()], range })
        .collect();
    let at = error.span().unwrap_or(0..0);
    let start = tokens.iter().rposition(|token| token.kind == Newline && token.range.end <= at.start);
    let (before, rest) = tokens.split_at(start.map_or(0, |newline| newline + 1));
    let line = rest.split(|token| token.kind == Newline).next().unwrap_or_default();
    let is_nested = unclosed_among(before).is_some();
    let failure = Failure { text, tokens: &tokens, line, at, is_nested, cause: error.message() };
    let (range, message, hint) = (failure.merge())
        .or_else(|| failure.duplicate())
        .or_else(|| failure.quotes())
        .or_else(|| failure.backslash())
        .or_else(|| failure.bracket())
        .or_else(|| failure.key())
        .or_else(|| failure.after_a_text())
        .or_else(|| failure.value())
        .unwrap_or_else(|| {
            (failure.at.clone(), msg!("toml-other", original = failure.cause), msg!("toml-shape-of-a-line"))
        });
    Diagnostic::new(Code::Manifest, Span::new(file, range.start, range.end), message).hint(hint)
}

/// The innermost bracket or brace that these tokens open and do not close.
fn unclosed_among<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let mut open: Vec<&Token> = Vec::new();
    for token in tokens {
        match (open.last().map(|last| last.kind), token.kind) {
            (_, LeftSquareBracket | LeftCurlyBracket) => open.push(token),
            (Some(LeftSquareBracket), RightSquareBracket) | (Some(LeftCurlyBracket), RightCurlyBracket) => {
                open.pop();
            }
            _ => {}
        }
    }
    open.pop()
}

fn extent(tokens: &[Token]) -> Option<Range<usize>> {
    Some(tokens.first()?.range.start..tokens.last()?.range.end)
}

impl Token<'_> {
    /// The quote that opens it, if it is a text.
    fn quote(&self) -> Option<&'static str> {
        match self.kind {
            BasicString => Some("\""),
            LiteralString => Some("'"),
            MlBasicString => Some("\"\"\""),
            MlLiteralString => Some("'''"),
            _ => None,
        }
    }

    /// The quote that it lacks at its end, if it is a text.
    fn missing_quote(&self) -> Option<&'static str> {
        let quote = self.quote()?;
        let is_escaped = |inside: &str| (inside.len() - inside.trim_end_matches('\\').len()) % 2 == 1;
        let inside = self.text[quote.len()..].strip_suffix(quote);
        inside.is_none_or(|inside| self.kind == BasicString && is_escaped(inside)).then_some(quote)
    }

    /// Whether it is a piece of something written with no quotes.
    fn is_bare(&self) -> bool {
        matches!(self.kind, Atom | Dot)
    }
}

impl Failure<'_> {
    fn merge(&self) -> Option<Mistake> {
        let line = extent(self.line)
            .filter(|line| MERGE_MARKS.iter().any(|mark| self.text[line.clone()].starts_with(mark)))?;
        Some((line, msg!("toml-unfinished-merge"), msg!("toml-finish-the-merge")))
    }

    fn duplicate(&self) -> Option<Mistake> {
        let key = self.text.get(self.at.clone()).filter(|_| self.cause.starts_with("duplicate key"))?.trim_matches('"');
        Some(if self.line.first()?.kind == LeftSquareBracket {
            (self.at.clone(), msg!("toml-section-twice", key = key), msg!("toml-join-the-sections"))
        } else {
            (self.at.clone(), msg!("toml-key-twice", key = key), msg!("toml-keep-one-line"))
        })
    }

    /// A curly apostrophe inside a text or a word is as it should be.
    fn quotes(&self) -> Option<Mistake> {
        let curly = |token: &Token| (token.range.clone(), msg!("toml-curly-quotes"), msg!("toml-use-straight-quotes"));
        if let Some(token) = self.line.iter().find(|token| token.kind == Atom && token.text.starts_with(CURLY_QUOTES)) {
            return Some(curly(token));
        }
        if let Some(token) = self.line.iter().find(|token| token.quote().is_some() || token.text.ends_with('"'))
            && token.is_bare()
        {
            return Some((token.range.clone(), msg!("toml-unopened-text"), msg!("toml-use-straight-quotes")));
        }
        // A text in three quotes fails at the end of the file, far from where it starts.
        let mut suspects = self.line.iter().chain(self.tokens.last().filter(|last| last.range.end <= self.at.end));
        let (token, quote) = suspects.find_map(|token| Some((token, token.missing_quote()?)))?;
        let words = token.text.trim_end_matches([' ', '\t', ',', ']', '}']);
        if words.ends_with(CURLY_QUOTES) {
            Some(curly(token))
        } else if words.ends_with("\\\"") {
            Some((token.range.clone(), msg!("toml-backslash"), msg!("toml-avoid-the-backslash")))
        } else {
            Some((token.range.clone(), msg!("toml-unclosed-text"), msg!("toml-close-the-text", quote = quote)))
        }
    }

    fn backslash(&self) -> Option<Mistake> {
        let mut texts = self.tokens.iter().filter(|token| matches!(token.kind, BasicString | MlBasicString));
        let text = texts.find(|token| token.range.start < self.at.start && self.at.start < token.range.end)?;
        text.text.contains('\\').then(|| (text.range.clone(), msg!("toml-backslash"), msg!("toml-avoid-the-backslash")))
    }

    fn bracket(&self) -> Option<Mistake> {
        let opening = unclosed_among(self.tokens).filter(|opening| opening.range.start <= self.at.start)?;
        let closing = if opening.kind == LeftSquareBracket { ']' } else { '}' };
        let message = msg!("toml-unclosed-bracket", opening = opening.text);
        Some((opening.range.clone(), message, msg!("toml-close-the-bracket", closing = closing)))
    }

    fn key(&self) -> Option<Mistake> {
        if self.is_nested || self.line.first()?.kind == LeftSquareBracket {
            return None;
        }
        let Some(equals) = self.line.iter().position(|token| token.kind == Equals) else {
            return Some((extent(self.line)?, msg!("toml-no-equals"), msg!("toml-shape-of-a-line")));
        };
        if equals + 1 == self.line.len() {
            return Some((self.line[equals].range.clone(), msg!("toml-no-value"), msg!("toml-give-a-value")));
        }
        let key = extent(&self.line[..equals]).filter(|key| self.at.start <= key.end)?;
        let written = &self.text[key.clone()];
        let is_a_name = self.line[..equals].iter().all(Token::is_bare) && written.starts_with(char::is_alphabetic);
        is_a_name.then(|| (key, msg!("toml-key-needs-quotes"), msg!("toml-write", code = format!("\"{written}\""))))
    }

    fn after_a_text(&self) -> Option<Mistake> {
        let at = self.line.iter().position(|token| token.range.end > self.at.start)?;
        if self.cause.starts_with("missing comma") {
            return Some((self.line[at].range.clone(), msg!("toml-no-comma"), msg!("toml-use-commas")));
        }
        self.line[..at].last()?.quote()?;
        Some((extent(&self.line[at..])?, msg!("toml-more-after-text"), msg!("toml-end-the-line")))
    }

    fn value(&self) -> Option<Mistake> {
        // A sentence may have commas and apostrophes of its own.
        let whole = match self.line.iter().position(|token| token.kind == Equals).map(|at| &self.line[at + 1..]) {
            Some(value) if !self.is_nested && value.first()?.is_bare() => Some(value),
            _ => None,
        };
        let mut runs = self.line.split(|token| !token.is_bare()).filter_map(extent);
        let range =
            whole.and_then(extent).or_else(|| runs.find(|run| (run.start..=run.end).contains(&self.at.start)))?;
        let (text, lower) = (&self.text[range.clone()], self.text[range.clone()].to_lowercase());
        Some(if lower == "true" || lower == "false" {
            (range, msg!("toml-truth-in-capitals"), msg!("toml-write", code = lower))
        } else {
            let code = format!("\"{}\"", text.replace('\\', "/").replace('"', "\\\""));
            (range, msg!("toml-text-needs-quotes", text = text), msg!("toml-write", code = code))
        })
    }
}
