//! What the page may know before it shows any player's view: the title screen, and who sits at the game.

use serde_json::{Value as Json, json};

use super::PageHandler;
use super::shelf::{Chapter, Entry};
use crate::game::Refusal;

impl PageHandler<'_> {
    pub(super) fn lobby(&self) -> Result<Json, Refusal> {
        let (shelf, language) = (&self.page.shelf, self.language_code());
        let table = self.page.table.as_ref().map(|table| {
            Ok::<_, Refusal>(json!({
                "id": table.id,
                "chapter": table.chapter,
                "level": table.game.level_rank(),
                "title": self.title_of(table.chapter, table.game.setup().level.as_deref().or(table.game.ruleset().content.levels().first().copied())),
                "turn": table.game.turn(),
                "players": self.players()?,
                "deciding": table.game.deciding(),
                "bot": table.seating.bot.to_string(),
                "is_begun": table.is_begun,
            }))
        });
        Ok(json!({
            "run": self.page.run,
            "title": shelf.title,
            "is_for_a_designer": shelf.is_for_a_designer,
            "is_served": self.page.last_read.is_some(),
            "has_returns": !self.page.returned.is_empty(),
            "language": language,
            "language_is_chosen": self.page.language.is_some(),
            "languages": shelf.languages(),
            "words": self.words(),
            "storage_fault": self.storage_fault(),
            "chapters": shelf.chapters.iter().enumerate().map(|(rank, chapter)| self.chapter_card(rank, chapter)).collect::<Json>(),
            "table": table.transpose()?,
        }))
    }

    fn words(&self) -> Json {
        let (language, chapters) = (self.language_code(), &self.page.shelf.chapters);
        let played = self.page.table.iter().map(|table| &chapters[table.chapter]);
        let found = played.chain(chapters).find_map(|chapter| chapter.card.by_language.get(&language));
        json!(found.unwrap_or(chapters[0].card.text(&language)).words)
    }

    fn chapter_card(&self, rank: usize, chapter: &Chapter) -> Json {
        let (card, progress) = (&chapter.card, self.progress(rank));
        let records = progress.as_ref().map(|progress| {
            let written = progress.records_as_written(&card.pack);
            // Following renames takes the content, which is slow to compile.
            let content = (card.has_renames && !written.is_empty()).then(|| chapter.content(&card.own_language));
            content.and_then(Result::ok).map_or(written, |content| progress.records(&content))
        });
        let fault = records.as_ref().err().map(|fault| fault.words(&self.language()));
        let records = records.unwrap_or_default();
        let text = card.text(&self.language_code());
        let stars = |level: &str| records.get(level).map(|record| &record.stars).filter(|stars| !stars.is_empty());
        let level = |(level, opponent): (&Entry, _)| json!({ "id": level.id, "name": level.name, "stars": stars(&level.id), "opponent": opponent });
        json!({
            "about": text.about,
            "levels": text.levels.iter().zip(&text.opponents).map(level).collect::<Json>(),
            "players": text.players,
            "seats": card.seats,
            "is_a_chapter": card.is_a_chapter,
            "fault": fault,
        })
    }

    /// The address of an image for each id, or none for a picture that cannot be shown.
    pub(super) fn pictures(&self, ids: &[String]) -> Json {
        let chapters = &self.page.shelf.chapters;
        let find = |id: &String| {
            let on_a_card = chapters.iter().find_map(|chapter| chapter.card.pictures.get(id).cloned());
            on_a_card.or_else(|| chapters.iter().find_map(|chapter| chapter.compiled()?.picture_url(id)))
        };
        ids.iter().map(|id| json!(find(id))).collect()
    }
}
