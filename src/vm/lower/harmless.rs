//! Finds what changes nothing and cannot go wrong. That may be worked out earlier than it is written, or not at all.

use super::Builder;
use super::emitter::Emitter;
use crate::compile::analysis::is_harmless;
use crate::compile::ir::{Expr, FunctionId, Id, LocalId, Op};
use crate::source::limits;

/// The most nodes of what counts, with all that it calls. More would be too much to work out for nothing.
const LARGEST: usize = 60;

impl Builder<'_> {
    fn harmless_size(&mut self, value: &Expr) -> Option<usize> {
        let mut size = Some(0);
        value.walk(&mut |expr| {
            size = size.filter(|&size| size <= LARGEST).and_then(|size| {
                Some(match expr.op {
                    Op::Call(callee, _) => size + self.harmless_size_of_call(callee)?,
                    Op::Setting(setting) => self.setting(setting).ok().and(Some(size))?,
                    Op::Dispatch(_) | Op::Chosen(_) | Op::Return(_) | Op::Mark(_) => return None,
                    _ => is_harmless(&expr.op).then_some(size + 1)?,
                })
            });
        });
        size.filter(|&size| size <= LARGEST)
    }

    fn harmless_size_of_call(&mut self, id: FunctionId) -> Option<usize> {
        if let Some(&known) = self.harmless_sizes.get(&id) {
            return known;
        }
        // A hook may lead back to itself.
        self.harmless_sizes.insert(id, None);
        let body = self.program.functions[id].body_to_run();
        let size = limits::with_stack(|| match &body.op {
            _ if self.table(id).is_some() => Some(1),
            Op::Dispatch(dispatch) if dispatch.cases.is_empty() => self.harmless_size_of_call(dispatch.default?),
            _ => self.harmless_size(body),
        });
        self.harmless_sizes.insert(id, size);
        size
    }

    /// Whether a local is used, other than for a parameter that nothing uses.
    pub(super) fn depends_on(&mut self, value: &Expr, local: LocalId) -> bool {
        let (mut uses, is_it) = (0, |expr: &Expr| matches!(expr.op, Op::Local(it) if it == local));
        value.walk(&mut |expr| match &expr.op {
            Op::Call(callee, arguments) => {
                let ranks = (0..arguments.len()).filter(|&rank| is_it(&arguments[rank]));
                uses -= ranks.filter(|&rank| !self.uses_parameter(*callee, LocalId::new(rank))).count() as isize;
            }
            // It passes its parameters on without naming them.
            Op::Dispatch(_) => uses += 1,
            _ => uses += isize::from(is_it(expr)),
        });
        uses > 0
    }

    fn uses_parameter(&mut self, id: FunctionId, parameter: LocalId) -> bool {
        if let Some(&known) = self.used_parameters.get(&(id, parameter)) {
            return known;
        }
        // A hook may lead back to itself.
        self.used_parameters.insert((id, parameter), true);
        let function = &self.program.functions[id];
        let is_used = function.guarded || limits::with_stack(|| self.depends_on(function.body_to_run(), parameter));
        self.used_parameters.insert((id, parameter), is_used);
        is_used
    }
}

impl Emitter<'_, '_> {
    pub(super) fn is_harmless(&mut self, value: &Expr) -> bool {
        self.is_steady(value) && (self.known(value).is_some() || self.builder.harmless_size(value).is_some())
    }

    /// A local that is given a second value may have changed by the time that the expression is reached.
    pub(super) fn is_steady(&self, value: &Expr) -> bool {
        let mut is_steady = true;
        value.walk(&mut |expr| {
            if let Op::Local(local) | Op::Let(local, _) = expr.op {
                is_steady &= !self.scope.reassigned.contains(&local);
            }
        });
        is_steady
    }

    /// Whether a statement surely does nothing, as far as is known now.
    pub(super) fn does_nothing(&mut self, statement: &Expr) -> bool {
        match &statement.op {
            Op::Block(all) => all.iter().all(|statement| limits::with_stack(|| self.does_nothing(statement))),
            Op::If(condition, then, None) => self.does_nothing(then) && self.is_harmless(condition),
            Op::Call(id, arguments) => {
                self.callee(*id, arguments).is_none() && arguments.iter().all(|argument| self.is_harmless(argument))
            }
            _ => false,
        }
    }
}
