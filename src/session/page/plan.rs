//! A side's plan as the page shows it, and the orders that could be added to it about one thing on the board.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde_json::{Value as Json, json};

use crate::compile::conventions::{BasePhase, KnownParameter, last_parameter};
use crate::compile::ir::{Base, KindId, ThingId};
use crate::game::turn::{Pick, Planning, Response, Setback, Visited};
use crate::game::{Game, Journal, Milestone, OnMilestone, Recorder, Stage};
use crate::present::scene::id_of;
use crate::present::words::{Words, say};
use crate::present::{Narrator, argument_name, tell};
use crate::tools::why::reasons_for_a_setback;
use crate::vm::{Dice, Fault, World};

/// The most ways to give one order that are listed for a thing.
const WAYS_LISTED: usize = 200;
/// An order is warned of only if it fails with each of this many rolls of the dice.
const TRIALS: u64 = 3;

pub struct PlanReader<'a> {
    game: &'a Game,
    narrator: &'a Narrator<'a>,
    pub planning: &'a Planning,
    /// The view that the scene is drawn from, whose ids the page knows.
    view: &'a World,
    /// By kind, what each made thing is called.
    names: RefCell<HashMap<KindId, HashMap<i64, String>>>,
}

impl<'a> PlanReader<'a> {
    pub fn new(game: &'a Game, narrator: &'a Narrator<'a>, planning: &'a Planning, view: &'a World) -> Self {
        Self { game, narrator, planning, view, names: RefCell::default() }
    }

    fn order_kind(&self) -> KindId {
        self.planning.rules.order_kind(&self.narrator.program)
    }

    fn arguments(&self, order: i64) -> (ThingId, Vec<(Base, i64)>) {
        let (thing, arguments) = self.narrator.unapply(self.order_kind(), order);
        (thing, arguments.map(|(parameter, word)| (parameter.ty.base, word)).collect())
    }

    fn ids(&self, arguments: &[(Base, i64)]) -> Vec<String> {
        let things = arguments.iter().filter(|(base, _)| base.kind().is_some());
        things.map(|&(base, word)| id_of(self.narrator, self.view, base, word)).collect()
    }

    /// A unit is told from its like by where it is, and by a number if they are in the same place.
    pub fn distinct_name(&self, base: Base, word: i64) -> Result<String, Fault> {
        let name = |word| argument_name(self.narrator, self.planning, base, word);
        let Base::Made(kind) = base else { return name(word) };
        let mut names = self.names.borrow_mut();
        if let Entry::Vacant(vacancy) = names.entry(kind) {
            let mut alike = HashMap::<String, Vec<i64>>::new();
            let (judge, orders) =
                (self.planning.judge(self.narrator), &self.narrator.program.kinds[self.order_kind()].things);
            for made in self.planning.view.all_made(&self.narrator.layout, kind).members() {
                // What no order can name is out of play, and takes no number.
                if orders.first().map_or(Ok(true), |&any| judge.may_name(any, base, made))? {
                    alike.entry(name(made)?).or_default().push(made);
                }
            }
            let numbered = alike.iter().filter(|(_, all)| all.len() > 1).flat_map(|(name, all)| {
                let told =
                    |rank: usize| say!(self.narrator.language, "one-of-several", name = &**name, rank = rank).text;
                all.iter().zip(1..).map(move |(&made, rank)| (made, told(rank)))
            });
            vacancy.insert(numbered.collect());
        }
        names[&kind].get(&word).cloned().map_or_else(|| name(word), Ok)
    }

    fn listed(&self, arguments: &[(Base, i64)]) -> Result<Words, Fault> {
        let names = arguments.iter().map(|&(base, word)| self.distinct_name(base, word).map(Words::from));
        Ok(self.narrator.language.list(names.collect::<Result<_, _>>()?, "comma"))
    }

