//! `fronde host`: the library's interface as JSON lines, for a game that is not written in Rust.

use std::io::{self, BufRead, Read, Write};

use super::surroundings::Native;
use crate::game::Refusal;
use crate::present::words::Language;
use crate::session::Session;
use crate::source::{limits, msg};

/// A save of the largest size fits, however its quotes are escaped.
const LONGEST_LINE: u64 = 2 * limits::SAVE_BYTES + 1024;

/// Answers each line with one line, until the input ends. Errors are in English unless a `language` was chosen.
pub fn serve(language: Option<&str>, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let language = language.map(Language::built_in).unwrap_or_default();
    let (mut session, mut line) = (Session::new(Box::new(Native::new(Default::default())), language), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let reply = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(session.refusal_line(Refusal::Request(msg!("session-request-too-long", most = LONGEST_LINE >> 20))))
        } else {
            // Some runtimes start what they write with a byte order mark.
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            (!text.is_empty()).then(|| session.answer_line(text))
        };
        if let Some(reply) = reply {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}
