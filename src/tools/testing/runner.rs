//! Runs one test, and answers the words that only tests have.

use crate::compile::ir::{Base, HostCall, NONE, Shape, Test, Type};
use crate::game::save::Snapshot;
use crate::game::turn::{Planning, Response, Rules, Turn};
use crate::game::{Ruleset, Stage};
use crate::source::{Argument, Code, Diagnostic, Sources, Span, all_of, limits, msg};
use crate::vm::{Dice, Fault, HostSite, Machine, Stop, Thread, Value, World};

/// Gives the world as the test leaves it. A whole test has the budget of one decision.
pub fn run(ruleset: &Ruleset, test: &Test, inherited: &Snapshot) -> Result<World, Fault> {
    let (machine, mut world, nobody) = (&ruleset.machine(), ruleset.image.start.clone(), &mut ());
    world.dice = Dice::new(test.seed);
    let (rules, stage) = (ruleset.content.rules.as_deref(), Stage::new(machine, &mut world, nobody));
    let mut runner =
        Runner { machine, rules, stage, started: Thread::default(), turn: Turn::default(), watched: Vec::new() };
    if let (Some(rules), Some(_)) = (rules, machine.config.level) {
        Planning::open_level(rules, &mut runner.stage, inherited)?;
    }
    let mut script = Thread::default();
    script.start(machine, test.body, []);
    loop {
        match script.run(machine, &mut *runner.stage.world, false)? {
            Stop::Done => return Ok(world),
            Stop::Host(site) => {
                let (site, arguments) = script.host_call(machine, site);
                let answer = runner.answer(site, arguments, &ruleset.content.sources);
                script.answer(answer.map_err(|fault| fault.called_from(script.trace(machine)))?);
            }
            _ => {
                return Err(script.fault(machine, Code::Misplaced, msg!("test-needs-start")));
            }
        }
    }
}

pub struct Runner<'a> {
    pub machine: &'a Machine<'a>,
    rules: Option<&'a Rules>,
    pub stage: Stage<'a>,
    /// Runs what the test has begun with `start`.
    pub started: Thread,
    turn: Turn,
    /// The values that the `expect` under way has compared.
    watched: Vec<(Value, Type, Span)>,
}

impl<'a> Runner<'a> {
    fn answer(&mut self, site: &HostSite, arguments: Vec<Value>, sources: &Sources) -> Result<Value, Fault> {
        let (machine, span) = (self.machine, site.span);
        machine.charge(self.turn.orders.len() + self.started.option_count());
        let word = |at: usize| arguments.get(at).map_or(0, |argument| argument.word);
        let dice = &mut self.stage.world.dice;
        match &site.call {
            HostCall::Watch => {
                self.watched.push((arguments[0].clone(), site.arguments[0].0, site.arguments[0].1));
                return Ok(arguments[0].clone());
            }
            HostCall::Expect if word(0) == 0 => return Err(self.unmet(span, sources)?.into()),
            HostCall::Expect => self.watched.clear(),
            HostCall::FixRoll if (0..100).contains(&word(0)) => dice.fixed = Some(word(0)),
            HostCall::FixRoll => {
                return Err(Fault::new(Code::Fault, span, msg!("test-roll-out-of-range", value = word(0))));
            }
            HostCall::Seed => *dice = Dice::new(word(0) as u64),
            HostCall::LoadDice => dice.loaded.extend(arguments.iter().map(|face| face.word)),
            HostCall::Outcome => return Ok((self.turn.orders[word(0) as usize].outcome as i64).into()),
            HostCall::Give if self.turn.planned(word(0)).count() >= limits::ORDERS_IN_A_TURN => {
                return Err(Fault::new(
                    Code::Limit,
                    span,
                    msg!("test-too-many-orders", most = limits::ORDERS_IN_A_TURN),
                ));
            }
            HostCall::Give if self.is_absent(word(1), span)? => {
                return Err(Fault::new(Code::Fault, span, msg!("test-order-not-in-level")));
            }
            HostCall::Give => return Ok((self.turn.give(word(0), word(1), Default::default()) as i64).into()),
            HostCall::Allowed => {
                return Ok(i64::from(self.turn.allows(
                    machine,
                    self.rules(span)?,
                    self.stage.world,
                    word(0),
                    word(1),
                )?)
                .into());
            }
            HostCall::Reply if word(0) >= machine.config.players as i64 => {
                return Err(Fault::new(Code::Fault, span, msg!("test-side-not-in-game")));
            }
            HostCall::Reply => self.turn.replies[word(0) as usize] = Some(word(1)),
            HostCall::Grant => self.turn.responses.push((word(0), Response::Grant)),
            HostCall::Refuse => self.turn.responses.push((word(0), Response::Refuse)),
            HostCall::Resolve | HostCall::ResolveThrough => {
                let through = arguments.first().map(|phase| phase.word as usize);
                self.turn.resolve(self.rules(span)?, &mut self.stage, through)?;
            }
            &HostCall::Start(effect) => {
                self.started.start(machine, effect, arguments);
                self.play_on()?;
            }
            HostCall::Decide(name) => self.decide(name, site, &arguments)?,
            HostCall::Offered(name) => {
                return Ok(i64::from(self.matching(name, site, &arguments).next().is_some()).into());
            }
            HostCall::Deciding => return Ok(self.started.deciding().map_or(NONE, |player| player as i64).into()),
            HostCall::Nth => {
                let (kind, world) = (site.arguments[0].0.base.kind().unwrap_or_default(), &*self.stage.world);
                let is_alike = |&made: &i64| {
                    machine.layout.definition_of(kind, world.origin(&machine.layout, kind, made)) == word(0)
                };
                let alike: Vec<i64> = world.all_made(&machine.layout, kind).members().filter(is_alike).collect();
                machine.charge(world.ever_made(&machine.layout, kind));
                let found = usize::try_from(word(1) - 1).ok().and_then(|rank| alike.get(rank));
                let lacking = || Fault::new(Code::Expectation, span, msg!("test-too-few-made", count = alike.len()));
                return found.map(|&made| made.into()).ok_or_else(lacking);
            }
            HostCall::Sees => {
                let world = &*self.stage.world;
                let audience = match site.arguments[1].0.base {
                    Base::Made(kind) => machine.who_sees(world, kind, word(1))?,
                    base => machine.who_finds(world, base.kind().unwrap_or_default(), word(1))?,
                };
                return Ok(i64::from(audience.has(word(0) as usize)).into());
            }
        }
        Ok(Value::default())
    }

