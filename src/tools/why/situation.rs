//! One moment of a game, which conditions and formulas can be asked about.

use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, FunctionId, Shape, ThingId, Type, ValueSource};
use crate::game::Content;
use crate::present::Narrator;
use crate::present::ruletext::GameReader;
use crate::present::words::Words;
use crate::vm::World;

#[derive(Clone, Copy)]
pub struct Situation<'s> {
    pub content: &'s Content,
    /// Lowered for tracing, so it has every formula.
    pub narrator: &'s Narrator<'s>,
    pub world: &'s World,
    /// Whether a player asks, and not the designer.
    pub is_for_a_side: bool,
}

impl Situation<'_> {
    pub fn ask(&self, formula: FunctionId, arguments: &[i64]) -> Option<i64> {
        self.narrator.ask(self.world, formula, arguments).ok()
    }

    /// What reads a field of a definition, with its modifiers.
    pub fn reader(&self, thing: ThingId, field: KnownField) -> Option<FunctionId> {
        let program = &self.narrator.program;
        program.fields[program.conventions.fields.get(program.things[thing].kind, field)?].reader
    }

    pub fn name_of(&self, thing: ThingId) -> Words {
        let thing = &self.narrator.program.things[thing];
        self.name(thing.position as i64, Base::Definition(thing.kind).one())
    }

    pub fn side(&self, side: i64) -> Words {
        self.name(side, self.narrator.program.players.map_or(Type::INT, |players| Base::Definition(players.kind).one()))
    }

    pub fn mention(&self, source: ValueSource, arguments: &[i64]) -> Words {
        self.narrator.rule_writer().mention(source, arguments, self)
    }
}

impl GameReader for Situation<'_> {
    fn read(&self, source: ValueSource, arguments: &[i64]) -> Option<Vec<i64>> {
        let (narrator, program) = (self.narrator, &self.narrator.program);
        let is_one = |(ty, word): (Type, &i64)| ty.shape == Shape::Maybe || *word != crate::compile::ir::NONE;
        if !source.parameters(program).into_iter().zip(arguments).all(is_one) {
            return None;
        }
        let value = match source {
            ValueSource::Function(id) => narrator.evaluate(self.world, id, arguments).ok()?,
            ValueSource::Variable(id) => self.world.read(&narrator.layout, id, narrator.offset(id, arguments)),
        };
        Some(if source.ty(program).shape == Shape::Set { value.members().collect() } else { vec![value.word] })
    }

    fn all(&self, base: Base) -> Vec<i64> {
        match base {
            Base::Definition(kind) => self.narrator.present[kind].members().collect(),
            Base::Made(kind) => self.world.all_made(&self.narrator.layout, kind).members().collect(),
            Base::Bool => vec![0, 1],
            _ => Vec::new(),
        }
    }

    fn name(&self, word: i64, ty: Type) -> Words {
        self.narrator
            .words(self.world, &word.into(), ty)
            .unwrap_or_else(|_| self.narrator.stored_name(self.world, ty.base, word).into())
    }

    fn apply(&self, thing: ThingId, arguments: &[i64]) -> Option<i64> {
        self.narrator.apply(thing, arguments)
    }

    fn origin(&self, word: i64, base: Base) -> Option<(ThingId, Vec<i64>)> {
        self.narrator.definition_behind(self.world, base, word)
    }
}
