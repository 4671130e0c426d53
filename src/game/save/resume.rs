//! Opens a save: by playing it again where that gives the same game, and else from its stored state.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::format::{Made, Stored};
use super::history::ChangeRecorder;
use super::recollection::recollect;
use super::restore::restore;
use super::snapshot::{DICE, kinds_that_make, snapshot, variable_of};
use super::{Save, Snapshot, Step, StoredStory, Telling, renames};
use crate::game::turn::Planning;
use crate::game::{
    Content, Driver, Game, Journal, Legacy, Observer, Origin, Recorder, Refusal, Ruleset, Setup, Stage, State,
};
use crate::source::{Message, msg};
use crate::vm::World;

/// How a save has fared under changed content. `present` puts it into words.
pub enum ResumeNote {
    RulesHaveChanged,
    PackHasLeft(String),
    PackHasJoined(String),
    SettingIsGone(String),
    TurnIsPlannedAgain,
    StateIsLost,
}

pub struct Reopened {
    pub game: Game,
    pub notes: Vec<ResumeNote>,
    /// For the designer: all that could not be kept, as the save spells it.
    pub secret_notes: Vec<Message>,
}

impl Content {
    pub(crate) fn try_replay(&self, save: &Save) -> Result<Game, Refusal> {
        let opener = Opener::new(self, save)?;
        let mut game = opener.last_position()?;
        opener.follow_choices(&mut game)?;
        Ok(game)
    }

    pub(crate) fn reopen(&self, save: &Save) -> Result<Reopened, Refusal> {
        let mut opener = Opener::new(self, save)?;
        let game = match opener.last_position().map(|mut game| (opener.follow_choices(&mut game), game)) {
            Ok((Ok(()), game)) => game,
            diverged => {
                opener.notes.push(ResumeNote::RulesHaveChanged);
                opener.take_up_saved_state(diverged.ok().map(|(_, game)| game))?
            }
        };
        opener.list_what_is_lost(&game)?;
        Ok(Reopened { game, notes: opener.notes, secret_notes: opener.secret_notes })
    }
}

struct Opener {
    ruleset: Arc<Ruleset>,
    setup: Setup,
    save: Stored,
    notes: Vec<ResumeNote>,
    secret_notes: Vec<Message>,
}

fn place(made: &Made, rank: usize, phase: &str) -> Message {
    let Made { option, player, .. } = made;
    match (made.turn, phase) {
        (None, "") => msg!("replay-choice", rank = rank, option = option, player = player),
        (Some(turn), "") => msg!("replay-choice-of-turn", turn = turn, rank = rank, option = option, player = player),
        (None, _) => msg!("replay-phase", phase = phase),
        (Some(turn), _) => msg!("replay-phase-of-turn", turn = turn, phase = phase),
    }
}

impl Opener {
    fn new(content: &Content, save: &Save) -> Result<Self, Refusal> {
        content.require_no_error()?;
        let save = renames::follow(&save.0, content);
        let is_loaded = |name: &String| content.program.packs.contains(name);
        let mut notes = Vec::new();
        for pack in save.packs.iter().filter(|pack| !is_loaded(&pack.name)) {
            if pack.role == super::format::PackRole::Game {
                return Err(Refusal::Save(msg!("save-pack-not-loaded", pack = &pack.name)));
            }
            notes.push(ResumeNote::PackHasLeft(pack.name.clone()));
        }
        let is_new = |name: &&String| save.packs.iter().all(|pack| pack.name != **name);
        notes.extend(content.program.packs.iter().filter(is_new).cloned().map(ResumeNote::PackHasJoined));
        let is_known = |(name, _): &(String, String)| crate::game::Adjustable::named(&content.program, name).is_ok();
        let (settings, gone): (Vec<_>, Vec<_>) = save.settings.iter().cloned().partition(is_known);
        notes.extend(gone.iter().map(|(name, _)| ResumeNote::SettingIsGone(name.clone())));
        let setup = Setup {
            level: save.level.clone(),
            players: Some(save.players),
            seed: save.seed,
            settings,
            legacy: Legacy::new(save.legacy.clone(), content),
        };
        let ruleset = Ruleset::for_setup(content, &setup).map_err(|error| match error {
            Refusal::Request(reason) => Refusal::Save(msg!("save-no-longer-fits", cause = reason)),
            other => other,
        })?;
        Ok(Self { ruleset: ruleset.into(), setup, save, notes, secret_notes: Vec::new() })
    }

    /// The rank in the history of its last `position`, and that position.
    fn last_stored_position(&self) -> Result<(usize, &Snapshot), Refusal> {
        let mut steps = self.save.history.iter().enumerate().rev();
        let found =
            steps.find_map(|(at, step)| if let Step::Position(state) = step { Some((at, state)) } else { None });
        found.ok_or_else(|| Refusal::Save(msg!("save-has-no-opening")))
    }

