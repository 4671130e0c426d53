//! A rulebook as Markdown. Whatever content wrote is escaped, so it stays text.

use super::{Article, Block, Book};
use crate::compile::ir::Id;
use crate::present::words::Words;
use crate::source::printable;

pub fn escaped(text: &str) -> String {
    let escape = |sign: char| match sign {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '&' | '~' | '$' => format!("\\{sign}"),
        '\n' | '\t' => " ".into(),
        _ => sign.into(),
    };
    printable(text).chars().map(escape).collect()
}

pub fn markdown(book: &Book) -> String {
    let mut parts = vec![format!("# {}", escaped(&book.title))];
    parts.extend(book.opening.iter().map(|words| book.line(words)));
    let link = |section: &super::Section| format!("[{}](#{})", escaped(&section.title), section.anchor);
    parts.push(book.sections.iter().map(link).collect::<Vec<_>>().join(" · "));
    for section in &book.sections {
        parts.push(format!("## <a id=\"{}\"></a>{}", section.anchor, escaped(&section.title)));
        book.blocks(&section.blocks, 3, &mut parts);
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

impl Book {
    fn line(&self, words: &Words) -> String {
        let span = |(text, to): (&str, Option<usize>)| match to.and_then(|to| self.anchors.get(&to)) {
            Some((anchor, _)) => format!("[{}](#{anchor})", escaped(text)),
            None => escaped(text),
        };
        words.spans().into_iter().map(span).collect::<String>().trim_start().into()
    }

    fn blocks(&self, blocks: &[Block], depth: usize, parts: &mut Vec<String>) {
        let row = |cells: &Vec<Words>| {
            format!("| {} |", cells.iter().map(|cell| self.line(cell)).collect::<Vec<_>>().join(" | "))
        };
        for block in blocks {
            match block {
                Block::Paragraph(words) => parts.push(self.line(words)),
                Block::Table(rows) => {
                    let mut lines: Vec<String> = rows.iter().map(row).collect();
                    lines.insert(1, format!("|{}", "---|".repeat(rows[0].len())));
                    parts.push(lines.join("\n"));
                }
                Block::Map(atlas) => {
                    let name = |at: usize| {
                        self.line(&Words::from(&*atlas.places[at].name).linked(atlas.places[at].thing.index()))
                    };
                    let neighbours = |at| atlas.neighbours(at).map(name).collect::<Vec<_>>().join(", ");
                    parts.push(
                        (0..atlas.places.len())
                            .map(|at| format!("- {} ↔ {}\n", name(at), neighbours(at)))
                            .collect::<String>()
                            .trim_end()
                            .into(),
                    );
                }
                Block::Article(article) => self.markdown_article(article, depth, parts),
            }
        }
    }

    fn markdown_article(&self, article: &Article, depth: usize, parts: &mut Vec<String>) {
        let anchor = article.thing.and_then(|thing| self.anchors.get(&thing.index()));
        let anchor = anchor.map_or(String::new(), |(anchor, _)| format!("<a id=\"{anchor}\"></a>"));
        parts.push(format!("{} {anchor}{}", "#".repeat(depth.min(6)), escaped(&article.title)));
        parts.extend(article.story.iter().map(|words| self.line(words)));
        let figure = |(label, value): &(Words, Words)| format!("**{}** {}", self.line(label), self.line(value));
        parts.push(article.figures.iter().map(figure).collect::<Vec<_>>().join(" · "));
        parts.push(article.rules.iter().map(|rule| format!("- {}", self.line(rule))).collect::<Vec<_>>().join("\n"));
        self.blocks(&article.blocks, depth + 1, parts);
    }
}
