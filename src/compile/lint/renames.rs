//! Renames that lead nowhere, so that an older save would lose what they were meant to keep.

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::ir::Program;
use crate::compile::pack::{NamePath, Packs, Rename, quotes_more_than_a_name};
use crate::source::{Code, Diagnostic, Sources, msg};

/// Looking for a near name is slow, and nobody reads further than this many warnings.
const MOST_SUGGESTIONS: usize = 50;

pub fn check_renames(packs: &Packs, program: &Program, sources: &Sources) -> Vec<Diagnostic> {
    let declared = packs.packs[packs.main..].iter().map(|pack| &pack.manifest.renamed.lines);
    if declared.clone().all(Vec::is_empty) {
        return Vec::new();
    }
    let known = every_spelling(program, sources);
    let mut warnings = Vec::new();
    for lines in declared {
        let mut by_old_word: BTreeMap<String, Vec<&Rename>> = BTreeMap::new();
        for line in lines {
            by_old_word.entry(NamePath::parse(&line.old).word).or_default().push(line);
        }
        for line in lines {
            if line.new.is_empty() || known.contains(&line.new) || quotes_more_than_a_name(&line.old, &line.new) {
                continue;
            }
            // If a later line takes the name further, it is that line which must lead somewhere.
            let is_later =
                |other: &&Rename| other.span != line.span && (other.step.is_none() || other.step > line.step);
            let path = NamePath::parse(&line.new).path();
            if path.split('.').filter_map(|word| by_old_word.get(word)).flatten().any(is_later) {
                continue;
            }
            let message = msg!("rename-leads-nowhere", old = &line.old, new = &line.new);
            let mut warning = Diagnostic::new(Code::BrokenRename, line.span, message);
            if warnings.len() < MOST_SUGGESTIONS {
                warning = warning.suggest(&line.new, known.iter().map(String::as_str).filter(|name| *name != line.old));
            }
            warnings.push(warning.or_hint(msg!("write-name-of-today")));
        }
    }
    warnings
}

/// All that a rename may lead to: the name of a pack, or a storable name with its pack, without it, or by its last words.
fn every_spelling(program: &Program, sources: &Sources) -> BTreeSet<String> {
    let mut known: BTreeSet<String> = program.packs.iter().cloned().collect();
    for name in program.storable_names() {
        let path = name.path();
        known.extend([path.into(), format!("{}::{path}", program.packs[sources.pack_of(name.span)])]);
        known.extend(path.match_indices('.').map(|(dot, _)| path[dot + 1..].into()));
    }
    known
}
