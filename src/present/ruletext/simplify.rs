//! Turns the IR into terms: settings become their values, and what has no phrase is replaced by what it does.

use super::term::{Group, Named, Term};
use super::{Symbol, Teller};
use crate::compile::ir::{
    Base, Expr, Fold, Folding, FunctionId, LocalId, Op, Operator, Place, Query, Role, Shape, Source, Table, Type,
    calculate,
};

/// Past this, a rule is too intricate to be worth reading.
const DEEPEST: usize = 60;

pub(super) struct Scope {
    /// Each with how many changes had been made when it was named.
    locals: Table<LocalId, Option<(Term, usize)>>,
}

impl Teller<'_> {
    /// What a function gives or does.
    pub(super) fn expand(&mut self, id: FunctionId, arguments: &[Term]) -> Term {
        let mut scope = self.scope(id, arguments);
        self.last_steps(std::slice::from_ref(&self.program.functions[id].body), &mut scope)
    }

    fn scope(&self, id: FunctionId, arguments: &[Term]) -> Scope {
        let (function, mut arguments) = (&self.program.functions[id], arguments.iter());
        let mut locals = function.locals.map(|_| None);
        locals
            .ids()
            .take(function.arity)
            .for_each(|id| locals[id] = arguments.next().map(|term| (term.clone(), usize::MAX)));
        Scope { locals }
    }

    /// Statements that end a function, where a `return` is only a way to leave out the rest.
    fn last_steps(&mut self, statements: &[Expr], scope: &mut Scope) -> Term {
        let returns = |expr: &Expr| {
            let mut found = false;
            expr.walk(&mut |inner| found |= matches!(inner.op, Op::Return(_)));
            found
        };
        let at = statements.iter().position(returns).unwrap_or(statements.len());
        let before = self.block(&statements[..at], scope);
        let Some((leaving, rest)) = statements[at..].split_first() else { return before };
        let then_the_rest = |branch: Option<&Expr>| branch.into_iter().chain(rest).cloned().collect::<Vec<_>>();
        let after = self.deeper(leaving, |teller| match &leaving.op {
            Op::Return(value) => value.as_ref().map_or(Term::NOTHING, |value| teller.term(value, scope)),
            Op::Block(inner) => teller.last_steps(&[inner, rest].concat(), scope),
            Op::If(condition, then, otherwise) => {
                let branches = [then_the_rest(Some(then)), then_the_rest(otherwise.as_deref())];
                teller.branch(condition, scope, &mut |teller, scope, holds| {
                    teller.last_steps(&branches[usize::from(!holds)], scope)
                })
            }
            _ => Term::Unknown(leaving.span),
        });
        Term::steps([before, after])
    }

    fn block(&mut self, statements: &[Expr], scope: &mut Scope) -> Term {
        let steps: Vec<Term> = statements.iter().map(|statement| self.term(statement, scope)).collect();
        Term::steps(steps)
    }

    fn deeper(&mut self, expr: &Expr, step: impl FnOnce(&mut Self) -> Term) -> Term {
        if self.depth > DEEPEST || !self.spend() {
            return Term::Unknown(expr.span);
        }
        self.depth += 1;
        let term = crate::source::limits::with_stack(|| step(self));
        self.depth -= 1;
        term
    }

    fn term(&mut self, expr: &Expr, scope: &mut Scope) -> Term {
        self.deeper(expr, |teller| teller.simplified(expr, scope))
    }

    fn terms(&mut self, all: &[Expr], scope: &mut Scope) -> Vec<Term> {
        all.iter().map(|expr| self.term(expr, scope)).collect()
    }

    fn simplified(&mut self, expr: &Expr, scope: &mut Scope) -> Term {
        let (program, unknown) = (self.program, Term::Unknown(expr.span));
        match &expr.op {
            Op::Constant(_) if expr.ty == Type::NOTHING => Term::NOTHING,
            Op::Constant(_) if expr.ty.shape == Shape::Set => Term::Set(Vec::new()),
            &Op::Constant(word) => Term::Known(word, expr.ty),
            &Op::Local(local) => match scope.locals[local].clone() {
                Some((term, then)) if then < self.changes && expr.ty.is_number() && term.word().is_none() => {
                    Term::Earlier(term.into())
                }
                known => known.map_or(unknown, |known| known.0),
            },
            &Op::Setting(id) => match program.setting_value(id, self.level, self.settings, None) {
                Ok(word) => Term::Known(word, expr.ty),
                Err(function) => self.expand(function, &[]),
            },
            &Op::Chosen(kind) => {
                let played = self.level.filter(|&level| program.things[level].kind == kind).or(program.thing(kind, 0));
                played.map_or(unknown, |thing| self.known(thing))
            }
            Op::Present(_) | Op::Every(_) | Op::AllMade(_) | Op::MadeFrom(_) => {
                let symbol = self.symbol(Symbol::of(expr.ty.base));
                Term::Fold(Folding::Collect, Group { symbol, filters: Vec::new() }.into(), Term::Symbol(symbol).into())
            }
            Op::Read(place) => Term::Named(self.place(place, scope)),
            Op::Origin(inner) => match (self.term(inner, scope), inner.ty.base) {
                (applied @ Term::Applied(..), Base::Made(_)) => applied,
                (Term::Applied(thing, _), _) => self.known(thing),
                (other, _) => Term::TypeOf(other.into()),
            },
            Op::Apply(thing, arguments) => Term::Applied(*thing, self.terms(arguments, scope)),
            Op::Argument(applied, _, index) => match self.term(applied, scope) {
                Term::Applied(_, arguments) => arguments.get(*index).cloned().unwrap_or(unknown),
                _ => unknown,
            },
            Op::Call(id, arguments) => {
                let (mut steps, arguments): (Vec<Term>, _) =
                    arguments.iter().map(|argument| self.result(argument, scope)).unzip();
                steps.push(self.call(*id, arguments));
                Term::steps(steps)
            }
            Op::Not(inner) => self.term(inner, scope).negated(),
            Op::Binary(Operator::Has, set, member) => {
                let member = self.term(member, scope);
                self.membership(set, &member, scope)
            }
            Op::Binary(operator, left, right) => {
                operation(*operator, self.term(left, scope), self.term(right, scope), expr.ty)
            }
            Op::SetOf(members) => Term::Set(self.terms(members, scope)),
            Op::Text(template, values) => Term::Text(*template, self.terms(values, scope)),
            Op::Fold(fold) => self.fold(fold, scope),
            Op::If(condition, then, otherwise) => self.branch(condition, scope, &mut |teller, scope, holds| {
                if holds { Some(then) } else { otherwise.as_ref() }
                    .map_or(Term::NOTHING, |taken| teller.term(taken, scope))
            }),
            Op::Block(statements) => self.block(statements, scope),
            Op::Let(local, value) => self.name_a_value(*local, value, scope),
            Op::Write(place, operator, value) => {
                let (named, value) = (self.place(place, scope), self.term(value, scope));
                self.changes += 1;
                // A pack's private bookkeeping is no rule, unless its author has words for it.
                let is_told = !program.variables[place.variable].is_private || self.has_phrases(named.about);
                if is_told { Term::Change(named, *operator, value.into()) } else { Term::NOTHING }
            }
            Op::For(query, body) if query.up_to.is_none() => match (self.group(query, scope), self.term(body, scope)) {
                (_, body) if body.is_nothing() => body,
                (group, body) => each(group, body),
            },
            Op::Repeat(times, body) => match (self.term(times, scope), self.term(body, scope)) {
                (Term::Known(1, _), body) => body,
                (times, body) => Term::Repeat(times.into(), body.into()),
            },
            Op::Chance(odds) => Term::Chance(self.term(odds, scope).into()),
            Op::Roll(sides) => Term::Roll(self.term(sides, scope).into()),
            Op::Say(..) | Op::Mark(_) => Term::NOTHING,
            _ => unknown,
        }
    }

    /// What is done to get a value, and the value.
    fn result(&mut self, value: &Expr, scope: &mut Scope) -> (Term, Term) {
        let term = self.term(value, scope);
        match value.op {
            Op::Call(id, _) if self.program.functions[id].role == Role::Effect => {
                (term, Term::Symbol(self.symbol(Symbol::of(value.ty.base))))
            }
            _ => (Term::NOTHING, term),
        }
    }

    fn name_a_value(&mut self, local: LocalId, value: &Expr, scope: &mut Scope) -> Term {
        let (step, meaning) = self.result(value, scope);
        let was_named = scope.locals[local].replace((meaning, self.changes)).is_some();
        if was_named { Term::Unknown(value.span) } else { step }
    }

    fn branch(
        &mut self,
        condition: &Expr,
        scope: &mut Scope,
        arm: &mut dyn FnMut(&mut Self, &mut Scope, bool) -> Term,
    ) -> Term {
        let mut arms = |teller: &mut Self, scope: &Scope| {
            [true, false].map(|holds| arm(teller, &mut Scope { locals: scope.locals.clone() }, holds))
        };
        let condition = match &condition.op {
            Op::Bind(_, picked) if let Op::Pick(query) = &picked.op => {
                let (group, [then, otherwise]) = (self.group(query, scope), arms(self, scope));
                let is_idle = then.is_nothing() && otherwise.is_nothing();
                return if is_idle { then } else { Term::Pick(group.into(), then.into(), otherwise.into()) };
            }
            Op::Bind(local, value) => {
                let value = self.term(value, scope);
                scope.locals[*local] = Some((value.clone(), usize::MAX));
                Term::binary(Operator::NotEqual, value, Term::NONE)
            }
            _ => self.term(condition, scope),
        };
        let [then, otherwise] = arms(self, scope);
        Term::either(condition, then, otherwise)
    }

    fn place(&mut self, place: &Place, scope: &mut Scope) -> Named {
        Named::of(self.program, Source::Variable(place.variable), self.terms(&place.path, scope))
    }

    pub(super) fn named(&self, id: FunctionId, arguments: Vec<Term>) -> Named {
        Named::of(self.program, Source::Function(id), arguments)
    }

    fn is_told_by_name(&self, id: FunctionId) -> bool {
        let function = &self.program.functions[id];
        let is_declared = matches!(function.role, Role::Formula | Role::Effect | Role::Let);
        (is_declared && self.has_phrases(function.span))
            || matches!(function.role, Role::Reader | Role::Runner)
            || self.program.modified.contains(&id)
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: Vec<Term>) -> Term {
        let function = &self.program.functions[id];
        let is_of_base = function.role == Role::Formula && self.is_a_chapter && !function.is_a_replacement;
        let is_fixed = arguments.iter().all(|argument| argument.word().is_some());
        self.changes += usize::from(function.role == Role::Effect);
        match (&*function.name, &arguments[..], function.role) {
            ("enemy", [Term::Enemy(side)], _) if is_of_base => return *side.clone(),
            ("enemy", [side], _) if is_of_base && !is_fixed => return Term::Enemy(side.clone().into()),
            ("direction", [side], _) if is_of_base && !is_fixed => return Term::Direction(side.clone().into()),
            (.., Role::Runner) => return Term::Emit(self.named(id, arguments)),
            (.., Role::Reader) => return self.field(id, arguments),
            _ if self.is_told_by_name(id) => return Term::Named(self.named(id, arguments)),
            _ => {}
        }
        match self.expand(id, &arguments) {
            term if term.has(&|part| matches!(part, Term::Unknown(_))) => Term::Named(self.named(id, arguments)),
            term => term,
        }
    }

    /// A field is its value where that is settled, as a landmark's district is.
    fn field(&mut self, reader: FunctionId, arguments: Vec<Term>) -> Term {
        let (program, function) = (self.program, &self.program.functions[reader]);
        let field = program.fields.values().find(|field| [field.reader, field.made_reader].contains(&Some(reader)));
        let case = match (&function.body.op, arguments.first().and_then(Term::word), field) {
            (Op::Dispatch(dispatch), Some(position), _) => dispatch.case(position as usize),
            _ => None,
        };
        let is_spoken_of = self.has_phrases(function.span);
        if let Some(value) =
            case.map(|case| self.expand(case, &arguments)).filter(|value| value.word().is_some() || !is_spoken_of)
        {
            return value;
        }
        match field
            .filter(|field| field.given.is_empty() && !is_spoken_of && !program.modified.contains(&reader))
            .and_then(|field| field.default)
        {
            Some(default) if !function.name.ends_with(".tags") => self.expand(default, &arguments),
            _ => Term::Named(self.named(reader, arguments)),
        }
    }

    fn fold(&mut self, fold: &Fold, scope: &mut Scope) -> Term {
        if fold.query.up_to.is_some() {
            return Term::Unknown(fold.value.span);
        }
        let (mut group, mut value) = (self.group(&fold.query, scope), self.term(&fold.value, scope));
        let how = match fold.how {
            Folding::Highest | Folding::Lowest => {
                group.filters.push(Term::Best(
                    fold.how == Folding::Highest,
                    std::mem::replace(&mut value, Term::Symbol(group.symbol)).into(),
                ));
                Folding::Collect
            }
            Folding::Any => {
                group.filters.extend(std::mem::replace(&mut value, Term::truth(true)).parts(Operator::And));
                Folding::Any
            }
            how => how,
        };
        Term::Fold(how, group.into(), value.into())
    }

    fn group(&mut self, query: &Query, scope: &mut Scope) -> Group {
        let symbol = self.symbol(Symbol::of(if query.up_to.is_some() { Base::Int } else { query.source.ty.base }));
        Group { symbol, filters: self.matches(query, &Term::Symbol(symbol), scope).parts(Operator::And) }
    }

    fn matches(&mut self, query: &Query, member: &Term, scope: &mut Scope) -> Term {
        let source = self.membership(&query.source, member, scope);
        scope.locals[query.local] = Some((member.clone(), usize::MAX));
        Term::all_of([source].into_iter().chain(query.filter.as_ref().map(|filter| self.term(filter, scope))))
    }

    /// The condition that something is in a set.
    fn membership(&mut self, set: &Expr, member: &Term, scope: &mut Scope) -> Term {
        self.deeper(set, |teller| match &set.op {
            Op::Present(_) | Op::Every(_) | Op::AllMade(_) => Term::truth(true),
            Op::Block(only) if only.len() == 1 => teller.membership(&only[0], member, scope),
            Op::Binary(operator @ (Operator::Union | Operator::Difference), one, other) => {
                let (one, other) = (teller.membership(one, member, scope), teller.membership(other, member, scope));
                if *operator == Operator::Union {
                    Term::binary(Operator::Or, one, other)
                } else {
                    Term::all_of([one, other.negated()])
                }
            }
            Op::Fold(fold) if matches!(fold.how, Folding::Highest | Folding::Lowest) => {
                let matches = teller.matches(&fold.query, member, scope);
                Term::all_of([
                    matches,
                    Term::Best(fold.how == Folding::Highest, teller.term(&fold.value, scope).into()),
                ])
            }
            Op::Fold(fold) if matches!(fold.value.op, Op::Local(local) if local == fold.query.local) => {
                teller.matches(&fold.query, member, scope)
            }
            Op::Call(id, arguments)
                if !teller.is_told_by_name(*id)
                    && !matches!(&teller.program.functions[*id].body.op, Op::Block(all) if all.len() > 1) =>
            {
                let arguments = teller.terms(arguments, scope);
                teller.membership(&teller.program.functions[*id].body, member, &mut teller.scope(*id, &arguments))
            }
            _ => match teller.term(set, scope) {
                Term::Set(all) => all.into_iter().fold(Term::truth(false), |any, one| {
                    Term::binary(Operator::Or, any, Term::binary(Operator::Equal, member.clone(), one))
                }),
                set => Term::Binary(Operator::Has, set.into(), member.clone().into()),
            },
        })
    }
}

/// A loop whose body is one `if` goes only through those that meet it.
pub(super) fn each(mut group: Group, body: Term) -> Term {
    match body {
        Term::If(condition, then, otherwise)
            if otherwise.is_nothing() && condition.mentions(group.symbol) && !matches!(*condition, Term::Chance(_)) =>
        {
            group.filters.extend(condition.parts(Operator::And));
            Term::Each(group.into(), then)
        }
        body => Term::Each(group.into(), body.into()),
    }
}

fn operation(operator: Operator, left: Term, right: Term, ty: Type) -> Term {
    let known = left.word().zip(right.word());
    let truth = known.and_then(|(one, other)| match operator {
        Operator::Less => Some(one < other),
        Operator::LessOrEqual => Some(one <= other),
        Operator::Greater => Some(one > other),
        Operator::GreaterOrEqual => Some(one >= other),
        _ => None,
    });
    let number = known.filter(|_| ty.is_number()).and_then(|(one, other)| calculate(operator, one, other));
    truth
        .map(Term::truth)
        .or(number.map(|number| Term::Known(number, ty)))
        .unwrap_or_else(|| Term::binary(operator, left, right))
}
