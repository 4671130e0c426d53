//! All that the page is told of the game. For a side, each part is made from that side's view.

use serde_json::{Value as Json, json};

use super::PageHandler;
use super::choice::choice;
use crate::game::{Finding, Refusal};
use crate::present::Line;
use crate::present::scene::Scene;
use crate::present::words::Language;
use crate::session::replies::scene;

const FINDINGS_SHOWN: usize = 50;

pub fn findings_with_excerpts(findings: &[Finding], language: &Language) -> Vec<Json> {
    let with_its_line = |finding: &Finding| {
        let mut json = finding.as_json(language);
        json["excerpt"] = json!(finding.diagnostic.span.map(|span| finding.sources.line(span)));
        json
    };
    findings.iter().take(FINDINGS_SHOWN).map(with_its_line).collect()
}

pub(super) fn lines(story: &[Line]) -> Json {
    story.iter().map(|line| json!({ "depth": line.depth, "is_heading": line.is_heading, "text": line.text })).collect()
}

impl PageHandler<'_> {
    pub(super) fn players(&self) -> Result<Json, Refusal> {
        let table = self.table()?;
        let program = &table.game.ruleset().content.program;
        let player = |(seat, id)| {
            let thing = program.players.and_then(|players| program.thing(players.kind, seat as i64));
            Ok(json!({
                "id": id,
                "name": table.game.try_player_name(seat)?,
                "picture": thing.and_then(|thing| table.game.ruleset().narrator().picture_of(thing)),
                "is_person": table.is_a_person(seat),
            }))
        };
        table.game.players().into_iter().enumerate().map(player).collect()
    }

    pub(super) fn state(&self, viewer: Option<usize>) -> Result<Json, Refusal> {
        let (table, is_for_a_designer) = (self.table()?, self.page.shelf.is_for_a_designer);
        let (game, content) = (&table.game, &table.game.ruleset().content);
        let mut errors = [&self.page.file_errors[..], &table.faults].concat();
        // A fault in the drawing must not take the rest of the page with it.
        let mut or_shown = |result: Result<Json, Refusal>, fallback: Json| match result {
            Err(Refusal::Content(findings)) => {
                errors.extend(findings);
                Ok(fallback)
            }
            other => other,
        };
        let drawn = or_shown(scene(game, &game.state.world, viewer), json!(Scene::default()))?;
        let choice = or_shown(choice(table, viewer), Json::Null)?;
        // Until the end, where the story is going may rest on a secret.
        let next_level = if game.deciding().is_none() { game.next_level_rank() } else { Ok(None) };
        let next_level = next_level.and_then(|rank| Ok(json!(rank.map(|rank| game.level_name(rank)).transpose()?)));
        let next_level = or_shown(next_level, Json::Null)?;
        // While the files cannot be played, what an earlier edit did is no longer news.
        let rerun = table.rerun.as_ref().filter(|_| self.page.file_errors.is_empty() && table.outdated.is_none());
        let replay = or_shown(rerun.map_or(Ok(Json::Null), |rerun| rerun.as_json(game, viewer)), Json::Null)?;
        let mut warnings = Vec::new();
        if is_for_a_designer {
            warnings.extend(content.picture_faults().into_iter().map(|fault| content.finding(fault)));
            warnings.extend(content.findings());
        }
        let secret_notes = table.secret_notes.iter().filter(|_| viewer.is_none());
        Ok(json!({
            "run": self.page.run,
            "version": self.page.version,
            "edition": self.page.edition,
            "id": table.id,
            "chapter": table.chapter,
            "language": content.language.code,
            "view": viewer.map_or("*", |viewer| game.players()[viewer]),
            "titles": game.try_introduction()?.into_iter().map(|part| part.name).collect::<Vec<_>>(),
            "players": self.players()?,
            "next_level": next_level,
            "names_its_next_level": game.ruleset().names_its_next_level(),
            "is_a_chapter": content.rules.is_some(),
            "is_begun": table.is_begun,
            "turn": game.turn(),
            "turns_run": game.turns_run().collect::<Vec<_>>(),
            "seed": (viewer.is_none() || game.deciding().is_none()).then(|| game.setup().seed.to_string()),
            "state_hash": game.deciding().is_none().then(|| game.state_hash_in_hex()),
            "deciding": game.deciding(),
            "waits_for_a_bot": table.waits_for_a_bot(),
            "winner": game.winner(),
            "stars": game.winner().and_then(|winner| game.stars(winner)),
            "choice": choice,
            "scene": drawn,
            "story": lines(&game.story(0, viewer)),
            "errors": findings_with_excerpts(&errors, &content.language),
            "files_have_errors": !self.page.file_errors.is_empty(),
            "warnings": findings_with_excerpts(&warnings, &content.language),
            "outdated": table.outdated.as_ref().map(|cause| cause.words(&content.language)),
            "storage_fault": self.storage_fault(),
            "notes": table.notes.iter().chain(secret_notes).collect::<Vec<_>>(),
            "replay": replay,
        }))
    }
}
