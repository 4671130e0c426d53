//! `fronde pack`: a pack as one zip.

use std::path::{Path, PathBuf};

use clap::Args;

use super::packs::find_pack;
use super::terminal::{self, Terminal};
use super::{CommandResult, Failure, check, write_file};
use crate::compile::pack::archive::zipped;
use crate::compile::pack::{Bundled, MANIFEST};
use crate::game::Content;
use crate::source::files::paths::is_a_zip;
use crate::source::listed;
use crate::tools::packing::files_of;

#[derive(Args)]
pub struct Pack {
    /// A folder, or a bundled pack
    #[arg(default_value = ".")]
    pack: PathBuf,
    /// The zip to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn pack(terminal: &mut Terminal, Pack { pack, out }: &Pack) -> CommandResult {
    if !is_a_zip(out) {
        return Err(Failure::request(format!("`{}` must end in .zip", out.display())));
    }
    let (content, bytes) = checked_and_zipped(terminal, pack)?;
    write_file(out, &bytes)?;
    terminal.line(&format!("Wrote {} ({} kB).", out.display(), bytes.len().div_ceil(1_000)))?;
    let needed = content.packs[..content.program.main_pack].iter().map(|(manifest, _)| &manifest.name);
    let needed: Vec<&String> = needed.filter(|name| !Bundled::pack_names().contains(name)).collect();
    if !needed.is_empty() {
        terminal::remark(&format!("Whoever gets it also needs {}.", listed(&needed, "and")));
    }
    Ok(())
}

pub fn checked_and_zipped(terminal: &mut Terminal, written: &Path) -> Result<(Content, Vec<u8>), Failure> {
    let location = find_pack(written)?;
    if !location.has_manifest() {
        return Err(Failure::request(format!("`{location}` is a lone file: a pack needs a folder with a {MANIFEST}")));
    }
    let content = Content::at(&location, &[]);
    check::require_fit_to_send(terminal, &content)?;
    let bytes = zipped(&format!("{}/", content.main_pack_name()), &files_of(&location)?);
    Ok((content, bytes.map_err(|error| Failure::request(format!("`{location}` cannot be packed: {error}")))?))
}
