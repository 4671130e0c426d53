//! From a path or a name that someone wrote to the pack that they mean.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::bundled::Bundled;
use super::listing::TRANSLATIONS;
use super::location::{Location, MANIFEST};
use crate::source::files::paths::{is_a_zip, is_clutter, is_source, without_dots};
use crate::source::files::spelling::as_stored;
use crate::source::files::{FileType, Files, Storage};
use crate::source::{Message, all_of, closest, msg};

/// A path or a name that leads to no pack.
#[derive(Debug)]
pub struct NotFound(pub Message);

impl From<NotFound> for Message {
    fn from(missing: NotFound) -> Self {
        missing.0
    }
}

impl Location {
    /// The pack of a folder, a zip, a manifest or a lone file, or else the bundled or installed pack of that name.
    pub fn find(files: &Arc<dyn Files>, written: &Path) -> Result<Self, NotFound> {
        let is_in_memory = files.storage() == Storage::Memory;
        let path = &*as_stored(&**files, &if is_in_memory { without_dots(written) } else { written.into() });
        let file_type = files.file_type(path);
        let found = match file_type {
            Some(FileType::Folder) => Self::pack_in(files, path),
            Some(_) if path.ends_with(MANIFEST) => path.parent().map(|folder| Self::folder(files, folder)),
            Some(_) if is_a_zip(path) => match Self::zipped(files, path) {
                (_, Some(reason)) => return Err(NotFound(msg!("zip-is-refused", path = written, cause = reason))),
                (pack, None) => Some(pack),
            },
            Some(_) if is_source(path) => Some(Self::lone_file(files, path)),
            _ => None,
        };
        // On disk, whatever has the name hides a bundled pack, so that nobody edits one thing and plays another.
        let is_hidden = file_type.is_some() && !is_in_memory;
        let found = found.or_else(|| if is_hidden { None } else { Self::named(files, written.to_str()?) });
        found.ok_or_else(|| NotFound(why_no_pack(&**files, written, file_type)))
    }

    /// A bundled pack, or else an installed one.
    pub fn named(files: &Arc<dyn Files>, name: &str) -> Option<Self> {
        Self::bundled(name).or_else(|| Self::installed(files, name))
    }

    /// Every pack at or under a path, with the lone files that are in none.
    pub fn find_all(files: &Arc<dyn Files>, written: &Path) -> Result<Vec<Self>, NotFound> {
        let path = as_stored(&**files, written);
        let is_a_folder = files.file_type(&path) == Some(FileType::Folder);
        let start = if is_a_folder { Self::folder(files, &path) } else { Self::find(files, written)? };
        let found = start.with_nested()?;
        if found.is_empty() {
            return Err(NotFound(msg!("folder-holds-no-pack", path = written)));
        }
        Ok(found)
    }

    /// This pack and those inside it. A folder with no manifest gives its lone files instead of itself.
    pub fn with_nested(&self) -> Result<Vec<Self>, NotFound> {
        if !self.has_manifest() {
            return Ok(vec![self.clone()]);
        }
        let (mut found, mut pending, mut seen) = (Vec::new(), vec![self.clone()], BTreeSet::new());
        while let Some(folder) = pending.pop() {
            let listing = folder.list(&mut seen);
            if let Some((path, error)) = listing.unreadable.first() {
                return Err(NotFound(msg!("cannot-be-read", path = path, cause = error)));
            }
            pending.extend(listing.nested.into_iter().rev());
            if folder.files.is_file(&folder.path.join(MANIFEST)) {
                found.push(folder);
            } else {
                found.extend(listing.sources.iter().map(|file| Self::lone_file(&self.files, file)));
            }
        }
        Ok(found)
    }

    /// The pack that reads a source file, a manifest or a translation. A source that no pack reads is a lone file.
    pub fn of_file(files: &Arc<dyn Files>, path: &Path) -> Option<Self> {
        let folder = path.parent()?;
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("toml") => path.ends_with(MANIFEST).then(|| Self::folder(files, folder)),
            Some("ftl") => {
                if folder.ends_with(TRANSLATIONS)
                    && let Some(pack) = Self::pack_in(files, folder.parent()?)
                {
                    return Some(pack);
                }
                let source = path.with_extension("").with_extension("fronde");
                if files.is_file(&source) { Self::of_file(files, &source) } else { None }
            }
            _ if !is_source(path) => Some(Self::lone_file(files, path)),
            _ => {
                let mut outer = path.ancestors().take_while(|inner| !is_clutter(inner)).filter_map(Path::parent);
                let pack = outer.find_map(|folder| Self::pack_in(files, folder));
                Some(pack.unwrap_or_else(|| Self::lone_file(files, path)))
            }
        }
    }
}

fn why_no_pack(files: &dyn Files, name: &Path, file_type: Option<FileType>) -> Message {
    match file_type {
        _ if files.storage() == Storage::Memory => {
            msg!("pack-not-among-files-given", name = name, manifest = &name.join(MANIFEST))
        }
        Some(FileType::Folder) => msg!("folder-has-no-manifest", name = name),
        Some(_) => msg!("neither-pack-nor-source", name = name),
        None => {
            let (bundled, installed) = (Bundled::pack_names(), Location::installed_names(files));
            match closest(&name.to_string_lossy(), bundled.iter().chain(&installed).map(String::as_str)) {
                Some(near) => msg!("no-such-pack-but-near", name = name, near = near),
                None => msg!("no-such-pack-among-bundled", name = name, bundled = all_of(&bundled)),
            }
        }
    }
}
