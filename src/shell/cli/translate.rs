//! `fronde translate`: writes or updates the Fluent file of one language.

use std::path::PathBuf;

use clap::Args;

use super::packs::{find_pack, require_unzipped};
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::pack::language_code;
use crate::game::Content;
use crate::shell::disk::{FileRole, make_folder, write_whole};
use crate::tools::translating::{self, Translating};

#[derive(Args)]
pub struct Translate {
    /// A pack's folder, or a .fronde file
    #[arg(default_value = ".")]
    pack: PathBuf,
    /// The language to translate into, such as fr
    #[arg(long, value_name = "CODE", value_parser = language_code)]
    lang: String,
}

pub fn translate(terminal: &mut Terminal, Translate { pack, lang }: &Translate) -> CommandResult {
    let location = find_pack(pack)?;
    if location.is_bundled() {
        return Err(Failure::request(format!("`{location}` is built into Fronde: copy its folder to translate it")));
    }
    require_unzipped(&location)?;
    let (path, update) = match translating::translate(&Content::at(&location, &[]), lang)? {
        (path, Translating::Done(update)) => (path, update),
        (path, Translating::Blocked(broken)) => {
            super::check::draw(terminal, &broken)?;
            let path = path.display();
            terminal.line(&format!("{path} is left as it is, since part of it would be lost. Mend it first."))?;
            return Err(Failure::Told);
        }
    };
    let written = make_folder(path.parent().unwrap_or(&path))
        .and_then(|()| write_whole(&path, &update.text, FileRole::Irreplaceable));
    written.map_err(|error| Failure::request(format!("`{}` cannot be written: {error}", path.display())))?;
    let (translated, missing, to_review) = (update.translated, update.missing, update.to_review);
    Ok(terminal.line(&format!(
        "{}: {translated} translated, {missing} missing (???), {to_review} to review",
        path.display()
    ))?)
}
