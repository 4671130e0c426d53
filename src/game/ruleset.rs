//! The rules of one game, ready to run: content with its level, players and settings settled.

use std::sync::{Arc, OnceLock};

use unicode_normalization::UnicodeNormalization;

use super::save::Snapshot;
use super::{Adjustable, Content, Legacy, Refusal};
use crate::compile::check::StatedField;
use crate::compile::conventions::BaseFunction;
use crate::compile::ir::{Function, FunctionId, Program, Role, ThingId};
use crate::source::{Message, msg, one_of};
use crate::vm::{Config, Fault, Image, Machine, World};

/// How to start a game. The default is the first level, the fewest players and seed 0.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The id of a level.
    pub level: Option<String>,
    /// How many play.
    pub players: Option<usize>,
    /// The same seed and the same choices always give the same game.
    pub seed: u64,
    /// Names of settings, or of fields such as `typesetter.money`, with their values, written as in the language.
    pub settings: Vec<(String, String)>,
    /// What the level before handed on: see [`Game::legacy`](super::Game::legacy).
    pub legacy: Legacy,
}

#[derive(Debug)]
pub struct Ruleset {
    pub content: Content,
    pub image: Arc<Image>,
    /// What the level before handed on.
    pub inherited: Snapshot,
    traced: OnceLock<Result<Box<Ruleset>, Fault>>,
}

impl Ruleset {
    /// Lowers all that a game and its tools can call, and `more_entries`.
    pub fn new(content: &Content, config: Config, more_entries: &[FunctionId]) -> Result<Self, Fault> {
        Self::lowered(content, config, more_entries, None)
    }

    fn lowered(
        content: &Content,
        config: Config,
        more_entries: &[FunctionId],
        model: Option<&Image>,
    ) -> Result<Self, Fault> {
        let (program, is_traced) = (&content.program, config.is_traced);
        let can_be_asked = |function: &Function| {
            function.is_a_reading() || (is_traced && matches!(function.role, Role::Formula | Role::Let | Role::Reader))
        };
        let entries = (content.rules.iter().flat_map(|rules| rules.functions()))
            .chain(program.flow)
            .chain(program.vocabulary.functions())
            .chain(program.things_handed_on.iter().map(|handed| handed.1))
            .chain(program.conventions.entries())
            .chain(more_entries.iter().copied())
            .chain(program.functions.iter().filter(|(_, function)| can_be_asked(function)).map(|(id, _)| id));
        let image = Image::build(program, config, entries, model)?.into();
        Ok(Self { content: content.clone(), image, inherited: Snapshot::new(), traced: OnceLock::new() })
    }

    /// The same rules, lowered so that any formula can be asked and tells how it comes out. They can run on the worlds
    /// of these.
    pub fn traced(&self) -> Result<&Self, Fault> {
        let lower = || {
            let config = Config { is_traced: true, is_optimised: false, ..self.image.config.clone() };
            let traced = Self::lowered(&self.content, config, &[], Some(&self.image))?;
            Ok(Box::new(Self { inherited: self.inherited.clone(), ..traced }))
        };
        self.traced.get_or_init(lower).as_deref().map_err(Clone::clone)
    }

    pub(super) fn in_language(&self, language: &str) -> Result<Self, Refusal> {
        let (content, image, inherited) =
            (self.content.try_in_language(language)?, self.image.clone(), self.inherited.clone());
        Ok(Self { content, image, inherited, traced: OnceLock::new() })
    }

    /// The same rules, in a game that starts with what another has handed on.
    pub fn inheriting(&self, inherited: Snapshot) -> Self {
        Self { content: self.content.clone(), image: self.image.clone(), inherited, traced: OnceLock::new() }
    }

    /// The level that follows, as the world now is.
    pub fn next_level(&self, world: &World) -> Result<Option<ThingId>, Fault> {
        let (program, Some(level)) = (&self.content.program, self.image.config.level) else { return Ok(None) };
        let level = &program.things[level];
        let formula =
            program.vocabulary.function(BaseFunction::NextLevel).filter(|_| program.vocabulary.next.is_some());
        let next = formula.map_or(Ok(level.position as i64 + 1), |formula| self.machine().ask(world, formula, &[]))?;
        Ok(program.thing(level.kind, next))
    }

    /// Whether the level says itself what follows it, so that a defeat too may lead somewhere.
    pub fn names_its_next_level(&self) -> bool {
        let program = &self.content.program;
        let field = program.vocabulary.next.map(|field| &program.fields[field]);
        field.zip(self.image.config.level).is_some_and(|(field, level)| field.given_by(level).is_some())
    }

