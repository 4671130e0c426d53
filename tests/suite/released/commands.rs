//! Commands, their flags, and the words that those take.

use std::collections::BTreeSet;

use fronde::Bot;

use super::assert_still_offered;
use crate::support::Folder;

/// The lines of a help page under the headings that start so, without their margin.
fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    let parts = help.split("\n\n").filter(move |part| part.starts_with(heading));
    parts.flat_map(|part| part.lines().skip(1)).map(str::trim)
}

/// Each way to call a command that its help shows, such as `check --format VALUE` and `check --format json`.
fn calls_in(command: &str, help: &str) -> Vec<String> {
    let mut calls = vec![command.to_owned()];
    for line in section(help, "Arguments:").chain(section(help, "Options:")) {
        let usage = line.split("  ").next().unwrap();
        let mut call = command.to_owned();
        for flag in usage.split([' ', ',']).filter(|word| word.starts_with('-')) {
            call = format!("{command} {flag}");
            if !usage.contains('<') || usage.contains("[<") {
                calls.push(call.clone());
            }
            if usage.contains('<') {
                calls.push(format!("{call} VALUE"));
            }
            if usage.ends_with("...") {
                calls.push(format!("{call} VALUE VALUE"));
            }
        }
        if let Some((_, rest)) = line.split_once("[possible values: ") {
            calls.extend(rest.split(']').next().unwrap().split(", ").map(|value| format!("{call} {value}")));
        }
    }
    calls
}

#[test]
fn every_command_and_flag_is_still_there() {
    let folder = Folder::new();
    let help = folder.succeed("-h").out;
    let mut calls = BTreeSet::from_iter(calls_in("fronde", &help));
    for command in section(&help, "Commands").map(|line| line.split(' ').next().unwrap()) {
        let help = if command == "help" { String::new() } else { folder.succeed(&format!("{command} -h")).out };
        calls.extend(calls_in(&format!("fronde {command}"), &help));
    }
    // Editors pass this flag, which the help leaves out. An unknown flag would be refused before `-h` is read.
    folder.succeed("lsp --stdio -h");
    assert_still_offered("commands.txt", &calls);
}

/// Packs name these codes in `allow(…)`, and baselines store them.
#[test]
fn every_code_of_a_diagnostic_is_still_there() {
    let listing = Folder::new().succeed("explain").out;
    let rows = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let codes = rows.filter(|row| matches!(row[..], [_, "error" | "warning", ..])).map(|row| row[0].to_owned());
    assert_still_offered("codes.txt", &codes.collect());
}

#[test]
fn every_bot_is_still_there() {
    for name in ["random", "idle", "repeat", "greedy", "search", "search:1", "search:1000000"] {
        assert_eq!(name.parse::<Bot>().unwrap().to_string(), name);
    }
}
