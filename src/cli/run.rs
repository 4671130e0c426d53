//! `fronde run`: bots play one whole game.

use serde_json::json;

use super::terminal::{BOLD, Terminal};
use super::{Failure, Format, Outcome, Table};
use crate::diagnostic::{Code, count};
use crate::vm::Fault;
use crate::{Bot, Error, Game, limits};

/// Lets a bot make the next choice, unless the game shows no sign of ending.
pub fn let_bot_choose(game: &mut Game, bot: &mut Bot) -> Result<(), Error> {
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
    let Some(winner) = game.winner() else { return Ok("Nobody wins.".into()) };
    let turn = game.turn().map_or(String::new(), |turn| format!(" on turn {turn}"));
    let stars =
        game.stars(winner).map_or(String::new(), |stars| format!(", with {} of 3", count(stars as usize, "star")));
    Ok(format!("Victory for {}{turn}{stars}.", game.player_name(winner)?))
}

pub fn run(terminal: &mut Terminal, table: &Table, format: Format) -> Outcome {
    let seed = table.seed.unwrap_or(0);
    let (mut game, mut bots) = table.start(seed)?;
    let mut played = Ok(());
    while let (Ok(()), Some(player)) = (&played, game.deciding()) {
        played = let_bot_choose(&mut game, &mut bots[player]);
    }
    if format == Format::Text {
        terminal.story(&game.story(0, None))?;
    }
    played.map_err(Failure::from)?;
    let state_hash = format!("{:016x}", game.state_hash());
    if format == Format::Text {
        terminal.styled(BOLD, &format!("\n{}", verdict(&game)?))?;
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
