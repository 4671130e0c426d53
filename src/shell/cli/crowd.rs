//! The flags of the commands that let bots play many games, and the threads that do it.

use std::io;
use std::num::NonZeroU64;
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::Failure;
use super::flags::Choices;
use super::terminal::Terminal;
use crate::game::Content;
use crate::source::msg;
use crate::tools::bots::Bot;
use crate::tools::sim::{DEFAULT_GAMES, Halt, Plan};

/// What a shell reports of a command that Ctrl+C has ended.
const EXIT_CODE_OF_AN_INTERRUPTION: i32 = 130;

#[derive(Args)]
pub struct Crowd {
    #[arg(long, value_name = "N")]
    pub games: Option<NonZeroU64>,
    #[arg(long, value_delimiter = ',')]
    pub bots: Vec<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Args)]
pub struct Patience {
    #[arg(long, value_name = "TIME", value_parser = duration)]
    budget: Option<Duration>,
}

fn duration(text: &str) -> io::Result<Duration> {
    let units = [("s", 1), ("m", 60), ("h", 3_600)];
    let seconds = units
        .iter()
        .find_map(|(unit, seconds)| Some(u64::from(text.strip_suffix(unit)?.parse::<u32>().ok()?) * seconds));
    seconds.filter(|&seconds| seconds > 0).map(Duration::from_secs).ok_or_else(|| msg!("bad-budget").into())
}

impl Patience {
    /// A flag that is raised once the budget is spent, or by Ctrl+C. A second Ctrl+C ends the command at once.
    pub fn halt(&self) -> io::Result<Halt> {
        let halt = Halt::default();
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_shutdown(signal, EXIT_CODE_OF_AN_INTERRUPTION, halt.0.clone())?;
            flag::register(signal, halt.0.clone())?;
        }
        if let Some(budget) = self.budget {
            let raised = halt.0.clone();
            std::thread::Builder::new().spawn(move || {
                #[allow(clippy::disallowed_methods, reason = "this thread does nothing but wait")]
                std::thread::sleep(budget);
                raised.store(true, Ordering::Relaxed);
            })?;
        }
        Ok(halt)
    }
}

impl Crowd {
    pub fn plan(&self, content: &Content, choices: &Choices) -> Result<Plan, Failure> {
        let bots = Bot::all_of(content, self.bots.iter().map(String::as_str))?;
        let bots = if bots.is_empty() { vec![Bot::RANDOM] } else { bots };
        Ok(Plan::of(choices.setup(0), self.games.map_or(DEFAULT_GAMES, NonZeroU64::get), bots))
    }

    /// Runs some work on the threads asked for, with a bar that shows on a terminal only.
    pub fn at_work<T: Send>(
        &self,
        terminal: &Terminal,
        games: usize,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let words = terminal.tell(&msg!("sim-progress", done = "{pos}", all = "{len}", time = "{eta}"));
        let style =
            ProgressStyle::with_template(&format!("{{bar:40}} {words}")).unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(games as u64).with_style(style);
        let result = pool.map_err(io::Error::other)?.install(|| work(&bar));
        bar.finish_and_clear();
        Ok(result)
    }
}
