//! Turns a condition into a measure of how nearly it holds, so that a bot can work toward a goal it has not met.
//!
//! Truths are measured in thousandths, and so are the numbers that they are counted into.

use super::Checker;
use crate::compile::ir::{Dispatch, Expr, Fold, Folding, FunctionId, Op, Operator, Query, Role, Type};
use crate::source::Span;
use crate::source::limits;

const WHOLE: i64 = 1_000;
/// Numbers are cut off here, so that no measure overflows.
const LARGEST: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// Of a goal: each part of an `and` helps.
    Goal,
    /// Of a filter: a thing counts only as far as it meets all parts.
    Filter,
    Number,
}

fn number(value: i64, span: Span) -> Expr {
    Expr::constant(value, Type::INT, span)
}

fn calculated(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::binary(operator, left, right, Type::INT)
}

fn with_number(operator: Operator, left: Expr, right: i64) -> Expr {
    let span = left.span;
    calculated(operator, left, number(right, span))
}

fn opposite(truth: Expr) -> Expr {
    calculated(Operator::Subtract, number(WHOLE, truth.span), truth)
}

fn size(value: Expr) -> Expr {
    calculated(Operator::Max, value.clone(), with_number(Operator::Multiply, value, -1))
}

impl Checker<'_> {
    /// `nearness(formula(…))`, as a percentage.
    pub(super) fn nearness(&mut self, formula: FunctionId, arguments: Vec<Expr>, span: Span) -> Expr {
        let measured = self.measured(formula, Measure::Goal);
        Expr { ty: Type::PERCENT, ..with_number(Operator::Divide, self.call(measured, arguments, span), WHOLE / 100) }
    }

    /// The function that measures another. Its body waits until that one is linked.
    fn measured(&mut self, of: FunctionId, measure: Measure) -> FunctionId {
        if let Some(&known) = self.measures.get(&(of, measure)) {
            return known;
        }
        let model = &self.program.functions[of];
        let (name, parameters, span) = (model.name.clone(), model.parameters().to_vec(), model.span);
        let id = self.function(name, Role::Link, &parameters, Type::INT, span);
        self.measures.insert((of, measure), id);
        self.measures_to_write.push((of, measure, id));
        id
    }

    pub(super) fn link_measures(&mut self) {
        while let Some((of, measure, id)) = self.measures_to_write.pop() {
            let model = self.program.functions[of].clone();
            let mut returns_early = false;
            model.body.walk(&mut |expr| returns_early |= matches!(expr.op, Op::Return(_)));
            self.program.functions[id].locals = model.locals;
            self.program.functions[id].implicit_names = model.implicit_names;
            self.program.functions[id].body = match returns_early {
                true => plainly(self.call(of, self.own_arguments(of), model.span), measure),
                false => self.measure(id, model.body, measure),
            };
        }
    }

    fn measure(&mut self, within: FunctionId, expr: Expr, measure: Measure) -> Expr {
        let Expr { op, ty, span } = expr;
        let mut inner = |expr: Expr, measure| limits::with_stack(|| self.measure(within, expr, measure));
        let op = match op {
            Op::Block(mut statements) if ty != Type::NEVER => {
                let last = statements.pop().map(|last| inner(last, measure));
                Op::Block(statements.into_iter().chain(last).collect())
            }
            Op::If(condition, then, Some(otherwise)) => {
                Op::If(condition, inner(*then, measure).into(), Some(inner(*otherwise, measure).into()))
            }
            Op::Not(truth) => return opposite(inner(*truth, measure)),
            Op::Binary(Operator::Or, one, other) => {
                return calculated(Operator::Max, inner(*one, measure), inner(*other, measure));
            }
            Op::Binary(Operator::And, one, other) if measure == Measure::Goal => {
                return with_number(
                    Operator::Divide,
                    calculated(Operator::Add, inner(*one, measure), inner(*other, measure)),
                    2,
                );
            }
            Op::Binary(Operator::And, one, other) => {
                // The second part may rely on the first, so it is looked at only if that is at least a little true.
                let (one, other) = (inner(*one, measure), inner(*other, measure));
                let (local, first) = self.local(within, "first", Type::INT);
                let is_possible = Expr::binary(Operator::Greater, first.clone(), number(0, span), Type::BOOL);
                let both = Op::If(
                    is_possible.into(),
                    calculated(Operator::Min, first, other).into(),
                    Some(number(0, span).into()),
                );
                Op::Block(vec![Expr::assignment(local, one, span), Expr::new(both, Type::INT, span)])
            }
            Op::Binary(operator @ (Operator::Add | Operator::Subtract), one, other) if ty == Type::INT => {
                return within_reach(
                    calculated(operator, inner(*one, measure), inner(*other, measure)),
                    LARGEST * WHOLE,
                );
            }
            Op::Binary(operator, one, other) if ty == Type::BOOL && one.ty.is_number() && other.ty.is_number() => {
                let sides = [*one, *other].map(|side| inner(side, Measure::Number));
                return self.closeness(within, operator, sides, span);
            }
            Op::Binary(operator @ (Operator::Equal | Operator::NotEqual), one, other) => {
                let Some(truth) = self.declared_nearness(&one, &other).or_else(|| self.declared_nearness(&other, &one))
                else {
                    return plainly(Expr::new(Op::Binary(operator, one, other), ty, span), measure);
                };
                return if operator == Operator::Equal { truth } else { opposite(truth) };
            }
            Op::Fold(fold) if matches!(fold.how, Folding::Count | Folding::Any | Folding::All) => {
                return self.measure_fold(within, *fold, span);
            }
            Op::Call(formula, arguments) if self.program.functions[formula].role != Role::Effect => {
                Op::Call(self.measured(formula, measure), arguments)
            }
            Op::Dispatch(dispatch) => {
                let cases =
                    dispatch.cases.iter().map(|&(position, case)| (position, self.measured(case, measure))).collect();
                Op::Dispatch(
                    Dispatch { cases, default: dispatch.default.map(|default| self.measured(default, measure)) }.into(),
                )
            }
            op => return plainly(Expr::new(op, ty, span), measure),
        };
        Expr::new(op, Type::INT, span)
    }

    fn measure_fold(&mut self, within: FunctionId, Fold { how, query, value, .. }: Fold, span: Span) -> Expr {
        let fold = |how, query, value, fallback| {
            Expr::new(Op::Fold(Fold { how, query, value, fallback }.into()), Type::INT, span)
        };
        let always = || Expr::constant(1, Type::BOOL, span);
        if how == Folding::All {
            let (count, value) =
                (fold(Folding::Count, query.clone(), always(), None), self.measure(within, value, Measure::Goal));
            let lacking = fold(Folding::Sum, query, opposite(value), None);
            return opposite(calculated(Operator::Divide, lacking, with_number(Operator::Max, count, 1)));
        }
        let filter = query.filter.clone().unwrap_or_else(always);
        let matches = if how == Folding::Any { Expr::binary(Operator::And, filter, value, Type::BOOL) } else { filter };
        let (query, value) = (Query { filter: None, ..query }, self.measure(within, matches, Measure::Filter));
        match how {
            Folding::Any => fold(Folding::Max, query, value, Some(number(0, span))),
            _ => within_reach(fold(Folding::Sum, query, value, None), LARGEST * WHOLE),
        }
    }

    /// Half at the line between true and false, and ever nearer to all or nothing away from it.
    fn closeness(&mut self, within: FunctionId, operator: Operator, sides: [Expr; 2], span: Span) -> Expr {
        let [(a, one), (b, other), (g, gap)] = ["one", "other", "gap"].map(|name| self.local(within, name, Type::INT));
        let [left, right] = sides;
        let offset = match operator {
            Operator::GreaterOrEqual | Operator::Less => WHOLE / 2,
            Operator::Greater | Operator::LessOrEqual => -WHOLE / 2,
            _ => 0,
        };
        let difference = with_number(Operator::Add, calculated(Operator::Subtract, one, other.clone()), offset);
        let scale = with_number(Operator::Max, with_number(Operator::Divide, size(other), 3), 2 * WHOLE);
        let away = calculated(
            Operator::Divide,
            with_number(Operator::Multiply, gap.clone(), WHOLE),
            calculated(Operator::Add, size(gap), scale),
        );
        let above = || with_number(Operator::Divide, with_number(Operator::Add, away.clone(), WHOLE), 2);
        let truth = match operator {
            Operator::Greater | Operator::GreaterOrEqual => above(),
            Operator::Less | Operator::LessOrEqual => opposite(above()),
            Operator::Equal => opposite(size(away)),
            _ => size(away),
        };
        let steps = [(a, left), (b, right), (g, difference)].map(|(local, value)| Expr::assignment(local, value, span));
        Expr::new(Op::Block(steps.into_iter().chain([truth]).collect()), Type::INT, span)
    }

    /// For `thing.state == value`, what a formula `nearness_of_state(thing, value)` says, if there is one.
    fn declared_nearness(&self, state: &Expr, value: &Expr) -> Option<Expr> {
        let Op::Read(place) = &state.op else { return None };
        let measures = self.program.conventions.measures.get(&place.variable)?;
        let arguments: Vec<Expr> = place.path.iter().chain([value]).cloned().collect();
        let takes_them = |&formula: &FunctionId| {
            let parameters = self.program.functions[formula].parameters();
            parameters.len() == arguments.len()
                && arguments.iter().zip(parameters).all(|(argument, parameter)| super::fits(argument.ty, parameter.ty))
        };
        let formula = measures.iter().copied().find(takes_them)?;
        let percent = with_number(Operator::Max, within_reach(self.call(formula, arguments, state.span), 100), 0);
        Some(with_number(Operator::Multiply, percent, WHOLE / 100))
    }
}

fn within_reach(value: Expr, most: i64) -> Expr {
    with_number(Operator::Max, with_number(Operator::Min, value, most), -most)
}

/// The measure of an expression that cannot be nearly true: its own value, in thousandths.
fn plainly(expr: Expr, measure: Measure) -> Expr {
    with_number(Operator::Multiply, if measure == Measure::Number { within_reach(expr, LARGEST) } else { expr }, WHOLE)
}
