//! Texts: what they mention, how long they are, and their expansion into tokens that belong to no language.
//!
//! A text value is a template with values in it, which may be texts or things whose names are formulas. Expanding it
//! works those names out on one world, so that `present` can later put it into any language without that world.

use super::code::{LIST_TEXT, LITERAL_TEXT};
use super::stored_text::{letters_of, split_stored_part};
use super::value::{MORE, members_of};
use super::{Fault, Image, Machine, Value, World};
use crate::compile::ir::{Base, KindId, NONE, Shape, TemplateId, TextSource, ThingId, Type, need_kind};
use crate::source::{Code, Message, Span, limits, msg};

/// A name may quote another, but not for ever: this deep, things go by their ids.
const NAMES_WITHIN_NAMES: usize = 4;
/// The price of a token, which includes putting it into words later.
const STEPS_FOR_A_TOKEN: usize = 150;
/// The bytes of a text that are copied in one step.
const BYTES_IN_A_STEP: usize = 8;
/// What a number or a separator counts for toward the limit on a text.
const SHORT_WORD: usize = 4;

/// A piece of an expanded text. One with a count joins that many of the pieces before it, as in postfix notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Percent(i64),
    Truth(bool),
    Nothing,
    /// The stand-in for a thing that the reader does not know of.
    Unseen,
    /// Words that are the same in every language.
    Letters(Box<str>),
    /// A definition whose kind has no `name`.
    Unnamed(ThingId),
    Template(TemplateId, usize),
    /// Takes the place of the name before it: the rule text of that definition, with these arguments.
    Rules(ThingId, Box<[i64]>),
    Commas(usize),
    /// The parts of a text that was read from a save, with nothing between them.
    Joined(usize),
    /// The members of a set.
    Members(usize),
    /// A name, then this many arguments.
    Applied(usize),
    /// The members of a set, as the language writes them.
    MemberIds(usize),
    /// A name, then this many arguments, as the language writes them.
    AppliedIds(usize),
}

impl Token {
    /// How many of the pieces before it it joins.
    pub fn arity(&self) -> usize {
        match *self {
            Self::Template(_, count) | Self::Commas(count) | Self::Joined(count) => count,
            Self::Members(count) | Self::MemberIds(count) => count,
            Self::Applied(count) | Self::AppliedIds(count) => count + 1,
            Self::Rules(..) => 1,
            _ => 0,
        }
    }
}

/// A value with all its names worked out. It is flat, so that no depth of nesting can overflow a stack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expansion {
    tokens: Vec<Token>,
    /// About how long it is once written.
    pub bytes: usize,
    /// Whether it might read differently on a player's view.
    pub may_hold_a_secret: bool,
}

impl Expansion {
    /// Writes it from the inside out. `write` is given each token with the pieces that it joins.
    pub fn fold<T: Default, E>(&self, mut write: impl FnMut(&Token, Vec<T>) -> Result<T, E>) -> Result<T, E> {
        let mut pieces = Vec::new();
        for token in &self.tokens {
            let parts = pieces.split_off(pieces.len() - token.arity());
            pieces.push(write(token, parts)?);
        }
        Ok(pieces.pop().unwrap_or_default())
    }

    /// The bytes that it takes to keep, and then to write.
    pub fn footprint(&self) -> usize {
        self.bytes + size_of_val(&self.tokens[..])
    }

    /// The text as its author wrote it. Texts are compared and saved in this form, so its few words never change.
    pub(super) fn as_written(&self, image: &Image) -> String {
        let write = |token: &Token, mut parts: Vec<String>| match token {
            Token::Number(number) => number.to_string(),
            Token::Percent(number) => format!("{number}%"),
            Token::Truth(truth) => if *truth { "yes" } else { "no" }.into(),
            Token::Nothing | Token::Members(0) => "none".into(),
            Token::Unseen => "?".into(),
            Token::Letters(letters) => letters.to_string(),
            Token::Unnamed(thing) => image.program.things[*thing].name.replace('_', " "),
            Token::Template(template, _) => {
                let (pieces, parts) = (&image.program.templates[*template].pieces, parts.iter().map(String::as_str));
                pieces.iter().zip(parts.chain([""])).flat_map(|(piece, part)| [piece, part]).collect()
            }
            Token::Rules(..) | Token::Commas(_) | Token::Members(1) | Token::Applied(0) => parts.join(", "),
            Token::Joined(_) => parts.concat(),
            Token::Members(_) => {
                let last = parts.pop().unwrap_or_default();
                format!("{} and {last}", parts.join(", "))
            }
            Token::Applied(_) => format!("{} ({})", parts[0], parts[1..].join(", ")),
            Token::MemberIds(_) => format!("[{}]", parts.join(", ")),
            Token::AppliedIds(_) => format!("{}({})", parts[0], parts[1..].join(", ")),
        };
        let Ok(text) = self.fold(|token, parts| Ok::<_, std::convert::Infallible>(write(token, parts)));
        text
    }
}

