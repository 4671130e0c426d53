//! Monte Carlo tree search over guesses at what is hidden, for a game with its own flow.
//!
//! With an `outlook` to judge by, the tree holds the player's own choices, until another player must choose. Without
//! one, it holds everybody's, and games are played out at random.

use super::imagination::{Imagination, Worth};
use crate::game::State;
use crate::vm::{Dice, Fault};

/// How much an option that has been tried little is favoured, against the spread of the values seen.
const EXPLORATION: f64 = 0.4;
/// How far a node's value is drawn from its mean toward its best continuation, which may only have been lucky.
const OPTIMISM: f64 = 0.7;
const DEEPEST: usize = 20;

#[derive(Default)]
struct TreeNode {
    /// Each under its option's key, since options differ from one guess to the next.
    children: Vec<(u64, usize)>,
    /// The player who takes it, and for whom its values count.
    player: usize,
    visits: u32,
    /// How often it could have been taken.
    chances: f64,
    total: f64,
    value: f64,
}

pub struct Tree {
    nodes: Vec<TreeNode>,
    /// The lowest and the highest value seen.
    range: (f64, f64),
    /// The nodes of the present iteration.
    path: Vec<usize>,
}

pub fn choose(imagination: &mut Imagination, real: &State, iterations: u32) -> Result<usize, Fault> {
    let tree = Tree::grown(imagination, real, iterations, |imagination, state| {
        *state = imagination.picture(real, false)?;
        Ok(())
    });
    Ok(tree.best_first(0, real).first().map_or(0, |best| best.0))
}

impl Tree {
    /// `picture` sets up the game that each iteration starts from.
    pub fn grown(
        imagination: &mut Imagination,
        real: &State,
        iterations: u32,
        mut picture: impl FnMut(&mut Imagination, &mut State) -> Result<(), Fault>,
    ) -> Self {
        let mut tree = Self { nodes: vec![TreeNode::default()], range: (f64::MAX, f64::MIN), path: Vec::new() };
        let mut state = real.clone();
        for _ in 0..iterations {
            tree.path.clear();
            let worth = picture(imagination, &mut state).and_then(|()| {
                tree.descend(imagination, &mut state)?;
                imagination.play_on(&mut state, 0)
            });
            if imagination.machine.is_exhausted() {
                break;
            }
            tree.learn(worth.unwrap_or_default());
        }
        tree
    }

    /// The options of a state that a node has led to, each with its own node if it has been tried. The root is node 0.
    pub fn best_first(&self, node: usize, state: &State) -> Vec<(usize, Option<usize>)> {
        let with_node = |option| (option, self.child(node, state.driver.option_key(option)));
        let mut options: Vec<_> = (0..state.option_count()).rev().map(with_node).collect();
        let merit =
            |child: Option<usize>| child.map_or((0, f64::MIN), |it| (self.nodes[it].visits, self.nodes[it].value));
        options.sort_by(|one, other| merit(other.1).partial_cmp(&merit(one.1)).unwrap_or(std::cmp::Ordering::Equal));
        options
    }

    pub fn value_of(&self, node: usize) -> f64 {
        self.nodes[node].value
    }

    fn child(&self, node: usize, key: u64) -> Option<usize> {
        self.nodes[node].children.iter().find(|child| child.0 == key).map(|child| child.1)
    }

    fn descend(&mut self, imagination: &mut Imagination, state: &mut State) -> Result<(), Fault> {
        let mut node = 0;
        while let Some(player) = state.deciding() {
            imagination.machine.charge(state.option_count() * (1 + self.nodes[node].children.len() / 2));
            let (option, known) = self.select(node, state, &mut imagination.dice);
            node = known.unwrap_or_else(|| {
                let child = self.nodes.len();
                self.nodes[node].children.push((state.driver.option_key(option), child));
                self.nodes.push(TreeNode { player, chances: 1.0, ..TreeNode::default() });
                child
            });
            self.path.push(node);

            imagination.decide(state, option)?;
            let goes_on = if imagination.has_an_outlook() {
                state.deciding() == Some(player) && self.path.len() < DEEPEST
            } else {
                known.is_some()
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    fn select(&mut self, node: usize, state: &State, dice: &mut Dice) -> (usize, Option<usize>) {
        let (spread, mut best, mut untried) = ((self.range.1 - self.range.0).max(1e-9), (f64::MIN, 0, None), 0);
        for option in 0..state.option_count() {
            let Some(child) = self.child(node, state.driver.option_key(option)) else {
                untried += 1;
                if dice.below(untried) == 0 {
                    best = (f64::MAX, option, None);
                }
                continue;
            };
            let TreeNode { visits, chances, value, .. } = &mut self.nodes[child];
            *chances += 1.0;
            let merit = *value / spread + EXPLORATION * (chances.sqrt() / f64::from(*visits)).sqrt();
            if merit > best.0 {
                best = (merit, option, Some(child));
            }
        }
        (best.1, best.2)
    }

    fn learn(&mut self, worth: Worth) {
        for &id in self.path.iter().rev() {
            let TreeNode { ref children, player, visits, total, .. } = self.nodes[id];
            let own = children.iter().map(|child| &self.nodes[child.1]).filter(|child| child.player == player);
            let best = own.map(|child| child.value).reduce(f64::max);
            let (visits, total) = (visits + 1, total + worth[player]);
            let (mean, node) = (total / f64::from(visits), &mut self.nodes[id]);
            (node.visits, node.total, node.value) =
                (visits, total, best.map_or(mean, |best| mean + OPTIMISM * (best - mean)));
        }
        if let Some(&first) = self.path.first() {
            let worth = worth[self.nodes[first].player];
            self.range = (self.range.0.min(worth), self.range.1.max(worth));
        }
    }
}
