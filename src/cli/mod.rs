//! The command line: its arguments, and what each exit code means.

mod check;
mod new;
mod play;
mod report;
mod run;
mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::pack::{Location, NotFound};
use crate::{Content, Error, Setup};
use terminal::Terminal;

#[derive(Parser)]
#[command(name = "fronde", version, about = "Write, check and play turn-based strategy games")]
#[command(after_help = "A PACK is a folder with a pack.toml, a lone .fronde file, or the name of a bundled pack.\n\
                        To begin:  fronde play paris-1830   or   fronde new my-chapter")]
struct Arguments {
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
    },
    /// Find the mistakes in content, without playing it
    Check(Many),
    /// Run the tests written in content
    Test {
        #[command(flatten)]
        many: Many,
        /// Run only the tests whose title has this text
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        filter: String,
    },
    /// Let bots play a whole game, and tell it
    Run {
        #[command(flatten)]
        table: Table,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Play against a bot, or with others at one keyboard
    Play {
        #[command(flatten)]
        table: Table,
        /// Who people play, such as `revolution`, or `revolution,law` for two at one keyboard
        #[arg(long = "as", value_name = "PLAYER", value_delimiter = ',')]
        people: Vec<String>,
    },
    /// Show what content compiles to
    Ir {
        #[command(flatten)]
        one: One,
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
    /// Add a mod; may be given several times
    #[arg(long = "mod", value_name = "PACK")]
    mods: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Args)]
struct One {
    /// A folder, a .fronde file or a bundled pack
    #[arg(default_value = ".")]
    pack: PathBuf,
    /// Add a mod; may be given several times
    #[arg(long = "mod", value_name = "PACK")]
    mods: Vec<PathBuf>,
}

#[derive(Args)]
struct Table {
    #[command(flatten)]
    one: One,
    /// The level to play [default: the first]
    #[arg(long)]
    level: Option<String>,
    /// How many play [default: the fewest]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The same seed and the same choices give the same game [default: 0 for run, a new one for play]
    #[arg(long)]
    seed: Option<u64>,
    /// Change a setting for this game; may be given several times
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = name_and_value)]
    settings: Vec<(String, String)>,
    /// The bot for each player in order, or one for all
    #[arg(long, value_enum, value_delimiter = ',', default_value = "random")]
    bots: Vec<BotName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    Random,
}

fn name_and_value(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("write it as name=value")?;
    Ok((name.into(), value.into()))
}

/// Why a command ends badly.
enum Failure {
    /// The content is at fault, and that has been told: exit code 1.
    Told,
    Fronde(Error),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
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
    fn request(message: String) -> Self {
        Self::Fronde(Error::Request(message))
    }
}

type Outcome = Result<(), Failure>;

fn find_mods(mods: &[PathBuf]) -> Result<Vec<Location>, NotFound> {
    mods.iter().map(|path| Location::find(path)).collect()
}

impl One {
    fn load(&self) -> Result<Content, Failure> {
        let content = Content::at(&Location::find(&self.pack)?, &find_mods(&self.mods)?);
        content.require_no_error()?;
        Ok(content)
    }
}

impl Table {
    fn start(&self, seed: u64) -> Result<(crate::Game, Vec<crate::Bot>), Failure> {
        let setup = Setup { level: self.level.clone(), players: self.players, seed, settings: self.settings.clone() };
        let game = self.one.load()?.start(&setup)?;
        let players = game.players().len();
        if self.bots.len() != 1 && self.bots.len() != players {
            return Err(Failure::request(format!("--bots takes one name, or one for each of the {players} players")));
        }
        let bot = |player: usize| match self.bots[player % self.bots.len()] {
            BotName::Random => crate::Bot::random(seed, player),
        };
        Ok((game, (0..players).map(bot).collect()))
    }
}

fn print_ir(terminal: &mut Terminal, one: &One, name: Option<&str>) -> Outcome {
    let content = one.load()?;
    let program = &content.program;
    let name: Option<String> = name.map(|name| unicode_normalization::UnicodeNormalization::nfc(name).collect());
    let text = crate::ir::print(program, &content.sources, &|found, pack| {
        name.as_ref().map_or(pack >= program.main_pack, |name| name == found)
    });
    if let Some(name) = name.filter(|_| text.is_empty()) {
        let names = program
            .things
            .values()
            .map(|thing| &*thing.name)
            .chain(program.functions.values().map(|function| &*function.name));
        let hint =
            crate::diagnostic::closest(&name, names).map_or(String::new(), |near| format!(". Did you mean `{near}`?"));
        return Err(Failure::request(format!("nothing is called `{name}`{hint}")));
    }
    Ok(terminal.line(text.trim_end())?)
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let mut terminal = Terminal::new();
    let outcome = match Arguments::parse().command {
        Command::New { folder, mod_of } => new::new(&mut terminal, &folder, mod_of.as_deref()),
        Command::Check(many) => check::check(&mut terminal, &many),
        Command::Test { many, filter } => check::test(&mut terminal, &many, &filter),
        Command::Run { table, format } => run::run(&mut terminal, &table, format),
        Command::Play { table, people } => play::play(&mut terminal, &table, &people),
        Command::Ir { one, name } => print_ir(&mut terminal, &one, name.as_deref()),
    };
    let (code, complaint) = match outcome.and(terminal.flush().map_err(Failure::from)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Told) => (1, String::new()),
        Err(Failure::Fronde(Error::Content(findings))) => (1, findings.iter().map(report::drawn).collect()),
        Err(Failure::Fronde(error)) => (2, format!("error: {}\n", crate::diagnostic::printable(&error.to_string()))),
        // Whoever was reading has stopped, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (2, String::new()),
        Err(Failure::Output(error)) => (2, format!("error: {error}\n")),
    };
    // With nowhere left to write, the exit code is all that can be said.
    let _ = anstream::stderr().write_all(complaint.as_bytes());
    ExitCode::from(code)
}