/// What a walk through a text meets, in postfix order.
pub(super) enum Met<'v> {
    /// A value that is no text: its word, the rest of it, and its type.
    Value(i64, &'v [i64], Type),
    /// Some letters of a text that was read from a save.
    Letters(&'v [i64]),
    /// The end of a text, with its site and the number of values that it held.
    End(i64, usize),
}

impl Image {
    /// Goes through a text and all the texts inside it, with no recursion and no copy.
    pub(super) fn walk_text<'v>(&'v self, word: i64, rest: &'v [i64]) -> impl Iterator<Item = Met<'v>> {
        // For each text that is open: its site, the words not yet read, and how many values have been.
        let mut open = smallvec::SmallVec::<[_; 4]>::from_slice(&[(word & !MORE, rest, 0)]);
        std::iter::from_fn(move || {
            loop {
                let (site, unread, count) = open.pop()?;
                if site == LITERAL_TEXT {
                    let Some((met, unread)) = split_stored_part(unread) else { return Some(Met::End(site, count)) };
                    open.push((site, unread, count + 1));
                    return Some(met);
                }
                let Some((&[word, length], after)) = unread.split_first_chunk() else {
                    return Some(Met::End(site, count));
                };
                let (rest, unread) = after.split_at(length as usize);
                open.push((site, unread, count + 1));
                // A list has one type for all its values.
                let types = &self.texts[site as usize].types;
                match types[count % types.len()] {
                    ty if ty.base == Base::Text && word != NONE => open.push((word & !MORE, rest, 0)),
                    ty => return Some(Met::Value(word, rest, ty)),
                }
            }
        })
    }

    /// Visits each made thing that a value speaks of.
    pub fn mentions(&self, value: &Value, ty: Type, visit: &mut dyn FnMut(KindId, i64)) {
        self.mentions_in(value.word, &value.rest, ty, visit);
    }

    fn mentions_in(&self, word: i64, rest: &[i64], ty: Type, visit: &mut dyn FnMut(KindId, i64)) {
        match (ty.shape, ty.base) {
            (Shape::Maybe, _) if word == NONE => {}
            (Shape::Set, Base::Made(kind)) => members_of(word, rest).for_each(|made| visit(kind, made)),
            (_, Base::Made(kind)) => visit(kind, word),
            (_, Base::Applied(kind)) => {
                for (parameter, argument) in self.unapply(kind, word).1 {
                    self.mentions_in(argument, &[], parameter.ty, visit);
                }
            }
            (_, Base::Text) => {
                for met in self.walk_text(word, rest) {
                    if let Met::Value(word, rest, ty) = met {
                        self.mentions_in(word, rest, ty, visit);
                    }
                }
            }
            _ => {}
        }
    }

    /// The least that a text takes once written: the names in it are not known here.
    pub(super) fn least_bytes_of(&self, word: i64, rest: &[i64]) -> usize {
        let bytes = |met| match met {
            Met::Value(..) => 1,
            Met::Letters(letters) => letters.len(),
            Met::End(site, _) => self.bytes_of(self.texts[site as usize].template),
        };
        self.walk_text(word, rest).map(bytes).sum()
    }

    fn bytes_of(&self, template: TemplateId) -> usize {
        self.program.templates[template].pieces.iter().map(String::len).sum()
    }

    /// Where the template of a text comes from.
    pub fn source_of(&self, text: &Value) -> TextSource {
        self.program.templates[self.texts[(text.word & !MORE) as usize].template].source
    }

    /// The values directly inside a text.
    pub fn values_in(&self, text: &Value) -> Vec<(Value, Type)> {
        text.parts().zip(self.texts[(text.word & !MORE) as usize].types.iter().copied().cycle()).collect()
    }
}

impl Machine<'_> {
    /// A value with its names worked out on a world. For a player to read, that world is their view.
    pub fn expand(&self, world: &World, value: &Value, ty: Type) -> Result<Expansion, Fault> {
        self.expand_within_names(world, value, ty, 0)
    }

    /// As `expand`, for a value that comes from the true world. A name that can be worked out there, but not on this
    /// view, must not stop the game, so things then go by their ids.
    pub fn expand_on_view(&self, view: &World, value: &Value, ty: Type) -> Result<Expansion, Fault> {
        self.expand(view, value, ty).or_else(|_| self.expand_within_names(view, value, ty, NAMES_WITHIN_NAMES))
    }

    fn expand_within_names(&self, world: &World, value: &Value, ty: Type, depth: usize) -> Result<Expansion, Fault> {
        let mut expander =
            Expander { machine: self, world, expansion: Expansion::default(), sizes: Vec::new(), place: None };
        expander.value(value.word, &value.rest, ty, depth)?;
        Ok(expander.expansion)
    }

    /// A text as it was written, which is how it is compared and saved.
    pub fn untranslated(&self, world: &World, text: &Value) -> Result<String, Fault> {
        Ok(self.expand(world, text, Type::TEXT)?.as_written(self))
    }

    /// The same for a comparison, which may itself be part of a name.
    pub(super) fn as_compared(&self, world: &World, text: &Value) -> Result<String, Fault> {
        Ok(self.expand_within_names(world, text, Type::TEXT, self.name_depth.get() + 1)?.as_written(self))
    }

    /// A value as a designer writes it.
    pub fn quote(&self, world: &World, value: &Value, ty: Type) -> Result<String, Fault> {
        if ty == Type::TEXT {
            return Ok(format!("{:?}", self.untranslated(world, value)?));
        }
        Ok(self.expand_within_names(world, value, ty, NAMES_WITHIN_NAMES)?.as_written(self))
    }
}

