//! Why an answer, a piece of news or an objective did or did not apply.

use super::tracer::Record;
use super::working::work_out;
use super::{Inquiry, Node, Situation, Sort};
use crate::compile::conventions::{BaseFunction, BaseKind, KnownField};
use crate::compile::ir::{FunctionId, NONE, ThingId, ValueSource};
use crate::game::Refusal;
use crate::game::turn::PHASES;
use crate::present::ruletext::{GameReader, UnmetCondition};
use crate::present::words::say;
use crate::vm::{Luck, World};

impl Situation<'_> {
    pub fn failed(&self, key: &str) -> Node {
        Node::new(Sort::Failed, say!(self.narrator.language, key))
    }

    /// Why a field of a definition is false. Gives nothing if it is true.
    pub fn against(&self, thing: ThingId, field: KnownField, arguments: &[i64], side: i64) -> Vec<Node> {
        let (program, mut writer) = (&self.narrator.program, self.narrator.rule_writer());
        let own = self.narrator.apply(thing, arguments).unwrap_or(program.things[thing].position as i64);
        let Some(reader) = self.reader(thing, field) else { return Vec::new() };
        let given = &[own, side][..program.functions[reader].arity.min(2)];
        let Some(condition) = writer.condition(thing, field, side).filter(|_| self.ask(reader, given) == Some(0))
        else {
            return Vec::new();
        };
        let mut nodes: Vec<Node> =
            writer.unmet_parts(&condition, arguments, self).into_iter().map(|failure| self.failure(failure)).collect();
        if nodes.is_empty() {
            nodes = self.modifiers(reader, given);
        }
        if nodes.is_empty() {
            nodes.push(self.failed("why-condition-fails").at(self.content, condition.span));
        }
        nodes
    }

    /// The modifiers that made a formula false.
    fn modifiers(&self, formula: FunctionId, arguments: &[i64]) -> Vec<Node> {
        let working = work_out(self.narrator, self.world, formula, arguments).unwrap_or_default();
        let flips = working
            .iter()
            .flat_map(|working| &working.parts)
            .filter(|part| part.result == 0 && part.arguments.last() == Some(&1));
        flips.flat_map(|part| self.working(part)).filter(|node| node.sort == Sort::Modifier).collect()
    }

    fn failure(&self, failure: UnmetCondition) -> Node {
        let value = |(what, value)| self.labelled(what, value);
        let modifiers = failure.call.iter().flat_map(|(formula, arguments)| self.modifiers(*formula, arguments));
        let parts = failure.parts.into_iter().map(|part| self.failure(part));
        Node::new(Sort::Failed, failure.fact)
            .at(self.content, failure.span)
            .with(failure.values.into_iter().map(value).chain(parts).chain(modifiers))
    }

    pub fn against_answer(&self, answer: ThingId, side: i64) -> Vec<Node> {
        let own_side = self.field(answer, KnownField::Side).filter(|&own| own != NONE && own != side);
        if own_side.is_some() {
            vec![self.failed("why-other-side")]
        } else {
            self.against(answer, KnownField::Requires, &[], side)
        }
    }

    pub fn field(&self, thing: ThingId, field: KnownField) -> Option<i64> {
        self.ask(self.reader(thing, field)?, &[self.narrator.program.things[thing].position as i64])
    }

    /// The enemy's secret objectives, of which a side cannot even ask.
    pub fn unknown_objectives(&self) -> Vec<ThingId> {
        self.narrator.listed_by(BaseFunction::UnknownObjectives, self.world, &[]).unwrap_or_default()
    }

    /// The turn from which some news is due, if `schedule` has made it story and it has not come since.
    fn scheduled_turn(&self, news: ThingId) -> Option<i64> {
        let program = &self.narrator.program;
        let formula = program.vocabulary.function(BaseFunction::ScheduledTurn)?;
        self.ask(formula, &[program.things[news].position as i64]).filter(|&turn| turn != NONE)
    }

    fn state(&self, thing: ThingId, field: KnownField) -> Option<i64> {
        let (program, thing) = (&self.narrator.program, &self.narrator.program.things[thing]);
        let state = program.fields[program.conventions.fields.get(thing.kind, field)?].state?;
        self.read(ValueSource::Variable(state), &[thing.position as i64])?.pop()
    }
}

