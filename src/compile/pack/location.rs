//! Where a pack is: a path among some [`Files`].

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bundled::{BUNDLED_PREFIX, Bundled};
use crate::source::Message;
use crate::source::files::paths::{is_a_zip, is_clutter, shown, without_dots};
use crate::source::files::spelling::{as_stored, composed};
use crate::source::files::{Files, Memory, Storage};

pub const MANIFEST: &str = "pack.toml";

/// Two locations are equal if they lead to the same pack, by whatever path.
#[derive(Clone, Debug)]
pub struct Location {
    pub files: Arc<dyn Files>,
    /// The pack's folder or its lone file, as the user wrote it.
    pub path: PathBuf,
    /// Found once, so that neither comparing locations nor saving a game looks at the files.
    pub identity: PathBuf,
    pub packaging: Packaging,
    /// For a mod that the player prefers, above 0. It comes after every mod with less, and so overrules them.
    pub precedence: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packaging {
    /// A folder with a manifest.
    Folder,
    /// One file, which names its pack. As a mod, it sees the main pack.
    LoneFile,
    /// One text, under the name that its caller gave. As a mod, it sees the other mods too.
    Text { name: String },
}

impl Location {
    fn new(files: &Arc<dyn Files>, path: &Path, packaging: Packaging) -> Self {
        Self { files: files.clone(), path: path.into(), identity: files.identity(path), packaging, precedence: 0 }
    }

    pub(super) fn folder(files: &Arc<dyn Files>, folder: &Path) -> Self {
        Self::new(files, folder, Packaging::Folder)
    }

    pub(super) fn lone_file(files: &Arc<dyn Files>, file: &Path) -> Self {
        Self::new(files, file, Packaging::LoneFile)
    }

    pub fn text(name: &str, text: &str) -> Self {
        let path = PathBuf::from(format!("{name}.fronde"));
        let files: Arc<dyn Files> = Arc::new(Memory::new([(&path, text)]));
        Self::new(&files, &path, Packaging::Text { name: name.into() })
    }

    /// The pack in a folder, if the folder has a manifest.
    pub fn pack_in(files: &Arc<dyn Files>, folder: &Path) -> Option<Self> {
        files.is_file(&folder.join(MANIFEST)).then(|| Self::folder(files, folder))
    }

    /// The pack in a zip, or why it is refused.
    pub(super) fn zipped(files: &Arc<dyn Files>, zip: &Path) -> (Self, Option<Message>) {
        cfg_select! {
            feature = "zip" => {
                let mounted = super::mounted::Mounted::new(files, zip);
                let refusal = mounted.refusal().cloned();
                (Self::folder(&(Arc::new(mounted) as Arc<dyn Files>), zip), refusal)
            }
            _ => (Self::folder(files, zip), Some(crate::source::msg!("zip-feature-is-off"))),
        }
    }

    /// The pack in a folder or a zip. One in a zip that is refused says why when it is loaded.
    fn folder_or_zip(files: &Arc<dyn Files>, path: &Path) -> Option<Self> {
        if is_a_zip(path) && files.is_file(path) {
            Some(Self::zipped(files, path).0)
        } else {
            Self::pack_in(files, path)
        }
    }

    /// Where the user's library has the pack of a name, or would have it.
    pub fn path_in_the_library(files: &dyn Files, name: &str) -> Option<PathBuf> {
        let name = composed(name.as_ref());
        let is_a_name = !name.is_empty() && name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign));
        Some(as_stored(files, &files.library().filter(|_| is_a_name)?.join(format!("{name}.zip"))))
    }

    pub fn installed(files: &Arc<dyn Files>, name: &str) -> Option<Self> {
        Self::folder_or_zip(files, &Self::path_in_the_library(&**files, name)?)
    }

    pub fn installed_names(files: &dyn Files) -> Vec<String> {
        let listed = files.library().and_then(|library| files.list(&library).ok()).into_iter().flatten();
        let zips = listed.map(|entry| entry.path).filter(|path| is_a_zip(path) && !is_clutter(path));
        let mut names: Vec<String> = zips.filter_map(|path| path.file_stem().map(composed)).collect();
        names.sort();
        names
    }

    /// The zip that the pack is in, if it is in one.
    pub fn zip(&self) -> Option<&Path> {
        self.files.zip_around(&self.path)
    }

    /// Whether the pack has left the folder from which the paths in its manifest start.
    pub(super) fn has_travelled(&self) -> bool {
        self.zip().is_some() || self.files.storage() == Storage::Studio
    }

    pub fn bundled(name: impl AsRef<Path>) -> Option<Self> {
        Self::pack_in(&(Arc::new(Bundled) as Arc<dyn Files>), name.as_ref())
    }

    /// The same path among other files, such as those of an editor after a keystroke.
    /// A bundled pack or a text brings its own files, and keeps them.
    pub fn among(&self, files: &Arc<dyn Files>) -> Self {
        if self.is_bundled() || matches!(self.packaging, Packaging::Text { .. }) {
            return self.clone();
        }
        let files = &self.zip().map_or(files.clone(), |zip| Self::zipped(files, zip).0.files);
        Self { precedence: self.precedence, ..Self::new(files, &self.path, self.packaging.clone()) }
    }

    pub fn is_bundled(&self) -> bool {
        self.files.storage() == Storage::Bundled
    }

    pub fn has_manifest(&self) -> bool {
        self.packaging == Packaging::Folder
    }

    /// The whole path by which another process can find the pack, if there is one.
    pub fn on_disk(&self) -> Option<PathBuf> {
        (self.files.storage() == Storage::Disk).then(|| self.identity.clone())
    }

    /// The name of a pack that has no manifest to give it one.
    pub(super) fn lone_name(&self) -> Option<String> {
        match &self.packaging {
            Packaging::Folder => None,
            Packaging::LoneFile => Some(composed(self.path.file_stem().unwrap_or_default())),
            Packaging::Text { name } => Some(name.clone()),
        }
    }

    /// The pack's folder, or the folder that holds its lone file.
    pub fn folder_path(&self) -> &Path {
        if self.has_manifest() { &self.path } else { self.path.parent().unwrap_or(&self.path) }
    }

    /// The pack at a path that starts from `folder_path`, with `/` or `\` between its names.
    pub fn relative(&self, path: &str) -> Option<Self> {
        // Outside Windows, a folder's own name may have a `\`.
        self.at(path).or_else(|| path.contains('\\').then(|| self.at(&path.replace('\\', "/")))?)
    }

    fn at(&self, path: &str) -> Option<Self> {
        let target = as_stored(&*self.files, &self.folder_path().join(path));
        let shorter = without_dots(&target);
        let leads_to_the_same = self.files.identity(&shorter) == self.files.identity(&target);
        Self::folder_or_zip(&self.files, if leads_to_the_same { &shorter } else { &target })
    }

    pub(super) fn beside(&self, name: &str) -> Option<Self> {
        self.relative(&self.way_beside(name))
    }

    /// The path from `folder_path` to something that lies beside the pack.
    pub(super) fn way_beside(&self, name: &str) -> String {
        if self.has_manifest() { format!("../{name}") } else { name.into() }
    }

    /// The path of one of the pack's files, as messages show it.
    pub(super) fn shown(&self, file: &Path) -> String {
        format!("{}{}", if self.is_bundled() { BUNDLED_PREFIX } else { "" }, shown(file))
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        (self.files.storage(), &self.identity, &self.packaging)
            == (other.files.storage(), &other.identity, &other.packaging)
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.packaging {
            Packaging::Text { name } => out.write_str(name),
            _ => out.write_str(&shown(&self.path)),
        }
    }
}
