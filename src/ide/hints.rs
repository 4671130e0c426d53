//! Shows the priority of each order that does not state one.

use super::analysis::Analysis;
use super::place::{EditorFile, EditorPlace};
use super::workspace::Workspace;
use crate::compile::ir::{FieldId, Op, ThingId};
use crate::source::{Message, Span, msg};

pub struct Hint {
    /// Where the label is shown. It starts where it ends.
    pub place: EditorPlace,
    pub label: String,
    pub reason: Message,
}

impl Workspace {
    pub fn hints(&mut self, file: &EditorFile) -> Option<Vec<Hint>> {
        let analysis = self.analysis(file)?;
        let file = analysis.id_of(file)?;
        let in_file = analysis.index.inferred.iter().filter(|(.., name)| name.file == file);
        Some(in_file.filter_map(|&(field, thing, name)| hint(&analysis, field, thing, name)).collect())
    }
}

fn hint(analysis: &Analysis, field: FieldId, thing: ThingId, name: Span) -> Option<Hint> {
    let program = &analysis.content.program;
    let field = &program.fields[field];
    let inferred = field.given_by(thing);
    let Op::Constant(value) = program.functions[inferred.or(field.default)?].body.op else { return None };
    let reason = match program.inferred_priorities.iter().find(|inferred| inferred.0 == thing) {
        Some(&(_, [(_, call), _])) => {
            let effect = analysis.content.sources.text(call).split('(').next().unwrap_or_default();
            msg!("editor-priority-of-an-effect", effect = effect, place = analysis.whereabouts(call))
        }
        None => msg!("editor-priority-by-default", field = &field.name),
    };
    // After any parameters, where an effect states its own.
    let after = &analysis.text(name.file)[name.end as usize..];
    let end = name.end + after[..after.find('{')?].trim_end().len() as u32;
    Some(Hint {
        place: analysis.place(Span { start: end, end, ..name }),
        label: format!("{} {value}", field.name),
        reason,
    })
}
