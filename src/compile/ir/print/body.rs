//! Writes the body of one function.
//!
//! Saves hold [fingerprints](super::fingerprint) of this text, so a change of spelling makes every pack seem changed.

use crate::compile::ir::{
    Alternative, Base, ChoiceEntry, Choose, Expr, Fold, Function, FunctionId, HostCall, KindId, LocalId, NONE, Op,
    Operator, OptionPattern, Place, Program, Query, Role, Shape, TemplateId, Type,
};
use crate::source::limits;

fn pattern(option: &OptionPattern) -> String {
    match option {
        OptionPattern::Applied(name) => format!("{:?}", format!("{name}(")),
        OptionPattern::Word(name) => format!("{name:?}"),
        OptionPattern::Value => "\"\"".into(),
    }
}

pub fn sign(operator: Operator) -> &'static str {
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
pub struct Printer<'p> {
    pub program: &'p Program,
    pub function: &'p Function,
    /// How many levels of indentation the current line has.
    pub depth: usize,
}

impl Printer<'_> {
    pub fn body(self) -> String {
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

    pub fn expr(self, expr: &Expr) -> String {
        limits::with_stack(|| self.value(expr))
    }

    fn value(self, expr: &Expr) -> String {
        let program = self.program;
        let local = |id: &LocalId| &self.function.locals[*id].name;
        let kind = |id: &KindId| &program.kinds[*id].name;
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
