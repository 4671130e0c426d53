//! Reads types as they are written, and decides which value fits which.

use super::Checker;
use super::index::Symbol;
use super::name_sort::NameSort;
use super::names::{Meaning, Space};
use crate::compile::ir::{Base, Bounds, Expr, Op, Parameter, Shape, Type, tag_kind};
use crate::compile::syntax::ast::{self, Name, TypeForm, TypeName};
use crate::source::{Code, Diagnostic, Message, Span, msg, quoted};

const SIMPLE: [(&str, Base); 4] =
    [("Int", Base::Int), ("Percent", Base::Percent), ("Bool", Base::Bool), ("Text", Base::Text)];

/// "a `district`"
pub fn a_definition(kind: &str) -> Message {
    msg!("a-definition", kind = quoted(kind))
}

/// Whether a value of one type may stand where the other is wanted.
pub fn fits(found: Type, wanted: Type) -> bool {
    if found.is_mistaken() || wanted.is_mistaken() || found == Type::NEVER {
        return true;
    }
    let shape_fits = found.shape == wanted.shape || (found.shape, wanted.shape) == (Shape::One, Shape::Maybe);
    shape_fits && (found.base == wanted.base || found.base == Base::Open)
}

/// The narrowest type that both fit.
pub fn join(one: Type, other: Type) -> Option<Type> {
    let candidates = [one, other, one.base.maybe(), other.base.maybe()];
    let possible = |ty: &Type| ty.shape != Shape::Maybe || !matches!(ty.base, Base::Text | Base::Nothing);
    candidates.into_iter().filter(possible).find(|&both| fits(one, both) && fits(other, both))
}

