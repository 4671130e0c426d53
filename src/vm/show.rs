//! Puts values into words: for players by their names, for designers as they are written.

use super::code::{LIST_TEXT, LITERAL_TEXT};
use super::value::MORE;
use super::{Fault, Image, Thread, Value, World};
use crate::compile::ir::{
    Base, KindId, NONE, Parameter, Role, SceneWord, Shape, Source, TextSource, ThingId, Type, VariableId, need_kind,
};
use crate::present::ruletext::{Entry, Teller};
use crate::present::words::{Language, Words, say};
use crate::source::limits;

/// A name may quote another, but not for ever.
const NAMES_WITHIN_NAMES: usize = 4;

impl Image {
    /// The definition of an applied value, and its arguments.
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

    /// A value as a player reads it.
    pub fn words(&self, world: &World, value: &Value, ty: Type) -> Result<Words, Fault> {
        Shower { image: self, world, language: Some(&self.language), depth: 0 }.value(value, ty)
    }

    pub fn show(&self, world: &World, value: &Value, ty: Type) -> Result<String, Fault> {
        self.words(world, value, ty).map(|words| words.text)
    }

    /// A text as it was written, which is how it is compared and saved.
    pub(super) fn untranslated(&self, world: &World, text: &Value, depth: usize) -> Result<String, Fault> {
        Shower { image: self, world, language: None, depth }.text(text).map(|words| words.text)
    }

    /// A value as a designer writes it.
    pub fn quote(&self, world: &World, value: &Value, ty: Type) -> Result<String, Fault> {
        if ty == Type::TEXT {
            return Ok(format!("{:?}", self.untranslated(world, value, 0)?));
        }
        Shower { image: self, world, language: None, depth: usize::MAX }.value(value, ty).map(|words| words.text)
    }

    /// The `text` of a definition.
    pub fn text_of(&self, world: &World, kind: KindId, position: i64) -> Result<String, Fault> {
        let Some(text) = self.program.kinds[kind].describing else { return Ok(String::new()) };
        self.show(world, &Thread::default().evaluate(self, world, text, &[position])?, Type::TEXT)
    }

    /// A field of a definition, if it has one of that name among those that were lowered.
    pub fn field(&self, world: &World, thing: ThingId, name: &str) -> Result<Option<Value>, Fault> {
        let (program, thing) = (&self.program, &self.program.things[thing]);
        let is_plain = |reader: &crate::compile::ir::FunctionId| {
            let parameters = program.functions[*reader].parameters();
            parameters.iter().map(|only| only.ty.base).eq([Base::Definition(thing.kind)])
                && self.routines[*reader].length > 0
        };
        let fields = program.kinds[thing.kind].fields.iter().map(|&field| &program.fields[field]);
        let reader = fields.filter(|field| field.name == name).filter_map(|field| field.reader).find(is_plain);
        reader.map(|reader| Thread::default().evaluate(self, world, reader, &[thing.position as i64])).transpose()
    }

