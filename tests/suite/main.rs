//! Fronde's tests, as one program so that it is linked once.

mod arcs;
mod campaign;
mod ci;
mod commands;
mod content;
mod faults;
mod files;
mod format;
mod games;
mod host;
mod layers;
mod lsp;
mod manual;
mod mistakes;
mod mods;
mod mutations;
mod released;
mod rulebook;
mod saves;
mod serve;
mod signature;
mod sim;
mod support;
mod translations;
mod views;
mod why;
