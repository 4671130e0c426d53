//! A world written out by names, never by positions, so that it can be read back after the content has changed.

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::{Fault, Image, World};
use crate::compile::ir::{Base, KindId, NONE, Shape, VariableId};

/// Each piece of state under its name: `heat`, `district.unrest[halles]`, `unit.hidden[spy #2]`.
pub type Snapshot = IndexMap<String, Json>;

pub(super) const DICE: &str = "(dice)";

/// The key of the list of a kind's made things.
pub(super) fn made_key(kind: &str) -> String {
    format!("(made {kind})")
}

impl Image {
    /// A thing as it is stored. A made thing goes by its rank among those of its definition.
    pub fn stored_name(&self, world: &World, base: Base, word: i64) -> String {
        self.numbered_name(world, base, word, &|kind, made| {
            let alike = World::sets_holding(&self.layout, kind, world.origin(&self.layout, kind, made))[1];
            Some(world.cells.wide(alike).rank_of(made) + 1)
        })
    }

    /// The same, with made things numbered in another way.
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

    pub(super) fn cells(&self, world: &World) -> Vec<(VariableId, usize)> {
        let of = |id| self.offsets_of(world, id).map(move |offset| (id, offset));
        self.program.variables.ids().flat_map(of).collect()
    }

    pub fn key(&self, id: VariableId, offset: usize, name: impl Fn(Base, i64) -> String) -> String {
        let path: Vec<String> = self.path(id, offset).into_iter().map(|(base, word)| name(base, word)).collect();
        let variable = &self.program.variables[id].full_name;
        if path.is_empty() { variable.clone() } else { format!("{variable}[{}]", path.join(", ")) }
    }

    fn stored(&self, world: &World, id: VariableId, offset: usize) -> Result<Json, Fault> {
        let (variable, value) = (&self.program.variables[id], world.read(&self.layout, id, offset));
        let name = |word| Json::from(self.stored_name(world, variable.ty.base, word));
        Ok(match (variable.ty.shape, variable.ty.base) {
            _ if variable.is_pile => self.pile(id, offset).things(world).into_iter().map(name).collect(),
            (Shape::Set, _) => value.members().map(name).collect(),
            (Shape::Maybe, _) if value.word == NONE => Json::Null,
            (_, Base::Int | Base::Percent) => value.word.into(),
            (_, Base::Bool) => (value.word != 0).into(),
            (_, Base::Text) => json!({ "text": self.untranslated(world, &value, 0)? }),
            _ => name(value.word),
        })
    }

    /// All of a world, or only what differs from an earlier one.
    pub fn snapshot(&self, world: &World, since: Option<&World>) -> Result<Snapshot, Fault> {
        let mut snapshot = Snapshot::new();
        for (id, kind) in self.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some()) {
            let count = world.ever_made(&self.layout, id);
            for made in since.map_or(0, |since| since.ever_made(&self.layout, id))..count {
                let (origin, name) =
                    (world.origin(&self.layout, id, made as i64), self.stored_name(world, Base::Made(id), made as i64));
                snapshot.insert(
                    format!("{}[{name}]", made_key(&kind.name)),
                    json!([made + 1, self.stored_name(world, self.program.origin_type(id), origin)]),
                );
            }
        }
        for (id, offset) in self.cells(world) {
            let slot = &self.layout.slots[id];
            let is_unchanged = |since: &World| match self.program.variables[id].is_pile {
                true => self.pile(id, offset).things(since) == self.pile(id, offset).things(world),
                false => {
                    slot.start + offset < since.home(slot).words.len()
                        && since.read(&self.layout, id, offset) == world.read(&self.layout, id, offset)
                }
            };
            if !since.is_some_and(is_unchanged) {
                snapshot.insert(
                    self.key(id, offset, |base, word| self.stored_name(world, base, word)),
                    self.stored(world, id, offset)?,
                );
            }
        }
        if since.is_none_or(|since| since.dice.drawn() != world.dice.drawn()) {
            snapshot.insert(DICE.into(), world.dice.drawn().into());
        }
        Ok(snapshot)
    }

    /// The state that the level being played hands on.
    pub fn handed_on(&self, world: &World) -> Result<Snapshot, Fault> {
        let is_handed = |&(id, offset): &(VariableId, usize)| {
            let path = || self.path(id, offset).into_iter().map(|(_, word)| word);
            let mut handed = self.program.handed_on.iter();
            handed.any(|handed| Some(handed.0) == self.config.level && handed.1 == id && path().eq(handed.2.clone()))
        };
        let entry = |(id, offset)| {
            Ok((
                self.key(id, offset, |base, word| self.stored_name(world, base, word)),
                self.stored(world, id, offset)?,
            ))
        };
        self.cells(world).into_iter().filter(is_handed).map(entry).collect()
    }

    /// Whether one world has every made thing that another has.
    pub fn has_all_made(&self, world: &World, other: &World) -> bool {
        let origins = |world: &World, kind| {
            (0..world.ever_made(&self.layout, kind) as i64)
                .map(|made| world.origin(&self.layout, kind, made))
                .collect::<Vec<_>>()
        };
        self.program
            .kinds
            .iter()
            .filter(|(_, kind)| kind.made_name.is_some())
            .all(|(id, _)| origins(world, id).starts_with(&origins(other, id)))
    }
}
