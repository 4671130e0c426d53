//! What to say when a manifest names a pack that is not there. A name or a path is offered only if it leads to a pack.

use std::path::Path;

use super::manifest::Dependency;
use super::{Bundled, Location, Pack, Packs};
use crate::source::files::Storage;
use crate::source::files::paths::{is_a_zip, is_clutter, shown};
use crate::source::files::spelling::{caseless, composed, respelt};
use crate::source::{Code, Diagnostic, closest, msg};

/// `loaded` has the names of the other packs that are in the game so far.
pub(super) fn not_found(from: &Location, wanted: &Dependency, loaded: Vec<String>) -> Diagnostic {
    let name = &wanted.name;
    let error = Diagnostic::new(Code::Dependency, wanted.span, msg!("dependency-not-found", name = name));
    let is_plain = name.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_".contains(sign));
    let key = if is_plain { name.clone() } else { format!("\"{name}\"") };
    let mut known = [loaded, Bundled::pack_names(), Location::installed_names(&*from.files)].concat();
    for (entry, pack) in neighbours(from) {
        let stem = if is_a_zip(entry.as_ref()) { &entry[..entry.len() - ".zip".len()] } else { &entry };
        if pack == stem {
            known.push(pack);
        } else if pack == *name && !from.has_travelled() {
            return error.hint(msg!("say-where-dependency-is", key = key, path = from.way_beside(&entry)));
        }
    }
    error.suggest(name, known.iter().map(String::as_str)).or_hint(match from.files.storage() {
        Storage::Studio => msg!("open-dependency-in-studio"),
        _ if from.has_travelled() => msg!("install-dependency", name = name),
        _ => msg!("put-dependency-beside", key = key),
    })
}

/// The other packs beside one: the name of each folder or zip, and that of its pack. A zip is taken at its word, since
/// a folder of downloads may hold many large ones.
fn neighbours(of: &Location) -> Vec<(String, String)> {
    let Some(folder) = of.identity.parent() else { return Vec::new() };
    let paths = of.files.list(folder).into_iter().flatten().map(|entry| entry.path);
    let named = |path: &Path| {
        let pack = if is_a_zip(path) {
            composed(path.file_stem()?)
        } else {
            Location::pack_in(&of.files, path)?.manifest()?.name
        };
        Some((composed(path.file_name()?), pack))
    };
    let mut found: Vec<_> =
        paths.filter(|path| !is_clutter(path) && *path != of.identity).filter_map(|path| named(&path)).collect();
    found.sort();
    found
}

pub(super) fn nothing_at(from: &Location, wanted: &Dependency, path: &str) -> Diagnostic {
    // TOML has read the `\t` of "..\town" as a tab.
    if path.contains(char::is_control) {
        return Diagnostic::new(Code::Dependency, wanted.span, msg!("toml-backslash"))
            .hint(msg!("toml-avoid-the-backslash"));
    }
    let error = Diagnostic::new(Code::Dependency, wanted.span, msg!("no-pack-at-path", path = path));
    let in_any_case = respelt(&*from.files, &from.folder_path().join(path.replace('\\', "/")), caseless);
    let near = shown(in_any_case.strip_prefix(from.folder_path()).unwrap_or(&in_any_case));
    error.hint(match from.relative(&near) {
        Some(_) => msg!("did-you-mean", near = near),
        None => msg!("path-starts-from-manifest"),
    })
}

/// An `after` may name a pack that is absent. It is suspect only if no such pack is to be found, and one in the game
/// has nearly that name and is not yet ordered against this one.
pub(super) fn misspelt_afters(Packs { packs, .. }: &Packs) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (index, pack) in packs.iter().enumerate() {
        let is_unordered = |&(at, other): &(usize, &Pack)| {
            at != index && !pack.follows.contains(&at) && !other.follows.contains(&index)
        };
        for (name, span) in &pack.manifest.after {
            let unordered = packs.iter().enumerate().filter(is_unordered).map(|(_, other)| &*other.manifest.name);
            let Some(near) = closest(name, unordered) else { continue };
            let elsewhere = || pack.location.beside(name).or_else(|| Location::named(&pack.location.files, name));
            let exists = packs.iter().any(|other| other.manifest.name == *name)
                || elsewhere().and_then(|other| other.manifest()).is_some_and(|other| other.name == *name);
            if !exists {
                let warning =
                    Diagnostic::new(Code::MisspeltAfter, *span, msg!("after-nearly-names-a-pack", name = name));
                warnings.push(warning.suggest(name, [near]));
            }
        }
    }
    warnings
}
