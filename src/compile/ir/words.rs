//! The parts of a program that are words: texts, and the phrases that rule text is made of.

use super::{Base, FunctionId, Program, Type, VariableId};
use crate::source::Span;

/// Text around values: one more piece than there are values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template {
    pub pieces: Vec<String>,
    pub source: TextSource,
}

/// Tells where the translation of a text is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextSource {
    /// It only joins values.
    Glue,
    Written(Span),
    /// One of Fronde's own messages.
    Message(&'static str),
    /// The rule text of its one value.
    Rules,
    /// No text at all, but something for the playtest page to draw.
    Scene(SceneWord),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneWord {
    Gauge(Option<Source>),
    Figure(Option<Source>),
    Panel,
    Notice,
    Mark,
    Card,
    Place,
    Piece,
    Border,
    Owner,
}

/// What a value is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Variable(VariableId),
    Function(FunctionId),
}

impl Source {
    /// The place of its name.
    pub fn span(self, program: &Program) -> Span {
        match self {
            Self::Variable(id) => program.variables[id].span,
            Self::Function(id) => program.functions[id].span,
        }
    }

    /// Without the kind or the definition that has it.
    pub fn name(self, program: &Program) -> &str {
        let whole = match self {
            Self::Variable(id) => &program.variables[id].name,
            Self::Function(id) => &program.functions[id].name,
        };
        whole.rsplit('.').next().unwrap_or_default()
    }

    pub fn ty(self, program: &Program) -> Type {
        match self {
            Self::Variable(id) => program.variables[id].ty,
            Self::Function(id) => program.functions[id].returns,
        }
    }

    /// The types of its owner and indices, or of its parameters.
    pub fn parameters(self, program: &Program) -> Vec<Type> {
        match self {
            Self::Variable(id) => {
                let indices = program.variables[id].indices.iter().map(|&kind| Base::Definition(kind));
                program.variables[id].owner.into_iter().chain(indices).map(Base::one).collect()
            }
            Self::Function(id) => program.functions[id].parameters().iter().map(|parameter| parameter.ty).collect(),
        }
    }
}

/// The ways in which a phrase can speak of what it stands before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Main,
    Not,
    Is,
    None,
    Some,
    With,
    Without,
    More,
    Less,
    Toward,
    Least,
    Label,
    Rule,
    Always,
    Never,
}

impl Form {
    /// As it is written after `phrase`.
    pub fn word(self) -> &'static str {
        [
            "", "not", "is", "none", "some", "with", "without", "more", "less", "toward", "least", "label", "rule",
            "always", "never",
        ][self as usize]
    }
}
