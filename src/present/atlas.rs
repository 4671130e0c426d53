//! Where to draw each place of a game's map: where its content says, or else where its borders come out clearest.

use super::Narrator;
use crate::compile::conventions::KnownField;
use crate::compile::ir::{NONE, ThingId};
use crate::game::pictures::backdrop;
use crate::vm::{Fault, World};

pub const WIDTH: i64 = 1_000;
pub const HEIGHT: i64 = 640;

const ROUNDS: usize = 300;
const STARTS: usize = 6;
/// Past this many places, one rough layout must do.
const MANY_PLACES: usize = 60;
/// A layout weighs each place against every place and border. Past this many such pairs, places are put in rows.
const MOST_PAIRS: usize = 6_000_000;
const STEPS_FOR_A_BORDER: usize = 200;

pub struct Atlas {
    pub places: Vec<MapPlace>,
    /// Each pair once, by rank in `places`.
    pub borders: Vec<(usize, usize)>,
}

pub struct MapPlace {
    pub thing: ThingId,
    pub name: String,
    pub x: i64,
    pub y: i64,
}

pub type Point = [f64; 2];

impl Atlas {
    /// The places are the definitions of the first kind that has `borders`.
    pub fn of(narrator: &Narrator, world: &World) -> Result<Option<Self>, Fault> {
        let program = &narrator.program;
        let Some(kind) = program.conventions.fields.places else { return Ok(None) };
        let positions: Vec<i64> = narrator.present[kind].members().collect();
        let things: Vec<ThingId> = positions.iter().filter_map(|&position| program.thing(kind, position)).collect();
        let mut borders = Vec::new();
        for (one, &thing) in things.iter().enumerate() {
            for neighbour in narrator.field(world, thing, KnownField::Borders)?.unwrap_or_default().members() {
                narrator.pay(STEPS_FOR_A_BORDER, program.things[thing].span)?;
                let other = positions.binary_search(&neighbour).ok().filter(|&other| other != one);
                borders.extend(other.map(|other| (one.min(other), one.max(other))));
            }
        }
        Self::of_places(narrator, world, &things, borders)
    }

    /// Each border has the ranks of two places, the lower first.
    pub fn of_places(
        narrator: &Narrator,
        world: &World,
        things: &[ThingId],
        mut borders: Vec<(usize, usize)>,
    ) -> Result<Option<Self>, Fault> {
        borders.sort_unstable();
        borders.dedup();
        let place = |(at, [x, y]): (usize, [i64; 2])| {
            Ok(MapPlace { thing: things[at], name: narrator.name_of(world, things[at])?.text, x, y })
        };
        let points = Self::points(narrator, world, things.iter().copied().map(Some), &borders)?;
        let places: Vec<MapPlace> = points.into_iter().enumerate().map(place).collect::<Result<_, Fault>>()?;
        Ok((!places.is_empty()).then_some(Self { places, borders }))
    }

    /// Where each place goes in the frame. One that is a definition may have the fields `x` and `y`, which over a
    /// backdrop are percentages of its width and height.
    pub fn points(
        narrator: &Narrator,
        world: &World,
        places: impl Iterator<Item = Option<ThingId>>,
        borders: &[(usize, usize)],
    ) -> Result<Vec<[i64; 2]>, Fault> {
        let mut stated = Vec::new();
        for place in places {
            stated.push(place.map(|place| Self::stated_point(narrator, world, place)).transpose()?.flatten());
        }
        let is_on_the_backdrop = |point: &Point| point.iter().all(|along| (0.0..=100.0).contains(along));
        let points = match stated.iter().copied().collect::<Option<Vec<Point>>>() {
            Some(shares) if backdrop(narrator).is_some() && shares.iter().all(is_on_the_backdrop) => {
                return Ok(shares
                    .into_iter()
                    .map(|[x, y]| [x as i64 * WIDTH / 100, y as i64 * HEIGHT / 100])
                    .collect());
            }
            Some(all_stated) => all_stated,
            None if stated.len() * (stated.len() + borders.len()) > MOST_PAIRS => in_rows(stated.len()),
            None => laid_out(&stated, borders),
        };
        Ok(fitted(points).into_iter().map(|point| point.map(|along| along as i64)).collect())
    }

    /// Its `x` and `y`, if it has both.
    pub fn stated_point(narrator: &Narrator, world: &World, place: ThingId) -> Result<Option<Point>, Fault> {
        let along = |axis| {
            Ok::<_, Fault>(narrator.field(world, place, axis)?.map(|value| value.word).filter(|&word| word != NONE))
        };
        Ok(along(KnownField::X)?.zip(along(KnownField::Y)?).map(|(x, y)| [x as f64, y as f64]))
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        self.borders.iter().filter(move |pair| pair.0 == at || pair.1 == at).map(move |pair| pair.0 + pair.1 - at)
    }
}

