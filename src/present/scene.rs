//! What the playtest page draws, as a pack declares it in `on page(viewer)`. It is made from one view and nothing else.

use serde::Serialize;

use crate::compile::ir::{Base, Form, FunctionId, NONE, SceneWord, Source, Type};
use crate::game::Ruleset;
use crate::present::atlas::{Atlas, HEIGHT, WIDTH};
use crate::present::ruletext::Entry;
use crate::present::words::{Words, say};
use crate::source::Code;
use crate::vm::{Fault, Image, Note, Stop, Thread, Value, World};

/// The most that one page may show.
const MOST_WORDS: usize = 20_000;

#[derive(Default, Serialize)]
pub struct Scene {
    gauges: Vec<Figure>,
    map: Option<Map>,
    panels: Vec<Panel>,
}

#[derive(Serialize)]
struct Map {
    width: i64,
    height: i64,
    places: Vec<Place>,
    borders: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct Place {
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

struct Painter<'a> {
    image: &'a Image,
    view: &'a World,
    scene: Scene,
    places: Vec<((Base, i64), Card)>,
    borders: Vec<[(Base, i64); 2]>,
    /// The rank of the latest card, if it is a place.
    place: Option<usize>,
    /// Whether a piece has been shown since that card.
    is_on_a_piece: bool,
}

impl Scene {
    /// With no viewer, it shows everything.
    pub fn of(ruleset: &Ruleset, world: &World, viewer: Option<usize>) -> Result<Self, Fault> {
        let (image, view) = (&ruleset.image, ruleset.image.seen_by(world, viewer)?);
        let (scene, places, borders) = Default::default();
        let mut painter = Painter { image, view: &view, scene, places, borders, place: None, is_on_a_piece: false };
        if let Some(page) = ruleset.page {
            painter.hear(page, viewer.map_or(NONE, |viewer| viewer as i64), viewer, &|_| true)?;
        }
        // The pack that draws the page has shown there what it says on the board.
        let pack = |span| ruleset.content.sources.pack_of(span);
        let drawn = ruleset.page.map(|page| pack(image.program.functions[page].span));
        painter.open_panel(say!(image.language, "also-on-the-board").text, "list");
        if let Some(board) = ruleset.board {
            painter.hear(board, viewer.unwrap_or(0) as i64, viewer, &|thread| {
                thread.trace(image).next().map(pack) != drawn
            })?;
        }
        painter.finish()
    }
}

impl Painter<'_> {
    fn hear(
        &mut self,
        event: FunctionId,
        argument: i64,
        viewer: Option<usize>,
        counts: &dyn Fn(&Thread) -> bool,
    ) -> Result<(), Fault> {
        let (image, mut world, mut thread) = (self.image, self.view.clone(), Thread::default());
        thread.start(image, event, [argument.into()]);
        for _ in 0..MOST_WORDS {
            match (thread.run(image, &mut world, true)?, thread.take_note()) {
                (Stop::Done, _) => return Ok(()),
                (Stop::Noted, Some(Note::Said { text, audience })) => {
                    let is_heard = audience.zip(viewer).is_none_or(|(audience, viewer)| audience.has(viewer as i64));
                    if is_heard && counts(&thread) && !self.paint(&text, &world)? {
                        return Err(thread.fault(
                            image,
                            Code::Misplaced,
                            "this needs a card or a place shown before it",
                        ));
                    }
                }
                (Stop::Noted, _) => {}
                _ => return Err(thread.fault(image, Code::Misplaced, "the page only shows things: it cannot ask")),
            }
        }
        Err(thread.fault(image, Code::Limit, format!("a page shows {MOST_WORDS} things at most")))
    }

    fn open_panel(&mut self, title: String, style: &'static str) {
        self.scene.panels.push(Panel { title: Words::from(title).capitalised().text, style, ..Panel::default() });
        self.place = None;
    }

    fn panel(&mut self) -> &mut Panel {
        if self.scene.panels.is_empty() {
            self.open_panel(String::new(), "cards");
        }
        let last = self.scene.panels.len() - 1;
        &mut self.scene.panels[last]
    }

    fn latest_card(&mut self) -> Option<&mut Card> {
        match self.place {
            Some(rank) => Some(&mut self.places[rank].1),
            None => self.scene.panels.last_mut()?.cards.last_mut(),
        }
    }

    fn latest_card_or_piece(&mut self) -> Option<&mut Card> {
        if self.is_on_a_piece { self.latest_card()?.pieces.last_mut() } else { self.latest_card() }
    }

