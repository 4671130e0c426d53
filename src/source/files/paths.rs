//! What can be told from a path alone, without looking at any file.

use std::path::{Component, Path, PathBuf};

/// Letter case does not count.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Whether this is the name of a file of rules.
pub fn is_source(path: &Path) -> bool {
    has_extension(path, "fronde")
}

/// Whether this is the name of what editors and systems leave beside a user's files.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

/// A path as messages show it, which is the same on every system.
pub fn shown(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").replace("/./", "/");
    match text.trim_start_matches("./") {
        "" => ".".into(),
        text => text.into(),
    }
}

/// Drops each `.`, and each `..` with the name before it. If that name is a link, the result leads elsewhere.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut short = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if short.file_name().is_some() => drop(short.pop()),
            part => short.push(part),
        }
    }
    short
}

pub fn is_a_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}
