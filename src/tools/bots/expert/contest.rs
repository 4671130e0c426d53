//! Finds a side's orders for a turn: its plan and the enemy's are improved in turn, each against the other.

use super::arena::{Arena, GLANCE, HORIZON, Plans};
use super::repertoire::{Repertoire, Way};
use crate::game::turn::Planning;
use crate::tools::bots::DEFAULT_ITERATIONS;
use crate::tools::bots::plan::cost_if_on_offer;
use crate::vm::Fault;

/// The turns that are imagined in planning one, for each of `expert:N`'s tries.
const TURNS_FOR_A_TRY: u32 = 7;
/// In words of state. Past this, each turn takes longer to imagine, so fewer are. No bundled chapter is so large.
const LARGE_WORLD: u64 = 1_500;
const MOST_PROMISING: usize = 24;
/// In all guesses but the first, the chances in 100 that a first plan passes over a promising order.
const VARIETY: usize = 45;
/// The guesses in which each of the enemy's own plans is worked out.
const GUESSES_FOR_AN_ENEMY_PLAN: usize = 4;

/// How the imagined turns are shared out, in percent, in the order that they are spent.
struct Shares {
    own_orders: u64,
    enemy_orders: u64,
    /// For working out so many plans of the enemy's as it would itself, before it is answered.
    enemy_plans: (u64, usize),
    draft: u64,
    /// For the enemy's answer to the draft. It cannot see that, so the answer is taken to come in one guess of so many.
    answer: (u64, usize),
    last_plan: u64,
}

impl Shares {
    /// Past the usual tries, a plan gains little from more polish, and more from a better idea of the enemy's.
    fn of(tries: u32) -> Self {
        match (tries / DEFAULT_ITERATIONS) as usize {
            ..=1 => Self {
                own_orders: 20,
                enemy_orders: 12,
                enemy_plans: (0, 0),
                draft: 28,
                answer: (10, 3),
                last_plan: 30,
            },
            times => Self {
                own_orders: 12,
                enemy_orders: 8,
                enemy_plans: (32, times),
                draft: 20,
                answer: (3, 6),
                last_plan: 25,
            },
        }
    }
}

struct Contender {
    side: usize,
    repertoire: Repertoire,
    /// The plan that it is taken to have in each guess.
    pool: Vec<Vec<Way>>,
}

impl Contender {
    fn against<'p>(&self, own: &'p [Way], other: &'p [Way]) -> Plans<'p> {
        if self.side == 0 { [own, other] } else { [other, own] }
    }

    /// Takes it to have this plan in one guess of every few, from the `first` on.
    fn expect(&mut self, plan: &[Way], first: usize, few: usize) {
        self.pool.iter_mut().skip(first).step_by(few).for_each(|guessed| plan.clone_into(guessed));
    }

    /// Tries single orders against an enemy who does nothing, and makes its first plans from the best.
    fn new(arena: &mut Arena, planning: &Planning, turns: u32) -> Result<Self, Fault> {
        let repertoire = Repertoire::of(arena.machine(), planning, &mut arena.imagination.dice)?;
        let (side, guesses) = (planning.side as usize, arena.guesses.len());
        let mut contender = Self { side, repertoire, pool: vec![Vec::new(); guesses] };
        let sample = contender.repertoire.fair_sample(turns as usize / GLANCE, &mut arena.imagination.dice);
        let idle: Vec<f64> = (0..guesses).map(|guess| arena.worth(side, [&[], &[]], guess, GLANCE)).collect();
        let mut gains = Vec::new();
        for (rank, way) in sample.into_iter().enumerate() {
            let guess = rank % guesses;
            let gain = arena.worth(side, contender.against(&[way], &[]), guess, GLANCE) - idle[guess];
            gains.push((gain / way.cost.ap.max(1) as f64, way));
        }
        gains.sort_by(|one, other| other.0.total_cmp(&one.0));
        let promising = gains.into_iter().take(MOST_PROMISING).filter(|(gain, _)| *gain > 0.0);
        contender.repertoire.promising = promising.map(|(_, way)| way).collect();
        for (guess, plan) in contender.pool.iter_mut().enumerate() {
            contender.repertoire.fill(plan, if guess == 0 { 0 } else { VARIETY }, &mut arena.imagination.dice);
        }
        Ok(contender)
    }

