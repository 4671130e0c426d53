//! `fronde host`: the library's interface as JSON lines, for a game that is not written in Rust.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Map, Value as Json, json};

use crate::game::{Error, Finding};
use crate::session::{Request, Session};
use crate::shell::disk::Disk;
use crate::source::limits;

const VERSION: u64 = 1;
/// A save of the largest size fits, however its quotes are escaped.
const LONGEST_LINE: u64 = 2 * limits::SAVE_BYTES + 1024;

/// Answers each line with one line, until the input ends.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let (mut session, mut line) = (Session::new(Disk::shared()), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let reply = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(reply(Json::Null, Err(Error::Request(format!("a request has {} MiB at most", LONGEST_LINE >> 20)))))
        } else {
            // Some runtimes start what they write with a byte order mark.
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            (!text.is_empty()).then(|| answer(&mut session, text))
        };
        if let Some(reply) = reply {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(session: &mut Session, line: &[u8]) -> Json {
    match serde_json::from_slice::<Map<String, Json>>(line) {
        Ok(mut fields) => {
            let id = fields.remove("id").unwrap_or_default();
            reply(id, read(fields).and_then(|request| session.answer(request)))
        }
        Err(error) => {
            reply(Json::Null, Err(Error::Request(format!("a request is a JSON object on one line: {error}"))))
        }
    }
}

fn read(mut fields: Map<String, Json>) -> Result<Request, Error> {
    fields.values_mut().for_each(make_whole);
    match fields.remove("v") {
        Some(version) if version == VERSION => {}
        Some(version) => {
            return Err(Error::Request(format!("`v` is {version}, but this Fronde speaks only {VERSION}")));
        }
        None => return Err(Error::Request(format!("a request states its version: add \"v\": {VERSION}"))),
    }
    let Some(Json::String(operation)) = fields.remove("op") else {
        return Err(Error::Request("a request says what to do, as in \"op\": \"load\"".into()));
    };
    let tagged = Json::Object(Map::from_iter([(operation, fields.into())]));
    serde_path_to_error::deserialize(tagged).map_err(|error: serde_path_to_error::Error<serde_json::Error>| {
        let message = error.inner().to_string().replacen("unknown variant", "unknown op", 1);
        Error::Request(if error.path().iter().count() > 1 { format!("`{}`: {message}", error.path()) } else { message })
    })
}

/// Some engines, such as Godot, write the number 3 as `3.0`.
fn make_whole(value: &mut Json) {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    if let Some(number) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < LARGEST_EXACT) {
        *value = (number as i64).into();
    }
}

fn reply(id: Json, outcome: Result<Json, Error>) -> Json {
    let error = match outcome {
        Ok(result) => return json!({ "v": VERSION, "id": id, "result": result }),
        Err(error) => error,
    };
    let (kind, findings) = match &error {
        Error::Request(_) => ("request", &[][..]),
        Error::Save(_) => ("save", &[][..]),
        Error::Content(findings) => ("content", &findings[..]),
    };
    let diagnostics: Json = findings.iter().map(Finding::as_json).collect();
    json!({ "v": VERSION, "id": id, "error": { "kind": kind, "message": error.to_string(), "diagnostics": diagnostics } })
}
