//! Finds which parts of a condition do not hold in a game, and tells them with the values that they looked at.

use super::term::{Group, Named, Term};
use super::{STEPS, Symbol, Teller};
use crate::compile::ir::{Base, Folding, FunctionId, NONE, Operator, Role, Shape, Source, ThingId, Type, calculate};
use crate::present::words::Words;
use crate::source::Span;

/// How far a failing formula is opened up into its own parts.
const DEEPEST: usize = 2;

/// A game, as far as a condition can ask about it. None stands for a fault.
pub trait Witness {
    /// One word for a single value, and each member for a set.
    fn read(&self, source: Source, arguments: &[i64]) -> Option<Vec<i64>>;
    fn all(&self, base: Base) -> Vec<i64>;
    fn name(&self, word: i64, ty: Type) -> Words;
    fn apply(&self, thing: ThingId, arguments: &[i64]) -> Option<i64>;
    /// The definition that a made thing or an applied value comes from, with its arguments.
    fn origin(&self, word: i64, base: Base) -> Option<(ThingId, Vec<i64>)>;
}

/// One field of one definition, ready to be tried with any arguments.
pub struct Condition {
    parts: Vec<Term>,
    symbols: Vec<usize>,
    pub span: Span,
}

pub struct Failure {
    /// What is so, and should not be.
    pub fact: Words,
    pub values: Vec<(Words, Words)>,
    /// The formula that gave it, whose modifiers may be to blame.
    pub call: Option<(FunctionId, Vec<i64>)>,
    pub span: Span,
    pub parts: Vec<Failure>,
}

