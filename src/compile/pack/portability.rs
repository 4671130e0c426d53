//! Warns of what in a pack's folder would not be the same on another computer.

use std::collections::BTreeMap;
use std::path::Path;

use super::Pack;
use super::listing::Listing;
use crate::compile::picture::is_a_picture;
use crate::source::files::spelling::{caseless, composed};
use crate::source::{Code, Diagnostic, Sources, Span, msg};

/// Needs the pack's files among the sources. A warning about a folder, or any other file, points at the pack's name.
pub(super) fn warnings(pack: &Pack, listing: &Listing, sources: &Sources) -> Vec<Diagnostic> {
    let Pack { location, manifest, .. } = pack;
    let place = |path: &Path| {
        let shown = location.shown(path);
        let file = sources.files().find(|(_, file)| file.path == shown);
        file.map(|(file, _)| Span::new(file, 0, 0)).or(manifest.name_span)
    };
    let (mut warnings, mut seen) = (Vec::new(), BTreeMap::new());
    for entry in &listing.entries {
        let (path, name) = (&*entry.path, entry.path.file_name().unwrap_or_default());
        if let Some((twin, twins_name)) = seen.insert((path.parent(), caseless(name)), (path, name)) {
            let message = if composed(name) == composed(twins_name) {
                msg!("names-differ-in-accents", path = location.shown(path))
            } else {
                msg!("names-differ-in-case", one = location.shown(twin), other = location.shown(path))
            };
            warnings.push(Diagnostic::new(Code::CaseClash, place(path), message).hint(msg!("rename-one-file")));
        }
        // A picture that lies outside is an error where it is named, and otherwise no part of the pack.
        if entry.is_link && !is_a_picture(path) && !location.files.identity(path).starts_with(&location.identity) {
            let message = msg!("link-leaves-the-pack", path = location.shown(path));
            warnings.push(Diagnostic::new(Code::OutsideLink, place(path), message).hint(msg!("replace-link-by-copy")));
        }
    }
    warnings
}
