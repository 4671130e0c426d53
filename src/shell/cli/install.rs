//! `fronde install`: the user's library, which has one zip for each pack.

use std::path::{Path, PathBuf};

use clap::Args;

use super::pack::checked_and_zipped;
use super::terminal::{self, Terminal};
use super::{CommandResult, Failure};
use crate::compile::pack::{Location, Manifest};
use crate::shell::disk::{Disk, FileRole, make_folder, remove_file, write_whole};
use crate::source::{closest, listed};

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Install {
    /// A pack's zip, or its folder. It takes the place of an installed pack of the same name
    file: Option<PathBuf>,
    /// List the installed packs
    #[arg(long)]
    list: bool,
    /// Take a pack out of the library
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
        return Err(Failure::request(format!("`{name}` is the name of a bundled pack: give this one another")));
    }
    let can_be_found = |name: &str| Location::named(&Disk::shared(), name).is_some();
    if let Some(missing) = dependencies.iter().find(|needed| !can_be_found(&needed.name)) {
        return Err(Failure::request(format!("`{name}` needs `{}`: install that first", missing.name)));
    }
    let no_library = || Failure::request("there is no folder to keep your packs in: name one in FRONDE_HOME");
    let (path, earlier) = (Location::path_in_the_library(&Disk, name).ok_or_else(no_library)?, manifest_of(name));
    make_folder(path.parent().unwrap_or(&path))
        .and_then(|()| write_whole(&path, bytes, FileRole::Irreplaceable))
        .map_err(|error| Failure::request(format!("`{}` cannot be written: {error}", path.display())))?;
    let in_place_of = earlier.map_or(String::new(), |earlier| format!(", in place of {}", earlier.version));
    Ok(terminal.line(&format!("Installed `{name}` {version}{in_place_of}."))?)
}

fn remove(terminal: &mut Terminal, name: &str) -> CommandResult {
    let names = Location::installed_names(&Disk);
    let Some(path) = Location::path_in_the_library(&Disk, name).filter(|_| names.iter().any(|known| known == name))
    else {
        let near = closest(name, names.iter().map(String::as_str));
        let hint = near
            .map_or("`fronde install --list` shows those that are.".into(), |near| format!("Did you mean `{near}`?"));
        return Err(Failure::request(format!("no pack called `{name}` is installed. {hint}")));
    };
    remove_file(&path).map_err(|error| Failure::request(format!("`{}` cannot be removed: {error}", path.display())))?;
    terminal.line(&format!("Removed `{name}`."))?;
    let needs_it =
        |other: &&String| manifest_of(other).is_some_and(|it| it.dependencies.iter().any(|needed| needed.name == name));
    let stranded: Vec<&String> = names.iter().filter(needs_it).collect();
    if !stranded.is_empty() {
        terminal::remark(&format!("Without it, {} cannot be played.", listed(&stranded, "and")));
    }
    Ok(())
}

fn list(terminal: &mut Terminal) -> CommandResult {
    let row = |name: &String| match manifest_of(name) {
        Some(Manifest { version, description, .. }) => {
            format!("{name}\t{version}\t{}", description.replace(['\t', '\n'], " "))
        }
        None => format!("{name}\t?\tIt cannot be read: install it again, or remove it."),
    };
    let rows: Vec<String> = Location::installed_names(&Disk).iter().map(row).collect();
    if rows.is_empty() {
        return Ok(terminal.line("No pack is installed.")?);
    }
    Ok(terminal.table(&[vec!["Pack\tVersion\tAbout".into()], rows].concat())?)
}
