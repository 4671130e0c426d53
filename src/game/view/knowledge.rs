//! Reads a world into names and values, with only what one player may know.

use std::collections::{BTreeMap, HashMap};

use super::Value;
use crate::compile::ir::{Base, KindId, NONE, Shape, Type};
use crate::vm::{self, Fault, Image, Thread, World};

#[derive(Clone)]
pub struct Observer {
    /// None sees everything.
    pub player: Option<usize>,
    /// The number of each made thing that is in sight.
    numbers: HashMap<(KindId, i64), usize>,
    /// The last number given, for each definition.
    counts: HashMap<(KindId, i64), usize>,
}

impl Observer {
    pub fn new(player: Option<usize>) -> Self {
        Self { player, numbers: HashMap::new(), counts: HashMap::new() }
    }

    pub fn name(&self, image: &Image, world: &World, base: Base, word: i64) -> String {
        image.numbered_name(world, base, word, &|kind, made| self.numbers.get(&(kind, made)).copied())
    }

    fn knows(&self, (base, word): (Base, i64)) -> bool {
        !matches!(base, Base::Made(kind) if !self.numbers.contains_key(&(kind, word)))
    }

    pub fn observe(&mut self, image: &Image, world: &World) -> Result<BTreeMap<String, Value>, Fault> {
        let (view, mut thread) = (image.seen_by(world, self.player)?, Thread::default());
        let mut values = self.number_made_things(image, &view)?;
        self.read_formulas(image, &view, &mut values)?;
        for (id, variable) in image.program.variables.iter().filter(|(_, variable)| !variable.is_private) {
            for offset in image.offsets_of(world, id) {
                if !image.path(id, offset).into_iter().all(|step| self.knows(step)) {
                    continue;
                }
                let is_readable = match self.player.filter(|_| variable.visible_to.is_some()) {
                    Some(player) => image.who_reads(world, id, offset, &mut thread)?.has(player as i64),
                    None => true,
                };
                let value = match (is_readable, variable.is_pile) {
                    (true, false) => self.value(image, &view, &view.read(&image.layout, id, offset), variable.ty)?,
                    (true, true) => self.ids(image, &view, variable.ty.base, image.pile(id, offset).things(&view)),
                    (false, true) => Value::Hidden { size: image.pile(id, offset).things(world).len() },
                    (false, false) => continue,
                };
                values.insert(image.key(id, offset, |base, word| self.name(image, &view, base, word)), value);
            }
        }
        Ok(values)
    }

    /// Gives the `type` of each that is in sight.
    fn number_made_things(&mut self, image: &Image, view: &World) -> Result<BTreeMap<String, Value>, Fault> {
        let (known, mut in_sight) = (std::mem::take(&mut self.numbers), Vec::new());
        for (kind, _) in image.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some()) {
            for made in view.all_made(&image.layout, kind).members() {
                let origin = view.origin(&image.layout, kind, made);
                let count = self.counts.entry((kind, image.layout.definition_of(kind, origin))).or_default();
                let number = known.get(&(kind, made)).copied().unwrap_or_else(|| {
                    *count += 1;
                    *count
                });
                self.numbers.insert((kind, made), number);
                in_sight.push((kind, made, origin));
            }
        }
        let entry = |(kind, made, origin): (KindId, i64, i64)| {
            let name = self.name(image, view, Base::Made(kind), made);
            let origin = self.value(image, view, &origin.into(), image.program.origin_type(kind).one())?;
            Ok((format!("{}.type[{name}]", image.program.kinds[kind].name), origin))
        };
        in_sight.into_iter().map(entry).collect()
    }

    /// State of the same name takes their place.
    fn read_formulas(&self, image: &Image, view: &World, values: &mut BTreeMap<String, Value>) -> Result<(), Fault> {
        let mut thread = Thread::default();
        for (id, formula) in image.program.functions.iter() {
            let Some(name) = formula.name_in_views() else { continue };
            let mut read = |key: String, arguments: &[i64]| {
                let value = thread.evaluate(image, view, id, arguments)?;
                values.insert(key, self.value(image, view, &value, formula.returns)?);
                Ok::<(), Fault>(())
            };
            let (base, kind, things) = match formula.parameters().first().map(|only| only.ty.base) {
                Some(base @ Base::Made(kind)) => (base, kind, view.all_made(&image.layout, kind)),
                Some(base @ Base::Definition(kind)) => (base, kind, image.present[kind].clone()),
                _ => {
                    read(name.into(), &[])?;
                    continue;
                }
            };
            for word in things.members() {
                read(
                    format!("{}.{name}[{}]", image.program.kinds[kind].name, self.name(image, view, base, word)),
                    &[word],
                )?;
            }
        }
        Ok(())
    }

    fn ids(&self, image: &Image, view: &World, base: Base, words: impl IntoIterator<Item = i64>) -> Value {
        let known = words.into_iter().filter(|&word| self.knows((base, word)));
        Value::Ids(known.map(|word| self.name(image, view, base, word)).collect())
    }

    fn value(&self, image: &Image, view: &World, value: &vm::Value, ty: Type) -> Result<Value, Fault> {
        let mut is_known = true;
        image.mentions(value, ty, &mut |kind, made| is_known &= self.knows((Base::Made(kind), made)));
        Ok(match (ty.shape, ty.base) {
            (Shape::Set, base) => self.ids(image, view, base, value.members()),
            (Shape::Maybe, _) if value.word == NONE => Value::Nothing,
            _ if !is_known => Value::Nothing,
            (_, Base::Int | Base::Percent) => Value::Number(value.word),
            (_, Base::Bool) => Value::Bool(value.word != 0),
            (_, Base::Text) => Value::Text(image.show(view, value, ty)?),
            _ => Value::Id(self.name(image, view, ty.base, value.word)),
        })
    }
}
