//! Makes a view: a copy of the world in which nothing depends on what is out of sight, so that any formula can be
//! asked there without giving a secret away.
//!
//! | Out of sight | On the view |
//! |---|---|
//! | A made thing | It is in no set, and what may be `none` is `none`. Where a thing must be named, a stand-in is. |
//! | A cell, or a text that mentions a hidden thing | Its starting value. State that has none gets a blank. |
//! | A pile | It keeps its size, and the hidden piles of its kind are dealt again. |
//! | The dice | New ones. |

use super::footprint::Parts;
use super::piles::Pile;
use super::{Audience, Dice, Fault, Machine, Sight, Value, World};
use crate::compile::ir::{Base, FunctionId, KindId, NONE, Parameter, Shape, ThingId, Type, VariableId};
use crate::source::{Code, msg};

/// The price of looking at a cell and perhaps replacing it.
const STEPS_FOR_A_CELL: usize = 6;
const STEPS_TO_DEAL_A_THING: usize = 30;

impl Machine<'_> {
    /// Makes `view` the world as it is known to all of `readers`. Hidden piles are dealt in a fixed order.
    pub fn view(&self, world: &World, readers: Audience, view: &mut World) -> Result<(), Fault> {
        self.conceal(world, &Sight::of(self, world, readers)?, view, None)
    }

    /// As `view`, where only these formulas will be asked. It leaves alone the secrets that none of them can read, and
    /// gives the world itself if there are no others.
    pub fn view_for<'w>(
        &self,
        formulas: &[FunctionId],
        world: &'w World,
        readers: Audience,
        view: &'w mut World,
    ) -> Result<&'w World, Fault> {
        let mut parts = self.secrecy.read_by_starting_values;
        for &formula in formulas {
            parts.add(if self.config.is_optimised { self.footprints[formula].reads } else { Parts::ALL });
        }
        let sight = Sight::of_parts(self, world, readers, parts)?;
        if self.config.is_optimised && sight.misses_nothing(self, world) {
            return Ok(world);
        }
        self.conceal(world, &sight, view, None)?;
        Ok(view)
    }

    /// A player's view, or with none the whole world.
    pub fn seen_by(&self, world: &World, viewer: Option<usize>) -> Result<World, Fault> {
        let Some(player) = viewer else { return Ok(world.clone()) };
        let mut view = World::default();
        self.view(world, Audience::only(player), &mut view)?;
        Ok(view)
    }

    /// Makes `view` the world as a sight shows it. With `dice`, it is a guess: hidden piles are dealt at random.
    pub fn conceal(
        &self,
        world: &World,
        sight: &Sight,
        view: &mut World,
        mut dice: Option<&mut Dice>,
    ) -> Result<(), Fault> {
        self.charge_for_copying(world);
        view.clone_from(world);
        view.dice = Dice::new(dice.as_mut().map_or(0, |dice| dice.below(u32::MAX as usize) as u64));
        let mut concealer = Concealer { machine: self, world, sight, view, to_restart: Vec::new() };
        let hidden_piles = concealer.hide_cells()?;
        if concealer.remove_unseen_things() {
            concealer.hide_mentions()?;
        }
        self.deal_again(concealer.view, hidden_piles, dice);
        concealer.restart_cells()
    }

    fn deal_again(&self, view: &mut World, mut piles: Vec<Pile>, mut dice: Option<&mut Dice>) {
        piles.sort_by_key(|pile| pile.places);
        for same_kind in piles.chunk_by(|one, other| one.places == other.places) {
            let contents: Vec<Vec<i64>> = same_kind.iter().map(|pile| pile.things(view).to_vec()).collect();
            let mut all = contents.concat();
            self.charge(STEPS_TO_DEAL_A_THING * (all.len() + contents.len()));
            all.sort_unstable();
            if let Some(dice) = &mut dice {
                dice.shuffle(&mut all);
            }
            let mut left = &all[..];
            for (pile, things) in same_kind.iter().zip(&contents) {
                let (dealt, rest) = left.split_at(things.len());
                pile.deal(view, dealt);
                left = rest;
            }
        }
    }

    /// The value that a made thing's variable starts with, unless it is `given`.
    pub fn starting_value(&self, world: &World, id: VariableId, made: i64) -> Result<Option<Value>, Fault> {
        let variable = &self.program.variables[id];
        let (Some(initial), Some(Base::Made(kind))) = (variable.initial, variable.owner) else { return Ok(None) };
        let origin = world.origin(&self.layout, kind, made);
        let owner = self.program.functions[initial].parameters().first().map(|owner| match owner.ty.base {
            Base::Made(_) => made,
            Base::Applied(_) => origin,
            _ => self.layout.definition_of(kind, origin),
        });
        let (mut value, slot) = (self.evaluate(world, initial, owner.as_slice())?, &self.layout.slots[id]);
        value.word = value.word.clamp(slot.bounds.least, slot.bounds.most);
        Ok(Some(value))
    }
}

