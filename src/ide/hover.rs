//! What to show for the name under the pointer.

use super::analysis::Analysis;
use super::description::{Describer, SymbolSort, Synopsis};
use super::place::{EditorFile, EditorPlace, EditorPoint};
use super::workspace::Workspace;
use crate::compile::check::{Meaning, Symbol};
use crate::compile::ir::ThingId;
use crate::present::ruletext::RuleWriter;

impl Workspace {
    pub fn hover(&mut self, file: &EditorFile, point: EditorPoint) -> Option<(EditorPlace, Synopsis)> {
        let analysis = self.analysis(file)?;
        let meanings = analysis.meanings();
        let mention = analysis.mention_at(&meanings, file, point)?;
        let name = analysis.content.sources.text(mention.span);
        let mut description = Describer::new(&analysis, &meanings).describe(mention.symbol, name)?;
        if let (Symbol::Named(Meaning::Thing(thing)), SymbolSort::Definition) = (mention.symbol, description.sort) {
            add_rule_text(&mut description, &analysis, thing);
        }
        Some((analysis.place(mention.span), description))
    }
}

fn add_rule_text(description: &mut Synopsis, analysis: &Analysis, thing: ThingId) {
    // Rule text is told from the program, which has gaps where the mistakes are.
    if analysis.diagnostics().any(|diagnostic| diagnostic.is_error()) {
        return description.paragraphs.push("Its rule text is shown when the pack has no error.".into());
    }
    let program = &analysis.content.program;
    let mut around = std::iter::successors(Some(thing), |&inner| program.things[inner].parent);
    let level = around.find(|&outer| Some(program.things[outer].kind) == program.level_kind());
    let entry = RuleWriter::new(program, &analysis.content.language, level, &[]).rule_text(thing, &[]);
    let figures: Vec<_> =
        entry.figures.iter().map(|(_, label, value)| format!("{} {}", label.text, value.text)).collect();
    if !figures.is_empty() {
        description.paragraphs.push(figures.join(" · "));
    }
    description.rules.extend(entry.conditions.into_iter().chain(entry.effects).map(|sentence| sentence.text));
}
