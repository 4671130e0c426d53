//! The one answer to what a player may know. Views, options, names, the story, events and `why` all ask here.
//!
//! - A made thing is seen by those whom its kind's `visible to` names. If it has state that must name another made
//!   thing, it is seen only by those who see that one too, or who cannot read that state.
//! - A cell is read by those whom its variable's `visible to` names, if they see its owner.
//! - A value is known to those who see every made thing that it mentions.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::footprint::{Part, Parts};
use super::piles::Pile;
use super::value::count_of;
use super::{Fault, Image, Machine, Value, World};
use crate::compile::ir::{Base, FunctionId, IdVec, KindId, NONE, Program, Shape, Type, VariableId};

/// A set of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience(u32);

impl Audience {
    pub fn only(player: usize) -> Self {
        Self(1_u32.checked_shl(player as u32).unwrap_or(0))
    }

    /// From a value of the type `Set of` players.
    pub fn of(players: &Value) -> Self {
        Self(players.word as u32)
    }

    pub fn has(self, player: usize) -> bool {
        self.and(Self::only(player)) != Self::default()
    }

    /// Whether a viewer is in it. The designer, who is `None`, always is.
    pub fn admits(self, viewer: Option<usize>) -> bool {
        viewer.is_none_or(|player| self.has(player))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn players(self) -> impl Iterator<Item = usize> {
        (0..u32::BITS as usize).filter(move |&player| self.has(player))
    }

    fn includes(self, others: Self) -> bool {
        self.and(others) == others
    }
}

/// Where a program can keep a secret. It is worked out once, so that a game with few secrets pays little.
#[derive(Debug, Default)]
pub struct Secrecy {
    can_hide: IdVec<KindId, bool>,
    /// For each kind, the state of its made things that must name a thing which can hide.
    pub(super) ties: IdVec<KindId, Vec<VariableId>>,
    /// For each kind, a cell with some things that everyone sees, if the optimiser has found one.
    pub(super) plainly_seen: IdVec<KindId, Option<usize>>,
    /// For each variable, a table of its readers by owner, if they never change.
    pub(super) fixed_readers: IdVec<VariableId, Option<u32>>,
    /// What making a view may itself read there, if the optimiser has found that.
    pub(super) read_by_starting_values: Parts,
    pub(super) hiding_kinds: Vec<KindId>,
    /// The variables that have a `visible to`.
    pub(super) secret_variables: Vec<VariableId>,
    /// The variables whose value can mention a thing which can hide.
    pub(super) naming_variables: Vec<VariableId>,
}

impl Secrecy {
    pub(super) fn of(program: &Program) -> Self {
        let mut secrecy = Self {
            can_hide: program.kinds.map(|kind| kind.visible_to.is_some()),
            ties: program.kinds.map(|_| Vec::new()),
            plainly_seen: program.kinds.map(|_| None),
            fixed_readers: program.variables.map(|_| None),
            ..Self::default()
        };
        let mut tied_to = program.kinds.map(|_| Vec::new());
        for (id, variable) in program.variables.iter() {
            if let (Some(Base::Made(owner)), Shape::One, Base::Made(named)) =
                (variable.owner, variable.ty.shape, variable.ty.base)
            {
                tied_to[named].push((owner, id));
            }
        }
        let mut pending: Vec<KindId> = program.kinds.ids().filter(|&kind| secrecy.can_hide[kind]).collect();
        while let Some(kind) = pending.pop() {
            for &(owner, tie) in &tied_to[kind] {
                secrecy.ties[owner].push(tie);
                if !std::mem::replace(&mut secrecy.can_hide[owner], true) {
                    pending.push(owner);
                }
            }
        }
        secrecy.hiding_kinds = program.kinds.ids().filter(|&kind| secrecy.can_hide[kind]).collect();
        for (id, variable) in program.variables.iter() {
            if variable.visible_to.is_some() {
                secrecy.secret_variables.push(id);
            }
            if secrecy.can_mention_a_secret(variable.ty) {
                secrecy.naming_variables.push(id);
            }
        }
        secrecy
    }

    /// Whether things of this type can be hidden.
    pub fn can_hide(&self, base: Base) -> bool {
        matches!(base, Base::Made(kind) if self.can_hide[kind])
    }

    pub fn can_mention_a_secret(&self, ty: Type) -> bool {
        self.can_hide(ty.base) || (matches!(ty.base, Base::Applied(_) | Base::Text) && !self.hiding_kinds.is_empty())
    }
}

impl Image {
    pub fn everyone(&self) -> Audience {
        Audience((1 << self.config.players) - 1)
    }

