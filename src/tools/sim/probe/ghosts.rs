//! Plays a wish list against a bot, or against the ghost of one: the plans that it made in an earlier game.
//!
//! A ghost does not think, so a game against it is hundreds of times quicker. It does not answer either, so what beats
//! ghosts is only a candidate.

use super::wishes::{Act, Repertoire, WishList};
use crate::compile::ir::NONE;
use crate::game::turn::{Asking, Cost, Judge, Planning, Turn};
use crate::game::{Ruleset, State};
use crate::tools::bots::Bot;
use crate::tools::bots::imagination::{run_turns, worth};
use crate::tools::bots::plan::Plan;
use crate::tools::sim::playing::Playout;
use crate::vm::{Dice, Fault, Machine, Value, World};

const MOST_TURNS_PAST_A_GHOST: usize = 50;

/// One side of a level, and the bots that play it.
pub struct Matchup<'r> {
    pub ruleset: &'r Ruleset,
    pub side: usize,
    pub bots: &'r [Bot],
}

#[derive(Clone)]
pub struct Ghost<'r> {
    opening: Playout<'r>,
    /// The bot's plan for each turn.
    plans: Vec<Plan>,
    /// The outcome of the game that it comes from.
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub is_a_win: bool,
    /// A win counts for 1, and how the side stands at the end for up to a half either way.
    pub score: f64,
}

impl Ghost<'_> {
    /// A bot would not waste what an order that has become impossible leaves it. So each turn's orders are followed by
    /// those that other ghosts gave on that turn, and by its own of the turn before.
    pub fn with_fallbacks(&self, others: &[&Self]) -> Self {
        let mut ghost = self.clone();
        for (turn, plan) in ghost.plans.iter_mut().enumerate() {
            let of_others = others.iter().filter_map(|other| other.plans.get(turn));
            for &order in of_others.chain(self.plans[..turn].last()).flat_map(|other| &other.orders) {
                if !plan.orders.contains(&order) {
                    plan.orders.push(order);
                }
            }
        }
        ghost
    }
}

impl<'r> Matchup<'r> {
    /// Lets any bots play both sides, to learn what this one is offered and what its bot likes.
    pub fn explore(&self, seed: u64, bots: &[Bot], repertoire: &mut Repertoire) -> Result<Ghost<'r>, Fault> {
        self.record(seed, bots, |machine, playout, planning| {
            let option = playout.choice_of(bots, self.side)?;
            if planning.planned().next().is_none() && !playout.state.driver.is_filling_in() {
                repertoire.note(machine, planning)?;
            }
            if playout.state.driver.ends_the_plan(option) && bots == self.bots {
                repertoire.habits.extend(planning.planned().map(|way| Act::giving(machine, planning, way)));
            }
            repertoire.turns = repertoire.turns.max(playout.state.turn(machine).unwrap_or(0));
            Ok(option)
        })
    }

    /// Plays a list against the real bot. Whatever the side is offered in that game joins the repertoire.
    pub fn against_the_bot(&self, list: &WishList, seed: u64, repertoire: &mut Repertoire) -> Result<Ghost<'r>, Fault> {
        let mut follower = Follower { list, plan: None };
        self.record(seed, self.bots, |machine, playout, planning| {
            if planning.asking == Asking::Order && planning.planned().next().is_none() {
                repertoire.note(machine, planning)?;
            }
            follower.choose(machine, &playout.state, planning)
        })
    }

    /// Nothing is offered or chosen here: both plans go straight to the turn, which drops what does not hold.
    pub fn against_a_ghost(&self, list: &WishList, ghost: &Ghost) -> Result<Outcome, Fault> {
        let (machine, mut world) = (self.ruleset.machine(), ghost.opening.state.world.clone());
        let (Some(rules), side) = (&self.ruleset.content.rules, self.side as i64) else {
            return Ok(Outcome::default());
        };
        let (mut turn, mut winner) = (Turn::default(), None);
        for rank in 0..ghost.plans.len() + MOST_TURNS_PAST_A_GHOST {
            machine.refill();
            let judge = Judge { machine: &machine, rules, view: &world, side };
            let own = list.plan(judge, judge.ask(rules.current_turn, &[])? as u32)?;
            let news = judge.ask(rules.current_headline, &[])?;
            let answers =
                if news == NONE { Value::default() } else { judge.evaluate(rules.answers_open_to, &[side, news])? };
            turn.take_plans(&Turn::default());
            turn.replies[self.side] = own.replies.iter().copied().rfind(|&answer| answers.has(answer));
            // Past the end of its own game, a ghost goes on as it ended.
            let theirs = ghost.plans.get(rank).or(ghost.plans.last());
            turn.replies[1 - self.side] = theirs.and_then(|plan| plan.replies.first().copied());
            for (giver, plan) in [(side, &own)].into_iter().chain(theirs.map(|plan| (1 - side, plan))) {
                turn.responses.extend(&plan.responses);
                for &order in &plan.orders {
                    turn.give(giver, order, Cost::default());
                }
            }
            world.dice = Dice::on_stream(ghost.opening.seed, rank as u64);
            winner = run_turns(&machine, rules, &mut turn, &mut world, 1)?;
            if winner.is_some() {
                break;
            }
        }
        self.outcome(&world, winner)
    }

    /// `choose` plays this side, and the enemy's bot is recorded.
    fn record(
        &self,
        seed: u64,
        bots: &[Bot],
        mut choose: impl FnMut(&Machine, &Playout, &Planning) -> Result<usize, Fault>,
    ) -> Result<Ghost<'r>, Fault> {
        let (opening, mut plans) = (Playout::open(self.ruleset, seed)?, Vec::new());
        let end = opening.clone().play_out(&mut (), |machine, playout, player| {
            let Some(planning) = playout.state.driver.planning() else { return Ok(0) };
            if player == self.side {
                return choose(machine, playout, planning);
            }
            let option = playout.choice_of(bots, player)?;
            if playout.state.driver.ends_the_plan(option) {
                let (replies, responses) =
                    (Vec::from_iter(planning.turn.replies[player]), planning.own_responses().into());
                plans.push(Plan { replies, responses, orders: planning.planned().collect() });
            }
            Ok(option)
        })?;
        Ok(Ghost { opening, plans, outcome: self.outcome(&end.world, end.winner)? })
    }

    fn outcome(&self, world: &World, winner: Option<usize>) -> Result<Outcome, Fault> {
        let (is_a_win, standing) = (winner == Some(self.side), worth(&self.ruleset.machine(), world, None)?);
        Ok(Outcome { is_a_win, score: f64::from(u8::from(is_a_win)) + standing[self.side] / 2.0 })
    }
}

/// Makes a side's choices as a wish list plans them.
struct Follower<'l> {
    list: &'l WishList,
    /// The plan that is being given, with the turn that it is for.
    plan: Option<(u32, Plan)>,
}

impl Follower<'_> {
    fn choose(&mut self, machine: &Machine, state: &State, planning: &Planning) -> Result<usize, Fault> {
        let turn = state.turn(machine).unwrap_or(0);
        let (_, plan) = match self.plan.take_if(|(made_on, _)| *made_on == turn) {
            Some(known) => self.plan.insert(known),
            None => self.plan.insert((turn, self.list.plan(planning.judge(machine), turn)?)),
        };
        Ok(plan.next_option(machine, planning)?.or(planning.silent_option()).unwrap_or(0))
    }
}
