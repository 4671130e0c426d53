//! Lowers expressions, and reads and writes of state.

use super::emitter::{Emitter, Operand};
use crate::compile::ir::{Base, Expr, HostCall, Op, Operator, Place, TemplateId, ThingId, Type, VariableId};
use crate::source::Span;
use crate::vm::code::{DeadEnd, HostSite, Instruction as I, Register, TextSite};
use crate::vm::layout::Packing;

impl Emitter<'_, '_> {
    /// Where a value is. A register that this takes stays taken.
    pub(super) fn operand(&mut self, expr: &Expr) -> Operand {
        if let Op::Local(local) = expr.op
            && let Some(operand) = self.scope.locals[local]
        {
            return operand;
        }
        if let Some(word) = self.known_word(expr) {
            return Operand::Constant(word);
        }
        let to = self.fresh();
        self.put(expr, to);
        Operand::Register(to)
    }

    pub(super) fn register(&mut self, expr: &Expr) -> Register {
        let operand = self.operand(expr);
        self.in_register(operand, expr.span)
    }

    /// Puts values side by side in the next free registers, and gives the first.
    pub(super) fn window<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) -> Register {
        let window = self.next_register;
        for value in values {
            let to = self.fresh();
            self.put(value, to);
        }
        if window == self.next_register {
            self.fresh();
        }
        window
    }

    /// Puts a value in a register that the expression itself does not read, unless it is plain arithmetic.
    pub(super) fn put(&mut self, expr: &Expr, to: Register) {
        match self.known(expr) {
            Some(value) if value.rest.is_empty() => self.emit(I::Constant { to, word: value.word }, expr.span),
            Some(value) => {
                let start = self.builder.keep([value]);
                self.emit(I::Constant { to, word: 0 }, expr.span);
                self.emit(I::TableWide { to, start, index: to }, expr.span);
            }
            None => self.scoped(|emitter| emitter.compute(expr, to)),
        }
    }

    fn compute(&mut self, expr: &Expr, to: Register) {
        let (span, program) = (expr.span, self.builder.program);
        let instruction = match &expr.op {
            &Op::Constant(word) => I::Constant { to, word },
            &Op::Local(local) => {
                return self.copy(to, self.scope.locals[local].unwrap_or(Operand::Constant(0)), expr.ty, span);
            }
            &Op::Setting(setting) => match self.builder.setting(setting) {
                Ok(word) => I::Constant { to, word },
                Err(function) => return self.call(function, &[], to, span),
            },
            Op::Present(_) | Op::Every(_) | Op::Dispatch(_) => I::Fail { reason: DeadEnd::Circular },
            Op::Chosen(_) => I::Fail { reason: DeadEnd::NothingChosen },
            &Op::AllMade(kind) => I::LoadWide { to, cell: self.builder.image.layout.kinds[kind].made as u32 },
            &Op::MadeFrom(thing) => {
                let thing = &program.things[thing];
                I::LoadWide { to, cell: (self.builder.image.layout.kinds[thing.kind].made + 1 + thing.position) as u32 }
            }
            Op::Read(place) => {
                let offset = self.path(place);
                return self.read(place, offset, to, span);
            }
            Op::Origin(inner) => {
                let from = self.register(inner);
                self.origin(inner.ty.base, from, to)
            }
            Op::Apply(thing, arguments) => return self.apply(*thing, arguments, to, span),
            Op::Argument(applied, thing, index) => {
                let Some(Packing { shift, bits, bounds }) = Packing::of(program, *thing).nth(*index) else { return };
                I::Unpack {
                    shift: shift as u8,
                    bits: bits as u8,
                    to,
                    from: self.register(applied),
                    least: bounds.least as i32,
                }
            }
            Op::Call(function, arguments) => return self.call(*function, arguments, to, span),
            Op::Binary(operator, left, right) if expr.ty.base != Base::Bool => {
                let (left, right) = (self.operand(left), self.operand(right));
                return self.arithmetic(*operator, left, right, to, span);
            }
            Op::Binary(..) | Op::Not(_) | Op::Bind(..) => return self.truth(expr, to),
            Op::SetOf(members) => {
                self.emit(I::Constant { to, word: 0 }, span);
                return members.iter().for_each(|member| self.insert(to, member));
            }
            Op::Text(template, values) => {
                I::Text { to, site: self.text_site(*template, values), values: self.window(values) }
            }
            Op::Fold(fold) => return self.fold(fold, to, span),
            Op::Pick(query, None) => return self.pick(query, to, span),
            Op::Pick(query, Some(weight)) => return self.weighted_pick(query, weight, to, span),
            Op::Entry(rank, entries) => return self.entry(rank, entries, to),
            Op::AnyOffer(gather) => {
                self.emit(I::CountOffers { to }, span);
                self.statement(gather);
                I::DropOffers { count: to }
            }
            Op::Chance(odds) => I::Chance { to, odds: self.register(odds) },
            Op::Roll(sides) => I::Roll { to, sides: self.register(sides) },
            Op::New(origin) => {
                I::New { to, kind: expr.ty.base.kind().unwrap_or_default(), origin: self.register(origin) }
            }
            Op::Pile(action, place, thing) => {
                let offset = self.path(place);
                let offset = self.flat(offset, span);
                let thing = thing.as_ref().map_or(to, |thing| self.register(thing));
                I::Pile { action: *action, variable: place.variable, offset, thing }
            }
            Op::Host(call, arguments) => {
                if let HostCall::Start(effect) = call {
                    self.builder.lower(*effect);
                }
                let window = self.window(arguments);
                let arguments = arguments.iter().map(|argument| (argument.ty, argument.span)).collect();
                self.builder.image.hosts.push(HostSite { call: call.clone(), arguments, span });
                self.emit(I::Host { site: self.builder.image.hosts.len() as u32 - 1, window }, span);
                return self.take_result(to, window, expr.ty, span);
            }
            _ => return self.control(expr, Some(to)),
        };
        self.emit(instruction, span);
    }

    pub(super) fn take_result(&mut self, to: Register, window: Register, ty: Type, span: Span) {
        if ty != Type::NOTHING {
            self.copy(to, Operand::Register(window), ty, span);
        }
    }

    pub(super) fn insert(&mut self, set: Register, member: &Expr) {
        self.scoped(|emitter| {
            let instruction = I::Insert { set, member: emitter.register(member) };
            emitter.emit(instruction, member.span);
        });
    }

    pub(super) fn text_site(&mut self, template: TemplateId, values: &[Expr]) -> u32 {
        self.builder.text_site(TextSite { template, types: values.iter().map(|value| value.ty).collect() })
    }

    /// One step from a made thing or an applied value toward its definition.
    pub(super) fn origin(&self, base: Base, from: Register, to: Register) -> I {
        let kinds = &self.builder.image.layout.kinds;
        match base {
            Base::Made(kind) => I::LoadRow { pool: kinds[kind].pool as u16, to, row: from, column: 0 },
            Base::Applied(kind) => I::Unpack { shift: 0, bits: kinds[kind].definition_bits as u8, to, from, least: 0 },
            _ => I::Move { to, from },
        }
    }

    fn apply(&mut self, id: ThingId, arguments: &[Expr], to: Register, span: Span) {
        let program = self.builder.program;
        self.emit(I::Constant { to, word: program.things[id].position as i64 }, span);
        for ((packing, argument), parameter) in
            Packing::of(program, id).zip(arguments).zip(&program.things[id].parameters)
        {
            let from = self.register(argument);
            self.builder.image.packings.push((packing, parameter.name.clone()));
            self.emit(I::Pack { to, from, packing: self.builder.image.packings.len() as u32 - 1 }, argument.span);
        }
    }

    pub(super) fn arithmetic(&mut self, operator: Operator, left: Operand, right: Operand, to: Register, span: Span) {
        let small = |word: i64| i32::try_from(word).ok();
        let with_number = match (operator, left, right) {
            (Operator::Add | Operator::Multiply, Operand::Register(a), Operand::Constant(word))
            | (Operator::Add | Operator::Multiply, Operand::Constant(word), Operand::Register(a)) => {
                small(word).map(|number| (a, number))
            }
            (Operator::Subtract, Operand::Register(a), Operand::Constant(word)) => {
                small(-word).map(|number| (a, number))
            }
            (
                Operator::Divide | Operator::Remainder | Operator::Of | Operator::Min | Operator::Max,
                Operand::Register(a),
                Operand::Constant(word),
            ) => {
                return self.emit(I::CalculateWith { operator, to, a, number: word as i32 }, span);
            }
            _ => None,
        };
        let instruction = match with_number {
            Some((a, number)) if operator == Operator::Multiply => I::MultiplyBy { to, a, number },
            Some((a, number)) => I::AddNumber { to, a, number },
            None => match (operator, self.in_register(left, span), self.in_register(right, span)) {
                (Operator::Add, a, b) => I::Add { to, a, b },
                (Operator::Union, a, b) => I::Union { to, a, b },
                (Operator::Difference, a, b) => I::Difference { to, a, b },
                (_, a, b) => I::Calculate { operator, to, a, b },
            },
        };
        self.emit(instruction, span);
    }

    /// Adds up indices, each times its stride.
    pub(super) fn offset(&mut self, indices: impl IntoIterator<Item = (Operand, usize)>, span: Span) -> Offset {
        let mut offset = Offset { fixed: 0, varying: None };
        for (index, stride) in indices {
            match index {
                Operand::Constant(word) => offset.fixed += word as usize * stride,
                Operand::Register(index) if offset.varying.is_none() => offset.varying = Some((index, stride)),
                Operand::Register(b)
                    if stride == 1
                        && let Some((a, factor @ ..=0xFFFF)) = offset.varying =>
                {
                    let to = self.fresh();
                    self.emit(I::Index { factor: factor as u16, to, a, b }, span);
                    offset.varying = Some((to, 1));
                }
                Operand::Register(index) => {
                    let (a, b) = (self.scaled(offset.varying, span), self.scaled(Some((index, stride)), span));
                    let to = self.fresh();
                    self.emit(I::Add { to, a, b }, span);
                    offset.varying = Some((to, 1));
                }
            }
        }
        offset
    }

    pub(super) fn scaled(&mut self, index: Option<(Register, usize)>, span: Span) -> Register {
        match index {
            None => self.in_register(Operand::Constant(0), span),
            Some((index, 1)) => index,
            Some((a, stride)) => {
                let to = self.fresh();
                self.emit(I::MultiplyBy { to, a, number: stride as i32 }, span);
                to
            }
        }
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

    fn path(&mut self, place: &Place) -> Offset {
        let (variable, strides) = (&self.builder.program.variables[place.variable], self.strides(place.variable));
        let indices: Vec<Operand> = place.path.iter().map(|index| self.operand(index)).collect();
        self.offset(indices.into_iter().zip(strides), place.path.first().map_or(variable.span, |first| first.span))
    }

    /// The whole offset, in one register.
    fn flat(&mut self, offset: Offset, span: Span) -> Register {
        if offset.varying.is_none() {
            return self.in_register(Operand::Constant(offset.fixed as i64), span);
        }
        let a = self.scaled(offset.varying, span);
        if offset.fixed == 0 {
            return a;
        }
        let to = self.fresh();
        self.emit(I::AddNumber { to, a, number: offset.fixed as i32 }, span);
        to
    }

    fn read(&mut self, place: &Place, offset: Offset, to: Register, span: Span) {
        let layout = &self.builder.image.layout;
        let slot = layout.slots[place.variable];
        let start = (slot.start + offset.fixed) as u32;
        let instruction = match (slot.pool, slot.is_wide, offset.varying) {
            (None, false, None) => I::Load { to, cell: start },
            (None, true, None) => I::LoadWide { to, cell: start },
            (None, false, index) => I::LoadAt { to, start, index: self.scaled(index, span) },
            (Some(pool), false, Some((row, stride))) if stride == layout.widths[pool] => {
                I::LoadRow { pool: pool as u16, to, row, column: start }
            }
            _ => I::Read { to, variable: place.variable, offset: self.flat(offset, span) },
        };
        self.emit(instruction, span);
    }

    /// The old value is read last, since working out the change may itself change it.
    pub(super) fn write(
        &mut self,
        place: &Place,
        operator: Option<Operator>,
        value: &Expr,
        is_noted: bool,
        span: Span,
    ) {
        let offset = self.path(place);
        let mut from = self.operand(value);
        let (variable, whole) = (place.variable, self.flat(offset, span));
        let mut shortcut = None;
        if let Some(operator) = operator {
            if matches!(operator, Operator::Add | Operator::Subtract) {
                let by = self.in_register(from, span);
                from = Operand::Register(by);
                shortcut = Some(self.emit_shortcut(
                    I::Change { skips: 0, negates: operator == Operator::Subtract, variable, offset: whole, by },
                    span,
                ));
            }
            let sum = self.fresh();
            self.emit(I::Read { to: sum, variable, offset: whole }, span);
            self.arithmetic(operator, Operand::Register(sum), from, sum, span);
            from = Operand::Register(sum);
        }
        let from = self.in_register(from, span);
        self.emit(I::Write { is_noted, variable, offset: whole, from }, span);
        if let Some(shortcut) = shortcut {
            self.end_shortcut(shortcut);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Offset {
    pub fixed: usize,
    /// A register, and what to multiply it by.
    pub varying: Option<(Register, usize)>,
}
