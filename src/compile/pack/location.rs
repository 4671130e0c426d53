//! Finds packs and their files, on disk or built into the program.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use super::memory::Files;
use super::overlay::{Overlay, within_the_limit};
use super::paths::{identity, is_clutter, is_source, shown, without_dots};
use crate::source::limits;
use crate::source::{closest, listed};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
pub const MANIFEST: &str = "pack.toml";
/// Starts the path that is shown for a file of a bundled pack.
pub const BUNDLED_PREFIX: &str = "<bundled>/";
const TRANSLATIONS: &str = "lang";

/// Where a pack is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Folder(PathBuf),
    LoneFile(PathBuf),
    /// A folder under `content/`, as it was when the program was built.
    Bundled(PathBuf),
    /// A folder among files that the caller holds.
    Memory(PathBuf, Files),
    /// A lone file that the caller holds.
    Text {
        name: String,
        text: String,
    },
}

/// A path or a name that leads to no pack.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotFound(pub(super) String);

pub struct RawFile {
    pub path: String,
    pub bytes: io::Result<Vec<u8>>,
}

impl Location {
    /// The one pack that a user means on the command line, perhaps in a checkout of the project.
    pub fn find(written: &Path) -> Result<Self, NotFound> {
        Ok(match Self::find_as_written(written)? {
            Self::Bundled(name) => Self::of_bundled_name(&name.to_string_lossy()),
            on_disk => on_disk,
        })
    }

    /// The pack of a path or a name. What is on disk wins.
    pub fn find_as_written(written: &Path) -> Result<Self, NotFound> {
        if written.is_dir() {
            if written.join(MANIFEST).is_file() {
                return Ok(Self::Folder(written.into()));
            }
            return Err(NotFound(format!(
                "`{}` is not a pack: it has no {MANIFEST}. `fronde new` makes one.",
                written.display()
            )));
        }
        if written.exists() {
            return match written.parent() {
                Some(folder) if written.ends_with(MANIFEST) => Ok(Self::Folder(folder.into())),
                _ if is_source(written) => Ok(Self::LoneFile(written.into())),
                _ => Err(NotFound(format!("`{}` is neither a pack nor a .fronde file", written.display()))),
            };
        }
        let name = written.to_string_lossy();
        match Self::bundled(&name) {
            Some(bundled) => Ok(bundled),
            None => {
                let names = bundled_names();
                let hint = match closest(&name, names.iter().map(String::as_str)) {
                    Some(near) => format!("Did you mean `{near}`?"),
                    None => format!("The bundled packs are {}.", listed(&names, "and")),
                };
                Err(NotFound(format!("there is no file, folder or bundled pack called `{name}`. {hint}")))
            }
        }
    }

    /// Every pack at or under a path, with the lone files that are in none.
    pub fn find_all(written: &Path) -> Result<Vec<Self>, NotFound> {
        let start = if written.is_dir() { Self::Folder(written.into()) } else { Self::find(written)? };
        let mut found = Vec::new();
        let mut pending = vec![start];
        let mut seen = BTreeSet::new();
        while let Some(location) = pending.pop() {
            let listing = location.list(&Overlay::default(), &mut seen);
            if let Some((path, error)) = listing.unreadable.first() {
                return Err(NotFound(format!("`{}` cannot be read: {error}", path.display())));
            }
            match &location {
                Self::Folder(folder) if !folder.join(MANIFEST).is_file() => {
                    found.extend(listing.sources.into_iter().map(Self::LoneFile));
                }
                _ => found.push(location),
            }
            pending.extend(listing.nested.into_iter().rev());
        }
        if found.is_empty() {
            return Err(NotFound(format!("`{}` holds no pack and no .fronde file", written.display())));
        }
        Ok(found)
    }

