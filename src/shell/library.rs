//! The library as a front end: every public method that can fail, with its error in English.
//!
//! Each has a twin, named with `try_`, whose `Refusal` the other front ends put into their reader's language.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::game::{Content, Finding, Game, Legacy, Refusal, Save, Setup};
use crate::present::{Choice, Definition, Event, Resumed, View};
use crate::tools::bots::Bot;
use crate::tools::testing::TestResult;

/// Why something could not be done. Nothing has changed.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request names a pack, a level, a setting or an option that is not there.
    #[error("{0}")]
    Request(String),
    /// A save is damaged, is too new, or no longer gives the same game.
    #[error("{0}")]
    Save(String),
    /// The content has mistakes, or went wrong as it ran.
    #[error("{}", .0.iter().map(Finding::to_string).collect::<Vec<_>>().join("\n"))]
    Content(Vec<Finding>),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Request(message) => Self::Request(message.in_english()),
            Refusal::Save(message) => Self::Save(message.in_english()),
            Refusal::Content(findings) => Self::Content(findings),
        }
    }
}

impl Content {
    /// Loads a pack and some mods from memory, without reading the disk. `files` has each file's path and text, such
    /// as `july/pack.toml` and `july/map.fronde`. The pack and each mod is among them, or is a bundled pack.
    pub fn from_files(
        pack: impl AsRef<Path>,
        mods: &[&Path],
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Result<Self, Error> {
        Ok(Self::try_from_files(pack, mods, files)?)
    }

    /// Loads a pack and some mods, each a folder, a lone `.fronde` file or the name of a bundled pack.
    /// Mistakes in them are no error here: see [`Content::findings`].
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn load(pack: impl AsRef<Path>, mods: &[&Path]) -> Result<Self, Error> {
        Ok(Self::try_load(pack, mods)?)
    }

    /// The same content, for players who read another language than its own, such as `fr`.
    /// What is not translated stays as it was written.
    pub fn in_language(&self, language: &str) -> Result<Self, Error> {
        Ok(self.try_in_language(language)?)
    }

    /// Starts a game.
    pub fn start(&self, setup: &Setup) -> Result<Game, Error> {
        Ok(self.try_start(setup)?)
    }

    /// Plays a save's choices again. It is an error if anything comes out differently, and the error says where.
    pub fn replay(&self, save: &Save) -> Result<Game, Error> {
        Ok(self.try_replay(save)?)
    }

    /// Brings a saved game back, even if the content has changed since.
    pub fn resume(&self, save: &Save) -> Result<Resumed, Error> {
        Ok(self.try_resume(save)?)
    }

    /// Runs the tests of the pack and its mods whose title holds some text, whatever its letter case.
    pub fn test(&self, filter: &str) -> Result<Vec<TestResult>, Error> {
        Ok(self.try_test(filter)?)
    }
}

impl Game {
    /// A new game like this one, with another seed. It is much quicker than starting one from the content.
    pub fn restart(&self, seed: u64) -> Result<Self, Error> {
        Ok(self.try_restart(seed)?)
    }

    /// Takes an option, counted from 0, and plays on to the next choice. On an error the game stays as it was.
    pub fn decide(&mut self, option: usize) -> Result<(), Error> {
        Ok(self.try_decide(option)?)
    }

    /// In a chapter, takes back the last order or answer of the player who is planning. Gives false if there is none.
    pub fn take_back(&mut self) -> Result<bool, Error> {
        Ok(self.try_take_back()?)
    }

    /// The value of a `var`, a `let` or a formula with no parameters, as the language writes it. It sees every secret.
    pub fn inspect(&self, name: &str) -> Result<String, Error> {
        Ok(self.try_inspect(name)?)
    }

    /// What this level hands to the next, as things stand.
    pub fn legacy(&self) -> Result<Legacy, Error> {
        Ok(self.try_legacy()?)
    }

    /// The id of the level that follows this one, if one does. A level may work that out from how it has ended.
    pub fn next_level(&self) -> Result<Option<&str>, Error> {
        Ok(self.next_level_rank()?.map(|rank| self.ruleset().content.levels()[rank]))
    }

    /// The choice that the game waits on, in words.
    pub fn choice(&self) -> Result<Option<Choice>, Error> {
        Ok(self.try_choice()?)
    }

    /// All that is defined for this game, in its language. None of it is secret, and it does not change in play.
    pub fn definitions(&self) -> Result<Vec<Definition>, Error> {
        Ok(self.try_definitions()?)
    }

    /// The chapter and the level being played.
    pub fn introduction(&self) -> Result<Vec<Definition>, Error> {
        Ok(self.try_introduction()?)
    }

    /// What a player is called.
    pub fn player_name(&self, player: usize) -> Result<String, Error> {
        Ok(self.try_player_name(player)?)
    }

    /// The position as one player knows it, as lines of text in which a tab starts a new column.
    pub fn board(&self, player: usize) -> Result<Vec<String>, Error> {
        Ok(self.try_board(player)?)
    }

    /// What a player may want to look up, such as the map, in the same form as the board.
    pub fn guide(&self, player: usize) -> Result<Vec<String>, Error> {
        Ok(self.try_guide(player)?)
    }

    /// Saves the game as it stands, at any choice or at its end.
    pub fn save(&self) -> Result<Save, Error> {
        Ok(self.try_save()?)
    }

    /// What a player knows now, or with none the whole game, secrets included.
    pub fn view(&self, player: Option<usize>) -> Result<View, Error> {
        Ok(self.try_view(player)?)
    }
}

impl View {
    /// Catches up with the game that this view was made from, or a clone of it, and gives what happened meanwhile.
    /// Making each [`Event::Change`] in the old view gives the new one.
    pub fn update(&mut self, game: &Game) -> Result<Vec<Event>, Error> {
        Ok(self.try_update(game)?)
    }
}

impl Save {
    /// Reads a save from its JSON text.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Ok(Self::try_from_json(text)?)
    }

    /// Reads a save file. The file is never changed.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self::try_read(path)?)
    }

    /// Writes a save file, all at once: whatever happens, the path holds either the old file or the new.
    /// It will not replace a file that is not a save, or one that is read-only.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(self.try_write(path)?)
    }
}

impl Content {
    /// A bot by its name, which may be that of one of the content's strategies: `sit_tight`, or `sit_tight+search`
    /// for `search` to spend what that leaves.
    pub fn bot(&self, name: &str) -> Result<Bot, Error> {
        Ok(Bot::of(self, name)?)
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(Self::named(name)?)
    }
}
