//! What one player knows of a game, as data that another program can draw and animate.

mod reader;

use std::collections::BTreeMap;
use std::sync::Arc;

use reader::Reader;

use super::story::{Storyteller, boundary};
use super::{Line, Narrator};
use crate::game::{Game, Happening, Incident, Journal, Observer, Origin, Recorder, Refusal, Replay, Ruleset, State};
use crate::source::msg;
use crate::vm::{Fault, Machine, World};

/// The value of one piece of state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The language's `none`, or something that the viewer does not know of.
    Nothing,
    /// A number, or a percentage in points.
    Number(i64),
    /// True or false.
    Bool(bool),
    /// A definition, such as `halles`, or a thing made in play, such as `gendarme #2`.
    Id(String),
    /// A set, or a pile from the bottom up.
    Ids(Vec<String>),
    /// Words in the game's language.
    Text(String),
    /// A pile that the viewer cannot look into.
    Hidden {
        /// How much it holds.
        size: usize,
    },
}

/// One step of what happened, as a viewer knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// In a chapter, a turn begins to run.
    #[non_exhaustive]
    Turn {
        /// From 1.
        number: u32,
    },
    /// In a chapter, a phase begins.
    #[non_exhaustive]
    Phase {
        /// Such as `orders`.
        id: String,
    },
    /// In a chapter, an order is carried out.
    #[non_exhaustive]
    Order {
        /// Who gave it.
        player: usize,
        /// Such as `harangue`.
        id: String,
        /// Such as `halles`.
        arguments: Vec<String>,
    },
    /// That order is done. Changes from here to the next come from something else, or from a secret.
    OrderEnds,
    /// A line of the story.
    Line(Line),
    /// A piece of state has changed, come into sight or gone out of it.
    #[non_exhaustive]
    Change {
        /// As for [`View::get`].
        name: String,
        /// None if it was not in the view.
        old: Option<Value>,
        /// None if it no longer is.
        new: Option<Value>,
    },
}

/// The state of a game as one player knows it. [`View::update`] brings it up to date, and tells what happened.
///
/// State goes by its name: `heat`, `district.unrest[halles]`, `unit.district[gendarme #2]`. Each view numbers made
/// things in the order it first sees them, and one that goes out of sight comes back under a new number.
/// So a number gives nothing away, and stays the same for as long as the thing can be seen.
#[derive(Clone)]
pub struct View {
    ruleset: Arc<Ruleset>,
    /// Tells the game that is watched, and its clones, from all others.
    origin: Arc<Origin>,
    /// The choices of that game that have been followed, and the state that they led to.
    choices: Vec<u32>,
    state: State,
    reader: Reader,
    values: BTreeMap<String, Value>,
}

impl Game {
    pub(crate) fn try_view(&self, player: Option<usize>) -> Result<View, Refusal> {
        player.map_or(Ok(()), |player| self.require_player(player))?;
        let mut reader = Reader::new(player);
        let values = self.reported(reader.read(&self.ruleset().narrator(), &self.state.world))?;
        let (origin, choices) = (self.timeline.origin().clone(), self.timeline.choices().into());
        Ok(View { ruleset: self.ruleset().clone(), origin, choices, state: self.state.clone(), reader, values })
    }
}

