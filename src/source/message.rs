//! What Fronde has to say, as a key and typed values. The sentences are in `compile/translation/messages`.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Box<[(&'static str, Argument)]>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Argument {
    /// The same in every language: a path, or something that an author wrote.
    Text(String),
    Number(i64),
    /// A noun, or the cause that follows a colon.
    Message(Message),
    /// With the key of the message that joins the last two.
    List(Vec<Argument>, &'static str),
}

/// `msg!("unknown-field", kind = kind, field = name)`. The key is written out, so that a test can find every one.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::source::Message {
            key: $key,
            arguments: Box::new([$((stringify!($name), $crate::source::Argument::from($value))),*]),
        }
    };
}
pub(crate) use msg;

impl Message {
    /// For words that are not Fronde's, such as an author's own.
    pub fn verbatim(text: impl Into<String>) -> Self {
        msg!("verbatim", text = text.into())
    }
}

/// Code between backticks, as an item of a list.
pub fn quoted(code: impl std::fmt::Display) -> Argument {
    Argument::Text(format!("`{code}`"))
}

/// "x, y and z"
pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List(items.into_iter().map(Into::into).collect(), "and")
}

/// "x, y or z"
pub fn one_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List(items.into_iter().map(Into::into).collect(), "or")
}

macro_rules! arguments {
    ($($($from:ty),+ => |$value:ident| $made:expr;)*) => {$($(
        impl From<$from> for Argument {
            fn from($value: $from) -> Self {
                $made
            }
        }
    )+)*};
}

arguments! {
    String => |text| Self::Text(text);
    &String, &str, &&str, char => |text| Self::Text(text.to_string());
    &Path, &PathBuf => |path| Self::Text(path.display().to_string());
    i64 => |number| Self::Number(number);
    i32, u32, u16 => |number| Self::Number(number.into());
    usize, u64 => |number| i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number);
    Message => |message| Self::Message(message);
    io::Error, &io::Error => |message| Self::Message(message.into());
    &Message => |message| Self::Message(message.clone());
}

/// Carries a message through code that only knows errors of input and output.
#[derive(Debug)]
struct Carried(Message);

impl std::fmt::Display for Carried {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.0.key)
    }
}

impl std::error::Error for Carried {}

impl From<Message> for io::Error {
    fn from(message: Message) -> Self {
        Self::other(Carried(message))
    }
}

impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        use io::ErrorKind::*;
        if let Some(Carried(message)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
            return message.clone();
        }
        let original = error.to_string();
        match error.kind() {
            NotFound => msg!("system-not-found", original = original),
            PermissionDenied => msg!("system-not-allowed", original = original),
            AlreadyExists => msg!("system-exists-already", original = original),
            IsADirectory => msg!("system-is-a-folder", original = original),
            NotADirectory => msg!("system-is-no-folder", original = original),
            StorageFull | QuotaExceeded => msg!("system-is-full", original = original),
            ReadOnlyFilesystem => msg!("system-is-read-only", original = original),
            AddrInUse => msg!("system-address-in-use", original = original),
            _ => msg!("system-other", original = original),
        }
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}
