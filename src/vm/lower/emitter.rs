//! Writes the code of one function: its registers, labels and locals.

use std::collections::BTreeSet;

use super::Builder;
use crate::compile::ir::{FunctionId, IdVec, LocalId, Op, Type};
use crate::source::Span;
use crate::vm::code::{Instruction as I, Register, Routine, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// Never the first word of a wide value.
    Constant(i64),
    Register(Register),
}

/// Stands for an address until the function is complete.
pub type Label = u32;

/// One function's body, on its own or inlined in another.
pub struct Scope {
    pub locals: IdVec<LocalId, Option<Operand>>,
    pub reassigned: BTreeSet<LocalId>,
    /// The locals that have a place, oldest first.
    pub bound: Vec<LocalId>,
    pub loop_exits: Vec<Label>,
    /// Where an inlined body puts its result and goes on.
    pub exit: Option<(Register, Label)>,
    pub returns: Type,
    pub is_a_formula: bool,
}

pub struct Emitter<'b, 'p> {
    pub builder: &'b mut Builder<'p>,
    pub scope: Scope,
    code: Vec<(I, Span)>,
    labels: Vec<u32>,
    pub next_register: Register,
    registers: u32,
    /// The sites of this function, whose addresses are still labels.
    pub choices: Vec<usize>,
    pub options: Vec<usize>,
}

impl Scope {
    pub fn of(function: &crate::compile::ir::Function, arguments: impl IntoIterator<Item = Operand>) -> Self {
        let mut locals = function.locals.map(|_| None);
        locals.ids().zip(arguments).for_each(|(id, argument)| locals[id] = Some(argument));
        let (mut assigned, mut reassigned) = (BTreeSet::new(), BTreeSet::new());
        function.body_to_run().walk(&mut |expr| match expr.op {
            Op::Let(local, _) if !assigned.insert(local) => drop(reassigned.insert(local)),
            _ => {}
        });
        Self {
            locals,
            reassigned,
            bound: Vec::new(),
            loop_exits: Vec::new(),
            exit: None,
            returns: function.returns,
            is_a_formula: function.role.is_a_formula(),
        }
    }
}

impl<'b, 'p> Emitter<'b, 'p> {
    pub fn routine(builder: &'b mut Builder<'p>, id: FunctionId) -> Routine {
        let function = &builder.program.functions[id];
        let (arity, span) = (function.arity as Register, function.span);
        let mut emitter = Self {
            builder,
            scope: Scope::of(function, (0..arity).map(Operand::Register)),
            code: Vec::new(),
            labels: Vec::new(),
            next_register: arity,
            registers: arity,
            choices: Vec::new(),
            options: Vec::new(),
        };
        let end = emitter.label();
        if function.guarded {
            let has_self = function.parameters().first().is_some_and(|first| first.name == "self");
            emitter.emit(I::JumpIfRunning { has_self, target: end }, span);
        }
        if let Op::Dispatch(_) = function.body.op {
            emitter.call_case(id, 0, span);
        } else if function.returns == Type::NOTHING {
            emitter.statement(function.body_to_run());
        } else {
            emitter.give_back(Some(function.body_to_run()), span);
        }
        emitter.place(end);
        emitter.emit(I::Return { from: 0 }, span);
        emitter.finish()
    }

    fn finish(self) -> Routine {
        let image = &mut self.builder.image;
        let start = image.code.len() as u32;
        let resolve = |label: &mut u32| *label = start + self.labels[*label as usize];
        for (mut instruction, span) in self.code {
            instruction.target_mut().map(resolve);
            image.code.push(instruction);
            image.spans.push(span);
        }
        for site in self.choices {
            resolve(&mut image.choices[site].prompt);
            resolve(&mut image.choices[site].otherwise);
        }
        for site in self.options {
            let site = &mut image.options[site];
            if let (Target::Here(label), Target::Here(body)) = (&mut site.label, &mut site.body) {
                resolve(label);
                resolve(body);
            }
        }
        Routine { start, length: image.code.len() as u32 - start, registers: self.registers }
    }

    pub fn emit(&mut self, instruction: I, span: Span) {
        self.code.push((instruction, span));
    }

    /// Emits a `Change`, which skips all that follows it until `end_shortcut`.
    pub fn emit_shortcut(&mut self, change: I, span: Span) -> usize {
        self.emit(change, span);
        self.code.len() - 1
    }

    pub fn end_shortcut(&mut self, at: usize) {
        let length = self.code.len() - at - 1;
        if let I::Change { skips, .. } = &mut self.code[at].0 {
            *skips = length as u8;
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.code.len() as u32;
    }

    pub fn jump(&mut self, target: Label, span: Span) {
        self.emit(I::Jump { target }, span);
    }

    pub fn fresh(&mut self) -> Register {
        self.next_register += 1;
        self.registers = self.registers.max(self.next_register);
        self.next_register - 1
    }

    /// Frees the registers and the locals that some code took.
    pub fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let (registers, bound) = (self.next_register, self.scope.bound.len());
        let result = crate::source::limits::with_stack(|| inside(self));
        self.next_register = registers;
        for local in self.scope.bound.drain(bound..) {
            self.scope.locals[local] = None;
        }
        result
    }

    pub fn bind(&mut self, local: LocalId, operand: Operand) {
        self.scope.locals[local] = Some(operand);
        self.scope.bound.push(local);
    }

    pub fn copy(&mut self, to: Register, from: Operand, ty: Type, span: Span) {
        match from {
            Operand::Constant(word) => self.emit(I::Constant { to, word }, span),
            Operand::Register(from) if from == to => {}
            Operand::Register(from) if ty.is_wide() => self.emit(I::MoveWide { to, from }, span),
            Operand::Register(from) => self.emit(I::Move { to, from }, span),
        }
    }

    pub fn in_register(&mut self, operand: Operand, span: Span) -> Register {
        match operand {
            Operand::Register(register) => register,
            Operand::Constant(word) => {
                let to = self.fresh();
                self.emit(I::Constant { to, word }, span);
                to
            }
        }
    }
}
