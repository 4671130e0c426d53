//! Opens a save: by playing it again where that gives the same game, and else from its stored state.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value as Json;

use super::format::{Made, Stored};
use super::{Save, Step, renames};
use crate::game::play::Origin;
use crate::game::turn::Planning;
use crate::game::{Content, Error, Game, Legacy, Ruleset, Setup, State};
use crate::vm::{Fault, Snapshot};

/// A game brought back from a save.
#[derive(Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The game, ready to go on.
    pub game: Game,
    /// What any player may be told: that the content has changed, and whether something could not be kept.
    pub notes: Vec<String>,
    /// All that could not be kept, which may be any player's secret.
    pub secret_notes: Vec<String>,
}

impl Content {
    /// Plays a save's choices again. It is an error if anything comes out differently, and the error says where.
    pub fn replay(&self, save: &Save) -> Result<Game, Error> {
        Opener::new(self, save)?.replay()
    }

    /// Brings a saved game back, even if the content has changed since.
    pub fn resume(&self, save: &Save) -> Result<Resumed, Error> {
        let mut opener = Opener::new(self, save)?;
        let game = match opener.replay() {
            Ok(game) => game,
            Err(_) => {
                opener
                    .notes
                    .push("The rules have changed since this game was saved. It goes on from its saved state.".into());
                opener.take_up_saved_state()?
            }
        };
        opener.list_what_is_lost(&game)?;
        Ok(Resumed { game, notes: opener.notes, secret_notes: opener.secret_notes })
    }
}

struct Opener {
    ruleset: Arc<Ruleset>,
    setup: Setup,
    save: Stored,
    notes: Vec<String>,
    secret_notes: Vec<String>,
}

/// The variable that a key is about.
fn variable_of(key: &str) -> &str {
    key.split('[').next().unwrap_or(key)
}

fn place(made: &Made, rank: usize, phase: &str) -> String {
    let turn = made.turn.map_or(String::new(), |turn| format!("turn {turn}, "));
    if phase.is_empty() {
        format!("{turn}choice {rank} (`{}` by {})", made.option, made.player)
    } else {
        format!("{turn}phase `{phase}`")
    }
}

impl Opener {
    fn new(content: &Content, save: &Save) -> Result<Self, Error> {
        content.require_no_error()?;
        let save = renames::follow(&save.0, content);
        let is_loaded = |name: &String| content.program.packs.contains(name);
        let mut notes = Vec::new();
        for pack in save.packs.iter().filter(|pack| !is_loaded(&pack.name)) {
            if pack.role == super::format::PackRole::Game {
                return Err(Error::Save(format!("this is a game of `{}`, which is not loaded", pack.name)));
            }
            notes.push(format!("The pack `{}` is no longer in the game.", pack.name));
        }
        let is_new = |name: &&String| save.packs.iter().all(|pack| pack.name != **name);
        notes.extend(
            content.program.packs.iter().filter(is_new).map(|name| format!("The pack `{name}` has joined the game.")),
        );
        let is_known =
            |(name, _): &(String, String)| content.program.settings.values().any(|setting| setting.name == name.trim());
        let (settings, gone): (Vec<_>, Vec<_>) = save.settings.iter().cloned().partition(is_known);
        notes.extend(gone.iter().map(|(name, _)| format!("The setting `{name}` is gone.")));
        let setup = Setup {
            level: save.level.clone(),
            players: Some(save.players),
            seed: save.seed,
            settings,
            legacy: Legacy::new(save.legacy.clone(), content),
        };
        let ruleset = Ruleset::for_setup(content, &setup).map_err(|error| match error {
            Error::Request(reason) => Error::Save(format!("this save no longer fits its pack: {reason}")),
            other => other,
        })?;
        Ok(Self { ruleset: ruleset.into(), setup, save, notes, secret_notes: Vec::new() })
    }

    fn reported<T>(&self, result: Result<T, Fault>) -> Result<T, Error> {
        result.map_err(|fault| self.ruleset.content.error(&fault))
    }

    fn replay(&self) -> Result<Game, Error> {
        let history = &self.save.history;
        let last_position = history
            .iter()
            .enumerate()
            .rev()
            .find_map(|(at, step)| if let Step::Position(state) = step { Some((at, state)) } else { None });
        let Some((at, position)) = last_position else { return Err(Error::Save("this save has no opening".into())) };
        let mut game = if at == 0 {
            Game::new(self.ruleset.clone(), &self.setup)?
        } else {
            self.game_at(&history[..at], position)?
        };
        let now = self.reported(self.ruleset.image.snapshot(&game.state.stage.world, None))?;
        // State that only one of the two versions has is no difference by itself.
        let theirs: BTreeSet<&str> = self.save.state.keys().map(|key| variable_of(key)).collect();
        let ours: BTreeSet<&str> =
            self.ruleset.content.program.variables.values().map(|variable| &*variable.full_name).collect();
        let is_shared =
            |key: &str| key.starts_with('(') || (theirs.contains(variable_of(key)) && ours.contains(variable_of(key)));
        let compare = |place: &str, saved: &Snapshot, now: &Snapshot| match first_difference(saved, now, &is_shared) {
            Some(difference) => Err(Error::Save(format!("the replay diverges at {place}: {difference}"))),
            None => Ok(()),
        };
        let shared_with = |one: &Snapshot, other: &Snapshot| -> Snapshot {
            one.clone().into_iter().filter(|(key, _)| other.contains_key(key) || key.starts_with('(')).collect()
        };
        compare("the opening", &shared_with(position, &now), &shared_with(&now, position))?;
        let mut shadow = game.state.clone();
        shadow.stage.journal = None;
        for made in history[at..].iter().filter_map(Step::choice) {
            let rank = game.decision_count() + 1;
            let option = self.option(&shadow, made).ok_or_else(|| {
                Error::Save(format!("the replay diverges at {}: that is no longer offered", place(made, rank, "")))
            })?;
            let (changes, nothing) =
                (self.reported(shadow.decide_and_compare(&self.ruleset, option))?, Snapshot::new());
            for phase in 0..changes.len().max(made.changes.len()) {
                let (saved, now) = (made.changes.get(phase), changes.get(phase));
                let name = saved.or(now).map_or("", |phase| &phase.0);
                compare(
                    &place(made, rank, name),
                    saved.map_or(&nothing, |phase| &phase.1),
                    now.map_or(&nothing, |phase| &phase.1),
                )?;
            }
            game.decide(option)?;
        }
        Ok(game)
    }

