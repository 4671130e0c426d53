//! Moves in the game being played: a person's, taking one back, and the bots'.

use std::time::Duration;

use super::table::BotStreak;
use super::{PageHandler, Table};
use crate::game::{Game, Journal, Recorder, Refusal, State};
use crate::present::tell;
use crate::present::words::say;
use crate::vm::{Audience, Dice, Fault, Sight};

/// Bots are stopped after this many choices with none for a person, since the page waits for them.
const MOST_IN_A_ROW: usize = 5_000;
/// They are stopped after this many, if those have taken longer than `PATIENCE`.
const MOST_IN_A_SLOW_ROW: usize = 100;
const PATIENCE: Duration = Duration::from_secs(60);
/// How many deals of the hidden cards a choice must be blind to, before it can be taken back.
const DEALS_TRIED: u64 = 6;

impl PageHandler<'_> {
    /// Changes the game by a person's hand. If that fails, the game stays as it was.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut game = self.game()?.clone();
        change(&mut game)?;
        let before = self.go_on_with(game)?;
        let table = self.table_mut()?;
        if !can_be_undone(&before, &table.game) {
            table.undo.clear();
        } else if !before.state.driver.is_filling_in() {
            table.undo.push(before);
        }
        self.after_a_move();
        Ok(())
    }

    /// Undoes the last move, whether it was a choice or a change to the plan.
    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        let table = self.table_mut()?;
        let game = match table.undo.pop() {
            Some(earlier) => earlier.in_language(&table.game.ruleset().content.language.code)?,
            None => {
                let mut game = table.game.clone();
                game.try_take_back()?;
                game
            }
        };
        self.go_on_with(game)?;
        self.after_a_move();
        Ok(())
    }

    /// Replaces the game on the table after a move, and returns the old one.
    fn go_on_with(&mut self, game: Game) -> Result<Game, Refusal> {
        self.set_aside_what_an_edit_lost();
        let table = self.table_mut()?;
        (table.faults, table.notes, table.secret_notes, table.bot_streak) = Default::default();
        table.is_begun = true;
        Ok(std::mem::replace(&mut table.game, game))
    }

    fn after_a_move(&mut self) {
        self.page.version += 1;
        self.keep();
        if let (Err(error), Some(table)) = (self.keep_stars(), &mut self.page.table) {
            table.show_error(error);
        }
    }

    /// Bots play until a person must choose, or until `pause` has passed. A fault is shown like an error in the files,
    /// and the bot tries again once those change.
    pub(super) fn let_bots_play(&mut self, pause: Option<Duration>) {
        let Some(table) = self.page.table.as_mut().filter(|table| table.waits_for_a_bot()) else { return };
        let (started, earlier) = (self.surroundings.now(), table.bot_streak.time);
        while table.waits_for_a_bot() {
            play_one_choice(table);
            let spent = self.surroundings.now().saturating_sub(started);
            table.bot_streak.time = earlier + spent;
            if pause.is_some_and(|pause| spent > pause) {
                break;
            }
        }
        // Bots would make the same choices again, so theirs need not be stored until they are done.
        if table.waits_for_a_bot() || !table.is_stored || table.rerun.is_some() {
            self.page.version += 1;
        } else {
            self.after_a_move();
        }
    }
}

fn play_one_choice(table: &mut Table) {
    let BotStreak { choices, time, .. } = table.bot_streak;
    if choices >= MOST_IN_A_ROW || (choices >= MOST_IN_A_SLOW_ROW && time > PATIENCE) {
        table.notes.push(say!(table.game.ruleset().content.language, "bots-never-stop", count = choices).text);
        table.bot_streak.is_stopped = true;
    } else if let Err(error) = table.seating.bot.play(&mut table.game) {
        table.show_error(error);
        table.bot_streak.is_stopped = true;
    }
    table.bot_streak.choices += 1;
}

fn can_be_undone(before: &Game, after: &Game) -> bool {
    match before.deciding() {
        Some(player) if after.deciding() == Some(player) => {
            before.state.driver.planning().is_some() || has_revealed_nothing(before, after, player).unwrap_or(false)
        }
        _ => false,
    }
}

/// Whether the last choice of a flow rolled nothing, and looks the same to its player however the hidden cards lie.
fn has_revealed_nothing(before: &Game, after: &Game, player: usize) -> Result<bool, Fault> {
    let Some(&option) = after.timeline.choices().last().filter(|_| before.state.world.dice == after.state.world.dice)
    else {
        return Ok(false);
    };
    let narrator = before.ruleset().narrator();
    let outcome = |mut state: State| {
        let mut journal = Journal::default();
        state.decide(&narrator, option as usize, &mut Recorder::new(&mut journal))?;
        let options: Vec<u64> = (0..state.option_count()).map(|option| state.driver.option_key(option)).collect();
        let view = narrator.seen_by(&state.world, Some(player))?;
        Ok::<_, Fault>((state.deciding(), options, view, tell(&narrator, journal.entries(), Some(player))))
    };
    let (real, sight) =
        (outcome(before.state.clone())?, Sight::of(&narrator, &before.state.world, Audience::only(player))?);
    for deal in 0..DEALS_TRIED {
        let mut twin = before.state.clone();
        narrator.conceal(&before.state.world, &sight, &mut twin.world, Some(&mut Dice::new(deal)))?;
        if outcome(twin)? != real {
            return Ok(false);
        }
    }
    Ok(true)
}
