//! What to show for the name under the pointer.

use super::analysis::Analysis;
use super::description::{Describer, SymbolSort, Synopsis};
use super::place::{EditorFile, EditorPlace, EditorPoint};
use super::workspace::Workspace;
use crate::compile::check::{Meaning, Symbol};
use crate::compile::ir::{FieldId, ThingId};
use crate::present::ruletext::RuleWriter;
use crate::present::words::Language;
use crate::source::{Message, Span, all_of, msg};

impl Workspace {
    /// `reader` is the code of the language that the editor is in.
    pub fn hover(&mut self, file: &EditorFile, point: EditorPoint, reader: &str) -> Option<(EditorPlace, Synopsis)> {
        let analysis = self.analysis(file)?;
        let meanings = analysis.meanings();
        let mention = analysis.mention_at(&meanings, file, point)?;
        let name = analysis.content.sources.text(mention.span);
        let language = analysis.language_at(meanings.declaration(mention.symbol).unwrap_or(mention.span), reader);
        let mut description = Describer::new(&analysis, &meanings, &language).describe(mention.symbol, name)?;
        if let (Symbol::Named(Meaning::Thing(thing)), SymbolSort::Definition) = (mention.symbol, description.sort) {
            description.paragraphs.extend(inherited_fields(&analysis, thing));
            if !analysis.content.program.things[thing].is_template {
                add_rule_text(&mut description, &analysis, thing, &language);
            }
        }
        Some((analysis.place(mention.span), description))
    }
}

fn inherited_fields(analysis: &Analysis, thing: ThingId) -> Option<Message> {
    let from = |&(field, span): &(FieldId, Span)| {
        msg!(
            "editor-field-from",
            name = &analysis.content.program.fields[field].name,
            place = analysis.whereabouts(span)
        )
    };
    Some(msg!("editor-inherits", fields = all_of(analysis.index.inherited.get(&thing)?.iter().map(from))))
}

fn add_rule_text(description: &mut Synopsis, analysis: &Analysis, thing: ThingId, language: &Language) {
    // Rule text is told from the program, which has gaps where the mistakes are.
    if analysis.diagnostics().any(|diagnostic| diagnostic.is_error()) {
        return description.paragraphs.push(msg!("editor-no-rule-text"));
    }
    let program = &analysis.content.program;
    let mut around = std::iter::successors(Some(thing), |&inner| program.things[inner].parent);
    let level = around.find(|&outer| Some(program.things[outer].kind) == program.level_kind());
    let entry = RuleWriter::new(program, language, level, &[]).rule_text(thing, &[]);
    let figures: Vec<_> =
        entry.figures.iter().map(|(_, label, value)| format!("{} {}", label.text, value.text)).collect();
    if !figures.is_empty() {
        description.paragraphs.push(Message::verbatim(figures.join(" · ")));
    }
    description.rules.extend(entry.conditions.into_iter().chain(entry.effects).map(|sentence| sentence.text));
}
