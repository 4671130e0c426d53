//! What there is to draw of a position, as a pack declares it in `on page(viewer)` and `on board(viewer)`.
//!
//! A scene is made from one view and nothing else. The page draws it as a map and cards, and the terminal as text.

mod aims;
mod painter;
mod text;

use serde::Serialize;
pub use text::{board, guide};

use crate::compile::ir::{Base, ThingId};
use crate::vm::{Image, World};

/// Its fields are promised, since `fronde host` sends it.
#[derive(Default, Serialize)]
pub struct Scene {
    gauges: Vec<Figure>,
    map: Option<Map>,
    panels: Vec<Panel>,
    /// The ids of things, and the `why` of figures, that are to stand out.
    pointed_at: Vec<String>,
}

#[derive(Serialize)]
struct Map {
    width: i64,
    height: i64,
    places: Vec<PlacedCard>,
    borders: Vec<(usize, usize)>,
    backdrop: Option<String>,
    border_kinds: Vec<Marking<(usize, usize)>>,
    groups: Vec<Marking<usize>>,
}

/// A kind of border or a group of places, with those that it has.
#[derive(Serialize)]
struct Marking<Member> {
    name: String,
    picture: Option<String>,
    members: Vec<Member>,
}

#[derive(Serialize)]
struct PlacedCard {
    #[serde(flatten)]
    card: Card,
    x: i64,
    y: i64,
}

#[derive(Default, Serialize)]
struct Panel {
    title: String,
    style: &'static str,
    cards: Vec<Card>,
    lines: Vec<String>,
    figures: Vec<Figure>,
}

impl Scene {
    /// The places of its map that are definitions, and the borders between them.
    #[cfg(feature = "tools")]
    pub fn outline(&self) -> (Vec<ThingId>, Vec<(ThingId, ThingId)>) {
        let Some(map) = &self.map else { return Default::default() };
        let place = |at: usize| map.places[at].card.definition;
        let borders = map.borders.iter().filter_map(|&(one, other)| place(one).zip(place(other)));
        ((0..map.places.len()).filter_map(place).collect(), borders.collect())
    }
}

impl Panel {
    fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.lines.is_empty() && self.figures.is_empty()
    }
}

#[derive(Default, Serialize)]
struct Card {
    id: String,
    name: String,
    text: String,
    rules: String,
    owner: Option<i64>,
    count: i64,
    figures: Vec<Figure>,
    marks: Vec<String>,
    lines: Vec<String>,
    pieces: Vec<Card>,
    why: Option<String>,
    picture: Option<String>,
    /// For an objective, the ids of the places that it is about.
    places: Vec<String>,
    #[serde(skip)]
    definition: Option<ThingId>,
}

#[derive(Serialize)]
struct Figure {
    label: String,
    value: i64,
    text: String,
    least: Option<i64>,
    most: Option<i64>,
    is_tug: bool,
    why: Option<String>,
}

/// Tells a thing from all others on one view.
pub fn id_of(image: &Image, view: &World, base: Base, word: i64) -> String {
    format!("{} {}", image.program.type_name(base.one()), image.stored_name(view, base, word))
}
