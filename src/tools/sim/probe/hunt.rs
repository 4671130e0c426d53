//! Hunts for a wish list that beats a level's bot.
//!
//! Each round improves a list against ghosts, then tries it against the bot itself, which leaves new ghosts that answer
//! it. The best is cut short, written as a `strategy`, and that very source is played on seeds of its own.

use std::collections::BTreeSet;

use super::ghosts::{Ghost, Matchup};
use super::wishes::{Repertoire, WishList};
use super::{Exploit, Findings};
use crate::compile::pack::Location;
use crate::game::{Content, Refusal, Ruleset};
use crate::tools::bots::{Bot, all_strategies};
use crate::tools::sim::{Halt, Plan, Simulator, Tally};
use crate::vm::{Dice, Fault};

const MOST_HUNTS_FOR_A_SIDE: u64 = 2;
/// What is added to the first seed, for the games of the hunts and for those that confirm what they find.
const SEEDS_OF_HUNTS: u64 = 10_000_000;
const SEEDS_OF_A_HUNT: u64 = 1_000;
const SEEDS_THAT_CONFIRM: u64 = 20_000_000;
const RANDOM_GAMES: u64 = 4;
/// The games against the bot that judge one list, and that the rounds of a hunt may take in all.
const GAMES_IN_A_TRIAL: usize = 22;
const GAMES_IN_A_HUNT: u64 = 240;
const GHOSTS: usize = 16;
/// The lists that are tried against ghosts in a round, for each act of the repertoire, and at most.
const VARIATIONS_FOR_AN_ACT: usize = 6;
const MOST_VARIATIONS: usize = 1_500;
/// What each part of a list must add to its score, so that it stays short.
const PRICE_OF_LENGTH: f64 = 0.008;
/// A trial ends once its list is behind the best by this much, in all its games together.
const HOPELESS: f64 = 1.25;
/// Each turn after which stopping is tried costs a trial, which a long level could not afford.
const LATEST_STOP: u32 = 10;
/// A hunt that is halted still confirms what it has, on so many games.
const FEWEST_THAT_CONFIRM: u64 = 10;

/// A whole game has no strategies, nor has a chapter on a copy of an earlier `base`.
pub fn hunt_count(ruleset: &Ruleset, games: u64) -> u64 {
    let has_strategies = ruleset.content.rules.is_some() && ruleset.content.program.vocabulary.strategies.is_some();
    if has_strategies { 2 * (games / 16).clamp(1, MOST_HUNTS_FOR_A_SIDE) } else { 0 }
}

/// Runs one hunt, and adds what it finds to the tally. Even ranks hunt for the first side, and odd ones for the second.
pub fn hunt(ruleset: &Ruleset, plan: &Plan, rank: u64, tally: &mut Tally) {
    let (side, seed) = (rank as usize % 2, plan.setup.seed.wrapping_add(SEEDS_OF_HUNTS + rank * SEEDS_OF_A_HUNT));
    let mut hunter = Hunter {
        matchup: Matchup { ruleset, side, bots: &plan.bots },
        seed,
        dice: Dice::new(seed),
        halt: &plan.halt,
        repertoire: Repertoire::default(),
        ghosts: Vec::new(),
        games_played: 0,
        games_in_a_trial: GAMES_IN_A_TRIAL.min(plan.games.div_ceil(2) as usize),
    };
    let best = ruleset.reported(hunter.best_list(GAMES_IN_A_HUNT.min(plan.games.saturating_mul(6))));
    match best.and_then(|list| confirm(ruleset, plan, rank, &list)) {
        Ok(exploit) => tally.probe.add(Findings { exploits: vec![exploit], ..Findings::default() }),
        Err(fault) => {
            tally.faulty_games += 1;
            tally.note_fault(seed, &fault);
        }
    }
    tally.was_stopped |= plan.halt.is_raised();
}

