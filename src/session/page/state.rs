//! All that the page is told of the game. For a side, each part is made from that side's view.

use serde_json::{Value as Json, json};

use super::PageHandler;
use crate::compile::ir::Base;
use crate::game::Happening;
use crate::game::turn::{Asking, Pick};
use crate::game::{Error, Finding, Game};
use crate::present::Line;
use crate::present::scene::{Scene, id_of};
use crate::present::tell;
use crate::present::words::say;
use crate::session::replies::scene;

const BOTS: [&str; 3] = ["search", "greedy", "random"];
const FINDINGS_SHOWN: usize = 50;

pub fn findings_with_excerpts(findings: &[Finding]) -> Vec<Json> {
    let with_its_line = |finding: &Finding| {
        let mut json = finding.as_json();
        json["excerpt"] = json!(finding.diagnostic.span.map(|span| finding.sources.line(span)));
        json
    };
    findings.iter().take(FINDINGS_SHOWN).map(with_its_line).collect()
}

fn lines(story: &[Line]) -> Json {
    story.iter().map(|line| json!({ "depth": line.depth, "is_heading": line.is_heading, "text": line.text })).collect()
}

impl PageHandler<'_> {
    pub(super) fn state(&self, viewer: Option<usize>) -> Result<Json, Error> {
        let (game, content) = (&self.game, self.content());
        let player = |(seat, id)| {
            Ok(
                json!({ "id": id, "name": game.player_name(seat)?, "is_person": self.playtest.seating.people.contains(&seat) }),
            )
        };
        let level = |(at, id)| Ok(json!({ "id": id, "name": game.level_name(at)? }));
        let level_ids = content.levels();
        let played = game.level_rank();
        let (mut errors, mut drawn) = (self.playtest.errors.clone(), json!(Scene::default()));
        // A fault in the drawing must not take the rest of the page with it.
        let mut or_shown = |result: Result<Json, Error>, fallback: Json| match result {
            Err(Error::Content(findings)) => {
                errors.extend(findings);
                Ok(fallback)
            }
            other => other,
        };
        drawn = or_shown(scene(game, &game.state.world, viewer), drawn)?;
        let choice = or_shown(self.choice(viewer), Json::Null)?;
        let replay = or_shown(
            self.playtest.rerun.as_ref().map_or(Ok(Json::Null), |replay| replay.as_json(game, viewer)),
            Json::Null,
        )?;
        Ok(json!({
            "version": self.playtest.version,
            "pack": content.program.packs[content.program.main_pack],
            "language": content.language.code,
            "languages": content.languages(),
            "view": viewer.map_or("*", |viewer| game.players()[viewer]),
            "introduction": game.introduction()?.iter().map(|part| json!({ "name": part.name, "text": part.text })).collect::<Json>(),
            "players": game.players().into_iter().enumerate().map(player).collect::<Result<Json, Error>>()?,
            "seats": content.program.players.iter().flat_map(|players| players.least..=players.most).collect::<Vec<_>>(),
            "levels": level_ids.iter().enumerate().map(level).collect::<Result<Json, Error>>()?,
            "level": played.map(|at| level_ids[at]),
            "next_level": played.and_then(|at| level_ids.get(at + 1)),
            "bots": BOTS,
            "bot": self.playtest.seating.bot.to_string(),
            "is_a_chapter": content.rules.is_some(),
            "turn": game.turn(),
            "first_turn": game.first_turn(),
            "turns_run": game.turns_run().collect::<Vec<_>>(),
            "seed": viewer.is_none().then_some(game.setup.seed),
            "deciding": game.deciding(),
            "verdict": game.deciding().is_none().then(|| game.verdict()).transpose()?,
            "winner": game.winner(),
            "stars": game.winner().and_then(|winner| game.stars(winner)),
            "choice": choice,
            "scene": drawn,
            "story": lines(&game.story(0, viewer)),
            "errors": findings_with_excerpts(&errors),
            "warnings": findings_with_excerpts(&content.findings()),
            "notes": self.playtest.notes.iter().chain(self.playtest.secret_notes.iter().filter(|_| viewer.is_none())).collect::<Vec<_>>(),
            "replay": replay,
        }))
    }

    fn choice(&self, viewer: Option<usize>) -> Result<Json, Error> {
        let game = &self.game;
        let Some(choice) = game.choice()?.filter(|choice| viewer.is_none_or(|viewer| viewer == choice.player)) else {
            return Ok(Json::Null);
        };
        let (image, planning) = (game.ruleset.machine(), game.state.driver.planning());
        let view = game.reported(image.seen_by(&game.state.world, viewer))?;
        let option = |(at, option): (usize, &crate::present::Alternative)| {
            let things: Vec<String> =
                picked(game, at).into_iter().map(|(base, word)| id_of(&image, &view, base, word)).collect();
            json!({
                "label": option.label, "terms": option.terms, "text": option.text, "rules": option.rules,
                "conditions": option.conditions, "things": things, "ends_turn": game.state.driver.ends_the_plan(at),
            })
        };
        let step = planning.map_or("choice", |planning| match planning.asking {
            Asking::Answer { .. } => "answer",
            Asking::Demand(_) => "demand",
            Asking::Argument { .. } => "argument",
            _ => "order",
        });
        Ok(json!({
            "player": choice.player,
            "prompt": choice.prompt,
            "step": step,
            "plan": choice.plan,
            "can_take_back": game.can_take_back(),
            "options": choice.options.iter().enumerate().map(option).collect::<Json>(),
            "barred": crate::tools::why::barred(game)?,
        }))
    }

    pub(super) fn turn(&self, number: u32, viewer: Option<usize>) -> Result<Json, Error> {
        let (game, narrator, mut phases) = (&self.game, self.game.ruleset.narrator(), Vec::new());
        let past = game.past_turn(number)?;
        // Each phase's entries follow its heading, and nothing but the turn's heading comes before the first.
        let stories = past.journal.entries().split(|entry| matches!(entry.happening, Happening::PhaseBegins { .. }));
        for (at, (world, entries)) in past.worlds.iter().zip(stories).enumerate() {
            let title = match at.checked_sub(1) {
                Some(rank) => game
                    .reported(narrator.seen_by(world, viewer).and_then(|view| narrator.title_of_phase(&view, rank)))?,
                None => say!(narrator.language, "plans").text,
            };
            let story = lines(&tell(&narrator, entries, viewer));
            phases.push(json!({ "title": title, "scene": scene(game, world, viewer)?, "story": story }));
        }
        Ok(json!({ "number": number, "phases": phases }))
    }
}

/// The things on the board that an option picks.
fn picked(game: &Game, option: usize) -> Vec<(Base, i64)> {
    let driver = &game.state.driver;
    if driver.planning().is_some_and(|planning| !matches!(planning.options[option], Pick::Argument(_))) {
        return Vec::new();
    }
    let mut picked = driver.offered(&game.ruleset.image, option).picked;
    picked.retain(|(base, word)| base.kind().is_some() && *word != crate::compile::ir::NONE);
    picked
}