    /// The game at its opening, or where it last went on from a saved state.
    fn last_position(&self) -> Result<Game, Refusal> {
        let (at, position) = self.last_stored_position()?;
        let game = match at {
            0 => Game::new(self.ruleset.clone(), &self.setup, Some(Journal::default()))?,
            _ => self.game_at(&self.save.history[..at], position, |telling| telling.earlier.clone(), None)?,
        };
        let now = self.ruleset.reported(snapshot(&self.ruleset.machine(), &game.state.world, None))?;
        let shared_with = |one: &Snapshot, other: &Snapshot| -> Snapshot {
            one.clone().into_iter().filter(|(key, _)| other.contains_key(key) || key.starts_with('(')).collect()
        };
        let (saved, now) = (shared_with(position, &now), shared_with(&now, position));
        compare(&msg!("replay-the-opening"), &saved, &now, &self.shared_variables())?;
        Ok(game)
    }

    /// The variables that both the save and the content have. Any other is no difference by itself.
    fn shared_variables(&self) -> BTreeSet<&str> {
        let theirs: BTreeSet<&str> = self.save.state.keys().map(|key| variable_of(key)).collect();
        let ours = self.ruleset.content.program.variables.values().map(|variable| variable.full_name.as_str());
        ours.filter(|name| theirs.contains(name)).collect()
    }

    /// Makes the choices since the last position. If one comes out differently, the game is left just before it.
    fn follow_choices(&self, game: &mut Game) -> Result<(), Refusal> {
        let (ruleset, shared, nothing) = (&self.ruleset, self.shared_variables(), Snapshot::new());
        for made in self.save.history[self.last_stored_position()?.0..].iter().filter_map(Step::choice) {
            let (rank, made_before) = (game.decision_count() + 1, game.timeline.choices().len());
            let option = made
                .option_in(&game.state, &ruleset.image)
                .ok_or_else(|| Refusal::Save(msg!("replay-not-offered", place = place(made, rank, ""))))?;
            let mut changes = ChangeRecorder::new(ruleset.machine(), &game.state);
            game.decide_observed(option, &mut changes)?;
            let changes = ruleset.reported(changes.up_to(&game.state))?;
            for phase in 0..changes.len().max(made.changes.len()) {
                let (saved, now) = (made.changes.get(phase), changes.get(phase));
                let place = place(made, rank, saved.or(now).map_or("", |phase| &phase.0));
                let [saved, now] = [saved, now].map(|phase| phase.map_or(&nothing, |phase| &phase.1));
                if let Err(difference) = compare(&place, saved, now, &shared) {
                    game.go_back_to(made_before)?;
                    return Err(difference);
                }
            }
        }
        Ok(())
    }

    /// `replayed` is the game as far as playing it again gave the same.
    fn take_up_saved_state(&mut self, replayed: Option<Game>) -> Result<Game, Refusal> {
        let history = &self.save.history;
        // In a chapter, the choices since the last turn ran are plans that the state does not hold yet.
        let is_a_plan = |step: &&Step| {
            self.ruleset.content.rules.is_some() && step.choice().is_some_and(|made| made.changes.is_empty())
        };
        let (past, plans) = history.split_at(history.len() - history.iter().rev().take_while(is_a_plan).count());
        let all_told = |telling: &Telling| [&telling.earlier[..], &telling.since].concat();
        let mut game = self.game_at(past, &self.save.state, all_told, replayed)?;
        for made in plans.iter().filter_map(Step::choice) {
            let Some(option) = made.option_in(&game.state, &self.ruleset.image) else {
                self.notes.push(ResumeNote::TurnIsPlannedAgain);
                self.secret_notes.push(msg!("save-plan-not-offered", option = &made.option));
                game.go_back_to(0)?;
                break;
            };
            game.try_decide(option)?;
        }
        Ok(game)
    }

    /// The game that has a past and is in a position, whatever that past would give today. `story_of_past` picks its
    /// story out of the save's. If the save has none, as much as possible is told again.
    fn game_at(
        &self,
        past: &[Step],
        position: &Snapshot,
        story_of_past: impl Fn(&Telling) -> Vec<super::Passage>,
        replayed: Option<Game>,
    ) -> Result<Game, Refusal> {
        let (ruleset, seed, mut journal) = (&self.ruleset, self.setup.seed, Journal::default());
        let earlier = |telling| Telling { earlier: story_of_past(telling), since: Vec::new() };
        let story: StoredStory =
            self.save.story.iter().map(|(code, telling)| (code.clone(), earlier(telling))).collect();
        let state = if let Some(rules) = &ruleset.content.rules {
            if story.is_empty() {
                let told = replayed.as_ref().map_or(0, Game::decision_count);
                journal = replayed.and_then(|game| game.journal).unwrap_or_default();
                // A story that can be told only in part is no reason to refuse the game.
                recollect(ruleset, rules, past, told, &mut journal).ok();
            }
            let machine = ruleset.machine();
            let mut world = ruleset.reported(restore(&machine, position, seed, &machine.start))?.0;
            let mut driver = Driver::Phases(ruleset.reported(Planning::begin(rules, &machine, &world))?.into());
            let winner = ruleset.reported(driver.settle(&mut Stage::new(&machine, &mut world, &mut ())))?;
            State { world, driver, winner }
        } else {
            let retold = story.is_empty().then(|| retrace(ruleset, seed, past, &mut Recorder::new(&mut journal)));
            let mut state = match retold {
                Some(Ok(state)) => state,
                _ => retrace(ruleset, seed, past, &mut ())?,
            };
            impose(ruleset, seed, &mut state, position)?;
            state
        };
        let origin = Origin { choices: past.iter().filter_map(Step::choice).count(), history: past.into(), story };
        Ok(Game::from_origin(ruleset.clone(), &self.setup, origin, state, Some(journal)))
    }

