//! Works a modified field out for all made things at once, into its memo, since sums ask it of so many.
//!
//! Each modifier then finds its things as a set, and adds to those. Only what cannot go wrong is done so. A thing to
//! which any other modifier may apply is left out, and worked out by itself when it is asked for.
//!
//! The field's own function does this when it is called with `none`.

use super::Builder;
use super::emitter::Emitter;
use super::sifting::{Narrowed, Sifting};
use crate::compile::ir::{Base, Bounds, Expr, FunctionId, Id, KindId, LocalId, NONE, Op, Operator};
use crate::vm::instruction::{Comparison, Home, Instruction as I, Operand, Preparation, Register, Window};
use crate::vm::optimise::Label;

/// From no more than this, and by no more than that, a call runs out of steps before its value could overflow.
const LARGEST_START: i64 = 1_000_000;
const LARGEST_SHIFT: i64 = 100;

/// The body of a function that has modifiers, as linking has made it.
struct Modified<'p> {
    kind: KindId,
    /// The unmodified value for each definition, where it is known before play.
    starts: Vec<Option<i64>>,
    value: LocalId,
    modifiers: &'p [Expr],
    bounds: Bounds,
}

/// The code that is being written for one.
#[derive(Clone, Copy)]
struct Preparing {
    memo: u8,
    /// The things whose results are right so far.
    things: Register,
    value: LocalId,
    base: Base,
}

impl Builder<'_> {
    pub(super) fn prepared_memo(&mut self, id: FunctionId) -> Option<u8> {
        if !self.may_have_a_memo(id) || self.is_marked(id) {
            return None;
        }
        if let Some(&known) = self.prepared_memos.get(&id) {
            return known;
        }
        let is_fit = self.program.modified.contains(&id) && Emitter::new(self, id).modified(id).is_some();
        let memo = is_fit.then(|| self.new_memo(id)).flatten();
        self.prepared_memos.insert(id, memo);
        memo
    }
}

