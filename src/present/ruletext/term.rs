//! What a rule says, once all that can be settled is: the tree that words are made from.

use crate::compile::ir::{Base, Folding, NONE, Operator, Program, TemplateId, ThingId, Type, ValueSource};
use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Known(i64, Type),
    /// Something that is picked, gone through, or given to the rule.
    Symbol(usize),
    Enemy(Box<Self>),
    /// 1 for the first player, and -1 for the second.
    Direction(Box<Self>),
    Named(Named),
    Applied(ThingId, Vec<Self>),
    TypeOf(Box<Self>),
    Not(Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
    Set(Vec<Self>),
    /// A table, by the rank that is looked up.
    Entry(Box<Self>, Vec<Self>),
    /// A count, a sum or the like over a group, with its value for each member.
    Fold(Folding, Box<Group>, Box<Self>),
    /// A filter that keeps those with the highest value, or the lowest.
    Best(bool, Box<Self>),
    If(Box<Self>, Box<Self>, Box<Self>),
    Text(TemplateId, Vec<Self>),
    Roll(Box<Self>),
    Chance(Box<Self>),
    /// A value as it was at its `let`, before the changes that have been told since.
    Earlier(Box<Self>),
    Steps(Vec<Self>),
    /// A step that gives a value the name of a symbol. In a formula, such steps come before the result.
    Let(usize, Box<Self>),
    Change(Named, Option<Operator>, Box<Self>),
    Emit(Named),
    Each(Box<Group>, Box<Self>),
    /// What is done with the one picked, what is done with none, and the weight of each.
    Pick(Box<Group>, Box<Self>, Box<Self>, Option<Box<Self>>),
    Repeat(Box<Self>, Box<Self>),
    /// Code that has no plain words.
    Unknown(Span),
}

/// State, a field, a formula or an effect, which is told by its phrases.
#[derive(Clone, Debug, PartialEq)]
pub struct Named {
    pub source: ValueSource,
    /// The place of its name, by which its phrases are found.
    pub about: Span,
    pub ty: Type,
    pub arguments: Vec<Term>,
    /// The symbol for what an effect gives, if that is used.
    pub result: Option<usize>,
}

impl Named {
    pub fn of(program: &Program, source: ValueSource, arguments: Vec<Term>) -> Self {
        Self { source, about: source.span(program), ty: source.ty(program), arguments, result: None }
    }
}

/// The things of a type that meet some conditions.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub symbol: usize,
    pub filters: Vec<Term>,
}

impl Group {
    /// Whether it keeps only those with the highest value, or the lowest.
    pub fn is_ranked(&self) -> bool {
        self.filters.iter().any(|filter| matches!(filter, Term::Best(..)))
    }
}

impl Term {
    pub const NOTHING: Self = Self::Steps(Vec::new());
    pub const NONE: Self = Self::Known(NONE, Base::Open.maybe());

    pub fn number(number: i64) -> Self {
        Self::Known(number, Type::INT)
    }

    pub fn truth(truth: bool) -> Self {
        Self::Known(truth.into(), Type::BOOL)
    }

    pub fn word(&self) -> Option<i64> {
        if let Self::Known(word, _) = self { Some(*word) } else { None }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::NOTHING
    }

    pub fn is_a_condition(&self) -> bool {
        use Operator::*;
        match self {
            Self::Named(named) => named.ty == Type::BOOL,
            Self::Binary(operator, ..) => {
                matches!(operator, And | Or | Equal | Less | LessOrEqual | Greater | GreaterOrEqual | Has)
            }
            Self::Steps(_) => self.as_result().is_some_and(|(_, result)| result.is_a_condition()),
            other => matches!(other, Self::Not(_) | Self::Fold(Folding::Any | Folding::All, ..)),
        }
    }

