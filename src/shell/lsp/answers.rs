//! The protocol's form of what [`crate::ide`] gives.

use gen_lsp_types::{CompletionItemKind as Item, DiagnosticSeverity, SymbolKind as Symbol};
use serde_json::{Value, json};

use super::documents::Documents;
use super::markup::Markup;
use super::transport::ErrorReply;
use crate::ide::{Completion, OutlineItem, Problem, SymbolSort};
use crate::source::{Severity, printable};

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

impl Documents {
    pub fn diagnostic(&self, problem: &Problem) -> Value {
        let mut message = problem.message.clone();
        message.extend(problem.hint.iter().map(|hint| format!("\nhint: {hint}")));
        let mut related = Vec::new();
        for (place, label) in &problem.related {
            match self.location(place) {
                Ok(location) => related.push(json!({ "location": location, "message": printable(label) })),
                Err(failure) => message += &format!("\n{}", failure.message),
            }
        }
        let is_error = problem.severity == Severity::Error;
        json!({
            "range": self.range(&problem.place),
            "severity": if is_error { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning },
            "code": problem.code.name(),
            "source": "fronde",
            "message": printable(&message),
            "relatedInformation": related,
        })
    }

    pub fn completion(&self, rank: usize, completion: &Completion, markup: Markup) -> Value {
        let Completion { name, description, edit } = completion;
        without_nulls(json!({
            "label": name,
            "kind": icons(description.sort).0,
            "detail": (!description.signature.is_empty()).then(|| printable(&description.signature)),
            "documentation": markup.content(description, false),
            "sortText": format!("{rank:06}"),
            "textEdit": self.text_edit(edit),
        }))
    }

    pub fn nested_symbol(&self, heading: &OutlineItem) -> Value {
        json!({
            "name": printable(&heading.name),
            "detail": heading.detail,
            "kind": icons(heading.sort).1,
            "range": self.range(&heading.whole),
            "selectionRange": self.range(&heading.name_place),
            "children": heading.children.iter().map(|child| self.nested_symbol(child)).collect::<Vec<_>>(),
        })
    }

    pub fn flat_symbol(&self, heading: &OutlineItem, outer: Option<&str>) -> Result<Value, ErrorReply> {
        Ok(without_nulls(json!({
            "name": printable(&heading.name),
            "kind": icons(heading.sort).1,
            "location": self.location(&heading.name_place)?,
            "containerName": outer,
        })))
    }
}
