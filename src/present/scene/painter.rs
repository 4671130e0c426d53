//! Runs the events by which a pack shows a position, and gathers what they say into a scene.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::aims::Aims;
use super::{Card, Figure, Map, Marking, Panel, PlacedCard, Scene, id_of};
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Base, FunctionId, NONE, PhraseForm, SceneWord, TextSource, ThingId, Type, ValueSource};
use crate::game::pictures::backdrop;
use crate::game::{Content, Ruleset};
use crate::present::Narrator;
use crate::present::atlas::{Atlas, HEIGHT, WIDTH};
use crate::present::ruletext::RuleText;
use crate::present::words::{Words, say};
use crate::source::{Code, Span, msg};
use crate::vm::{Audience, Fault, Note, Stop, Thread, Value, World};

/// The most calls of `say` and `show_…` that one page may make.
const MOST_WORDS: usize = 20_000;

const FEATURE: &str = "feature";

/// The name and the picture of a kind of border, or of a group.
type Legend = (String, Option<String>);

/// A definition or a made thing.
type Shown = (Base, i64);

impl Scene {
    /// What one player sees of a world. With no viewer, it shows everything.
    pub fn of(ruleset: &Ruleset, world: &World, viewer: Option<usize>) -> Result<Self, Fault> {
        let (narrator, program) = (ruleset.narrator(), &ruleset.content.program);
        let view = narrator.seen_by(world, viewer)?;
        let (mut painter, page) = (Painter::new(&narrator, &view, viewer), program.conventions.page);
        painter.paint(page, viewer.map_or(NONE, |viewer| viewer as i64), &|_| true)?;
        // The pack that declares the page, and any that has a feature, has shown there what it says on the board.
        let pack = |span| ruleset.content.sources.pack_of(span);
        let spans = page.map(|page| program.functions[page].span).into_iter().chain(painter.features.iter().copied());
        let drawn: BTreeSet<usize> = spans.map(pack).collect();
        let is_another_packs =
            |thread: &Thread| thread.trace(&narrator).next().is_none_or(|at| !drawn.contains(&pack(at)));
        painter.open_panel(say!(narrator.language, "also-on-the-board").text, "list");
        painter.paint(program.conventions.board, viewer.unwrap_or(0) as i64, &is_another_packs)?;
        painter.finish(&ruleset.content)
    }
}

pub(super) struct Painter<'a> {
    narrator: &'a Narrator<'a>,
    view: &'a World,
    viewer: Option<usize>,
    pub scene: Scene,
    pub places: IndexMap<Shown, Card>,
    borders: Vec<[Shown; 2]>,
    border_kinds: IndexMap<Legend, Vec<[Shown; 2]>>,
    /// The ranks of the places in each group.
    groups: IndexMap<Legend, BTreeSet<usize>>,
    /// Where each `show_feature` is written.
    features: Vec<Span>,
    /// The rank of the latest card, if it is a place.
    place: Option<usize>,
    /// Whether a piece has been shown since that card.
    is_on_a_piece: bool,
}

impl<'a> Painter<'a> {
    pub fn new(narrator: &'a Narrator<'a>, view: &'a World, viewer: Option<usize>) -> Self {
        let (scene, places, borders, border_kinds, groups, features) = Default::default();
        Self {
            narrator,
            view,
            viewer,
            scene,
            places,
            borders,
            border_kinds,
            groups,
            features,
            place: None,
            is_on_a_piece: false,
        }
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
                _ => return Err(thread.fault(narrator, Code::Misplaced, msg!("fault-page-cannot-ask"))),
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
                return Err(Fault::new(Code::Limit, None, msg!("fault-page-too-full", most = MOST_WORDS)));
            }
            if counts(thread) { painter.add(text, world, thread) } else { Ok(()) }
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

    fn is_in_a_feature_with_no_card(&self) -> bool {
        self.place.is_none()
            && self.scene.panels.last().is_some_and(|last| last.style == FEATURE && last.cards.is_empty())
    }

    fn latest_card_or_piece(&mut self) -> Option<&mut Card> {
        if self.is_on_a_piece { self.latest_card()?.pieces.last_mut() } else { self.latest_card() }
    }

