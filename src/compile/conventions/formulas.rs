//! The formulas that a game offers to bots, reports and views.
//!
//! Being `private` keeps a name from other packs, not from the tools. But only the game itself can put a private
//! formula in the place of another: a mod that happens on the same name changes nothing.

use std::collections::HashMap;

use super::{Conventions, Spelt};
use crate::compile::ir::{Base, Function, FunctionId, Program, Role, Shape, Type, Variable};
use crate::source::{Code, Diagnostic, Message, Sources, msg, one_of, quoted};

spelt! {
    /// What a formula is offered as. All but the outlook are spelt as the start of its name.
    Purpose {
        Outlook "outlook",
        Gauge "gauge_",
        Tally "tally_",
        View "view_",
        Measure "nearness_of_",
    }
}

/// A formula whose value is shown under a name.
#[derive(Clone, Debug)]
pub struct NamedFormula {
    /// The name of the formula, without `gauge_`, `tally_` or `view_`.
    pub name: String,
    pub formula: FunctionId,
}

impl Purpose {
    /// The purpose that a name claims, with the rest of the name.
    fn of(name: &str) -> Option<(Self, &str)> {
        let claimed = |&purpose: &Self| Some((purpose, name.strip_prefix(purpose.spelling())?));
        Self::ALL.iter().find_map(claimed).filter(|&(purpose, rest)| purpose != Self::Outlook || rest.is_empty())
    }
}

/// The part of a formula's name that the tools go by.
pub(super) fn part_sought(name: &str) -> Option<&str> {
    match Purpose::of(name)?.0 {
        Purpose::Measure => Some(name),
        purpose => Some(purpose.spelling()),
    }
}

/// Whether some formula is named as the measure of state with this name.
pub(super) fn has_a_measure(program: &Program, state: &str) -> bool {
    program.functions.values().any(|function| Purpose::of(&function.name) == Some((Purpose::Measure, state)))
}

impl Conventions {
    pub(super) fn bind_formulas(&mut self, program: &Program, sources: &Sources) {
        // Two formulas with the same key would fill the same place in a report or a view.
        let mut holders: HashMap<(&str, Option<Type>), FunctionId> = HashMap::new();
        for (id, function) in program.functions.iter() {
            if !matches!(function.role, Role::Formula | Role::Effect | Role::Let) || function.name.contains('.') {
                continue;
            }
            let Some((purpose, name)) = Purpose::of(&function.name) else { continue };
            if purpose == Purpose::Measure {
                self.bind_measure(program, id, name);
            } else if let Err(wanted) = check_signature(program, purpose, function) {
                self.ignored.insert(id, wrong_signature(function, wanted));
            } else {
                let subject = match purpose {
                    Purpose::Tally => Some(function.returns),
                    _ => function.parameters().first().map(|only| only.ty),
                };
                let key = (&*function.name, subject);
                if self.may_hold(program, sources, purpose, id, holders.get(&key).copied()) {
                    self.for_tools.insert(id);
                    holders.insert(key, id);
                }
            }
        }
        let mut bound: Vec<FunctionId> = holders.into_values().collect();
        bound.sort();
        for formula in bound {
            let Some((purpose, name)) = Purpose::of(&program.functions[formula].name) else { continue };
            let report = NamedFormula { name: name.into(), formula };
            match purpose {
                Purpose::Outlook => self.outlook = Some(formula),
                Purpose::Gauge => self.gauges.push(report),
                Purpose::Tally => self.tallies.push(report),
                Purpose::View => self.views.push(report),
                Purpose::Measure => {}
            }
        }
    }

    /// Whether a formula takes the place that an `earlier` one may hold. Notes what its author would not expect.
    fn may_hold(
        &mut self,
        program: &Program,
        sources: &Sources,
        purpose: Purpose,
        id: FunctionId,
        earlier: Option<FunctionId>,
    ) -> bool {
        let Function { name, span, is_private, .. } = &program.functions[id];
        let pack = sources.pack_of(*span);
        let is_a_mod = pack > program.main_pack;
        let warning = |message: Message| Diagnostic::new(Code::Convention, *span, message);
        match earlier.map(|earlier| program.functions[earlier].span) {
            _ if !is_private => true,
            None if is_a_mod && purpose == Purpose::Outlook => {
                let message = msg!("outlook-private", name = name);
                self.ignored.insert(id, warning(message).hint(msg!("outlook-private-hint")));
                false
            }
            None => true,
            Some(other) => {
                let owner = &program.packs[sources.pack_of(other)];
                let hint = msg!("outlook-twice-hint", name = name);
                let hint = if purpose == Purpose::Outlook { hint } else { msg!("give-another-name") };
                let displaces = !is_a_mod && declares_the_game(program, sources, pack);
                if displaces {
                    let message = msg!("private-formula-read", name = name, owner = owner);
                    self.surprises.push(warning(message).hint(hint));
                } else {
                    let message = msg!("private-formula-unread", name = name, owner = owner);
                    self.ignored.insert(id, warning(message).hint(hint));
                }
                displaces
            }
        }
    }

