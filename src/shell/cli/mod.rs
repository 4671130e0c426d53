//! The command line: its arguments, and what each exit code means.

mod baseline;
mod campaign;
mod check;
mod diff;
mod doc;
mod explain;
mod export;
mod flags;
mod fmt;
mod formats;
mod install;
mod new;
mod pack;
mod packs;
mod play;
mod progress;
mod report;
mod run;
mod serve;
mod sim;
mod terminal;
mod test;
mod translate;
mod why;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::compile::pack::{Location, NotFound};
use crate::game::{Content, Purpose, Refusal};
use crate::shell::disk::{FileRole, write_whole};
use flags::{Edition, GameFlags, PackFlags};
use packs::{ModFlags, find_packs_under};
use terminal::Terminal;

#[derive(Parser)]
#[command(name = "fronde", version, about = "Write, check and play turn-based strategy games")]
#[command(
    after_help = "A PACK is a folder with a pack.toml, a zip of one, a lone .fronde file, or the name of a bundled or installed pack.\n\
                        To begin:  fronde play   or   fronde new my-chapter"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a small chapter, or a mod, to start from
    New {
        /// The folder to make
        folder: PathBuf,
        /// Make a mod of this pack
        #[arg(long, value_name = "PACK")]
        mod_of: Option<PathBuf>,
        /// The language to write it in
        #[arg(long, value_name = "CODE", value_parser = ["en", "fr"], default_value = "en")]
        lang: String,
    },
    /// Find the mistakes in content, without playing it
    Check(check::Check),
    /// Put files in the one style
    Fmt(fmt::Fmt),
    /// Run the tests written in content
    Test(test::TestFlags),
    /// Let bots play a whole game, and tell it
    Run {
        #[command(flatten)]
        flags: GameFlags,
        /// How to write the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
        /// Stop after this many more choices, to save a game in the middle
        #[arg(long, value_name = "CHOICES")]
        stop_after: Option<usize>,
    },
    /// Play against a bot, or with others at one keyboard; with no pack, play the campaign
    Play {
        #[command(flatten)]
        flags: GameFlags,
        /// Who people play, such as `revolution`, or `revolution,law` for two at one keyboard
        #[arg(long = "as", value_name = "PLAYER", value_delimiter = ',')]
        people: Vec<String>,
    },
    /// Let bots play many games, and report on balance
    Sim(sim::Sim),
    /// Show what a change to a pack does to play
    Diff(diff::Diff),
    /// Play a save again, and say where it comes out differently
    Replay {
        /// The save
        file: PathBuf,
        #[command(flatten)]
        edition: Edition,
        /// How to write the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Explain a number, an order or news in a saved game
    Why(why::Why),
    /// Play in a browser, and see the game again as you edit its rules
    Serve(serve::Serve),
    /// Write a game as one file, which anyone can play in a browser
    Export(export::Export),
    /// Check a pack, and write it as a zip to send
    Pack(pack::Pack),
    /// Put a pack in your library, where games and mods find it by its name
    Install(install::Install),
    /// Write the rulebook of a pack and its mods
    Doc(doc::Doc),
    /// Write or update the file in which a pack is translated
    Translate(translate::Translate),
    /// Explain the code of an error or a warning, or list them all
    Explain {
        /// Such as `unknown-name`
        code: Option<String>,
    },
    /// Serve an editor, as a language server on standard input and output
    Lsp {
        /// Some editors pass this; it changes nothing
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Play for another program, in JSON lines on standard input and output
    Host,
    /// Print the script that makes a shell complete these commands
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
    /// Show what content compiles to
    Ir {
        #[command(flatten)]
        packs: PackFlags,
        /// Show only this definition, formula or effect, from any pack in the game
        name: Option<String>,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Args)]
struct Many {
    /// Packs, or folders that hold packs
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
        Self::request(missing.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// The command was called wrongly: exit code 2.
    fn request(message: impl Into<crate::source::Message>) -> Self {
        Self::Fronde(Refusal::Request(message.into()))
    }
}

type CommandResult = Result<(), Failure>;

fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> CommandResult {
    let is_content = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("fronde") || end == "toml");
    let written = if is_content {
        Err(io::Error::other("that is the name of a content file"))
    } else {
        write_whole(path, contents, FileRole::Output)
    };
    written.map_err(|error| Failure::request(format!("`{}` cannot be written: {error}", path.display())))
}

impl Many {
    fn load(&self, counts_coverage: bool) -> Result<Vec<Content>, Failure> {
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
        Ok(locations.iter().map(|location| Content::compile(location, &mods, purpose())).collect())
    }
}

fn print_ir(terminal: &mut Terminal, packs: &PackFlags, name: Option<&str>) -> CommandResult {
    let content = packs.load()?;
    let program = &content.program;
    let name: Option<String> = name.map(|name| unicode_normalization::UnicodeNormalization::nfc(name).collect());
    let text = crate::compile::ir::print(program, &content.sources, &|found, pack| {
        name.as_ref().map_or(pack >= program.main_pack, |name| name == found)
    });
    if let Some(name) = name
        && text.is_empty()
    {
        let names = program
            .things
            .values()
            .map(|thing| &*thing.name)
            .chain(program.functions.values().map(|function| &*function.name));
        let hint =
            crate::source::closest(&name, names).map_or(String::new(), |near| format!(". Did you mean `{near}`?"));
        return Err(Failure::request(format!("nothing is called `{name}`{hint}")));
    }
    Ok(terminal.line(text.trim_end())?)
}

fn print_completions(terminal: &mut Terminal, shell: clap_complete::Shell) -> CommandResult {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "fronde", &mut script);
    Ok(terminal.raw(&String::from_utf8_lossy(&script))?)
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let mut terminal = Terminal::new();
    let outcome = match CommandLine::parse().command {
        Command::New { folder, mod_of, lang } => new::new(&mut terminal, &folder, mod_of.as_deref(), &lang),
        Command::Pack(pack) => pack::pack(&mut terminal, &pack),
        Command::Install(install) => install::install(&mut terminal, &install),
        Command::Check(check) => check::check(&mut terminal, &check),
        Command::Fmt(fmt) => fmt::fmt(&mut terminal, &fmt),
        Command::Lsp { .. } => match crate::shell::lsp::serve() {
            Ok(true) => Ok(()),
            Ok(false) => Err(Failure::Told),
            Err(error) => Err(error.into()),
        },
        Command::Test(test) => test::test(&mut terminal, &test),
        Command::Run { flags, format, stop_after } => run::run(&mut terminal, &flags, format, stop_after),
        Command::Sim(sim) => sim::sim(&mut terminal, &sim),
        Command::Diff(diff) => diff::diff(&mut terminal, &diff),
        Command::Replay { file, edition, format } => run::replay(&mut terminal, &file, &edition, format),
        Command::Why(why) => why::why(&mut terminal, &why),
        Command::Serve(serve) => serve::serve(&mut terminal, &serve),
        Command::Export(export) => export::export(&mut terminal, &export),
        Command::Doc(doc) => doc::doc(&mut terminal, &doc),
        Command::Translate(translate) => translate::translate(&mut terminal, &translate),
        Command::Explain { code } => explain::explain(&mut terminal, code.as_deref()),
        Command::Play { flags, people } => play::play(&mut terminal, &flags, &people),
        Command::Host => crate::shell::host::serve(io::stdin().lock(), io::stdout().lock()).map_err(Failure::from),
        Command::Completions { shell } => print_completions(&mut terminal, shell),
        Command::Ir { packs, name } => print_ir(&mut terminal, &packs, name.as_deref()),
    };
    let (code, complaint) = match outcome.and(terminal.flush().map_err(Failure::from)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Told) => (1, String::new()),
        Err(Failure::Fronde(Refusal::Content(findings))) => (1, findings.iter().map(report::drawn).collect()),
        Err(Failure::Fronde(error)) => {
            let code = if matches!(error, Refusal::Request(_)) { 2 } else { 1 };
            (code, format!("error: {}\n", crate::source::printable(&error.to_string())))
        }
        // Whoever was reading has stopped, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (2, String::new()),
        Err(Failure::Output(error)) => (2, format!("error: {error}\n")),
    };
    // With nowhere left to write, the exit code is all that can be said.
    let _ = anstream::stderr().write_all(complaint.as_bytes());
    ExitCode::from(code)
}
