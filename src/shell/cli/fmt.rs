//! `fronde fmt`: puts files in the one style.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::packs::{find_packs_under, require_unzipped};
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure, check};
use crate::compile::pack::Location;
use crate::compile::syntax;
use crate::game::Finding;
use crate::shell::disk::{Disk, FileRole, write_whole};
use crate::source::files::Files;
use crate::source::files::paths::{is_source, shown};
use crate::source::limits;
use crate::source::{Code, Diagnostic, Message, Sources, Span, decode, msg, tidy};

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(clap::Args)]
pub struct Fmt {
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    #[arg(long)]
    check: bool,
}

/// Why a file is left as it is.
enum Obstacle {
    Mistakes(Vec<Finding>),
    Other(Message),
}

pub fn fmt(terminal: &mut Terminal, fmt: &Fmt) -> CommandResult {
    let files = files_under(&fmt.paths)?;
    let (mut changed, mut skipped) = (0_usize, 0_usize);
    for path in &files {
        let shown = shown(path);
        match format_file(path, fmt.check) {
            Ok(false) => {}
            Ok(true) => {
                changed += 1;
                terminal.say(match fmt.check {
                    true => msg!("file-would-be-formatted", path = shown),
                    false => msg!("file-was-formatted", path = shown),
                })?;
            }
            Err(obstacle) => {
                skipped += 1;
                match obstacle {
                    Obstacle::Mistakes(findings) => check::draw(terminal, &findings)?,
                    Obstacle::Other(cause) => {
                        terminal.say(msg!("file-is-left-unformatted", path = shown, cause = cause))?
                    }
                }
            }
        }
    }
    let (count, tidy) = (files.len(), files.len() - changed - skipped);
    let summary = terminal.tell(&match fmt.check {
        true => msg!("fmt-check-summary", count = count, changed = changed, tidy = tidy, skipped = skipped),
        false => msg!("fmt-summary", count = count, changed = changed, tidy = tidy, skipped = skipped),
    });
    terminal.styled(BOLD, &summary)?;
    if skipped > 0 || (fmt.check && changed > 0) { Err(Failure::Told) } else { Ok(()) }
}

/// The source files that `check` would read, each once.
fn files_under(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if Disk.file_type(path).is_none() {
            return Err(Failure::request(match Location::bundled(path) {
                Some(_) => msg!("bundled-pack-cannot-be-formatted", path = path),
                None => msg!("nothing-to-format-there", path = path),
            }));
        }
        for pack in find_packs_under(path)? {
            require_unzipped(&pack)?;
            files.extend(pack.paths());
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| is_source(file) && seen.insert(Disk.identity(file)));
    Ok(files)
}

/// Gives whether the file was out of style.
fn format_file(path: &Path, only_checks: bool) -> Result<bool, Obstacle> {
    let bytes = Disk.read(path).map_err(|error| Obstacle::Other(msg!("unformatted-as-unreadable", cause = error)))?;
    let decoded = decode(&bytes);
    if let Some(fault) = decoded.fault {
        let span = Span::new(Default::default(), fault.offset, fault.offset);
        let mistake = Diagnostic::new(Code::Encoding, span, fault.cause).hint(msg!("save-as-utf-8"));
        return Err(mistakes(path, decoded.text, vec![mistake]));
    }
    let Some(formatted) = syntax::format(&decoded.text) else { return Err(why_not(path, decoded.text)) };
    if formatted == decoded.text {
        return Ok(false);
    }
    let Ok(old) = str::from_utf8(&bytes) else {
        return Err(Obstacle::Other(msg!("unformatted-as-utf-16")));
    };
    let new = saved_like(old, &formatted);
    if new.len() as u64 > limits::FILE_BYTES {
        return Err(why_not(path, decoded.text));
    }
    if !only_checks {
        write_whole(path, &new, FileRole::Irreplaceable)
            .map_err(|error| Obstacle::Other(msg!("unformatted-as-unwritable", cause = error)))?;
    }
    Ok(true)
}

fn why_not(path: &Path, text: String) -> Obstacle {
    let mut diagnostics = Vec::new();
    syntax::parse(Default::default(), &text, &mut diagnostics);
    if diagnostics.is_empty() {
        let most = limits::FILE_BYTES >> 20;
        return Obstacle::Other(msg!("unformatted-as-unsafe", most = most));
    }
    mistakes(path, text, diagnostics)
}

/// The spans are in the first file, which is the only one.
fn mistakes(path: &Path, text: String, mut diagnostics: Vec<Diagnostic>) -> Obstacle {
    let mut sources = Sources::default();
    sources.add(shown(path), 0, text);
    let sources = Arc::new(sources);
    tidy(&mut diagnostics);
    Obstacle::Mistakes(diagnostics.into_iter().map(|diagnostic| Finding::new(diagnostic, &sources)).collect())
}

/// A text with the byte-order mark of an older one, and with the line end that it used most.
fn saved_like(old: &str, text: &str) -> String {
    let mark = if old.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
    let both = old.matches("\r\n").count();
    let uses = |end: &&str| old.matches(end).count() - if end.len() == 1 { both } else { 0 };
    let line_end = ["\r", "\r\n", "\n"].into_iter().max_by_key(uses).unwrap_or("\n");
    mark.to_owned() + &text.replace('\n', line_end)
}
