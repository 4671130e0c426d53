//! Lets an author say that a warning is as they meant it: `# allow(code)` on its line or the one above,
//! or `allow = ["code"]` under `[lints]` in the manifest.

use crate::compile::pack::Packs;
use crate::source::{Code, Diagnostic, FileId, Sources, Span};

const MARK: &str = "# allow(";

/// Drops the warnings that are allowed, and those in dependencies, which are not their reader's to mend.
pub fn apply_allowances(packs: &Packs, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) {
    let mut allowed: std::collections::BTreeSet<(FileId, usize, Code)> = Default::default();
    for (id, file) in sources.files().filter(|(_, file)| file.pack >= packs.main && !file.path.ends_with(".toml")) {
        for (start, _) in file.text.match_indices(MARK) {
            let line_start = file.text[..start].rfind('\n').map_or(0, |at| at + 1);
            let (before, after) = (&file.text[line_start..start], &file.text[start + MARK.len()..]);
            let is_a_comment_of_its_own = before.matches('"').count() % 2 == 0 && !before.trim_start().starts_with('#');
            let Some((list, _)) =
                after.lines().next().and_then(|line| line.split_once(')')).filter(|_| is_a_comment_of_its_own)
            else {
                continue;
            };
            let span = Span::new(id, start, start + MARK.len() + list.len() + 1);
            let comments_below = after.lines().skip(1).take_while(|line| line.trim_start().starts_with('#')).count();
            let line = sources.position(span).0 + if before.trim().is_empty() { 1 + comments_below } else { 0 };
            for name in list.split(',') {
                match Code::allowable(name.trim(), span) {
                    Ok(code) => allowed.extend([(id, line, code)]),
                    Err(error) => diagnostics.push(*error),
                }
            }
        }
    }
    diagnostics.retain(|diagnostic| {
        let Some(span) = diagnostic.span.filter(|_| !diagnostic.is_error()) else { return true };
        // A manifest is read before its pack has a place in load order.
        let of_a_manifest = packs.packs.iter().position(|pack| pack.manifest.file == Some(span.file));
        let pack = of_a_manifest.unwrap_or_else(|| sources.pack_of(span));
        pack >= packs.main
            && !packs.packs[pack].manifest.allowed.contains(&diagnostic.code)
            && !allowed.contains(&(span.file, sources.position(span).0, diagnostic.code))
    });
}
