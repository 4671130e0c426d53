//! The rules of one game, ready to run: content with its level, players and settings settled.

use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use super::{Content, Error, Legacy};
use crate::compile::ir::{
    Base, Bounds, Field, Function, FunctionId, NONE, Program, Role, Setting, SettingId, Shape, ThingId, Type, Variable,
    VariableId,
};
use crate::source::{closest, listed};
use crate::vm::{Config, Fault, Image, Thread, Tracing};

/// The fields that maps, rulebooks and lists of chapters read.
pub const FIELDS_FOR_TOOLS: [&str; 7] = ["applies", "borders", "phase", "priority", "x", "y", "year"];

/// How to start a game. The default is the first level, the fewest players and seed 0.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The id of a level.
    pub level: Option<String>,
    /// How many play.
    pub players: Option<usize>,
    /// The same seed and the same choices always give the same game.
    pub seed: u64,
    /// Names of settings with their values, written as in the language.
    pub settings: Vec<(String, String)>,
    /// What the level before handed on: see [`Game::legacy`](super::Game::legacy).
    pub legacy: Legacy,
}

#[derive(Debug)]
pub struct Ruleset {
    pub content: Content,
    pub image: Image,
    /// Runs what listens to the event `board`.
    pub board: Option<FunctionId>,
    /// The same for `guide`.
    pub guide: Option<FunctionId>,
    /// The same for `page`, whose player may be none.
    pub page: Option<FunctionId>,
    /// Tells the bots how well a player stands.
    pub outlook: Option<FunctionId>,
    pub turn: Option<VariableId>,
    inquiries: OnceLock<Result<Image, Fault>>,
}

impl Ruleset {
    pub fn new(content: &Content, mut config: Config, more_entries: &[FunctionId]) -> Result<Self, Fault> {
        let program = &content.program;
        let player = program.players.map(|players| Base::Definition(players.kind));
        let [board, guide, page] =
            [("board", Shape::One), ("guide", Shape::One), ("page", Shape::Maybe)].map(|(name, shape)| {
                let wanted = player.map(|base| Type { base, shape });
                let fits =
                    |runner: &FunctionId| program.functions[*runner].parameters().iter().map(|only| only.ty).eq(wanted);
                program
                    .events
                    .values()
                    .filter(|event| event.name == name && !event.is_menu)
                    .map(|event| event.runner)
                    .rfind(fits)
            });
        let is_the_turn = |state: &Variable| {
            state.name == "turn" && state.ty == Type::INT && state.owner.is_none() && state.indices.is_empty()
        };
        let turn = program.variables.iter().find(|(_, state)| is_the_turn(state)).map(|(id, _)| id);
        let outlook = program
            .functions
            .iter()
            .rfind(|(_, formula)| formula.name == "outlook" && formula.is_for_tools(program))
            .map(|(id, _)| id);
        let of_the_turn = content.rules.iter().flat_map(|rules| rules.functions());
        let entries =
            of_the_turn.chain(program.flow).chain(board).chain(guide).chain(page).chain(more_entries.iter().copied());
        let entries = entries.chain(
            program
                .functions
                .iter()
                .filter(|(_, function)| function.is_a_reading() || function.is_for_tools(program))
                .map(|(id, _)| id),
        );
        let is_read_by_tools = |field: &&Field| FIELDS_FOR_TOOLS.contains(&&*field.name) && field.state.is_none();
        let entries = entries.chain(program.fields.values().filter(is_read_by_tools).filter_map(|field| field.reader));
        config.tracing = content.tracing.clone().map(|tracing| Tracing { turn, ..tracing });
        let can_be_asked = |function: &Function| {
            matches!(function.role, Role::Formula | Role::Let | Role::Reader) && content.tracing.is_some()
        };
        let entries =
            entries.chain(program.functions.iter().filter(|(_, function)| can_be_asked(function)).map(|(id, _)| id));
        let mut image = Image::build(program, config, entries)?;
        image.language = content.language.clone();
        Ok(Self { content: content.clone(), image, board, guide, page, outlook, turn, inquiries: OnceLock::new() })
    }

    /// The same rules, lowered so that any formula can be asked, and tells how it comes out.
    pub fn for_inquiries(&self) -> Result<&Image, Fault> {
        let lower = || Self::new(&self.content.traced(None), self.image.config.clone(), &[]).map(|traced| traced.image);
        self.inquiries.get_or_init(lower).as_ref().map_err(Clone::clone)
    }

    pub fn player_ids(&self) -> Vec<&str> {
        let program = &self.content.program;
        let things = program.players.iter().flat_map(|players| &program.kinds[players.kind].things);
        things.take(self.image.config.players).map(|&player| program.things[player].name.as_str()).collect()
    }

