//! Turns text into a syntax tree, with one error for each declaration that does not parse, and formats it.
//!
//! `build.rs` compiles this folder too, with `source`, so a crate that either uses is a build dependency as well.

pub mod ast;
mod builder;
mod cache;
pub mod cells;
mod declarations;
mod errors;
mod expressions;
mod format;
pub mod french;
mod guesses;
#[cfg(feature = "cli")]
pub mod heads;
mod relocate;
mod scan;
mod statements;
mod translatable;

use pest::Parser as _;

use crate::source::{Diagnostic, FileId};
use builder::TreeBuilder;
pub use cache::{ParseCache, pieces_of};
pub use format::format;
use guesses::Broken;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/fronde.pest"]
struct Grammar;

pub fn parse(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> ast::File {
    let known_before = diagnostics.len();
    let scanned = scan::scan(file, text, diagnostics);
    let mut tree = ast::File::default();
    for (skipped, error) in scanned.skipped.iter().zip(&mut diagnostics[known_before..]) {
        tree.broken_names.extend(errors::names_defined_by(&text[skipped.clone()]));
        // An apostrophe in a name stops the scan.
        if let Some(mistake) = error.span.filter(|_| error.message.key == "wrong-quotes")
            && let Some(better) = (Broken { text, declaration: skipped.clone(), mistake }).name_of_several_words()
        {
            *error = better;
        }
    }
    // Pest's tokens take many times the room of their text, so it is given one declaration at a time.
    let text = &scanned.text;
    let mut builder = TreeBuilder::new(file, text, diagnostics);
    loop {
        let pair = match Grammar::parse(Rule::next_in_file, &text[builder.offset..]) {
            Ok(mut pairs) => pairs.next(),
            Err(error) => {
                builder.report(errors::explain(file, text, builder.offset, &error));
                break;
            }
        };
        let Some(pair) = pair.filter(|pair| pair.as_rule() != Rule::EOI) else { break };
        let (start, end) = (builder.offset + pair.as_span().start(), builder.offset + pair.as_span().end());
        if pair.as_rule() == Rule::declaration {
            tree.declarations.extend(builder.declaration(pair));
        } else {
            tree.broken_names.extend(errors::names_defined_by(pair.as_str()));
            if let Err(error) = Grammar::parse(Rule::alone, &text[start..]) {
                let error = errors::explain(file, text, start, &error);
                let broken = error.span.map(|mistake| Broken { text, declaration: start..end, mistake });
                let guess =
                    broken.and_then(|broken| broken.french_keyword().or_else(|| broken.name_of_several_words()));
                builder.report(guess.unwrap_or(error));
            }
        }
        builder.offset = end;
    }
    (tree.phrases, tree.wordings) = (builder.phrases, builder.wordings);
    // The rest of the file may already use a name as it should have been written.
    let misnamed = diagnostics[known_before..].iter().filter(|error| error.message.key == "name-of-several-words");
    tree.broken_names.extend(misnamed.filter_map(|error| Some(error.fix.as_ref()?.1.clone())));
    tree
}
