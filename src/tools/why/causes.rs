//! Tells a chain of calls, with its rolls, formulas and modifiers.

use super::tracer::{Cause, Evidence, Link};
use super::working::Working;
use super::{Node, Situation, Sort};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Role, Type, ValueSource};
use crate::present::ruletext::GameReader;
use crate::present::words::{Words, say};
use crate::source::limits::with_stack;
use crate::vm::Luck;

impl Situation<'_> {
    /// "Turn 2, 7. Work"
    pub fn when(&self, cause: &Cause) -> Words {
        let language = self.narrator.language;
        let phase = cause.phase.and_then(|number| self.narrator.title_of_phase(self.world, number - 1).ok());
        match (cause.turn, phase) {
            (Some(turn), Some(phase)) => say!(language, "why-phase", turn = turn, phase = phase),
            (Some(turn), None) => say!(language, "turn", number = turn),
            (None, _) => say!(language, "why-opening"),
        }
    }

    /// What a call is, unless it is only a part of the machinery.
    fn link_name(&self, link: &Link) -> Option<Words> {
        let (program, language) = (&self.narrator.program, self.narrator.language);
        let function = &program.functions[link.function];
        let own = function
            .parameters()
            .first()
            .filter(|first| first.name == "self")
            .map(|first| self.name(link.arguments[0], first.ty));
        let is_spoken_of = |id| self.narrator.rule_writer().is_spoken_of(ValueSource::Function(id));
        let occasion = match function.role {
            Role::HookBody => {
                let hook =
                    program.hooks.values().find(|hook| hook.bodies.iter().any(|body| body.1 == link.function))?;
                (!hook.is_do()).then(|| self.mention(ValueSource::Function(hook.runner), &link.arguments))
            }
            Role::Reaction => {
                let event = program
                    .events
                    .values()
                    .find(|event| event.listeners.iter().any(|listener| listener.body == link.function))?;
                Some(self.mention(ValueSource::Function(event.runner), &link.arguments[usize::from(own.is_some())..]))
            }
            Role::Effect if is_spoken_of(link.function) => {
                Some(self.mention(ValueSource::Function(link.function), &link.arguments))
            }
            _ => return None,
        };
        match (own, occasion) {
            (Some(own), Some(occasion)) => Some(say!(language, "with-details", name = own, details = occasion)),
            (own, occasion) => own.or(occasion),
        }
    }

    /// The few words that best say where a change comes from.
    pub fn origin_of(&self, cause: &Cause) -> Option<Words> {
        let is_a_rule = |link: &&Link| self.narrator.program.functions[link.function].role != Role::Effect;
        let hook = cause.links.iter().rev().filter(is_a_rule).find_map(|link| self.link_name(link));
        let order = cause.order.zip(self.content.rules.as_ref()).map(|(given, rules)| {
            let order = self.name(given.order, last_parameter(&self.narrator.program, rules.may_give).one());
            say!(self.narrator.language, "labelled", label = self.side(given.side).text, value = order.text)
        });
        order.or(hook).or_else(|| cause.links.iter().find_map(|link| self.link_name(link)))
    }

    pub fn chain(&self, cause: &Cause) -> Vec<Node> {
        let told = |(at, link): (usize, &Link)| {
            let evidence: Vec<Node> = link
                .evidence
                .iter()
                .flat_map(|(span, evidence)| match evidence {
                    &Evidence::Luck(luck) => vec![self.luck(luck).at(self.content, *span)],
                    Evidence::Worked(working) => self.working(working),
                })
                .collect();
            let is_needed = at + 1 == cause.links.len() || evidence.iter().any(|node| node.sort != Sort::Value);
            let by_its_id = || self.narrator.program.functions[link.function].name.replace('_', " ").into();
            let name = self.link_name(link);
            let (is_an_id, name) = (name.is_none(), name.or_else(|| is_needed.then(by_its_id))?);
            Some(Node { is_an_id, ..Node::new(Sort::Cause, name) }.at(self.content, link.at).with(evidence))
        };
        cause.links.iter().enumerate().filter_map(told).collect()
    }

    /// Odds, the sides of a die and numbers to pick among may count what is hidden, so a side is told only that luck decided.
    pub fn luck(&self, luck: Luck) -> Node {
        let (language, is_a_side) = (self.narrator.language, self.is_for_a_side);
        let words = match luck {
            Luck::Die { .. } if is_a_side => say!(language, "why-rolled"),
            Luck::Die { sides, face } => say!(language, "why-die", sides = sides, face = face),
            Luck::Chance { odds, roll } if is_a_side => {
                say!(language, if roll < odds { "why-luck-held" } else { "why-luck-failed" })
            }
            Luck::Chance { odds, roll } => say!(
                language,
                if roll < odds { "why-roll-under" } else { "why-roll-not-under" },
                roll = roll,
                odds = odds
            ),
            Luck::Pick { .. } if is_a_side => say!(language, "why-picked"),
            Luck::Pick { among } => say!(language, "why-picked-among", count = among),
        };
        Node::new(Sort::Roll, words)
    }

    /// A value under its label, such as "Heat: 40".
    pub fn labelled(&self, label: Words, value: Words) -> Node {
        Node::new(Sort::Value, say!(self.narrator.language, "labelled", label = label, value = value))
    }

    /// What a formula gave. A trace keeps one word of each result, so it cannot name a value that may take more.
    fn result(&self, word: i64, ty: Type) -> Words {
        if ty.is_wide() { "…".into() } else { self.name(word, ty) }
    }

    pub fn parts_of(&self, working: &Working) -> Vec<Node> {
        let mut parts = Vec::new();
        for (variable, path, word) in &working.terms {
            let (source, ty) = (ValueSource::Variable(*variable), self.narrator.program.variables[*variable].ty);
            if self.narrator.rule_writer().is_spoken_of(source) {
                parts.push(self.labelled(self.mention(source, path), self.name(*word, ty)));
            }
        }
        // Two like units each cost their upkeep. Only what was worked out twice for the same thing is told once.
        let is_the_same =
            |one: &Working, other: &Working| (one.function, &one.arguments) == (other.function, &other.arguments);
        let program = &self.narrator.program;
        let earlier = program.functions[working.function].change(program).map(|(earlier, ..)| earlier);
        for part in working.parts.chunk_by(is_the_same).map(|same| &same[0]) {
            with_stack(|| {
                if Some(part.function) == earlier {
                    parts.push(self.before_a_change(part));
                } else {
                    parts.extend(self.working(part));
                }
            });
        }
        parts
    }

    /// The value that a child or a patch has adjusted, with the line that gave it.
    fn before_a_change(&self, working: &Working) -> Node {
        let function = &self.narrator.program.functions[working.function];
        let value = self.result(working.result, function.returns);
        let words = say!(self.narrator.language, "why-before-change", value = value);
        Node::new(Sort::Fact, words).at(self.content, function.span).with(self.parts_of(working))
    }

    /// A number with its parts, or for anything else just the parts.
    pub fn working(&self, working: &Working) -> Vec<Node> {
        let (program, language) = (&self.narrator.program, self.narrator.language);
        let (function, source) = (&program.functions[working.function], ValueSource::Function(working.function));
        let mut parts = self.parts_of(working);
        if let Some((_, modifier)) = program.modifiers.iter().find(|modifier| modifier.1.body == working.function) {
            let owner = modifier.owner.map(|_| self.name(working.arguments[0], function.parameters()[0].ty));
            let before = working.arguments.last().copied().unwrap_or_default();
            let [before, after] = [before, working.result].map(|word| self.result(word, function.returns));
            let words = say!(
                language,
                "why-modifier",
                owner = owner.unwrap_or_else(|| say!(language, "why-standing-rule")),
                before = before,
                after = after
            );
            return vec![Node::new(Sort::Modifier, words).at(self.content, modifier.span).with(parts)];
        }
        let is_named = matches!(function.role, Role::Formula | Role::Let | Role::Reader);
        if !is_named || !function.returns.is_number() || !self.narrator.rule_writer().is_spoken_of(source) {
            parts.retain(|part| function.returns != Type::BOOL || part.sort == Sort::Modifier);
            return parts;
        }
        let (what, value) = (self.mention(source, &working.arguments), self.name(working.result, function.returns));
        // A unit's field is read from its type's, which would only say the same again.
        let node = self.labelled(what, value);
        let is_an_echo = |part: &Node| {
            (function.role == Role::Reader || part.text == node.text)
                && part.sort == Sort::Value
                && part.children.is_empty()
        };
        parts.retain(|part| !is_an_echo(part));
        let node = node.with(parts);
        vec![if function.role == Role::Reader { node } else { node.at(self.content, function.span) }]
    }
}
