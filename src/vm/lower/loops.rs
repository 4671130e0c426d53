//! Lowers loops, and the questions asked of a set.

use super::emitter::{Emitter, Label, Operand};
use crate::compile::ir::{Expr, Fold, Folding, NONE, Op, Operator, Query, Type};
use crate::source::Span;
use crate::vm::code::{Comparison, DeadEnd, Instruction as I, Register};

/// Writes the body of a loop. It gets the element, and the label that goes on to the next.
type Body<'f, 'b, 'p> = &'f mut dyn FnMut(&mut Emitter<'b, 'p>, Register, Label);

impl<'b, 'p> Emitter<'b, 'p> {
    /// Runs some code for each match, testing each just before its turn.
    pub(super) fn each(&mut self, query: &Query, body: Body<'_, 'b, 'p>) {
        self.each_of(&query.source, query.up_to.as_ref(), &mut |emitter, element, next| {
            emitter.bind(query.local, Operand::Register(element));
            if let Some(filter) = &query.filter {
                emitter.branch(filter, false, next);
            }
            body(emitter, element, next);
        });
    }

    /// As `each`, but testing at once whatever can be. The body must change no state.
    pub(super) fn each_unchanged(&mut self, query: &Query, body: Body<'_, 'b, 'p>) {
        if query.up_to.is_some() {
            return self.each(query, body);
        }
        self.scoped(|emitter| {
            let set = emitter.fresh();
            let conditions = emitter.narrow(query, set);
            emitter.each_left(query, set, &conditions, body);
        });
    }

    /// Uses up a set, running some code for the members that meet the conditions.
    fn each_left(&mut self, query: &Query, set: Register, conditions: &[&Expr], body: Body<'_, 'b, 'p>) {
        let (span, member, top, next) = (query.source.span, self.fresh(), self.label(), self.label());
        let end = self.label();
        self.emit(I::First { set, member, target: end }, span);
        self.place(top);
        self.scoped(|emitter| {
            emitter.bind(query.local, Operand::Register(member));
            conditions.iter().for_each(|condition| emitter.branch(condition, false, next));
            body(emitter, member, next);
        });
        self.place(next);
        self.emit(I::Next { set, member, target: top }, span);
        self.place(end);
    }

    fn each_of(&mut self, source: &Expr, up_to: Option<&Expr>, body: Body<'_, 'b, 'p>) {
        self.scoped(|emitter| {
            let first = emitter.window([source]);
            let last = up_to.map(|up_to| {
                emitter.known_word(up_to).map_or_else(|| Operand::Register(emitter.window([up_to])), Operand::Constant)
            });
            emitter.each_from(first, last, source.span, body);
        });
    }

    /// Uses up `first`, which has a set, or the first number of a range that ends at `last`.
    fn each_from(&mut self, first: Register, last: Option<Operand>, span: Span, body: Body<'_, 'b, 'p>) {
        let (top, next, end) = (self.label(), self.label(), self.label());
        if let Some(last) = last {
            self.compare(Comparison::GREATER, Operand::Register(first), last, end, span);
            self.place(top);
            self.scoped(|emitter| body(emitter, first, next));
            self.place(next);
            self.compare(Comparison::EQUAL, Operand::Register(first), last, end, span);
            self.emit(I::AddNumber { to: first, a: first, number: 1 }, span);
            self.emit(I::Loop { target: top }, span);
        } else {
            let member = self.fresh();
            self.jump(next, span);
            self.place(top);
            self.scoped(|emitter| body(emitter, member, next));
            self.place(next);
            self.emit(I::Next { set: first, member, target: top }, span);
        }
        self.place(end);
    }

    fn matches(&mut self, query: &Query, to: Register, span: Span) {
        self.scoped(|emitter| {
            let conditions = emitter.narrow(query, to);
            if !conditions.is_empty() {
                let set = emitter.fresh();
                emitter.emit(I::MoveWide { to: set, from: to }, span);
                emitter.emit(I::Constant { to, word: 0 }, span);
                emitter.each_left(query, set, &conditions, &mut |emitter, member, _| {
                    emitter.emit(I::Insert { set: to, member }, span)
                });
            }
        });
    }

    fn breakable(&mut self, inside: impl FnOnce(&mut Self, Label)) {
        let exit = self.label();
        self.scope.loop_exits.push(exit);
        inside(self, exit);
        self.scope.loop_exits.pop();
        self.place(exit);
    }

