//! What Fronde knows of `base`, apart from the functions that the turn calls and the [fields](super::KnownField).
//!
//! A game may come with its own edited copy of `base`, or with none, so each name may be missing.

use std::collections::BTreeMap;

use super::{KnownField, Spelt};
use crate::compile::ir::{Base, Field, FieldId, FunctionId, KindId, Parameter, Program, Role, VariableId};
use crate::source::{Code, Diagnostic, Sources, Span, all_of, msg, quoted};

/// The name of the pack that holds the ten-phase turn.
pub const BASE: &str = "base";

spelt! {
    BaseKind {
        Answer "answer",
        Building "building",
        Chapter "chapter",
        Demand "demand",
        District "district",
        Faction "faction",
        Hint "hint",
        Landmark "landmark",
        Level "level",
        News "news",
        Objective "objective",
        Order "order",
        Power "power",
        Promise "promise",
        Rule "rule",
        Side "side",
        Status "status",
        Unit "unit",
        Upgrade "upgrade",
    }
}

spelt! {
    /// The types that the words of tests take and give.
    BaseType {
        Answer "Answer",
        Demand "Demand",
        Order "Order",
        Outcome "Outcome",
        Phase "Phase",
        Side "Side",
    }
}

spelt! {
    /// The parameters that prompts and rule text have words of their own for.
    KnownParameter {
        Here "here",
        To "to",
        Us "us",
    }
}

spelt! {
    /// The enum `Phase` of `base`. The turn knows each phase by its position, which `as` gives.
    BasePhase {
        Answers "answers",
        Checks "checks",
        Costs "costs",
        Moves "moves",
        Recruits "recruits",
        Orders "orders",
        Work "work",
        City "city",
        Objectives "objectives",
        NextTurn "next_turn",
    }
}

spelt! {
    /// The enum `Outcome` of `base`: what became of an order. The turn knows each by its position, which `as` gives.
    Outcome {
        Pending "pending",
        Dropped "dropped",
        Refused "refused",
        Ignored "ignored",
        Fallen "fallen",
        Done "done",
    }
}

spelt! {
    /// The hooks of `base` that rule text knows.
    KnownHook {
        Start "start",
    }
}

spelt! {
    /// The private functions of `base` that Fronde calls where it has them. A copy of an earlier `base` has none.
    BaseFunction {
        Follow "follow",
        GuessAtHidden "guess_at_hidden",
        MainObjectives "main_objectives",
        MayFollow "may_follow",
        NextLevel "level_that_follows",
        ObjectivesThatWon "objectives_that_won",
        OpponentIn "opponent_in",
        OrdersOfTheStep "orders_of_the_step",
        ScheduledTurn "scheduled_turn",
        UnknownObjectives "unknown_objectives",
    }
}

impl KnownHook {
    pub fn of(hook: &crate::compile::ir::Hook) -> Option<Self> {
        Self::spelt(&hook.name)
    }
}

impl KnownParameter {
    pub fn of(parameter: &Parameter) -> Option<Self> {
        Self::spelt(&parameter.name)
    }
}

#[derive(Debug, Default)]
pub struct Vocabulary {
    /// The place of `base` among the packs.
    pub pack: Option<usize>,
    /// The state that holds a side's Action Points.
    pub ap: Option<VariableId>,
    /// The formula that gives the other side. It is none if a pack replaces it, since it may then mean anything.
    pub enemy: Option<FunctionId>,
    /// The formula that gives 1 for the first side and -1 for the second. It too is none if a pack replaces it.
    pub direction: Option<FunctionId>,
    /// The effect that starts a status.
    pub impose: Option<FunctionId>,
    pub strategies: Option<KindId>,
    /// The field in which a level names the one that follows.
    pub next: Option<FieldId>,
    functions: BTreeMap<BaseFunction, FunctionId>,
    meanings: BTreeMap<KindId, BaseKind>,
    types: BTreeMap<BaseType, Base>,
}

