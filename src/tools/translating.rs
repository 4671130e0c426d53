//! Starts the file of a translation, or brings it up to date.

use std::path::{Path, PathBuf};

use crate::compile::translation::{Request, Update, updated_file};
use crate::game::{Content, Finding, Refusal};
use crate::present::words::Grammar;
use crate::source::{Message, msg};

pub enum Translating {
    Done(Update),
    /// Writing the file again would lose the part that has these mistakes.
    Blocked(Vec<Finding>),
}

/// For the main pack. Gives the path of the file, and what it should now hold.
/// `with_tools` adds Fronde's errors and reports.
pub fn translate(content: &Content, language: &str, with_tools: bool) -> Result<(PathBuf, Translating), Refusal> {
    content.require_no_error()?;
    let pack = content.program.main_pack;
    let new_path = content.location().translation_path(language);
    let new_path = new_path.strip_prefix(".").unwrap_or(&new_path).to_path_buf();
    let file = content.catalogues[pack].file(language);
    let path = file.map_or(new_path, |file| content.sources.file(file).path.clone().into());
    let guess_forms = |name: &str| Grammar::of(language).guessed_forms(name);
    let update = updated_file(
        &Request { pack, language, with_tools, guess_forms: &guess_forms },
        &content.catalogues,
        &content.sources,
    );
    let broken = || content.findings().into_iter().filter(|finding| finding.code() == "broken-translation").collect();
    Ok((path, update.map_or_else(|| Translating::Blocked(broken()), Translating::Done)))
}

impl Update {
    /// How much is done, and what the translator should look at.
    pub fn summary(&self, path: &Path, language: &str) -> Vec<Message> {
        let (translated, missing, review) = (self.translated, self.missing, self.to_review);
        let (all, mut lines) = (translated + missing + review, Vec::new());
        if all > 0 || self.nouns == 0 {
            lines.push(msg!(
                "translation-progress",
                path = path,
                translated = translated,
                missing = missing,
                review = review
            ));
        }
        if self.has_others && all > 0 {
            lines.push(msg!("translation-share", percent = 100 * translated / all, language = language));
        }
        if self.taken_on_trust > 0 {
            lines.push(msg!("translation-taken-on-trust", count = self.taken_on_trust));
        }
        if self.nouns > 0 {
            lines.push(msg!("translation-has-forms", path = path, count = self.nouns, language = language));
        }
        lines
    }
}
