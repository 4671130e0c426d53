//! A checked program: its kinds, things and state, and all its behaviour as functions in the effect IR.
//!
//! Fields, hooks, events and modifiers are all linked into plain functions, so the interpreter knows only calls.

mod cross_reference;
mod expr;
mod ids;
mod print;
mod scene;
mod storable;
mod types;
mod value_source;
mod words;

pub use cross_reference::{Attachment, CrossReference};
pub use expr::*;
pub use ids::*;
pub use print::{fingerprint, print, print_each};
pub use scene::{NamedPicture, SceneWord};
pub use storable::{Storable, StorableName};
pub use types::*;
pub use value_source::ValueSource;
pub use words::*;

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::conventions::{Conventions, Vocabulary};
use crate::source::Span;

#[derive(Debug, Default)]
pub struct Program {
    /// The names of the packs, in load order.
    pub packs: Vec<String>,
    pub main_pack: usize,
    pub kinds: IdVec<KindId, Kind>,
    pub things: IdVec<ThingId, Thing>,
    pub fields: IdVec<FieldId, Field>,
    pub hooks: IdVec<HookId, Hook>,
    pub variables: IdVec<VariableId, Variable>,
    pub settings: IdVec<SettingId, Setting>,
    pub functions: IdVec<FunctionId, Function>,
    pub events: IdVec<EventId, Event>,
    /// Every modifier, with the function that it modifies.
    pub modifiers: Vec<(FunctionId, Listener)>,
    /// The functions that have modifiers, in order.
    pub modified: Vec<FunctionId>,
    /// Each entry of a tally, with its count and its tag or type.
    pub needs: Vec<(ThingId, i64, ThingId)>,
    /// Each definition whose priority was inferred, with the lowest and the highest that it calls, and where.
    pub inferred_priorities: Vec<(ThingId, [(i64, Span); 2])>,
    /// The statements whose runs are counted, if any are.
    pub marks: Vec<Span>,
    /// For each of `marks`, the definition that it is in.
    pub mark_owners: Vec<Option<ThingId>>,
    pub templates: IdVec<TemplateId, Template>,
    /// The function of each phrase, by the place of the name that it is about and by its form.
    pub phrases: BTreeMap<(Span, PhraseForm), FunctionId>,
    /// The state that each level hands to the next, with its owner and indices.
    pub handed_on: Vec<(ThingId, VariableId, Vec<i64>)>,
    /// The formulas that give the made things which each level hands on.
    pub things_handed_on: Vec<(ThingId, FunctionId)>,
    /// Each item of each level's `hand on`, as written.
    pub hand_on_clauses: Vec<(ThingId, FunctionId)>,
    /// The templates that nothing is like, each with the place of its members.
    pub idle_templates: Vec<(ThingId, Span)>,
    pub tests: IdVec<TestId, Test>,
    pub players: Option<Players>,
    pub flow: Option<FunctionId>,
    /// Gives all state its starting value.
    pub setup: FunctionId,
    /// What the game offers to the tools by name.
    pub conventions: Conventions,
    /// What the tools know of `base`.
    pub vocabulary: Vocabulary,
    pub cross_reference: std::sync::OnceLock<CrossReference>,
}

/// The kind of the entries in a tally such as `[2 armed]`.
pub fn need_kind() -> KindId {
    KindId::new(1)
}

pub fn tag_kind() -> KindId {
    KindId::new(0)
}

/// The template of `""`.
pub fn empty_text() -> TemplateId {
    TemplateId::new(0)
}

#[derive(Clone, Copy, Debug)]
pub struct Players {
    pub kind: KindId,
    pub least: usize,
    pub most: usize,
}

#[derive(Debug, Default)]
pub struct Kind {
    pub name: String,
    /// The name of the type of its definitions.
    pub type_name: String,
    pub applied_name: Option<String>,
    pub made_name: Option<String>,
    /// The names of the set of its definitions, and of the set of the things that they make.
    pub set_name: Option<String>,
    pub made_set_name: Option<String>,
    pub is_enum: bool,
    /// It is a pack's own bookkeeping, which no list of definitions and no view shows.
    pub is_private: bool,
    pub one_at_a_time: bool,
    pub parent: Option<KindId>,
    pub things: Vec<ThingId>,
    pub fields: Vec<FieldId>,
    pub hooks: Vec<HookId>,
    /// Reads the `name` of a definition.
    pub naming: Option<FunctionId>,
    /// Reads its `text`.
    pub describing: Option<FunctionId>,
    pub present: Option<FunctionId>,
    pub in_force: Option<FunctionId>,
    /// Who knows of a made thing.
    pub visible_to: Option<FunctionId>,
    pub span: Option<Span>,
}

