//! The chapters that a page offers, and what its title screen says of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::compile::ir::ThingId;
use crate::compile::pack::Location;
use crate::game::pictures::things_being_played;
use crate::game::{Content, Game, Refusal, Setup};
use crate::present::words::Words;
use crate::session::Parcel;
use crate::source::{msg, name_from_id};
use crate::tools::bots::strategies;
use crate::vm::Fault;

pub struct Shelf {
    pub title: Option<String>,
    pub is_for_a_designer: bool,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub card: ChapterCard,
    pack: Location,
    mods: Vec<Location>,
    /// Compiled when it is first played.
    content: OnceLock<Content>,
}

/// A chapter or a whole game, as far as it can be told without its content.
#[derive(Serialize, Deserialize)]
pub struct ChapterCard {
    pub pack: String,
    /// The names of its pack and its mods.
    key: String,
    pub own_language: String,
    pub has_renames: bool,
    pub is_a_chapter: bool,
    /// The numbers of players that it allows.
    pub seats: Vec<usize>,
    pub by_language: BTreeMap<String, CardText>,
    /// The pictures that the title screen shows, each as the address of an image.
    pub pictures: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct CardText {
    pub about: Entry,
    pub levels: Vec<Entry>,
    /// For each level, the strategy that a person meets there.
    pub opponents: Vec<Option<Opponent>>,
    pub players: Vec<Entry>,
    /// The page's own messages, which a pack may translate.
    pub words: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Opponent {
    bot: String,
    name: String,
    text: String,
    /// The seats that it can play.
    seats: Vec<usize>,
}

impl Opponent {
    fn in_level(game: &Game, level: ThingId) -> Result<Option<Self>, Fault> {
        let Some(strategy) = strategies::opponent_in(game.ruleset(), level)? else { return Ok(None) };
        let (narrator, thing) = (game.ruleset().narrator(), &game.ruleset().content.program.things[strategy]);
        let can_play = |&seat: &usize| strategies::can_play(game.ruleset(), strategy, seat);
        Ok(Some(Self {
            bot: thing.name.clone(),
            name: narrator.name_of(&narrator.start, strategy)?.capitalised().text,
            text: narrator.text_of(&narrator.start, thing.kind, thing.position as i64)?,
            seats: (0..game.players().len()).filter(can_play).collect(),
        }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub name: String,
    pub text: String,
    pub picture: Option<String>,
}

impl Shelf {
    /// The one pack that a designer is working on.
    pub fn of_one(content: &Content) -> Result<Self, Refusal> {
        Ok(Self { title: None, is_for_a_designer: true, chapters: vec![Chapter::of(content)?] })
    }

    pub fn of_a_parcel(parcel: Parcel) -> Result<Self, Refusal> {
        let locations =
            parcel.chapters.iter().map(|chapter| parcel.locations(chapter)).collect::<Result<Vec<_>, _>>()?;
        let chapters = (parcel.chapters.into_iter().zip(locations))
            .map(|(chapter, (pack, mods))| Chapter { card: chapter.card, pack, mods, content: OnceLock::new() })
            .collect();
        Ok(Self { title: parcel.title, is_for_a_designer: parcel.is_for_a_designer, chapters })
    }

    pub fn own_language(&self) -> &str {
        self.chapters.first().map_or("en", |chapter| &chapter.card.own_language)
    }

    pub fn languages(&self) -> BTreeSet<&str> {
        self.chapters.iter().flat_map(|chapter| chapter.card.by_language.keys()).map(String::as_str).collect()
    }

    pub fn chapter(&self, rank: usize) -> Result<&Chapter, Refusal> {
        self.chapters.get(rank).ok_or_else(|| Refusal::Request(msg!("session-unknown-chapter", rank = rank)))
    }
}

impl Chapter {
    pub fn of(content: &Content) -> Result<Self, Refusal> {
        let (pack, mods) = (content.location().clone(), content.mods.to_vec());
        Ok(Self { card: ChapterCard::of(content)?, pack, mods, content: content.clone().into() })
    }

    /// The chapter's content, in a language if it has it, and else in its own.
    pub fn content(&self, language: &str) -> Result<Content, Refusal> {
        let content = self.content.get_or_init(|| Content::at(&self.pack, &self.mods));
        content.try_in_language(language).or_else(|_| content.try_in_language(&self.card.own_language))
    }

    pub fn compiled(&self) -> Option<&Content> {
        self.content.get()
    }
}

impl ChapterCard {
    pub fn of(content: &Content) -> Result<Self, Refusal> {
        let program = &content.program;
        let seats: Vec<usize> = program.players.iter().flat_map(|players| players.least..=players.most).collect();
        let game = content.try_start(&Setup { players: seats.last().copied(), ..Setup::default() })?;
        let mut by_language = BTreeMap::new();
        for code in content.languages() {
            by_language.insert(code.to_owned(), CardText::of(&game.in_language(code)?)?);
        }
        let entries = by_language.values().take(1).flat_map(|text| text.players.iter().chain([&text.about]));
        let shown = entries.filter_map(|entry| entry.picture.clone());
        let pictures = shown.filter_map(|id| Some((id.clone(), content.picture_url(&id)?))).collect();
        let mods = content.packs.iter().filter(|pack| content.mods.contains(&pack.1)).map(|pack| &*pack.0.name);
        Ok(Self {
            pack: content.main_pack_name().into(),
            key: [content.main_pack_name()].into_iter().chain(mods).collect::<Vec<_>>().join("+"),
            own_language: content.catalogues[program.main_pack].language.clone(),
            has_renames: content.renames().next().is_some(),
            is_a_chapter: content.rules.is_some(),
            seats,
            by_language,
            pictures,
        })
    }

    /// Where its games and stars are stored.
    pub fn folder(&self) -> String {
        format!("played/{}", self.key)
    }

    pub fn text(&self, language: &str) -> &CardText {
        self.by_language.get(language).unwrap_or_else(|| &self.by_language[&self.own_language])
    }
}

impl CardText {
    fn of(game: &Game) -> Result<Self, Refusal> {
        let (content, narrator) = (&game.ruleset().content, game.ruleset().narrator());
        let (program, manifest) = (&content.program, &content.packs[content.program.main_pack].0);
        let entry = |id: ThingId| {
            let thing = &program.things[id];
            let name = game.reported(narrator.name_of(&narrator.start, id))?.capitalised().text;
            Ok(Entry { id: thing.name.clone(), name, text: String::new(), picture: narrator.picture_of(id) })
        };
        let about = match things_being_played(&narrator).find(|thing| Some(*thing) != narrator.config.level) {
            Some(id) => {
                let (kind, position) = (program.things[id].kind, program.things[id].position as i64);
                Entry { text: game.reported(narrator.text_of(&narrator.start, kind, position))?, ..entry(id)? }
            }
            None => {
                let name = Words::from(name_from_id(&manifest.name.replace('-', " "))).capitalised().text;
                let text = content.description().text;
                Entry { id: manifest.name.clone(), name, text, picture: None }
            }
        };
        let players = program.players.iter().flat_map(|players| &program.kinds[players.kind].things);
        Ok(Self {
            about,
            levels: content.level_things().iter().map(|&level| entry(level)).collect::<Result<_, Refusal>>()?,
            opponents: game
                .reported(content.level_things().iter().map(|&level| Opponent::in_level(game, level)).collect())?,
            players: players.take(game.players().len()).map(|&player| entry(player)).collect::<Result<_, Refusal>>()?,
            words: content.language.page_words(),
        })
    }
}
