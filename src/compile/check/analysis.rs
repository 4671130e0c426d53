//! What follows from who calls whom: cycles, priorities, constants, and words that belong in tests.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use petgraph::graph::{DiGraph, NodeIndex};

use super::Checker;
use super::index::Symbol;
use crate::compile::ir::{Expr, FunctionId, HostCall, Id, Op, Program, Role, Table, Type};
use crate::compile::syntax::ast::FieldNote;
use crate::source::{Code, Diagnostic, Span};

/// What one body does by itself.
#[derive(Default)]
struct Summary {
    calls: Vec<(FunctionId, Span)>,
    /// Where it first depends on the game, or acts on it.
    live: Option<Span>,
    drives_a_test: bool,
}

type Summaries = Table<FunctionId, Summary>;

fn summarise(program: &Program, body: &Expr) -> Summary {
    let mut summary = Summary::default();
    body.walk(&mut |expr| {
        let mut call = |function: FunctionId| summary.calls.push((function, expr.span));
        let mut is_live = true;
        match &expr.op {
            Op::Offer { label, body, .. } => [*label, *body].into_iter().for_each(call),
            Op::Host(host, _) => {
                summary.drives_a_test = true;
                if let HostCall::Start(function) = host {
                    call(*function);
                }
            }
            Op::Read(_) | Op::Write(..) | Op::Initialise(..) | Op::AllMade(_) | Op::MadeFrom(_) | Op::New(_) => {}
            Op::Chance(_) | Op::Pick(_) | Op::Roll(_) | Op::Pile(..) | Op::Say(..) | Op::Choose(_) => {}
            // The words of a text may hold names, which may read the game.
            Op::Binary(_, text, _) if text.ty == Type::TEXT => {}
            Op::AnyOffer(_) => {}
            Op::Origin(made) if matches!(made.ty.base, crate::compile::ir::Base::Made(_)) => {}
            op => {
                is_live = false;
                match op {
                    Op::Call(function, arguments) => program.callee(*function, arguments).into_iter().for_each(call),
                    Op::Dispatch(dispatch) => {
                        dispatch.cases.iter().map(|case| case.1).chain(dispatch.default).for_each(call)
                    }
                    Op::Setting(setting) => program.settings[*setting].values.iter().for_each(|value| call(value.1)),
                    Op::Present(kind) => program.kinds[*kind].present.into_iter().for_each(call),
                    _ => {}
                }
            }
        }
        if is_live {
            summary.live.get_or_insert(expr.span);
        }
    });
    summary
}

/// The groups of functions that can reach each other, callees before callers.
fn groups(summaries: &Summaries, counts: impl Fn(FunctionId) -> bool) -> Vec<Vec<FunctionId>> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in summaries.ids() {
        graph.add_node(());
    }
    for (caller, summary) in summaries.iter().filter(|(caller, _)| counts(*caller)) {
        for (callee, _) in &summary.calls {
            graph.add_edge(NodeIndex::new(caller.index()), NodeIndex::new(callee.index()), ());
        }
    }
    let ids = |group: Vec<NodeIndex>| group.into_iter().map(|node| FunctionId::new(node.index())).collect();
    petgraph::algo::kosaraju_scc(&graph).into_iter().map(ids).collect()
}

/// The shortest way from a function back to itself, as each caller with the place of its call.
fn circle(summaries: &Summaries, group: &[FunctionId], start: FunctionId) -> Option<Vec<(FunctionId, Span)>> {
    let group: BTreeSet<FunctionId> = group.iter().copied().collect();
    let mut reached_from = BTreeMap::new();
    let mut pending = VecDeque::from([start]);
    while let Some(caller) = pending.pop_front() {
        for &(callee, span) in summaries[caller].calls.iter().filter(|call| group.contains(&call.0)) {
            reached_from.entry(callee).or_insert_with(|| {
                pending.push_back(callee);
                (caller, span)
            });
        }
    }
    let mut steps = vec![*reached_from.get(&start)?];
    while let Some(&(caller, _)) = steps.last().filter(|step| step.0 != start) {
        steps.push(reached_from[&caller]);
    }
    steps.reverse();
    Some(steps)
}

fn is_hook(role: Role) -> bool {
    matches!(role, Role::HookBody | Role::Reaction)
}

