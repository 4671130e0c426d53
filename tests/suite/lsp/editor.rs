//! Plays the editor's part. It counts positions by itself, so that it shares no mistake with the server.

use std::collections::BTreeMap;
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use url::Url;

use crate::support::{CITY, Folder};

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
pub const MAIN: &str = "city/main.fronde";

pub struct Editor {
    pub folder: Folder,
    server: Child,
    inbox: Receiver<Value>,
    last_id: u64,
    reads_versions: bool,
    /// By path, with the version.
    open: BTreeMap<String, (String, u64)>,
    /// The last that was published for each address.
    pub published: BTreeMap<String, Value>,
    /// Everything else that the server said unasked.
    pub heard: Vec<Value>,
    /// The last mark that was typed.
    pub cursor: Value,
}

/// A pack `city`, with the usual districts and units in a file of their own.
pub fn city() -> Folder {
    let folder = Folder::new();
    folder.pack("city", "base = \"1\"", "").write("city/map.fronde", CITY);
    folder
}

fn usual_capabilities() -> Value {
    let (formats, kinds) = (["markdown", "plaintext"], json!({ "valueSet": Vec::from_iter(1..=25) }));
    json!({ "textDocument": {
        "hover": { "contentFormat": formats },
        "completion": { "completionItem": { "documentationFormat": formats }, "completionItemKind": kinds },
        "documentSymbol": { "symbolKind": kinds },
        "publishDiagnostics": { "relatedInformation": true, "versionSupport": true },
        "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } }, "isPreferredSupport": true },
        "rename": { "prepareSupport": true },
    } })
}

pub fn position(text: &str, offset: usize) -> Value {
    let line = text[..offset].rsplit('\n').next().unwrap();
    json!({ "line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count() })
}

fn offset(text: &str, position: &Value) -> usize {
    let lines = text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize);
    let start: usize = lines.map(str::len).sum();
    let units: Vec<u16> = text[start..].encode_utf16().take(position["character"].as_u64().unwrap() as usize).collect();
    start + String::from_utf16(&units).unwrap().len()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}"))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a text: {value}"))
}

/// What is shown for the name at the mark, with this text in the main file.
pub fn hover(editor: &mut Editor, marked: &str) -> String {
    text(&editor.write(MAIN, marked).ask_here("hover", json!({}))["contents"]["value"]).into()
}

impl Editor {
    pub fn launch(folder: Folder) -> Self {
        Self::launch_by(folder.command("lsp --stdio"), folder)
    }

