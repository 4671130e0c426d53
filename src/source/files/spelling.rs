//! Finds a file whose name is stored otherwise than it was written.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Files;

/// A name with each accent joined to its letter. macOS may store them apart, and Linux takes that for another name.
pub fn composed(name: &OsStr) -> String {
    name.to_string_lossy().nfc().collect()
}

/// What the names have in common that Windows or macOS takes for one.
pub fn caseless(name: &OsStr) -> String {
    composed(name).to_lowercase()
}

/// The path with its accents as the files have them.
pub fn as_stored(files: &dyn Files, path: &Path) -> PathBuf {
    if path.as_os_str().is_ascii() { path.into() } else { respelt(files, path, composed) }
}

/// Replaces each name that leads nowhere with one in the same folder that has the same `key`, if there is one.
pub fn respelt(files: &dyn Files, path: &Path, key: fn(&OsStr) -> String) -> PathBuf {
    if files.file_type(path).is_some() {
        return path.into();
    }
    path.iter().fold(PathBuf::new(), |folder, name| {
        let written = folder.join(name);
        if files.file_type(&written).is_some() {
            return written;
        }
        let listed = files.list(&folder).into_iter().flatten().map(|entry| entry.path);
        listed.filter(|other| other.file_name().map(key) == Some(key(name))).min().unwrap_or(written)
    })
}
