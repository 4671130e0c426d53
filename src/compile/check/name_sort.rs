//! The sorts of name that a place may call for.

use super::names::Meaning;
use crate::compile::ir::{KindId, Program, Role, tag_kind};
use crate::source::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameSort {
    Kind,
    Type,
    /// Any value.
    Thing,
    Definition(KindId),
    TagOrDefinition(KindId),
    Level,
    Setting,
    State,
    Event,
    Menu,
    Formula,
    Effect,
    FormulaOrEffect,
    /// What `remove var`, `remove fn` and `remove let` take.
    Var,
    Fn,
    Let,
}

impl NameSort {
    pub fn includes(self, meaning: Meaning, program: &Program) -> bool {
        match (self, meaning) {
            (Self::Kind | Self::Type | Self::Thing, _) => true,
            (Self::Definition(kind), Meaning::Thing(id)) => program.things[id].kind == kind,
            (Self::TagOrDefinition(kind), Meaning::Thing(id)) => [kind, tag_kind()].contains(&program.things[id].kind),
            (Self::Level, Meaning::Thing(id)) => program.is_a_level(id),
            (Self::Setting, Meaning::Setting(_)) | (Self::State | Self::Var, Meaning::Variable(_)) => true,
            (Self::Event | Self::Menu, Meaning::Event(id)) => program.events[id].is_menu == (self == Self::Menu),
            (Self::FormulaOrEffect, Meaning::Function(_)) => true,
            (Self::Formula | Self::Fn | Self::Let | Self::Effect, Meaning::Function(id)) => {
                (program.functions[id].role == Role::Effect) == (self == Self::Effect)
            }
            _ => false,
        }
    }

    /// Says that nothing of this sort has the name.
    pub fn lacks(self, name: &str, program: &Program) -> Message {
        match self {
            Self::Kind => msg!("no-kind-called", name = name),
            Self::Type => msg!("no-type-called", name = name),
            Self::Thing => msg!("no-thing-called", name = name),
            Self::Definition(kind) if kind == tag_kind() => msg!("no-tag-called", name = name),
            Self::Definition(kind) if program.kinds[kind].is_enum => {
                msg!("no-variant-called", kind = &program.kinds[kind].name, name = name)
            }
            Self::Definition(kind) => msg!("no-definition-called", kind = &program.kinds[kind].name, name = name),
            Self::TagOrDefinition(kind) => {
                msg!("no-tag-or-definition-called", kind = &program.kinds[kind].name, name = name)
            }
            Self::Level => msg!("no-level-of-that-name", name = name),
            Self::Setting => msg!("no-setting-of-that-name", name = name),
            Self::State => msg!("no-state-called", name = name),
            Self::Event => msg!("no-event-called", name = name),
            Self::Menu => msg!("no-menu-called", name = name),
            Self::Formula => msg!("no-formula-of-that-name", name = name),
            Self::Effect => msg!("no-effect-called", name = name),
            Self::FormulaOrEffect => msg!("no-formula-or-effect-called", name = name),
            Self::Var => msg!("no-declaration-called", word = "var", name = name),
            Self::Fn => msg!("no-declaration-called", word = "fn", name = name),
            Self::Let => msg!("no-declaration-called", word = "let", name = name),
        }
    }
}
