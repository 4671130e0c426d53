//! The names that Fronde looks for in content, bound once to typed ids.
//!
//! [`Conventions`] are the names that any game may use to speak to the tools. The [`Vocabulary`] is what the tools know
//! of `base`, and [`Rules`] are the functions of `base` that the turn calls. No other module spells these names.

trait Spelt: Sized {
    /// The variant that stands for this name, if one does.
    fn spelt(name: &str) -> Option<Self>;
}

/// Declares an enum whose variants each stand for one name in content.
macro_rules! spelt {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $spelling:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling,)*
                }
            }
        }

        impl Spelt for $name {
            fn spelt(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.spelling() == name)
            }
        }
    };
}

mod fields;
mod formulas;
mod rules;
mod vocabulary;

pub use fields::{KnownField, KnownFields};
pub use formulas::NamedFormula;
pub use rules::{Rules, last_parameter};
pub use vocabulary::*;

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::ir::{Base, FunctionId, Program, Shape, Type, Variable, VariableId};
use crate::source::{Code, Diagnostic, Sources, msg};

/// The variable that counts a game's turns, which is also its key in a save.
pub const TURN: &str = "turn";
const BOARD: &str = "board";
const GUIDE: &str = "guide";
const PAGE: &str = "page";

/// What a game offers to the tools, by giving it a certain name and signature.
#[derive(Debug, Default)]
pub struct Conventions {
    /// Tells the bots how well a player stands.
    pub outlook: Option<FunctionId>,
    /// The `gauge_…` formulas. Each gives an `Int`, and takes a player or nothing.
    pub gauges: Vec<NamedFormula>,
    /// The `tally_…` formulas. Each gives a set of definitions, and takes nothing.
    pub tallies: Vec<NamedFormula>,
    /// The `view_…` formulas. Each takes one definition, one made thing or nothing.
    pub views: Vec<NamedFormula>,
    /// The `nearness_of_…` formulas of each variable, in load order.
    pub measures: BTreeMap<VariableId, Vec<FunctionId>>,
    /// Runs the reactions to the event `board`, for a player.
    pub board: Option<FunctionId>,
    /// Runs the reactions to the event `guide`, for a player.
    pub guide: Option<FunctionId>,
    /// Runs the reactions to the event `page`, for a player or `none`.
    pub page: Option<FunctionId>,
    pub turn: Option<VariableId>,
    pub fields: KnownFields,
    /// The formulas and event runners that were written for the tools, including those that a later one displaces.
    for_tools: BTreeSet<FunctionId>,
    /// Functions that have a tool's name and that no tool reads, each with the warning to give if nothing calls it.
    pub ignored: BTreeMap<FunctionId, Diagnostic>,
    /// Warnings about what the tools do read.
    pub surprises: Vec<Diagnostic>,
}

impl Conventions {
    /// Needs every declaration of the program, and none of its bodies.
    pub fn bind(program: &Program, sources: &Sources) -> Self {
        let is_the_turn = |state: &Variable| {
            state.name == TURN && state.ty == Type::INT && state.owner.is_none() && state.indices.is_empty()
        };
        let mut conventions = Self {
            turn: program.variables.iter().find(|(_, state)| is_the_turn(state)).map(|(id, _)| id),
            fields: KnownFields::bind(program),
            ..Self::default()
        };
        conventions.surprises.extend(conventions.fields.unfit_coordinates(program));
        conventions.board = conventions.bind_event(program, BOARD, Shape::One);
        conventions.guide = conventions.bind_event(program, GUIDE, Shape::One);
        conventions.page = conventions.bind_event(program, PAGE, Shape::Maybe);
        conventions.bind_formulas(program, sources);
        conventions
    }

    /// The runner of the last event of this name that takes just a viewer.
    fn bind_event(&mut self, program: &Program, name: &str, shape: Shape) -> Option<FunctionId> {
        let viewer = program.players.map(|players| Type { base: Base::Definition(players.kind), shape });
        let mut bound = None;
        for event in program.events.values().filter(|event| event.name == name && !event.is_menu) {
            let runner = &program.functions[event.runner];
            if runner.parameters().iter().map(|parameter| parameter.ty).eq(viewer) {
                self.for_tools.insert(event.runner);
                bound = Some(event.runner);
            } else {
                let parameter = viewer.map_or(String::new(), |ty| format!("viewer: {}", program.type_name(ty)));
                let message = msg!("event-never-sent", name = name);
                let hint = msg!("event-never-sent-hint", name = name, parameter = parameter);
                self.ignored.insert(event.runner, Diagnostic::new(Code::Convention, runner.span, message).hint(hint));
            }
        }
        bound
    }

    /// Whether a formula or an event's runner is there to draw the screen, guide the bots or fill a report.
    pub fn is_for_tools(&self, function: FunctionId) -> bool {
        self.for_tools.contains(&function)
    }

    /// Every function that a tool may call, and that must therefore be lowered.
    pub fn entries(&self) -> impl Iterator<Item = FunctionId> {
        let reports = self.gauges.iter().chain(&self.tallies).chain(&self.views).map(|report| report.formula);
        let single = [self.board, self.guide, self.page, self.outlook].into_iter().flatten();
        single.chain(reports).chain(self.fields.readers())
    }
}

/// The sorts of declaration that Fronde may look for by name.
#[derive(Clone, Copy)]
pub enum Sought {
    Formula,
    Event,
    Variable,
    Field,
}

impl Sought {
    /// The part of `name` by which a tool would find a declaration of this sort, if one would.
    pub fn part_of<'n>(self, name: &'n str, program: &Program) -> Option<&'n str> {
        let is_sought = match self {
            Self::Formula => return formulas::part_sought(name),
            Self::Event => [BOARD, GUIDE, PAGE].contains(&name),
            Self::Variable => name == TURN || formulas::has_a_measure(program, name),
            Self::Field => {
                KnownField::spelt(name).is_some_and(KnownField::is_read_by_tools)
                    || formulas::has_a_measure(program, name)
            }
        };
        is_sought.then_some(name)
    }
}
