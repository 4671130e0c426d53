//! Checks statements and blocks.

use super::{BodyChecker, Want};
use crate::compile::check::cursor::Wanted;
use crate::compile::check::types::fits;
use crate::compile::ir::{Base, Expr, Id, Op, Operator, PileAction, Place, Role, Shape, Type};
use crate::compile::syntax::ast::{self, Arm, BinaryOp, Form, Name, TypeName};
use crate::source::limits;
use crate::source::{Code, Span, msg};

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn action(&mut self, written: &'a ast::Expr) -> Expr {
        limits::with_stack(|| self.statement(written, Want::Action))
    }

    fn wanted(&mut self, written: &'a ast::Expr, want: Want) -> Expr {
        match want {
            Want::Action => self.action(written),
            Want::Value(hint) => self.value(written, hint),
        }
    }

    pub(super) fn statement(&mut self, written: &'a ast::Expr, want: Want) -> Expr {
        let span = written.span;
        let op = match &written.form {
            Form::Block(statements) => return self.scope(|body| body.block(statements, want, span)),
            Form::If(arms, otherwise) => return self.branch(arms, otherwise.as_deref(), want, span),
            Form::Let(name, ty, value) => self.let_statement(name, ty.as_deref(), value),
            Form::Assign(target, change, value) => return self.assign(target, *change, value, span),
            Form::For(query, inside) => {
                self.scope(|body| Op::For(body.query(query).into(), body.loop_body(inside).0.into()))
            }
            Form::Repeat(times, inside) => {
                Op::Repeat(self.expect(times, Type::INT).into(), self.loop_body(inside).0.into())
            }
            Form::While(condition, inside) => {
                let condition = self.operand(|body| body.expect(condition, Type::BOOL));
                let (inside, breaks) = self.loop_body(inside);
                let ty = if matches!(condition.op, Op::Constant(1)) && !breaks { Type::NEVER } else { Type::NOTHING };
                return Expr::new(Op::While(condition.into(), inside.into()), ty, span);
            }
            Form::Chance(odds, then, otherwise) => {
                self.acts(span, |what| msg!("pure-cannot-chance", what = what));
                let odds = self.expect(odds, Type::PERCENT);
                let roll = Expr::new(Op::Chance(odds.into()), Type::BOOL, span);
                let then = self.wanted(then, want);
                let otherwise = otherwise.as_ref().map(|otherwise| self.wanted(otherwise, want));
                return self.either(roll, then, otherwise, want, span);
            }
            Form::Pick { query, weight, body, otherwise } => {
                return self.pick(query, weight.as_deref(), body, otherwise.as_deref(), want, span);
            }
            Form::Say(text, audience) => {
                self.acts(span, |what| msg!("pure-cannot-say", what = what));
                let (template, values) = self.template(text);
                Op::Say(template, values, audience.as_ref().map(|to| self.operand(|body| body.audience(to)).into()))
            }
            Form::Emit(name, arguments, by) => {
                return self.operand(|body| body.emit(name, arguments, by.as_deref(), span));
            }
            Form::Run(hook) => return self.operand(|body| body.run(hook, span)),
            Form::Return(value) => return self.return_statement(value.as_deref(), span),
            Form::Break => {
                let Some(breaks) = self.loops.last_mut() else {
                    return self.mistake(Code::Misplaced, span, msg!("break-outside-loop"), None);
                };
                *breaks = true;
                return Expr::new(Op::Break, Type::NEVER, span);
            }
            Form::Choose { asking, query, body, otherwise } => {
                return self.choose(asking, query, body.as_deref(), otherwise.as_deref(), span);
            }
            Form::Menu { asking, entries, otherwise } => return self.menu(asking, entries, otherwise.as_deref(), span),
            Form::Expect(_) | Form::Start(..) | Form::Decide(_) | Form::Set(..) => {
                return self.operand(|body| body.test_statement(written));
            }
            _ => return self.lone_expression(written),
        };
        Expr::new(op, Type::NOTHING, span)
    }

    pub(super) fn block(&mut self, written: &'a [ast::Expr], want: Want, span: Span) -> Expr {
        let Some((last, before)) = written.split_last() else { return Expr::statements(Vec::new(), span) };
        let mut statements = Vec::with_capacity(written.len());
        statements.extend(before.iter().map(|statement| self.action(statement)));
        statements.push(self.wanted(last, want));
        let ty = match want {
            _ if statements.iter().any(|statement| statement.ty == Type::NEVER) => Type::NEVER,
            Want::Action => Type::NOTHING,
            Want::Value(_) => statements[before.len()].ty,
        };
        if self.checker.counts_coverage {
            let with_its_mark = |statement: Expr| self.mark(statement.span).into_iter().chain([statement]);
            statements = statements.into_iter().flat_map(with_its_mark).collect();
        }
        Expr::new(Op::Block(statements), ty, span)
    }

    /// An expression on a line of its own must do something.
    fn lone_expression(&mut self, written: &'a ast::Expr) -> Expr {
        self.want_at_cursor(written, Wanted::Statement);
        let value = self.value(written, None);
        let hint = match &value.op {
            _ if value.ty.is_mistaken() || value.ty == Type::NOTHING => return value,
            Op::Call(function, _)
                if matches!(self.checker.program.functions[*function].role, Role::Effect | Role::Link) =>
            {
                return value;
            }
            Op::Host(..) if value.ty.base == Base::Given => return value,
            Op::Binary(Operator::Equal, ..) if self.context.test.is_some() => {
                msg!("lone-comparison-in-test")
            }
            Op::Binary(Operator::Equal, ..) => msg!("lone-comparison"),
            Op::Binary(Operator::Add | Operator::Subtract, ..) => msg!("lone-sum"),
            Op::Apply(..) => {
                msg!("lone-applied-value")
            }
            _ => msg!("lone-value-hint"),
        };
        self.mistake(Code::Misplaced, written.span, msg!("lone-value"), hint)
    }

    fn loop_body(&mut self, written: &'a ast::Expr) -> (Expr, bool) {
        self.loops.push(false);
        let body = self.action(written);
        (body, self.loops.pop() == Some(true))
    }

    fn let_statement(&mut self, name: &Name, stated: Option<&TypeName>, written: &'a ast::Expr) -> Op {
        let stated = stated.map(|ty| (self.checker.written_type(ty), ty.span));
        let mut value = match stated {
            Some(((ty, None), _)) => self.expect(written, ty),
            Some((_, span)) => self.mistake(Code::Misplaced, span, msg!("let-with-range"), msg!("let-with-range-hint")),
            None => self.some_value(written, None),
        };
        if value.ty.base == Base::Open && stated.is_none() {
            let example = if value.ty.shape == Shape::Set { "Set of Unit = []" } else { "Unit? = none" };
            let hint = msg!("let-needs-type-hint", name = &name.text, example = example);
            value = self.mistake(Code::WrongType, written.span, msg!("let-needs-type"), hint);
        }
        let ty = if value.ty.is_mistaken() { value.ty } else { stated.map_or(value.ty, |((ty, _), _)| ty) };
        Op::Let(self.declare(name, ty, true), value.into())
    }

    fn branch(&mut self, arms: &'a [Arm], otherwise: Option<&'a ast::Expr>, want: Want, span: Span) -> Expr {
        let mut want = want;
        let mut checked = Vec::new();
        for arm in arms {
            checked.push(self.scope(|body| (body.condition(arm), body.wanted(&arm.body, want))));
            if let (Want::Value(None), Some((_, first))) = (want, checked.last()) {
                want = Want::Value(Some(first.ty).filter(|ty| ty.base != Base::Open));
            }
        }
        let mut rest = otherwise.map(|otherwise| self.wanted(otherwise, want));
        for (condition, then) in checked.into_iter().rev() {
            rest = Some(self.either(condition, then, rest, want, span));
        }
        rest.unwrap_or(Expr::mistaken(span))
    }

    fn condition(&mut self, arm: &'a Arm) -> Expr {
        let Some(name) = &arm.binding else { return self.expect(&arm.condition, Type::BOOL) };
        let mut value = self.some_value(&arm.condition, None);
        if (value.ty.shape != Shape::Maybe || value.ty.base == Base::Open) && !value.ty.is_mistaken() {
            let message = msg!("if-let-never-none", found = self.checker.describe(value.ty));
            value = self.mistake(Code::WrongType, value.span, message, msg!("if-let-never-none-hint"));
        }
        let local = self.declare(name, value.ty.base.one(), false);
        Expr::new(Op::Bind(local, value.into()), Type::BOOL, arm.condition.span)
    }

    fn either(&mut self, condition: Expr, then: Expr, otherwise: Option<Expr>, want: Want, span: Span) -> Expr {
        let ty = match (&otherwise, want) {
            (Some(other), _) if then.ty == Type::NEVER && other.ty == Type::NEVER => Type::NEVER,
            (_, Want::Action) => Type::NOTHING,
            (None, _) if then.ty == Type::NOTHING || then.ty == Type::NEVER => Type::NOTHING,
            (None, _) => {
                self.mistake(Code::WrongType, span, msg!("value-in-one-case"), msg!("value-in-one-case-hint")).ty
            }
            (Some(other), Want::Value(Some(hint)))
                if hint.shape == Shape::Maybe && fits(then.ty, hint) && fits(other.ty, hint) =>
            {
                hint
            }
            (Some(other), _) => self.common_type(then.ty, other),
        };
        Expr::new(Op::If(condition.into(), then.into(), otherwise.map(Box::new)), ty, span)
    }

    fn pick(
        &mut self,
        query: &'a ast::Query,
        weight: Option<&'a ast::Expr>,
        then: &'a ast::Expr,
        otherwise: Option<&'a ast::Expr>,
        want: Want,
        span: Span,
    ) -> Expr {
        self.acts(span, |what| msg!("pure-cannot-pick", what = what));
        let (query, weight, then) = self.scope(|body| {
            let query = body.query(query);
            let weight = weight.map(|weight| body.pure(|| msg!("pure-weight"), |body| body.number(weight, None)));
            (query, weight.map(Box::new), body.wanted(then, want))
        });
        let otherwise = otherwise.map(|otherwise| self.wanted(otherwise, want));
        let local = query.local;
        let picked = Expr::new(Op::Pick(query.into(), weight), self.locals[local].ty.base.maybe(), span);
        self.either(Expr::new(Op::Bind(local, picked.into()), Type::BOOL, span), then, otherwise, want, span)
    }

    fn return_statement(&mut self, value: Option<&'a ast::Expr>, span: Span) -> Expr {
        if self.operand_floor.is_some() {
            return self.mistake(Code::Misplaced, span, msg!("return-in-calculation"), None);
        }
        let value = match (value, self.returns) {
            (None, Type::NOTHING | Type::MISTAKEN) => None,
            (None, ty) => Some(self.mistake(
                Code::WrongType,
                span,
                msg!("return-needs-value", wanted = self.checker.describe(ty)),
                None,
            )),
            (Some(value), Type::NOTHING) => Some(self.mistake(
                Code::WrongType,
                value.span,
                msg!("return-takes-no-value"),
                msg!("return-takes-no-value-hint"),
            )),
            (Some(value), _) => Some(self.result(value)),
        };
        Expr::new(Op::Return(value.map(Box::new)), Type::NEVER, span)
    }

    fn assign(&mut self, target: &'a ast::Expr, change: Option<BinaryOp>, written: &'a ast::Expr, span: Span) -> Expr {
        let target = self.value(target, None);
        let is_writable = self.check_writable(&target, span);
        let (operator, value) = match change {
            None => (None, self.operand(|body| body.expect(written, target.ty))),
            Some(change) => match self.operand(|body| body.right_side(change, &target, written)) {
                Some((operator, value, _)) => (Some(operator), value),
                None => return Expr::mistaken(span),
            },
        };
        let op = match (&target.op, operator) {
            _ if !is_writable => return Expr::mistaken(span),
            (&Op::Local(local), None) => Op::Let(local, value.into()),
            (&Op::Local(local), Some(operator)) => {
                let ty = target.ty;
                Op::Let(local, Expr { span, ..Expr::binary(operator, target, value, ty) }.into())
            }
            (Op::Read(place), _) => return self.write(place.clone(), operator, value, span),
            _ => return Expr::mistaken(span),
        };
        Expr::new(op, Type::NOTHING, span)
    }

    fn write(&mut self, place: Place, operator: Option<Operator>, value: Expr, span: Span) -> Expr {
        let variable = &self.checker.program.variables[place.variable];
        let op = match (variable.is_pile, variable.bounds, operator, value.op) {
            (true, _, Some(Operator::Difference), Op::SetOf(mut things))
                if things.len() == 1 && things[0].ty.shape == Shape::One =>
            {
                Op::Pile(PileAction::TakeOut, place, things.pop().map(Box::new))
            }
            (true, ..) => {
                let hint = msg!("pile-assigned-hint");
                return self.mistake(Code::WrongType, span, msg!("pile-assigned"), hint);
            }
            (false, bounds, _, op) => {
                let value = Expr::new(op, value.ty, value.span);
                if let (Some(bounds), None) = (bounds, operator) {
                    self.checker.warn_if_outside(&value, bounds);
                }
                Op::Write(place, operator, value.into())
            }
        };
        Expr::new(op, Type::NOTHING, span)
    }

    fn check_writable(&mut self, target: &Expr, span: Span) -> bool {
        let name = self.checker.excerpt(target.span);
        let (message, hint) = match &target.op {
            _ if target.ty.is_mistaken() => return false,
            Op::Read(_) => {
                self.acts(span, |what| msg!("pure-cannot-change", what = what));
                return true;
            }
            Op::Local(id) => {
                match self.in_scope.iter().position(|local| local.id.index() == id.index() && local.can_change) {
                    Some(at) if self.operand_floor.is_none_or(|floor| at >= floor) => return true,
                    Some(_) => (msg!("changed-in-calculation", name = name), None),
                    None => (msg!("changed-not-let", name = &name), Some(msg!("changed-not-let-hint", name = name))),
                }
            }
            Op::Setting(_) => (msg!("changed-setting", name = &name), Some(msg!("changed-setting-hint", name = name))),
            Op::Call(..) => (msg!("changed-formula", name = name), Some(msg!("changed-formula-hint"))),
            _ => (msg!("changed-not-state", name = name), None),
        };
        self.mistake(Code::NotState, target.span, message, hint);
        false
    }
}
