//! `fronde why`: a question about a saved game.

use std::path::PathBuf;

use anstyle::Style;
use clap::Args;

use super::flags::{Edition, remark_on};
use super::terminal::{BOLD, DIM, Terminal};
use super::{CommandResult, Format};
use crate::game::Save;
use crate::tools::why::{Node, Question, Sort};

#[derive(Args)]
pub struct Why {
    file: PathBuf,
    subject: String,
    #[command(flatten)]
    edition: Edition,
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    #[arg(long = "as", value_name = "PLAYER")]
    viewer: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn why(terminal: &mut Terminal, why: &Why) -> CommandResult {
    let save = Save::try_read(&why.file)?;
    let resumed = why.edition.content_for(terminal, &save, &why.file)?.try_resume(&save)?;
    let viewer = why.viewer.as_ref().map(|id| resumed.game.seat_of(id)).transpose()?;
    remark_on(&resumed, viewer.is_none());
    let answer = crate::tools::why::why(
        &resumed.game,
        &Question { subject: &why.subject, turn: why.turn, phase: None, viewer },
    )?;
    match why.format {
        Format::Json => Ok(terminal.json(&serde_json::json!(answer))?),
        Format::Text => print(terminal, &answer, "", 0),
    }
}

fn print(terminal: &mut Terminal, node: &Node, above: &str, depth: usize) -> CommandResult {
    // A change ends with the name of its cause, which need not be said again.
    let is_an_echo = node.sort == Sort::Cause && above.ends_with(&node.text);
    let depth = depth - usize::from(is_an_echo);
    let margin = "  ".repeat(depth);
    if !is_an_echo {
        terminal.paragraph(
            if depth < 2 { BOLD } else { Style::new() },
            &format!("{margin}{}", node.text),
            margin.len() + 4,
        )?;
    }
    if let Some(source) = &node.source {
        terminal.styled(DIM, &format!("{margin}  | {}:{}: {}", source.file, source.line, source.code))?;
    }
    for (at, child) in node.children.iter().enumerate() {
        print(terminal, child, if at == 0 { &node.text } else { "" }, depth + 1)?;
    }
    Ok(())
}