#[derive(Debug)]
pub struct Thing {
    /// With the names of what it is nested in: `ordinances.comply`.
    pub name: String,
    /// Its name in a save. It starts with `pack::` where the name alone could come to mean another.
    pub stored_name: String,
    pub kind: KindId,
    pub position: usize,
    pub parent: Option<ThingId>,
    /// What it inherits from.
    pub like: Option<ThingId>,
    /// It was not written: what it is nested in has inherited it.
    pub is_a_copy: bool,
    /// It is a template or is nested in one, so its kind does not list it and its position means nothing.
    pub is_template: bool,
    pub parameters: Vec<Parameter>,
    /// Its `##` comment, and the place that a translation knows it by.
    pub doc: Option<(String, Span)>,
    pub picture: Option<NamedPicture>,
    pub backdrop: Option<NamedPicture>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    pub bounds: Option<Bounds>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub kind: KindId,
    pub ty: Type,
    pub bounds: Option<Bounds>,
    /// Its value for a definition; for state, its starting value. State that is `given` has none.
    pub reader: Option<FunctionId>,
    /// Its value for a made thing, which has modifiers of its own.
    pub made_reader: Option<FunctionId>,
    pub state: Option<VariableId>,
    pub default: Option<FunctionId>,
    /// The definitions that give it, in order, each with the value it gives.
    pub given: Vec<(ThingId, FunctionId)>,
    /// Whether a definition also has those that name it.
    pub is_both_ways: bool,
    pub span: Span,
}

impl Field {
    /// The value that a definition itself gives.
    pub fn given_by(&self, thing: ThingId) -> Option<FunctionId> {
        let at = self.given.binary_search_by_key(&thing, |&(giver, _)| giver).ok()?;
        Some(self.given[at].1)
    }
}

#[derive(Debug)]
pub struct Hook {
    pub name: String,
    pub runner: FunctionId,
    pub bodies: Vec<(ThingId, FunctionId)>,
}

impl Hook {
    /// The name of the hook that is written without `on`, and that a patch replaces rather than adds to.
    pub const DO: &str = "do";

    pub fn is_do(&self) -> bool {
        self.name == Self::DO
    }
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    /// Its name in a save: with the kind or the definition that declares it, as in `district.unrest`, and perhaps
    /// with its pack.
    pub full_name: String,
    pub ty: Type,
    pub bounds: Option<Bounds>,
    /// The type of the things that each have one, if it is a field.
    pub owner: Option<Base>,
    pub indices: Vec<KindId>,
    pub is_pile: bool,
    /// Kept out of the story of a game.
    pub is_private: bool,
    pub initial: Option<FunctionId>,
    pub visible_to: Option<FunctionId>,
    pub span: Span,
}

impl Variable {
    /// Whether the story of a chapter tells its changes.
    pub fn is_told(&self) -> bool {
        self.ty.is_number() && !self.is_private
    }
}

