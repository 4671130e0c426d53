//! Writes the IR for people to read: every name resolved, every implied value spelled out, every place given.

mod body;

use std::collections::BTreeSet;

use super::{Bounds, Field, Function, FunctionId, Parameter, Program, Role, ThingId, Type};
use crate::source::{Sources, Span};
use body::{Printer, sign};

/// One declaration of the IR.
pub struct Printed {
    /// Its word and its name, such as `unit typesetter`.
    pub heading: String,
    /// Whole lines.
    pub text: String,
    /// Whether a blank line comes before it. Settings and variables are listed without.
    stands_apart: bool,
}

impl Printed {
    /// `rest` follows the heading.
    fn apart(heading: String, rest: String) -> Self {
        Self { text: format!("{heading}{rest}\n"), heading, stands_apart: true }
    }
}

/// Prints each declaration that `is_wanted` accepts, given its name and any one pack that has a say in it.
pub fn print(program: &Program, sources: &Sources, is_wanted: &dyn Fn(&str, usize) -> bool) -> String {
    let mut out = String::new();
    for printed in print_each(program, sources, true, is_wanted) {
        if printed.stands_apart && !out.is_empty() {
            out.push('\n');
        }
        out += &printed.text;
    }
    out
}

pub fn print_each(
    program: &Program,
    sources: &Sources,
    has_places: bool,
    is_wanted: &dyn Fn(&str, usize) -> bool,
) -> Vec<Printed> {
    let mut all = Vec::new();
    let place = |span: Span| {
        if has_places {
            format!("  # {}, {}", program.packs[sources.pack_of(span)], sources.place(span))
        } else {
            String::new()
        }
    };
    let wants = |name: &str, span: Span| is_wanted(name, sources.pack_of(span));
    let body = |id: FunctionId, depth: usize| Printer { program, function: &program.functions[id], depth }.body();
    let value = |id: FunctionId, depth: usize| {
        let function = &program.functions[id];
        let shown = function.change(program).map_or(&function.body, |(.., by)| by);
        let (text, place) = (Printer { program, function, depth }.expr(shown), place(function.span));
        text.split_once('\n').map_or(format!("{text}{place}"), |(first, rest)| format!("{first}{place}\n{rest}"))
    };
    for setting in program.settings.values() {
        for (at, &(_, id)) in
            setting.values.iter().enumerate().filter(|(_, set)| wants(&setting.name, program.functions[set.1].span))
        {
            let text = format!("{} {} = {}\n", if at == 0 { "setting" } else { "set" }, setting.name, value(id, 0));
            all.push(Printed { heading: format!("setting {}", setting.name), text, stands_apart: false });
        }
    }
    let of_kinds: BTreeSet<_> = program.fields.values().filter_map(|field| field.state).collect();
    for (id, variable) in program.variables.iter() {
        let name = if variable.owner.is_some() { &variable.full_name } else { &variable.name };
        if of_kinds.contains(&id) || !wants(name, variable.span) {
            continue;
        }
        let ty = type_or_range(program, variable.ty, variable.bounds);
        let start = variable.initial.map_or(String::new(), |initial| body(initial, 0));
        let text = format!("var {name}: {ty} = {start}{}\n", place(variable.span));
        all.push(Printed { heading: format!("var {name}"), text, stands_apart: false });
    }
    let owned = |id: ThingId| {
        let fields = program.kinds[program.things[id].kind].fields.iter().map(|&field| &program.fields[field]);
        let given = fields.flat_map(move |field| lines_of_a_field(program, &field.name, field.given_by(id)));
        let hooks = program.hooks.values().flat_map(move |hook| {
            let title = if hook.is_do() { "do".into() } else { format!("on {}", hook.name) };
            hook.bodies.iter().filter(move |body| body.0 == id).map(move |body| (title.clone(), body.1))
        });
        let handed = program.hand_on_clauses.iter().filter(|clause| clause.0 == id);
        given.chain(hooks).chain(handed.map(|clause| ("hand on".into(), clause.1))).collect::<Vec<_>>()
    };
    let listening = |owner: Option<ThingId>| {
        let listeners = program
            .events
            .values()
            .flat_map(|event| &event.listeners)
            .chain(program.modifiers.iter().map(|modifier| &modifier.1));
        listeners.filter(move |listener| listener.owner == owner).map(move |listener| {
            let function = &program.functions[listener.body];
            let name = owner.map_or(&*function.name, |owner| {
                function.name.trim_start_matches(&program.things[owner].name).trim_start()
            });
            let filter = listener.filter.map_or(String::new(), |filter| format!(" where {}", body(filter, 1)));
            (format!("{name}({}){filter}", parameters(program, function.parameters())), listener.body)
        })
    };
    for kind in program.kinds.values().filter(|kind| kind.span.is_some()) {
        let fields =
            kind.fields.iter().map(|&field| &program.fields[field]).filter(|field| wants(&kind.name, field.span));
        let field = |field: &Field| {
            let ty = type_or_range(program, field.ty, field.bounds);
            let default = field.default.map_or(place(field.span), |default| format!(" = {}", value(default, 1)));
            let secret = field
                .state
                .and_then(|state| program.variables[state].visible_to)
                .map_or(String::new(), |rule| format!("\n    visible to {}", body(rule, 2)));
            format!("  {}{}: {ty}{default}{secret}\n", if field.state.is_some() { "var " } else { "" }, field.name)
        };
        let clauses =
            [("in force when", kind.in_force), ("present when", kind.present), ("visible to", kind.visible_to)];
        let clauses = clauses.into_iter().filter_map(|(title, rule)| {
            Some((title, rule.filter(|&rule| wants(&kind.name, program.functions[rule].span))?))
        });
        let variants = kind
            .things
            .iter()
            .map(|&variant| &program.things[variant])
            .filter(|variant| kind.is_enum && wants(&kind.name, variant.span));
        let members = fields.map(field).chain(clauses.map(|(title, rule)| format!("  {title} {}\n", value(rule, 1))));
        let members: String = members.chain(variants.map(|variant| format!("  {}\n", variant.name))).collect();
        if !members.is_empty() {
            let heading = format!("{} {}", if kind.is_enum { "enum" } else { "kind" }, kind.name);
            all.push(Printed::apart(heading, format!(" {{\n{members}}}")));
        }
    }
    for &id in program.kinds.values().filter(|kind| kind.naming.is_some()).flat_map(|kind| &kind.things) {
        let (thing, mut members) = (&program.things[id], owned(id));
        members.extend(listening(Some(id)));
        let mut lineage = std::iter::successors(Some(thing), |child| Some(&program.things[child.like?]));
        if lineage.any(|one| (one.is_template || one.span == thing.span) && wants(&one.name, thing.span))
            || members.iter().any(|member| wants(&thing.name, program.functions[member.1].span))
        {
            let list = if thing.parameters.is_empty() {
                String::new()
            } else {
                format!("({})", parameters(program, &thing.parameters))
            };
            let members: String = members.iter().map(|(title, id)| format!("  {title} {}\n", value(*id, 1))).collect();
            let heading = format!("{} {}", program.kinds[thing.kind].name, thing.name);
            all.push(Printed::apart(heading, format!("{list} {{{}\n{members}}}", place(thing.span))));
        }
    }
    for (id, function) in program.functions.iter().filter(|(_, function)| wants(&function.name, function.span)) {
        let word = match function.role {
            Role::Formula => "fn ",
            Role::Effect => "effect ",
            Role::Let => "let ",
            Role::Flow => "",
            _ => continue,
        };
        let returns = if function.returns == Type::NOTHING {
            String::new()
        } else {
            format!(" -> {}", program.type_name(function.returns))
        };
        // A formula with modifiers is shown as it was written, and they are shown where they stand.
        let is_its_own = |other: &Function| other.role == Role::Unmodified && other.span == function.span;
        let id = program
            .modified
            .contains(&id)
            .then(|| program.functions.ids().find(|&other| is_its_own(&program.functions[other])))
            .flatten()
            .unwrap_or(id);
        let priority = function.priority.map_or(String::new(), |priority| format!(" priority {priority}"));
        let rest = format!("({}){returns}{priority} {}", parameters(program, function.parameters()), value(id, 0));
        all.push(Printed::apart(format!("{word}{}", function.name), rest));
    }
    for (title, id) in
        listening(None).filter(|(_, id)| wants(&program.functions[*id].name, program.functions[*id].span))
    {
        let (heading, text) = (program.functions[id].name.to_string(), format!("{title} {}\n", value(id, 0)));
        all.push(Printed { heading, text, stands_apart: true });
    }
    all
}

