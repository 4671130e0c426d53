//! Checks statements and blocks.

use super::{BodyChecker, Want};
use crate::compile::check::cursor::Wanted;
use crate::compile::check::types::fits;
use crate::compile::ir::{Base, Expr, Id, Op, Operator, PileAction, Place, Role, Shape, Type};
use crate::compile::syntax::ast::{self, Arm, BinaryOp, Form, Name, TypeName};
use crate::source::limits;
use crate::source::{Code, Span};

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
                self.acts(span, "leave anything to chance");
                let odds = self.expect(odds, Type::PERCENT);
                let roll = Expr::new(Op::Chance(odds.into()), Type::BOOL, span);
                let then = self.wanted(then, want);
                let otherwise = otherwise.as_ref().map(|otherwise| self.wanted(otherwise, want));
                return self.either(roll, then, otherwise, want, span);
            }
            Form::Pick(query, then, otherwise) => return self.pick(query, then, otherwise.as_deref(), want, span),
            Form::Say(text, audience) => {
                self.acts(span, "say anything");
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
                    return self.mistake(Code::Misplaced, span, "`break` leaves a loop, and there is none here", "");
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
                "to check it, write `expect` before it; to change it, use one `=`"
            }
            Op::Binary(Operator::Equal, ..) => "`==` compares; to change something, use one `=`",
            Op::Binary(Operator::Add | Operator::Subtract, ..) => "to change something, use `+=` or `-=`",
            Op::Apply(..) => {
                "this only names it; it takes an effect such as `impose(…)`, or `give(…)` in a test, to start it"
            }
            _ => "keep it with `let`, or remove it",
        };
        self.mistake(Code::Misplaced, written.span, "this works out a value and does nothing with it", hint)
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
            Some((_, span)) => self.mistake(Code::Misplaced, span, "only state has a range", "write `Int`"),
            None => self.some_value(written, None),
        };
        if value.ty.base == Base::Open && stated.is_none() {
            let example = if value.ty.shape == Shape::Set { "Set of Unit = []" } else { "Unit? = none" };
            let hint = format!("give its type, as in `let {}: {example}`", name.text);
            value = self.mistake(Code::WrongType, written.span, "nothing says what this will hold", hint);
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
            let message =
                format!("`if let` is for what may be `none`, and this is always {}", self.checker.describe(value.ty));
            value = self.mistake(Code::WrongType, value.span, message, "use a plain `let`");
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
                self.mistake(Code::WrongType, span, "this gives a value in one case only", "add `else { … }`").ty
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
        then: &'a ast::Expr,
        otherwise: Option<&'a ast::Expr>,
        want: Want,
        span: Span,
    ) -> Expr {
        self.acts(span, "pick at random");
        let (query, then) = self.scope(|body| (body.query(query), body.wanted(then, want)));
        let otherwise = otherwise.map(|otherwise| self.wanted(otherwise, want));
        let local = query.local;
        let picked = Expr::new(Op::Pick(query.into()), self.locals[local].ty.base.maybe(), span);
        self.either(Expr::new(Op::Bind(local, picked.into()), Type::BOOL, span), then, otherwise, want, span)
    }

    fn return_statement(&mut self, value: Option<&'a ast::Expr>, span: Span) -> Expr {
        if self.operand_floor.is_some() {
            return self.mistake(Code::Misplaced, span, "`return` cannot stand in the middle of a calculation", "");
        }
        let value = match (value, self.returns) {
            (None, Type::NOTHING | Type::MISTAKEN) => None,
            (None, ty) => {
                Some(self.mistake(Code::WrongType, span, format!("this must give {}", self.checker.describe(ty)), ""))
            }
            (Some(value), Type::NOTHING) => Some(self.mistake(
                Code::WrongType,
                value.span,
                "nothing is given back from here",
                "write `return` alone",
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
                let hint = "use `put_on(pile, thing)` or `put_under(pile, thing)`, or take one out with `-=`";
                return self.mistake(
                    Code::WrongType,
                    span,
                    "a pile has an order, so things join it one at a time",
                    hint,
                );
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
        let (reason, hint) = match &target.op {
            _ if target.ty.is_mistaken() => return false,
            Op::Read(_) => {
                self.acts(span, "change the game");
                return true;
            }
            Op::Local(id) => {
                match self.in_scope.iter().position(|local| local.id.index() == id.index() && local.can_change) {
                    Some(at) if self.operand_floor.is_none_or(|floor| at >= floor) => return true,
                    Some(_) => ("cannot change in the middle of a calculation", String::new()),
                    None => ("was not made by `let`, so it cannot change", format!("make a copy: `let copy = {name}`")),
                }
            }
            Op::Setting(_) => (
                "is a setting, so it stays the same for a whole game",
                format!("write `set {name} = …` in a chapter or a level"),
            ),
            Op::Call(..) => ("is worked out, not stored", "adjust it with a `modify`, for example in a status".into()),
            _ => ("is not state, so it cannot change", String::new()),
        };
        self.mistake(Code::NotState, target.span, format!("`{name}` {reason}"), hint);
        false
    }
}
