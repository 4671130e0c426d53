//! Makes projects of what comes from elsewhere: a zip, an exported game, a lone file or a bundled pack.

use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use serde::Deserialize;

use crate::compile::pack::archive::{the_pack_among, unzipped};
use crate::compile::pack::{Location, MANIFEST, PackFiles};
use crate::game::Refusal;
use crate::session::parcel::{FORMAT, ParcelPack};
use crate::shell::export::PAGE_IN_A_ZIP;
use crate::source::files::paths::{is_source, without_dots};
use crate::source::{Message, decode, limits, msg};
use crate::tools::packing::files_of;
use crate::tools::starter::{Starter, pack_name};

/// What stands before the parcel in an exported page.
const PARCEL_TAG: &str = "<script id=\"parcel\" type=\"text/plain\">";

/// The part of a parcel that every release can read.
#[derive(Deserialize)]
struct Sources {
    fronde_export: u32,
    #[serde(default)]
    opens_as_a_project: bool,
    #[serde(default)]
    packs: Vec<serde_json::Value>,
}

/// An export may hold several packs. Each comes after those that it needs.
pub fn open(name: &str, bytes: &[u8]) -> Result<Vec<PackFiles>, Message> {
    if is_source(Path::new(name)) {
        return Ok(vec![with_a_manifest(name, [(name.into(), bytes.into())].into())]);
    }
    if !bytes.starts_with(b"PK") {
        return packs_in_an_export(&decode(bytes).text);
    }
    let files = unzipped(bytes)?;
    match files.get(PAGE_IN_A_ZIP) {
        Some(page) if files.len() == 1 => packs_in_an_export(&decode(page).text),
        _ => Ok(vec![the_pack_among(files)?]),
    }
}

fn packs_in_an_export(page: &str) -> Result<Vec<PackFiles>, Message> {
    let (_, rest) = page.split_once(PARCEL_TAG).ok_or(msg!("studio-cannot-open"))?;
    let packed = STANDARD.decode(rest.split('<').next().unwrap_or_default()).map_err(damaged)?;
    let mut json = Vec::new();
    GzDecoder::new(&packed[..]).take(limits::ZIP_BYTES + 1).read_to_end(&mut json).map_err(damaged)?;
    if json.len() as u64 > limits::ZIP_BYTES {
        return Err(msg!("studio-export-too-large", most = limits::ZIP_BYTES >> 20));
    }
    let sources: Sources = serde_json::from_slice(&json).map_err(damaged)?;
    if sources.fronde_export > FORMAT {
        return Err(msg!("studio-export-too-new"));
    }
    if !sources.opens_as_a_project {
        return Err(msg!("studio-export-closed"));
    }
    let packs = sources.packs.into_iter().map(serde_json::from_value).collect::<Result<Vec<ParcelPack>, _>>();
    packs.map_err(damaged)?.into_iter().filter(|pack| pack.is_the_authors).map(files_in).collect()
}

fn damaged(cause: impl std::fmt::Display) -> Message {
    msg!("studio-export-damaged", original = cause.to_string())
}

fn files_in(pack: ParcelPack) -> Result<PackFiles, Message> {
    let others = pack
        .pictures
        .into_iter()
        .chain(pack.sheets)
        .map(|(path, text)| Ok((path, STANDARD.decode(text).map_err(damaged)?)));
    let texts = pack.texts.into_iter().map(|(path, text)| Ok::<_, Message>((path, text.into_bytes())));
    let mut files = PackFiles::new();
    for file in texts.chain(others) {
        let (path, bytes) = file?;
        let inside = without_dots(Path::new(path.split_once('/').map_or("", |(_, inside)| inside)));
        if inside.file_name().is_none() || inside.has_root() || inside.starts_with("..") || path.contains('\\') {
            return Err(msg!("studio-export-path-leads-out", path = path));
        }
        files.insert(inside.to_string_lossy().into_owned(), bytes);
    }
    Ok(if files.contains_key(MANIFEST) { files } else { with_a_manifest(&pack.path, files) })
}

/// Makes a pack of a lone file, with the translations and pictures that were beside it.
fn with_a_manifest(lone_file: &str, files: PackFiles) -> PackFiles {
    let stem = Path::new(lone_file).file_stem().unwrap_or_default().to_string_lossy();
    let placed = |(path, bytes): (String, Vec<u8>)| match path.strip_prefix(&format!("{stem}.")) {
        Some(translation) if translation.ends_with(".ftl") => (format!("lang/{translation}"), bytes),
        _ => (path, bytes),
    };
    let manifest = Starter::chapter(&stem, "en").files.remove_entry(MANIFEST);
    files.into_iter().map(placed).chain(manifest).collect()
}

/// A copy of a bundled pack under another name, so that players' games of the two are kept apart.
pub fn copy_of(bundled: &Location, wanted_name: &str) -> Result<PackFiles, Refusal> {
    let (old, mut files) = (bundled.to_string(), files_of(bundled)?);
    let new = pack_name(wanted_name, &old);
    for (_, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(MANIFEST)) {
        let mut text = decode(bytes).text;
        for ending in ["", "-tests"] {
            text = text.replace(&format!("name = \"{old}{ending}\""), &format!("name = \"{new}{ending}\""));
        }
        *bytes = text.replace(&format!("\n{old} = "), &format!("\n\"{new}\" = ")).into_bytes();
    }
    Ok(files)
}
