//! Clap's errors in the reader's language, worded from their kind and their context.

use std::error::Error as _;
use std::io;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::help;
use crate::present::words::Language;
use crate::source::{Message, all_of, msg, one_of, printable, quoted};

/// Gives none where clap's own text will do: for help, and in English unless the cause is a message of Fronde's.
pub fn worded(error: &Error, language: &Language) -> Option<String> {
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if is_help || (language.code == "en" && own_cause(error).is_none()) {
        return None;
    }
    let mut fault = language.tell(&msg!("command-error", cause = fault(error)));
    if let values @ [_, ..] = &context(error, ContextKind::ValidValue)[..] {
        fault += &format!("\n  {}", help::possible_values(values, language));
    }
    let mut paragraphs = vec![fault];
    paragraphs.extend(tip(error).map(|tip| format!("  {}", language.tell(&tip))));
    // Clap's usage line has its heading as its first word.
    let usage = context(error, ContextKind::Usage).concat();
    let heading = || language.tell(&msg!("help-heading-usage"));
    paragraphs.extend(usage.split_once(' ').map(|(_, usage)| format!("{} {usage}", heading())));
    paragraphs.push(language.tell(&msg!("call-tip-help")));
    Some(printable(&paragraphs.join("\n\n")) + "\n")
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        None | Some(ContextValue::None) => Vec::new(),
        Some(ContextValue::Strings(texts)) => texts.clone(),
        Some(other) => vec![other.to_string()],
    }
}

fn fault(error: &Error) -> Message {
    let (arguments, others) = (context(error, ContextKind::InvalidArg), context(error, ContextKind::PriorArg));
    let (argument, value) = (arguments.concat(), context(error, ContextKind::InvalidValue).concat());
    match error.kind() {
        ErrorKind::UnknownArgument => msg!("call-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            msg!("call-unknown-command", command = context(error, ContextKind::InvalidSubcommand).concat())
        }
        ErrorKind::MissingSubcommand => msg!("call-lacks-a-command"),
        ErrorKind::MissingRequiredArgument => {
            msg!("call-lacks-arguments", count = arguments.len(), arguments = all_of(arguments.iter().map(quoted)))
        }
        ErrorKind::InvalidValue if value.is_empty() => msg!("call-lacks-a-value", argument = argument),
        ErrorKind::TooManyValues => msg!("call-has-a-spare-value", argument = argument, value = value),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            match own_cause(error).or_else(|| number_cause(error)) {
                Some(cause) => msg!("call-has-a-bad-value", argument = argument, value = value, cause = cause),
                None => msg!("call-has-an-unknown-value", argument = argument, value = value),
            }
        }
        ErrorKind::ArgumentConflict if others == arguments => msg!("call-repeats-an-argument", argument = argument),
        ErrorKind::ArgumentConflict if !others.is_empty() => {
            msg!("call-has-a-conflict", argument = argument, others = one_of(others.iter().map(quoted)))
        }
        ErrorKind::InvalidUtf8 => msg!("call-is-not-utf-8"),
        kind => msg!("call-is-wrong", original = kind.to_string()),
    }
}

/// Fronde's own parsers of values give their message inside an `io::Error`.
fn own_cause(error: &Error) -> Option<Message> {
    error.source()?.downcast_ref::<io::Error>().map(Message::from)
}

fn number_cause(error: &Error) -> Option<Message> {
    let source = error.source()?;
    let original = source.to_string();
    Some(match source.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => msg!("call-value-is-too-large", original = original),
        Some(IntErrorKind::Zero) => msg!("call-value-is-zero", original = original),
        Some(_) => msg!("call-value-is-no-number", original = original),
        // Clap gives a range only as the last word of its text.
        None => {
            let (least, most) = original.rsplit(' ').next()?.split_once("..=")?;
            msg!("call-value-is-out-of-range", least = least, most = most)
        }
    })
}

fn tip(error: &Error) -> Option<Message> {
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let near = suggestions.map(|kind| context(error, kind)).concat();
    if !near.is_empty() {
        return Some(msg!("call-tip-near", near = one_of(near.iter().map(quoted))));
    }
    let argument = context(error, ContextKind::InvalidArg).concat();
    let may_be_a_value = context(error, ContextKind::Suggested).concat().contains(&format!("-- {argument}"));
    may_be_a_value.then(|| msg!("call-tip-as-a-value", argument = argument))
}