#[derive(Debug)]
pub struct Setting {
    pub name: String,
    pub ty: Type,
    pub bounds: Option<Bounds>,
    /// From the default to the strongest: the last that applies wins.
    pub values: Vec<(Applies, FunctionId)>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Applies {
    Always,
    While(ThingId),
    InTest(TestId),
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub role: Role,
    /// How many of its first locals are parameters.
    pub arity: usize,
    pub locals: IdVec<LocalId, Parameter>,
    pub returns: Type,
    /// As it was written. Rule text, lints and fingerprints go by this.
    pub body: Expr,
    /// How many statements at the start of the body work out names that its kind gives it, such as `us`.
    pub implicit_names: u32,
    /// The body with each of those names that may fault put off until it is needed, if there is such a name.
    pub deferred_body: Option<Box<Expr>>,
    pub priority: Option<i64>,
    /// Other packs cannot name it.
    pub is_private: bool,
    pub is_a_replacement: bool,
    /// It serves tests, and leans on something that a later pack has removed or replaced.
    pub is_outdated: bool,
    /// It could set itself off, so it does nothing while it is already running for the same thing.
    pub guarded: bool,
    /// It reads no state and does nothing, so its value can be worked out before play.
    pub is_constant: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Formula,
    Effect,
    /// A formula used without parentheses.
    Let,
    /// Reads a field.
    Reader,
    /// What one place says: a field's value, a filter, a modifier, a label.
    Value,
    /// How rule text speaks of something. It never runs.
    Phrase,
    HookBody,
    Reaction,
    /// Runs the hooks of a thing, or all that listen to an event.
    Runner,
    Flow,
    Test,
    /// What a formula gives before its modifiers.
    Unmodified,
    /// Joins other functions.
    Link,
}

impl Role {
    /// Whether linking made the function, so that nobody wrote its body.
    pub fn is_glue(self) -> bool {
        matches!(self, Self::Link | Self::Reader | Self::Runner)
    }

    /// Whether a function of this role is a formula that someone wrote, or a field's.
    pub fn is_a_formula(self) -> bool {
        matches!(self, Self::Formula | Self::Let | Self::Reader | Self::Value | Self::Unmodified)
    }
}

impl Function {
    /// The body that a game runs.
    pub fn body_to_run(&self) -> &Expr {
        self.deferred_body.as_deref().unwrap_or(&self.body)
    }

    /// If it is a field's `+=` or `-=`: the value that it changes, how, and by what.
    pub fn change(&self, program: &Program) -> Option<(FunctionId, Operator, &Expr)> {
        let mut found = None;
        self.body.walk(&mut |expr| {
            if let Op::Binary(operator, before, by) = &expr.op
                && let Op::Call(earlier, _) = before.op
                && self.role == Role::Value
                && program.functions[earlier].role == Role::Value
            {
                found = Some((earlier, *operator, &**by));
            }
        });
        found
    }

    /// Whether it is a formula of nothing but the game, which a host can ask for by name.
    pub fn is_a_reading(&self) -> bool {
        self.arity == 0 && matches!(self.role, Role::Formula | Role::Let)
    }

    pub fn has_self(&self) -> bool {
        self.parameters().first().is_some_and(|first| first.name == "self")
    }

    pub fn parameters(&self) -> &[Parameter] {
        &self.locals.values().as_slice()[..self.arity]
    }
}

#[derive(Debug)]
pub struct Event {
    pub name: String,
    pub is_menu: bool,
    pub runner: FunctionId,
    pub listeners: Vec<Listener>,
}

/// A reaction, a modifier or an offer. If it has an owner, that is its functions' first argument.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub owner: Option<ThingId>,
    pub filter: Option<FunctionId>,
    pub body: FunctionId,
    pub span: Span,
}

#[derive(Debug)]
pub struct Test {
    pub title: String,
    pub pack: usize,
    pub level: Option<ThingId>,
    /// The test whose last state hands on to this one.
    pub after: Option<TestId>,
    pub players: Option<usize>,
    pub seed: u64,
    pub body: FunctionId,
    pub span: Span,
}

impl Program {
    pub fn thing(&self, kind: KindId, position: i64) -> Option<ThingId> {
        self.kinds[kind].things.get(usize::try_from(position).ok()?).copied()
    }

    /// The most particular type of a kind's things: the one that its hooks know as `self`.
    pub fn self_type(&self, id: KindId) -> Base {
        if self.kinds[id].made_name.is_some() { Base::Made(id) } else { self.origin_type(id) }
    }

    /// What a kind's things are made from.
    pub fn origin_type(&self, id: KindId) -> Base {
        if self.kinds[id].applied_name.is_some() { Base::Applied(id) } else { Base::Definition(id) }
    }

    /// The kind whose definitions are the values of a type.
    pub fn listed_kind(&self, base: Base) -> Option<KindId> {
        match base {
            Base::Definition(kind) => Some(kind),
            Base::Need(_) => Some(need_kind()),
            _ => None,
        }
    }

    /// The kind of which a game picks one to play: the last that is `one at a time`.
    pub fn level_kind(&self) -> Option<KindId> {
        self.kinds.iter().rev().find(|(_, kind)| kind.one_at_a_time).map(|(id, _)| id)
    }

