//! The balance report in a terminal.

use crate::shell::cli::CommandResult;
use crate::shell::cli::terminal::{BOLD, Terminal};
use crate::tools::sim::Run;
use crate::tools::sim::report::{ReportTable, Topic, sweep_table, swept, tables, title};

pub fn print_table(terminal: &mut Terminal, table: &ReportTable) -> CommandResult {
    terminal.styled(BOLD, &format!("\n{}", table.title))?;
    Ok(terminal.table(&table.rows)?)
}

pub fn print(terminal: &mut Terminal, runs: &[Run]) -> CommandResult {
    let language = terminal.language.clone();
    if let Some(setting) = swept(runs) {
        print_table(terminal, &sweep_table(runs, setting, &language))?;
    }
    for run in runs.iter().filter(|run| swept(runs).is_none() || run.tally.faulty_games > 0) {
        terminal.styled(BOLD, &format!("{}{}", if runs.len() > 1 { "\n" } else { "" }, title(run, &language)))?;
        // With many runs, the detail would bury the verdicts.
        let is_shown = |table: &&ReportTable| runs.len() == 1 || table.topic != Topic::Detail;
        for table in tables(run, &language).iter().filter(is_shown) {
            print_table(terminal, table)?;
        }
    }
    Ok(())
}