    /// The pack that reads a source file, a manifest or a translation. A source that no pack reads is a lone file.
    pub fn of_file(path: &Path, overlay: &Overlay) -> Option<Self> {
        let is_a_pack = |folder: &&Path| overlay.is_file(&folder.join(MANIFEST));
        let folder = path.parent()?;
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("toml") => path.ends_with(MANIFEST).then(|| Self::Folder(folder.into())),
            Some("ftl") => match folder.parent().filter(|_| folder.ends_with(TRANSLATIONS)).filter(is_a_pack) {
                Some(pack) => Some(Self::Folder(pack.into())),
                None => {
                    let source = path.with_extension("").with_extension("fronde");
                    Self::of_file(&source, overlay).filter(|_| overlay.is_file(&source))
                }
            },
            _ => {
                let outer = path.ancestors().take_while(|inner| !is_clutter(inner)).filter_map(Path::parent);
                let pack = outer.filter(|_| is_source(path)).find(is_a_pack);
                Some(pack.map_or(Self::LoneFile(path.into()), |folder| Self::Folder(folder.into())))
            }
        }
    }

    /// The bundled pack that holds a path under `content/`.
    pub fn of_bundled_file(path: &Path) -> Option<Self> {
        path.ancestors().find_map(|folder| Self::bundled(&shown(folder)))
    }

    pub fn bundled(name: &str) -> Option<Self> {
        BUNDLED.get_file(Path::new(name).join(MANIFEST)).map(|_| Self::Bundled(name.into()))
    }

    /// In a checkout of the project, a bundled name means the files that are being edited.
    pub fn of_bundled_name(name: &str) -> Self {
        let in_checkout = Path::new("content").join(name);
        if in_checkout.join(MANIFEST).is_file() { Self::Folder(in_checkout) } else { Self::Bundled(name.into()) }
    }

    /// Its whole path, if it has one.
    pub fn on_disk(&self) -> Option<PathBuf> {
        match self {
            Self::Folder(path) | Self::LoneFile(path) => Some(identity(path)),
            _ => None,
        }
    }

    /// The pack at a path relative to this one.
    pub(super) fn relative(&self, path: &str, overlay: &Overlay) -> Option<Self> {
        match self {
            Self::Folder(folder) => {
                let target = folder.join(path);
                let shorter = without_dots(&target);
                let target = if identity(&shorter) == identity(&target) { shorter } else { target };
                overlay.is_file(&target.join(MANIFEST)).then_some(Self::Folder(target))
            }
            Self::LoneFile(file) => Self::Folder(file.parent()?.into()).relative(path, overlay),
            Self::Bundled(folder) => Self::bundled(&without_dots(&folder.join(path)).to_string_lossy()),
            Self::Memory(folder, files) => files.pack_at(&folder.join(path)),
            Self::Text { .. } => None,
        }
    }

    pub(super) fn beside(&self, name: &str, overlay: &Overlay) -> Option<Self> {
        match self {
            Self::LoneFile(_) => self.relative(name, overlay),
            _ => self.relative(&format!("../{name}"), overlay),
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Folder(a), Self::Folder(b)) | (Self::LoneFile(a), Self::LoneFile(b)) => identity(a) == identity(b),
            _ => self == other,
        }
    }

    /// The manifest, or else the name that a lone file gives its pack.
    pub(super) fn manifest(&self, overlay: &Overlay) -> Result<RawFile, String> {
        match self {
            Self::Folder(folder) | Self::Bundled(folder) | Self::Memory(folder, _) => {
                Ok(self.read(&folder.join(MANIFEST), overlay))
            }
            Self::LoneFile(file) => Err(file.file_stem().unwrap_or_default().to_string_lossy().into_owned()),
            Self::Text { name, .. } => Err(name.clone()),
        }
    }

    /// The source files, in load order.
    pub(super) fn sources(&self, overlay: &Overlay) -> Vec<RawFile> {
        match self {
            Self::LoneFile(file) => vec![self.read(file, overlay)],
            Self::Text { name, text } => {
                vec![RawFile { path: format!("{name}.fronde"), bytes: within_the_limit(text.clone().into_bytes()) }]
            }
            Self::Folder(_) | Self::Bundled(_) | Self::Memory(..) => {
                let Listing { sources, mut unreadable, .. } = self.list(overlay, &mut BTreeSet::new());
                if let Some(extra) = sources.get(limits::FILES_IN_A_PACK) {
                    let cause = format!("a pack has {} files at most", limits::FILES_IN_A_PACK);
                    unreadable.push((extra.clone(), io::Error::other(cause)));
                }
                if unreadable.is_empty() {
                    return sources.iter().map(|path| self.read(path, overlay)).collect();
                }
                unreadable.into_iter().map(|(path, error)| RawFile { path: shown(&path), bytes: Err(error) }).collect()
            }
        }
    }

    /// Where a translation belongs: `lang/fr.ftl` in a folder, and `july.fr.ftl` beside `july.fronde`.
    pub fn translation_path(&self, language: &str) -> Option<PathBuf> {
        match self {
            Self::Folder(folder) => Some(folder.join(TRANSLATIONS).join(format!("{language}.ftl"))),
            Self::LoneFile(file) => Some(file.with_extension(format!("{language}.ftl"))),
            _ => None,
        }
    }

    /// The paths of all that it is read from, if it can change.
    pub fn files_on_disk(&self) -> Vec<PathBuf> {
        let disk = &Overlay::default();
        let own = match self {
            Self::Folder(folder) => {
                [vec![folder.join(MANIFEST)], self.list(disk, &mut BTreeSet::new()).sources].concat()
            }
            Self::LoneFile(file) => vec![file.clone()],
            _ => return Vec::new(),
        };
        own.into_iter().chain(self.translation_paths(disk).into_iter().map(|file| file.1)).collect()
    }

    pub(super) fn translations(&self, overlay: &Overlay) -> Vec<(String, RawFile)> {
        let paths = self.translation_paths(overlay).into_iter();
        paths.map(|(language, path)| (language, self.read(&path, overlay))).collect()
    }

    /// The Fluent files, each with the part of its name that tells its language.
    fn translation_paths(&self, overlay: &Overlay) -> Vec<(String, PathBuf)> {
        let on_disk = |folder: &Path| overlay.entries(folder).unwrap_or_default();
        let (mut paths, start) = match self {
            Self::Folder(folder) => (on_disk(&folder.join(TRANSLATIONS)), String::new()),
            Self::LoneFile(file) => {
                (on_disk(file.parent().unwrap_or(file)), format!("{}.", file.file_stem().unwrap_or_default().display()))
            }
            Self::Bundled(folder) => {
                let files = BUNDLED.get_dir(folder.join(TRANSLATIONS)).into_iter().flat_map(Dir::files);
                (files.map(|file| file.path().into()).collect(), String::new())
            }
            Self::Memory(folder, files) => {
                let inner = folder.join(TRANSLATIONS);
                (files.under(folder).filter(|path| path.parent() == Some(&inner)).cloned().collect(), String::new())
            }
            Self::Text { .. } => return Vec::new(),
        };
        paths.sort();
        let read = |path: &PathBuf| {
            Some((path.file_name()?.to_str()?.strip_prefix(&start)?.strip_suffix(".ftl")?.to_owned(), path.clone()))
        };
        paths.iter().filter(|path| !is_clutter(path)).filter_map(read).collect()
    }

    fn read(&self, path: &Path, overlay: &Overlay) -> RawFile {
        match self {
            Self::Bundled(_) => RawFile {
                path: format!("{BUNDLED_PREFIX}{}", shown(path)),
                bytes: bundled_file(path).map(Vec::from).ok_or(io::ErrorKind::NotFound.into()),
            },
            Self::Memory(_, files) => RawFile { path: shown(path), bytes: files.read(path) },
            _ => RawFile { path: shown(path), bytes: overlay.read(path) },
        }
    }

    fn list(&self, overlay: &Overlay, seen: &mut BTreeSet<PathBuf>) -> Listing {
        let mut listing = Listing::default();
        match self {
            Self::Folder(folder) if seen.insert(identity(folder)) => listing.walk_disk(folder, overlay, seen),
            Self::Bundled(folder) => BUNDLED.get_dir(folder).into_iter().for_each(|dir| listing.walk_bundled(dir)),
            Self::Memory(folder, files) => {
                listing.sources.extend(files.under(folder).filter(|path| is_source(path)).cloned())
            }
            _ => {}
        }
        listing.sources.sort_by_cached_key(|path| shown(path).nfc().collect::<String>());
        listing
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Folder(path) | Self::LoneFile(path) | Self::Bundled(path) | Self::Memory(path, _) => {
                out.write_str(&shown(path))
            }
            Self::Text { name, .. } => out.write_str(name),
        }
    }
}