    pub fn teller(&self) -> Teller<'_> {
        Teller::new(&self.program, &self.language, self.config.level, &self.config.settings)
    }

    /// The rule text of a definition, of one with its arguments, or of what a thing was made from.
    pub fn rules(&self, world: &World, word: i64, base: Base) -> Entry {
        match base {
            Base::Made(kind) => {
                self.rules(world, world.origin(&self.layout, kind, word), self.program.origin_type(kind))
            }
            Base::Applied(kind) => {
                let (thing, arguments) = self.unapply(kind, word);
                self.rules_with(thing, &arguments.map(|(_, word)| word).collect::<Vec<_>>())
            }
            _ => base
                .kind()
                .and_then(|kind| self.program.thing(kind, word))
                .map(|thing| self.rules_with(thing, &[]))
                .unwrap_or_default(),
        }
    }

    /// The same with some first arguments.
    pub fn rules_with(&self, thing: ThingId, arguments: &[i64]) -> Entry {
        let known =
            |(parameter, &word): (&Parameter, &i64)| Some(word).filter(|_| !matches!(parameter.ty.base, Base::Made(_)));
        self.teller()
            .entry(thing, &self.program.things[thing].parameters.iter().zip(arguments).map(known).collect::<Vec<_>>())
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

    /// Visits each made thing that a value speaks of.
    pub fn mentions(&self, value: &Value, ty: Type, visit: &mut dyn FnMut(KindId, i64)) {
        match (ty.shape, ty.base) {
            (Shape::Maybe, _) if value.word == NONE => {}
            (Shape::Set, Base::Made(kind)) => value.members().for_each(|made| visit(kind, made)),
            (_, Base::Made(kind)) => visit(kind, value.word),
            (_, Base::Applied(kind)) => {
                self.unapply(kind, value.word)
                    .1
                    .for_each(|(parameter, argument)| self.mentions(&argument.into(), parameter.ty, visit));
            }
            (_, Base::Text) => {
                self.text_parts(value).for_each(|(part, ty)| limits::with_stack(|| self.mentions(&part, ty, visit)))
            }
            _ => {}
        }
    }

    /// What a `say` tells the page to draw, if it is no text.
    pub fn scene_word(&self, said: &Value) -> Option<(SceneWord, Vec<(Value, Type)>)> {
        let TextSource::Scene(word) = self.program.templates[self.texts[(said.word & !MORE) as usize].template].source
        else {
            return None;
        };
        Some((word, self.text_parts(said).collect()))
    }

    /// A number as `fronde why` is asked about it: `heat`, `halles.unrest`, `total_income(law)`.
    pub fn subject(&self, world: &World, source: Source, arguments: &[i64]) -> String {
        let (program, name) = (&self.program, source.name(&self.program));
        let types = source.parameters(program);
        let names: Vec<String> =
            types.iter().zip(arguments).map(|(ty, &word)| self.stored_name(world, ty.base, word)).collect();
        let (name, has_an_owner, [open, close]) = match source {
            Source::Variable(id) => (&*program.variables[id].name, program.variables[id].owner.is_some(), ["[", "]"]),
            Source::Function(id) => (name, program.functions[id].role == Role::Reader, ["(", ")"]),
        };
        let (owner, rest) = names.split_at(usize::from(has_an_owner).min(names.len()));
        let owner = owner.first().map_or(String::new(), |owner| format!("{owner}."));
        if rest.is_empty() {
            format!("{owner}{name}")
        } else {
            format!("{owner}{name}{open}{}{close}", rest.join(", "))
        }
    }

    fn text_parts(&self, text: &Value) -> impl Iterator<Item = (Value, Type)> {
        text.parts().zip(self.texts[(text.word & !MORE) as usize].types.iter().copied().cycle())
    }
}

#[derive(Clone, Copy)]
struct Shower<'a> {
    image: &'a Image,
    world: &'a World,
    /// With none, texts are as they were written.
    language: Option<&'a Language>,
    /// How many names this is inside. At the most, things go by their ids.
    depth: usize,
}

