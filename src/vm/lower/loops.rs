//! Lowers loops.

use super::emitter::Emitter;
use super::sifting::Narrowed;
use crate::compile::ir::{Expr, LocalId, NONE, Operator, Query, Type};
use crate::source::Span;
use crate::vm::instruction::{Comparison, Instruction as I, Operand, Register};
use crate::vm::optimise::Label;

/// A loop over so few things that are known before play is written out for each, if its body is short.
pub const MOST_UNROLLED: usize = 4;
const LONGEST_UNROLLED: usize = 32;
/// A few more things will do where the body is shorter still.
const MOST_UNROLLED_IF_TINY: usize = 6;
const LONGEST_TINY: usize = 8;

/// Writes the body of a loop. It gets the element, and the label that goes on to the next.
pub type Body<'f, 'b, 'p> = &'f mut dyn FnMut(&mut Emitter<'b, 'p>, Register, Label);

impl<'b, 'p> Emitter<'b, 'p> {
    /// Runs some code for each match, testing each just before its turn.
    pub(super) fn each(&mut self, query: &Query, body: Body<'_, 'b, 'p>) {
        self.each_of(&query.source, query.up_to.as_ref(), &mut |emitter, element, next| {
            emitter.bind(query.local, element.into());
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
            let narrowed = emitter.narrow(query, set);
            emitter.each_left(query.local, &narrowed, query.source.span, body);
        });
    }

    /// Uses up a set, running some code for the members that meet the conditions.
    pub(super) fn each_left(&mut self, local: LocalId, narrowed: &Narrowed, span: Span, body: Body<'_, 'b, 'p>) {
        let mut round = |emitter: &mut Self, member: Register, value: Operand, next: Label| {
            emitter.bind(local, value);
            for condition in &narrowed.conditions {
                emitter.branch(condition, false, next);
            }
            body(emitter, member, next);
        };
        let few: Option<Vec<i64>> =
            narrowed.members.as_ref().map(|set| set.members().take(MOST_UNROLLED_IF_TINY + 1).collect());
        if let Some(members) = few.filter(|few| few.len() <= if self.is_unrolling { 1 } else { MOST_UNROLLED_IF_TINY })
        {
            let longest = if members.len() <= MOST_UNROLLED { LONGEST_UNROLLED } else { LONGEST_TINY };
            let (before, was_unrolling) = (self.progress(), std::mem::replace(&mut self.is_unrolling, true));
            let stays_short = members.iter().zip(1..).all(|(&word, rounds)| {
                self.scoped(|emitter| {
                    let (member, next) = (emitter.fresh(), emitter.label());
                    emitter.emit(I::constant(member, word), span);
                    round(emitter, member, Operand::Constant(word), next);
                    emitter.place(next);
                });
                // A bot tells options apart by the place that offers them, so that place is never copied.
                let now = self.progress();
                members.len() == 1 || (now.sites == before.sites && now.lines - before.lines <= rounds * longest)
            });
            self.is_unrolling = was_unrolling;
            if stays_short {
                return;
            }
            self.go_back_to(before);
        }
        self.each_from(narrowed.set, None, span, &mut |emitter, member, next| {
            round(emitter, member, member.into(), next)
        });
    }

    fn each_of(&mut self, source: &Expr, up_to: Option<&Expr>, body: Body<'_, 'b, 'p>) {
        self.scoped(|emitter| {
            let first = emitter.own_register(source);
            let last = up_to.map(|up_to| {
                emitter.known_word(up_to).map_or_else(|| emitter.own_register(up_to).into(), Operand::Constant)
            });
            emitter.each_from(first, last, source.span, body);
        });
    }

    /// Uses up `first`, which has a set, or the first number of a range that ends at `last`.
    pub(super) fn each_from(&mut self, first: Register, last: Option<Operand>, span: Span, body: Body<'_, 'b, 'p>) {
        let (top, next, end) = (self.label(), self.label(), self.label());
        if let Some(last) = last {
            self.emit(I::JumpIf { test: Comparison::GREATER, a: first.into(), b: last, target: end }, span);
            self.place(top);
            self.scoped(|emitter| body(emitter, first, next));
            self.place(next);
            self.emit(I::JumpIf { test: Comparison::EQUAL, a: first.into(), b: last, target: end }, span);
            self.arithmetic(Operator::Add, first.into(), Operand::Constant(1), first, span);
            self.emit(I::Loop { target: top }, span);
        } else {
            let member = self.fresh();
            self.emit(I::First { set: first, member, target: end }, span);
            self.place(top);
            self.scoped(|emitter| body(emitter, member, next));
            self.place(next);
            self.emit(I::Next { set: first, member, target: top }, span);
        }
        self.place(end);
    }

    /// Puts the set of a query's matches in a register.
    pub(super) fn matches<'e>(&mut self, query: &'e Query, to: Register, span: Span) -> Narrowed<'e> {
        let narrowed = self.scoped(|emitter| emitter.narrow(query, to));
        if narrowed.conditions.is_empty() {
            return narrowed;
        }
        self.scoped(|emitter| {
            let set = emitter.fresh();
            emitter.emit(I::constant(set, 0), span);
            emitter.each_left(query.local, &narrowed, query.source.span, &mut |emitter, member, _| {
                emitter.emit(I::Insert { to: set, set: set.into(), member: member.into() }, span)
            });
            emitter.emit(I::Move { is_wide: true, to, from: set.into() }, span);
        });
        Narrowed { set: to, conditions: Vec::new(), members: None }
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
        if query.up_to.is_some() {
            return self.breakable(|emitter, _| emitter.for_numbers(query, body, span));
        }
        let set = self.fresh();
        let mut matches = self.matches(query, set, span);
        if !(self.is_optimising() && self.offer(body, Some((query.local, set)))) {
            if self.drop_idle_members(query, set, body) {
                matches.members = None;
            }
            self.breakable(|emitter, _| {
                emitter.each_left(query.local, &matches, span, &mut |emitter, _, _| emitter.statement(body));
            });
        }
    }

    fn for_numbers(&mut self, query: &Query, body: &Expr, span: Span) {
        if query.filter.is_none() {
            return self.each(query, &mut |emitter, _, _| emitter.statement(body));
        }
        // The numbers that match are kept as a set of their distances from the first.
        let (set, first) = (self.fresh(), self.fresh());
        self.emit(I::constant(set, 0), span);
        self.emit(I::constant(first, NONE), span);
        self.each(query, &mut |emitter, number, _| {
            let (known, distance) = (emitter.label(), emitter.fresh());
            emitter.compare(Comparison::NOT_EQUAL, first, NONE, known, span);
            emitter.copy(first, number.into(), Type::INT, span);
            emitter.place(known);
            emitter.arithmetic(Operator::Subtract, number.into(), first.into(), distance, span);
            emitter.emit(I::Insert { to: set, set: set.into(), member: distance.into() }, span);
        });
        self.each_from(set, None, span, &mut |emitter, member, _| {
            emitter.arithmetic(Operator::Add, member.into(), first.into(), member, span);
            emitter.bind(query.local, member.into());
            emitter.statement(body);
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
}
