//! Lets a test make the choices of a game, by naming options as the content does.

use super::runner::Runner;
use crate::compile::ir::{NONE, OptionPattern, Type};
use crate::source::{Argument, Code, Diagnostic, msg, one_of};
use crate::vm::{Fault, HostSite, Value};

/// The most options that a failure lists.
const OPTIONS_SHOWN: usize = 30;

impl Runner<'_> {
    /// The options that fit a pattern: `name(values)`, with values left out at the end; a bare name; or a value.
    pub fn matching<'s>(
        &'s self,
        pattern: &'s OptionPattern,
        site: &'s HostSite,
        values: &'s [Value],
    ) -> impl Iterator<Item = usize> + 's {
        let thread = &self.started;
        let starts = move |types: &[Type], picked: &[i64]| {
            let wanted = site.arguments.iter().zip(values).map(|((ty, _), value)| (ty.base, value.word));
            wanted.eq(types.iter().map(|ty| ty.base).zip(picked.iter().copied()).take(values.len()))
        };
        (0..thread.option_count()).filter(move |&index| match (thread.option(self.machine, index), pattern) {
            (None, _) => *pattern == OptionPattern::Value && values[0].word == NONE,
            (Some((name, types, picked)), OptionPattern::Applied(wanted)) => name == wanted && starts(types, &picked),
            (Some(("", types, picked)), _) => !values.is_empty() && starts(types, &picked),
            (Some((name, ..)), OptionPattern::Word(wanted)) => name == wanted,
            (Some(_), OptionPattern::Value) => false,
        })
    }

    pub fn decide(&mut self, pattern: &OptionPattern, site: &HostSite, values: &[Value]) -> Result<(), Fault> {
        let matching: Vec<usize> = self.matching(pattern, site, values).collect();
        let shown = match matching[..] {
            _ if self.started.deciding().is_none() => {
                let failure = Diagnostic::new(Code::Expectation, site.span, msg!("test-nobody-is-asked"));
                return Err(failure.hint(msg!("test-lone-option-is-taken")).into());
            }
            [] => (0..self.started.option_count()).collect(),
            [first, ref others @ ..]
                if others.iter().all(|&other| {
                    self.started.option(self.machine, other) == self.started.option(self.machine, first)
                }) =>
            {
                self.started.decide(self.machine, first);
                return self.play_on();
            }
            _ => matching.clone(),
        };
        let world = &*self.stage.world;
        let prompt = self.machine.untranslated(world, &self.started.prompt(self.machine, world)?)?;
        let written = shown.iter().take(OPTIONS_SHOWN).map(|&index| self.written(index).map(Argument::from));
        let mut options = written.collect::<Result<Vec<_>, _>>()?;
        options.extend((shown.len() > OPTIONS_SHOWN).then(|| msg!("test-other-options").into()));
        let message = match matching[..] {
            [] => msg!("test-not-offered", prompt = prompt),
            _ => msg!("test-fits-several-options", prompt = prompt),
        };
        let failure = Diagnostic::new(Code::Expectation, site.span, message);
        Err(failure.hint(msg!("test-write-an-option", options = one_of(options))).into())
    }

    /// An option as a test would name it.
    fn written(&self, index: usize) -> Result<String, Fault> {
        let Some((name, types, picked)) = self.started.option(self.machine, index) else {
            return Ok("`none`".into());
        };
        let values =
            types.iter().zip(picked).map(|(&ty, word)| self.machine.quote(&*self.stage.world, &word.into(), ty));
        let values = values.collect::<Result<Vec<_>, _>>()?.join(", ");
        Ok(if name.is_empty() || values.is_empty() {
            format!("`{name}{values}`")
        } else {
            format!("`{name}({values})`")
        })
    }
}
