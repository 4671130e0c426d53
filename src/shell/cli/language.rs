//! Which language the command line speaks: that of `--lang`, else of `FRONDE_LANG`, else at a terminal the system's.
#![expect(clippy::disallowed_methods, reason = "the arguments and the environment are read here")]

use std::env;
use std::ffi::OsString;
use std::io::{IsTerminal, stdout};

use crate::compile::pack::language_code;
use crate::game::{Content, Refusal};
use crate::present::words::Language;
use crate::source::{Message, msg};

const FLAG: &str = "--lang";
const VARIABLE: &str = "FRONDE_LANG";
const SYSTEM_VARIABLES: [&str; 4] = ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"];

/// Each code is in its usual spelling, or as it was written if it is no code.
#[derive(Clone, Default)]
pub enum LanguageChoice {
    #[default]
    Unset,
    System(String),
    Variable(String),
    Flag(String),
}

impl LanguageChoice {
    /// Reads the arguments before clap does, since help and clap's errors need the language.
    pub fn of(arguments: &[OsString]) -> Self {
        let spelt = |written: String| usual_code(&written).unwrap_or(written);
        let flag = split_off_flags(arguments).0.map(spelt).map(Self::Flag);
        let system = || system_code().filter(|_| stdout().is_terminal()).map(Self::System);
        flag.or_else(|| variable(VARIABLE).map(spelt).map(Self::Variable)).or_else(system).unwrap_or_default()
    }

    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Unset => None,
            Self::System(code) | Self::Variable(code) | Self::Flag(code) => Some(code),
        }
    }

    /// The code that the user has asked for. What a program reads follows no other.
    pub fn explicit(&self) -> Option<&str> {
        self.code().filter(|_| !matches!(self, Self::System(_)))
    }

    pub fn flag(&self) -> Option<&str> {
        self.code().filter(|_| matches!(self, Self::Flag(_)))
    }

    /// `en` or `fr`, if the choice is one of them.
    pub fn built_in(&self) -> Option<&'static str> {
        built_in(self.code()?)
    }

    pub fn require_a_code(&self) -> Result<(), Message> {
        match self {
            Self::Flag(written) if usual_code(written).is_none() => {
                Err(msg!("chosen-language-is-no-code", written = written, source = FLAG))
            }
            Self::Variable(written) if usual_code(written).is_none() => {
                Err(msg!("chosen-language-is-no-code", written = written, source = VARIABLE))
            }
            _ => Ok(()),
        }
    }

    /// With what the packs translate of Fronde's own messages, if one of them has the language.
    pub fn found_in(&self, content: &Content) -> Option<Language> {
        Language::find(self.code()?, &content.catalogues, &content.sources).ok()
    }

    /// The game in the chosen language. Only `--lang` insists on one that the game lacks.
    pub fn translated(&self, content: Content) -> Result<Content, Refusal> {
        content.require_no_error()?;
        match self {
            Self::Unset => Ok(content),
            Self::Flag(code) => content.try_in_language(code),
            Self::Variable(code) => Ok(content.try_in_language(code).unwrap_or(content)),
            // That `base` has the language is not enough: unasked, a game is not told half in one and half in another.
            Self::System(code) => {
                let own = &content.catalogues[content.program.main_pack..];
                let has_it = own.iter().flat_map(|pack| pack.languages()).any(|own| tongue(own) == tongue(code));
                Ok(has_it.then(|| content.try_in_language(code).ok()).flatten().unwrap_or(content))
            }
        }
    }
}

pub fn arguments() -> Vec<OsString> {
    env::args_os().collect()
}

/// Clap's `help` takes no flag, and `fronde` shows its help only with no argument at all.
pub fn for_help(arguments: Vec<OsString>) -> Vec<OsString> {
    match split_off_flags(&arguments) {
        (Some(_), others) if others.get(1).is_none_or(|command| command == "help") => others,
        _ => arguments,
    }
}

/// The value of the last `--lang`, and the other arguments.
fn split_off_flags(arguments: &[OsString]) -> (Option<String>, Vec<OsString>) {
    let (mut words, mut found, mut others) = (arguments.iter().peekable(), None, Vec::new());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if let Some(value) = words.next_if(|value| text == FLAG && !value.to_string_lossy().starts_with('-')) {
            found = Some(value.to_string_lossy().into());
        } else if let Some(value) = text.strip_prefix(FLAG).and_then(|rest| rest.strip_prefix('=')) {
            found = Some(value.into());
        } else {
            others.push(word.clone());
            // After `translate`, the flag is the language to translate into.
            if text == "--" || (others.len() == 2 && text == "translate") {
                others.extend(words.by_ref().cloned());
            }
        }
    }
    (found, others)
}

fn variable(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}

/// `LANGUAGE` is a list, of which the first that Fronde speaks is taken. The locale `C` is no language.
fn system_code() -> Option<String> {
    let written = SYSTEM_VARIABLES.into_iter().find_map(variable).or_else(sys_locale::get_locale)?;
    let codes: Vec<String> = written.split(':').filter_map(usual_code).collect();
    codes.iter().find(|code| built_in(code).is_some()).or(codes.first()).cloned()
}

/// `fr_FR.UTF-8` and `fr_fr@euro` give `fr-FR`. A region that cannot be read is left out.
fn usual_code(written: &str) -> Option<String> {
    let code = written.trim().split(['.', '@']).next()?.replace('_', "-");
    language_code(&code).ok().or_else(|| language_code(tongue(&code)).ok()).filter(|_| !tongue(&code).is_empty())
}

/// A code without its region.
pub fn tongue(code: &str) -> &str {
    code.split('-').next().unwrap_or(code)
}

fn built_in(code: &str) -> Option<&'static str> {
    ["en", "fr"].into_iter().find(|known| *known == tongue(code))
}
