//! The command line: its arguments, and what each exit code means.

mod annotations;
mod baseline;
mod campaign;
mod check;
mod crowd;
mod diff;
mod doc;
mod explain;
mod export;
mod flags;
mod fmt;
mod help;
mod install;
mod ir;
mod language;
mod new;
mod pack;
mod packs;
mod play;
mod progress;
mod report;
mod run;
mod sarif;
mod serve;
mod sheet;
mod sim;
mod terminal;
mod test;
mod test_reports;
mod translate;
mod tune;
mod why;
mod wrong_call;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::compile::pack::{Location, NotFound};
use crate::game::{Content, Purpose, Refusal};
use crate::shell::disk::{FileRole, unwritten, write_whole};
use crate::shell::{host, lsp};
use crate::source::{Message, msg, printable};
use flags::{Edition, GameFlags, PackFlags};
use language::LanguageChoice;
use packs::{ModFlags, find_packs_under};
use terminal::Terminal;

/// The commands in which `--lang` is also the language of a game, and is refused if the game lacks it.
const TELL_A_GAME: [&str; 7] = ["run", "play", "replay", "why", "serve", "export", "doc"];

// `help.ftl` describes each command and argument.
#[derive(Parser)]
#[command(name = "fronde", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New {
        folder: PathBuf,
        #[arg(long, value_name = "PACK")]
        mod_of: Option<PathBuf>,
    },
    Check(check::Check),
    Fmt(fmt::Fmt),
    Test(test::TestFlags),
    Run {
        #[command(flatten)]
        flags: GameFlags,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
        #[arg(long, value_name = "CHOICES")]
        stop_after: Option<usize>,
        #[arg(long, conflicts_with_all = ["stop_after", "save"])]
        campaign: bool,
    },
    Play {
        #[command(flatten)]
        flags: GameFlags,
        #[arg(long = "as", value_name = "PLAYER", value_delimiter = ',')]
        people: Vec<String>,
    },
    Sim(sim::Sim),
    Probe(sim::probe::Probe),
    Tune(tune::Tune),
    Diff(diff::Diff),
    Replay {
        file: PathBuf,
        #[command(flatten)]
        edition: Edition,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    Why(why::Why),
    Serve(serve::Serve),
    Export(export::Export),
    Pack(pack::Pack),
    Install(install::Install),
    Doc(doc::Doc),
    Sheet(sheet::Sheet),
    Translate(translate::Translate),
    Explain {
        code: Option<String>,
    },
    Lsp {
        // Editors pass these two unasked. The first changes nothing.
        #[arg(long, hide = true)]
        stdio: bool,
        #[arg(long = "clientProcessId", value_name = "PID", hide = true)]
        client_process_id: Option<u32>,
    },
    Host,
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
    Ir {
        #[command(flatten)]
        packs: PackFlags,
        name: Option<String>,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

// The flags of a command that works on every pack under some paths.
#[derive(Args)]
struct Many {
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    mods: ModFlags,
}

/// Why a command ends badly.
enum Failure {
    /// The content is at fault, and that has been told: exit code 1.
    Told,
    Fronde(Refusal),
    Output(io::Error),
}

impl From<Refusal> for Failure {
    fn from(error: Refusal) -> Self {
        Self::Fronde(error)
    }
}

impl From<NotFound> for Failure {
    fn from(missing: NotFound) -> Self {
        Self::request(missing)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// The command was called wrongly: exit code 2.
    fn request(message: impl Into<Message>) -> Self {
        Self::Fronde(Refusal::Request(message.into()))
    }
}

type CommandResult = Result<(), Failure>;

/// Writes a command's output. It refuses a name that rules or a manifest could have.
fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> CommandResult {
    let ending = path.extension().unwrap_or_default();
    if ending.eq_ignore_ascii_case("fronde") || ending.eq_ignore_ascii_case("toml") {
        return Err(unwritten(path, msg!("name-of-a-content-file")).into());
    }
    Ok(write_whole(path, contents, FileRole::Output).map_err(|error| unwritten(path, error))?)
}

impl Many {
    fn contents(&self, terminal: &mut Terminal, counts_coverage: bool) -> Result<Vec<Content>, Failure> {
        let mods = self.mods.find()?;
        let mut locations: Vec<Location> = Vec::new();
        for path in &self.paths {
            for found in find_packs_under(path)? {
                if !locations.contains(&found) {
                    locations.push(found);
                }
            }
        }
        let purpose = || if counts_coverage { Purpose::Coverage } else { Purpose::Play };
        let contents: Vec<_> = locations.iter().map(|location| Content::compile(location, &mods, purpose())).collect();
        contents.iter().for_each(|content| terminal.learn_from(content));
        Ok(contents)
    }
}

fn print_completions(terminal: &mut Terminal, shell: clap_complete::Shell) -> CommandResult {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::described(grammar(), &terminal.language), "fronde", &mut script);
    Ok(terminal.raw(&String::from_utf8_lossy(&script))?)
}

fn grammar() -> clap::Command {
    let lang = || Arg::new("lang").long("lang").value_name("CODE");
    let command = CommandLine::command().arg(lang());
    command.mut_subcommands(|command| if command.get_name() == "translate" { command } else { command.arg(lang()) })
}

impl Command {
    fn run(self, terminal: &mut Terminal, tells_a_game: bool) -> CommandResult {
        if !tells_a_game || terminal.choice.flag().is_none() {
            terminal.choice.require_a_code().map_err(Failure::request)?;
        }
        // These refuse a language themselves, or load their packs later.
        let sees_to_its_language = tells_a_game || matches!(self, Self::New { .. } | Self::Lsp { .. } | Self::Host);
        let outcome = self.dispatch(terminal).and(terminal.flush().map_err(Failure::from));
        if let Some(code) = terminal.unspoken_language().filter(|_| !sees_to_its_language) {
            terminal.remark(msg!("messages-stay-in-english", code = code));
        }
        outcome
    }

    fn dispatch(self, terminal: &mut Terminal) -> CommandResult {
        match self {
            Self::New { folder, mod_of } => new::new(terminal, &folder, mod_of.as_deref()),
            Self::Sheet(sheet) => sheet::sheet(terminal, &sheet),
            Self::Pack(pack) => pack::pack(terminal, &pack),
            Self::Install(install) => install::install(terminal, &install),
            Self::Check(check) => check::check(terminal, &check),
            Self::Fmt(fmt) => fmt::fmt(terminal, &fmt),
            Self::Lsp { client_process_id, .. } => match lsp::serve(terminal.choice.explicit(), client_process_id) {
                Ok(true) => Ok(()),
                Ok(false) => Err(Failure::Told),
                Err(error) => Err(error.into()),
            },
            Self::Test(test) => test::test(terminal, &test),
            Self::Run { flags, format, campaign: true, .. } => run::campaign(terminal, &flags, format),
            Self::Run { flags, format, stop_after, .. } => run::run(terminal, &flags, format, stop_after),
            Self::Sim(sim) => sim::sim(terminal, &sim),
            Self::Probe(probe) => sim::probe::probe(terminal, &probe),
            Self::Tune(tune) => tune::tune(terminal, &tune),
            Self::Diff(diff) => diff::diff(terminal, &diff),
            Self::Replay { file, edition, format } => run::replay(terminal, &file, &edition, format),
            Self::Why(why) => why::why(terminal, &why),
            Self::Serve(serve) => serve::serve(terminal, &serve),
            Self::Export(export) => export::export(terminal, &export),
            Self::Doc(doc) => doc::doc(terminal, &doc),
            Self::Translate(translate) => translate::translate(terminal, &translate),
            Self::Explain { code } => explain::explain(terminal, code.as_deref()),
            Self::Play { flags, people } => play::play(terminal, &flags, &people),
            Self::Host => {
                host::serve(terminal.choice.explicit(), io::stdin().lock(), io::stdout().lock()).map_err(Failure::from)
            }
            Self::Completions { shell } => print_completions(terminal, shell),
            Self::Ir { packs, name } => ir::ir(terminal, &packs, name.as_deref()),
        }
    }
}

fn parse(grammar: clap::Command, arguments: &[OsString]) -> Result<(CommandLine, ArgMatches), clap::Error> {
    let matches = grammar.try_get_matches_from(arguments)?;
    Ok((CommandLine::from_arg_matches(&matches)?, matches))
}

/// Prints the help, the version, or what is wrong with the call.
fn answer_for_clap(error: &clap::Error, terminal: &Terminal) -> ExitCode {
    let _ = match wrong_call::worded(error, &terminal.language) {
        Some(text) => anstream::stderr().write_all(text.as_bytes()),
        None => error.print(),
    };
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

fn is_for_a_program(matches: &ArgMatches) -> bool {
    let format = matches.subcommand().and_then(|(_, flags)| flags.try_get_raw("format").ok()??.next());
    format.is_some_and(|format| ["json", "sarif", "github"].iter().any(|known| format == *known))
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let arguments = language::arguments();
    let mut terminal = Terminal::new(LanguageChoice::of(&arguments));
    let (line, matches) = match parse(grammar(), &arguments) {
        Ok(parsed) => parsed,
        // Words are looked up only when there is help or a complaint to print.
        Err(_) => match parse(help::in_full(grammar(), &terminal.language), &language::for_help(arguments)) {
            Ok(parsed) => parsed,
            Err(error) => return answer_for_clap(&error, &terminal),
        },
    };
    if is_for_a_program(&matches) && terminal.choice.explicit().is_none() {
        terminal = Terminal::new(LanguageChoice::Unset);
    }
    let tells_a_game = matches.subcommand_name().is_some_and(|name| TELL_A_GAME.contains(&name));
    let outcome = line.command.run(&mut terminal, tells_a_game);
    let error = |cause: Message| printable(&terminal.tell(&msg!("command-error", cause = cause))) + "\n";
    let (code, complaint) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Told) => (1, String::new()),
        Err(Failure::Fronde(Refusal::Content(findings))) => {
            (1, findings.iter().map(|finding| report::drawing(finding, &terminal.language)).collect())
        }
        Err(Failure::Fronde(Refusal::Save(cause))) => (1, error(cause)),
        Err(Failure::Fronde(Refusal::Request(cause))) => (2, error(cause)),
        // Whoever was reading has stopped, as `head` does.
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => (2, String::new()),
        Err(Failure::Output(cause)) => (2, error(cause.into())),
    };
    // With nowhere left to write, the exit code is all that can be said.
    let _ = anstream::stderr().write_all(complaint.as_bytes());
    ExitCode::from(code)
}
