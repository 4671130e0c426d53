//! Reads the pictures that definitions name. One that is refused here is never shown.

mod svg;

use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::ir::NamedPicture;
use super::pack::{Lack, Location};
use crate::source::{Code, Diagnostic, Message, limits, msg};

const SVG: &str = "image/svg+xml";

pub struct Picture {
    media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// `pack` is the one whose source names the picture.
    pub fn read(named: &NamedPicture, pack: &Location) -> Result<Self, Box<Diagnostic>> {
        let path = &named.path;
        let media_type = media_type_by_name(path.as_ref())
            .ok_or_else(|| refuse(named, msg!("picture-has-another-ending", path = path), msg!("picture-endings")))?;
        let (file, mut bytes) = (find(named, pack)?, Vec::new());
        let read = pack.files.open(&file).and_then(|file| file.take(limits::PICTURE_BYTES + 1).read_to_end(&mut bytes));
        if let Err(error) = read {
            let message = msg!("picture-cannot-be-read", path = path, cause = error);
            return Err(Diagnostic::new(Code::Picture, named.span, message).into());
        }
        if bytes.len() as u64 > limits::PICTURE_BYTES {
            let message = msg!("picture-over-the-limit", path = path, most = limits::PICTURE_BYTES >> 20);
            return Err(refuse(named, message, msg!("make-picture-smaller")));
        }
        if media_type == SVG {
            svg::inspect(path, &bytes).map_err(|message| refuse(named, message, msg!("save-as-plain-svg")))?;
        }
        // Browsers tell the other three apart by their bytes, so one may have another's ending.
        let media_type = (media_type == SVG).then_some(SVG).or_else(|| media_type_by_bytes(&bytes));
        let media_type = media_type.ok_or_else(|| {
            refuse(named, msg!("picture-has-another-format", path = path), msg!("export-picture-again"))
        })?;
        Ok(Self { media_type, bytes })
    }

    /// For the `src` of an image, where a browser runs no script and fetches nothing.
    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, STANDARD.encode(&self.bytes))
    }
}

fn refuse(named: &NamedPicture, message: Message, hint: Message) -> Box<Diagnostic> {
    Diagnostic::new(Code::Picture, named.span, message).hint(hint).into()
}

pub fn is_a_picture(path: &Path) -> bool {
    media_type_by_name(path).is_some()
}

fn media_type_by_name(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "svg" => Some(SVG),
        "png" => Some("image/png"),
        "jpg" | "jpeg" => Some("image/jpeg"),
        "webp" => Some("image/webp"),
        _ => None,
    }
}

fn media_type_by_bytes(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

/// The path of a picture's file, or the error that says why the pack has none there.
pub fn find(named: &NamedPicture, pack: &Location) -> Result<PathBuf, Box<Diagnostic>> {
    let path = &named.path;
    let (message, hint) = match pack.file_at(&path.replace('\\', "/")) {
        Err(Lack::Outside) => (msg!("picture-is-outside", path = path), msg!("copy-picture-in")),
        _ if path.contains('\\') => (msg!("picture-path-has-backslash", path = path), msg!("write-slashes")),
        Err(Lack::Missing(Some(near))) => (msg!("picture-is-missing", path = path), msg!("did-you-mean", near = near)),
        Err(Lack::Missing(None)) => (msg!("picture-is-missing", path = path), msg!("picture-path-starts-from-pack")),
        Err(Lack::OtherCase(found)) => {
            (msg!("picture-in-wrong-case", path = path), msg!("write-path-in-true-case", path = found))
        }
        Ok(found) => return Ok(found),
    };
    Err(refuse(named, message, hint))
}
