//! Puts the values of a game into the words of its language.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use super::ruletext::{RuleText, RuleWriter};
use super::words::{Language, Words, say};
use crate::compile::conventions::{BaseType, KnownField};
use crate::compile::ir::{Base, KindId, Parameter, Role, TextSource, ThingId, Type, ValueSource};
use crate::game::Ruleset;
use crate::source::{Code, limits, msg};
use crate::vm::{Expansion, Fault, Machine, Token, Value, World};

/// A translation may be this many times longer than the limit on a text as it was written.
const ROOM_FOR_TRANSLATION: usize = 2;
/// The price of the rule text of one definition, and of each of the steps that making it takes.
const STEPS_FOR_RULE_TEXT: usize = 2_000;
const STEPS_FOR_A_STEP_OF_RULE_TEXT: usize = 10;

/// Make one for each request. All that it says is paid for from one budget, and counts toward one limit of size.
pub struct Narrator<'a> {
    pub machine: Machine<'a>,
    pub language: &'a Language,
    bytes_said: Cell<usize>,
    rule_texts: RefCell<HashMap<Subject, Rc<RuleText>>>,
}

/// A definition, with those of its first arguments that rule text can name.
type Subject = (ThingId, Vec<Option<i64>>);

impl<'a> std::ops::Deref for Narrator<'a> {
    type Target = Machine<'a>;

    fn deref(&self) -> &Machine<'a> {
        &self.machine
    }
}

impl Ruleset {
    pub fn narrator(&self) -> Narrator<'_> {
        self.narrator_in(&self.content.language)
    }

    pub fn narrator_in<'a>(&'a self, language: &'a Language) -> Narrator<'a> {
        Narrator { machine: self.machine(), language, bytes_said: 0.into(), rule_texts: Default::default() }
    }
}

