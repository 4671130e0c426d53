//! Says what a name stands for: how it is declared, and the `##` comment above it.

use super::analysis::{Analysis, Meanings};
use super::scan::{is_letter, start_of_line};
use super::vocabulary::{BUILT_INS, BuiltIn};
use crate::compile::check::{Meaning, Symbol};
use crate::compile::ir::{
    Base, Bounds, FieldId, FunctionId, KindId, Op, Parameter, PhraseForm, Program, Role, TextSource, ThingId, Type,
    VariableId, tag_kind,
};
use crate::compile::translation::Language;
use crate::source::comments::doc_comment;
use crate::source::{Message, Span, msg};

/// A longer value is left out of a signature.
const LONGEST_VALUE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolSort {
    Definition,
    Variant,
    Tag,
    Kind,
    Enum,
    Field,
    State,
    Setting,
    Formula,
    Effect,
    Event,
    Hook,
    Local,
    Test,
    Keyword,
}

#[derive(Clone, Debug)]
pub struct Synopsis {
    pub sort: SymbolSort,
    /// One line, in the language.
    pub signature: String,
    /// Plain text, with code between backticks.
    pub paragraphs: Vec<Message>,
    /// Sentences of rule text.
    pub rules: Vec<String>,
}

impl Synopsis {
    pub(super) fn new(sort: SymbolSort, signature: impl Into<String>) -> Self {
        Self { sort, signature: signature.into(), paragraphs: Vec::new(), rules: Vec::new() }
    }

    pub(super) fn of_built_in(word: &BuiltIn) -> Self {
        Self { paragraphs: vec![(word.doc)()], ..Self::new(SymbolSort::Formula, word.example) }
    }
}

pub struct Describer<'a> {
    analysis: &'a Analysis,
    program: &'a Program,
    meanings: &'a Meanings,
    /// The language in which a pack's comments and phrases are shown.
    language: &'a Language,
}

impl<'a> Describer<'a> {
    pub fn new(analysis: &'a Analysis, meanings: &'a Meanings, language: &'a Language) -> Self {
        Self { analysis, program: &analysis.content.program, meanings, language }
    }

    /// `name` is how it is written.
    pub fn describe(&self, symbol: Symbol, name: &str) -> Option<Synopsis> {
        let (sort, signature) = match symbol {
            Symbol::BuiltIn => return BUILT_INS.iter().find(|word| word.name() == name).map(Synopsis::of_built_in),
            Symbol::Named(meaning) => self.named(meaning, name)?,
            Symbol::Field(id) => self.field(id),
            Symbol::Hook(id) => {
                let parameters = &self.program.functions[self.program.hooks[id].runner].parameters()[1..];
                (SymbolSort::Hook, format!("hook {name}{}", self.any_parameters(parameters)))
            }
            Symbol::Local(_, ty) => (SymbolSort::Local, format!("{name}: {}", self.program.type_name(ty))),
            Symbol::Option(_) => (SymbolSort::Variant, format!("option {name}")),
        };
        let declaration = if sort == SymbolSort::Local { None } else { self.meanings.declaration(symbol) };
        // A patch may give a definition another comment.
        let given = match symbol {
            Symbol::Named(Meaning::Thing(id)) => {
                let doc = self.program.things[id].doc.clone();
                doc.map(|(doc, place)| self.language.text(Some(place), &[doc], &[]).text)
            }
            _ => None,
        };
        let doc = given.or_else(|| self.doc_above(declaration?)).map(Message::verbatim);
        let phrase = match declaration {
            Some(about) if doc.is_none() && sort != SymbolSort::Kind => self.phrase(about),
            _ => None,
        };
        Some(Synopsis { paragraphs: doc.into_iter().chain(phrase).collect(), ..Synopsis::new(sort, signature) })
    }

    fn named(&self, meaning: Meaning, name: &str) -> Option<(SymbolSort, String)> {
        let program = self.program;
        Some(match meaning {
            Meaning::Thing(id) => self.thing(id),
            Meaning::Variable(id) => (SymbolSort::State, self.variable(id, &program.variables[id].name)),
            Meaning::Setting(id) => {
                let setting = &program.settings[id];
                let default = self.value(setting.values.first().map(|value| value.1));
                (
                    SymbolSort::Setting,
                    format!("setting {}: {}{default}", setting.name, self.ty(setting.ty, setting.bounds)),
                )
            }
            Meaning::Function(id) => self.function(id),
            Meaning::All(base) => (SymbolSort::Formula, format!("{name}: {}", program.type_name(base.set()))),
            Meaning::Chosen(kind) => (SymbolSort::Formula, format!("{name}: {}", program.kinds[kind].type_name)),
            Meaning::Type(base) => self.kind(base.kind()?),
            Meaning::Kind(kind) => self.kind(kind),
            Meaning::Event(id) => {
                let event = &program.events[id];
                let parameters = self.parameters(program.functions[event.runner].parameters());
                (
                    SymbolSort::Event,
                    format!("{} {}{parameters}", if event.is_menu { "menu" } else { "event" }, event.name),
                )
            }
            Meaning::Removed(_) => return None,
        })
    }

    fn thing(&self, id: ThingId) -> (SymbolSort, String) {
        let thing = &self.program.things[id];
        match &self.program.kinds[thing.kind] {
            kind if kind.is_enum => (SymbolSort::Variant, format!("{}.{}", kind.name, thing.name)),
            kind => (
                if thing.kind == tag_kind() { SymbolSort::Tag } else { SymbolSort::Definition },
                format!(
                    "{}{} {}{}{}",
                    if thing.is_template { "template " } else { "" },
                    kind.name,
                    thing.name,
                    self.any_parameters(&thing.parameters),
                    thing.like.map_or(String::new(), |parent| format!(" like {}", self.program.things[parent].name)),
                ),
            ),
        }
    }

