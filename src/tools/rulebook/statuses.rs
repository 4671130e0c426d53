//! Finds the statuses of a dependency that nothing can start, as when a chapter has removed the order that did. An author's
//! own stay in the book: `check` warns of those.

use std::collections::{BTreeSet, HashMap};

use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Base, Expr, FunctionId, Op, Program, Role, ThingId};
use crate::source::Sources;

/// `is_listed` tells the definitions that are in some level.
pub fn never_started(program: &Program, sources: &Sources, is_listed: &dyn Fn(ThingId) -> bool) -> BTreeSet<ThingId> {
    let Some(kind) = program.vocabulary.kind(BaseKind::Status) else { return BTreeSet::new() };
    let is_borrowed = |&status: &ThingId| sources.pack_of(program.things[status].span) < program.main_pack;
    let (index, mut owners) = (program.cross_reference(), HashMap::<FunctionId, ThingId>::new());
    owners.extend(
        index.hook_bodies.iter().flat_map(|(&(thing, _), bodies)| bodies.iter().map(move |&body| (body, thing))),
    );
    for (&thing, attachments) in &index.listeners {
        owners.extend(attachments.iter().filter_map(|attachment| Some((attachment.listener.body, thing?))));
    }
    let (mut unstarted, mut is_unsettled): (BTreeSet<ThingId>, _) =
        (program.kinds[kind].things.iter().copied().filter(is_borrowed).collect(), false);
    for (id, function) in program.functions.iter() {
        let is_in_the_game = owners.get(&id).is_none_or(|&owner| is_listed(owner));
        if !is_in_the_game || function.role == Role::Test {
            continue;
        }
        function.body.walk(&mut |call: &Expr| {
            let (Op::Call(callee, arguments), impose) = (&call.op, program.vocabulary.impose) else { return };
            for argument in
                arguments.iter().filter(|argument| Some(*callee) == impose && argument.ty.base == Base::Applied(kind))
            {
                match argument.op {
                    Op::Apply(status, _) => drop(unstarted.remove(&status)),
                    _ => is_unsettled = true,
                }
            }
        });
    }
    // A status that is worked out as the game runs could be any.
    if is_unsettled || program.vocabulary.impose.is_none() { BTreeSet::new() } else { unstarted }
}