    /// The phase in which an order runs, and in the phase of orders its priority.
    pub fn group_of(&self, order: ThingId) -> Result<String, Fault> {
        let (judge, rules, mut first) = (self.planning.judge(self.narrator), &self.planning.rules, None);
        self.planning.each_way(self.narrator, order, &[], &mut |way, _| {
            first = Some(way);
            Ok(Visited::Stop)
        })?;
        let Some(way) = first else { return Ok(String::new()) };
        Ok(match judge.ask(rules.phase_of, &[way])? {
            phase if phase <= BasePhase::Moves as i64 => "moves".into(),
            phase if phase == BasePhase::Recruits as i64 => "recruits".into(),
            _ => format!("priority-{}", judge.ask(rules.priority_of, &[way])?.clamp(1, 6)),
        })
    }

    /// The answers that the side has given to the news and to demands.
    pub fn answers(&self) -> Result<Vec<String>, Fault> {
        let (narrator, planning, language) = (self.narrator, self.planning, self.narrator.language);
        let name = |function, word| narrator.name(&planning.view, last_parameter(&narrator.program, function), word);
        let mut answers = Vec::new();
        if let Some(answer) = planning.turn.replies[planning.side as usize] {
            answers.push(name(planning.rules.give_answer, answer)?.capitalised().text);
        }
        for &(demand, response) in planning.own_responses() {
            let (demand, response) =
                (name(planning.rules.can_grant, demand)?, ["wait", "grant", "refuse"][response as usize]);
            answers
                .push(say!(language, "labelled", label = demand, value = say!(language, response)).capitalised().text);
        }
        Ok(answers)
    }

    pub fn orders(&self) -> Result<Vec<Json>, Fault> {
        let (narrator, mut entries, setbacks) = (self.narrator, Vec::new(), self.sure_setbacks());
        for (rank, order) in self.planning.planned().enumerate() {
            let (thing, arguments) = self.arguments(order);
            let label = if arguments.iter().any(|(base, _)| matches!(base, Base::Made(_))) {
                let name = narrator.name_of(&self.planning.view, thing)?;
                say!(narrator.language, "with-details", name = name.text, details = self.listed(&arguments)?.text)
            } else {
                narrator.name(&self.planning.view, Base::Applied(self.order_kind()), order)?
            };
            // Of orders that are alike, it is the last that fail.
            let later_alike = self.planning.planned().skip(rank + 1).filter(|&later| later == order).count();
            let failure = setbacks.iter().filter(|(failed, ..)| *failed == order).nth(later_alike);
            let warning = failure.map(|(_, setback, world)| {
                let reasons = reasons_for_a_setback(self.game, world, self.planning.side, order, *setback);
                format!("{} {reasons}", say!(narrator.language, "order-would-fail").text).trim_end().to_owned()
            });
            entries.push(json!({ "label": label.text, "things": self.ids(&arguments), "warning": warning }));
        }
        Ok(entries)
    }

    /// The orders of the plan that fail on the side's own view if the enemy does nothing, each with the view then.
    fn sure_setbacks(&self) -> Vec<(i64, Setback, World)> {
        if self.planning.planned().next().is_none() {
            return Vec::new();
        }
        let mut sure = self.setbacks_in_a_trial(0).unwrap_or_default();
        for seed in 1..TRIALS {
            if !sure.is_empty() {
                let mut again = self.setbacks_in_a_trial(seed).unwrap_or_default();
                sure.retain(|(order, ..)| {
                    again.iter().position(|other| other.0 == *order).map(|at| again.swap_remove(at)).is_some()
                });
            }
        }
        sure
    }