    fn kind(&self, id: KindId) -> (SymbolSort, String) {
        let kind = &self.program.kinds[id];
        if kind.is_enum {
            let variants: Vec<&str> = kind.things.iter().map(|&id| &*self.program.things[id].name).collect();
            return (SymbolSort::Enum, format!("enum {} {{ {} }}", kind.name, variants.join(", ")));
        }
        let parent = kind.parent.map_or(String::new(), |parent| format!(" in {}", self.program.kinds[parent].name));
        let made = kind.made_name.as_ref().map_or(String::new(), |made| format!(" makes {made}"));
        (SymbolSort::Kind, format!("kind {}{parent}{made}", kind.name))
    }

    fn field(&self, id: FieldId) -> (SymbolSort, String) {
        let field = &self.program.fields[id];
        let default = self.value(field.default);
        if let Some(state) = field.state {
            return (SymbolSort::State, self.variable(state, &field.name) + &default);
        }
        let parameters = field.reader.map_or(&[][..], |reader| &self.program.functions[reader].parameters()[1..]);
        let (parameters, ty) = (self.any_parameters(parameters), self.ty(field.ty, field.bounds));
        (SymbolSort::Field, format!("{}{parameters}: {ty}{default}", field.name))
    }

    fn variable(&self, id: VariableId, name: &str) -> String {
        let variable = &self.program.variables[id];
        let indices: Vec<&str> = variable.indices.iter().map(|&kind| &*self.program.kinds[kind].type_name).collect();
        let indices = if indices.is_empty() { String::new() } else { format!("[{}]", indices.join(", ")) };
        let ty = self.ty(variable.ty, variable.bounds);
        format!("var {name}{indices}: {}", if variable.is_pile { ty.replacen("Set", "Pile", 1) } else { ty })
    }

    fn function(&self, id: FunctionId) -> (SymbolSort, String) {
        let function = &self.program.functions[id];
        let (name, returns) = (&function.name, self.program.type_name(function.returns));
        if function.role == Role::Let {
            // A `let` of a kind has the kind in its name, and `self` as its first parameter.
            let (name, hidden) = name.split_once('.').map_or((&**name, 0), |(_, name)| (name, 1));
            let parameters = self.any_parameters(&function.parameters()[hidden..]);
            return (SymbolSort::Formula, format!("let {name}{parameters}: {returns}"));
        }
        let (sort, word) =
            if function.role == Role::Effect { (SymbolSort::Effect, "effect") } else { (SymbolSort::Formula, "fn") };
        let mut signature = format!("{word} {name}{}", self.parameters(function.parameters()));
        if function.returns.base != Base::Nothing {
            signature += &format!(" -> {returns}");
        }
        signature.extend(function.priority.map(|priority| format!(" priority {priority}")));
        (sort, signature)
    }

    fn ty(&self, ty: Type, bounds: Option<Bounds>) -> String {
        bounds.map_or_else(|| self.program.type_name(ty), |bounds| bounds.to_string())
    }

    fn parameters(&self, parameters: &[Parameter]) -> String {
        let shown = |parameter: &Parameter| format!("{}: {}", parameter.name, self.ty(parameter.ty, parameter.bounds));
        format!("({})", parameters.iter().map(shown).collect::<Vec<_>>().join(", "))
    }

    /// Like `parameters`, but with no brackets if there are none.
    fn any_parameters(&self, parameters: &[Parameter]) -> String {
        if parameters.is_empty() { String::new() } else { self.parameters(parameters) }
    }

    /// ` = …`, if a value was written.
    fn value(&self, function: Option<FunctionId>) -> String {
        let function = function.map(|id| &self.program.functions[id]).filter(|function| function.role == Role::Value);
        match function.map(|function| self.analysis.content.sources.text(function.span)) {
            Some(text) if text.len() > LONGEST_VALUE || text.contains('\n') => " = …".into(),
            Some(text) => format!(" = {text}"),
            None => String::new(),
        }
    }

    fn doc_above(&self, name: Span) -> Option<String> {
        let before = &self.analysis.text(name.file)[..name.start as usize];
        let (above, same_line) = before.split_at(start_of_line(before, before.len()));
        // The comment is about the first thing on the line.
        if !same_line.chars().all(|sign| is_letter(sign) || sign.is_whitespace()) {
            return None;
        }
        doc_comment(above.lines().rev().filter(|line| !line.trim_start().starts_with("phrase ")))
    }

    fn phrase(&self, about: Span) -> Option<Message> {
        let phrase = &self.program.functions[*self.program.phrases.get(&(about, PhraseForm::Main))?];
        let as_written = || self.analysis.content.sources.text(phrase.span).into();
        Some(msg!("editor-phrase", phrase = self.translated(&phrase.body.op).unwrap_or_else(as_written)))
    }

    /// The translation of a text, as the language would write it.
    fn translated(&self, text: &Op) -> Option<String> {
        let &Op::Text(template, _) = text else { return None };
        let template = &self.program.templates[template];
        let TextSource::Written(place) = template.source else { return None };
        let names = &self.language.translated.get(&place)?.last()?.placeholders;
        let values: Vec<_> = names.iter().map(|name| format!("{{{name}}}").into()).collect();
        Some(format!("\"{}\"", self.language.text(Some(place), &template.pieces, &values).text))
    }
}
