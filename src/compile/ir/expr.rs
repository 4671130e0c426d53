//! The effect IR: typed trees in which every name is resolved and every node knows its source.

use smallvec::SmallVec;

use super::{Bounds, FunctionId, KindId, LocalId, SettingId, TemplateId, ThingId, Type, VariableId};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Expr {
    pub op: Op,
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Op {
    Constant(i64),
    Local(LocalId),
    Setting(SettingId),
    /// The definitions of a kind that are in this game.
    Present(KindId),
    /// The definitions of a kind, in this game or not.
    Every(KindId),
    /// The definition being played, of a kind that is `one at a time`.
    Chosen(KindId),
    AllMade(KindId),
    MadeFrom(ThingId),
    Read(Place),
    /// What a thing was made from, or the definition of an applied value.
    Origin(Box<Expr>),
    Apply(ThingId, Vec<Expr>),
    Argument(Box<Expr>, ThingId, usize),
    Call(FunctionId, Vec<Expr>),
    /// A whole body: passes its arguments on to the case for the definition of the first.
    Dispatch(Box<Dispatch>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    SetOf(Vec<Expr>),
    /// The entry of a table at a rank from 1, or at the nearer end. The others are not worked out.
    Entry(Box<Expr>, Vec<Expr>),
    Text(TemplateId, Vec<Expr>),
    Fold(Box<Fold>),
    /// Names a value, and tells whether it is other than `none`.
    Bind(LocalId, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Option<Box<Expr>>),
    Block(Vec<Expr>),
    Let(LocalId, Box<Expr>),
    Write(Place, Option<Operator>, Box<Expr>),
    /// Gives state its starting value, which is no event of the game.
    Initialise(Place, Box<Expr>),
    For(Box<Query>, Box<Expr>),
    While(Box<Expr>, Box<Expr>),
    Repeat(Box<Expr>, Box<Expr>),
    Break,
    Return(Option<Box<Expr>>),
    /// Whether a roll falls below this percentage.
    Chance(Box<Expr>),
    /// One match at random, or `none`. With a weight, each match has odds in proportion to its own.
    Pick(Box<Query>, Option<Box<Expr>>),
    /// From 1 to this number.
    Roll(Box<Expr>),
    New(Box<Expr>),
    Pile(PileAction, Place, Option<Box<Expr>>),
    Say(TemplateId, Vec<Expr>, Option<Box<Expr>>),
    Choose(Box<Choose>),
    /// Adds an option to the menu being gathered. Its last values are the ones a player picks.
    Offer {
        name: String,
        label: FunctionId,
        body: FunctionId,
        values: Vec<Expr>,
        picked: usize,
    },
    /// Whether some code that makes offers makes any.
    AnyOffer(Box<Expr>),
    /// Counts that a statement has run.
    Mark(u32),
    /// Asks something of the test runner, or of the bot that follows a strategy.
    Host(HostCall, Vec<Expr>),
}

#[derive(Clone, Debug)]
pub struct Place {
    pub variable: VariableId,
    /// The thing that has it, if it is a field; then its indices.
    pub path: Vec<Expr>,
}

#[derive(Clone, Debug, Default)]
pub struct Dispatch {
    /// Sorted by the position of the definition in its kind.
    pub cases: Vec<(usize, FunctionId)>,
    pub default: Option<FunctionId>,
}

impl Dispatch {
    pub fn case(&self, position: usize) -> Option<FunctionId> {
        let found = self.cases.binary_search_by_key(&position, |case| case.0);
        found.ok().map(|at| self.cases[at].1).or(self.default)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Of,
    /// What `Divide` leaves.
    Remainder,
    /// How far apart two numbers are.
    Gap,
    Min,
    Max,
    Has,
    Union,
    Difference,
}

/// Gives none on overflow or division by zero.
#[inline]
pub fn calculate(operator: Operator, a: i64, b: i64) -> Option<i64> {
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        // Dividing in 32 bits is much quicker.
        Operator::Divide if a >= 0 && b > 0 => (a as u32 / b as u32).into(),
        Operator::Divide if b < 0 => (-a).div_euclid(-b),
        Operator::Divide => a.checked_div_euclid(b)?,
        Operator::Of => (a * b).div_euclid(100),
        Operator::Remainder if b < 0 => -(-a).rem_euclid(-b),
        Operator::Remainder => a.checked_rem_euclid(b)?,
        Operator::Gap => (a - b).abs(),
        Operator::Min => a.min(b),
        Operator::Max => a.max(b),
        _ => return None,
    };
    Bounds::INT.contains(result).then_some(result)
}

#[derive(Clone, Debug)]
pub struct Query {
    pub local: LocalId,
    /// A set, or the first number of a range.
    pub source: Expr,
    pub up_to: Option<Expr>,
    pub filter: Option<Expr>,
}

impl Query {
    /// `local in set`, with no filter.
    pub fn over(local: LocalId, set: Expr) -> Self {
        Self { local, source: set, up_to: None, filter: None }
    }
}

#[derive(Clone, Debug)]
pub struct Fold {
    pub how: Folding,
    pub query: Query,
    pub value: Expr,
    /// The result when nothing matches.
    pub fallback: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    Count,
    Any,
    All,
    Sum,
    Min,
    Max,
    First,
    /// The values, as a set.
    Collect,
    /// The values, as text joined by commas.
    List,
    /// The matches whose value is the highest, as a set.
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileAction {
    PutOn,
    PutUnder,
    TakeOut,
    Shuffle,
    Top,
    Bottom,
}

#[derive(Clone, Debug)]
pub struct Choose {
    pub player: Expr,
    pub prompt: Expr,
    pub may_decline: bool,
    pub options: Vec<ChoiceEntry>,
    /// What happens when there is no option, or the player declines.
    pub otherwise: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum ChoiceEntry {
    Option(Box<Alternative>),
    /// Code that makes offers.
    Include(Expr),
}

#[derive(Clone, Debug)]
pub struct Alternative {
    /// Empty where the player picks from a set.
    pub name: String,
    pub queries: Vec<Query>,
    pub filter: Option<Expr>,
    pub label: Expr,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostCall {
    Expect,
    /// Gives back its argument, and keeps it to show if the `expect` fails.
    Watch,
    FixRoll,
    Seed,
    LoadDice,
    Give,
    Outcome,
    Allowed,
    Reply,
    Grant,
    Refuse,
    Resolve,
    ResolveThrough,
    Start(FunctionId),
    Decide(OptionPattern),
    Offered(OptionPattern),
    Deciding,
    Sees,
    /// One of the things made from a definition, by its rank from 1.
    Nth,
}

impl HostCall {
    /// Whether a strategy has it too.
    pub fn is_for_planning(&self) -> bool {
        matches!(self, Self::Give | Self::Allowed | Self::Reply | Self::Grant | Self::Refuse | Self::Outcome)
    }
}

/// How a test names an option. Any values are the arguments of the host call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionPattern {
    /// `name(values)`, where values may be left out at the end.
    Applied(String),
    /// A name alone. If the word is also a value, that is the one argument.
    Word(String),
    /// A value picked from a set, or `none` to decline.
    Value,
}

impl Expr {
    pub fn new(op: Op, ty: Type, span: Span) -> Self {
        Self { op, ty, span }
    }

    pub fn constant(value: i64, ty: Type, span: Span) -> Self {
        Self::new(Op::Constant(value), ty, span)
    }

    pub fn mistaken(span: Span) -> Self {
        Self::constant(0, Type::MISTAKEN, span)
    }

    pub fn statements(statements: Vec<Self>, span: Span) -> Self {
        Self::new(Op::Block(statements), Type::NOTHING, span)
    }

    /// The statement that gives a local a value.
    pub fn assignment(local: LocalId, value: Self, span: Span) -> Self {
        Self::new(Op::Let(local, value.into()), Type::NOTHING, span)
    }

    pub fn binary(operator: Operator, left: Self, right: Self, ty: Type) -> Self {
        let span = left.span;
        Self::new(Op::Binary(operator, left.into(), right.into()), ty, span)
    }

    /// What is inside any blocks that hold nothing else.
    pub fn unwrapped(&self) -> &Self {
        match &self.op {
            Op::Block(only) if only.len() == 1 => only[0].unwrapped(),
            _ => self,
        }
    }

    /// `if condition { self }`
    pub fn only_if(self, condition: Option<Self>) -> Self {
        let span = self.span;
        match condition {
            Some(condition) => Self::new(Op::If(condition.into(), self.into(), None), Type::NOTHING, span),
            None => self,
        }
    }

    /// Splits a filter in two: its first conditions, which name nothing that the queries pick, and the rest.
    pub fn split_filter(filter: Option<Self>, queries: &[Query]) -> [Option<Self>; 2] {
        let (mut conditions, mut pending) = (Vec::new(), Vec::from_iter(filter));
        while let Some(next) = pending.pop() {
            match next.op {
                Op::Binary(Operator::And, left, right) => pending.extend([*right, *left]),
                _ => conditions.push(next),
            }
        }
        let names_a_pick = |condition: &Self| {
            let mut found = false;
            condition.walk(&mut |expr| {
                found |= matches!(expr.op, Op::Local(local) if queries.iter().any(|query| query.local == local))
            });
            found
        };
        let rest = conditions.split_off(conditions.iter().position(names_a_pick).unwrap_or(conditions.len()));
        [conditions, rest]
            .map(|all| all.into_iter().reduce(|left, right| Self::binary(Operator::And, left, right, Type::BOOL)))
    }

    /// Visits this node and all those under it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        let (mut next, mut pending) = (Some(self), SmallVec::<[&Self; 24]>::new());
        while let Some(expr) = next {
            visit(expr);
            let first_child = pending.len();
            expr.op.add_children(&mut pending);
            pending[first_child..].reverse();
            next = pending.pop();
        }
    }
}

/// Declares a method of `Op` that adds its children to a list, by shared or by mutable reference.
macro_rules! add_children {
    ($name:ident $($mut:tt)?) => {
        fn $name<'a>(&'a $($mut)? self, out: &mut SmallVec<[&'a $($mut)? Expr; 24]>) {
            let unboxed = |boxed: &'a $($mut)? Option<Box<Expr>>| boxed.into_iter().map(|inner| &$($mut)? **inner);
            let parts = |Query { source, up_to, filter, .. }: &'a $($mut)? Query| {
                [source].into_iter().chain(up_to).chain(filter)
            };
            match self {
                Self::Constant(_) | Self::Local(_) | Self::Setting(_) | Self::Dispatch(_) => {}
                Self::Present(_) | Self::Every(_) | Self::Chosen(_) | Self::AllMade(_) | Self::MadeFrom(_) => {}
                Self::Break | Self::Mark(_) => {}
                Self::Origin(inner) | Self::Argument(inner, ..) | Self::Not(inner) | Self::New(inner) => out.push(inner),
                Self::AnyOffer(inner) | Self::Bind(_, inner) | Self::Let(_, inner) => out.push(inner),
                Self::Chance(inner) | Self::Roll(inner) => out.push(inner),
                Self::Apply(_, all) | Self::Call(_, all) | Self::SetOf(all) | Self::Text(_, all) => out.extend(all),
                Self::Block(all) | Self::Host(_, all) | Self::Offer { values: all, .. } => out.extend(all),
                Self::Binary(_, a, b) | Self::While(a, b) | Self::Repeat(a, b) => out.extend([&$($mut)? **a, b]),
                Self::Read(Place { path, .. }) => out.extend(path),
                Self::Write(Place { path, .. }, _, value) | Self::Initialise(Place { path, .. }, value) => {
                    out.extend(path);
                    out.push(value);
                }
                Self::Pile(_, Place { path, .. }, thing) => out.extend(path.into_iter().chain(unboxed(thing))),
                Self::Fold(fold) => {
                    let Fold { query, value, fallback, .. } = &$($mut)? **fold;
                    out.extend(parts(query).chain([value]).chain(fallback));
                }
                Self::If(condition, then, otherwise) => {
                    out.extend([&$($mut)? **condition, then]);
                    out.extend(unboxed(otherwise));
                }
                Self::For(query, body) => out.extend(parts(query).chain([&$($mut)? **body])),
                Self::Pick(query, weight) => out.extend(parts(query).chain(unboxed(weight))),
                Self::Entry(rank, entries) => out.extend([&$($mut)? **rank].into_iter().chain(entries)),
                Self::Return(value) => out.extend(unboxed(value)),
                Self::Say(_, values, audience) => out.extend(values.into_iter().chain(unboxed(audience))),
                Self::Choose(choose) => {
                    let Choose { player, prompt, options, otherwise, .. } = &$($mut)? **choose;
                    out.extend([player, prompt].into_iter().chain(otherwise));
                    for entry in options {
                        match entry {
                            ChoiceEntry::Include(gather) => out.push(gather),
                            ChoiceEntry::Option(option) => {
                                let Alternative { queries, filter, label, body, .. } = &$($mut)? **option;
                                out.extend(queries.into_iter().flat_map(parts));
                                out.extend(filter.into_iter().chain([label, body]));
                            }
                        }
                    }
                }
            }
        }
    };
}

impl Op {
    add_children!(add_children);
    add_children!(add_children_mut mut);

    pub fn children_mut(&mut self) -> SmallVec<[&mut Expr; 24]> {
        let mut children = SmallVec::new();
        self.add_children_mut(&mut children);
        children
    }
}
