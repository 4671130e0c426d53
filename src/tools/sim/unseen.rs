//! The lines of content that no game ran.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;

use crate::compile::ir::{FunctionId, Op, ThingId};
use crate::game::Ruleset;

/// The lines of the pack and its mods that did not run. Other levels, and what only tools and the board run, are left out.
pub fn unseen_lines(watched: &Ruleset) -> BTreeMap<String, BTreeSet<usize>> {
    let (program, sources) = (&watched.content.program, &watched.content.sources);
    let mut lines: BTreeMap<(&str, usize), bool> = BTreeMap::new();
    let marks = program.marks.iter().zip(&watched.image.runs).zip(marks_in_play(watched));
    for ((&span, runs), _) in
        marks.filter(|((span, _), in_play)| *in_play && sources.pack_of(**span) >= program.main_pack)
    {
        *lines.entry((&sources.file(span.file).path, sources.position(span).0)).or_default() |=
            runs.load(Ordering::Relaxed) > 0;
    }
    let mut unseen: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for ((file, line), _) in lines.into_iter().filter(|(_, has_run)| !has_run) {
        unseen.entry(file.into()).or_default().insert(line);
    }
    unseen
}

/// For each mark, whether play itself could come to it.
fn marks_in_play(watched: &Ruleset) -> Vec<bool> {
    let (program, mut in_play) = (&watched.content.program, vec![false; watched.content.program.marks.len()]);
    let is_present =
        |thing: ThingId| watched.image.present[program.things[thing].kind].has(program.things[thing].position as i64);
    for function in functions_in_play(watched) {
        program.functions[function].body.walk(&mut |expr| {
            if let Op::Mark(mark) = expr.op {
                in_play[mark as usize] = program.mark_owners[mark as usize].is_none_or(is_present);
            }
        });
    }
    in_play
}

/// The functions that the turn or the flow can call, and so not those that only draw a board or guide a bot.
pub fn functions_in_play(ruleset: &Ruleset) -> BTreeSet<FunctionId> {
    let (program, mut reached) = (&ruleset.content.program, BTreeSet::new());
    let mut pending: Vec<FunctionId> =
        ruleset.content.rules.iter().flat_map(|rules| rules.functions()).chain(program.flow).collect();
    while let Some(function) = pending.pop() {
        if reached.insert(function) {
            program.functions[function].body.walk(&mut |expr| match &expr.op {
                Op::Call(callee, _) | Op::Offer { body: callee, .. } => pending.push(*callee),
                Op::Dispatch(dispatch) => {
                    pending.extend(dispatch.cases.iter().map(|case| case.1).chain(dispatch.default))
                }
                _ => {}
            });
        }
    }
    reached
}
