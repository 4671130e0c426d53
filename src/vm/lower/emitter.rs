//! Writes the code of one function: its registers, labels and locals.

use std::collections::BTreeSet;

use super::Builder;
use crate::compile::ir::{FunctionId, IdVec, LocalId, Op, Type};
use crate::source::Span;
use crate::vm::code::{Routine, Source, Target};
use crate::vm::instruction::{Instruction as I, Operand, Register, Window};
use crate::vm::optimise::{Draft, Label, Line, optimise};
use crate::vm::quick::encode;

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
    pub draft: Draft,
    pub next_register: Register,
    /// The sites of this function, whose addresses are still labels.
    pub choices: Vec<usize>,
    pub options: Vec<usize>,
    /// The inlined call whose body is being written.
    pub inlined_call: Option<u32>,
    /// Whether the function that has the frame has a `self`.
    pub has_self: bool,
    /// Registers that hold a thing or an applied value whose definition is taken to be this one.
    pub assumed_origins: Vec<(Register, i64)>,
    /// Whether `known` looks into the formulas that are called. That is too slow to do everywhere.
    pub looks_deep: bool,
    pub is_unrolling: bool,
}

/// How far an emitter has got, so that an attempt can be taken back.
#[derive(Clone, Copy)]
pub struct Progress {
    pub lines: usize,
    pub sites: (usize, usize),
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
    pub fn new(builder: &'b mut Builder<'p>, id: FunctionId) -> Self {
        let function = &builder.program.functions[id];
        let arity = function.arity as Register;
        Self {
            builder,
            scope: Scope::of(function, (0..arity).map(Operand::Register)),
            draft: Draft { arity, registers: arity, ..Draft::default() },
            next_register: arity,
            choices: Vec::new(),
            options: Vec::new(),
            inlined_call: None,
            has_self: function.has_self(),
            assumed_origins: Vec::new(),
            looks_deep: false,
            is_unrolling: false,
        }
    }

    pub fn routine(builder: &'b mut Builder<'p>, id: FunctionId) -> Routine {
        let function = &builder.program.functions[id];
        let (mut emitter, span) = (Self::new(builder, id), function.span);
        let (end, window) = (emitter.label(), Window { first: 0, count: function.arity as u32 });
        if function.guarded {
            emitter.emit(I::JumpIfRunning { has_self: emitter.has_self, target: end }, span);
        }
        if let Op::Dispatch(_) = function.body.op {
            emitter.call_case(id, window, span);
        } else {
            let write_body = |emitter: &mut Self| match function.returns {
                Type::NOTHING => {
                    emitter.statement(function.body_to_run());
                    emitter.give_back(None, span);
                }
                _ => emitter.give_back(Some(function.body_to_run()), span),
            };
            emitter.with_a_way_to_prepare(id, |emitter| {
                emitter.specialise(id, write_body);
                write_body(emitter);
            });
        }
        emitter.place(end);
        let from = if function.returns == Type::NOTHING { Operand::Constant(0) } else { Operand::Register(0) };
        emitter.emit(I::Return { is_wide: false, from }, span);
        emitter.finish()
    }

    fn finish(self) -> Routine {
        let (image, mut draft) = (&mut self.builder.image, self.draft);
        if image.config.is_optimised {
            optimise(&mut draft, image);
        }
        let start = image.code.len() as u32;
        let resolve = |label: &mut u32| *label = start + draft.labels[*label as usize];
        for Line { mut instruction, source } in draft.lines {
            instruction.target_mut().map(resolve);
            if let I::Switch { targets, .. } = &mut instruction {
                let first = image.switches.len();
                image.switches.extend(&draft.forks[*targets as usize]);
                image.switches[first..].iter_mut().for_each(resolve);
                *targets = first as u32;
            }
            image.code.push(instruction);
            image.sources.push(source);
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
        encode(image, start as usize);
        image.most_registers = image.most_registers.max(draft.registers as usize);
        Routine { start, length: image.code.len() as u32 - start, registers: draft.registers }
    }

    pub fn is_optimising(&self) -> bool {
        self.builder.image.config.is_optimised
    }

    pub fn emit(&mut self, instruction: I, span: Span) {
        self.draft.lines.push(Line { instruction, source: Source { span, inlined_call: self.inlined_call } });
    }

    pub fn progress(&self) -> Progress {
        Progress { lines: self.draft.lines.len(), sites: (self.choices.len(), self.options.len()) }
    }

    pub fn go_back_to(&mut self, progress: Progress) {
        self.draft.lines.truncate(progress.lines);
        self.choices.truncate(progress.sites.0);
        self.options.truncate(progress.sites.1);
    }

    pub fn label(&mut self) -> Label {
        self.draft.labels.push(0);
        self.draft.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.draft.labels[label as usize] = self.draft.lines.len() as u32;
    }

    /// Notes all the labels that one instruction may lead to.
    pub fn fork(&mut self, labels: Vec<Label>) -> u32 {
        self.draft.forks.push(labels);
        self.draft.forks.len() as u32 - 1
    }

    pub fn jump(&mut self, target: Label, span: Span) {
        self.emit(I::Jump { target }, span);
    }

    pub fn fresh(&mut self) -> Register {
        self.next_register += 1;
        self.draft.registers = self.draft.registers.max(self.next_register);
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
        if from != Operand::Register(to) {
            self.emit(I::Move { is_wide: ty.is_wide(), to, from }, span);
        }
    }

    pub fn in_register(&mut self, operand: Operand, span: Span) -> Register {
        match operand {
            Operand::Register(register) => register,
            Operand::Constant(word) => {
                let to = self.fresh();
                self.emit(I::constant(to, word), span);
                to
            }
        }
    }
}
