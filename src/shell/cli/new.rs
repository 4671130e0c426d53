//! `fronde new`: a small pack to start from.

use std::io;
use std::path::Path;

use super::packs::find_pack;
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::compile::conventions::BASE;
use crate::compile::pack::{Bundled, MANIFEST};
use crate::game::Content;
use crate::shell::disk::{Disk, FileRole, make_folder, way_between, write_whole};
use crate::source::files::{Files, Listed};

const CHAPTER: [(&str, &str); 2] = [
    ("chapter.fronde", include_str!("template/chapter.fronde")),
    ("tests.fronde", include_str!("template/tests.fronde")),
];
const MOD: [(&str, &str); 1] = [("changes.fronde", include_str!("template/changes.fronde"))];

pub fn new(terminal: &mut Terminal, folder: &Path, mod_of: Option<&Path>) -> CommandResult {
    let shown = folder.display();
    let is_hidden = |entry: &Listed| entry.path.file_name().unwrap_or_default().to_string_lossy().starts_with('.');
    if Disk.file_type(folder).is_some() && !Disk.list(folder).is_ok_and(|entries| entries.iter().all(is_hidden)) {
        return Err(Failure::request(format!("`{shown}` is there already, and is not an empty folder")));
    }
    let (needed, dependency) = match mod_of {
        Some(pack) => dependency_on(pack, folder)?,
        None => (BASE.into(), "\"1\"".into()),
    };
    let mut name = pack_name(&Disk::absolute(folder)?);
    if name == needed || name == BASE {
        name = format!("my-{name}");
    }
    let key = if needed.is_ascii() { needed } else { format!("\"{needed}\"") };
    let manifest = format!("[pack]\nname = \"{name}\"\nversion = \"0.1.0\"\n\n[dependencies]\n{key} = {dependency}\n");
    let files = if mod_of.is_some() { &MOD[..] } else { &CHAPTER[..] };
    write_pack(folder, files, &manifest)
        .map_err(|error| Failure::request(format!("`{shown}` cannot be written: {error}")))?;
    let quoted = if shown.to_string().contains(' ') { format!("\"{shown}\"") } else { shown.to_string() };
    terminal.line(&format!(
        "Made the pack `{name}`. Open {} in a text editor, then try:",
        folder.join(files[0].0).display()
    ))?;
    for command in ["check", "test", "play"] {
        terminal.line(&format!("  fronde {command} {quoted}"))?;
    }
    Ok(())
}

/// The manifest comes last, so that a folder which is left half made is no pack.
fn write_pack(folder: &Path, files: &[(&str, &str)], manifest: &str) -> io::Result<()> {
    make_folder(folder)?;
    for (name, text) in files.iter().chain([&(MANIFEST, manifest)]) {
        write_whole(&folder.join(name), text, FileRole::Irreplaceable)?;
    }
    Ok(())
}

/// A folder's name, less what a pack's name cannot have.
fn pack_name(folder: &Path) -> String {
    let name: String =
        unicode_normalization::UnicodeNormalization::nfc(&*folder.file_name().unwrap_or_default().to_string_lossy())
            .collect();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let name = words.join("-").to_lowercase();
    if name.starts_with(char::is_alphabetic) { name } else { format!("pack-{name}").trim_end_matches('-').into() }
}

/// The name of a pack, and how a manifest in a folder asks for it.
fn dependency_on(pack: &Path, folder: &Path) -> Result<(String, String), Failure> {
    let location = find_pack(pack)?;
    let content = Content::at(&location, &[]);
    content.require_no_error()?;
    let (name, version) =
        (content.program.packs[content.program.main_pack].clone(), &content.packs[content.program.main_pack].0.version);
    if !location.has_manifest() {
        return Err(Failure::request("a mod needs a pack with a pack.toml, not a lone file".into()));
    }
    let has_a_bundled_name = pack.as_os_str() == name.as_str() && Bundled::pack_names().contains(&name);
    match location.on_disk() {
        Some(target) if !has_a_bundled_name => {
            let path = toml::Value::String(way_between(folder, &target));
            Ok((name, format!("{{ version = \"{version}\", path = {path} }}")))
        }
        _ => Ok((name, format!("\"{version}\""))),
    }
}
