//! A pack with its dependencies and mods, loaded and checked.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Finding, Game, Journal, Refusal, Ruleset, Setup, State};
use crate::compile::conventions::Rules;
use crate::compile::ir::{Program, ThingId};
use crate::compile::lint::Allowances;
use crate::compile::pack::{self, Location, Manifest};
use crate::compile::translation::{Catalogue, Language};
use crate::source::{self, Code, Diagnostic, Sources};
use crate::vm::{Config, Fault};

/// Everything that one game is made of. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) sources: Arc<Sources>,
    /// The packs as they were parsed, so that a simulation can check them again without reading them.
    pub(super) trees: Option<Arc<pack::Packs>>,
    pub(crate) program: Arc<Program>,
    /// The ten-phase turn, unless the game has its own flow.
    pub(crate) rules: Option<Arc<Rules>>,
    /// In load order.
    pub(crate) packs: Arc<[(Manifest, Location)]>,
    /// For each of them, the sheets that it names.
    pub(crate) sheets: Arc<[Vec<pack::sheets::SheetFile>]>,
    pub(crate) mods: Arc<[Location]>,
    /// The pack that was asked for, then every other that was read for it, even if loading failed.
    pub(super) read_from: Arc<[Location]>,
    /// One for each pack.
    pub(crate) catalogues: Arc<[Catalogue]>,
    pub(crate) language: Arc<Language>,
    pub(super) diagnostics: Arc<[Diagnostic]>,
    pub(crate) allowances: Arc<Allowances>,
    pub(super) skips_the_optimiser: bool,
}

impl Content {
    /// The same content, whose games run the code as it is first lowered. It is for Fronde's own tests.
    #[doc(hidden)]
    pub fn without_the_optimiser(&self) -> Self {
        Self { skips_the_optimiser: true, ..self.clone() }
    }

    pub(crate) fn fingerprint(&self, pack: usize) -> String {
        format!("{:016x}", crate::compile::ir::fingerprint(&self.program, &self.sources, pack))
    }

    pub(crate) fn main_pack_name(&self) -> &str {
        &self.program.packs[self.program.main_pack]
    }

    /// Those of the pack and its mods.
    pub(crate) fn gates(&self) -> impl Iterator<Item = &pack::Gate> {
        self.packs.iter().skip(self.program.main_pack).flat_map(|(manifest, _)| &manifest.gates)
    }

    pub(crate) fn try_in_language(&self, language: &str) -> Result<Self, Refusal> {
        self.require_no_error()?;
        let language = Language::find(language, &self.catalogues, &self.sources).map_err(Refusal::Request)?;
        Ok(Self { language: language.into(), ..self.clone() })
    }

    /// The codes of the languages that any of its packs is written in or translated into, in order.
    pub fn languages(&self) -> Vec<&str> {
        let codes: BTreeSet<&str> = self.catalogues.iter().flat_map(Catalogue::languages).collect();
        codes.into_iter().collect()
    }

    /// The errors and warnings that were found by reading the content.
    pub fn findings(&self) -> Vec<Finding> {
        self.diagnostics.iter().map(|diagnostic| self.finding(diagnostic.clone())).collect()
    }

    /// The findings, what is wrong with the pictures, and what goes wrong when each level is opened for each number of players.
    pub fn check(&self) -> Vec<Finding> {
        let mut diagnostics = self.diagnostics.to_vec();
        if self.require_no_error().is_ok() {
            diagnostics.extend(self.picture_faults());
            let levels = self.level_things().iter().map(|&level| Some(level));
            let seats = self.program.players.map_or(0..=0, |players| players.least..=players.most);
            let openings = levels.chain(self.level_things().is_empty().then_some(None));
            for (level, players) in openings.flat_map(|level| seats.clone().map(move |players| (level, players))) {
                let Err(fault) = self.try_to_open(Config { level, players, ..Config::default() }) else { continue };
                diagnostics.push(fault.diagnostic(&self.sources));
                // Each of the other levels would most likely take as long to say the same.
                if fault.code() == Code::StepBudget {
                    break;
                }
            }
        }
        source::tidy(&mut diagnostics);
        diagnostics.into_iter().map(|diagnostic| self.finding(diagnostic)).collect()
    }

    fn try_to_open(&self, config: Config) -> Result<(), Fault> {
        let ruleset = Ruleset::new(self, config, &[])?;
        if self.is_playable() { State::open(&ruleset, 0, &mut ()).map(drop) } else { Ok(()) }
    }

    pub(crate) fn is_playable(&self) -> bool {
        self.program.flow.is_some() || (self.rules.is_some() && !self.level_things().is_empty())
    }

    /// The ids of its levels, in order.
    pub fn levels(&self) -> Vec<&str> {
        self.level_things().iter().map(|&level| self.program.things[level].name.as_str()).collect()
    }

    pub(crate) fn level_things(&self) -> &[ThingId] {
        self.program.level_kind().map_or(&[], |kind| &self.program.kinds[kind].things)
    }

    pub(crate) fn try_start(&self, setup: &Setup) -> Result<Game, Refusal> {
        let setup = &Setup { legacy: setup.legacy.under(self), ..setup.clone() };
        Game::new(Arc::new(Ruleset::for_setup(self, setup)?), setup, Some(Journal::default()))
    }

    pub(crate) fn renames(&self) -> impl Iterator<Item = &(String, String)> {
        self.packs.iter().flat_map(|(manifest, _)| &manifest.renamed.stored)
    }

    pub(crate) fn require_no_error(&self) -> Result<(), Refusal> {
        let errors: Vec<Finding> = self.findings().into_iter().filter(Finding::is_error).collect();
        if errors.is_empty() { Ok(()) } else { Err(Refusal::Content(errors)) }
    }

    pub(crate) fn finding(&self, diagnostic: Diagnostic) -> Finding {
        Finding::new(diagnostic, &self.sources)
    }

    pub(crate) fn error(&self, fault: &Fault) -> Refusal {
        Refusal::Content(vec![self.finding(fault.diagnostic(&self.sources))])
    }
}