    /// Varies a plan for so many turns of play. A variation goes from guess to guess for as long as it is ahead.
    fn improve(&self, arena: &mut Arena, mut best: Vec<Way>, enemy: &Self, turns: u32, guesses: usize) -> Vec<Way> {
        let (until, mut tried) = (arena.turns_run + turns, Vec::new());
        let worth = |arena: &mut Arena, plan: &[Way], guess: usize| {
            arena.worth(self.side, self.against(plan, &enemy.pool[guess]), guess, HORIZON)
        };
        let mut to_beat: Vec<f64> = (0..guesses).map(|guess| worth(arena, &best, guess)).collect();
        for attempt in 0..turns as usize {
            if arena.turns_run >= until || arena.machine().is_exhausted() {
                break;
            }
            let plan = self.repertoire.vary(&best, &mut arena.imagination.dice);
            let mut orders: Vec<i64> = plan.iter().map(|way| way.order).collect();
            orders.sort_unstable();
            if tried.contains(&orders) {
                continue;
            }
            tried.push(orders);
            let (mut found, mut lead) = (to_beat.clone(), 0.0);
            let stays_ahead = (attempt..attempt + guesses).map(|guess| guess % guesses).all(|guess| {
                found[guess] = worth(arena, &plan, guess);
                lead += found[guess] - to_beat[guess];
                // Among equals the shorter is taken, since an order that changes nothing still costs.
                lead > 0.0 || (lead == 0.0 && plan.len() < best.len())
            });
            if stays_ahead {
                (best, to_beat) = (plan, found);
            }
        }
        best
    }
}

pub fn best_orders(arena: &mut Arena, planning: &Planning, tries: u32) -> Result<Vec<i64>, Fault> {
    let turns = u64::from(tries * TURNS_FOR_A_TRY) * LARGE_WORLD / LARGE_WORLD.max(planning.view.size() as u64);
    let (machine, share) = (arena.machine(), |percent: u64| (turns * percent / 100) as u32);
    let theirs = Planning::of_orders(&arena.rules, machine, &arena.guesses[0], 1 - planning.side)?;
    let (guesses, shares) = (arena.guesses.len(), Shares::of(tries));
    let mut us = Contender::new(arena, planning, share(shares.own_orders))?;
    let mut them = Contender::new(arena, &theirs, share(shares.enemy_orders))?;
    let enemy_plans = shares.enemy_plans.1.min(guesses);
    for rank in 0..enemy_plans {
        let turns = share(shares.enemy_plans.0) / enemy_plans as u32;
        let plan = them.improve(arena, them.pool[rank].clone(), &us, turns, GUESSES_FOR_AN_ENEMY_PLAN);
        them.expect(&plan, rank, enemy_plans);
    }
    let draft = us.improve(arena, us.pool[0].clone(), &them, share(shares.draft), guesses * 3 / 4);

    us.pool[0] = draft.clone();
    let answer = them.improve(arena, them.pool[0].clone(), &us, share(shares.answer.0), guesses.div_ceil(3));
    them.expect(&answer, 1, shares.answer.1);
    let best = us.improve(arena, draft, &them, share(shares.last_plan), guesses);

    let (mut orders, mut left): (Vec<i64>, _) = (planning.planned().collect(), planning.left);
    let given = orders.len();
    for way in best {
        if let Some(cost) = cost_if_on_offer(machine, planning, way.order, &orders, left)? {
            orders.push(way.order);
            left = left.less(cost);
        }
    }
    Ok(orders.split_off(given))
}
