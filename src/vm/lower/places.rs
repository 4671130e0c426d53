//! Lowers the addresses of state, and writes to it.

use super::Builder;
use super::emitter::Emitter;
use crate::compile::ir::{Expr, KindId, Operator, Place, VariableId};
use crate::source::Span;
use crate::vm::footprint::Part;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand, Register};

impl Builder<'_> {
    /// The pool of a kind's made things, and the width of its rows.
    pub(super) fn pool_of(&self, kind: KindId) -> (u32, u32) {
        let pool = self.image.layout.kinds[kind].pool;
        (pool as u32, self.image.layout.widths[pool] as u32)
    }
}

impl Emitter<'_, '_> {
    /// Adds indices to an address, each times its stride.
    pub(super) fn indexed<'e>(
        &mut self,
        mut address: Address,
        indices: impl IntoIterator<Item = (&'e Expr, usize)>,
        span: Span,
    ) -> Address {
        for (index, stride) in indices {
            match (self.operand(index), address.scaled) {
                (Operand::Constant(word), _) => address.start += (word as usize * stride) as u32,
                (Operand::Register(index), None) => address.scaled = Some((index, stride as u32)),
                (Operand::Register(index), Some(_)) => {
                    if address.plus.is_some() {
                        address.scaled = self.varying_part(address, span).map(|so_far| (so_far, 1));
                    }
                    address.plus = Some(self.times(index, stride as u32, span));
                }
            }
        }
        // The quick code has no form for a row and two indices.
        if matches!(address.home, Home::Pool(_)) && address.plus.is_some() {
            (address.scaled, address.plus) = (self.varying_part(address, span).map(|whole| (whole, 1)), None);
        }
        address
    }

    /// All that the indices of an address add to its start, in one register.
    pub(super) fn varying_part(&mut self, address: Address, span: Span) -> Option<Register> {
        let scaled = address.scaled.map(|(index, stride)| self.times(index, stride, span))?;
        Some(address.plus.map_or(scaled, |plus| self.calculated(Operator::Add, scaled, plus.into(), span)))
    }

    fn times(&mut self, index: Register, stride: u32, span: Span) -> Register {
        if stride == 1 {
            index
        } else {
            self.calculated(Operator::Multiply, index, Operand::Constant(stride.into()), span)
        }
    }

    fn calculated(&mut self, operator: Operator, a: Register, b: Operand, span: Span) -> Register {
        let to = self.fresh();
        self.arithmetic(operator, a.into(), b, to, span);
        to
    }

    /// How far apart the cells of a variable are, for its owner and each index.
    pub(super) fn strides(&self, id: VariableId) -> Vec<usize> {
        let (program, layout) = (self.builder.program, &self.builder.image.layout);
        let (variable, slot) = (&program.variables[id], layout.slots[id]);
        let mut strides: Vec<usize> = variable.owner.iter().map(|_| layout.stride(slot)).collect();
        let mut stride = slot.length;
        for &kind in &variable.indices {
            stride /= program.kinds[kind].things.len().max(1);
            strides.push(stride);
        }
        strides
    }

    pub(super) fn first_cell_of(&self, id: VariableId) -> Address {
        let slot = &self.builder.image.layout.slots[id];
        let home = slot.pool.map_or(Home::Cells, |pool| Home::Pool(pool as u32));
        Address::fixed(home, Part::of(self.builder.program, id), slot.start)
    }

    pub(super) fn address_of(&mut self, place: &Place) -> Address {
        let first_cell = self.first_cell_of(place.variable);
        let Some(first) = place.path.first() else { return first_cell };
        self.indexed(first_cell, place.path.iter().zip(self.strides(place.variable)), first.span)
    }

    /// How far a place is from its variable's first cell.
    pub(super) fn offset_of(&mut self, place: &Place, span: Span) -> Operand {
        let address = self.address_of(place);
        let fixed = i64::from(address.start - self.first_cell_of(place.variable).start);
        match self.varying_part(address, span) {
            None => Operand::Constant(fixed),
            Some(varying) if fixed == 0 => varying.into(),
            Some(varying) => self.calculated(Operator::Add, varying, Operand::Constant(fixed), span).into(),
        }
    }

    /// The old value is read last, since working out the change may itself change it.
    pub(super) fn write(
        &mut self,
        place: &Place,
        mut operator: Option<Operator>,
        value: &Expr,
        is_noted: bool,
        span: Span,
    ) {
        let (variable, at) = (place.variable, self.address_of(place));
        let mut from = self.operand(value);
        if let Some(operator) = operator.take_if(|operator| !matches!(operator, Operator::Add | Operator::Subtract)) {
            let (changed, is_wide) = (self.fresh(), self.builder.image.layout.slots[variable].is_wide);
            self.emit(I::Load { is_wide, to: changed, from: at }, span);
            self.arithmetic(operator, changed.into(), from, changed, span);
            from = changed.into();
        }
        self.emit(I::Store { is_noted, operator, variable, at, from }, span);
    }
}
