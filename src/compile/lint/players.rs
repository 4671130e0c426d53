//! Players for whom the game has no seat.

use super::Linter;
use crate::compile::conventions::BaseKind;
use crate::source::{Code, Diagnostic, msg};

impl Linter<'_> {
    pub(super) fn players(&mut self) {
        let Some(players) = self.program.players else { return };
        for &id in self.program.kinds[players.kind].things.iter().skip(players.most) {
            let (player, most) = (&self.program.things[id], players.most);
            let (message, hint) = if self.base_kind(BaseKind::Side) == Some(players.kind) {
                (msg!("third-side-has-no-seat", name = &player.name), msg!("use-a-neutral-power"))
            } else {
                (msg!("player-has-no-seat", most = most, name = &player.name), msg!("remove-player-or-add-seats"))
            };
            self.warnings.push(Diagnostic::new(Code::NoSeat, player.span, message).hint(hint));
        }
    }
}
