//! Writes the IR for people to read: every name resolved, every implied value spelled out, every place given.

use std::collections::BTreeSet;

use super::{
    Alternative, Base, ChoiceEntry, Choose, Expr, Fold, Function, FunctionId, HostCall, NONE, Op, Operator,
    OptionPattern, Parameter, Place, Program, Query, Role, Shape, TemplateId, ThingId, Type,
};
use crate::source::limits;
use crate::source::{Sources, Span};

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

/// Prints what is wanted, which is told by its name and the packs that have a say in it.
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
        let ty = variable.bounds.map_or(program.type_name(variable.ty), |bounds| bounds.to_string());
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
        let field = |field: &super::Field| {
            let ty = field.bounds.map_or(program.type_name(field.ty), |bounds| bounds.to_string());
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

fn parameters(program: &Program, parameters: &[Parameter]) -> String {
    let ty =
        |parameter: &Parameter| parameter.bounds.map_or(program.type_name(parameter.ty), |bounds| bounds.to_string());
    parameters.iter().map(|parameter| format!("{}: {}", parameter.name, ty(parameter))).collect::<Vec<_>>().join(", ")
}

/// Saves hold fingerprints of this spelling.
fn pattern(option: &OptionPattern) -> String {
    match option {
        OptionPattern::Applied(name) => format!("{:?}", format!("{name}(")),
        OptionPattern::Word(name) => format!("{name:?}"),
        OptionPattern::Value => "\"\"".into(),
    }
}

fn sign(operator: Operator) -> &'static str {
    match operator {
        Operator::And => "and",
        Operator::Or => "or",
        Operator::Equal => "==",
        Operator::NotEqual => "!=",
        Operator::Less => "<",
        Operator::LessOrEqual => "<=",
        Operator::Greater => ">",
        Operator::GreaterOrEqual => ">=",
        Operator::Add | Operator::Union => "+",
        Operator::Subtract | Operator::Difference => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::Of => "of",
        Operator::Remainder => "mod",
        Operator::Gap => "gap",
        Operator::Min => "min",
        Operator::Max => "max",
        Operator::Has => "has",
    }
}

#[derive(Clone, Copy)]
struct Printer<'p> {
    program: &'p Program,
    function: &'p Function,
    depth: usize,
}

