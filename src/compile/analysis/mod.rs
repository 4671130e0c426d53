//! What follows from who calls whom in a linked program: cycles, constants, words that belong in tests, and the point
//! at which a body works out the names that its kind gives it. These passes read no syntax.

mod call_graph;
mod cycles;
mod deferral;
mod footprint;

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::ir::{FunctionId, Program, Role};
use crate::source::{Code, Diagnostic, Message, Sources, Span, msg};
use call_graph::CallGraph;
pub use footprint::is_harmless;

/// `must_be_constant` has the values that are settled before play, each with what it is.
pub fn analyse(
    program: &mut Program,
    sources: &Sources,
    must_be_constant: &BTreeMap<FunctionId, Message>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let graph = CallGraph::of(program);
    find_constants(program, &graph);
    follow_test_words(program, &graph, diagnostics);
    let recursions = cycles::recursions(program, sources, &graph);
    if !recursions.is_empty() {
        return diagnostics.extend(recursions);
    }
    cycles::guard_hooks(program, &graph);
    diagnostics.extend(cycles::hook_cycles(program, sources, &graph));
    for (&id, what) in must_be_constant {
        let summary = &graph.summaries[id];
        let live_call = summary.calls.iter().find(|call| !program.functions[call.callee].is_constant);
        if let Some(span) = summary.live.or(live_call.map(|call| call.span)) {
            let message = msg!("settled-before-play", what = what);
            let error = Diagnostic::new(Code::NotConstant, span, message);
            diagnostics.push(error.hint(msg!("use-numbers-and-settings")));
        }
    }
    if !diagnostics.iter().any(Diagnostic::is_error) {
        deferral::defer_implicit_names(program, &graph);
    }
}

/// The first call that starts a chain of more than `most` calls, each inside the one before.
pub fn call_deeper_than(program: &Program, most: usize) -> Option<Span> {
    let (graph, mut depths) = (CallGraph::of(program), program.functions.map(|_| 0));
    for &id in graph.groups().flatten() {
        let Some(deepest) = graph.summaries[id].calls.iter().max_by_key(|call| depths[call.callee]) else { continue };
        depths[id] = depths[deepest.callee] + 1;
        if depths[id] > most {
            return Some(deepest.span);
        }
    }
    None
}

fn find_constants(program: &mut Program, graph: &CallGraph) {
    for group in graph.groups().filter(|group| !graph.is_a_cycle(group)) {
        let summary = &graph.summaries[group[0]];
        program.functions[group[0]].is_constant =
            summary.live.is_none() && summary.calls.iter().all(|call| program.functions[call.callee].is_constant);
    }
}

/// An effect that uses the words of tests is for tests and strategies only, and so is an effect that calls it.
/// What calls an outdated function is outdated.
fn follow_test_words(program: &mut Program, graph: &CallGraph, diagnostics: &mut Vec<Diagnostic>) {
    let mut is_for_tests = program.functions.map(|_| false);
    let hooks =
        program.kinds.iter().filter(|&(id, _)| program.vocabulary.is_a_strategy(id)).flat_map(|(_, kind)| &kind.hooks);
    let plans: BTreeSet<FunctionId> = hooks.flat_map(|&hook| &program.hooks[hook].bodies).map(|body| body.1).collect();
    for &id in graph.groups().flatten() {
        let (summary, role) = (&graph.summaries[id], program.functions[id].role);
        if summary.calls.iter().any(|call| program.functions[call.callee].is_outdated) {
            program.functions[id].is_outdated = true;
        }
        let helper = summary.calls.iter().find(|call| is_for_tests[call.callee]);
        let passes_it_on = role == Role::Effect || role.is_glue() || plans.contains(&id);
        is_for_tests[id] = passes_it_on && (summary.drives_a_test || helper.is_some());
        if let Some(call) = helper
            && !passes_it_on
            && role != Role::Test
        {
            let message = msg!("effect-uses-test-words");
            diagnostics.push(Diagnostic::new(Code::Misplaced, call.span, message));
        }
    }
}
