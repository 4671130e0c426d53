//! The talk with one editor: its start and its end, what it has open, and the diagnostics that it has been sent.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidChangeWorkspaceFoldersParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, MessageType, Uri,
};
use lsp_server::{ErrorCode, Message as Packet};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::abilities::Abilities;
use super::answers::Answers;
use super::documents::{Addresses, Document, Documents};
use super::transport::{ErrorReply, Incoming};
use crate::ide::{EditorFile, Workspace};
use crate::present::words::Language;
use crate::source::{Message, msg, printable};

pub struct Server {
    pub outbox: Vec<Value>,
    pub(super) workspace: Workspace,
    pub(super) documents: Documents,
    pub(super) editor: Abilities,
    /// The id of the editor's process, once it has given one.
    pub editor_process: Option<u32>,
    pub(super) language: Language,
    /// Whether `language` holds whatever the editor's locale is.
    is_language_chosen: bool,
    lifecycle: Lifecycle,
    published: BTreeMap<EditorFile, Publication>,
    /// How many requests the editor has been sent.
    questions: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifecycle {
    Starting,
    Running,
    ShutDown,
    Ended { was_in_order: bool },
}

#[derive(PartialEq)]
struct Publication {
    uri: Uri,
    version: Option<i32>,
    diagnostics: Vec<Value>,
}

pub(super) fn read<T: DeserializeOwned>(parameters: Value) -> Result<T, ErrorReply> {
    serde_json::from_value(parameters).map_err(|error| {
        ErrorReply::new(ErrorCode::InvalidParams, msg!("lsp-bad-parameters", original = error.to_string()))
    })
}

impl Server {
    /// With no `language`, it speaks the editor's.
    pub fn new(addresses: Box<dyn Addresses>, language: Option<&str>) -> Self {
        Self {
            outbox: Vec::new(),
            workspace: Workspace::new(addresses.saved_files()),
            documents: Documents { open: BTreeMap::new(), addresses },
            editor: Abilities::default(),
            editor_process: None,
            language: language.map(Language::built_in).unwrap_or_default(),
            is_language_chosen: language.is_some(),
            lifecycle: Lifecycle::Starting,
            published: BTreeMap::new(),
            questions: 0,
        }
    }

    pub(super) fn answers(&self) -> Answers<'_> {
        Answers { documents: &self.documents, editor: &self.editor, language: &self.language }
    }

    /// Whether it ended in order, once it has.
    pub fn ending(&self) -> Option<bool> {
        if let Lifecycle::Ended { was_in_order } = self.lifecycle { Some(was_in_order) } else { None }
    }

    pub fn has_work(&self) -> bool {
        self.lifecycle == Lifecycle::Running && self.workspace.has_work()
    }

    pub fn work(&mut self) {
        let outcome = self.guarded(|server| {
            server.workspace.work();
            Ok(())
        });
        outcome.unwrap_or_else(|failure| self.show(MessageType::Error, &[failure.message]));
        self.publish();
        // A change to an effect in one file moves priorities in others.
        if self.editor.refreshes_hints && !self.workspace.has_work() {
            self.ask("workspace/inlayHint/refresh", None);
        }
    }

    pub fn receive(&mut self, incoming: Incoming) {
        match incoming {
            Ok(Packet::Request(request)) => {
                let outcome = self.guarded(|server| server.request(&request.method, request.params));
                self.reply(json!(request.id), outcome);
            }
            Ok(Packet::Notification(notice)) => {
                if let Err(failure) = self.guarded(|server| server.notification(&notice.method, notice.params)) {
                    let message = msg!("lsp-notification-failed", method = notice.method, cause = failure.message);
                    let message = self.language.tell(&message);
                    self.notify("window/logMessage", json!({ "type": MessageType::Error, "message": message }));
                }
            }
            // Nothing that is asked of the editor has a result.
            Ok(Packet::Response(_)) => {}
            Err((id, failure)) => self.reply(id, Err(failure)),
        }
    }

