//! Finds the conditions of a query that can be put to a whole set at once, such as `u.district == here`.

use super::emitter::Emitter;
use super::loops::MOST_UNROLLED;
use crate::compile::ir::{Base, Expr, KindId, LocalId, Op, Operator, Query, Type};
use crate::source::Span;
use crate::vm::Value;
use crate::vm::instruction::{Comparison, Home, Instruction as I, Operand, Register};
use crate::vm::optimise::Label;

/// The most definitions for which a condition is worked out ahead, one by one.
const MOST_TRIED: usize = 256;

/// What is left to do for a query, once its set has been narrowed as far as can be done at once.
pub struct Narrowed<'e> {
    pub set: Register,
    pub conditions: Vec<&'e Expr>,
    /// What the set holds, if that is known before play.
    pub members: Option<Value>,
}

/// A query whose set is being narrowed.
#[derive(Clone, Copy)]
pub struct Sifting {
    pub set: Register,
    pub local: LocalId,
    pub base: Base,
    /// It never holds a value, and only stands for the member wherever that is passed.
    pub member: Register,
    /// Where to go on once the set is sure to be empty.
    pub emptied: Label,
    /// Whether to try the forms that pay only in optimised code, and on more than a few members.
    pub is_thorough: bool,
}

impl Emitter<'_, '_> {
    /// Puts a query's set in a register, and narrows it.
    pub(super) fn narrow<'e>(&mut self, query: &'e Query, set: Register) -> Narrowed<'e> {
        self.put(&query.source, set);
        let (before, mut conditions, mut pending) = (self.progress(), Vec::new(), Vec::from_iter(&query.filter));
        let has_many = query.filter.is_some() && self.may_have_many(query);
        while let Some(condition) = pending.pop() {
            if let Op::Binary(Operator::And, one, other) = &condition.op {
                pending.extend([&**other, one]);
                continue;
            }
            // An earlier condition may go wrong for some member, which must not be hidden by dropping that member.
            let tries_harder = self.is_optimising() && conditions.is_empty();
            let is_done = self.sifting(query, set, tries_harder && has_many, |emitter, sifting| {
                if tries_harder { emitter.sift(sifting, condition) } else { emitter.keep(sifting, condition) }
            });
            let is_done = is_done
                || tries_harder
                    && has_many
                    && self.sifting(query, set, true, |emitter, sifting| emitter.ask_once(sifting, condition));
            if !is_done {
                conditions.push(condition);
            }
        }
        let is_whole = self.is_optimising() && self.progress().lines == before.lines;
        Narrowed { set, conditions, members: is_whole.then(|| self.known(&query.source)).flatten() }
    }

    fn may_have_many(&mut self, query: &Query) -> bool {
        self.is_optimising() && self.known(&query.source).is_none_or(|set| set.members().nth(MOST_UNROLLED).is_some())
    }

    /// Drops the members whose definitions give a loop's body nothing to do, such as units with no `on work`.
    pub(super) fn drop_idle_members(&mut self, query: &Query, set: Register, body: &Expr) -> bool {
        self.may_have_many(query)
            && self.sifting(query, set, true, |emitter, sifting| {
                let before = emitter.progress().lines;
                emitter.keep_by_definition(sifting, body.span, |emitter| Some((!emitter.does_nothing(body)).into()))
                    && emitter.progress().lines > before
            })
    }

    /// Makes an attempt with the query's name standing for any member. If it fails, it leaves no code.
    pub(super) fn sifting(
        &mut self,
        query: &Query,
        set: Register,
        is_thorough: bool,
        attempt: impl FnOnce(&mut Self, Sifting) -> bool,
    ) -> bool {
        let (before, emptied, local, base) = (self.progress(), self.label(), query.local, query.source.ty.base);
        let is_done = self.scoped(|emitter| {
            let member = emitter.fresh();
            emitter.bind(local, member.into());
            attempt(emitter, Sifting { set, local, base, member, emptied, is_thorough })
        });
        if is_done {
            self.place(emptied)
        } else {
            self.go_back_to(before)
        }
        is_done
    }

    pub(super) fn is_the_member(&self, sifting: Sifting, expr: &Expr) -> bool {
        matches!(expr.op, Op::Local(local) if self.scope.locals[local] == Some(sifting.member.into()))
    }

    /// Whether a value is the same for every member, and cannot go wrong.
    pub(super) fn is_fixed(&mut self, sifting: Sifting, expr: &Expr) -> bool {
        let is_plainly_so = match &expr.op {
            _ if expr.ty.is_wide() => false,
            Op::Local(_) => !self.is_the_member(sifting, expr),
            Op::Argument(inner, ..) | Op::Origin(inner) => self.is_fixed(sifting, inner),
            Op::Read(place) => place.path.iter().all(|index| self.is_fixed(sifting, index)),
            _ => self.known_word(expr).is_some(),
        };
        is_plainly_so || (sifting.is_thorough && !self.names_the_member(sifting, expr) && self.is_harmless(expr))
    }

    fn names_the_member(&self, sifting: Sifting, value: &Expr) -> bool {
        let mut names_it = false;
        value.walk(&mut |expr| names_it |= self.is_the_member(sifting, expr));
        names_it
    }

    /// Puts a condition to the first member alone, if it is the same for all. It goes wrong only where it would have.
    fn ask_once(&mut self, sifting: Sifting, condition: &Expr) -> bool {
        let Sifting { set, local, member, emptied, .. } = sifting;
        if !self.builder.only_reads(condition)
            || !self.is_steady(condition)
            || self.builder.depends_on(condition, local)
        {
            return false;
        }
        let (span, members) = (condition.span, self.fresh());
        self.emit(I::Move { is_wide: true, to: members, from: set.into() }, span);
        self.emit(I::First { set: members, member, target: emptied }, span);
        self.branch(condition, true, emptied);
        self.emit(I::constant(set, 0), span);
        true
    }

    /// Narrows the set by one comparison, if that can be done at once.
    fn keep(&mut self, sifting: Sifting, condition: &Expr) -> bool {
        let truth = |value| Expr::constant(value, Type::BOOL, condition.span);
        let (yes, no) = (truth(1), truth(0));
        let (test, one, other) = match &condition.op {
            Op::Binary(operator, one, other) => (Comparison::of(*operator), &**one, &**other),
            Op::Not(inner) => (Some(Comparison::EQUAL), &**inner, &no),
            _ => (Some(Comparison::EQUAL), condition, &yes),
        };
        // Applied values are compared one by one, so that it is known when their arguments matter.
        let Some(test) = test.filter(|_| !matches!(one.ty.base, Base::Applied(_))) else { return false };
        for (test, read, value) in [(test, one, other), (test.mirrored(), other, one)] {
            if let Some(mut found) = self.column(sifting, read).filter(|_| self.is_fixed(sifting, value)) {
                if self.is_optimising() && [Comparison::EQUAL, Comparison::NOT_EQUAL].contains(&test) {
                    self.add_index(&mut found.0, sifting, read);
                }
                let ((column, offset), value) = (self.open(found, read.span), self.operand(value));
                self.emit(
                    I::Keep { test, to: sifting.set, set: sifting.set.into(), column, offset, value },
                    condition.span,
                );
                return true;
            }
        }
        false
    }

    /// As `keep`, but also for what each definition settles, and for the conditions inside small formulas. Where it
    /// fails, the set has lost only members for which the condition is false, and cannot go wrong.
    pub(super) fn sift(&mut self, sifting: Sifting, condition: &Expr) -> bool {
        let span = condition.span;
        if self.known_word(condition) == Some(1) {
            return true;
        }
        if sifting.is_thorough && self.is_fixed(sifting, condition) {
            let holds = self.label();
            self.branch(condition, true, holds);
            self.emit(I::constant(sifting.set, 0), span);
            self.jump(sifting.emptied, span);
            self.place(holds);
            return true;
        }
        if self.keep_by_definition(sifting, span, |emitter| emitter.known_word(condition))
            || self.keep(sifting, condition)
        {
            return true;
        }
        let inner = |emitter: &mut Self, condition| emitter.scoped(|emitter| emitter.sift(sifting, condition));
        match &condition.unwrapped().op {
            Op::Binary(Operator::And, one, other) => inner(self, one) && inner(self, other),
            Op::Call(function, arguments) => {
                let is_safe = |it: &Expr| self.is_the_member(sifting, it) || self.is_fixed(sifting, it);
                if !arguments.iter().all(is_safe) {
                    return false;
                }
                let Some(id) = self.inlinable_test(*function, arguments) else { return false };
                let body = self.builder.program.functions[id].body_to_run().unwrapped();
                self.inlined(id, arguments, None, span, |emitter| emitter.sift(sifting, body))
            }
            _ => {
                sifting.is_thorough
                    && self.scoped(|emitter| emitter.sift_by_sets(sifting, condition.unwrapped())).is_some()
            }
        }
    }

    fn sift_by_sets(&mut self, sifting: Sifting, condition: &Expr) -> Option<()> {
        let (span, set) = (condition.span, sifting.set);
        let (named, is_wanted) = match &condition.op {
            Op::Block(statements) => {
                let last = self.after_fixed_names(sifting, statements)?;
                return self.sift(sifting, last).then_some(());
            }
            Op::Binary(Operator::Or, one, other) => {
                let (a, b) = (self.those_passing(sifting, one)?, self.those_passing(sifting, other)?);
                self.emit(I::Union { to: set, a, b }, span);
                return Some(());
            }
            Op::Not(inner) => (self.those_passing(sifting, inner)?, false),
            Op::Binary(Operator::Has, some, member) if self.is_the_member(sifting, member) => {
                (self.is_fixed(sifting, some).then(|| self.operand(some))?, true)
            }
            Op::Binary(operator @ (Operator::Equal | Operator::NotEqual), one, other) => {
                let [_, thing] =
                    [[one, other], [other, one]].into_iter().find(|[member, _]| self.is_the_member(sifting, member))?;
                let alone = self.is_fixed(sifting, thing).then(|| self.fresh())?;
                self.emit(I::constant(alone, 0), span);
                self.insert(alone, thing);
                (alone.into(), *operator == Operator::Equal)
            }
            _ => return None,
        };
        let others = if is_wanted { self.fresh() } else { set };
        self.emit(I::Difference { to: others, a: set.into(), b: named }, span);
        if is_wanted {
            self.emit(I::Difference { to: set, a: set.into(), b: others.into() }, span);
        }
        Some(())
    }

    /// Works out the `let`s of a block, if they are the same for every member. Gives the value that follows them.
    pub(super) fn after_fixed_names<'e>(&mut self, sifting: Sifting, statements: &'e [Expr]) -> Option<&'e Expr> {
        let (last, before) = statements.split_last()?;
        for statement in before {
            let Op::Let(local, value) = &statement.op else { return None };
            (!self.scope.reassigned.contains(local) && self.is_fixed(sifting, value)).then_some(())?;
            let value = self.operand(value);
            self.bind(*local, value);
        }
        Some(last)
    }

    /// Narrows a copy of the set.
    fn those_passing(&mut self, sifting: Sifting, condition: &Expr) -> Option<Operand> {
        let copy = Sifting { set: self.fresh(), emptied: self.label(), ..sifting };
        self.emit(I::Move { is_wide: true, to: copy.set, from: sifting.set.into() }, condition.span);
        let is_done = self.scoped(|emitter| emitter.sift(copy, condition));
        self.place(copy.emptied);
        is_done.then_some(copy.set.into())
    }

    /// Narrows the set by a test whose truth follows from the member's definition, such as `u is soldier`.
    fn keep_by_definition(&mut self, sifting: Sifting, span: Span, test: impl Fn(&mut Self) -> Option<i64>) -> bool {
        let (program, Sifting { set, .. }) = (self.builder.program, sifting);
        let kind = match sifting.base {
            Base::Made(kind) if program.origin_type(kind) == Base::Definition(kind) => kind,
            // Inside a formula, the member may go by another name than the query's.
            Base::Definition(kind)
                if self
                    .scope
                    .locals
                    .iter()
                    .any(|(local, it)| local == sifting.local && *it == Some(sifting.member.into())) =>
            {
                kind
            }
            _ => return false,
        };
        let Some(truths) = self.for_each_definition(sifting, kind, &test) else { return false };
        self.keep_definitions(set, sifting.base, truths, span);
        true
    }

    /// Narrows a set of definitions, or of what is made from them, to those whose truth is 1.
    pub(super) fn keep_definitions(&mut self, set: Register, base: Base, truths: Vec<i64>, span: Span) {
        if !truths.contains(&0) {
            return;
        }
        if let (Some((mut column, _)), Base::Made(kind)) = (self.rows(base, Home::ByOrigin, 0), base) {
            column.index = self.builder.image.layout.index_origins(self.builder.program, kind, Type::BOOL, &truths);
            column.start = self.builder.keep(truths.into_iter().map(Value::from)) as usize;
            let ((column, offset), value) = (self.open((column, Vec::new()), span), Operand::Constant(1));
            self.emit(I::Keep { test: Comparison::EQUAL, to: set, set: set.into(), column, offset, value }, span);
        } else {
            let failing = self.fresh();
            self.put_value((0..).zip(truths).filter(|it| it.1 == 0).map(|it| it.0).collect(), failing, span);
            self.emit(I::Difference { to: set, a: set.into(), b: failing.into() }, span);
        }
    }

    /// What a test gives if the member is of each definition of a kind in turn, unless it gives none for one.
    pub(super) fn for_each_definition<T>(
        &mut self,
        sifting: Sifting,
        kind: KindId,
        test: &dyn Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let count =
            Some(self.builder.program.kinds[kind].things.len()).filter(|count| (1..=MOST_TRIED).contains(count))?;
        let truth = |position| {
            if let Base::Made(_) = sifting.base {
                self.assumed_origins.push((sifting.member, position));
            } else {
                self.scope.locals[sifting.local] = Some(Operand::Constant(position));
            }
            self.looks_deep = true;
            let truth = test(self);
            self.looks_deep = false;
            if let Base::Made(_) = sifting.base {
                self.assumed_origins.pop();
            } else {
                self.scope.locals[sifting.local] = Some(sifting.member.into());
            }
            truth
        };
        (0..count as i64).map(truth).collect()
    }
}
