//! Lets an author say that a warning is as they meant it: `# allow(code)` on its line or the one above,
//! or `allow = ["code"]` under `[lints]` in the manifest.

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::pack::Packs;
use crate::source::comments::{ALLOWANCE, without_allowance};
use crate::source::{Code, Diagnostic, FileId, Sources, Span};

/// Drops the warnings that are allowed, those in dependencies, which are not their reader's to mend, and whatever may
/// only follow from a file that cannot be read.
pub fn apply_allowances(packs: &Packs, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Allowances {
    let mut by_line = allowances(packs, sources, diagnostics);
    extend_past_phrases(&mut by_line, packs, sources);
    let by_pack = packs.packs.iter().map(|pack| (pack.manifest.file, pack.manifest.allowed.clone())).collect();
    let allowances = Allowances { by_line, by_pack, main: packs.main };
    diagnostics.retain(|diagnostic| {
        !packs.may_be_a_false_alarm(diagnostic, sources) && !allowances.excuse(diagnostic, sources)
    });
    allowances
}

/// The warnings that authors have allowed. It is kept for those that are found after the check.
#[derive(Debug, Default)]
pub struct Allowances {
    by_line: Allowed,
    /// The manifest of each pack, and the codes that it allows.
    by_pack: Vec<(Option<FileId>, Vec<Code>)>,
    main: usize,
}

impl Allowances {
    pub fn excuse(&self, diagnostic: &Diagnostic, sources: &Sources) -> bool {
        let Some(span) = diagnostic.span.filter(|_| !diagnostic.is_error()) else { return false };
        // A manifest is read before its pack has a place in load order.
        let of_a_manifest = self.by_pack.iter().position(|(manifest, _)| *manifest == Some(span.file));
        let pack = of_a_manifest.unwrap_or_else(|| sources.pack_of(span));
        pack < self.main
            || self.by_pack[pack].1.contains(&diagnostic.code)
            || self.by_line.get(&line_of(span, sources)).is_some_and(|codes| codes.contains(&diagnostic.code))
    }
}

/// The codes that are allowed, by file and line.
type Allowed = BTreeMap<(FileId, usize), BTreeSet<Code>>;

fn line_of(span: Span, sources: &Sources) -> (FileId, usize) {
    (span.file, sources.position(span).0)
}

fn allowances(packs: &Packs, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Allowed {
    let mut allowed = Allowed::new();
    for (id, file) in sources.files().filter(|(_, file)| file.pack >= packs.main && !file.path.ends_with(".toml")) {
        for (start, _) in file.text.match_indices(ALLOWANCE) {
            let line_start = file.text[..start].rfind('\n').map_or(0, |at| at + 1);
            let (before, mut lines) = (file.text[line_start..start].trim(), file.text[start..].lines());
            let comment = lines.next().unwrap_or_default();
            let Some((list, _)) = comment[ALLOWANCE.len()..].split_once(')') else { continue };
            let is_a_comment_of_its_own = before.matches('"').count() % 2 == 0 && !before.starts_with('#');
            let ends_a_doc_comment =
                file.text[line_start..].trim_start().starts_with("##") && without_allowance(comment).is_empty();
            if !is_a_comment_of_its_own && !ends_a_doc_comment {
                continue;
            }
            let span = Span::new(id, start, start + ALLOWANCE.len() + list.len() + 1);
            let comments_below = lines.take_while(|line| line.trim_start().starts_with('#')).count();
            let line =
                sources.position(span).0 + if before.is_empty() || ends_a_doc_comment { 1 + comments_below } else { 0 };
            for name in list.split(',') {
                match Code::allowable(name.trim(), span) {
                    Ok(code) => allowed.entry((id, line)).or_default().extend([code]),
                    // Released packs may have any words in a `##` comment.
                    Err(_) if ends_a_doc_comment => {}
                    Err(error) => diagnostics.push(*error),
                }
            }
        }
    }
    allowed
}

/// What is allowed on the line of a `phrase` is allowed on that of the declaration which it words.
fn extend_past_phrases(allowed: &mut Allowed, packs: &Packs, sources: &Sources) {
    if allowed.is_empty() {
        return;
    }
    for phrase in packs.packs[packs.main..].iter().flat_map(|pack| &pack.files).flat_map(|file| &file.phrases) {
        if let Some(codes) = allowed.get(&line_of(phrase.text.span, sources)).cloned() {
            allowed.entry(line_of(phrase.about, sources)).or_default().extend(codes);
        }
    }
}