struct Hunter<'r> {
    matchup: Matchup<'r>,
    seed: u64,
    dice: Dice,
    halt: &'r Halt,
    repertoire: Repertoire,
    /// The oldest first.
    ghosts: Vec<Ghost<'r>>,
    games_played: u64,
    games_in_a_trial: usize,
}

/// A list, with its score in each game of its trial.
struct Tried {
    list: WishList,
    scores: Vec<f64>,
    wins: usize,
}

impl Tried {
    fn merit(&self) -> f64 {
        self.scores.iter().sum::<f64>() / self.scores.len().max(1) as f64 - PRICE_OF_LENGTH * self.list.length() as f64
    }
}

impl Hunter<'_> {
    fn best_list(&mut self, games: u64) -> Result<WishList, Fault> {
        for game in 0..RANDOM_GAMES + 2 {
            let bots = if game < RANDOM_GAMES { &[Bot::RANDOM] } else { self.matchup.bots };
            let ghost =
                self.matchup.explore(self.seed.wrapping_add(SEEDS_OF_A_HUNT / 2 + game), bots, &mut self.repertoire)?;
            self.ghosts.extend((game >= RANDOM_GAMES).then_some(ghost));
        }
        let (mut best, mut seen) = (Tried { list: WishList::default(), scores: Vec::new(), wins: 0 }, BTreeSet::new());
        for round in 0..games / 10 + 2 {
            let is_unbeaten = best.wins == self.games_in_a_trial && round >= 3;
            if self.games_played >= games || is_unbeaten || self.halt.is_raised() {
                break;
            }
            // Every third round starts afresh, in case the best so far is a dead end.
            let list = self.improved(if round % 3 == 1 { WishList::default() } else { best.list.clone() });
            self.repertoire.habits.extend(list.acts().cloned());
            if seen.insert(list.clone())
                && let Some(tried) = self.trial(list, &best.scores, self.games_in_a_trial)?
                && (best.scores.is_empty() || tried.merit() > best.merit())
            {
                best = tried;
            }
        }
        self.cut_short(best)
    }

    /// Makes the list stop giving orders after the earliest turn with which it still wins as often. That a level is
    /// decided by then is a hole of its own.
    fn cut_short(&mut self, best: Tried) -> Result<WishList, Fault> {
        let most_losses = self.games_in_a_trial - best.wins;
        for last in (1..self.repertoire.turns.min(LATEST_STOP + 1)).filter(|_| 2 * best.wins > best.scores.len()) {
            let list = best.list.stopping_after(last);
            if self.trial(list.clone(), &[], most_losses)?.is_some() {
                return Ok(list);
            }
        }
        Ok(best.list)
    }

    /// Every trial is on the same seeds. Gives none for one that falls hopelessly behind a rival's scores, loses too
    /// often or is halted.
    fn trial(&mut self, list: WishList, rival: &[f64], most_losses: usize) -> Result<Option<Tried>, Fault> {
        let (mut tried, mut lead) = (Tried { list, scores: Vec::new(), wins: 0 }, 0.0);
        for game in 0..self.games_in_a_trial {
            let seed = self.seed.wrapping_add(game as u64);
            let ghost = self.matchup.against_the_bot(&tried.list, seed, &mut self.repertoire)?;
            lead += rival.get(game).map_or(0.0, |rival| ghost.outcome.score - rival);
            tried.scores.push(ghost.outcome.score);
            tried.wins += usize::from(ghost.outcome.is_a_win);
            self.ghosts.push(ghost);
            self.games_played += 1;
            if lead < -HOPELESS || game + 1 - tried.wins > most_losses || self.halt.is_raised() {
                return Ok(None);
            }
        }
        Ok(Some(tried))
    }

    /// Improves a list by random variations. Each plays one ghost after another, and is dropped as soon as it is not
    /// ahead of the best so far. Most of the ghosts are of games that this side lost.
    fn improved(&mut self, mut best: WishList) -> WishList {
        let (won, lost): (Vec<&Ghost>, Vec<&Ghost>) = self.ghosts.iter().rev().partition(|it| it.outcome.is_a_win);
        let ghosts: Vec<&Ghost> = lost.into_iter().take(GHOSTS * 3 / 4).chain(won).take(GHOSTS).collect();
        let others = |at: usize| [1, 2].map(|further| ghosts[(at + further) % ghosts.len()]);
        let ghosts: Vec<Ghost> =
            ghosts.iter().enumerate().map(|(at, ghost)| ghost.with_fallbacks(&others(at))).collect();
        // A list that goes wrong here is worth the least. If the rules are at fault, a real game will say so.
        let score = |list: &WishList, ghost: usize| {
            let outcome = self.matchup.against_a_ghost(list, &ghosts[ghost]);
            outcome.map_or(-1.0, |outcome| outcome.score) - PRICE_OF_LENGTH * list.length() as f64
        };
        let mut to_beat: Vec<f64> = (0..ghosts.len()).map(|ghost| score(&best, ghost)).collect();
        let (variations, mut seen) =
            (MOST_VARIATIONS.min(VARIATIONS_FOR_AN_ACT * self.repertoire.acts.len() + 12), BTreeSet::new());
        let mut try_out = |list: WishList, first: usize, best: &mut WishList| {
            let (mut found, mut lead) = (to_beat.clone(), 0.0);
            let stays_ahead = seen.insert(list.clone())
                && (first..first + ghosts.len()).map(|ghost| ghost % ghosts.len()).all(|ghost| {
                    found[ghost] = score(&list, ghost);
                    lead += found[ghost] - to_beat[ghost];
                    lead > 0.0
                });
            if stays_ahead {
                (*best, to_beat) = (list, found);
            }
        };
        for attempt in (0..variations).take_while(|_| !self.halt.is_raised()) {
            try_out(best.varied(&self.repertoire, &mut self.dice), attempt, &mut best);
        }
        for (attempt, list) in best.clone().shorter().enumerate() {
            try_out(list, attempt, &mut best);
        }
        best
    }
}

