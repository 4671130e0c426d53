//! `fronde run`, where bots play one whole game, and `fronde replay`, where a save does.

use std::path::Path;

use serde_json::json;

use super::flags::Company;
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Edition, Failure, Format, GameFlags};
use crate::game::{Game, Refusal, Save};
use crate::present::words::say;
use crate::tools::bots::Bot;

pub fn run(terminal: &mut Terminal, flags: &GameFlags, format: Format, stop_after: Option<usize>) -> CommandResult {
    let (mut game, save) = flags.start(terminal, 0, true)?;
    let (bots, remarks) = (flags.bots(&game, Bot::RANDOM)?, save.map(|save| save.0.remarks).unwrap_or_default());
    let company = Company { people: &[], bots: &bots, remarks: &remarks };
    flags.keep(&game, &company)?;
    let last = stop_after.map_or(usize::MAX, |more| game.decision_count().saturating_add(more));
    let mut played = Ok(());
    while played.is_ok()
        && game.decision_count() < last
        && let Some(player) = game.deciding()
    {
        played = bots[player].play(&mut game);
    }
    // A game that went wrong is saved too, just before it did.
    let kept = flags.keep(&game, &company);
    tell(terminal, &game, format, played.and(kept))
}

pub fn replay(terminal: &mut Terminal, file: &Path, edition: &Edition, format: Format) -> CommandResult {
    let save = Save::try_read(file)?;
    let game = edition.content_for(terminal, &save, file)?.try_replay(&save)?;
    tell(terminal, &game, format, Ok(()))
}

fn tell(terminal: &mut Terminal, game: &Game, format: Format, played: Result<(), Refusal>) -> CommandResult {
    let seed = game.setup.seed;
    if format == Format::Text {
        terminal.story(&game.story(0, None))?;
    }
    played.map_err(Failure::from)?;
    let state_hash = format!("{:016x}", game.state_hash());
    if format == Format::Text {
        terminal.styled(BOLD, &format!("\n{}", game.verdict()?))?;
        let summary = say!(
            game.ruleset.content.language,
            "run-summary",
            seed = seed.to_string(),
            count = game.decision_count(),
            hash = state_hash
        );
        return Ok(terminal.line(&summary.text)?);
    }
    Ok(terminal.json(&json!({
        "seed": seed,
        "winner": game.winner().map(|winner| game.players()[winner]),
        "stars": game.winner().and_then(|winner| game.stars(winner)),
        "turns": game.turn(),
        "choices": game.decision_count(),
        "state_hash": state_hash,
    }))?)
}
