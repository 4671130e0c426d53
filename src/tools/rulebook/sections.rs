//! The plan of a rulebook: the turn, the other rules, the map, then each kind of thing.

use std::collections::{BTreeMap, BTreeSet};

use super::{Article, Block, Book, BookWriter, Section};
use crate::compile::conventions::{BaseKind, BasePhase, KnownField};
use crate::compile::ir::{Id, KindId, ThingId, tag_kind};
use crate::game::pictures::backdrop;
use crate::game::turn::PHASES;
use crate::present::atlas::Atlas;
use crate::present::words::{Words, say};
use crate::vm::Fault;

/// The kinds of `base`, in the order that a reader wants them. A chapter's own come after.
const READING_ORDER: [BaseKind; 13] = {
    use BaseKind::*;
    [Level, Order, Unit, Building, Upgrade, Status, District, Landmark, Faction, Power, Demand, Promise, News]
};
/// The kinds that are told elsewhere than in a section of their own.
const TOLD_ELSEWHERE: [BaseKind; 3] = [BaseKind::Chapter, BaseKind::Rule, BaseKind::Side];
/// An article that more than this many others name has no "see also", since so long a list would not help.
const MOST_BACKLINKS: usize = 24;

impl BookWriter<'_> {
    pub(super) fn book(mut self) -> Result<Book, Fault> {
        let (content, program, language) = (self.content, &*self.content.program, &*self.content.language);
        let chapter = self.things_of(BaseKind::Chapter).first().map(|&chapter| self.article(chapter)).transpose()?;
        let Article { title, picture, mut story, rules, blocks, .. } = chapter.unwrap_or_else(|| {
            let title = crate::source::name_from_id(&program.packs[program.main_pack].replace('-', " "));
            Article { title, ..Article::default() }
        });
        if content.rules.is_none() {
            story.extend(Some(content.description()).filter(|words| story.is_empty() && !words.text.is_empty()));
            story.push(say!(language, "book-is-a-reference"));
        }
        let mods: Vec<Words> = program.packs[program.main_pack + 1..].iter().map(|name| name.as_str().into()).collect();
        if !mods.is_empty() {
            story.push(say!(language, "book-mods", count = mods.len(), mods = language.list(mods, "and")));
        }
        let mut sections = Vec::new();
        let mut add = |anchor: &str, title: Words, blocks: Vec<Block>| {
            if !blocks.is_empty() {
                sections.push(Section { anchor: anchor.into(), title: title.capitalised().text, blocks });
            }
        };
        if content.rules.is_some() {
            add("turn", say!(language, "book-turn"), self.turn()?);
        }
        add("rules", say!(language, "book-other-rules"), self.other_rules(rules, blocks)?);
        let narrator = &self.narrators[0];
        let atlas = match program.conventions.fields.places {
            Some(_) => Atlas::of(narrator, &narrator.start)?,
            None => super::drawn_map::drawn_map(content, narrator)?,
        };
        add("map", say!(language, "book-map"), atlas.map(Block::Map).into_iter().collect());
        for kind in self.kinds() {
            let title = self.narrators[0].rule_writer().kind_noun(kind, 2);
            add(&format!("all-{}", kind.index()), title, self.articles(kind)?);
        }
        add("keywords", say!(language, "book-keywords"), self.articles(tag_kind())?);
        let title = say!(
            language,
            if content.rules.is_some() { "book-title" } else { "book-title-of-a-reference" },
            name = title
        )
        .text;
        let backdrop = backdrop(&self.narrators[0]).and_then(|named| self.picture(named));
        let (anchors, unphrased) = Default::default();
        let mut book = Book { title, opening: story, picture, backdrop, sections, anchors, unphrased };
        self.cross_link(&mut book)?;
        Ok(Book { unphrased: self.unphrased, ..book })
    }

    /// The listed definitions of a kind of `base`.
    fn things_of(&self, kind: BaseKind) -> Vec<ThingId> {
        let program = &self.content.program;
        match program.vocabulary.kind(kind) {
            Some(kind) if self.content.rules.is_some() => {
                program.kinds[kind].things.iter().copied().filter(|&thing| self.is_listed(thing)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn kinds(&self) -> Vec<KindId> {
        let program = &self.content.program;
        let rank_among =
            |kinds: &[BaseKind], id| kinds.iter().position(|&kind| program.vocabulary.meaning(id) == Some(kind));
        let is_told_elsewhere = |id| self.content.rules.is_some() && rank_among(&TOLD_ELSEWHERE, id).is_some();
        let mut listed: Vec<KindId> =
            program.kinds.ids().filter(|&id| program.kinds[id].naming.is_some() && !is_told_elsewhere(id)).collect();
        listed.sort_by_key(|&id| rank_among(&READING_ORDER, id).unwrap_or(usize::MAX));
        listed
    }

    fn articles(&mut self, kind: KindId) -> Result<Vec<Block>, Fault> {
        let program = &self.content.program;
        let is_on_top = |thing: &&ThingId| program.things[**thing].parent.is_none() && self.is_listed(**thing);
        let things: Vec<ThingId> = program.kinds[kind].things.iter().filter(is_on_top).copied().collect();
        let articles = things.into_iter().map(|thing| self.article(thing)).collect::<Result<Vec<_>, _>>()?;
        let says_something = |article: &Article| {
            article.story.len() + article.figures.len() + article.rules.len() + article.blocks.len() > 0
        };
        let is_worth_it = kind == tag_kind() || self.content.rules.is_some() || articles.iter().any(says_something);
        Ok(if is_worth_it { articles.into_iter().map(Block::Article).collect() } else { Vec::new() })
    }

    /// A field of one word, or 0 if the definition has no such field.
    fn word(&self, id: ThingId, name: KnownField) -> Result<i64, Fault> {
        Ok(self.field(id, name)?.unwrap_or_default().word)
    }

    /// The `rule` definitions of a phase, or of none.
    fn rules_under(&mut self, phase: Option<usize>) -> Result<Vec<Block>, Fault> {
        let mut blocks = Vec::new();
        for rule in self.things_of(BaseKind::Rule) {
            let is_of_a_level = self.content.program.things[rule].parent.is_some();
            if !is_of_a_level
                && self.word(rule, KnownField::Applies)? != 0
                && usize::try_from(self.word(rule, KnownField::Phase)?).ok() == phase
            {
                blocks.push(Block::Article(self.article(rule)?));
            }
        }
        Ok(blocks)
    }

    fn turn(&mut self) -> Result<Vec<Block>, Fault> {
        let mut blocks = vec![Block::Paragraph(say!(self.content.language, "book-turn-intro"))];
        for phase in 0..PHASES {
            let narrator = &self.narrators[0];
            let title = narrator.title_of_phase(&narrator.start, phase)?;
            let mut article = Article { title, blocks: self.rules_under(Some(phase))?, ..Article::default() };
            if phase == BasePhase::Orders as usize {
                let title = say!(self.content.language, "book-priority-table").text;
                article.blocks.push(Block::Article(Article {
                    title,
                    blocks: vec![self.priorities()?],
                    ..Article::default()
                }));
            }
            blocks.push(Block::Article(article));
        }
        Ok(blocks)
    }

    fn priorities(&self) -> Result<Block, Fault> {
        let mut orders: BTreeMap<i64, Vec<ThingId>> = (1..=6).map(|priority| (priority, Vec::new())).collect();
        for order in self.things_of(BaseKind::Order) {
            if self.word(order, KnownField::Phase)? == BasePhase::Orders as i64 {
                orders.entry(self.word(order, KnownField::Priority)?).or_default().push(order);
            }
        }
        let header = ["book-priority", "book-order-count", "book-orders"].map(|key| say!(self.content.language, key));
        let row = |(priority, orders): (i64, Vec<ThingId>)| {
            Ok(vec![priority.into(), orders.len().into(), self.names(orders)?])
        };
        [Ok(header.into())].into_iter().chain(orders.into_iter().map(row)).collect::<Result<_, _>>().map(Block::Table)
    }

    fn other_rules(&mut self, of_the_chapter: Vec<Words>, in_the_chapter: Vec<Block>) -> Result<Vec<Block>, Fault> {
        let (content, mut blocks) = (self.content, self.rules_under(None)?);
        let mut writer = self.narrators[0].rule_writer();
        let standing =
            writer.standing_rules(&|span| Some(content.sources.pack_of(span)) != content.program.vocabulary.pack);
        self.unphrased.extend(writer.unphrased);
        let (title, rules) = (say!(content.language, "book-standing-rules").text, [of_the_chapter, standing].concat());
        if !rules.is_empty() {
            blocks.push(Block::Article(Article { title, rules, ..Article::default() }));
        }
        blocks.extend(in_the_chapter);
        Ok(blocks)
    }

    /// Gives each article an anchor, and a list of the articles that name it.
    fn cross_link(&self, book: &mut Book) -> Result<(), Fault> {
        let (program, mut named_by) = (&self.content.program, BTreeMap::<usize, BTreeSet<ThingId>>::new());
        for section in &mut book.sections {
            Block::each_article(&mut section.blocks, &mut |article| {
                let Some(id) = article.thing else { return };
                let thing = &program.things[id];
                book.anchors.insert(id.index(), anchor(&program.kinds[thing.kind].name, &thing.stored_name));
                let namer = thing.parent.filter(|_| {
                    program.kinds[thing.kind].parent != program.level_kind()
                        && program.kinds[thing.kind].parent.is_some()
                });
                let words = article.rules.iter().chain(article.figures.iter().map(|figure| &figure.1));
                for &(_, named) in words.flat_map(|words| &words.links) {
                    named_by.entry(named).or_default().insert(namer.unwrap_or(id));
                }
            });
        }
        for &(level, piece) in &self.placed {
            named_by.entry(piece).or_default().insert(level);
        }
        let mut failure = None;
        for section in &mut book.sections {
            Block::each_article(&mut section.blocks, &mut |article| {
                let Some(id) = article.thing.filter(|&id| Some(program.things[id].kind) != program.level_kind()) else {
                    return;
                };
                let kind = program.things[id].kind;
                let is_worth_listing = |other: &ThingId| {
                    *other != id
                        && !(program.things[*other].kind == kind
                            && program.vocabulary.meaning(kind) == Some(BaseKind::District))
                };
                let others: Vec<ThingId> =
                    named_by.get(&id.index()).into_iter().flatten().copied().filter(is_worth_listing).collect();
                if others.is_empty() || (others.len() > MOST_BACKLINKS && kind != tag_kind()) {
                    return;
                }
                match self.names(others) {
                    Ok(names) => {
                        let line = say!(
                            self.content.language,
                            "labelled",
                            label = say!(self.content.language, "book-see-also"),
                            value = names
                        );
                        article.blocks.insert(0, Block::Paragraph(line));
                    }
                    Err(fault) => failure = Some(fault),
                }
            });
        }
        failure.map_or(Ok(()), Err)
    }
}

/// A stored name may start with the name of a lone file, which can hold any sign. Such a sign is written as a number.
fn anchor(kind: &str, stored_name: &str) -> String {
    let spell = |sign: char| match sign {
        ':' => "-".into(),
        _ if sign.is_alphanumeric() || "_-.".contains(sign) => sign.to_string(),
        _ => format!("-{:x}-", u32::from(sign)),
    };
    format!("{kind}-{}", stored_name.chars().map(spell).collect::<String>())
}
