//! Reads types as they are written, and decides which value fits which.

use super::Checker;
use super::index::Symbol;
use super::names::{Meaning, Space};
use crate::compile::ir::{Base, Bounds, Expr, Op, Parameter, Shape, Type, tag_kind};
use crate::compile::syntax::ast::{self, Name, TypeForm, TypeName};
use crate::source::{Code, Diagnostic, Span, a};

const SIMPLE: [(&str, Base); 4] =
    [("Int", Base::Int), ("Percent", Base::Percent), ("Bool", Base::Bool), ("Text", Base::Text)];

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
        self.propose_names(Space::Type, name, "type");
        match self.find(Space::Type, name) {
            Ok(Some(Meaning::Type(base))) => return base,
            Ok(None) if name.text == "Tag" => return Base::Definition(tag_kind()),
            Ok(None) => self.report_unknown(Space::Type, name, "type", &SIMPLE.map(|(simple, _)| simple.to_owned())),
            _ => {}
        }
        Base::Mistaken
    }

    /// A type that is not a pile.
    pub(super) fn written_type(&mut self, written: &TypeName) -> (Type, Option<Bounds>) {
        if is_pile(written) {
            let error = Diagnostic::new(Code::Misplaced, written.span, "only a `var` can be a pile");
            self.report(error.hint("a pile can be read as a set: write `Set of …`"));
        }
        self.state_type(written)
    }

    pub(super) fn state_type(&mut self, written: &TypeName) -> (Type, Option<Bounds>) {
        let (base, shape) = match &written.form {
            &TypeForm::Range(least, most) => {
                let bounds = Bounds { least, most: most.unwrap_or(Bounds::INT.most) };
                if bounds.least > bounds.most {
                    self.error(Code::WrongType, written.span, "this range is empty: write the smaller number first");
                    return (Type::MISTAKEN, None);
                }
                return (Type::INT, Some(bounds));
            }
            TypeForm::Named { name, optional: false } => (self.named_type(name), Shape::One),
            TypeForm::Named { name, optional: true } => (self.named_type(name), Shape::Maybe),
            TypeForm::Collection { container, element } => (self.element_type(container, element), Shape::Set),
        };
        if (base, shape) == (Base::Text, Shape::Maybe) {
            self.error(Code::WrongType, written.span, "a text is never `none`: use `Text`, and \"\" for no text");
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
                let message = format!("a {} cannot hold {}", container.text.to_lowercase(), self.describe(base.one()));
                self.error(Code::WrongType, element.span, message);
            }
            (other, _) => {
                let error = Diagnostic::new(Code::UnknownName, container.span, format!("there is no `{other} of …`"));
                self.report(error.hint("there are `Set of`, `Pile of` and `Tally of`"));
            }
        }
        Base::Mistaken
    }

    /// Parameters that must each state their type.
    pub(super) fn typed_parameters(&mut self, written: &[ast::Parameter]) -> Vec<Parameter> {
        self.refuse_repeated_parameters(written);
        let read = |ast::Parameter { name, ty }: &ast::Parameter| {
            let (ty, bounds) = ty.as_ref().map(|ty| self.written_type(ty)).unwrap_or_else(|| {
                let error = Diagnostic::new(Code::WrongType, name.span, format!("`{}` needs a type", name.text));
                self.report(error.hint(format!("say what it is, as in `{}: Int`", name.text)));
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
                self.report_twice(format!("`{}` is named", name.text), first, name.span);
            }
        }
    }

    /// A type in a designer's words, with its article.
    pub(super) fn describe(&self, ty: Type) -> String {
        let name = || self.program.type_name(ty.base.one());
        match (ty.shape, ty.base) {
            (Shape::One, Base::Int) => "a number".into(),
            (Shape::One, Base::Percent) => "a percentage".into(),
            (Shape::One, Base::Bool) => "true or false".into(),
            (Shape::One, Base::Text) => "a text".into(),
            (Shape::One, Base::Nothing) => "something that gives no value".into(),
            (Shape::One, _) => a(&name()),
            (Shape::Maybe, Base::Open) => "`none`".into(),
            (Shape::Maybe, _) => format!("{} or `none`", self.describe(ty.base.one())),
            (Shape::Set, Base::Open) => "an empty set".into(),
            (Shape::Set, Base::Need(_)) => "a list of needs such as `[2 armed]`".into(),
            (Shape::Set, _) => format!("a set of {}", name()),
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
        let message = format!("{} is expected here, not {}", self.describe(wanted), self.describe(value.ty));
        let mut error = Diagnostic::new(Code::WrongType, value.span, message);
        error.hint = self.remedy(&value, wanted).map(Into::into);
        self.report(error);
        Expr::mistaken(value.span)
    }

    fn remedy(&self, value: &Expr, wanted: Type) -> Option<String> {
        let written = self.excerpt(value.span);
        Some(match (value.ty.base, wanted.base) {
            (found, base) if found == base && wanted.shape == Shape::Set => format!("write `[{written}]`"),
            (found, base) if found == base => format!("take one of them with `pick x in {written} {{ … }}`"),
            (Base::Int, Base::Percent) if matches!(value.op, Op::Constant(_)) => format!("write `{written}%`"),
            (Base::Int, Base::Percent) => "multiply it by `1%`".into(),
            (Base::Percent, Base::Int) => format!("take that share of a number: `{written} of …`"),
            (Base::Int, Base::Bool) => format!("compare it: `{written} > 0`"),
            (_, Base::Bool) if value.ty.shape == Shape::Maybe => format!("compare it: `{written} != none`"),
            (_, Base::Bool) if value.ty.shape == Shape::Set => format!("write `any(x in {written})`"),
            (Base::Definition(kind), Base::Applied(other)) if kind == other => {
                format!("add its arguments in brackets, even if there are none: `{written}(…)`")
            }
            (Base::Definition(kind), Base::Made(other)) if kind == other => {
                format!("`{written}` is the definition, not one that is in play")
            }
            (Base::Made(kind), Base::Definition(other)) if kind == other => format!("write `{written}.type`"),
            (_, Base::Text) => format!("put it in a text: \"{{{written}}}\""),
            _ => return None,
        })
    }

    pub(super) fn report_maybe_none(&mut self, span: Span) {
        let written = self.excerpt(span);
        let error = Diagnostic::new(Code::MaybeNone, span, format!("`{written}` may be `none`"));
        self.report(error.hint(format!("make sure of it first: `if let x = {written} {{ … }}`")));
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
            let warning = Diagnostic::new(Code::OutOfRange, value.span, format!("{number} is outside {bounds}"));
            self.report(warning.hint(format!("it will count as {}", number.clamp(&bounds.least, &bounds.most))));
        }
    }
}

pub fn is_pile(written: &TypeName) -> bool {
    matches!(&written.form, TypeForm::Collection { container, .. } if container.text == "Pile")
}
