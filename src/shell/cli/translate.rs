//! `fronde translate`: writes or updates the Fluent file of one language.

use std::path::PathBuf;

use clap::Args;

use super::packs::find_pack;
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::pack::language_code;
use crate::compile::translation::updated_file;
use crate::game::Content;
use crate::shell::disk::{Disk, FileRole, make_folder, write_whole};
use crate::source::files::Files;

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
    let content = Content::at(&location, &[]);
    content.require_no_error()?;
    let catalogue = &content.catalogues[content.program.main_pack];
    let new_path = location.translation_path(lang);
    let new_path = new_path.strip_prefix(".").unwrap_or(&new_path).to_path_buf();
    let path = catalogue.file(lang).map_or(new_path, |file| content.sources.file(file).path.clone().into());
    if catalogue.language == *lang && Disk.file_type(&path).is_none() {
        let advice = "if it is not, say so in pack.toml, as in language = \"fr\"";
        return Err(Failure::request(format!("this pack is written in `{lang}` already; {advice}")));
    }
    let Some(update) = updated_file(catalogue, lang, &content.sources) else {
        let broken = content.findings().into_iter().filter(|finding| finding.code() == "broken-translation");
        super::check::draw(terminal, &broken.collect::<Vec<_>>())?;
        terminal
            .line(&format!("{} is left as it is, since part of it would be lost. Mend it first.", path.display()))?;
        return Err(Failure::Told);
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
