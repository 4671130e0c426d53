//! Tries sets of values from the smallest change to the largest, and confirms the first that will do on fresh seeds.
//!
//! Where there are too many to try, those that seem far off come last. That is guessed by adding up what each number
//! does by itself.

use std::collections::BTreeMap;

use super::bench::{Bench, Ending, Values};
use super::knobs::Knob;
use super::{Aim, Confirmed, Pick, Tuned};
use crate::game::Refusal;
use crate::source::msg;
use crate::tools::sim::{DEFAULT_GAMES, Rate};

const MOST_POINTS: usize = 200_000;
/// The most sets of values that are tried, after each number by itself.
const MOST_TRIES: usize = 24;
/// Where not all can be tried, the search ends after so many times the games that judge one set, its ranking included.
const SETS_OF_GAMES: u64 = 8;
/// The values of each number that are first tried by themselves, to guess from.
const SOUNDINGS: usize = 4;
const FIRST_GAMES: u64 = 20;
/// A guess that is within so many points of the aims is as good as another.
const PLAUSIBLE: f64 = 7.0;
/// What is added to the first seed for the games that confirm a pick. Each pick has its own.
const SEEDS_THAT_CONFIRM: u64 = 500_000;

/// For each knob, the rank of one of its other values, or none to leave it.
type Point = Vec<Option<usize>>;

struct Search<'s, 'b> {
    bench: &'s mut Bench<'b>,
    knobs: &'s [Knob],
    aims: &'s [Aim],
    /// For each aim, the games of each point that has been played.
    played: BTreeMap<Point, Vec<Vec<Ending>>>,
    confirmations: u64,
}

pub fn search(bench: &mut Bench, knobs: &[Knob], aims: &[Aim]) -> Result<Tuned, Refusal> {
    let (mut untried, unchanged, games) = (all_points(knobs)?, vec![None; knobs.len()], bench.plan.games);
    let mut search = Search { bench, knobs, aims, played: BTreeMap::new(), confirmations: 0 };
    let is_exhaustive = untried.len() <= MOST_TRIES;
    search.bench.games_to_come = games.saturating_mul(4);
    search.play(&unchanged, FIRST_GAMES.max(games / 5))?;
    if !is_exhaustive {
        search.take_soundings()?;
    }
    let mut found = None;
    for _ in 0..MOST_TRIES {
        let next = if is_exhaustive { search.smallest(&untried) } else { search.likeliest(&untried) };
        let Some(point) = next
            .filter(|_| !search.bench.is_halted() && (is_exhaustive || search.has_games_left()))
            .map(|at| untried.swap_remove(at))
        else {
            break;
        };
        if !search.will_do(&point)? {
            continue;
        }
        let point = if is_exhaustive { point } else { search.pared_down(point)? };
        if let (results, true) = search.confirm(&point)? {
            found = Some((point, results, true));
            break;
        }
    }
    let (point, results, is_met) = match found {
        Some(found) => found,
        None => search.nearest()?,
    };
    let pick = |(knob, other): (&Knob, &Option<usize>)| Pick {
        name: knob.name.clone(),
        before: knob.present.as_ref().map(|(_, text)| text.clone()),
        after: other.map(|other| knob.others[other].1.clone()),
    };
    let (picks, was_stopped, games_played) =
        (knobs.iter().zip(&point).map(pick).collect(), bench.is_halted(), bench.games_played);
    Ok(Tuned { level: None, ranking: Vec::new(), picks, results, is_met, was_stopped, is_exhaustive, games_played })
}

fn all_points(knobs: &[Knob]) -> Result<Vec<Point>, Refusal> {
    let mut points: Vec<Point> = vec![Vec::new()];
    for knob in knobs {
        if points.len() * (knob.others.len() + 1) > MOST_POINTS {
            return Err(Refusal::Request(msg!("tune-too-many-values", most = MOST_POINTS)));
        }
        let choices = || [None].into_iter().chain((0..knob.others.len()).map(Some));
        points =
            points.iter().flat_map(|point| choices().map(move |choice| [&point[..], &[choice]].concat())).collect();
    }
    Ok(points)
}

fn wins(endings: &[Ending], aim: &Aim) -> (u64, u64) {
    (endings.iter().filter(|ending| ending.is_won_by(aim.seat)).count() as u64, endings.len() as u64)
}