    /// Gives false if there is nothing for it to belong to.
    fn paint(&mut self, text: &Value, world: &World) -> Result<bool, Fault> {
        let image = self.image;
        let Some((word, parts)) = image.scene_word(text) else {
            let line = image.words(world, text, Type::TEXT)?.capitalised().text;
            match self.latest_card_or_piece() {
                _ if line.is_empty() => {}
                Some(card) => card.lines.push(line),
                None => self.panel().lines.push(line),
            }
            return Ok(true);
        };
        let shown = |at: usize| image.show(world, &parts[at].0, parts[at].1);
        let thing = |at: usize| (parts[at].1.base, parts[at].0.word);
        match word {
            SceneWord::Panel => self.open_panel(shown(0)?, "cards"),
            SceneWord::Notice => self.open_panel(shown(0)?, "notice"),
            SceneWord::Gauge(source) => self.scene.gauges.push(figure(image, world, source, &parts)?),
            SceneWord::Border => self.borders.push([thing(0), thing(1)]),
            SceneWord::Card => {
                self.panel().cards.push(card(image, world, thing(0), 1)?);
                (self.place, self.is_on_a_piece) = (None, false);
            }
            SceneWord::Place => {
                let rank = self.places.iter().position(|place| place.0 == thing(0)).unwrap_or(self.places.len());
                if rank == self.places.len() {
                    self.places.push((thing(0), card(image, world, thing(0), 1)?));
                }
                (self.place, self.is_on_a_piece) = (Some(rank), false);
            }
            SceneWord::Piece => {
                let Some(holder) = self.latest_card() else { return Ok(false) };
                holder.pieces.push(card(image, world, thing(0), parts[1].0.word)?);
                self.is_on_a_piece = true;
            }
            SceneWord::Figure(_) | SceneWord::Mark | SceneWord::Owner => {
                let Some(card) = self.latest_card_or_piece() else { return Ok(false) };
                match word {
                    SceneWord::Figure(source) => card.figures.push(figure(image, world, source, &parts)?),
                    SceneWord::Mark => card.marks.push(shown(0)?),
                    _ => card.owner = Some(parts[0].0.word).filter(|&owner| owner != NONE),
                }
            }
        }
        Ok(true)
    }

    fn finish(mut self) -> Result<Scene, Fault> {
        self.scene.panels.retain(|panel| !panel.cards.is_empty() || !panel.lines.is_empty());
        let rank = |thing| self.places.iter().position(|place| place.0 == thing);
        let pair =
            |&[one, other]: &[_; 2]| rank(one).zip(rank(other)).map(|(one, other)| (one.min(other), one.max(other)));
        let mut borders: Vec<(usize, usize)> =
            self.borders.iter().filter_map(pair).filter(|pair| pair.0 != pair.1).collect();
        borders.sort_unstable();
        borders.dedup();
        let definition =
            |(base, word)| if let Base::Definition(kind) = base { self.image.program.thing(kind, word) } else { None };
        let points =
            Atlas::points(self.image, self.view, self.places.iter().map(|place| definition(place.0)), &borders)?;
        let places: Vec<Place> =
            self.places.into_iter().zip(points).map(|((_, card), [x, y])| Place { card, x, y }).collect();
        self.scene.map = (!places.is_empty()).then_some(Map { width: WIDTH, height: HEIGHT, places, borders });
        Ok(self.scene)
    }
}

fn card(image: &Image, world: &World, (base, word): (Base, i64), count: i64) -> Result<Card, Fault> {
    let (program, entry) = (&image.program, image.rules(world, word, base));
    let kind = base.kind().unwrap_or_default();
    let origin = if base == Base::Made(kind) { world.origin(&image.layout, kind, word) } else { word };
    let position = if base == Base::Definition(kind) { word } else { image.layout.definition_of(kind, origin) };
    let can_be_asked = program.flow.is_none() && ["news", "objective", "answer"].contains(&&*program.kinds[kind].name);
    // What it took to get there is past.
    let has_come = base == Base::Made(kind) || ["news", "upgrade"].contains(&&*program.kinds[kind].name);
    Ok(Card {
        id: id_of(image, world, base, word),
        name: image.words(world, &word.into(), base.one())?.capitalised().text,
        text: image.text_of(world, kind, position)?,
        rules: Entry::in_one(&[entry.conditions.into_iter().filter(|_| !has_come).collect(), entry.effects].concat()),
        count,
        why: can_be_asked.then(|| image.stored_name(world, base, word)),
        ..Card::default()
    })
}

fn figure(image: &Image, world: &World, source: Option<Source>, parts: &[(Value, Type)]) -> Result<Figure, Fault> {
    let (program, (number, ty)) = (&image.program, &parts[0]);
    let given = image.words(world, &parts[1].0, Type::TEXT)?;
    let label = source.filter(|_| given.text.is_empty()).map_or(given, |source| image.teller().label(source));
    let bounds =
        source.and_then(|source| if let Source::Variable(id) = source { program.variables[id].bounds } else { None });
    let arguments: Vec<i64> = parts[2..].iter().map(|part| part.0.word).collect();
    Ok(Figure {
        label: label.capitalised().text,
        value: number.word,
        text: image.show(world, number, *ty)?,
        least: bounds.map(|bounds| bounds.least),
        most: bounds.map(|bounds| bounds.most).filter(|&most| most < i32::MAX.into()),
        is_tug: source.is_some_and(|source| program.phrases.contains_key(&(source.span(program), Form::Toward))),
        why: source.map(|source| image.subject(world, source, &arguments)),
    })
}
