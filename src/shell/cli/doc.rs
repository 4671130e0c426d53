//! `fronde doc`: a pack's rulebook, or its reference.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::flags::{Edition, Variant};
use super::terminal::Terminal;
use super::{CommandResult, Failure, write_file};
use crate::game::Content;
use crate::shell::disk::make_folder;
use crate::source::msg;
use crate::tools::rulebook::{Book, markdown, page, reference};

#[derive(Args)]
pub struct Doc {
    #[command(flatten)]
    edition: Edition,
    #[command(flatten)]
    variant: Variant,
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: BookFormat,
    #[arg(long, conflicts_with_all = ["format", "mods", "preferred", "level", "players", "settings"])]
    reference: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum BookFormat {
    #[default]
    Html,
    Markdown,
}

pub fn doc(terminal: &mut Terminal, doc: &Doc) -> CommandResult {
    let content = doc.edition.content(terminal)?;
    let (name, text) = match doc.format {
        _ if doc.reference => ("reference.md", reference(&content, &terminal.language)),
        BookFormat::Markdown => ("rulebook.md", markdown(&book(terminal, &content, doc)?)),
        BookFormat::Html => ("index.html", page(&book(terminal, &content, doc)?, &content.language)),
    };
    if name.ends_with(".md") && doc.out.is_none() {
        return Ok(terminal.line(text.trim_end())?);
    }
    let folder = doc.out.clone().unwrap_or("rulebook".into());
    make_folder(&folder)
        .map_err(|error| Failure::request(msg!("folder-cannot-be-made", path = &folder, cause = error)))?;
    write_file(&folder.join(name), &text)?;
    Ok(terminal.say(msg!("rulebook-was-written", path = &folder.join(name)))?)
}

/// Also lists the places where the rule text lacks words.
fn book(terminal: &Terminal, content: &Content, doc: &Doc) -> Result<Book, Failure> {
    let book = Book::of(content, &doc.variant.setup())?;
    if !book.unphrased.is_empty() {
        terminal.remark(msg!("rule-text-lacks-words", count = book.unphrased.len()));
    }
    for (&span, advice) in &book.unphrased {
        terminal.remark(msg!("place-that-lacks-words", place = content.sources.place(span), advice = advice));
    }
    Ok(book)
}
