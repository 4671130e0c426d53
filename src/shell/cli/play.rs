//! `fronde play`: people at a keyboard, each shown only what they know.

use std::io::{IsTerminal, stdin};
use std::sync::Arc;

use anstyle::Style;

use super::flags::Company;
use super::terminal::{self, BOLD, DIM, Terminal};
use super::{CommandResult, Failure, GameFlags, campaign};
use crate::game::save::Remark;
use crate::game::{Game, Progress, Refusal, Save, Setup};
use crate::present::words::{Language, say};
use crate::present::{Alternative, Choice, Definition};
use crate::tools::bots::Bot;
use crate::tools::bots::advice::advise;

pub fn play(terminal: &mut Terminal, flags: &GameFlags, people: &[String]) -> CommandResult {
    let seed = crate::shell::surroundings::seed_from_the_clock();
    let (mut game, save) = if flags.is_open() {
        let Some((content, chosen)) = campaign::choose_a_level(terminal)? else { return Ok(()) };
        (content.try_start(&Setup { level: chosen.level, legacy: chosen.legacy, ..flags.choices.setup(seed) })?, None)
    } else {
        flags.start(terminal, seed, false)?
    };
    // A game that people have played goes on as they were seated, unless the flags say otherwise.
    let played = save.as_ref().filter(|save| !save.people().is_empty());
    let saved_bot =
        played.and_then(|save| save.0.seats.iter().find_map(|seat| Bot::of(&game.ruleset().content, seat).ok()));
    let mut seated = played.filter(|_| people.is_empty()).map(Save::people).unwrap_or_default();
    let (mut is_resumed, remarks) = (save.is_some(), &save.map(|save| save.0.remarks).unwrap_or_default());
    loop {
        let usual = |seat| {
            let saved = saved_bot.filter(|bot| bot.require_fit_for(game.ruleset(), seat).is_ok());
            let own = || Bot::opponent(game.ruleset(), seat).or(saved_bot.map(Bot::without_its_strategy));
            saved.filter(|_| is_resumed).or_else(own).unwrap_or(Bot::SEARCH)
        };
        // Who plays which seat may not be settled yet.
        let bots = &flags.bots(&game, &Vec::from_iter(0..game.players().len()), usual)?;
        flags.keep(&game, &Company { people: &seated, bots, remarks })?;
        // One who comes back to a game knows its story.
        let told = vec![if std::mem::take(&mut is_resumed) { game.moment() } else { 0 }; game.players().len()];
        let language = game.ruleset().content.language.clone();
        let mut sitting = Sitting {
            terminal,
            game,
            language,
            people: seated,
            bots,
            remarks,
            told,
            at_keyboard: None,
            last_to_choose: None,
            offers_all: false,
        };
        sitting.introduce()?;
        if !sitting.seat(people)? || !sitting.play(flags)? {
            return Ok(());
        }
        let Sitting { game: ended, people, .. } = sitting;
        if !people.iter().any(|&player| Progress::counts(&ended, player)) {
            return Ok(());
        }
        if let [player] = people[..] {
            campaign::keep_stars(&ended, player)?;
        }
        // The next level would take the place of this one in the save.
        let next = if flags.save.is_none() { campaign::offer_next_level(terminal, &ended)? } else { None };
        let Some(next) = next else { return Ok(()) };
        (game, seated) = (next, people);
    }
}

fn all_about(option: &Alternative) -> String {
    let parts = [&*option.text, &option.conditions, &option.rules];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The people at the keyboard, for one level.
struct Sitting<'t> {
    terminal: &'t mut Terminal,
    game: Game,
    language: Arc<Language>,
    people: Vec<usize>,
    bots: &'t [Bot],
    remarks: &'t [Remark],
    /// For each player, the moment up to which the story has been told.
    told: Vec<usize>,
    at_keyboard: Option<usize>,
    /// The player who made the latest choice. The board is shown again whenever this changes.
    last_to_choose: Option<usize>,
    /// Whether the players have asked for the orders that a tutorial holds back.
    offers_all: bool,
}

