//! News that cannot appear, answers that cannot be given, and questions that may have no answer.

use super::Linter;
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{Expr, KindId, NONE, ThingId};
use crate::source::{Code, Diagnostic, Message, SortCompactly, msg};

impl<'a> Linter<'a> {
    pub(super) fn news(&mut self) {
        let (Some(news), Some(answer)) = (self.base_kind(BaseKind::News), self.base_kind(BaseKind::Answer)) else {
            return;
        };
        let things = |kind: KindId| self.program.kinds[kind].things.iter().copied();
        for item in things(news).filter(|item| !self.named.contains(item) && self.is_a_game()).collect::<Vec<_>>() {
            self.never_holds(item, msg!("news-never-appears"), msg!("mend-condition-or-publish"));
            // A shorter level may well leave out the last news of the one that it is like.
            if !self.program.things[item].is_a_copy {
                self.comes_too_late(item);
            }
        }
        let answers: Vec<ThingId> = things(answer).collect();
        for &answer in &answers {
            self.never_holds(answer, msg!("answer-never-given"), msg!("mend-condition"));
        }
        let mut by_news = answers;
        by_news.sort_compactly_by(|&answer| self.program.things[answer].parent);
        for question in
            by_news.chunk_by(|&one, &other| self.program.things[one].parent == self.program.things[other].parent)
        {
            self.leaves_no_answer(question);
        }
    }

    fn condition(&self, thing: ThingId) -> Option<&'a Expr> {
        if self.is_modified(self.program.things[thing].kind, KnownField::Requires) {
            return None;
        }
        Some(&self.program.functions[self.given(thing, KnownField::Requires)?].body)
    }

    fn never_holds(&mut self, thing: ThingId, message: Message, hint: Message) {
        if let Some(condition) = self.condition(thing).filter(|&condition| !self.is_possible(&[(condition, true)])) {
            self.warnings.push(Diagnostic::new(Code::NeverHolds, condition.span, message).hint(hint));
        }
    }

    fn comes_too_late(&mut self, item: ThingId) {
        let (Some(levels), Some(due), Some(field)) = (
            self.base_kind(BaseKind::Level),
            self.plain_value(item, KnownField::Turn),
            self.given(item, KnownField::Turn),
        ) else {
            return;
        };
        let parent = self.program.things[item].parent.filter(|&parent| self.program.things[parent].kind == levels);
        let its_levels =
            self.program.kinds[levels].things.iter().filter(|&&level| parent.is_none_or(|parent| parent == level));
        let longest = its_levels.map(|&level| self.plain_value(level, KnownField::Turns).unwrap_or(i64::MAX)).max();
        if let Some(longest) = longest.filter(|&longest| longest < due && !self.is_modified(levels, KnownField::Turns))
        {
            let message = msg!("news-comes-too-late", due = due, last = longest);
            self.warnings.push(Diagnostic::new(Code::NeverHolds, self.program.functions[field].span, message));
        }
    }

    fn leaves_no_answer(&mut self, answers: &[ThingId]) {
        let (Some(players), Some(news)) = (self.program.players, self.program.things[answers[0]].parent) else {
            return;
        };
        for &side in &self.program.kinds[players.kind].things {
            let position = self.program.things[side].position as i64;
            let is_theirs = |answer: &&ThingId| {
                self.plain_value(**answer, KnownField::Side).is_none_or(|owner| owner == NONE || owner == position)
            };
            let all_refused: Option<Vec<_>> =
                answers.iter().filter(is_theirs).map(|&answer| Some((self.condition(answer)?, false))).collect();
            let Some(mut conditions) = all_refused.filter(|conditions| !conditions.is_empty()) else { continue };
            if !self.named.contains(&news)
                && let Some(appears) = self.condition(news)
            {
                conditions.push((appears, true));
            }
            if self.is_surely_possible(&conditions) {
                let message = msg!("all-answers-can-close", side = &self.program.things[side].name);
                let warning = Diagnostic::new(Code::NoAnswer, self.program.things[news].span, message);
                self.warnings.push(warning.hint(msg!("add-an-open-answer")));
            }
        }
    }
}
