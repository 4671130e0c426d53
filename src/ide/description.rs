//! Says what a name stands for: how it is declared, and the `##` comment above it.

use super::analysis::{Analysis, Meanings};
use super::scan::{is_letter, start_of_line};
use super::vocabulary::{BUILT_INS, BuiltIn};
use crate::compile::check::{Meaning, Symbol};
use crate::compile::ir::{
    Base, Bounds, FieldId, Form, FunctionId, KindId, Parameter, Program, Role, ThingId, Type, VariableId, tag_kind,
};
use crate::source::Span;

/// A longer value is left out of a signature.
const LONGEST_VALUE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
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
pub struct Description {
    pub sort: Sort,
    /// One line, in the language.
    pub signature: String,
    /// Plain text, with code between backticks.
    pub paragraphs: Vec<String>,
    /// Sentences of rule text.
    pub rules: Vec<String>,
}

impl Description {
    pub(super) fn new(sort: Sort, signature: impl Into<String>) -> Self {
        Self { sort, signature: signature.into(), paragraphs: Vec::new(), rules: Vec::new() }
    }

    pub(super) fn of_built_in(word: &BuiltIn) -> Self {
        Self { paragraphs: vec![word.doc.into()], ..Self::new(Sort::Formula, word.example) }
    }
}

pub struct Describer<'a> {
    analysis: &'a Analysis,
    program: &'a Program,
    meanings: &'a Meanings,
}

impl<'a> Describer<'a> {
    pub fn new(analysis: &'a Analysis, meanings: &'a Meanings) -> Self {
        Self { analysis, program: &analysis.content.program, meanings }
    }

    /// `name` is how it is written.
    pub fn describe(&self, symbol: Symbol, name: &str) -> Option<Description> {
        let (sort, signature) = match symbol {
            Symbol::BuiltIn => return BUILT_INS.iter().find(|word| word.name() == name).map(Description::of_built_in),
            Symbol::Named(meaning) => self.named(meaning, name)?,
            Symbol::Field(id) => self.field(id),
            Symbol::Hook(id) => {
                let parameters = &self.program.functions[self.program.hooks[id].runner].parameters()[1..];
                (Sort::Hook, format!("hook {name}{}", self.any_parameters(parameters)))
            }
            Symbol::Local(_, ty) => (Sort::Local, format!("{name}: {}", self.program.type_name(ty))),
            Symbol::Option(_) => (Sort::Variant, format!("option {name}")),
        };
        let declaration = self.meanings.declaration(symbol).filter(|_| sort != Sort::Local);
        // A patch may give a definition another.
        let given = match symbol {
            Symbol::Named(Meaning::Thing(id)) => self.program.things[id].doc.clone().map(|doc| doc.0),
            _ => None,
        };
        let doc = given.or_else(|| self.doc_above(declaration?));
        let phrase = declaration.filter(|_| doc.is_none() && sort != Sort::Kind).and_then(|about| self.phrase(about));
        Some(Description { paragraphs: doc.into_iter().chain(phrase).collect(), ..Description::new(sort, signature) })
    }

    fn named(&self, meaning: Meaning, name: &str) -> Option<(Sort, String)> {
        let program = self.program;
        Some(match meaning {
            Meaning::Thing(id) => self.thing(id),
            Meaning::Variable(id) => (Sort::State, self.variable(id, &program.variables[id].name)),
            Meaning::Setting(id) => {
                let setting = &program.settings[id];
                let default = self.value(setting.values.first().map(|value| value.1));
                (Sort::Setting, format!("setting {}: {}{default}", setting.name, self.ty(setting.ty, setting.bounds)))
            }
            Meaning::Function(id) => self.function(id),
            Meaning::All(base) => (Sort::Formula, format!("{name}: {}", program.type_name(base.set()))),
            Meaning::Chosen(kind) => (Sort::Formula, format!("{name}: {}", program.kinds[kind].type_name)),
            Meaning::Type(base) => self.kind(base.kind()?),
            Meaning::Kind(kind) => self.kind(kind),
            Meaning::Event(id) => {
                let event = &program.events[id];
                let parameters = self.parameters(program.functions[event.runner].parameters());
                (Sort::Event, format!("{} {}{parameters}", if event.is_menu { "menu" } else { "event" }, event.name))
            }
            Meaning::Removed(_) => return None,
        })
    }

