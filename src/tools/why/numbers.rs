//! Why a number is what it is: each change to state, or how a formula comes out.

use super::tracer::{Cause, Record};
use super::working::work_out;
use super::{Inquiry, Node, Situation, Sort};
use crate::compile::ir::{Type, ValueSource, VariableId};
use crate::game::Refusal;
use crate::present::ruletext::GameReader;
use crate::present::words::{Words, say};
use crate::source::Span;
use crate::vm::{Audience, Sight, World};

/// A moment at which a cell changed, or may have come into sight or left it.
struct Moment<'c> {
    /// As the viewer could then read it.
    value: Option<i64>,
    /// What it was before, if it was seen to change and the cause is no secret.
    old: Option<i64>,
    /// How far it moved, if the cause is a secret inside an order that the viewer knows of.
    secret_shift: Option<i64>,
    cause: &'c Cause,
}

/// The story of one cell, as far as it is told.
struct Account<'a> {
    situation: &'a Situation<'a>,
    ty: Type,
    /// The first value that the viewer knew, and the latest.
    known: Option<(i64, i64)>,
    /// Whether it has been out of sight since the latest.
    was_lost: bool,
    steps: Vec<Node>,
}

impl Inquiry<'_> {
    pub(super) fn value(&self, view: &World, source: ValueSource, arguments: &[i64]) -> Result<Node, Refusal> {
        let (situation, narrator) = (self.situation(view), self.narrator);
        let (ty, what) = (source.ty(&narrator.program), situation.mention(source, arguments));
        let title = |word| {
            Node::new(Sort::Title, say!(narrator.language, "labelled", label = &what, value = situation.name(word, ty)))
        };
        let given = situation.stated(source, arguments).unwrap_or(source.span(&narrator.program));
        match source {
            ValueSource::Function(formula) => {
                let Some(working) = self.game.reported(work_out(narrator, view, formula, arguments))? else {
                    return Ok(Node::new(Sort::Title, what));
                };
                let parts = situation.parts_of(&working);
                Ok(title(working.result).at(situation.content, given).with(parts))
            }
            ValueSource::Variable(variable) => {
                let (world, offset) = (self.world()?, narrator.offset(variable, arguments));
                let look = |viewer| self.game.reported(Sight::of(narrator, &world, Audience::only(viewer)));
                let (sight, word) =
                    (self.question.viewer.map(look).transpose()?, world.read(&narrator.layout, variable, offset).word);
                let Some(now) = sight.map_or(Some(word), |sight| sight.reads(narrator, variable, offset, word)) else {
                    return Ok(Node::new(Sort::Title, say!(narrator.language, "why-secret", what = what)));
                };
                let may_be_unseen = situation.is_for_a_side && situation.can_hide(variable);
                let (first, moments) = self.moments(variable, offset, word);
                let known = (!may_be_unseen).then_some((first, first));
                let mut account = Account { situation: &situation, ty, known, was_lost: false, steps: Vec::new() };
                moments
                    .chunk_by(|one, other| (one.cause.turn, &one.cause.phase) == (other.cause.turn, &other.cause.phase))
                    .for_each(|phase| account.tell_phase(phase));
                // A pile that moves after the last change can bring it into sight too.
                account.find(now, &Cause { turn: self.turn.map(i64::from), ..Cause::default() });
                let key = if may_be_unseen { "why-first-seen" } else { "why-start" };
                let start = situation.name(account.known.map_or(now, |known| known.0), ty);
                let start =
                    Node::new(Sort::Fact, say!(narrator.language, key, value = start)).at(situation.content, given);
                Ok(title(now).with([start]).with(account.steps))
            }
        }
    }

    /// The true first value of a cell that holds `now`, and its moments up to the one that is asked about.
    fn moments(&self, wanted: VariableId, at: usize, now: i64) -> (i64, Vec<Moment<'_>>) {
        let last = (self.question.turn.map_or(i64::MAX, i64::from), self.question.phase.unwrap_or(usize::MAX));
        let is_in_time = |cause: &Cause| (cause.turn.unwrap_or(0), cause.phase.unwrap_or(0)) <= last;
        let reads = |sight: Option<&Sight>, word| {
            sight.map_or(Some(word), |sight| sight.reads(self.narrator, wanted, at, word))
        };
        let first = self.records.iter().find_map(|record| match *record {
            Record::Changed { variable, offset, old, .. } if (variable, offset) == (wanted, at) => Some(old),
            _ => None,
        });
        let first = first.unwrap_or(now);
        let (mut word, mut before) = (first, None);
        let variable = &self.narrator.program.variables[wanted];
        let shows_after_an_order = variable.ty.is_number() && !self.narrator.can_be_secret(wanted);
        let moments = self.records.iter().filter_map(|record| match *record {
            Record::Changed { variable, offset, old, new, ref cause, ref sight }
                if (variable, offset) == (wanted, at) =>
            {
                word = new;
                let secret_shift =
                    (shows_after_an_order && cause.is_secret && cause.order.is_some()).then(|| new - old);
                let (old, value) = (reads(before, old), reads(sight.as_deref(), new));
                Some(Moment {
                    value,
                    old: old.filter(|&old| !cause.is_secret && Some(old) != value),
                    secret_shift,
                    cause,
                })
            }
            Record::Saw { ref sight, ref cause } => {
                before = Some(&**sight);
                Some(Moment { value: reads(before, word), old: None, secret_shift: None, cause })
            }
            _ => None,
        });
        (first, moments.filter(|moment| is_in_time(moment.cause)).collect())
    }
}

