//! Who calls whom.

use petgraph::graph::{DiGraph, NodeIndex};

use crate::compile::ir::{Base, Expr, FunctionId, HostCall, Id, IdVec, Op, Program, Shape, Type};
use crate::source::Span;

pub struct CallGraph {
    pub summaries: IdVec<FunctionId, Summary>,
    /// Every function, callees before callers, with the members of each group side by side.
    order: Vec<FunctionId>,
    /// For each function, where its group lies in `order`.
    ranges: IdVec<FunctionId, (u32, u32)>,
}

/// What one body does by itself.
#[derive(Default)]
pub struct Summary {
    pub calls: Vec<Call>,
    /// Where it first depends on the game, or acts on it.
    pub live: Option<Span>,
    pub drives_a_test: bool,
}

#[derive(Clone, Copy)]
pub struct Call {
    pub callee: FunctionId,
    pub span: Span,
    pub subject: Subject,
}

/// The first argument of a call, which is what picks a hook.
#[derive(Clone, Copy)]
pub enum Subject {
    Unknown,
    /// The caller's own first argument.
    Same,
    /// The definition at this position of its kind.
    Named(usize),
}

impl Subject {
    fn of(op: &Op) -> Self {
        match op {
            Op::Dispatch(_) => Self::Same,
            Op::Call(_, arguments) => match arguments.first() {
                Some(Expr { op: Op::Local(local), .. }) if local.index() == 0 => Self::Same,
                Some(&Expr { op: Op::Constant(position), ty, .. })
                    if matches!(ty.base, Base::Definition(_)) && ty.shape == Shape::One =>
                {
                    Self::Named(position as usize)
                }
                _ => Self::Unknown,
            },
            _ => Self::Unknown,
        }
    }
}

impl CallGraph {
    pub fn of(program: &Program) -> Self {
        let summaries = program.functions.map(|function| summarise(program, &function.body));
        let edges = summaries
            .iter()
            .flat_map(|(caller, summary)| summary.calls.iter().map(move |call| (caller.index(), call.callee.index())));
        let (mut order, mut ranges) = (Vec::new(), summaries.map(|_| (0, 0)));
        for group in components(summaries.values().len(), edges) {
            let range = (order.len() as u32, (order.len() + group.len()) as u32);
            for node in group {
                order.push(FunctionId::new(node.index()));
                ranges[FunctionId::new(node.index())] = range;
            }
        }
        Self { summaries, order, ranges }
    }

    /// The groups of functions that can reach each other, callees before callers. Most have one member.
    pub fn groups(&self) -> impl Iterator<Item = &[FunctionId]> {
        self.order.chunk_by(|&one, &other| self.are_in_one_group(one, other))
    }

    pub fn group_of(&self, function: FunctionId) -> &[FunctionId] {
        let (start, end) = self.ranges[function];
        &self.order[start as usize..end as usize]
    }

    pub fn are_in_one_group(&self, one: FunctionId, other: FunctionId) -> bool {
        self.ranges[one] == self.ranges[other]
    }

    /// Whether the members of a group can lead back to themselves.
    pub fn is_a_cycle(&self, group: &[FunctionId]) -> bool {
        group.len() > 1 || self.summaries[group[0]].calls.iter().any(|call| call.callee == group[0])
    }
}

/// The strongly connected components of a graph, each after all those that it leads to.
pub fn components(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<NodeIndex>> {
    let mut graph = DiGraph::<(), ()>::with_capacity(nodes, 0);
    for _ in 0..nodes {
        graph.add_node(());
    }
    for (from, to) in edges {
        graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
    }
    petgraph::algo::kosaraju_scc(&graph)
}

/// Gives `visit` each function that one node may run, leaving out the nodes under it.
pub fn each_callee(program: &Program, op: &Op, mut visit: impl FnMut(FunctionId)) {
    match op {
        Op::Call(function, arguments) => {
            if let Some(callee) = program.callee(*function, arguments) {
                visit(callee);
            }
        }
        Op::Dispatch(dispatch) => dispatch.cases.iter().map(|case| case.1).chain(dispatch.default).for_each(visit),
        Op::Offer { label, body, .. } => [*label, *body].into_iter().for_each(visit),
        Op::Host(HostCall::Start(function), _) => visit(*function),
        Op::Setting(setting) => program.settings[*setting].values.iter().for_each(|value| visit(value.1)),
        Op::Present(kind) => {
            if let Some(present) = program.kinds[*kind].present {
                visit(present);
            }
        }
        _ => {}
    }
}

fn summarise(program: &Program, body: &Expr) -> Summary {
    let mut summary = Summary::default();
    body.walk(&mut |expr| {
        each_callee(program, &expr.op, |callee| {
            summary.calls.push(Call { callee, span: expr.span, subject: Subject::of(&expr.op) })
        });
        summary.drives_a_test |= matches!(expr.op, Op::Host(..));
        if is_live(&expr.op) {
            summary.live.get_or_insert(expr.span);
        }
    });
    summary
}

/// Whether one node depends on the game, or acts on it.
fn is_live(op: &Op) -> bool {
    match op {
        Op::Read(_) | Op::Write(..) | Op::Initialise(..) | Op::AllMade(_) | Op::MadeFrom(_) | Op::New(_) => true,
        Op::Chance(_) | Op::Pick(..) | Op::Roll(_) | Op::Pile(..) | Op::Say(..) => true,
        Op::Choose(_) | Op::Offer { .. } | Op::AnyOffer(_) | Op::Host(..) => true,
        // The words of a text may hold names, which may read the game.
        Op::Binary(_, text, _) => text.ty == Type::TEXT,
        Op::Origin(made) => matches!(made.ty.base, Base::Made(_)),
        _ => false,
    }
}
