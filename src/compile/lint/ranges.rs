//! The least and the most that an expression can be, as far as declared ranges prove.

use std::collections::HashMap;

use super::Linter;
use crate::compile::ir::{Base, Bounds, Expr, Op, Operator, Shape, Type};

const FALSE: Bounds = Bounds { least: 0, most: 0 };
const TRUE: Bounds = Bounds { least: 1, most: 1 };
const EITHER: Bounds = Bounds { least: 0, most: 1 };

/// What is known of some state, by the way it is written.
type Facts = HashMap<String, Bounds>;

/// The expression that gives a body its value, past the names that it starts by working out.
fn result_of(mut body: &Expr) -> &Expr {
    while let Op::Block(statements) = &body.op
        && let Some((last, before)) = statements.split_last()
        && before.iter().all(|statement| matches!(statement.op, Op::Let(..)))
    {
        body = last;
    }
    body
}

fn negated(operator: Operator) -> Option<Operator> {
    use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let pairs = [(Less, GreaterOrEqual), (Greater, LessOrEqual), (Equal, NotEqual)];
    pairs
        .into_iter()
        .find_map(|(one, other)| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == operator))
        .map(|pair| pair.1)
}

fn narrowed(range: Bounds, operator: Operator, number: i64) -> Bounds {
    let Bounds { least, most } = range;
    match operator {
        Operator::Less => Bounds { least, most: most.min(number - 1) },
        Operator::LessOrEqual => Bounds { least, most: most.min(number) },
        Operator::Greater => Bounds { least: least.max(number + 1), most },
        Operator::GreaterOrEqual => Bounds { least: least.max(number), most },
        Operator::Equal => Bounds { least: least.max(number), most: most.min(number) },
        _ => Bounds { least: least + i64::from(least == number), most: most - i64::from(most == number) },
    }
}

