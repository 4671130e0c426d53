//! `fronde serve`: sets a game up, and opens a port for the playtest page.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use clap::Args;

use super::flags::{Choices, Edition};
use super::terminal::Terminal;
use super::{CommandResult, Failure};
use crate::present::words::say;
use crate::session::{Seating, Session};
use crate::shell::disk::read_playtest;
use crate::shell::surroundings::{Native, seed_from_the_clock};
use crate::source::msg;
use crate::tools::bots::Bot;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    edition: Edition,
    #[command(flatten)]
    choices: Choices,
    #[arg(long, default_value_t = 1830)]
    port: u16,
    #[arg(long = "as", value_name = "PLAYER", value_delimiter = ',')]
    people: Vec<String>,
    #[arg(long, value_name = "BOT")]
    bots: Option<String>,
    #[arg(long, value_name = "FOLDER", default_value = "saves")]
    saves: PathBuf,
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
    let seating = match &serve.bots {
        Some(name) => Seating::against(people, &game, Bot::of(&content, name)?)?,
        None => Seating::usual(people, &game, Bot::SEARCH),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, serve.port)).map_err(|error| {
        Failure::request(match error.kind() {
            ErrorKind::AddrInUse => msg!("port-is-taken", port = serve.port),
            _ => msg!("port-cannot-be-opened", port = serve.port, cause = error),
        })
    })?;
    let mut returned = Vec::new();
    for file in &serve.from {
        match read_playtest(file) {
            Ok(playtest) => returned.push((file.display().to_string(), playtest)),
            Err(error) => terminal.remark(msg!(
                "served-playtest-is-skipped",
                path = file,
                cause = error.words(&terminal.language)
            )),
        }
    }
    let surroundings = Box::new(Native::new(serve.saves.clone()));
    // With no language asked for, the page follows the browser, which has the system's.
    let asked = terminal.choice.explicit().filter(|_| terminal.choice.found_in(&content).is_some());
    let language = asked.map(|_| content.language.code.clone());
    let session = Session::for_a_game(surroundings, game, seating, language, returned)?;
    terminal
        .line(&say!(content.language, "open-the-page", address = format!("http://{}/", listener.local_addr()?)).text)?;
    terminal.flush()?;
    Ok(crate::shell::http::serve(listener, session)?)
}
