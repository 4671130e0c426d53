//! Turns the files of a game's packs into one checked program, in the effect IR. It never runs a game.

pub mod analysis;
pub mod check;
pub mod conventions;
pub mod ir;
pub mod lint;
pub mod pack;
pub mod picture;
pub mod syntax;
pub mod translation;
