//! Reads and writes messages. After one that is malformed, reading goes on at the next header, which
//! `lsp_server`'s own reader cannot do.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message as Packet};
use serde_json::Value;

use crate::source::{Message, limits, msg};

const LENGTH: &str = "content-length:";
/// The largest file, with every letter escaped.
const MESSAGE_BYTES: u64 = 8 * limits::FILE_BYTES;

pub struct ErrorReply {
    pub code: ErrorCode,
    pub message: Message,
}

impl ErrorReply {
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Self { code, message }
    }
}

/// A malformed message comes with its id, if that could be read.
pub type Incoming = Result<Packet, (Value, ErrorReply)>;

/// Gives nothing when the input has ended.
pub fn read(input: &mut impl BufRead) -> Option<Incoming> {
    let mut stated = None;
    let length = loop {
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        // What is left of a malformed message may come before the header, on its line.
        if let Some((_, length)) = line.rsplit_once(LENGTH) {
            stated = length.trim().parse().ok().filter(|&length| length <= MESSAGE_BYTES);
        } else if line.trim().is_empty() {
            match stated {
                Some(length) => break length,
                None => {
                    return Some(unreadable(msg!("lsp-no-length", most = MESSAGE_BYTES)));
                }
            }
        }
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok().filter(|&read| read as u64 == length)?;
    Some(parse(&body))
}

pub fn parse(body: &[u8]) -> Incoming {
    let json: Value =
        serde_json::from_slice(body).or_else(|error| unreadable(msg!("lsp-not-json", original = error.to_string())))?;
    let id = json.get("id").cloned().unwrap_or_default();
    match serde_json::from_value(json) {
        Ok(Packet::Notification(_)) if !id.is_null() => {
            Err((id, ErrorReply::new(ErrorCode::InvalidRequest, msg!("lsp-bad-id"))))
        }
        Ok(message) => Ok(message),
        Err(_) => Err((id, ErrorReply::new(ErrorCode::InvalidRequest, msg!("lsp-no-message")))),
    }
}

fn unreadable<T>(reason: Message) -> Result<T, (Value, ErrorReply)> {
    Err((Value::Null, ErrorReply::new(ErrorCode::ParseError, reason)))
}

pub fn write(output: &mut impl Write, mut message: Value) -> io::Result<()> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    output.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
    output.flush()
}
