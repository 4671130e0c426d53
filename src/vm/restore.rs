//! Reads a snapshot back into a world, keeping all that the content still has a place for.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value as Json;

use super::code::LITERAL_TEXT;
use super::snapshot::{DICE, made_key};
use super::value::MORE;
use super::{Dice, Fault, Image, Snapshot, Thread, Value, World};
use crate::compile::ir::{Base, Bounds, KindId, NONE, Shape, Type, VariableId};

impl Image {
    /// Reads a snapshot over a world that gives whatever it lacks. Also gives the keys that could not be read whole.
    pub fn restore(
        &self,
        snapshot: &Snapshot,
        seed: u64,
        defaults: &World,
    ) -> Result<(World, BTreeSet<String>), Fault> {
        let mut reader = self.reader(snapshot);
        // A made thing that cannot be read is dropped, and may take others with it.
        loop {
            let dropped = reader.dropped.len();
            let mut world = reader.read(defaults)?;
            if reader.dropped.len() == dropped {
                world.dice = Dice::after(seed, snapshot.get(DICE).and_then(Json::as_u64).unwrap_or(0));
                // A thing that is lost is listed once, without all that it had.
                let is_of_a_lost_thing =
                    |key: &str| reader.dropped.iter().any(|(_, name)| key.contains(&format!("[{name}]")));
                reader.lost.retain(|key| key != DICE && (key.starts_with('(') || !is_of_a_lost_thing(key)));
                return Ok((world, reader.lost));
            }
        }
    }

    fn reader<'a>(&'a self, snapshot: &'a Snapshot) -> Reader<'a> {
        let things = self.program.kinds.iter().flat_map(|(id, kind)| {
            let name = |&thing| &*self.program.things[thing].stored_name;
            kind.things.iter().map(name).zip(0..).map(move |(name, position)| ((id, name), position))
        });
        let (made, lost, dropped) = Default::default();
        Reader { image: self, snapshot, things: things.collect(), made, lost, dropped }
    }

    /// Takes in what the level before handed on. Gives the keys that could not be read whole.
    pub fn inherit(&self, world: &mut World) -> Vec<&str> {
        let mut lost: Vec<&str> = self.config.inherited.keys().map(String::as_str).collect();
        if lost.is_empty() {
            return lost;
        }
        let reader = self.reader(&self.config.inherited);
        for (id, offset) in self.cells(world) {
            let (variable, slot) = (&self.program.variables[id], &self.layout.slots[id]);
            let key = self.key(id, offset, |base, word| self.stored_name(world, base, word));
            let Some(stored) = reader.snapshot.get(&key).filter(|_| !variable.is_pile) else { continue };
            let (value, is_whole) = reader.value(stored, variable.ty, slot.bounds);
            value.into_iter().for_each(|value| world.home_mut(slot).set(slot.start + offset, value));
            lost.retain(|other| !is_whole || *other != key);
        }
        lost
    }

    /// The same value as that text written in the content, if it is; else a text that holds its own letters.
    fn literal_text(&self, text: &str) -> Value {
        let is_it = |site: &super::code::TextSite| {
            site.types.is_empty() && self.program.templates[site.template].pieces == [text]
        };
        match self.texts.iter().position(is_it) {
            Some(site) => (site as i64).into(),
            None => Value { word: LITERAL_TEXT | MORE, rest: text.chars().map(|letter| letter as i64).collect() },
        }
    }
}

struct Reader<'a> {
    image: &'a Image,
    snapshot: &'a Snapshot,
    things: HashMap<(KindId, &'a str), i64>,
    made: HashMap<(KindId, &'a str), i64>,
    lost: BTreeSet<String>,
    dropped: BTreeSet<(KindId, &'a str)>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, defaults: &World) -> Result<World, Fault> {
        let image = self.image;
        self.lost = self.snapshot.keys().cloned().collect();
        let mut world = defaults.clone();
        let Some(names) = self.remake(&mut world) else { return Ok(world) };
        for (id, offset) in image.cells(&world) {
            let (variable, slot) = (&image.program.variables[id], &image.layout.slots[id]);
            let key = image.key(id, offset, |base, word| match base {
                Base::Made(kind) => names[&kind][word as usize].to_owned(),
                _ => image.stored_name(&world, base, word),
            });
            let (value, is_whole) =
                self.snapshot.get(&key).map_or((None, true), |stored| self.value(stored, variable.ty, slot.bounds));
            if is_whole {
                self.lost.remove(&key);
            }
            let owner = (offset / image.layout.stride(*slot).max(1)) as i64;
            match (value, variable.owner) {
                (Some(_), _) if variable.is_pile => self.fill_pile(&mut world, id, offset, &self.snapshot[&key]),
                (Some(value), _) => world.home_mut(slot).set(slot.start + offset, value),
                (None, Some(Base::Made(kind))) => match self.starting_value(&world, id, kind, owner)? {
                    Some(value) => world.home_mut(slot).set(slot.start + offset, value),
                    None => self.dropped.extend([(kind, names[&kind][owner as usize])]),
                },
                // What it held before may speak of made things that are no longer the same.
                (None, _) if matches!(variable.ty.base, Base::Made(_) | Base::Applied(_) | Base::Text) => {
                    world.cells.set(slot.start + offset, image.start.read(&image.layout, id, offset));
                }
                (None, _) => {}
            }
        }
        Ok(world)
    }

    /// Makes the stored things anew, and gives their stored names. Gives none if one had to be dropped.
    fn remake(&mut self, world: &mut World) -> Option<HashMap<KindId, Vec<&'a str>>> {
        let (image, mut names, mut origins) = (self.image, HashMap::new(), Vec::new());
        self.made.clear();
        for (id, kind) in image.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some()) {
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

    fn starting_value(&self, world: &World, id: VariableId, kind: KindId, made: i64) -> Result<Option<Value>, Fault> {
        let (image, variable) = (self.image, &self.image.program.variables[id]);
        let definition = [image.layout.definition_of(kind, world.origin(&image.layout, kind, made))];
        let start = |initial| {
            Thread::default().evaluate(image, world, initial, &definition[..image.program.functions[initial].arity])
        };
        Ok(variable.initial.map(start).transpose()?.or((variable.ty.shape == Shape::Maybe).then(|| NONE.into())))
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
            (Json::Object(text), _, Base::Text) => {
                let text = text.get("text").and_then(Json::as_str).map(|text| self.image.literal_text(text));
                return (text.clone(), text.is_some());
            }
            (Json::String(name), _, base) if base.kind().is_some() || base.can_be_in_a_set() => self.word(name, base),
            _ => None,
        };
        (word.map(Value::from), word.is_some())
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
