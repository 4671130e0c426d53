//! Checks the rest of a game when a file cannot be read, without blaming the rest for what that file may declare.

use super::Packs;
use crate::compile::syntax::{self, ast};
use crate::source::{Code, Diagnostic, FileId, Sources};

/// A letter that takes as many bytes as the mark of an undecodable one, so that places stay true.
const STAND_IN: &str = "ẍ";

#[derive(Debug)]
pub struct Unreadable {
    file: FileId,
    /// Whether all that it declares is known, but for the accents in names.
    is_understood: bool,
}

/// What can be made out of a file that is in the wrong encoding, or is missing and so has no text.
pub(super) fn salvage(file: FileId, text: &str) -> (Unreadable, Option<ast::File>) {
    let mut mistakes = Vec::new();
    let is_text = !text.is_empty() && !text.contains('\0');
    let tree = is_text.then(|| syntax::parse(file, &text.replace('\u{FFFD}', STAND_IN), &mut mistakes));
    (Unreadable { file, is_understood: is_text && mistakes.is_empty() }, tree)
}

impl Packs {
    /// Whether a diagnostic might go away once every file can be read.
    pub fn may_be_a_false_alarm(&self, diagnostic: &Diagnostic, sources: &Sources) -> bool {
        let mut unreadable = self.packs.iter().flat_map(|pack| &pack.unreadable);
        unreadable.any(|&Unreadable { file, is_understood }| {
            let Some(span) = diagnostic.span else { return !is_understood };
            let (its_pack, pack) = (sources.file(file).pack, sources.pack_of(span));
            let is_in_sight = pack == its_pack || self.packs[pack].sees.contains(&its_pack);
            let has_an_accent = !sources.text(span).is_ascii();
            match diagnostic.code {
                Code::Encoding => false,
                _ if span.file == file => true,
                Code::UnknownName | Code::UnknownHook => is_in_sight && (has_an_accent || !is_understood),
                // Few files add fields, so one that is nearly a known one is a slip.
                Code::UnknownField => is_in_sight && (has_an_accent || !is_understood && diagnostic.fix.is_none()),
                Code::MissingField | Code::NotPlayable => !is_understood,
                _ => false,
            }
        })
    }
}
