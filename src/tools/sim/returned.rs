//! Counts the games that playtesters have sent back, as a simulation counts its own.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Run, Simulator};
use crate::game::save::{Made, PERSON, Step};
use crate::game::{Content, Game, Refusal, Save};
use crate::present::words::Language;
use crate::source::{Argument, msg};
use crate::tools::playtest::PlaytestFile;

/// Who played a seat, if the save does not say.
const UNKNOWN: &str = "unknown";

/// The games of some files, each once.
#[derive(Default)]
pub struct Returns {
    games: Vec<ReturnedGame>,
    pub remarks: Vec<PlacedRemark>,
    pub skipped: Vec<Skipped>,
}

struct ReturnedGame {
    file: String,
    /// In its file, from 1.
    number: usize,
    save: Save,
}

#[derive(PartialEq, Serialize)]
pub struct PlacedRemark {
    pub file: String,
    /// None if it was made outside any game.
    pub game: Option<usize>,
    pub level: Option<String>,
    pub turn: Option<u32>,
    pub player: Option<String>,
    pub text: String,
}

#[derive(Serialize)]
pub struct Skipped {
    pub file: String,
    /// None if the whole file is skipped.
    pub game: Option<usize>,
    #[serde(serialize_with = "in_english")]
    pub reason: Refusal,
}

fn in_english<S: serde::Serializer>(reason: &Refusal, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&reason.words(&Language::default()))
}

#[derive(Serialize)]
pub struct Unfinished {
    pub file: String,
    pub game: usize,
    pub level: Option<String>,
    pub seats: Vec<String>,
    pub turn: Option<u32>,
}

impl Returns {
    pub fn add(&mut self, file: &str, read: Result<PlaytestFile, Refusal>) {
        let PlaytestFile { remarks, games } = match read {
            Ok(playtest) => playtest,
            Err(error) => return self.skip(file, None, &error),
        };
        for text in remarks {
            self.note(PlacedRemark { file: file.into(), game: None, level: None, turn: None, player: None, text });
        }
        for (save, number) in games.into_iter().zip(1..) {
            match save {
                Ok(save) => self.add_game(ReturnedGame { file: file.into(), number, save }),
                Err(error) => self.skip(file, Some(number), &error),
            }
        }
    }

    /// A player may send their file twice, and the second then holds the first one's games, played further.
    fn add_game(&mut self, game: ReturnedGame) {
        let is_new =
            |remark: &&_| !self.games.iter().any(|known| known.is(&game) && known.save.0.remarks.contains(remark));
        let remarks: Vec<_> = game.save.0.remarks.iter().filter(is_new).cloned().collect();
        for remark in remarks {
            let (file, level) = (game.file.clone(), game.save.0.level.clone());
            let (turn, player, text) = (remark.turn, remark.player, remark.text);
            self.remarks.push(PlacedRemark { file, game: Some(game.number), level, turn, player, text });
        }
        match self.games.iter_mut().find(|known| known.is(&game)) {
            Some(known) if known.choices().count() <= game.choices().count() => *known = game,
            Some(_) => {}
            None => self.games.push(game),
        }
    }

    fn note(&mut self, remark: PlacedRemark) {
        if !self.remarks.iter().any(|known| known.game.is_none() && known.text == remark.text) {
            self.remarks.push(remark);
        }
    }

    fn skip(&mut self, file: &str, game: Option<usize>, error: &Refusal) {
        self.skipped.push(Skipped { file: file.into(), game, reason: error.clone() });
    }

    /// One run for each level and way of seating the players, of the games that were played to their end. A game that
    /// comes out differently under this content is skipped, since it says nothing of these rules.
    pub fn count(&mut self, content: &Content) -> (Vec<Run>, Vec<Unfinished>) {
        let (mut runs, mut unfinished) = (BTreeMap::<_, Run>::new(), Vec::new());
        for ReturnedGame { file, number, save } in std::mem::take(&mut self.games) {
            let game = match content.try_replay(&save) {
                Ok(game) => game,
                Err(error) => {
                    self.skip(&file, Some(number), &error);
                    continue;
                }
            };
            let seats = seats_of(&save, &game);
            if game.deciding().is_some() {
                unfinished.push(Unfinished { file, game: number, level: save.0.level, seats, turn: game.turn() });
                continue;
            }
            match Simulator::count_played(&game, seats.clone()) {
                Ok(mut run) => {
                    let key = (game.level_rank(), seats, game.setup().settings.clone());
                    if let Some(earlier) = runs.remove(&key) {
                        run.tally = earlier.tally.merged(run.tally);
                    }
                    runs.insert(key, run);
                }
                Err(error) => self.skip(&file, Some(number), &error),
            }
        }
        (runs.into_values().collect(), unfinished)
    }
}

fn seats_of(save: &Save, game: &Game) -> Vec<String> {
    (0..game.players().len()).map(|seat| save.0.seats.get(seat).cloned().unwrap_or(UNKNOWN.into())).collect()
}

/// Who played a seat, for a reader. A bot keeps the name that the flags give it.
pub fn seat_name(stored: &str) -> Argument {
    match stored {
        PERSON => msg!("balance-person").into(),
        UNKNOWN => msg!("balance-unknown-seat").into(),
        bot => bot.into(),
    }
}

impl ReturnedGame {
    fn choices(&self) -> impl Iterator<Item = &Made> {
        self.save.0.history.iter().filter_map(Step::choice)
    }

    /// Whether the two are one game, at the same moment or at different ones.
    fn is(&self, other: &Self) -> bool {
        let setup = |game: &Self| {
            let save = &game.save.0;
            let began = save.summary.as_ref().map(|summary| summary.id.clone());
            (began, save.level.clone(), save.seed, save.seats.clone(), save.settings.clone())
        };
        // With an id, it is the same game even if an order has been taken back since.
        setup(self) == setup(other)
            && (self.save.0.summary.is_some()
                || self.choices().zip(other.choices()).all(|(one, other)| one.option == other.option))
    }
}
