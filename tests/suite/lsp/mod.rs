//! The language server, driven over its standard input and output. `‸` marks the cursor.

mod addresses;
mod capabilities;
mod completion;
mod diagnostics;
mod editor;
mod languages;
mod navigation;
mod protocol;
mod reading;
mod rename;