    pub fn launch_by(mut command: Command, folder: Folder) -> Self {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, inbox)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            let mut messages = std::iter::from_fn(|| read(&mut output));
            messages.try_for_each(|message| sender.send(message))
        });
        let (open, published, heard) = Default::default();
        Self { folder, server, inbox, last_id: 0, reads_versions: false, open, published, heard, cursor: Value::Null }
    }

    pub fn able_to(capabilities: &Value, folder: Folder) -> Self {
        let mut editor = Self::launch(folder);
        editor.initialize(json!({ "capabilities": capabilities }));
        editor
    }

    /// By default, it has its folder open, and can do what most editors can. Gives the server's capabilities.
    pub fn initialize(&mut self, given: Value) -> Value {
        let mut parameters = json!({ "rootUri": self.uri(""), "capabilities": usual_capabilities() });
        parameters.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
        self.reads_versions =
            parameters["capabilities"]["textDocument"]["publishDiagnostics"]["versionSupport"] == true;
        let offered = self.ask("initialize", parameters)["capabilities"].take();
        self.tell("initialized", json!({}));
        offered
    }

    pub fn on(folder: Folder) -> Self {
        Self::able_to(&usual_capabilities(), folder)
    }

    /// With this in the main file of [`city`], unsaved.
    pub fn with(text: &str) -> Self {
        let mut editor = Self::on(city());
        editor.write(MAIN, text);
        editor
    }

    pub fn uri(&self, path: &str) -> String {
        if path.starts_with("untitled:") {
            path.into()
        } else {
            Url::from_file_path(self.folder.path(path)).unwrap().into()
        }
    }

    pub fn path(&self, uri: &str) -> String {
        let path = Url::parse(uri).unwrap().to_file_path().unwrap();
        let root = self.folder.path("");
        let inside = path.strip_prefix(&root).or_else(|_| path.strip_prefix(root.canonicalize().unwrap()));
        inside.unwrap().to_str().unwrap().replace('\\', "/")
    }

    pub fn text(&self, path: &str) -> String {
        self.open.get(path).map_or_else(|| self.folder.read(path), |open| open.0.clone())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn tell(&mut self, method: &str, parameters: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": parameters }).to_string());
    }

    /// Takes one message, and gives it if it is a response.
    fn listen(&mut self) -> Option<Value> {
        let message = self.inbox.recv_timeout(PATIENCE).unwrap_or_else(|why| panic!("{why}: {:#?}", self.published));
        match message["method"].as_str() {
            None => return Some(message),
            Some("textDocument/publishDiagnostics") => {
                self.published.insert(text(&message["params"]["uri"]).into(), message["params"].clone());
            }
            Some(_) => self.heard.push(message),
        }
        None
    }

    pub fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.listen()).flatten().next().unwrap()
    }

    /// Gives the result or the error.
    pub fn try_to_ask(&mut self, method: &str, parameters: Value) -> Result<Value, Value> {
        self.last_id += 1;
        self.send(&json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method, "params": parameters }).to_string());
        let response = self.response();
        assert_eq!(response["id"], self.last_id);
        response.get("result").cloned().ok_or_else(|| response["error"].clone())
    }

    pub fn ask(&mut self, method: &str, parameters: Value) -> Value {
        self.try_to_ask(method, parameters).unwrap()
    }

    /// The place of the cursor, with some more parameters.
    pub fn here(&self, mut more: Value) -> Value {
        more.as_object_mut().unwrap().extend(self.cursor.as_object().unwrap().clone());
        more
    }

    pub fn ask_here(&mut self, request: &str, more: Value) -> Value {
        self.ask(&format!("textDocument/{request}"), self.here(more))
    }

    /// Opens a file with this text, or changes it to this. Nothing is saved.
    pub fn write(&mut self, path: &str, marked: &str) -> &mut Self {
        let (uri, text) = (self.uri(path), marked.replace('‸', ""));
        let at = position(marked, marked.find('‸').unwrap_or(0));
        self.cursor = json!({ "textDocument": { "uri": uri }, "position": at });
        let version = self.open.get(path).map_or(1, |open| open.1 + 1);
        if version == 1 {
            let document = json!({ "uri": uri, "languageId": "fronde", "version": version, "text": text });
            self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        } else {
            let document = json!({ "uri": uri, "version": version });
            self.tell(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
        }
        self.open.insert(path.into(), (text, version));
        self
    }

    /// Opens a file, with the cursor at the start of some words.
    pub fn go_to(&mut self, path: &str, words: &str) -> &mut Self {
        let text = self.text(path);
        assert!(text.contains(words), "{path} has no {words}");
        self.write(path, &text.replacen(words, &format!("‸{words}"), 1))
    }

    pub fn close(&mut self, path: &str) {
        self.open.remove(path);
        self.tell("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(path) } }));
    }

    /// Waits until those of a file's last version are as wanted.
    pub fn diagnostics_when(&mut self, path: &str, is_wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let (uri, version) = (self.uri(path), self.open.get(path).map(|open| open.1));
        loop {
            match self.published.get(&uri).filter(|last| !self.reads_versions || last["version"].as_u64() == version) {
                Some(last) if is_wanted(items(&last["diagnostics"])) => return items(&last["diagnostics"]).into(),
                _ => assert_eq!(self.listen(), None),
            }
        }
    }

    pub fn diagnostics(&mut self, path: &str) -> Vec<Value> {
        self.diagnostics_when(path, |_| true)
    }

    /// Waits for a file to have just these, each as its code and the text that it is on.
    pub fn expect(&mut self, path: &str, wanted: &[(&str, &str)]) -> Vec<Value> {
        let found = self.diagnostics_when(path, |found| found.len() == wanted.len());
        for (found, (code, covered)) in found.iter().zip(wanted) {
            assert_eq!((text(&found["code"]), &*self.covered(path, &found["range"])), (*code, *covered), "{found}");
        }
        found
    }

    pub fn covered(&self, path: &str, range: &Value) -> String {
        let text = self.text(path);
        text[offset(&text, &range["start"])..offset(&text, &range["end"])].into()
    }

    /// `path:line:text`, with lines from 1.
    pub fn shown(&self, location: &Value) -> String {
        let (path, range) = (self.path(text(&location["uri"])), &location["range"]);
        format!("{path}:{}:{}", range["start"]["line"].as_u64().unwrap() + 1, self.covered(&path, range))
    }

    pub fn edited(&self, path: &str, edits: &[Value]) -> String {
        let old = self.text(path);
        let range = |edit: &Value| offset(&old, &edit["range"]["start"])..offset(&old, &edit["range"]["end"]);
        let (mut edits, mut new) = (edits.to_vec(), old.clone());
        edits.sort_by_key(|edit| range(edit).start);
        edits.iter().rev().for_each(|edit| new.replace_range(range(edit), text(&edit["newText"])));
        new
    }

    /// Makes the edits, and saves the files that they are in.
    pub fn apply(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            let path = self.path(uri);
            let new = self.edited(&path, items(edits));
            self.folder.write(&path, &new);
            self.write(&path, &new);
        }
    }

    /// What it has shown to the user.
    pub fn messages(&self) -> String {
        let shown = self.heard.iter().filter(|message| message["method"] == "window/showMessage");
        shown.map(|message| text(&message["params"]["message"])).collect()
    }

    pub fn process_id(&self) -> u32 {
        self.server.id()
    }

    /// Waits for it to end while its input is still open.
    pub fn wait_for_its_end(&mut self) {
        let silence = std::iter::repeat_with(|| self.inbox.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(silence, Some(mpsc::RecvTimeoutError::Disconnected));
    }

    /// Closes its input too.
    pub fn exit_code(&mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

fn read(output: &mut impl std::io::BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output.read_line(&mut header).ok().filter(|&length| length > 0)?;
    }
    let mut body = vec![0; header.strip_prefix("Content-Length: ").unwrap().trim().parse().unwrap()];
    output.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

impl Drop for Editor {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.server.kill();
        let _ = self.server.wait();
        assert!(std::thread::panicking() || !self.messages().contains("bug"), "{}", self.messages());
    }
}