impl View {
    /// A piece of state, or what a `view_…` formula gives, unless it is private to its pack or secret from the viewer.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name)
    }

    /// All that the viewer knows, in the order of its names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// If it is for the viewer to choose, an id for each of the options of [`Game::choice`], the same in any language.
    pub fn option_ids(&self) -> Vec<String> {
        if self.reader.player.is_some_and(|player| self.state.deciding() != Some(player)) {
            return Vec::new();
        }
        let (image, world) = (&self.ruleset.image, &self.state.world);
        self.state.driver.option_ids(image, &|base, word| self.reader.id(image, world, base, word))
    }

    pub(crate) fn try_update(&mut self, game: &Game) -> Result<Vec<Event>, Refusal> {
        let another_game = || Refusal::Request(msg!("game-view-of-another"));
        if !Arc::ptr_eq(&self.origin, game.timeline.origin()) {
            return Err(another_game());
        }
        let choices = game.timeline.choices();
        let shared = self.choices.iter().zip(choices).take_while(|(one, other)| one == other).count();
        // An order that is taken back has changed nothing yet.
        let state = if shared < self.choices.len() { game.replay(shared..shared)?.state } else { self.state.clone() };
        if state.world != self.state.world {
            return Err(another_game());
        }
        let mut replay = Replay::new(&game.ruleset().image, state, &choices[shared..]);
        let (mut reader, mut values, mut events) = (self.reader.clone(), self.values.clone(), Vec::new());
        while replay.next_option().is_some() {
            let (narrator, mut journal) = (game.ruleset().narrator(), Journal::default());
            let mut watcher = Watcher {
                narrator: &narrator,
                recorder: Recorder::new(&mut journal),
                storyteller: Storyteller::new(&narrator, reader.player),
                last_seen: replay.state.world.clone(),
                reader: &mut reader,
                values: &mut values,
                events: &mut events,
            };
            game.reported(replay.step(&mut watcher))?;
            game.reported(watcher.catch_up(0, &replay.state.world))?;
        }
        self.choices.truncate(shared);
        self.choices.extend(&choices[shared..]);
        (self.ruleset, self.state, self.reader, self.values) = (game.ruleset().clone(), replay.state, reader, values);
        Ok(events)
    }
}

/// Turns what one choice sets off into events. It looks at the world only where a turn, a phase or an order that the
/// viewer hears of begins or ends, so that secret orders cannot be told apart or counted.
struct Watcher<'a> {
    narrator: &'a Narrator<'a>,
    recorder: Recorder<'a>,
    storyteller: Storyteller<'a>,
    last_seen: World,
    reader: &'a mut Reader,
    values: &'a mut BTreeMap<String, Value>,
    events: &'a mut Vec<Event>,
}

impl Observer for Watcher<'_> {
    fn wants_notes(&self) -> bool {
        true
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        let known = self.recorder.journal.entries().len();
        self.recorder.observe(machine, world, incident)?;
        for at in known..self.recorder.journal.entries().len() {
            let entry = self.recorder.journal.entries()[at].clone();
            if let Some(depth) = boundary(&entry.happening).filter(|_| entry.audience.admits(self.reader.player)) {
                self.catch_up(depth, world)?;
                self.events.push(self.event_at_boundary(&entry.happening, world));
            }
            self.storyteller.hear(&entry)?;
        }
        Ok(())
    }
}

impl Watcher<'_> {
    /// Ends the section of the story at some depth, and tells how the world has changed since it was last seen.
    fn catch_up(&mut self, depth: usize, world: &World) -> Result<(), Fault> {
        self.storyteller.close(depth);
        self.events.extend(self.storyteller.lines.drain(..).map(Event::Line));
        self.narrator.charge_for_copying(world);
        if *world == self.last_seen {
            return Ok(());
        }
        let mut before = std::mem::replace(self.values, self.reader.read(self.narrator, world)?);
        for (name, new) in self.values.iter() {
            let old = before.remove(name);
            if old.as_ref() != Some(new) {
                self.events.push(Event::Change { name: name.clone(), old, new: Some(new.clone()) });
            }
        }
        self.events.extend(before.into_iter().map(|(name, old)| Event::Change { name, old: Some(old), new: None }));
        self.last_seen.clone_from(world);
        Ok(())
    }

    fn event_at_boundary(&self, happening: &Happening, world: &World) -> Event {
        let image = self.narrator.image;
        let id = |base, word| self.reader.id(image, world, base, word);
        match *happening {
            Happening::TurnBegins(number) => Event::Turn { number: u32::try_from(number).unwrap_or(0) },
            Happening::PhaseBegins { rank, kind, .. } => Event::Phase { id: id(kind, rank as i64) },
            Happening::OrderBegins { given, kind, .. } => {
                let (thing, arguments) = image.unapply(kind.kind().unwrap_or_default(), given.order);
                let arguments = arguments.map(|(parameter, word)| id(parameter.ty.base, word)).collect();
                Event::Order {
                    player: given.side as usize,
                    id: image.program.things[thing].stored_name.clone(),
                    arguments,
                }
            }
            _ => Event::OrderEnds,
        }
    }
}

/// Shows only what the viewer knows.
impl std::fmt::Debug for View {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.values.fmt(out)
    }
}
