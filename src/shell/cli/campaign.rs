//! `fronde play` with no pack: the bundled chapters and the installed games, their levels, and the stars earned in each.

use super::packs::find_bundled;
use super::progress;
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure};
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::NONE;
use crate::compile::pack::{Bundled, Location};
use crate::game::{Content, Game, Refusal, Setup};
use crate::present::words::say;
use crate::shell::disk::Disk;
use crate::source::files::Files;
use crate::source::msg;

const STARS: u32 = 3;

struct Chapter {
    content: Content,
    /// A game of its first level, which is enough to read the chapter's names.
    game: Game,
    year: Option<i64>,
}

impl Chapter {
    fn of(content: Content) -> Result<Self, Refusal> {
        let game = content.try_start(&Setup::default())?;
        let (narrator, program) = (game.ruleset().narrator(), &content.program);
        let chapter = program.vocabulary.kind(BaseKind::Chapter).and_then(|kind| program.kinds[kind].things.first());
        let year = chapter.and_then(|&chapter| narrator.field(&narrator.start, chapter, KnownField::Year).ok()?);
        let year = year.map(|year| year.word).filter(|&year| year != NONE && year != 0);
        drop(narrator);
        Ok(Self { year, content, game })
    }
}

fn is_installed(content: &Content) -> bool {
    let in_the_library = Location::path_in_the_library(&Disk, content.main_pack_name());
    in_the_library.is_some_and(|path| Disk.identity(&path) == content.location().identity) && content.mods.is_empty()
}

/// Whether this is a bundled chapter as it comes, and not a mod of one.
fn is_of_the_campaign(content: &Content) -> bool {
    let (program, (manifest, location)) = (&content.program, &content.packs[content.program.main_pack]);
    let is_its_own = |&level| content.sources.pack_of(program.things[level].span) == program.main_pack;
    find_bundled(&manifest.name).as_ref() == Some(location)
        && content.rules.is_some()
        && content.mods.is_empty()
        && content.level_things().first().is_some_and(is_its_own)
}

fn chapters(terminal: &mut Terminal) -> Result<Vec<Chapter>, Failure> {
    let mut chapters = Vec::new();
    for location in Bundled::pack_names().iter().filter_map(find_bundled) {
        let content = Content::at(&location, &[]);
        if content.packs.is_empty() || !is_of_the_campaign(&content) {
            continue;
        }
        terminal.learn_from(&content);
        // The campaign is in one language, whichever a chapter was written in.
        let content = content.try_in_language(&terminal.language.code).unwrap_or(content);
        chapters.push(Chapter::of(terminal.choice.translated(content)?)?);
    }
    chapters.sort_by_key(|chapter| chapter.year);
    for name in Location::installed_names(&Disk) {
        let Some(location) = Location::installed(&Disk::shared(), &name) else { continue };
        let content = Content::at(&location, &[]);
        if content.require_no_error().is_ok() && !content.is_playable() {
            continue;
        }
        // One that lacks the language is offered in its own.
        match Chapter::of(terminal.choice.translated(content.clone()).unwrap_or(content)) {
            Ok(chapter) => chapters.push(chapter),
            Err(_) => terminal.remark(msg!("installed-pack-cannot-be-played", name = name)),
        }
    }
    Ok(chapters)
}

/// Lets the player pick a level. Gives none if they leave.
pub fn choose_a_level(terminal: &mut Terminal) -> Result<Option<(Content, Setup)>, Failure> {
    let (chapters, progress) = (chapters(terminal)?, progress::read()?);
    let Some(language) = chapters.first().map(|chapter| chapter.content.language.clone()) else { return Ok(None) };
    let row = |Chapter { content, game, year }: &Chapter| {
        let records = progress.records(content);
        let won = content.levels().into_iter().filter_map(|level| records.get(level));
        let earned: u32 = won.flat_map(|record| record.stars.values()).sum();
        let most = content.levels().len() * game.players().len() * STARS as usize;
        let name = game.try_introduction()?.into_iter().next().map(|chapter| chapter.name).unwrap_or_default();
        let name = match (is_installed(content), content.main_pack_name()) {
            (true, pack) => format!("{name} ({pack})").trim_start().replace(['\t', '\n'], " "),
            (false, _) => name,
        };
        let stars = (most > 0).then(|| say!(language, "stars-of", count = i64::from(earned), most = most).text);
        Ok(format!("{}\t{name}\t{}", year.map_or(String::new(), |year| year.to_string()), stars.unwrap_or_default()))
    };
    terminal.styled(BOLD, &say!(language, "which-chapter").text)?;
    let rows = chapters.iter().map(row).collect::<Result<Vec<_>, Failure>>()?;
    let Some(Chapter { content, game, .. }) = terminal.pick(&language, &rows, &[])?.map(|at| &chapters[at]) else {
        return Ok(None);
    };
    let (levels, records, mut rows) = (content.levels(), progress.records(content), Vec::new());
    if levels.is_empty() {
        return Ok(Some((content.clone(), Setup::default())));
    }
    let record_of = |level: &str| records.get(level).cloned().unwrap_or_default();
    for (at, level) in levels.iter().enumerate() {
        let (record, mut row) = (record_of(level), game.level_name(at)?);
        for (side, id) in game.players().into_iter().enumerate() {
            let stars = record.stars.get(id).map_or(0, |&stars| stars.min(STARS)) as usize;
            row += &format!(
                "\t{} {}{}",
                game.try_player_name(side)?,
                "★".repeat(stars),
                "☆".repeat(STARS as usize - stars)
            );
        }
        rows.push(row);
    }
    terminal.styled(BOLD, &format!("\n{}", say!(language, "which-level").text))?;
    let Some(at) = terminal.pick(&language, &rows, &[])? else { return Ok(None) };
    let (legacy, before) = progress.legacy_for(content, at);
    if let Some(before) = before.filter(|_| !legacy.is_empty()) {
        terminal.line(&say!(language, "goes-on-from", level = game.level_name(before)?).text)?;
    }
    terminal.line("")?;
    Ok(Some((content.clone(), Setup { level: Some(levels[at].into()), legacy, ..Setup::default() })))
}

/// Records the end of a game in the player's progress, if its rules were those of a chapter in the menu.
pub fn keep_stars(game: &Game, player: usize) -> CommandResult {
    let content = &game.ruleset().content;
    if (is_of_the_campaign(content) || (is_installed(content) && game.level_rank().is_some()))
        && game.setup().settings.is_empty()
    {
        progress::note_ending(game, player)?;
    }
    Ok(())
}

/// The level after one that is over, with what that hands on, if the player wants to go on.
pub fn offer_next_level(terminal: &mut Terminal, game: &Game) -> Result<Option<Game>, Failure> {
    let content = &game.ruleset().content;
    let Some((at, setup)) = game.next_level_rank()?.zip(game.sequel()?) else { return Ok(None) };
    let question = say!(content.language, "go-on-to", level = game.level_name(at)?).text;
    loop {
        match terminal.ask(&format!("\n{question}"))?.as_deref() {
            None | Some("q" | "Q") => return Ok(None),
            Some("") => return Ok(Some(content.try_start(&setup)?)),
            Some(_) => {}
        }
    }
}
