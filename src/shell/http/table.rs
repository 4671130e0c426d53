//! The game being playtested, and who plays it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::reload::{Replay, Watch};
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

pub struct Table {
    pub(super) game: Game,
    /// The seats that people have.
    pub(super) people: Vec<usize>,
    pub(super) bot: Bot,
    /// Goes up with each change, so that a click on what is no longer shown does nothing.
    pub(super) version: u64,
    /// The language that was asked for, if one was.
    pub(super) language: Option<String>,
    /// What is wrong with the files as they now are, or went wrong in play.
    pub(super) errors: Vec<Finding>,
    pub(super) notes: Vec<String>,
    /// For the designer alone.
    pub(super) secret_notes: Vec<String>,
    pub(super) watch: Watch,
    pub(super) replay: Option<Replay>,
    pub(super) saves: PathBuf,
    /// The games that something else has taken the place of, oldest first.
    pub(super) aside: Vec<Save>,
}

impl Table {
    pub fn new(game: Game, people: Vec<usize>, bot: Bot, language: Option<String>, saves: PathBuf) -> Self {
        let (watch, (errors, notes, secret_notes, aside)) = (Watch::of(&game.ruleset.content), Default::default());
        let mut table = Self {
            game,
            people,
            bot,
            version: 0,
            language,
            errors,
            notes,
            secret_notes,
            watch,
            replay: None,
            saves,
            aside,
        };
        table.let_bots_play();
        table
    }

    pub(super) fn content(&self) -> &Content {
        &self.game.ruleset.content
    }

    /// A fault is shown like an error in the files, and the bot tries again once they change.
    pub(super) fn let_bots_play(&mut self) {
        let (before, started) = (self.game.decision_count(), Instant::now());
        while self.game.deciding().is_some_and(|player| !self.people.contains(&player)) {
            let made = self.game.decision_count() - before;
            if made >= MOST_IN_A_ROW || (made >= MOST_IN_A_SLOW_ROW && started.elapsed() > PATIENCE) {
                self.notes.push(say!(self.content().language, "bots-never-stop", count = made).text);
                break;
            }
            if let Err(error) = self.bot.play(&mut self.game) {
                self.show_error(error);
                break;
            }
        }
        self.version += 1;
    }

    pub(super) fn show_error(&mut self, error: Error) {
        match error {
            Error::Content(findings) => self.errors = findings,
            other => self.notes.push(other.to_string()),
        }
    }

    /// Changes the game by a person's hand. If that fails, the game stays as it was.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Error>) -> Result<(), Error> {
        let mut game = self.game.clone();
        change(&mut game)?;
        self.go_on_with(game);
        Ok(())
    }

    /// Another game takes the place of this one, which is kept aside.
    pub(super) fn replace(&mut self, game: Game) -> Result<(), Error> {
        if self.game.decision_count() > 0 {
            self.set_aside(self.game.save()?);
        }
        self.people.retain(|&seat| seat < game.players().len());
        self.go_on_with(game);
        Ok(())
    }

    fn go_on_with(&mut self, game: Game) {
        // Until now, undoing an edit would have brought back the choices that it made impossible.
        if let Some(save) = self.replay.take().and_then(Replay::into_lost_game) {
            self.set_aside(save);
        }
        self.game = game;
        self.notes.clear();
        self.secret_notes.clear();
        self.errors.retain(|_| self.watch.has_errors);
        self.let_bots_play();
    }

    pub(super) fn set_aside(&mut self, save: Save) {
        self.aside.push(save);
        self.aside.drain(..self.aside.len().saturating_sub(MOST_ASIDE));
    }
}
