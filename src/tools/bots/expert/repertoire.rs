//! The orders that a side could give, and plans that are made or changed from them at random.

use crate::compile::ir::ThingId;
use crate::game::turn::{Cost, Pick, Planning, Visited};
use crate::vm::{Dice, Fault, Machine};

/// The ways that are listed, shared among all the orders, so that a large chapter costs no more than its orders do.
const WAYS_LISTED: usize = 6_000;
const FEWEST_WAYS_OF_AN_ORDER: usize = 6;
const PASSES_IN_A_REFILL: usize = 40;
const LONGEST_PLAN: usize = 24;

/// An order with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub order: i64,
    pub cost: Cost,
    /// The rank of its order in the repertoire.
    family: usize,
}

pub struct Repertoire {
    /// The ways of each order, shuffled.
    families: Vec<Vec<Way>>,
    /// Those that did some good by themselves, best first.
    pub promising: Vec<Way>,
    means: Cost,
}

impl Repertoire {
    pub fn of(machine: &Machine, planning: &Planning, dice: &mut Dice) -> Result<Self, Fault> {
        let (most, mut families) =
            (FEWEST_WAYS_OF_AN_ORDER.max(WAYS_LISTED / planning.options.len().max(1)), Vec::new());
        machine.with_fixed_world(&planning.view, || {
            for pick in &planning.options {
                if let &Pick::Begin(order) = pick {
                    let ways = some_ways(machine, planning, order, most, dice)?;
                    let family = families.len();
                    families.push(ways.into_iter().map(|(order, cost)| Way { order, cost, family }).collect());
                }
            }
            Ok(Self { families, promising: Vec::new(), means: planning.left })
        })
    }

    /// Taken from each order in turn, so that one with many ways does not hide the others.
    pub fn fair_sample(&self, most: usize, dice: &mut Dice) -> Vec<Way> {
        let mut ranked: Vec<_> = self.families.iter().flat_map(|ways| ways.iter().copied().enumerate()).collect();
        dice.shuffle(&mut ranked);
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().take(most).map(|(_, way)| way).collect()
    }

    fn has_room(&self, plan: &[Way], way: Way) -> bool {
        plan.len() < LONGEST_PLAN && way.cost.fits(plan.iter().fold(self.means, |left, way| left.less(way.cost)))
    }

    /// Adds promising orders while there is room, passing over each with this many chances in 100.
    pub fn fill(&self, plan: &mut Vec<Way>, passes: usize, dice: &mut Dice) {
        for &way in &self.promising {
            if self.has_room(plan, way) && !plan.contains(&way) && dice.below(100) >= passes {
                plan.push(way);
            }
        }
    }

    /// A plan that differs a little. Sometimes two orders come in at once, since some work only together.
    pub fn vary(&self, plan: &[Way], dice: &mut Dice) -> Vec<Way> {
        let mut varied = plan.to_vec();
        let chosen = (!plan.is_empty()).then(|| dice.below(plan.len()));
        let newcomers = match (dice.below(100), chosen) {
            (..4, Some(at)) => {
                varied.remove(at);
                return varied;
            }
            (..26, Some(at)) => [one_of(&self.families[varied.remove(at).family], dice), None],
            (..34, Some(at)) => [Some(plan[at]), None],
            (..78, _) => [self.likely(dice), None],
            (..88, _) => [self.any(dice), None],
            (..94, _) => [self.likely(dice), self.likely(dice)],
            _ => [self.any(dice), self.any(dice)],
        };
        let mut oldest = varied.len();
        for way in newcomers.into_iter().flatten() {
            while oldest > 0 && !self.has_room(&varied, way) {
                varied.remove(dice.below(oldest));
                oldest -= 1;
            }
            if self.has_room(&varied, way) {
                varied.push(way);
            }
        }
        self.fill(&mut varied, PASSES_IN_A_REFILL, dice);
        varied
    }

    /// The better it did by itself, the more often it comes.
    fn likely(&self, dice: &mut Dice) -> Option<Way> {
        if self.promising.is_empty() {
            return self.any(dice);
        }
        let among = 1 + dice.below(self.promising.len());
        one_of(&self.promising[..among], dice)
    }

    fn any(&self, dice: &mut Dice) -> Option<Way> {
        one_of(self.families.get(dice.below(self.families.len()))?, dice)
    }
}

fn one_of(ways: &[Way], dice: &mut Dice) -> Option<Way> {
    ways.get(dice.below(ways.len())).copied()
}

/// About `most` at most, shuffled, and spread over the values of the first parameter.
fn some_ways(
    machine: &Machine,
    planning: &Planning,
    order: ThingId,
    most: usize,
    dice: &mut Dice,
) -> Result<Vec<(i64, Cost)>, Fault> {
    let (judge, mut ways, mut firsts) = (planning.judge(machine), Vec::new(), Vec::new());
    match machine.program.things[order].parameters.first() {
        Some(first) => firsts.extend(judge.candidates(first).map(Some)),
        None => firsts.push(None),
    }
    machine.charge(firsts.len());
    dice.shuffle(&mut firsts);
    for first in firsts {
        let enough = ways.len() + most.div_ceil(3);
        planning.each_way(machine, order, first.as_slice(), &mut |way, cost| {
            ways.push((way, cost));
            Ok(if ways.len() < enough { Visited::GoOn } else { Visited::Stop })
        })?;
        if ways.len() >= most {
            break;
        }
    }
    dice.shuffle(&mut ways);
    Ok(ways)
}
