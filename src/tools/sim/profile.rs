//! Which lines of a pack and its mods cost the most, in play and in the bots' thinking.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Plan, Rate, Simulator};
use crate::game::{Content, Refusal};
use crate::vm::Profile;

/// Counting is slow, and a few games tell enough.
pub const GAMES_IN_A_PROFILE: u64 = 20;

pub struct Profiler(Simulator);

#[derive(Serialize)]
pub struct CostlyLine {
    pub file: String,
    pub line: usize,
    pub text: String,
    pub steps: u64,
    /// Of all the steps, in percent.
    pub share: f64,
}

impl Profiler {
    pub fn new(content: &Content, plan: Plan) -> Result<Self, Refusal> {
        let simulator = Simulator::new(&content.counting_lines(), plan, false)?;
        let (image, content) = (&simulator.ruleset.image, &simulator.ruleset.content);
        Profile::begin(image, |span| content.sources.pack_of(span) >= content.program.main_pack);
        Ok(Self(simulator))
    }

    pub fn play(&self, game: usize) -> Result<(), Refusal> {
        self.0.winner(self.0.seed_of(game as u64)).map(drop)
    }

    /// All the steps of the games so far, and the author's lines that had any, dearest first.
    pub fn findings(&self) -> (u64, Vec<CostlyLine>) {
        let (sources, mut lines) = (&self.0.ruleset.content.sources, BTreeMap::new());
        let Some(profile) = self.0.ruleset.image.profile.get() else { return (0, Vec::new()) };
        for (span, steps) in profile.steps_by_place().filter(|(_, steps)| *steps > 0) {
            lines.entry((&sources.file(span.file).path, sources.position(span).0)).or_insert((span, 0)).1 += steps;
        }
        let costly = lines.into_iter().map(|((file, line), (span, steps))| CostlyLine {
            file: file.clone(),
            line,
            text: sources.line(span).trim().into(),
            steps,
            share: Rate::of(steps, profile.all_steps()).rate,
        });
        let mut costly: Vec<CostlyLine> = costly.collect();
        costly.sort_by_key(|line| std::cmp::Reverse(line.steps));
        (profile.all_steps(), costly)
    }
}
