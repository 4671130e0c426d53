//! Reads a world into names and values, with only what one player may know.

use std::collections::{BTreeMap, HashMap};

use super::Value;
use crate::compile::conventions::BaseFunction;
use crate::compile::ir::{Base, KindId, NONE, Shape, Type};
use crate::present::Narrator;
use crate::source::Span;
use crate::vm::{self, Audience, Fault, Image, Sight, World};

/// The price of one name with its value, which is also what keeps their number within the memory.
const STEPS_FOR_AN_ENTRY: usize = 600;
const STEPS_FOR_AN_ID: usize = 100;

#[derive(Clone)]
pub struct Reader {
    /// The viewer. With none, every secret is read.
    pub player: Option<usize>,
    /// The number of each made thing that is in sight.
    numbers: HashMap<(KindId, i64), usize>,
    /// The last number given, for each definition.
    counts: HashMap<(KindId, i64), usize>,
}

impl Reader {
    pub fn new(player: Option<usize>) -> Self {
        Self { player, numbers: HashMap::new(), counts: HashMap::new() }
    }

    pub fn id(&self, image: &Image, world: &World, base: Base, word: i64) -> String {
        image.numbered_name(world, base, word, &|kind, made| self.numbers.get(&(kind, made)).copied())
    }

    pub fn read(&mut self, narrator: &Narrator, world: &World) -> Result<BTreeMap<String, Value>, Fault> {
        let (sight, mut view) =
            (Sight::of(narrator, world, self.player.map(Audience::only).unwrap_or_default())?, world.clone());
        if self.player.is_some() {
            narrator.conceal(world, &sight, &mut view, None)?;
        }
        let made_things = self.number_made_things(narrator, &view);
        let mut reading =
            Reading { narrator, reader: self, world, sight: &sight, view: &view, values: BTreeMap::new() };
        for (kind, made) in made_things {
            reading.add_origin(kind, made)?;
        }
        // A variable takes the place of a `view_…` formula that has the same name.
        reading.add_formulas()?;
        reading.add_variables()?;
        Ok(reading.values)
    }

    /// Numbers the made things that have come into sight, forgets those that have left it, and lists those in it.
    fn number_made_things(&mut self, image: &Image, view: &World) -> Vec<(KindId, i64)> {
        let (known, mut in_sight) = (std::mem::take(&mut self.numbers), Vec::new());
        for (kind, _) in image.program.kinds.iter().filter(|(_, kind)| kind.made_name.is_some() && !kind.is_private) {
            for made in view.all_made(&image.layout, kind).members() {
                let definition = image.layout.definition_of(kind, view.origin(&image.layout, kind, made));
                let count = self.counts.entry((kind, definition)).or_default();
                let number = known.get(&(kind, made)).copied().unwrap_or_else(|| {
                    *count += 1;
                    *count
                });
                self.numbers.insert((kind, made), number);
                in_sight.push((kind, made));
            }
        }
        in_sight
    }
}

struct Reading<'a> {
    narrator: &'a Narrator<'a>,
    reader: &'a Reader,
    world: &'a World,
    sight: &'a Sight,
    view: &'a World,
    values: BTreeMap<String, Value>,
}

impl Reading<'_> {
    fn id(&self, base: Base, word: i64) -> String {
        self.narrator.charge(STEPS_FOR_AN_ID);
        self.reader.id(self.narrator, self.view, base, word)
    }

    fn add(&mut self, name: String, value: Value, place: impl Into<Option<Span>>) -> Result<(), Fault> {
        self.narrator.pay(STEPS_FOR_AN_ENTRY + name.len(), place)?;
        self.values.insert(name, value);
        Ok(())
    }

    fn add_origin(&mut self, kind: KindId, made: i64) -> Result<(), Fault> {
        let (image, program) = (self.narrator.image, &self.narrator.image.program);
        let origin =
            self.value(&self.view.origin(&image.layout, kind, made).into(), program.origin_type(kind).one())?;
        let name = format!("{}.type[{}]", program.kinds[kind].name, self.id(Base::Made(kind), made));
        self.add(name, origin, program.kinds[kind].span)
    }

    fn add_formulas(&mut self) -> Result<(), Fault> {
        let (narrator, program) = (self.narrator, &self.narrator.image.program);
        let unknown = narrator.listed_by(BaseFunction::UnknownObjectives, self.view, &[])?;
        for report in &program.conventions.views {
            let (name, formula) = (&report.name, &program.functions[report.formula]);
            let (base, kind, things) = match formula.parameters().first().map(|only| only.ty.base) {
                Some(base @ Base::Made(kind)) => (base, kind, self.view.all_made(&narrator.layout, kind)),
                Some(base @ Base::Definition(kind)) => (base, kind, narrator.present[kind].clone()),
                _ => {
                    let value = self.value(&narrator.evaluate(self.view, report.formula, &[])?, formula.returns)?;
                    self.add(name.clone(), value, formula.span)?;
                    continue;
                }
            };
            for thing in
                things.members().filter(|&thing| program.thing(kind, thing).is_none_or(|id| !unknown.contains(&id)))
            {
                let value = self.value(&narrator.evaluate(self.view, report.formula, &[thing])?, formula.returns)?;
                self.add(
                    format!("{}.{name}[{}]", program.kinds[kind].name, self.id(base, thing)),
                    value,
                    formula.span,
                )?;
            }
        }
        Ok(())
    }

    fn add_variables(&mut self) -> Result<(), Fault> {
        let image = self.narrator.image;
        for (id, variable) in image.program.variables.iter().filter(|(_, variable)| !variable.is_private) {
            for offset in image.offsets_of(self.world, id) {
                let value = match (self.sight.can_read(image, id, offset), variable.is_pile) {
                    // The true value, so that one which mentions a hidden thing reads as nothing.
                    (true, false) => self.value(&self.world.read(&image.layout, id, offset), variable.ty)?,
                    (true, true) => self.ids(variable.ty.base, image.pile(id, offset).things(self.view)),
                    (false, true) => Value::Hidden { size: image.pile(id, offset).things(self.view).len() },
                    (false, false) => continue,
                };
                self.add(image.key(id, offset, |base, word| self.id(base, word)), value, variable.span)?;
            }
        }
        Ok(())
    }

    fn ids(&self, base: Base, words: impl IntoIterator<Item = i64>) -> Value {
        let known = words.into_iter().filter(|&word| self.sight.knows(self.narrator, &word.into(), base.one()));
        Value::Ids(known.map(|word| self.id(base, word)).collect())
    }

    fn value(&self, value: &vm::Value, ty: Type) -> Result<Value, Fault> {
        let mut mentions_a_stand_in = false;
        self.narrator.mentions(value, ty, &mut |kind, made| mentions_a_stand_in |= self.view.is_a_stand_in(kind, made));
        Ok(match (ty.shape, ty.base) {
            (Shape::Set, base) => {
                let is_real = |&word: &i64| !matches!(base, Base::Made(kind) if self.view.is_a_stand_in(kind, word));
                self.ids(base, value.members().filter(is_real))
            }
            (Shape::Maybe, _) if value.word == NONE => Value::Nothing,
            _ if mentions_a_stand_in || !self.sight.knows(self.narrator, value, ty) => Value::Nothing,
            (_, Base::Int | Base::Percent) => Value::Number(value.word),
            (_, Base::Bool) => Value::Bool(value.word != 0),
            (_, Base::Text) => Value::Text(self.narrator.show(self.view, value, ty)?),
            _ => Value::Id(self.id(ty.base, value.word)),
        })
    }
}
