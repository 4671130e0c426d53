//! Tells an objective as an instruction, where phrases allow: "hold the Louvre and the Halles for 2 turns in a row".

use super::RuleWriter;
use super::term::{Named, Term};
use crate::compile::conventions::KnownField;
use crate::compile::ir::{Folding, Operator, PhraseForm, ThingId};
use crate::present::words::{Words, say};

impl RuleWriter<'_> {
    /// The number of turns in a row that an objective asks for, if that is settled and is several.
    pub(super) fn streak_of(&mut self, objective: ThingId) -> Option<i64> {
        self.program
            .conventions
            .fields
            .get(self.program.things[objective].kind, KnownField::Goal)
            .filter(|_| self.is_a_chapter)?;
        self.field_of(objective, KnownField::Streak)?.word().filter(|&turns| turns > 1)
    }

    /// An objective's goal, with its streak. Where it cannot be told as an instruction, `statement` words it.
    pub(super) fn goal(
        &mut self,
        objective: ThingId,
        goal: &Term,
        statement: impl FnOnce(&mut Self) -> Option<Words>,
    ) -> Option<Words> {
        let instruction = self.field_of(objective, KnownField::Side).and_then(|side| self.instruction(goal, side));
        let key = if instruction.is_some() { "aim-with-streak" } else { "goal-with-streak" };
        let words = instruction.or_else(|| statement(self))?;
        Some(match self.streak_of(objective) {
            Some(turns) => say!(self, key, goal = words, count = turns),
            None => words,
        })
    }

    fn instruction(&mut self, goal: &Term, side: Term) -> Option<Words> {
        let joint = if let Term::Binary(Operator::Or, ..) = goal { Operator::Or } else { Operator::And };
        let aims = goal.parts(joint).iter().map(|part| self.aim(part, &side)).collect::<Option<Vec<_>>>()?;
        if aims.is_empty() {
            return None;
        }
        self.aiming = Some(side);
        let words = self.clause(&Term::joined(joint, aims), true);
        self.aiming = None;
        Some(words)
    }

    /// A condition in the shape that a phrase `aim` tells.
    fn aim(&mut self, condition: &Term, side: &Term) -> Option<Term> {
        match condition {
            Term::Binary(Operator::GreaterOrEqual, count, least)
                if let Term::Fold(Folding::Count, group, _) = &**count =>
            {
                let ([filter], least) = (&group.filters[..], least.word()?) else { return None };
                let state =
                    self.aimed_at(filter, side).filter(|state| state.arguments == [Term::Symbol(group.symbol)])?;
                let base = self.symbols[group.symbol].base;
                let things = say!(self, "at-least-so-many", count = least, things = self.base_noun(base, least));
                let state = Named { arguments: vec![self.standing_for(things, base)], ..state.clone() };
                Some(Term::binary(Operator::Equal, Term::Named(state), side.clone()))
            }
            _ => self.aimed_at(condition, side).map(|_| condition.clone()),
        }
    }

    fn aimed_at<'t>(&self, condition: &'t Term, side: &Term) -> Option<&'t Named> {
        let Term::Binary(Operator::Equal, state, value) = condition else { return None };
        let Term::Named(state) = &**state else { return None };
        (**value == *side && self.has_phrase(state.about, PhraseForm::Aim)).then_some(state)
    }
}
