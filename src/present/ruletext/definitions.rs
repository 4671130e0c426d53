//! Tells a whole definition: its figures, what it takes, and what it does.

use super::groups::Description;
use super::targets::Target;
use super::term::{Group, Named, Term};
use super::{Opening, RuleWriter, TermSymbol};
use crate::compile::conventions::{BasePhase, KnownField, KnownParameter};
use crate::compile::ir::{
    Base, FieldId, FunctionId, NONE, Op, Operator, Parameter, PhraseForm, Shape, ThingId, Type, ValueSource,
};
use crate::present::words::{Words, say};
use crate::source::{SortCompactly, Span};

/// The rule text of one definition.
#[derive(Clone, Debug, Default)]
pub struct RuleText {
    /// Each field that has a label: its id, the label and its value.
    pub figures: Vec<(FieldId, Words, Words)>,
    /// What is chosen, what must hold, and what its other fields say. Whole sentences.
    pub conditions: Vec<Words>,
    /// What its hooks, reactions and modifiers do. Whole sentences.
    pub effects: Vec<Words>,
    /// Whether the effects say what is chosen, as the first condition does.
    names_its_targets: bool,
    has_targets: bool,
    /// For a level, if its opening was asked for in tables. It is then not among the effects.
    pub opening: Option<Opening>,
}

impl RuleText {
    /// The conditions and the effects, in the order that they are read in.
    pub fn sentences(&self) -> Vec<Words> {
        match self.names_its_targets {
            true => self.effects.iter().chain(self.conditions.iter().skip(1)).cloned().collect(),
            false => [&self.conditions[..], &self.effects].concat(),
        }
    }

    /// The conditions, and what can be read without them: the effects, after what is chosen unless they say that.
    pub fn apart(&self) -> (&[Words], Vec<Words>) {
        let (chosen, conditions) = match self.conditions.split_first() {
            Some((chosen, others)) if self.has_targets && !self.names_its_targets => (Some(chosen), others),
            _ => (None, &self.conditions[..]),
        };
        (conditions, chosen.into_iter().chain(&self.effects).cloned().collect())
    }

    pub fn in_one(sentences: &[Words]) -> String {
        sentences.iter().map(|sentence| &*sentence.text).collect::<Vec<_>>().join(" ")
    }
}

/// What one field adds to a definition's rule text.
#[derive(Default)]
struct FieldText {
    choice: Option<(Words, Vec<Target>)>,
    rule: Option<Words>,
    figure: Option<(Words, Words)>,
}

