//! A strategy for a level, as a short list of wishes: how it plans a turn, how it is varied, and how it is written.

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, Parameter, Program, ThingId};
use crate::game::Ruleset;
use crate::game::turn::{Asking, Judge, Pick, Planning, Response, Visited};
use crate::source::limits;
use crate::tools::bots::plan::Plan;
use crate::tools::testing::export::{code, definition_code};
use crate::vm::{Dice, Fault, Machine};

const MOST_WISHES: usize = 8;
const MOST_TIMES: usize = 4;
/// The ways to give one order that are looked at, at one choice.
const WAYS_SEEN: usize = 150;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Reply(i64),
    Grant(i64),
    Refuse(i64),
    /// An argument that is none stands for each of its values in turn.
    Give(ThingId, Vec<Option<i64>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turns {
    All,
    UpTo(u32),
    From(u32),
    Even,
    Odd,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Wish {
    act: Act,
    times: usize,
    turns: Turns,
}

/// Earlier wishes have the first call on Action Points and money.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WishList {
    wishes: Vec<Wish>,
    /// After this turn, it gives no order.
    last_turn: Option<u32>,
}

/// All that a side has been seen to be offered.
#[derive(Default)]
pub struct Repertoire {
    pub acts: BTreeSet<Act>,
    families: BTreeMap<Option<ThingId>, Vec<Act>>,
    /// What the side's own bot did, and what beat ghosts, as often as it did.
    pub habits: Vec<Act>,
    pub turns: u32,
}

/// The name of the set that a parameter's values are in.
fn set_of<'p>(program: &'p Program, parameter: &Parameter) -> Option<&'p String> {
    match parameter.ty.base {
        Base::Definition(kind) => program.kinds[kind].set_name.as_ref(),
        Base::Made(kind) => program.kinds[kind].made_set_name.as_ref(),
        _ => None,
    }
}

impl Act {
    /// A made thing has another rank in each game, so it cannot be wished for by itself.
    pub fn giving(machine: &Machine, planning: &Planning, way: i64) -> Self {
        let (order, arguments) = machine.unapply(planning.rules.order_kind(&machine.program), way);
        Self::Give(order, arguments.map(|(it, word)| (!matches!(it.ty.base, Base::Made(_))).then_some(word)).collect())
    }

    /// Acts of one family differ only in their arguments.
    fn family(&self) -> Option<ThingId> {
        if let Self::Give(order, _) = self { Some(*order) } else { None }
    }
}

