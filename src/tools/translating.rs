//! Starts the file of a translation, or brings it up to date.

use std::path::PathBuf;

use crate::compile::translation::{Update, updated_file};
use crate::game::{Content, Finding, Refusal};

pub enum Translating {
    Done(Update),
    /// Writing the file again would lose the part that has these mistakes.
    Blocked(Vec<Finding>),
}

/// For the main pack. Gives the path of the file, and what it should now hold.
pub fn translate(content: &Content, language: &str) -> Result<(PathBuf, Translating), Refusal> {
    content.require_no_error()?;
    let (location, catalogue) = (content.location(), &content.catalogues[content.program.main_pack]);
    let new_path = location.translation_path(language);
    let new_path = new_path.strip_prefix(".").unwrap_or(&new_path).to_path_buf();
    let path = catalogue.file(language).map_or(new_path, |file| content.sources.file(file).path.clone().into());
    if catalogue.language == language && location.files.file_type(&path).is_none() {
        let advice = "if it is not, say so in pack.toml, as in language = \"fr\"";
        return Err(Refusal::request(format!("this pack is written in `{language}` already; {advice}")));
    }
    let broken = || content.findings().into_iter().filter(|finding| finding.code() == "broken-translation").collect();
    let update = updated_file(catalogue, language, &content.sources);
    Ok((path, update.map_or_else(|| Translating::Blocked(broken()), Translating::Done)))
}