    fn is_absent(&self, order: i64, span: Span) -> Result<bool, Fault> {
        let (machine, kind) = (self.machine, self.rules(span)?.order_kind(&self.machine.program));
        Ok(!machine.present[kind].has(machine.layout.definition_of(kind, order)))
    }

    fn rules(&self, span: Span) -> Result<&'a Rules, Fault> {
        let rules = self.rules.filter(|_| self.machine.config.level.is_some());
        rules.ok_or_else(|| Fault::new(Code::NotPlayable, span, msg!("test-needs-a-level")))
    }

    pub fn play_on(&mut self) -> Result<(), Fault> {
        match self.stage.go_on(&mut self.started)? {
            Stop::Host(_) => {
                Err(self.started.fault(self.machine, Code::Misplaced, msg!("test-words-in-what-is-started")))
            }
            _ => Ok(()),
        }
    }

    /// Shows both sides of the comparison that settled it.
    fn unmet(&self, span: Span, sources: &Sources) -> Result<Diagnostic, Fault> {
        let mut failure = Diagnostic::new(Code::Expectation, span, msg!("test-does-not-hold"));
        let mut sides = Vec::new();
        for (value, ty, place) in &self.watched[self.watched.len().saturating_sub(2)..] {
            let (written, quoted) = (sources.text(*place), self.machine.quote(&*self.stage.world, value, *ty)?);
            let told = self.in_words(value, *ty)?;
            failure = failure.related(*place, msg!("test-value-is", value = told.clone()));
            if written != quoted {
                sides.push((written, told));
            }
        }
        let claim = sources.text(span).trim_start_matches("expect").trim();
        failure.message = match &sides[..] {
            [] => failure.message,
            [(code, value)] => msg!("test-fails-with-one-value", claim = claim, code = code, value = value.clone()),
            [(code, value), (other_code, other_value), ..] => msg!(
                "test-fails-with-two-values",
                claim = claim,
                code = code,
                value = value.clone(),
                other_code = other_code,
                other_value = other_value.clone()
            ),
        };
        Ok(failure)
    }

    /// A value as `quote` gives it, with Fronde's own words left to the reader's language.
    fn in_words(&self, value: &Value, ty: Type) -> Result<Argument, Fault> {
        Ok(match (ty.shape, ty.base) {
            (Shape::Set, base) => {
                let members = value.members().map(|member| self.in_words(&member.into(), base.one()));
                let members = members.collect::<Result<Vec<_>, _>>()?;
                if members.is_empty() { msg!("none").into() } else { all_of(members) }
            }
            (Shape::Maybe, _) if value.word == NONE => msg!("none").into(),
            (_, Base::Bool) => if value.word == 0 { msg!("no") } else { msg!("yes") }.into(),
            _ => self.machine.quote(&*self.stage.world, value, ty)?.into(),
        })
    }
}
