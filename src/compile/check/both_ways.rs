//! Warns of a modifier that may leave a field that is declared `both ways` holding one way only.
//!
//! A modifier changes what one definition lists after both ways have been worked out, and games rely on that.

use std::collections::BTreeSet;

use super::Checker;
use super::gist::{Gist, GistReader};
use crate::compile::ir::{FieldId, FunctionId, ThingId};
use crate::compile::syntax::ast::{self, BinaryOp, FieldNote, Form};
use crate::source::{Code, Diagnostic, limits, msg};

/// A modifier as it was written, with the field that it changes and the definition that it is in.
pub type FieldModifier<'a> = (FieldId, Option<ThingId>, &'a ast::Listener);

/// When a part of a modifier applies, and to the list of which definitions. None stands for all of them.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Case {
    conditions: BTreeSet<Gist>,
    ends: Option<Vec<Gist>>,
}

/// One link that is added or cut. An end that is none stands for every definition.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    conditions: BTreeSet<Gist>,
    adds: bool,
    ends: [Option<Gist>; 2],
}

impl Change {
    fn reversed(&self) -> Self {
        let [from, to] = self.ends.clone();
        Self { ends: [to, from], ..self.clone() }
    }
}

/// Reads the links that a modifier changes. Its methods give nothing where that is not plain to see.
struct ChangeReader<'c, 'a> {
    gists: GistReader<'c, 'a>,
    /// The parameter: the definition whose list is changed.
    subject: Gist,
    value: Gist,
    changes: Vec<Change>,
}

impl ChangeReader<'_, '_> {
    fn read(checker: &Checker, owner: Option<ThingId>, modifier: &ast::Listener) -> Option<Vec<Change>> {
        let mut gists = GistReader::within(checker, owner);
        let (subject, value) = (gists.bind(&modifier.parameters.first()?.name.text), gists.bind("value"));
        let mut reader = ChangeReader { gists, subject, value, changes: Vec::new() };
        let mut case = Case::default();
        if let Some(filter) = &modifier.filter {
            let filter = reader.gists.expression(filter);
            reader.narrow(&mut case, filter)?;
        }
        reader.body(&modifier.body, case)?;
        Some(reader.changes)
    }

    /// The definitions for which a condition on the subject holds.
    fn ends(&self, condition: &Gist) -> Option<Vec<Gist>> {
        let Gist::Node(word, parts) = condition else { return None };
        let ends = match (*word, &parts[..]) {
            ("==" | "is", [one, other]) if *one == self.subject => vec![other.clone()],
            ("==" | "is", [one, other]) if *other == self.subject => vec![one.clone()],
            ("has", [Gist::Node("[]", members), sought]) if *sought == self.subject => members.clone(),
            ("or", [one, other]) => [self.ends(one)?, self.ends(other)?].concat(),
            _ => return None,
        };
        ends.iter().all(|end| !end.mentions(&self.subject)).then_some(ends)
    }

    fn narrow(&self, case: &mut Case, condition: Gist) -> Option<()> {
        match condition {
            Gist::Node("and", parts) => parts.into_iter().try_for_each(|part| self.narrow(case, part))?,
            _ if !condition.mentions(&self.subject) => drop(case.conditions.insert(condition)),
            _ if case.ends.is_none() => case.ends = Some(self.ends(&condition)?),
            _ => return None,
        }
        Some(())
    }

