//! `fronde play`: people at a keyboard, each shown only what they know.

use std::io::{IsTerminal, stdin};
use std::time::SystemTime;

use anstyle::Style;

use super::run::{let_bot_choose, verdict};
use super::terminal::{self, BOLD, DIM, Terminal};
use super::{Failure, Outcome, Table, report};
use crate::diagnostic::listed;
use crate::{Choice, Error, Game};

const HELP: &str = "Type the number of an option, or:
  ? 3\twhat option 3 does (? alone explains them all)
  u\tin a chapter, take back your last order or answer, or leave the order you have begun
  e\tin a chapter, end your turn, taking the first answer to any question left
  b\tshow the board again
  g\tshow the guide: the map, the landmarks, the factions
  s FILE\tsave the game
  q\tquit";

pub fn play(terminal: &mut Terminal, table: &Table, people: &[String]) -> Outcome {
    let from_the_clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()));
    let (game, bots) = table.start(from_the_clock(), "search".parse()?)?;
    let seed = game.setup.seed;
    table.keep(&game)?;
    let players = game.players().len();
    // One who comes back to a game knows its story.
    let told = vec![if table.load.is_some() { game.moment() } else { 0 }; players];
    let mut session = Session { terminal, game, people: Vec::new(), told, at_keyboard: None, last_to_choose: None };
    session.introduce(seed)?;
    if !session.seat(people)? {
        return Ok(());
    }
    while let Some(player) = session.game.deciding() {
        if !session.people.contains(&player) {
            let_bot_choose(&mut session.game, bots[player])?;
            session.last_to_choose = Some(player);
        } else if !session.take_a_choice(player)? {
            table.keep(&session.game)?;
            let kept =
                table.save.as_ref().map(|file| format!(" To go on: fronde play --load {file:?} --save {file:?}"));
            return Ok(session.terminal.line(&format!("You leave the game.{}", kept.unwrap_or_default()))?);
        } else {
            table.keep(&session.game)?;
        }
    }
    table.keep(&session.game)?;
    session.conclude()
}

struct Session<'t> {
    terminal: &'t mut Terminal,
    game: Game,
    people: Vec<usize>,
    /// For each player, the moment up to which the story has been told.
    told: Vec<usize>,
    at_keyboard: Option<usize>,
    /// The board is shown again whenever this changes.
    last_to_choose: Option<usize>,
}

