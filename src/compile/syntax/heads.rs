//! Tells the declarations of a file apart by their first words, however the file is laid out.

use std::ops::Range;

use pest::Parser as _;

use super::{Grammar, Rule, scan};
use crate::source::FileId;

/// Where each declaration is, with its head, such as `order strike` or `private fn mood`.
pub fn heads(text: &str) -> Vec<(Range<usize>, &str)> {
    let scanned = scan::scan(FileId::default(), text, &mut Vec::new());
    let pairs = Grammar::parse(Rule::file, &scanned.text).into_iter().flatten();
    let heads = pairs.filter(|pair| pair.as_rule() == Rule::declaration).filter_map(|pair| {
        let whole = pair.as_span().start()..pair.as_span().end();
        let start = pair.into_inner().find(|part| part.as_rule() != Rule::phrase)?.as_span().start();
        let head = text.get(start..whole.end)?.split(['{', '(', '[', '=', '#']).next()?;
        Some((whole, head))
    });
    heads.collect()
}
