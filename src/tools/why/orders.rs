//! What became of an order, and why one is not allowed.

use serde::Serialize;

use super::{Inquiry, Node, Scene, Sort};
use crate::compile::ir::{Base, Source, ThingId, Type};
use crate::game::turn::{Cost, Pick, Rules, Step};
use crate::game::{Error, Game};
use crate::present::ruletext::{Entry, Witness};
use crate::present::words::say;
use crate::vm::Record;

/// The ways to fill in an order among which the nearest miss is looked for.
const WAYS_TRIED: usize = 600;

/// An order or an answer that is not offered.
#[derive(Serialize)]
pub struct Barred {
    label: String,
    rules: String,
    reason: String,
    why: String,
}

/// For the player who is planning.
pub fn barred(game: &Game) -> Result<Vec<Barred>, Error> {
    let (Some(planning), Some(rules)) = (&game.state.planning, &game.ruleset.content.rules) else {
        return Ok(Vec::new());
    };
    let (own, program, side) = (&game.ruleset.image, &game.ruleset.image.program, planning.judge.side);
    let is_offered = |pick: Pick| planning.options.contains(&pick);
    let things: Vec<ThingId> = match planning.step {
        Step::Order => {
            game.ruleset.orders_of(side as usize).into_iter().filter(|&order| !is_offered(Pick::Begin(order))).collect()
        }
        Step::Answer { news } => {
            let is_its = |thing: &crate::compile::ir::Thing| {
                thing.parent.is_some_and(|outer| program.things[outer].position as i64 == news)
            };
            let answers =
                program.kinds.values().filter(|kind| kind.name == "answer").flat_map(|kind| kind.things.clone());
            answers
                .filter(|&id| {
                    is_its(&program.things[id]) && !is_offered(Pick::Answer(program.things[id].position as i64))
                })
                .collect()
        }
        _ => return Ok(Vec::new()),
    };
    // Texts in a world are known by their place in one image, so it goes across by names.
    let image = game.reported(game.ruleset.for_inquiries())?;
    let world = game
        .reported(own.snapshot(&game.state.stage.world, None).and_then(|all| image.restore(&all, 0, &image.start)))?
        .0;
    let view = game.reported(image.seen_by(&world, Some(side as usize)))?;
    let (scene, language) = (Scene { content: &game.ruleset.content, image, world: &view }, &image.language);
    let bar = |thing: ThingId| {
        let mut reasons = match planning.step {
            Step::Order => scene.against_any_way(rules, thing, side, planning.left),
            _ if scene.field(thing, "side").is_some_and(|own| own == 1 - side) => return None,
            _ => scene.against_answer(thing, side),
        };
        if reasons.is_empty() {
            reasons.push(scene.failed("why-given-already"));
        }
        let told = reasons.iter().map(|reason| say!(language, "sentence", words = &*reason.text)).collect::<Vec<_>>();
        let (label, rules) = (scene.name_of(thing).text, Entry::in_one(&image.rules_with(thing, &[]).effects));
        Some(Barred { label, rules, reason: Entry::in_one(&told), why: program.things[thing].stored_name.clone() })
    };
    Ok(things.into_iter().filter_map(bar).collect())
}

