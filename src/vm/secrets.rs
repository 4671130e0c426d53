//! What a player knows: a copy of the world from which everything declared secret from them is gone.

use super::piles::Pile;
use super::{Dice, Fault, Image, Thread, Value, World};
use crate::compile::ir::{Base, FunctionId, KindId, NONE, Shape, VariableId};

impl Image {
    pub fn everyone(&self) -> Value {
        (0..self.config.players as i64).collect()
    }

    fn audience(
        &self,
        world: &World,
        rule: Option<FunctionId>,
        owner: &[i64],
        thread: &mut Thread,
    ) -> Result<Value, Fault> {
        rule.map_or(Ok(self.everyone()), |rule| thread.evaluate(self, world, rule, owner))
    }

    /// The players who know of a made thing.
    pub fn who_sees(&self, world: &World, kind: KindId, made: i64, thread: &mut Thread) -> Result<Value, Fault> {
        self.audience(world, self.program.kinds[kind].visible_to, &[made], thread)
    }

    /// The players who can read a variable at an offset, if they know of its owner.
    pub fn who_reads(&self, world: &World, id: VariableId, offset: usize, thread: &mut Thread) -> Result<Value, Fault> {
        let variable = &self.program.variables[id];
        let owner = [(offset / self.layout.stride(self.layout.slots[id]).max(1)) as i64];
        self.audience(world, variable.visible_to, &owner[..usize::from(variable.owner.is_some())], thread)
    }

    /// The players who know which pile holds a definition.
    pub fn who_finds(&self, world: &World, kind: KindId, thing: i64, thread: &mut Thread) -> Result<Value, Fault> {
        let pile = self.layout.kinds[kind].piled.and_then(|places| Pile::holding(world, places, thing));
        let holds = |(id, slot): (VariableId, &super::layout::Slot)| {
            let offset = pile.filter(|_| slot.pool.is_none())?.cell.checked_sub(slot.start)?;
            (offset < slot.length * self.owner_count(world, id)).then_some((id, offset))
        };
        match self.layout.slots.iter().find_map(holds) {
            Some((id, offset)) => self.who_reads(world, id, offset, thread),
            None => Ok(self.everyone()),
        }
    }

    pub(super) fn owner_count(&self, world: &World, id: VariableId) -> usize {
        match self.program.variables[id].owner {
            Some(Base::Made(kind)) => world.ever_made(&self.layout, kind),
            owner => owner.and_then(Base::kind).map_or(1, |kind| self.program.kinds[kind].things.len()),
        }
    }

    /// The offsets of a variable's cells, for one owner.
    pub(super) fn offsets(&self, id: VariableId, owner: usize) -> std::ops::Range<usize> {
        let slot = self.layout.slots[id];
        let first = owner * self.layout.stride(slot);
        first..first + slot.length
    }

    /// Makes `view` the world as a player knows it. Hidden things are absent, hidden state has its starting value,
    /// hidden piles keep their sizes but are dealt in a fixed order, and the dice are blank.
    pub fn view(&self, world: &World, player: usize, view: &mut World, thread: &mut Thread) -> Result<(), Fault> {
        self.hide(world, player, view, thread, None)
    }

    /// A player's view, or with none the whole world.
    pub fn seen_by(&self, world: &World, viewer: Option<usize>) -> Result<World, Fault> {
        let mut view = world.clone();
        viewer.map_or(Ok(()), |viewer| self.view(world, viewer, &mut view, &mut Thread::default()))?;
        Ok(view)
    }

    /// The offsets of all a variable's cells.
    pub fn offsets_of(&self, world: &World, id: VariableId) -> impl Iterator<Item = usize> {
        (0..self.owner_count(world, id)).flat_map(move |owner| self.offsets(id, owner))
    }

