//! Turns the bytes of a file, as people's editors save them, into plain text.

use super::{Code, Diagnostic, FileId, Message, Span, msg};

/// Text with `\n` line ends and no byte-order mark.
pub struct Decoded {
    pub text: String,
    pub fault: Option<Undecodable>,
}

/// Where the text stops being readable, and why.
pub struct Undecodable {
    pub offset: usize,
    pub cause: Message,
}

impl Undecodable {
    pub fn diagnostic(self, file: FileId) -> Diagnostic {
        Diagnostic::new(Code::Encoding, Span::new(file, self.offset, self.offset), self.cause)
            .hint(msg!("save-as-utf-8"))
    }
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, cause) = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        _ => utf8(bytes),
    };
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    let fault = match text.find('\0') {
        Some(offset) => Some(Undecodable { offset, cause: msg!("file-is-not-text") }),
        None => cause.map(|cause| Undecodable { offset: text.find('\u{FFFD}').unwrap_or(0), cause }),
    };
    Decoded { text, fault }
}

fn utf8(bytes: &[u8]) -> (String, Option<Message>) {
    match std::str::from_utf8(bytes) {
        Ok(text) => (text.to_owned(), None),
        Err(_) => (String::from_utf8_lossy(bytes).into_owned(), Some(msg!("file-is-not-utf-8"))),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<Message>) {
    let (pairs, leftover) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
    match String::from_utf16(&units) {
        Ok(text) if leftover.is_empty() => (text, None),
        _ => (String::from_utf16_lossy(&units) + "\u{FFFD}", Some(msg!("file-is-damaged-utf-16"))),
    }
}

/// A file with part of its text replaced, and all its other bytes as they were. `before` is the decoded text up to that
/// part. Bytes that are not UTF-8 and have no mark are taken for one letter each, as in a sheet.
#[cfg(feature = "cli")]
pub fn spliced(bytes: &[u8], before: &str, old: &str, new: &str) -> Vec<u8> {
    type Utf16 = fn(u16) -> [u8; 2];
    let (mark, unit): (usize, Option<Utf16>) = match bytes {
        [0xFF, 0xFE, ..] => (2, Some(u16::to_le_bytes)),
        [0xFE, 0xFF, ..] => (2, Some(u16::to_be_bytes)),
        [0xEF, 0xBB, 0xBF, ..] => (3, None),
        _ => (0, None),
    };
    let encoded = |text: &str| unit.map_or(text.into(), |unit| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>());
    let (both, has_single_bytes) = (encoded("\r\n"), mark == 0 && str::from_utf8(bytes).is_err());
    let past = |start: usize, text: &str| {
        text.chars().fold(start, |at, letter| match letter {
            '\n' if bytes[at..].starts_with(&both) => at + both.len(),
            _ if unit.is_some() => at + 2 * letter.len_utf16(),
            _ => at + if has_single_bytes { 1 } else { letter.len_utf8() },
        })
    };
    let start = past(mark, before);
    let new = if bytes.windows(both.len()).any(|it| it == both) { new.replace('\n', "\r\n") } else { new.into() };
    [&bytes[..start], &encoded(&new), &bytes[past(start, old)..]].concat()
}
