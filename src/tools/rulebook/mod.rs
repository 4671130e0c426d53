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
use crate::game::{Content, Refusal, Ruleset, Setup};
use crate::present::Narrator;
use crate::present::atlas::Atlas;
use crate::present::words::Words;
use crate::source::{Code, Span, limits};
use crate::vm::{Config, Fault};

pub struct Book {
    title: String,
    opening: Vec<Words>,
    /// The chapter's picture, and the map's backdrop. Each is an address that holds the picture.
    picture: Option<String>,
    backdrop: Option<String>,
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
    picture: Option<String>,
    /// What its author says of it.
    story: Vec<Words>,
    figures: Vec<(Words, Words)>,
    rules: Vec<Words>,
    blocks: Vec<Block>,
}

struct BookWriter<'a> {
    content: &'a Content,
    /// One for each level, starting with the one whose numbers are told. Each has the budget of one decision.
    narrators: &'a [Narrator<'a>],
    unphrased: BTreeMap<Span, String>,
}

impl Book {
    pub fn of(content: &Content, setup: &Setup) -> Result<Self, Refusal> {
        let players = setup.players.or(content.program.players.map(|players| players.most));
        let first = Ruleset::for_setup(content, &Setup { players, ..setup.clone() })?;
        let config = first.image.config.clone();
        let others = content.level_things().iter().filter(|&&level| Some(level) != config.level);
        let write = || -> Result<Self, Fault> {
            let mut bytes = first.image.bytes();
            let mut rulesets = vec![first];
            for &level in others {
                let ruleset = Ruleset::new(content, Config { level: Some(level), ..config.clone() }, &[])?;
                bytes += ruleset.image.bytes();
                if bytes > limits::RULEBOOK_BYTES {
                    let message =
                        format!("the levels of one rulebook may take {} MiB at most", limits::RULEBOOK_BYTES >> 20);
                    return Err(Fault::new(Code::Limit, content.program.things[level].span, message));
                }
                rulesets.push(ruleset);
            }
            let narrators: Vec<Narrator> = rulesets.iter().map(Ruleset::narrator).collect();
            BookWriter { content, narrators: &narrators, unphrased: BTreeMap::new() }.book()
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