    fn body(&mut self, written: &ast::Expr, mut case: Case) -> Option<()> {
        match &written.form {
            Form::Block(lines) if lines.len() == 1 => self.body(&lines[0], case),
            Form::If(arms, Some(otherwise)) if arms.iter().all(|arm| arm.binding.is_none()) => {
                let mut names_ends = false;
                for arm in arms {
                    let (condition, mut inner) = (self.gists.expression(&arm.condition), case.clone());
                    self.narrow(&mut inner, condition.clone())?;
                    limits::with_stack(|| self.body(&arm.body, inner))?;
                    if condition.mentions(&self.subject) {
                        names_ends = true;
                    } else {
                        case.conditions.insert(Gist::Node("not", vec![condition]));
                    }
                }
                // "All but those" is no end that another modifier could match.
                let known = self.changes.len();
                self.body(otherwise, case).filter(|()| !names_ends || self.changes.len() == known)
            }
            Form::Binary(operator @ (BinaryOp::Add | BinaryOp::Subtract), before, others) => {
                limits::with_stack(|| self.body(before, case.clone()))?;
                let others = match self.gists.expression(others) {
                    Gist::Node("[]", members) => members,
                    other => vec![other],
                };
                for other in others {
                    let other = Some(other).filter(|other| !other.mentions(&self.subject))?;
                    self.add(&case, *operator == BinaryOp::Add, Some(other));
                }
                Some(())
            }
            Form::List(members) if members.is_empty() => {
                self.add(&case, false, None);
                Some(())
            }
            // `[n in value where …]`, with a condition that treats both ends alike.
            Form::Over { name: None, value: None, query, .. } if case.ends.is_none() && query.best.is_none() => {
                let is_of_the_value = self.gists.expression(&query.source) == self.value;
                let other = self.gists.bind(&query.name.text);
                let kept = self.gists.expression(query.filter.as_ref()?);
                let [one_way, other_way] =
                    [[&self.subject, &other], [&other, &self.subject]].map(|ends| unordered(&kept, ends));
                (is_of_the_value && one_way == other_way).then_some(())
            }
            _ => (self.gists.expression(written) == self.value).then_some(()),
        }
    }

    fn add(&mut self, case: &Case, adds: bool, to: Option<Gist>) {
        for from in case.ends.clone().map_or(vec![None], |ends| ends.into_iter().map(Some).collect()) {
            self.changes.push(Change { conditions: case.conditions.clone(), adds, ends: [from, to.clone()] });
        }
    }
}

/// A condition with its two ends numbered, and with the parts in order wherever their order means nothing.
fn unordered(condition: &Gist, ends: [&Gist; 2]) -> Gist {
    if let Some(end) = ends.iter().position(|&end| end == condition) {
        return Gist::Node("end", vec![Gist::Number(end as i64)]);
    }
    let Gist::Node(word, written) = condition else { return condition.clone() };
    let mut parts = Vec::new();
    for part in written {
        match limits::with_stack(|| unordered(part, ends)) {
            Gist::Node(inner @ ("and" | "or"), more) if inner == *word => parts.extend(more),
            part => parts.push(part),
        }
    }
    if ["and", "or", "==", "!=", "+", "[]"].contains(word) {
        parts.sort();
    }
    Gist::Node(word, parts)
}

impl<'a> Checker<'a> {
    pub(super) fn note_if_both_ways(&mut self, target: FunctionId, owner: Option<ThingId>, written: &'a ast::Listener) {
        let is_it = |&id: &FieldId| {
            matches!(self.fields[id].note, Some(FieldNote::BothWays)) && self.program.fields[id].reader == Some(target)
        };
        if let Some(field) = self.program.fields.ids().find(is_it) {
            self.modifiers_of_both_ways.push((field, owner, written));
        }
    }

    pub(super) fn warn_of_one_way_modifiers(&mut self) {
        let modifiers = std::mem::take(&mut self.modifiers_of_both_ways);
        let changes: Vec<_> =
            modifiers.iter().map(|&(_, owner, written)| ChangeReader::read(self, owner, written)).collect();
        let all: BTreeSet<_> = (modifiers.iter().zip(&changes))
            .flat_map(|(&(field, owner, _), changes)| {
                changes.iter().flatten().map(move |one| (field, owner, one.clone()))
            })
            .collect();
        for ((field, owner, written), changes) in modifiers.into_iter().zip(changes) {
            let is_matched = |change: &Change| all.contains(&(field, owner, change.reversed()));
            if !changes.is_some_and(|changes| changes.iter().all(is_matched)) {
                let name = &written.target;
                let warning =
                    Diagnostic::new(Code::OneWay, name.span, msg!("modifier-acts-one-way", field = &name.text));
                self.report(warning.hint(msg!("modifier-acts-one-way-hint", field = &name.text)));
            }
        }
    }
}