impl Inquiry<'_> {
    pub(super) fn definition(&self, view: &World, id: ThingId, arguments: Option<Vec<i64>>) -> Result<Node, Refusal> {
        let (narrator, turn) = (self.narrator, self.turn.unwrap_or(1));
        // The last phase of a turn draws the news of the next, which is then the one that is meant.
        let meaning = narrator.program.vocabulary.meaning(narrator.program.things[id].kind);
        if matches!(meaning, Some(BaseKind::News | BaseKind::Answer))
            && self.question.phase == Some(PHASES)
            && self.turn == self.question.turn
            && self.game.turn() > self.turn
        {
            return Inquiry { turn: Some(turn + 1), ..*self }.definition(view, id, arguments);
        }
        let (thing, start) =
            (&narrator.program.things[id], self.seen(&self.game.world_after(self.game.choices_of_turn(turn)?.start)?)?);
        let situation = self.situation(&start);
        let title = Node::new(
            Sort::Title,
            say!(narrator.language, "why-on-turn", what = situation.name_of(id), turn = i64::from(turn)),
        )
        .at(situation.content, thing.span);
        Ok(title.with(match meaning {
            _ if !narrator.present[thing.kind].has(thing.position as i64) => vec![situation.failed("why-not-in-level")],
            Some(BaseKind::Order) => self.order(&situation, &self.situation(view), id, arguments)?,
            Some(BaseKind::Answer) => self.answer(&situation, id)?,
            Some(BaseKind::News) => self.news(&situation, id)?,
            _ => self.objective(view, id)?,
        }))
    }

    /// The sides that a question about planning is answered for.
    pub(super) fn sides(&self, situation: &Situation, thing: ThingId) -> Vec<i64> {
        let own = situation.field(thing, KnownField::Side).filter(|&side| side != NONE);
        self.question.viewer.map(|viewer| viewer as i64).or(own).map_or(vec![0, 1], |side| vec![side])
    }

    /// The world when an effect of `base` began on the turn that is asked about, and the last luck that it tried.
    fn moment(&self, wanted: FunctionId) -> Option<(&World, Option<Luck>)> {
        self.records.iter().find_map(|record| match record {
            Record::Began { effect, turn, world, luck } if (*effect, *turn) == (wanted, self.turn.map(i64::from)) => {
                Some((world, *luck))
            }
            _ => None,
        })
    }

    fn headline(&self, situation: &Situation, like: ThingId) -> Option<ThingId> {
        let program = &situation.narrator.program;
        program
            .thing(program.things[like].kind, situation.ask(situation.content.rules.as_ref()?.current_headline, &[])?)
    }

    fn answer(&self, start: &Situation, id: ThingId) -> Result<Vec<Node>, Refusal> {
        let (language, news) = (start.narrator.language, start.narrator.program.things[id].parent.unwrap_or(id));
        if self.headline(start, news) != Some(news) {
            return Ok(vec![Node::new(
                Sort::Failed,
                say!(language, "why-not-the-question", news = start.name_of(news)),
            )]);
        }
        let verdict = |side: i64| {
            let view = self.seen_by(start.world, side)?;
            let reasons = self.situation(&view).against_answer(id, side);
            let key = if reasons.is_empty() { "why-allowed" } else { "why-not-allowed" };
            Ok(Node::new(Sort::Fact, say!(language, key, side = start.side(side))).with(reasons))
        };
        self.sides(start, id).into_iter().map(verdict).collect()
    }

    fn news(&self, start: &Situation, id: ThingId) -> Result<Vec<Node>, Refusal> {
        let (language, headline) = (start.narrator.language, self.headline(start, id));
        let drawn = start.content.rules.as_ref().and_then(|rules| self.moment(rules.draw_news));
        let view = drawn.map_or_else(|| Ok(start.world.clone()), |drawn| self.seen(drawn.0))?;
        // Luck that came up and brought no news would show that a secret kept it all away.
        let luck = drawn.and_then(|drawn| drawn.1).filter(|_| headline.is_some() || self.question.viewer.is_none());
        let (situation, luck) = (self.situation(&view), luck.map(|luck| start.luck(luck)));
        let scheduled = situation.scheduled_turn(id);
        let due = scheduled.or(situation.field(id, KnownField::Turn).filter(|&due| due != NONE));
        if headline == Some(id) {
            let is_due = due.filter(|&due| Some(due) <= self.turn.map(i64::from));
            let is_due = is_due.map(|due| Node::new(Sort::Fact, say!(language, "why-is-due", turn = due)));
            return Ok(vec![Node::new(Sort::Fact, say!(language, "why-is-the-news")).with(is_due).with(luck)]);
        }
        let early = due.filter(|&due| Some(due) > self.turn.map(i64::from));
        let mut reasons =
            Vec::from_iter(early.map(|due| Node::new(Sort::Failed, say!(language, "why-not-due", turn = due))));
        let has_been = scheduled.is_none()
            && situation.state(id, KnownField::HasAppeared) == Some(1)
            && situation.field(id, KnownField::Repeats) == Some(0);
        reasons.extend(has_been.then(|| situation.failed("why-has-appeared")));
        reasons.extend(
            (due.is_none() && situation.field(id, KnownField::Weight) == Some(0))
                .then(|| situation.failed("why-no-weight")),
        );
        if scheduled.is_none() {
            reasons.extend(situation.against(id, KnownField::Requires, &[], 0));
        }
        if reasons.is_empty() {
            let instead = headline.map(|other| say!(language, "why-other-news", news = situation.name_of(other)));
            reasons.push(Node::new(Sort::Fact, instead.unwrap_or_else(|| say!(language, "why-no-news"))).with(luck));
        }
        Ok(reasons)
    }

    fn objective(&self, after: &World, id: ThingId) -> Result<Vec<Node>, Refusal> {
        let judged = self.game.ruleset().content.rules.as_ref().and_then(|rules| self.moment(rules.check_objectives));
        let view = judged.map_or_else(|| Ok(after.clone()), |moment| self.seen(moment.0))?;
        let after = self.situation(after);
        let (situation, language) = (self.situation(&view), after.narrator.language);
        let reasons = situation.against(id, KnownField::Goal, &[], 0);
        let key = match (judged.is_some(), reasons.is_empty()) {
            (true, true) => "why-goal-held",
            (true, false) => "why-goal-failed",
            (false, true) => "why-goal-holds",
            (false, false) => "why-goal-fails",
        };
        let streak = after
            .field(id, KnownField::Streak)
            .filter(|&streak| streak > 1)
            .zip(after.state(id, KnownField::TurnsHeld));
        let streak = streak
            .map(|(streak, held)| Node::new(Sort::Fact, say!(language, "why-streak", held = held, streak = streak)));
        Ok([Node::new(Sort::Fact, say!(language, key)).with(reasons)].into_iter().chain(streak).collect())
    }
}
