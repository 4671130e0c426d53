//! Tells a group of things: "soldiers of the enemy in its district whose Strength is at least 2".

use super::RuleWriter;
use super::term::{Group, Term};
use crate::compile::ir::{Base, Folding, Operator, PhraseForm, ThingId, tag_kind};
use crate::present::words::{Words, say};
use crate::source::SortCompactly;

/// While a condition is turned into a relative clause, these stand for the thing: by itself, after "of", after "in".
pub(super) const GAPS: [char; 3] = ['\u{E010}', '\u{E011}', '\u{E012}'];

/// A group's conditions, sorted by how they are told.
pub(super) struct Description {
    pub noun: Words,
    /// Whether the noun is a name, or several, which take no article.
    pub is_named: bool,
    pub qualifiers: Vec<Words>,
    pub others: Vec<Term>,
}

impl RuleWriter<'_> {
    pub(super) fn pronoun(&mut self, id: usize) -> Words {
        self.symbols[id].uses += 1;
        if let Some(called) = self.symbols[id].called.clone().or_else(|| self.symbols[id].introduction.take()) {
            return called;
        }
        self.spend(self.in_mind.len());
        let base = self.symbols[id].base;
        let noun = self.symbols[id].noun.clone().unwrap_or_else(|| self.base_noun(base, 1));
        let mut earlier = self.in_mind.iter().take_while(|&&other| other != id).map(|&other| &self.symbols[other]);
        let is_another = earlier.any(|other| {
            other.base == base && other.called.is_none() && other.noun.as_ref().is_none_or(|its| its.text == noun.text)
        });
        let key = if is_another {
            "that-other"
        } else if self.is_a_place(base) {
            "that-place"
        } else {
            "that"
        };
        say!(self, key, noun = noun)
    }

    pub(super) fn base_noun(&mut self, base: Base, count: i64) -> Words {
        match base {
            Base::Definition(kind)
                if self.program.kinds[kind].made_name.is_some() && self.program.kinds[kind].applied_name.is_none() =>
            {
                say!(self, "type-of", count = count, noun = self.noun_of_kind(kind, 1))
            }
            Base::Definition(kind) | Base::Applied(kind) | Base::Made(kind) => self.noun_of_kind(kind, count),
            Base::Bool => say!(self, "option", count = count),
            _ => say!(self, "number", count = count),
        }
    }

    /// The thing and the type or tag that a condition says it has.
    pub(super) fn class<'t>(&self, condition: &'t Term) -> Option<(&'t Term, ThingId)> {
        let Term::Binary(operator, one, other) = condition else { return None };
        let &Term::Known(position, ty) = &**other else { return None };
        let class = self.program.thing(ty.base.kind()?, position)?;
        match (operator, &**one) {
            (Operator::Equal, Term::TypeOf(thing)) => Some((thing, class)),
            (Operator::Has, Term::Named(tags))
                if self.reads_tags(tags.source) && ty.base.kind() == Some(tag_kind()) =>
            {
                Some((tags.arguments.first()?, class))
            }
            _ => None,
        }
    }

    /// The noun that a condition gives its thing, if it is a type or a tag, or says which things are meant.
    fn head(&mut self, symbol: usize, condition: &Term, count: i64, joint: &str) -> Option<(Words, bool)> {
        let (mut nouns, mut is_named) = (Vec::new(), true);
        for option in condition.parts(Operator::Or) {
            match (self.class(&option), &option) {
                (Some((&Term::Symbol(it), class)), _) if it == symbol => {
                    is_named &= self.is_unique(class);
                    nouns.push(self.noun(class, count));
                }
                (_, Term::Binary(Operator::Equal, it, one)) if **it == Term::Symbol(symbol) => {
                    nouns.push(self.value(one))
                }
                _ => return None,
            }
        }
        Some((self.list(nouns, if is_named { joint } else { "or" }), is_named))
    }

    /// Tells something while a symbol goes by other words.
    pub(super) fn called<T>(&mut self, symbol: usize, words: Words, tell: impl FnOnce(&mut Self) -> T) -> T {
        let (before, uses) = (self.symbols[symbol].called.replace(words), self.symbols[symbol].uses);
        let told = tell(self);
        (self.symbols[symbol].called, self.symbols[symbol].uses) = (before, uses);
        told
    }

    /// A condition as a few words after the noun: "in hiding".
    fn qualifier(&mut self, symbol: usize, condition: &Term) -> Option<Words> {
        let (form, condition) = if let Term::Not(inner) = condition {
            (PhraseForm::Without, &**inner)
        } else {
            (PhraseForm::With, condition)
        };
        let it = Term::Symbol(symbol);
        let (named, value) = match condition {
            Term::Named(named) => (named, None),
            Term::Binary(Operator::Equal, one, other)
                if **one == it && form == PhraseForm::Without && !other.mentions(symbol) =>
            {
                return Some(say!(self, "other-than", thing = self.value(other)));
            }
            Term::Binary(operator @ (Operator::Equal | Operator::Has), one, other) => match (&**one, &**other) {
                (_, Term::Known(crate::compile::ir::NONE, _)) => return None,
                (Term::Named(named), value) if one.mentions(symbol) || *value == it => (named, Some(value)),
                (value, Term::Named(named)) if *operator == Operator::Equal => (named, Some(value)),
                _ => return None,
            },
            _ => return None,
        };
        let is_about_it = named.arguments.contains(&it) || (value == Some(&it) && named.ty.is_wide());
        let uses = self.symbols[symbol].uses;
        let words = self.phrase(named, form, value.as_slice());
        let is_silent_on_it = self.symbols[symbol].uses == uses;
        self.symbols[symbol].uses = uses;
        if is_about_it && is_silent_on_it { words } else { None }
    }

    /// Sorts the conditions of a group. `joint` joins names, where the group is a list of them.
    pub(super) fn describe(&mut self, group: &Group, count: i64, joint: &str) -> Description {
        let (symbol, mut filters) = (group.symbol, group.filters.clone());
        let mut heads = filters.iter().enumerate();
        let found = heads.find_map(|(at, filter)| Some((at, self.head(symbol, filter, count, joint)?)));
        let (mut singular, mut head) = (None, None);
        if let Some((at, told)) = found {
            let filter = filters.remove(at);
            if self.class(&filter).is_some()
                && let Some((noun, false)) = self.head(symbol, &filter, 1, joint)
            {
                singular = Some(noun);
            }
            head = Some(told);
        }
        self.symbols[symbol].noun = singular;
        let (noun, is_named) = head.unwrap_or_else(|| (self.base_noun(self.symbols[symbol].base, count), false));
        let (mut qualifiers, mut others) = (Vec::new(), Vec::new());
        // The set that things are taken from, which is mostly a place, reads best last.
        filters.sort_compactly_by(|filter| matches!(filter, Term::Binary(Operator::Has, ..)));
        for filter in filters {
            match self.qualifier(symbol, &filter) {
                Some(words) if words.text.is_empty() => {}
                Some(words) => qualifiers.push(words),
                None => others.push(filter),
            }
        }
        Description { noun, is_named, qualifiers, others }
    }

    pub(super) fn qualified(&self, noun: Words, qualifiers: Vec<Words>) -> Words {
        let forms = self.language.grammar().traits(&noun);
        qualifiers
            .into_iter()
            .fold(noun, |noun, more| say!(self, "qualified", noun = noun, more = more).with_forms(forms.clone()))
    }

    /// The noun with all that narrows it, and whether it is a name.
    pub(super) fn whole(&mut self, group: &Group, count: i64, joint: &str) -> (Words, bool) {
        let Description { noun, is_named, mut qualifiers, others } = self.describe(group, count, joint);
        let clauses = others.iter().map(|condition| self.relative(group.symbol, condition, count));
        let (asides, clauses): (Vec<Words>, Vec<Words>) = clauses.partition(|clause| clause.text.starts_with('('));
        if !clauses.is_empty() {
            qualifiers.push(self.list(clauses, "and"));
        }
        qualifiers.extend(asides);
        (self.qualified(noun, qualifiers), is_named)
    }

    pub(super) fn things(&mut self, group: &Group, count: i64) -> Words {
        self.whole(group, count, "or").0
    }

    /// A group after a word such as "each" or "a", unless it is told by name.
    pub(super) fn determined(&mut self, key: &str, group: &Group) -> Words {
        match self.whole(group, 1, if key == "each" { "and" } else { "or" }) {
            (name, true) => name,
            (noun, false) => say!(self, key, noun = &noun).with_forms(self.language.grammar().traits(&noun)),
        }
    }

    /// A condition on a symbol as a relative clause: "whose Strength is at least 2".
    fn relative(&mut self, symbol: usize, condition: &Term, count: i64) -> Words {
        if !self.spend(self.symbols.len()) {
            return Words::default();
        }
        let mut gap = say!(self, "gap");
        gap.forms.extend(
            self.symbols[symbol].noun.iter().flat_map(|noun| noun.forms.clone()).filter(|form| form.0 == "gender"),
        );
        // Within another relative clause, the two gaps could not be told apart.
        let is_nested =
            self.symbols.iter().any(|other| other.called.as_ref().is_some_and(|called| called.text == gap.text));
        let mut clause = self.called(symbol, gap, |writer| writer.clause(condition, true));
        let gaps: Vec<(usize, char)> = clause.text.char_indices().filter(|(_, sign)| GAPS.contains(sign)).collect();
        let article = format!("{} ", say!(self, "article-lost-after-whose").text);
        let and = self.and();
        let is_simple = !matches!(condition, Term::Binary(Operator::Or, ..));
        let key = match if is_nested { &[(0, ' ')][..] } else { &gaps[..] } {
            &[(0, gap)] if gap == GAPS[0] && !clause.text[gap.len_utf8()..].starts_with(&and) => "who",
            &[(_, gap)] if gap == GAPS[2] => "where",
            &[(at, gap)] if gap == GAPS[1] && is_simple && clause.text[..at].split(' ').count() <= 4 => "whose",
            [] => return say!(self, "provided", clause = clause),
            _ => {
                let (uses, clause) =
                    (self.symbols[symbol].uses, self.in_mind(symbol, |writer| writer.clause(condition, true)));
                self.symbols[symbol].uses = uses;
                return say!(self, "provided", clause = clause);
            }
        };
        let (at, length) = (gaps[0].0, gaps[0].1.len_utf8());
        let space_before = usize::from(clause.text[..at].ends_with(' '));
        let space_after = usize::from(space_before == 0 && clause.text[at + length..].starts_with(' '));
        clause.replace(at - space_before..at + length + space_after, "");
        if key == "whose" && clause.text.starts_with(&article) {
            clause.replace(0..article.len(), "");
        }
        say!(self, key, count = count, clause = clause)
    }

    /// " and ". A name that it follows is only a part of its clause's subject, as in "A and B are allied".
    pub(super) fn and(&self) -> String {
        say!(self, "and", one = "", other = "").text
    }

    pub(super) fn in_mind<T>(&mut self, symbol: usize, tell: impl FnOnce(&mut Self) -> T) -> T {
        self.in_mind.push(symbol);
        let told = tell(self);
        self.in_mind.pop();
        told
    }

    pub(super) fn fold_value(&mut self, how: Folding, group: &Group, value: &Term) -> Words {
        let is_the_thing = *value == Term::Symbol(group.symbol);
        let key = match how {
            Folding::Count => return say!(self, "number-of", group = self.things(group, 2)),
            Folding::First => {
                let first = self.determined(if group.is_ranked() { "the" } else { "the-first" }, group);
                return self.called(group.symbol, first, |writer| writer.value(value));
            }
            Folding::Sum => "sum",
            Folding::Min => "lowest-of",
            Folding::Max => "highest-of",
            _ if is_the_thing => return say!(self, "all-the", group = self.things(group, 2)),
            _ => {
                let each = self.determined("each", group);
                return self.called(group.symbol, each, |writer| writer.value(value));
            }
        };
        let one = self.determined(if how == Folding::Sum { "each" } else { "a" }, group);
        say!(self, key, value = self.called(group.symbol, one, |writer| writer.value(value)))
    }
}
