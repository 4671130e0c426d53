//! Writes well-typed Fronde programs from a stream of bytes: a fuzzer's, or those of a seeded generator.
//!
//! Each program keeps secrets from one player, the viewer, on behalf of another, the rival. A discreet one never lets
//! them flow into anything that the viewer may notice, so whatever shows of them is the engine's doing.

mod chapter;
mod declarations;
mod grammar;
mod language;
mod whole_game;

use fronde::Content;
use grammar::{Grammar, Level};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Chapter,
    WholeGame,
}

#[derive(Clone)]
pub struct Program {
    pub form: Form,
    pub text: String,
    /// The seat of the viewer, which is 0 or 1. The rival has the other.
    pub viewer: usize,
    /// What `why` can be asked about. Some may not be in a given game.
    pub subjects: Vec<String>,
}

impl Program {
    /// Any program, which may fault and may give its secrets away.
    pub fn any(form: Form, entropy: &mut dyn Iterator<Item = u8>) -> Self {
        Self::new(form, Grammar::new(entropy, Level::Free))
    }

    pub fn discreet(form: Form, entropy: &mut dyn Iterator<Item = u8>) -> Self {
        Self::new(form, Grammar::new(entropy, Level::Open))
    }

    fn new(form: Form, mut grammar: Grammar) -> Self {
        let viewer = grammar.below(2);
        let (draft, players) = match form {
            Form::Chapter => (chapter::write(grammar), chapter::PLAYERS),
            Form::WholeGame => (whole_game::write(grammar), whole_game::PLAYERS),
        };
        let finished = |text: &String| {
            let text = text.replace("VIEWER", players[viewer]).replace("RIVAL", players[1 - viewer]);
            if form == Form::Chapter { text.replace("Player", "Side").replace("players", "sides") } else { text }
        };
        Self { form, text: finished(&draft.text()), viewer, subjects: draft.subjects.iter().map(finished).collect() }
    }

    /// The same but for one number that the opening and each turn use, so that an older save must go on from its stored state.
    pub fn next_edition(&self) -> Self {
        Self { text: self.text.replace("setting revision: Int = ", "setting revision: Int = 1 + "), ..self.clone() }
    }

    /// The paths and texts of a pack called `game`.
    pub fn files(&self) -> [(&'static str, String); 2] {
        let dependencies = if self.form == Form::Chapter { "[dependencies]\nbase = \"1\"\n" } else { "" };
        let manifest = format!("[pack]\nname = \"game\"\nversion = \"1.0.0\"\n{dependencies}");
        [("game/pack.toml", manifest), ("game/main.fronde", self.text.clone())]
    }

    pub fn content(&self) -> Content {
        Content::from_files("game", &[], self.files()).expect("the pack is among the files")
    }
}
