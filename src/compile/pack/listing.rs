//! Which files make up a pack, and in what order they load.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::location::{Location, MANIFEST};
use crate::source::files::paths::{is_clutter, is_source, shown};
use crate::source::files::spelling::{as_stored, composed};
use crate::source::files::{FileType, Listed};
use crate::source::{Message, limits, msg};

/// The folder of a pack's Fluent files.
pub(super) const TRANSLATIONS: &str = "lang";

/// A file that is not decoded yet.
pub(super) struct RawFile {
    /// The path as messages show it.
    pub path: String,
    pub bytes: Result<Vec<u8>, Message>,
}

/// What a folder holds, at any depth.
#[derive(Default)]
pub(super) struct Listing {
    /// The files of rules, in load order.
    pub sources: Vec<PathBuf>,
    /// The folders that have their own manifest, and so are other packs.
    pub nested: Vec<Location>,
    pub unreadable: Vec<(PathBuf, Message)>,
    /// All that is in it but clutter, each folder's entries together.
    pub entries: Vec<Listed>,
}

impl Location {
    /// The paths of all the files that the pack would be read from now.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.first_path()];
        if self.has_manifest() {
            paths.extend(self.list(&mut BTreeSet::new()).sources);
        }
        paths.extend(self.translations().into_iter().map(|(_, path)| path));
        paths.extend(Some(self.foreign_names_path()).filter(|path| self.files.is_file(path)));
        paths
    }

    /// The file of the words that an author may write, in another language, in place of the pack's names.
    pub fn foreign_names_path(&self) -> PathBuf {
        self.translation_path("names").with_extension("toml")
    }

    /// The path of the manifest, or of the lone file.
    pub fn first_path(&self) -> PathBuf {
        if self.has_manifest() { self.path.join(MANIFEST) } else { self.path.clone() }
    }

    /// Where a translation belongs: `lang/fr.ftl` in a folder, and `july.fr.ftl` beside `july.fronde`.
    pub fn translation_path(&self, language: &str) -> PathBuf {
        let name = format!("{language}.ftl");
        let path =
            if self.has_manifest() { self.path.join(TRANSLATIONS).join(name) } else { self.path.with_extension(name) };
        as_stored(&*self.files, &path)
    }

    /// The paths of the Fluent files, each with the part of its name that tells its language.
    pub(super) fn translations(&self) -> Vec<(String, PathBuf)> {
        let (folder, prefix) = match self.lone_name() {
            None => (self.path.join(TRANSLATIONS), String::new()),
            Some(name) => (self.folder_path().into(), format!("{name}.")),
        };
        let mut paths: Vec<PathBuf> = self.files.list(&folder).into_iter().flatten().map(|file| file.path).collect();
        paths.retain(|path| !is_clutter(path));
        paths.sort();
        let with_language = |path: PathBuf| {
            let language = composed(path.file_name()?).strip_prefix(&prefix)?.strip_suffix(".ftl")?.to_owned();
            Some((language, path))
        };
        paths.into_iter().filter_map(with_language).collect()
    }

    /// What the pack is made of. A lone file lists only itself.
    pub(super) fn listing(&self) -> Listing {
        if self.has_manifest() {
            self.list(&mut BTreeSet::new())
        } else {
            Listing { sources: vec![self.path.clone()], ..Listing::default() }
        }
    }

    /// The files of rules in load order, then the folders that cannot be listed.
    pub(super) fn read_sources(&self, listing: &Listing) -> Vec<RawFile> {
        let refused = |path: &Path, cause| RawFile { path: self.shown(path), bytes: Err(cause) };
        if let Some(extra) = listing.sources.get(limits::FILES_IN_A_PACK) {
            return vec![refused(extra, msg!("pack-has-too-many-files", most = limits::FILES_IN_A_PACK))];
        }
        let folders = listing.unreadable.iter().map(|(path, cause)| refused(path, cause.clone()));
        listing.sources.iter().map(|path| self.read(path)).chain(folders).collect()
    }

    pub(super) fn read(&self, file: &Path) -> RawFile {
        RawFile { path: self.shown(file), bytes: self.files.read(file).map_err(Message::from) }
    }

    /// Lists the pack's folder. `seen` has the identities of what is listed already, which links may lead to again.
    pub(super) fn list(&self, seen: &mut BTreeSet<PathBuf>) -> Listing {
        let mut listing = Listing::default();
        if seen.insert(self.identity.clone()) {
            self.list_into(&mut listing, &self.path, seen);
        }
        listing.sources.sort_by_cached_key(|path| shown(path).nfc().collect::<String>());
        listing
    }

    fn list_into(&self, listing: &mut Listing, folder: &Path, seen: &mut BTreeSet<PathBuf>) {
        let mut entries = match self.files.list(folder) {
            Ok(entries) => entries,
            Err(error) => return listing.unreadable.push((folder.into(), error.into())),
        };
        entries.retain(|entry| !is_clutter(&entry.path));
        // Links come last, so that a file reached twice is known by its own name.
        entries.sort_by(|one, other| (one.is_link, &one.path).cmp(&(other.is_link, &other.path)));
        listing.entries.extend(entries.iter().cloned());
        for entry in entries {
            if entry.file_type != FileType::Folder {
                if is_source(&entry.path) && seen.insert(self.files.identity(&entry.path)) {
                    listing.sources.push(entry.path);
                }
            } else if let Some(pack) = Self::pack_in(&self.files, &entry.path) {
                listing.nested.push(pack);
            } else if seen.insert(self.files.identity(&entry.path)) {
                limits::with_stack(|| self.list_into(listing, &entry.path, seen));
            }
        }
    }
}
