//! Turns text into a syntax tree, with one error for each declaration that does not parse, and formats it.
//!
//! `build.rs` compiles this folder too, with `source`, so a crate that either uses is a build dependency as well.

pub mod ast;
mod builder;
mod cache;
mod declarations;
mod errors;
mod expressions;
mod format;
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

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/fronde.pest"]
struct Grammar;

pub fn parse(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> ast::File {
    let scanned = scan::scan(file, text, diagnostics);
    let mut tree = ast::File::default();
    for skipped in &scanned.skipped {
        tree.broken_names.extend(errors::names_defined_by(&text[skipped.clone()]));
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
                builder.report(errors::explain(file, text, start, &error));
            }
        }
        builder.offset = end;
    }
    ast::File { phrases: builder.phrases, wordings: builder.wordings, ..tree }
}
