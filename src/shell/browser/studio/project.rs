//! The files of a project, which change under their readers as those on a disk do.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::compile::pack::{Location, MANIFEST};
use crate::game::{Content, Refusal};
use crate::ide::EditorFile;
use crate::shell::lsp::Addresses;
use crate::source::files::paths::shown;
use crate::source::files::{FileType, Files, Listed, Memory, Storage};
use crate::source::{Message, msg};

/// The project's own folder. Each other project that it needs is beside it, under the name of its pack.
const FOLDER: &str = "_";
const OWN_SCHEME: &str = "studio:";
const BUNDLED_SCHEME: &str = "bundled:";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone, Debug, Default)]
pub struct Project(Arc<Mutex<Memory>>);

impl Project {
    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put(&self, path: &Path, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.memory().insert(path, bytes),
            None => self.memory().remove(path),
        }
    }

    pub fn location(&self) -> Result<Location, Refusal> {
        let found = Location::pack_in(&self.saved_files(), Path::new(FOLDER));
        found.ok_or_else(|| Refusal::Request(msg!("studio-no-manifest", file = MANIFEST)))
    }

    pub fn content(&self) -> Result<Content, Refusal> {
        Ok(Content::at(&self.location()?, &[]))
    }
}

impl Files for Project {
    fn storage(&self) -> Storage {
        Storage::Studio
    }

    fn file_type(&self, path: &Path) -> Option<FileType> {
        self.memory().file_type(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        self.memory().list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.memory().shared(path)?)))
    }
}

fn path_after(scheme: &str, uri: &Uri) -> Option<PathBuf> {
    Some(percent_decode_str(uri.as_ref().strip_prefix(scheme)?).decode_utf8().ok()?.as_ref().into())
}

/// An address is a scheme and an escaped path.
impl Addresses for Project {
    fn saved_files(&self) -> Arc<dyn Files> {
        Arc::new(self.clone())
    }

    fn path_of(&self, uri: &Uri) -> Option<PathBuf> {
        path_after(OWN_SCHEME, uri)
    }

    fn file_of(&self, uri: &Uri) -> Option<EditorFile> {
        let bundled = path_after(BUNDLED_SCHEME, uri).map(EditorFile::Bundled);
        bundled.or_else(|| self.path_of(uri).map(EditorFile::Own))
    }

    fn uri_of(&self, file: &EditorFile) -> Result<Uri, Message> {
        let scheme = if matches!(file, EditorFile::Own(_)) { OWN_SCHEME } else { BUNDLED_SCHEME };
        Ok(format!("{scheme}{}", utf8_percent_encode(&shown(file.path()), ESCAPED)).as_str().into())
    }
}