impl<'a> Narrator<'a> {
    pub fn rule_writer(&self) -> RuleWriter<'a> {
        let image = self.machine.image;
        RuleWriter::new(&image.program, self.language, image.config.level, &image.config.settings)
    }

    /// A value as it reads on a world. For a player, that world is their view.
    pub fn words(&self, world: &World, value: &Value, ty: Type) -> Result<Words, Fault> {
        self.write(&self.expand(world, value, ty)?)
    }

    pub fn show(&self, world: &World, value: &Value, ty: Type) -> Result<String, Fault> {
        self.words(world, value, ty).map(|words| words.text)
    }

    pub fn name(&self, world: &World, base: Base, word: i64) -> Result<Words, Fault> {
        self.words(world, &word.into(), base.one())
    }

    pub fn name_of(&self, world: &World, thing: ThingId) -> Result<Words, Fault> {
        let thing = &self.program.things[thing];
        self.name(world, Base::Definition(thing.kind), thing.position as i64)
    }

    pub fn write(&self, expansion: &Expansion) -> Result<Words, Fault> {
        let words = expansion.fold(|token, parts| {
            let words = self.join(token, parts)?;
            if words.text.len() > ROOM_FOR_TRANSLATION * limits::TEXT_BYTES {
                let most = (ROOM_FOR_TRANSLATION * limits::TEXT_BYTES) >> 20;
                return Err(Fault::new(Code::Limit, None, msg!("fault-translation-too-long", most = most)));
            }
            self.pay(words.text.len() / 8, None)?;
            Ok(words)
        })?;
        self.count_as_said(words.text.len())?;
        Ok(words)
    }

    fn count_as_said(&self, bytes: usize) -> Result<(), Fault> {
        self.bytes_said.set(self.bytes_said.get() + bytes);
        if self.bytes_said.get() > limits::STORY_BYTES {
            let message = msg!("fault-too-much-text", most = limits::STORY_BYTES >> 20);
            return Err(Fault::new(Code::Limit, None, message));
        }
        Ok(())
    }

    fn join(&self, token: &Token, mut parts: Vec<Words>) -> Result<Words, Fault> {
        let language = self.language;
        let with_commas = |all: &[Words]| all.iter().map(|words| &*words.text).collect::<Vec<_>>().join(", ");
        Ok(match token {
            &Token::Number(number) => number.into(),
            &Token::Percent(number) => say!(language, "percent", number = number),
            &Token::Truth(truth) => say!(language, if truth { "yes" } else { "no" }),
            Token::Nothing | Token::Members(0) => say!(language, "none"),
            Token::Unseen => say!(language, "unseen-thing"),
            Token::Letters(letters) => (**letters).into(),
            &Token::Unnamed(thing) => self.rule_writer().name(thing),
            &Token::Template(template, _) => {
                let template = &self.program.templates[template];
                match template.source {
                    TextSource::Written(place) => language.text(Some(place), &template.pieces, &parts),
                    TextSource::Glue => language.text(None, &template.pieces, &parts),
                    TextSource::Message(key) => say!(language, key),
                    TextSource::Rules | TextSource::Scene(_) => Words::default(),
                }
            }
            Token::Rules(thing, arguments) => {
                let entry = self.rules_with(*thing, arguments)?;
                RuleText::in_one(&entry.sentences()).into()
            }
            Token::Commas(_) => with_commas(&parts).into(),
            Token::Joined(_) => parts.iter().map(|words| &*words.text).collect::<String>().into(),
            Token::Members(_) => language.list(parts, "and"),
            Token::Applied(0) => parts.remove(0),
            Token::Applied(_) => format!("{} ({})", parts[0].text, with_commas(&parts[1..])).into(),
            Token::MemberIds(_) => format!("[{}]", with_commas(&parts)).into(),
            Token::AppliedIds(_) => format!("{}({})", parts[0].text, with_commas(&parts[1..])).into(),
        })
    }

    /// The `text` of a definition.
    pub fn text_of(&self, world: &World, kind: KindId, position: i64) -> Result<String, Fault> {
        let Some(text) = self.program.kinds[kind].describing else { return Ok(String::new()) };
        self.show(world, &self.evaluate(world, text, &[position])?, Type::TEXT)
    }

    /// The id of a definition's picture.
    pub fn picture_of(&self, thing: ThingId) -> Option<String> {
        self.program.things[thing].picture.as_ref().map(|named| named.id.clone())
    }

    /// A field that tools read, if the definition has it.
    pub fn field(&self, world: &World, thing: ThingId, field: KnownField) -> Result<Option<Value>, Fault> {
        let thing = &self.program.things[thing];
        let reader = self.program.conventions.fields.reader(thing.kind, field);
        reader.map(|reader| self.evaluate(world, reader, &[thing.position as i64])).transpose()
    }

    /// The rule text of a definition, of one with its arguments, or of what a thing was made from.
    pub fn rules(&self, world: &World, base: Base, word: i64) -> Result<Rc<RuleText>, Fault> {
        let Some((thing, arguments)) = self.definition_behind(world, base, word) else { return Ok(Rc::default()) };
        self.rules_with(thing, &arguments)
    }

    /// The rule text of a definition with some first arguments.
    pub fn rules_with(&self, thing: ThingId, arguments: &[i64]) -> Result<Rc<RuleText>, Fault> {
        let known =
            |(parameter, &word): (&Parameter, &i64)| Some(word).filter(|_| !matches!(parameter.ty.base, Base::Made(_)));
        let subject = (thing, self.program.things[thing].parameters.iter().zip(arguments).map(known).collect());
        let entry = match self.rule_texts.borrow_mut().entry(subject) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let mut writer = self.rule_writer();
                let text = writer.rule_text(thing, &new.key().1);
                self.pay_for_rule_text(&writer, thing)?;
                new.insert(text.into()).clone()
            }
        };
        self.count_as_said(entry.conditions.iter().chain(&entry.effects).map(|words| words.text.len()).sum())?;
        Ok(entry)
    }

    /// Pays for the rule text of a definition that `writer` has just made.
    pub fn pay_for_rule_text(&self, writer: &RuleWriter, thing: ThingId) -> Result<(), Fault> {
        let steps = STEPS_FOR_RULE_TEXT + STEPS_FOR_A_STEP_OF_RULE_TEXT * writer.steps_spent();
        self.pay(steps, self.program.things[thing].span)
    }

    /// "3. Costs"
    pub fn phase_title(&self, rank: usize, name: Words) -> String {
        say!(self.language, "phase", number = rank + 1, name = name.capitalised()).text
    }

    /// The title of a phase, with its name as it reads on a world.
    pub fn title_of_phase(&self, world: &World, rank: usize) -> Result<String, Fault> {
        let phases = self.program.vocabulary.base_type(BaseType::Phase);
        Ok(self.phase_title(rank, self.name(world, phases.unwrap_or(Base::Int), rank as i64)?))
    }

    /// A number as `fronde why` is asked about it: `heat`, `halles.unrest`, `total_income(law)`.
    pub fn subject(&self, world: &World, source: ValueSource, arguments: &[i64]) -> String {
        let (program, name) = (&self.program, source.name(&self.program));
        let types = source.parameters(program);
        let names: Vec<String> =
            types.iter().zip(arguments).map(|(ty, &word)| self.stored_name(world, ty.base, word)).collect();
        let (name, has_an_owner, [open, close]) = match source {
            ValueSource::Variable(id) => {
                (&*program.variables[id].name, program.variables[id].owner.is_some(), ["[", "]"])
            }
            ValueSource::Function(id) => (name, program.functions[id].role == Role::Reader, ["(", ")"]),
        };
        let (owner, rest) = names.split_at(usize::from(has_an_owner).min(names.len()));
        let owner = owner.first().map_or(String::new(), |owner| format!("{owner}."));
        if rest.is_empty() {
            format!("{owner}{name}")
        } else {
            format!("{owner}{name}{open}{}{close}", rest.join(", "))
        }
    }
}
