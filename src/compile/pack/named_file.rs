//! Finds a file that content names, such as a picture or a sheet, in the same way on every system.
//!
//! It goes down by each folder's list, since Windows and macOS open a name in any letter case, and Linux does not.

use std::path::{Path, PathBuf};

use super::Location;
use crate::source::closest;
use crate::source::files::spelling::composed;

/// Why a path from a pack's folder leads to no file of it.
#[derive(Clone)]
pub enum Lack {
    Outside,
    /// With a name that is nearly the same.
    Missing(Option<String>),
    /// With the path as it is. Written otherwise, it would work on Windows and macOS only.
    OtherCase(String),
}

impl Location {
    /// Finds a file that content names, however its accents are stored. `written` has `/` between names.
    pub fn file_at(&self, written: &str) -> Result<PathBuf, Lack> {
        let names: Vec<&str> = written.split('/').filter(|name| *name != ".").collect();
        if names.contains(&"..") || names.first().is_none_or(|first| first.is_empty() || first.ends_with(':')) {
            return Err(Lack::Outside);
        }
        let (folder, mut found) = (self.folder_path(), Vec::new());
        let mut path = folder.to_path_buf();
        for &name in &names {
            let listed = self.files.list(&path).unwrap_or_default();
            let spelt = |path: &Path| composed(path.file_name().unwrap_or_default());
            let (there, name) =
                (listed.iter().map(|entry| spelt(&entry.path)).collect::<Vec<_>>(), spelt(name.as_ref()));
            let same = there.iter().position(|other| *other == name);
            let Some(at) = same.or_else(|| there.iter().position(|other| other.to_lowercase() == name.to_lowercase()))
            else {
                return Err(Lack::Missing(closest(&name, there.iter().map(String::as_str)).map(str::to_owned)));
            };
            found.push(there[at].clone());
            path.clone_from(&listed[at].path);
        }
        if found.join("/") != composed(names.join("/").as_ref()) {
            return Err(Lack::OtherCase(found.join("/")));
        }
        // A link could lead to any file of the author's, which an export would then give away.
        if self.files.identity(&path).starts_with(self.files.identity(folder)) { Ok(path) } else { Err(Lack::Outside) }
    }
}
