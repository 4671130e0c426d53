//! The addresses of files on disk. An editor opens nothing else, so it is given read-only copies of bundled files.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gen_lsp_types::Uri;
use url::Url;

use super::documents::Addresses;
use crate::compile::pack::Bundled;
use crate::ide::EditorFile;
use crate::shell::disk::{Disk, FileRole, make_folder, write_whole};
use crate::source::files::Files;

#[derive(Default)]
pub struct OnDisk {
    /// Folders that the editor reaches by a link: the real path of each, and the editor's.
    links: BTreeMap<PathBuf, PathBuf>,
}

impl Addresses for OnDisk {
    fn saved_files(&self) -> Arc<dyn Files> {
        Disk::shared()
    }

    fn path_of(&self, uri: &Uri) -> Option<PathBuf> {
        Url::parse(uri.as_ref()).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
    }

    fn file_of(&self, uri: &Uri) -> Option<EditorFile> {
        if uri.as_ref().starts_with("untitled:") {
            // It stands alone, in a folder that does not exist.
            let folder = format!("/untitled-{:x}", BuildHasherDefault::<fnv::FnvHasher>::default().hash_one(uri));
            return Some(EditorFile::at(&Disk, &Path::new(&folder).join("untitled.fronde")));
        }
        let path = Disk.identity(&self.path_of(uri)?);
        let bundled = folder_of_copies().and_then(|copies| Some(path.strip_prefix(copies).ok()?.into()));
        Some(bundled.map_or(EditorFile::Own(path), EditorFile::Bundled))
    }

    fn uri_of(&self, file: &EditorFile) -> Result<Uri, String> {
        let path = match file {
            EditorFile::Bundled(path) => copy_of(path).map_err(|error| error.to_string())?,
            EditorFile::Own(path) => {
                let by_link = |real: &Path| Some(self.links.get(real)?.join(path.strip_prefix(real).ok()?));
                path.ancestors().skip(1).find_map(by_link).unwrap_or_else(|| path.clone())
            }
        };
        Url::from_file_path(path).map(|url| url.as_str().into()).map_err(|()| "it has no address".into())
    }

    fn note(&mut self, uri: &Uri) {
        for folder in self.path_of(uri).iter().flat_map(|path| path.ancestors()) {
            self.links.insert(Disk.identity(folder), folder.into());
        }
    }
}

fn folder_of_copies() -> Option<PathBuf> {
    Some(Disk.identity(&Disk::home(dirs::cache_dir())?.join("bundled")))
}

/// Makes the copy, or makes it again if it differs, as after an update. `path` is under `content/`.
fn copy_of(path: &Path) -> io::Result<PathBuf> {
    let folder =
        folder_of_copies().ok_or_else(|| io::Error::other("there is no cache folder: name one in FRONDE_HOME"))?;
    let (copy, bytes) = (folder.join(path), Bundled.read(path)?);
    if Disk.read(&copy).is_ok_and(|old| old == bytes) {
        return Ok(copy);
    }
    make_folder(copy.parent().unwrap_or(&folder))?;
    write_whole(&copy, &*String::from_utf8_lossy(&bytes), FileRole::ReadOnlyCopy)?;
    Ok(copy)
}
