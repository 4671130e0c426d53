//! Writes into the source where a place has been dragged on the map.

use std::collections::BTreeMap;

use crate::compile::ir::ThingId;
use crate::compile::syntax::ast::{Declaration, Definition, Member};
use crate::compile::syntax::parse;
use crate::game::pictures::backdrop;
use crate::game::{Content, Game, Refusal};
use crate::present::atlas::{Atlas, Point};
use crate::source::files::paths::is_source;
use crate::source::{FileId, Span, msg};

/// Coordinates that span less than this are too coarse to follow a hand.
const LEAST_SPAN: f64 = 20.0;
const AXES: [&str; 2] = ["x", "y"];

/// `shown` has every place by its id, as shares of the map from 0 to 1, with the moved one first and where it was dropped.
/// Gives the new text of each file that changes, by its path.
pub fn move_place(game: &Game, shown: &[(String, Point)]) -> Result<BTreeMap<String, String>, Refusal> {
    let (content, narrator) = (&game.ruleset().content, game.ruleset().narrator());
    let (mut places, mut stated) = (Vec::new(), Vec::new());
    for (id, shares) in shown {
        let found = content.program.things.iter().find(|(_, thing)| thing.stored_name == *id && thing.parent.is_none());
        let (thing, _) = found.ok_or_else(|| Refusal::Request(msg!("editor-nothing-to-move", id = id)))?;
        places.push((thing, *shares));
        stated.push(game.reported(Atlas::stated_point(&narrator, &game.state.world, thing))?);
    }
    let all_stated: Option<Vec<Point>> = stated.into_iter().collect();
    let frame = all_stated.and_then(|points| frame_of(&points, backdrop(&narrator).is_some()));
    // Without a frame, one place alone could not be given numbers that leave the others where they are.
    places.truncate(if frame.is_some() { 1 } else { places.len() });
    let frame = frame.unwrap_or([(0.0, 100.0); 2]);
    let in_the_frame = |shares: Point| {
        [0, 1].map(|axis| (frame[axis].0 + shares[axis].clamp(0.0, 1.0) * frame[axis].1).round() as i64)
    };
    written(content, places.into_iter().map(|(thing, shares)| (thing, in_the_frame(shares))))
}

/// Along each axis, the coordinate of the map's edge and its length.
fn frame_of(points: &[Point], has_a_backdrop: bool) -> Option<[(f64, f64); 2]> {
    if has_a_backdrop {
        return points.as_flattened().iter().all(|along| (0.0..=100.0).contains(along)).then_some([(0.0, 100.0); 2]);
    }
    let frame = [0, 1].map(|axis| {
        let along = || points.iter().map(move |point| point[axis]);
        let least = along().fold(f64::MAX, f64::min);
        (least, along().fold(f64::MIN, f64::max) - least)
    });
    frame.iter().all(|(_, span)| *span >= LEAST_SPAN).then_some(frame)
}

fn written(
    content: &Content,
    points: impl Iterator<Item = (ThingId, [i64; 2])>,
) -> Result<BTreeMap<String, String>, Refusal> {
    let (program, sources) = (&content.program, &content.sources);
    let own = sources.files().filter(|(_, file)| file.pack == program.main_pack && is_source(file.path.as_ref()));
    let trees: Vec<_> = own.map(|(id, file)| (id, parse(id, &file.text, &mut Vec::new()))).collect();
    let &(first_file, _) = trees.first().ok_or(Refusal::Request(msg!("editor-no-file-to-write-in")))?;
    let mut edits = Vec::new();
    for (thing, point) in points {
        let (name, kind) = (&program.things[thing].name, &program.kinds[program.things[thing].kind].name);
        let mut layers = trees.iter().flat_map(|(_, tree)| &tree.declarations).filter_map(|declaration| match declaration {
            Declaration::Member(Member::Definition(layer)) if matches!(&layer.path[..], [only] if only.text == *name) => Some(layer),
            _ => None,
        });
        match layers.next_back() {
            Some(last) => edits.extend(edits_in(last, sources.text(last.span), point)),
            None => {
                let end = sources.file(first_file).text.len();
                let patch = format!("\npatch {kind} {name} {{ x: {}; y: {} }}\n", point[0], point[1]);
                edits.push((Span::new(first_file, end, end), patch));
            }
        }
    }
    let mut texts = BTreeMap::<FileId, String>::new();
    edits.sort_by_key(|(span, _)| *span);
    for (span, text) in edits.into_iter().rev() {
        let whole = texts.entry(span.file).or_insert_with(|| sources.file(span.file).text.clone());
        whole.replace_range(span.start as usize..span.end as usize, &text);
    }
    Ok(texts.into_iter().map(|(file, text)| (sources.file(file).path.clone(), text)).collect())
}

/// `text` is that of the whole definition.
fn edits_in(definition: &Definition, text: &str, point: [i64; 2]) -> Vec<(Span, String)> {
    let inside = text.strip_suffix('}').unwrap_or(text);
    let (before_the_end, is_on_one_line) = (inside.trim_end(), !text.contains('\n'));
    let end = definition.span.start + before_the_end.len() as u32;
    let (mut edits, mut added) = (Vec::new(), String::new());
    for (axis, along) in AXES.into_iter().zip(point) {
        let field = definition.members.iter().find_map(|member| match member {
            Member::Field { name, value, .. } if name.text == axis => Some(name.span.to(value.span)),
            _ => None,
        });
        let is_first = added.is_empty() && before_the_end.ends_with(['{', ';']);
        match field {
            Some(span) => edits.push((span, format!("{axis}: {along}"))),
            None if is_on_one_line => added += &format!("{} {axis}: {along}", if is_first { "" } else { ";" }),
            None => added += &format!("\n  {axis}: {along}"),
        }
    }
    edits.push((Span { start: end, end, ..definition.span }, added));
    edits
}
