//! Finds which parts of a condition do not hold in a game, and tells them with the values that they looked at.

use super::simplify::is_in_order;
use super::term::{Group, Named, Term};
use super::{RuleWriter, TermSymbol};
use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, Folding, FunctionId, NONE, Operator, Shape, ThingId, Type, ValueSource, calculate};
use crate::present::words::Words;
use crate::source::{Span, limits};

/// How far a failing formula is opened up into its own parts.
const DEEPEST: usize = 2;
/// Asking the game takes about as long as evaluating this many nodes of a term.
const STEPS_FOR_A_READING: usize = 20;

/// A game, as far as a condition can ask about it. None stands for a fault.
pub trait GameReader {
    /// What state or a formula gives: one word for a single value, and each member for a set.
    fn read(&self, source: ValueSource, arguments: &[i64]) -> Option<Vec<i64>>;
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

/// A part of a condition that does not hold.
pub struct UnmetCondition {
    /// What is so, and should not be.
    pub fact: Words,
    /// Each value that it looked at, with what that came to.
    pub values: Vec<(Words, Words)>,
    /// The formula that gave it, whose modifiers may be to blame.
    pub call: Option<(FunctionId, Vec<i64>)>,
    pub span: Span,
    pub parts: Vec<UnmetCondition>,
}

impl UnmetCondition {
    fn of(fact: Words, span: Span) -> Self {
        Self { fact, values: Vec::new(), call: None, span, parts: Vec::new() }
    }
}

impl RuleWriter<'_> {
    /// A condition that is too long to tell has no parts, and so nothing is claimed about it.
    pub fn condition(&mut self, id: ThingId, field: KnownField, side: i64) -> Option<Condition> {
        let (program, thing) = (self.program, &self.program.things[id]);
        let field = program.conventions.fields.get(thing.kind, field)?;
        let function = self.given_or_default(id, field)?;
        self.steps_left.set(limits::RULE_TEXT_STEPS);
        let symbols: Vec<usize> =
            thing.parameters.iter().map(|parameter| self.symbol(TermSymbol::of(parameter.ty.base))).collect();
        let argument = |parameter: &crate::compile::ir::Parameter| match (&*parameter.name, parameter.ty.base) {
            ("self", Base::Applied(_)) => Term::Applied(id, symbols.iter().copied().map(Term::Symbol).collect()),
            ("self", _) => self.known(id),
            _ => Term::Known(side, parameter.ty),
        };
        let arguments: Vec<Term> = program.functions[function].parameters().iter().map(argument).collect();
        let span = program.functions[function].span;
        let parts = self.if_affordable(span, |writer| writer.expand(function, &arguments).parts(Operator::And));
        self.steps_left.set(limits::INQUIRY_STEPS);
        Some(Condition { parts: parts.unwrap_or_default(), symbols, span })
    }

    /// For each part in turn, whether it fails with these arguments. All the tries of a condition share one budget,
    /// past which every part is taken to fail, so that arguments that were never tried do not look best.
    pub fn tries(&mut self, condition: &Condition, arguments: &[i64], game: &dyn GameReader) -> Vec<bool> {
        for (&symbol, &word) in condition.symbols.iter().zip(arguments) {
            self.symbols[symbol].value = Some(word);
        }
        condition.parts.iter().map(|part| self.evaluate(part, game) == Some(0) || !self.has_steps()).collect()
    }

    /// The parts that fail with these arguments. Those that are too long to tell are left out, and the last says so.
    pub fn unmet_parts(
        &mut self,
        condition: &Condition,
        arguments: &[i64],
        game: &dyn GameReader,
    ) -> Vec<UnmetCondition> {
        for (&id, &word) in condition.symbols.iter().zip(arguments) {
            let symbol = &mut self.symbols[id];
            (symbol.value, symbol.called) = (Some(word), Some(game.name(word, symbol.base.one())));
        }
        let mut unmet_parts = Vec::new();
        for part in &condition.parts {
            if self.evaluate(part, game) == Some(0) {
                unmet_parts
                    .extend(self.if_affordable(condition.span, |writer| writer.failure(part, condition.span, 0, game)));
            }
        }
        if !self.has_steps() {
            unmet_parts.push(UnmetCondition::of(self.too_long(), condition.span));
        }
        unmet_parts
    }

    /// A formula or state with its arguments, by its phrase.
    pub fn mention(&mut self, source: ValueSource, arguments: &[i64], game: &dyn GameReader) -> Words {
        let types = source.parameters(self.program);
        let arguments = types.into_iter().zip(arguments).map(|(ty, &word)| self.given(word, ty, game)).collect();
        let named = Named::of(self.program, source, arguments);
        self.short_text(named.about, source.name(self.program), |writer| writer.noun_of(&named))
    }

    pub fn is_spoken_of(&self, source: ValueSource) -> bool {
        self.has_phrases(source.span(self.program))
    }

    fn given(&mut self, word: i64, ty: Type, game: &dyn GameReader) -> Term {
        let called = match ty.base {
            _ if ty.is_wide() => "…".into(),
            Base::Made(_) | Base::Applied(_) if word != NONE => game.name(word, ty),
            _ => return Term::Known(word, ty),
        };
        Term::Symbol(self.symbol(TermSymbol { called: Some(called), value: Some(word), ..TermSymbol::of(ty.base) }))
    }

