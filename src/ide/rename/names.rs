//! Which names may be given, and which must be kept.

use super::Objection;
use crate::compile::check::{Meaning, Symbol};
use crate::compile::conventions::Sought;
use crate::compile::ir::{Hook, Program};
use crate::compile::syntax;
use crate::ide::scan::is_letter;
use crate::source::{FileId, msg};

pub fn approve(program: &Program, symbol: Symbol, old: &str, new: &str) -> Result<(), Objection> {
    let is_a_word = new.chars().all(is_letter) && new.starts_with(|first: char| !first.is_numeric()) && new != "_";
    let mut errors = Vec::new();
    syntax::parse(FileId::default(), &format!("tag {new}"), &mut errors);
    if is_a_word && new.is_ascii() && !errors.is_empty() {
        return Err(msg!("rename-to-a-keyword", new = new));
    }
    if !is_a_word || !errors.is_empty() {
        return Err(msg!("rename-to-no-name", new = new));
    }
    match [old, new].map(|name| part_looked_for(program, symbol, name)) {
        [before, after] if before == after => Ok(()),
        [Some(part), _] => Err(msg!("rename-found-by-its-name", part = part)),
        _ => Err(msg!("rename-to-a-convention", new = new)),
    }
}

/// What bots, reports and pages would know something by, if it had this name.
fn part_looked_for<'n>(program: &Program, symbol: Symbol, name: &'n str) -> Option<&'n str> {
    let sought = match symbol {
        Symbol::Named(Meaning::Function(_)) => Sought::Formula,
        Symbol::Named(Meaning::Event(_)) => Sought::Event,
        Symbol::Named(Meaning::Variable(_)) => Sought::Variable,
        Symbol::Field(_) => Sought::Field,
        Symbol::Hook(_) if name == Hook::DO => return Some(name),
        _ => return None,
    };
    sought.part_of(name, program)
}
