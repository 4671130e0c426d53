//! What the playtest page keeps about its game: who plays it, what is wrong with its files, and what was set aside.

mod reload;
mod requests;
mod saves;
mod state;

use std::time::Duration;

use reload::Rerun;
pub use requests::PageRequest;
pub use state::findings_with_excerpts;

use super::Surroundings;
use crate::game::{Content, Error, Finding, Game, Save};
use crate::present::words::say;
use crate::tools::bots::Bot;

/// The most games that are kept aside.
const MOST_ASIDE: usize = 50;
/// Bots are stopped after this many choices with none for a person, since the page waits for them.
const MOST_IN_A_ROW: usize = 5_000;
/// The same, once they have taken long.
const MOST_IN_A_SLOW_ROW: usize = 100;
const PATIENCE: Duration = Duration::from_secs(20);

/// Who plays, and in what language.
pub struct Seating {
    /// The seats that people have.
    pub people: Vec<usize>,
    /// Plays the other seats.
    pub bot: Bot,
    /// The language that was asked for, if one was.
    pub language: Option<String>,
}

pub struct Playtest {
    seating: Seating,
    /// Goes up with each change, so that a click on what is no longer shown does nothing.
    version: u64,
    /// The content as it was last read, even with errors.
    last_read: Content,
    files_have_errors: bool,
    /// What is wrong with the files as they now are, or went wrong in play.
    errors: Vec<Finding>,
    notes: Vec<String>,
    /// For the designer alone.
    secret_notes: Vec<String>,
    /// What the latest edit did to the game, until someone plays on.
    rerun: Option<Rerun>,
    rerun_count: u64,
    /// The games that something else has taken the place of, oldest first.
    aside: Vec<Save>,
}

impl Playtest {
    pub fn new(game: &Game, seating: Seating) -> Self {
        let (version, files_have_errors, errors, notes, secret_notes, rerun, rerun_count, aside) = Default::default();
        let last_read = game.ruleset.content.clone();
        Self { seating, version, last_read, files_have_errors, errors, notes, secret_notes, rerun, rerun_count, aside }
    }
}

/// The parts of a session that answer the page.
pub struct PageHandler<'s> {
    pub playtest: &'s mut Playtest,
    pub game: &'s mut Game,
    pub surroundings: &'s mut dyn Surroundings,
}

impl PageHandler<'_> {
    pub fn open(&mut self) {
        self.surroundings.have_changed(self.playtest.last_read.paths_to_watch());
        self.let_bots_play();
    }

    fn content(&self) -> &Content {
        &self.game.ruleset.content
    }

    /// A fault is shown like an error in the files, and the bot tries again once they change.
    fn let_bots_play(&mut self) {
        let (before, started) = (self.game.decision_count(), self.surroundings.elapsed());
        while self.game.deciding().is_some_and(|player| !self.playtest.seating.people.contains(&player)) {
            let made = self.game.decision_count() - before;
            if made >= MOST_IN_A_ROW || (made >= MOST_IN_A_SLOW_ROW && self.surroundings.elapsed() - started > PATIENCE)
            {
                self.playtest.notes.push(say!(self.content().language, "bots-never-stop", count = made).text);
                break;
            }
            if let Err(error) = self.playtest.seating.bot.play(self.game) {
                self.show_error(error);
                break;
            }
        }
        self.playtest.version += 1;
    }

    fn show_error(&mut self, error: Error) {
        match error {
            Error::Content(findings) => self.playtest.errors = findings,
            other => self.playtest.notes.push(other.to_string()),
        }
    }

    /// Changes the game by a person's hand. If that fails, the game stays as it was.
    fn play(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Error>) -> Result<(), Error> {
        let mut game = self.game.clone();
        change(&mut game)?;
        self.go_on_with(game);
        Ok(())
    }

    /// Another game takes the place of this one, which is kept aside.
    fn replace(&mut self, game: Game) -> Result<(), Error> {
        if self.game.decision_count() > 0 {
            self.set_aside(self.game.save()?);
        }
        self.playtest.seating.people.retain(|&seat| seat < game.players().len());
        self.go_on_with(game);
        Ok(())
    }

    fn go_on_with(&mut self, game: Game) {
        // Until now, undoing an edit would have brought back the choices that it made impossible.
        if let Some(save) = self.playtest.rerun.take().and_then(Rerun::into_lost_game) {
            self.set_aside(save);
        }
        *self.game = game;
        self.playtest.notes.clear();
        self.playtest.secret_notes.clear();
        if !self.playtest.files_have_errors {
            self.playtest.errors.clear();
        }
        self.let_bots_play();
    }

    fn set_aside(&mut self, save: Save) {
        self.playtest.aside.push(save);
        self.playtest.aside.drain(..self.playtest.aside.len().saturating_sub(MOST_ASIDE));
    }
}
