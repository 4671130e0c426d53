//! What has happened in a game, and who may know of it, in no language. `present` tells it as a story.

use std::borrow::Cow;
use std::sync::Arc;

use super::turn::{Given, Rules, Setback, who_hears_of};
use super::{Incident, Milestone, Observer};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, TextSource, Type, VariableId};
use crate::source::{Code, limits, msg};
use crate::vm::{Audience, Expansion, Fault, Machine, Note, Thread, Value, World};

/// Entries are shared, so that a copy of a long game is cheap.
#[derive(Clone, Debug, Default)]
pub struct Journal(Vec<Arc<JournalEntry>>);

#[derive(Debug)]
pub struct JournalEntry {
    pub happening: Happening,
    pub audience: Audience,
    /// Roughly the memory that the journal takes, up to and with this entry.
    bytes_so_far: usize,
}

#[derive(Debug)]
pub enum Happening {
    TurnBegins(i64),
    PhaseBegins {
        rank: usize,
        kind: Base,
        name: Versions,
    },
    OrderBegins {
        given: Given,
        kind: Base,
        side: Versions,
        order: Versions,
    },
    OrderEnds,
    OrderFails {
        setback: Setback,
        side: Versions,
        order: Versions,
    },
    CannotGrant {
        side: Versions,
        demand: Versions,
    },
    Said(Versions),
    /// A number has changed. `subject` names its owner and indices.
    Changed {
        variable: VariableId,
        offset: usize,
        subject: Vec<Versions>,
        old: i64,
        new: i64,
    },
}

/// A text or a name as it was at one moment, for each reader.
#[derive(Debug)]
pub struct Versions {
    whole: Expansion,
    /// For each player on whose view it comes out differently.
    on_views: Vec<(usize, Expansion)>,
}

impl Versions {
    pub fn of(machine: &Machine, world: &World, readers: Audience, value: &Value, ty: Type) -> Result<Self, Fault> {
        let mut versions = Self { whole: machine.expand(world, value, ty)?, on_views: Vec::new() };
        if versions.whole.may_hold_a_secret {
            for player in readers.and(machine.everyone()).players() {
                let known = machine.expand_on_view(&machine.seen_by(world, Some(player))?, value, ty)?;
                if known != versions.whole {
                    versions.on_views.push((player, known));
                }
            }
        }
        Ok(versions)
    }

    /// With no viewer, it is the designer's.
    pub fn read_by(&self, viewer: Option<usize>) -> &Expansion {
        self.on_views.iter().find(|version| Some(version.0) == viewer).map_or(&self.whole, |version| &version.1)
    }

    fn footprint(&self) -> usize {
        self.whole.footprint() + self.on_views.iter().map(|version| version.1.footprint()).sum::<usize>()
    }
}

impl Happening {
    fn footprint(&self) -> usize {
        match self {
            Self::TurnBegins(_) | Self::OrderEnds => 0,
            Self::PhaseBegins { name: only, .. } | Self::Said(only) => only.footprint(),
            Self::OrderBegins { side, order: other, .. }
            | Self::OrderFails { side, order: other, .. }
            | Self::CannotGrant { side, demand: other } => side.footprint() + other.footprint(),
            Self::Changed { subject, .. } => subject.iter().map(Versions::footprint).sum(),
        }
    }
}

impl Journal {
    pub fn entries(&self) -> &[Arc<JournalEntry>] {
        &self.0
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.0.last().map_or(0, |last| last.bytes_so_far)
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    fn add(&mut self, audience: Audience, happening: Happening) -> Result<(), Fault> {
        let bytes_so_far = self.bytes() + size_of::<JournalEntry>() + happening.footprint();
        if bytes_so_far > limits::STORY_BYTES {
            let message = msg!("fault-story-too-long", most = limits::STORY_BYTES >> 20);
            return Err(Fault::new(Code::Limit, None, message));
        }
        self.0.push(JournalEntry { happening, audience, bytes_so_far }.into());
        Ok(())
    }
}

/// The observer that writes a journal.
pub struct Recorder<'j> {
    pub journal: &'j mut Journal,
    /// Changes are told only within a turn: a starting position is shown, and a flow tells its own story.
    is_in_a_turn: bool,
    /// Who heard of the order that is being carried out.
    order_audience: Audience,
}

impl Observer for Recorder<'_> {
    fn wants_notes(&self) -> bool {
        true
    }

    fn observe(&mut self, machine: &Machine, world: &World, incident: Incident) -> Result<(), Fault> {
        match incident {
            Incident::Noted(Note::Said { text, audience }, thread) => {
                if matches!(machine.source_of(text), TextSource::Scene(_)) {
                    return Ok(());
                }
                let audience = match audience {
                    Some(stated) => Audience::of(stated),
                    None => who_hears(machine, world, text, thread)?,
                };
                self.journal.add(audience, Happening::Said(Versions::of(machine, world, audience, text, Type::TEXT)?))
            }
            Incident::Noted(&Note::Changed { variable, offset, ref old, .. }, _) => {
                let world_before = || {
                    machine.charge_for_copying(world);
                    let mut before = world.clone();
                    before.write(&machine.layout, variable, offset, old.clone());
                    Cow::Owned(before)
                };
                self.record_change(machine, world, (variable, offset), old.word, world_before)
            }
            Incident::Noted(..) => Ok(()),
            Incident::Reached(milestone, rules) => self.record_milestone(machine, world, milestone, rules),
        }
    }
}

