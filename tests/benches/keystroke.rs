//! The figures of `docs/language-server.md`: how long `fronde lsp` takes to answer a keystroke, as an editor sees it.

mod scale;

use std::io::BufReader;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const KEYSTROKES: usize = 200;
/// Between an answer and the next keystroke.
const PAUSE: Duration = Duration::from_millis(50);

struct Editor {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
    version: i32,
}

impl Editor {
    fn tell(&mut self, method: &str, parameters: Value) -> Outcome {
        Ok(Message::from(Notification::new(method.into(), parameters)).write(&mut self.input)?)
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Outcome<Value> {
        Message::from(Request::new(self.version.into(), method.into(), parameters)).write(&mut self.input)?;
        loop {
            if let Message::Response(response) = Message::read(&mut self.output)?.ok_or("the server has ended")? {
                return Ok(response.response_result.map_err(|error| error.message)?);
            }
        }
    }

    /// Sends a text, and gives the number of its diagnostics.
    fn write(&mut self, text: &str) -> Outcome<usize> {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        if self.version == 1 {
            let document = json!({ "uri": self.uri, "version": 1, "languageId": "fronde", "text": text });
            self.tell("textDocument/didOpen", json!({ "textDocument": document }))?;
        } else {
            self.tell(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            )?;
        }
        loop {
            if let Message::Notification(notice) = Message::read(&mut self.output)?.ok_or("the server has ended")?
                && notice.params["version"] == self.version
            {
                return Ok(notice.params["diagnostics"].as_array().ok_or("no diagnostics")?.len());
            }
        }
    }

    /// What the server's main thread has used, where the system tells.
    fn processor_ms(&self) -> Option<f64> {
        let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", self.server.id())).ok()?;
        Some(figures.split(' ').next()?.parse::<f64>().ok()? / 1e6)
    }

    fn time(&mut self, what: &str, count: usize, mut step: impl FnMut(&mut Self, usize) -> Outcome) -> Outcome {
        let (mut times, used_before) = (Vec::new(), self.processor_ms());
        for at in 0..count {
            let started = Instant::now();
            step(self, at)?;
            times.push(started.elapsed().as_secs_f64() * 1e3);
            std::thread::sleep(PAUSE);
        }
        times.sort_by(f64::total_cmp);
        let used = used_before.zip(self.processor_ms()).map(|(before, after)| (after - before) / count as f64);
        let used = used.map_or(String::new(), |used| format!(", processor {used:.1} on average"));
        println!("{what}, in ms: median {:.1}, 95th percentile {:.1}{used}", times[count / 2], times[count * 95 / 100]);
        Ok(())
    }
}

fn main() -> Outcome {
    let (folder, chapter) = (tempfile::tempdir()?, scale::chapter(1, 1));
    let uri = url::Url::from_file_path(folder.path().join("large.fronde")).map_err(|()| "no address")?.to_string();
    let mut server =
        Command::new(env!("CARGO_BIN_EXE_fronde")).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = server.stdin.take().zip(server.stdout.take()).ok_or("no pipes")?;
    let mut editor = Editor { server, input, output: BufReader::new(output), uri, version: 0 };
    let capabilities = json!({ "textDocument": { "publishDiagnostics": { "versionSupport": true } } });
    editor.ask("initialize", json!({ "capabilities": capabilities }))?;
    editor.time("opening the file", 1, |editor, _| editor.write(&chapter).map(drop))?;

    // In the first order, so that all the others move. No text comes twice.
    let (above, below) = chapter.split_at(chapter.find("Order 0.").ok_or("no first order")?);
    editor.time("a keystroke that leaves no error", KEYSTROKES, |editor, at| {
        assert_eq!(editor.write(&format!("{above}{}{below}", "a".repeat(at + 1)))?, 0);
        Ok(())
    })?;
    let (above, below) = chapter.split_at(chapter.find("  do {").ok_or("no first order")?);
    editor.time("a keystroke in a half-written line", KEYSTROKES, |editor, at| {
        assert_eq!(editor.write(&format!("{above}  ap: max({at}, here.\n{below}"))?, 1);
        Ok(())
    })?;
    let position =
        json!({ "line": above.lines().count(), "character": format!("  ap: max({KEYSTROKES}, here.").len() });
    editor.time("completion there", KEYSTROKES, |editor, _| {
        let at = json!({ "textDocument": { "uri": editor.uri }, "position": position });
        assert_eq!(editor.ask("textDocument/completion", at)?[0]["label"], "barricades");
        Ok(())
    })?;
    drop(editor.input);
    Ok(editor.server.wait().map(drop)?)
}
