//! `fronde run`, where bots play one whole game, and `fronde replay`, where a save does.

use std::path::Path;

use serde_json::json;

use super::flags::Company;
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Edition, Failure, Format, GameFlags};
use crate::game::{Game, Refusal, Save, Setup};
use crate::present::words::say;
use crate::source::msg;
use crate::tools::bots::Bot;
use crate::tools::sim::Itinerary;

pub fn run(terminal: &mut Terminal, flags: &GameFlags, format: Format, stop_after: Option<usize>) -> CommandResult {
    let (mut game, save) = flags.start(terminal, 0, true)?;
    let (bots, remarks) =
        (flags.bots(&game, &[], |_| Bot::RANDOM)?, save.map(|save| save.0.remarks).unwrap_or_default());
    let company = Company { people: &[], bots: &bots, remarks: &remarks };
    flags.keep(&game, &company)?;
    let last = stop_after.map_or(usize::MAX, |more| game.decision_count().saturating_add(more));
    let played = let_bots_play(&mut game, &bots, last);
    // A game that went wrong is saved too, just before it did.
    let kept = flags.keep(&game, &company);
    tell(terminal, &game, format, played.and(kept))
}

/// Plays until the game is over, or holds `most_choices` in all.
fn let_bots_play(game: &mut Game, bots: &[Bot], most_choices: usize) -> Result<(), Refusal> {
    while game.decision_count() < most_choices
        && let Some(player) = game.deciding()
    {
        bots[player].play(game)?;
    }
    Ok(())
}

/// Plays on from level to level, whoever wins. In JSON, the last level's fields come with a list of all the levels.
pub fn campaign(terminal: &mut Terminal, flags: &GameFlags, format: Format) -> CommandResult {
    let (mut game, mut played) = (flags.start(terminal, 0, true)?.0, Vec::new());
    let mut itinerary = Itinerary::of(game.setup().seed, game.ruleset().image.config.level);
    loop {
        let bots = flags.bots(&game, &[], |_| Bot::RANDOM)?;
        let outcome = let_bots_play(&mut game, &bots, usize::MAX);
        if format == Format::Text {
            if let Some(rank) = game.level_rank() {
                terminal.styled(
                    BOLD,
                    &format!("{}{}", if played.is_empty() { "" } else { "\n" }, game.level_name(rank)?),
                )?;
            }
            tell(terminal, &game, format, outcome)?;
        } else {
            outcome?;
        }
        let mut summary = as_json(&game);
        summary["level"] = json!(game.level_rank().map(|rank| game.ruleset().content.levels()[rank]));
        played.push(summary);
        let (content, Some(setup), Some(rank)) =
            (game.ruleset().content.clone(), game.sequel()?, game.next_level_rank()?)
        else {
            break;
        };
        let Some(seed) = itinerary.go_to(content.level_things()[rank]) else {
            terminal.remark(msg!("campaign-goes-round", count = played.len()));
            break;
        };
        game = content.try_start(&Setup { seed, ..setup })?;
    }
    let mut whole = as_json(&game);
    whole["levels"] = json!(played);
    if format == Format::Json { Ok(terminal.json(&whole)?) } else { Ok(()) }
}

pub fn replay(terminal: &mut Terminal, file: &Path, edition: &Edition, format: Format) -> CommandResult {
    let save = Save::try_read(file)?;
    let game = edition.content_for(terminal, &save, file)?.try_replay(&save)?;
    tell(terminal, &game, format, Ok(()))
}

fn tell(terminal: &mut Terminal, game: &Game, format: Format, played: Result<(), Refusal>) -> CommandResult {
    let seed = game.setup().seed;
    if format == Format::Text {
        terminal.story(&game.story(0, None))?;
    }
    played.map_err(Failure::from)?;
    if format == Format::Text {
        terminal.styled(BOLD, &format!("\n{}", game.verdict()?))?;
        let summary = say!(
            game.ruleset().content.language,
            "run-summary",
            seed = seed.to_string(),
            count = game.decision_count(),
            hash = game.state_hash_in_hex()
        );
        return Ok(terminal.line(&summary.text)?);
    }
    Ok(terminal.json(&as_json(game))?)
}

fn as_json(game: &Game) -> serde_json::Value {
    json!({
        "seed": game.setup().seed,
        "winner": game.winner().map(|winner| game.players()[winner]),
        "stars": game.winner().and_then(|winner| game.stars(winner)),
        "turns": game.turn(),
        "choices": game.decision_count(),
        "state_hash": game.state_hash_in_hex(),
    })
}