    fn setbacks_in_a_trial(&self, seed: u64) -> Result<Vec<(i64, Setback, World)>, Fault> {
        let (machine, mut world, mut setbacks) =
            (self.game.ruleset().machine(), self.planning.view.clone(), Vec::new());
        let mut turn = self.planning.imagined(&machine, Default::default()).turn;
        world.dice = Dice::new(seed);
        let mut note = OnMilestone(|_, world, milestone, _| {
            if let Milestone::OrderFails(given, setback @ (Setback::Dropped(_) | Setback::Fallen(_))) = milestone {
                setbacks.push((given.order, setback, world.clone()));
            }
            Ok(())
        });
        let mut stage = Stage::new(&machine, &mut world, &mut note);
        turn.resolve(&self.planning.rules, &mut stage, Some(BasePhase::Orders as usize))?;
        Ok(setbacks)
    }

    /// What granting or refusing a demand would do, as tried on the side's view. Gives none if luck has a say.
    pub fn foresee(&self, demand: i64, response: Response) -> Option<String> {
        let (rules, mut world, mut journal) = (&self.planning.rules, self.planning.view.clone(), Journal::default());
        let effect = if response == Response::Grant { rules.grant_demand } else { rules.refuse_demand };
        let mut recorder = Recorder::within_a_turn(&mut journal);
        Stage::new(self.narrator, &mut world, &mut recorder).perform(effect, &[demand]).ok()?;
        let lines = tell(self.narrator, journal.entries(), Some(self.planning.side as usize));
        let told: Vec<String> = lines.into_iter().map(|line| line.text).collect();
        (world.dice == self.planning.view.dice).then(|| told.join(" "))
    }

    /// For each option that begins an order, the ways to give it that name the thing of this id.
    pub fn ways_about(&self, id: &str) -> Result<Vec<(usize, Vec<i64>)>, Fault> {
        let (mut found, mut is_it) = (Vec::new(), HashMap::new());
        for (option, &pick) in self.planning.options.iter().enumerate() {
            let Pick::Begin(order) = pick else { continue };
            let mut ways = Vec::new();
            self.planning.each_way(self.narrator, order, &[], &mut |way, _| {
                let names_it =
                    |argument: (Base, i64)| *is_it.entry(argument).or_insert_with(|| self.ids(&[argument]) == [id]);
                if self.arguments(way).1.into_iter().any(names_it) {
                    ways.push(way);
                }
                Ok(if ways.len() < WAYS_LISTED { Visited::GoOn } else { Visited::Stop })
            })?;
            if !ways.is_empty() {
                found.push((option, ways));
            }
        }
        Ok(found)
    }

    /// Each way is named by its other arguments.
    pub fn ways_as_json(&self, id: &str) -> Result<Json, Fault> {
        let way = |&order: &i64| {
            let (thing, mut arguments) = self.arguments(order);
            let is_the_destination = |(parameter, &argument)| {
                KnownParameter::of(parameter) == Some(KnownParameter::To) && self.ids(&[argument]) == [id]
            };
            let comes_here =
                self.narrator.program.things[thing].parameters.iter().zip(&arguments).any(is_the_destination);
            let (things, cost) = (self.ids(&arguments), self.planning.judge(self.narrator).cost(order)?);
            arguments.retain(|&argument| self.ids(&[argument]) != [id]);
            let about = match arguments.first() {
                Some(&(base, word)) => {
                    self.narrator.definition_behind(self.view, base, word).filter(|_| base.kind().is_some())
                }
                None => None,
            };
            let mut label = self.listed(&arguments)?;
            if comes_here && !arguments.is_empty() {
                label = say!(self.narrator.language, "way-to-here", what = label);
            }
            Ok(json!({
                "label": label.capitalised().text,
                "things": things,
                "money": (cost.money > 0).then(|| say!(self.narrator.language, "terms-money", amount = cost.money).text),
                "picture": about.and_then(|(thing, _)| self.narrator.picture_of(thing)),
            }))
        };
        let order = |(option, ways): (usize, Vec<i64>)| {
            Ok(json!({ "option": option, "ways": ways.iter().map(way).collect::<Result<Json, Fault>>()? }))
        };
        self.ways_about(id)?.into_iter().map(order).collect()
    }
}