pub fn bundled_names() -> Vec<String> {
    BUNDLED.dirs().map(|dir| shown(dir.path())).collect()
}

/// `path` is under `content/`.
pub fn bundled_file(path: &Path) -> Option<&'static [u8]> {
    BUNDLED.get_file(path).map(|file| file.contents())
}

/// What a folder holds. A folder with its own manifest is another pack.
#[derive(Default)]
struct Listing {
    sources: Vec<PathBuf>,
    nested: Vec<Location>,
    unreadable: Vec<(PathBuf, io::Error)>,
}

impl Listing {
    fn walk_disk(&mut self, folder: &Path, overlay: &Overlay, seen: &mut BTreeSet<PathBuf>) {
        let mut paths = match overlay.entries(folder) {
            Ok(paths) => paths,
            Err(error) => return self.unreadable.push((folder.into(), error)),
        };
        // Links come last, so that a file reached twice is known by its own name.
        paths.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
        for path in paths.into_iter().filter(|path| !is_clutter(path)) {
            let is_a_folder = !path.is_file() && overlay.is_folder(&path);
            if is_a_folder && overlay.is_file(&path.join(MANIFEST)) {
                self.nested.push(Location::Folder(path));
            } else if is_a_folder && seen.insert(identity(&path)) {
                self.walk_disk(&path, overlay, seen);
            } else if !is_a_folder && is_source(&path) && seen.insert(identity(&path)) {
                self.sources.push(path);
            }
        }
    }

    fn walk_bundled(&mut self, folder: &Dir) {
        let files = folder.files().map(|file| file.path());
        self.sources.extend(files.filter(|path| is_source(path) && !is_clutter(path)).map(PathBuf::from));
        for inner in folder.dirs() {
            match Location::bundled(&inner.path().to_string_lossy()) {
                Some(pack) => self.nested.push(pack),
                None => self.walk_bundled(inner),
            }
        }
    }
}
