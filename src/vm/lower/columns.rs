//! Finds the parts of a query that can be done to a whole set at once: `u.district == here`, `sum(u.stealth …)`.

use super::emitter::{Emitter, Operand};
use super::values::Offset;
use crate::compile::ir::{Base, Expr, Id, LocalId, Op, Operator, Query, Type};
use crate::vm::code::{Comparison, Instruction as I, Register};
use crate::vm::columns::{Column, Home};

fn is(local: LocalId, expr: &Expr) -> bool {
    matches!(expr.op, Op::Local(other) if other == local)
}

impl Emitter<'_, '_> {
    /// Whether a value is the same for every member, and cannot go wrong.
    fn is_fixed(&mut self, local: LocalId, expr: &Expr) -> bool {
        match &expr.op {
            _ if expr.ty.is_wide() => false,
            Op::Local(other) => *other != local,
            Op::Argument(inner, ..) | Op::Origin(inner) => self.is_fixed(local, inner),
            Op::Read(place) => place.path.iter().all(|index| self.is_fixed(local, index)),
            _ => self.known_word(expr).is_some(),
        }
    }

    /// The column that an expression reads for a member, with the other indices and their strides.
    fn column<'e>(&mut self, local: LocalId, expr: &'e Expr) -> Option<(Column, Vec<(&'e Expr, usize)>)> {
        match &expr.op {
            _ if expr.ty.is_wide() => None,
            Op::Read(place) => {
                let mut others: Vec<(&Expr, usize)> = place.path.iter().zip(self.strides(place.variable)).collect();
                let (_, stride) = others.remove(others.iter().position(|(index, _)| is(local, index))?);
                let slot = self.builder.image.layout.slots[place.variable];
                let column = Column::new(slot.pool.map_or(Home::Cells, Home::Pool), slot.start, stride);
                others.iter().all(|(index, _)| self.is_fixed(local, index)).then_some((column, others))
            }
            Op::Origin(made) if is(local, made) => self.rows(made.ty.base, Home::Pool),
            Op::Call(reader, arguments) if arguments.len() == 1 && is(local, &arguments[0]) => {
                if let Some(start) = self.builder.table(*reader) {
                    return Some((Column::new(Home::Constants, start as usize, 1), Vec::new()));
                }
                let Op::Call(of_definition, passed) = &self.builder.program.functions[*reader].body.op else {
                    return None;
                };
                if !matches!(&passed[..], [Expr { op: Op::Origin(made), .. }] if is(LocalId::new(0), made)) {
                    return None;
                }
                let table = self.builder.table(*of_definition)? as usize;
                self.rows(arguments[0].ty.base, |pool| Home::ByOrigin { pool, table })
            }
            _ => None,
        }
    }

    /// The first cell of each made thing's row.
    fn rows<T>(&self, made: Base, home: impl FnOnce(usize) -> Home) -> Option<(Column, Vec<T>)> {
        let (Base::Made(kind), layout) = (made, &self.builder.image.layout) else { return None };
        let pool = layout.kinds[kind].pool;
        Some((Column::new(home(pool), 0, layout.widths[pool]), Vec::new()))
    }

    fn open(
        &mut self,
        (mut column, others): (Column, Vec<(&Expr, usize)>),
        expr: &Expr,
        compared: Option<&Expr>,
    ) -> u32 {
        let indices: Vec<(Operand, usize)> =
            others.into_iter().map(|(index, stride)| (self.operand(index), stride)).collect();
        let Offset { fixed, varying } = self.offset(indices, expr.span);
        column.start += fixed;
        column.offset = varying.map(|_| self.scaled(varying, expr.span));
        match compared.map(|value| self.operand(value)) {
            Some(Operand::Register(register)) => column.value.0 = Some(register),
            Some(Operand::Constant(word)) => column.value.1 = word,
            None => {}
        }
        self.builder.image.columns.push(column);
        self.builder.image.columns.len() as u32 - 1
    }

    /// Narrows a set by one condition, if that can be done at once.
    fn keep(&mut self, set: Register, local: LocalId, condition: &Expr) -> bool {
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
            if let Some(column) = self.column(local, read).filter(|_| self.is_fixed(local, value)) {
                let column = self.open(column, read, Some(value));
                self.emit(I::Keep { test, set, column }, condition.span);
                return true;
            }
        }
        false
    }

    /// Puts a query's set in a register, narrowed as far as can be done at once, and gives the conditions that are left.
    pub(super) fn narrow<'e>(&mut self, query: &'e Query, set: Register) -> Vec<&'e Expr> {
        self.put(&query.source, set);
        let (mut left, mut pending) = (Vec::new(), Vec::from_iter(&query.filter));
        while let Some(condition) = pending.pop() {
            match &condition.op {
                Op::Binary(Operator::And, one, other) => pending.extend([&**other, one]),
                _ if self.scoped(|emitter| emitter.keep(set, query.local, condition)) => {}
                _ => left.push(condition),
            }
        }
        left
    }

    /// Turns a set into the sum of a value over its members, if that can be done at once.
    pub(super) fn total(&mut self, set: Register, local: LocalId, value: &Expr) -> bool {
        let Some(column) = self.column(local, value) else { return false };
        let column = self.open(column, value, None);
        self.emit(I::Total { set, column }, value.span);
        true
    }
}
