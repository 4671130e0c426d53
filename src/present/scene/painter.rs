//! Runs the events by which a pack shows a position, and gathers what they say into a scene.

use indexmap::IndexMap;

use super::{Card, Figure, Map, Panel, PlacedCard, Scene, id_of};
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Base, FunctionId, NONE, PhraseForm, SceneWord, TextSource, Type, ValueSource};
use crate::game::Ruleset;
use crate::present::Narrator;
use crate::present::atlas::{Atlas, HEIGHT, WIDTH};
use crate::present::ruletext::RuleText;
use crate::present::words::{Words, say};
use crate::source::Code;
use crate::vm::{Audience, Fault, Note, Stop, Thread, Value, World};

/// The most that one page may show.
const MOST_WORDS: usize = 20_000;

/// A definition or a made thing.
type Shown = (Base, i64);

impl Scene {
    /// With no viewer, it shows everything.
    pub fn of(ruleset: &Ruleset, world: &World, viewer: Option<usize>) -> Result<Self, Fault> {
        let (narrator, program) = (ruleset.narrator(), &ruleset.content.program);
        let view = narrator.seen_by(world, viewer)?;
        let (mut painter, page) = (Painter::new(&narrator, &view, viewer), program.conventions.page);
        painter.paint(page, viewer.map_or(NONE, |viewer| viewer as i64), &|_| true)?;
        // The pack that declares the page has shown there what it says on the board.
        let pack = |span| ruleset.content.sources.pack_of(span);
        let drawn = page.map(|page| pack(program.functions[page].span));
        let is_another_packs = |thread: &Thread| thread.trace(&narrator).next().map(pack) != drawn;
        painter.open_panel(say!(narrator.language, "also-on-the-board").text, "list");
        painter.paint(program.conventions.board, viewer.unwrap_or(0) as i64, &is_another_packs)?;
        painter.finish()
    }
}

pub(super) struct Painter<'a> {
    narrator: &'a Narrator<'a>,
    view: &'a World,
    viewer: Option<usize>,
    pub scene: Scene,
    pub places: IndexMap<Shown, Card>,
    borders: Vec<[Shown; 2]>,
    /// The rank of the latest card, if it is a place.
    place: Option<usize>,
    /// Whether a piece has been shown since that card.
    is_on_a_piece: bool,
}

impl<'a> Painter<'a> {
    pub fn new(narrator: &'a Narrator<'a>, view: &'a World, viewer: Option<usize>) -> Self {
        let (scene, places, borders) = Default::default();
        Self { narrator, view, viewer, scene, places, borders, place: None, is_on_a_piece: false }
    }

    /// Runs an event on a copy of the view, and hands `hear` all that it says to the viewer.
    pub fn listen(
        &mut self,
        event: Option<FunctionId>,
        argument: i64,
        mut hear: impl FnMut(&mut Self, &Value, &World, &Thread) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(event) = event else { return Ok(()) };
        let (narrator, mut world, mut thread) = (self.narrator, self.view.clone(), Thread::default());
        thread.start_with_words(narrator, event, &[argument]);
        loop {
            match (thread.run(narrator, &mut world, true)?, thread.take_note()) {
                (Stop::Done, _) => return Ok(()),
                (Stop::Noted, Some(Note::Said { text, audience })) => {
                    if audience.is_none_or(|audience| Audience::of(&audience).admits(self.viewer)) {
                        hear(self, &text, &world, &thread)
                            .map_err(|fault| fault.called_from(thread.trace(narrator)))?;
                    }
                }
                (Stop::Noted, _) => {}
                _ => return Err(thread.fault(narrator, Code::Misplaced, "this only shows things: it cannot ask")),
            }
        }
    }