impl Checker<'_> {
    pub(super) fn named_type(&mut self, name: &Name) -> Base {
        if let Some(&(_, base)) = SIMPLE.iter().find(|(simple, _)| *simple == name.text) {
            return base;
        }
        self.propose_names(Space::Type, name, NameSort::Type);
        match self.find(Space::Type, name) {
            Ok(Some(Meaning::Type(base))) => return base,
            Ok(None) if name.text == "Tag" => return Base::Definition(tag_kind()),
            Ok(None) => {
                self.report_unknown(Space::Type, name, NameSort::Type, &SIMPLE.map(|(simple, _)| simple.to_owned()))
            }
            _ => {}
        }
        Base::Mistaken
    }

    /// A type that is not a pile.
    pub(super) fn written_type(&mut self, written: &TypeName) -> (Type, Option<Bounds>) {
        if is_pile(written) {
            let error = Diagnostic::new(Code::Misplaced, written.span, msg!("pile-outside-var"));
            self.report(error.hint(msg!("pile-outside-var-hint")));
        }
        self.state_type(written)
    }

    pub(super) fn state_type(&mut self, written: &TypeName) -> (Type, Option<Bounds>) {
        let (base, shape) = match &written.form {
            &TypeForm::Range(least, most) => {
                let bounds = Bounds { least, most: most.unwrap_or(Bounds::INT.most) };
                if bounds.least > bounds.most {
                    self.error(Code::WrongType, written.span, msg!("empty-range-type"));
                    return (Type::MISTAKEN, None);
                }
                return (Type::INT, Some(bounds));
            }
            TypeForm::Named { name, optional: false } => (self.named_type(name), Shape::One),
            TypeForm::Named { name, optional: true } => (self.named_type(name), Shape::Maybe),
            TypeForm::Collection { container, element } => (self.element_type(container, element), Shape::Set),
        };
        if (base, shape) == (Base::Text, Shape::Maybe) {
            self.error(Code::WrongType, written.span, msg!("text-never-none"));
            return (Type::MISTAKEN, None);
        }
        (Type { base, shape }, None)
    }

    fn element_type(&mut self, container: &Name, element: &Name) -> Base {
        let base = self.named_type(element);
        match (container.text.as_str(), base) {
            (_, Base::Mistaken) | ("Set", Base::Made(_)) | ("Set" | "Pile", Base::Definition(_)) => return base,
            ("Tally", Base::Made(kind) | Base::Definition(kind)) => return Base::Need(kind),
            ("Set" | "Pile" | "Tally", _) => {
                let found = self.describe(base.one());
                let message = match container.text.as_str() {
                    "Set" => msg!("set-cannot-hold", found = found),
                    "Pile" => msg!("pile-cannot-hold", found = found),
                    _ => msg!("tally-cannot-hold", found = found),
                };
                self.error(Code::WrongType, element.span, message);
            }
            (other, _) => {
                let error =
                    Diagnostic::new(Code::UnknownName, container.span, msg!("unknown-container", other = other));
                let error = self.suggest_english(error, other, &["Set", "Pile", "Tally"]);
                self.report(error.or_hint(msg!("unknown-container-hint")));
            }
        }
        Base::Mistaken
    }

    /// Parameters that must each state their type.
    pub(super) fn typed_parameters(&mut self, written: &[ast::Parameter]) -> Vec<Parameter> {
        self.refuse_repeated_parameters(written);
        let read = |ast::Parameter { name, ty }: &ast::Parameter| {
            let (ty, bounds) = ty.as_ref().map(|ty| self.written_type(ty)).unwrap_or_else(|| {
                let error =
                    Diagnostic::new(Code::WrongType, name.span, msg!("parameter-needs-type", name = &name.text));
                self.report(error.hint(msg!("parameter-needs-type-hint", name = &name.text)));
                (Type::MISTAKEN, None)
            });
            self.note_declaration(name.span, Symbol::Local(name.span, ty));
            Parameter { name: name.text.clone(), ty, bounds, span: name.span }
        };
        written.iter().map(read).collect()
    }

    pub(super) fn refuse_repeated_parameters(&mut self, written: &[ast::Parameter]) {
        let mut seen = std::collections::HashMap::new();
        for ast::Parameter { name, .. } in written.iter().filter(|parameter| parameter.name.text != "_") {
            if let Some(first) = seen.insert(&name.text, name.span) {
                self.report_twice(msg!("parameter-named-twice", name = &name.text), first, name.span);
            }
        }
    }

    /// A type in a designer's words, with its article.
    pub(super) fn describe(&self, ty: Type) -> Message {
        let name = || self.program.type_name(ty.base.one());
        match (ty.shape, ty.base) {
            (Shape::One, Base::Int) => msg!("type-number"),
            (Shape::One, Base::Percent) => msg!("type-percentage"),
            (Shape::One, Base::Bool) => msg!("type-truth"),
            (Shape::One, Base::Text) => msg!("type-text"),
            (Shape::One, Base::Nothing) => msg!("type-nothing"),
            (Shape::One, _) => msg!("type-named", name = name()),
            (Shape::Maybe, Base::Open) => msg!("type-none"),
            (Shape::Maybe, _) => msg!("type-maybe", value = self.describe(ty.base.one())),
            (Shape::Set, Base::Open) => msg!("type-empty-set"),
            (Shape::Set, Base::Need(_)) => msg!("type-needs"),
            (Shape::Set, _) => msg!("type-set", name = name()),
        }
    }

    pub(super) fn coerce(&mut self, value: Expr, wanted: Type) -> Expr {
        if value.ty.is_mistaken() || value.ty == Type::NEVER {
            return value;
        }
        if fits(value.ty, wanted) {
            return Expr { ty: wanted, ..value };
        }
        if value.ty == wanted.base.maybe() && wanted.shape == Shape::One {
            self.report_maybe_none(value.span);
            return Expr::mistaken(value.span);
        }
        let message = msg!("type-mismatch", wanted = self.describe(wanted), found = self.describe(value.ty));
        let mut error = Diagnostic::new(Code::WrongType, value.span, message);
        error.hint = self.remedy(&value, wanted);
        self.report(error);
        Expr::mistaken(value.span)
    }

    fn remedy(&self, value: &Expr, wanted: Type) -> Option<Message> {
        let written = self.excerpt(value.span);
        Some(match (value.ty.base, wanted.base) {
            (found, base) if found == base && wanted.shape == Shape::Set => msg!("remedy-brackets", written = written),
            (found, base) if found == base => msg!("remedy-pick", written = written),
            (Base::Int, Base::Percent) if matches!(value.op, Op::Constant(_)) => {
                msg!("remedy-percent-sign", written = written)
            }
            (Base::Int, Base::Percent) => msg!("remedy-times-percent"),
            (Base::Percent, Base::Int) => msg!("remedy-share", written = written),
            (Base::Int, Base::Bool) => msg!("remedy-compare-number", written = written),
            (_, Base::Bool) if value.ty.shape == Shape::Maybe => msg!("remedy-compare-none", written = written),
            (_, Base::Bool) if value.ty.shape == Shape::Set => msg!("remedy-any", written = written),
            (Base::Definition(kind), Base::Applied(other)) if kind == other => {
                msg!("remedy-arguments", written = written)
            }
            (Base::Definition(kind), Base::Made(other)) if kind == other => {
                msg!("remedy-not-in-play", written = written)
            }
            (Base::Made(kind), Base::Definition(other)) if kind == other => msg!("remedy-dot-type", written = written),
            (_, Base::Text) => msg!("remedy-in-a-text", written = written),
            _ => return None,
        })
    }

    pub(super) fn report_maybe_none(&mut self, span: Span) {
        let written = self.excerpt(span);
        let error = Diagnostic::new(Code::MaybeNone, span, msg!("may-be-none", written = &written));
        self.report(error.hint(msg!("may-be-none-hint", written = written)));
    }

    /// What was written, if it is short enough to quote.
    pub(super) fn excerpt(&self, span: Span) -> String {
        let text = self.sources.text(span);
        if text.len() > 60 || text.contains('\n') { "…".into() } else { text.into() }
    }

    /// Keeps a value within a range, and warns where that is sure to change it.
    pub(super) fn clamp(&mut self, value: Expr, bounds: Option<Bounds>) -> Expr {
        let Some(bounds) = bounds else { return value };
        let span = value.span;
        if let Op::Constant(number) = value.op {
            self.warn_if_outside(&value, bounds);
            return Expr::constant(number.clamp(bounds.least, bounds.most), value.ty, span);
        }
        let end = |number| Expr::constant(number, Type::INT, span);
        let raised = Expr::binary(crate::compile::ir::Operator::Max, value, end(bounds.least), Type::INT);
        Expr::binary(crate::compile::ir::Operator::Min, raised, end(bounds.most), Type::INT)
    }

    pub(super) fn warn_if_outside(&mut self, value: &Expr, bounds: Bounds) {
        if let (Op::Constant(number), Type::INT) = (&value.op, value.ty)
            && !bounds.contains(*number)
        {
            let warning = Diagnostic::new(
                Code::OutOfRange,
                value.span,
                msg!("number-outside-range", number = *number, bounds = bounds.to_string()),
            );
            self.report(
                warning.hint(msg!("number-outside-range-hint", number = *number.clamp(&bounds.least, &bounds.most))),
            );
        }
    }
}

pub fn is_pile(written: &TypeName) -> bool {
    matches!(&written.form, TypeForm::Collection { container, .. } if container.text == "Pile")
}
