//! One moment of a game, which conditions and formulas can be asked about.

use crate::compile::ir::{Base, FunctionId, Shape, Source, ThingId, Type};
use crate::game::Content;
use crate::present::ruletext::Witness;
use crate::present::words::Words;
use crate::vm::{Image, Thread, World};

#[derive(Clone, Copy)]
pub struct Scene<'s> {
    pub content: &'s Content,
    /// Lowered for tracing, so it has every formula.
    pub image: &'s Image,
    pub world: &'s World,
}

impl Scene<'_> {
    pub fn ask(&self, formula: FunctionId, arguments: &[i64]) -> Option<i64> {
        Thread::default().evaluate(self.image, self.world, formula, arguments).ok().map(|value| value.word)
    }

    /// What reads a field of a definition, with its modifiers.
    pub fn reader(&self, thing: ThingId, name: &str) -> Option<FunctionId> {
        let program = &self.image.program;
        let fields = program.kinds[program.things[thing].kind].fields.iter().map(|&field| &program.fields[field]);
        fields.filter(|field| field.name == name).find_map(|field| field.reader)
    }

    pub fn name_of(&self, thing: ThingId) -> Words {
        let thing = &self.image.program.things[thing];
        self.name(thing.position as i64, Base::Definition(thing.kind).one())
    }

    pub fn side(&self, side: i64) -> Words {
        self.name(side, self.image.program.players.map_or(Type::INT, |players| Base::Definition(players.kind).one()))
    }

    pub fn mention(&self, source: Source, arguments: &[i64]) -> Words {
        self.image.teller().mention(source, arguments, self)
    }
}

impl Witness for Scene<'_> {
    fn read(&self, source: Source, arguments: &[i64]) -> Option<Vec<i64>> {
        let (image, program) = (self.image, &self.image.program);
        let is_one = |(ty, word): (Type, &i64)| ty.shape == Shape::Maybe || *word != crate::compile::ir::NONE;
        source.parameters(program).into_iter().zip(arguments).all(is_one).then_some(())?;
        let value = match source {
            Source::Function(id) => Thread::default().evaluate(image, self.world, id, arguments).ok()?,
            Source::Variable(id) => self.world.read(&image.layout, id, image.offset(id, arguments)),
        };
        Some(if source.ty(program).shape == Shape::Set { value.members().collect() } else { vec![value.word] })
    }

    fn all(&self, base: Base) -> Vec<i64> {
        match base {
            Base::Definition(kind) => self.image.present[kind].members().collect(),
            Base::Made(kind) => self.world.all_made(&self.image.layout, kind).members().collect(),
            Base::Bool => vec![0, 1],
            _ => Vec::new(),
        }
    }

    fn name(&self, word: i64, ty: Type) -> Words {
        self.image
            .words(self.world, &word.into(), ty)
            .unwrap_or_else(|_| self.image.stored_name(self.world, ty.base, word).into())
    }

    fn apply(&self, thing: ThingId, arguments: &[i64]) -> Option<i64> {
        self.image.apply(thing, arguments)
    }

    fn origin(&self, word: i64, base: Base) -> Option<(ThingId, Vec<i64>)> {
        match base {
            _ if word < 0 => None,
            Base::Made(kind) => {
                self.origin(self.world.origin(&self.image.layout, kind, word), self.image.program.origin_type(kind))
            }
            Base::Applied(kind) => {
                let (thing, arguments) = self.image.unapply(kind, word);
                Some((thing, arguments.map(|argument| argument.1).collect()))
            }
            _ => Some((self.image.program.thing(base.kind()?, word)?, Vec::new())),
        }
    }
}