/// Odds multiply where rates would add up past 100%.
fn odds(endings: &[Ending], aim: &Aim) -> f64 {
    let score: f64 = endings.iter().map(|ending| ending.score(aim.seat)).sum();
    (score + 0.5) / (endings.len() as f64 - score + 0.5)
}

impl Search<'_, '_> {
    fn values(&self, point: &Point) -> Values {
        let value =
            |(knob, other): (&Knob, &Option<usize>)| Some((knob.name.clone(), knob.others[(*other)?].1.clone()));
        self.knobs.iter().zip(point).filter_map(value).collect()
    }

    fn has_games_left(&self) -> bool {
        let games = self.bench.plan.games.max(DEFAULT_GAMES).saturating_mul(self.aims.len() as u64);
        self.bench.games_played < games.saturating_mul(SETS_OF_GAMES)
    }

    fn distance(&self, point: &Point) -> f64 {
        self.knobs.iter().zip(point).filter_map(|(knob, other)| Some(knob.distance((*other)?))).sum()
    }

    /// Gives the wins and the games for each aim.
    fn play(&mut self, point: &Point, games: u64) -> Result<Vec<(u64, u64)>, Refusal> {
        let (values, seed, games) = (self.values(point), self.bench.plan.setup.seed, games.min(self.bench.plan.games));
        let mut all = Vec::new();
        for aim in self.aims {
            all.push(self.bench.games(&values, aim, seed, games)?.to_vec());
        }
        let counts = all.iter().zip(self.aims).map(|(endings, aim)| wins(endings, aim)).collect();
        self.played.insert(point.clone(), all);
        Ok(counts)
    }

    fn alone(&self, knob: usize, other: usize) -> Point {
        (0..self.knobs.len()).map(|at| (at == knob).then_some(other)).collect()
    }

    fn take_soundings(&mut self) -> Result<(), Refusal> {
        for (at, knob) in self.knobs.iter().enumerate().filter(|(_, knob)| !knob.others.is_empty()) {
            for sounding in 0..SOUNDINGS {
                self.play(&self.alone(at, sounding * (knob.others.len() - 1) / (SOUNDINGS - 1)), FIRST_GAMES)?;
            }
        }
        Ok(())
    }

    /// By how much each of a knob's other values multiplies an aim's odds. Between two that were played, it is a line.
    fn effects(&self, at: usize, aim: usize) -> Vec<f64> {
        let odds_at = |point: &Point| self.played.get(point).map(|played| odds(&played[aim], &self.aims[aim]));
        let (knob, usual) = (&self.knobs[at], odds_at(&vec![None; self.knobs.len()]).unwrap_or(1.0));
        let measured = |(other, (word, _)): (usize, &(i64, String))| {
            Some((*word as f64, odds_at(&self.alone(at, other))? / usual))
        };
        let mut known: Vec<(f64, f64)> = knob.others.iter().enumerate().filter_map(measured).collect();
        known.extend(knob.present.as_ref().map(|(word, _)| (*word as f64, 1.0)));
        known.sort_by(|one, other| one.0.total_cmp(&other.0));
        let between = |&(word, _): &(i64, String)| {
            let word = word as f64;
            match (known.iter().rfind(|it| it.0 <= word), known.iter().find(|it| it.0 > word)) {
                (Some(low), Some(high)) => low.1 * (high.1 / low.1).powf((word - low.0) / (high.0 - low.0)),
                (one, other) => one.or(other).map_or(1.0, |known| known.1),
            }
        };
        knob.others.iter().map(between).collect()
    }

    fn smallest(&self, points: &[Point]) -> Option<usize> {
        least(points.iter().map(|point| (0.0, self.distance(point))))
    }

    fn likeliest(&self, points: &[Point]) -> Option<usize> {
        let unchanged = &self.played[&vec![None; self.knobs.len()]];
        let model = |(rank, aim): (usize, _)| {
            (aim, odds(&unchanged[rank], aim), Vec::from_iter((0..self.knobs.len()).map(|at| self.effects(at, rank))))
        };
        let models: Vec<(&Aim, f64, Vec<Vec<f64>>)> = self.aims.iter().enumerate().map(model).collect();
        let gap = |point: &Point| {
            let gaps = models.iter().map(|(aim, usual, effects)| {
                let odds =
                    usual * point.iter().zip(effects).filter_map(|(other, all)| Some(all[(*other)?])).product::<f64>();
                aim.gap(100.0 * odds / (1.0 + odds))
            });
            gaps.fold(PLAUSIBLE, f64::max)
        };
        least(points.iter().map(|point| (gap(point), self.distance(point))))
    }

