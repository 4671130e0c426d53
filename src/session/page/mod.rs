//! What stands behind the page, for `fronde serve` and for an exported game alike: the chapters on offer, the game being
//! played, and the games that are kept.

mod briefing;
mod choice;
mod difference;
mod games;
mod lobby;
mod moves;
mod plan;
mod reload;
mod requests;
mod returns;
mod saves;
mod shelf;
mod state;
mod storage;
mod table;
mod turns;

use std::sync::Arc;

pub use requests::PageRequest;
use returns::Returned;
pub use shelf::{ChapterCard, Shelf};
pub use state::findings_with_excerpts;
use storage::Storage;
pub use table::Seating;
use table::Table;

use super::Surroundings;
use crate::game::{Content, Finding, Game, Refusal};
use crate::present::words::Language;
use crate::source::msg;

pub struct Page {
    shelf: Shelf,
    /// None until a game is begun from the title screen.
    table: Option<Table>,
    /// The latest games that another has taken the place of, oldest first. Only these can be replayed after an edit.
    aside: Vec<Table>,
    storage: Storage,
    /// The games of the playtests that have been opened.
    returned: Vec<Returned>,
    /// The language that was asked for, if one was.
    language: Option<String>,
    /// Tells this run of the engine from an earlier one, to a page that has stayed open.
    run: String,
    /// Goes up with each change, so that a click on what is no longer shown does nothing.
    version: u64,
    /// The latest versions between which only edits came, and left the same choice on offer.
    same_choice: std::ops::Range<u64>,
    /// The content as it was last read, even with errors. None where files cannot change.
    last_read: Option<Content>,
    /// Goes up each time that the files change.
    edition: u64,
    /// What is wrong with the files as they now are.
    file_errors: Vec<Finding>,
}

impl Page {
    pub fn new(shelf: Shelf, language: Option<String>) -> Self {
        let (table, aside, storage, returned, run, version, last_read, edition, file_errors) = Default::default();
        Self {
            shelf,
            table,
            aside,
            storage,
            returned,
            language,
            run,
            version,
            same_choice: 0..0,
            last_read,
            edition,
            file_errors,
        }
    }

    /// The language of the page's own messages, and of errors and findings.
    pub fn reader(&self) -> Arc<Language> {
        match &self.table {
            Some(table) => table.game.ruleset().content.language.clone(),
            None => Language::built_in(&self.language_code()).into(),
        }
    }

    fn language_code(&self) -> String {
        self.language.clone().unwrap_or_else(|| self.shelf.own_language().into())
    }
}

/// The parts of a session that answer the page.
pub struct PageHandler<'s> {
    pub page: &'s mut Page,
    pub surroundings: &'s mut dyn Surroundings,
}

impl PageHandler<'_> {
    /// Starts at a game whose files are watched.
    pub fn open_at(&mut self, game: Game, seating: Seating) {
        self.page.run = self.fresh_id();
        self.page.last_read = Some(game.ruleset().content.clone());
        self.surroundings.have_changed(game.ruleset().content.paths_to_watch());
        self.page.table = Some(Table::new(0, game, seating, self.fresh_id()));
        self.let_bots_play(None);
    }

    /// Starts at the game that was left unfinished, if the latest was, and else at the title screen.
    pub fn open_where_left(&mut self) {
        self.page.run = self.fresh_id();
        self.resume_latest();
    }

    fn fresh_id(&mut self) -> String {
        format!("{}-{}", self.surroundings.now().as_millis(), self.surroundings.fresh_seed())
    }

    fn table(&self) -> Result<&Table, Refusal> {
        self.page.table.as_ref().ok_or_else(no_game)
    }

    fn table_mut(&mut self) -> Result<&mut Table, Refusal> {
        self.page.table.as_mut().ok_or_else(no_game)
    }

    fn game(&self) -> Result<&Game, Refusal> {
        Ok(&self.table()?.game)
    }

    fn language(&self) -> Arc<Language> {
        self.page.reader()
    }

    fn language_code(&self) -> String {
        self.page.language_code()
    }

    fn storage_fault(&self) -> Option<String> {
        self.page.storage.fault.as_ref().map(|fault| fault.words(&self.language()))
    }
}

fn no_game() -> Refusal {
    Refusal::Request(msg!("session-not-begun"))
}
