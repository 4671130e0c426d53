//! `fronde new`: a small pack to start from.

use std::io;
use std::path::Path;

use super::packs::find_pack;
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::pack::{Location, MANIFEST, PackFiles};
use crate::game::Content;
use crate::shell::disk::{Disk, FileRole, unwritten, way_between, write_with_folders};
use crate::source::files::{Files, Listed};
use crate::source::msg;
use crate::tools::starter::Starter;

pub fn new(terminal: &mut Terminal, folder: &Path, mod_of: Option<&Path>) -> CommandResult {
    if let Some(code) = terminal.unspoken_language() {
        return Err(Failure::request(msg!("no-starter-in-language", code = code)));
    }
    let language = terminal.choice.built_in().unwrap_or("en");
    let shown = folder.display();
    let is_hidden = |entry: &Listed| entry.path.file_name().unwrap_or_default().to_string_lossy().starts_with('.');
    if Disk.file_type(folder).is_some() && !Disk.list(folder).is_ok_and(|entries| entries.iter().all(is_hidden)) {
        return Err(Failure::request(msg!("folder-for-new-pack-is-taken", path = folder)));
    }
    let name = Disk::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let Starter { name, files, main_file } = match mod_of {
        Some(pack) => a_mod(&name, language, pack, folder)?,
        None => Starter::chapter(&name, language),
    };
    write_pack(folder, &files).map_err(|error| unwritten(folder, error))?;
    let quoted = if shown.to_string().contains(' ') { format!("\"{shown}\"") } else { shown.to_string() };
    let main_file = folder.join(main_file);
    terminal.say(msg!("new-pack-was-made", name = name, path = &main_file))?;
    for command in ["check", "test", "play"] {
        terminal.line(&format!("  fronde {command} {quoted}"))?;
    }
    Ok(())
}

/// The manifest comes last, so that a folder which is left half made is no pack.
fn write_pack(folder: &Path, files: &PackFiles) -> io::Result<()> {
    let (manifest, others): (Vec<_>, Vec<_>) = files.iter().partition(|(name, _)| *name == MANIFEST);
    for (name, bytes) in others.into_iter().chain(manifest) {
        write_with_folders(&folder.join(name), bytes, FileRole::Irreplaceable)?;
    }
    Ok(())
}

fn a_mod(name: &str, language: &str, pack: &Path, folder: &Path) -> Result<Starter, Failure> {
    let location = find_pack(pack)?;
    let content = Content::at(&location, &[]);
    content.require_no_error()?;
    if !location.has_manifest() {
        return Err(Failure::request(msg!("new-mod-of-a-lone-file")));
    }
    let changed = content.main_pack_name();
    let is_found_by_name = pack.as_os_str() == changed && Location::named(&Disk::shared(), changed).is_some();
    let path = location.on_disk().filter(|_| !is_found_by_name).map(|target| way_between(folder, &target));
    Ok(Starter::mod_of(name, language, &content.packs[content.program.main_pack], path.as_deref()))
}