    fn failure(&mut self, part: &Term, span: Span, depth: usize, game: &dyn GameReader) -> UnmetCondition {
        let mut failure = UnmetCondition::of(self.within_a_text(|writer| writer.clause(part, false)), span);
        self.gather_values(part, game, &mut failure.values);
        let Term::Named(named @ Named { source: ValueSource::Function(id), .. }) = part else { return failure };
        failure.call = self.words_of(&named.arguments, game).map(|arguments| (*id, arguments));
        if depth < DEEPEST
            && let Some(body) = self.body_of(*id, failure.call.as_ref().map(|call| &*call.1), game)
        {
            for inner in self.within_a_text(|writer| writer.expand(body, &named.arguments)).parts(Operator::And) {
                if self.evaluate(&inner, game) == Some(0) {
                    failure.parts.push(self.failure(&inner, self.program.functions[body].span, depth + 1, game));
                }
            }
        }
        failure
    }

    /// Makes a term or some words, which may take no more of an inquiry's steps than any rule text may.
    fn within_a_text<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.steps_left.get().saturating_sub(limits::RULE_TEXT_STEPS);
        self.spend(held_back);
        let made = make(self);
        if self.has_steps() {
            self.steps_left.set(self.steps_left.get() + held_back);
        }
        made
    }

    /// The function that says what a formula or a field gives, before any modifier.
    fn body_of(&self, id: FunctionId, arguments: Option<&[i64]>, game: &dyn GameReader) -> Option<FunctionId> {
        let function = &self.program.functions[id];
        let (Some(&field), Some(arguments)) = (self.index.field_read_by.get(&id), arguments) else {
            return Some(self.index.unmodified.get(&function.span).copied().unwrap_or(id));
        };
        let (owner, _) = game.origin(*arguments.first()?, function.parameters().first()?.ty.base)?;
        self.index.given.get(&(owner, field)).copied()
    }

    fn gather_values(&mut self, term: &Term, game: &dyn GameReader, values: &mut Vec<(Words, Words)>) {
        let ty = match term {
            Term::Not(inner) => return self.gather_values(inner, game, values),
            Term::Binary(_, one, other) => {
                self.gather_values(one, game, values);
                return self.gather_values(other, game, values);
            }
            Term::Named(named) if named.ty != Type::BOOL && !named.ty.is_wide() => named.ty,
            Term::Fold(Folding::Count | Folding::Sum | Folding::Min | Folding::Max, ..) => Type::INT,
            _ => return,
        };
        let Some(word) = self.evaluate(term, game) else { return };
        let value = (self.within_a_text(|writer| writer.value(term)), game.name(word, ty));
        if self.spend(values.len()) && !values.contains(&value) {
            values.push(value);
        }
    }

    fn words_of(&mut self, terms: &[Term], game: &dyn GameReader) -> Option<Vec<i64>> {
        terms.iter().map(|term| self.evaluate(term, game)).collect()
    }

    fn members(&mut self, set: &Term, game: &dyn GameReader) -> Option<Vec<i64>> {
        match set {
            Term::Named(named) if self.spend(STEPS_FOR_A_READING) => {
                let members = game.read(named.source, &self.words_of(&named.arguments, game)?)?;
                self.spend(members.len());
                Some(members)
            }
            Term::Set(all) => self.words_of(all, game),
            Term::Fold(Folding::Collect, group, value) => self.values_over(group, value, game),
            _ => None,
        }
    }

    fn values_over(&mut self, group: &Group, value: &Term, game: &dyn GameReader) -> Option<Vec<i64>> {
        let mut members = game.all(self.symbols[group.symbol].base);
        self.spend(members.len());
        let of = |writer: &mut Self, member: i64, term: &Term| {
            writer.symbols[group.symbol].value = Some(member);
            writer.evaluate(term, game)
        };
        for filter in &group.filters {
            self.spend(1);
            let (term, is_highest) =
                if let Term::Best(is_highest, rank) = filter { (&**rank, Some(*is_highest)) } else { (filter, None) };
            let marks: Vec<i64> = members.iter().map(|&member| of(self, member, term)).collect::<Option<_>>()?;
            let wanted = match is_highest {
                None => Some(1),
                Some(true) => marks.iter().max().copied(),
                Some(false) => marks.iter().min().copied(),
            };
            members = members
                .into_iter()
                .zip(marks)
                .filter(|(_, mark)| Some(*mark) == wanted)
                .map(|(member, _)| member)
                .collect();
        }
        members.into_iter().map(|member| of(self, member, value)).collect()
    }

    /// The value of a term in a game. None where that cannot be found, and then nothing is claimed about the term.
    fn evaluate(&mut self, term: &Term, game: &dyn GameReader) -> Option<i64> {
        if self.spend(1) { limits::with_stack(|| self.evaluated(term, game)) } else { None }
    }

    fn evaluated(&mut self, term: &Term, game: &dyn GameReader) -> Option<i64> {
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
            Term::Steps(_) => {
                let (namings, result) = term.as_result()?;
                for naming in namings {
                    if let Term::Let(symbol, value) = naming {
                        self.symbols[*symbol].value = self.evaluate(value, game);
                    }
                }
                self.evaluate(result, game)?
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
                (Equal, one) => (one == self.evaluate(other, game)?).into(),
                (_, one) => {
                    let other = self.evaluate(other, game)?;
                    match is_in_order(*operator, one, other) {
                        Some(holds) => holds.into(),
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
