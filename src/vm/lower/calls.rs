//! Lowers calls: to a table of results, to the body itself where it is small, or to a real call.

use super::Builder;
use super::emitter::{Emitter, Label, Operand, Scope};
use crate::compile::ir::{Base, Expr, FunctionId, Op, Role, Type};
use crate::source::Span;
use crate::vm::code::{Instruction as I, Register};

/// The most nodes of a body that is copied into its callers, with all that it inlines in turn.
const INLINE_SIZE: usize = 100;

impl Builder<'_> {
    /// Effects and hooks keep their frames, so that a fault or a journal can tell who called them.
    fn inlined_size(&mut self, id: FunctionId) -> Option<usize> {
        let (program, function) = (self.program, &self.program.functions[id]);
        let keeps_its_frame =
            matches!(function.role, Role::Effect | Role::HookBody | Role::Reaction | Role::Flow | Role::Test);
        // So does a field or a modifier whose lines are counted, so that a profile can tell whose work is whose.
        let is_counted = function.role == Role::Value
            && matches!(&function.body.op, Op::Block(lines) if lines.iter().any(|line| matches!(line.op, Op::Mark(_))));
        if keeps_its_frame || is_counted || self.image.config.is_traced || matches!(function.body.op, Op::Dispatch(_)) {
            return None;
        }
        if !self.sizes.contains_key(&id) {
            self.sizes.insert(id, usize::MAX);
            let mut size = 0;
            function.body.walk(&mut |expr| {
                size += match &expr.op {
                    Op::Call(callee, arguments) => {
                        let callee = program.callee(*callee, arguments);
                        callee
                            .and_then(|callee| crate::source::limits::with_stack(|| self.inlined_size(callee)))
                            .unwrap_or(1)
                    }
                    _ => 1,
                };
            });
            self.sizes.insert(id, size);
        }
        self.sizes.get(&id).copied().filter(|&size| size <= INLINE_SIZE)
    }

    /// Whether working out a value surely changes nothing.
    pub(super) fn only_reads(&self, value: &Expr) -> bool {
        let mut only_reads = true;
        value.walk(&mut |expr| match expr.op {
            Op::Call(id, _) => {
                only_reads &= matches!(self.program.functions[id].role, Role::Formula | Role::Let | Role::Reader)
            }
            Op::Write(..)
            | Op::Pile(..)
            | Op::Host(..)
            | Op::Choose(_)
            | Op::Roll(_)
            | Op::Pick(..)
            | Op::Chance(_)
            | Op::Say(..) => only_reads = false,
            _ => {}
        });
        only_reads
    }

    fn case_table(&mut self, id: FunctionId) -> u32 {
        let (program, function) = (self.program, &self.program.functions[id]);
        let Op::Dispatch(dispatch) = &function.body.op else { return 0 };
        if let Some(&start) = self.cases.get(&id) {
            return start;
        }
        let owner = function.parameters()[0].ty.base;
        let count = owner.kind().or(program.listed_kind(owner)).map_or(0, |kind| program.kinds[kind].things.len());
        let start = self.image.cases.len() as u32;
        self.image.cases.extend((0..count).map(|position| dispatch.case(position)));
        self.cases.insert(id, start);
        (0..count).filter_map(|position| dispatch.case(position)).for_each(|case| self.lower(case));
        start
    }
}

impl Emitter<'_, '_> {
    /// The function that a call runs, as far as is known now. None if it runs nothing.
    fn callee(&mut self, id: FunctionId, arguments: &[Expr]) -> Option<FunctionId> {
        let (Op::Dispatch(dispatch), Some(owner)) = (&self.builder.program.functions[id].body.op, arguments.first())
        else {
            return Some(id);
        };
        match (owner.ty.base, self.known_word(owner)) {
            _ if dispatch.cases.is_empty() => dispatch.default,
            (Base::Definition(_) | Base::Need(_), Some(position)) => dispatch.case(position as usize),
            _ => Some(id),
        }
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: &[Expr], to: Register, span: Span) {
        let Some(id) = self.callee(id, arguments) else {
            return arguments.iter().for_each(|argument| self.statement(argument));
        };
        let function = &self.builder.program.functions[id];
        let is_plain_value = matches!(function.body.op, Op::Constant(_));
        if let Some(start) = (!is_plain_value).then(|| self.builder.table(id)).flatten() {
            return self.look_up(id, start, arguments, to, span);
        }
        if self.builder.inlined_size(id).is_some() {
            let end = self.label();
            self.inlined(id, arguments, Some((to, end)), |emitter| {
                emitter.maybe_put(function.body_to_run(), Some(to).filter(|_| function.returns != Type::NOTHING));
            });
            return self.place(end);
        }
        // Where the result goes to the top register, the callee's frame can start there.
        if to + 1 == self.next_register {
            self.next_register = to;
        }
        let window = self.window(arguments);
        if matches!(function.body.op, Op::Dispatch(_)) {
            self.call_case(id, window, span);
        } else {
            self.builder.lower(id);
            self.emit(I::Call { function: id, window }, span);
        }
        self.take_result(to, window, function.returns, span);
    }

    pub(super) fn call_case(&mut self, id: FunctionId, window: Register, span: Span) {
        let program = self.builder.program;
        let (mut owner, mut index) = (program.functions[id].parameters()[0].ty.base, window);
        while let Base::Made(kind) | Base::Applied(kind) = owner {
            let to = self.fresh();
            self.emit(self.origin(owner, index, to), span);
            (owner, index) =
                (if owner == Base::Made(kind) { program.origin_type(kind) } else { Base::Definition(kind) }, to);
        }
        let cases = self.builder.case_table(id);
        self.emit(I::CallCase { cases, index, window }, span);
    }

    fn look_up(&mut self, id: FunctionId, start: u32, arguments: &[Expr], to: Register, span: Span) {
        let dimensions = self.builder.dimensions(id).unwrap_or_default();
        let stride = |at: usize| dimensions[at + 1..].iter().product();
        let indices: Vec<_> =
            arguments.iter().enumerate().map(|(at, index)| (self.operand(index), stride(at))).collect();
        let offset = self.offset(indices, span);
        let (start, index) = (start + offset.fixed as u32, self.scaled(offset.varying, span));
        let is_wide = self.builder.program.functions[id].returns.is_wide();
        self.emit(if is_wide { I::TableWide { to, start, index } } else { I::Table { to, start, index } }, span);
    }

    fn inlined(
        &mut self,
        id: FunctionId,
        arguments: &[Expr],
        exit: Option<(Register, Label)>,
        inside: impl FnOnce(&mut Self),
    ) {
        let arguments: Vec<Operand> = arguments.iter().map(|argument| self.operand(argument)).collect();
        let scope = Scope { exit, ..Scope::of(&self.builder.program.functions[id], arguments) };
        let outer = std::mem::replace(&mut self.scope, scope);
        self.scoped(inside);
        self.scope = outer;
    }

    /// Branches on a small formula without making its value. Gives false if the formula is not of that sort.
    pub(super) fn inline_test(&mut self, id: FunctionId, arguments: &[Expr], wanted: bool, target: Label) -> bool {
        let Some(id) = self.callee(id, arguments) else { return false };
        let body = self.builder.program.functions[id].body_to_run();
        if self.builder.inlined_size(id).is_none() || self.builder.table(id).is_some() {
            return false;
        }
        let mut returns_early = false;
        body.walk(&mut |expr| returns_early |= matches!(expr.op, Op::Return(_)));
        if !returns_early {
            self.inlined(id, arguments, None, |emitter| emitter.branch(body, wanted, target));
        }
        !returns_early
    }
}