impl<'p> Emitter<'_, 'p> {
    /// Before a sum's loop: prepares what it asks of each member, and jumps to `end` if that gives the whole answer.
    pub(super) fn prepare_for_sum(&mut self, member: LocalId, value: &Expr, of: &Narrowed, to: Register, end: Label) {
        let mut asked = Vec::new();
        value.walk(&mut |expr| match &expr.op {
            Op::Call(id, arguments) if matches!(arguments[..], [Expr { op: Op::Local(it), .. }] if it == member) => {
                asked.extend(self.builder.prepared_memo(*id).map(|memo| (*id, memo, std::ptr::eq(expr, value))));
            }
            _ => {}
        });
        for (function, memo, is_all) in asked {
            let (span, ready) = (value.span, self.label());
            let total =
                (is_all && of.conditions.is_empty()).then_some(I::RecallTotal { memo, to, set: of.set, target: end });
            total.into_iter().for_each(|total| self.emit(total, span));
            self.emit(I::JumpIfRemembered { memo, target: ready }, span);
            self.builder.lower(function);
            self.scoped(|emitter| {
                let first = emitter.in_register(Operand::Constant(NONE), span);
                emitter.emit(I::Call { function, window: Window { first, count: 1 } }, span);
            });
            total.into_iter().for_each(|total| self.emit(total, span));
            self.place(ready);
            self.emit(I::constant(to, 0), span);
        }
    }

    /// Writes a function's body, which must end in a return, and after it the code that prepares its memo.
    pub(super) fn with_a_way_to_prepare(&mut self, id: FunctionId, write_body: impl FnOnce(&mut Self)) {
        let Some((memo, modified)) = self.builder.prepared_memo(id).and_then(|memo| Some((memo, self.modified(id)?)))
        else {
            return write_body(self);
        };
        let (span, for_all, base) = (self.builder.program.functions[id].span, self.label(), Base::Made(modified.kind));
        self.compare(Comparison::EQUAL, 0, NONE, for_all, span);
        self.scoped(write_body);
        self.place(for_all);
        let things = self.own_register(&Expr::new(Op::AllMade(modified.kind), base.set(), span));
        self.keep_definitions(things, base, modified.starts.iter().map(|start| start.is_some().into()).collect(), span);
        let table = self.builder.keep(modified.starts.iter().map(|start| start.unwrap_or(0).into()));
        if let Some(rows) = self.rows(base, Home::ByOrigin, table as usize) {
            let how = Preparation::Spread { column: self.open(rows, span).0 };
            self.emit(I::Prepare { memo, set: things, how }, span);
        }
        // No code reads the value so far, which has a stand-in here.
        self.bind(modified.value, Operand::Constant(0));
        self.scope.reassigned.clear();
        for modifier in modified.modifiers {
            self.scoped(|emitter| {
                emitter.prepare_with(modifier, Preparing { memo, things, value: modified.value, base })
            });
        }
        let how = Preparation::Settle { least: modified.bounds.least as i32, most: modified.bounds.most as i32 };
        self.emit(I::Prepare { memo, set: things, how }, span);
    }

    fn modified(&mut self, id: FunctionId) -> Option<Modified<'p>> {
        let (program, function) = (self.builder.program, &self.builder.program.functions[id]);
        let (Base::Made(kind), Op::Block(statements)) = (function.parameters()[0].ty.base, &function.body_to_run().op)
        else {
            return None;
        };
        let [Expr { op: Op::Let(value, start), .. }, modifiers @ .., result] = &statements[..] else { return None };
        let (mut bounds, mut result) = (Bounds::INT, result);
        while let Op::Binary(operator, inner, end) = &result.op {
            let end = self.known_word(end)?.clamp(Bounds::INT.least, Bounds::INT.most);
            *(if *operator == Operator::Min { &mut bounds.most } else { &mut bounds.least }) = end;
            result = inner;
        }
        if !function.returns.is_number() || program.origin_type(kind) != Base::Definition(kind) {
            return None;
        }
        let own = Sifting {
            set: 0,
            local: LocalId::new(0),
            base: Base::Made(kind),
            member: 0,
            emptied: 0,
            is_thorough: true,
        };
        let is_small = |start: &i64| (-LARGEST_START..=LARGEST_START).contains(start);
        let starts =
            self.for_each_definition(own, kind, &|emitter| Some(emitter.known_word(start).filter(is_small)))?;
        starts.iter().any(Option::is_some).then_some(Modified { kind, starts, value: *value, modifiers, bounds })
    }

    /// For `value = change(…)`, perhaps inside an `if`, perhaps inside a loop over the things that have the modifier.
    fn prepare_with(&mut self, modifier: &Expr, preparing: Preparing) {
        let (span, Preparing { memo, things, base, .. }) = (modifier.span, preparing);
        let (condition, change) = match &modifier.op {
            Op::For(owners, inner) => {
                return self.each(owners, &mut |emitter, _, _| emitter.prepare_with(inner, preparing));
            }
            Op::If(condition, change, None) => (Some(&**condition), &**change),
            _ => (None, modifier),
        };
        let (set, member, emptied, local) = (self.fresh(), self.fresh(), self.label(), LocalId::new(0));
        let sifting = Sifting { set, local, base, member, emptied, is_thorough: true };
        let own = self.scope.locals[local].replace(member.into());
        self.emit(I::Move { is_wide: true, to: set, from: things.into() }, span);
        let is_exact = condition.is_none_or(|condition| {
            !self.depends_on_the_value(condition, preparing.value) && self.narrow_exactly(sifting, condition)
        });
        match self.scoped(|emitter| emitter.shift_of(sifting, change)).filter(|_| is_exact) {
            Some(by) => self.emit(I::Prepare { memo, set, how: Preparation::Shift { by } }, span),
            None => self.emit(I::Difference { to: things, a: things.into(), b: set.into() }, span),
        }
        self.place(emptied);
        self.scope.locals[local] = own;
    }

    /// Whether a modifier's condition reads the value so far, which is the last argument of its filter.
    fn depends_on_the_value(&self, condition: &Expr, value: LocalId) -> bool {
        let mut depends = false;
        condition.walk(&mut |expr| {
            if let Op::Call(id, arguments) = &expr.op
                && matches!(arguments.last(), Some(Expr { op: Op::Local(it), .. }) if *it == value)
            {
                let body = self.builder.program.functions[*id].body_to_run();
                body.walk(&mut |expr| depends |= matches!(expr.op, Op::Local(it) if it.index() + 1 == arguments.len()));
            }
        });
        depends
    }

    /// Gives false if the set may still have things for which the condition is false.
    fn narrow_exactly(&mut self, sifting: Sifting, condition: &Expr) -> bool {
        if self.scoped(|emitter| emitter.sift(sifting, condition)) {
            return true;
        }
        let is_harmless = self.is_harmless(condition);
        if is_harmless {
            let (span, passed) = (condition.span, self.fresh());
            self.emit(I::constant(passed, 0), span);
            self.each_from(sifting.set, None, span, &mut |emitter, member, next| {
                emitter.scope.locals[sifting.local] = Some(member.into());
                emitter.branch(condition, false, next);
                emitter.emit(I::Insert { to: passed, set: passed.into(), member: member.into() }, span);
            });
            self.scope.locals[sifting.local] = Some(sifting.member.into());
            self.emit(I::Move { is_wide: true, to: sifting.set, from: passed.into() }, span);
        }
        is_harmless
    }

    /// What a change adds to the value, if that is known before play.
    fn shift_of(&mut self, sifting: Sifting, change: &Expr) -> Option<i32> {
        let Op::Let(_, call) = &change.op else { return None };
        let Op::Call(id, arguments) = &call.op else { return None };
        let body = self.builder.program.functions[*id].body_to_run().unwrapped();
        self.inlined(*id, arguments, None, call.span, |emitter| {
            // Only the value's own place may name it.
            emitter.scope.locals[LocalId::new(arguments.len() - 1)] = Some(sifting.member.into());
            let body = if let Op::Block(all) = &body.op { emitter.after_fixed_names(sifting, all)? } else { body };
            let Op::Binary(operator @ (Operator::Add | Operator::Subtract), value, by) = &body.unwrapped().op else {
                return None;
            };
            matches!(value.op, Op::Local(it) if it.index() + 1 == arguments.len()).then_some(())?;
            let by = emitter.known_word(by).filter(|by| (-LARGEST_SHIFT..=LARGEST_SHIFT).contains(by))? as i32;
            Some(if *operator == Operator::Add { by } else { -by })
        })
    }
}