    /// Binds `nearness_of_NAME` to each variable of that name that it can measure.
    fn bind_measure(&mut self, program: &Program, id: FunctionId, name: &str) {
        let function = &program.functions[id];
        let named = || program.variables.iter().filter(|(_, variable)| variable.name == name);
        for (variable, _) in named().filter(|(_, variable)| can_measure(function, variable)) {
            self.measures.entry(variable).or_default().push(id);
            self.for_tools.insert(id);
        }
        if self.is_for_tools(id) {
            return;
        }
        let never_asked = |message: Message| Diagnostic::new(Code::Convention, function.span, message);
        let warning = match named().next().map(|(_, variable)| variable) {
            None => {
                let spelt = |variable: &Variable| format!("{}{}", Purpose::Measure.spelling(), variable.name);
                let known: Vec<String> = program.variables.values().map(spelt).collect();
                never_asked(msg!("measure-of-nothing", name = name))
                    .suggest(&function.name, known.iter().map(String::as_str))
                    .or_hint(msg!("measure-of-nothing-hint"))
            }
            Some(variable) if variable.ty.is_number() => {
                never_asked(msg!("measure-of-number", name = name)).hint(msg!("measure-of-number-hint"))
            }
            Some(variable) => {
                let types: Vec<String> =
                    measure_parameters(variable).map(|base| format!("…: {}", program.type_name(base.one()))).collect();
                wrong_signature(
                    function,
                    write_one_of([format!("fn {}({}) -> Percent", function.name, types.join(", "))]),
                )
            }
        };
        self.ignored.insert(id, warning);
    }
}

/// Whether a pack declares the flow, the players, a chapter or a level, and so is more than an addition to a game.
fn declares_the_game(program: &Program, sources: &Sources, pack: usize) -> bool {
    let playable = program.kinds.values().filter(|kind| kind.one_at_a_time).flat_map(|kind| &kind.things);
    let flow = program.flow.map(|flow| program.functions[flow].span);
    let players = program.players.and_then(|players| program.kinds[players.kind].span);
    playable
        .map(|&thing| program.things[thing].span)
        .chain(flow)
        .chain(players)
        .any(|span| sources.pack_of(span) == pack)
}

/// Gives a hint with the signature that a purpose calls for, if the function has another.
fn check_signature(program: &Program, purpose: Purpose, function: &Function) -> Result<(), Message> {
    let (name, returns) = (&function.name, function.returns);
    let player = program.players.map(|players| Base::Definition(players.kind).one());
    let parameters: Vec<Type> = function.parameters().iter().map(|parameter| parameter.ty).collect();
    let takes_a_player = player.is_some_and(|player| parameters == [player]);
    let player = player.map_or("Player".into(), |player| program.type_name(player));
    let (fits, wanted) = match purpose {
        Purpose::Outlook => {
            (takes_a_player && returns == Type::INT, write_one_of([format!("fn {name}(p: {player}) -> Int")]))
        }
        Purpose::Gauge => (
            (takes_a_player || parameters.is_empty()) && returns == Type::INT,
            write_one_of([format!("fn {name}() -> Int"), format!("fn {name}(p: {player}) -> Int")]),
        ),
        Purpose::Tally => (
            parameters.is_empty() && returns.shape == Shape::Set && matches!(returns.base, Base::Definition(_)),
            msg!("write-tally-signature", name = name),
        ),
        Purpose::View | Purpose::Measure => (
            matches!(parameters[..], [] | [Type { base: Base::Definition(_) | Base::Made(_), shape: Shape::One }]),
            msg!("write-view-signature", name = name),
        ),
    };
    if fits && function.role == Role::Formula { Ok(()) } else { Err(wanted) }
}

fn write_one_of(signatures: impl IntoIterator<Item = String>) -> Message {
    msg!("write-signature", signatures = one_of(signatures.into_iter().map(quoted)))
}

fn wrong_signature(function: &Function, hint: Message) -> Diagnostic {
    let message = msg!("sought-formula-unfit", name = &function.name);
    Diagnostic::new(Code::Convention, function.span, message).hint(hint)
}

/// What a measure of a variable takes: its owner, its indices, and the value that it is compared with.
fn measure_parameters(variable: &Variable) -> impl Iterator<Item = Base> {
    let indices = variable.indices.iter().map(|&kind| Base::Definition(kind));
    variable.owner.into_iter().chain(indices).chain([variable.ty.base])
}

fn can_measure(function: &Function, variable: &Variable) -> bool {
    (function.role, function.returns) == (Role::Formula, Type::PERCENT)
        && !variable.ty.is_number()
        && function.parameters().iter().map(|parameter| parameter.ty.base).eq(measure_parameters(variable))
}
