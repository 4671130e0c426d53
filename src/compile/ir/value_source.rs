//! State and formulas, for the tools that treat both alike.

use super::{Base, FunctionId, Program, Type, VariableId};
use crate::source::Span;

/// What a value is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueSource {
    Variable(VariableId),
    Function(FunctionId),
}

impl ValueSource {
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
