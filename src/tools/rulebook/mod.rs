//! A game's rulebook, written from its IR: first as plain data, then as a page or as Markdown.
//! `reference` is its counterpart for designers.

mod articles;
mod drawn_map;
mod html;
mod markdown;
mod reference;
mod sections;
mod statuses;

use std::collections::{BTreeMap, BTreeSet};

pub use html::page;
pub use markdown::markdown;
pub use reference::reference;

use crate::compile::conventions::BaseFunction;
use crate::compile::ir::ThingId;
use crate::game::{Content, Finding, Refusal, Ruleset, Setup};
use crate::present::Narrator;
use crate::present::atlas::Atlas;
use crate::present::words::Words;
use crate::source::{Code, Diagnostic, Message, Span, limits, msg};
use crate::vm::{Config, Fault};

pub struct Book {
    title: String,
    opening: Vec<Words>,
    /// The chapter's picture, and the map's backdrop. Each is a `data:` URL.
    picture: Option<String>,
    backdrop: Option<String>,
    sections: Vec<Section>,
    /// By the number of each definition that has an article: its anchor.
    anchors: BTreeMap<usize, String>,
    /// The places that had no words or too many, each with advice for its author.
    pub unphrased: BTreeMap<Span, Message>,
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
    unphrased: BTreeMap<Span, Message>,
    /// The definitions that are in a level, but can never come into play.
    left_out: BTreeSet<ThingId>,
    /// Each level, with the number of each definition that its opening puts on the map.
    placed: BTreeSet<(ThingId, usize)>,
}

impl Book {
    pub fn of(content: &Content, setup: &Setup) -> Result<Self, Refusal> {
        let players = setup.players.or(content.program.players.map(|players| players.most));
        let first = Ruleset::for_setup(&content.without_the_optimiser(), &Setup { players, ..setup.clone() })?;
        let config = first.image.config.clone();
        let others = content.level_things().iter().filter(|&&level| Some(level) != config.level);
        let write = || -> Result<Self, Fault> {
            let mut bytes = first.image.bytes();
            let mut rulesets = vec![first];
            for &level in others {
                let ruleset = Ruleset::new(content, Config { level: Some(level), ..config.clone() }, &[])?;
                bytes += ruleset.image.bytes();
                if bytes > limits::RULEBOOK_BYTES {
                    let message = msg!("rulebook-is-too-large", most = limits::RULEBOOK_BYTES >> 20);
                    return Err(Fault::new(Code::Limit, content.program.things[level].span, message));
                }
                rulesets.push(ruleset);
            }
            let narrators: Vec<Narrator> = rulesets.iter().map(Ruleset::narrator).collect();
            let (unphrased, left_out, placed) = Default::default();
            let mut writer = BookWriter { content, narrators: &narrators, unphrased, left_out, placed };
            writer.left_out =
                statuses::never_started(&content.program, &content.sources, &|thing| writer.is_listed(thing));
            // Both sides read the book, and before a level has opened neither knows a secret objective.
            for level in &narrators {
                writer.left_out.extend(level.listed_by(BaseFunction::UnknownObjectives, &level.start, &[])?);
            }
            writer.book()
        };
        write().map_err(|fault| content.error(&fault))
    }
}

/// A warning for each place of the pack and its mods where the rule text lacks words. Content that cannot be played
/// has none, and other findings say why.
pub fn missing_phrases(content: &Content) -> Vec<Finding> {
    let unphrased = Book::of(content, &Setup::default()).map(|book| book.unphrased).unwrap_or_default();
    let warning = |(span, advice)| Diagnostic::new(Code::MissingPhrase, span, msg!("rule-has-no-words")).hint(advice);
    let warnings =
        unphrased.into_iter().map(warning).filter(|warning| !content.allowances.excuse(warning, &content.sources));
    warnings.map(|warning| content.finding(warning)).collect()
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
