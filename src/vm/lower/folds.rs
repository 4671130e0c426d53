//! Lowers the questions that are asked of a set, and picks from one.

use super::emitter::Emitter;
use super::loops::Body;
use crate::compile::ir::{Expr, Fold, Folding, NONE, Op, Operator, Query, Type};
use crate::source::Span;
use crate::vm::instruction::{Comparison, DeadEnd, Instruction as I, Operand, Register};
use crate::vm::optimise::Label;

const ONE: Operand = Operand::Constant(1);

impl Emitter<'_, '_> {
    pub(super) fn pick(&mut self, query: &Query, to: Register, span: Span) {
        let rank = self.fresh();
        if query.up_to.is_none() {
            self.matches(query, rank, span);
            return self.emit(I::PickMember { to, set: rank }, span);
        }
        let last = self.fresh();
        // Choosing each match with one chance in its rank picks evenly, in one pass.
        self.emit(I::constant(to, NONE), span);
        self.emit(I::constant(rank, 0), span);
        self.each(query, &mut |emitter, from, next| {
            emitter.arithmetic(Operator::Add, rank.into(), ONE, rank, span);
            emitter.emit(I::PickNumber { to: last, count: rank }, span);
            emitter.compare(Comparison::GREATER, last, 0, next, span);
            emitter.copy(to, from.into(), Type::INT, span);
        });
    }

    /// Draws one ticket among all the weights, then goes through them again to find whose it is.
    pub(super) fn weighted_pick(&mut self, query: &Query, weight: &Expr, to: Register, span: Span) {
        let (total, ticket, end) = (self.fresh(), self.fresh(), self.label());
        // The set is worked out once, since that may itself roll dice.
        let first = self.window([&query.source].into_iter().chain(&query.up_to)).first;
        let each_weight = |emitter: &mut Self, step: &mut dyn FnMut(&mut Self, Register, Register, Label)| {
            emitter.scoped(|emitter| {
                let (start, last) = (emitter.fresh(), query.up_to.as_ref().map(|_| Operand::Register(first + 1)));
                emitter.copy(start, first.into(), query.source.ty, span);
                emitter.each_from(start, last, span, &mut |emitter, member, next| {
                    emitter.bind(query.local, member.into());
                    if let Some(filter) = &query.filter {
                        emitter.branch(filter, false, next);
                    }
                    let weight = emitter.register(weight);
                    emitter.compare(Comparison::LESS, weight, 1, next, span);
                    step(emitter, member, weight, next);
                });
            });
        };
        self.emit(I::constant(to, NONE), span);
        self.emit(I::constant(total, 0), span);
        each_weight(self, &mut |emitter, _, more, _| {
            emitter.arithmetic(Operator::Add, total.into(), more.into(), total, weight.span)
        });
        self.compare(Comparison::EQUAL, total, 0, end, span);
        self.emit(I::Roll { to: ticket, sides: total.into() }, span);
        each_weight(self, &mut |emitter, member, weight, next| {
            emitter.arithmetic(Operator::Subtract, ticket.into(), weight.into(), ticket, span);
            emitter.copy(to, member.into(), Type::INT, span);
            emitter.compare(Comparison::GREATER, ticket, 0, next, span);
            emitter.jump(end, span);
        });
        self.place(end);
    }