    /// A bug costs one answer, and the server goes on.
    fn guarded<T>(&mut self, task: impl FnOnce(&mut Self) -> Result<T, ErrorReply>) -> Result<T, ErrorReply> {
        let bug = || ErrorReply::new(ErrorCode::InternalError, msg!("lsp-bug"));
        catch_unwind(AssertUnwindSafe(|| task(self))).unwrap_or_else(|_| Err(bug()))
    }

    fn request(&mut self, method: &str, parameters: Value) -> Result<Value, ErrorReply> {
        match (self.lifecycle, method) {
            (Lifecycle::Starting, "initialize") => self.initialize(&parameters),
            (Lifecycle::Starting, _) => {
                Err(ErrorReply::new(ErrorCode::ServerNotInitialized, msg!("lsp-initialize-first")))
            }
            (Lifecycle::Running, "initialize") => {
                Err(ErrorReply::new(ErrorCode::InvalidRequest, msg!("lsp-initialize-once")))
            }
            (Lifecycle::Running, "shutdown") => {
                self.lifecycle = Lifecycle::ShutDown;
                Ok(Value::Null)
            }
            (Lifecycle::Running, _) => {
                let answer = self.answer(method, parameters);
                self.publish();
                answer
            }
            _ => Err(ErrorReply::new(ErrorCode::InvalidRequest, msg!("lsp-after-shutdown"))),
        }
    }

    /// Only what is needed is read, so that an oddity elsewhere in an editor's long list cannot keep it out.
    fn initialize(&mut self, parameters: &Value) -> Result<Value, ErrorReply> {
        if !parameters.is_object() {
            return Err(ErrorReply::new(ErrorCode::InvalidParams, msg!("lsp-initialize-takes-an-object")));
        }
        self.editor = Abilities::announced(&parameters["capabilities"]);
        if let Some(locale) = parameters["locale"].as_str().filter(|_| !self.is_language_chosen) {
            self.language = Language::built_in(locale);
        }
        self.editor_process = parameters["processId"].as_u64().and_then(|id| id.try_into().ok());
        let folders = parameters["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        for root in folders.chain([&parameters["rootUri"]]).filter_map(Value::as_str) {
            self.add_root(&root.into());
        }
        self.lifecycle = Lifecycle::Running;
        let about = json!({ "name": "fronde", "version": env!("CARGO_PKG_VERSION") });
        Ok(json!({ "capabilities": self.editor.offer(), "serverInfo": about }))
    }

    fn add_root(&mut self, uri: &Uri) {
        self.documents.addresses.note(uri);
        if let Some(folder) = self.documents.addresses.path_of(uri) {
            self.workspace.add_root(&folder);
        }
    }

