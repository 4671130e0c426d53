//! What bears on a statement of an effect: the conditions around it, and the values that those name.

use std::collections::{BTreeSet, HashSet};

use crate::compile::ir::{Expr, FunctionId, Op, VariableId};
use crate::source::Span;
use crate::vm::Machine;

const STEPS_FOR_A_NODE: usize = 10;

pub struct Bearing {
    /// The places of the rolls and calls that the statement depends on.
    pub evidence: BTreeSet<Span>,
    /// The variables with a `visible to` that decide whether the statement runs. To tell a player that it ran would
    /// tell them something of these.
    pub secrets: BTreeSet<VariableId>,
    /// Whether things that can be hidden decide it. That none is hidden just now would be a secret too.
    pub turns_on_hidden_things: bool,
}

impl Bearing {
    pub fn on(machine: &Machine, function: FunctionId, at: Span) -> Self {
        let program = &machine.program;
        let is_it = |expr: &Expr| {
            machine.charge(STEPS_FOR_A_NODE);
            expr.span == at && matches!(expr.op, Op::Write(..) | Op::Call(..) | Op::Chance(_))
        };
        let holds = |expr: &Expr, is_wanted: &dyn Fn(&Expr) -> bool| {
            let mut found = false;
            expr.walk(&mut |inner| found |= is_wanted(inner));
            found
        };
        let leaves = |expr: &Expr| matches!(expr.op, Op::Return(_) | Op::Break);
        let (mut own, mut around, mut passed, mut values) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut gone_through = Vec::new();
        program.functions[function].body.walk(&mut |expr| match &expr.op {
            _ if is_it(expr) => own.push(expr),
            Op::If(condition, ..) if holds(expr, &is_it) && !holds(condition, &is_it) => around.push(&**condition),
            Op::If(condition, ..) if own.is_empty() && holds(expr, &leaves) => passed.push(&**condition),
            Op::Repeat(times, body) if holds(body, &is_it) => around.push(times),
            Op::While(condition, body) if holds(body, &is_it) => passed.push(condition),
            Op::For(query, body) if holds(body, &is_it) => {
                gone_through.push(&query.source);
                passed.extend(query.up_to.iter().chain(&query.filter));
            }
            Op::Let(local, value) => values.push((*local, &**value)),
            _ => {}
        });
        // Visits some expressions, and the values of the locals that they name.
        let follow = |mut pending: Vec<_>, visit: &mut dyn FnMut(&Expr)| {
            let mut values = values.clone();
            while let Some(expr) = pending.pop() {
                Expr::walk(expr, &mut |inner| match inner.op {
                    Op::Local(local) => {
                        pending.extend(values.extract_if(.., |value| value.0 == local).map(|value| value.1))
                    }
                    _ => visit(inner),
                });
            }
        };
        let mut evidence = BTreeSet::new();
        follow([&own[..], &around].concat(), &mut |expr| {
            if matches!(expr.op, Op::Call(..) | Op::Chance(_) | Op::Roll(_) | Op::Pick(..)) {
                evidence.insert(expr.span);
            }
        });
        let mut search = SecretSearch {
            machine,
            secrets: BTreeSet::new(),
            reads_hidden_things: false,
            met: HashSet::new(),
            pending: Vec::new(),
        };
        let is_luck = |expr: &Expr| matches!(expr.op, Op::Chance(_) | Op::Roll(_));
        let (lucky, certain): (Vec<_>, Vec<_>) = around.into_iter().chain(passed).partition(|it| holds(it, &is_luck));
        follow(certain, &mut |expr| search.visit(expr));
        search.visit_callees();
        // Hidden things do not count in the rest. Of a roll, a side is told only that luck decided. And nearly every rule
        // runs inside a loop over the units, where one that is hidden shows up as an argument.
        let turns_on_hidden_things = search.reads_hidden_things;
        follow([lucky, gone_through].concat(), &mut |expr| search.visit(expr));
        search.visit_callees();
        Self { evidence, secrets: search.secrets, turns_on_hidden_things }
    }
}

/// Finds the secrets that expressions read, by themselves or through the formulas that they call.
struct SecretSearch<'m> {
    machine: &'m Machine<'m>,
    secrets: BTreeSet<VariableId>,
    reads_hidden_things: bool,
    met: HashSet<FunctionId>,
    pending: Vec<FunctionId>,
}

impl SecretSearch<'_> {
    fn visit(&mut self, expr: &Expr) {
        let (program, secrecy) = (&self.machine.program, &self.machine.secrecy);
        let mut callees = Vec::new();
        match &expr.op {
            Op::Read(place) | Op::Pile(_, place, _) => {
                let variable = &program.variables[place.variable];
                if variable.visible_to.is_some() {
                    self.secrets.insert(place.variable);
                }
                self.reads_hidden_things |= secrecy.can_mention_a_secret(variable.ty);
            }
            Op::AllMade(_) | Op::MadeFrom(_) => self.reads_hidden_things |= secrecy.can_hide(expr.ty.base),
            Op::Call(callee, arguments) => callees.extend(program.callee(*callee, arguments)),
            Op::Dispatch(dispatch) => callees.extend(dispatch.cases.iter().map(|case| case.1).chain(dispatch.default)),
            _ => {}
        }
        self.pending.extend(callees.into_iter().filter(|&callee| self.met.insert(callee)));
    }

    fn visit_callees(&mut self) {
        let machine = self.machine;
        while let Some(callee) = self.pending.pop() {
            machine.program.functions[callee].body.walk(&mut |expr| {
                machine.charge(STEPS_FOR_A_NODE);
                self.visit(expr);
            });
        }
    }
}
