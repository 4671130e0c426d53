//! Runs the IR: lowers it to register code for one level and its settings, and interprets that over flat state.
//!
//! It knows nothing of turns, of JSON or of any language of people.

mod addresses;
mod cells;
mod code;
mod columns;
mod concealment;
mod dice;
mod fault;
mod filter_cache;
mod footprint;
mod frames;
mod indexes;
mod instruction;
mod layout;
mod lower;
mod machine;
mod memos;
mod offers;
mod optimise;
mod piles;
mod prices;
mod profile;
mod quick;
mod registers;
mod run;
mod sight;
mod step;
mod stored_text;
mod text;
mod thread;
mod trouble;
mod value;
#[cfg(all(feature = "browser", target_family = "wasm"))]
mod wasm;
mod world;

pub use code::{Config, HostSite, Image};
pub use dice::Dice;
pub use fault::Fault;
pub use machine::{Machine, SpareThreads};
pub use profile::Profile;
pub use sight::{Audience, Sight};
pub use stored_text::TextPart;
pub use text::{Expansion, Token};
pub use thread::{Luck, Note, Stop, Thread};
pub use value::Value;
pub use world::World;
