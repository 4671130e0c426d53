//! Players for whom the game has no seat.

use super::Linter;
use crate::compile::conventions::BaseKind;
use crate::source::{Code, Diagnostic};

impl Linter<'_> {
    pub(super) fn players(&mut self) {
        let Some(players) = self.program.players else { return };
        for &id in self.program.kinds[players.kind].things.iter().skip(players.most) {
            let (player, most) = (&self.program.things[id], players.most);
            let (reason, hint) = if self.base_kind(BaseKind::Side) == Some(players.kind) {
                (
                    "a chapter has two sides".into(),
                    "for a third force, a neutral `power` may serve; `patch side` renames a side",
                )
            } else {
                (format!("this game seats {most} at most"), "remove it, or raise the number after `players`")
            };
            let message = format!("{reason}, so `{}` is never in the game", player.name);
            self.warnings.push(Diagnostic::new(Code::NoSeat, player.span, message).hint(hint));
        }
    }
}
