//! The numbers that can be tuned, and the values to try for each.

use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, Bounds, FunctionId, Op, Program, calculate};
use crate::game::{Adjustable, Refusal, Ruleset};
use crate::tools::sim::Sweep;
use crate::tools::sim::unseen::functions_in_play;

/// The multiples of a number's step that are tried to each side of it, when no range is given.
const STEPS: [i64; 6] = [1, 2, 3, 4, 6, 8];

pub struct Knob {
    pub adjustable: Adjustable,
    pub name: String,
    /// Its value now, with its text. None if it is not a plain value.
    pub present: Option<(i64, String)>,
    /// The other values, from the lowest, each with its text.
    pub others: Vec<(i64, String)>,
}

/// A number that is written out.
#[derive(Clone, Copy)]
pub struct Number {
    pub adjustable: Adjustable,
    pub value: i64,
    /// Whether the pack or a mod writes it, and not a dependency.
    pub is_own: bool,
}

/// The function that gives a number its value in a game. `Err` is no failure: it has the value that the setup states.
pub fn source_of(ruleset: &Ruleset, adjustable: Adjustable) -> Result<Option<FunctionId>, i64> {
    let (program, config) = (&ruleset.content.program, &ruleset.image.config);
    match adjustable {
        Adjustable::Setting(id) => {
            program.setting_value(id, config.level, &config.settings, None).map_or_else(|it| Ok(Some(it)), Err)
        }
        Adjustable::Field(thing, id) => Ok(program.fields[id].given_by(thing).or(program.fields[id].default)),
    }
}

/// The value of a function that is no more than a plain value, or `+=` of one.
fn plain_value(program: &Program, function: FunctionId) -> Option<i64> {
    let (mut function, mut changes) = (&program.functions[function], Vec::new());
    while let Some((earlier, operator, by)) = function.change(program) {
        let Op::Constant(by) = by.unwrapped().op else { return None };
        changes.push((operator, by));
        function = &program.functions[earlier];
    }
    let Op::Constant(first) = function.body.unwrapped().op else { return None };
    changes.into_iter().rev().try_fold(first, |value, (operator, by)| calculate(operator, value, by))
}

fn spelt(program: &Program, adjustable: Adjustable, word: i64) -> Option<String> {
    let text = match adjustable.type_and_bounds(program).0.base {
        Base::Percent => format!("{word}%"),
        Base::Bool => (word != 0).to_string(),
        Base::Definition(kind) => program.things[program.thing(kind, word)?].name.clone(),
        _ => word.to_string(),
    };
    adjustable.word_for(program, &text).is_ok().then_some(text)
}

impl Knob {
    pub fn of(ruleset: &Ruleset, sweep: &Sweep) -> Result<Self, Refusal> {
        let program = &ruleset.content.program;
        let adjustable = Adjustable::named(program, &sweep.name).map_err(Refusal::Request)?;
        let word = source_of(ruleset, adjustable).map_or_else(Some, |function| plain_value(program, function?));
        let with_word =
            |text: &String| Ok((adjustable.word_for(program, text).map_err(Refusal::Request)?, text.clone()));
        let mut others = sweep.values.iter().map(with_word).collect::<Result<Vec<_>, Refusal>>()?;
        others.retain(|(other, _)| Some(*other) != word);
        others.sort();
        others.dedup_by_key(|(word, _)| *word);
        let present = word.and_then(|word| Some((word, spelt(program, adjustable, word)?)));
        Ok(Self { adjustable, name: sweep.name.clone(), present, others })
    }

    /// The next of the other values on the way to the present one, if there is one.
    pub fn nearer(&self, other: usize) -> Option<usize> {
        let (present, is_above) = (self.present.as_ref()?.0, |at: usize, present| self.others[at].0 > present);
        let next = if is_above(other, present) { other.checked_sub(1)? } else { other + 1 };
        (next < self.others.len() && is_above(next, present) == is_above(other, present)).then_some(next)
    }

    /// The size of a change: from just over 1 for the nearest value to 2 for the furthest, so that any change to one
    /// number is smaller than a change to two.
    pub fn distance(&self, other: usize) -> f64 {
        let Some((present, _)) = self.present else { return 2.0 };
        let away = |(word, _): &(i64, String)| word.abs_diff(present) as f64;
        1.0 + away(&self.others[other]) / self.others.iter().map(away).fold(1.0, f64::max)
    }
}

impl Number {
    /// Every setting that play reads, and every field that the pack and its mods give to something in this level.
    pub fn all(ruleset: &Ruleset) -> Vec<Self> {
        let (program, in_play, mut adjustables) = (&ruleset.content.program, functions_in_play(ruleset), Vec::new());
        for &function in &in_play {
            program.functions[function].body.walk(&mut |expr| {
                if let Op::Setting(id) = expr.op
                    && !adjustables.contains(&Adjustable::Setting(id))
                {
                    adjustables.push(Adjustable::Setting(id));
                }
            });
        }
        for (id, field) in program.fields.iter() {
            // These say when, and not how much.
            let is_a_rank = matches!(
                program.conventions.fields.meaning(id),
                Some(KnownField::Priority | KnownField::Turn | KnownField::Turns)
            );
            let is_read = |function| !is_a_rank && (field.state.is_some() || in_play.contains(&function));
            for &(thing, _) in field.given.iter().filter(|(_, function)| is_read(*function)) {
                if ruleset.image.present[field.kind].has(program.things[thing].position as i64) {
                    adjustables.push(Adjustable::Field(thing, id));
                }
            }
        }
        adjustables.into_iter().filter_map(|adjustable| Self::of(ruleset, adjustable)).collect()
    }

    fn of(ruleset: &Ruleset, adjustable: Adjustable) -> Option<Self> {
        let (program, function) = (&ruleset.content.program, source_of(ruleset, adjustable).ok()??);
        let is_own = ruleset.content.sources.pack_of(program.functions[function].span) >= program.main_pack;
        let can_be_named = || Adjustable::named(program, &adjustable.name(program)) == Ok(adjustable);
        let is_wanted = adjustable.type_and_bounds(program).0.is_number()
            && (is_own || matches!(adjustable, Adjustable::Setting(_)))
            && can_be_named();
        Some(Self { adjustable, value: plain_value(program, function).filter(|_| is_wanted)?, is_own })
    }

    /// Its value plus `by`, with its text, kept within its range. A number that is not negative does not become so.
    pub fn moved(self, program: &Program, by: i64) -> (i64, String) {
        let (ty, bounds) = self.adjustable.type_and_bounds(program);
        let Bounds { least, most } = bounds.unwrap_or(Bounds::INT);
        let most = if ty.base == Base::Percent { most.min(self.value.max(100)) } else { most };
        let word = (self.value + by).max(if self.value >= 0 { least.max(0) } else { least }).min(most);
        (word, spelt(program, self.adjustable, word).unwrap_or_else(|| word.to_string()))
    }

    pub fn knob(self, program: &Program) -> Knob {
        let step = (self.value.abs() / 8).max(1);
        let mut others: Vec<_> =
            STEPS.iter().flat_map(|times| [-1, 1].map(|way| self.moved(program, way * times * step))).collect();
        others.retain(|(word, _)| *word != self.value);
        others.sort();
        others.dedup();
        Knob {
            adjustable: self.adjustable,
            name: self.adjustable.name(program),
            present: Some(self.moved(program, 0)),
            others,
        }
    }
}
