//! Reads a manifest's renames: one `[renamed]` table, or a list of `[[renamed]]` steps.

use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::manifest::ManifestReader;
use crate::source::{SortCompactly, Span};

/// In the renames that a save stores, a pair of this and a pack's name comes before the pairs of that pack.
pub const PACK_HEADING: &str = "(pack)";

#[derive(Clone, Debug, Default)]
pub struct DeclaredRenames {
    /// In the order in which they are written.
    pub lines: Vec<Rename>,
    /// The same as a save stores them, so as to know later which it has followed already.
    pub stored: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct Rename {
    pub old: String,
    /// Empty if what had the old name is gone.
    pub new: String,
    /// The rank of its `[[renamed]]` step. A line of the single table has none.
    pub step: Option<usize>,
    /// The place of the new name.
    pub span: Span,
}

/// A name as a save or a rename writes it, such as `winter::district.bread`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamePath {
    pub pack: Option<String>,
    /// The kind or the definition that it is in. Empty for a name at the top of a file.
    pub parent: String,
    pub word: String,
}

impl NamePath {
    pub fn parse(text: &str) -> Self {
        let (pack, path) = text.rsplit_once("::").map_or((None, text), |(pack, path)| (Some(pack.into()), path));
        let (parent, word) = path.rsplit_once('.').unwrap_or(("", path));
        Self { pack, parent: parent.into(), word: word.into() }
    }

    /// The name without its pack.
    pub fn path(&self) -> String {
        if self.parent.is_empty() { self.word.clone() } else { format!("{}.{}", self.parent, self.word) }
    }

    /// Whether it is one word, with no pack and no parent.
    pub fn is_bare(&self) -> bool {
        self.pack.is_none() && self.parent.is_empty()
    }
}

/// Whether a line quotes more of a save than a name, such as `spy #2` or `curfew(halles)`.
pub fn quotes_more_than_a_name(old: &str, new: &str) -> bool {
    [old, new].iter().any(|side| NamePath::parse(side).path().contains(['(', ')', '[', ']', ',', '#', ' ']))
}

impl ManifestReader<'_> {
    pub(super) fn renames(&mut self, root: &DeTable, pack: &str) -> DeclaredRenames {
        let Some(section) = root.get("renamed") else { return DeclaredRenames::default() };
        let tables: Vec<_> = match section.get_ref().as_array() {
            Some(steps) => steps.iter().enumerate().map(|(step, table)| (Some(step), table)).collect(),
            None => vec![(None, section)],
        };
        let mut lines = Vec::new();
        for (step, table) in tables {
            let mut entries: Vec<_> = self.table(table).into_iter().flatten().collect();
            entries.sort_compactly_by(|(old, _)| old.span().start);
            for (old, value) in entries {
                if let Some(new) = self.text(value) {
                    lines.push(Rename { old: old.get_ref().nfc().collect(), new, step, span: self.span(value.span()) });
                }
            }
        }
        let mut stored: Vec<_> = lines.iter().map(|line| (line.old.clone(), line.new.clone())).collect();
        if !stored.is_empty() {
            stored.insert(0, (PACK_HEADING.into(), pack.into()));
        }
        DeclaredRenames { lines, stored }
    }
}
