//! Campaigns played by bots: which levels each seed goes through, and what it brings to each.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::Plan;
use super::playing::Playout;
use crate::compile::ir::ThingId;
use crate::game::save::{Snapshot, handed_on};
use crate::game::{Content, Refusal, Ruleset, Setup};
use crate::source::msg;
use crate::tools::bots::Bot;

/// A campaign whose levels lead back to each other is stopped after this many.
const MOST_LEVELS: usize = 100;
/// How many seeds have their [`Way`] cached. The campaign of any other seed is played again for each level.
const WAYS_KEPT: usize = 100_000;

/// The levels that one campaign has played. Each has the campaign's seed, and another each time that it is played again.
pub struct Itinerary {
    seed: u64,
    levels: Vec<ThingId>,
}

impl Itinerary {
    pub fn of(seed: u64, first: Option<ThingId>) -> Self {
        Self { seed, levels: first.into_iter().collect() }
    }

    /// Adds a level. Gives the seed to play it with, or none if the campaign has gone on too long.
    pub fn go_to(&mut self, level: ThingId) -> Option<u64> {
        let visits = self.levels.iter().filter(|&&played| played == level).count() as u64;
        self.levels.push(level);
        (self.levels.len() <= MOST_LEVELS).then(|| self.seed.wrapping_add(visits << 32))
    }
}

/// Each level that one campaign reaches, with what it is handed on its first visit.
type Way = BTreeMap<ThingId, Snapshot>;

#[derive(Debug)]
pub struct Campaign {
    first: ThingId,
    rulesets: BTreeMap<ThingId, Ruleset>,
    bots: Vec<Bot>,
    ways: Mutex<HashMap<u64, Arc<Way>>>,
}

impl Campaign {
    /// One plan for each level, of which the games are those that reach it from the level of `model`.
    pub fn plans(content: &Content, model: &Plan) -> Result<Vec<Plan>, Refusal> {
        let first = Ruleset::for_setup(content, &model.setup)?.image.config.level;
        let first = first.ok_or(Refusal::Request(msg!("setup-no-levels")))?;
        let setups =
            content.levels().into_iter().map(|level| Setup { level: Some(level.into()), ..model.setup.clone() });
        let rulesets =
            setups.clone().map(|setup| Ruleset::for_setup(content, &setup)).collect::<Result<Vec<_>, _>>()?;
        let rulesets = content.level_things().iter().copied().zip(rulesets).collect();
        let campaign = Arc::new(Self { first, rulesets, bots: model.bots.clone(), ways: Mutex::default() });
        Ok(setups.map(|setup| Plan { setup, campaign: Some(campaign.clone()), ..model.clone() }).collect())
    }

    pub fn first_level(&self) -> ThingId {
        self.first
    }

    /// What a level starts with. Gives none if the campaign of this seed never comes to the level.
    pub fn handed_to(&self, level: ThingId, seed: u64) -> Option<Snapshot> {
        if level == self.first {
            return Some(Snapshot::new());
        }
        let ways = || self.ways.lock().unwrap_or_else(PoisonError::into_inner);
        let known = ways().get(&seed).cloned();
        let way = known.unwrap_or_else(|| self.way(seed).into());
        if ways().len() < WAYS_KEPT {
            ways().insert(seed, way.clone());
        }
        way.get(&level).cloned()
    }

    /// Plays a whole campaign. A fault ends it, and is left for the run of that level to report.
    fn way(&self, seed: u64) -> Way {
        let (mut way, mut itinerary) = (Way::new(), Itinerary::of(seed, Some(self.first)));
        let mut next = Some((self.first, Snapshot::new(), seed));
        while let Some((level, inherited, seed)) = next {
            way.entry(level).or_insert_with(|| inherited.clone());
            let ending = self.play(&self.rulesets[&level].inheriting(inherited), seed);
            next = ending.and_then(|(level, handed)| Some((level, handed, itinerary.go_to(level)?)));
        }
        way
    }

    /// Plays one level, and gives the level that follows with what is handed on to it.
    fn play(&self, ruleset: &Ruleset, seed: u64) -> Option<(ThingId, Snapshot)> {
        let world = Playout::open(ruleset, seed).ok()?.played_by(&self.bots).ok()?.world;
        Some((ruleset.next_level(&world).ok()??, handed_on(&ruleset.machine(), &world).ok()?))
    }
}
