//! Monte Carlo tree search over guesses at what is hidden: one tree, and a fresh picture of the game at each iteration.

use super::imagination::{Imagination, Worth};
use crate::game::State;
use crate::vm::{Dice, Fault};

/// How much an option that has been tried little is favoured, against the spread of the values seen.
const EXPLORATION: f64 = 0.35;
/// In a chapter: the turns that are run to judge a plan, and the guesses at the enemy's plan that are kept.
const IDLE_TURNS: usize = 2;
const GUESSES: usize = 4;
/// In a game with its own flow: the choices that are made at random past the tree.
const ROLLOUT: usize = 12;

#[derive(Default)]
struct Node {
    /// Each under its option's key, since options differ from one picture to the next.
    children: Vec<(u64, usize)>,
    visits: f64,
    /// How often it could have been taken.
    chances: f64,
    /// For the player who takes it.
    total: f64,
    player: usize,
}

struct Tree {
    nodes: Vec<Node>,
    /// The lowest and the highest value seen.
    range: (f64, f64),
    path: Vec<usize>,
}

pub fn choose(imagination: &mut Imagination, real: &State, iterations: u32) -> Result<usize, Fault> {
    let mut tree = Tree { nodes: vec![Node::default()], range: (f64::MAX, f64::MIN), path: Vec::new() };
    // A plan is judged by what it adds to doing nothing in the same picture, which takes out most of the luck.
    let mut guesses = Vec::new();
    for _ in 0..if real.planning.is_some() { GUESSES } else { 0 } {
        let picture = imagination.picture(real, true)?;
        let mut idle = picture.clone();
        idle.planning.iter_mut().for_each(|planning| planning.abandon_order());
        guesses.push((imagination.play_on(&mut idle, IDLE_TURNS, 0)?, picture));
    }
    for _ in 0..iterations {
        let (baseline, mut state) = match guesses.get(imagination.dice.below(guesses.len())) {
            Some(guess) => guess.clone(),
            None => (Worth::default(), imagination.picture(real, true)?),
        };
        let worth =
            tree.descend(imagination, &mut state).and_then(|()| imagination.play_on(&mut state, IDLE_TURNS, ROLLOUT));
        tree.learn(
            worth.map_or(Worth::default(), |worth| std::array::from_fn(|player| worth[player] - baseline[player])),
        );
    }
    let merit = |option: &usize| {
        let node = tree.child(0, real.option_key(*option)).map(|child| &tree.nodes[child]);
        node.map_or((0.0, 0.0), |node| (node.visits, node.total))
    };
    let better =
        |one: &usize, other: &usize| merit(one).partial_cmp(&merit(other)).unwrap_or(std::cmp::Ordering::Equal);
    Ok((0..real.option_count()).max_by(better).unwrap_or(0))
}

impl Tree {
    fn child(&self, node: usize, key: u64) -> Option<usize> {
        self.nodes[node].children.iter().find(|child| child.0 == key).map(|child| child.1)
    }

    /// Follows the tree to an option that has not been tried, or to the end of what is being decided.
    fn descend(&mut self, imagination: &mut Imagination, state: &mut State) -> Result<(), Fault> {
        self.path.clear();
        let mut node = 0;
        while let Some(player) = state.deciding() {
            let (option, known) = self.select(node, state, &mut imagination.dice);
            node = known.unwrap_or_else(|| {
                let child = self.nodes.len();
                self.nodes[node].children.push((state.option_key(option), child));
                self.nodes.push(Node { player, chances: 1.0, ..Node::default() });
                child
            });
            self.path.push(node);
            if Imagination::ends_the_plan(state, option) {
                break;
            }
            state.decide(imagination.ruleset, option)?;
            if known.is_none() && !state.planning.as_ref().is_some_and(|planning| planning.is_filling_in()) {
                break;
            }
        }
        Ok(())
    }

    fn select(&mut self, node: usize, state: &State, dice: &mut Dice) -> (usize, Option<usize>) {
        let (spread, mut best, mut untried) = ((self.range.1 - self.range.0).max(1e-9), (f64::MIN, 0, None), 0);
        for option in 0..state.option_count() {
            let Some(child) = self.child(node, state.option_key(option)) else {
                untried += 1;
                if dice.below(untried) == 0 {
                    best = (f64::MAX, option, None);
                }
                continue;
            };
            let Node { visits, chances, total, .. } = &mut self.nodes[child];
            *chances += 1.0;
            let merit = *total / *visits / spread + EXPLORATION * (chances.sqrt() / *visits).sqrt() / 2.0;
            if merit > best.0 {
                best = (merit, option, Some(child));
            }
        }
        (best.1, best.2)
    }

    fn learn(&mut self, worth: Worth) {
        for &node in &self.path {
            let node = &mut self.nodes[node];
            node.visits += 1.0;
            node.total += worth[node.player];
        }
        if let Some(&first) = self.path.first() {
            let worth = worth[self.nodes[first].player];
            self.range = (self.range.0.min(worth), self.range.1.max(worth));
        }
    }
}
