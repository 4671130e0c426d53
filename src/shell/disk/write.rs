//! The one way to write a file. Whatever happens, its path holds either all of the old contents or all of the new.
#![expect(clippy::disallowed_methods, reason = "every write goes through this file")]

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use super::Disk;
use crate::source::files::Files;
use crate::source::msg;

/// The most links that Linux follows in a row.
const LINKS_IN_A_ROW: usize = 40;

/// What a file is to its user.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    /// A save, stars, rules or a translation, which cannot be made again.
    Irreplaceable,
    /// What a command can write again. CI may grant it one file and not the folder around that.
    Output,
    /// A copy that Fronde keeps up to date. It is read-only for everyone else.
    ReadOnlyCopy,
}

/// Writes a file, or the file that a link leads to. It refuses one that is read-only.
/// A pipe, a device or `/dev/stdout` has nothing to replace, and is simply given the bytes.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>, role: FileRole) -> io::Result<()> {
    let bytes = contents.as_ref();
    let old = match fs::metadata(path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if old.as_ref().is_some_and(|old| !old.is_file()) || along_links(path).any(|step| is_a_descriptor(&step)) {
        return fs::write(path, bytes);
    }
    let target = behind_links(path);
    if let Some(old) = &old
        && role != FileRole::ReadOnlyCopy
    {
        require_writable(&target, old)?;
    }
    match replace(&target, bytes, old.as_ref(), role) {
        // The folder is closed, or the file is mounted by itself in a container.
        Err(error) if role == FileRole::Output && old.is_some() && forbids_replacing(&error) => {
            overwrite(&target, bytes)
        }
        outcome => outcome,
    }
}

/// As [`write_whole`], but first makes the folders that the file is in.
pub fn write_with_folders(path: &Path, contents: impl AsRef<[u8]>, role: FileRole) -> io::Result<()> {
    make_folder(path.parent().unwrap_or(path))?;
    write_whole(path, contents, role)
}

/// Makes a folder, and those that it is in, unless they exist.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

#[cfg(feature = "cli")]
pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Waits until no other process is changing a file, and keeps the others waiting until the result is dropped.
pub fn lock_for_update(path: &Path) -> io::Result<File> {
    // A lock on the file itself would be lost each time that the file is replaced.
    let lock_path = behind_links(path).with_added_extension("lock");
    let for_writing = OpenOptions::new().append(true).create(true).open(&lock_path);
    // Another user may have made it, and reading is enough to hold a lock.
    let lock = for_writing.or_else(|error| File::open(&lock_path).map_err(|_| error))?;
    // Some network file systems have no locks. There, a rare race costs less than never writing.
    let _ = lock.lock();
    Ok(lock)
}

/// The whole path of the file that writing to a path would change, which need not exist.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    along_links(path).last().unwrap_or_else(|| path.into())
}

/// The whole path of a file, then that of each link's target in turn.
fn along_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target_of = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(std::path::absolute(path).ok(), target_of).take(LINKS_IN_A_ROW + 1)
}

/// Whether a path names a file by the number under which a process has it open.
fn is_a_descriptor(path: &Path) -> bool {
    let folder = Disk.identity(path.parent().unwrap_or(path));
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

/// Replacing a file takes no right to write to it, and root has every right, so the system would not refuse.
fn require_writable(target: &Path, old: &fs::Metadata) -> io::Result<()> {
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    if old.permissions().readonly() || OpenOptions::new().write(true).open(target).is_err_and(is_denied) {
        return Err(msg!("file-is-read-only").into());
    }
    Ok(())
}

fn forbids_replacing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy)
}

/// Writes a hidden file beside the target, then gives it the target's name.
fn replace(target: &Path, bytes: &[u8], old: Option<&fs::Metadata>, role: FileRole) -> io::Result<()> {
    let draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?;
    let mut file = draft.as_file();
    let mut permissions = file.metadata()?.permissions();
    if let Some(old) = old {
        permissions = old.permissions();
        // Only root may give a file away. Anyone else becomes the owner of what they replace.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file, Some(old.uid()), Some(old.gid()));
        }
    }
    if role == FileRole::ReadOnlyCopy {
        // Windows does not replace a file that is read-only.
        if cfg!(windows) && old.is_some() {
            fs::set_permissions(target, file.metadata()?.permissions())?;
        }
        permissions.set_readonly(true);
    }
    // A file system that has no permissions may refuse to set any.
    if permissions != file.metadata()?.permissions() {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

/// Writes over a file where it stands, and puts the old bytes back if that fails.
fn overwrite(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let (old, mut file) = (fs::read(target)?, OpenOptions::new().write(true).open(target)?);
    // The file is cut last, so that the old bytes still have their room on a full disk.
    let mut put = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)
    };
    let written = put(bytes);
    if written.is_err() {
        put(&old)?;
    }
    written
}