    fn option(&self, state: &State, made: &Made) -> Option<usize> {
        let program = &self.ruleset.content.program;
        let player = program.thing(program.players?.kind, state.deciding()? as i64)?;
        state
            .option_names(&self.ruleset)
            .iter()
            .position(|name| *name == made.option && program.things[player].name == made.player)
    }

    fn take_up_saved_state(&mut self) -> Result<Game, Error> {
        let history = &self.save.history;
        // In a chapter, the choices since the last turn ran are plans that the state does not hold yet.
        let is_a_plan = |step: &&Step| {
            self.ruleset.content.rules.is_some() && step.choice().is_some_and(|made| made.changes.is_empty())
        };
        let (past, plans) = history.split_at(history.len() - history.iter().rev().take_while(is_a_plan).count());
        let mut game = self.game_at(past, &self.save.state)?;
        for made in plans.iter().filter_map(Step::choice) {
            let Some(option) = self.option(&game.state, made) else {
                self.notes.push("A choice is no longer offered, so this turn must be planned again.".into());
                self.secret_notes.push(format!("No longer offered: `{}`.", made.option));
                return self.game_at(past, &self.save.state);
            };
            game.decide(option)?;
        }
        Ok(game)
    }

    /// The game that has a past and is in a position, whatever that past would give today.
    fn game_at(&self, past: &[Step], position: &Snapshot) -> Result<Game, Error> {
        let (ruleset, seed) = (&self.ruleset, self.setup.seed);
        let mut state = State::blank(ruleset, seed, false);
        if let Some(rules) = &ruleset.content.rules {
            state.stage.world = self.reported(ruleset.image.restore(position, seed, &ruleset.image.start))?.0;
            state.planning = Some(self.reported(Planning::begin(&ruleset.image, rules, &mut state.stage))?.into());
            self.reported(state.settle(ruleset))?;
        } else {
            state = self.retrace(past)?;
            self.impose(&mut state, position)?;
        }
        state.stage.journal = Some(Vec::new());
        Ok(Game::from_origin(ruleset.clone(), &self.setup, Origin::new(state, past.into())))
    }

    /// A flow's place in its own code has no name to store. So its choices are made again, each from the state that
    /// the save had at that moment.
    fn retrace(&self, past: &[Step]) -> Result<State, Error> {
        let mut state = self.reported(State::open(&self.ruleset, self.setup.seed, false))?;
        let (mut then, mut rank) = (Snapshot::new(), 0);
        for step in past {
            match step {
                Step::Position(position) => then.clone_from(position),
                Step::Choice(made) => {
                    rank += 1;
                    self.impose(&mut state, &then)?;
                    let option = self.option(&state, made).ok_or_else(|| {
                        let advice = "open it with the packs as they were";
                        Error::Save(format!(
                            "the rules have changed too much: {} is no longer offered; {advice}",
                            place(made, rank, "")
                        ))
                    })?;
                    self.reported(state.decide(&self.ruleset, option))?;
                    then.extend(made.changes.iter().flat_map(|(_, changes)| changes.clone()));
                }
            }
        }
        Ok(state)
    }

    fn impose(&self, state: &mut State, position: &Snapshot) -> Result<(), Error> {
        let world = self.reported(self.ruleset.image.restore(position, self.setup.seed, &state.stage.world))?.0;
        // The waiting flow may hold any made thing in its hands.
        if !self.ruleset.image.has_all_made(&world, &state.stage.world) {
            return Err(Error::Save(
                "the rules have changed too much: they now make other things than this save has".into(),
            ));
        }
        state.stage.world = world;
        Ok(())
    }

    fn list_what_is_lost(&mut self, game: &Game) -> Result<(), Error> {
        let lost =
            self.reported(self.ruleset.image.restore(&self.save.state, self.setup.seed, &game.state.stage.world))?.1;
        self.notes.extend((!lost.is_empty()).then(|| "Part of its state could not be kept.".into()));
        self.secret_notes
            .extend(lost.iter().map(|key| format!("Could not be kept whole: {key} = {}", self.save.state[key])));
        Ok(())
    }
}

impl Step {
    pub fn choice(&self) -> Option<&Made> {
        if let Self::Choice(made) = self { Some(made) } else { None }
    }
}

/// The dice come last: that other things were rolled says less than what came of it.
fn first_difference(saved: &Snapshot, now: &Snapshot, counts: &dyn Fn(&str) -> bool) -> Option<String> {
    let key = saved
        .keys()
        .chain(now.keys())
        .filter(|key| counts(key) && saved.get(*key) != now.get(*key))
        .min_by_key(|key| *key == "(dice)")?;
    let told = |value: Option<&Json>, verb: &str, unchanged: &str| {
        value.map_or(unchanged.into(), |value| format!("{verb} {value}"))
    };
    Some(format!(
        "`{key}` {}, and now {}",
        told(saved.get(key), "became", "did not change"),
        told(now.get(key), "becomes", "does not")
    ))
}