struct Concealer<'a> {
    machine: &'a Machine<'a>,
    world: &'a World,
    sight: &'a Sight,
    view: &'a mut World,
    /// Cells of made things that hold a blank for now. Their starting values are formulas, which must wait until no
    /// secret is left for them to read.
    to_restart: Vec<(VariableId, usize)>,
}

impl Concealer<'_> {
    /// Resets the cells that cannot be read, and gives the piles that cannot.
    fn hide_cells(&mut self) -> Result<Vec<Pile>, Fault> {
        let (machine, mut piles) = (self.machine, Vec::new());
        for &(id, ref readable) in &self.sight.owners {
            let (slot, is_pile) = (&machine.layout.slots[id], machine.program.variables[id].is_pile);
            for owner in (0..machine.owner_count(self.world, id)).filter(|&owner| !readable.has(owner as i64)) {
                let mut offsets = machine.offsets(id, owner);
                if is_pile {
                    piles.extend(offsets.map(|offset| machine.pile(id, offset)));
                } else if slot.pool.is_none() && slot.index.is_none() && !slot.is_wide {
                    let cells = slot.start + offsets.start..slot.start + offsets.end;
                    machine.charge(cells.len());
                    self.view.cells.words[cells.clone()].copy_from_slice(&machine.start.cells.words[cells]);
                } else {
                    offsets.try_for_each(|offset| self.reset(id, offset))?;
                }
            }
        }
        Ok(piles)
    }

    fn reset(&mut self, id: VariableId, offset: usize) -> Result<(), Fault> {
        let (machine, variable) = (self.machine, &self.machine.image.program.variables[id]);
        machine.charge(STEPS_FOR_A_CELL);
        let slot = &machine.layout.slots[id];
        let value = if slot.pool.is_none() {
            machine.start.read(&machine.layout, id, offset)
        } else {
            self.to_restart.push((id, offset));
            self.blank(variable.ty)?.clamp(slot.bounds.least, slot.bounds.most).into()
        };
        self.view.write(&machine.layout, id, offset, value);
        Ok(())
    }

    fn restart_cells(self) -> Result<(), Fault> {
        let machine = self.machine;
        for (id, offset) in self.to_restart {
            match machine.starting_value(self.view, id, machine.owner_at(id, offset)) {
                Ok(Some(value)) => self.view.write(&machine.layout, id, offset, value),
                Err(fault) if machine.is_exhausted() => return Err(fault),
                // A starting value that made sense when the thing was made may make none now.
                Ok(None) | Err(_) => {}
            }
        }
        Ok(())
    }

    /// Takes them out of the sets of what has been made. Gives whether there were any.
    fn remove_unseen_things(&mut self) -> bool {
        let (layout, mut any) = (&self.machine.layout, false);
        for &(kind, ref seen) in &self.sight.things {
            for made in self.world.all_made(layout, kind).combine(seen, |all, seen| all & !seen).members() {
                for set in World::sets_holding(layout, kind, self.world.origin(layout, kind, made)) {
                    self.view.cells.edit(set, |set| set.remove(made));
                }
                any = true;
            }
        }
        any
    }

    /// Takes unseen things out of the values of state, and out of the arguments that things were made with.
    fn hide_mentions(&mut self) -> Result<(), Fault> {
        let (machine, layout) = (self.machine, &self.machine.image.layout);
        for &id in &machine.secrecy.naming_variables {
            let variable = &machine.program.variables[id];
            for offset in machine.offsets_of(self.world, id) {
                let mut value = self.world.read(layout, id, offset);
                machine.pay(STEPS_FOR_A_CELL * (1 + value.rest.len()), variable.span)?;
                if !self.sight.can_read(machine, id, offset) || self.sight.knows(machine, &value, variable.ty) {
                    continue;
                }
                match (variable.ty.shape, variable.ty.base) {
                    (Shape::Set, Base::Made(kind)) => value.retain(|made| self.sight.sees(kind, made)),
                    (Shape::Maybe, Base::Made(_)) => value = NONE.into(),
                    (_, Base::Applied(kind)) => value = self.with_stand_ins(kind, value.word)?.into(),
                    _ => {
                        self.reset(id, offset)?;
                        continue;
                    }
                }
                self.view.write(layout, id, offset, value);
            }
        }
        for (id, kind) in machine.program.kinds.iter() {
            if kind.made_name.is_some() && kind.applied_name.is_some() {
                for made in 0..self.world.ever_made(layout, id) as i64 {
                    machine.charge(STEPS_FOR_A_CELL);
                    let origin = self.world.origin(layout, id, made);
                    let shown = self.with_stand_ins(id, origin)?;
                    if shown != origin {
                        self.view.set_origin(layout, id, made, shown);
                    }
                }
            }
        }
        Ok(())
    }

    /// An applied value, with a stand-in for each argument that is not seen.
    fn with_stand_ins(&mut self, kind: KindId, applied: i64) -> Result<i64, Fault> {
        let image = self.machine.image;
        if self.sight.knows(image, &applied.into(), Base::Applied(kind).one()) {
            return Ok(applied);
        }
        let (thing, arguments) = image.unapply(kind, applied);
        let shown = arguments.map(|(parameter, word)| match parameter.ty.base {
            Base::Made(named) if !self.sight.sees(named, word) => self.stand_in(named),
            _ => Ok(word),
        });
        let shown = shown.collect::<Result<Vec<i64>, Fault>>()?;
        self.applied(thing, &shown)
    }

    fn applied(&self, thing: ThingId, arguments: &[i64]) -> Result<i64, Fault> {
        self.machine.apply(thing, arguments).ok_or_else(|| {
            let message = msg!("fault-cannot-hide");
            Fault::new(Code::Limit, self.machine.program.things[thing].span, message)
        })
    }

    /// A value of a type that says nothing about the game.
    fn blank(&mut self, ty: Type) -> Result<i64, Fault> {
        let image = self.machine.image;
        match (ty.shape, ty.base) {
            (Shape::Maybe, _) => Ok(NONE),
            (Shape::One, Base::Definition(kind)) => Ok(image.present[kind].members().next().unwrap_or(0)),
            (Shape::One, Base::Made(kind)) => self.stand_in(kind),
            (Shape::One, Base::Applied(kind)) => {
                // The real value shows that some definition has a value for each of its parameters.
                let difficulty = |parameter: &Parameter| match parameter.ty.base {
                    Base::Made(named) => 1 + u8::from(self.world.ever_made(&image.layout, named) == 0),
                    Base::Definition(named) if image.program.kinds[named].things.is_empty() => 2,
                    _ => 0,
                };
                let hardest = |thing: &&ThingId| image.program.things[**thing].parameters.iter().map(difficulty).max();
                self.machine.charge(image.program.kinds[kind].things.len());
                let Some(&thing) = image.program.kinds[kind].things.iter().min_by_key(hardest) else { return Ok(0) };
                let arguments = image.program.things[thing].parameters.iter().map(|parameter| match parameter.bounds {
                    Some(bounds) => Ok(bounds.least),
                    None => self.blank(parameter.ty),
                });
                let arguments = arguments.collect::<Result<Vec<i64>, Fault>>()?;
                self.applied(thing, &arguments)
            }
            _ => Ok(0),
        }
    }

    /// The one made thing of a kind that stands for all those that are not known. It is in no set, and all its state
    /// is as it would start.
    fn stand_in(&mut self, kind: KindId) -> Result<i64, Fault> {
        let image = self.machine.image;
        if let Some(made) = self.view.stand_in(kind) {
            return Ok(made);
        }
        let made = self.view.add_stand_in(&image.layout, kind);
        crate::source::limits::with_stack(|| {
            let origin = self.blank(image.program.origin_type(kind).one())?;
            self.view.set_origin(&image.layout, kind, made, origin);
            self.machine.charge(image.program.variables.values().len());
            for (id, _) in image.program.variables.iter().filter(|(_, it)| it.owner == Some(Base::Made(kind))) {
                image.offsets(id, made as usize).try_for_each(|offset| self.reset(id, offset))?;
            }
            Ok(made)
        })
    }
}
