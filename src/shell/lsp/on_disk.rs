//! The addresses of files on disk. An editor opens nothing else, so it is given read-only copies of bundled files.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use url::Url;

use super::documents::Addresses;
use crate::compile::pack::Bundled;
use crate::ide::EditorFile;
use crate::shell::disk::{Disk, FileRole, write_with_folders};
use crate::source::files::Files;
use crate::source::{Message, msg};

/// `Url` leaves these as they are, as browsers do, but RFC 3986 does not allow them in a path.
const BARRED_FROM_A_URI: &AsciiSet = &CONTROLS.add(b'[').add(b']').add(b'^').add(b'|');

#[derive(Default)]
pub struct OnDisk {
    /// By its real path, the editor's address for a file or a folder. It may go through a link, or escape other signs.
    spellings: BTreeMap<PathBuf, String>,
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

    fn uri_of(&self, file: &EditorFile) -> Result<Uri, Message> {
        let path = match file {
            EditorFile::Bundled(path) => copy_of(path)?,
            EditorFile::Own(path) => path.clone(),
        };
        let url = Url::from_file_path(&path).map_err(|()| msg!("lsp-no-address"))?;
        let uri = utf8_percent_encode(url.as_str(), BARRED_FROM_A_URI).to_string();
        let as_the_editor_would = path
            .ancestors()
            .zip(with_its_folders(&uri))
            .find_map(|(real, start)| Some(format!("{}{}", self.spellings.get(real)?, &uri[start.len()..])));
        Ok(as_the_editor_would.as_deref().unwrap_or(&uri).into())
    }

    fn note(&mut self, uri: &Uri) {
        let uri = uri.as_ref().split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        for start in with_its_folders(uri) {
            let Some(path) = self.path_of(&start.into()).filter(|path| path.parent().is_some()) else { break };
            self.spellings.insert(Disk.identity(&path), start.into());
        }
    }
}

/// An address, then that of each folder around it.
fn with_its_folders(uri: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(uri), |inner| Some(inner.rsplit_once('/')?.0))
}

fn folder_of_copies() -> Option<PathBuf> {
    Some(Disk.identity(&Disk::home(dirs::cache_dir())?.join("bundled")))
}

/// Makes the copy, or makes it again if it differs, as after an update. `path` is under `content/`.
fn copy_of(path: &Path) -> io::Result<PathBuf> {
    let folder = folder_of_copies().ok_or_else(|| msg!("lsp-no-cache-folder"))?;
    let (copy, bytes) = (folder.join(path), Bundled.read(path)?);
    if Disk.read(&copy).is_ok_and(|old| old == bytes) {
        return Ok(copy);
    }
    write_with_folders(&copy, &bytes, FileRole::ReadOnlyCopy)?;
    Ok(copy)
}
