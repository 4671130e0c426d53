//! Checks operators: which types each takes, and what it gives.

use super::BodyChecker;
use crate::compile::check::cursor::Wanted;
use crate::compile::check::link::NeedPart;
use crate::compile::check::types::join;
use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, Expr, Op, Operator, Shape, Type, tag_kind};
use crate::compile::syntax::ast::{self, BinaryOp, Form, Name};
use crate::source::{Code, Span, msg};

impl<'a> BodyChecker<'_, 'a> {
    /// A number or a percentage.
    pub(super) fn number(&mut self, written: &'a ast::Expr, hint: Option<Type>) -> Expr {
        let value = self.value(written, hint);
        if value.ty.is_number() { value } else { self.checker.coerce(value, Type::INT) }
    }

    pub(super) fn negate(&mut self, written: &'a ast::Expr, span: Span) -> Expr {
        let value = self.operand(|body| body.number(written, None));
        let ty = value.ty;
        match value.op {
            Op::Constant(number) if number >= 0 => Expr::constant(-number, ty, span),
            _ => Expr::binary(Operator::Subtract, Expr::constant(0, ty, span), value, ty),
        }
    }

    pub(super) fn binary(
        &mut self,
        written: BinaryOp,
        left: &'a ast::Expr,
        right: &'a ast::Expr,
        hint: Option<Type>,
        span: Span,
    ) -> Expr {
        let (operator, (left, right)) = match written {
            BinaryOp::And => (Operator::And, (self.expect(left, Type::BOOL), self.expect(right, Type::BOOL))),
            BinaryOp::Or => (Operator::Or, (self.expect(left, Type::BOOL), self.expect(right, Type::BOOL))),
            BinaryOp::Equal => (Operator::Equal, self.alike(left, right, span)),
            BinaryOp::NotEqual => (Operator::NotEqual, self.alike(left, right, span)),
            BinaryOp::Less => (Operator::Less, self.numbers(left, right)),
            BinaryOp::LessOrEqual => (Operator::LessOrEqual, self.numbers(left, right)),
            BinaryOp::Greater => (Operator::Greater, self.numbers(left, right)),
            BinaryOp::GreaterOrEqual => (Operator::GreaterOrEqual, self.numbers(left, right)),
            BinaryOp::Has => (Operator::Has, self.membership(left, right)),
            BinaryOp::Is => return self.is(left, right, span),
            BinaryOp::At => return self.entry(left, right, hint, span),
            BinaryOp::Add
            | BinaryOp::Subtract
            | BinaryOp::Multiply
            | BinaryOp::Divide
            | BinaryOp::Of
            | BinaryOp::Mod => {
                let left = self.some_value(left, hint.filter(|hint| hint.shape == Shape::Set));
                return self.arithmetic(written, left, right, span);
            }
        };
        Expr { span, ..Expr::binary(operator, left, right, Type::BOOL) }
    }

    /// `[1, 2, 4] at n`. The brackets make a table, which has an order and may have doubles, and not a set.
    fn entry(&mut self, table: &'a ast::Expr, rank: &'a ast::Expr, hint: Option<Type>, span: Span) -> Expr {
        let written = match &table.form {
            Form::List(written) if !written.is_empty() => written,
            Form::Invalid => return Expr::mistaken(span),
            _ => return self.mistake(Code::WrongType, table.span, msg!("at-needs-table"), msg!("at-needs-table-hint")),
        };
        let (mut entries, mut ty) = (Vec::new(), None);
        for entry in written {
            let entry = self.some_value(entry, ty.filter(|ty: &Type| ty.base != Base::Open).or(hint));
            ty = Some(ty.map_or(entry.ty, |ty| match join(ty, entry.ty) {
                Some(joined) => joined,
                None => self.checker.coerce(entry.clone(), ty).ty,
            }));
            entries.push(entry);
        }
        Expr::new(Op::Entry(self.expect(rank, Type::INT).into(), entries), ty.unwrap_or(Type::MISTAKEN), span)
    }

    pub(super) fn without_sign(&mut self, written: &'a ast::Expr, span: Span) -> Expr {
        let value = self.number(written, None);
        let ty = value.ty;
        let (one, other) = match value.op {
            Op::Binary(Operator::Subtract, one, other) => (*one, *other),
            _ => (value, Expr::constant(0, ty, span)),
        };
        Expr { span, ..Expr::binary(Operator::Gap, one, other, ty) }
    }

    fn numbers(&mut self, left: &'a ast::Expr, right: &'a ast::Expr) -> (Expr, Expr) {
        let left = self.number(left, None);
        let right = self.expect(right, left.ty);
        (left, right)
    }

    fn alike(&mut self, left: &'a ast::Expr, right: &'a ast::Expr, span: Span) -> (Expr, Expr) {
        // A variant on the left takes its meaning from the right.
        let (left, right) = if matches!(&left.form, Form::Name(name) if !self.knows(name)) {
            let right = self.some_value(right, None);
            (self.some_value(left, Some(right.ty)), right)
        } else {
            let left = self.some_value(left, None);
            let right = self.some_value(right, Some(left.ty));
            (left, right)
        };
        if join(left.ty, right.ty).is_none() {
            let (one, other) = (self.checker.describe(left.ty), self.checker.describe(right.ty));
            let hint = match (left.ty.base, right.ty.base) {
                (Base::Made(one) | Base::Applied(one), Base::Definition(other)) if one == other => Some(msg!("use-is")),
                (Base::Percent, Base::Int) | (Base::Int, Base::Percent) => Some(msg!("percentage-has-sign")),
                (one, other) if one == other => Some(msg!("use-has")),
                _ => None,
            };
            self.mistake(Code::WrongType, span, msg!("compares-unlike", one = one, other = other), hint);
        }
        (left, right)
    }

    fn membership(&mut self, set: &'a ast::Expr, element: &'a ast::Expr) -> (Expr, Expr) {
        // The variants in a list take their meaning from what is looked for.
        if matches!(&set.form, Form::List(items) if items.iter().any(|item| matches!(&item.form, Form::Name(name) if !self.knows(name))))
        {
            let element = self.some_value(element, None);
            return (self.expect(set, element.ty.base.set()), element);
        }
        let mut set = self.some_value(set, None);
        if set.ty.shape != Shape::Set && !set.ty.is_mistaken() {
            let message = msg!("has-needs-set", found = self.checker.describe(set.ty));
            set = self.mistake(Code::WrongType, set.span, message, msg!("has-needs-set-hint"));
        }
        let base = if set.ty.base == Base::Open { Base::Mistaken } else { set.ty.base };
        let element = self.some_value(element, Some(base.one()));
        let wanted = if element.ty.shape == Shape::Maybe { base.maybe() } else { base.one() };
        (set, self.checker.coerce(element, wanted))
    }

    fn is(&mut self, left: &'a ast::Expr, right: &'a ast::Expr, span: Span) -> Expr {
        let thing = self.some_value(left, None);
        if let Base::Made(kind) | Base::Applied(kind) = thing.ty.base {
            self.want_at_cursor(right, Wanted::Class(kind));
        }
        let class =
            self.some_value(right, Some(thing.ty).filter(|ty| !matches!(ty.base, Base::Made(_) | Base::Applied(_))));
        let equal = |one, other| Expr { span, ..Expr::binary(Operator::Equal, one, other, Type::BOOL) };
        if join(thing.ty, class.ty).is_some() {
            return equal(thing, class);
        }
        if thing.ty.shape == Shape::Maybe {
            self.checker.report_maybe_none(thing.span);
            return Expr::mistaken(span);
        }
        let kind = thing.ty.base.kind().filter(|_| thing.ty.shape == Shape::One && class.ty.shape != Shape::Set);
        match (kind, class.ty.base) {
            (Some(kind), Base::Definition(other)) if other == kind => {
                equal(self.checker.origin(thing, class.ty.base), class)
            }
            (Some(_), Base::Definition(other)) if other == tag_kind() => self.has_tag(thing, class, span),
            (Some(kind), Base::Need(other)) if other == kind && class.ty.shape == Shape::One => {
                let (it, need) = (self.temporary("it", thing.ty, span), self.temporary("need", class.ty, span));
                let definition = self.checker.origin(self.read(it, span), Base::Definition(kind));
                let wanted = self.checker.read_need(NeedPart::Definition, self.read(need, span));
                let mut meets = equal(definition, wanted);
                if self.checker.field(kind, KnownField::Tags.spelling(), span).is_some() {
                    let tag = self.checker.read_need(NeedPart::Tag, self.read(need, span));
                    meets = Expr::binary(Operator::Or, meets, self.has_tag(self.read(it, span), tag, span), Type::BOOL);
                }
                let bind = |local, value| Expr::assignment(local, value, span);
                Expr::new(Op::Block(vec![bind(it, thing), bind(need, class), meets]), Type::BOOL, span)
            }
            _ => {
                let (one, other) = (self.checker.describe(thing.ty), self.checker.describe(class.ty));
                let hint = msg!("can-never-be-hint");
                self.mistake(Code::WrongType, span, msg!("can-never-be", one = one, other = other), hint)
            }
        }
    }

    fn has_tag(&mut self, thing: Expr, tag: Expr, span: Span) -> Expr {
        let tags =
            self.field_of(thing, &Name { pack: None, text: KnownField::Tags.spelling().into(), span }, None, span);
        Expr::binary(Operator::Has, self.checker.coerce(tags, Base::Definition(tag_kind()).set()), tag, Type::BOOL)
    }

    pub(super) fn arithmetic(&mut self, written: BinaryOp, left: Expr, right: &'a ast::Expr, span: Span) -> Expr {
        let Some((operator, right, ty)) = self.right_side(written, &left, right) else { return Expr::mistaken(span) };
        Expr { span, ..Expr::binary(operator, left, right, ty) }
    }

    /// The operation, its right side and the type of its result.
    pub(super) fn right_side(
        &mut self,
        written: BinaryOp,
        left: &Expr,
        right: &'a ast::Expr,
    ) -> Option<(Operator, Expr, Type)> {
        let adds = matches!(written, BinaryOp::Add | BinaryOp::Subtract);
        let right = self.some_value(right, Some(left.ty).filter(|ty| adds || ty.is_mistaken()));
        if left.ty.is_mistaken() || right.ty.is_mistaken() {
            return None;
        }
        if adds && left.ty.shape == Shape::Set {
            let (span, base) = (right.span, if left.ty.base == Base::Open { right.ty.base } else { left.ty.base });
            let right = match right.ty.shape {
                _ if !base.can_be_in_a_set() => self.checker.coerce(right, left.ty),
                Shape::Set => self.checker.coerce(right, base.set()),
                shape => Expr::new(Op::SetOf(vec![self.checker.coerce(right, Type { base, shape })]), base.set(), span),
            };
            return Some((
                if written == BinaryOp::Add { Operator::Union } else { Operator::Difference },
                right,
                base.set(),
            ));
        }
        let (operator, ty) = match (written, left.ty, right.ty) {
            (BinaryOp::Add, ty, _) if ty.is_number() => {
                return Some((Operator::Add, self.checker.coerce(right, ty), ty));
            }
            (BinaryOp::Subtract, ty, _) if ty.is_number() => {
                return Some((Operator::Subtract, self.checker.coerce(right, ty), ty));
            }
            (BinaryOp::Multiply, ty, Type::INT) | (BinaryOp::Multiply, Type::INT, ty) if ty.is_number() => {
                (Operator::Multiply, ty)
            }
            (BinaryOp::Divide, ty, Type::INT) if ty.is_number() => (Operator::Divide, ty),
            (BinaryOp::Divide, Type::PERCENT, Type::PERCENT) => (Operator::Divide, Type::INT),
            (BinaryOp::Mod, ty, other) if ty.is_number() && ty == other => (Operator::Remainder, ty),
            (BinaryOp::Of, Type::PERCENT, ty) if ty.is_number() => (Operator::Of, ty),
            _ => {
                self.report_operands(written, left, &right);
                return None;
            }
        };
        if matches!(operator, Operator::Divide | Operator::Remainder) && matches!(right.op, Op::Constant(0)) {
            self.mistake(Code::DivisionByZero, right.span, msg!("divisor-is-zero"), None);
        }
        Some((operator, right, ty))
    }

    fn report_operands(&mut self, written: BinaryOp, left: &Expr, right: &Expr) {
        if let Some(maybe) = [left, right].into_iter().find(|side| side.ty == Base::Int.maybe()) {
            return self.checker.report_maybe_none(maybe.span);
        }
        let hint = match (written, left.ty) {
            (BinaryOp::Of | BinaryOp::Multiply, _) => Some(msg!("share-is-written")),
            (_, Type::TEXT) => Some(msg!("texts-are-joined")),
            _ => None,
        };
        let (one, other) = (self.checker.describe(left.ty), self.checker.describe(right.ty));
        let message = msg!("operands-unfit", operator = written.spelling(), one = one, other = other);
        self.mistake(Code::WrongType, left.span.to(right.span), message, hint);
    }
}