    /// Plays more and more games, until a rate is surely off or all are played.
    fn will_do(&mut self, point: &Point) -> Result<bool, Refusal> {
        let (mut games, all) = (FIRST_GAMES, self.bench.plan.games);
        loop {
            self.bench.games_to_come = self.bench.games_to_come.max(all.saturating_mul(2));
            let counts = self.play(point, games)?;
            let mut counts = self.aims.iter().zip(counts);
            if self.bench.is_halted() || counts.clone().any(|(aim, (wins, games))| aim.is_out_of_reach(wins, games)) {
                return Ok(false);
            }
            if games >= all {
                return Ok(counts.all(|(aim, (wins, games))| aim.is_found(wins, games)));
            }
            games += games / 2;
        }
    }

    /// A guess may change more than it must. Each number goes back, all the way or a step at a time, while that will do.
    fn pared_down(&mut self, mut point: Point) -> Result<Point, Refusal> {
        for by_steps in [false, true] {
            for (at, knob) in self.knobs.iter().enumerate().rev() {
                while let Some(other) = point[at].filter(|_| !by_steps || self.has_games_left()) {
                    let mut nearer = point.clone();
                    nearer[at] = knob.nearer(other).filter(|_| by_steps);
                    if !self.will_do(&nearer)? {
                        break;
                    }
                    point = nearer;
                }
            }
        }
        Ok(point)
    }

    /// Plays a point on fresh seeds. Also gives whether the aims are met both on those games, and on all its games.
    fn confirm(&mut self, point: &Point) -> Result<(Vec<Confirmed>, bool), Refusal> {
        let (plan, values, mut results, mut is_met) = (self.bench.plan, self.values(point), Vec::new(), true);
        let seed =
            plan.setup.seed.wrapping_add(SEEDS_THAT_CONFIRM).wrapping_add(self.confirmations.wrapping_mul(plan.games));
        (self.confirmations, self.bench.games_to_come) = (self.confirmations + 1, 0);
        for (rank, aim) in self.aims.iter().enumerate() {
            let (fresh, games) = wins(self.bench.games(&values, aim, seed, plan.games)?, aim);
            let [before, tuning] = [&vec![None; point.len()], point].map(|point| wins(&self.played[point][rank], aim));
            is_met &= games == plan.games && aim.is_met(fresh, games) && aim.is_met(fresh + tuning.0, games + tuning.1);
            results.push(Confirmed {
                aim: aim.clone(),
                before: Rate::of(before.0, before.1),
                after: Rate::of(fresh, games),
                games,
                seed,
            });
        }
        Ok((results, is_met))
    }

    /// The point that came nearest, which may still be inside a band whose middle was sought.
    fn nearest(&mut self) -> Result<(Point, Vec<Confirmed>, bool), Refusal> {
        let gap = |played: &Vec<Vec<Ending>>| {
            // With few games, luck brings a rate nearer than it is.
            let gap = |(aim, endings): (&Aim, &Vec<Ending>)| {
                let rate = Rate::of(wins(endings, aim).0, endings.len() as u64);
                aim.gap(rate.rate) + (rate.high - rate.low) / 4.0
            };
            self.aims.iter().zip(played).map(gap).fold(0.0, f64::max)
        };
        let best = least(self.played.iter().map(|(point, played)| (gap(played), self.distance(point))));
        let point = self.played.keys().nth(best.unwrap_or(0)).cloned().unwrap_or_default();
        let (results, is_met) = self.confirm(&point)?;
        Ok((point, results, is_met))
    }
}

/// The rank of the least key, or of the first of several.
fn least(keys: impl Iterator<Item = (f64, f64)>) -> Option<usize> {
    let least =
        keys.enumerate().min_by(|(_, one), (_, other)| one.0.total_cmp(&other.0).then(one.1.total_cmp(&other.1)));
    least.map(|(at, _)| at)
}
