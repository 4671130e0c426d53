//! Turns the IR into terms: settings become their values, and what has no phrase is replaced by what it does.

use super::locals::TermScope;
use super::term::{Group, Named, Term};
use super::{RuleWriter, TermSymbol};
use crate::compile::conventions::KnownField;
use crate::compile::ir::{
    Base, Expr, Fold, Folding, FunctionId, LocalId, Op, Operator, Place, Query, Role, Shape, Type, ValueSource,
    calculate,
};

/// Past this, a rule is too intricate to be worth reading.
const DEEPEST: usize = 60;

impl RuleWriter<'_> {
    /// What a function gives or does.
    pub(super) fn expand(&mut self, id: FunctionId, arguments: &[Term]) -> Term {
        let body = &self.program.functions[id].body;
        match self.scope(id, arguments) {
            Some(mut scope) => self.last_steps(&[body], &mut scope),
            None => Term::Unknown(body.span),
        }
    }

    /// Statements that end a function, where a `return` is only a way to leave out the rest.
    fn last_steps(&mut self, statements: &[&Expr], scope: &mut TermScope) -> Term {
        let at = statements.iter().position(|statement| self.may_return(statement)).unwrap_or(statements.len());
        let before = self.block(statements[..at].iter().copied(), scope);
        let Some((&leaving, rest)) = statements[at..].split_first() else { return before };
        self.spend(rest.len());
        let after = self.deeper(leaving, |writer| match &leaving.op {
            Op::Return(value) => value.as_ref().map_or(Term::NOTHING, |value| writer.term(value, scope)),
            Op::Block(inner) => writer.last_steps(&inner.iter().chain(rest.iter().copied()).collect::<Vec<_>>(), scope),
            Op::If(condition, then, otherwise) => writer.branch(condition, scope, &mut |writer, scope, holds| {
                let taken = if holds { Some(&**then) } else { otherwise.as_deref() };
                writer.last_steps(&[taken.as_slice(), rest].concat(), scope)
            }),
            _ => Term::Unknown(leaving.span),
        });
        Term::steps([before, after])
    }

    /// Without steps left it says yes, which ends the search.
    fn may_return(&self, statement: &Expr) -> bool {
        if !self.has_steps() {
            return true;
        }
        let (mut returns, mut size) = (false, 0);
        statement.walk(&mut |inner| {
            returns |= matches!(inner.op, Op::Return(_));
            size += 1;
        });
        self.spend(size);
        returns
    }

    fn block<'e>(&mut self, statements: impl IntoIterator<Item = &'e Expr>, scope: &mut TermScope) -> Term {
        Term::steps(statements.into_iter().map(|statement| self.term(statement, scope)))
    }

    /// Makes the term of an expression, one level deeper, and pays for it.
    fn deeper(&mut self, expr: &Expr, make: impl FnOnce(&mut Self) -> Term) -> Term {
        if !self.spend(1) || self.depth > DEEPEST {
            return Term::Unknown(expr.span);
        }
        self.depth += 1;
        let term = crate::source::limits::with_stack(|| make(self));
        self.depth -= 1;
        if self.pay_for(1, [&term]) { term } else { Term::Unknown(expr.span) }
    }

    fn term(&mut self, expr: &Expr, scope: &mut TermScope) -> Term {
        self.deeper(expr, |writer| writer.simplified(expr, scope))
    }

    fn terms(&mut self, all: &[Expr], scope: &mut TermScope) -> Vec<Term> {
        all.iter().map(|expr| self.term(expr, scope)).collect()
    }

    fn simplified(&mut self, expr: &Expr, scope: &mut TermScope) -> Term {
        let (program, unknown) = (self.program, Term::Unknown(expr.span));
        match &expr.op {
            Op::Constant(_) if expr.ty == Type::NOTHING => Term::NOTHING,
            Op::Constant(_) if expr.ty.shape == Shape::Set => Term::Set(Vec::new()),
            &Op::Constant(word) => Term::Known(word, expr.ty),
            &Op::Local(local) => self.read_local(local, expr.ty, scope).unwrap_or(unknown),
            &Op::Setting(id) => {
                self.spend(program.settings[id].values.len());
                match program.setting_value(id, self.level, self.settings, None) {
                    Ok(word) => Term::Known(word, expr.ty),
                    Err(function) => self.expand(function, &[]),
                }
            }
            &Op::Chosen(kind) => {
                let played = self.level.filter(|&level| program.things[level].kind == kind).or(program.thing(kind, 0));
                played.map_or(unknown, |thing| self.known(thing))
            }
            Op::Present(_) | Op::Every(_) | Op::AllMade(_) | Op::MadeFrom(_) => {
                let symbol = self.symbol(TermSymbol::of(expr.ty.base));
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
            Op::Entry(rank, entries) => match self.term(rank, scope) {
                Term::Known(rank, _) => self.term(&entries[rank.clamp(1, entries.len() as i64) as usize - 1], scope),
                rank => Term::Entry(rank.into(), self.terms(entries, scope)),
            },
            Op::Text(template, values) => Term::Text(*template, self.terms(values, scope)),
            Op::Fold(fold) => self.fold(fold, scope),
            Op::If(condition, then, otherwise) => self.branch(condition, scope, &mut |writer, scope, holds| {
                let taken = if holds { Some(then) } else { otherwise.as_ref() };
                taken.map_or(Term::NOTHING, |taken| writer.term(taken, scope))
            }),
            Op::Block(statements) => self.block(statements, scope),
            Op::Let(local, value) => self.assign(*local, value, scope),
            Op::Write(place, operator, value) => {
                let (named, value) = (self.place(place, scope), self.term(value, scope));
                self.changes += 1;
                // A pack's private bookkeeping is no rule, unless its author has words for it.
                let is_told = !program.variables[place.variable].is_private || self.has_phrases(named.about);
                if is_told { Term::Change(named, *operator, value.into()) } else { Term::NOTHING }
            }
            Op::For(query, body) if let Some(steps) = self.unrolled(query, body, scope) => steps,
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

    /// A loop over definitions as the steps for each, if it is settled which they are.
    fn unrolled(&mut self, query: &Query, body: &Expr, scope: &mut TermScope) -> Option<Term> {
        let (true, None, Base::Definition(kind)) = (self.is_unrolling, &query.up_to, query.source.ty.base) else {
            return None;
        };
        let mut steps = Vec::new();
        for &thing in &self.program.kinds[kind].things {
            if self.in_the_level.as_ref()?.contains(&thing)
                && self.matches(query, &self.known(thing), scope).word()? != 0
            {
                steps.push(self.term(body, scope));
            }
        }
        Some(Term::steps(steps)).filter(|steps| self.is_tabular(steps))
    }

    /// What is done to get a value, and the value.
    fn result(&mut self, value: &Expr, scope: &mut TermScope) -> (Term, Term) {
        let mut term = self.term(value, scope);
        match value.op {
            Op::Call(id, _) if self.program.functions[id].role == Role::Effect => {
                let symbol = self.symbol(TermSymbol::of(value.ty.base));
                if let Term::Named(effect) = &mut term {
                    effect.result = Some(symbol);
                }
                (term, Term::Symbol(symbol))
            }
            _ => (Term::NOTHING, term),
        }
    }

    fn assign(&mut self, local: LocalId, value: &Expr, scope: &mut TermScope) -> Term {
        let (step, meaning) = self.result(value, scope);
        let had_a_value = scope.has(local);
        let naming = self.bind(local, meaning, scope);
        if had_a_value { Term::Unknown(value.span) } else { Term::steps([step, naming]) }
    }

    fn branch(
        &mut self,
        condition: &Expr,
        scope: &mut TermScope,
        arm: &mut dyn FnMut(&mut Self, &mut TermScope, bool) -> Term,
    ) -> Term {
        let mut arms = |writer: &mut Self, scope: &TermScope| {
            if !writer.spend(scope.size()) {
                return [Term::NOTHING; 2];
            }
            [true, false].map(|holds| arm(writer, &mut scope.clone(), holds))
        };
        let condition = match &condition.op {
            Op::Bind(_, picked) if let Op::Pick(query, weight) = &picked.op => {
                let group = self.group(query, scope);
                let weight = weight.as_ref().map(|weight| self.term(weight, scope));
                let weight = weight.filter(|weight| weight.word().is_none_or(|same| same <= 0)).map(Box::new);
                let [then, otherwise] = arms(self, scope);
                let is_idle = then.is_nothing() && otherwise.is_nothing();
                return if is_idle { then } else { Term::Pick(group.into(), then.into(), otherwise.into(), weight) };
            }
            Op::Bind(local, value) => {
                let value = self.term(value, scope);
                scope.set(*local, value.clone());
                Term::binary(Operator::NotEqual, value, Term::NONE)
            }
            _ => self.term(condition, scope),
        };
        let [then, otherwise] = arms(self, scope);
        Term::either(condition, then, otherwise)
    }

    fn place(&mut self, place: &Place, scope: &mut TermScope) -> Named {
        Named::of(self.program, ValueSource::Variable(place.variable), self.terms(&place.path, scope))
    }

    pub(super) fn named(&self, id: FunctionId, arguments: Vec<Term>) -> Named {
        Named::of(self.program, ValueSource::Function(id), arguments)
    }

    fn is_told_by_name(&self, id: FunctionId) -> bool {
        let function = &self.program.functions[id];
        let is_declared = matches!(function.role, Role::Formula | Role::Effect | Role::Let);
        (is_declared && self.has_phrases(function.span))
            || matches!(function.role, Role::Reader | Role::Runner)
            || self.index.modified.contains(&id)
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: Vec<Term>) -> Term {
        let (function, vocabulary) = (&self.program.functions[id], &self.program.vocabulary);
        let is = |known: Option<FunctionId>| self.is_a_chapter && known == Some(id);
        let (is_enemy, is_direction) = (is(vocabulary.enemy), is(vocabulary.direction));
        self.changes += usize::from(function.role == Role::Effect);
        match (&arguments[..], function.role) {
            ([Term::Enemy(side)], _) if is_enemy => return *side.clone(),
            ([side], _) if is_enemy && side.word().is_none() => return Term::Enemy(side.clone().into()),
            ([side], _) if is_direction && side.word().is_none() => return Term::Direction(side.clone().into()),
            (_, Role::Runner) => return Term::Emit(self.named(id, arguments)),
            (_, Role::Reader) => return self.field(id, arguments),
            (_, Role::Effect) if let Some(changes) = self.as_plain_changes(id, &arguments) => return changes,
            _ if self.is_told_by_name(id) => return Term::Named(self.named(id, arguments)),
            _ => {}
        }
        let Some(mut scope) = self.scope(id, &arguments) else { return Term::Unknown(function.span) };
        let mut steps = self.name_arguments(&arguments, &mut scope);
        let body = self.last_steps(&[&function.body], &mut scope);
        if body.has(&|part| matches!(part, Term::Unknown(_))) {
            return Term::Named(self.named(id, arguments));
        }
        if body.is_nothing() || body.word().is_some() {
            return body;
        }
        steps.push(body);
        Term::steps(steps)
    }

    /// A field is its value where that is settled, as a landmark's district is.
    fn field(&mut self, reader: FunctionId, arguments: Vec<Term>) -> Term {
        let function = &self.program.functions[reader];
        let is_spoken_of = self.has_phrases(function.span);
        if let (true, Op::Dispatch(_), Some(&field)) =
            (self.is_unrolling, &function.body.op, self.index.field_read_by.get(&reader))
            && let Some(thing) = arguments.first().and_then(|owner| self.thing_of(owner))
            && let Some(value) = self.given_or_default(thing, field)
            && let set @ Term::Set(_) = self.expand(value, &arguments)
        {
            return set;
        }
        if let Op::Dispatch(dispatch) = &function.body.op
            && let Some(position) = arguments.first().and_then(Term::word)
            && let Some(case) = dispatch.case(position as usize)
        {
            let value = self.expand(case, &arguments);
            if value.word().is_some() || !is_spoken_of {
                return value;
            }
        }
        // A field that no definition gives and nothing modifies is its default.
        if let Some(field) = self.index.field_read_by.get(&reader).map(|&field| &self.program.fields[field])
            && let Some(default) = field.default
            && field.given.is_empty()
            && !is_spoken_of
            && !self.index.modified.contains(&reader)
            && !self.reads_tags(ValueSource::Function(reader))
        {
            return self.expand(default, &arguments);
        }
        Term::Named(self.named(reader, arguments))
    }

    pub(super) fn reads_tags(&self, source: ValueSource) -> bool {
        let ValueSource::Function(reader) = source else { return false };
        let field = self.index.field_read_by.get(&reader);
        field.is_some_and(|&field| self.program.conventions.fields.meaning(field) == Some(KnownField::Tags))
    }

    fn fold(&mut self, fold: &Fold, scope: &mut TermScope) -> Term {
        if fold.query.up_to.is_some() {
            return Term::Unknown(fold.value.span);
        }
        let (mut group, mut value) = (self.group(&fold.query, scope), self.term(&fold.value, scope));
        let how = match fold.how {
            Folding::Highest | Folding::Lowest => {
                group.filters.push(Term::Best(fold.how == Folding::Highest, value.into()));
                value = Term::Symbol(group.symbol);
                Folding::Collect
            }
            Folding::Any => {
                group.filters.extend(value.parts(Operator::And));
                value = Term::truth(true);
                Folding::Any
            }
            how => how,
        };
        Term::Fold(how, group.into(), value.into())
    }

    fn group(&mut self, query: &Query, scope: &mut TermScope) -> Group {
        let symbol = self.symbol(TermSymbol::of(if query.up_to.is_some() { Base::Int } else { query.source.ty.base }));
        Group { symbol, filters: self.matches(query, &Term::Symbol(symbol), scope).parts(Operator::And) }
    }

    fn matches(&mut self, query: &Query, member: &Term, scope: &mut TermScope) -> Term {
        let source = self.membership(&query.source, member, scope);
        self.pay_for(1, [member]);
        scope.set(query.local, member.clone());
        match &query.filter {
            Some(filter) => Term::all_of([source, self.term(filter, scope)]),
            None => source,
        }
    }

    /// The condition that something is in a set.
    fn membership(&mut self, set: &Expr, member: &Term, scope: &mut TermScope) -> Term {
        self.deeper(set, |writer| match &set.op {
            Op::Present(_) | Op::Every(_) | Op::AllMade(_) => Term::truth(true),
            Op::Block(only) if only.len() == 1 => writer.membership(&only[0], member, scope),
            Op::Binary(operator @ (Operator::Union | Operator::Difference), one, other) => {
                let (one, other) = (writer.membership(one, member, scope), writer.membership(other, member, scope));
                if *operator == Operator::Union {
                    Term::binary(Operator::Or, one, other)
                } else {
                    Term::all_of([one, other.negated()])
                }
            }
            Op::Fold(fold) if matches!(fold.how, Folding::Highest | Folding::Lowest) => {
                let matches = writer.matches(&fold.query, member, scope);
                Term::all_of([
                    matches,
                    Term::Best(fold.how == Folding::Highest, writer.term(&fold.value, scope).into()),
                ])
            }
            Op::Fold(fold) if matches!(fold.value.op, Op::Local(local) if local == fold.query.local) => {
                writer.matches(&fold.query, member, scope)
            }
            Op::Call(id, arguments)
                if !writer.is_told_by_name(*id)
                    && !matches!(&writer.program.functions[*id].body.op, Op::Block(all) if all.len() > 1) =>
            {
                let arguments = writer.terms(arguments, scope);
                match writer.scope(*id, &arguments) {
                    Some(mut scope) => writer.membership(&writer.program.functions[*id].body, member, &mut scope),
                    None => Term::Unknown(set.span),
                }
            }
            _ => match writer.term(set, scope) {
                Term::Set(all) if writer.pay_for(all.len(), [member]) => {
                    let is_the_member = |one| Term::binary(Operator::Equal, member.clone(), one);
                    Term::joined(Operator::Or, all.into_iter().map(is_the_member).collect())
                }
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
    // A range with one open end is kept by two bounds, of which neither tells a player anything.
    let is_open = |bound: i64| bound.unsigned_abs() >= i32::MAX as u64;
    let (left, right) = match (operator, left, right) {
        (Operator::Min, Term::Binary(Operator::Max, value, _), Term::Known(most, _)) if is_open(most) => return *value,
        (Operator::Min | Operator::Max, value, Term::Known(bound, _)) if is_open(bound) && value.word().is_none() => {
            return value;
        }
        (_, left, right) => (left, right),
    };
    let (Some(one), Some(other)) = (left.word(), right.word()) else { return Term::binary(operator, left, right) };
    if let Some(truth) = is_in_order(operator, one, other) {
        Term::truth(truth)
    } else if ty.is_number()
        && let Some(number) = calculate(operator, one, other)
    {
        Term::Known(number, ty)
    } else {
        Term::binary(operator, left, right)
    }
}

/// Gives none unless the operator is one of the four that ask which number is greater.
pub(super) fn is_in_order(operator: Operator, one: i64, other: i64) -> Option<bool> {
    match operator {
        Operator::Less => Some(one < other),
        Operator::LessOrEqual => Some(one <= other),
        Operator::Greater => Some(one > other),
        Operator::GreaterOrEqual => Some(one >= other),
        _ => None,
    }
}
