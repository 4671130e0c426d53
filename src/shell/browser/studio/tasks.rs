//! What the Studio does in place of each command. Bytes go back in base 64.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::balance::{self, Simulation};
use super::opening::{copy_of, open};
use super::project::Project;
use crate::compile::ir::ThingId;
use crate::compile::pack::archive::zipped;
use crate::compile::pack::{Bundled, Location, PackFiles, language_code};
use crate::game::{Content, Refusal, Ruleset, Setup};
use crate::ide::placing::move_place;
use crate::present::atlas::Point;
use crate::present::words::Language;
use crate::session::Parcel;
use crate::shell::browser::unreadable;
use crate::shell::export::{WebBuild, for_itch, page};
use crate::source::files::Files;
use crate::source::{Message, decode, msg};
use crate::tools::bots::all_strategies;
use crate::tools::bots::strategies::can_play;
use crate::tools::rulebook::{self, Book};
use crate::tools::starter::Starter;
use crate::tools::translating::{Translating, translate};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    ListBundled {},
    ReadBundled {
        path: String,
    },
    NewChapter {
        name: String,
        language: String,
    },
    NewMod {
        name: String,
        language: String,
        of: String,
    },
    NewCopy {
        name: String,
        of: String,
    },
    /// Comes with the bytes of the file.
    Open {
        name: String,
    },
    /// Of these files in base 64, and not of the project, so that a project can be rescued whatever is in it.
    Zip {
        folder: String,
        files: Vec<(String, String)>,
    },
    /// Comes with the bytes of a `.csv` or `.tsv` file.
    ReadSheet {},
    /// Likewise, and gives the file with one cell changed.
    EditSheet {
        row: usize,
        column: usize,
        text: String,
    },
    Describe {},
    Test {},
    Simulate(Simulation),
    /// Each shard is the text that `Simulate` gave, since JavaScript would round its numbers.
    Report {
        shards: Vec<String>,
    },
    Tune(Simulation),
    Rulebook {
        language: String,
    },
    Translate {
        language: String,
    },
    MovePlace {
        level: Option<usize>,
        shown: Vec<(String, Point)>,
    },
    /// Comes with the engine of exported games.
    Export(Export),
}

#[derive(Deserialize)]
pub struct Export {
    title: Option<String>,
    is_for_a_designer: bool,
    opens_as_a_project: bool,
    is_for_itch: bool,
    worker: String,
    script: String,
    style: String,
}

fn refusal(cause: impl Into<Message>) -> Refusal {
    Refusal::Request(cause.into())
}

fn bundled(name: &str) -> Result<Location, Refusal> {
    Location::bundled(name).ok_or_else(|| refusal(msg!("studio-not-bundled", name = name)))
}

fn encoded(files: &PackFiles) -> Json {
    files.iter().map(|(path, bytes)| json!([path, STANDARD.encode(bytes)])).collect()
}

