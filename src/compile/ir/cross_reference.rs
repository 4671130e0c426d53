//! A finished program's tables read backwards, so that telling one definition never searches all the others.

use std::collections::{HashMap, HashSet};

use super::{FieldId, FunctionId, HookId, IdVec, KindId, Listener, Program, Role, ThingId};
use crate::source::{SortCompactly, Span};

#[derive(Debug, Default)]
pub struct CrossReference {
    /// The value that a definition gives to a field.
    pub given: HashMap<(ThingId, FieldId), FunctionId>,
    /// What a definition does on a hook, in order.
    pub hook_bodies: HashMap<(ThingId, HookId), Vec<FunctionId>>,
    /// The reactions and modifiers of each definition, and under none those at the top of files, in source order.
    pub listeners: HashMap<Option<ThingId>, Vec<Attachment>>,
    /// The definitions that are nested in each one.
    pub children: HashMap<ThingId, Vec<ThingId>>,
    /// The field that each reader reads.
    pub field_read_by: HashMap<FunctionId, FieldId>,
    /// Each kind's `let us`.
    pub own_side: HashMap<KindId, FunctionId>,
    /// The functions that have modifiers.
    pub modified: HashSet<FunctionId>,
    /// What a formula gives before its modifiers, by the place of the formula's name.
    pub unmodified: HashMap<Span, FunctionId>,
    /// The count and the tag or type of each entry of a tally.
    pub needs: HashMap<ThingId, (i64, ThingId)>,
    /// How many nodes the body of each function has.
    pub sizes: IdVec<FunctionId, usize>,
}

/// A listener, with the event's runner or the formula that it is attached to.
#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    pub listener: Listener,
    pub target: FunctionId,
    pub is_a_modifier: bool,
}

impl Program {
    /// It is built at the first call, so the program must not change afterwards.
    pub fn cross_reference(&self) -> &CrossReference {
        self.cross_reference.get_or_init(|| {
            let mut index = CrossReference::default();
            index.add_definitions(self);
            index.add_listeners(self);
            index.add_functions(self);
            index
        })
    }
}

impl CrossReference {
    fn add_definitions(&mut self, program: &Program) {
        for (id, field) in program.fields.iter() {
            self.given.extend(field.given.iter().map(|&(thing, value)| ((thing, id), value)));
            self.field_read_by
                .extend([field.reader, field.made_reader].into_iter().flatten().map(|reader| (reader, id)));
        }
        for (id, hook) in program.hooks.iter() {
            for &(thing, body) in &hook.bodies {
                self.hook_bodies.entry((thing, id)).or_default().push(body);
            }
        }
        for (id, thing) in program.things.iter() {
            if let Some(parent) = thing.parent {
                self.children.entry(parent).or_default().push(id);
            }
        }
        self.needs.extend(program.needs.iter().map(|&(need, count, wanted)| (need, (count, wanted))));
    }

    fn add_listeners(&mut self, program: &Program) {
        let mut all = Vec::new();
        for event in program.events.values().filter(|event| !event.is_menu) {
            let target = event.runner;
            all.extend(event.listeners.iter().map(|&listener| Attachment { listener, target, is_a_modifier: false }));
        }
        all.extend(program.modifiers.iter().map(|&(target, listener)| Attachment {
            listener,
            target,
            is_a_modifier: true,
        }));
        all.sort_compactly_by(|attachment| attachment.listener.span);
        for attachment in all {
            self.listeners.entry(attachment.listener.owner).or_default().push(attachment);
        }
        self.modified.extend(&program.modified);
    }

    fn add_functions(&mut self, program: &Program) {
        let mut own_sides = HashMap::new();
        for (id, function) in program.functions.iter() {
            if function.role == Role::Unmodified {
                self.unmodified.entry(function.span).or_insert(id);
            } else if function.role == Role::Let
                && let Some(kind) = function.name.strip_suffix(".us")
            {
                own_sides.entry(kind).or_insert(id);
            }
            let mut size = 0;
            function.body.walk(&mut |_| size += 1);
            self.sizes.push(size);
        }
        self.own_side.extend(program.kinds.iter().filter_map(|(id, kind)| Some((id, *own_sides.get(&*kind.name)?))));
    }
}