impl Shower<'_> {
    fn uses_ids(self) -> bool {
        self.depth >= NAMES_WITHIN_NAMES
    }

    fn value(self, value: &Value, ty: Type) -> Result<Words, Fault> {
        static ENGLISH: std::sync::LazyLock<Language> = std::sync::LazyLock::new(Language::default);
        let (word, language) = (value.word, self.language.unwrap_or(&ENGLISH));
        Ok(match (ty.shape, ty.base) {
            (Shape::Set, base) => {
                let members = self.all(value.members().map(|member| (member.into(), base.one())))?;
                match members.is_empty() {
                    _ if self.uses_ids() => format!("[{}]", with_commas(&members)).into(),
                    true => say!(language, "none"),
                    false => language.list(members, "and"),
                }
            }
            (Shape::Maybe, _) if word == NONE => say!(language, "none"),
            (_, Base::Percent) => say!(language, "percent", number = word),
            (_, Base::Bool) if self.uses_ids() => (word != 0).to_string().into(),
            (_, Base::Bool) => say!(language, if word == 0 { "no" } else { "yes" }),
            (_, Base::Text) => limits::with_stack(|| self.text(value))?,
            (_, Base::Definition(kind)) => self.name(kind, word)?,
            (_, Base::Need(_)) => self.name(need_kind(), word)?,
            (_, Base::Applied(kind)) => self.applied(kind, word)?,
            (_, Base::Made(_)) if self.uses_ids() => self.image.stored_name(self.world, ty.base, word).into(),
            (_, Base::Made(kind)) => {
                // What it was made from may name another made thing.
                let origin = self.world.origin(&self.image.layout, kind, word);
                Self { depth: self.depth + 1, ..self }
                    .value(&origin.into(), self.image.program.origin_type(kind).one())?
            }
            _ => word.into(),
        })
    }

    fn all(self, values: impl Iterator<Item = (Value, Type)>) -> Result<Vec<Words>, Fault> {
        values.map(|(value, ty)| self.value(&value, ty)).collect()
    }

    fn text(self, text: &Value) -> Result<Words, Fault> {
        let site = text.word & !MORE;
        if site == LITERAL_TEXT {
            return Ok(text.rest.iter().filter_map(|&letter| char::from_u32(letter as u32)).collect::<String>().into());
        }
        let parts = self.all(self.image.text_parts(text))?;
        let template = &self.image.program.templates[self.image.texts[site as usize].template];
        Ok(match (self.language, template.source) {
            _ if site == LIST_TEXT => with_commas(&parts).into(),
            (None, _) => {
                let parts = parts.iter().map(|part| &*part.text).chain([""]);
                template.pieces.iter().zip(parts).flat_map(|(piece, part)| [piece, part]).collect::<String>().into()
            }
            (Some(language), TextSource::Written(place)) => language.text(Some(place), &template.pieces, &parts),
            (Some(language), TextSource::Glue) => language.text(None, &template.pieces, &parts),
            (Some(language), TextSource::Message(key)) => say!(language, key),
            (Some(_), TextSource::Scene(_)) => Words::default(),
            (Some(_), TextSource::Rules) => {
                let entries =
                    self.image.text_parts(text).map(|(thing, ty)| self.image.rules(self.world, thing.word, ty.base));
                Entry::in_one(
                    &entries.flat_map(|entry| [entry.conditions, entry.effects]).flatten().collect::<Vec<_>>(),
                )
                .into()
            }
        })
    }

    fn name(self, id: KindId, position: i64) -> Result<Words, Fault> {
        let kind = &self.image.program.kinds[id];
        let thing = kind.things[position as usize];
        let written = &self.image.program.things[thing].name;
        match kind.naming {
            _ if self.uses_ids() => Ok(written.as_str().into()),
            None if self.language.is_some() => Ok(self.image.teller().name(thing)),
            None => Ok(written.replace('_', " ").into()),
            Some(naming) => {
                let mut thread = Thread { names_around: self.depth, ..Thread::default() };
                Self { depth: self.depth + 1, ..self }.text(&thread.evaluate(
                    self.image,
                    self.world,
                    naming,
                    &[position],
                )?)
            }
        }
    }

    fn applied(self, kind: KindId, applied: i64) -> Result<Words, Fault> {
        let (thing, arguments) = self.image.unapply(kind, applied);
        let name = self.name(kind, self.image.program.things[thing].position as i64)?;
        let arguments = with_commas(&self.all(arguments.map(|(parameter, argument)| (argument.into(), parameter.ty)))?);
        Ok(match arguments.is_empty() {
            _ if self.uses_ids() => format!("{}({arguments})", name.text).into(),
            true => name,
            false => format!("{} ({arguments})", name.text).into(),
        })
    }
}

fn with_commas(all: &[Words]) -> String {
    all.iter().map(|words| &*words.text).collect::<Vec<_>>().join(", ")
}
