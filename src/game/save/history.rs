//! Writes down a game: each choice by name, with what it changed. That is worked out by playing the game again,
//! so that play itself keeps nothing but a list of numbers.

use super::format::{FORMAT, Made, PackRole, SavedPack, Stored, json_bytes, too_large};
use super::snapshot::snapshot;
use super::{Save, Snapshot, Step};
use crate::compile::conventions::last_parameter;
use crate::compile::pack::Location;
use crate::game::{Game, Incident, Milestone, Observer, Refusal, State};
use crate::source::{limits, msg};
use crate::vm::{Fault, Machine, World};

/// Watches one choice, and notes what it changes in each phase that it runs.
pub(super) struct ChangeRecorder<'a> {
    /// Has a budget of its own, so that writing a choice down cannot make it too costly to play.
    machine: Machine<'a>,
    before: World,
    by_phase: Vec<(String, Snapshot)>,
}

impl<'a> ChangeRecorder<'a> {
    pub fn new(machine: Machine<'a>, state: &State) -> Self {
        Self { machine, before: state.world.clone(), by_phase: Vec::new() }
    }

    fn close_phase(&mut self, name: String, world: &World) -> Result<(), Fault> {
        self.by_phase.push((name, snapshot(&self.machine, world, Some(&self.before))?));
        self.before.clone_from(world);
        Ok(())
    }

    /// A flow has one phase, with no name, which ends at its next choice.
    pub fn up_to(mut self, state: &State) -> Result<Vec<(String, Snapshot)>, Fault> {
        if state.driver.planning().is_none() {
            self.close_phase(String::new(), &state.world)?;
        }
        Ok(self.by_phase)
    }
}

impl Observer for ChangeRecorder<'_> {
    fn wants_notes(&self) -> bool {
        false
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        let Incident::Reached(Milestone::PhaseEnds(rank), rules) = incident else { return Ok(()) };
        let name = machine.stored_name(world, last_parameter(&machine.program, rules.close_phase), rank as i64);
        self.close_phase(name, world)
    }
}

impl Game {
    /// All of a save but its story, which `present` adds.
    pub(crate) fn save_without_story(&self) -> Result<Save, Refusal> {
        let (content, config) = (&self.ruleset().content, &self.ruleset().image.config);
        let pack = |(at, (manifest, location)): (usize, &(crate::compile::pack::Manifest, Location))| {
            let role = match content.mods.contains(location) {
                _ if at == content.program.main_pack => PackRole::Game,
                true => PackRole::Mod,
                false => PackRole::Dependency,
            };
            let path = location
                .on_disk()
                .filter(|_| role != PackRole::Dependency)
                .map(|path| path.to_string_lossy().into_owned());
            let (name, version) = (manifest.name.clone(), manifest.version.to_string());
            let precedence = Some(location.precedence).filter(|&rank| rank > 0);
            SavedPack { name, version, fingerprint: content.fingerprint(at), role, path, precedence }
        };
        Ok(Save(Stored {
            fronde_save: FORMAT,
            checksum: String::new(),
            packs: content.packs.iter().enumerate().map(pack).collect(),
            level: config.level.map(|level| content.program.things[level].name.clone()),
            players: config.players,
            seed: self.setup().seed,
            settings: self.setup().settings.clone(),
            legacy: self.setup().legacy.state.clone(),
            renamed: content.renames().cloned().collect(),
            state: self.reported(snapshot(&self.ruleset().machine(), &self.state.world, None))?,
            history: self.history()?,
            story: Default::default(),
            seats: Vec::new(),
            remarks: Vec::new(),
            summary: None,
        }))
    }

    /// Stops as soon as it is too long for any save.
    pub(in crate::game) fn history(&self) -> Result<Vec<Step>, Refusal> {
        let (image, players) = (&self.ruleset().image, self.players());
        let mut replay = self.replay(0..self.timeline.choices().len())?;
        let mut history = self.timeline.origin().history.clone();
        history.push(Step::Position(self.reported(snapshot(&replay.machine, &replay.state.world, None))?));
        let mut bytes = json_bytes(&history, 1);
        while let Some(option) = replay.next_option() {
            let (turn, player) = (replay.state.turn(image), replay.state.deciding().map_or("", |seat| players[seat]));
            let option = replay.state.option_ids(image).swap_remove(option);
            let mut changes = ChangeRecorder::new(self.ruleset().machine(), &replay.state);
            self.reported(replay.step(&mut changes))?;
            let changes = self.reported(changes.up_to(&replay.state))?;
            let step = Step::Choice(Made { turn, player: player.into(), option, changes });
            bytes += json_bytes(&step, 2);
            if bytes > limits::SAVE_BYTES {
                return Err(Refusal::Save(msg!("save-game-too-long", cause = too_large())));
            }
            history.push(step);
        }
        Ok(history)
    }
}
