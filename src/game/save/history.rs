//! Writes down a game: each choice by name, with what it changed. That is worked out by playing the game again,
//! so that play itself keeps nothing but a list of numbers.

use super::format::{FORMAT, Made, PackRole, SavedPack, Stored};
use super::{Save, Step};
use crate::compile::ir::Base;
use crate::compile::pack::Location;
use crate::game::{Error, Game, Ruleset, State};
use crate::vm::{Fault, Snapshot};

impl State {
    /// The options by the ids of what they pick. Those that would read the same are numbered.
    pub fn option_names(&self, ruleset: &Ruleset) -> Vec<String> {
        self.options_named(ruleset, &|base, word| ruleset.image.stored_name(&self.stage.world, base, word))
    }

    pub fn options_named(&self, ruleset: &Ruleset, id_of: &dyn Fn(Base, i64) -> String) -> Vec<String> {
        let image = &ruleset.image;
        let name = |option| match (&self.planning, &ruleset.content.rules, self.stage.thread.option(image, option)) {
            (Some(planning), Some(rules), _) => planning.stored_name(image, rules, option, id_of),
            (_, _, None) => "none".into(),
            (_, _, Some((name, types, picked))) => {
                let values: Vec<String> = types.iter().zip(picked).map(|(ty, &word)| id_of(ty.base, word)).collect();
                if name.is_empty() || values.is_empty() {
                    format!("{name}{}", values.concat())
                } else {
                    format!("{name}({})", values.join(", "))
                }
            }
        };
        let mut seen = std::collections::HashMap::new();
        let numbered = |name: String| match *seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => name,
            count => format!("{name} ({count})"),
        };
        (0..self.option_count()).map(name).map(numbered).collect()
    }

    /// Takes an option, and tells what changed in each phase that it ran.
    pub fn decide_and_compare(&mut self, ruleset: &Ruleset, option: usize) -> Result<Vec<(String, Snapshot)>, Fault> {
        let mut before = self.stage.world.clone();
        self.stage.checkpoints = Some(Vec::new());
        self.decide(ruleset, option)?;
        let mut checkpoints = self.stage.checkpoints.take().unwrap_or_default();
        checkpoints.extend(self.planning.is_none().then(|| (String::new(), self.stage.world.clone())));
        let compare = |(phase, after)| {
            Ok((phase, ruleset.image.snapshot(&after, Some(&std::mem::replace(&mut before, after.clone())))?))
        };
        checkpoints.into_iter().map(compare).collect()
    }
}

impl Game {
    /// Saves the game as it stands, at any choice or at its end.
    pub fn save(&self) -> Result<Save, Error> {
        let (content, config) = (&self.ruleset.content, &self.ruleset.image.config);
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
            let fingerprint = content.fingerprint(at);
            SavedPack { name: manifest.name.clone(), version: manifest.version.to_string(), fingerprint, role, path }
        };
        Ok(Save(Stored {
            fronde_save: FORMAT,
            checksum: String::new(),
            packs: content.packs.iter().enumerate().map(pack).collect(),
            level: config.level.map(|level| content.program.things[level].name.clone()),
            players: config.players,
            seed: self.setup.seed,
            settings: self.setup.settings.clone(),
            legacy: self.setup.legacy.state.clone(),
            renamed: content.renames().cloned().collect(),
            state: self.reported(self.ruleset.image.snapshot(&self.state.stage.world, None))?,
            history: self.reported(self.history())?,
        }))
    }

    fn history(&self) -> Result<Vec<Step>, Fault> {
        let (ruleset, players) = (&self.ruleset, self.players());
        let mut state = self.origin.state.clone();
        state.stage.journal = None;
        let mut history = self.origin.history.clone();
        history.push(Step::Position(ruleset.image.snapshot(&state.stage.world, None)?));
        for &option in &self.decisions {
            let (turn, player) =
                (state.turn(ruleset), state.deciding().map_or("", |player| players[player]).to_owned());
            let name = state.option_names(ruleset).swap_remove(option as usize);
            history.push(Step::Choice(Made {
                turn,
                player,
                option: name,
                changes: state.decide_and_compare(ruleset, option as usize)?,
            }));
        }
        Ok(history)
    }
}
