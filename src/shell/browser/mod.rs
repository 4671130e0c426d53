//! The engine as a browser's worker sees it: one session, asked in JSON.
//!
//! Storage in a browser cannot be waited for. So the page hands over all that is stored when the engine starts, and
//! each reply tells it what to store next.

#[cfg(feature = "studio")]
mod studio;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Refusal;
use crate::present::words::Language;
use crate::session::{Denial, Parcel, Session, Surroundings};
use crate::source::files::{Files, Memory};
use crate::source::msg;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Seeds are short, so that they can be typed again.
const SEEDS: f64 = 1e6;

#[derive(Default)]
struct Mirror {
    stored: BTreeMap<String, String>,
    /// The paths that have been written since the last reply.
    changed: Vec<String>,
    /// In the Studio, the files being edited, and whether they have changed since the session last asked.
    project: Option<Arc<dyn Files>>,
    has_been_edited: bool,
}

#[derive(Clone)]
struct Browser(Arc<Mutex<Mirror>>);

impl Browser {
    /// `stored` is a JSON object of texts by their paths.
    fn new(stored: &str) -> serde_json::Result<Self> {
        Ok(Self(Arc::new(Mutex::new(Mirror { stored: serde_json::from_str(stored)?, ..Mirror::default() }))))
    }

    fn mirror(&self) -> MutexGuard<'_, Mirror> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Surroundings for Browser {
    fn files(&self) -> Arc<dyn Files> {
        self.mirror().project.clone().unwrap_or_else(|| Arc::new(Memory::default()))
    }

    fn have_changed(&mut self, _: Vec<PathBuf>) -> bool {
        std::mem::take(&mut self.mirror().has_been_edited)
    }

    fn fresh_seed(&mut self) -> u64 {
        (random() * SEEDS) as u64
    }

    fn now(&self) -> Duration {
        Duration::from_millis(milliseconds_since_1970() as u64)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mirror = self.mirror();
        let split = mirror.stored.keys().map(|path| path.rsplit_once('/').unwrap_or(("", path)));
        split.filter(|(around, _)| *around == folder).map(|(_, name)| name.into()).collect()
    }

    fn read(&self, path: &str) -> Result<Option<String>, Refusal> {
        Ok(self.mirror().stored.get(path).cloned())
    }

    fn write(&mut self, path: &str, text: &str) -> Result<(), Refusal> {
        let mut mirror = self.mirror();
        mirror.stored.insert(path.into(), text.into());
        mirror.changed.push(path.into());
        Ok(())
    }
}

fn unreadable(error: impl ToString) -> Refusal {
    Refusal::Request(msg!("session-unreadable-request", original = error.to_string()))
}

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

#[wasm_bindgen]
pub struct Engine {
    session: Session,
    browser: Browser,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(parcel: &str, stored: &str) -> Result<Self, String> {
        let parcel: Parcel = serde_json::from_str(parcel).map_err(|error| error.to_string())?;
        let browser = Browser::new(stored).map_err(|error| error.to_string())?;
        let own = parcel.chapters.first().map(|chapter| &chapter.card.own_language);
        let language = parcel.language.as_ref().or(own).map(|code| Language::built_in(code)).unwrap_or_default();
        let session =
            Session::for_a_parcel(Box::new(browser.clone()), parcel).map_err(|error| error.words(&language))?;
        Ok(Self { session, browser })
    }

    /// Gives the `answer` or the `refusal`, and the `writes` that the page must store.
    pub fn ask(&mut self, request: &str) -> String {
        let outcome = match serde_json::from_str(request) {
            Ok(request) => self.session.answer_the_page(request),
            Err(error) => Err(Denial::from(unreadable(error))),
        };
        let mut mirror = self.browser.mirror();
        let changed = std::mem::take(&mut mirror.changed);
        let writes: BTreeMap<_, _> = changed.iter().map(|path| (path, mirror.stored.get(path))).collect();
        match outcome {
            Ok(answer) => json!({ "answer": answer, "writes": writes }),
            Err(denial) => json!({ "refusal": denial.as_json(&self.session.language()), "writes": writes }),
        }
        .to_string()
    }
}