impl Scene<'_> {
    /// All that keeps one order from being given.
    fn against_order(
        &self,
        rules: &Rules,
        thing: ThingId,
        arguments: &[i64],
        side: i64,
        left: Option<Cost>,
    ) -> Vec<Node> {
        let (program, language) = (&self.image.program, &self.image.language);
        let (definition, position) = (&program.things[thing], program.things[thing].position as i64);
        let Some(order) =
            self.apply(thing, arguments).filter(|_| self.ask(rules.may_use, &[side, position]) != Some(0))
        else {
            return vec![self.failed("why-other-side")];
        };
        let unnamed = definition
            .parameters
            .iter()
            .zip(arguments)
            .filter(|(parameter, word)| !self.may_name(rules, thing, side, parameter.ty.base, **word));
        let mut reasons: Vec<Node> =
            unnamed.map(|(parameter, &word)| self.cannot_be_named(word, parameter.ty)).collect();
        if !reasons.is_empty() {
            return reasons;
        }
        reasons.extend((self.ask(rules.is_ready, &[side, position]) == Some(0)).then(|| self.failed("why-too-soon")));
        reasons.extend(self.against(thing, "requires", arguments, side));
        reasons.extend(
            (self.ask(rules.has_its_crew, &[side, order]) == Some(0))
                .then(|| self.lacking_crew(thing, order, side))
                .flatten(),
        );
        if let Some(left) = left {
            let costs = [(rules.ap_cost, left.ap, "why-lacks-ap"), (rules.money_cost, left.money, "why-lacks-money")];
            for (formula, left, key) in costs {
                let cost = self.ask(formula, &[side, order]).filter(|&cost| cost > left);
                reasons.extend(cost.map(|cost| Node::new(Sort::Failed, say!(language, key, cost = cost, left = left))));
            }
        }
        reasons
    }

    fn cannot_be_named(&self, word: i64, ty: Type) -> Node {
        Node::new(Sort::Failed, say!(self.image.language, "why-cannot-be-named", thing = self.name(word, ty)))
    }

    fn may_name(&self, rules: &Rules, thing: ThingId, side: i64, base: Base, word: i64) -> bool {
        let (program, position) = (&self.image.program, self.image.program.things[thing].position as i64);
        let is_for_it =
            |rule: &_| Source::Function(*rule).parameters(program).last().is_some_and(|last| last.base == base);
        let rule = [rules.may_name_unit, rules.may_name_building].into_iter().find(is_for_it);
        rule.is_none_or(|rule| self.all(base).contains(&word) && self.ask(rule, &[side, position, word]) == Some(1))
    }

    fn lacking_crew(&self, thing: ThingId, order: i64, side: i64) -> Option<Node> {
        let (program, language, mut teller) = (&self.image.program, &self.image.language, self.image.teller());
        let (needs, here) = (self.reader(thing, "needs")?, self.reader(thing, "here")?);
        let wanted = self.read(Source::Function(needs), &[program.things[thing].position as i64])?;
        let wanted = wanted
            .into_iter()
            .filter_map(|need| program.thing(crate::compile::ir::need_kind(), need))
            .map(|need| teller.name(need));
        let place = self.name(self.ask(here, &[order, side])?, program.functions[here].returns);
        let words = say!(language, "why-lacks-crew", units = language.list(wanted.collect(), "and"), place = place);
        Some(Node::new(Sort::Failed, words).at(self.content, teller.condition(thing, "needs", side)?.span))
    }

    /// Gives nothing if some way to fill it in is allowed, and else what is against the one that comes nearest.
    fn against_any_way(&self, rules: &Rules, thing: ThingId, side: i64, left: Cost) -> Vec<Node> {
        let (definition, mut teller) = (&self.image.program.things[thing], self.image.teller());
        let mut ways: Vec<Vec<i64>> = vec![Vec::new()];
        for parameter in &definition.parameters {
            let mut values = parameter
                .bounds
                .map_or_else(|| self.all(parameter.ty.base), |bounds| (bounds.least..=bounds.most).collect());
            values.retain(|&word| self.may_name(rules, thing, side, parameter.ty.base, word));
            ways = ways
                .iter()
                .flat_map(|way| values.iter().map(|&word| [&way[..], &[word]].concat()))
                .take(WAYS_TRIED)
                .collect();
        }
        let requires = teller.condition(thing, "requires", side);
        // The first conditions mostly say what an order is about, so a miss on a later one is nearer.
        let misses = |way: &&Vec<i64>| {
            let asked =
                |formula| self.apply(thing, way).and_then(|order| self.ask(formula, &[side, order])).unwrap_or(0);
            let fails = requires.as_ref().map(|requires| teller.tries(requires, way, self)).unwrap_or_default();
            (
                asked(rules.may_give) == 0,
                fails,
                asked(rules.has_its_crew) == 0,
                asked(rules.ap_cost),
                asked(rules.money_cost),
            )
        };
        match ways.iter().min_by_key(misses) {
            Some(nearest) => self.against_order(rules, thing, nearest, side, Some(left)),
            None => vec![self.failed("why-nothing-to-name")],
        }
    }
}