struct Expander<'a> {
    machine: &'a Machine<'a>,
    world: &'a World,
    expansion: Expansion,
    /// The length of each piece that is not yet joined to others.
    sizes: Vec<usize>,
    /// The outermost text that the content wrote, or else the latest name: a limit is reported there.
    place: Option<Span>,
}

impl Expander<'_> {
    fn push(&mut self, token: Token) -> Result<(), Fault> {
        let own = match &token {
            Token::Letters(letters) => letters.len(),
            Token::Template(template, _) => self.machine.bytes_of(*template).max(1),
            Token::Unnamed(thing) => self.machine.program.things[*thing].name.len(),
            _ => SHORT_WORD * token.arity().max(1),
        };
        let size = own + self.sizes.drain(self.sizes.len() - token.arity()..).sum::<usize>();
        self.sizes.push(size);
        self.expansion.bytes += own;
        if self.expansion.bytes > limits::TEXT_BYTES {
            return Err(Fault::new(Code::Limit, self.place, too_long()));
        }
        // A language joins the members of a set two at a time, and so copies the first ones again and again.
        let copies = if let Token::Members(count) = token { count.max(1) } else { 1 };
        self.expansion.tokens.push(token);
        self.machine.pay(copies * (STEPS_FOR_A_TOKEN + size / BYTES_IN_A_STEP), self.place)
    }

    /// `depth` is the number of names that the value is inside.
    fn value(&mut self, word: i64, rest: &[i64], ty: Type, depth: usize) -> Result<(), Fault> {
        let (image, uses_ids) = (self.machine.image, depth >= NAMES_WITHIN_NAMES);
        match (ty.shape, ty.base) {
            (Shape::Set, base) => {
                let mut count = 0;
                for member in members_of(word, rest) {
                    self.value(member, &[], base.one(), depth)?;
                    count += 1;
                }
                self.push(if uses_ids { Token::MemberIds(count) } else { Token::Members(count) })
            }
            (Shape::Maybe, _) if word == NONE => self.push(Token::Nothing),
            (_, Base::Percent) => self.push(Token::Percent(word)),
            (_, Base::Bool) if uses_ids => self.push(Token::Letters((word != 0).to_string().into())),
            (_, Base::Bool) => self.push(Token::Truth(word != 0)),
            (_, Base::Text) => self.text(word, rest, depth),
            (_, Base::Definition(kind)) => self.name(kind, word, depth),
            (_, Base::Need(_)) => self.name(need_kind(), word, depth),
            (_, Base::Applied(kind)) => {
                let (thing, arguments) = image.unapply(kind, word);
                self.name(kind, image.program.things[thing].position as i64, depth)?;
                for (parameter, argument) in arguments {
                    self.expansion.may_hold_a_secret |= matches!(parameter.ty.base, Base::Made(_));
                    self.value(argument, &[], parameter.ty, depth)?;
                }
                let count = image.program.things[thing].parameters.len();
                self.push(if uses_ids { Token::AppliedIds(count) } else { Token::Applied(count) })
            }
            (_, Base::Made(kind)) if self.world.is_a_stand_in(kind, word) => self.push(Token::Unseen),
            (_, Base::Made(_)) if uses_ids => {
                // The id holds a rank, which counts hidden things too.
                self.expansion.may_hold_a_secret = true;
                self.push(Token::Letters(image.stored_name(self.world, ty.base, word).into()))
            }
            // What it was made from may name another made thing, so this counts as a name within a name.
            (_, Base::Made(kind)) => {
                let origin = self.world.origin(&image.layout, kind, word);
                self.value(origin, &[], image.program.origin_type(kind).one(), depth + 1)
            }
            _ => self.push(Token::Number(word)),
        }
    }

    fn text(&mut self, word: i64, rest: &[i64], depth: usize) -> Result<(), Fault> {
        let image = self.machine.image;
        let template_of = |site: i64| image.texts[site as usize].template;
        if let (None, TextSource::Written(place)) =
            (self.place, image.program.templates[template_of(word & !MORE)].source)
        {
            self.place = Some(place);
        }
        let mut last_value = None;
        for met in image.walk_text(word, rest) {
            match met {
                Met::Value(word, rest, ty) => {
                    self.value(word, rest, ty, depth)?;
                    last_value = Some((ty.base, word));
                }
                Met::Letters(letters) => self.push(Token::Letters(letters_of(letters).into()))?,
                Met::End(LIST_TEXT, count) => self.push(Token::Commas(count))?,
                Met::End(LITERAL_TEXT, count) => self.push(Token::Joined(count))?,
                Met::End(site, count) => {
                    let is_rule_text = image.program.templates[template_of(site)].source == TextSource::Rules;
                    let subject = last_value.filter(|_| is_rule_text);
                    match subject.and_then(|(base, word)| image.definition_behind(self.world, base, word)) {
                        Some((thing, arguments)) => self.push(Token::Rules(thing, arguments.into()))?,
                        None => self.push(Token::Template(template_of(site), count))?,
                    }
                }
            }
        }
        Ok(())
    }

    fn name(&mut self, kind: KindId, position: i64, depth: usize) -> Result<(), Fault> {
        let (machine, program) = (self.machine, &self.machine.image.program);
        let thing = program.kinds[kind].things[position as usize];
        if depth >= NAMES_WITHIN_NAMES {
            return self.push(Token::Letters(program.things[thing].name.as_str().into()));
        }
        let Some(naming) = program.kinds[kind].naming else { return self.push(Token::Unnamed(thing)) };
        self.expansion.may_hold_a_secret |= !program.functions[naming].is_constant;
        let outer_depth = machine.name_depth.replace(depth);
        let name = machine.evaluate(self.world, naming, &[position]);
        machine.name_depth.set(outer_depth);
        let name = name?;
        let place = program.things[thing].span;
        self.text(name.word, &name.rest, depth + 1).map_err(|fault| fault.called_from([place]))
    }
}

#[cold]
pub(super) fn too_long() -> Message {
    msg!("fault-text-too-long", most = limits::TEXT_BYTES >> 20)
}
