//! How `search` plans in a chapter: it tries every way to finish the present order, against guesses at the enemy's
//! plan, and drops the worst two thirds after each guess.

use super::imagination::{Imagination, draw_luck, run_phases};
use crate::game::State;
use crate::game::turn::{Addition, Judge, PHASES, Planning, Turn};
use crate::vm::{Fault, Machine, World};

/// The turns that are run to judge an order.
const IDLE_TURNS: usize = 2;
const FEWEST_GUESSES: usize = 6;
const TRIES_PER_GUESS: usize = 64;
const FINALISTS: usize = 3;

struct Contender {
    option: usize,
    addition: Addition,
    /// What it has added to doing nothing more, over the guesses so far.
    gain: f64,
}

pub fn choose(imagination: &mut Imagination, real: &State, tries: usize) -> Result<usize, Fault> {
    let mut picture = imagination.picture(real, false)?;
    let Some(planning) = picture.driver.planning() else { return Ok(0) };
    let (machine, silence) = (imagination.machine, planning.silent_option());
    let additions = machine.with_fixed_world(&planning.view, || planning.additions(machine))?;
    let mut candidates = fair_share(imagination, additions, (tries * 2 / 3).max(1));
    let mut trials = Trials::default();
    for guess in 0..FEWEST_GUESSES.max(tries / TRIES_PER_GUESS) {
        let mut judge_candidates = || {
            // The first guess is that the enemy does nothing.
            if guess > 0 {
                picture = imagination.picture(real, true)?;
            }
            let Some(planning) = picture.driver.planning() else { return Ok(()) };
            trials.begin(machine, &picture.world, planning)?;
            let idle = trials.worth_of(imagination, (&picture.world, planning), None)?;
            for candidate in candidates.iter_mut().take_while(|_| !imagination.machine.is_exhausted()) {
                let worth = trials.worth_of(imagination, (&picture.world, planning), Some(candidate.addition));
                candidate.gain += worth.map_or(-1.0, |worth| worth - idle) / candidate.addition.ap().max(1) as f64;
            }
            Ok::<_, Fault>(())
        };
        match judge_candidates() {
            Err(_) if imagination.machine.is_exhausted() => break,
            judged => judged?,
        }
        candidates.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        candidates.truncate(FINALISTS.max(candidates.len() / 3));
    }
    let best = candidates.first().filter(|best| best.gain > 0.0 || silence.is_none());
    Ok(best.map(|best| best.option).or(silence).unwrap_or(0))
}

/// At most this many, taken at random from each option in turn, so that one with many ways does not hide the others.
fn fair_share(imagination: &mut Imagination, mut additions: Vec<(usize, Addition)>, most: usize) -> Vec<Contender> {
    imagination.dice.shuffle(&mut additions);
    let mut taken = vec![0; additions.iter().map(|(option, _)| option + 1).max().unwrap_or(0)];
    let rank = |(option, addition): (usize, Addition)| {
        taken[option] += 1;
        (taken[option], Contender { option, addition, gain: 0.0 })
    };
    let mut ranked: Vec<(usize, Contender)> = additions.into_iter().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().take(most).map(|(_, candidate)| candidate).collect()
}

/// Tries additions to the plan in one guess. Its buffers are reused, so that a trial allocates nothing.
#[derive(Default)]
struct Trials {
    /// The guess after the phase of answers. No order has a part in that, so the trials of orders all start here.
    answered: (World, Turn),
    /// The player's view of that. The orders that are planned already have been judged there.
    view: World,
    luck: u64,
    world: World,
    turn: Turn,
}

impl Trials {
    fn begin(&mut self, machine: &Machine, world: &World, planning: &Planning) -> Result<(), Fault> {
        let (answered, turn) = &mut self.answered;
        machine.charge_for_copying(world);
        answered.clone_from(world);
        turn.take_plans(&planning.turn);
        self.luck = draw_luck(answered);
        run_phases(machine, &planning.rules, turn, answered, self.luck, 0..1)?;
        for side in [1 - planning.side, planning.side] {
            turn.judge_ahead(&Judge::looking_at(machine, &planning.rules, answered, side, &mut self.view)?)?;
        }
        Ok(())
    }

    fn worth_of(
        &mut self,
        imagination: &Imagination,
        (guess, planning): (&World, &Planning),
        addition: Option<Addition>,
    ) -> Result<f64, Fault> {
        let (machine, Self { answered, view, luck, world, turn }) = (imagination.machine, self);
        let (start, plans, first_step) = match addition {
            None | Some(Addition::Order(..)) => (&answered.0, &answered.1, 1),
            Some(Addition::Reply(_) | Addition::Response(..)) => (guess, &planning.turn, 0),
        };
        machine.charge_for_copying(start);
        world.clone_from(start);
        turn.take_plans(plans);
        if let Some(addition) = addition {
            turn.add(imagination.player as i64, addition);
        }
        if let Some(Addition::Order(..)) = addition {
            turn.judge_ahead(&Judge { machine, rules: &planning.rules, view, side: planning.side })?;
        }
        let winner = run_phases(machine, &planning.rules, turn, world, *luck, first_step..IDLE_TURNS * PHASES)?;
        Ok(imagination.worth(world, winner)?[imagination.player])
    }
}