/// What a definition says of a field, first to last, as in `money:` and then `money +=`.
fn lines_of_a_field(program: &Program, name: &str, mut given: Option<FunctionId>) -> Vec<(String, FunctionId)> {
    let mut lines = Vec::new();
    while let Some(id) = given {
        let change = program.functions[id].change(program);
        lines.push((change.map_or(format!("{name}:"), |(_, operator, _)| format!("{name} {}=", sign(operator))), id));
        given = change.map(|(earlier, ..)| earlier);
    }
    lines.reverse();
    lines
}

/// A digest of what one pack says. Layout, comments and tests have no part in it.
pub fn fingerprint(program: &Program, sources: &Sources, pack: usize) -> u64 {
    let is_its = |span: Span| sources.pack_of(span) == pack;
    let things = program.kinds.values().flat_map(|kind| kind.things.iter().map(move |&id| (kind, &program.things[id])));
    let things = things
        .filter(|(_, thing)| is_its(thing.span))
        .map(|(kind, thing)| format!("{} {}({})", kind.name, thing.name, parameters(program, &thing.parameters)));
    let state = program.variables.values().filter(|variable| is_its(variable.span));
    let state = state.map(|variable| {
        format!(
            "{} {} {:?}",
            variable.name,
            program.type_name(variable.ty),
            variable.bounds.map(|bounds| bounds.to_string())
        )
    });
    let is_written = |function: &&Function| function.role != Role::Test && !function.role.is_glue();
    let functions = program.functions.values().filter(is_written).filter(|function| is_its(function.span));
    let functions = functions.map(|function| {
        format!("{} {:?} {}", function.name, function.priority, Printer { program, function, depth: 0 }.body())
    });
    let mut hasher = fnv::FnvHasher::default();
    things
        .chain(state)
        .chain(functions)
        .for_each(|line| std::hash::Hasher::write(&mut hasher, (line + "\n").as_bytes()));
    std::hash::Hasher::finish(&hasher)
}

fn type_or_range(program: &Program, ty: Type, bounds: Option<Bounds>) -> String {
    bounds.map_or(program.type_name(ty), |bounds| bounds.to_string())
}

fn parameters(program: &Program, parameters: &[Parameter]) -> String {
    let ty = |parameter: &Parameter| type_or_range(program, parameter.ty, parameter.bounds);
    parameters.iter().map(|parameter| format!("{}: {}", parameter.name, ty(parameter))).collect::<Vec<_>>().join(", ")
}
