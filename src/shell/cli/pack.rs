//! `fronde pack`: a pack as one zip.

use std::path::{Path, PathBuf};

use clap::Args;

use super::packs::find_pack;
use super::terminal::Terminal;
use super::{CommandResult, Failure, check, write_file};
use crate::compile::pack::Bundled;
use crate::compile::pack::archive::zipped;
use crate::game::Content;
use crate::source::files::paths::is_a_zip;
use crate::source::{all_of, msg};
use crate::tools::packing::files_of;

#[derive(Args)]
pub struct Pack {
    #[arg(default_value = ".")]
    pack: PathBuf,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn pack(terminal: &mut Terminal, Pack { pack, out }: &Pack) -> CommandResult {
    if !is_a_zip(out) {
        return Err(Failure::request(msg!("zip-needs-its-ending", path = out)));
    }
    let (content, bytes) = checked_and_zipped(terminal, pack)?;
    write_file(out, &bytes)?;
    terminal.say(msg!("zip-was-written", path = out, size = bytes.len().div_ceil(1_000)))?;
    let needed = content.packs[..content.program.main_pack].iter().map(|(manifest, _)| &manifest.name);
    let needed: Vec<&String> = needed.filter(|name| !Bundled::pack_names().contains(name)).collect();
    if !needed.is_empty() {
        terminal.remark(msg!("receiver-needs-other-packs", packs = all_of(needed)));
    }
    Ok(())
}

pub fn checked_and_zipped(terminal: &mut Terminal, written: &Path) -> Result<(Content, Vec<u8>), Failure> {
    let location = find_pack(written)?;
    if !location.has_manifest() {
        return Err(Failure::request(msg!("lone-file-cannot-be-packed", pack = location.to_string())));
    }
    let content = Content::at(&location, &[]);
    check::require_fit_to_send(terminal, &content)?;
    let bytes = zipped(&format!("{}/", content.main_pack_name()), &files_of(&location)?);
    let refusal = |error| Failure::request(msg!("pack-cannot-be-packed", pack = location.to_string(), cause = error));
    Ok((content, bytes.map_err(refusal)?))
}
