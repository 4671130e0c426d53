//! Reads what a question is about: `name`, `owner.field`, `thing #2.field`, `order(argument)`.

use unicode_normalization::UnicodeNormalization;

use super::Situation;
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Base, Parameter, Role, ThingId, Type, ValueSource};
use crate::game::Refusal;
use crate::present::ruletext::GameReader;
use crate::source::{Message, SortCompactly, closest, msg, one_of, quoted};

/// The kinds of `base` whose definitions can be asked about.
const ASKED_ABOUT: [BaseKind; 4] = [BaseKind::Order, BaseKind::Answer, BaseKind::News, BaseKind::Objective];

pub enum Subject {
    Value(ValueSource, Vec<i64>),
    /// With its arguments, if they are given.
    Thing(ThingId, Option<Vec<i64>>),
}

/// A name, or its last parts: `comply` is `july_27.ordinances.comply`.
fn ends_with_name(whole: &str, written: &str) -> bool {
    whole.strip_suffix(written).is_some_and(|before| before.is_empty() || before.ends_with(['.', ':']))
}

impl Subject {
    pub fn read(situation: &Situation, written: &str) -> Result<Self, Refusal> {
        let (program, written) = (&situation.narrator.program, written.trim().nfc().collect::<String>());
        let (head, listed) = written
            .split_once(['(', '['])
            .map_or((&*written, None), |(head, rest)| (head.trim(), Some(rest.trim_end_matches([')', ']']))));
        let arguments: Vec<&str> =
            listed.into_iter().flat_map(|all| all.split(',')).map(str::trim).filter(|word| !word.is_empty()).collect();
        let is_asked_about = |&kind: &_| {
            situation.content.rules.is_some()
                && program.vocabulary.meaning(kind).is_some_and(|meaning| ASKED_ABOUT.contains(&meaning))
        };
        let mut askable: Vec<ThingId> =
            program.kinds.ids().filter(is_asked_about).flat_map(|kind| program.kinds[kind].things.clone()).collect();
        let unknown = situation.unknown_objectives();
        askable.retain(|thing| !unknown.contains(thing));
        let mut things: Vec<ThingId> =
            askable.iter().copied().filter(|&id| ends_with_name(&program.things[id].stored_name, head)).collect();
        let is_present = |id: &ThingId| {
            situation.narrator.present[program.things[*id].kind].has(program.things[*id].position as i64)
        };
        if things.iter().any(is_present) {
            things.retain(is_present);
        }
        match things[..] {
            [thing] => {
                let parameters = &program.things[thing].parameters;
                let types: Vec<Type> = parameters.iter().map(|parameter| parameter.ty).collect();
                let read = || in_range(head, parameters, words(situation, head, &types, &arguments)?);
                return Ok(Self::Thing(thing, (listed.is_some() || types.is_empty()).then(read).transpose()?));
            }
            [one, other, ..] => {
                let [one, other] = [one, other].map(|id| &program.things[id].stored_name);
                return Err(Refusal::Request(msg!("subject-is-ambiguous", name = head, one = one, other = other)));
            }
            [] => {}
        }
        let functions = program
            .functions
            .iter()
            .filter(|(_, function)| matches!(function.role, Role::Formula | Role::Let | Role::Reader));
        let sources = program
            .variables
            .ids()
            .map(ValueSource::Variable)
            .chain(functions.map(|(id, _)| ValueSource::Function(id)));
        let is_single = |source: &ValueSource| {
            source.parameters(program).into_iter().chain([source.ty(program)]).all(|ty| !ty.is_wide())
        };
        let sources: Vec<ValueSource> = sources.filter(is_single).collect();
        let (owner, name) = head.rsplit_once('.').map_or((None, head), |(owner, name)| (Some(owner), name));
        let mut complaint = None;
        let mut named: Vec<ValueSource> =
            sources.iter().copied().filter(|source| source.name(program) == name).collect();
        // Several types of unit may each have state of this name.
        let of_its_type =
            format!("{}.{name}", owner.and_then(|owner| owner.split('#').next()).unwrap_or_default().trim());
        named.sort_compactly_by(|source| {
            !matches!(*source, ValueSource::Variable(id) if ends_with_name(&program.variables[id].full_name, &of_its_type))
        });
        for source in named {
            let is_its_own = matches!(source, ValueSource::Variable(id) if program.variables[id].name == head);
            let all: Vec<&str> = owner.filter(|_| !is_its_own).into_iter().chain(arguments.iter().copied()).collect();
            match words(situation, name, &source.parameters(program), &all) {
                Ok(words) => return Ok(Self::Value(source, words)),
                // `gendarme #2` is a unit, so what is wrong with it as a type of unit would only mislead.
                Err(error)
                    if written.contains('#')
                        && source.parameters(program).iter().any(|ty| matches!(ty.base, Base::Made(_))) =>
                {
                    return Err(error);
                }
                Err(error) => complaint = complaint.or(Some(error)),
            }
        }
        let names = sources.iter().map(|source| source.name(program));
        let near =
            closest(name, names.chain(askable.iter().filter_map(|&id| program.things[id].name.rsplit('.').next())));
        let unknown = match near {
            Some(near) => msg!("subject-is-misspelt", name = name, near = near),
            None if askable.is_empty() => msg!("subject-is-unknown", name = name, number = a_number(situation)),
            None => msg!("subject-is-unknown-in-a-chapter", name = name, number = a_number(situation)),
        };
        Err(complaint.unwrap_or(Refusal::Request(unknown)))
    }
}

