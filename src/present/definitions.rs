//! The words that go with the ids of a view.

use crate::compile::ir::{Base, Kind};
use crate::game::{Game, Refusal};
use crate::present::ruletext::RuleText;
use crate::vm::World;

/// Something that the content defines, such as a district, a type of unit or a card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// Its kind or enum, such as `district`.
    pub kind: String,
    /// As a [`View`](super::View) writes it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// What its author says about it.
    pub text: String,
    /// What it takes and what it does, in words made from its rules.
    pub rules: String,
}

impl crate::game::Content {
    /// What the manifest of the main pack says of it.
    pub(crate) fn description(&self) -> super::words::Words {
        let main = self.program.main_pack;
        self.language.text(self.catalogues[main].manifest, std::slice::from_ref(&self.packs[main].0.description), &[])
    }
}

impl Game {
    pub(crate) fn try_definitions(&self) -> Result<Vec<Definition>, Refusal> {
        self.definitions_of(|kind| !kind.is_private, &self.ruleset().image.start)
    }

    pub(crate) fn try_introduction(&self) -> Result<Vec<Definition>, Refusal> {
        self.definitions_of(|kind| kind.one_at_a_time, &self.reported(self.common_view())?)
    }

    fn definitions_of(&self, is_wanted: fn(&Kind) -> bool, world: &World) -> Result<Vec<Definition>, Refusal> {
        let (narrator, mut definitions) = (self.ruleset().narrator(), Vec::new());
        for (id, kind) in narrator.program.kinds.iter().filter(|(_, kind)| is_wanted(kind)) {
            let base = Base::Definition(id);
            for position in narrator.present[id].members() {
                let entry = self.reported(narrator.rules(world, base, position))?;
                definitions.push(Definition {
                    kind: kind.name.clone(),
                    id: narrator.stored_name(world, base, position),
                    name: self.reported(narrator.name(world, base, position))?.text,
                    text: self.reported(narrator.text_of(world, id, position))?,
                    rules: RuleText::in_one(&entry.sentences()),
                });
            }
        }
        Ok(definitions)
    }
}
