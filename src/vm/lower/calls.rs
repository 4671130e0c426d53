//! Lowers calls: to a table of results, to the body itself where it is small, or to a real call.

use super::Builder;
use super::emitter::{Emitter, Scope};
use crate::compile::ir::{Base, Expr, FunctionId, Op, Role, Type};
use crate::source::{Span, limits};
use crate::vm::code::Source;
use crate::vm::footprint::Part;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand, Register, Window};
use crate::vm::optimise::Label;

/// The most nodes of a body that is copied into its callers, with all that it inlines in turn.
const INLINE_SIZE: usize = 100;
/// The same where the definition of an argument is known, since most of the body then falls away.
const SPECIALISED_INLINE_SIZE: usize = 400;

impl Builder<'_> {
    pub(super) fn inlined_size(&mut self, id: FunctionId) -> Option<usize> {
        self.size_if_inlined(id).filter(|&size| size <= INLINE_SIZE)
    }

    /// Hooks and reactions keep their frames, so that a journal and a board can tell who speaks.
    fn size_if_inlined(&mut self, id: FunctionId) -> Option<usize> {
        let (program, function, config) = (self.program, &self.program.functions[id], &self.image.config);
        let keeps_its_frame = match function.role {
            // A bot tells options apart by the place that offers them, so that place is never copied.
            Role::Effect => !config.is_optimised || function.guarded || self.image.footprints[id].asks,
            Role::HookBody | Role::Reaction | Role::Flow | Role::Test => true,
            // So that a profile can tell whose work is whose.
            Role::Value => {
                matches!(&function.body.op, Op::Block(lines) if lines.iter().any(|line| matches!(line.op, Op::Mark(_))))
            }
            _ => false,
        };
        if keeps_its_frame
            || config.is_traced
            || matches!(function.body.op, Op::Dispatch(_))
            || self.prepared_memo(id).is_some()
        {
            return None;
        }
        if !self.sizes.contains_key(&id) {
            self.sizes.insert(id, usize::MAX);
            let mut size = 0;
            function.body.walk(&mut |expr| {
                size += match &expr.op {
                    Op::Call(callee, arguments) => {
                        let callee = program.callee(*callee, arguments);
                        callee.and_then(|callee| limits::with_stack(|| self.inlined_size(callee))).unwrap_or(1)
                    }
                    _ => 1,
                };
            });
            self.sizes.insert(id, size);
        }
        self.sizes.get(&id).copied()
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
    pub(super) fn callee(&mut self, id: FunctionId, arguments: &[Expr]) -> Option<FunctionId> {
        let (Op::Dispatch(dispatch), Some(owner)) = (&self.builder.program.functions[id].body.op, arguments.first())
        else {
            return Some(id);
        };
        let position = match owner.ty.base {
            _ if dispatch.cases.is_empty() => return dispatch.default,
            Base::Definition(_) | Base::Need(_) => self.known_word(owner),
            _ => self.assumed_origin(owner),
        };
        position.map_or(Some(id), |position| dispatch.case(position as usize))
    }

    /// What is said is as secret as the `self` of the frame, so an effect that speaks stays apart from any.
    fn may_inline(&mut self, id: FunctionId, arguments: &[Expr]) -> bool {
        let function = &self.builder.program.functions[id];
        let is_specialised = arguments.iter().any(|argument| self.assumed_origin(argument).is_some());
        let most = if is_specialised { SPECIALISED_INLINE_SIZE } else { INLINE_SIZE };
        self.builder.size_if_inlined(id).is_some_and(|size| size <= most)
            && !(function.role == Role::Effect
                && self.builder.image.footprints[id].says
                && (self.has_self || function.has_self()))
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
        if self.may_inline(id, arguments) {
            let end = self.label();
            self.inlined(id, arguments, Some((to, end)), span, |emitter| {
                emitter.maybe_put(function.body_to_run(), Some(to).filter(|_| function.returns != Type::NOTHING));
            });
            return self.place(end);
        }
        if let Some(memo) = self.builder.memo(id) {
            let (thing, end) = (self.register(&arguments[0]), self.label());
            self.emit(I::Recall { memo, to, thing, target: end }, span);
            let window = self.window_of([thing], span);
            self.emit(I::Call { function: id, window }, span);
            self.take_result(to, window, function.returns, span);
            self.emit(I::Remember { memo, thing, from: to }, span);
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

    pub(super) fn call_case(&mut self, function: FunctionId, window: Window, span: Span) {
        let program = self.builder.program;
        let (mut owner, mut index) = (program.functions[function].parameters()[0].ty.base, window.first);
        while let Base::Made(kind) | Base::Applied(kind) = owner {
            let to = self.fresh();
            self.emit(self.origin(owner, index, to), span);
            (owner, index) =
                (if owner == Base::Made(kind) { program.origin_type(kind) } else { Base::Definition(kind) }, to);
        }
        let cases = self.builder.case_table(function);
        self.emit(I::CallCase { function, cases, index, window }, span);
    }

    fn look_up(&mut self, id: FunctionId, start: u32, arguments: &[Expr], to: Register, span: Span) {
        let table = Address::fixed(Home::Constants, Part::UNCHANGING, start as usize);
        let from = if let [only @ Expr { op: Op::Origin(made), .. }] = arguments
            && let (Base::Made(kind), None) = (made.ty.base, self.known_word(only))
        {
            let (pool, width) = self.builder.pool_of(kind);
            Address { home: Home::ByOrigin(pool), scaled: Some((self.register(made), width)), ..table }
        } else {
            let strides = self.builder.strides_of_table(id);
            self.indexed(table, arguments.iter().zip(strides), span)
        };
        self.emit(I::Load { is_wide: self.builder.program.functions[id].returns.is_wide(), to, from }, span);
    }

    pub(super) fn inlined<T>(
        &mut self,
        id: FunctionId,
        arguments: &[Expr],
        exit: Option<(Register, Label)>,
        span: Span,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let arguments: Vec<Operand> = arguments.iter().map(|argument| self.operand(argument)).collect();
        let scope = Scope { exit, ..Scope::of(&self.builder.program.functions[id], arguments) };
        let (outer, outer_call, calls) =
            (std::mem::replace(&mut self.scope, scope), self.inlined_call, &mut self.builder.image.inlined_calls);
        self.inlined_call = Some(calls.len() as u32);
        calls.push(Source { span, inlined_call: outer_call });
        let result = self.scoped(inside);
        (self.scope, self.inlined_call) = (outer, outer_call);
        result
    }

    /// The function that a call runs, if its body can stand in a condition.
    pub(super) fn inlinable_test(&mut self, id: FunctionId, arguments: &[Expr]) -> Option<FunctionId> {
        let id = self
            .callee(id, arguments)
            .filter(|&id| self.may_inline(id, arguments) && self.builder.table(id).is_none())?;
        let mut returns_early = false;
        let body = self.builder.program.functions[id].body_to_run();
        body.walk(&mut |expr| returns_early |= matches!(expr.op, Op::Return(_)));
        (!returns_early).then_some(id)
    }
}
