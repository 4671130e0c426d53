//! What can go wrong in one instruction.

use super::Machine;
use super::instruction::DeadEnd;
use crate::source::{Code, Message, limits, msg};

/// A fault that does not know its place yet.
pub enum Trouble {
    Overflow,
    DivisionByZero,
    /// The limit for one call is used up.
    OutOfSteps,
    /// The budget of the whole decision is.
    OutOfBudget,
    ReadOnly,
    /// Boxed, so that what each instruction returns stays small.
    Other(Code, Box<Message>),
}

impl Trouble {
    #[cold]
    pub fn other(code: Code, message: Message) -> Self {
        Self::Other(code, message.into())
    }

    pub fn explained(self, machine: &Machine) -> (Code, Message) {
        match self {
            Self::Overflow => (Code::Overflow, msg!("fault-overflow", most = i32::MAX)),
            Self::DivisionByZero => (Code::DivisionByZero, msg!("fault-division-by-zero")),
            Self::OutOfSteps => (Code::StepBudget, msg!("fault-still-running", steps = limits::STEPS)),
            Self::OutOfBudget => (Code::StepBudget, machine.overdraft()),
            Self::ReadOnly => (Code::Fault, msg!("fault-changes-the-game")),
            Self::Other(code, message) => (code, *message),
        }
    }
}

pub fn dead_end(reason: DeadEnd) -> Trouble {
    let message = match reason {
        DeadEnd::NothingToCompare => msg!("fault-nothing-to-compare"),
        DeadEnd::NothingToChoose => msg!("fault-nothing-to-choose"),
        DeadEnd::NothingChosen => msg!("fault-none-to-play"),
        DeadEnd::Circular => msg!("fault-presence-is-circular"),
    };
    Trouble::other(Code::Fault, message)
}

#[inline]
pub fn checked(number: i64) -> Result<i64, Trouble> {
    i32::try_from(number).map(i64::from).map_err(|_| Trouble::Overflow)
}

pub fn state_too_large(most: usize) -> Message {
    msg!("fault-state-too-large", most = most)
}

/// `too_large` is given the limit in MiB.
pub fn within_the_limit(words: usize, most: usize, too_large: fn(usize) -> Message) -> Result<(), Trouble> {
    if words > most {
        return Err(Trouble::other(Code::Limit, too_large((most * size_of::<i64>()) >> 20)));
    }
    Ok(())
}