/// With examples from this game: a number that stands alone, and one that a definition has.
fn a_number(situation: &Situation) -> Message {
    let example = |has_an_owner: bool| {
        situation.narrator.program.variables.iter().find_map(|(id, variable)| {
            let is_plain = variable.ty.is_number() && variable.indices.is_empty() && variable.visible_to.is_none();
            let owner = match variable.owner {
                _ if !is_plain || variable.is_private || variable.name.starts_with('_') => return None,
                None if !has_an_owner => None,
                Some(owner @ Base::Definition(_)) if has_an_owner => Some(*situation.all(owner).first()?),
                _ => return None,
            };
            Some(quoted(situation.narrator.subject(situation.world, ValueSource::Variable(id), owner.as_slice())))
        })
    };
    let examples: Vec<_> = [false, true].into_iter().filter_map(example).collect();
    if examples.is_empty() {
        msg!("subject-a-number")
    } else {
        msg!("subject-a-number-such-as", examples = one_of(examples))
    }
}

fn in_range(of: &str, parameters: &[Parameter], words: Vec<i64>) -> Result<Vec<i64>, Refusal> {
    for (Parameter { name, bounds, .. }, &word) in parameters.iter().zip(&words) {
        if let Some(bounds) = bounds.filter(|bounds| !bounds.contains(word)) {
            let bounds = bounds.to_string();
            return Err(Refusal::Request(msg!(
                "subject-argument-out-of-range",
                name = name,
                of = of,
                bounds = bounds,
                value = word
            )));
        }
    }
    Ok(words)
}

fn words(situation: &Situation, of: &str, types: &[Type], written: &[&str]) -> Result<Vec<i64>, Refusal> {
    let program = &situation.narrator.program;
    if types.len() != written.len() {
        let wanted: Vec<String> = types.iter().map(|&ty| program.type_name(ty)).collect();
        return Err(Refusal::Request(msg!(
            "subject-argument-count",
            of = of,
            count = types.len(),
            types = wanted.join(", "),
            given = written.len()
        )));
    }
    let unknown = situation.unknown_objectives();
    let word = |(ty, written): (&Type, &&str)| {
        let names: Vec<(i64, String)> = situation
            .all(ty.base)
            .into_iter()
            .filter(|&word| {
                ty.base.kind().and_then(|kind| program.thing(kind, word)).is_none_or(|id| !unknown.contains(&id))
            })
            .map(|word| (word, situation.narrator.stored_name(situation.world, ty.base, word)))
            .collect();
        let plain = |name: &str| name.replace(' ', "");
        let is_it = |name: &str| {
            ends_with_name(&plain(name), &plain(written))
                || (matches!(ty.base, Base::Made(_)) && name == format!("{written} #1"))
        };
        let number = written.trim_end_matches('%').parse::<i32>().ok().filter(|_| ty.is_number());
        names.iter().find(|name| is_it(&name.1)).map(|name| name.0).or(number.map(i64::from)).ok_or_else(|| {
            let wanted = program.type_name(*ty);
            Refusal::Request(match closest(written, names.iter().map(|name| &*name.1)) {
                Some(near) => msg!("subject-misspelt-argument", wanted = wanted, name = written, near = near),
                None => msg!("subject-unknown-argument", wanted = wanted, name = written),
            })
        })
    };
    types.iter().zip(written).map(word).collect()
}
