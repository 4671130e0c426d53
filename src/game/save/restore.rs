//! Reads a snapshot back into a world, keeping all that the content still has a place for.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value as Json;

use super::Snapshot;
use super::snapshot::{DICE, STEPS_FOR_A_NAME, key_of, kinds_that_make, made_key, variable_of};
use crate::compile::ir::{Base, Bounds, KindId, NONE, Shape, Type, VariableId};
use crate::vm::{Dice, Fault, Image, Machine, TextPart, Value, World};

/// Reads a snapshot over a world that gives whatever it lacks. Also gives the keys that could not be read whole.
pub(super) fn restore(
    machine: &Machine,
    snapshot: &Snapshot,
    seed: u64,
    defaults: &World,
) -> Result<(World, BTreeSet<String>), Fault> {
    let mut reader = SnapshotReader::new(machine, snapshot);
    // A made thing that cannot be read is dropped, and may take others with it.
    loop {
        machine.pay(STEPS_FOR_A_NAME * snapshot.len(), None)?;
        let dropped_before = reader.dropped.len();
        let mut world = reader.read(machine, defaults)?;
        if reader.dropped.len() == dropped_before {
            world.dice = Dice::after(seed, snapshot.get(DICE).and_then(Json::as_u64).unwrap_or(0));
            // A thing that is lost is listed once, without all that it had.
            let dropped: HashSet<&str> = reader.dropped.iter().map(|dropped| dropped.1).collect();
            let is_of_a_lost_thing = |key: &str| {
                key.split_once('[').and_then(|(_, rest)| rest.strip_suffix(']')).is_some_and(|of| dropped.contains(of))
            };
            reader.lost.retain(|key| key != DICE && (key.starts_with('(') || !is_of_a_lost_thing(key)));
            return Ok((world, reader.lost));
        }
    }
}

/// The part of what was handed on that is about made things.
fn about_made_things(image: &Image, inherited: &Snapshot) -> Snapshot {
    let is_made = |base: Option<Base>| matches!(base, Some(Base::Made(_)));
    let variables = image.program.variables.values().filter(|it| is_made(it.owner) || is_made(Some(it.ty.base)));
    let mut names: HashSet<String> = variables.map(|variable| variable.full_name.clone()).collect();
    names.extend(kinds_that_make(image).map(|kind| made_key(&image.program.kinds[kind].name)));
    let about_them = inherited.iter().filter(|(key, _)| names.contains(variable_of(key)));
    about_them.map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// Makes again the things that were handed on, in a world that has none yet. Gives the keys that could not be read whole.
pub fn inherit_things(machine: &Machine, inherited: &Snapshot, world: &mut World) -> Result<BTreeSet<String>, Fault> {
    let things = if inherited.is_empty() { Snapshot::new() } else { about_made_things(machine, inherited) };
    if things.is_empty() {
        return Ok(BTreeSet::new());
    }
    let (mut restored, lost) = restore(machine, &things, 0, world)?;
    restored.dice = world.dice.clone();
    *world = restored;
    Ok(lost)
}

/// Takes in the rest of what the level before handed on. Gives the keys that could not be read whole.
pub fn inherit<'s>(image: &Image, inherited: &'s Snapshot, world: &mut World) -> Vec<&'s str> {
    if inherited.is_empty() {
        return Vec::new();
    }
    let (reader, mut kept) = (SnapshotReader::new(image, inherited), HashSet::new());
    let things = about_made_things(image, inherited);
    let keys = inherited.keys().filter(|key| !things.contains_key(*key));
    let named: HashSet<&str> = keys.clone().map(|key| variable_of(key)).collect();
    for (id, variable) in image.program.variables.iter() {
        if variable.is_pile || !named.contains(variable.full_name.as_str()) {
            continue;
        }
        for offset in image.offsets_of(world, id) {
            let key = key_of(image, world, id, offset);
            let Some(stored) = inherited.get(&key) else { continue };
            let (value, is_whole) = reader.value(stored, variable.ty, image.layout.slots[id].bounds);
            if let Some(value) = value {
                world.write(&image.layout, id, offset, value);
            }
            if is_whole {
                kept.insert(key);
            }
        }
    }
    keys.filter(|key| !kept.contains(*key)).map(String::as_str).collect()
}

