//! The files of Fronde's own messages. A build has only those that its features can say.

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
            english: include_str!(concat!("messages/en/", $name, ".ftl")),
            french: include_str!(concat!("messages/fr/", $name, ".ftl")),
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
    #[cfg(feature = "ide")]
    file!("lab"),
    #[cfg(feature = "session")]
    file!("session"),
    #[cfg(feature = "ide")]
    file!("editor"),
    #[cfg(feature = "cli")]
    file!("commands"),
    #[cfg(feature = "cli")]
    file!("help"),
];
