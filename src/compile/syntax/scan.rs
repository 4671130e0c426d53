//! A pass over raw text before pest sees it.
//!
//! It pairs brackets and quotes, so that an unclosed one is reported where it opened; caps nesting,
//! so that no later pass can recurse too deeply; and blanks the line breaks inside `( )` and `[ ]`.
//! A declaration with such a mistake is blanked whole. Byte offsets never change.

use std::ops::Range;

use crate::source::limits;
use crate::source::{Code, Diagnostic, FileId, Message, Span, msg};

pub struct Scanned {
    pub text: String,
    /// The declarations that were reported and blanked.
    pub skipped: Vec<Range<usize>>,
}

pub fn scan(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Scanned {
    let mut scanner = BracketScanner { file, text, output: text.as_bytes().to_vec(), open: Vec::new() };
    let mut skipped = Vec::new();
    let mut at = 0;
    // After an unclosed bracket, indentation says where declarations end. Scanning to the end of the
    // file for each of them would take quadratic time.
    let mut trust_margin = false;
    while at < text.len() {
        let limit = if trust_margin { next_declaration(text, at) } else { text.len() };
        at = match scanner.declaration(at, limit) {
            Ok(end) => end,
            Err(mut mistake) => {
                let mut end = next_declaration(text, at);
                // Reading on into later declarations may have blamed one of them.
                if let Err(nearer) = scanner.declaration(at, end) {
                    trust_margin |= nearer != mistake || is_unclosed(&mistake);
                    mistake = nearer;
                }
                if let Some(after) = end_of_conflict(text, &mistake) {
                    end = next_declaration(text, after);
                }
                diagnostics.push(*mistake);
                scanner.output[at..end].fill(b'\n');
                skipped.push(at..end);
                end
            }
        };
    }
    Scanned { text: String::from_utf8_lossy(&scanner.output).into_owned(), skipped }
}

fn is_unclosed(mistake: &Diagnostic) -> bool {
    matches!(mistake.message.key, "unclosed-text" | "unclosed-in-text" | "unclosed-bracket")
}

fn end_of_conflict(text: &str, mistake: &Diagnostic) -> Option<usize> {
    let start = mistake.span.filter(|_| mistake.message == msg!("merge-conflict"))?.start as usize;
    Some(text[start..].find("\n>>>>>>>").map_or(text.len(), |found| start + found + 1))
}

/// The start of the next line that begins with a letter, in the margin.
fn next_declaration(text: &str, from: usize) -> usize {
    let mut starts = text[from..].match_indices('\n').map(|(at, _)| from + at + 1);
    starts.find(|&at| text[at..].starts_with(char::is_alphabetic)).unwrap_or(text.len())
}

struct OpenBracket {
    sign: char,
    at: usize,
    /// Whether it is the `{` of a value inside a text, or a bracket in that value.
    in_text: bool,
    /// Each `if` before its `{` is one more level for the parser.
    waiting_ifs: usize,
}

struct BracketScanner<'a> {
    file: FileId,
    text: &'a str,
    output: Vec<u8>,
    open: Vec<OpenBracket>,
}

type Scan<T> = Result<T, Box<Diagnostic>>;