    /// As `view`, but with the hidden piles dealt at random, and new dice.
    pub fn guess(
        &self,
        world: &World,
        player: usize,
        view: &mut World,
        thread: &mut Thread,
        dice: &mut Dice,
    ) -> Result<(), Fault> {
        self.hide(world, player, view, thread, Some(dice))
    }

    fn hide(
        &self,
        world: &World,
        player: usize,
        view: &mut World,
        thread: &mut Thread,
        mut dice: Option<&mut Dice>,
    ) -> Result<(), Fault> {
        view.clone_from(world);
        view.dice = Dice::new(dice.as_mut().map_or(0, |dice| dice.below(u32::MAX as usize) as u64));
        let mut hidden_piles: Vec<Pile> = Vec::new();
        for (id, variable) in self.program.variables.iter().filter(|(_, variable)| variable.visible_to.is_some()) {
            for offsets in (0..self.owner_count(world, id)).map(|owner| self.offsets(id, owner)) {
                if self.who_reads(world, id, offsets.start, thread)?.has(player as i64) {
                    continue;
                }
                if variable.is_pile {
                    hidden_piles.extend(offsets.map(|offset| self.pile(id, offset)));
                } else {
                    offsets.for_each(|offset| self.reset(view, id, offset));
                }
            }
        }
        deal_again(view, hidden_piles, dice);
        for (id, _) in self.program.kinds.iter().filter(|(_, kind)| kind.visible_to.is_some()) {
            let mut unseen = Value::default();
            for made in world.all_made(&self.layout, id).members() {
                if !self.who_sees(world, id, made, thread)?.has(player as i64) {
                    unseen.insert(made);
                }
            }
            if unseen.word != 0 {
                self.forget(view, id, &unseen);
            }
        }
        Ok(())
    }

    fn reset(&self, view: &mut World, id: VariableId, offset: usize) {
        let slot = &self.layout.slots[id];
        let blank = match (slot.pool, self.program.variables[id].ty.shape) {
            (None, _) => self.start.read(&self.layout, id, offset),
            (Some(_), Shape::Maybe) => NONE.into(),
            (Some(_), _) => 0.clamp(slot.bounds.least, slot.bounds.most).into(),
        };
        view.home_mut(slot).set(slot.start + offset, blank);
    }

    /// Takes made things out of every set, and out of every variable that can be `none`.
    fn forget(&self, view: &mut World, kind: KindId, unseen: &Value) {
        for made in unseen.members() {
            for set in World::sets_holding(&self.layout, kind, view.origin(&self.layout, kind, made)) {
                view.cells.edit(set, |set| set.remove(made));
            }
        }
        for (id, variable) in self.program.variables.iter().filter(|(_, variable)| variable.ty.base == Base::Made(kind))
        {
            let slot = &self.layout.slots[id];
            for offset in (0..self.owner_count(view, id)).flat_map(|owner| self.offsets(id, owner)) {
                let value = view.read(&self.layout, id, offset);
                let known = match variable.ty.shape {
                    Shape::Set => value.combine(unseen, |all, unseen| all & !unseen),
                    Shape::Maybe if unseen.has(value.word) => NONE.into(),
                    _ => value,
                };
                view.home_mut(slot).set(slot.start + offset, known);
            }
        }
    }
}

fn deal_again(view: &mut World, mut piles: Vec<Pile>, mut dice: Option<&mut Dice>) {
    piles.sort_by_key(|pile| pile.places);
    for same_kind in piles.chunk_by(|one, other| one.places == other.places) {
        let contents: Vec<Vec<i64>> = same_kind.iter().map(|pile| pile.things(view).to_vec()).collect();
        let mut all = contents.concat();
        all.sort_unstable();
        dice.iter_mut().for_each(|dice| dice.shuffle(&mut all));
        let mut left = &all[..];
        for (pile, things) in same_kind.iter().zip(&contents) {
            let (dealt, rest) = left.split_at(things.len());
            pile.deal(view, dealt);
            left = rest;
        }
    }
}
