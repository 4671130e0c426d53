//! What each instruction does with its registers and with the state.

use crate::compile::ir::Operator;
use crate::vm::code::Image;
use crate::vm::footprint::{Part, Parts};
use crate::vm::instruction::{Address, Instruction as I, Operand, Register, Window};

pub enum Role<'i> {
    Reads(&'i mut Operand),
    /// It cannot be a constant.
    ReadsRegister(&'i mut Register),
    /// No other registers will do.
    ReadsWindow(&'i mut Window),
    Updates(&'i mut Register),
    Writes(&'i mut Register),
}

impl I {
    /// What it reads comes before what it writes.
    #[inline]
    pub(super) fn each_role<'i>(&'i mut self, mut visit: impl FnMut(Role<'i>)) {
        use Role::{Reads, ReadsRegister, ReadsWindow, Updates, Writes};
        macro_rules! roles {
            ($($role:expr),*) => {{ $(for role in $role { visit(role) })* }};
        }
        let indices = |address: &'i mut Address| {
            address.scaled.as_mut().map(|scaled| &mut scaled.0).into_iter().chain(&mut address.plus).map(ReadsRegister)
        };
        match self {
            Self::Move { to, from: a, .. }
            | Self::Count { to, set: a }
            | Self::List { to, set: a, .. }
            | Self::Chance { to, odds: a }
            | Self::Roll { to, sides: a }
            | Self::New { to, origin: a, .. }
            | Self::PileEnd { to, offset: a, .. } => roles!([Reads(a), Writes(to)]),
            Self::Calculate { to, a, b, .. }
            | Self::Insert { to, set: a, member: b }
            | Self::Union { to, a, b }
            | Self::Difference { to, a, b } => roles!([Reads(a), Reads(b), Writes(to)]),
            Self::Unpack { to, from: a, .. }
            | Self::PickNumber { to, count: a }
            | Self::PickMember { to, set: a }
            | Self::Recall { to, thing: a, .. }
            | Self::RecallTotal { to, set: a, .. } => roles!([ReadsRegister(a), Writes(to)]),
            Self::Load { to, from, .. } => roles!(indices(from), [Writes(to)]),
            Self::Store { at, from, .. } => roles!(indices(at), [Reads(from)]),
            Self::Pack { to, from, .. } => roles!([Reads(from), Updates(to)]),
            Self::Keep { to, set, offset, value, .. } => {
                roles!(offset.iter_mut().map(ReadsRegister), [Reads(set), Reads(value), Writes(to)])
            }
            Self::Total { to, set, offset, .. } => {
                roles!(offset.iter_mut().map(ReadsRegister), [Reads(set), Writes(to)])
            }
            Self::SameWide { to, a, b } | Self::SameText { to, a, b } => {
                roles!([ReadsRegister(a), ReadsRegister(b), Writes(to)])
            }
            Self::CountOffers { to } => visit(Writes(to)),
            Self::DropOffers { count } => visit(Updates(count)),
            Self::Text { to, values, .. } => roles!([ReadsWindow(values), Writes(to)]),
            Self::AppendText { list, text } => roles!([ReadsRegister(text), Updates(list)]),
            Self::JumpIf { a, b, .. }
            | Self::JumpIfHas { set: a, member: b, .. }
            | Self::Pile { offset: a, thing: b, .. } => {
                roles!([Reads(a), Reads(b)])
            }
            Self::Switch { index: a, .. } | Self::Yield { from: a } | Self::Prepare { set: a, .. } => {
                visit(ReadsRegister(a))
            }
            Self::First { set, member, .. } | Self::Next { set, member, .. } => roles!([Updates(set), Writes(member)]),
            Self::Remember { thing, from, .. } => roles!([ReadsRegister(thing), ReadsRegister(from)]),
            Self::Call { window, .. }
            | Self::Host { window, .. }
            | Self::Say { values: window, .. }
            | Self::Offer { values: window, .. } => visit(ReadsWindow(window)),
            Self::CallCase { index: a, window, .. } | Self::OfferEach { set: a, values: window, .. } => {
                roles!([ReadsRegister(a), ReadsWindow(window)])
            }
            Self::Choose { player, window, .. } => roles!([Reads(player), ReadsWindow(window)]),
            Self::Return { from, .. } | Self::Returning { from } => visit(Reads(from)),
            Self::LookAtArguments
            | Self::Jump { .. }
            | Self::JumpIfUnheard { .. }
            | Self::JumpIfRunning { .. }
            | Self::JumpIfRemembered { .. }
            | Self::Loop { .. }
            | Self::Mark { .. }
            | Self::Fail { .. } => {}
        }
    }

    /// It may change any register from this one on.
    pub(super) fn overwrites_from(&self) -> Option<Register> {
        match self {
            Self::Call { window, .. }
            | Self::CallCase { window, .. }
            | Self::Host { window, .. }
            | Self::Choose { window, .. } => Some(window.first),
            _ => None,
        }
    }

    /// The register of its result, where any other would do as well.
    pub(super) fn result_mut(&mut self) -> Option<&mut Register> {
        let (mut result, jumps) = (None, self.target().is_some());
        self.each_role(|role| {
            if let Role::Writes(to) = role {
                result = Some(to);
            }
        });
        result.filter(|_| !jumps)
    }

    /// Whether it only gives a result, and cannot go wrong.
    pub(super) fn is_harmless(&self) -> bool {
        matches!(
            self,
            Self::Move { .. }
                | Self::Load { .. }
                | Self::Unpack { .. }
                | Self::Insert { .. }
                | Self::Union { .. }
                | Self::Difference { .. }
                | Self::Count { .. }
                | Self::Keep { .. }
                | Self::Calculate { operator: Operator::Min | Operator::Max, .. }
        )
    }

    pub(super) fn writes(&self, image: &Image) -> Parts {
        match *self {
            Self::Store { at, .. } => Parts::only(at.part),
            Self::New { .. } => Parts::only(Part::MADE),
            Self::Pile { .. } => Parts::only(Part::PILES),
            Self::Call { function, .. } | Self::CallCase { function, .. } => image.footprints[function].writes,
            Self::Choose { .. } | Self::Host { .. } => Parts::ALL,
            _ => Parts::default(),
        }
    }
}