impl Sitting<'_> {
    fn company(&self) -> Company<'_> {
        Company { people: &self.people, bots: self.bots, remarks: self.remarks }
    }

    fn tell(&mut self, key: &str) -> CommandResult {
        Ok(self.terminal.line(&say!(self.language, key).text)?)
    }

    /// Gives false if a player leaves before the end.
    fn play(&mut self, flags: &GameFlags) -> Result<bool, Failure> {
        while let Some(player) = self.game.deciding() {
            if !self.people.contains(&player) {
                self.bots[player].play(&mut self.game)?;
                self.last_to_choose = Some(player);
                continue;
            }
            let stays = self.take_a_choice(player)?;
            flags.keep(&self.game, &self.company())?;
            if !stays {
                self.tell("you-leave")?;
                let lang = self.terminal.choice.flag().map_or(String::new(), |code| format!(" --lang {code}"));
                if let Some(file) = &flags.save {
                    let command = format!("fronde play --load {file:?} --save {file:?}{lang}");
                    self.terminal.line(&say!(self.language, "to-go-on", command = command).text)?;
                }
                return Ok(false);
            }
        }
        flags.keep(&self.game, &self.company())?;
        self.conclude().map(|()| true)
    }

    fn introduce(&mut self) -> CommandResult {
        for lost in self.game.not_inherited() {
            terminal::aside(&say!(self.language, "not-handed-on", what = lost).text);
        }
        for Definition { name, text, .. } in self.game.try_introduction()? {
            self.terminal.styled(BOLD, &name)?;
            self.terminal.paragraph(Style::new(), &format!("{text}\n"), 0)?;
        }
        Ok(self.terminal.styled(
            DIM,
            &(say!(self.language, "seed-and-help", seed = self.game.setup().seed.to_string()).text + "\n"),
        )?)
    }

    /// Settles who people play. Gives false if they leave.
    fn seat(&mut self, wanted: &[String]) -> Result<bool, Failure> {
        let ids = self.game.players();
        for name in wanted {
            self.people.push(self.game.seat_of(name)?);
        }
        if self.people.is_empty() {
            self.terminal.styled(BOLD, &say!(self.language, "who-do-you-play").text)?;
            let mut rows =
                (0..ids.len()).map(|player| self.game.try_player_name(player)).collect::<Result<Vec<_>, _>>()?;
            rows.push(say!(self.language, "everyone-plays").text);
            let Some(at) = self.terminal.pick(&self.language, &rows, &ids)? else { return Ok(false) };
            self.people.extend(if at < ids.len() { at..at + 1 } else { 0..at });
        }
        self.people.sort_unstable();
        self.people.dedup();
        for seat in (0..ids.len()).filter(|seat| !self.people.contains(seat)) {
            self.bots[seat].require_fit_for(self.game.ruleset(), seat)?;
        }
        Ok(true)
    }

    /// Brings a player up to date. Gives false if they leave.
    fn brief(&mut self, player: usize) -> Result<bool, Failure> {
        if self.people.len() > 1 && self.at_keyboard != Some(player) {
            if self.at_keyboard.is_some() {
                self.terminal.clear()?;
            }
            if !self
                .pause(&say!(self.language, "keyboard-goes-to", player = self.game.try_player_name(player)?).text)?
            {
                return Ok(false);
            }
        }
        self.at_keyboard = Some(player);
        let story = self.game.story(std::mem::replace(&mut self.told[player], self.game.moment()), Some(player));
        self.terminal.story(&story)?;
        let is_a_new_turn = story.iter().any(|line| line.is_heading);
        // The board would push the story off the screen.
        if is_a_new_turn
            && stdin().is_terminal()
            && !self.pause(&format!("\n{}", say!(self.language, "press-enter").text))?
        {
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

    fn show_board(&mut self, player: usize) -> CommandResult {
        self.terminal.line("")?;
        Ok(self.terminal.table(&self.game.try_board(player)?)?)
    }

    fn show_choice(&mut self, choice: &Choice, explains: bool) -> CommandResult {
        self.terminal.line("")?;
        if !choice.plan.is_empty() {
            self.terminal.paragraph(
                Style::new(),
                &say!(self.language, "planned", orders = choice.plan.join(" · ")).text,
                2,
            )?;
        }
        self.terminal.paragraph(BOLD, &choice.prompt, 2)?;
        let row = |(at, option): (usize, &Alternative)| {
            format!("{:3}  {}\t{}", at + 1, option.label, option.terms).replace('\n', " ")
        };
        let rows = terminal::aligned(&choice.options.iter().enumerate().map(row).collect::<Vec<_>>())?;
        for (row, option) in rows.iter().zip(&choice.options) {
            self.terminal.paragraph(Style::new(), row, 7)?;
            let about = if explains { all_about(option) } else { option.rules.clone() };
            if !about.is_empty() {
                self.terminal.paragraph(DIM, &format!("       {about}"), 7)?;
            }
        }
        if !explains && choice.options.iter().any(|option| all_about(option) != option.rules) {
            self.terminal.styled(DIM, &say!(self.language, "more-help").text)?;
        }
        Ok(())
    }

    /// Gives false if the player leaves.
    fn take_a_choice(&mut self, player: usize) -> Result<bool, Failure> {
        if !self.brief(player)? {
            return Ok(false);
        }
        let Some(mut choice) = self.game.try_choice()? else { return Ok(false) };
        let held_back = if self.offers_all { Vec::new() } else { self.game.held_back_options()? };
        let shown: Vec<usize> = (0..choice.options.len()).filter(|option| !held_back.contains(option)).collect();
        choice.options = shown.iter().map(|&option| choice.options[option].clone()).collect();
        self.show_choice(&choice, false)?;
        if !held_back.is_empty() {
            self.terminal.styled(DIM, &say!(self.language, "orders-are-held-back", count = held_back.len()).text)?;
        }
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
                let saved = self.company().save(&self.game).and_then(|save| save.try_write(file.trim()));
                self.terminal.line(&saved.map_or_else(
                    |error| error.words(&self.terminal.language),
                    |()| say!(self.language, "saved").text,
                ))?;
                continue;
            }
            match answer.to_lowercase().as_str() {
                "s" | "save" => self.tell("name-the-file")?,
                "q" | "quit" => return Ok(false),
                "h" | "help" => self
                    .terminal
                    .table(&say!(self.language, "help").text.lines().map(str::to_owned).collect::<Vec<_>>())?,
                "a" | "all" if !held_back.is_empty() => {
                    self.offers_all = true;
                    return Ok(true);
                }
                "i" | "hint" => {
                    if let Some(advice) = advise(&self.game)? {
                        self.terminal.line(&say!(self.language, "advice", option = advice.words).text)?;
                    }
                }
                "b" | "board" => return self.show_board(player).map(|()| true),
                "?" => self.show_choice(&choice, true)?,
                "u" | "undo" if self.game.try_take_back()? => return Ok(true),
                "u" | "undo" => self.tell("nothing-to-take-back")?,
                "e" | "end" if self.game.state.driver.silent_option().is_some() => return self.change(Game::end_turn),
                "e" | "end" => self.tell("choose-first")?,
                "g" | "guide" => self.terminal.table(&self.game.try_guide(player)?)?,
                _ => match (numbered(&answer), answer.strip_prefix('?').and_then(numbered)) {
                    (Some(option), _) => return self.change(|game| game.try_decide(shown[option])),
                    (_, Some(option)) => {
                        let option = &choice.options[option];
                        let about = Some(all_about(option)).filter(|about| !about.is_empty());
                        let about = about.unwrap_or(say!(self.language, "nothing-more").text);
                        let line = say!(self.language, "labelled", label = &*option.label, value = about);
                        self.terminal.paragraph(Style::new(), &line.text, 2)?;
                    }
                    _ => self.terminal.line(&say!(self.language, "type-a-number", most = choice.options.len()).text)?,
                },
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<bool, Failure> {
        match change(&mut self.game) {
            Err(Refusal::Content(findings)) => {
                for finding in &findings {
                    self.terminal.draw(finding)?;
                }
                self.tell("content-went-wrong")?;
            }
            other => other?,
        }
        Ok(true)
    }

    fn conclude(&mut self) -> CommandResult {
        let since = self.people.iter().map(|&player| self.told[player]).max().unwrap_or(0);
        // With the game over, people at one keyboard have no more secrets from each other.
        let viewer = if let [only] = self.people[..] { Some(only) } else { None };
        self.terminal.story(&self.game.story(since, viewer))?;
        Ok(self.terminal.styled(BOLD, &format!("\n{}", self.game.verdict()?))?)
    }
}
