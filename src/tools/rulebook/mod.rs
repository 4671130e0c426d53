//! A game's rulebook, written from its IR: first as plain data, then as a page or as Markdown.
//! `reference` is its counterpart for designers.

mod articles;
mod html;
mod markdown;
mod reference;
mod sections;

use std::collections::BTreeMap;

pub use html::page;
pub use markdown::markdown;
pub use reference::reference;

use crate::compile::ir::ThingId;
use crate::game::{Content, Error, Ruleset, Setup};
use crate::present::atlas::Atlas;
use crate::present::words::Words;
use crate::source::Span;
use crate::vm::{Config, Fault};

pub struct Book {
    title: String,
    opening: Vec<Words>,
    sections: Vec<Section>,
    /// By the number of each definition that has an article: its anchor.
    anchors: BTreeMap<usize, String>,
    /// The places that had no words or too many, each with advice for its author.
    pub unphrased: BTreeMap<Span, String>,
}

struct Section {
    anchor: String,
    title: String,
    blocks: Vec<Block>,
}

enum Block {
    Paragraph(Words),
    /// Its first row is its header.
    Table(Vec<Vec<Words>>),
    Map(Atlas),
    Article(Article),
}

#[derive(Default)]
struct Article {
    thing: Option<ThingId>,
    title: String,
    /// What its author says of it.
    story: Vec<Words>,
    figures: Vec<(Words, Words)>,
    rules: Vec<Words>,
    blocks: Vec<Block>,
}

struct BookWriter<'a> {
    content: &'a Content,
    /// One for each level, the one whose numbers are told first.
    rulesets: Vec<Ruleset>,
    unphrased: BTreeMap<Span, String>,
}

impl Book {
    pub fn of(content: &Content, setup: &Setup) -> Result<Self, Error> {
        let players = setup.players.or(content.program.players.map(|players| players.most));
        let first = Ruleset::for_setup(content, &Setup { players, ..setup.clone() })?;
        let config = first.image.config.clone();
        let others = content.level_things().iter().filter(|&&level| Some(level) != config.level);
        let others = others.map(|&level| Ruleset::new(content, Config { level: Some(level), ..config.clone() }, &[]));
        let write = || -> Result<Self, Fault> {
            let rulesets = [Ok(first)].into_iter().chain(others).collect::<Result<_, _>>()?;
            BookWriter { content, rulesets, unphrased: BTreeMap::new() }.book()
        };
        write().map_err(|fault| content.error(&fault))
    }
}

impl Block {
    fn each_article(blocks: &mut [Self], visit: &mut dyn FnMut(&mut Article)) {
        for block in blocks {
            if let Self::Article(article) = block {
                visit(article);
                Self::each_article(&mut article.blocks, visit);
            }
        }
    }
}
