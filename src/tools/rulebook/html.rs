//! A rulebook as a site of one page, with a search, that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Article, Block, Book};
use crate::compile::ir::Id;
use crate::present::atlas::{Atlas, HEIGHT, MapPlace, WIDTH};
use crate::present::words::{Language, Words, say};

const STYLE: &str = include_str!("book.css");
const SEARCH: &str = include_str!("search.js");

pub fn page(book: &Book, language: &Language) -> String {
    let message = |key| say!(language, key).text;
    let page = html! {
        (DOCTYPE)
        html lang=(language.code) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (book.title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                nav aria-label=(message("book-contents")) {
                    input #search type="search" placeholder=(message("book-search")) aria-label=(message("book-search"));
                    ul { @for section in &book.sections { li { a href={ "#" (section.anchor) } { (section.title) } } } }
                }
                main {
                    header {
                        h1 { (book.title) }
                        @if let Some(picture) = &book.picture { img src=(picture) alt=""; }
                        @for words in &book.opening { p { (book.linked(words)) } }
                    }
                    p #nothing hidden { (message("book-nothing-found")) }
                    @for section in &book.sections {
                        section id=(section.anchor) { h2 { (section.title) } (book.markup(&section.blocks, 3)) }
                    }
                }
                script { (PreEscaped(SEARCH)) }
            }
        }
    };
    page.into_string()
}

impl Book {
    fn address(&self, thing: usize) -> Option<String> {
        self.anchors.get(&thing).map(|anchor| format!("#{anchor}"))
    }

    fn linked(&self, words: &Words) -> Markup {
        html! {
            @for (text, to) in words.spans() {
                @if let Some(address) = to.and_then(|to| self.address(to)) { a href=(address) { (text) } } @else { (text) }
            }
        }
    }

    fn markup(&self, blocks: &[Block], depth: usize) -> Markup {
        html! {
            @for block in blocks {
                @match block {
                    Block::Paragraph(words) => p .note { (self.linked(words)) },
                    Block::Table(rows) => table {
                        @for (at, row) in rows.iter().enumerate() {
                            tr { @for cell in row { @if at == 0 { th scope="col" { (cell.text) } } @else { td { (self.linked(cell)) } } } }
                        }
                    },
                    Block::Map(atlas) => (self.map(atlas)),
                    Block::Article(article) => (self.article(article, depth)),
                }
            }
        }
    }

    fn article(&self, article: &Article, depth: usize) -> Markup {
        let anchor = article.thing.and_then(|thing| self.anchors.get(&thing.index()));
        let is_flavour = !article.rules.is_empty() || !article.figures.is_empty();
        html! {
            article id=[anchor] {
                @if let Some(picture) = &article.picture { img src=(picture) alt=""; }
                @match depth { 3 => h3 { (article.title) }, 4 => h4 { (article.title) }, _ => h5 { (article.title) } }
                @for words in &article.story { p .flavour[is_flavour] { (self.linked(words)) } }
                @if !article.figures.is_empty() {
                    dl { @for (label, value) in &article.figures { div { dt { (label.text) } " " dd { (self.linked(value)) } } " " } }
                }
                @if !article.rules.is_empty() { ul { @for rule in &article.rules { li { (self.linked(rule)) } " " } } }
                (self.markup(&article.blocks, depth + 1))
            }
        }
    }

    fn map(&self, atlas: &Atlas) -> Markup {
        // Over a backdrop, the drawing stretches to the picture's shape, so points are given as shares of it.
        let (margin, scale) = if self.backdrop.is_some() { (0.0, 100.0) } else { (9.0, 82.0) };
        let share = |along: i64, size: i64| format!("{:.1}%", margin + scale * along as f64 / size as f64);
        let point = |place: &MapPlace| (share(place.x, WIDTH), share(place.y, HEIGHT));
        html! {
            div .map .bare[self.backdrop.is_none()] {
                @if let Some(backdrop) = &self.backdrop { img src=(backdrop) alt=""; }
                svg {
                    @for &(one, other) in &atlas.borders {
                        @let ((x1, y1), (x2, y2)) = (point(&atlas.places[one]), point(&atlas.places[other]));
                        line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
                    }
                    @for place in &atlas.places {
                        @let (x, y) = point(place);
                        a href=[self.address(place.thing.index())] {
                            circle cx=(x) cy=(y) r="7" {}
                            text x=(x) y=(y) dy="22" { (Words::from(&*place.name).capitalised().text) }
                        }
                    }
                }
            }
        }
    }
}