impl Inquiry<'_> {
    /// Its fate each time that it was given, or else whether it could have been.
    pub(super) fn order(
        &self,
        start: &Scene,
        now: &Scene,
        thing: ThingId,
        arguments: Option<Vec<i64>>,
    ) -> Result<Vec<Node>, Error> {
        let (image, language, mut nodes) = (start.image, &start.image.language, Vec::new());
        let Some(rules) = &start.content.rules else { return Ok(nodes) };
        let mut was_given_that_turn = false;
        for record in self.records() {
            let &Record::Fate { side, order, fate, shortfall: [cost, left], ref world, ref cause } = record else {
                continue;
            };
            let ty = Base::Applied(rules.order_kind(&image.program));
            let Some((_, given)) = start.origin(order, ty).filter(|found| found.0 == thing) else { continue };
            let is_asked = self.question.turn.is_none_or(|turn| cause.turn == Some(turn.into()))
                && arguments.as_ref().is_none_or(|asked| *asked == given);
            if !is_asked
                || self
                    .question
                    .viewer
                    .is_some_and(|viewer| viewer as i64 != side && (fate != "done" || cause.is_secret))
            {
                continue;
            }
            was_given_that_turn |= cause.turn == self.turn.map(i64::from);
            let view = self.seen_by(&self.seen(world)?, side)?;
            let scene = self.scene(&view);
            let reasons = match fate {
                "refused" | "ignored" => scene.chain(cause),
                "dropped-for-ap" => {
                    vec![Node::new(Sort::Failed, say!(language, "why-lacks-ap", cost = cost, left = left))]
                }
                "dropped-for-money" => {
                    vec![Node::new(Sort::Failed, say!(language, "why-lacks-money", cost = cost, left = left))]
                }
                "dropped-for-needs" | "fallen" => scene.against_order(rules, thing, &given, side, None),
                _ => Vec::new(),
            };
            let what = say!(language, fate, side = scene.side(side), what = scene.name(order, ty.one()));
            nodes.push(
                Node::new(Sort::Change, say!(language, "comma", one = scene.when(cause), other = what)).with(reasons),
            );
        }
        for side in self.sides(start, thing).into_iter().filter(|_| !was_given_that_turn) {
            let view = self.seen_by(start.world, side)?;
            let scene = self.scene(&view);
            let means = |formula| scene.ask(formula, &[side]).unwrap_or(0);
            let planning = self
                .game
                .state
                .planning
                .as_ref()
                .filter(|now| now.deciding() == Some(side as usize) && self.turn == self.game.turn());
            let left = planning
                .map_or(Cost { ap: means(rules.ap_left), money: means(rules.money_left) }, |planning| planning.left);
            // What is asked about is known now, but the world of that time may not even have its name.
            let unknown: Vec<Node> = (image.program.things[thing].parameters.iter())
                .zip(arguments.iter().flatten())
                .filter(|(it, word)| matches!(it.ty.base, Base::Made(_)) && !scene.all(it.ty.base).contains(word))
                .map(|(parameter, &word)| now.cannot_be_named(word, parameter.ty))
                .collect();
            let reasons = match &arguments {
                _ if !unknown.is_empty() => unknown,
                Some(arguments) => scene.against_order(rules, thing, arguments, side, Some(left)),
                None => scene.against_any_way(rules, thing, side, left),
            };
            let has_run = self.turn.is_some_and(|turn| self.game.turns_run().any(|run| run == turn));
            let key = match (reasons.is_empty(), has_run) {
                (true, true) => "why-not-given",
                (true, false) => "why-allowed",
                (false, _) => "why-not-allowed",
            };
            nodes.push(Node::new(Sort::Fact, say!(language, key, side = scene.side(side))).with(reasons));
        }
        Ok(nodes)
    }
}