/// `reader` is the language of the Studio itself.
pub fn run(task: Task, project: &Project, given: &[u8], reader: &Language) -> Result<Json, Refusal> {
    Ok(match task {
        Task::ListBundled {} => {
            let manifests = Bundled::pack_names().into_iter().filter_map(|name| Location::bundled(name)?.manifest());
            manifests.map(|manifest| json!({ "name": manifest.name, "description": manifest.description })).collect()
        }
        Task::ReadBundled { path } => json!(decode(&Bundled.read(Path::new(&path)).map_err(refusal)?).text),
        Task::NewChapter { name, language } => encoded(&Starter::chapter(&name, &language).files),
        Task::NewMod { name, language, of } => {
            let content = Content::at(&bundled(&of)?, &[]);
            encoded(&Starter::mod_of(&name, &language, &content.packs[content.program.main_pack], None).files)
        }
        Task::NewCopy { name, of } => encoded(&copy_of(&bundled(&of)?, &name)?),
        Task::Open { name } => open(&name, given).map_err(refusal)?.iter().map(encoded).collect(),
        Task::Zip { folder, files } => {
            let decoded = files.into_iter().map(|(path, text)| Ok((path, STANDARD.decode(text).map_err(unreadable)?)));
            json!(STANDARD.encode(zipped(&folder, &decoded.collect::<Result<_, Refusal>>()?).map_err(refusal)?))
        }
        Task::ReadSheet {} => super::sheets::cells(given, reader),
        Task::EditSheet { row, column, text } => {
            json!(STANDARD.encode(super::sheets::edited(given, row, column, text).map_err(refusal)?))
        }
        Task::Describe {} => describe(&project.content()?)?,
        Task::Test {} => test(project, reader)?,
        Task::Simulate(simulation) => json!(json!(simulation.play(project.content()?, reader)?).to_string()),
        Task::Report { shards } => json!(balance::report(&shards, reader)?),
        Task::Tune(simulation) => json!(simulation.tune(project.content()?, reader)?),
        Task::Rulebook { language } => {
            let content = project.content()?.try_in_language(&language)?;
            json!(rulebook::page(&Book::of(&content, &Setup::default())?, &content.language))
        }
        Task::Translate { language } => {
            match translate(&project.content()?, &language_code(&language).map_err(refusal)?, false)? {
                (_, Translating::Blocked(broken)) => return Err(Refusal::Content(broken)),
                (path, Translating::Done(update)) => json!({
                    "path": path,
                    "text": update.text,
                    "translated": update.translated,
                    "missing": update.missing,
                    "to_review": update.to_review,
                }),
            }
        }
        Task::MovePlace { level, shown } => {
            let content = project.content()?;
            let level = level.and_then(|rank| Some(content.levels().get(rank)?.to_string()));
            json!(move_place(&content.try_start(&Setup { level, ..Setup::default() })?, &shown)?)
        }
        Task::Export(asked) => json!(STANDARD.encode(export(project.content()?, asked, given)?)),
    })
}

/// What the Studio's forms offer.
fn describe(content: &Content) -> Result<Json, Refusal> {
    content.require_no_error()?;
    let (program, sources) = (&content.program, &content.sources);
    let mut settings: Vec<_> = program.settings.values().collect();
    settings.sort_by_key(|setting| std::cmp::Reverse(sources.pack_of(setting.span)));
    let ruleset = Ruleset::for_setup(content, &Setup::default()).ok();
    let against_greedy = |id: ThingId| {
        let (name, is_second) = (&program.things[id].name, can_play(ruleset.as_ref()?, id, 1));
        Some(
            json!({ "name": name, "bots": if is_second { format!("greedy,{name}") } else { format!("{name},greedy") } }),
        )
    };
    Ok(json!({
        "strategies": all_strategies(program).filter_map(against_greedy).collect::<Json>(),
        "levels": content.levels(),
        "seats": program.players.iter().flat_map(|players| players.least..=players.most).collect::<Vec<_>>(),
        "settings": settings.iter().map(|setting| &setting.name).collect::<Vec<_>>(),
        "own_language": content.catalogues[program.main_pack].language,
        "languages": content.catalogues[program.main_pack].languages().collect::<Vec<_>>(),
    }))
}

fn test(project: &Project, reader: &Language) -> Result<Json, Refusal> {
    let mut results = Vec::new();
    for pack in project.location()?.with_nested().map_err(refusal)? {
        results.extend(Content::at(&pack, &[]).try_test("")?);
    }
    Ok(results.iter().map(|result| result.as_json(reader)).collect())
}

fn export(content: Content, asked: Export, engine: &[u8]) -> Result<Vec<u8>, Refusal> {
    content.checked_to_send()?;
    let mut parcel = Parcel::of(&[content], asked.title, asked.is_for_a_designer)?;
    parcel.opens_as_a_project = asked.opens_as_a_project;
    let build = WebBuild { engine, worker: &asked.worker, script: &asked.script, style: &asked.style };
    let page = page(&parcel, &build).map_err(refusal)?;
    if asked.is_for_itch { for_itch(page).map_err(refusal) } else { Ok(page.into_bytes()) }
}