    /// The orders that a side of a chapter may ever give.
    pub fn orders_of(&self, side: usize) -> Vec<ThingId> {
        let (image, Some(rules)) = (&self.image, &self.content.rules) else { return Vec::new() };
        let (kind, mut thread) = (rules.order_kind(&image.program), Thread::default());
        let may_use = |&order: &i64| {
            thread.evaluate(image, &image.start, rules.may_use, &[side as i64, order]).is_ok_and(|may| may.word != 0)
        };
        image.present[kind].members().filter(may_use).filter_map(|order| image.program.thing(kind, order)).collect()
    }

    pub fn for_setup(content: &Content, setup: &Setup) -> Result<Self, Error> {
        content.require_no_error()?;
        let program = &content.program;
        if !content.is_playable() {
            let pack = &program.packs[program.main_pack];
            return Err(Error::Request(format!("`{pack}` has no level and no flow, so there is nothing to play")));
        }
        let settings = setup.settings.iter().map(|(name, value)| setting(program, name, value));
        let config = Config {
            level: level(content, setup.level.as_deref()).map_err(Error::Request)?,
            players: players(program, setup.players).map_err(Error::Request)?,
            settings: settings.collect::<Result<_, _>>().map_err(Error::Request)?,
            inherited: setup.legacy.state.clone(),
            test: None,
            tracing: None,
            counts_once: true,
            skips_unheard_words: program.marks.is_empty(),
        };
        Self::new(content, config, &[]).map_err(|fault| content.error(&fault))
    }
}

fn level(content: &Content, wanted: Option<&str>) -> Result<Option<ThingId>, String> {
    let Some(wanted) = wanted.map(|wanted| wanted.nfc().collect::<String>()) else {
        return Ok(content.level_things().first().copied());
    };
    match content.levels().iter().rposition(|&level| level == wanted) {
        Some(at) => Ok(Some(content.level_things()[at])),
        None if content.levels().is_empty() => Err("this game has no levels".into()),
        None => Err(format!("there is no level `{wanted}`: choose {}", listed(content.levels(), "or"))),
    }
}

fn players(program: &Program, wanted: Option<usize>) -> Result<usize, String> {
    let seats = program.players.map_or(0..=0, |players| players.least..=players.most);
    match wanted.unwrap_or(*seats.start()) {
        count if seats.contains(&count) => Ok(count),
        count => {
            Err(format!("this game is for {} players, not {count}", listed(seats.map(|seat| seat.to_string()), "or")))
        }
    }
}

fn setting(program: &Program, name: &str, value: &str) -> Result<(SettingId, i64), String> {
    let name: String = name.trim().nfc().collect();
    let Some((id, setting)) = program.settings.iter().rfind(|(_, setting)| setting.name == name) else {
        let near = closest(&name, program.settings.values().map(|setting| setting.name.as_str()));
        return Err(format!(
            "there is no setting `{name}`{}",
            near.map_or(String::new(), |near| format!(". Did you mean `{near}`?"))
        ));
    };
    let word = setting_value(program, setting, &value.trim().nfc().collect::<String>());
    word.map(|word| (id, word)).map_err(|wanted| format!("`{name}` takes {wanted}, not `{value}`"))
}

/// Gives what was wanted, if the text is not that.
fn setting_value(program: &Program, setting: &Setting, text: &str) -> Result<i64, String> {
    let bounds = setting.bounds.unwrap_or(Bounds::INT);
    let number = |digits: &str| digits.trim().parse::<i64>().ok().filter(|&number| bounds.contains(number));
    match (setting.ty.shape, setting.ty.base) {
        (Shape::Maybe, _) if text == "none" => Ok(NONE),
        (Shape::One | Shape::Maybe, Base::Int) => number(text)
            .ok_or_else(|| setting.bounds.map_or("a whole number".into(), |bounds| format!("a number in {bounds}"))),
        (Shape::One | Shape::Maybe, Base::Percent) => {
            text.strip_suffix('%').and_then(number).ok_or("a percentage such as 35%".into())
        }
        (Shape::One | Shape::Maybe, Base::Bool) => {
            text.parse::<bool>().map(i64::from).map_err(|_| "true or false".into())
        }
        (Shape::One | Shape::Maybe, Base::Definition(kind)) => {
            let names = program.kinds[kind].things.iter().map(|&thing| program.things[thing].name.as_str());
            names.clone().position(|name| name == text).map(|at| at as i64).ok_or_else(|| listed(names, "or"))
        }
        _ => Err("a value that only a `set` in a file can give".into()),
    }
}
