//! Finds the values that can be read for a whole set at once: `u.district`, `u.stealth`, `u.faction.loyalty`.

use super::emitter::Emitter;
use super::sifting::Sifting;
use crate::compile::ir::{Base, Expr, FunctionId, Id, Op, Query, Shape};
use crate::source::Span;
use crate::vm::columns::{Column, Onward};
use crate::vm::footprint::Part;
use crate::vm::instruction::{Address, Home, Instruction as I, Register};

/// A column, with the other indices of its address and their strides.
pub type Found<'e> = (Column, Vec<(&'e Expr, usize)>);

impl Emitter<'_, '_> {
    /// Puts the sum of a value over a set in a register, if that can be done at once.
    pub(super) fn total(&mut self, query: &Query, set: Register, value: &Expr, to: Register) -> bool {
        self.sifting(query, set, false, |emitter, sifting| {
            let Some(found) = emitter.column(sifting, value) else { return false };
            let (column, offset) = emitter.open(found, value.span);
            emitter.emit(I::Total { to, set: set.into(), column, offset }, value.span);
            true
        })
    }

    /// The column that an expression reads for a member.
    pub(super) fn column<'e>(&mut self, sifting: Sifting, expr: &'e Expr) -> Option<Found<'e>> {
        match &expr.op {
            _ if expr.ty.is_wide() => None,
            Op::Read(place) => {
                let mut others: Vec<(&Expr, usize)> = place.path.iter().zip(self.strides(place.variable)).collect();
                let Address { home, start, .. } = self.first_cell_of(place.variable);
                let Some(at) = others.iter().position(|(index, _)| self.is_the_member(sifting, index)) else {
                    let ([(owner, 1)], Home::Cells) = (&others[..], home) else { return None };
                    return self.leading_on(sifting, owner, Onward::Cells(start as usize));
                };
                let column = Column::new(home, start as usize, others.remove(at).1);
                others.iter().all(|(index, _)| self.is_fixed(sifting, index)).then_some((column, others))
            }
            Op::Origin(made) if self.is_the_member(sifting, made) => self.rows(made.ty.base, Home::Pool, 0),
            &Op::Call(reader, ref arguments) => match &arguments[..] {
                [only] if self.is_the_member(sifting, only) => match self.builder.table(reader) {
                    Some(start) => Some((Column::new(Home::Constants, start as usize, 1), Vec::new())),
                    None => {
                        let table = self.table_by_origin(reader)?;
                        self.rows(only.ty.base, Home::ByOrigin, table)
                    }
                },
                [only] if sifting.is_thorough => {
                    let start = self.builder.table(reader)?;
                    self.leading_on(sifting, only, Onward::Constants(start as usize))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The column of a definition, with what is then read of that.
    fn leading_on<'e>(&mut self, sifting: Sifting, definition: &'e Expr, onward: Onward) -> Option<Found<'e>> {
        if !sifting.is_thorough
            || !matches!((definition.ty.shape, definition.ty.base), (Shape::One, Base::Definition(_)))
        {
            return None;
        }
        let (column, others) = self.column(sifting, definition)?;
        column.is_direct().then_some((Column { onward: Some(onward), ..column }, others))
    }

    /// The table that a made thing's field is read from, where only its definition counts.
    fn table_by_origin(&mut self, reader: FunctionId) -> Option<usize> {
        let Op::Call(of_definition, passed) = &self.builder.program.functions[reader].body.op else { return None };
        let [Expr { op: Op::Origin(made), .. }] = &passed[..] else { return None };
        let is_its_own = matches!(made.op, Op::Local(it) if it.index() == 0);
        self.builder.table(*of_definition).filter(|_| is_its_own).map(|start| start as usize)
    }

    /// A column that goes by the first cell of each made thing's row.
    pub(super) fn rows(&self, made: Base, home: fn(u32) -> Home, start: usize) -> Option<Found<'static>> {
        let Base::Made(kind) = made else { return None };
        let (pool, width) = self.builder.pool_of(kind);
        Some((Column::new(home(pool), start, width as usize), Vec::new()))
    }

    /// Gives the column's rank in the image, and the register that has its offset.
    pub(super) fn open(&mut self, (mut column, others): Found, span: Span) -> (u32, Option<Register>) {
        let address = self.indexed(Address::fixed(Home::Cells, Part::UNCHANGING, column.start), others, span);
        column.start = address.start as usize;
        let offset = self.varying_part(address, span);
        self.builder.image.columns.push(column);
        (self.builder.image.columns.len() as u32 - 1, offset)
    }

    pub(super) fn add_index(&mut self, column: &mut Column, sifting: Sifting, read: &Expr) {
        let (program, image) = (self.builder.program, &mut self.builder.image);
        column.index = match (&read.op, column.home, sifting.base) {
            _ if column.onward.is_some() => None,
            (Op::Read(place), ..) => image.layout.index_variable(program, place.variable),
            (_, Home::ByOrigin(_), Base::Made(kind)) => {
                let values = &image.constants.words[column.start..][..program.kinds[kind].things.len()];
                image.layout.index_origins(program, kind, read.ty, values)
            }
            _ => None,
        };
    }
}
