//! Rebuilds the story of a chapter from a save that holds none, for turns that can no longer be played again.
//!
//! Such a save tells only what each phase changed, so that is all that this story tells.

use std::borrow::Cow;

use super::restore::restore;
use super::{Snapshot, Step};
use crate::game::turn::{PHASES, Rules};
use crate::game::{Incident, Journal, Milestone, Observer, Recorder, Ruleset};
use crate::vm::{Fault, World};

/// Adds to a journal what happened in `past`, after its first `told` choices.
pub(super) fn recollect(
    ruleset: &Ruleset,
    rules: &Rules,
    past: &[Step],
    told: usize,
    journal: &mut Journal,
) -> Result<(), Fault> {
    let (machine, mut recorder) = (ruleset.machine(), Recorder::new(journal));
    let world_of = |state: &Snapshot| Ok::<World, Fault>(restore(&machine, state, 0, &machine.start)?.0);
    let (mut state, mut choices) = (Snapshot::new(), 0);
    for step in past {
        let made = match step {
            Step::Position(position) => {
                state.clone_from(position);
                continue;
            }
            Step::Choice(made) => made,
        };
        choices += 1;
        machine.refill();
        let mut before = if choices > told && !made.changes.is_empty() { Some(world_of(&state)?) } else { None };
        for (rank, (_, changes)) in made.changes.iter().enumerate().take(PHASES) {
            state.extend(changes.clone());
            let Some(before) = &mut before else { continue };
            recorder.observe(&machine, before, Incident::Reached(Milestone::PhaseBegins(rank), rules))?;
            let after = world_of(&state)?;
            for id in machine.program.variables.ids() {
                for offset in machine.offsets_of(before, id).filter(|&at| after.has_cell(&machine.layout, id, at)) {
                    let old = before.read(&machine.layout, id, offset);
                    if old != after.read(&machine.layout, id, offset) {
                        recorder.record_change(&machine, &after, (id, offset), old.word, || Cow::Borrowed(before))?;
                    }
                }
            }
            *before = after;
        }
    }
    Ok(())
}