    fn thing(&self, id: ThingId) -> (Sort, String) {
        let thing = &self.program.things[id];
        match &self.program.kinds[thing.kind] {
            kind if kind.is_enum => (Sort::Variant, format!("{}.{}", kind.name, thing.name)),
            kind => (
                if thing.kind == tag_kind() { Sort::Tag } else { Sort::Definition },
                format!("{} {}{}", kind.name, thing.name, self.any_parameters(&thing.parameters)),
            ),
        }
    }

    fn kind(&self, id: KindId) -> (Sort, String) {
        let kind = &self.program.kinds[id];
        if kind.is_enum {
            let variants: Vec<&str> = kind.things.iter().map(|&id| &*self.program.things[id].name).collect();
            return (Sort::Enum, format!("enum {} {{ {} }}", kind.name, variants.join(", ")));
        }
        let parent = kind.parent.map_or(String::new(), |parent| format!(" in {}", self.program.kinds[parent].name));
        let made = kind.made_name.as_ref().map_or(String::new(), |made| format!(" makes {made}"));
        (Sort::Kind, format!("kind {}{parent}{made}", kind.name))
    }

    fn field(&self, id: FieldId) -> (Sort, String) {
        let field = &self.program.fields[id];
        let default = self.value(field.default);
        if let Some(state) = field.state {
            return (Sort::State, self.variable(state, &field.name) + &default);
        }
        let parameters = field.reader.map_or(&[][..], |reader| &self.program.functions[reader].parameters()[1..]);
        let (parameters, ty) = (self.any_parameters(parameters), self.ty(field.ty, field.bounds));
        (Sort::Field, format!("{}{parameters}: {ty}{default}", field.name))
    }

    fn variable(&self, id: VariableId, name: &str) -> String {
        let variable = &self.program.variables[id];
        let indices: Vec<&str> = variable.indices.iter().map(|&kind| &*self.program.kinds[kind].type_name).collect();
        let indices = if indices.is_empty() { String::new() } else { format!("[{}]", indices.join(", ")) };
        let ty = self.ty(variable.ty, variable.bounds);
        format!("var {name}{indices}: {}", if variable.is_pile { ty.replacen("Set", "Pile", 1) } else { ty })
    }

    fn function(&self, id: FunctionId) -> (Sort, String) {
        let function = &self.program.functions[id];
        let (name, returns) = (&function.name, self.program.type_name(function.returns));
        if function.role == Role::Let {
            // That of a kind has the kind in its name, and `self` as its first parameter.
            let (name, hidden) = name.split_once('.').map_or((&**name, 0), |(_, name)| (name, 1));
            let parameters = self.any_parameters(&function.parameters()[hidden..]);
            return (Sort::Formula, format!("let {name}{parameters}: {returns}"));
        }
        let (sort, word) = if function.role == Role::Effect { (Sort::Effect, "effect") } else { (Sort::Formula, "fn") };
        let mut signature = format!("{word} {name}{}", self.parameters(function.parameters()));
        signature.extend((function.returns.base != Base::Nothing).then(|| format!(" -> {returns}")));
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
        let above = above.lines().rev().map(str::trim).filter(|line| !line.starts_with("phrase "));
        let lines = above.map_while(|line| line.strip_prefix("##")).take_while(|line| !line.starts_with('#'));
        let mut lines: Vec<&str> = lines.map(str::trim).collect();
        lines.reverse();
        Some(lines.join(" ")).filter(|doc| !doc.trim().is_empty())
    }

    fn phrase(&self, about: Span) -> Option<String> {
        let &phrase = self.program.phrases.get(&(about, Form::Main))?;
        Some(format!("In rule text: {}", self.analysis.content.sources.text(self.program.functions[phrase].span)))
    }
}