impl Account<'_> {
    /// Changes with a secret cause are told as one, last, so that neither their number nor their place among the others
    /// says anything. For the same reason, what is in sight only between two of them does not count as seen.
    /// Those inside a known order are one step of that order, since a view shows what each known order comes to.
    fn tell_phase(&mut self, moments: &[Moment]) {
        let (situation, last) = (self.situation, &moments[moments.len() - 1]);
        let mut untold: Option<(i64, &Cause)> = None;
        for &Moment { value, old, secret_shift, cause } in moments {
            self.was_lost |= value.is_none();
            self.tell_secret_shift(untold.take_if(|(_, earlier)| earlier.orders_ended != cause.orders_ended));
            if let Some(shift) = secret_shift {
                untold.get_or_insert((0, cause)).0 += shift;
            }
            let Some((old, new)) = old.zip(value) else { continue };
            let so_far = self.find(old, cause);
            let new = if self.ty.is_number() && situation.is_for_a_side { so_far + new - old } else { new };
            self.step(new, cause, situation.origin_of(cause), situation.chain(cause));
        }
        self.tell_secret_shift(untold);
        if let Some(value) = last.value {
            self.find(value, last.cause);
            self.step(value, last.cause, Some(say!(situation.narrator.language, "why-unseen")), Vec::new());
        }
    }

    fn tell_secret_shift(&mut self, shift: Option<(i64, &Cause)>) {
        if let Some(((shift, cause), (_, latest))) = shift.zip(self.known) {
            self.step(latest + shift, cause, self.situation.origin_of(cause), Vec::new());
        }
    }

    /// The cell is in sight: all that happened while it was not is one step. Gives the latest value told.
    fn find(&mut self, value: i64, cause: &Cause) -> i64 {
        if std::mem::take(&mut self.was_lost) {
            self.step(value, cause, Some(say!(self.situation.narrator.language, "why-out-of-sight")), Vec::new());
        }
        self.known.get_or_insert((value, value)).1
    }

    fn step(&mut self, new: i64, cause: &Cause, origin: Option<Words>, chain: Vec<Node>) {
        let Some((_, latest)) = self.known.as_mut().filter(|known| known.1 != new) else { return };
        let (situation, language) = (self.situation, &self.situation.narrator.language);
        let [old, new] = [std::mem::replace(latest, new), new].map(|word| situation.name(word, self.ty));
        let change = say!(language, "why-change", when = situation.when(cause), old = old, new = new);
        let words = origin.map_or(change.clone(), |origin| {
            say!(language, "why-because", change = change, cause = origin.capitalised())
        });
        self.steps.push(Node::new(Sort::Change, words).with(chain));
    }
}

impl Situation<'_> {
    /// Whether a side may not have seen a variable's first value. The rules alone decide this, so the wording gives nothing away.
    fn can_hide(&self, variable: VariableId) -> bool {
        let ty = self.narrator.program.variables[variable].ty;
        self.narrator.can_be_secret(variable) || self.narrator.secrecy.can_mention_a_secret(ty)
    }

    /// Where the definition that has a field gives it.
    fn stated(&self, source: ValueSource, arguments: &[i64]) -> Option<Span> {
        let program = &self.narrator.program;
        let field = program.fields.values().find(|field| field.span == source.span(program))?;
        let (owner, _) = self.origin(*arguments.first()?, source.parameters(program).first()?.base)?;
        field.given.iter().find(|given| given.0 == owner).map(|given| program.functions[given.1].span)
    }
}
