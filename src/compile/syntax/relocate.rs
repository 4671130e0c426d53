//! Moves every span of a syntax tree, when its text has moved.
//!
//! Each type is taken apart in full, so a part that is added to the tree and not here does not compile.

use super::ast::*;
use crate::source::{Code, Diagnostic, FileId, Severity, Span};

#[derive(Clone, Copy)]
pub enum Move {
    Shift {
        file: FileId,
        by: i64,
    },
    /// The tree is of a text that is not in the file letter for letter, so every span becomes this one.
    Onto(Span),
}

pub trait Relocate {
    fn relocate(&mut self, to: Move);
}

impl File {
    /// The tree of the same text in another file.
    pub fn moved_to(mut self, file: FileId) -> Self {
        self.relocate(Move::Shift { file, by: 0 });
        self
    }
}

impl Relocate for Span {
    fn relocate(&mut self, to: Move) {
        *self = match to {
            Move::Shift { file, by } => {
                let moved = |offset: u32| (i64::from(offset) + by) as usize;
                Self::new(file, moved(self.start), moved(self.end))
            }
            Move::Onto(span) => span,
        };
    }
}

impl Relocate for Expr {
    fn relocate(&mut self, to: Move) {
        self.span.relocate(to);
        crate::source::limits::with_stack(|| self.form.relocate(to));
    }
}

impl<T: Relocate> Relocate for Vec<T> {
    fn relocate(&mut self, to: Move) {
        for item in self {
            item.relocate(to);
        }
    }
}

impl<T: Relocate> Relocate for Option<T> {
    fn relocate(&mut self, to: Move) {
        if let Some(item) = self {
            item.relocate(to);
        }
    }
}

impl<T: Relocate> Relocate for Box<T> {
    fn relocate(&mut self, to: Move) {
        (**self).relocate(to);
    }
}

impl<A: Relocate, B: Relocate> Relocate for (A, B) {
    fn relocate(&mut self, to: Move) {
        self.0.relocate(to);
        self.1.relocate(to);
    }
}

macro_rules! without_spans {
    ($($ty:ty),*) => {$(
        impl Relocate for $ty {
            fn relocate(&mut self, _: Move) {}
        }
    )*};
}

macro_rules! structs {
    ($($ty:ident { $($field:ident),* })*) => {$(
        impl Relocate for $ty {
            fn relocate(&mut self, to: Move) {
                let Self { $($field),* } = self;
                $($field.relocate(to);)*
            }
        }
    )*};
}

macro_rules! enums {
    ($($ty:ident: $($variant:ident $(($($part:ident),*))? $({ $($field:ident),* })?),*;)*) => {$(
        impl Relocate for $ty {
            fn relocate(&mut self, to: Move) {
                match self {$(
                    Self::$variant $(($($part),*))? $({ $($field),* })? => {
                        $($($part.relocate(to);)*)?
                        $($($field.relocate(to);)*)?
                    }
                )*}
            }
        }
    )*};
}

without_spans!(bool, i64, u64, String, crate::source::Message, BinaryOp, Code, FunctionForm, Mode, Severity, Sort);

structs! {
    Diagnostic { code, severity, message, span, label, related, hint, fix, subjects }
    Name { pack, text, span }
    File { declarations, broken_names, phrases, wordings }
    Phrase { about, form, text }
    Wording { key, sort, span, pieces, placeholders }
    Sheet { mode, kind, path, span }
    Test { title, level, after, players, seed, body, span }
    Function { mode, form, name, parameters, returns, priority, body, span }
    Parameter { name, ty }
    TypeName { form, span }
    Variable { mode, name, indices, ty, initial, given, visible_to, span }
    Kind { mode, name, set, parent, makes, members }
    FieldSignature { name, parameters, ty, default, note, span }
    Definition { mode, is_template, kind, path, parameters, like, members, doc, span }
    Listener { target, parameters, filter, body, span }
    Offer { menu, parameters, option, span }
    MenuOption { name, queries, filter, label, body }
    Query { name, source, up_to, filter, best }
    Asking { may_decline, player, prompt }
    Arm { binding, condition, body }
}

enums! {
    Declaration: Kind(a), Function(a), Setting { name, ty, value, span }, Tag(a), Enum { name, variants },
        Event { name, parameters, is_menu }, Test(a), Sheet(a), Flow { body, span }, Member(a);
    TypeForm: Named { name, optional }, Range(a, b), Collection { container, element };
    KindMember: Field(a), State(a), Hook { name, parameters }, Let(a), InForce(a), Present(a), VisibleTo(a),
        Players { least, most, span }, OneAtATime, TakesParameters;
    FieldNote: BothWays, From(a), Named;
    Member: Field { name, change, value }, Set { name, value }, Variable(a), HandOn(a), OwnHook { name, filter, body },
        Reaction(a), Modifier(a), Offer(a), Definition(a), Removal { kind, path };
    MenuEntry: Option(a), Include { menu, arguments, filter };
    Form: Number(a), Percent(a), Bool(a), None, Text(a, b, c), Name(a), Call(a, b), Field(a, b, c), Index(a, b), Not(a),
        Negate(a), Binary(a, b, c), List(a), Tally(a), Over { name, value, query, fallback }, If(a, b), Block(a),
        Let(a, b, c), Assign(a, b, c), For(a, b), While(a, b), Repeat(a, b), Chance(a, b, c),
        Pick { query, weight, body, otherwise }, Say(a, b), Emit(a, b, c), Run(a), Return(a), Break,
        Choose { asking, query, body, otherwise }, Menu { asking, entries, otherwise }, Expect(a), Start(a, b),
        Decide(a), Set(a, b), Invalid;
}
