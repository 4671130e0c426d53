//! The one way to write a file.

use std::path::Path;
use std::{fs, io};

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