struct SnapshotReader<'a> {
    image: &'a Image,
    snapshot: &'a Snapshot,
    /// The position of each definition, and the rank of each made thing, by its id.
    things: HashMap<(KindId, &'a str), i64>,
    made: HashMap<(KindId, &'a str), i64>,
    /// The keys that have not been read whole.
    lost: BTreeSet<String>,
    /// The made things that cannot be made again.
    dropped: BTreeSet<(KindId, &'a str)>,
}

impl<'a> SnapshotReader<'a> {
    fn new(image: &'a Image, snapshot: &'a Snapshot) -> Self {
        let things = image.program.kinds.iter().flat_map(|(id, kind)| {
            let name = |&thing| &*image.program.things[thing].stored_name;
            kind.things.iter().map(name).zip(0..).map(move |(name, position)| ((id, name), position))
        });
        let (made, lost, dropped) = Default::default();
        Self { image, snapshot, things: things.collect(), made, lost, dropped }
    }

    fn read(&mut self, machine: &Machine, defaults: &World) -> Result<World, Fault> {
        let (image, layout) = (self.image, &self.image.layout);
        self.lost = self.snapshot.keys().cloned().collect();
        let mut world = defaults.clone();
        let Some(names) = self.remake(&mut world) else { return Ok(world) };
        for (id, variable) in image.program.variables.iter() {
            for offset in image.offsets_of(&world, id) {
                let searched_texts =
                    if variable.ty.base == Base::Text { image.program.templates.values().len() } else { 0 };
                machine.pay(STEPS_FOR_A_NAME + searched_texts, variable.span)?;
                let key = image.key(id, offset, |base, word| match base {
                    Base::Made(kind) => names[&kind][word as usize].to_owned(),
                    _ => image.stored_name(&world, base, word),
                });
                let read = |stored| self.value(stored, variable.ty, layout.slots[id].bounds);
                let (value, is_whole) = self.snapshot.get(&key).map_or((None, true), read);
                if is_whole {
                    self.lost.remove(&key);
                }
                let owner = image.owner_at(id, offset);
                match (value, variable.owner) {
                    (Some(_), _) if variable.is_pile => self.fill_pile(&mut world, id, offset, &self.snapshot[&key]),
                    (Some(value), _) => world.write(layout, id, offset, value),
                    (None, Some(Base::Made(kind))) => match machine.starting_value(&world, id, owner)? {
                        Some(value) => world.write(layout, id, offset, value),
                        None if variable.ty.shape == Shape::Maybe => world.write(layout, id, offset, NONE.into()),
                        None => self.dropped.extend([(kind, names[&kind][owner as usize])]),
                    },
                    // What the cell held before may speak of made things that are no longer the same.
                    (None, _) if matches!(variable.ty.base, Base::Made(_) | Base::Applied(_) | Base::Text) => {
                        world.write(layout, id, offset, image.start.read(layout, id, offset));
                    }
                    (None, _) => {}
                }
            }
        }
        Ok(world)
    }

    /// Makes the stored things anew, and gives their stored names. Gives none if a thing had to be dropped.
    fn remake(&mut self, world: &mut World) -> Option<HashMap<KindId, Vec<&'a str>>> {
        let (image, mut names, mut origins) = (self.image, HashMap::new(), Vec::new());
        self.made.clear();
        for id in kinds_that_make(image) {
            let kind = &image.program.kinds[id];
            world.unmake_all(&image.layout, id, kind.things.len());
            let (prefix, list) = (format!("{}[", made_key(&kind.name)), names.entry(id).or_insert_with(Vec::new));
            let mut entries: Vec<_> = self.snapshot.iter().filter(|(key, _)| key.starts_with(&prefix)).collect();
            entries.sort_by_key(|(key, entry)| (entry[0].as_u64(), *key));
            for (key, entry) in entries {
                let Some(name) = key.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(']')) else { continue };
                if !self.dropped.contains(&(id, name)) && list.len() < image.layout.most_made(id) {
                    self.made.insert((id, name), list.len() as i64);
                    list.push(name);
                    origins.push((id, name, key, &entry[1]));
                }
            }
        }
        let known_before = self.dropped.len();
        for (kind, name, key, origin) in origins {
            match origin.as_str().and_then(|origin| self.word(origin, image.program.origin_type(kind))) {
                Some(origin) => {
                    world.make(&image.layout, kind, origin);
                    self.lost.remove(key);
                }
                None => self.dropped.extend([(kind, name)]),
            }
        }
        (self.dropped.len() == known_before).then_some(names)
    }

    fn fill_pile(&self, world: &mut World, id: VariableId, offset: usize, stored: &Json) {
        let (pile, base) = (self.image.pile(id, offset), self.image.program.variables[id].ty.base);
        let names = stored.as_array().into_iter().flatten().filter_map(Json::as_str);
        names.filter_map(|name| self.word(name, base)).for_each(|thing| pile.put(world, thing, true));
    }

    /// As much of a value as can be read, and whether that is all of it.
    fn value(&self, stored: &Json, ty: Type, bounds: Bounds) -> (Option<Value>, bool) {
        let word = match (stored, ty.shape, ty.base) {
            (Json::Array(names), Shape::Set, base) => {
                let members: Vec<i64> = names.iter().filter_map(|name| self.word(name.as_str()?, base)).collect();
                return (Some(members.iter().copied().collect()), members.len() == names.len());
            }
            (_, Shape::Set, _) => None,
            (Json::Null, Shape::Maybe, _) => Some(NONE),
            (Json::Number(number), _, Base::Int | Base::Percent) => {
                let Some(number) = number.as_i64().filter(|&number| Bounds::INT.contains(number)) else {
                    return (None, false);
                };
                return (Some(number.clamp(bounds.least, bounds.most).into()), bounds.contains(number));
            }
            (&Json::Bool(truth), _, Base::Bool) => Some(truth.into()),
            (Json::Object(_), _, Base::Text) => {
                let parts = stored["parts"].as_array().map_or(std::slice::from_ref(&stored["text"]), Vec::as_slice);
                let parts: Option<Vec<TextPart>> = parts.iter().map(|part| self.text_part(part)).collect();
                let text = parts.map(|parts| self.image.stored_text(&parts));
                return (text.clone(), text.is_some());
            }
            (Json::String(name), _, base) if base.kind().is_some() || base.can_be_in_a_set() => self.word(name, base),
            _ => None,
        };
        (word.map(Value::from), word.is_some())
    }

    fn text_part(&self, stored: &Json) -> Option<TextPart> {
        if let Json::String(letters) = stored {
            return Some(TextPart::Letters(letters.clone()));
        }
        let (kind, name) = (stored["kind"].as_str()?, stored["thing"].as_str()?);
        let (kind, _) = self.image.program.kinds.iter().find(|(_, it)| it.name == kind)?;
        // The three are spelt differently: `spy #1`, `curfew(halles)` and `halles`.
        let bases = [Base::Made(kind), self.image.program.origin_type(kind), Base::Definition(kind)];
        bases.into_iter().find_map(|base| Some(TextPart::Thing(base, self.word(name, base)?)))
    }

    fn word(&self, name: &str, base: Base) -> Option<i64> {
        match base {
            Base::Made(kind) => self.made.get(&(kind, name)).copied(),
            Base::Applied(kind) => {
                let (head, arguments) = name.strip_suffix(')')?.split_once('(')?;
                let id = self.image.program.thing(kind, *self.things.get(&(kind, head))?)?;
                let (parameters, written) =
                    (&self.image.program.things[id].parameters, arguments.split(", ").filter(|word| !word.is_empty()));
                let read = written.clone().zip(parameters).map(|(name, parameter)| self.word(name, parameter.ty.base));
                self.image
                    .apply(id, &read.collect::<Option<Vec<i64>>>().filter(|_| written.count() == parameters.len())?)
            }
            Base::Bool => name.parse::<bool>().ok().map(i64::from),
            Base::Int => name.parse::<i32>().ok().map(i64::from),
            _ => self.things.get(&(self.image.program.listed_kind(base)?, name)).copied(),
        }
    }
}
