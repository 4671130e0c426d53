//! The balance report in a terminal.

use anstyle::Style;

use crate::shell::cli::CommandResult;
use crate::shell::cli::terminal::{BOLD, Terminal};
use crate::tools::sim::Run;
use crate::tools::sim::report::probe::exploits;
use crate::tools::sim::report::{ReportTable, Topic, summary, sweep_table, swept, tables, title};

pub fn print_table(terminal: &mut Terminal, table: &ReportTable) -> CommandResult {
    terminal.styled(BOLD, &format!("\n{}", table.title))?;
    Ok(terminal.table(&table.rows)?)
}

pub fn print_sentences(terminal: &mut Terminal, sentences: &[String]) -> CommandResult {
    Ok(sentences.iter().try_for_each(|sentence| terminal.paragraph(Style::new(), sentence, 2))?)
}

pub fn print(terminal: &mut Terminal, runs: &[Run]) -> CommandResult {
    let language = terminal.language.clone();
    if let Some(setting) = swept(runs) {
        print_table(terminal, &sweep_table(runs, setting, &language))?;
    }
    for run in runs.iter().filter(|run| swept(runs).is_none() || run.tally.faulty_games > 0) {
        terminal.styled(BOLD, &format!("{}{}", if runs.len() > 1 { "\n" } else { "" }, title(run, &language)))?;
        // With many runs, or with a probe's findings, the detail would bury the verdicts.
        let is_brief = runs.len() > 1 || run.heading.is_a_probe;
        if runs.len() == 1 {
            print_sentences(terminal, &summary(run, &language))?;
        }
        for table in tables(run, &language).iter().filter(|table| !is_brief || table.topic != Topic::Detail) {
            print_table(terminal, table)?;
        }
        for (title, exploit) in exploits(run, &language) {
            terminal.line("")?;
            terminal.paragraph(BOLD, &title, 0)?;
            terminal.line(exploit.strategy.trim_end())?;
        }
    }
    Ok(())
}
