//! The fields that Fronde knows by name, in whichever kind has them.

use std::collections::BTreeMap;

use super::Spelt;
use crate::compile::ir::{Base, Field, FieldId, FunctionId, KindId, Program, Shape, Type};
use crate::source::{Code, Diagnostic, msg};

spelt! {
    /// `base` has all of these, and a game with its own flow may use them in the same senses.
    KnownField {
        // Maps, rulebooks and lists of chapters read these.
        Applies "applies",
        Borders "borders",
        Phase "phase",
        Priority "priority",
        X "x",
        Y "y",
        Year "year",
        // The checker, lints, rule text and explanations know what these mean.
        Ap "ap",
        Goal "goal",
        HasAppeared "_has_appeared",
        Here "here",
        Money "money",
        Needs "needs",
        Repeats "repeats",
        Requires "requires",
        Side "side",
        Streak "streak",
        Tags "tags",
        Turn "turn",
        Turns "turns",
        TurnsHeld "_turns_held",
        Unique "unique",
        Weight "weight",
    }
}

impl KnownField {
    /// Whether its reader is lowered in every game, for a tool to call.
    pub(super) fn is_read_by_tools(self) -> bool {
        matches!(self, Self::Applies | Self::Borders | Self::Phase | Self::Priority | Self::X | Self::Y | Self::Year)
    }

    /// Whether a field of this name has a type with which it can mean this. These are everyday words, so a field of
    /// another type is taken to mean something else.
    fn fits(self, field: &Field) -> bool {
        let is_single = field.ty.shape != Shape::Set;
        match self {
            Self::Applies | Self::Unique => field.ty == Type::BOOL,
            Self::Borders => field.ty == Base::Definition(field.kind).set(),
            Self::Priority | Self::X | Self::Y | Self::Year => {
                is_single && matches!(field.ty.base, Base::Int | Base::Percent)
            }
            Self::Here => field.ty != Type::BOOL,
            _ => true,
        }
    }
}

#[derive(Debug, Default)]
pub struct KnownFields {
    /// The kind whose definitions are the places of the map: the first to have `borders`.
    pub places: Option<KindId>,
    meanings: BTreeMap<FieldId, KnownField>,
    first: BTreeMap<(KindId, KnownField), FieldId>,
    readers: BTreeMap<(KindId, KnownField), FunctionId>,
}

impl KnownFields {
    pub(super) fn bind(program: &Program) -> Self {
        let mut fields = Self::default();
        for (id, field) in program.fields.iter() {
            let Some(known) = KnownField::spelt(&field.name).filter(|known| known.fits(field)) else { continue };
            fields.meanings.insert(id, known);
            fields.first.entry((field.kind, known)).or_insert(id);
            if known == KnownField::Borders {
                fields.places.get_or_insert(field.kind);
            }
            if let Some(reader) = field.reader
                && let [owner] = program.functions[reader].parameters()
                && owner.ty.base == Base::Definition(field.kind)
                && known.is_read_by_tools()
            {
                fields.readers.entry((field.kind, known)).or_insert(reader);
            }
        }
        fields
    }

    /// A kind's field of this meaning. If several mods add one, it is the first.
    pub fn get(&self, kind: KindId, known: KnownField) -> Option<FieldId> {
        self.first.get(&(kind, known)).copied()
    }

    pub fn meaning(&self, field: FieldId) -> Option<KnownField> {
        self.meanings.get(&field).copied()
    }

    /// The function that gives the field of a definition, for a field that tools read. Every game has it lowered.
    pub fn reader(&self, kind: KindId, known: KnownField) -> Option<FunctionId> {
        self.readers.get(&(kind, known)).copied()
    }

    pub(super) fn readers(&self) -> impl Iterator<Item = FunctionId> {
        self.readers.values().copied()
    }

    /// Warnings for an `x` or a `y` of the map's places that the map cannot use.
    pub(super) fn unfit_coordinates(&self, program: &Program) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for &id in self.places.iter().flat_map(|&places| &program.kinds[places].fields) {
            let field = &program.fields[id];
            if let Some(axis @ (KnownField::X | KnownField::Y)) = KnownField::spelt(&field.name)
                && self.reader(field.kind, axis).is_none()
            {
                let message = msg!("coordinate-unfit", name = &field.name);
                let hint = msg!("coordinate-unfit-hint", name = &field.name);
                warnings.push(Diagnostic::new(Code::Convention, field.span, message).hint(hint));
            }
        }
        warnings
    }
}
