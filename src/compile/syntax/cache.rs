//! Keeps syntax trees from one load to the next, so that a keystroke costs one declaration and not a whole game.
//!
//! Invariant: the pieces of a file give the same declarations and errors as the file parsed whole.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::relocate::{Move, Relocate};
use super::{ast, parse};
use crate::source::{Diagnostic, FileId};

/// How many calls of [`ParseCache::age`] a tree that nothing asks for outlives.
const LIFETIME: u64 = 32;

#[derive(Default)]
pub struct ParseCache {
    /// The parsed pieces by their text, which several may share.
    pieces: HashMap<Box<str>, Vec<ParsedPiece>>,
    now: u64,
}

struct ParsedPiece {
    tree: Arc<ast::File>,
    errors: Vec<Diagnostic>,
    /// The file and the offset at which its spans place it.
    file: FileId,
    start: usize,
    last_used: u64,
}

impl ParseCache {
    /// The trees of the pieces of a file, in order.
    pub fn parse(&mut self, file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Vec<Arc<ast::File>> {
        let ranges = pieces_of(text);
        let mut parsed: Vec<_> = ranges.iter().map(|range| self.piece(file, text, range.clone())).collect();
        let is_faulty = |(_, errors): &(_, Vec<Diagnostic>)| !errors.is_empty();
        if let (Some(first), Some(last)) = (parsed.iter().position(is_faulty), parsed.iter().rposition(is_faulty)) {
            // A piece may be faulty only for being cut from its neighbours, and an error may lie just past its end.
            let (first, last) = (first.saturating_sub(1), (last + 1).min(ranges.len() - 1));
            parsed.drain(first..=last);
            parsed.insert(first, self.piece(file, text, ranges[first].start..ranges[last].end));
        }
        diagnostics.extend(parsed.iter_mut().flat_map(|(_, errors)| errors.drain(..)));
        parsed.into_iter().map(|(tree, _)| tree).collect()
    }

    fn piece(&mut self, file: FileId, text: &str, range: Range<usize>) -> (Arc<ast::File>, Vec<Diagnostic>) {
        let (start, text) = (range.start, &text[range]);
        let alike = self.pieces.entry(text.into()).or_default();
        // Trees are handed out from the front and put at the back, so if the first is in use, all are.
        let is_free = alike.first().is_some_and(|piece| Arc::strong_count(&piece.tree) == 1);
        let mut piece = if is_free { alike.remove(0) } else { ParsedPiece::parse(text) };
        if (piece.file, piece.start) != (file, start)
            && let Some(tree) = Arc::get_mut(&mut piece.tree)
        {
            let to = Move::Shift { file, by: start as i64 - piece.start as i64 };
            tree.relocate(to);
            piece.errors.relocate(to);
        }
        let parsed = (piece.tree.clone(), piece.errors.clone());
        alike.push(ParsedPiece { file, start, last_used: self.now, ..piece });
        parsed
    }

    /// Forgets what has not been asked for in a while.
    pub fn age(&mut self) {
        self.now += 1;
        self.pieces.retain(|_, alike| {
            alike.retain(|piece| piece.last_used + LIFETIME > self.now);
            !alike.is_empty()
        });
    }
}

impl ParsedPiece {
    fn parse(text: &str) -> Self {
        let (file, mut errors) = (FileId::default(), Vec::new());
        Self { tree: parse(file, text, &mut errors).into(), errors, file, start: 0, last_used: 0 }
    }
}

/// Cuts before each line that starts with a letter, keeping it with the comments and phrases above it.
pub fn pieces_of(text: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    // The end of the last line of code, unless that was a phrase.
    let mut cut = None;
    for line in text.split_inclusive('\n') {
        if let Some(cut) = cut
            && line.starts_with(char::is_alphabetic)
        {
            pieces.push(start..cut);
            start = cut;
        }
        at += line.len();
        if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            cut = (!line.starts_with("phrase ")).then_some(at);
        }
    }
    pieces.push(start..text.len());
    pieces
}
