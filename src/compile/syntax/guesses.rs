//! Guesses at what a declaration that does not parse was meant to say.
//!
//! Invariant: a guess is offered only if the parser, given it, gets past the mistake.

use std::ops::Range;

use pest::Parser as _;

use super::errors::{is_letter, position};
use super::{Grammar, Rule, french};
use crate::source::{Code, Diagnostic, Span, closest, msg};

/// How many words before a mistake are looked at. Each that is French costs a parse of the declaration.
const WORDS_LOOKED_AT: usize = 200;
const FRENCH_WORDS_TRIED: usize = 8;

pub struct Broken<'a> {
    /// The whole file.
    pub text: &'a str,
    pub declaration: Range<usize>,
    pub mistake: Span,
}

impl Broken<'_> {
    fn at(&self) -> usize {
        self.mistake.start as usize
    }

    /// `si` for `if`. The parser may have taken it for a name, and stumbled only later.
    pub fn french_keyword(&self) -> Option<Diagnostic> {
        let (text, at) = (self.text, self.at());
        let rest = text.get(at..self.declaration.end)?;
        let (stumbled_on, after) = rest.split_at(rest.find(|sign| !is_letter(sign)).unwrap_or(rest.len()));
        // In `sinon si`, neither word gets any further without the other.
        let mended = french::keywords_for(stumbled_on).first().copied().unwrap_or(stumbled_on);
        let words = self.words_up_to(at + stumbled_on.len()).into_iter().rev().take(WORDS_LOOKED_AT);
        let guesses = words
            .flat_map(|word| french::keywords_for(&text[word.clone()]).into_iter().map(move |to| (word.clone(), to)));
        let (word, english) = guesses.take(FRENCH_WORDS_TRIED).find(|(word, english)| {
            let before = &text[self.declaration.start..word.start];
            match text.get(word.end..at) {
                Some(between) => gets_past(&format!("{before}{english}{between}"), &format!("{mended}{after}")),
                None => gets_past(&format!("{before}{english}"), after),
            }
        })?;
        let (written, span) = (&text[word.clone()], Span::new(self.mistake.file, word.start, word.end));
        let error = Diagnostic::new(Code::Syntax, span, msg!("not-a-keyword", word = written));
        let error = error.hint(msg!("write-it-in-english", english = english));
        Some(Diagnostic { fix: Some((written.into(), english.into())), ..error })
    }

    /// The words of the code, without those of texts and comments.
    fn words_up_to(&self, end: usize) -> Vec<Range<usize>> {
        let (mut words, mut closer, mut is_escaped) = (Vec::<Range<usize>>::new(), None, false);
        for (offset, sign) in self.text[self.declaration.start..end].char_indices() {
            let at = self.declaration.start + offset;
            match (closer, sign) {
                (Some(closing), _) => closer = closer.filter(|_| sign != closing || (is_escaped && sign == '"')),
                (None, '"') => closer = Some('"'),
                (None, '#') => closer = Some('\n'),
                (None, _) if is_letter(sign) => {
                    let start = words.pop_if(|word| word.end == at).map_or(at, |word| word.start);
                    words.push(start..at + sign.len_utf8());
                }
                (None, _) => {}
            }
            is_escaped = sign == '\\' && !is_escaped;
        }
        words
    }

    /// `district Old Town {`. What comes after the name is not parsed, so its brackets need not have been scanned.
    pub fn name_of_several_words(&self) -> Option<Diagnostic> {
        let (text, at) = (self.text, self.at());
        let before = text.get(self.declaration.start..at)?;
        let start = self.declaration.start + before.rfind(['\n', '{', ';']).map_or(0, |found| found + 1);
        let end = at + text[at..].find(['\n', '{', '(', ';']).filter(|&to| text[at + to..].starts_with(['{', '(']))?;
        let (first, rest) = text[start..end].trim_start().split_once(' ')?;
        let is_a_change = ["patch", "replace"].contains(&first);
        let (kind, rest) = if is_a_change { rest.trim_start().split_once(' ')? } else { (first, rest) };
        let (start, written) = (end - rest.trim_start().len(), rest.trim());
        let is_plain = |sign| is_letter(sign) || " -'’\"".contains(sign);
        let is_a_misspelt_change = closest(kind, ["patch", "replace"]).is_some();
        if at < start || !written.chars().all(is_plain) || french::is_a_keyword(kind) || is_a_misspelt_change {
            return None;
        }
        let words: Vec<&str> = written.split(|sign| !is_letter(sign)).filter(|word| !word.is_empty()).collect();
        let id = words.join("_").to_lowercase();
        let is_one_word = written.chars().all(is_letter);
        if is_one_word || !gets_past(&format!("{}{id} {{", &text[self.declaration.start..start]), "\n\n") {
            return None;
        }
        let span = Span::new(self.mistake.file, start, start + written.len());
        if let [child, "extends" | "inherits" | "comme" | "hérite", parent] = words[..] {
            let hint = msg!("write-like", child = child, parent = parent);
            return Some(Diagnostic::new(Code::Syntax, span, msg!("not-a-keyword", word = words[1])).hint(hint));
        }
        let hint = if is_a_change {
            msg!("write-name-as-one-word", id = &id)
        } else {
            msg!("write-name-and-its-words", id = &id, words = written.replace('"', ""))
        };
        let error = Diagnostic::new(Code::Syntax, span, msg!("name-of-several-words")).hint(hint);
        Some(Diagnostic { fix: Some((written.into(), id)), ..error })
    }
}

/// Whether the parser reads all of `start`, and goes on into `rest`.
fn gets_past(start: &str, rest: &str) -> bool {
    Grammar::parse(Rule::alone, &format!("{start}{rest}")).err().is_none_or(|error| position(&error) > start.len())
}
