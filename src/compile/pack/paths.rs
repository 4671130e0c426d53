//! Paths and files as people have them: how to tell, compare, show and write them.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

pub(super) fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fronde"))
}

/// What editors and systems leave beside a user's files.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

/// The relative path from a folder, which may not exist yet, to something that does.
pub fn way_between(from: &Path, to: &Path) -> String {
    let real = from
        .ancestors()
        .find_map(|existing| Some(existing.canonicalize().ok()?.join(from.strip_prefix(existing).ok()?)));
    let from = without_dots(&real.unwrap_or_else(|| from.into()));
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    shown(&if to.is_absolute() { up.chain(to.components().skip(shared)).collect() } else { to.to_path_buf() })
}

pub(super) fn shown(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").replace("/./", "/");
    match text.trim_start_matches("./") {
        "" => ".".into(),
        text => text.into(),
    }
}

/// Writes a file all at once: whatever happens, the path holds either the old text or the new.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let mut file = tempfile::Builder::new().make_in(folder, |fresh| fs::File::create_new(fresh))?;
    io::Write::write_all(&mut file, text.as_bytes())?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// The same for every path to one file or folder, even one that is not on disk.
pub fn identity(path: &Path) -> PathBuf {
    let real = path.ancestors().find_map(|existing| {
        let real = Path::new(".").join(existing).canonicalize().ok()?;
        Some(without_dots(&real.join(path.strip_prefix(existing).ok()?)))
    });
    real.unwrap_or_else(|| path.into())
}

pub(super) fn without_dots(path: &Path) -> PathBuf {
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
