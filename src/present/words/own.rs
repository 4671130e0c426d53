//! Fronde's own messages, in the two languages that are built in.

use std::sync::LazyLock;

use crate::compile::translation::{Bundle, bundle};

/// One file of messages, in English and in French.
pub struct MessageFile {
    pub name: &'static str,
    pub english: &'static str,
    pub french: &'static str,
}

macro_rules! file {
    ($name:literal) => {
        MessageFile {
            name: $name,
            english: include_str!(concat!("en/", $name, ".ftl")),
            french: include_str!(concat!("fr/", $name, ".ftl")),
        }
    };
}

pub const FOR_PLAYERS: &[MessageFile] = &[file!("game"), file!("page")];
pub const FOR_AUTHORS: &[MessageFile] = &[
    file!("common"),
    file!("syntax"),
    file!("checker"),
    file!("packs"),
    file!("translations"),
    file!("running"),
    file!("reports"),
    #[cfg(feature = "session")]
    file!("session"),
    #[cfg(feature = "ide")]
    file!("editor"),
    #[cfg(feature = "cli")]
    file!("commands"),
    #[cfg(feature = "cli")]
    file!("help"),
];

fn read(code: &str, files: &[MessageFile], text: fn(&MessageFile) -> &'static str) -> Bundle {
    bundle(code, &files.iter().map(text).collect::<String>())
}

// A game that goes well never reads the authors' messages.
pub static ENGLISH: [LazyLock<Bundle>; 2] = [
    LazyLock::new(|| read("en", FOR_PLAYERS, |file| file.english)),
    LazyLock::new(|| read("en", FOR_AUTHORS, |file| file.english)),
];
pub static FRENCH: [LazyLock<Bundle>; 2] = [
    LazyLock::new(|| read("fr", FOR_PLAYERS, |file| file.french)),
    LazyLock::new(|| read("fr", FOR_AUTHORS, |file| file.french)),
];
