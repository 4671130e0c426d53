//! Lowers statements and conditions.

use super::emitter::Emitter;
use crate::compile::ir::{Base, Expr, Folding, LocalId, NONE, Op, Operator, Shape, Type};
use crate::source::Span;
use crate::vm::instruction::{Comparison, Instruction as I, Operand, Register};
use crate::vm::optimise::Label;

impl Emitter<'_, '_> {
    pub(super) fn statement(&mut self, expr: &Expr) {
        self.maybe_put(expr, None);
    }

    pub(super) fn maybe_put(&mut self, expr: &Expr, to: Option<Register>) {
        match (to, &expr.op) {
            (Some(to), _) => self.put(expr, to),
            (None, Op::Constant(_)) => {}
            (None, Op::Block(_) | Op::If(..)) => self.scoped(|emitter| emitter.control(expr, None)),
            (None, _) => self.scoped(|emitter| {
                let unused = emitter.fresh();
                emitter.put(expr, unused);
            }),
        }
    }

    pub(super) fn control(&mut self, expr: &Expr, to: Option<Register>) {
        let span = expr.span;
        match &expr.op {
            Op::Block(statements) => self.statements(statements, to),
            Op::Let(local, value) => self.assign(*local, value),
            Op::If(condition, then, otherwise) => self.either(condition, then, otherwise.as_deref(), to),
            Op::Write(place, operator, value) => self.write(place, *operator, value, true, span),
            Op::Initialise(place, value) => self.write(place, None, value, false, span),
            Op::For(query, body) => self.for_loop(query, body, span),
            Op::While(condition, body) => self.while_loop(condition, body),
            Op::Repeat(times, body) => self.repeat(times, body, span),
            Op::Break => {
                if let Some(&exit) = self.scope.loop_exits.last() {
                    self.jump(exit, span);
                }
            }
            &Op::Mark(mark) => self.emit(I::Mark { mark }, span),
            Op::Return(value) => self.give_back(value.as_deref(), span),
            Op::Say(template, values, audience) => {
                let (site, end) = (self.text_site(*template, values), self.label());
                let parts = values.iter().chain(audience.as_deref());
                if self.builder.image.config.skips_unheard_words
                    && parts.clone().all(|part| self.builder.only_reads(part))
                {
                    self.emit(I::JumpIfUnheard { target: end }, span);
                }
                let values = self.window(parts);
                self.emit(I::Say { has_audience: audience.is_some(), site, values }, span);
                self.place(end);
            }
            Op::Choose(choose) => self.choose(choose, to.filter(|_| expr.ty != Type::NOTHING), span),
            Op::Offer { .. } => drop(self.offer(expr, None)),
            _ => {}
        }
    }

    fn statements(&mut self, statements: &[Expr], to: Option<Register>) {
        for (at, statement) in statements.iter().enumerate() {
            match &statement.op {
                Op::Let(local, value) => self.assign(*local, value),
                _ => self.maybe_put(statement, to.filter(|_| at + 1 == statements.len())),
            }
        }
    }

    fn assign(&mut self, local: LocalId, value: &Expr) {
        if let Some(Operand::Register(to)) = self.scope.locals[local] {
            return self.scoped(|emitter| match value.op {
                Op::Binary(..) if value.ty.is_number() => emitter.put(value, to),
                _ => {
                    let result = emitter.operand(value);
                    emitter.copy(to, result, value.ty, value.span);
                }
            });
        }
        let constant = self.known_word(value).filter(|_| !self.scope.reassigned.contains(&local));
        let place = constant.map_or_else(|| self.own_register(value).into(), Operand::Constant);
        self.bind(local, place);
    }

    pub(super) fn give_back(&mut self, value: Option<&Expr>, span: Span) {
        if let Some((to, exit)) = self.scope.exit {
            if let Some(value) = value {
                self.put(value, to);
            }
            return self.jump(exit, span);
        }
        if let Some(condition) = value.filter(|value| value.ty == Type::BOOL && self.is_optimising()) {
            let fails = self.label();
            self.branch(condition, false, fails);
            self.emit(I::Return { is_wide: false, from: Operand::Constant(1) }, span);
            self.place(fails);
            return self.emit(I::Return { is_wide: false, from: Operand::Constant(0) }, span);
        }
        let from = value.map_or(Operand::Constant(0), |value| self.operand(value));
        if value.is_some() && self.scope.is_a_formula && self.builder.image.config.is_traced {
            self.emit(I::Returning { from }, span);
        }
        self.emit(I::Return { is_wide: self.scope.returns.is_wide(), from }, span);
    }

