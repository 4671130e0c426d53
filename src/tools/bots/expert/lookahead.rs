//! How `expert` plays a game with its own flow. It searches its own turn as `search` does, and then tries the best
//! options further: through the other players' turns and its own next, each played by a quick search.

use crate::game::State;
use crate::tools::bots::DEFAULT_ITERATIONS;
use crate::tools::bots::imagination::Imagination;
use crate::tools::bots::search::Tree;
use crate::vm::Fault;

/// Deals of what is hidden. Each is used many times, with other dice.
const PICTURES: usize = 16;
const FINALISTS: usize = 7;
/// How far behind the best an option may be at the end of the player's own turn, and still be tried further.
const MARGIN: f64 = 0.1;
/// What that first value still counts for, beside the one further on.
const FIRST_VALUE: f64 = 0.1;
/// The guesses in which a finalist is tried, at the usual number of tries.
const FEWEST_GUESSES: f64 = 4.0;
const MOST_GUESSES: f64 = 24.0;
/// A finalist is dropped once it is so many standard errors from beating the leader by a gain that matters.
const STANDARD_ERRORS: f64 = 1.4;
const GAIN_THAT_MATTERS: f64 = 0.005;
/// The rounds that are played ahead, the present one included, and the lines that are tried for each turn in them.
const ROUNDS: u32 = 2;
const LINES: usize = 4;
/// The most choices in a row that count as one player's turn.
const LONGEST_TURN: usize = 20;

struct Finalist {
    option: usize,
    node: usize,
    /// What it has been worth in each guess so far.
    worths: Vec<f64>,
}

impl Finalist {
    /// Whether more guesses are unlikely to show that it is much better than the leader.
    fn is_beaten_by(&self, leader: &[f64], effort: f64) -> bool {
        let (count, gaps) = (leader.len() as f64, leader.iter().zip(&self.worths).map(|(ahead, own)| ahead - own));
        let mean = gaps.clone().sum::<f64>() / count;
        let variance = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / (count - 1.0);
        mean + GAIN_THAT_MATTERS / effort.sqrt() > STANDARD_ERRORS * (variance / count).sqrt()
    }
}

pub fn choose(imagination: &mut Imagination, real: &State, tries: u32) -> Result<usize, Fault> {
    let pictures = (0..PICTURES).map(|_| imagination.picture(real, false)).collect::<Result<Vec<_>, _>>()?;
    let set_up = |imagination: &mut Imagination, state: &mut State| {
        state.clone_from(&pictures[imagination.dice.below(pictures.len())]);
        state.world.dice = imagination.new_dice();
        imagination.machine.pay(state.size(), None)
    };
    let tree = Tree::grown(imagination, real, tries, set_up);
    let tried = tree
        .best_first(0, real)
        .into_iter()
        .map_while(|(option, node)| Some(Finalist { option, node: node?, worths: Vec::new() }));
    let mut finalists: Vec<Finalist> = tried.take(FINALISTS).collect();
    let Some(best) = finalists.first().map(|best| tree.value_of(best.node)) else { return Ok(0) };
    finalists.retain(|finalist| tree.value_of(finalist.node) >= best - MARGIN);
    let effort = f64::from(tries) / f64::from(DEFAULT_ITERATIONS);
    let mut ahead = Lookahead { state: real.clone(), trial: real.clone(), best: real.clone() };
    for guess in 1..=(MOST_GUESSES * effort) as usize {
        if finalists.len() == 1 || imagination.machine.is_exhausted() {
            break;
        }
        // Each finalist meets the same luck.
        let dice = imagination.new_dice();
        for finalist in &mut finalists {
            imagination.dice = dice.clone();
            let further =
                set_up(imagination, &mut ahead.state).and_then(|()| ahead.worth_of(imagination, &tree, finalist));
            finalist.worths.push(further.unwrap_or(-1.0) + FIRST_VALUE * tree.value_of(finalist.node));
        }
        finalists.sort_by(|one, other| other.worths.iter().sum::<f64>().total_cmp(&one.worths.iter().sum()));
        if guess as f64 >= FEWEST_GUESSES * effort.sqrt().max(1.0) {
            let (leading, leader) = (finalists[0].option, finalists[0].worths.clone());
            finalists.retain(|finalist| finalist.option == leading || !finalist.is_beaten_by(&leader, effort));
        }
    }
    Ok(finalists[0].option)
}

/// A game that is being played ahead, with two buffers.
struct Lookahead {
    state: State,
    trial: State,
    best: State,
}

impl Lookahead {
    fn worth_of(&mut self, imagination: &mut Imagination, tree: &Tree, finalist: &Finalist) -> Result<f64, Fault> {
        let (player, image) = (imagination.player, imagination.machine.image);
        let until = self.state.turn(image).map(|turn| turn + ROUNDS);
        let mut next = Some((finalist.option, finalist.node));
        while let Some((option, node)) = next {
            imagination.decide(&mut self.state, option)?;
            let best = tree.best_first(node, &self.state).first().and_then(|best| Some((best.0, best.1?)));
            next = best.filter(|_| self.state.deciding() == Some(player));
        }
        // How things stand a round sooner counts for half, since luck has had less say there.
        let mut sooner = None;
        // Where the game counts its rounds, each player gets as many turns, however the choices pass between them.
        for _ in 0..ROUNDS as usize * image.config.players * if until.is_some() { 3 } else { 1 } {
            if self.state.deciding().is_none() || until.is_some_and(|until| self.state.turn(image) >= Some(until)) {
                break;
            }
            if sooner.is_none() && until.is_some_and(|until| self.state.turn(image) >= Some(until - 1)) {
                sooner = Some(imagination.worth(&self.state.world, None)?[player]);
            }
            self.play_a_turn(imagination)?;
        }
        let later = imagination.worth(&self.state.world, self.state.winner)?[player];
        Ok(sooner.map_or(later, |sooner| (sooner + later) / 2.0))
    }

    /// Plays the choices of whoever is to choose, by trying random endings on the best line so far.
    fn play_a_turn(&mut self, imagination: &mut Imagination) -> Result<(), Fault> {
        let (Self { state, trial, best }, image) = (self, imagination.machine.image);
        let (player, turn) = (state.deciding().unwrap_or(0), state.turn(image));
        let (mut best_worth, mut best_line, mut line) = (f64::MIN, Vec::new(), Vec::new());
        for _ in 0..LINES {
            imagination.machine.charge(state.size());
            trial.clone_from(state);
            line.clear();
            let kept = imagination.dice.below(best_line.len());
            while trial.deciding() == Some(player) && trial.turn(image) == turn && line.len() < LONGEST_TURN {
                let option = best_line[..kept].get(line.len()).copied();
                let option = option.unwrap_or_else(|| imagination.dice.below(trial.option_count()));
                imagination.decide(trial, option)?;
                line.push(option);
            }
            if line == best_line {
                continue;
            }
            let worth = imagination.worth(&trial.world, trial.winner)?[player];
            if worth > best_worth {
                best_worth = worth;
                std::mem::swap(best, trial);
                std::mem::swap(&mut best_line, &mut line);
            }
        }
        std::mem::swap(state, best);
        Ok(())
    }
}
