//! `fronde run`, where bots play one whole game, and `fronde replay`, where a save does.

use std::path::Path;

use serde_json::json;

use super::terminal::{BOLD, Terminal};
use super::{Failure, Format, Outcome, Packs, Table};
use crate::diagnostic::{Code, count};
use crate::vm::Fault;
use crate::{Bot, Error, Game, Save, limits};

/// Lets a bot make the next choice, unless the game shows no sign of ending.
pub fn let_bot_choose(game: &mut Game, bot: Bot) -> Result<(), Error> {
    if game.decision_count() >= limits::CHOICES_IN_A_GAME {
        let (content, message) =
            (&game.ruleset.content, format!("the game is not over after {} choices", limits::CHOICES_IN_A_GAME));
        let flow = content.program.flow.map(|flow| content.program.functions[flow].span);
        return Err(content.error(&Fault::new(Code::Limit, flow, message)));
    }
    game.decide(bot.choose(game))
}

/// Who won, and how well.
pub fn verdict(game: &Game) -> Result<String, Error> {
    if game.deciding().is_some() {
        return Ok("The game is not over.".into());
    }
    let Some(winner) = game.winner() else { return Ok("Nobody wins.".into()) };
    let turn = game.turn().map_or(String::new(), |turn| format!(" on turn {turn}"));
    let stars =
        game.stars(winner).map_or(String::new(), |stars| format!(", with {} of 3", count(stars as usize, "star")));
    Ok(format!("Victory for {}{turn}{stars}.", game.player_name(winner)?))
}

pub fn run(terminal: &mut Terminal, table: &Table, format: Format, stop_after: Option<usize>) -> Outcome {
    let (mut game, bots) = table.start(0, Bot::RANDOM)?;
    table.keep(&game)?;
    let last = stop_after.map_or(usize::MAX, |more| game.decision_count().saturating_add(more));
    let mut played = Ok(());
    while let (Ok(()), Some(player)) = (&played, game.deciding().filter(|_| game.decision_count() < last)) {
        played = let_bot_choose(&mut game, bots[player]);
    }
    // A game that went wrong is saved too, just before it did.
    let kept = table.keep(&game);
    tell(terminal, &game, format, played.and(kept))
}

pub fn replay(terminal: &mut Terminal, file: &Path, packs: &Packs, format: Format) -> Outcome {
    let save = Save::read(file)?;
    tell(terminal, &packs.load_for(&save, file)?.replay(&save)?, format, Ok(()))
}

fn tell(terminal: &mut Terminal, game: &Game, format: Format, played: Result<(), Error>) -> Outcome {
    let seed = game.setup.seed;
    if format == Format::Text {
        terminal.story(&game.story(0, None))?;
    }
    played.map_err(Failure::from)?;
    let state_hash = format!("{:016x}", game.state_hash());
    if format == Format::Text {
        terminal.styled(BOLD, &format!("\n{}", verdict(game)?))?;
        return Ok(
            terminal.line(&format!("Seed {seed}, {}, state {state_hash}", count(game.decision_count(), "choice")))?
        );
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