    fn add(&mut self, text: &Value, world: &World, thread: &Thread) -> Result<(), Fault> {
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
        let legend = |at: usize| {
            let behind = parts[at].1.base.kind().and_then(|_| definition_shown(narrator, world, thing(at)));
            let picture = behind.and_then(|(thing, _)| narrator.picture_of(thing));
            Ok::<_, Fault>((Words::from(shown(at)?).capitalised().text, picture))
        };
        let no_card = || Fault::new(Code::Misplaced, None, msg!("fault-needs-a-card"));
        match word {
            SceneWord::Panel => self.open_panel(shown(0)?, "cards"),
            SceneWord::Notice => self.open_panel(shown(0)?, "notice"),
            SceneWord::Gauge(source) => self.scene.gauges.push(figure(narrator, world, source, &parts)?),
            SceneWord::Pointer(None) => self.scene.pointed_at.push(id_of(narrator, world, thing(0).0, thing(0).1)),
            SceneWord::Pointer(Some(source)) => {
                let arguments: Vec<i64> = parts[1..].iter().map(|part| part.0.word).collect();
                self.scene.pointed_at.push(narrator.subject(world, source, &arguments));
            }
            SceneWord::Feature => {
                self.open_panel(shown(0)?, FEATURE);
                self.features.extend(thread.trace(narrator).next());
            }
            SceneWord::Border => {
                self.borders.push([thing(0), thing(1)]);
                if parts.len() > 2 {
                    self.border_kinds.entry(legend(2)?).or_default().push([thing(0), thing(1)]);
                }
            }
            SceneWord::Group => {
                let no_place = || Fault::new(Code::Misplaced, None, msg!("fault-needs-a-place"));
                self.groups.entry(legend(0)?).or_default().insert(self.place.ok_or_else(no_place)?);
            }
            SceneWord::Figure(source) if self.is_in_a_feature_with_no_card() => {
                self.panel().figures.push(figure(narrator, world, source, &parts)?);
            }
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
    fn finish(mut self, content: &Content) -> Result<Scene, Fault> {
        self.scene.panels.retain(|panel| !panel.is_empty());
        self.point_objectives_at_places(content)?;
        let pair = |ends: &[Shown; 2]| {
            let (one, other) = (self.places.get_index_of(&ends[0])?, self.places.get_index_of(&ends[1])?);
            (one != other).then_some((one.min(other), one.max(other)))
        };
        let each_once =
            |borders: &[[Shown; 2]]| Vec::from_iter(borders.iter().filter_map(pair).collect::<BTreeSet<_>>());
        let borders = each_once(&self.borders);
        let border_kinds = (self.border_kinds.into_iter())
            .map(|((name, picture), borders)| Marking { name, picture, members: each_once(&borders) })
            .filter(|kind| !kind.members.is_empty())
            .collect();
        let groups = (self.groups.into_iter())
            .map(|((name, picture), places)| Marking { name, picture, members: places.into_iter().collect() })
            .collect();
        let definition = |&(base, word): &Shown| match base {
            Base::Definition(kind) => self.narrator.program.thing(kind, word),
            _ => None,
        };
        let points = Atlas::points(self.narrator, self.view, self.places.keys().map(definition), &borders)?;
        let places: Vec<PlacedCard> =
            self.places.into_values().zip(points).map(|(card, [x, y])| PlacedCard { card, x, y }).collect();
        if !places.is_empty() {
            let backdrop = backdrop(self.narrator).map(|named| named.id.clone());
            self.scene.map =
                Some(Map { width: WIDTH, height: HEIGHT, places, borders, backdrop, border_kinds, groups });
        }
        Ok(self.scene)
    }

    fn point_objectives_at_places(&mut self, content: &Content) -> Result<(), Fault> {
        let (narrator, program) = (self.narrator, &content.program);
        let is_an_objective =
            |&thing: &ThingId| program.vocabulary.meaning(program.things[thing].kind) == Some(BaseKind::Objective);
        for card in self.scene.panels.iter_mut().flat_map(|panel| &mut panel.cards) {
            let Some(objective) = card.definition.filter(is_an_objective) else { continue };
            let aims = Aims::of(content, narrator, objective);
            for place in self.places.values() {
                narrator.pay(1 + place.pieces.len(), program.things[objective].span)?;
                let mut shown_there = place.pieces.iter().chain([place]).filter_map(|shown| shown.definition);
                if shown_there.any(|thing| aims.names(thing))
                    || place.definition.is_some_and(|thing| aims.names_a_tag_of(content, narrator, thing))
                {
                    card.places.push(place.id.clone());
                }
            }
        }
        Ok(())
    }
}

/// The definition behind a thing, with its arguments, unless the thing only stands in for a hidden one.
fn definition_shown(narrator: &Narrator, world: &World, (base, word): Shown) -> Option<(ThingId, Vec<i64>)> {
    let is_hidden = matches!(base, Base::Made(kind) if world.is_a_stand_in(kind, word));
    narrator.definition_behind(world, base, word).filter(|_| !is_hidden)
}

fn card(narrator: &Narrator, world: &World, (base, word): Shown, count: i64) -> Result<Card, Fault> {
    let (program, kind) = (&narrator.program, base.kind().unwrap_or_default());
    let (id, name) = (id_of(narrator, world, base, word), narrator.name(world, base, word)?.capitalised().text);
    let Some((thing, arguments)) = definition_shown(narrator, world, (base, word)) else {
        return Ok(Card { name, count, ..Card::default() });
    };
    let (entry, meaning) = (narrator.rules_with(thing, &arguments)?, program.vocabulary.meaning(kind));
    let can_be_asked =
        program.flow.is_none() && matches!(meaning, Some(BaseKind::News | BaseKind::Objective | BaseKind::Answer));
    // What it took for these to come about is past.
    let has_come = base == Base::Made(kind) || matches!(meaning, Some(BaseKind::News | BaseKind::Upgrade));
    Ok(Card {
        id,
        name,
        text: narrator.text_of(world, kind, program.things[thing].position as i64)?,
        rules: RuleText::in_one(&if has_come { entry.effects.clone() } else { entry.sentences() }),
        count,
        why: can_be_asked.then(|| narrator.stored_name(world, base, word)),
        picture: narrator.picture_of(thing),
        definition: Some(thing),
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
