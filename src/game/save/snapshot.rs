//! A world written out by names, never by positions, so that it can be read back after the content has changed.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::format::{json_bytes, too_large};
use crate::compile::ir::{Base, KindId, NONE, Shape, VariableId};
use crate::source::{Code, Span, limits};
use crate::vm::{Fault, Image, Machine, TextPart, Value, World};

/// Each piece of state under its name: `heat`, `district.unrest[halles]`, `unit.hidden[spy #2]`.
pub type Snapshot = IndexMap<String, Json>;

pub(super) const DICE: &str = "(dice)";
/// How the key of a made thing starts. The name of its kind and a `)` follow.
pub(super) const MADE: &str = "(made ";
/// The price of writing or reading the name of a cell or of a thing.
pub(super) const STEPS_FOR_A_NAME: usize = 200;

/// The key of the list of a kind's made things.
pub(super) fn made_key(kind: &str) -> String {
    format!("{MADE}{kind})")
}

/// The full name of the variable that a key is about.
pub(super) fn variable_of(key: &str) -> &str {
    key.split('[').next().unwrap_or(key)
}

pub(super) fn kinds_that_make(image: &Image) -> impl Iterator<Item = KindId> {
    image.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some()).map(|(id, _)| id)
}

pub(super) fn key_of(image: &Image, world: &World, id: VariableId, offset: usize) -> String {
    image.key(id, offset, |base, word| image.stored_name(world, base, word))
}

/// All of a world, or only what differs from an earlier one.
pub(super) fn snapshot(machine: &Machine, world: &World, since: Option<&World>) -> Result<Snapshot, Fault> {
    let (program, layout, mut writer) = (&machine.program, &machine.layout, SnapshotWriter::new(machine, world));
    for kind in kinds_that_make(machine) {
        for made in since.map_or(0, |since| since.ever_made(layout, kind))..world.ever_made(layout, kind) {
            writer.add_made_thing(kind, made as i64)?;
        }
    }
    machine.charge(world.size());
    for (id, variable) in program.variables.iter() {
        for offset in machine.offsets_of(world, id) {
            let is_unchanged = |since: &World| {
                if variable.is_pile {
                    return machine.pile(id, offset).things(since) == machine.pile(id, offset).things(world);
                }
                since.has_cell(layout, id, offset) && since.read(layout, id, offset) == world.read(layout, id, offset)
            };
            if !since.is_some_and(is_unchanged) {
                writer.add_cell(id, offset)?;
            }
        }
    }
    if since.is_none_or(|since| since.dice.drawn() != world.dice.drawn()) {
        writer.snapshot.insert(DICE.into(), world.dice.drawn().into());
    }
    Ok(writer.snapshot)
}

/// The state that the level being played hands on, and the made things with all of theirs.
pub fn handed_on(machine: &Machine, world: &World) -> Result<Snapshot, Fault> {
    let of_this_level = machine.program.handed_on.iter().filter(|handed| Some(handed.0) == machine.config.level);
    let cells: BTreeSet<_> = of_this_level.map(|(_, id, path)| (*id, machine.offset(*id, path))).collect();
    let mut writer = SnapshotWriter::new(machine, world);
    for (id, offset) in cells {
        writer.add_cell(id, offset)?;
    }
    let (program, mut things) = (&machine.program, BTreeSet::new());
    for &(_, formula) in program.things_handed_on.iter().filter(|handed| Some(handed.0) == machine.config.level) {
        let kind = program.functions[formula].returns.base.kind().unwrap_or_default();
        things.extend(machine.evaluate(world, formula, &[])?.members().map(|made| (kind, made)));
    }
    for (kind, made) in things {
        writer.add_made_thing(kind, made)?;
        machine.charge(program.variables.values().len());
        for (id, _) in program.variables.iter().filter(|(_, variable)| variable.owner == Some(Base::Made(kind))) {
            machine.offsets(id, made as usize).try_for_each(|offset| writer.add_cell(id, offset))?;
        }
    }
    Ok(writer.snapshot)
}

/// Writes a snapshot, and stops as soon as it is too large for any save.
struct SnapshotWriter<'a> {
    machine: &'a Machine<'a>,
    world: &'a World,
    snapshot: Snapshot,
    bytes: u64,
}

impl<'a> SnapshotWriter<'a> {
    fn new(machine: &'a Machine<'a>, world: &'a World) -> Self {
        Self { machine, world, snapshot: Snapshot::new(), bytes: 0 }
    }

    fn add(&mut self, key: String, value: Json, place: Option<Span>) -> Result<(), Fault> {
        self.machine.pay(STEPS_FOR_A_NAME * (1 + value.as_array().map_or(0, Vec::len)), place)?;
        self.bytes += json_bytes(&(&key, &value), 1);
        if self.bytes > limits::SAVE_BYTES {
            return Err(Fault::new(Code::Limit, place, too_large()));
        }
        self.snapshot.insert(key, value);
        Ok(())
    }

    fn add_made_thing(&mut self, kind: KindId, made: i64) -> Result<(), Fault> {
        let (machine, world, program) = (self.machine, self.world, &self.machine.program);
        let name = machine.stored_name(world, Base::Made(kind), made);
        let origin = machine.stored_name(world, program.origin_type(kind), world.origin(&machine.layout, kind, made));
        let key = format!("{}[{name}]", made_key(&program.kinds[kind].name));
        self.add(key, json!([made + 1, origin]), program.kinds[kind].span)
    }

    fn add_cell(&mut self, id: VariableId, offset: usize) -> Result<(), Fault> {
        let (machine, world) = (self.machine, self.world);
        let (variable, value) = (&machine.program.variables[id], world.read(&machine.layout, id, offset));
        let name = |word| Json::from(machine.stored_name(world, variable.ty.base, word));
        let stored = match (variable.ty.shape, variable.ty.base) {
            _ if variable.is_pile => machine.pile(id, offset).things(world).into_iter().map(name).collect(),
            (Shape::Set, _) => value.members().map(name).collect(),
            (Shape::Maybe, _) if value.word == NONE => Json::Null,
            (_, Base::Int | Base::Percent) => value.word.into(),
            (_, Base::Bool) => (value.word != 0).into(),
            (_, Base::Text) => self.text(&value).map_err(|fault| fault.called_from([variable.span]))?,
            _ => name(value.word),
        };
        self.add(key_of(machine, world, id, offset), stored, Some(variable.span))
    }

    fn text(&self, text: &Value) -> Result<Json, Fault> {
        let (machine, world) = (self.machine, self.world);
        let mut stored = json!({ "text": machine.untranslated(world, text)? });
        let parts = machine.parts_to_store(world, text)?;
        if parts.iter().any(|part| matches!(part, TextPart::Thing(..))) {
            let store = |part| match part {
                TextPart::Letters(letters) => letters.into(),
                TextPart::Thing(base, word) => {
                    let kind = &machine.program.kinds[base.kind().unwrap_or_default()].name;
                    json!({ "kind": kind, "thing": machine.stored_name(world, base, word) })
                }
            };
            stored["parts"] = parts.into_iter().map(store).collect::<Json>();
        }
        Ok(stored)
    }
}
