//! Compares a game before and after a renaming: no new mistake, and every name stands for what it did.

use std::collections::BTreeSet;

use super::changes::Changes;
use crate::compile::check::{Mention, Usage};
use crate::ide::analysis::Analysis;
use crate::source::{Code, Diagnostic, Message, Span, msg};

/// Gives a note on the translations that need another look, or else the reason that it is not the same.
pub fn means_the_same(before: &Analysis, after: &Analysis, changes: &Changes) -> Result<Option<Message>, Message> {
    let moved = |span: Span| Span { start: changes.moved(before.file(span.file), span.start), ..span }.opening();
    let known: BTreeSet<_> = before.diagnostics().map(|old| (old.code, old.span.map(moved))).collect();
    let mut new: Vec<Diagnostic> =
        after.diagnostics().filter(|new| !known.contains(&(new.code, new.span.map(Span::opening)))).collect();
    // A name that is taken explains the other mistakes.
    new.sort_by_key(|new| !matches!(new.code, Code::Duplicate | Code::Shadowing));
    let is_harmful = |new: &&Diagnostic| {
        new.is_error() || matches!(new.code, Code::Shadowing | Code::BrokenTranslation | Code::MissingTranslation)
    };
    if let Some(harm) = new.iter().find(is_harmful) {
        return Err(msg!("rename-would-break", cause = after.quotation(harm)));
    }
    let (links_before, links_after) = (links(before, moved), links(after, Span::opening));
    if let Some(&(place, _)) = links_before.symmetric_difference(&links_after).next() {
        return Err(msg!("rename-would-change-a-meaning", place = after.whereabouts(place)));
    }
    let stale = new.iter().find(|new| new.code == Code::StaleTranslation).and_then(|stale| stale.span);
    Ok(stale.map(|span| msg!("rename-note-on-translations", place = after.whereabouts(span))))
}

/// From each name, written or implied, to its declaration.
fn links(game: &Analysis, placed: impl Fn(Span) -> Span) -> BTreeSet<(Span, Option<Span>)> {
    let meanings = game.meanings();
    let implied = game.index.mentions.iter().filter(|mention| mention.usage == Usage::Implied);
    let link = |mention: &Mention| (placed(mention.span), meanings.declaration(mention.symbol).map(&placed));
    meanings.written.values().chain(implied).map(link).collect()
}