impl Teller<'_> {
    pub fn condition(&mut self, id: ThingId, field: &str, side: i64) -> Option<Condition> {
        let (program, thing) = (self.program, &self.program.things[id]);
        let field =
            program.kinds[thing.kind].fields.iter().map(|&id| &program.fields[id]).find(|other| other.name == field)?;
        let function = field.given.iter().find(|given| given.0 == id).map(|given| given.1).or(field.default)?;
        self.steps_left = STEPS;
        let symbols: Vec<usize> =
            thing.parameters.iter().map(|parameter| self.symbol(Symbol::of(parameter.ty.base))).collect();
        let argument = |parameter: &crate::compile::ir::Parameter| match (&*parameter.name, parameter.ty.base) {
            ("self", Base::Applied(_)) => Term::Applied(id, symbols.iter().copied().map(Term::Symbol).collect()),
            ("self", _) => self.known(id),
            _ => Term::Known(side, parameter.ty),
        };
        let arguments: Vec<Term> = program.functions[function].parameters().iter().map(argument).collect();
        let parts = self.expand(function, &arguments).parts(Operator::And);
        Some(Condition { parts, symbols, span: program.functions[function].span })
    }

    /// For each part in turn, whether it fails with these arguments.
    pub fn tries(&mut self, condition: &Condition, arguments: &[i64], game: &dyn Witness) -> Vec<bool> {
        self.steps_left = STEPS;
        condition.symbols.iter().zip(arguments).for_each(|(&symbol, &word)| self.symbols[symbol].value = Some(word));
        condition.parts.iter().map(|part| self.evaluate(part, game) == Some(0)).collect()
    }

    pub fn failures(&mut self, condition: &Condition, arguments: &[i64], game: &dyn Witness) -> Vec<Failure> {
        let fails = self.tries(condition, arguments, game);
        for (&symbol, &word) in condition.symbols.iter().zip(arguments) {
            self.symbols[symbol].called = Some(game.name(word, self.symbols[symbol].base.one()));
        }
        let failing = condition.parts.iter().zip(fails).filter(|part| part.1);
        failing.map(|(part, _)| self.failure(part, condition.span, 0, game)).collect()
    }

    /// A formula or state with its arguments, by its phrase.
    pub fn mention(&mut self, source: Source, arguments: &[i64], game: &dyn Witness) -> Words {
        self.steps_left = STEPS;
        let types = source.parameters(self.program);
        let arguments = types.into_iter().zip(arguments).map(|(ty, &word)| self.given(word, ty, game)).collect();
        self.noun_of(&Named::of(self.program, source, arguments))
    }

    pub fn is_spoken_of(&self, source: Source) -> bool {
        self.has_phrases(source.span(self.program))
    }

    fn given(&mut self, word: i64, ty: Type, game: &dyn Witness) -> Term {
        let called = match ty.base {
            _ if ty.is_wide() => "…".into(),
            Base::Made(_) | Base::Applied(_) if word != NONE => game.name(word, ty),
            _ => return Term::Known(word, ty),
        };
        Term::Symbol(self.symbol(Symbol { called: Some(called), value: Some(word), ..Symbol::of(ty.base) }))
    }

    fn failure(&mut self, part: &Term, span: Span, depth: usize, game: &dyn Witness) -> Failure {
        let mut failure =
            Failure { fact: self.clause(part, false), values: Vec::new(), call: None, span, parts: Vec::new() };
        self.gather_values(part, game, &mut failure.values);
        let Term::Named(named @ Named { source: Source::Function(id), .. }) = part else { return failure };
        failure.call = self.words_of(&named.arguments, game).map(|arguments| (*id, arguments));
        let program = self.program;
        let field = program.fields.values().find(|field| [field.reader, field.made_reader].contains(&Some(*id)));
        let unmodified =
            program.functions.iter().find(|(_, other)| other.role == Role::Unmodified && other.span == named.about);
        let body = match (field, &failure.call) {
            (Some(field), Some((_, arguments))) => {
                let owner = program.functions[*id].parameters().first().zip(arguments.first());
                let owner = owner.and_then(|(parameter, &word)| game.origin(word, parameter.ty.base));
                field
                    .given
                    .iter()
                    .find(|given| Some(given.0) == owner.as_ref().map(|owner| owner.0))
                    .map(|given| given.1)
            }
            _ => Some(unmodified.map_or(*id, |found| found.0)),
        };
        if let Some(body) = body.filter(|_| depth < DEEPEST) {
            for inner in self.expand(body, &named.arguments).parts(Operator::And) {
                if self.evaluate(&inner, game) == Some(0) {
                    failure.parts.push(self.failure(&inner, program.functions[body].span, depth + 1, game));
                }
            }
        }
        failure
    }

    fn gather_values(&mut self, term: &Term, game: &dyn Witness, values: &mut Vec<(Words, Words)>) {
        let ty = match term {
            Term::Not(inner) => return self.gather_values(inner, game, values),
            Term::Binary(_, one, other) => {
                return [one, other].into_iter().for_each(|side| self.gather_values(side, game, values));
            }
            Term::Named(named) if named.ty != Type::BOOL && !named.ty.is_wide() => named.ty,
            Term::Fold(Folding::Count | Folding::Sum | Folding::Min | Folding::Max, ..) => Type::INT,
            _ => return,
        };
        let value = self.evaluate(term, game).map(|word| (self.value(term), game.name(word, ty)));
        values.extend(value.filter(|value| !values.contains(value)));
    }

    fn words_of(&mut self, terms: &[Term], game: &dyn Witness) -> Option<Vec<i64>> {
        terms.iter().map(|term| self.evaluate(term, game)).collect()
    }

    fn members(&mut self, set: &Term, game: &dyn Witness) -> Option<Vec<i64>> {
        match set {
            Term::Named(named) => game.read(named.source, &self.words_of(&named.arguments, game)?),
            Term::Set(all) => self.words_of(all, game),
            Term::Fold(Folding::Collect, group, value) => self.values_over(group, value, game),
            _ => None,
        }
    }

    fn values_over(&mut self, group: &Group, value: &Term, game: &dyn Witness) -> Option<Vec<i64>> {
        let mut members = game.all(self.symbols[group.symbol].base);
        let of = |teller: &mut Self, member: i64, term: &Term| {
            teller.symbols[group.symbol].value = Some(member);
            teller.evaluate(term, game)
        };
        for filter in &group.filters {
            let (term, is_highest) =
                if let Term::Best(is_highest, rank) = filter { (&**rank, Some(*is_highest)) } else { (filter, None) };
            let marks: Vec<i64> = members.iter().map(|&member| of(self, member, term)).collect::<Option<_>>()?;
            let wanted = is_highest.map_or(Some(1), |is_highest| {
                if is_highest { marks.iter().max() } else { marks.iter().min() }.copied()
            });
            members = members
                .into_iter()
                .zip(marks)
                .filter(|(_, mark)| Some(*mark) == wanted)
                .map(|(member, _)| member)
                .collect();
        }
        members.into_iter().map(|member| of(self, member, value)).collect()
    }

    /// None where it cannot be told, and then nothing is claimed about it.
    fn evaluate(&mut self, term: &Term, game: &dyn Witness) -> Option<i64> {
        self.spend().then_some(())?;
        crate::source::limits::with_stack(|| self.evaluated(term, game))
    }

    fn evaluated(&mut self, term: &Term, game: &dyn Witness) -> Option<i64> {
        use Operator::*;
        Some(match term {
            &Term::Known(word, _) => word,
            &Term::Symbol(symbol) => self.symbols[symbol].value?,
            Term::Enemy(side) => 1 - self.evaluate(side, game)?,
            Term::Direction(side) => 1 - 2 * self.evaluate(side, game)?,
            Term::Named(named) if named.ty.shape != Shape::Set && named.ty.base != Base::Text => {
                *self.members(term, game)?.first()?
            }
            Term::Applied(thing, arguments) => game.apply(*thing, &self.words_of(arguments, game)?)?,
            Term::TypeOf(thing) => {
                let base = match &**thing {
                    &Term::Symbol(symbol) => self.symbols[symbol].base,
                    Term::Named(named) => named.ty.base,
                    _ => return None,
                };
                self.program.things[game.origin(self.evaluate(thing, game)?, base)?.0].position as i64
            }
            Term::Not(inner) => 1 - self.evaluate(inner, game)?,
            Term::If(condition, one, other) => {
                if self.evaluate(condition, game)? == 0 {
                    self.evaluate(other, game)?
                } else {
                    self.evaluate(one, game)?
                }
            }
            Term::Binary(Has, set, member) => self.members(set, game)?.contains(&self.evaluate(member, game)?).into(),
            Term::Binary(Equal, set, none) if **none == Term::Set(Vec::new()) => {
                self.members(set, game)?.is_empty().into()
            }
            Term::Binary(operator, one, other) => match (operator, self.evaluate(one, game)?) {
                (And, 0) => 0,
                (Or, 1) => 1,
                (And | Or, _) => self.evaluate(other, game)?,
                (_, one) => {
                    let other = self.evaluate(other, game)?;
                    let truth = [
                        (Equal, one == other),
                        (Less, one < other),
                        (LessOrEqual, one <= other),
                        (Greater, one > other),
                        (GreaterOrEqual, one >= other),
                    ];
                    match truth.into_iter().find(|test| test.0 == *operator) {
                        Some((_, holds)) => holds.into(),
                        None => {
                            calculate(*operator, i32::try_from(one).ok()?.into(), i32::try_from(other).ok()?.into())?
                        }
                    }
                }
            },
            Term::Fold(how, group, value) => {
                let values = self.values_over(group, value, game)?;
                match how {
                    Folding::Count => values.len() as i64,
                    Folding::Any => (!values.is_empty()).into(),
                    Folding::All => (!values.contains(&0)).into(),
                    Folding::Sum => values.iter().sum(),
                    Folding::Min => *values.iter().min()?,
                    Folding::Max => *values.iter().max()?,
                    Folding::First => *values.first()?,
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}