    /// A machine with the budget of one decision.
    pub fn machine(&self) -> Machine<'_> {
        Machine::new(&self.image)
    }

    pub fn reported<T>(&self, result: Result<T, Fault>) -> Result<T, Refusal> {
        result.map_err(|fault| self.content.error(&fault))
    }

    pub fn player_ids(&self) -> Vec<&str> {
        let program = &self.content.program;
        let things = program.players.iter().flat_map(|players| &program.kinds[players.kind].things);
        things.take(self.image.config.players).map(|&player| program.things[player].name.as_str()).collect()
    }

    /// The orders that a side of a chapter may ever give.
    pub fn orders_of(&self, side: usize) -> Vec<ThingId> {
        let (machine, Some(rules)) = (self.machine(), &self.content.rules) else { return Vec::new() };
        let kind = rules.order_kind(&machine.program);
        let may_use =
            |&order: &i64| machine.ask(&machine.start, rules.may_use, &[side as i64, order]).is_ok_and(|may| may != 0);
        machine.present[kind].members().filter(may_use).filter_map(|order| machine.program.thing(kind, order)).collect()
    }

    pub fn for_setup(content: &Content, setup: &Setup) -> Result<Self, Refusal> {
        content.require_no_error()?;
        let program = &content.program;
        if !content.is_playable() {
            let pack = &program.packs[program.main_pack];
            return Err(Refusal::Request(msg!("setup-nothing-to-play", pack = pack)));
        }
        let (mut settings, mut fields) = (Vec::new(), Vec::new());
        for (name, value) in &setup.settings {
            let adjustable = Adjustable::named(program, name).map_err(Refusal::Request)?;
            let word = adjustable.word_for(program, value).map_err(Refusal::Request)?;
            match adjustable {
                Adjustable::Setting(id) => settings.push((id, word)),
                Adjustable::Field(thing, id) => {
                    fields.push(StatedField { thing, field: program.fields[id].name.clone(), word });
                }
            }
        }
        let content = &if fields.is_empty() { content.clone() } else { content.with_fields(&fields)? };
        let config = Config {
            level: level(content, setup.level.as_deref()).map_err(Refusal::Request)?,
            players: players(program, setup.players).map_err(Refusal::Request)?,
            settings,
            test: None,
            is_traced: false,
            is_optimised: !content.skips_the_optimiser,
            specialised: content
                .rules
                .iter()
                .flat_map(|rules| [rules.may_give, rules.ap_cost, rules.money_cost, rules.close_phase])
                .collect(),
            counts_once: true,
            skips_unheard_words: program.marks.is_empty(),
        };
        let ruleset = Self::new(content, config, &[]).map_err(|fault| content.error(&fault))?;
        Ok(Self { inherited: setup.legacy.state.clone(), ..ruleset })
    }
}

fn level(content: &Content, wanted: Option<&str>) -> Result<Option<ThingId>, Message> {
    let Some(wanted) = wanted.map(|wanted| wanted.nfc().collect::<String>()) else {
        return Ok(content.level_things().first().copied());
    };
    match content.levels().iter().rposition(|&level| level == wanted) {
        Some(at) => Ok(Some(content.level_things()[at])),
        None if content.levels().is_empty() => Err(msg!("setup-no-levels")),
        None => Err(msg!("setup-unknown-level", level = wanted, levels = one_of(content.levels()))),
    }
}

fn players(program: &Program, wanted: Option<usize>) -> Result<usize, Message> {
    let seats = program.players.map_or(0..=0, |players| players.least..=players.most);
    match wanted.unwrap_or(*seats.start()) {
        count if seats.contains(&count) => Ok(count),
        count => Err(msg!("setup-player-count", allowed = one_of(seats), asked = count)),
    }
}

impl Machine<'_> {
    /// The definitions that a formula of `base` lists. There are none if the game lacks that formula.
    pub fn listed_by(&self, formula: BaseFunction, world: &World, arguments: &[i64]) -> Result<Vec<ThingId>, Fault> {
        let Some(formula) = self.program.vocabulary.function(formula).filter(|_| self.config.level.is_some()) else {
            return Ok(Vec::new());
        };
        let (kind, set) =
            (self.program.functions[formula].returns.base.kind(), self.evaluate(world, formula, arguments)?);
        Ok(set.members().filter_map(|position| self.program.thing(kind?, position)).collect())
    }
}
