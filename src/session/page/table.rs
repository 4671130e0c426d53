//! One game on the page, with who plays it and what they have remarked.

use std::time::Duration;

use super::reload::Rerun;
use crate::game::save::{PERSON, Remark, Summary};
use crate::game::{Finding, Game, Refusal, Save};
use crate::tools::bots::Bot;

#[derive(Clone)]
pub struct Seating {
    /// The seats that people have.
    pub people: Vec<usize>,
    /// Plays the other seats.
    pub bot: Bot,
}

impl Seating {
    pub fn against(people: Vec<usize>, game: &Game, bot: Bot) -> Result<Self, Refusal> {
        let mut seats = (0..game.players().len()).filter(|seat| !people.contains(seat));
        seats.try_for_each(|seat| bot.require_fit_for(game.ruleset(), seat))?;
        Ok(Self { people, bot })
    }

    /// Against the level's own opponent, if it has one for the seat that is left.
    pub fn usual(people: Vec<usize>, game: &Game, otherwise: Bot) -> Self {
        let seat = (0..game.players().len()).find(|seat| !people.contains(seat));
        Self { bot: seat.and_then(|seat| Bot::opponent(game.ruleset(), seat)).unwrap_or(otherwise), people }
    }

    /// If a save names no person, the one who opens it takes the seat that must choose, so no bot plays their turn.
    pub fn of(save: &Save, game: &Game, usual_bot: Bot) -> Self {
        let mut people = save.people();
        if people.is_empty() {
            people.push(game.deciding().unwrap_or(0));
        }
        let bot = save.0.seats.iter().find_map(|seat| Bot::of(&game.ruleset().content, seat).ok());
        Self { people, bot: bot.filter(|_| !save.people().is_empty()).unwrap_or(usual_bot) }
    }
}

pub struct Table {
    /// Its rank on the shelf.
    pub chapter: usize,
    /// The name that it is stored under.
    pub id: String,
    pub game: Game,
    pub seating: Seating,
    pub remarks: Vec<Remark>,
    /// Whether a person has made a choice in it.
    pub is_begun: bool,
    /// Whether it has been put in storage, where its later changes must then follow.
    pub is_stored: bool,
    /// The game before each move that the present player can take back, oldest first.
    pub undo: Vec<Game>,
    /// What the latest edits did to the game, until someone plays on.
    pub rerun: Option<Rerun>,
    /// Why the game cannot be played under the files as they are now.
    pub outdated: Option<Refusal>,
    /// What went wrong in play.
    pub faults: Vec<Finding>,
    pub notes: Vec<String>,
    /// For the designer alone.
    pub secret_notes: Vec<String>,
    pub bot_streak: BotStreak,
}

/// What the bots have done since a person last chose.
#[derive(Default)]
pub struct BotStreak {
    pub choices: usize,
    pub time: Duration,
    pub is_stopped: bool,
}

impl Table {
    pub fn new(chapter: usize, game: Game, mut seating: Seating, id: String) -> Self {
        seating.people.retain(|&seat| seat < game.players().len());
        let (remarks, undo, rerun, outdated, faults, notes, secret_notes, bot_streak) = Default::default();
        Self {
            chapter,
            id,
            game,
            seating,
            remarks,
            is_begun: false,
            is_stored: false,
            undo,
            rerun,
            outdated,
            faults,
            notes,
            secret_notes,
            bot_streak,
        }
    }

    pub fn is_a_person(&self, seat: usize) -> bool {
        self.seating.people.contains(&seat)
    }

    pub fn waits_for_a_bot(&self) -> bool {
        !self.bot_streak.is_stopped && self.game.deciding().is_some_and(|seat| !self.is_a_person(seat))
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.is_begun || !self.remarks.is_empty()
    }

    pub fn can_take_back(&self) -> bool {
        !self.undo.is_empty() || self.game.can_take_back()
    }

    pub fn save(&self, now: Duration) -> Result<Save, Refusal> {
        let (game, mut save) = (&self.game, self.game.try_save()?);
        let seat = |seat| if self.is_a_person(seat) { PERSON.into() } else { self.seating.bot.to_string() };
        save.0.seats = (0..game.players().len()).map(seat).collect();
        save.0.remarks.clone_from(&self.remarks);
        save.0.summary = Some(Summary {
            id: self.id.clone(),
            saved_at: now.as_millis() as u64,
            turn: game.turn(),
            is_begun: self.is_begun,
            is_over: game.deciding().is_none(),
            winner: game.winner(),
            language: game.ruleset().content.language.code.clone(),
        });
        Ok(save)
    }

    pub fn show_error(&mut self, error: Refusal) {
        match error {
            Refusal::Content(findings) => self.faults = findings,
            other => self.notes.push(other.words(&self.game.ruleset().content.language)),
        }
    }
}