/// What a hidden thing says in its own hook is as secret as the thing, whatever it names.
fn who_hears(machine: &Machine, world: &World, text: &Value, thread: &Thread) -> Result<Audience, Fault> {
    let audience = machine.who_knows(world, text, Type::TEXT)?;
    let Some((speaker, ty)) = thread.own_thing(machine) else { return Ok(audience) };
    Ok(audience.and(machine.who_knows(world, &speaker.into(), ty)?))
}

impl<'j> Recorder<'j> {
    pub fn new(journal: &'j mut Journal) -> Self {
        Self { journal, is_in_a_turn: false, order_audience: Audience::default() }
    }

    /// For an effect that is tried by itself, whose changes are to be told.
    pub fn within_a_turn(journal: &'j mut Journal) -> Self {
        Self { is_in_a_turn: true, ..Self::new(journal) }
    }

    /// Records that a cell of `world` has changed from `old`, if it is one that stories tell of. `world_before` gives
    /// the world in which it held `old`, and is asked only about a cell that can be secret.
    pub fn record_change<'w>(
        &mut self,
        machine: &Machine,
        world: &World,
        (variable, offset): (VariableId, usize),
        old: i64,
        world_before: impl FnOnce() -> Cow<'w, World>,
    ) -> Result<(), Fault> {
        let program = &machine.program;
        // The headings and the board show these two already.
        let is_a_counter_of_the_turn = [program.conventions.turn, program.vocabulary.ap].contains(&Some(variable));
        if !self.is_in_a_turn || !program.variables[variable].is_told() || is_a_counter_of_the_turn {
            return Ok(());
        }
        let mut audience = machine.who_reads(world, variable, offset)?;
        if machine.can_be_secret(variable) {
            // The number may only just have come into sight, and its old value is then still a secret.
            audience = audience.and(machine.who_reads(&world_before(), variable, offset)?);
        }
        let name = |(base, word): (Base, i64)| Versions::of(machine, world, audience, &word.into(), base.one());
        let subject = machine.path(variable, offset).into_iter().map(name).collect::<Result<_, _>>()?;
        let new = world.read(&machine.layout, variable, offset).word;
        self.journal.add(audience, Happening::Changed { variable, offset, subject, old, new })
    }

    fn record_milestone(
        &mut self,
        machine: &Machine,
        world: &World,
        milestone: Milestone,
        rules: &Rules,
    ) -> Result<(), Fault> {
        let type_of = |function| last_parameter(&machine.program, function);
        let name = |readers, word: i64, base: Base| Versions::of(machine, world, readers, &word.into(), base.one());
        let (everyone, sides, orders) = (machine.everyone(), type_of(rules.ap_left), type_of(rules.may_give));
        let (audience, happening) = match milestone {
            Milestone::PhaseBegins(rank) => {
                self.is_in_a_turn = true;
                if rank == 0 {
                    self.journal.add(everyone, Happening::TurnBegins(machine.ask(world, rules.current_turn, &[])?))?;
                }
                let kind = type_of(rules.close_phase);
                (everyone, Happening::PhaseBegins { rank, kind, name: name(everyone, rank as i64, kind)? })
            }
            Milestone::OrderBegins(given) => {
                let audience = who_hears_of(machine, rules, world, given)?;
                self.order_audience = audience;
                let (side, order) = (name(audience, given.side, sides)?, name(audience, given.order, orders)?);
                (audience, Happening::OrderBegins { given, kind: orders, side, order })
            }
            Milestone::OrderEnds => (self.order_audience, Happening::OrderEnds),
            // `base` says in its own words that an order is refused or ignored.
            Milestone::OrderFails(given, setback @ (Setback::Dropped(_) | Setback::Fallen(_))) => {
                let giver = Audience::only(given.side as usize);
                let (side, order) = (name(giver, given.side, sides)?, name(giver, given.order, orders)?);
                (giver, Happening::OrderFails { setback, side, order })
            }
            Milestone::CannotGrant { side, demand } => {
                let giver = Audience::only(side as usize);
                let (side, demand) = (name(giver, side, sides)?, name(giver, demand, type_of(rules.can_grant))?);
                (giver, Happening::CannotGrant { side, demand })
            }
            _ => return Ok(()),
        };
        self.journal.add(audience, happening)
    }
}