impl Linter<'_> {
    /// Settings count as unknown, since a level or a mod may change them.
    pub(super) fn range(&self, expr: &Expr) -> Bounds {
        let unknown = if expr.ty == Type::BOOL { EITHER } else { Bounds::INT };
        match &expr.op {
            _ if expr.ty.shape != Shape::One || !matches!(expr.ty.base, Base::Int | Base::Percent | Base::Bool) => {
                unknown
            }
            &Op::Constant(number) => Bounds { least: number, most: number },
            Op::Read(place) => {
                let variable = &self.program.variables[place.variable];
                let never_changes =
                    variable.owner.is_none() && self.is_a_game() && !self.written.contains(&place.variable);
                match variable.initial.map(|initial| &self.program.functions[initial].body.op) {
                    Some(&Op::Constant(start)) if never_changes && expr.ty == Type::BOOL => {
                        [FALSE, TRUE][usize::from(start != 0)]
                    }
                    _ => variable.bounds.unwrap_or(unknown),
                }
            }
            Op::Binary(operator, left, right) if expr.ty.is_number() => {
                let (left, right) = crate::source::limits::with_stack(|| (self.range(left), self.range(right)));
                arithmetic(*operator, left, right).unwrap_or(unknown)
            }
            _ => unknown,
        }
    }

    /// Whether all these conditions can have their wanted truth at once. True unless it is proved that they cannot.
    pub(super) fn is_possible(&self, conditions: &[(&Expr, bool)]) -> bool {
        let mut facts = Facts::new();
        conditions.iter().all(|&(condition, wanted)| self.assume(result_of(condition), wanted, &mut facts))
    }

    /// Whether some state surely gives all these conditions their wanted truth. Only state compared with plain numbers
    /// is understood, and a variable is taken to have one value whoever owns it, so a witness that is found is real.
    pub(super) fn is_surely_possible(&self, conditions: &[(&Expr, bool)]) -> bool {
        self.find_witness(
            conditions.iter().map(|&(condition, wanted)| (result_of(condition), wanted)).collect(),
            Facts::new(),
            &mut 1_000,
        )
    }

    fn find_witness(&self, mut pending: Vec<(&Expr, bool)>, mut facts: Facts, tries_left: &mut u32) -> bool {
        while let Some((condition, wanted)) = pending.pop() {
            let (state, operator, number) = match &condition.op {
                Op::Not(inner) => {
                    pending.push((inner, !wanted));
                    continue;
                }
                Op::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                    if (*operator == Operator::And) == wanted {
                        pending.push((left, wanted));
                    } else if *tries_left > 0 {
                        *tries_left -= 1;
                        let with_left = pending.iter().copied().chain([(&**left, wanted)]).collect();
                        if crate::source::limits::with_stack(|| self.find_witness(with_left, facts.clone(), tries_left))
                        {
                            return true;
                        }
                    }
                    pending.push((right, wanted));
                    continue;
                }
                Op::Binary(operator, state, number)
                    if state.ty.is_number() && !matches!(operator, Operator::Equal | Operator::NotEqual) =>
                {
                    let Op::Constant(number) = number.op else { return false };
                    (&**state, negated(*operator).filter(|_| !wanted).unwrap_or(*operator), number)
                }
                _ => (condition, Operator::Equal, wanted.into()),
            };
            let Op::Read(place) = &state.op else { return false };
            if !Self::narrow(&mut facts, format!("{:?}", place.variable), self.range(state), operator, number) {
                return false;
            }
        }
        true
    }

    fn assume(&self, condition: &Expr, wanted: bool, facts: &mut Facts) -> bool {
        crate::source::limits::with_stack(|| match &condition.op {
            Op::Not(inner) => self.assume(inner, !wanted, facts),
            Op::Binary(operator @ (Operator::And | Operator::Or), left, right)
                if (*operator == Operator::And) == wanted =>
            {
                self.assume(left, wanted, facts) && self.assume(right, wanted, facts)
            }
            Op::Binary(Operator::And | Operator::Or, left, right) => {
                [left, right].into_iter().any(|side| self.assume(side, wanted, &mut facts.clone()))
            }
            Op::Binary(operator, left, right)
                if negated(*operator).is_some() && left.ty.is_number() && right.ty.is_number() =>
            {
                let operator = negated(*operator).filter(|_| !wanted).unwrap_or(*operator);
                match right.op {
                    Op::Constant(number) => self.learn(left, operator, number, facts),
                    _ => self.learn_difference(left, operator, right, facts),
                }
            }
            Op::Binary(operator @ (Operator::Equal | Operator::NotEqual), left, right) => {
                let key = format!("{} == {}", self.sources.text(left.span), self.sources.text(right.span));
                let truth = wanted == (*operator == Operator::Equal);
                Self::narrow(facts, key, EITHER, Operator::Equal, truth.into())
            }
            _ => self.learn(condition, Operator::Equal, wanted.into(), facts),
        })
    }

    fn learn(&self, value: &Expr, operator: Operator, number: i64, facts: &mut Facts) -> bool {
        Self::narrow(facts, self.sources.text(value.span).to_owned(), self.range(value), operator, number)
    }

    fn learn_difference(&self, left: &Expr, operator: Operator, right: &Expr, facts: &mut Facts) -> bool {
        let (one, other) = (self.range(left), self.range(right));
        let key = format!("{} - {}", self.sources.text(left.span), self.sources.text(right.span));
        Self::narrow(facts, key, Bounds { least: one.least - other.most, most: one.most - other.least }, operator, 0)
    }

    fn narrow(facts: &mut Facts, key: String, start: Bounds, operator: Operator, number: i64) -> bool {
        let range = facts.entry(key).or_insert(start);
        *range = narrowed(*range, operator, number);
        range.least <= range.most
    }
}

fn arithmetic(operator: Operator, a: Bounds, b: Bounds) -> Option<Bounds> {
    match operator {
        Operator::Remainder if b.least > 0 => return Some(Bounds { least: 0, most: b.most - 1 }),
        Operator::Remainder => return None,
        Operator::Divide if b.contains(0) => return None,
        Operator::Gap => return Some(Bounds { least: 0, most: (a.most - b.least).max(b.most - a.least) }),
        _ => {}
    }
    let corners = [(a.least, b.least), (a.least, b.most), (a.most, b.least), (a.most, b.most)];
    let results: Vec<i64> =
        corners.into_iter().map(|(a, b)| crate::compile::ir::calculate(operator, a, b)).collect::<Option<_>>()?;
    Some(Bounds { least: *results.iter().min()?, most: *results.iter().max()? })
}