    /// Goes through the matches as they were when it began.
    pub(super) fn for_loop(&mut self, query: &Query, body: &Expr, span: Span) {
        if query.up_to.is_some() && query.filter.is_none() {
            return self.breakable(|emitter, _| emitter.each(query, &mut |emitter, _, _| emitter.statement(body)));
        }
        let (set, member, top, next) = (self.fresh(), self.fresh(), self.label(), self.label());
        // The numbers that match are kept as a set of their distances from the first.
        let first = query.up_to.as_ref().map(|_| self.fresh());
        if let Some(first) = first {
            self.emit(I::Constant { to: set, word: 0 }, span);
            self.emit(I::Constant { to: first, word: NONE }, span);
            self.each(query, &mut |emitter, number, _| {
                let known = emitter.label();
                emitter.emit(I::JumpIfNone { wanted: false, a: first, target: known }, span);
                emitter.emit(I::Move { to: first, from: number }, span);
                emitter.place(known);
                emitter.emit(I::Calculate { operator: Operator::Subtract, to: member, a: number, b: first }, span);
                emitter.emit(I::Insert { set, member }, span);
            });
        } else {
            self.matches(query, set, span);
        }
        self.bind(query.local, Operand::Register(member));
        self.breakable(|emitter, exit| {
            emitter.emit(I::First { set, member, target: exit }, span);
            emitter.place(top);
            if let Some(first) = first {
                emitter.emit(I::Add { to: member, a: member, b: first }, span);
            }
            emitter.statement(body);
            emitter.place(next);
            emitter.emit(I::Next { set, member, target: top }, span);
        });
    }

    pub(super) fn while_loop(&mut self, condition: &Expr, body: &Expr) {
        let top = self.label();
        self.place(top);
        self.breakable(|emitter, exit| {
            emitter.branch(condition, false, exit);
            emitter.statement(body);
            emitter.emit(I::Loop { target: top }, condition.span);
        });
    }

    pub(super) fn repeat(&mut self, times: &Expr, body: &Expr, span: Span) {
        let one = Expr::constant(1, Type::INT, Span { end: times.span.end, ..span });
        self.breakable(|emitter, _| emitter.each_of(&one, Some(times), &mut |emitter, _, _| emitter.statement(body)));
    }

    pub(super) fn pick(&mut self, query: &Query, to: Register, span: Span) {
        let rank = self.fresh();
        if query.up_to.is_none() {
            self.matches(query, rank, span);
            return self.emit(I::PickMember { to, set: rank }, span);
        }
        let last = self.fresh();
        // Choosing each match with one chance in its rank picks evenly, in one pass.
        self.emit(I::Constant { to, word: NONE }, span);
        self.emit(I::Constant { to: rank, word: 0 }, span);
        self.each(query, &mut |emitter, from, next| {
            emitter.emit(I::AddNumber { to: rank, a: rank, number: 1 }, span);
            emitter.emit(I::PickNumber { to: last, count: rank }, span);
            emitter.emit(I::JumpIfNumber { test: Comparison::GREATER, a: last, number: 0, target: next }, span);
            emitter.emit(I::Move { to, from }, span);
        });
    }

