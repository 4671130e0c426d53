//! Standard output. Whatever comes from content goes through here, and stays plain text.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Arc;

use anstyle::Style;

use super::language::LanguageChoice;
use crate::game::{Content, Finding};
use crate::present::Line;
use crate::present::words::{Language, say};
use crate::source::{Message, msg, printable};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub struct Terminal {
    out: BufWriter<anstream::Stdout>,
    /// The language of Fronde's own messages. A game has its own.
    pub language: Arc<Language>,
    pub choice: LanguageChoice,
    /// Whether `language` is that of some content, which may translate Fronde's messages.
    has_learnt: bool,
}

/// The width to wrap at, where a person is reading.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(120, |(width, _)| usize::from(width.0).clamp(40, 140))
}

/// Writes on standard error a text that is already in its language, such as a game's notes.
pub fn aside(text: &str) {
    // If even that is closed, there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

impl Terminal {
    pub fn new(choice: LanguageChoice) -> Self {
        let language = choice.built_in().map(Language::built_in).unwrap_or_default().into();
        Self { out: BufWriter::new(anstream::stdout()), language, choice, has_learnt: false }
    }

    /// Takes Fronde's messages from the first content that has the chosen language.
    pub fn learn_from(&mut self, content: &Content) {
        if !self.has_learnt
            && let Some(language) = self.choice.found_in(content)
        {
            (self.language, self.has_learnt) = (language.into(), true);
        }
    }

    /// The language of `--lang`, if neither Fronde nor any content so far has it.
    pub fn unspoken_language(&self) -> Option<&str> {
        self.choice.flag().filter(|_| !self.has_learnt && self.choice.built_in().is_none())
    }

    /// For a file that a program reads, which the system's language does not reach.
    pub fn language_for_programs(&self) -> Arc<Language> {
        self.choice.explicit().map(|_| self.language.clone()).unwrap_or_default()
    }

    pub fn draw(&mut self, finding: &Finding) -> io::Result<()> {
        self.raw(&super::report::drawing(finding, &self.language))
    }

    pub fn tell(&self, message: &Message) -> String {
        self.language.tell(message)
    }

    pub fn say(&mut self, message: Message) -> io::Result<()> {
        self.line(&self.tell(&message))
    }

    /// Says something on standard error, which is no part of a command's result.
    pub fn remark(&self, message: Message) {
        aside(&self.tell(&message));
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.styled(Style::new(), text)
    }

    pub fn styled(&mut self, style: Style, text: &str) -> io::Result<()> {
        writeln!(self.out, "{style}{}{style:#}", printable(text))
    }

    /// For text that is safe already, and may have colours.
    pub fn raw(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    pub fn json(&mut self, value: &serde_json::Value) -> io::Result<()> {
        writeln!(self.out, "{value:#}")
    }

    /// Wraps a text, with its later lines set in by a margin.
    pub fn paragraph(&mut self, style: Style, text: &str, margin: usize) -> io::Result<()> {
        let margin = " ".repeat(margin.min(width() * 2 / 3));
        let options = textwrap::Options::new(width())
            .subsequent_indent(&margin)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.styled(style, textwrap::fill(text, options).trim_end())
    }

    /// Lines whose tabs make columns. The last column wraps within itself.
    pub fn table(&mut self, rows: &[String]) -> io::Result<()> {
        let rows: Vec<String> = rows.iter().map(|row| printable(row).replace('\n', " ")).collect();
        for (row, aligned) in rows.iter().zip(aligned(&rows)?) {
            let last = row.rsplit_once('\t').map(|(_, last)| textwrap::core::display_width(last));
            self.paragraph(
                Style::new(),
                &aligned,
                last.map_or(2, |last| textwrap::core::display_width(&aligned).saturating_sub(last)),
            )?;
        }
        Ok(())
    }

    pub fn story(&mut self, lines: &[Line]) -> io::Result<()> {
        for line in lines {
            if line.is_heading && line.depth == 0 {
                self.line("")?;
            }
            let style = if line.is_heading && line.depth < 2 { BOLD } else { Style::new() };
            self.paragraph(style, &format!("{}{}", "  ".repeat(line.depth), line.text), 2 * line.depth + 2)?;
        }
        Ok(())
    }

    /// Wipes the screen and what has scrolled off it, so that the next player cannot read the last one's plans.
    pub fn clear(&mut self) -> io::Result<()> {
        self.flush()?;
        if io::stdout().is_terminal() { io::stdout().write_all(b"\x1b[H\x1b[2J\x1b[3J") } else { Ok(()) }
    }

    /// Gives none at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{BOLD}{}{BOLD:#} ", printable(prompt))?;
        self.flush()?;
        let mut answer = Vec::new();
        let read = io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut answer)?;
        if read == 0 || !io::stdin().is_terminal() {
            self.line("")?;
        }
        Ok((read > 0).then(|| String::from_utf8_lossy(&answer).trim().to_owned()))
    }

    /// Shows numbered rows, and asks for one by its number or by its id. Gives none if the player leaves.
    pub fn pick(&mut self, language: &Language, rows: &[String], ids: &[&str]) -> io::Result<Option<usize>> {
        self.table(&rows.iter().zip(1..).map(|(row, number)| format!("{number:3}  {row}")).collect::<Vec<_>>())?;
        while let Some(answer) = self.ask(">")?.filter(|answer| answer != "q") {
            let numbered = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match numbered.or(ids.iter().position(|id| id.eq_ignore_ascii_case(&answer))) {
                Some(at) if at < rows.len() => return Ok(Some(at)),
                _ => self.line(&say!(language, "type-a-number-or-quit").text)?,
            }
        }
        Ok(None)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub fn aligned(rows: &[String]) -> io::Result<Vec<String>> {
    let mut writer = tabwriter::TabWriter::new(Vec::new()).minwidth(0);
    for row in rows {
        writeln!(writer, "{row}")?;
    }
    let bytes = writer.into_inner().map_err(|_| msg!("table-not-laid-out"))?;
    Ok(String::from_utf8_lossy(&bytes).lines().map(str::to_owned).collect())
}
