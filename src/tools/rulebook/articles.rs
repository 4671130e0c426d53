//! The article of one definition.

use super::{Article, Block, BookWriter};
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{Id, NamedPicture, ThingId, tag_kind};
use crate::present::Narrator;
use crate::present::ruletext::{Opening, RuleText};
use crate::present::words::{Words, say};
use crate::vm::{Fault, Value};

impl BookWriter<'_> {
    /// The rank of the first level that has a definition.
    pub(super) fn home(&self, id: ThingId) -> Option<usize> {
        self.narrators.iter().position(|level| has(level, id))
    }

    pub(super) fn name(&self, id: ThingId) -> Result<Words, Fault> {
        let (narrator, thing) = (&self.narrators[self.home(id).unwrap_or(0)], &self.content.program.things[id]);
        if thing.kind == tag_kind() {
            return Ok(narrator.rule_writer().name(id));
        }
        let name = narrator.name_of(&narrator.start, id)?;
        Ok(name.linked(id.index()))
    }

    pub(super) fn names(&self, things: impl IntoIterator<Item = ThingId>) -> Result<Words, Fault> {
        let names = things.into_iter().map(|thing| self.name(thing)).collect::<Result<_, _>>()?;
        Ok(self.content.language.list(names, "comma"))
    }

    /// The value of a field before play, in the first level that has the definition.
    pub(super) fn field(&self, id: ThingId, name: KnownField) -> Result<Option<Value>, Fault> {
        let narrator = &self.narrators[self.home(id).unwrap_or(0)];
        narrator.field(&narrator.start, id, name)
    }

    pub(super) fn picture(&self, named: &NamedPicture) -> Option<String> {
        Some(self.content.read_picture(named).ok()?.data_url())
    }

    /// A definition's own `text` and its rule text, as they read in one level.
    fn told(&mut self, level: usize, id: ThingId) -> Result<(Words, RuleText), Fault> {
        let (narrator, thing) = (&self.narrators[level], &self.content.program.things[id]);
        let mut writer = narrator.rule_writer();
        if Some(thing.kind) == narrator.program.level_kind() {
            writer.in_the_level = Some(narrator.program.things.ids().filter(|&thing| has(narrator, thing)).collect());
        }
        let entry = writer.rule_text(id, &[]);
        narrator.pay_for_rule_text(&writer, id)?;
        self.unphrased.extend(writer.unphrased);
        Ok((narrator.text_of(&narrator.start, thing.kind, thing.position as i64)?.into(), entry))
    }

    pub(super) fn article(&mut self, id: ThingId) -> Result<Article, Fault> {
        let (program, language) = (&*self.content.program, &*self.content.language);
        let thing = &program.things[id];
        let (text, entry) = self.told(self.home(id).unwrap_or(0), id)?;
        let doc = thing.doc.as_ref().map(|(doc, place)| language.text(Some(*place), std::slice::from_ref(doc), &[]));
        let mut article = Article {
            thing: Some(id),
            title: self.name(id)?.capitalised().text,
            picture: thing.picture.as_ref().and_then(|named| self.picture(named)),
            story: text.text.split("\n\n").map(Words::from).chain(doc).filter(|words| !words.text.is_empty()).collect(),
            rules: entry.sentences(),
            figures: entry.figures.into_iter().map(|(_, label, value)| (label, value)).collect(),
            blocks: entry
                .opening
                .and_then(|opening| self.opening(id, opening))
                .map(Block::Article)
                .into_iter()
                .collect(),
        };
        let borders = self.field(id, KnownField::Borders)?.unwrap_or_default();
        let neighbours = self.names(borders.members().filter_map(|other| program.thing(thing.kind, other)))?;
        article.figures.push((say!(language, "book-borders"), neighbours));
        let is_a_level = Some(thing.kind) == program.level_kind();
        if thing.parent.is_none() && !is_a_level && !self.narrators.iter().all(|level| has(level, id)) {
            article.figures.extend(self.levels_of(id)?);
        }
        if is_a_level {
            let mut writer = self.narrators[0].rule_writer();
            article.figures.push((say!(language, "book-handed-on"), writer.handed_on(id)));
            self.unphrased.extend(writer.unphrased);
        }
        article.figures.retain(|(_, value)| !value.text.is_empty());
        for &inner in program.cross_reference().children.get(&id).into_iter().flatten() {
            if self.is_listed(inner) {
                article.blocks.push(Block::Article(self.article(inner)?));
            }
        }
        if let Some(level) = self.home(id).filter(|&level| is_a_level && level > 0) {
            article.blocks.extend(self.differences(level)?.map(Block::Article));
        }
        Ok(article)
    }

    fn opening(&mut self, level: ThingId, Opening { figures, tables, rest }: Opening) -> Option<Article> {
        let pieces = tables.iter().flat_map(|rows| &rows[1..]).flat_map(|row| &row[1..]).flat_map(|cell| &cell.links);
        self.placed.extend(pieces.map(|link| (level, link.1)));
        let blocks: Vec<Block> =
            tables.into_iter().map(Block::Table).chain(rest.into_iter().map(Block::Paragraph)).collect();
        let title = say!(self.content.language, "book-opening").text;
        (figures.len() + blocks.len() > 0).then(|| Article { title, figures, blocks, ..Article::default() })
    }

    /// Where a definition is, if not in every level. One may open with a unit that it does not offer.
    fn levels_of(&self, id: ThingId) -> Result<Vec<(Words, Words)>, Fault> {
        let levels = |is_meant: &dyn Fn(&Narrator, ThingId) -> bool| -> Vec<ThingId> {
            self.narrators
                .iter()
                .filter_map(|narrator| narrator.config.level.filter(|&level| is_meant(narrator, level)))
                .collect()
        };
        let offering = levels(&|narrator, _| has(narrator, id));
        let placing = levels(&|narrator, level| !has(narrator, id) && self.placed.contains(&(level, id.index())));
        let label = if placing.is_empty() { "book-only-in" } else { "book-offered-only-in" };
        let language = &self.content.language;
        Ok(vec![
            (say!(language, label), self.names(offering)?),
            (say!(language, "book-also-placed-in"), self.names(placing)?),
        ])
    }

    /// Whether it is in some level, and is not advice, a bot, bookkeeping, or something that a later pack has removed.
    pub(super) fn is_listed(&self, id: ThingId) -> bool {
        let (program, thing) = (&self.content.program, &self.content.program.things[id]);
        let is_advice = self.content.rules.is_some() && program.vocabulary.meaning(thing.kind) == Some(BaseKind::Hint);
        program.thing(thing.kind, thing.position as i64) == Some(id)
            && !is_advice
            && !program.vocabulary.is_a_strategy(thing.kind)
            && !program.kinds[thing.kind].is_private
            && !self.left_out.contains(&id)
            && self.home(id).is_some()
    }

    /// What a level's own settings make read otherwise than in the rest of the book.
    fn differences(&mut self, level: usize) -> Result<Option<Article>, Fault> {
        let (program, language, mut rules) = (&*self.content.program, &*self.content.language, Vec::new());
        for id in program.kinds.values().filter(|kind| kind.naming.is_some()).flat_map(|kind| kind.things.clone()) {
            let Some(home) = self
                .home(id)
                .filter(|&home| home != level && !self.left_out.contains(&id) && has(&self.narrators[level], id))
            else {
                continue;
            };
            let mut lines = |level: usize| -> Result<Vec<Words>, Fault> {
                let (text, entry) = self.told(level, id)?;
                let narrator = &self.narrators[level];
                let applies =
                    narrator.field(&narrator.start, id, KnownField::Applies)?.is_none_or(|applies| applies.word != 0);
                if !applies {
                    return Ok(Vec::new());
                }
                let sentences = entry.sentences();
                let figures = entry
                    .figures
                    .into_iter()
                    .map(|(_, label, value)| say!(language, "with-details", name = label, details = value));
                Ok([text].into_iter().chain(figures).chain(sentences).collect())
            };
            let (usual, here) = (lines(home)?, lines(level)?);
            for line in here.into_iter().filter(|line| !usual.contains(line)) {
                rules.push(say!(language, "labelled", label = self.name(id)?.capitalised(), value = line));
            }
        }
        let title = say!(language, "book-in-this-level").text;
        Ok((!rules.is_empty()).then(|| Article { title, rules, ..Article::default() }))
    }
}

/// Whether a definition is in a level.
fn has(level: &Narrator, id: ThingId) -> bool {
    let thing = &level.program.things[id];
    level.present[thing.kind].has(thing.position as i64)
}
