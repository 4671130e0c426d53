//! The language server, for editors and for the Studio. It turns messages into questions for [`crate::ide`], and
//! answers into messages.
//!
//! Invariant: only `exit`, or the editor going away, ends it.

mod abilities;
mod answers;
mod documents;
mod markup;
#[cfg(feature = "cli")]
mod on_disk;
#[cfg(feature = "cli")]
mod parent;
mod requests;
mod server;
#[cfg(feature = "cli")]
mod stdio;
pub mod transport;

#[cfg(all(feature = "studio", target_family = "wasm"))]
pub use documents::Addresses;
pub use server::Server;
#[cfg(feature = "cli")]
pub use stdio::serve;
