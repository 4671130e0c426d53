//! What a setup can give another value: a setting, or a field of a definition.

use unicode_normalization::UnicodeNormalization;

use crate::compile::ir::{Base, Bounds, FieldId, NONE, Program, SettingId, Shape, ThingId, Type};
use crate::source::{Argument, Message, closest, msg, one_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustable {
    Setting(SettingId),
    Field(ThingId, FieldId),
}

impl Adjustable {
    /// From a name such as `unrest_calm` or `typesetter.money`.
    pub fn named(program: &Program, name: &str) -> Result<Self, Message> {
        let name: String = name.trim().nfc().collect();
        if let Some((owner, field)) = name.rsplit_once('.') {
            return Self::field(program, owner, field);
        }
        if let Some((id, _)) = program.settings.iter().rfind(|(_, setting)| setting.name == name) {
            return Ok(Self::Setting(id));
        }
        Err(match closest(&name, program.settings.values().map(|setting| setting.name.as_str())) {
            Some(near) => msg!("setup-misspelt-setting", name = name, near = near),
            None => msg!("setup-unknown-setting", name = name),
        })
    }

    fn field(program: &Program, owner: &str, name: &str) -> Result<Self, Message> {
        let fields = |thing: ThingId| {
            let all = program.kinds[program.things[thing].kind].fields.iter().copied();
            all.filter(|&id| program.fields[id].reader.is_some())
        };
        let owners = || program.things.iter().filter(|(_, thing)| thing.name == owner || thing.stored_name == owner);
        let found = owners().rev().find_map(|(thing, _)| {
            Some(Self::Field(thing, fields(thing).rfind(|&id| program.fields[id].name == name)?))
        });
        found.ok_or_else(|| {
            let near = match owners().next_back() {
                Some((thing, _)) => closest(name, fields(thing).map(|id| program.fields[id].name.as_str()))
                    .map(|near| format!("{owner}.{near}")),
                None => closest(owner, program.things.values().map(|thing| thing.name.as_str()))
                    .map(|near| format!("{near}.{name}")),
            };
            match near {
                Some(near) => msg!("setup-misspelt-field", owner = owner, name = name, near = near),
                None => msg!("setup-unknown-field", owner = owner, name = name),
            }
        })
    }

    pub fn name(self, program: &Program) -> String {
        match self {
            Self::Setting(id) => program.settings[id].name.clone(),
            Self::Field(thing, id) => format!("{}.{}", program.things[thing].stored_name, program.fields[id].name),
        }
    }

    pub fn type_and_bounds(self, program: &Program) -> (Type, Option<Bounds>) {
        match self {
            Self::Setting(id) => (program.settings[id].ty, program.settings[id].bounds),
            Self::Field(_, id) => (program.fields[id].ty, program.fields[id].bounds),
        }
    }

    /// From a value as the language writes it.
    pub fn word_for(self, program: &Program, value: &str) -> Result<i64, Message> {
        let word = self.word_or_what_is_wanted(program, &value.trim().nfc().collect::<String>());
        word.map_err(|wanted| msg!("setup-wrong-value", name = self.name(program), wanted = wanted, value = value))
    }

    fn word_or_what_is_wanted(self, program: &Program, text: &str) -> Result<i64, Argument> {
        let (ty, bounds) = self.type_and_bounds(program);
        let is_in_range = |&number: &i64| bounds.unwrap_or(Bounds::INT).contains(number);
        let number = |digits: &str| digits.trim().parse::<i64>().ok().filter(is_in_range);
        match (ty.shape, ty.base) {
            (Shape::Maybe, _) if text == "none" => Ok(NONE),
            (Shape::One | Shape::Maybe, Base::Int) => number(text).ok_or_else(|| match bounds {
                Some(Bounds { least, most }) if most == Bounds::INT.most => {
                    msg!("setup-at-least", least = least).into()
                }
                Some(Bounds { least, most }) => msg!("setup-between", least = least, most = most).into(),
                None => msg!("setup-a-whole-number").into(),
            }),
            (Shape::One | Shape::Maybe, Base::Percent) => {
                text.strip_suffix('%').and_then(number).ok_or_else(|| msg!("setup-a-percentage").into())
            }
            (Shape::One | Shape::Maybe, Base::Bool) => {
                text.parse::<bool>().map(i64::from).map_err(|_| msg!("setup-true-or-false").into())
            }
            (Shape::One | Shape::Maybe, Base::Definition(kind)) => {
                let names = program.kinds[kind].things.iter().map(|&thing| program.things[thing].name.as_str());
                names.clone().position(|name| name == text).map(|at| at as i64).ok_or_else(|| one_of(names))
            }
            _ => Err(msg!("setup-only-in-a-file").into()),
        }
    }
}