    /// Whether some player could ever miss a change to a variable.
    pub fn can_be_secret(&self, id: VariableId) -> bool {
        let variable = &self.program.variables[id];
        variable.visible_to.is_some() || variable.owner.is_some_and(|owner| self.secrecy.can_hide(owner))
    }
}

impl Machine<'_> {
    fn named_by(&self, world: &World, rule: Option<FunctionId>, owner: &[i64]) -> Result<Audience, Fault> {
        let Some(rule) = rule else { return Ok(self.everyone()) };
        let readers = self.fixed_result(rule, owner).map_or_else(|| self.ask(world, rule, owner), Ok)?;
        Ok(Audience(readers as u32))
    }

    /// The players whom a variable's own `visible to` names, for one owner.
    fn named_by_variable(&self, world: &World, id: VariableId, owner: i64) -> Result<Audience, Fault> {
        if let Some(table) = self.secrecy.fixed_readers[id] {
            return Ok(Audience(self.constants.words[table as usize + owner as usize] as u32));
        }
        let variable = &self.program.variables[id];
        self.named_by(world, variable.visible_to, &[owner][..usize::from(variable.owner.is_some())])
    }

    /// The players who know of a made thing.
    pub fn who_sees(&self, world: &World, kind: KindId, made: i64) -> Result<Audience, Fault> {
        let mut audience = self.named_by(world, self.program.kinds[kind].visible_to, &[made])?;
        if self.secrecy.ties[kind].is_empty() {
            return Ok(audience);
        }
        // Each thing that this one leads to, with the players who can follow the way there. Ties may form a ring.
        let (mut pending, mut visited) = (vec![(kind, made, audience)], HashSet::new());
        while let Some((kind, made, followers)) = pending.pop() {
            self.pay(STEPS_FOR_A_TIE, self.program.kinds[kind].span)?;
            if !visited.insert((kind, made, followers.0)) {
                continue;
            }
            audience.0 &= self.named_by(world, self.program.kinds[kind].visible_to, &[made])?.0 | !followers.0;
            for &tie in &self.secrecy.ties[kind] {
                let followers = followers.and(self.named_by_variable(world, tie, made)?);
                let named_kind = self.program.variables[tie].ty.base.kind().unwrap_or_default();
                for offset in self.offsets(tie, made as usize) {
                    let named = world.read(&self.layout, tie, offset).word;
                    // While a thing is being made, its state does not name anything yet.
                    if (named as usize) < world.ever_made(&self.layout, named_kind) {
                        pending.push((named_kind, named, followers));
                    }
                }
            }
        }
        Ok(audience)
    }

    /// The players who can read a cell.
    pub fn who_reads(&self, world: &World, id: VariableId, offset: usize) -> Result<Audience, Fault> {
        let owner = self.owner_at(id, offset);
        let readers = self.named_by_variable(world, id, owner)?;
        match self.program.variables[id].owner {
            Some(Base::Made(kind)) => Ok(readers.and(self.who_sees(world, kind, owner)?)),
            _ => Ok(readers),
        }
    }

    /// The players who know of every made thing that a value mentions.
    pub fn who_knows(&self, world: &World, value: &Value, ty: Type) -> Result<Audience, Fault> {
        let (mut mentioned, mut audience) = (Vec::new(), self.everyone());
        self.mentions(value, ty, &mut |kind, made| mentioned.push((kind, made)));
        self.charge(value.rest.len() + mentioned.len());
        for (kind, made) in mentioned {
            audience = audience.and(self.who_sees(world, kind, made)?);
        }
        Ok(audience)
    }

    /// The players who know which pile holds a definition.
    pub fn who_finds(&self, world: &World, kind: KindId, thing: i64) -> Result<Audience, Fault> {
        let Some(pile) = self.layout.kinds[kind].piled.and_then(|places| Pile::holding(world, places, thing)) else {
            return Ok(self.everyone());
        };
        self.charge(self.secrecy.secret_variables.len());
        for &id in self.secrecy.secret_variables.iter().filter(|&&id| self.program.variables[id].is_pile) {
            let slot = &self.layout.slots[id];
            if (slot.start..slot.start + slot.length * self.owner_count(world, id)).contains(&pile.cell) {
                return self.who_reads(world, id, pile.cell - slot.start);
            }
        }
        Ok(self.everyone())
    }
}

/// The price of following one made thing to those that it names.
const STEPS_FOR_A_TIE: usize = 40;

