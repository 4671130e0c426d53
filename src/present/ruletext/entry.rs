//! Tells a whole definition: its figures, what it takes, and what it does.

use super::groups::Description;
use super::term::{Group, Named, Term};
use super::{STEPS, Symbol, Teller};
use crate::compile::ir::{
    Base, Field, Form, FunctionId, NONE, Op, Operator, Parameter, Role, Shape, Source, ThingId, Type,
};
use crate::present::words::{Words, say};
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Each field that has a label: its id, the label and its value.
    pub figures: Vec<(String, Words, Words)>,
    /// What is chosen, what must hold, and what its other fields say. Whole sentences.
    pub conditions: Vec<Words>,
    /// What its hooks, reactions and modifiers do. Whole sentences.
    pub effects: Vec<Words>,
}

impl Entry {
    pub fn in_one(sentences: &[Words]) -> String {
        sentences.iter().map(|sentence| &*sentence.text).collect::<Vec<_>>().join(" ")
    }
}

impl Teller<'_> {
    /// `chosen` has the first arguments, where those are known and are not things made in play.
    pub fn entry(&mut self, id: ThingId, chosen: &[Option<i64>]) -> Entry {
        (self.steps_left, self.symbols, self.in_mind) = (STEPS, Vec::new(), Vec::new());
        let (program, thing) = (self.program, &self.program.things[id]);
        let (me, open) = self.subject(id, chosen);
        let mut entry = Entry::default();
        let mut fields: Vec<&Field> =
            program.kinds[thing.kind].fields.iter().map(|&field| &program.fields[field]).collect();
        // What is chosen comes first, since the rest speaks of it.
        fields.sort_by_key(|field| (field.name != "requires", field.name != "needs"));
        let mut rules = Vec::new();
        for field in fields {
            let given = field.given.iter().find(|given| given.0 == id).map(|given| given.1);
            let Some(function) = given.or(field.default).filter(|_| self.has_phrases(field.span)) else { continue };
            let arguments = self.arguments(function, id, &me);
            let mut value = self.expand(function, &arguments);
            if field.name == "requires" && !open.is_empty() && self.is_choice(id) {
                value = self.choice(&open, &value, &mut entry.conditions);
            }
            let usual = field.default.map(|default| self.expand(default, &arguments));
            let named = Named {
                source: Source::Function(function),
                about: field.span,
                name: field.name.clone(),
                ty: field.ty,
                arguments,
            };
            if self.has_phrase(field.span, Form::Rule) {
                let is_news = usual.is_none_or(|usual| usual != value) && given.is_some();
                rules.extend(
                    is_news
                        .then(|| self.field_rule(id, &me, &named, &value))
                        .flatten()
                        .map(|rule| (field.name != "needs", rule)),
                );
            } else if !matches!(value, Term::Known(0 | NONE, ty) if ty.base.kind().is_none() || ty.shape == Shape::Maybe && value.word() == Some(NONE))
                && value != Term::Set(Vec::new())
                && (given.is_some() || (value.word().is_some() && (field.ty.is_number() || !self.is_a_chapter)))
                && let Some(label) = self.phrase(&named, Form::Label, &[])
            {
                entry.figures.push((field.name.clone(), label.capitalised(), self.value(&value)));
            }
        }
        rules.sort_by_key(|rule| rule.0);
        entry.conditions.extend(rules.into_iter().map(|rule| rule.1));
        entry.conditions = entry.conditions.into_iter().map(|sentence| self.finished(vec![sentence])).collect();
        entry.effects = self.behaviour(id, me).into_iter().map(|sentences| self.finished(sentences)).collect();
        entry
    }

    /// The reactions and modifiers at the top of some files.
    pub fn standing_rules(&mut self, is_wanted: &dyn Fn(Span) -> bool) -> Vec<Words> {
        (self.steps_left, self.symbols, self.in_mind) = (STEPS, Vec::new(), Vec::new());
        self.listeners(None, &|listener| is_wanted(listener.span))
            .into_iter()
            .map(|sentences| self.finished(sentences))
            .collect()
    }

    /// The state that a level hands to the next.
    pub fn handed_on(&mut self, level: ThingId) -> Words {
        let (program, mut all) = (self.program, Vec::new());
        for (_, id, path) in program.handed_on.iter().filter(|handed| handed.0 == level) {
            let variable = &program.variables[*id];
            let bases = variable.owner.into_iter().chain(variable.indices.iter().map(|&kind| Base::Definition(kind)));
            let arguments = bases.zip(path).map(|(base, &word)| Term::Known(word, base.one())).collect();
            let named = Named::of(program, Source::Variable(*id), arguments);
            all.push(if named.ty == Type::BOOL {
                say!(self.language, "whether", clause = self.noun_of(&named))
            } else {
                self.noun_of(&named)
            });
        }
        self.language.list(all, "and")
    }

    /// What a number is called at the head of a line.
    pub fn label(&mut self, source: Source) -> Words {
        let (about, name) = (source.span(self.program), source.name(self.program));
        let phrase = self.counted_phrase(about, Form::Label, &[], 2);
        phrase.unwrap_or_else(|| self.language.word(about, name)).capitalised()
    }

    fn finished(&self, sentences: Vec<Words>) -> Words {
        let whole =
            sentences.into_iter().map(|sentence| say!(self.language, "sentence", words = sentence.capitalised()));
        whole.reduce(|one, other| say!(self.language, "qualified", noun = one, more = other)).unwrap_or_default()
    }

    /// Whether a player picks its arguments. Those of something that lasts are given by whatever starts it.
    fn is_choice(&self, id: ThingId) -> bool {
        self.program.kinds[self.program.things[id].kind].made_name.is_none()
    }

    /// The `self` of a definition, and the symbols of its parameters.
    fn subject(&mut self, id: ThingId, chosen: &[Option<i64>]) -> (Term, Vec<usize>) {
        let (thing, mut open) = (&self.program.things[id], Vec::new());
        let kind = &self.program.kinds[thing.kind];
        if kind.applied_name.is_none() && kind.made_name.is_some() {
            let called = Some(say!(self.language, "this", noun = self.kind_noun(thing.kind, 1)));
            return (Term::Symbol(self.symbol(Symbol { called, ..Symbol::of(Base::Made(thing.kind)) })), open);
        }
        let mut arguments = Vec::new();
        for (at, parameter) in thing.parameters.iter().enumerate() {
            if let Some(&Some(word)) = chosen.get(at) {
                arguments.push(Term::Known(word, parameter.ty));
                continue;
            }
            let is_alike = |other: &&Parameter| other.ty == parameter.ty;
            let rank = thing.parameters[..=at].iter().filter(is_alike).count();
            let has_twins = thing.parameters.iter().filter(is_alike).count() > 1;
            let called = has_twins
                .then(|| say!(self.language, "ranked", rank = rank, noun = self.base_noun(parameter.ty.base, 1)));
            open.push(self.symbol(Symbol { called, ..Symbol::of(parameter.ty.base) }));
            arguments.extend(open.last().copied().map(Term::Symbol));
        }
        self.in_mind.clone_from(&open);
        (if kind.applied_name.is_some() { Term::Applied(id, arguments) } else { self.known(id) }, open)
    }

    /// For a field or a hook of a definition.
    fn arguments(&mut self, function: FunctionId, id: ThingId, me: &Term) -> Vec<Term> {
        let (program, kind) = (self.program, &self.program.kinds[self.program.things[id].kind]);
        let mut argument = |parameter: &Parameter| {
            let own_name = format!("{}.{}", kind.name, parameter.name);
            let own = program.functions.iter().find(|(_, other)| other.role == Role::Let && other.name == own_name);
            let key = match (&*parameter.name, own) {
                ("self", _) if matches!(parameter.ty.base, Base::Definition(_)) => return self.known(id),
                ("self", _) => return me.clone(),
                ("us", Some((own, _))) => return Term::Named(self.named(own, vec![me.clone()])),
                ("us", _) if kind.in_force.is_none() => "your-side",
                ("us", _) => "that",
                _ => return Term::Symbol(self.symbol(Symbol::of(parameter.ty.base))),
            };
            let called = Some(say!(self.language, key, noun = self.base_noun(parameter.ty.base, 1)));
            Term::Symbol(self.symbol(Symbol { called, ..Symbol::of(parameter.ty.base) }))
        };
        program.functions[function].parameters().iter().map(&mut argument).collect()
    }

    /// Says what is chosen, with the conditions that describe it in a few words. Gives the others.
    fn choice(&mut self, open: &[usize], requires: &Term, sentences: &mut Vec<Words>) -> Term {
        let (mut conditions, mut picks) = (requires.parts(Operator::And), Vec::new());
        for (at, &symbol) in open.iter().enumerate() {
            let is_its = |condition: &mut Term| {
                condition.mentions(symbol) && !open[at + 1..].iter().any(|&later| condition.mentions(later))
            };
            let group = Group { symbol, filters: conditions.extract_if(.., is_its).collect() };
            let Description { noun, is_named, qualifiers, others } = self.describe(&group, 1, "or");
            let noun = self.qualified(noun, qualifiers);
            picks.push(if is_named { noun } else { say!(self.language, "a", noun = noun) });
            conditions.extend(others);
        }
        sentences.push(say!(self.language, "choose", things = self.language.list(picks, "and-then")));
        Term::all_of(conditions)
    }

    fn field_rule(&mut self, id: ThingId, me: &Term, field: &Named, value: &Term) -> Option<Words> {
        let rule =
            self.program.phrases.get(&(field.about, Form::Rule)).map(|&rule| &self.program.functions[rule].body.op);
        let tells_its_value = matches!(rule, Some(Op::Text(_, values)) if !values.is_empty());
        let is_plain = tells_its_value || self.program.things[id].parameters.is_empty();
        match value {
            Term::Known(0, Type::BOOL) => return self.phrase(field, Form::Never, &[]),
            Term::Known(1, Type::BOOL) if is_plain && self.has_phrase(field.about, Form::Always) => {
                return self.phrase(field, Form::Always, &[]);
            }
            _ => {}
        }
        let rule = self.phrase(field, Form::Rule, &[value]).filter(|rule| !rule.text.is_empty())?;
        if value.is_a_condition() && !tells_its_value {
            return Some(say!(self.language, "if", condition = self.clause(value, true), action = rule));
        }
        if !matches!(field.ty.base, Base::Need(_)) {
            return Some(rule);
        }
        let fields =
            self.program.kinds[self.program.things[id].kind].fields.iter().map(|&field| &self.program.fields[field]);
        let here = fields
            .filter(|field| field.name == "here" && field.ty != Type::BOOL)
            .flat_map(|field| &field.given)
            .find(|given| given.0 == id)?
            .1;
        let arguments = self.arguments(here, id, me);
        let place = self.expand(here, &arguments);
        Some(say!(self.language, "in-place", what = rule, place = self.value(&place)))
    }

    /// The sentences of each hook, reaction and modifier.
    pub(super) fn behaviour(&mut self, id: ThingId, me: Term) -> Vec<Vec<Words>> {
        let (program, mut rules) = (self.program, Vec::new());
        for hook in program.kinds[program.things[id].kind].hooks.iter().map(|&hook| &program.hooks[hook]) {
            let bodies: Vec<FunctionId> = hook.bodies.iter().filter(|body| body.0 == id).map(|body| body.1).collect();
            if bodies.is_empty() || !(self.is_a_chapter || self.has_phrases(program.functions[hook.runner].span)) {
                continue;
            }
            let arguments = self.arguments(hook.runner, id, &me);
            let steps: Vec<Term> = bodies.into_iter().map(|body| self.expand(body, &arguments)).collect();
            let occasion =
                if hook.name == "do" { Words::default() } else { self.noun_of(&self.named(hook.runner, arguments)) };
            rules.push(self.on_occasion(occasion, &Term::steps(steps)));
        }
        rules.extend(self.listeners(Some((id, &me)), &|_| true));
        rules.retain(|sentences| !sentences.is_empty());
        rules
    }
}
