//! `fronde ir`: the IR of a pack and its mods, or of what has one name.

use unicode_normalization::UnicodeNormalization;

use super::flags::PackFlags;
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::ir::print;
use crate::source::{closest, msg};

pub fn ir(terminal: &mut Terminal, packs: &PackFlags, name: Option<&str>) -> CommandResult {
    let content = packs.content(terminal)?;
    let program = &content.program;
    let name: Option<String> = name.map(|name| name.nfc().collect());
    let text = print(program, &content.sources, &|found, pack| {
        name.as_ref().map_or(pack >= program.main_pack, |name| name == found)
    });
    if let Some(name) = name
        && text.is_empty()
    {
        let things = program.things.values().map(|thing| &*thing.name);
        let functions = program.functions.values().map(|function| &*function.name);
        return Err(Failure::request(match closest(&name, things.chain(functions)) {
            Some(near) => msg!("ir-has-a-near-name", name = &name, near = near),
            None => msg!("ir-has-no-such-name", name = &name),
        }));
    }
    Ok(terminal.line(text.trim_end())?)
}
