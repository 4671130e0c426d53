//! What is known of the registers at one point of a function.

use super::roles::Role;
use crate::vm::code::Image;
use crate::vm::footprint::Parts;
use crate::vm::instruction::{Address, Instruction as I, Operand, Register};

/// Older facts are forgotten, so that the work grows no faster than the code.
const MOST_FACTS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    SameAs(Operand),
    Loaded(Address),
}

#[derive(Clone, Default)]
pub struct Facts(Vec<(Register, Holds)>);

impl Facts {
    /// Keeps what is also true on another way to the same point.
    pub fn meet(&mut self, other: &Self) {
        self.0.retain(|fact| other.0.contains(fact));
    }

    /// The constant that a register holds, or the register that it is a copy of, or else itself.
    pub fn origin_of(&self, register: Register) -> Operand {
        match self.0.iter().find(|fact| fact.0 == register) {
            Some(&(_, Holds::SameAs(origin))) => origin,
            _ => register.into(),
        }
    }

    pub fn holder_of(&self, address: Address) -> Option<Register> {
        self.0.iter().find(|fact| fact.1 == Holds::Loaded(address)).map(|fact| fact.0)
    }

    fn forget_registers(&mut self, is_changed: impl Fn(Register) -> bool) {
        self.0.retain(|&(register, holds)| {
            let rests_on_one = match holds {
                Holds::SameAs(Operand::Constant(_)) => false,
                Holds::SameAs(Operand::Register(origin)) => is_changed(origin),
                Holds::Loaded(at) => at.scaled.is_some_and(|it| is_changed(it.0)) || at.plus.is_some_and(&is_changed),
            };
            !rests_on_one && !is_changed(register)
        });
    }

    pub fn forget_what_changes(&mut self, mut instruction: I, image: &Image) {
        if self.0.is_empty() {
            return;
        }
        instruction.each_role(|role| {
            if let Role::Writes(&mut changed) | Role::Updates(&mut changed) = role {
                self.forget_registers(|register| register == changed);
            }
        });
        if let Some(first) = instruction.overwrites_from() {
            self.forget_registers(|register| register >= first);
        }
        let written = instruction.writes(image);
        if written != Parts::default() {
            self.0.retain(|fact| !matches!(fact.1, Holds::Loaded(address) if written.has(address.part)));
        }
    }

    /// Becomes what is known after an instruction.
    pub fn pass(&mut self, instruction: I, image: &Image) {
        self.forget_what_changes(instruction, image);
        let fact = match instruction {
            I::Move { to, from, .. } => (to, Holds::SameAs(from)),
            I::Load { to, from, .. } if from.scaled.is_none_or(|it| it.0 != to) && from.plus != Some(to) => {
                (to, Holds::Loaded(from))
            }
            _ => return,
        };
        if self.0.len() == MOST_FACTS {
            self.0.remove(0);
        }
        self.0.push(fact);
    }
}
