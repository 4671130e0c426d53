//! Draws a position as lines of text, in which a tab starts a new column.
//!
//! A pack that writes `on board` lays its own text out. Any other is drawn from what it shows in `on page`.

use super::painter::Painter;
use super::{Card, Figure};
use crate::compile::ir::{FunctionId, TextSource, Type};
use crate::game::Ruleset;
use crate::present::Narrator;
use crate::present::words::say;
use crate::vm::{Fault, Thread, World};

pub fn board(ruleset: &Ruleset, world: &World, player: usize) -> Result<Vec<String>, Fault> {
    let (narrator, program) = (ruleset.narrator(), &ruleset.content.program);
    let view = narrator.seen_by(world, Some(player))?;
    let mut lines = said_by(&narrator, &view, program.conventions.board, player)?;
    let pack_of = |function: FunctionId| ruleset.content.sources.pack_of(program.functions[function].span);
    let packs_that_answer = |runner: Option<FunctionId>| -> Vec<usize> {
        let event = program.events.values().find(|event| Some(event.runner) == runner);
        event.iter().flat_map(|event| &event.listeners).map(|listener| pack_of(listener.body)).collect()
    };
    let (mut drawn, written) =
        (packs_that_answer(program.conventions.page), packs_that_answer(program.conventions.board));
    drawn.retain(|pack| !written.contains(pack));
    if drawn.is_empty() {
        return Ok(lines);
    }
    // The first function that runs is the event's own, and the second is the reaction to it.
    let is_drawn =
        |thread: &Thread| thread.functions().nth(1).is_some_and(|reaction| drawn.contains(&pack_of(reaction)));
    let mut painter = Painter::new(&narrator, &view, Some(player));
    // A mistake in the page must not stop a game in the terminal, so it is shown as a line.
    let fault = painter.paint(program.conventions.page, player as i64, &is_drawn).err();
    let gauges: Vec<String> = painter.scene.gauges.iter().map(|gauge| figure(&narrator, gauge)).collect();
    if !gauges.is_empty() {
        lines.push(gauges.join(", "));
    }
    lines.extend(painter.places.values().map(|place| row(&narrator, &view, place)));
    for panel in painter.scene.panels.iter().filter(|panel| !panel.is_empty()) {
        lines.push(String::new());
        lines.extend(Some(panel.title.clone()).filter(|title| !title.is_empty()));
        lines.extend(panel.figures.iter().map(|shown| figure(&narrator, shown)));
        lines.extend(panel.cards.iter().map(|card| row(&narrator, &view, card)));
        lines.extend(panel.lines.iter().cloned());
    }
    lines.extend(fault.map(|fault| ruleset.content.error(&fault).words(narrator.language)));
    Ok(lines)
}

pub fn guide(ruleset: &Ruleset, world: &World, player: usize) -> Result<Vec<String>, Fault> {
    let narrator = ruleset.narrator();
    said_by(&narrator, &narrator.seen_by(world, Some(player))?, narrator.program.conventions.guide, player)
}

fn said_by(narrator: &Narrator, view: &World, event: Option<FunctionId>, player: usize) -> Result<Vec<String>, Fault> {
    let mut lines = Vec::new();
    Painter::new(narrator, view, Some(player)).listen(event, player as i64, |_, text, world, _| {
        if !matches!(narrator.source_of(text), TextSource::Scene(_)) {
            lines.push(narrator.words(world, text, Type::TEXT)?.capitalised().text);
        }
        Ok(())
    })?;
    Ok(lines)
}

fn figure(narrator: &Narrator, figure: &Figure) -> String {
    say!(narrator.language, "labelled", label = &*figure.label, value = &*figure.text).text
}

/// A card's name, what is said of it, and its pieces, in three columns.
fn row(narrator: &Narrator, view: &World, card: &Card) -> String {
    let piece = |piece: &Card| match details(narrator, view, piece) {
        details if details.is_empty() => counted(piece),
        details => format!("{} ({details})", counted(piece)),
    };
    let pieces: Vec<String> = card.pieces.iter().map(piece).collect();
    format!("{}\t{}\t{}", counted(card), details(narrator, view, card), pieces.join(", ")).trim_end().into()
}

fn counted(card: &Card) -> String {
    if card.count == 1 { card.name.clone() } else { format!("{} ×{}", card.name, card.count) }
}

fn details(narrator: &Narrator, view: &World, card: &Card) -> String {
    let player =
        narrator.program.players.zip(card.owner).and_then(|(players, seat)| narrator.program.thing(players.kind, seat));
    let owner = player.and_then(|player| narrator.name_of(view, player).ok()).map(|name| name.text);
    let figures = card.figures.iter().map(|shown| figure(narrator, shown));
    owner.into_iter().chain(figures).chain(card.marks.iter().chain(&card.lines).cloned()).collect::<Vec<_>>().join(", ")
}
