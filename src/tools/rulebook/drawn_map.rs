//! The map of a game that has no `borders`, as its page draws it.

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::ir::ThingId;
use crate::game::{Content, Setup};
use crate::present::Narrator;
use crate::present::atlas::Atlas;
use crate::present::scene::Scene;
use crate::vm::Fault;

/// A game may leave some places out, and join others across the gap. So the map combines this many openings.
const OPENINGS: u64 = 12;

/// The map has each place that any opening has, and each border that is there whenever both its ends are.
pub fn drawn_map(content: &Content, narrator: &Narrator) -> Result<Option<Atlas>, Fault> {
    let setup = Setup { players: Some(narrator.config.players), ..Setup::default() };
    // A game that cannot start has a rulebook all the same, and `check` says what is wrong.
    let Ok(first) = content.try_start(&setup) else { return Ok(None) };
    let mut outlines: Vec<(BTreeSet<ThingId>, BTreeSet<_>)> = Vec::new();
    for game in (0..OPENINGS).map_while(|seed| first.try_restart(seed).ok()) {
        let (places, borders) = Scene::of(game.ruleset(), &game.state.world, Some(0))?.outline();
        outlines.push((
            places.into_iter().collect(),
            borders.into_iter().map(|(one, other)| (one.min(other), one.max(other))).collect(),
        ));
    }
    let places: BTreeSet<ThingId> = outlines.iter().flat_map(|outline| outline.0.iter().copied()).collect();
    let ranks: BTreeMap<ThingId, usize> = places.iter().copied().zip(0..).collect();
    let is_always_there = |border: &&(ThingId, ThingId)| {
        let mut with_both_ends =
            outlines.iter().filter(|outline| outline.0.contains(&border.0) && outline.0.contains(&border.1));
        with_both_ends.all(|outline| outline.1.contains(border))
    };
    let borders = outlines.iter().flat_map(|outline| &outline.1).filter(is_always_there);
    let borders = borders.map(|(one, other)| (ranks[one], ranks[other])).collect();
    Atlas::of_places(narrator, &narrator.start, &Vec::from_iter(places), borders)
}