impl Checker<'_> {
    pub(super) fn analyse(&mut self) {
        let summaries = self.program.functions.map(|function| summarise(&self.program, &function.body));
        let roles = self.program.functions.map(|function| function.role);
        let mut has_recursion = false;
        for group in groups(&summaries, |function| !is_hook(roles[function])) {
            let start = group.iter().copied().min_by_key(|&id| (is_glue(roles[id]), id)).unwrap_or_default();
            if let Some(steps) = circle(&summaries, &group, start).filter(|_| !is_hook(roles[start])) {
                let hint = "nothing may lead back to itself; to do something again, use `repeat` or `while`";
                self.report_circle(Code::Cycle, "this depends on itself", &steps, hint);
                has_recursion = true;
            }
        }
        let mut in_tests_only = roles.map(|_| false);
        for group in groups(&summaries, |_| true) {
            let (id, summary) = (group[0], &summaries[group[0]]);
            let is_constant = |call: &(FunctionId, Span)| self.program.functions[call.0].is_constant;
            self.program.functions[id].is_constant =
                group.len() == 1 && summary.live.is_none() && summary.calls.iter().all(is_constant);
            if group.len() > 1 && !has_recursion {
                self.guard_hooks(&summaries, &group);
            }
            for id in group {
                self.program.functions[id].is_outdated |=
                    summaries[id].calls.iter().any(|call| self.program.functions[call.0].is_outdated);
                let helper = summaries[id].calls.iter().find(|call| in_tests_only[call.0]);
                in_tests_only[id] = roles[id] == Role::Effect && (summaries[id].drives_a_test || helper.is_some());
                if let Some(&(_, span)) = helper.filter(|_| !matches!(roles[id], Role::Effect | Role::Test)) {
                    self.error(Code::Misplaced, span, "this effect uses words that are for tests only");
                }
            }
        }
        if !has_recursion {
            self.require_constants(&summaries);
        }
    }

    fn guard_hooks(&mut self, summaries: &Summaries, group: &[FunctionId]) {
        let mut reactions = Vec::new();
        for &id in group {
            let function = &mut self.program.functions[id];
            function.guarded = is_hook(function.role);
            reactions.extend((function.role == Role::Reaction).then_some(id));
        }
        if let Some(steps) = reactions.into_iter().min().and_then(|first| circle(summaries, group, first)) {
            let hint = "while it runs it hears no event, so it will not react to what it causes";
            self.report_circle(Code::HookCycle, "this hook can set itself off", &steps, hint);
        }
    }

    fn report_circle(&mut self, code: Code, message: &str, steps: &[(FunctionId, Span)], hint: &str) {
        let functions = &self.program.functions;
        let mut names: Vec<&str> = steps.iter().map(|step| &*functions[step.0].name).collect();
        names.dedup();
        names.push(names[0]);
        if names.len() > 12 {
            names.splice(6..names.len() - 5, ["…"]);
        }
        // The place shown is in the latest pack, since that one closed the circle.
        let written = || steps.iter().filter(|step| !is_glue(functions[step.0].role)).map(|step| step.1);
        let latest = written().map(|span| self.sources.pack_of(span)).max();
        let mut places = written().filter(|&span| Some(self.sources.pack_of(span)) == latest);
        let mut diagnostic =
            Diagnostic::new(code, places.next().unwrap_or(steps[0].1), format!("{message}: {}", names.join(" → ")));
        diagnostic.related.extend(places.take(4).map(|span| (span, "and on through here".to_owned())));
        self.report(diagnostic.hint(hint));
    }

    fn require_constants(&mut self, summaries: &Summaries) {
        for (id, what) in std::mem::take(&mut self.must_be_constant) {
            let live_call = summaries[id].calls.iter().find(|call| !self.program.functions[call.0].is_constant);
            if let Some(span) = summaries[id].live.or(live_call.map(|call| call.1)) {
                let message = format!("{what} is settled before play, so it cannot depend on this");
                let error = Diagnostic::new(Code::NotConstant, span, message);
                self.report(error.hint("use numbers and settings, or change the state in `on start { … }`"));
            }
        }
    }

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
                if let Some(ends) = ends_of(ends.collect()).filter(|_| !stated.contains(&bodies[0].0)) {
                    let value =
                        self.clamp(Expr::constant(ends[0].0, Type::INT, ends[0].1), self.program.fields[id].bounds);
                    let function = self.sibling(reader, value);
                    self.program.fields[id].given.push((bodies[0].0, function));
                    self.program.inferred_priorities.push((bodies[0].0, ends));
                }
            }
        }
    }
}

fn is_glue(role: Role) -> bool {
    matches!(role, Role::Link | Role::Reader | Role::Runner)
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
