//! The engine as the Studio's workers see it. Each holds the files of a project, and is its language server, its game,
//! or one of those that run tasks on it.

mod balance;
mod opening;
mod project;
mod sheets;
mod tasks;

use std::path::Path;
use std::sync::Arc;

use project::Project;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Browser, Engine, unreadable};
use crate::game::Refusal;
use crate::present::words::Language;
use crate::session::{Denial, Session};
use crate::shell::lsp::{Server, transport};

#[wasm_bindgen]
pub struct Studio {
    project: Project,
    server: Server,
    game: Option<Engine>,
}

fn reply(outcome: Result<Json, Refusal>, language: &Language) -> String {
    match outcome {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "refusal": Denial::from(error).as_json(language) }),
    }
    .to_string()
}

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let project = Project::default();
        Self { server: Server::new(Box::new(project.clone()), None), project, game: None }
    }

    /// With no bytes, the file is removed.
    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.project.put(Path::new(path), bytes);
        if let Some(game) = &self.game {
            game.browser.mirror().has_been_edited = true;
        }
    }

    /// Takes a message for the language server, or with none lets it work. Gives a list of the messages that it sends.
    pub fn talk(&mut self, message: Option<String>) -> String {
        match message {
            Some(message) => self.server.receive(transport::parse(message.as_bytes())),
            None => self.server.work(),
        }
        Json::from(std::mem::take(&mut self.server.outbox)).to_string()
    }

    pub fn has_work(&self) -> bool {
        self.server.has_work()
    }

    /// As [`Engine::ask`]. It is refused until the project has once been without errors.
    /// `stored` and `language` are for the first request.
    pub fn play(&mut self, request: &str, stored: &str, language: &str) -> String {
        let game = match self.game.take().map_or_else(|| self.open_the_game(stored, language), Ok) {
            Ok(game) => game,
            Err(error) => return reply(Err(error), &Language::built_in(language)),
        };
        self.game.insert(game).ask(request)
    }

    fn open_the_game(&self, stored: &str, language: &str) -> Result<Engine, Refusal> {
        let browser = Browser::new(stored).map_err(unreadable)?;
        browser.mirror().project = Some(Arc::new(self.project.clone()));
        let session = Session::for_a_project(Box::new(browser.clone()), &self.project.content()?, language)?;
        Ok(Engine { session, browser })
    }

    /// `given` has the bytes that some tasks come with.
    pub fn run(&self, task: &str, given: &[u8], language: &str) -> String {
        let language = Language::built_in(language);
        reply(
            serde_json::from_str(task)
                .map_err(unreadable)
                .and_then(|task| tasks::run(task, &self.project, given, &language)),
            &language,
        )
    }
}