impl Printer<'_> {
    fn body(self) -> String {
        self.expr(&self.function.body)
    }

    fn all(self, values: &[Expr]) -> String {
        values.iter().map(|value| self.expr(value)).collect::<Vec<_>>().join(", ")
    }

    fn lines(self, lines: impl FnOnce(Self) -> Vec<String>) -> String {
        let margin = "  ".repeat(self.depth);
        let inside: String =
            lines(Self { depth: self.depth + 1, ..self }).iter().map(|line| format!("{margin}  {line}\n")).collect();
        if inside.is_empty() { "{ }".into() } else { format!("{{\n{inside}{margin}}}") }
    }

    fn block(self, body: &Expr) -> String {
        if matches!(body.op, Op::Block(_)) { self.expr(body) } else { self.lines(|inner| vec![inner.expr(body)]) }
    }

    fn operand(self, value: &Expr) -> String {
        match value.op {
            Op::Binary(Operator::Min | Operator::Max | Operator::Gap, ..) => self.expr(value),
            Op::Binary(..) | Op::Not(_) => format!("({})", self.expr(value)),
            _ => self.expr(value),
        }
    }

    fn clause(self, lead: &str, value: Option<&Expr>) -> String {
        value.map_or(String::new(), |value| format!("{lead}{}", self.expr(value)))
    }

    fn expr(self, expr: &Expr) -> String {
        limits::with_stack(|| self.value(expr))
    }

    fn value(self, expr: &Expr) -> String {
        let program = self.program;
        let local = |id: &super::LocalId| &self.function.locals[*id].name;
        let kind = |id: &super::KindId| &program.kinds[*id].name;
        match &expr.op {
            Op::Constant(word) => self.constant(*word, expr.ty),
            Op::Local(id) => local(id).clone(),
            Op::Setting(id) => program.settings[*id].name.clone(),
            Op::Present(id) | Op::Every(id) => format!("every({})", kind(id)),
            Op::Chosen(id) => kind(id).clone(),
            Op::AllMade(id) => format!("made({})", kind(id)),
            Op::MadeFrom(id) => format!("made({})", program.things[*id].name),
            Op::Read(place) => self.place(place),
            Op::Origin(inner) => format!("{}.type", self.expr(inner)),
            Op::Apply(id, arguments) => format!("{}({})", program.things[*id].name, self.all(arguments)),
            Op::Argument(applied, id, index) => {
                format!("{}.{}", self.expr(applied), program.things[*id].parameters[*index].name)
            }
            Op::Call(id, arguments) => self.call(*id, arguments),
            Op::Dispatch(_) => "by definition".into(),
            Op::Not(inner) => format!("not {}", self.operand(inner)),
            Op::Binary(operator @ (Operator::Min | Operator::Max | Operator::Gap), a, b) => {
                format!("{}({}, {})", sign(*operator), self.expr(a), self.expr(b))
            }
            Op::Binary(operator, a, b) => format!("{} {} {}", self.operand(a), sign(*operator), self.operand(b)),
            Op::SetOf(members) => format!("[{}]", self.all(members)),
            Op::Text(template, values) => self.text(*template, values),
            Op::Fold(fold) => self.fold(fold),
            Op::Bind(id, value) | Op::Let(id, value) => format!("let {} = {}", local(id), self.expr(value)),
            Op::If(condition, then, otherwise) => {
                let otherwise =
                    otherwise.as_ref().map_or(String::new(), |otherwise| format!(" else {}", self.block(otherwise)));
                format!("if {} {}{otherwise}", self.expr(condition), self.block(then))
            }
            Op::Block(statements) => self.lines(|inner| inner.flattened(statements)),
            Op::Write(place, operator, value) => {
                format!("{} {}= {}", self.place(place), operator.map_or("", sign), self.expr(value))
            }
            Op::Initialise(place, value) => format!("{} = {}", self.place(place), self.expr(value)),
            Op::For(query, body) => format!("for {} {}", self.query(query), self.block(body)),
            Op::While(condition, body) => format!("while {} {}", self.expr(condition), self.block(body)),
            Op::Repeat(times, body) => format!("repeat {} {}", self.expr(times), self.block(body)),
            Op::AnyOffer(gather) => format!("any({})", self.expr(gather)),
            Op::Mark(_) => "mark".into(),
            Op::Break => "break".into(),
            Op::Return(value) => format!("return{}", self.clause(" ", value.as_deref())),
            Op::Chance(odds) => format!("chance({})", self.expr(odds)),
            Op::Pick(query, weight) => {
                format!("pick({}{})", self.query(query), self.clause(" weighted ", weight.as_deref()))
            }
            Op::Entry(rank, entries) => format!("([{}] at {})", self.all(entries), self.operand(rank)),
            Op::Roll(sides) => format!("roll({})", self.expr(sides)),
            Op::New(origin) => format!("new({})", self.expr(origin)),
            Op::Pile(action, place, thing) => {
                format!("{action:?}({}{})", self.place(place), self.clause(", ", thing.as_deref()))
            }
            Op::Say(template, values, audience) => {
                format!("say {}{}", self.text(*template, values), self.clause(" to ", audience.as_deref()))
            }
            Op::Choose(choose) => self.choose(choose),
            Op::Offer { name, body, .. } => {
                format!("option {name} {}", Self { function: &program.functions[*body], ..self }.body())
            }
            Op::Host(HostCall::Decide(option), arguments) => {
                format!("Decide({})({})", pattern(option), self.all(arguments))
            }
            Op::Host(HostCall::Offered(option), arguments) => {
                format!("Offered({})({})", pattern(option), self.all(arguments))
            }
            Op::Host(call, arguments) => format!("{call:?}({})", self.all(arguments)),
        }
    }

    /// The values that a body starts by working out read best in line with it.
    fn flattened(self, statements: &[Expr]) -> Vec<String> {
        let lines = |statement: &Expr| match &statement.op {
            Op::Block(inner) => inner.iter().map(|statement| self.expr(statement)).collect(),
            _ => vec![self.expr(statement)],
        };
        statements.iter().flat_map(lines).collect()
    }

    fn constant(self, word: i64, ty: Type) -> String {
        match (ty.shape, ty.base) {
            _ if word == NONE => "none".into(),
            (Shape::Set, _) => "[]".into(),
            (_, Base::Nothing) => "{ }".into(),
            (_, Base::Text) => "\"\"".into(),
            (_, Base::Percent) => format!("{word}%"),
            (_, Base::Bool) => (word != 0).to_string(),
            (_, base) => match self.program.listed_kind(base).and_then(|kind| self.program.thing(kind, word)) {
                Some(thing) => self.program.things[thing].name.clone(),
                None => word.to_string(),
            },
        }
    }

    fn call(self, id: FunctionId, arguments: &[Expr]) -> String {
        let function = &self.program.functions[id];
        match (function.role, function.name.rsplit_once('.'), arguments) {
            (Role::Reader, Some((_, field)), [owner]) => format!("{}.{field}", self.operand(owner)),
            (Role::Reader, Some((_, field)), [owner, rest @ ..]) => {
                format!("{}.{field}({})", self.operand(owner), self.all(rest))
            }
            (Role::Runner, Some((_, hook)), [owner, rest @ ..]) => {
                format!("run {}.{hook}({})", self.operand(owner), self.all(rest))
            }
            (Role::Runner, ..) => format!("emit {}({})", function.name, self.all(arguments)),
            _ => format!("{}({})", function.name, self.all(arguments)),
        }
    }

    fn place(self, place: &Place) -> String {
        let variable = &self.program.variables[place.variable];
        let (owner, indices) = place.path.split_at(usize::from(variable.owner.is_some()).min(place.path.len()));
        let owner = owner.first().map_or(String::new(), |owner| format!("{}.", self.operand(owner)));
        if indices.is_empty() {
            format!("{owner}{}", variable.name)
        } else {
            format!("{owner}{}[{}]", variable.name, self.all(indices))
        }
    }

    fn text(self, template: TemplateId, values: &[Expr]) -> String {
        let values = values.iter().map(|value| format!("{{{}}}", self.expr(value))).chain([String::new()]);
        let escaped = |piece: &String| {
            piece
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('{', "\\{")
                .replace('\n', "\\n")
                .replace('\t', "\\t")
        };
        let inside: String = self.program.templates[template]
            .pieces
            .iter()
            .zip(values)
            .flat_map(|(piece, value)| [escaped(piece), value])
            .collect();
        format!("\"{inside}\"")
    }

    fn query(self, query: &Query) -> String {
        let (name, source) = (&self.function.locals[query.local].name, self.expr(&query.source));
        format!(
            "{name} in {source}{}{}",
            self.clause("..", query.up_to.as_ref()),
            self.clause(" where ", query.filter.as_ref())
        )
    }

    fn fold(self, fold: &Fold) -> String {
        let is_implied = matches!(fold.value.op, Op::Local(local) if local == fold.query.local)
            || (fold.value.ty == Type::BOOL && matches!(fold.value.op, Op::Constant(1)));
        let value = if is_implied { String::new() } else { format!("{} for ", self.expr(&fold.value)) };
        let name = format!("{:?}", fold.how).to_lowercase();
        format!("{name}({value}{}{})", self.query(&fold.query), self.clause(" else ", fold.fallback.as_ref()))
    }

    fn choose(self, choose: &Choose) -> String {
        let entry = |inner: Self, entry: &ChoiceEntry| match entry {
            ChoiceEntry::Include(gather) => format!("include {}", inner.expr(gather)),
            ChoiceEntry::Option(option) => inner.option(option),
        };
        let options = self.lines(|inner| choose.options.iter().map(|option| entry(inner, option)).collect());
        let (may, otherwise) =
            (if choose.may_decline { "may " } else { "" }, self.clause(" else ", choose.otherwise.as_ref()));
        format!("{may}choose by {} {} {options}{otherwise}", self.expr(&choose.player), self.expr(&choose.prompt))
    }

    fn option(self, option: &Alternative) -> String {
        let queries: Vec<String> = option.queries.iter().map(|query| self.query(query)).collect();
        let filter = self.clause(" where ", option.filter.as_ref());
        format!(
            "option {}({}){filter} {} {}",
            option.name,
            queries.join(", "),
            self.expr(&option.label),
            self.block(&option.body)
        )
    }
}
