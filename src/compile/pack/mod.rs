//! Loads a pack, its dependencies and its mods: manifests read, order settled, files parsed.

mod advice;
#[cfg(feature = "zip")]
pub mod archive;
mod bundled;
mod find;
mod gates;
mod listing;
mod location;
mod manifest;
#[cfg(feature = "zip")]
mod mounted;
mod named_file;
mod portability;
mod preparsed;
mod renames;
mod resolve;
pub mod sheets;
mod toml_mistakes;
mod unreadable;

pub use bundled::{BUNDLED_PREFIX, Bundled};
pub use find::NotFound;
pub use gates::Gate;
pub use location::{Location, MANIFEST};
pub use manifest::{Manifest, language_code};
pub use named_file::Lack;
pub use renames::{DeclaredRenames, NamePath, PACK_HEADING, Rename, quotes_more_than_a_name};

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::compile::syntax::{self, ParseCache, ast};
use crate::source::{Code, Diagnostic, FileId, Sources, Span, decode, msg};
use listing::RawFile;
use unreadable::{Unreadable, salvage};

/// A pack on its way somewhere: the bytes of each file, by its path from the pack's folder, with `/` between names.
pub type PackFiles = BTreeMap<String, Vec<u8>>;

/// The folder of a pack in which another, of the same name and `-tests`, has its tests and their helpers.
pub const TESTS: &str = "tests";

#[derive(Debug)]
pub struct Pack {
    pub manifest: Manifest,
    pub location: Location,
    /// The packs whose names it can use, by position in load order, latest first.
    pub sees: Vec<usize>,
    /// The packs that it sees, and those that it is declared to come `after`.
    pub follows: BTreeSet<usize>,
    /// Its syntax trees, in load order. A file may come in several pieces.
    pub files: Vec<Arc<ast::File>>,
    /// Its sheets, by the place where each is named.
    pub sheets: BTreeMap<Span, sheets::Sheet>,
    /// Its Fluent files, each with its language.
    pub translations: Vec<(String, FileId)>,
    /// The files of rules that could not be read, each of which has its error.
    pub unreadable: Vec<Unreadable>,
}

/// The packs of one game, in load order.
#[derive(Debug, Default)]
pub struct Packs {
    pub packs: Vec<Pack>,
    /// The position of the pack that was asked for.
    pub main: usize,
}

/// Gives nothing when a pack is missing or its manifest is wrong, since every later error would follow from that.
pub fn load(
    main: &Location,
    mods: &[Location],
    mut cache: Option<&mut ParseCache>,
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Packs> {
    let mut packs = resolve::resolve(main, mods, sources, diagnostics)?;
    diagnostics.extend(advice::misspelt_afters(&packs));
    for index in 0..packs.packs.len() {
        let (pack, mut paths) = (&mut packs.packs[index], Vec::new());
        let listing = pack.location.listing();
        for (at, raw) in pack.location.read_sources(&listing).into_iter().enumerate() {
            let file = match add_source(raw, index, sources, diagnostics) {
                Ok(file) => file,
                Err(file) => {
                    let (unreadable, tree) = salvage(file, &sources.file(file).text);
                    pack.unreadable.push(unreadable);
                    pack.files.extend(tree.map(Arc::new));
                    continue;
                }
            };
            let source = sources.file(file);
            paths.extend(listing.sources.get(at).map(|path| (file, path.clone())));
            if let Some(cache) = &mut cache {
                pack.files.extend(cache.parse(file, &source.text, diagnostics));
            } else if pack.location.is_bundled()
                && let Some(tree) = preparsed::tree_of(&source.path, file)
            {
                pack.files.push(tree.into());
            } else {
                pack.files.push(syntax::parse(file, &source.text, diagnostics).into());
            }
        }
        sheets::read_all(&mut packs.packs[..=index], &paths, sources, diagnostics);
        let pack = &mut packs.packs[index];
        for (name, path) in pack.location.translations() {
            let Ok(file) = add_source(pack.location.read(&path), index, sources, diagnostics) else { continue };
            match language_code(&name) {
                Ok(code) => pack.translations.push((code, file)),
                Err(reason) => {
                    let warning = Diagnostic::new(Code::BrokenTranslation, Span::new(file, 0, 0), reason);
                    diagnostics.push(warning.hint(msg!("name-file-after-language")));
                }
            }
        }
        if !pack.location.is_bundled() {
            diagnostics.extend(portability::warnings(pack, &listing, sources));
        }
    }
    Some(packs)
}

impl Location {
    /// Gives none for a lone file, and for a manifest with a mistake.
    pub fn manifest(&self) -> Option<Manifest> {
        let bytes = self.files.read(&self.first_path()).ok().filter(|_| self.has_manifest())?;
        Manifest::read(FileId::default(), &decode(&bytes).text, &mut Vec::new())
    }
}

/// Whether one of some packs is in the game of another. Only manifests are read.
pub fn is_any_in_game(packs: &[Location], main: &Location) -> bool {
    let game = resolve::resolve(main, &[], &mut Sources::default(), &mut Vec::new());
    game.is_some_and(|game| game.packs.iter().any(|found| packs.contains(&found.location)))
}

/// A file that cannot be read is added too, as a place for its error.
fn add_source(
    raw: RawFile,
    pack: usize,
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<FileId, FileId> {
    let bytes = match raw.bytes {
        Ok(bytes) => bytes,
        Err(error) => {
            let message = msg!("cannot-be-read", path = &raw.path, cause = error);
            let file = sources.add(raw.path, pack, String::new());
            diagnostics.push(Diagnostic::new(Code::Encoding, Span::new(file, 0, 0), message));
            return Err(file);
        }
    };
    let decoded = decode(&bytes);
    let file = sources.add(raw.path, pack, decoded.text);
    let Some(fault) = decoded.fault else { return Ok(file) };
    diagnostics.push(fault.diagnostic(file));
    Err(file)
}