    fn list_what_is_lost(&mut self, game: &Game) -> Result<(), Refusal> {
        let restored = restore(&self.ruleset.machine(), &self.save.state, self.setup.seed, &game.state.world);
        let lost = self.ruleset.reported(restored)?.1;
        if !lost.is_empty() {
            self.notes.push(ResumeNote::StateIsLost);
        }
        let note = |key: &String| msg!("save-state-not-kept", key = key, value = self.save.state[key].to_string());
        self.secret_notes.extend(lost.iter().map(note));
        Ok(())
    }
}

impl Game {
    /// The state at the start of its timeline, made again under the same rules lowered in another way.
    pub(crate) fn start_under(&self, ruleset: &Ruleset, observer: &mut dyn Observer) -> Result<State, Refusal> {
        let (history, start) = (&self.timeline.origin().history, &self.timeline.start().state);
        match &start.driver {
            _ if history.is_empty() => ruleset.reported(State::open(ruleset, self.setup().seed, observer)),
            Driver::Phases(_) => Ok(start.clone()),
            Driver::Flow(_) => {
                Ok(State { world: start.world.clone(), ..retrace(ruleset, self.setup().seed, history, &mut ())? })
            }
        }
    }
}

/// A flow's place in its own code has no name to store. So its choices are made again, each from the state that the
/// save had at that moment.
fn retrace(ruleset: &Ruleset, seed: u64, past: &[Step], observer: &mut dyn Observer) -> Result<State, Refusal> {
    let mut state = ruleset.reported(State::open(ruleset, seed, observer))?;
    let (mut then, mut rank) = (Snapshot::new(), 0);
    for step in past {
        match step {
            Step::Position(position) => then.clone_from(position),
            Step::Choice(made) => {
                rank += 1;
                impose(ruleset, seed, &mut state, &then)?;
                let option = made
                    .option_in(&state, &ruleset.image)
                    .ok_or_else(|| Refusal::Save(msg!("save-choice-not-offered", choice = place(made, rank, ""))))?;
                ruleset.reported(state.decide(&ruleset.machine(), option, observer))?;
                then.extend(made.changes.iter().flat_map(|(_, changes)| changes.clone()));
            }
        }
    }
    Ok(state)
}

/// Gives a waiting flow the world of a snapshot.
fn impose(ruleset: &Ruleset, seed: u64, state: &mut State, position: &Snapshot) -> Result<(), Refusal> {
    let world = ruleset.reported(restore(&ruleset.machine(), position, seed, &state.world))?.0;
    let layout = &ruleset.image.layout;
    let origins = |world: &World, kind| -> Vec<i64> {
        (0..world.ever_made(layout, kind) as i64).map(|made| world.origin(layout, kind, made)).collect()
    };
    // The flow's own values may name any thing that it has made.
    if !kinds_that_make(&ruleset.image).all(|kind| origins(&world, kind).starts_with(&origins(&state.world, kind))) {
        return Err(Refusal::Save(msg!("save-makes-other-things")));
    }
    state.world = world;
    Ok(())
}

/// Fails at the first difference in the `shared` variables. The dice come last: that other things were rolled says less
/// than what came of it.
fn compare<'s>(
    place: &Message,
    saved: &'s Snapshot,
    now: &'s Snapshot,
    shared: &BTreeSet<&str>,
) -> Result<(), Refusal> {
    // A text goes by its words alone, since not every save has its parts.
    let read = |state: &'s Snapshot, key: &str| state.get(key).map(|value| value.get("text").unwrap_or(value));
    let differs = |key: &&String| {
        (key.starts_with('(') || shared.contains(variable_of(key))) && read(saved, key) != read(now, key)
    };
    let Some(key) = saved.keys().chain(now.keys()).filter(differs).min_by_key(|key| *key == DICE) else {
        return Ok(());
    };
    Err(Refusal::Save(match [saved, now].map(|state| read(state, key).map(ToString::to_string)) {
        [Some(then), Some(now)] => msg!("replay-changes-otherwise", place = place, key = key, then = then, now = now),
        [Some(then), None] => msg!("replay-no-longer-changes", place = place, key = key, then = then),
        [None, now] => msg!("replay-now-changes", place = place, key = key, now = now.unwrap_or_default()),
    }))
}