/// Writes a list as a `strategy`, and plays that source against the bot on seeds that no hunt has used.
fn confirm(ruleset: &Ruleset, plan: &Plan, rank: u64, list: &WishList) -> Result<Exploit, Refusal> {
    let (content, seat) = (&ruleset.content, rank as usize % 2);
    let side = ruleset.player_ids()[seat].to_owned();
    // The pack may have kept the findings of an earlier probe.
    let is_free = |name: &String| all_strategies(&content.program).all(|id| content.program.things[id].name != *name);
    let numbers = (1 + rank / 2..).step_by(MOST_HUNTS_FOR_A_SIDE as usize);
    let name = numbers.map(|number| format!("{side}_exploit_{number}")).find(is_free).unwrap_or_default();
    let strategy = list.source(ruleset, &name, seat);
    let mods: Vec<Location> = content.mods.iter().cloned().chain([Location::text("exploit", &strategy)]).collect();
    let with_it = Content::at(content.location(), &mods);
    with_it.require_no_error()?;
    let mut bots = Bot::seat(&plan.bots, 2)?;
    bots[seat] = Bot::of(&with_it, &name)?;
    let simulator = Simulator::new(&with_it, Plan::of(plan.setup.clone(), plan.games, bots), false)?;
    let seed = plan.setup.seed.wrapping_add(SEEDS_THAT_CONFIRM);
    let mut exploit = Exploit { side, name, wins: 0, games: 0, seed, strategy };
    while exploit.games < plan.games && (exploit.games < FEWEST_THAT_CONFIRM || !plan.halt.is_raised()) {
        exploit.wins += u64::from(simulator.winner(seed.wrapping_add(exploit.games))? == Some(seat));
        exploit.games += 1;
    }
    Ok(exploit)
}
