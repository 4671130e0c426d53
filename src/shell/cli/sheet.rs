//! `fronde sheet`: the definitions of a kind as rows, which read back as a `patch sheet` that changes nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use unicode_normalization::UnicodeNormalization;

use super::packs::{ModFlags, find_pack};
use super::terminal::Terminal;
use super::{CommandResult, Failure, write_file};
use crate::compile::check::{Index, Standing};
use crate::compile::ir::{FieldId, KindId, ThingId};
use crate::compile::pack::sheets::LIKE;
use crate::compile::pack::sheets::grid::{ID, for_excel, written};
use crate::compile::pack::sheets::spelling::needs_a_guard;
use crate::compile::syntax::ParseCache;
use crate::game::{Content, Purpose};
use crate::shell::disk::Disk;
use crate::source::files::Files;
use crate::source::{all_of, msg, quoted};

#[derive(Args)]
pub struct Sheet {
    pack: PathBuf,
    kind: String,
    #[command(flatten)]
    mods: ModFlags,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn sheet(terminal: &mut Terminal, sheet: &Sheet) -> CommandResult {
    let mut index = Index { wants_cells: true, ..Index::default() };
    let purpose = Purpose::Editing(&mut ParseCache::default(), &mut index);
    let content = Content::compile(&find_pack(&sheet.pack)?, &sheet.mods.find()?, purpose);
    terminal.learn_from(&content);
    content.require_no_error()?;
    let rows = rows(&content, kind_named(&content, &sheet.kind)?, &index.cells);
    let Some(path) = &sheet.out else { return Ok(terminal.line(written(&rows, b'\t').trim_end_matches('\n'))?) };
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv") || ending.eq_ignore_ascii_case("tsv"))
    {
        return Err(Failure::request(msg!("sheet-is-written-as-csv", path = path)));
    }
    // It would lose its notes, and a sheet of definitions would come to hold all the others too.
    if content.sheets.iter().flatten().any(|read| Disk.identity(&read.path) == Disk.identity(path)) {
        return Err(Failure::request(msg!("sheet-is-in-use", path = path)));
    }
    write_file(path, for_excel(&rows, b'\t'))?;
    Ok(terminal.say(msg!("sheet-was-written", count = rows.len() - 1, path = path))?)
}

fn kind_named(content: &Content, name: &str) -> Result<KindId, Failure> {
    let (name, kinds) = (name.nfc().collect::<String>(), content.program.kinds.iter());
    let mut declared = kinds.filter(|(_, kind)| kind.naming.is_some() && !kind.is_private).collect::<Vec<_>>();
    if let Some(&(id, _)) = declared.iter().rfind(|(_, kind)| kind.name == name) {
        return Ok(id);
    }
    declared.retain(|(_, kind)| !kind.things.is_empty());
    let kinds = all_of(declared.iter().map(|(_, kind)| quoted(&kind.name)));
    Err(Failure::request(msg!("sheet-kind-is-unknown", name = name, kinds = kinds)))
}

/// The header, then each definition. A field that has no value for any of them has no column.
fn rows(content: &Content, kind: KindId, cells: &BTreeMap<(ThingId, FieldId), Standing>) -> Vec<Vec<String>> {
    let (program, kind) = (&content.program, &content.program.kinds[kind]);
    let mut counts = BTreeMap::<&str, usize>::new();
    program
        .things
        .values()
        .filter(|thing| !program.kinds[thing.kind].is_enum)
        .for_each(|thing| *counts.entry(&thing.name).or_default() += 1);
    let id_of = |id: ThingId| {
        let outermost = std::iter::successors(Some(id), |&inner| program.things[inner].parent).last().unwrap_or(id);
        let (outermost, name) = (&program.things[outermost], &program.things[id].name);
        let pack = &program.packs[content.sources.pack_of(outermost.span)];
        if counts[&*outermost.name] > 1 { format!("{pack}::{name}") } else { name.clone() }
    };
    let cell = |standing: &Standing| match (standing, standing.as_cell()) {
        (Standing::Number(_) | Standing::Percent(_), text) => text,
        (Standing::Code(_), text) if text.parse::<bool>().is_ok() => text,
        (_, text) if needs_a_guard(text.trim()) => format!("'{}", text.trim()),
        (_, text) => text,
    };
    let parent = |id: ThingId| program.things[id].like.filter(|_| !program.things[id].is_a_copy).map(id_of);
    let column = |heading: &str, text_of: &dyn Fn(ThingId) -> Option<String>| {
        let texts: Vec<String> = kind.things.iter().map(|&thing| text_of(thing).unwrap_or_default()).collect();
        (heading == ID || heading == "text" || texts.iter().any(|text| !text.is_empty()))
            .then(|| (heading.to_owned(), texts))
    };
    let mut columns: Vec<_> =
        [column(ID, &|thing| Some(id_of(thing))), column(LIKE, &parent)].into_iter().flatten().collect();
    for (at, &field) in kind.fields.iter().enumerate() {
        let name = &program.fields[field].name;
        let is_hidden = kind.fields[at + 1..].iter().any(|&later| program.fields[later].name == *name);
        if !is_hidden && !name.starts_with('_') && ![ID, LIKE].contains(&&*name.to_lowercase()) {
            columns.extend(column(name, &|thing| cells.get(&(thing, field)).map(cell)));
        }
    }
    let header = columns.iter().map(|(heading, _)| heading.clone()).collect();
    let row = |at: usize| columns.iter().map(|(_, texts)| texts[at].clone()).collect();
    [header].into_iter().chain((0..kind.things.len()).map(row)).collect()
}