fn in_rows(count: usize) -> Vec<Point> {
    let columns = count.isqrt() + 1;
    (0..count).map(|at| [(at % columns) as f64, (at / columns) as f64]).collect()
}

fn distance(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// The fewest borders between each two places. Those that no way joins are put a little further than any others.
fn hops(count: usize, borders: &[(usize, usize)]) -> Vec<Vec<f64>> {
    let mut graph = petgraph::graph::UnGraph::<(), ()>::default();
    let nodes: Vec<_> = (0..count).map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(borders.iter().map(|&(one, other)| (nodes[one], nodes[other])));
    let found: Vec<_> = nodes.iter().map(|&from| petgraph::algo::dijkstra(&graph, from, None, |_| 1)).collect();
    let furthest = found.iter().flat_map(|hops| hops.values()).max().map_or(1, |most| most + 1);
    found
        .iter()
        .map(|hops| nodes.iter().map(|to| f64::from(hops.get(to).copied().unwrap_or(furthest))).collect())
        .collect()
}

/// Stress majorization from a few starts: places end about as far apart as they are borders apart.
fn laid_out(stated: &[Option<Point>], borders: &[(usize, usize)]) -> Vec<Point> {
    let (count, hops) = (stated.len(), hops(stated.len(), borders));
    let pairs = || (0..count).flat_map(|one| (0..one).map(move |other| (one, other)));
    let lengths: Vec<f64> =
        pairs().filter_map(|(one, other)| Some(distance(stated[one]?, stated[other]?) / hops[one][other])).collect();
    let step = if lengths.is_empty() { 1.0 } else { (lengths.iter().sum::<f64>() / lengths.len() as f64).max(1.0) };
    let (starts, rounds) = if count > MANY_PLACES { (1, ROUNDS * MANY_PLACES / count) } else { (STARTS, ROUNDS) };
    let attempt = |start: usize| {
        let mut dice = crate::vm::Dice::new(start as u64);
        let mut scattered = || dice.below(1_000) as f64 / 200.0 * step;
        let mut points: Vec<Point> =
            stated.iter().map(|point| point.unwrap_or_else(|| [scattered(), scattered()])).collect();
        for at in (0..rounds).flat_map(|_| 0..count).filter(|&at| stated[at].is_none()) {
            let (mut sum, mut weights) = ([0.0; 2], f64::MIN_POSITIVE);
            for other in (0..count).filter(|&other| other != at) {
                let (weight, stretch) =
                    (hops[at][other].powi(-2), step * hops[at][other] / distance(points[at], points[other]).max(1e-6));
                (0..2).for_each(|axis| {
                    sum[axis] += weight * (points[other][axis] + stretch * (points[at][axis] - points[other][axis]))
                });
                weights += weight;
            }
            points[at] = sum.map(|total| total / weights);
        }
        let stress: f64 = pairs()
            .map(|(one, other)| (distance(points[one], points[other]) / step / hops[one][other] - 1.0).powi(2))
            .sum();
        (stress, points)
    };
    let best = (0..starts).map(attempt).min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default().1;
    if lengths.is_empty() { turned_lengthwise(best) } else { best }
}

fn turned_lengthwise(points: Vec<Point>) -> Vec<Point> {
    let pairs = points.iter().flat_map(|&one| points.iter().map(move |&other| (one, other)));
    let Some((one, other)) = pairs.max_by(|a, b| distance(a.0, a.1).total_cmp(&distance(b.0, b.1))) else {
        return points;
    };
    let (sine, cosine) = (other[1] - one[1]).atan2(other[0] - one[0]).sin_cos();
    points.into_iter().map(|[x, y]| [x * cosine + y * sine, y * cosine - x * sine]).collect()
}

/// Stretched to fill the frame.
fn fitted(mut points: Vec<Point>) -> Vec<Point> {
    for (axis, size) in [(0, WIDTH as f64), (1, HEIGHT as f64)] {
        let along = || points.iter().map(|point| point[axis]);
        let (least, most) = (along().fold(f64::MAX, f64::min), along().fold(f64::MIN, f64::max));
        let share = |value: f64| if most - least < 0.05 { 0.5 } else { (value - least) / (most - least) };
        points.iter_mut().for_each(|point| point[axis] = size * share(point[axis]));
    }
    points
}
