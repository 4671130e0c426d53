//! Lowers expressions.

use super::emitter::Emitter;
use crate::compile::ir::{Base, Expr, HostCall, Op, Operator, PileAction, TemplateId, ThingId, Type};
use crate::source::Span;
use crate::vm::Value;
use crate::vm::code::{HostSite, TextSite};
use crate::vm::footprint::Part;
use crate::vm::instruction::{Address, DeadEnd, Home, Instruction as I, Operand, Register, Window};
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

    /// Puts a value in the next free register, where it may be changed.
    pub(super) fn own_register(&mut self, value: &Expr) -> Register {
        let to = self.fresh();
        self.put(value, to);
        to
    }

    /// Puts values side by side in the next free registers.
    pub(super) fn window<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) -> Window {
        let first = self.next_register;
        let count = values.into_iter().map(|value| self.own_register(value)).fold(0, |count, _| count + 1);
        if count == 0 {
            self.fresh();
        }
        Window { first, count }
    }

    /// Likewise, for values of one word that are in registers already.
    pub(super) fn window_of(&mut self, values: impl IntoIterator<Item = Register>, span: Span) -> Window {
        let first = self.next_register;
        for from in values {
            let to = self.fresh();
            self.copy(to, from.into(), Type::INT, span);
        }
        Window { first, count: self.next_register - first }
    }

    /// Puts a value in a register that the expression itself does not read, unless it is plain arithmetic.
    pub(super) fn put(&mut self, expr: &Expr, to: Register) {
        match self.known(expr) {
            Some(value) => self.put_value(value, to, expr.span),
            None => self.scoped(|emitter| emitter.compute(expr, to)),
        }
    }

    pub(super) fn put_value(&mut self, value: Value, to: Register, span: Span) {
        if value.rest.is_empty() {
            return self.emit(I::constant(to, value.word), span);
        }
        let from = Address::fixed(Home::Constants, Part::UNCHANGING, self.builder.keep([value]) as usize);
        self.emit(I::Load { is_wide: true, to, from }, span);
    }

    fn compute(&mut self, expr: &Expr, to: Register) {
        let (span, program) = (expr.span, self.builder.program);
        let instruction = match &expr.op {
            &Op::Constant(word) => I::constant(to, word),
            &Op::Local(local) => {
                return self.copy(to, self.scope.locals[local].unwrap_or(Operand::Constant(0)), expr.ty, span);
            }
            &Op::Setting(setting) => match self.builder.setting(setting) {
                Ok(word) => I::constant(to, word),
                Err(function) => return self.call(function, &[], to, span),
            },
            Op::Present(_) | Op::Every(_) | Op::Dispatch(_) => I::Fail { reason: DeadEnd::Circular },
            Op::Chosen(_) => I::Fail { reason: DeadEnd::NothingChosen },
            &Op::AllMade(kind) => made_things(to, self.builder.image.layout.kinds[kind].made),
            &Op::MadeFrom(thing) => {
                let thing = &program.things[thing];
                made_things(to, self.builder.image.layout.kinds[thing.kind].made + 1 + thing.position)
            }
            Op::Read(place) => {
                I::Load { is_wide: program.variables[place.variable].ty.is_wide(), to, from: self.address_of(place) }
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
                self.emit(I::constant(to, 0), span);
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
            Op::Chance(odds) => I::Chance { to, odds: self.operand(odds) },
            Op::Roll(sides) => I::Roll { to, sides: self.operand(sides) },
            Op::New(origin) => {
                I::New { to, kind: expr.ty.base.kind().unwrap_or_default(), origin: self.operand(origin) }
            }
            Op::Pile(action, place, thing) => {
                let (variable, offset) = (place.variable, self.offset_of(place, span));
                match action {
                    PileAction::Top | PileAction::Bottom => {
                        I::PileEnd { is_top: *action == PileAction::Top, to, variable, offset }
                    }
                    _ => {
                        let thing = thing.as_ref().map_or(Operand::Constant(0), |thing| self.operand(thing));
                        I::Pile { action: *action, variable, offset, thing }
                    }
                }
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

    pub(super) fn take_result(&mut self, to: Register, window: Window, ty: Type, span: Span) {
        if ty != Type::NOTHING {
            self.copy(to, window.first.into(), ty, span);
        }
    }

    pub(super) fn insert(&mut self, set: Register, member: &Expr) {
        self.scoped(|emitter| {
            let instruction = I::Insert { to: set, set: set.into(), member: emitter.operand(member) };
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
            Base::Made(kind) => {
                let (pool, width) = self.builder.pool_of(kind);
                let first_cell = Address::fixed(Home::Pool(pool), Part::UNCHANGING, 0);
                I::Load { is_wide: false, to, from: Address { scaled: Some((from, width)), ..first_cell } }
            }
            Base::Applied(kind) => I::Unpack { shift: 0, bits: kinds[kind].definition_bits as u8, to, from, least: 0 },
            _ => I::Move { is_wide: false, to, from: from.into() },
        }
    }

    fn apply(&mut self, id: ThingId, arguments: &[Expr], to: Register, span: Span) {
        let program = self.builder.program;
        self.emit(I::constant(to, program.things[id].position as i64), span);
        for ((packing, argument), parameter) in
            Packing::of(program, id).zip(arguments).zip(&program.things[id].parameters)
        {
            let from = self.operand(argument);
            self.builder.image.packings.push((packing, parameter.name.clone()));
            self.emit(I::Pack { to, from, packing: self.builder.image.packings.len() as u32 - 1 }, argument.span);
        }
    }

    pub(super) fn arithmetic(&mut self, operator: Operator, a: Operand, b: Operand, to: Register, span: Span) {
        let instruction = match operator {
            Operator::Union => I::Union { to, a, b },
            Operator::Difference => I::Difference { to, a, b },
            _ => I::Calculate { operator, to, a, b },
        };
        self.emit(instruction, span);
    }
}

fn made_things(to: Register, cell: usize) -> I {
    I::Load { is_wide: true, to, from: Address::fixed(Home::Cells, Part::MADE, cell) }
}
