//! The protocol's form of what [`crate::ide`] gives.

use gen_lsp_types::{CodeActionKind, CompletionItemKind as Item, DiagnosticSeverity, SymbolKind as Symbol};
use serde_json::{Value, json};

use super::abilities::{Abilities, Icons};
use super::documents::Documents;
use super::markup::Markup;
use super::transport::ErrorReply;
use crate::ide::{Completion, Edit, OutlineItem, Problem, SymbolSort, Synopsis};
use crate::present::words::Language;
use crate::source::{Severity, msg, printable};

fn icons(sort: SymbolSort) -> (Item, Symbol) {
    match sort {
        SymbolSort::Definition => (Item::Value, Symbol::Object),
        SymbolSort::Variant | SymbolSort::Tag => (Item::EnumMember, Symbol::EnumMember),
        SymbolSort::Kind => (Item::Class, Symbol::Class),
        SymbolSort::Enum => (Item::Enum, Symbol::Enum),
        SymbolSort::Field => (Item::Field, Symbol::Field),
        SymbolSort::State | SymbolSort::Local => (Item::Variable, Symbol::Variable),
        SymbolSort::Setting => (Item::Constant, Symbol::Constant),
        SymbolSort::Formula | SymbolSort::Test => (Item::Function, Symbol::Function),
        SymbolSort::Effect => (Item::Method, Symbol::Method),
        SymbolSort::Event | SymbolSort::Hook => (Item::Event, Symbol::Event),
        SymbolSort::Keyword => (Item::Keyword, Symbol::Key),
    }
}

/// The protocol tells a key that is absent from one that is null.
fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

pub struct Answers<'a> {
    pub documents: &'a Documents,
    pub editor: &'a Abilities,
    pub language: &'a Language,
}

impl Answers<'_> {
    pub fn diagnostic(&self, problem: &Problem) -> Value {
        let (mut lines, mut related) = (vec![problem.message.clone()], Vec::new());
        lines.extend(problem.hint.iter().map(|hint| msg!("editor-hint", hint = hint)));
        for (place, label) in &problem.related {
            match self.editor.shows_related_places.then(|| self.documents.location(place)) {
                Some(Ok(location)) => {
                    related.push(json!({ "location": location, "message": printable(&self.language.tell(label)) }));
                }
                Some(Err(failure)) => lines.push(failure.message),
                None => {
                    let line = msg!("editor-problem-elsewhere", place = place.whereabouts(), cause = label);
                    lines.extend((line != problem.message).then_some(line));
                }
            }
        }
        let lines: Vec<_> = lines.iter().map(|line| self.language.tell(line)).collect();
        let is_error = problem.severity == Severity::Error;
        without_nulls(json!({
            "range": self.documents.range(&problem.place),
            "severity": if is_error { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning },
            "code": problem.code.name(),
            "source": "fronde",
            "message": printable(&lines.join("\n")),
            "relatedInformation": self.editor.shows_related_places.then_some(related),
        }))
    }

    pub fn quick_fix(&self, problem: &Problem, fix: &Edit) -> Result<Value, ErrorReply> {
        Ok(without_nulls(json!({
            "title": self.language.tell(&msg!("editor-change-to", text = &fix.text)),
            "kind": CodeActionKind::QuickFix,
            "diagnostics": [self.diagnostic(problem)],
            "isPreferred": self.editor.prefers_fixes.then_some(true),
            "edit": self.documents.workspace_edit(std::slice::from_ref(fix))?,
        })))
    }

    /// It names its format even if the editor named none, since a bare text would be read as Markdown.
    pub fn hover(&self, description: &Synopsis) -> Option<Value> {
        self.editor.hover_markup.unwrap_or(Markup::PlainText).content(description, true, self.language)
    }

    pub fn completion(&self, rank: usize, completion: &Completion) -> Value {
        let Completion { name, description, edit } = completion;
        let documentation = match self.editor.completion_markup {
            Some(markup) => markup.content(description, false, self.language),
            None => Markup::PlainText.content(description, false, self.language).map(|mut plain| plain["value"].take()),
        };
        without_nulls(json!({
            "label": name,
            "kind": self.editor.completion_icons.choose(icons(description.sort).0, Item::Value),
            "detail": (!description.signature.is_empty()).then(|| printable(&description.signature)),
            "documentation": documentation,
            "sortText": format!("{rank:06}"),
            "textEdit": self.documents.text_edit(edit),
        }))
    }

    pub fn nested_symbol(&self, heading: &OutlineItem) -> Value {
        json!({
            "name": printable(&heading.name),
            "detail": heading.detail,
            "kind": self.editor.outline_icons.choose(icons(heading.sort).1, Symbol::Constant),
            "range": self.documents.range(&heading.whole),
            "selectionRange": self.documents.range(&heading.name_place),
            "children": heading.children.iter().map(|child| self.nested_symbol(child)).collect::<Vec<_>>(),
        })
    }

    pub fn flat_symbol(&self, heading: &OutlineItem, outer: Option<&str>, known: &Icons) -> Result<Value, ErrorReply> {
        Ok(without_nulls(json!({
            "name": printable(&heading.name),
            "kind": known.choose(icons(heading.sort).1, Symbol::Constant),
            "location": self.documents.location(&heading.name_place)?,
            "containerName": outer,
        })))
    }
}
