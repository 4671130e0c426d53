//! A pack as a zip: the same bytes each time that one is written, and any system's zip of a folder when one is read.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{System, ZipArchive, ZipWriter};

use super::{MANIFEST, PackFiles};
use crate::source::files::paths::is_clutter;
use crate::source::limits;

/// Folders and clutter count too.
const MOST_ENTRIES: usize = 3 * limits::FILES_IN_A_PACK;
const LEFT_BY_WINDOWS: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// Each path is put under `folder`, which is empty or ends in `/`.
pub fn zipped(folder: &str, files: &PackFiles) -> io::Result<Vec<u8>> {
    if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > limits::ZIP_BYTES {
        return Err(io::Error::other(too_large()));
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

fn too_large() -> String {
    format!("a zip may unpack to {} MiB at most", limits::ZIP_BYTES >> 20)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is damaged, or is not a zip ({cause})")
}

/// Every file but clutter. The whole list is judged before anything is unpacked.
pub fn unzipped(bytes: &[u8]) -> Result<PackFiles, String> {
    if bytes.len() as u64 > limits::ZIP_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        return Err(format!("a zip may have {MOST_ENTRIES} files at most"));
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
        let path = path.ok_or_else(|| format!("`{written}` in it is a link, or leads out of its folder"))?;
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
        let unreadable = |cause: &dyn std::fmt::Display| format!("`{path}` in it cannot be unpacked ({cause})");
        let (entry, mut contents) = (archive.by_index(index).map_err(|error| unreadable(&error))?, Vec::new());
        entry.take(size + 1).read_to_end(&mut contents).map_err(|error| unreadable(&error))?;
        if contents.len() as u64 != size {
            return Err(unreadable(&"it is not the size that the zip states"));
        }
        if files.insert(path.clone(), contents).is_some() {
            return Err(format!("it has two files called `{path}`"));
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
pub fn the_pack_among(files: PackFiles) -> Result<PackFiles, String> {
    let folders = files.keys().filter_map(|path| path.strip_suffix(MANIFEST));
    let mut folders: Vec<&str> = folders.filter(|folder| folder.is_empty() || folder.ends_with('/')).collect();
    folders.sort_by_key(|folder| folder.len());
    let outermost = folders.first().ok_or(format!("it has no {MANIFEST}, so it is not a pack"))?.to_string();
    if let Some(other) = folders.iter().find(|folder| !folder.starts_with(&outermost)) {
        return Err(format!("it holds several packs, such as `{outermost}` and `{other}`: make a zip of each"));
    }
    Ok(files.into_iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&outermost)?.into(), bytes))).collect())
}
