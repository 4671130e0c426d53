//! `fronde translate`: writes or updates the Fluent file of one language.

use std::path::PathBuf;

use clap::Args;

use super::packs::{find_pack, require_unzipped};
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::pack::language_code;
use crate::game::Content;
use crate::shell::disk::{FileRole, unwritten, write_with_folders};
use crate::source::msg;
use crate::tools::translating::{self, Translating};

#[derive(Args)]
pub struct Translate {
    #[arg(default_value = ".")]
    pack: PathBuf,
    #[arg(long, value_name = "CODE", value_parser = |written: &str| language_code(written).map_err(std::io::Error::from))]
    lang: String,
    #[arg(long)]
    tools: bool,
}

pub fn translate(terminal: &mut Terminal, Translate { pack, lang, tools }: &Translate) -> CommandResult {
    let location = find_pack(pack)?;
    if location.is_bundled() {
        return Err(Failure::request(msg!("translate-a-bundled-pack", pack = location.to_string())));
    }
    require_unzipped(&location)?;
    let content = Content::at(&location, &[]);
    terminal.learn_from(&content);
    let (path, update) = match translating::translate(&content, lang, *tools)? {
        (path, Translating::Done(update)) => (path, update),
        (path, Translating::Blocked(broken)) => {
            super::check::draw(terminal, &broken)?;
            terminal.say(msg!("translation-is-left-as-it-is", path = &path))?;
            return Err(Failure::Told);
        }
    };
    write_with_folders(&path, &update.text, FileRole::Irreplaceable).map_err(|error| unwritten(&path, error))?;
    Ok(update.summary(&path, lang).into_iter().try_for_each(|line| terminal.say(line))?)
}