impl Vocabulary {
    /// Needs every declaration of the program, and none of its bodies.
    pub fn bind(program: &Program, sources: &Sources) -> Self {
        let pack = program.packs.iter().position(|pack| pack == BASE);
        let is_in_base = |span: Span| Some(sources.pack_of(span)) == pack;
        let mut vocabulary = Self { pack, ..Self::default() };
        for (id, kind) in program.kinds.iter() {
            let is_of_base = kind.span.is_some_and(is_in_base);
            if let Some(meaning) = BaseKind::spelt(&kind.name)
                && (is_of_base || pack.is_none())
            {
                vocabulary.meanings.insert(id, meaning);
            }
            let types = [
                (Some(&kind.type_name), Base::Definition(id)),
                (kind.applied_name.as_ref(), Base::Applied(id)),
                (kind.made_name.as_ref(), Base::Made(id)),
            ];
            for (name, base) in types {
                if is_of_base && let Some(known) = name.and_then(|name| BaseType::spelt(name)) {
                    vocabulary.types.insert(known, base);
                }
            }
        }
        let mut variables = program.variables.iter();
        let ap = variables.find(|(_, state)| state.name == KnownField::Ap.spelling() && is_in_base(state.span));
        let function = |name: &str, role: Role| {
            let mut functions = program.functions.iter();
            let found = functions.find(|(_, function)| function.role == role && function.name == name);
            found.map(|(id, _)| id)
        };
        // A replacement has the id of the function that it replaces, and its own span.
        let as_in_base = |&id: &FunctionId| is_in_base(program.functions[id].span);
        let private = program.functions.iter().filter(|(_, function)| function.is_private && is_in_base(function.span));
        let functions: BTreeMap<_, _> =
            private.filter_map(|(id, function)| Some((BaseFunction::spelt(&function.name)?, id))).collect();
        let is_next =
            |field: &Field| field.name == "next" && Some(field.kind) == program.level_kind() && is_in_base(field.span);
        Self {
            strategies: functions
                .get(&BaseFunction::Follow)
                .and_then(|&follow| super::last_parameter(program, follow).kind()),
            next: program.fields.iter().find(|(_, field)| is_next(field)).map(|(id, _)| id),
            functions,
            ap: ap.map(|(id, _)| id),
            enemy: function("enemy", Role::Formula).filter(as_in_base),
            direction: function("direction", Role::Formula).filter(as_in_base),
            impose: function("impose", Role::Effect),
            ..vocabulary
        }
    }

    /// A kind of `base`. A game without `base` has none.
    pub fn kind(&self, wanted: BaseKind) -> Option<KindId> {
        self.pack?;
        self.meanings.iter().find(|(_, meaning)| **meaning == wanted).map(|(&id, _)| id)
    }

    /// Which kind of `base` this is. In a game without `base`, a kind of the same name is worded in the same way, and
    /// so has a meaning too.
    pub fn meaning(&self, kind: KindId) -> Option<BaseKind> {
        self.meanings.get(&kind).copied()
    }

    pub fn function(&self, wanted: BaseFunction) -> Option<FunctionId> {
        self.functions.get(&wanted).copied()
    }

    pub fn functions(&self) -> impl Iterator<Item = FunctionId> {
        self.functions.values().copied()
    }

    pub fn is_a_strategy(&self, kind: KindId) -> bool {
        self.strategies == Some(kind)
    }

    pub fn base_type(&self, wanted: BaseType) -> Option<Base> {
        self.types.get(&wanted).copied()
    }

    /// Warnings for an enum whose variants are not where the turn takes them to be.
    pub(super) fn check_enums(&self, program: &Program) -> impl Iterator<Item = Diagnostic> {
        let phases: Vec<&str> = BasePhase::ALL.iter().map(|phase| phase.spelling()).collect();
        let outcomes: Vec<&str> = Outcome::ALL.iter().map(|outcome| outcome.spelling()).collect();
        [(BaseType::Phase, phases), (BaseType::Outcome, outcomes)].into_iter().filter_map(|(name, wanted)| {
            let kind = &program.kinds[self.base_type(name)?.kind()?];
            // A variant may have another name, but not that of another position.
            let is_in_place = |(position, &variant): (usize, _)| {
                let name: &str = &program.things[variant].name;
                wanted.iter().position(|wanted| *wanted == name).is_none_or(|wanted| wanted == position)
            };
            if kind.things.len() == wanted.len() && kind.things.iter().enumerate().all(is_in_place) {
                return None;
            }
            // With a place, the warning would be dropped whenever `base` is only a dependency of what is checked.
            let message = msg!("base-enum-changed", name = &kind.name);
            let variants = all_of(wanted.iter().map(quoted));
            let warning =
                Diagnostic::new(Code::Convention, None, message).related(kind.span?, msg!("label-enum-declared-here"));
            Some(warning.hint(msg!("base-enum-changed-hint", variants = variants)))
        })
    }
}
