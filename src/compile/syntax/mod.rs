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
use pest::iterators::Pairs;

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
    match Grammar::parse(Rule::file, &scanned.text) {
        Ok(pairs) => read_into(tree, file, pairs, diagnostics),
        Err(error) => {
            diagnostics.push(errors::explain(file, &scanned.text, 0, &error));
            tree
        }
    }
}

fn read_into(mut tree: ast::File, file: FileId, pairs: Pairs<Rule>, diagnostics: &mut Vec<Diagnostic>) -> ast::File {
    let mut reader = Reader::new(file, diagnostics);
    for pair in pairs {
        match pair.as_rule() {
            Rule::declaration => tree.declarations.extend(reader.declaration(pair)),
            Rule::broken => {
                let (text, start) = (pair.get_input(), pair.as_span().start());
                tree.broken_names.extend(errors::names_defined_by(pair.as_str()));
                if let Err(error) = Grammar::parse(Rule::alone, &text[start..]) {
                    reader.report(errors::explain(file, text, start, &error));
                }
            }
            _ => {}
        }
    }
    ast::File { phrases: reader.phrases, wordings: reader.wordings, ..tree }
}
