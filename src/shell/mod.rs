//! The front ends. Only this folder touches files, clocks, threads and sockets, and it holds no rule.
#![allow(clippy::disallowed_types)]

#[cfg(all(feature = "browser", target_family = "wasm"))]
mod browser;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod disk;
#[cfg(any(feature = "cli", feature = "studio"))]
mod export;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod http;
pub mod library;
#[cfg(feature = "lsp")]
mod lsp;
#[cfg(feature = "cli")]
mod surroundings;
