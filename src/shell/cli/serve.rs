//! `fronde serve`: sets a game up, and opens a port for the playtest page.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use clap::Args;

use super::flags::{Choices, Edition};
use super::terminal::{Terminal, remark};
use super::{CommandResult, Failure};
use crate::present::words::say;
use crate::session::{Seating, Session};
use crate::shell::disk::read_playtest;
use crate::shell::surroundings::{Native, seed_from_the_clock};
use crate::tools::bots::Bot;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    edition: Edition,
    #[command(flatten)]
    choices: Choices,
    /// The port on this machine; 0 takes any that is free
    #[arg(long, default_value_t = 1830)]
    port: u16,
    /// Who people play [default: the first player]
    #[arg(long = "as", value_name = "PLAYER", value_delimiter = ',')]
    people: Vec<String>,
    /// The bot that plays the others
    #[arg(long, value_name = "BOT", default_value = "search")]
    bots: Bot,
    /// Where the page saves and loads games
    #[arg(long, value_name = "FOLDER", default_value = "saves")]
    saves: PathBuf,
    /// Offer the games and remarks of these files, which playtesters have sent back
    #[arg(long, value_name = "FILE", num_args = 1..)]
    from: Vec<PathBuf>,
}

pub fn serve(terminal: &mut Terminal, serve: &Serve) -> CommandResult {
    let content = serve.edition.content(terminal)?;
    let game = content.try_start(&serve.choices.setup(seed_from_the_clock()))?;
    let people = if serve.people.is_empty() {
        vec![0]
    } else {
        serve.people.iter().map(|id| game.seat_of(id)).collect::<Result<_, _>>()?
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, serve.port)).map_err(|error| {
        let cause =
            if error.kind() == ErrorKind::AddrInUse { "another program is using it".into() } else { error.to_string() };
        Failure::request(format!("port {} cannot be opened: {cause}. Choose another with --port", serve.port))
    })?;
    let mut returned = Vec::new();
    for file in &serve.from {
        match read_playtest(file) {
            Ok(playtest) => returned.push((file.display().to_string(), playtest)),
            Err(error) => remark(&format!("Skipped {}: {error}", file.display())),
        }
    }
    let (surroundings, seating) = (Box::new(Native::new(serve.saves.clone())), Seating { people, bot: serve.bots });
    // With no language asked for, the page follows the browser, which has the system's.
    let asked = terminal.choice.explicit().filter(|_| terminal.choice.found_in(&content).is_some());
    let language = asked.map(|_| content.language.code.clone());
    let session = Session::for_a_game(surroundings, game, seating, language, returned)?;
    terminal
        .line(&say!(content.language, "open-the-page", address = format!("http://{}/", listener.local_addr()?)).text)?;
    terminal.flush()?;
    Ok(crate::shell::http::serve(listener, session)?)
}
