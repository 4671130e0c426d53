//! Gives an order that states no priority the priority of what it does.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use super::index::Symbol;
use crate::compile::ir::{Expr, FunctionId, Op, Program, Role, Type};
use crate::compile::syntax::ast::FieldNote;
use crate::source::Span;

impl Checker<'_> {
    /// Gives each definition that states no priority the lowest among the effects that its hook calls.
    pub(super) fn infer_priorities(&mut self) {
        let mut known = BTreeMap::new();
        for id in self.program.fields.ids() {
            let Some(FieldNote::From(name)) = self.fields[id].note else { continue };
            let kind = self.program.fields[id].kind;
            let (Some(hook), Some(reader)) = (self.hook(kind, &name.text, name.span), self.program.fields[id].reader)
            else {
                self.report_no_hook(kind, name);
                continue;
            };
            let stated: BTreeSet<_> = self.program.fields[id].given.iter().map(|given| given.0).collect();
            self.note_use(name, Symbol::Hook(hook));
            self.note_inferred(id, &stated);
            for bodies in self.program.hooks[hook].bodies.clone().chunk_by(|one, other| one.0 == other.0) {
                let ends = bodies.iter().filter_map(|body| priorities(&self.program, body.1, &mut known)).flatten();
                if let Some(ends) = ends_of(ends.collect())
                    && !stated.contains(&bodies[0].0)
                {
                    let value =
                        self.clamp(Expr::constant(ends[0].0, Type::INT, ends[0].1), self.program.fields[id].bounds);
                    let function = self.sibling(reader, value);
                    self.program.fields[id].given.push((bodies[0].0, function));
                    self.program.inferred_priorities.push((bodies[0].0, ends));
                }
            }
            self.program.fields[id].given.sort_by_key(|&(thing, _)| thing);
        }
    }
}

/// The lowest and the highest of some priorities, each with the call that has it.
type Ends = Option<[(i64, Span); 2]>;

fn ends_of(all: Vec<(i64, Span)>) -> Ends {
    Some([*all.iter().min()?, *all.iter().max()?])
}

/// Looks through effects that declare no priority, and never inside one that does.
fn priorities(program: &Program, id: FunctionId, known: &mut BTreeMap<FunctionId, Ends>) -> Ends {
    if let Some(&ends) = known.get(&id) {
        return ends;
    }
    known.insert(id, None);
    let mut found = Vec::new();
    program.functions[id].body.walk(&mut |expr| {
        if let Op::Call(callee, _) = expr.op
            && program.functions[callee].role == Role::Effect
        {
            let declared = program.functions[callee].priority.map(|priority| [(priority, expr.span); 2]);
            found.extend(
                declared
                    .or_else(|| crate::source::limits::with_stack(|| priorities(program, callee, known)))
                    .into_iter()
                    .flatten(),
            );
        }
    });
    known.insert(id, ends_of(found));
    known[&id]
}
