//! Texts as a save keeps them. A template has no name to store, so a text becomes letters. The things in it that may
//! read differently on a view stay things, so that the text keeps its secrets when it is read back.
//!
//! Such a text is a value of the site `LITERAL_TEXT`. Each of its letters is one word. Each thing is three: a negative
//! mark, its kind and itself.

use super::code::{LIST_TEXT, LITERAL_TEXT, TextSite};
use super::text::Met;
use super::value::{MORE, members_of};
use super::{Fault, Image, Machine, Value, World};
use crate::compile::ir::{Base, Id, KindId, NONE, Shape, TextSource, Type};

const DEFINITION: i64 = -1;
const APPLIED: i64 = -2;
const MADE: i64 = -3;

#[derive(Clone)]
pub enum TextPart {
    Letters(String),
    Thing(Base, i64),
}

impl Machine<'_> {
    pub fn parts_to_store(&self, world: &World, text: &Value) -> Result<Vec<TextPart>, Fault> {
        // The parts of each value whose text has not ended yet.
        let mut values: Vec<Vec<TextPart>> = Vec::new();
        for met in self.walk_text(text.word, &text.rest) {
            let parts = match met {
                Met::Value(word, rest, ty) => self.parts_of_a_value(world, &Value { word, rest: rest.into() }, ty)?,
                Met::Letters(letters) => vec![TextPart::Letters(letters_of(letters))],
                Met::End(site, count) => {
                    let template = &self.program.templates[self.texts[site as usize].template];
                    interleave(values.split_off(values.len() - count), |rank| match site {
                        LIST_TEXT if 0 < rank && rank < count => ", ",
                        _ if template.source == TextSource::Rules => "",
                        _ => template.pieces.get(rank).map_or("", String::as_str),
                    })
                }
            };
            self.pay(parts.len(), None)?;
            values.push(parts);
        }
        Ok(values.pop().unwrap_or_default())
    }

    fn parts_of_a_value(&self, world: &World, value: &Value, ty: Type) -> Result<Vec<TextPart>, Fault> {
        let expansion = self.expand(world, value, ty)?;
        let is_nothing = value.word == if ty.shape == Shape::Set { 0 } else { NONE };
        let may_be_secret = expansion.may_hold_a_secret || self.secrecy.can_mention_a_secret(ty);
        if is_nothing || !may_be_secret || ty.base.kind().is_none() {
            return Ok(vec![TextPart::Letters(expansion.as_written(self))]);
        }
        if ty.shape != Shape::Set {
            return Ok(vec![TextPart::Thing(ty.base, value.word)]);
        }
        let members = members_of(value.word, &value.rest).map(|member| vec![TextPart::Thing(ty.base, member)]);
        let members: Vec<_> = members.collect();
        let count = members.len();
        Ok(interleave(members, |rank| match rank {
            _ if rank == 0 || rank == count => "",
            _ if rank + 1 == count => " and ",
            _ => ", ",
        }))
    }
}

/// `before` gives the letters before the value of each rank, and then those after the last.
fn interleave<'l>(values: Vec<Vec<TextPart>>, before: impl Fn(usize) -> &'l str) -> Vec<TextPart> {
    let mut parts = Vec::new();
    for (rank, value) in values.into_iter().chain([Vec::new()]).enumerate() {
        for part in [TextPart::Letters(before(rank).into())].into_iter().chain(value) {
            match (parts.last_mut(), part) {
                (_, TextPart::Letters(letters)) if letters.is_empty() => {}
                (Some(TextPart::Letters(earlier)), TextPart::Letters(letters)) => *earlier += &letters,
                (_, part) => parts.push(part),
            }
        }
    }
    parts
}

impl Image {
    /// A text from its stored parts. Plain words give the same value as those words in the content, if it has them.
    pub fn stored_text(&self, parts: &[TextPart]) -> Value {
        if let [TextPart::Letters(text)] = parts {
            let is_it = |site: &TextSite| {
                site.types.is_empty() && self.program.templates[site.template].pieces == [text.as_str()]
            };
            if let Some(site) = self.texts.iter().position(is_it) {
                return (site as i64).into();
            }
        }
        let mut rest = super::value::Rest::new();
        for part in parts {
            match *part {
                TextPart::Letters(ref letters) => rest.extend(letters.chars().map(|letter| letter as i64)),
                TextPart::Thing(base, word) => {
                    let mark = match base {
                        Base::Made(_) => MADE,
                        Base::Applied(_) => APPLIED,
                        _ => DEFINITION,
                    };
                    rest.extend([mark, base.kind().unwrap_or_default().index() as i64, word]);
                }
            }
        }
        Value { word: LITERAL_TEXT | if rest.is_empty() { 0 } else { MORE }, rest }
    }
}

/// The first part in the words of a stored text, and the words after it.
pub(super) fn split_stored_part(words: &[i64]) -> Option<(Met<'_>, &[i64])> {
    let letters = words.iter().take_while(|&&word| word >= 0).count();
    if letters > 0 {
        return Some((Met::Letters(&words[..letters]), &words[letters..]));
    }
    let (&[mark, kind, word], after) = words.split_first_chunk()?;
    let base = match mark {
        MADE => Base::Made,
        APPLIED => Base::Applied,
        _ => Base::Definition,
    };
    Some((Met::Value(word, &[], base(KindId::new(kind as usize)).one()), after))
}

pub(super) fn letters_of(words: &[i64]) -> String {
    words.iter().filter_map(|&letter| char::from_u32(letter as u32)).collect()
}
