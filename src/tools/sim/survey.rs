//! Which simulations a request comes to: one, or one for each gate, each level of a campaign or each value of a setting.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::str::FromStr;

use super::campaign::Campaign;
use super::{Counter, Depth, Plan, Run, Simulator, gates};
use crate::game::{Content, Refusal};
use crate::source::{Message, msg};

const MOST_SWEEP_POINTS: usize = 200;

pub struct Survey {
    pub plan: Plan,
    pub is_of_the_gates: bool,
    pub is_of_the_campaign: bool,
    pub sweep: Option<Sweep>,
}

/// A setting or a field, and values to try for it.
#[derive(Clone)]
pub struct Sweep {
    pub name: String,
    pub values: Vec<String>,
}

impl FromStr for Sweep {
    type Err = Message;

    /// As `name=1..9:2` or `name=0,1,3`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (name, list) = text.split_once('=')?;
            let values = list.split(',').map(|part| values_in(part.trim())).collect::<Option<Vec<_>>>()?;
            Some(Sweep { name: name.trim().into(), values: values.concat() })
        };
        read()
            .filter(|sweep| (1..=MOST_SWEEP_POINTS).contains(&sweep.values.len()))
            .ok_or_else(|| msg!("sim-bad-sweep", most = MOST_SWEEP_POINTS))
    }
}

/// The values of one item of a sweep: a value, or a range. A range that is too long is cut just past the limit.
fn values_in(text: &str) -> Option<Vec<String>> {
    let Some((first, rest)) = text.split_once("..") else { return (!text.is_empty()).then(|| vec![text.into()]) };
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let [from, to] = [first, last].map(|end| end.trim_end_matches('%').parse::<i32>().ok());
    let step = step.trim_end_matches('%').parse::<NonZeroUsize>().ok()?;
    let unit = if last.ends_with('%') { "%" } else { "" };
    let values = (from?..=to?).step_by(step.get()).take(MOST_SWEEP_POINTS + 1).map(|value| format!("{value}{unit}"));
    Some(values.collect()).filter(|values: &Vec<String>| !values.is_empty())
}

impl Survey {
    pub fn simulators(&self, content: &Content) -> Result<Vec<Simulator>, Refusal> {
        let watches_lines = self.sweep.is_none() && !self.is_of_the_gates && self.plan.depth == Depth::Games;
        self.plans(content)?.into_iter().map(|plan| Simulator::new(content, plan, watches_lines)).collect()
    }

    /// `count_all` is as for [`Simulator::run`].
    pub fn run(
        &self,
        simulator: &Simulator,
        count_all: impl FnMut(Range<usize>) -> Vec<Counter>,
    ) -> Result<Run, Refusal> {
        let mut run = simulator.run(count_all)?;
        // A sweep is meant to move win rates out of their bands, so no gate judges it.
        if self.sweep.is_some() {
            run.heading.gates.clear();
        }
        Ok(run)
    }

    fn plans(&self, content: &Content) -> Result<Vec<Plan>, Refusal> {
        let (plan, mut plans) = (&self.plan, Vec::new());
        if self.is_of_the_gates {
            content.try_start(&plan.setup)?;
            plans = gates::plans(content, plan)?;
            plans.retain(|gate| plan.setup.level.is_none() || gate.setup.level == plan.setup.level);
        }
        for (name, value) in self.sweep.iter().flat_map(|sweep| sweep.values.iter().map(|value| (&sweep.name, value))) {
            let mut point = plan.clone();
            point.setup.settings.push((name.clone(), value.clone()));
            plans.push(point);
        }
        match plans.is_empty() {
            true if self.is_of_the_gates => Err(Refusal::Request(msg!("sim-no-gate"))),
            true if self.is_of_the_campaign => Campaign::plans(content, plan),
            true => Ok(vec![plan.clone()]),
            false => Ok(plans),
        }
    }
}

/// Adds the runs of one more shard to those of the others.
pub fn merge_shard(merged: Vec<Run>, runs: Vec<Run>) -> Result<Vec<Run>, Message> {
    match merged.len() {
        0 => Ok(runs),
        count if count != runs.len() => Err(msg!("shard-of-other-flags")),
        _ => merged.into_iter().zip(runs).map(|(ours, theirs)| ours.merged(theirs)).collect(),
    }
}