    fn notification(&mut self, method: &str, parameters: Value) -> Result<(), ErrorReply> {
        match method {
            "exit" => self.lifecycle = Lifecycle::Ended { was_in_order: self.lifecycle == Lifecycle::ShutDown },
            _ if self.lifecycle != Lifecycle::Running => {}
            "initialized" if self.editor.watches_files => {
                let watchers = ["**/*.fronde", "**/*.ftl", "**/pack.toml", "**/*.{csv,tsv,xlsx,ods}"]
                    .map(|files| json!({ "globPattern": files }));
                let (method, options) = ("workspace/didChangeWatchedFiles", json!({ "watchers": watchers }));
                let registration = json!({ "id": "files", "method": method, "registerOptions": options });
                self.ask("client/registerCapability", Some(json!({ "registrations": [registration] })));
            }
            "textDocument/didOpen" => self.open(read(parameters)?),
            "textDocument/didChange" => self.change(read(parameters)?)?,
            "textDocument/didClose" => self.close(&read(parameters)?),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => self.workspace.read_saved_files_again(),
            "workspace/didChangeWorkspaceFolders" => {
                let event = read::<DidChangeWorkspaceFoldersParams>(parameters)?.event;
                for folder in event.removed.iter().filter_map(|folder| self.documents.addresses.path_of(&folder.uri)) {
                    self.workspace.remove_root(&folder);
                }
                for folder in &event.added {
                    self.add_root(&folder.uri);
                }
            }
            // The protocol lets a server pass over the others.
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, DidOpenTextDocumentParams { text_document: opened }: DidOpenTextDocumentParams) {
        let Some(file) = self.documents.addresses.file_of(&opened.uri) else { return };
        self.workspace.edit(&file, &opened.text);
        self.documents.addresses.note(&opened.uri);
        // An editor that compares addresses letter by letter would keep these for ever.
        if let Some(old) = self.published.remove(&file).filter(|old| old.uri != opened.uri) {
            self.notify("textDocument/publishDiagnostics", json!({ "uri": old.uri, "diagnostics": [] }));
        }
        self.documents.open.insert(file, Document { uri: opened.uri, version: opened.version, text: opened.text });
    }

    fn change(&mut self, changed: DidChangeTextDocumentParams) -> Result<(), ErrorReply> {
        let uri = &changed.text_document.text_document_identifier.uri;
        let Some(file) = self.documents.addresses.file_of(uri) else { return Ok(()) };
        let not_open = || ErrorReply::new(ErrorCode::InvalidParams, msg!("lsp-not-open", uri = uri.to_string()));
        let document = self.documents.open.get_mut(&file).ok_or_else(not_open)?;
        document.version = changed.text_document.version;
        for change in changed.content_changes {
            document.apply(change);
        }
        self.workspace.edit(&file, &document.text);
        Ok(())
    }

    fn close(&mut self, closed: &DidCloseTextDocumentParams) {
        let Some(file) = self.documents.addresses.file_of(&closed.text_document.uri) else { return };
        self.documents.open.remove(&file);
        self.workspace.close(&file);
    }

    /// Sends what has changed. An open file gets word of each version that is checked, even if it is the same.
    fn publish(&mut self) {
        let problems = self.workspace.problems();
        let mut files: Vec<&EditorFile> = self.published.keys().chain(self.documents.open.keys()).collect();
        files.extend(problems.keys());
        files.sort();
        files.dedup();
        let mut news = Vec::new();
        for file in
            files.into_iter().filter(|file| matches!(file, EditorFile::Own(_)) && self.workspace.is_checked(file))
        {
            let (old, version) = (self.published.get(file), self.documents.open.get(file).map(|open| open.version));
            let Some(uri) = old.map(|old| old.uri.clone()).or_else(|| self.documents.uri(file).ok()) else { continue };
            let found = problems.get(file).into_iter().flatten();
            let diagnostics = found.map(|problem| self.answers().diagnostic(problem)).collect();
            let new = Publication { uri, version, diagnostics };
            if old != Some(&new) {
                news.push((file.clone(), new));
            }
        }
        for (file, new) in news {
            let mut parameters = json!({ "uri": new.uri, "diagnostics": new.diagnostics });
            if let Some(version) = new.version.filter(|_| self.editor.reads_versions) {
                parameters["version"] = version.into();
            }
            self.notify("textDocument/publishDiagnostics", parameters);
            if new.version.is_none() && new.diagnostics.is_empty() {
                self.published.remove(&file);
            } else {
                self.published.insert(file, new);
            }
        }
    }

    pub(super) fn show(&mut self, kind: MessageType, sentences: &[Message]) {
        let sentences: Vec<_> = sentences.iter().map(|sentence| self.language.tell(sentence)).collect();
        self.notify("window/showMessage", json!({ "type": kind, "message": printable(&sentences.join(" ")) }));
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        self.outbox.push(json!({ "method": method, "params": parameters }));
    }

    fn ask(&mut self, method: &str, parameters: Option<Value>) {
        self.questions += 1;
        let mut request = json!({ "id": self.questions, "method": method });
        if let Some(parameters) = parameters {
            request["params"] = parameters;
        }
        self.outbox.push(request);
    }

    fn reply(&mut self, id: Value, outcome: Result<Value, ErrorReply>) {
        self.outbox.push(match outcome {
            Ok(result) => json!({ "id": id, "result": result }),
            Err(ErrorReply { code, message }) => {
                json!({ "id": id, "error": { "code": code as i32, "message": printable(&self.language.tell(&message)) } })
            }
        });
    }
}
