//! What an editor asks about content, answered by the compiler that `check` uses. It knows no protocol.
//!
//! Invariant: a name means here what the checker took it to mean. Nothing in this folder looks a name up.

mod analysis;
mod completion;
mod description;
mod formatting;
mod hints;
mod hover;
mod navigation;
mod nearby;
mod outline;
mod place;
#[cfg(feature = "studio")]
pub mod placing;
mod problems;
mod rename;
mod repair;
mod scan;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workspace;

pub use completion::Completion;
pub use description::{SymbolSort, Synopsis};
pub use outline::OutlineItem;
pub use place::{Edit, EditorFile, EditorPlace, EditorPoint};
pub use problems::Problem;
pub use workspace::Workspace;
