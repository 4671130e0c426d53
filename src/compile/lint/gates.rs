//! Gates that name a level or a player which is not there, and so would never be judged.

use crate::compile::ir::{KindId, Program};
use crate::compile::pack::Packs;
use crate::source::{Code, Diagnostic};

pub fn check_gates(packs: &Packs, program: &Program) -> Vec<Diagnostic> {
    let names = |kind: Option<KindId>| {
        kind.into_iter().flat_map(|kind| &program.kinds[kind].things).map(|&thing| &*program.things[thing].name)
    };
    let mut errors = Vec::new();
    for gate in packs.packs[packs.main..].iter().flat_map(|pack| &pack.manifest.gates) {
        let level = gate.level.iter().map(|level| ("level", level, program.level_kind()));
        let players = gate.wins.keys().map(|player| ("player", player, program.players.map(|players| players.kind)));
        for (what, name, kind) in
            level.chain(players).filter(|(_, name, kind)| !names(*kind).any(|known| known == *name))
        {
            let written = gate.names.iter().find(|written| written.0 == *name).map(|written| written.1);
            let error = Diagnostic::new(
                Code::UnknownName,
                written.or(gate.span),
                format!("this gate names a {what} `{name}`, and there is none"),
            );
            errors.push(error.suggest(name, names(kind)));
        }
    }
    errors
}