    pub(super) fn fold(&mut self, fold: &Fold, to: Register, span: Span) {
        let Fold { how, query, value, fallback } = fold;
        let is_the_member = matches!(value.op, Op::Local(local) if local == query.local);
        if query.up_to.is_none() && (*how == Folding::Count || (*how == Folding::Collect && is_the_member)) {
            self.matches(query, to, span);
            if *how == Folding::Count {
                self.emit(I::Count { to, set: to.into() }, span);
            }
            return;
        }
        let (best, end) = (self.fresh(), self.label());
        let word = match how {
            Folding::All => 1,
            Folding::Min | Folding::Max | Folding::First => NONE,
            _ => 0,
        };
        self.emit(I::constant(to, word), span);
        if matches!(how, Folding::Highest | Folding::Lowest) {
            self.emit(I::constant(best, if *how == Folding::Highest { i64::MIN } else { i64::MAX }), span);
        }
        let step: Body = &mut |emitter, element, next| emitter.fold_step(fold, [to, best, element], [next, end], span);
        if query.up_to.is_none() && self.builder.only_reads(value) {
            let set = self.fresh();
            let narrowed = self.narrow(query, set);
            if *how == Folding::Sum && narrowed.conditions.is_empty() && self.total(query, set, value, to) {
                return;
            }
            if *how == Folding::Sum {
                self.prepare_for_sum(query.local, value, &narrowed, to, end);
            }
            match &value.op {
                Op::Text(template, values)
                    if self.is_optimising()
                        && (*how, narrowed.conditions.len()) == (Folding::List, 0)
                        && matches!(values[..], [Expr { op: Op::Local(local), .. }] if local == query.local) =>
                {
                    let site = self.text_site(*template, values);
                    self.emit(I::List { to, site, set: set.into() }, span);
                }
                _ => self.each_left(query.local, &narrowed, query.source.span, step),
            }
        } else {
            self.each(query, step);
        }
        match how {
            Folding::Min | Folding::Max => self.compare(Comparison::NOT_EQUAL, to, NONE, end, span),
            Folding::List => self.compare(Comparison::LESS, to, 0, end, span),
            _ => {}
        }
        match fallback {
            Some(fallback) => self.put(fallback, to),
            None if matches!(how, Folding::Min | Folding::Max) => {
                self.emit(I::Fail { reason: DeadEnd::NothingToCompare }, span)
            }
            None => {}
        }
        self.place(end);
    }

    /// Branches on `any` or `all` without making its value.
    pub(super) fn test_fold(&mut self, fold: &Fold, wanted: bool, target: Label, span: Span) {
        let (settles, set, end) = (fold.how == Folding::Any, self.fresh(), self.label());
        let found = if settles == wanted { target } else { end };
        let narrowed = self.narrow(&fold.query, set);
        if narrowed.conditions.is_empty() && self.known_word(&fold.value) == Some(settles.into()) {
            let test = if settles == wanted { Comparison::NOT_EQUAL } else { Comparison::EQUAL };
            return self.compare(test, set, 0, target, span);
        }
        self.each_left(fold.query.local, &narrowed, fold.query.source.span, &mut |emitter, _, _| {
            emitter.branch(&fold.value, settles, found)
        });
        if settles != wanted {
            self.jump(target, span);
        }
        self.place(end);
    }

    fn fold_step(&mut self, fold: &Fold, [to, best, element]: [Register; 3], [next, end]: [Label; 2], span: Span) {
        let (how, value, so_far) = (fold.how, &fold.value, Operand::Register(to));
        match how {
            Folding::Count => self.arithmetic(Operator::Add, so_far, ONE, to, span),
            Folding::Any | Folding::All => {
                self.branch(value, how == Folding::All, next);
                self.emit(I::constant(to, (how == Folding::Any).into()), span);
                self.jump(end, span);
            }
            Folding::Sum => {
                let value = self.operand(value);
                self.arithmetic(Operator::Add, so_far, value, to, span);
            }
            // It starts from `none`, which is below every number.
            Folding::Max => {
                let value = self.operand(value);
                self.arithmetic(Operator::Max, so_far, value, to, span);
            }
            Folding::Min => {
                let (from, take) = (self.operand(value), self.label());
                self.compare(Comparison::EQUAL, to, NONE, take, span);
                self.emit(I::JumpIf { test: Comparison::GREATER, a: from, b: so_far, target: next }, span);
                self.place(take);
                self.copy(to, from, Type::INT, span);
            }
            Folding::First => {
                self.put(value, to);
                self.jump(end, span);
            }
            Folding::Collect if value.ty.is_wide() => {
                let value = self.operand(value);
                self.arithmetic(Operator::Union, so_far, value, to, span);
            }
            Folding::Collect => self.insert(to, value),
            Folding::List => {
                let text = self.register(value);
                self.emit(I::AppendText { list: to, text }, span);
            }
            Folding::Highest | Folding::Lowest => {
                let (rank, tie) = (self.operand(value), self.label());
                let worse = if how == Folding::Highest { Comparison::LESS } else { Comparison::GREATER };
                self.emit(I::JumpIf { test: worse, a: rank, b: best.into(), target: next }, span);
                self.emit(I::JumpIf { test: Comparison::EQUAL, a: rank, b: best.into(), target: tie }, span);
                self.copy(best, rank, Type::INT, span);
                self.emit(I::constant(to, 0), span);
                self.place(tie);
                self.emit(I::Insert { to, set: so_far, member: element.into() }, span);
            }
        }
    }
}