impl Session<'_> {
    fn introduce(&mut self, seed: u64) -> Outcome {
        for (name, text) in self.game.introduction()? {
            self.terminal.styled(BOLD, &name)?;
            self.terminal.paragraph(Style::new(), &format!("{text}\n"), 0)?;
        }
        Ok(self.terminal.styled(DIM, &format!("Seed {seed}. Type h at any time for help.\n"))?)
    }

    /// Settles who people play. Gives false if they leave.
    fn seat(&mut self, wanted: &[String]) -> Result<bool, Failure> {
        let ids = self.game.players();
        for name in wanted {
            let player = ids.iter().position(|id| id.eq_ignore_ascii_case(name.trim()));
            self.people.push(player.ok_or_else(|| {
                Failure::request(format!("nobody is called `{name}`: choose {}", listed(&ids, "or")))
            })?);
        }
        while self.people.is_empty() {
            self.terminal.styled(BOLD, "Who do you play?")?;
            for player in 0..ids.len() {
                self.terminal.line(&format!("{:3}  {}", player + 1, self.game.player_name(player)?))?;
            }
            self.terminal.line(&format!("{:3}  everyone, taking turns at this keyboard", ids.len() + 1))?;
            let Some(answer) = self.terminal.ask(">")?.filter(|answer| answer != "q") else { return Ok(false) };
            match answer
                .parse::<usize>()
                .ok()
                .or(ids.iter().position(|id| id.eq_ignore_ascii_case(&answer)).map(|at| at + 1))
            {
                Some(number) if (1..=ids.len()).contains(&number) => self.people.push(number - 1),
                Some(number) if number == ids.len() + 1 => self.people.extend(0..ids.len()),
                _ => self.terminal.line("Type one of the numbers, or q to quit.")?,
            }
        }
        self.people.sort_unstable();
        self.people.dedup();
        Ok(true)
    }

    /// Brings a player up to date. Gives false if they leave.
    fn brief(&mut self, player: usize) -> Result<bool, Failure> {
        if self.people.len() > 1 && self.at_keyboard != Some(player) {
            if self.at_keyboard.is_some() {
                self.terminal.clear()?;
            }
            if !self.pause(&format!("The keyboard goes to {}. Press Enter.", self.game.player_name(player)?))? {
                return Ok(false);
            }
        }
        self.at_keyboard = Some(player);
        let story = self.game.story(std::mem::replace(&mut self.told[player], self.game.moment()), Some(player));
        self.terminal.story(&story)?;
        let is_a_new_turn = story.iter().any(|line| line.is_heading);
        // The board would push the story off the screen.
        if is_a_new_turn && stdin().is_terminal() && !self.pause("\nPress Enter to plan the next turn.")? {
            return Ok(false);
        }
        if self.last_to_choose.replace(player) != Some(player) {
            self.show_board(player)?;
        }
        Ok(true)
    }

    fn pause(&mut self, prompt: &str) -> Result<bool, Failure> {
        Ok(self.terminal.ask(prompt)?.is_some_and(|answer| answer != "q"))
    }

    fn show_board(&mut self, player: usize) -> Outcome {
        self.terminal.line("")?;
        Ok(self.terminal.table(&self.game.board(player)?)?)
    }

    fn show_choice(&mut self, choice: &Choice, explains: bool) -> Outcome {
        self.terminal.line("")?;
        if !choice.plan.is_empty() {
            self.terminal.paragraph(Style::new(), &format!("Planned: {}.", choice.plan.join("; ")), 2)?;
        }
        self.terminal.paragraph(BOLD, &choice.prompt, 2)?;
        let row = |(at, option): (usize, &crate::Alternative)| {
            format!("{:3}  {}\t{}", at + 1, option.label, option.terms).replace('\n', " ")
        };
        let rows = terminal::aligned(&choice.options.iter().enumerate().map(row).collect::<Vec<_>>())?;
        let is_short = choice.options.len() <= 8;
        for (row, option) in rows.iter().zip(&choice.options) {
            self.terminal.paragraph(Style::new(), row, 7)?;
            if (explains || is_short) && !option.text.is_empty() {
                self.terminal.paragraph(DIM, &format!("       {}", option.text), 7)?;
            }
        }
        if !explains && !is_short && choice.options.iter().any(|option| !option.text.is_empty()) {
            self.terminal.styled(DIM, "Type ? to see what each does, u to take back, h for help.")?;
        }
        Ok(())
    }

    /// Gives false if the player leaves.
    fn take_a_choice(&mut self, player: usize) -> Result<bool, Failure> {
        let (true, Some(choice)) = (self.brief(player)?, self.game.choice()?) else { return Ok(false) };
        self.show_choice(&choice, false)?;
        let numbered = |text: &str| {
            text.trim()
                .parse::<usize>()
                .ok()
                .filter(|number| (1..=choice.options.len()).contains(number))
                .map(|number| number - 1)
        };
        loop {
            let Some(answer) = self.terminal.ask(">")? else { return Ok(false) };
            if let Some(file) = answer.strip_prefix("s ").or(answer.strip_prefix("save ")) {
                let saved = self.game.save().and_then(|save| save.write(file.trim()));
                self.terminal.line(&saved.map_or_else(|error| error.to_string(), |()| "Saved.".into()))?;
                continue;
            }
            match answer.to_lowercase().as_str() {
                "s" | "save" => self.terminal.line("Name the file too: s my-game.json")?,
                "q" | "quit" => return Ok(false),
                "h" | "help" => self.terminal.table(&HELP.lines().map(str::to_owned).collect::<Vec<_>>())?,
                "b" | "board" => return self.show_board(player).map(|()| true),
                "?" => self.show_choice(&choice, true)?,
                "u" | "undo" if self.game.take_back()? => return Ok(true),
                "u" | "undo" => self.terminal.line("There is nothing to take back.")?,
                "e" | "end" if self.game.silent_option().is_some() => return self.end_turn(player),
                "e" | "end" => self.terminal.line("Make this choice first.")?,
                "g" | "guide" => self.terminal.table(&self.game.guide(player)?)?,
                _ => match (numbered(&answer), answer.strip_prefix('?').and_then(numbered)) {
                    (Some(option), _) => return self.decide(option),
                    (_, Some(option)) => {
                        let option = &choice.options[option];
                        let text = if option.text.is_empty() { "Nothing more is said of it." } else { &option.text };
                        self.terminal.paragraph(Style::new(), &format!("{}: {text}", option.label), 2)?;
                    }
                    _ => self
                        .terminal
                        .line(&format!("Type a number from 1 to {}, or h for help.", choice.options.len()))?,
                },
            }
        }
    }

    fn end_turn(&mut self, player: usize) -> Result<bool, Failure> {
        while let Some(option) = self.game.silent_option().filter(|_| self.game.deciding() == Some(player)) {
            let before = self.game.decision_count();
            if !self.decide(option)? || self.game.decision_count() == before {
                break;
            }
        }
        Ok(true)
    }

    fn decide(&mut self, option: usize) -> Result<bool, Failure> {
        match self.game.decide(option) {
            Err(Error::Content(findings)) => {
                findings.iter().try_for_each(|finding| self.terminal.raw(&report::drawn(finding)))?;
                self.terminal.line("The content went wrong, so the game is back where it was before that choice.")?;
            }
            other => other?,
        }
        Ok(true)
    }

    fn conclude(&mut self) -> Outcome {
        let since = self.people.iter().map(|&player| self.told[player]).max().unwrap_or(0);
        // With the game over, people at one keyboard have no more secrets from each other.
        let viewer = if let [only] = self.people[..] { Some(only) } else { None };
        self.terminal.story(&self.game.story(since, viewer))?;
        Ok(self.terminal.styled(BOLD, &format!("\n{}", verdict(&self.game)?))?)
    }
}
