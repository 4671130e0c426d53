//! Finds what an objective is about, so that the map can point it out.

use std::collections::BTreeSet;

use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, FunctionId, Op, Role, Shape, ThingId, tag_kind};
use crate::game::Content;
use crate::vm::Machine;

const STEPS_FOR_A_NODE: usize = 4;

/// The definitions that an objective's goal names, and the tags.
pub struct Aims(BTreeSet<ThingId>);

impl Aims {
    pub fn of(content: &Content, machine: &Machine, objective: ThingId) -> Self {
        Self(named_by(content, machine, objective, KnownField::Goal))
    }

    pub fn names(&self, thing: ThingId) -> bool {
        self.0.contains(&thing)
    }

    pub fn names_a_tag_of(&self, content: &Content, machine: &Machine, thing: ThingId) -> bool {
        let names_a_tag = self.0.iter().any(|&named| content.program.things[named].kind == tag_kind());
        names_a_tag && !named_by(content, machine, thing, KnownField::Tags).is_disjoint(&self.0)
    }
}

/// The definitions that are written in a field, or in the formulas that it calls. Those of `base` are general, and
/// would lead to everything.
fn named_by(content: &Content, machine: &Machine, thing: ThingId, field: KnownField) -> BTreeSet<ThingId> {
    let program = &content.program;
    let field = program.conventions.fields.get(program.things[thing].kind, field);
    let mut pending = Vec::from_iter(field.and_then(|field| program.fields[field].given_by(thing)));
    let (mut named, mut met) = (BTreeSet::new(), BTreeSet::<FunctionId>::new());
    while let Some(function) = pending.pop() {
        program.functions[function].body.walk(&mut |expr| {
            machine.charge(STEPS_FOR_A_NODE);
            match (&expr.op, expr.ty.base) {
                (&Op::Constant(position), Base::Definition(kind)) if expr.ty.shape != Shape::Set => {
                    named.extend(program.thing(kind, position));
                }
                (&Op::MadeFrom(definition), _) => named.extend([definition]),
                (&Op::Call(callee, _), _) => {
                    let called = &program.functions[callee];
                    let is_general = Some(content.sources.pack_of(called.span)) == program.vocabulary.pack;
                    if !is_general && called.role != Role::Reader && met.insert(callee) {
                        pending.push(callee);
                    }
                }
                _ => {}
            }
        });
    }
    named
}
