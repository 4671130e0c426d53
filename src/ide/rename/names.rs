//! Which names may be given, and which must be kept.

use super::Refusal;
use crate::compile::check::{Meaning, Symbol};
use crate::compile::ir::Program;
use crate::compile::syntax;
use crate::game::FIELDS_FOR_TOOLS;
use crate::ide::scan::is_letter;
use crate::source::FileId;

pub fn approve(program: &Program, symbol: Symbol, old: &str, new: &str) -> Result<(), Refusal> {
    let is_a_word = new.chars().all(is_letter) && new.starts_with(|first: char| !first.is_numeric()) && new != "_";
    let mut errors = Vec::new();
    syntax::parse(FileId::default(), &format!("tag {new}"), &mut errors);
    if is_a_word && new.is_ascii() && !errors.is_empty() {
        return Err(format!("`{new}` is a word of the language. Choose another name."));
    }
    if !is_a_word || !errors.is_empty() {
        return Err(format!("`{new}` cannot be a name. Use letters, digits and `_`, and do not start with a digit."));
    }
    match [old, new].map(|name| part_looked_for(program, symbol, name)) {
        [before, after] if before == after => Ok(()),
        [Some(part), _] => {
            Err(format!("Fronde finds this by `{part}` in its name, so renaming it would change the game."))
        }
        _ => Err(format!("Fronde gives the name `{new}` a meaning of its own. Choose another.")),
    }
}

/// What bots, reports and pages would know something by, if it had this name.
fn part_looked_for<'n>(program: &Program, symbol: Symbol, name: &'n str) -> Option<&'n str> {
    let has_a_measure = || {
        let measure = format!("nearness_of_{name}");
        program.functions.values().any(|function| function.name == measure)
    };
    let is_looked_for = match symbol {
        Symbol::Named(Meaning::Function(_)) => {
            if let Some(start) = ["gauge_", "tally_", "view_"].into_iter().find(|start| name.starts_with(start)) {
                return Some(start);
            }
            name == "outlook" || name.starts_with("nearness_of_")
        }
        Symbol::Named(Meaning::Event(_)) => ["board", "guide", "page"].contains(&name),
        Symbol::Named(Meaning::Variable(_)) => name == "turn" || has_a_measure(),
        Symbol::Field(_) => FIELDS_FOR_TOOLS.contains(&name) || has_a_measure(),
        Symbol::Hook(_) => name == "do",
        _ => false,
    };
    is_looked_for.then_some(name)
}
