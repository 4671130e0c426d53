//! Lets a condition guard a kind's `let`.
//!
//! A body that uses such a name starts by working it out, so that it keeps one value whatever the body changes. If
//! working it out may fault, this pass puts that off until the name is read, or until the body is about to change what
//! the name depends on. The value is the same, and a path that never needs it cannot fault on it.

use std::collections::BTreeSet;

use super::call_graph::CallGraph;
use super::footprint::{Footprint, Footprints};
use crate::compile::ir::{Expr, Function, LocalId, Op, Parameter, Program, Type};
use crate::source::limits;

/// Each name that is put off makes the body larger, so any past this many are worked out as it starts.
const NAMES_DEFERRED: usize = 32;

pub fn defer_implicit_names(program: &mut Program, graph: &CallGraph) {
    let mut footprints = Footprints::new(program, graph);
    let with_names = program.functions.iter().filter(|(_, function)| function.implicit_names > 0);
    let deferred: Vec<_> =
        with_names.filter_map(|(id, function)| Some((id, defer(function, &mut footprints)?))).collect();
    for (id, function) in deferred {
        program.functions[id].locals = function.locals;
        program.functions[id].deferred_body = Some(function.body.into());
    }
}

/// The same function with its names put off, if it has any that may fault.
fn defer(function: &Function, footprints: &mut Footprints) -> Option<Function> {
    let Op::Block(statements) = &function.body.op else { return None };
    let prologue = statements.get(..function.implicit_names as usize)?;
    // A name that is an argument of another stays where it is.
    let mut arguments = BTreeSet::new();
    for statement in prologue {
        statement.walk(&mut |expr| {
            if let Op::Local(local) = expr.op {
                arguments.insert(local);
            }
        });
    }
    let mut risky = Vec::new();
    for (at, statement) in prologue.iter().enumerate() {
        let Op::Let(local, value) = &statement.op else { continue };
        let footprint = footprints.of_tree(value);
        if footprint.may_fault && !arguments.contains(local) && risky.len() < NAMES_DEFERRED {
            risky.push((at, *local, value, footprint));
        }
    }
    if risky.is_empty() {
        return None;
    }
    let (mut deferred, mut statements, mut flags) = (function.clone(), statements.clone(), Vec::new());
    for (at, local, value, footprint) in risky {
        let span = value.span;
        let assign = |local, value| Expr::assignment(local, value, span);
        let is_known = deferred.locals.push(Parameter { name: "is_known".into(), ty: Type::BOOL, bounds: None, span });
        flags.push(assign(is_known, Expr::constant(0, Type::BOOL, span)));
        let original = std::mem::replace(&mut statements[at], assign(local, Expr::constant(0, value.ty, span)));
        let is_unknown = Expr::new(Op::Not(Expr::new(Op::Local(is_known), Type::BOOL, span).into()), Type::BOOL, span);
        let once = Expr::statements(vec![original, assign(is_known, Expr::constant(1, Type::BOOL, span))], span);
        let work_out = once.only_if(Some(is_unknown));
        let mut placer = Placer { footprints, local, footprint, work_out, is_needed_after_loop: false };
        placer.in_sequence(statements[prologue.len()..].iter_mut(), false);
    }
    flags.append(&mut statements);
    deferred.body.op = Op::Block(flags);
    Some(deferred)
}

/// Walks a body backwards, to put the working out of one name wherever it may first be needed.
struct Placer<'p, 'a> {
    footprints: &'p mut Footprints<'a>,
    local: LocalId,
    /// What the name depends on.
    footprint: Footprint,
    /// Works the name out, unless that has been done.
    work_out: Expr,
    is_needed_after_loop: bool,
}

impl Placer<'_, '_> {
    /// Is told whether the name may be read after `expr`. Gives whether it may be read in or after it.
    fn place(&mut self, expr: &mut Expr, is_needed_after: bool) -> bool {
        let is_needed = limits::with_stack(|| self.place_inside(expr, is_needed_after));
        let comes_first = match expr.op {
            Op::Local(local) => local == self.local,
            // A choice waits before the bodies of its options run. Any other node acts after its parts.
            Op::Choose(_) => is_needed && self.disturbs(expr),
            _ => is_needed_after && self.disturbs(expr),
        };
        if comes_first {
            let (ty, span) = (expr.ty, expr.span);
            let node = std::mem::replace(expr, Expr::mistaken(span));
            *expr = Expr::new(Op::Block(vec![self.work_out.clone(), node]), ty, span);
        }
        is_needed
    }

    fn place_inside(&mut self, expr: &mut Expr, is_needed_after: bool) -> bool {
        match &mut expr.op {
            Op::Local(local) => is_needed_after || *local == self.local,
            Op::Block(statements) => self.in_sequence(statements.iter_mut(), is_needed_after),
            Op::Binary(_, left, right) => self.in_sequence([&mut **left, right].into_iter(), is_needed_after),
            Op::Return(value) => self.in_sequence(value.as_deref_mut().into_iter(), false),
            Op::Break => self.is_needed_after_loop,
            Op::If(condition, then, otherwise) => {
                let in_then = self.place(then, is_needed_after);
                let in_otherwise = self.in_sequence(otherwise.as_deref_mut().into_iter(), is_needed_after);
                self.place(condition, in_then || in_otherwise)
            }
            // One body runs at most, and only the bodies can change anything.
            Op::Choose(_) => {
                let parts = expr.op.children_mut().into_iter();
                parts.fold(is_needed_after, |is_needed, part| self.place(part, is_needed_after) || is_needed)
            }
            // The parts of any other node are taken to run in any order, and any number of times.
            _ => {
                let mut is_needed = is_needed_after;
                expr.walk(&mut |part| is_needed |= matches!(part.op, Op::Local(local) if local == self.local));
                let outer = self.is_needed_after_loop;
                if matches!(expr.op, Op::For(..) | Op::While(..) | Op::Repeat(..)) {
                    self.is_needed_after_loop = is_needed_after;
                }
                for part in expr.op.children_mut() {
                    self.place(part, is_needed);
                }
                self.is_needed_after_loop = outer;
                is_needed
            }
        }
    }

    fn in_sequence<'e>(&mut self, parts: impl DoubleEndedIterator<Item = &'e mut Expr>, is_needed_after: bool) -> bool {
        parts.rfold(is_needed_after, |is_needed, part| self.place(part, is_needed))
    }

    fn disturbs(&mut self, node: &Expr) -> bool {
        self.footprints.of_node(node).disturbs(&self.footprint)
    }
}
