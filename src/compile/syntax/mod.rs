//! Turns text into a syntax tree, with one error for each declaration that does not parse, and formats it.

pub mod ast;
mod declarations;
mod errors;
mod expressions;
mod format;
mod reader;
mod scan;
mod statements;
mod wording;

use pest::Parser as _;

use crate::source::{Diagnostic, FileId};
pub use format::format;
use reader::Reader;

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
    let mut reader = Reader::new(file, text, diagnostics);
    loop {
        let pair = match Grammar::parse(Rule::next_in_file, &text[reader.offset..]) {
            Ok(mut pairs) => pairs.next(),
            Err(error) => {
                reader.report(errors::explain(file, text, reader.offset, &error));
                break;
            }
        };
        let Some(pair) = pair.filter(|pair| pair.as_rule() != Rule::EOI) else { break };
        let (start, end) = (reader.offset + pair.as_span().start(), reader.offset + pair.as_span().end());
        if pair.as_rule() == Rule::declaration {
            tree.declarations.extend(reader.declaration(pair));
        } else {
            tree.broken_names.extend(errors::names_defined_by(pair.as_str()));
            if let Err(error) = Grammar::parse(Rule::alone, &text[start..]) {
                reader.report(errors::explain(file, text, start, &error));
            }
        }
        reader.offset = end;
    }
    ast::File { phrases: reader.phrases, wordings: reader.wordings, ..tree }
}
