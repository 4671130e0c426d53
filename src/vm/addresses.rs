//! How things and cells are addressed: by arguments packed in a word, by offsets, and by ids.

use std::ops::Range;

use super::piles::Pile;
use super::{Image, World};
use crate::compile::ir::{Base, KindId, NONE, Parameter, ThingId, VariableId};

impl Image {
    /// The definition of an applied value, and its arguments.
    #[inline]
    pub fn unapply(&self, kind: KindId, applied: i64) -> (ThingId, impl Iterator<Item = (&Parameter, i64)>) {
        let thing = self.program.kinds[kind].things[self.layout.definition_of(kind, applied) as usize];
        let arguments = self.layout.packings[thing].iter().map(move |packing| packing.unpack(applied));
        (thing, self.program.things[thing].parameters.iter().zip(arguments))
    }

    /// Gives none if an argument is out of its range.
    pub fn apply(&self, thing: ThingId, arguments: &[i64]) -> Option<i64> {
        let mut packed =
            self.layout.packings[thing].iter().zip(arguments).map(|(packing, &argument)| packing.pack(argument));
        packed.try_fold(self.program.things[thing].position as i64, |applied, argument| Some(applied | argument?))
    }

    /// The definition and the arguments behind a definition, an applied value or a made thing.
    pub fn definition_behind(&self, world: &World, base: Base, word: i64) -> Option<(ThingId, Vec<i64>)> {
        match base {
            _ if word < 0 => None,
            Base::Made(kind) => {
                self.definition_behind(world, self.program.origin_type(kind), world.origin(&self.layout, kind, word))
            }
            Base::Applied(kind) => {
                let (thing, arguments) = self.unapply(kind, word);
                Some((thing, arguments.map(|argument| argument.1).collect()))
            }
            _ => Some((self.program.thing(base.kind()?, word)?, Vec::new())),
        }
    }

    /// The owner and the indices that an offset into a variable stands for.
    pub fn path(&self, id: VariableId, offset: usize) -> Vec<(Base, i64)> {
        let (variable, slot) = (&self.program.variables[id], self.layout.slots[id]);
        let stride = self.layout.stride(slot).max(1);
        let mut left = offset % stride;
        let mut path = Vec::new();
        for &kind in variable.indices.iter().rev() {
            let size = self.program.kinds[kind].things.len().max(1);
            path.push((Base::Definition(kind), (left % size) as i64));
            left /= size;
        }
        path.extend(variable.owner.map(|owner| (owner, (offset / stride) as i64)));
        path.reverse();
        path
    }

    /// The reverse of `path`.
    pub fn offset(&self, id: VariableId, path: &[i64]) -> usize {
        let variable = &self.program.variables[id];
        let (owner, indices) = path.split_at(usize::from(variable.owner.is_some()).min(path.len()));
        let within = variable
            .indices
            .iter()
            .zip(indices)
            .fold(0, |offset, (&kind, &index)| offset * self.program.kinds[kind].things.len() + index as usize);
        owner.first().map_or(0, |&owner| owner as usize * self.layout.stride(self.layout.slots[id])) + within
    }

    /// How many things have a variable. One that is no field has one owner.
    pub fn owner_count(&self, world: &World, id: VariableId) -> usize {
        match self.program.variables[id].owner {
            Some(Base::Made(kind)) => world.ever_made(&self.layout, kind),
            owner => owner.and_then(Base::kind).map_or(1, |kind| self.program.kinds[kind].things.len()),
        }
    }

    /// The rank of the owner of a variable's cell.
    pub fn owner_at(&self, id: VariableId, offset: usize) -> i64 {
        (offset / self.layout.stride(self.layout.slots[id]).max(1)) as i64
    }

    /// The offsets of a variable's cells, for one owner.
    pub fn offsets(&self, id: VariableId, owner: usize) -> Range<usize> {
        let slot = self.layout.slots[id];
        let first = owner * self.layout.stride(slot);
        first..first + slot.length
    }

    /// The offsets of all a variable's cells.
    pub fn offsets_of(&self, world: &World, id: VariableId) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.owner_count(world, id)).flat_map(move |owner| self.offsets(id, owner))
    }

    pub fn pile(&self, variable: VariableId, offset: usize) -> Pile {
        let places = self.program.variables[variable].ty.base.kind().and_then(|kind| self.layout.kinds[kind].piled);
        Pile { cell: self.layout.slots[variable].start + offset, places: places.unwrap_or(0) }
    }

    /// The id of a thing, as a save stores it. A made thing goes by its rank among those of its definition.
    pub fn stored_name(&self, world: &World, base: Base, word: i64) -> String {
        self.numbered_name(world, base, word, &|kind, made| {
            let alike = World::sets_holding(&self.layout, kind, world.origin(&self.layout, kind, made))[1];
            Some(world.cells.wide(alike).rank_of(made) + 1)
        })
    }

    /// The id of a thing, with made things numbered by the caller.
    pub fn numbered_name(
        &self,
        world: &World,
        base: Base,
        word: i64,
        number: &dyn Fn(KindId, i64) -> Option<usize>,
    ) -> String {
        let thing = |kind: KindId, position: i64| {
            &self.program.things[self.program.kinds[kind].things[position as usize]].stored_name
        };
        match base {
            Base::Made(kind) => {
                let definition = thing(kind, self.layout.definition_of(kind, world.origin(&self.layout, kind, word)));
                number(kind, word).map_or_else(|| definition.clone(), |number| format!("{definition} #{number}"))
            }
            Base::Applied(kind) => {
                let (id, arguments) = self.unapply(kind, word);
                let arguments: Vec<String> = arguments
                    .map(|(parameter, word)| self.numbered_name(world, parameter.ty.base, word, number))
                    .collect();
                format!("{}({})", self.program.things[id].stored_name, arguments.join(", "))
            }
            Base::Bool => (word != 0).to_string(),
            _ => self
                .program
                .listed_kind(base)
                .filter(|_| word != NONE)
                .map_or(word.to_string(), |kind| thing(kind, word).clone()),
        }
    }

    /// The id of a cell, such as `district.unrest[halles]`. `name` gives the ids of its owner and indices.
    pub fn key(&self, id: VariableId, offset: usize, name: impl Fn(Base, i64) -> String) -> String {
        let path: Vec<String> = self.path(id, offset).into_iter().map(|(base, word)| name(base, word)).collect();
        let variable = &self.program.variables[id].full_name;
        if path.is_empty() { variable.clone() } else { format!("{variable}[{}]", path.join(", ")) }
    }
}
