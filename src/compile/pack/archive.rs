//! A pack as a zip: the same bytes each time that one is written, and any system's zip of a folder when one is read.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{System, ZipArchive, ZipWriter};

use super::{MANIFEST, PackFiles};
use crate::source::files::paths::is_clutter;
use crate::source::{Message, limits, msg};

/// Folders and clutter count too.
const MOST_ENTRIES: usize = 3 * limits::FILES_IN_A_PACK;
const LEFT_BY_WINDOWS: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// Each path is put under `folder`, which is empty or ends in `/`.
pub fn zipped(folder: &str, files: &PackFiles) -> io::Result<Vec<u8>> {
    if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > limits::ZIP_BYTES {
        return Err(too_large().into());
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(
            format!("{folder}{path}"),
            SimpleFileOptions::DEFAULT.system(System::Unix).unix_permissions(0o644),
        )?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn too_large() -> Message {
    msg!("zip-over-the-limit", most = limits::ZIP_BYTES >> 20)
}

fn damaged(cause: ZipError) -> Message {
    msg!("zip-is-damaged", original = cause.to_string())
}

fn cannot_unpack(path: &str, cause: &ZipError) -> Message {
    let original = cause.to_string();
    match cause {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) | ZipError::InvalidPassword => {
            msg!("zip-entry-is-unsupported", path = path, original = original)
        }
        _ => msg!("zip-entry-is-damaged", path = path, original = original),
    }
}

/// Every file but clutter. The whole list is judged before anything is unpacked.
pub fn unzipped(bytes: &[u8]) -> Result<PackFiles, Message> {
    if bytes.len() as u64 > limits::ZIP_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        return Err(msg!("zip-has-too-many-files", most = MOST_ENTRIES));
    }
    let (mut wanted, mut total) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // macOS writes names in UTF-8, and does not say so.
        let written = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name().map_err(damaged)?.replace('\\', "/"),
        };
        let path = path_inside(&written).filter(|_| !entry.is_symlink());
        let path = path.ok_or_else(|| msg!("zip-entry-leads-out", path = &written))?;
        total = total.saturating_add(entry.size());
        if total > limits::ZIP_BYTES {
            return Err(too_large());
        }
        let is_left_out = |name: &str| is_clutter(Path::new(name)) || LEFT_BY_WINDOWS.contains(&name);
        if !written.ends_with('/') && !path.is_empty() && !path.split('/').any(is_left_out) {
            wanted.push((index, path, entry.size()));
        }
    }
    let mut files = PackFiles::new();
    for (index, path, size) in wanted {
        let (entry, mut contents) =
            (archive.by_index(index).map_err(|error| cannot_unpack(&path, &error))?, Vec::new());
        let read = entry.take(size + 1).read_to_end(&mut contents);
        read.map_err(|error| msg!("zip-entry-is-damaged", path = &path, original = error.to_string()))?;
        if contents.len() as u64 != size {
            return Err(msg!("zip-entry-has-another-size", path = path));
        }
        if files.insert(path.clone(), contents).is_some() {
            return Err(msg!("zip-has-a-file-twice", path = path));
        }
    }
    Ok(files)
}

fn path_inside(written: &str) -> Option<String> {
    let names: Vec<&str> = written.split('/').filter(|name| !["", "."].contains(name)).collect();
    let has_a_drive = names.first().is_some_and(|first| first.contains(':'));
    (!written.starts_with('/') && !has_a_drive && !names.contains(&"..")).then(|| names.join("/").nfc().collect())
}

/// The files of the one pack among some, however many folders have been put around it.
pub fn the_pack_among(files: PackFiles) -> Result<PackFiles, Message> {
    let folders = files.keys().filter_map(|path| path.strip_suffix(MANIFEST));
    let mut folders: Vec<&str> = folders.filter(|folder| folder.is_empty() || folder.ends_with('/')).collect();
    folders.sort_by_key(|folder| folder.len());
    let outermost = folders.first().ok_or_else(|| msg!("zip-has-no-manifest"))?.to_string();
    if let Some(other) = folders.iter().find(|folder| !folder.starts_with(&outermost)) {
        return Err(msg!("zip-has-several-packs", one = &outermost, other = other));
    }
    Ok(files.into_iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&outermost)?.into(), bytes))).collect())
}