    /// Adds to the scene what an event shows, where the thread that says it passes a test.
    pub fn paint(
        &mut self,
        event: Option<FunctionId>,
        argument: i64,
        counts: &dyn Fn(&Thread) -> bool,
    ) -> Result<(), Fault> {
        let mut words = 0;
        self.listen(event, argument, |painter, text, world, thread| {
            words += 1;
            if words > MOST_WORDS {
                return Err(Fault::new(Code::Limit, None, format!("a page shows {MOST_WORDS} things at most")));
            }
            if counts(thread) { painter.add(text, world) } else { Ok(()) }
        })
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
            Some(rank) => Some(&mut self.places[rank]),
            None => self.scene.panels.last_mut()?.cards.last_mut(),
        }
    }

    fn latest_card_or_piece(&mut self) -> Option<&mut Card> {
        if self.is_on_a_piece { self.latest_card()?.pieces.last_mut() } else { self.latest_card() }
    }

    fn add(&mut self, text: &Value, world: &World) -> Result<(), Fault> {
        let narrator = self.narrator;
        let TextSource::Scene(word) = narrator.source_of(text) else {
            let line = narrator.words(world, text, Type::TEXT)?.capitalised().text;
            match self.latest_card_or_piece() {
                _ if line.is_empty() => {}
                Some(card) => card.lines.push(line),
                None => self.panel().lines.push(line),
            }
            return Ok(());
        };
        let parts = narrator.values_in(text);
        let shown = |at: usize| narrator.show(world, &parts[at].0, parts[at].1);
        let thing = |at: usize| (parts[at].1.base, parts[at].0.word);
        let no_card = || Fault::new(Code::Misplaced, None, "this needs a card or a place shown before it");
        match word {
            SceneWord::Panel => self.open_panel(shown(0)?, "cards"),
            SceneWord::Notice => self.open_panel(shown(0)?, "notice"),
            SceneWord::Gauge(source) => self.scene.gauges.push(figure(narrator, world, source, &parts)?),
            SceneWord::Border => self.borders.push([thing(0), thing(1)]),
            SceneWord::Card => {
                self.panel().cards.push(card(narrator, world, thing(0), 1)?);
                (self.place, self.is_on_a_piece) = (None, false);
            }
            SceneWord::Place => {
                if !self.places.contains_key(&thing(0)) {
                    self.places.insert(thing(0), card(narrator, world, thing(0), 1)?);
                }
                (self.place, self.is_on_a_piece) = (self.places.get_index_of(&thing(0)), false);
            }
            SceneWord::Piece => {
                self.latest_card().ok_or_else(no_card)?.pieces.push(card(narrator, world, thing(0), parts[1].0.word)?);
                self.is_on_a_piece = true;
            }
            SceneWord::Figure(_) | SceneWord::Mark | SceneWord::Owner => {
                let card = self.latest_card_or_piece().ok_or_else(no_card)?;
                match word {
                    SceneWord::Figure(source) => card.figures.push(figure(narrator, world, source, &parts)?),
                    SceneWord::Mark => card.marks.push(shown(0)?),
                    _ => card.owner = Some(parts[0].0.word).filter(|&owner| owner != NONE),
                }
            }
        }
        Ok(())
    }

    /// Lays the places out on the map.
    fn finish(mut self) -> Result<Scene, Fault> {
        self.scene.panels.retain(|panel| !panel.cards.is_empty() || !panel.lines.is_empty());
        let pair = |ends: &[Shown; 2]| {
            let (one, other) = (self.places.get_index_of(&ends[0])?, self.places.get_index_of(&ends[1])?);
            (one != other).then_some((one.min(other), one.max(other)))
        };
        let mut borders: Vec<(usize, usize)> = self.borders.iter().filter_map(pair).collect();
        borders.sort_unstable();
        borders.dedup();
        let definition = |&(base, word): &Shown| match base {
            Base::Definition(kind) => self.narrator.program.thing(kind, word),
            _ => None,
        };
        let points = Atlas::points(self.narrator, self.view, self.places.keys().map(definition), &borders)?;
        let places: Vec<PlacedCard> =
            self.places.into_values().zip(points).map(|(card, [x, y])| PlacedCard { card, x, y }).collect();
        self.scene.map = (!places.is_empty()).then_some(Map { width: WIDTH, height: HEIGHT, places, borders });
        Ok(self.scene)
    }
}

fn card(narrator: &Narrator, world: &World, (base, word): Shown, count: i64) -> Result<Card, Fault> {
    let (program, kind) = (&narrator.program, base.kind().unwrap_or_default());
    let (id, name) = (id_of(narrator, world, base, word), narrator.name(world, base, word)?.capitalised().text);
    let behind = narrator
        .definition_behind(world, base, word)
        .filter(|_| !world.is_a_stand_in(kind, word) || base != Base::Made(kind));
    let Some((thing, arguments)) = behind else { return Ok(Card { name, count, ..Card::default() }) };
    let (entry, meaning) = (narrator.rules_with(thing, &arguments)?, program.vocabulary.meaning(kind));
    let can_be_asked =
        program.flow.is_none() && matches!(meaning, Some(BaseKind::News | BaseKind::Objective | BaseKind::Answer));
    // What it took for these to come about is past.
    let has_come = base == Base::Made(kind) || matches!(meaning, Some(BaseKind::News | BaseKind::Upgrade));
    let conditions = if has_come { &[] } else { &entry.conditions[..] };
    Ok(Card {
        id,
        name,
        text: narrator.text_of(world, kind, program.things[thing].position as i64)?,
        rules: RuleText::in_one(&[conditions, &entry.effects].concat()),
        count,
        why: can_be_asked.then(|| narrator.stored_name(world, base, word)),
        ..Card::default()
    })
}

fn figure(
    narrator: &Narrator,
    world: &World,
    source: Option<ValueSource>,
    parts: &[(Value, Type)],
) -> Result<Figure, Fault> {
    let (program, (number, ty)) = (&narrator.program, &parts[0]);
    let given = narrator.words(world, &parts[1].0, Type::TEXT)?;
    let label = source.filter(|_| given.text.is_empty()).map_or(given, |source| narrator.rule_writer().label(source));
    let bounds = source
        .and_then(|source| if let ValueSource::Variable(id) = source { program.variables[id].bounds } else { None });
    let arguments: Vec<i64> = parts[2..].iter().map(|part| part.0.word).collect();
    Ok(Figure {
        label: label.capitalised().text,
        value: number.word,
        text: narrator.show(world, number, *ty)?,
        least: bounds.map(|bounds| bounds.least),
        most: bounds.map(|bounds| bounds.most).filter(|&most| most < i32::MAX.into()),
        is_tug: source.is_some_and(|source| program.phrases.contains_key(&(source.span(program), PhraseForm::Toward))),
        why: source.map(|source| narrator.subject(world, source, &arguments)),
    })
}