impl Repertoire {
    pub fn note(&mut self, machine: &Machine, planning: &Planning) -> Result<(), Fault> {
        for &pick in &planning.options {
            match (pick, &planning.asking) {
                (Pick::Answer(answer), _) => self.add(Act::Reply(answer)),
                (_, &Asking::Demand(demand)) => {
                    self.add(Act::Grant(demand));
                    self.add(Act::Refuse(demand));
                }
                (Pick::Begin(order), _) => {
                    let mut seen = 0;
                    planning.each_way(machine, order, &[], &mut |way, _| {
                        self.note_order(&machine.program, Act::giving(machine, planning, way));
                        seen += 1;
                        Ok(if seen < WAYS_SEEN { Visited::GoOn } else { Visited::Stop })
                    })?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Adds an order, and also the form of it that takes each value of its last argument, such as "in any district".
    fn note_order(&mut self, program: &Program, act: Act) {
        if let Act::Give(order, arguments) = &act
            && let Some((_, earlier)) = arguments.split_last().filter(|(_, earlier)| !earlier.contains(&None))
            && set_of(program, &program.things[*order].parameters[earlier.len()]).is_some()
        {
            self.add(Act::Give(*order, [earlier, &[None]].concat()));
        }
        self.add(act);
    }

    /// Draws a habit, or any act. Some draws pick the order first, so that one with few ways to give it is not swamped.
    fn any_act(&self, dice: &mut Dice) -> Option<Act> {
        let family = match dice.below(5) {
            0 if !self.habits.is_empty() => return Some(self.habits[dice.below(self.habits.len())].clone()),
            1 | 2 => *self.families.keys().nth(dice.below(self.families.len()))?,
            _ => self.acts.iter().nth(dice.below(self.acts.len()))?.family(),
        };
        self.act_among(family, dice)
    }

    fn act_among(&self, family: Option<ThingId>, dice: &mut Dice) -> Option<Act> {
        let acts = self.families.get(&family)?;
        acts.get(dice.below(acts.len())).cloned()
    }

    fn add(&mut self, act: Act) {
        if self.acts.insert(act.clone()) {
            self.families.entry(act.family()).or_default().push(act);
        }
    }

    fn any_turns(&self, dice: &mut Dice) -> Turns {
        let turn = 1 + dice.below(self.turns.max(2) as usize - 1) as u32;
        [
            Turns::All,
            Turns::UpTo(turn),
            Turns::UpTo(turn),
            Turns::From(turn + 1),
            Turns::From(turn + 1),
            Turns::Even,
            Turns::Odd,
        ][dice.below(7)]
    }
}

impl Turns {
    fn has(self, turn: u32) -> bool {
        match self {
            Self::All => true,
            Self::UpTo(last) => turn <= last,
            Self::From(first) => turn >= first,
            Self::Even => turn.is_multiple_of(2),
            Self::Odd => !turn.is_multiple_of(2),
        }
    }

    fn condition(self) -> Option<String> {
        match self {
            Self::All => None,
            Self::UpTo(last) => Some(format!("turn <= {last}")),
            Self::From(first) => Some(format!("turn >= {first}")),
            Self::Even => Some("turn mod 2 == 0".into()),
            Self::Odd => Some("turn mod 2 == 1".into()),
        }
    }
}

impl WishList {
    /// How much there is to read in its source, which a hunt keeps low.
    pub fn length(&self) -> usize {
        self.wishes.iter().map(|wish| 2 + usize::from(wish.turns != Turns::All) + usize::from(wish.times > 1)).sum()
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.wishes.iter().map(|wish| &wish.act)
    }

    pub fn stopping_after(&self, turn: u32) -> Self {
        Self { last_turn: Some(turn), ..self.clone() }
    }

    /// Each list that has one wish fewer.
    pub fn shorter(&self) -> impl Iterator<Item = Self> {
        (0..self.wishes.len()).rev().map(|at| {
            let mut list = self.clone();
            list.wishes.remove(at);
            list
        })
    }

    pub fn varied(&self, repertoire: &Repertoire, dice: &mut Dice) -> Self {
        let (mut list, at) = (self.clone(), dice.below(self.wishes.len()));
        match (dice.below(100), list.wishes.get_mut(at)) {
            (..10, Some(_)) => drop(list.wishes.remove(at)),
            (..22, Some(wish)) => wish.act = repertoire.act_among(wish.act.family(), dice).unwrap_or(wish.act.clone()),
            (..32, Some(wish)) if wish.act.family().is_some() => wish.times = 1 + dice.below(MOST_TIMES),
            (..46, Some(wish)) if wish.act.family().is_some() => wish.turns = repertoire.any_turns(dice),
            (..52, Some(_)) => list.wishes.swap(at, dice.below(self.wishes.len())),
            // What is good in one place may be good in the next, on the same turns.
            (..62, Some(wish)) => {
                let like_it = repertoire.act_among(wish.act.family(), dice).map(|act| Wish { act, ..wish.clone() });
                list.wishes.splice(at..at, like_it);
                list.wishes.truncate(MOST_WISHES);
            }
            // Some orders work only together.
            (90.., _) => (0..2).for_each(|_| list.add_a_wish(repertoire, dice)),
            _ => list.add_a_wish(repertoire, dice),
        }
        list
    }

    fn add_a_wish(&mut self, repertoire: &Repertoire, dice: &mut Dice) {
        let Some(act) = repertoire.any_act(dice) else { return };
        let mut wish = Wish { act, times: 1, turns: Turns::All };
        if wish.act.family().is_some() {
            wish.times = [1, MOST_TIMES][dice.below(2)];
            wish.turns = if dice.below(3) == 0 { repertoire.any_turns(dice) } else { Turns::All };
        }
        if self.wishes.len() >= MOST_WISHES {
            self.wishes.remove(dice.below(MOST_WISHES));
        }
        self.wishes.insert(dice.below(self.wishes.len() + 1), wish);
    }

    /// What its source would plan, less the orders that are impossible as the turn begins.
    pub fn plan(&self, judge: Judge, turn: u32) -> Result<Plan, Fault> {
        let (machine, mut plan) = (judge.machine, Plan::default());
        for wish in self.wishes.iter().filter(|wish| wish.turns.has(turn)) {
            match &wish.act {
                &Act::Reply(answer) => plan.replies.push(answer),
                &Act::Grant(demand) => plan.responses.push((demand, Response::Grant)),
                &Act::Refuse(demand) => plan.responses.push((demand, Response::Refuse)),
                Act::Give(..) if self.last_turn.is_some_and(|last| turn > last) => {}
                Act::Give(order, arguments) => {
                    let mut ways = vec![Vec::new()];
                    for (parameter, argument) in machine.program.things[*order].parameters.iter().zip(arguments) {
                        let values: Vec<i64> =
                            argument.map_or_else(|| judge.candidates(parameter).collect(), |it| vec![it]);
                        let longer =
                            ways.iter().flat_map(|way| values.iter().map(|&value| [&way[..], &[value]].concat()));
                        ways = longer.take(limits::ORDERS_IN_A_TURN).collect();
                    }
                    let mut possible = Vec::new();
                    for way in ways.iter().filter_map(|way| machine.apply(*order, way)) {
                        if judge.impossibility(way)?.is_none() {
                            possible.push(way);
                        }
                    }
                    plan.orders.extend(possible.repeat(wish.times));
                }
            }
        }
        Ok(plan)
    }

    pub fn source(&self, ruleset: &Ruleset, name: &str, side: usize) -> String {
        let (orders, answers): (Vec<&Wish>, Vec<&Wish>) = self.wishes.iter().partition(|it| it.act.family().is_some());
        let mut lines: Vec<String> = answers.iter().map(|wish| wish.source(ruleset)).collect();
        let orders = orders.iter().map(|wish| wish.source(ruleset));
        match self.last_turn {
            Some(last) if orders.len() > 0 => {
                lines.push(format!("if turn <= {last} {{"));
                lines.extend(orders.map(|line| format!("  {line}")).chain(["}".into()]));
            }
            _ => lines.extend(orders),
        }
        let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
        let body = if body.is_empty() { " ".into() } else { format!("\n{body}  ") };
        format!("strategy {name} {{\n  side: {}\n  on plan {{{body}}}\n}}\n", ruleset.player_ids()[side])
    }
}

impl Wish {
    fn source(&self, ruleset: &Ruleset) -> String {
        let (image, program, Some(rules)) = (&ruleset.image, &ruleset.content.program, &ruleset.content.rules) else {
            return String::new();
        };
        let value = |base, word| code(image, &image.start, base, word);
        let (order, arguments) = match &self.act {
            &Act::Reply(it) => return format!("reply(us, {})", value(last_parameter(program, rules.give_answer), it)),
            &Act::Grant(it) => return format!("grant({})", value(last_parameter(program, rules.can_grant), it)),
            &Act::Refuse(it) => return format!("refuse({})", value(last_parameter(program, rules.can_grant), it)),
            Act::Give(order, arguments) => (*order, arguments),
        };
        let mut headings = Vec::from_iter(self.turns.condition().map(|condition| format!("if {condition}")));
        headings.extend((self.times > 1).then(|| format!("repeat {}", self.times)));
        let mut written: Vec<String> = Vec::new();
        for (parameter, argument) in program.things[order].parameters.iter().zip(arguments) {
            written.push(match (argument, set_of(program, parameter)) {
                (None, Some(set)) => {
                    let local = format!("each_{}", parameter.name);
                    headings.push(format!("for {local} in {set}"));
                    local
                }
                _ => value(parameter.ty.base, argument.unwrap_or(0)),
            });
        }
        let give = format!("give(us, {}({}))", definition_code(program, order), written.join(", "));
        headings.iter().rev().fold(give, |inner, heading| format!("{heading} {{ {inner} }}"))
    }
}