    fn either(&mut self, condition: &Expr, then: &Expr, otherwise: Option<&Expr>, to: Option<Register>) {
        if let Some(truth) = self.known_word(condition) {
            return if truth != 0 { Some(then) } else { otherwise }
                .into_iter()
                .for_each(|taken| self.maybe_put(taken, to));
        }
        let (skip, end) = (self.label(), self.label());
        self.scoped(|emitter| {
            if let Op::Bind(local, value) = &condition.op {
                let a = emitter.own_register(value);
                emitter.bind(*local, Operand::Register(a));
                emitter.compare(Comparison::EQUAL, a, NONE, skip, condition.span);
            } else {
                emitter.branch(condition, false, skip);
            }
            emitter.maybe_put(then, to);
        });
        if otherwise.is_some() && then.ty != Type::NEVER {
            self.jump(end, then.span);
        }
        self.place(skip);
        if let Some(otherwise) = otherwise {
            self.maybe_put(otherwise, to);
        }
        self.place(end);
    }

    pub(super) fn entry(&mut self, rank: &Expr, entries: &[Expr], to: Register) {
        let (a, end) = (self.register(rank), self.label());
        let Some((last, before)) = entries.split_last() else { return };
        for (entry, number) in before.iter().zip(1..) {
            let further = self.label();
            self.compare(Comparison::GREATER, a, number, further, rank.span);
            self.put(entry, to);
            self.jump(end, entry.span);
            self.place(further);
        }
        self.put(last, to);
        self.place(end);
    }

    pub(super) fn truth(&mut self, condition: &Expr, to: Register) {
        let end = self.label();
        self.emit(I::constant(to, 0), condition.span);
        self.branch(condition, false, end);
        self.emit(I::constant(to, 1), condition.span);
        self.place(end);
    }

    /// Jumps forward if the condition is as wanted.
    pub(super) fn branch(&mut self, condition: &Expr, wanted: bool, target: Label) {
        let span = condition.span;
        match self.known_word(condition) {
            Some(truth) if (truth != 0) == wanted => self.jump(target, span),
            Some(_) => {}
            None => self.scoped(|emitter| emitter.test(condition, wanted, target, span)),
        }
    }

    fn test(&mut self, condition: &Expr, wanted: bool, target: Label, span: Span) {
        match &condition.op {
            Op::Fold(fold)
                if matches!(fold.how, Folding::Any | Folding::All)
                    && fold.query.up_to.is_none()
                    && self.builder.only_reads(&fold.value) =>
            {
                self.test_fold(fold, wanted, target, span);
            }
            Op::Not(inner) => self.branch(inner, !wanted, target),
            Op::Block(only) if only.len() == 1 => self.branch(&only[0], wanted, target),
            Op::Block(statements)
                if self.is_optimising()
                    && let Some((last, before)) = statements.split_last() =>
            {
                self.statements(before, None);
                self.branch(last, wanted, target);
            }
            Op::Call(function, arguments) if let Some(id) = self.inlinable_test(*function, arguments) => {
                let body = self.builder.program.functions[id].body_to_run();
                self.inlined(id, arguments, None, span, |emitter| emitter.branch(body, wanted, target));
            }
            Op::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                let (settles, end) = (*operator == Operator::Or, self.label());
                self.branch(left, settles, if settles == wanted { target } else { end });
                self.branch(right, wanted, target);
                self.place(end);
            }
            Op::Binary(Operator::Has, set, member) => {
                let (set, member) = (self.operand(set), self.operand(member));
                self.emit(I::JumpIfHas { wanted, set, member, target }, span);
            }
            Op::Binary(operator, left, right) => {
                let test = Comparison::of(*operator).unwrap_or(Comparison::EQUAL);
                let (mut a, mut b) = (self.operand(left), self.operand(right));
                if matches!(left.ty.base, Base::Applied(_)) {
                    self.emit(I::LookAtArguments, span);
                }
                // A set that is known has one word, which tells it from any other.
                let is_one_word =
                    left.ty.shape == Shape::Set && [a, b].iter().any(|side| matches!(side, Operand::Constant(_)));
                if left.ty.is_wide() && !is_one_word {
                    let (one, other, to) = (self.in_register(a, span), self.in_register(b, span), self.fresh());
                    let same = if left.ty == Type::TEXT {
                        I::SameText { to, a: one, b: other }
                    } else {
                        I::SameWide { to, a: one, b: other }
                    };
                    self.emit(same, span);
                    (a, b) = (Operand::Register(to), Operand::Constant(1));
                }
                self.emit(I::JumpIf { test: if wanted { test } else { test.negated() }, a, b, target }, span);
            }
            _ => {
                let (truth, test) =
                    (self.register(condition), if wanted { Comparison::NOT_EQUAL } else { Comparison::EQUAL });
                self.compare(test, truth, 0, target, span);
            }
        }
    }

    /// Jumps if a register and a number pass a test.
    pub(super) fn compare(&mut self, test: Comparison, a: Register, number: i64, target: Label, span: Span) {
        self.emit(I::JumpIf { test, a: a.into(), b: Operand::Constant(number), target }, span);
    }
}