    /// The namings and the result of a formula that names some values.
    pub fn as_result(&self) -> Option<(&[Self], &Self)> {
        let Self::Steps(steps) = self else { return None };
        let (result, namings) = steps.split_last()?;
        namings.iter().all(|step| matches!(step, Self::Let(..))).then_some((namings, result))
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Known(truth, _) => Self::truth(truth == 0),
            Self::Not(inner) => *inner,
            other => Self::Not(other.into()),
        }
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (operator, left.word(), right.word()) {
            (Operator::And, Some(1), _) | (Operator::Or, Some(0), _) => right,
            (Operator::And, _, Some(0)) | (Operator::Or, _, Some(1)) | (Operator::Add, Some(0), _) => right,
            (Operator::And | Operator::Or, Some(_), _) | (Operator::And | Operator::Or, _, Some(_)) => left,
            (Operator::Add | Operator::Subtract, _, Some(0)) => left,
            (Operator::Multiply, ..) if left == Self::number(1) => right,
            (Operator::Multiply, ..) if right == Self::number(1) => left,
            (Operator::NotEqual, ..) => Self::binary(Operator::Equal, left, right).negated(),
            (Operator::Equal, Some(one), Some(other)) => Self::truth(one == other),
            _ => Self::Binary(operator, left.into(), right.into()),
        }
    }

    pub fn either(condition: Self, then: Self, otherwise: Self) -> Self {
        match condition.word() {
            Some(0) => otherwise,
            Some(_) => then,
            None if then == otherwise => then,
            None if then.is_nothing() && !matches!(condition, Self::Chance(_)) => {
                Self::either(condition.negated(), otherwise, then)
            }
            None if otherwise == Self::truth(false) => Self::binary(Operator::And, condition, then),
            None if then == Self::truth(false) => Self::binary(Operator::And, condition.negated(), otherwise),
            None if then == Self::truth(true) => Self::binary(Operator::Or, condition, otherwise),
            None => Self::If(condition.into(), then.into(), otherwise.into()),
        }
    }

    pub fn steps(all: impl IntoIterator<Item = Self>) -> Self {
        let mut steps: Vec<Self> =
            all.into_iter().flat_map(|step| if let Self::Steps(inner) = step { inner } else { vec![step] }).collect();
        if steps.len() == 1 { steps.swap_remove(0) } else { Self::Steps(steps) }
    }

    pub fn all_of(conditions: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Operator::And, conditions.into_iter().collect())
    }

    /// Conditions joined by `and` or by `or`. The tree is balanced, so that a wide set does not make a deep term.
    pub fn joined(joint: Operator, mut conditions: Vec<Self>) -> Self {
        if conditions.len() < 2 {
            return conditions.pop().unwrap_or(Self::truth(joint == Operator::And));
        }
        let later = conditions.split_off(conditions.len().div_ceil(2));
        Self::binary(joint, Self::joined(joint, conditions), Self::joined(joint, later))
    }

    /// The parts of a chain of one operator.
    pub fn parts(&self, joint: Operator) -> Vec<Self> {
        let (mut parts, mut pending) = (Vec::new(), vec![self]);
        while let Some(term) = pending.pop() {
            match term {
                Self::Binary(operator, left, right) if *operator == joint => pending.extend([&**right, left]),
                Self::Known(1, Type::BOOL) if joint == Operator::And => {}
                part => parts.push(part.clone()),
            }
        }
        parts
    }

    pub fn mentions(&self, symbol: usize) -> bool {
        self.has(&|term| *term == Self::Symbol(symbol))
    }

    pub fn has(&self, is_it: &dyn Fn(&Self) -> bool) -> bool {
        is_it(self) || self.children().any(|child| child.has(is_it))
    }

    /// The number of its nodes.
    pub fn size(&self) -> usize {
        1 + self.children().map(Self::size).sum::<usize>()
    }

    fn children(&self) -> impl Iterator<Item = &Self> {
        let (list, singles): (&[Self], [Option<&Self>; 3]) = match self {
            Self::Known(..) | Self::Symbol(_) | Self::Unknown(_) => (&[], [None; 3]),
            Self::Enemy(one)
            | Self::Direction(one)
            | Self::TypeOf(one)
            | Self::Not(one)
            | Self::Best(_, one)
            | Self::Roll(one)
            | Self::Chance(one)
            | Self::Earlier(one)
            | Self::Let(_, one) => (&[], [Some(one), None, None]),
            Self::Named(named) | Self::Emit(named) => (&named.arguments, [None; 3]),
            Self::Applied(_, all) | Self::Set(all) | Self::Text(_, all) | Self::Steps(all) => (all, [None; 3]),
            Self::Binary(_, one, other) | Self::Repeat(one, other) => (&[], [Some(one), Some(other), None]),
            Self::Fold(_, group, one) | Self::Each(group, one) => (&group.filters, [Some(one), None, None]),
            Self::If(condition, one, other) => (&[], [Some(condition), Some(one), Some(other)]),
            Self::Change(named, _, value) => (&named.arguments, [Some(value), None, None]),
            Self::Entry(rank, entries) => (entries, [Some(rank), None, None]),
            Self::Pick(group, one, other, weight) => (&group.filters, [Some(one), Some(other), weight.as_deref()]),
        };
        list.iter().chain(singles.into_iter().flatten())
    }
}