    /// Draws one ticket among all the weights, then goes through them again to find whose it is.
    pub(super) fn weighted_pick(&mut self, query: &Query, weight: &Expr, to: Register, span: Span) {
        let (total, ticket, end) = (self.fresh(), self.fresh(), self.label());
        // The set is worked out once, since that may itself roll dice.
        let first = self.window([&query.source].into_iter().chain(&query.up_to));
        let each_weight = |emitter: &mut Self, step: &mut dyn FnMut(&mut Self, Register, Register, Label)| {
            emitter.scoped(|emitter| {
                let (start, last) = (emitter.fresh(), query.up_to.as_ref().map(|_| Operand::Register(first + 1)));
                emitter.copy(start, Operand::Register(first), query.source.ty, span);
                emitter.each_from(start, last, span, &mut |emitter, member, next| {
                    emitter.bind(query.local, Operand::Register(member));
                    query.filter.iter().for_each(|filter| emitter.branch(filter, false, next));
                    let a = emitter.register(weight);
                    emitter.emit(I::JumpIfNumber { test: Comparison::LESS, a, number: 1, target: next }, span);
                    step(emitter, member, a, next);
                });
            });
        };
        self.emit(I::Constant { to, word: NONE }, span);
        self.emit(I::Constant { to: total, word: 0 }, span);
        each_weight(self, &mut |emitter, _, b, _| emitter.emit(I::Add { to: total, a: total, b }, weight.span));
        self.emit(I::JumpIfNumber { test: Comparison::EQUAL, a: total, number: 0, target: end }, span);
        self.emit(I::Roll { to: ticket, sides: total }, span);
        each_weight(self, &mut |emitter, from, b, next| {
            emitter.emit(I::Calculate { operator: Operator::Subtract, to: ticket, a: ticket, b }, span);
            emitter.emit(I::Move { to, from }, span);
            emitter.emit(I::JumpIfNumber { test: Comparison::GREATER, a: ticket, number: 0, target: next }, span);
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
                self.emit(I::Count { to, set: to }, span);
            }
            return;
        }
        let (best, end) = (self.fresh(), self.label());
        let narrowed = (query.up_to.is_none() && self.builder.only_reads(value))
            .then(|| self.fresh())
            .map(|set| (set, self.narrow(query, set)));
        if let Some((set, conditions)) = &narrowed
            && (*how, conditions.len()) == (Folding::Sum, 0)
            && self.total(*set, query.local, value)
        {
            return self.emit(I::Move { to, from: *set }, span);
        }
        let word = match how {
            Folding::All => 1,
            Folding::Min | Folding::Max | Folding::First => NONE,
            _ => 0,
        };
        self.emit(I::Constant { to, word }, span);
        if matches!(how, Folding::Highest | Folding::Lowest) {
            self.emit(I::Constant { to: best, word: if *how == Folding::Highest { i64::MIN } else { i64::MAX } }, span);
        }
        let step: Body = &mut |emitter, element, next| emitter.fold_step(fold, [to, best, element], [next, end], span);
        match &narrowed {
            Some((set, conditions)) => self.each_left(query, *set, conditions, step),
            None => self.each(query, step),
        }
        match how {
            Folding::Min | Folding::Max => self.emit(I::JumpIfNone { wanted: false, a: to, target: end }, span),
            Folding::List => self.emit(I::JumpIfNumber { test: Comparison::LESS, a: to, number: 0, target: end }, span),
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
        let conditions = self.narrow(&fold.query, set);
        if conditions.is_empty() && self.known_word(&fold.value) == Some(settles.into()) {
            let test = if settles == wanted { Comparison::EQUAL.negated() } else { Comparison::EQUAL };
            return self.emit(I::JumpIfNumber { test, a: set, number: 0, target }, span);
        }
        self.each_left(&fold.query, set, &conditions, &mut |emitter, _, _| emitter.branch(&fold.value, settles, found));
        if settles != wanted {
            self.jump(target, span);
        }
        self.place(end);
    }

    fn fold_step(&mut self, fold: &Fold, [to, best, element]: [Register; 3], [next, end]: [Label; 2], span: Span) {
        let (how, value, so_far) = (fold.how, &fold.value, Operand::Register(to));
        match how {
            Folding::Count => self.emit(I::AddNumber { to, a: to, number: 1 }, span),
            Folding::Any | Folding::All => {
                self.branch(value, how == Folding::All, next);
                self.emit(I::Constant { to, word: (how == Folding::Any).into() }, span);
                self.jump(end, span);
            }
            Folding::Sum => {
                let value = self.operand(value);
                self.arithmetic(Operator::Add, so_far, value, to, span);
            }
            Folding::Min | Folding::Max => {
                let (from, take) = (self.register(value), self.label());
                self.emit(I::JumpIfNone { wanted: true, a: to, target: take }, span);
                let test = if how == Folding::Min { Comparison::GREATER } else { Comparison::LESS };
                self.emit(I::JumpIf { test, a: from, b: to, target: next }, span);
                self.place(take);
                self.emit(I::Move { to, from }, span);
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
                let (rank, tie) = (self.register(value), self.label());
                let worse = if how == Folding::Highest { Comparison::LESS } else { Comparison::GREATER };
                self.emit(I::JumpIf { test: worse, a: rank, b: best, target: next }, span);
                self.emit(I::JumpIf { test: Comparison::EQUAL, a: rank, b: best, target: tie }, span);
                self.emit(I::Move { to: best, from: rank }, span);
                self.emit(I::Constant { to, word: 0 }, span);
                self.place(tie);
                self.emit(I::Insert { set: to, member: element }, span);
            }
        }
    }
}
