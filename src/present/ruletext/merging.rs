//! Says once what clauses or steps that follow each other have in common.

use super::RuleWriter;
use super::groups::GAPS;
use super::term::Term;
use crate::compile::ir::{Base, Operator};
use crate::present::words::{Words, say};

/// The things that a plain clause or step speaks of. Anything about an amount is left alone: "the barricades in A and B
/// are at least 2" would read as a sum.
fn operands(term: &mut Term) -> Vec<&mut Term> {
    match term {
        Term::Named(named) | Term::Change(named, ..) => named.arguments.iter_mut().collect(),
        Term::Binary(Operator::Equal | Operator::Has, one, other) => {
            [one, other].into_iter().flat_map(|side| things_in(side)).collect()
        }
        _ => Vec::new(),
    }
}

fn things_in(side: &mut Term) -> Vec<&mut Term> {
    match side {
        Term::Named(named) if named.ty.is_number() => Vec::new(),
        Term::Named(named) => named.arguments.iter_mut().collect(),
        plain => vec![plain],
    }
}

/// A term with one of its operands replaced, and that operand, if it is a definition.
fn with_a_hole(term: &Term, rank: usize, hole: &Term) -> Option<(Term, Term)> {
    let mut frame = term.clone();
    let taken = std::mem::replace(operands(&mut frame).into_iter().nth(rank)?, hole.clone());
    matches!(taken, Term::Known(_, ty) if matches!(ty.base, Base::Definition(_))).then_some((frame, taken))
}

impl RuleWriter<'_> {
    /// Tells the first terms as one, if they differ only in what they end with: "the Law holds the Louvre and the Cité".
    /// Also gives how many they are.
    pub(super) fn merged(
        &mut self,
        terms: &[Term],
        joint: &str,
        tell: fn(&mut Self, &Term) -> Option<Words>,
    ) -> Option<(Words, usize)> {
        let [first, second, ..] = terms else { return None };
        let count = operands(&mut first.clone()).len();
        let (rank, frame, base) = (0..count).filter(|_| self.pay_for(2, [first, second])).find_map(|rank| {
            let ((frame, one), (twin, other)) =
                (with_a_hole(first, rank, &Term::NOTHING)?, with_a_hole(second, rank, &Term::NOTHING)?);
            let Term::Known(_, ty) = one else { return None };
            (frame == twin && one != other).then_some((rank, frame, ty.base))
        })?;
        let mut things: Vec<Term> = Vec::new();
        for (_, thing) in
            terms.iter().map_while(|term| with_a_hole(term, rank, &Term::NOTHING).filter(|it| it.0 == frame))
        {
            if !self.spend(things.len()) || things.contains(&thing) {
                break;
            }
            things.push(thing);
        }
        let (gap, before) = (self.standing_for(say!(self, "gap"), base), self.mentions_so_far());
        let words = self.merged_at_the_end(&with_a_hole(first, rank, &gap)?.0, &things, joint, tell);
        if words.is_none() {
            self.forget_mentions(before);
        }
        Some((words?, things.len()))
    }

    fn merged_at_the_end(
        &mut self,
        frame: &Term,
        things: &[Term],
        joint: &str,
        tell: fn(&mut Self, &Term) -> Option<Words>,
    ) -> Option<Words> {
        let mut words = tell(self, frame)?;
        let gap = words.text.chars().next_back().filter(|_| words.text.matches(GAPS).count() == 1)?;
        words.replace(words.text.len() - gap.len_utf8()..words.text.len(), "");
        let mut items = self.values(things);
        if gap == GAPS[2] {
            for item in &mut items {
                *item = say!(self, "in-place", what = "", place = &*item);
                item.replace(0..item.text.len() - item.text.trim_start().len(), "");
            }
        } else {
            // Where a thing merges with the word before it, as in "au Marais" or "an Informer", that word is needed for each.
            let simply_follows = |item: &Words| {
                let mut joined = words.clone();
                self.language.grammar().join(&mut joined, item);
                joined.text == format!("{}{}", words.text, item.text)
            };
            let last_word = words.text.split_whitespace().next_back()?;
            if gap != GAPS[0]
                || !items.iter().all(simply_follows)
                || say!(self, "a", noun = "").text.trim() == last_word
            {
                return None;
            }
        }
        words.append(&self.list(items, joint));
        Some(words)
    }

    /// Drops the subject of a clause if the one before has the same: "the enemy has a unit there or holds that district".
    pub(super) fn drop_repeated_subjects(&mut self, clauses: &mut [(&Term, Words)]) {
        let (mut subject, mut has_the_verb): (Option<Words>, _) = (None, false);
        let (verb, and) = (format!("{} ", say!(self, "verb-not-repeated").text), self.and());
        for (term, words) in clauses {
            let is_negated = matches!(term, Term::Not(_));
            let starts_with = |subject: &Words| {
                words
                    .text
                    .strip_prefix(&subject.text)
                    .is_some_and(|rest| rest.starts_with(' ') && !rest.starts_with(&and))
            };
            if let Some(subject) = subject.as_ref().filter(|subject| starts_with(subject)) {
                words.replace(0..subject.text.len() + 1, "");
                let repeats_the_verb = words.text.starts_with(&verb) && !is_negated;
                if has_the_verb && repeats_the_verb {
                    words.replace(0..verb.len(), "");
                }
                has_the_verb = repeats_the_verb;
                continue;
            }
            let mut plain = if let Term::Not(inner) = term { Term::clone(inner) } else { term.clone() };
            let before = self.mentions_so_far();
            let candidates: Vec<Words> = operands(&mut plain).into_iter().map(|operand| self.value(operand)).collect();
            self.forget_mentions(before);
            subject = candidates.into_iter().find(|candidate| !candidate.text.is_empty() && starts_with(candidate));
            has_the_verb = !is_negated
                && subject.as_ref().is_some_and(|subject| words.text[subject.text.len() + 1..].starts_with(&verb));
        }
    }
}
