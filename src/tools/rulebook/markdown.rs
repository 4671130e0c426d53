//! A rulebook as Markdown. Whatever content wrote is escaped, so it stays text.

use super::{Article, Block, Book};
use crate::compile::ir::Id;
use crate::present::words::Words;
use crate::tools::markdown::{bold, escaped, line, list, table};

pub fn markdown(book: &Book) -> String {
    let mut parts = vec![format!("# {}", escaped(&book.title))];
    parts.extend(book.opening.iter().map(|words| line(&book.inline(words))));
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
    /// Some words, with a link on each name that has an article.
    fn inline(&self, words: &Words) -> String {
        let (mut markdown, mut plain) = (String::new(), String::new());
        for (text, to) in words.spans() {
            match to.and_then(|to| self.anchors.get(&to)) {
                Some(anchor) => {
                    markdown += &format!("{}[{}](#{anchor})", escaped(&std::mem::take(&mut plain)), escaped(text));
                }
                None => plain += text,
            }
        }
        markdown + &escaped(&plain)
    }

    fn blocks(&self, blocks: &[Block], depth: usize, parts: &mut Vec<String>) {
        for block in blocks {
            match block {
                Block::Paragraph(words) => parts.push(line(&self.inline(words))),
                Block::Table(rows) => {
                    parts.push(table(rows.iter().map(|cells| cells.iter().map(|cell| self.inline(cell)).collect())));
                }
                Block::Map(atlas) => {
                    let name = |at: usize| {
                        self.inline(&Words::from(&*atlas.places[at].name).linked(atlas.places[at].thing.index()))
                    };
                    let neighbours = |at| atlas.neighbours(at).map(name).collect::<Vec<_>>().join(", ");
                    parts.push(list((0..atlas.places.len()).map(|at| format!("{} ↔ {}", name(at), neighbours(at)))));
                }
                Block::Article(article) => self.markdown_article(article, depth, parts),
            }
        }
    }

    fn markdown_article(&self, article: &Article, depth: usize, parts: &mut Vec<String>) {
        let anchor = article.thing.and_then(|thing| self.anchors.get(&thing.index()));
        let anchor = anchor.map_or(String::new(), |anchor| format!("<a id=\"{anchor}\"></a>"));
        parts.push(format!("{} {anchor}{}", "#".repeat(depth.min(6)), escaped(&article.title)));
        parts.extend(article.story.iter().map(|words| line(&self.inline(words))));
        let figure = |(label, value): &(Words, Words)| format!("{} {}", bold(&self.inline(label)), self.inline(value));
        parts.push(line(&article.figures.iter().map(figure).collect::<Vec<_>>().join(" · ")));
        parts.push(list(article.rules.iter().map(|rule| self.inline(rule))));
        self.blocks(&article.blocks, depth + 1, parts);
    }
}
