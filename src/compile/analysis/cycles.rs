//! Finds what can lead back to itself. That is an error, unless a hook, a reaction or an offer is on the way.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::call_graph::{Call, CallGraph, Subject, components};
use crate::compile::ir::{FunctionId, Op, Program, Role};
use crate::source::{Code, Diagnostic, Message, SortCompactly, Sources, Span, msg};

/// Tracing a cycle may take a search of its whole group. Past this many in one group, warnings leave out the way round.
const CYCLES_TRACED: usize = 100;

/// One function of a cycle, with the place of its call to the next.
#[derive(Clone, Copy)]
struct Hop {
    caller: FunctionId,
    span: Span,
}

fn is_a_hook(role: Role) -> bool {
    matches!(role, Role::HookBody | Role::Reaction)
}

/// An error for each group of formulas or effects that lead back to themselves with no hook on the way.
pub fn recursions(program: &Program, sources: &Sources, graph: &CallGraph) -> Vec<Diagnostic> {
    let role = |id: FunctionId| program.functions[id].role;
    let in_cycles = graph.groups().filter(|group| graph.is_a_cycle(group)).flatten();
    let mut suspects: Vec<FunctionId> = in_cycles.copied().filter(|&id| !is_a_hook(role(id))).collect();
    suspects.sort();
    let mut edges = Vec::new();
    for (from, &caller) in suspects.iter().enumerate() {
        let callees = graph.summaries[caller].calls.iter().filter_map(|call| suspects.binary_search(&call.callee).ok());
        edges.extend(callees.map(|to| (from, to)));
    }
    let mut errors = Vec::new();
    for nodes in components(suspects.len(), edges.into_iter()) {
        let group: BTreeSet<FunctionId> = nodes.iter().map(|node| suspects[node.index()]).collect();
        let start = group.iter().copied().min_by_key(|&id| (role(id).is_glue(), id));
        if let Some(hops) = start.and_then(|start| {
            shortest_cycle(graph, start, |_, call| group.contains(&call.callee).then_some((call.callee, None)))
        }) {
            let error =
                located(program, sources, Code::Cycle, msg!("depends-on-itself", chain = chain(program, &hops)), &hops);
            errors.push(error.hint(msg!("nothing-may-lead-back")));
        }
    }
    errors
}

/// Marks the hooks that do nothing while they are already running. A hook that is alone in its group runs itself by
/// name, and is not marked: games may rely on it to go round until a condition stops it.
pub fn guard_hooks(program: &mut Program, graph: &CallGraph) {
    for &id in graph.groups().filter(|group| group.len() > 1).flatten() {
        let function = &mut program.functions[id];
        function.guarded = is_a_hook(function.role);
    }
}

/// Warnings that between them name every hook, reaction and offer that can set itself off.
pub fn hook_cycles(program: &Program, sources: &Sources, graph: &CallGraph) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for group in graph.groups().filter(|group| graph.is_a_cycle(group)) {
        let mut hooks: Vec<FunctionId> =
            group.iter().copied().filter(|&id| is_a_hook(program.functions[id].role)).collect();
        hooks.sort_compactly_by(|&id| (program.functions[id].role != Role::Reaction, id));
        let (mut named, mut traced) = (BTreeSet::new(), 0);
        for id in hooks {
            if named.contains(&id) {
                continue;
            }
            let hook = &program.functions[id];
            let is_in_group = |other| graph.are_in_one_group(id, other);
            let warning = if traced < CYCLES_TRACED {
                traced += 1;
                let follow = |visit, call: &Call| follow(program, visit, call).filter(|_| is_in_group(call.callee));
                let Some(hops) = shortest_cycle(graph, id, follow) else { continue };
                named.extend(hops.iter().map(|hop| hop.caller));
                let message = msg!("hook-sets-itself-off-by", chain = chain(program, &hops));
                located(program, sources, Code::HookCycle, message, &hops)
            } else {
                let onward = graph.summaries[id].calls.iter().find(|call| is_in_group(call.callee));
                Diagnostic::new(
                    Code::HookCycle,
                    onward.map_or(hook.span, |call| call.span),
                    msg!("hook-sets-itself-off"),
                )
            };
            warnings.push(warning.hint(match hook.role {
                Role::Reaction => msg!("running-reaction-is-deaf"),
                _ if hook.guarded => msg!("running-hook-is-guarded"),
                _ => msg!("hook-goes-round"),
            }));
        }
    }
    warnings
}

/// A function as it is reached, with the position of the definition that is its first argument, if that is known.
type Visit = (FunctionId, Option<usize>);

/// Where a call leads, unless it is for another definition: `publish(b)` runs the hook of `b`, and of no other news.
fn follow(program: &Program, (caller, subject): Visit, call: &Call) -> Option<Visit> {
    if let (Op::Dispatch(dispatch), Some(position)) = (&program.functions[caller].body.op, subject)
        && dispatch.case(position) != Some(call.callee)
    {
        return None;
    }
    let subject = match call.subject {
        Subject::Unknown => None,
        Subject::Same => subject,
        Subject::Named(position) => Some(position),
    };
    Some((call.callee, subject))
}

/// The shortest way from a function back to itself, by the calls that `follow` takes.
fn shortest_cycle(
    graph: &CallGraph,
    start: FunctionId,
    follow: impl Fn(Visit, &Call) -> Option<Visit>,
) -> Option<Vec<Hop>> {
    let mut reached_by: BTreeMap<Visit, (Visit, Span)> = BTreeMap::new();
    let mut pending = VecDeque::from([(start, None)]);
    loop {
        let visit = pending.pop_front()?;
        for call in &graph.summaries[visit.0].calls {
            let Some(next) = follow(visit, call) else { continue };
            if next.0 == start {
                let backwards =
                    std::iter::successors(Some((visit, call.span)), |(visit, _)| reached_by.get(visit).copied());
                let mut hops: Vec<Hop> = backwards.map(|((caller, _), span)| Hop { caller, span }).collect();
                hops.reverse();
                return Some(hops);
            }
            reached_by.entry(next).or_insert_with(|| {
                pending.push_back(next);
                (visit, call.span)
            });
        }
    }
}

fn chain(program: &Program, hops: &[Hop]) -> String {
    let mut names: Vec<&str> = hops.iter().map(|hop| &*program.functions[hop.caller].name).collect();
    names.dedup();
    names.push(names[0]);
    if names.len() > 12 {
        names.splice(6..names.len() - 5, ["…"]);
    }
    names.join(" → ")
}

fn located(program: &Program, sources: &Sources, code: Code, message: Message, hops: &[Hop]) -> Diagnostic {
    let functions = &program.functions;
    // The place shown is in the latest pack, since that one closed the cycle.
    let written = || hops.iter().filter(|hop| !functions[hop.caller].role.is_glue()).map(|hop| hop.span);
    let latest = written().map(|span| sources.pack_of(span)).max();
    let mut places = written().filter(|&span| Some(sources.pack_of(span)) == latest);
    let mut diagnostic = Diagnostic::new(code, places.next().unwrap_or(hops[0].span), message);
    diagnostic.related.extend(places.take(4).map(|span| (span, msg!("cycle-goes-on-here"))));
    diagnostic
}