/// All that some players can see at one moment.
#[derive(Debug, Default, PartialEq)]
pub struct Sight {
    /// For each of `Secrecy::hiding_kinds`, the things that are seen. One that is not made yet is not seen either.
    pub(super) things: SmallVec<[(KindId, Value); 2]>,
    /// For each of `Secrecy::secret_variables`, the owners whose cells its `visible to` lets be read.
    pub(super) owners: SmallVec<[(VariableId, Value); 4]>,
}

impl Sight {
    /// What all of `readers` know. With no readers it is everything, as the designer sees it.
    pub fn of(machine: &Machine, world: &World, readers: Audience) -> Result<Self, Fault> {
        Self::of_parts(machine, world, readers, Parts::ALL)
    }

    /// The same, but with any variable outside those parts taken to be readable.
    pub(super) fn of_parts(machine: &Machine, world: &World, readers: Audience, parts: Parts) -> Result<Self, Fault> {
        let mut sight = Self::default();
        for &kind in &machine.secrecy.hiding_kinds {
            let mut unsure = world.all_made(&machine.layout, kind);
            let mut seen =
                Value::from(machine.secrecy.plainly_seen[kind].map_or(0, |cell| world.cells.words[cell]) & unsure.word);
            unsure.word &= !seen.word;
            for made in unsure.members() {
                if readers == Audience::default() || machine.who_sees(world, kind, made)?.includes(readers) {
                    seen.insert(made);
                }
            }
            sight.things.push((kind, seen));
        }
        for &id in machine.secrecy.secret_variables.iter().filter(|&&id| parts.has(Part::of(&machine.program, id))) {
            let mut readable = Value::default();
            for owner in 0..machine.owner_count(world, id) as i64 {
                if readers == Audience::default() || machine.named_by_variable(world, id, owner)?.includes(readers) {
                    readable.insert(owner);
                }
            }
            sight.owners.push((id, readable));
        }
        machine.charge(sight.things.len() + sight.owners.len());
        Ok(sight)
    }

    pub(super) fn misses_nothing(&self, image: &Image, world: &World) -> bool {
        self.things
            .iter()
            .all(|(kind, seen)| count_of(seen.word, &seen.rest) == world.cells.count(image.layout.kinds[*kind].made))
            && self.owners.iter().all(|(id, read)| count_of(read.word, &read.rest) == image.owner_count(world, *id))
    }

    pub fn sees(&self, kind: KindId, made: i64) -> bool {
        let found = self.things.binary_search_by_key(&kind, |entry| entry.0);
        found.ok().is_none_or(|at| self.things[at].1.has(made))
    }

    /// Whether the owner of a cell is seen. Only a made thing can fail to be.
    fn sees_owner(&self, image: &Image, id: VariableId, offset: usize) -> bool {
        let owner = image.program.variables[id].owner;
        !matches!(owner, Some(Base::Made(kind)) if !self.sees(kind, image.owner_at(id, offset)))
    }

    pub fn can_read(&self, image: &Image, id: VariableId, offset: usize) -> bool {
        let found = self.owners.binary_search_by_key(&id, |entry| entry.0);
        found.ok().is_none_or(|at| self.owners[at].1.has(image.owner_at(id, offset)))
            && self.sees_owner(image, id, offset)
    }

    /// Whether a variable can be read for every owner that is seen.
    pub fn can_read_all_of(&self, image: &Image, world: &World, id: VariableId) -> bool {
        let owners = (0..image.owner_count(world, id)).map(|owner| image.offsets(id, owner).start);
        owners.filter(|&offset| self.sees_owner(image, id, offset)).all(|offset| self.can_read(image, id, offset))
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let sets = self.things.iter().map(|seen| &seen.1).chain(self.owners.iter().map(|readable| &readable.1));
        size_of::<Self>() + sets.map(|set| size_of::<Value>() + size_of_val(&set.rest[..])).sum::<usize>()
    }

    pub fn knows(&self, image: &Image, value: &Value, ty: Type) -> bool {
        let mut is_known = true;
        image.mentions(value, ty, &mut |kind, made| is_known &= self.sees(kind, made));
        is_known
    }

    /// What a cell that holds this word reads as, if it can be read. As on a view, a hidden thing reads as `none`.
    pub fn reads(&self, image: &Image, id: VariableId, offset: usize, word: i64) -> Option<i64> {
        let ty = image.program.variables[id].ty;
        match (ty.shape, ty.base) {
            _ if !self.can_read(image, id, offset) => None,
            _ if self.knows(image, &word.into(), ty) => Some(word),
            (Shape::Maybe, Base::Made(_)) => Some(NONE),
            _ => None,
        }
    }
}