impl BracketScanner<'_> {
    /// Scans to the first line break outside every bracket, and returns the offset after it.
    fn declaration(&mut self, start: usize, limit: usize) -> Scan<usize> {
        self.open.clear();
        self.push('\n', start, false);
        // The brace that indentation suggests was left open.
        let mut suspect = None;
        let mut at = start;
        while let Some(sign) = self.text[at..limit].chars().next() {
            let mut next = at + sign.len_utf8();
            let inside = self.open.last().map_or('\n', |opening| opening.sign);
            let in_text = self.open.last().is_some_and(|opening| opening.in_text);
            match (inside, sign) {
                ('"', '"') => drop(self.open.pop()),
                ('"', '\\') => next += self.text[next..limit].chars().next().map_or(0, char::len_utf8),
                ('"', '{') => self.push('{', at, true),
                ('"', '\n') => break,
                ('"', _) => {}
                (_, '"') if in_text && let Some(length) = self.length_of_inner_text(at, limit) => {
                    return Err(Box::new(self.error(at, length, msg!("text-in-text")).hint(msg!("text-in-text-hint"))));
                }
                (_, '\n' | '"') if in_text => break,
                // A long condition may go on with `and`, `or` or `where` at the start of a line.
                (_, '\n') if self.goes_on_after(at, limit) => self.output[at] = b' ',
                ('\n', '\n') => return Ok(next),
                ('(' | '[', '\n') => self.output[at] = b' ',
                (_, '#') if !in_text => {
                    next = self.text[at..limit].find('\n').map_or(limit, |length| at + length);
                    if matches!(inside, '(' | '[') || self.goes_on_after(next, limit) {
                        self.output[at..next].fill(b' ');
                    }
                }
                (_, '"' | '(' | '[' | '{') => self.push(sign, at, in_text),
                (_, ')' | ']' | '}') => {
                    let opened = self.close(sign, at)?;
                    if sign == '}' && self.ends_outer_block(opened, at) {
                        suspect = suspect.or(Some(opened));
                    }
                }
                (_, 'i') if self.is_if(at) => self.open.iter_mut().rev().take(1).for_each(|o| o.waiting_ifs += 1),
                _ => self.refuse_stray(sign, at)?,
            }
            if matches!(sign, '(' | '[' | '{' | 'i') {
                self.check_depth(at)?;
            }
            at = next;
        }
        match self.open.last() {
            Some(opening) if opening.sign == '{' && !opening.in_text => {
                Err(self.unclosed('{', suspect.unwrap_or(opening.at), false))
            }
            Some(opening) if opening.sign != '\n' => Err(self.unclosed(opening.sign, opening.at, opening.in_text)),
            _ => Ok(limit),
        }
    }

    /// A quote between the braces of a text may start another text, or end the first and leave a brace open. It starts
    /// one if, read that way, the line goes on to close the braces and then has a quote left to end the outer text.
    fn length_of_inner_text(&self, quote: usize, limit: usize) -> Option<usize> {
        let mut open_braces = self.open.iter().filter(|opening| opening.in_text && opening.sign == '{').count();
        let rest_of_line = self.text[quote + 1..limit].lines().next()?;
        let mut is_quoted = true;
        for (at, sign) in rest_of_line.char_indices() {
            match sign {
                '"' => is_quoted = !is_quoted,
                '{' if !is_quoted => open_braces += 1,
                '}' if !is_quoted => open_braces -= 1,
                _ => {}
            }
            if open_braces == 0 {
                return rest_of_line.find('"').filter(|_| rest_of_line[at..].contains('"')).map(|inside| inside + 2);
            }
        }
        None
    }

    fn push(&mut self, sign: char, at: usize, in_text: bool) {
        if let Some(outer) = self.open.last_mut().filter(|_| sign == '{') {
            outer.waiting_ifs = outer.waiting_ifs.saturating_sub(1);
        }
        self.open.push(OpenBracket { sign, at, in_text, waiting_ifs: 0 });
    }

    fn close(&mut self, sign: char, at: usize) -> Scan<usize> {
        match self.open.pop() {
            Some(opening) if closer(opening.sign) == sign => Ok(opening.at),
            Some(opening) if opening.sign == '(' || opening.sign == '[' => {
                Err(self.unclosed(opening.sign, opening.at, false))
            }
            _ => {
                Err(Box::new(self.error(at, 1, msg!("closes-nothing", sign = sign)).hint(msg!("closes-nothing-hint"))))
            }
        }
    }

    /// Whether a `}` starts its line further left than the line of the `{` it closes.
    fn ends_outer_block(&self, opened: usize, closed: usize) -> bool {
        let before = self.text[..closed].trim_end_matches([' ', '\t']);
        if !before.ends_with('\n') {
            return false;
        }
        let line = self.text[..opened].rfind('\n').map_or(0, |at| at + 1);
        let margin = self.text[line..].bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        closed - before.len() < margin
    }

    fn goes_on_after(&self, line_end: usize, limit: usize) -> bool {
        let next_line =
            self.text[line_end..limit].strip_prefix('\n').unwrap_or_default().trim_start_matches([' ', '\t']);
        ["and ", "or ", "where "].iter().any(|word| next_line.starts_with(word))
    }

    fn is_if(&self, at: usize) -> bool {
        let part_of_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        self.text[at..].strip_prefix("if").is_some_and(|rest| !rest.starts_with(part_of_word))
            && !self.text[..at].ends_with(|c: char| part_of_word(c) || c.is_alphabetic())
    }

    fn check_depth(&self, at: usize) -> Scan<()> {
        let depth: usize = self.open.iter().map(|opening| 1 + opening.waiting_ifs).sum();
        if depth <= limits::NESTING + 1 {
            return Ok(());
        }
        let message = msg!("nested-too-deep", most = limits::NESTING);
        let error = Diagnostic::new(Code::Limit, Span::new(self.file, at, at + 1), message);
        Err(Box::new(error.hint(msg!("nested-too-deep-hint"))))
    }

    fn refuse_stray(&self, sign: char, at: usize) -> Scan<()> {
        let error = match sign {
            '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '\'' => {
                self.error(at, sign.len_utf8(), msg!("wrong-quotes", sign = sign)).hint(msg!("wrong-quotes-hint"))
            }
            '<' if self.text[at..].starts_with("<<<<<<<") => {
                self.error(at, 7, msg!("merge-conflict")).hint(msg!("merge-conflict-hint"))
            }
            _ => return Ok(()),
        };
        Err(Box::new(error))
    }

    fn unclosed(&self, sign: char, at: usize, in_text: bool) -> Box<Diagnostic> {
        Box::new(match sign {
            '"' => self.error(at, 1, msg!("unclosed-text")).hint(msg!("unclosed-text-hint")),
            '{' if in_text => self.error(at, 1, msg!("unclosed-in-text")).hint(msg!("unclosed-in-text-hint")),
            _ => self
                .error(at, 1, msg!("unclosed-bracket", sign = sign))
                .hint(msg!("unclosed-bracket-hint", sign = closer(sign))),
        })
    }

    fn error(&self, at: usize, length: usize, message: Message) -> Diagnostic {
        Diagnostic::new(Code::Syntax, Span::new(self.file, at, at + length), message)
    }
}

fn closer(opening: char) -> char {
    match opening {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        other => other,
    }
}
