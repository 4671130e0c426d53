//! What a player's sight depends on, so that it need not be taken afresh at every change.

use std::collections::HashSet;

use crate::compile::ir::{Base, FunctionId, Op, Program, Type, VariableId};

#[derive(Default)]
pub struct SightInputs {
    variables: HashSet<VariableId>,
    /// Whether a `visible to` reads a pile, whose moves are not noted, or compares texts, whose names may read anything.
    can_change_unnoted: bool,
}

impl SightInputs {
    pub fn of(program: &Program) -> Self {
        let of_kinds = program.kinds.values().filter_map(|kind| kind.visible_to);
        let mut pending: Vec<FunctionId> =
            of_kinds.chain(program.variables.values().filter_map(|it| it.visible_to)).collect();
        let (mut inputs, mut met) = (Self::default(), HashSet::new());
        while let Some(function) = pending.pop() {
            if !met.insert(function) {
                continue;
            }
            program.functions[function].body.walk(&mut |expr| match &expr.op {
                Op::Read(place) | Op::Pile(_, place, _) => {
                    inputs.variables.insert(place.variable);
                    inputs.can_change_unnoted |= program.variables[place.variable].is_pile;
                }
                Op::Binary(_, text, _) if text.ty.base == Base::Text => inputs.can_change_unnoted = true,
                Op::Call(callee, _) => pending.push(*callee),
                Op::Dispatch(dispatch) => {
                    pending.extend(dispatch.cases.iter().map(|case| case.1).chain(dispatch.default))
                }
                _ => {}
            });
        }
        // A thing can be hidden by the thing that it names.
        let names_a_thing = |ty: Type| matches!(ty.base, Base::Made(_));
        inputs.variables.extend(program.variables.iter().filter(|(_, it)| names_a_thing(it.ty)).map(|(id, _)| id));
        inputs
    }

    /// Whether sight may differ after a change to a variable, though nothing has been made since it was last taken.
    pub fn may_differ_after(&self, variable: VariableId) -> bool {
        self.can_change_unnoted || self.variables.contains(&variable)
    }
}
