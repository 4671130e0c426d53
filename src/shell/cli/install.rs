//! `fronde install`: the user's library, which has one zip for each pack.

use std::path::{Path, PathBuf};

use clap::Args;

use super::pack::checked_and_zipped;
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::pack::{Location, Manifest};
use crate::shell::disk::{Disk, FileRole, remove_file, unwritten, write_with_folders};
use crate::source::{all_of, closest, msg};

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Install {
    file: Option<PathBuf>,
    #[arg(long)]
    list: bool,
    #[arg(long, value_name = "NAME")]
    remove: Option<String>,
}

pub fn install(terminal: &mut Terminal, install: &Install) -> CommandResult {
    match (&install.file, &install.remove) {
        (Some(file), _) => add(terminal, file),
        (_, Some(name)) => remove(terminal, name),
        (None, None) => list(terminal),
    }
}

/// Gives none if it is not installed, or cannot be read.
fn manifest_of(name: &str) -> Option<Manifest> {
    Location::installed(&Disk::shared(), name)?.manifest()
}

fn add(terminal: &mut Terminal, file: &Path) -> CommandResult {
    let (content, bytes) = checked_and_zipped(terminal, file)?;
    let Manifest { name, version, dependencies, .. } = &content.packs[content.program.main_pack].0;
    if Location::bundled(name).is_some() {
        return Err(Failure::request(msg!("installing-a-bundled-name", name = name)));
    }
    let can_be_found = |name: &str| Location::named(&Disk::shared(), name).is_some();
    if let Some(missing) = dependencies.iter().find(|needed| !can_be_found(&needed.name)) {
        return Err(Failure::request(msg!("install-the-dependency-first", name = name, needed = &missing.name)));
    }
    let no_library = || Failure::request(msg!("no-folder-for-the-library"));
    let (path, earlier) = (Location::path_in_the_library(&Disk, name).ok_or_else(no_library)?, manifest_of(name));
    write_with_folders(&path, bytes, FileRole::Irreplaceable).map_err(|error| unwritten(&path, error))?;
    let version = version.to_string();
    Ok(terminal.say(match earlier.map(|earlier| earlier.version.to_string()) {
        Some(earlier) => msg!("pack-was-installed-again", name = name, version = version, earlier = earlier),
        None => msg!("pack-was-installed", name = name, version = version),
    })?)
}

fn remove(terminal: &mut Terminal, name: &str) -> CommandResult {
    let names = Location::installed_names(&Disk);
    let Some(path) = Location::path_in_the_library(&Disk, name).filter(|_| names.iter().any(|known| known == name))
    else {
        return Err(Failure::request(match closest(name, names.iter().map(String::as_str)) {
            Some(near) => msg!("near-pack-is-installed", name = name, near = near),
            None => msg!("pack-is-not-installed", name = name),
        }));
    };
    remove_file(&path)
        .map_err(|error| Failure::request(msg!("installed-pack-cannot-be-removed", path = &path, cause = error)))?;
    terminal.say(msg!("installed-pack-was-removed", name = name))?;
    let needs_it =
        |other: &&String| manifest_of(other).is_some_and(|it| it.dependencies.iter().any(|needed| needed.name == name));
    let stranded: Vec<&String> = names.iter().filter(needs_it).collect();
    if !stranded.is_empty() {
        terminal.remark(msg!("installed-packs-are-stranded", count = stranded.len(), packs = all_of(stranded)));
    }
    Ok(())
}

fn list(terminal: &mut Terminal) -> CommandResult {
    let row = |name: &String| match manifest_of(name) {
        Some(Manifest { version, description, .. }) => {
            format!("{name}\t{version}\t{}", description.replace(['\t', '\n'], " "))
        }
        None => format!("{name}\t?\t{}", terminal.tell(&msg!("installed-pack-is-unreadable"))),
    };
    let rows: Vec<String> = Location::installed_names(&Disk).iter().map(row).collect();
    if rows.is_empty() {
        return Ok(terminal.say(msg!("library-is-empty"))?);
    }
    let heading = terminal.tell(&msg!("library-columns"));
    Ok(terminal.table(&[vec![heading], rows].concat())?)
}
