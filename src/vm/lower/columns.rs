//! Finds the parts of a query that can be done to a whole set at once: `u.district == here`, `sum(u.stealth …)`.

use super::emitter::Emitter;
use crate::compile::ir::{Base, Expr, Id, KindId, LocalId, Op, Operator, Query, Type};
use crate::vm::Value;
use crate::vm::columns::Column;
use crate::vm::footprint::Part;
use crate::vm::instruction::{Address, Comparison, Home, Instruction as I, Operand, Register};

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
struct Sifting {
    set: Register,
    local: LocalId,
    base: Base,
    /// It never holds a value, and only stands for the member wherever that is passed.
    member: Register,
}

/// A column, with the other indices of its address and their strides.
type Found<'e> = (Column, Vec<(&'e Expr, usize)>);

impl Emitter<'_, '_> {
    /// Puts a query's set in a register, and narrows it.
    pub(super) fn narrow<'e>(&mut self, query: &'e Query, set: Register) -> Narrowed<'e> {
        self.put(&query.source, set);
        let (before, mut conditions, mut pending) = (self.progress(), Vec::new(), Vec::from_iter(&query.filter));
        while let Some(condition) = pending.pop() {
            if let Op::Binary(Operator::And, one, other) = &condition.op {
                pending.extend([&**other, one]);
                continue;
            }
            // An earlier condition may go wrong for some member, which must not be hidden by dropping that member.
            let tries_harder = self.is_optimising() && conditions.is_empty();
            let is_done = self.sifting(query, set, |emitter, sifting| {
                if tries_harder { emitter.sift(sifting, condition) } else { emitter.keep(sifting, condition) }
            });
            if !is_done {
                conditions.push(condition);
            }
        }
        let is_whole = self.is_optimising() && self.progress().lines == before.lines;
        Narrowed { set, conditions, members: is_whole.then(|| self.known(&query.source)).flatten() }
    }

    /// Puts the sum of a value over a set in a register, if that can be done at once.
    pub(super) fn total(&mut self, query: &Query, set: Register, value: &Expr, to: Register) -> bool {
        self.sifting(query, set, |emitter, sifting| {
            let Some(found) = emitter.column(sifting, value) else { return false };
            let (column, offset) = emitter.open(found, value);
            emitter.emit(I::Total { to, set: set.into(), column, offset }, value.span);
            true
        })
    }

    /// Makes an attempt with the query's name standing for any member. If it fails, it leaves no code.
    fn sifting(&mut self, query: &Query, set: Register, attempt: impl FnOnce(&mut Self, Sifting) -> bool) -> bool {
        let before = self.progress();
        let is_done = self.scoped(|emitter| {
            let member = emitter.fresh();
            emitter.bind(query.local, member.into());
            attempt(emitter, Sifting { set, local: query.local, base: query.source.ty.base, member })
        });
        if !is_done {
            self.go_back_to(before);
        }
        is_done
    }

    fn is_the_member(&self, sifting: Sifting, expr: &Expr) -> bool {
        matches!(expr.op, Op::Local(local) if self.scope.locals[local] == Some(sifting.member.into()))
    }

    /// Whether a value is the same for every member, and cannot go wrong.
    fn is_fixed(&mut self, sifting: Sifting, expr: &Expr) -> bool {
        match &expr.op {
            _ if expr.ty.is_wide() => false,
            Op::Local(_) => !self.is_the_member(sifting, expr),
            Op::Argument(inner, ..) | Op::Origin(inner) => self.is_fixed(sifting, inner),
            Op::Read(place) => place.path.iter().all(|index| self.is_fixed(sifting, index)),
            _ => self.known_word(expr).is_some(),
        }
    }

    /// The column that an expression reads for a member.
    fn column<'e>(&mut self, sifting: Sifting, expr: &'e Expr) -> Option<Found<'e>> {
        match &expr.op {
            _ if expr.ty.is_wide() => None,
            Op::Read(place) => {
                let mut others: Vec<(&Expr, usize)> = place.path.iter().zip(self.strides(place.variable)).collect();
                let (_, stride) =
                    others.remove(others.iter().position(|(index, _)| self.is_the_member(sifting, index))?);
                let Address { home, start, .. } = self.first_cell_of(place.variable);
                let column = Column { home, start: start as usize, stride, index: None };
                others.iter().all(|(index, _)| self.is_fixed(sifting, index)).then_some((column, others))
            }
            Op::Origin(made) if self.is_the_member(sifting, made) => self.rows(made.ty.base, Home::Pool, 0),
            Op::Call(reader, arguments) if arguments.len() == 1 && self.is_the_member(sifting, &arguments[0]) => {
                if let Some(start) = self.builder.table(*reader) {
                    return Some((
                        Column { home: Home::Constants, start: start as usize, stride: 1, index: None },
                        Vec::new(),
                    ));
                }
                let Op::Call(of_definition, passed) = &self.builder.program.functions[*reader].body.op else {
                    return None;
                };
                let [Expr { op: Op::Origin(made), .. }] = &passed[..] else { return None };
                let table = self
                    .builder
                    .table(*of_definition)
                    .filter(|_| matches!(made.op, Op::Local(it) if it.index() == 0))?;
                self.rows(arguments[0].ty.base, Home::ByOrigin, table as usize)
            }
            _ => None,
        }
    }

    /// A column that goes by the first cell of each made thing's row.
    fn rows(&self, made: Base, home: fn(u32) -> Home, start: usize) -> Option<Found<'static>> {
        let Base::Made(kind) = made else { return None };
        let (pool, width) = self.builder.pool_of(kind);
        Some((Column { home: home(pool), start, stride: width as usize, index: None }, Vec::new()))
    }

    /// Gives the column's rank in the image, and the register that has its offset.
    fn open(&mut self, (mut column, others): Found, expr: &Expr) -> (u32, Option<Register>) {
        let address = self.indexed(Address::fixed(Home::Cells, Part::UNCHANGING, column.start), others, expr.span);
        column.start = address.start as usize;
        let offset = self.varying_part(address, expr.span);
        self.builder.image.columns.push(column);
        (self.builder.image.columns.len() as u32 - 1, offset)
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
                let ((column, offset), value) = (self.open(found, read), self.operand(value));
                self.emit(
                    I::Keep { test, to: sifting.set, set: sifting.set.into(), column, offset, value },
                    condition.span,
                );
                return true;
            }
        }
        false
    }

    fn add_index(&mut self, column: &mut Column, sifting: Sifting, read: &Expr) {
        let (program, image) = (self.builder.program, &mut self.builder.image);
        column.index = match (&read.op, column.home, sifting.base) {
            (Op::Read(place), ..) => image.layout.index_variable(program, place.variable),
            (_, Home::ByOrigin(_), Base::Made(kind)) => {
                let values = &image.constants.words[column.start..][..program.kinds[kind].things.len()];
                image.layout.index_origins(program, kind, read.ty, values)
            }
            _ => None,
        };
    }

    /// As `keep`, but also for what each definition settles, and for the conditions inside small formulas.
    fn sift(&mut self, sifting: Sifting, condition: &Expr) -> bool {
        if self.known_word(condition) == Some(1)
            || self.keep_by_definition(sifting, condition)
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
                self.inlined(id, arguments, None, condition.span, |emitter| emitter.sift(sifting, body))
            }
            _ => false,
        }
    }

    /// Narrows the set by a condition whose truth follows from the member's definition, such as `u is soldier`.
    fn keep_by_definition(&mut self, sifting: Sifting, condition: &Expr) -> bool {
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
        let Some(truths) = self.truths(sifting, kind, condition) else { return false };
        if let Some((mut column, _)) = self.rows(sifting.base, Home::ByOrigin, 0) {
            column.index = self.builder.image.layout.index_origins(program, kind, Type::BOOL, &truths);
            column.start = self.builder.keep(truths.into_iter().map(Value::from)) as usize;
            let ((column, offset), value) = (self.open((column, Vec::new()), condition), Operand::Constant(1));
            self.emit(
                I::Keep { test: Comparison::EQUAL, to: set, set: set.into(), column, offset, value },
                condition.span,
            );
        } else if truths.contains(&0) {
            let failing = self.fresh();
            self.put_value((0..).zip(truths).filter(|it| it.1 == 0).map(|it| it.0).collect(), failing, condition.span);
            self.emit(I::Difference { to: set, a: set.into(), b: failing.into() }, condition.span);
        }
        true
    }

    /// The truth of a condition for each definition of a kind, if all are known.
    fn truths(&mut self, sifting: Sifting, kind: KindId, condition: &Expr) -> Option<Vec<i64>> {
        let count =
            Some(self.builder.program.kinds[kind].things.len()).filter(|count| (1..=MOST_TRIED).contains(count))?;
        let truth = |position| {
            if let Base::Made(_) = sifting.base {
                self.assumed_origins.push((sifting.member, position));
            } else {
                self.scope.locals[sifting.local] = Some(Operand::Constant(position));
            }
            self.looks_deep = true;
            let truth = self.known_word(condition);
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
