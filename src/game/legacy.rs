//! What one level hands to the next.

use serde::{Deserialize, Serialize};

use super::save::Renames;
use super::save::{Snapshot, handed_on, inherit, inherit_things};
use super::{Content, Game, Refusal, Setup};

/// The state that one level hands to the next, by name. It can be stored with serde, in a format that keeps names,
/// such as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legacy {
    #[serde(flatten)]
    pub(crate) state: Snapshot,
    /// The renames that the content declared already, and that must not be applied again.
    #[serde(rename = "(renamed)", default, skip_serializing_if = "Vec::is_empty")]
    renamed: Vec<(String, String)>,
}

impl Legacy {
    /// The names in `state` must be those of this content.
    pub(crate) fn new(state: Snapshot, content: &Content) -> Self {
        Self { renamed: content.renames().filter(|_| !state.is_empty()).cloned().collect(), state }
    }

    /// Whether nothing is handed on.
    pub fn is_empty(&self) -> bool {
        self.state.is_empty()
    }

    /// The same, by the names that some content has today.
    pub(super) fn under(&self, content: &Content) -> Self {
        let mut state = self.state.clone();
        Renames::since(&self.renamed, content).snapshot(&mut state);
        Self::new(state, content)
    }
}

impl Game {
    pub(crate) fn try_legacy(&self) -> Result<Legacy, Refusal> {
        let state = self.reported(handed_on(&self.ruleset().machine(), &self.state.world))?;
        Ok(Legacy::new(state, &self.ruleset().content))
    }

    /// The names of what this game was handed, but could not take in whole, because its content has changed.
    pub fn not_inherited(&self) -> Vec<&str> {
        let (inherited, mut world) = (&self.ruleset().inherited, self.ruleset().image.start.clone());
        let of_things = inherit_things(&self.ruleset().machine(), inherited, &mut world).unwrap_or_default();
        let mut lost = inherit(&self.ruleset().image, inherited, &mut world);
        lost.extend(inherited.keys().filter(|key| of_things.contains(*key)).map(String::as_str));
        lost
    }

    /// The rank of the level that follows, as the game now stands.
    pub(crate) fn next_level_rank(&self) -> Result<Option<usize>, Refusal> {
        let next = self.reported(self.ruleset().next_level(&self.state.world))?;
        Ok(next.map(|level| self.ruleset().content.program.things[level].position))
    }

    /// How the level that follows starts, if one does.
    pub(crate) fn sequel(&self) -> Result<Option<Setup>, Refusal> {
        let Some(rank) = self.next_level_rank()? else { return Ok(None) };
        let level = Some(self.ruleset().content.levels()[rank].into());
        Ok(Some(Setup { level, legacy: self.try_legacy()?, ..self.setup().clone() }))
    }
}
