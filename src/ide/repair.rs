//! Finishes a half-written declaration well enough for the checker to reach the cursor.
//!
//! The grammar is the only judge: endings are tried until one parses, from those that keep the most of what is written.

use std::ops::Range;

use super::scan::{Delimiter, Nesting, end_of_line, start_of_line};
use super::vocabulary::DECLARATIONS;
use crate::compile::check::CURSOR;
use crate::compile::syntax;
use crate::compile::syntax::ast::{Declaration, Member};
use crate::source::{Diagnostic, FileId};

/// What a line may lack after the cursor and its brackets.
const ENDINGS: &[&str] = &[
    "",
    ": _",
    " {}",
    "()",
    "() {}",
    " = 0",
    ": _ = 0",
    " _ {}",
    " _",
    " \"\"",
    " \"\" {}",
    " by _ \"\" {}",
    "() \"\" {}",
    " \"\" { option _ \"\" }",
];
/// How many other faulty lines of the declaration may be left out.
const LINES_DROPPED: usize = 8;

/// The whole text, with [`CURSOR`] in place of a word.
pub fn with_cursor(text: &str, word: Range<usize>) -> Option<String> {
    declarations_around(text, word.start).into_iter().find_map(|around| {
        let end = around.end.max(word.end);
        let finish = |before: &str| {
            let mut tries = endings(before, &text[word.end..end]).map(|ending| format!("{before}{CURSOR}{ending}\n"));
            tries.find(|declaration| is_well_formed(declaration))
        };
        let before = &text[around.start..word.start];
        let declaration = finish(before).or_else(|| finish(&without_faulty_lines(before)))?;
        Some([&text[..around.start], &declaration, &text[end..]].concat())
    })
}

/// The grammar takes any word for a kind, so `set x {}` parses, but it is not what was being written.
fn is_well_formed(declaration: &str) -> bool {
    fn has_a_keyword_for_a_kind(member: &Member) -> bool {
        let Member::Definition(definition) = member else { return false };
        DECLARATIONS.split(' ').any(|keyword| keyword == definition.kind.text)
            || definition.members.iter().any(has_a_keyword_for_a_kind)
    }
    let mut errors = Vec::new();
    let tree = syntax::parse(FileId::default(), declaration, &mut errors);
    let is_misread =
        |read: &Declaration| matches!(read, Declaration::Member(member) if has_a_keyword_for_a_kind(member));
    errors.is_empty() && !tree.declarations.iter().any(is_misread)
}

/// The declaration as braces mark it out, which an unclosed one upsets, and as margins do, which not everyone keeps.
fn declarations_around(text: &str, offset: usize) -> Vec<Range<usize>> {
    let line = start_of_line(text, offset);
    let pieces = syntax::pieces_of(text);
    let by_margins = pieces.iter().rfind(|piece| piece.start <= offset).map_or(0..text.len(), Range::clone);
    let (mut scanner, mut by_braces) = (Nesting::default(), 0..text.len());
    for (at, sign) in text.char_indices() {
        scanner.step(at, sign);
        if sign == '\n' && scanner.open.is_empty() {
            if at >= line {
                by_braces.end = at + 1;
                break;
            }
            by_braces.start = at + 1;
        }
    }
    // An unclosed brace would otherwise take every later declaration with it.
    if !scanner.open.is_empty() {
        by_braces.end = by_margins.end;
    }
    if by_braces == by_margins { vec![by_braces] } else { vec![by_braces, by_margins] }
}

fn first_error(text: &str) -> Option<Diagnostic> {
    let mut errors = Vec::new();
    syntax::parse(FileId::default(), text, &mut errors);
    errors.into_iter().next()
}

fn closers(open: &[(Delimiter, usize)]) -> String {
    open.iter().rev().map(|(opening, _)| opening.closer()).collect()
}

/// Leaves out the lines above the last that are half-written too.
fn without_faulty_lines(text: &str) -> String {
    let (above, last) = text.split_at(start_of_line(text, text.len()));
    let mut above = above.to_owned();
    for _ in 0..LINES_DROPPED {
        let closed = format!("{above}{}", closers(&Nesting::after(&above).open));
        let Some(fault) = first_error(&closed).and_then(|error| error.span) else { break };
        // A line that stops short is found out only at what follows it.
        let fault = (fault.start as usize).min(above.trim_end().len());
        let line = start_of_line(&above, fault)..end_of_line(&above, fault);
        let opened = Nesting::after(&above[line.clone()]).open;
        let blocks = opened.iter().filter(|opening| opening.0 == Delimiter::Block).count();
        if line.start == 0 {
            break;
        }
        above.replace_range(line, &"if true {".repeat(blocks));
    }
    above + last
}

/// The ways to go on after the cursor, to the end of the declaration.
fn endings(before: &str, after: &str) -> impl Iterator<Item = String> {
    let open = Nesting::after(before).open;
    let line = start_of_line(before, before.len());
    let blocks = open.iter().rposition(|opening| opening.0 == Delimiter::Block).map_or(0, |at| at + 1);
    let on_earlier_lines = open[..blocks].iter().take_while(|opening| opening.1 < line).count();
    let (brackets, of_this_line) = (closers(&open[blocks..]), closers(&open[on_earlier_lines..blocks]));
    let (rest_of_line, later_lines) = after.split_at(end_of_line(after, 0));
    // An editor that closes brackets by itself leaves them just after the cursor.
    let (closed, past_brackets) =
        rest_of_line.split_at(rest_of_line.len() - rest_of_line.trim_start_matches([')', ']']).len());
    let shapes = [
        (closed.to_owned(), format!("{past_brackets}{later_lines}")),
        (brackets.clone(), after.to_owned()),
        (brackets.clone(), format!("{of_this_line}{later_lines}")),
        (brackets, closers(&open[..blocks])),
    ];
    shapes.into_iter().flat_map(|(first, last)| ENDINGS.iter().map(move |ending| format!("{first}{ending}{last}")))
}