    pub fn is_a_level(&self, thing: ThingId) -> bool {
        Some(self.things[thing].kind) == self.level_kind()
    }

    /// A setting's value if it is among those `stated`. Otherwise `Err` has the function of the `set` that wins.
    pub fn setting_value(
        &self,
        id: SettingId,
        level: Option<ThingId>,
        stated: &[(SettingId, i64)],
        test: Option<TestId>,
    ) -> Result<i64, FunctionId> {
        let values = &self.settings[id].values;
        let applies = |value: &&(Applies, FunctionId)| match value.0 {
            Applies::Always => true,
            Applies::While(thing) => !self.is_a_level(thing) || level == Some(thing),
            Applies::InTest(one) => test == Some(one),
        };
        let stated = stated.iter().rfind(|(setting, _)| *setting == id).map(|stated| stated.1);
        stated.ok_or_else(|| values.iter().rfind(applies).unwrap_or(&values[0]).1)
    }

    /// The function that a call really runs, when its first argument settles that.
    pub fn callee(&self, function: FunctionId, arguments: &[Expr]) -> Option<FunctionId> {
        match (&self.functions[function].body.op, arguments.first()) {
            (Op::Dispatch(dispatch), Some(Expr { op: Op::Constant(position), .. })) => {
                dispatch.case(*position as usize)
            }
            _ => Some(function),
        }
    }

    /// The positions of the definitions that a value lists, if it is no more than a list of names, perhaps added to.
    pub fn plain_members(&self, value: FunctionId) -> Option<Vec<usize>> {
        let (mut members, mut pending, mut seen) = (Vec::new(), vec![&self.functions[value].body], BTreeSet::new());
        while let Some(expr) = pending.pop() {
            match &expr.op {
                &Op::Constant(position) if expr.ty.shape == Shape::One && !expr.ty.is_mistaken() => {
                    members.push(usize::try_from(position).ok()?);
                }
                Op::SetOf(listed) => pending.extend(listed),
                Op::Binary(Operator::Union, one, other) => pending.extend([&**one, other]),
                &Op::Call(earlier, _) if self.functions[earlier].role == Role::Value && seen.insert(earlier) => {
                    pending.push(&self.functions[earlier].body);
                }
                _ => return None,
            }
        }
        Some(members)
    }

    /// A type as a designer writes it.
    pub fn type_name(&self, ty: Type) -> String {
        let base = match ty.base {
            Base::Int => "Int",
            Base::Percent => "Percent",
            Base::Bool => "Bool",
            Base::Text => "Text",
            Base::Definition(kind) => &self.kinds[kind].type_name,
            Base::Applied(kind) => self.kinds[kind].applied_name.as_deref().unwrap_or_default(),
            Base::Made(kind) => self.kinds[kind].made_name.as_deref().unwrap_or_default(),
            Base::Need(kind) if ty.shape == Shape::Set => {
                return format!("Tally of {}", self.type_name(self.self_type(kind).one()));
            }
            Base::Need(_) => "Need",
            Base::Given => "GivenOrder",
            Base::Nothing => "Nothing",
            Base::Open | Base::Mistaken => "Anything",
        };
        match ty.shape {
            Shape::One => base.to_owned(),
            Shape::Maybe => format!("{base}?"),
            Shape::Set => format!("Set of {base}"),
        }
    }

    /// How many values a parameter of a definition can take, or none if they cannot be listed.
    pub fn parameter_values(&self, parameter: &Parameter) -> Option<u64> {
        match (parameter.ty.shape, parameter.ty.base, parameter.bounds) {
            (Shape::One, Base::Int, Some(bounds)) if bounds.most < Bounds::INT.most => {
                Some((bounds.most - bounds.least + 1) as u64)
            }
            (Shape::One, Base::Bool, _) => Some(2),
            (Shape::One, Base::Definition(kind), _) => Some(self.kinds[kind].things.len() as u64),
            (Shape::One, Base::Made(_), _) => Some(crate::source::limits::THINGS_EVER_MADE as u64),
            _ => None,
        }
    }
}

/// The bits that tell this many values apart. An applied value packs its definition and arguments in one word.
pub fn bits_for(values: u64) -> u32 {
    values.max(1).next_power_of_two().trailing_zeros()
}
