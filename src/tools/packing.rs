//! What goes with a pack when it is sent to someone.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::compile::pack::{Location, PackFiles};
use crate::game::{Content, Finding, Refusal};
use crate::source::files::paths::{is_clutter, shown};
use crate::source::msg;

/// How the names of the other files that are worth sending start, in capitals.
const PAPERS: [&str; 6] = ["README", "LISEZ", "LICEN", "COPYING", "CREDITS", "CHANGELOG"];

impl Content {
    /// Gives the errors that `check` finds, or else how many warnings.
    pub(crate) fn checked_to_send(&self) -> Result<usize, Refusal> {
        let (errors, warnings): (Vec<Finding>, Vec<Finding>) = self.check().into_iter().partition(Finding::is_error);
        if errors.is_empty() { Ok(warnings.len()) } else { Err(Refusal::Content(errors)) }
    }
}

/// A pack's rules, sheets, translations, pictures and papers, and those of the packs inside it. Saves and reports stay
/// behind.
pub fn files_of(pack: &Location) -> Result<PackFiles, Refusal> {
    let listed = pack.files.list(&pack.path).into_iter().flatten().map(|entry| entry.path);
    let mut paths: Vec<PathBuf> = listed.filter(|path| is_a_paper(path) && pack.files.is_file(path)).collect();
    for inner in pack.with_nested().map_err(|missing| Refusal::Request(missing.into()))? {
        paths.extend(inner.paths());
        let content = Content::at(&inner, &[]);
        paths.extend(
            content.sheets.get(content.program.main_pack).into_iter().flatten().map(|sheet| sheet.path.clone()),
        );
        let own =
            content.named_pictures().filter(|named| content.sources.pack_of(named.span) == content.program.main_pack);
        paths.extend(own.filter_map(|named| crate::compile::picture::find(named, &inner).ok()));
    }
    let read = |path: PathBuf| {
        let unreadable = |error: std::io::Error| Refusal::Request(msg!("cannot-be-read", path = &path, cause = error));
        let name = shown(path.strip_prefix(&pack.path).unwrap_or(&path)).nfc().collect();
        Ok((name, pack.files.read(&path).map_err(unreadable)?))
    };
    paths.into_iter().map(read).collect()
}

fn is_a_paper(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    !is_clutter(path) && PAPERS.iter().any(|start| name.starts_with(start))
}
