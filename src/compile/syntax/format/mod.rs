//! Puts a file in the one style.
//!
//! A file is read as a row of [tokens](token), each with the comments and line breaks before it. Where lines end is
//! mostly the designer's choice: [`lines`] drops the breaks that the style has no place for and adds those that it
//! demands, [`fit`] adds more where a line is too long, and [`print`] does the spaces and the margins.
//!
//! Invariant: a result has been read again and found to [mean the same](essence), and formatting leaves it as it is.

mod essence;
mod fit;
mod gap;
mod lines;
mod print;
mod read;
mod style;
mod text;
mod token;

use pest::Parser as _;

use super::builder::TreeBuilder;
use super::{Grammar, Rule, scan};
use crate::source::FileId;
use essence::Essence;
use token::Token;

/// A break made late in one pass may call for an earlier one, which the next pass makes.
const PASSES: usize = 6;

/// Takes and gives text with `\n` line ends and no byte-order mark.
///
/// Gives nothing if the text has a syntax error, or if the result would be larger than a file may be or would not
/// mean the same.
pub fn format(text: &str) -> Option<String> {
    let (mut formatted, essence) = pass(text)?;
    if formatted == text {
        return Some(formatted);
    }
    for _ in 0..PASSES {
        let (again, new_essence) = pass(&formatted)?;
        if again == formatted {
            return (new_essence == essence).then_some(formatted);
        }
        formatted = again;
    }
    None
}

fn pass(text: &str) -> Option<(String, Essence)> {
    let (tokens, essence) = understand(text)?;
    Some((print::print(lines::Lines::settle(tokens))?, essence))
}

fn understand(text: &str) -> Option<(Vec<Token<'_>>, Essence)> {
    let (file, mut mistakes) = (FileId::default(), Vec::new());
    let scanned = scan::scan(file, text, &mut mistakes);
    let pairs = Grammar::parse(Rule::file, &scanned.text).ok()?;
    if pairs.clone().any(|pair| pair.as_rule() == Rule::broken) {
        return None;
    }
    let mut builder = TreeBuilder::new(file, &scanned.text, &mut mistakes);
    for declaration in pairs.clone().filter(|pair| pair.as_rule() == Rule::declaration) {
        builder.declaration(declaration);
    }
    let wordings = builder.wordings;
    if !mistakes.is_empty() {
        return None;
    }
    let (tokens, outline) = read::read(text, pairs);
    let essence = Essence::of(text, &tokens, outline, wordings);
    Some((tokens, essence))
}