impl RuleWriter<'_> {
    /// `chosen` has the first arguments, where those are known and are not things made in play.
    pub fn rule_text(&mut self, id: ThingId, chosen: &[Option<i64>]) -> RuleText {
        self.start_afresh();
        let (program, thing, mut told) = (self.program, &self.program.things[id], RuleText::default());
        // What a bot will do is no rule, and its enemy is not told.
        if program.vocabulary.is_a_strategy(thing.kind) {
            return told;
        }
        if let Some((me, open)) = self.if_affordable(thing.span, |writer| writer.subject(id, chosen)) {
            let is = |field, known| program.conventions.fields.meaning(field) == Some(known);
            let mut fields = program.kinds[thing.kind].fields.clone();
            // What is chosen comes first, since the rest speaks of it.
            fields.sort_compactly_by(|&field| (!is(field, KnownField::Requires), !is(field, KnownField::Needs)));
            let (mut conditions, mut targets) = (Vec::new(), Vec::new());
            for field in fields {
                let given = self.index.given.get(&(id, field));
                let place = given.map_or(thing.span, |&given| program.functions[given].span);
                let Some(text) = self.if_affordable(place, |writer| writer.field_text(id, field, &me, &open)) else {
                    break;
                };
                if let Some((choice, chosen)) = text.choice {
                    conditions.push((0, choice));
                    targets = chosen;
                }
                conditions.extend(text.rule.map(|rule| (if is(field, KnownField::Needs) { 1 } else { 2 }, rule)));
                if let Some((label, value)) = text.figure {
                    told.figures.push((field, label, value));
                }
            }
            conditions.sort_compactly_by(|&(rank, _)| rank);
            told.conditions = conditions.into_iter().map(|(_, sentence)| self.paragraph(vec![sentence])).collect();
            let (hooks, names_its_targets) = self.hooks(id, &me, &targets);
            let rules = [hooks, self.listeners(id, &me)].concat();
            told.effects = rules.into_iter().map(|sentences| self.paragraph(sentences)).collect();
            (told.names_its_targets, told.has_targets) = (names_its_targets, !targets.is_empty());
            told.opening = self.opening.take();
        }
        if !self.has_steps() {
            told.effects.push(self.paragraph(vec![self.too_long()]));
        }
        told
    }

    /// `open` has the symbols of the parameters that are still to be chosen.
    fn field_text(&mut self, id: ThingId, field_id: FieldId, me: &Term, open: &[usize]) -> FieldText {
        let (field, mut text) = (&self.program.fields[field_id], FieldText::default());
        let given = self.index.given.get(&(id, field_id)).copied();
        let Some(function) = given.or(field.default) else { return text };
        let meaning = self.program.conventions.fields.meaning(field_id);
        if !self.spend(1) || !self.has_phrases(field.span) {
            return text;
        }
        let arguments = self.arguments(function, id, me);
        let mut value = self.expand(function, &arguments);
        if field.is_both_ways && self.has_phrase(field.span, PhraseForm::Label) && self.spend(field.given.len() / 4) {
            value = self.with_those_that_name(id, field_id, value);
        }
        if meaning == Some(KnownField::Requires) && !open.is_empty() && self.is_choice(id) {
            let (choice, targets, other_conditions) = self.choice(open, &value);
            (text.choice, value) = (Some((choice, targets)), other_conditions);
        }
        let named =
            Named { source: ValueSource::Function(function), about: field.span, ty: field.ty, arguments, result: None };
        if self.has_phrase(field.span, PhraseForm::Rule) {
            if given.is_some() && field.default.is_none_or(|default| self.expand(default, &named.arguments) != value) {
                text.rule = match meaning {
                    Some(KnownField::Goal) if self.is_a_chapter => {
                        self.goal(id, &value, |writer| writer.field_rule(id, me, &named, &value))
                    }
                    Some(KnownField::Streak) if self.streak_of(id).is_some() => None,
                    _ => self.field_rule(id, me, &named, &value),
                };
            }
            return text;
        }
        // An order of another phase runs ahead of all priorities.
        if let (Some(KnownField::Priority), true) = (meaning, self.is_a_chapter)
            && let Some(phase) = self.field_of(id, KnownField::Phase)
            && phase.word().is_some_and(|phase| phase != BasePhase::Orders as i64)
        {
            text.figure = Some((say!(self, "book-phase"), self.value(&phase).capitalised()));
            return text;
        }
        let is_usually_blank =
            !field.ty.is_number() || field.default.is_some_and(|usual| is_blank(&self.expand(usual, &named.arguments)));
        let is_a_plain_default = value.word().is_some() && (field.ty.is_number() || !self.is_a_chapter);
        if !(is_blank(&value) && (is_usually_blank || value.word() == Some(NONE)))
            && (given.is_some() || is_a_plain_default || field.is_both_ways)
            && let Some(label) = self.phrase(&named, PhraseForm::Label, &[])
        {
            let is_a_leaning = value.word().is_some() && self.has_phrase(field.span, PhraseForm::Toward);
            text.figure =
                Some((label.capitalised(), if is_a_leaning { self.toward(&value) } else { self.value(&value) }));
        }
        text
    }

    /// The value that a definition has for a field which Fronde knows.
    pub(super) fn field_of(&mut self, id: ThingId, known: KnownField) -> Option<Term> {
        let field = self.program.conventions.fields.get(self.program.things[id].kind, known)?;
        let function = self.given_or_default(id, field)?;
        let arguments = self.arguments(function, id, &self.known(id));
        Some(self.expand(function, &arguments))
    }

    /// A field that goes both ways also holds each definition whose own list has this one.
    fn with_those_that_name(&mut self, id: ThingId, field: FieldId, own: Term) -> Term {
        let (Term::Set(mut members), me) = (own.clone(), self.known(id)) else { return own };
        for &(other, function) in &self.program.fields[field].given {
            let body = &self.program.functions[function].body;
            let mut may_name_it = false;
            body.walk(&mut |part| may_name_it |= matches!(part.op, Op::Constant(word) if Some(word) == me.word()));
            if may_name_it
                && matches!(self.expand(function, &[self.known(other)]), Term::Set(theirs) if theirs.contains(&me))
            {
                members.push(self.known(other));
            }
        }
        members.sort_compactly_by(Term::word);
        members.dedup();
        Term::Set(members)
    }

    /// The reactions and modifiers at the top of some files. Each has a budget of its own.
    pub fn standing_rules(&mut self, is_wanted: &dyn Fn(Span) -> bool) -> Vec<Words> {
        let (all, mut rules) = (self.index.listeners.get(&None).into_iter().flatten(), Vec::new());
        for attachment in all.filter(|attachment| is_wanted(attachment.listener.span)) {
            self.start_afresh();
            match self.if_affordable(attachment.listener.span, |writer| writer.listener(attachment, None)) {
                Some(sentences) if sentences.is_empty() => {}
                Some(sentences) => rules.push(self.paragraph(sentences)),
                None => rules.push(self.paragraph(vec![self.too_long()])),
            }
        }
        rules
    }

    /// The state and the things that a level hands to the next.
    pub fn handed_on(&mut self, level: ThingId) -> Words {
        let (program, mut all) = (self.program, Vec::new());
        for (_, id, path) in program.handed_on.iter().filter(|handed| handed.0 == level) {
            let source = ValueSource::Variable(*id);
            let arguments = source.parameters(program).into_iter().zip(path).map(|(ty, &word)| Term::Known(word, ty));
            let named = Named::of(program, source, arguments.collect());
            let words = self.short_text(named.about, source.name(program), |writer| writer.noun_of(&named));
            all.push(if named.ty == Type::BOOL { say!(self.language, "whether", clause = words) } else { words });
        }
        for &(_, things) in program.things_handed_on.iter().filter(|handed| handed.0 == level) {
            all.push(self.short_text(program.functions[things].span, "…", |writer| {
                let things = writer.expand(things, &[]);
                writer.value(&things)
            }));
        }
        self.language.list(all, "and")
    }

    /// What a number is called at the head of a line.
    pub fn label(&mut self, source: ValueSource) -> Words {
        let (about, id) = (source.span(self.program), source.name(self.program));
        let label = self.short_text(about, id, |writer| {
            writer.counted_phrase(about, PhraseForm::Label, &[], 2).unwrap_or_else(|| writer.word(about, id))
        });
        label.capitalised()
    }

    /// Gives each sentence its capital and its full stop. This was paid for when the sentences were made.
    pub(super) fn paragraph(&self, sentences: Vec<Words>) -> Words {
        let finished = |sentence: Words| say!(self.language, "sentence", words = sentence.capitalised());
        let join = |one, other| say!(self.language, "qualified", noun = one, more = other);
        Words::joined(sentences.into_iter().map(finished).collect(), &join)
    }

    /// Whether a player picks a definition's arguments. Something that lasts is given them by whatever starts it.
    fn is_choice(&self, id: ThingId) -> bool {
        self.program.kinds[self.program.things[id].kind].made_name.is_none()
    }

    /// The `self` of a definition, and the symbols of its parameters.
    fn subject(&mut self, id: ThingId, chosen: &[Option<i64>]) -> (Term, Vec<usize>) {
        let (thing, mut open) = (&self.program.things[id], Vec::new());
        let kind = &self.program.kinds[thing.kind];
        if kind.applied_name.is_none() && kind.made_name.is_some() {
            let called = Some(say!(self, "this", noun = self.noun_of_kind(thing.kind, 1)));
            return (Term::Symbol(self.symbol(TermSymbol { called, ..TermSymbol::of(Base::Made(thing.kind)) })), open);
        }
        let mut arguments = Vec::new();
        for (at, parameter) in thing.parameters.iter().enumerate() {
            if let Some(&Some(word)) = chosen.get(at) {
                arguments.push(Term::Known(word, parameter.ty));
                continue;
            }
            if !self.spend(thing.parameters.len()) {
                break;
            }
            let is_alike = |other: &&Parameter| other.ty == parameter.ty;
            let rank = thing.parameters[..=at].iter().filter(is_alike).count();
            let has_twins = thing.parameters.iter().filter(is_alike).count() > 1;
            let called =
                has_twins.then(|| say!(self, "ranked", rank = rank, noun = self.base_noun(parameter.ty.base, 1)));
            let symbol = self.symbol(TermSymbol { called, ..TermSymbol::of(parameter.ty.base) });
            open.push(symbol);
            arguments.push(Term::Symbol(symbol));
        }
        self.in_mind.clone_from(&open);
        (if kind.applied_name.is_some() { Term::Applied(id, arguments) } else { self.known(id) }, open)
    }

    /// The arguments with which to tell a field or a hook of a definition.
    pub(super) fn arguments(&mut self, function: FunctionId, id: ThingId, me: &Term) -> Vec<Term> {
        let parameters = self.program.functions[function].parameters();
        self.spend(parameters.len());
        parameters.iter().map(|parameter| self.argument(parameter, id, me)).collect()
    }

    fn argument(&mut self, parameter: &Parameter, id: ThingId, me: &Term) -> Term {
        let (kind, base) = (self.program.things[id].kind, parameter.ty.base);
        if parameter.name == "self" {
            return if matches!(base, Base::Definition(_)) { self.known(id) } else { me.clone() };
        }
        if KnownParameter::of(parameter) != Some(KnownParameter::Us) {
            return Term::Symbol(self.symbol(TermSymbol::of(base)));
        }
        if let Some(&own_side) = self.index.own_side.get(&kind) {
            return Term::Named(self.named(own_side, vec![me.clone()]));
        }
        let key = if self.program.kinds[kind].in_force.is_none() { "your-side" } else { "that" };
        let called = Some(say!(self, key, noun = self.base_noun(base, 1)));
        Term::Symbol(self.symbol(TermSymbol { called, ..TermSymbol::of(base) }))
    }

    /// Says what is chosen, with the conditions that describe it in a few words. Also gives the other conditions.
    fn choice(&mut self, open: &[usize], requires: &Term) -> (Words, Vec<Target>, Term) {
        let (mut conditions, mut picks, mut targets) = (requires.parts(Operator::And), Vec::new(), Vec::new());
        for (at, &symbol) in open.iter().enumerate() {
            if !self.pay_for(open.len() - at, &conditions) {
                break;
            }
            let is_its = |condition: &mut Term| {
                condition.mentions(symbol) && !open[at + 1..].iter().any(|&later| condition.mentions(later))
            };
            let group = Group { symbol, filters: conditions.extract_if(.., is_its).collect() };
            let Description { noun, is_named, qualifiers, others } = self.describe(&group, 1, "or");
            let (is_narrowed, forms) = (group.filters.len() > others.len(), self.language.grammar().traits(&noun));
            let whole = self.qualified(noun.clone(), qualifiers.clone());
            let pick = if is_named { whole } else { say!(self, "a", noun = whole) };
            // "5 less unrest in a district held by your side" would not say who picks it.
            let description = match self.symbols[symbol].base {
                _ if is_named => pick.clone(),
                _ if qualifiers.is_empty() => say!(self, "of-your-choice", thing = &pick),
                Base::Made(_) => pick.clone(),
                _ => self.qualified(say!(self, "a-chosen", noun = noun), qualifiers),
            };
            targets.push(Target { symbol, description: description.with_forms(forms), is_narrowed });
            picks.push(pick);
            conditions.extend(others);
        }
        (say!(self, "choose", things = self.list(picks, "and-then")), targets, Term::all_of(conditions))
    }

    /// The sentence for a field that has a `rule` among its phrases.
    fn field_rule(&mut self, id: ThingId, me: &Term, field: &Named, value: &Term) -> Option<Words> {
        let rule = self
            .program
            .phrases
            .get(&(field.about, PhraseForm::Rule))
            .map(|&rule| &self.program.functions[rule].body.op);
        let tells_its_value = matches!(rule, Some(Op::Text(_, values)) if !values.is_empty());
        let is_plain = tells_its_value || self.program.things[id].parameters.is_empty();
        match value {
            Term::Known(0, Type::BOOL) => return self.phrase(field, PhraseForm::Never, &[]),
            Term::Known(0, Type::INT) if self.has_phrase(field.about, PhraseForm::Never) => {
                return self.phrase(field, PhraseForm::Never, &[]);
            }
            Term::Known(1, Type::BOOL) if is_plain && self.has_phrase(field.about, PhraseForm::Always) => {
                return self.phrase(field, PhraseForm::Always, &[]);
            }
            _ => {}
        }
        let leaning = self.has_phrase(field.about, PhraseForm::Toward).then(|| self.toward(value));
        let leaning = leaning.map(|words| self.standing_for(words, field.ty.base));
        let rule = self
            .phrase(field, PhraseForm::Rule, &[leaning.as_ref().unwrap_or(value)])
            .filter(|rule| !rule.text.is_empty())?;
        if value.is_a_condition() && !tells_its_value {
            return Some(say!(self, "if", condition = self.clause(value, true), action = rule));
        }
        if !matches!(field.ty.base, Base::Need(_)) {
            return Some(rule);
        }
        let here = self.program.conventions.fields.get(self.program.things[id].kind, KnownField::Here)?;
        let &here = self.index.given.get(&(id, here))?;
        let arguments = self.arguments(here, id, me);
        let place = self.expand(here, &arguments);
        Some(say!(self, "in-place", what = rule, place = self.value(&place)))
    }
}

/// Whether a value is zero, false, `none` or an empty set, and so not worth a figure.
fn is_blank(value: &Term) -> bool {
    match value {
        Term::Known(0, ty) => ty.base.kind().is_none(),
        Term::Known(NONE, ty) => ty.base.kind().is_none() || ty.shape == Shape::Maybe,
        Term::Set(members) => members.is_empty(),
        _ => false,
    }
}
