//! What could be written at the cursor, with what has the expected type first.

use std::collections::HashSet;
use std::sync::Arc;

use super::analysis::Analysis;
use super::description::{Describer, SymbolSort, Synopsis};
use super::place::{Edit, EditorFile, EditorPoint};
use super::scan::{Nesting, end_of_word, start_of_line, start_of_word};
use super::vocabulary::{self, Allowed, BUILT_INS};
use super::{Workspace, repair};
use crate::compile::check::{Candidate, Meaning, Site, Symbol, Wanted, fits};
use crate::compile::ir::{Base, Hook, Program, Role, Shape, Type, tag_kind};
use crate::source::files::Overlay;
use crate::source::{FileId, Span};

pub struct Completion {
    pub name: String,
    pub description: Synopsis,
    pub edit: Edit,
}

/// How likely a proposal is to be the one that is meant, from the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    FitsAndIsNear,
    Fits,
    /// It may lead to what is wanted, as `here` does to `here.unrest`.
    IsNear,
    Other,
}

struct Proposal {
    rank: Rank,
    name: String,
    written: String,
    description: Synopsis,
}

impl Workspace {
    /// The likeliest first. Leaving out those that do not match what is typed is the editor's job.
    pub fn completions(&mut self, file: &EditorFile, point: EditorPoint, reader: &str) -> Option<Vec<Completion>> {
        let (EditorFile::Own(path), pack, page) = (file, self.pack_of(file)?, self.page(file)?) else { return None };
        let text = page.text();
        let cursor = point.offset_in(text);
        let start = start_of_word(text, cursor);
        let scanner = Nesting::after(&text[..start]);
        if !scanner.is_in_code() || text[start..cursor].starts_with(|sign: char| sign.is_ascii_digit()) {
            return None;
        }
        let line = text[start_of_line(text, start)..start].trim();
        let mut proposals = match repair::with_cursor(text, start..end_of_word(text, cursor)) {
            Some(repaired) => {
                let mut overlay = Overlay::clone(&self.overlay);
                overlay.insert(path, &repaired);
                self.parses.age();
                let analysis = Analysis::of(&pack, Arc::new(overlay), &mut self.parses);
                let is_given = text[end_of_word(text, cursor)..].trim_start_matches(' ').starts_with([':', '+', '-']);
                Proposer { analysis: &analysis, program: &analysis.content.program, is_given, reader }.proposals()
            }
            None if !line.is_empty() && start < cursor => keywords(vocabulary::JOINS, Rank::Other).collect(),
            None => Vec::new(),
        };
        match scanner.open[..] {
            [] if line.is_empty() => proposals.extend(keywords(vocabulary::DECLARATIONS, Rank::Other)),
            [(_, brace)] if line.is_empty() && opens_a_kind(&text[start_of_line(text, brace)..brace]) => {
                proposals.extend(keywords(vocabulary::KIND_MEMBERS, Rank::Other));
            }
            _ => {}
        }
        proposals.sort_by(|one, other| (one.rank, &one.name).cmp(&(other.rank, &other.name)));
        let place = page.place(Span::new(FileId::default(), start, cursor));
        let complete = |Proposal { name, written, description, .. }| Completion {
            name,
            description,
            edit: Edit { place: place.clone(), text: written },
        };
        Some(proposals.into_iter().map(complete).collect())
    }
}

fn opens_a_kind(heading: &str) -> bool {
    heading.split_whitespace().find(|word| *word != "patch") == Some("kind")
}

fn keywords(words: &str, rank: Rank) -> impl Iterator<Item = Proposal> {
    words.split(' ').map(move |word| Proposal {
        rank,
        name: word.into(),
        written: word.into(),
        description: Synopsis::new(SymbolSort::Keyword, ""),
    })
}

struct Proposer<'a> {
    analysis: &'a Analysis,
    program: &'a Program,
    /// Whether the sign that gives a field its value is there already.
    is_given: bool,
    /// The code of the editor's language.
    reader: &'a str,
}

impl Proposer<'_> {
    fn wanted(&self) -> Wanted {
        self.analysis.index.expected.wanted.unwrap_or(Wanted::Anything)
    }

    fn proposals(&self) -> Vec<Proposal> {
        let expected = &self.analysis.index.expected;
        let Some(site) = expected.site else { return Vec::new() };
        let meanings = self.analysis.meanings();
        // Most of what is proposed comes from the pack that declares the kinds.
        let language = self
            .program
            .kinds
            .values()
            .find_map(|kind| kind.span)
            .map(|kind| self.analysis.language_at(kind, self.reader));
        let describer =
            Describer::new(self.analysis, &meanings, language.as_ref().unwrap_or(&self.analysis.content.language));
        let mut seen = HashSet::new();
        let propose = |candidate: &Candidate| {
            let (name, rank) = (candidate.name.clone(), self.rank(site, candidate)?);
            let description = describer.describe(candidate.symbol, &name)?;
            let written = match (site, candidate.symbol) {
                (Site::Member, Symbol::Field(_)) if !self.is_given => format!("{name}: "),
                (Site::Member, Symbol::Hook(_)) if name != Hook::DO => format!("on {name}"),
                _ => name.clone(),
            };
            // A name that is called does not hide a plain one.
            let is_called = self.role(candidate.symbol).is_some_and(|role| role != Role::Let);
            seen.insert((written.clone(), is_called)).then_some(Proposal { rank, name, written, description })
        };
        let mut proposals: Vec<Proposal> = expected.candidates.iter().filter_map(propose).collect();
        match site {
            Site::Member => proposals.extend(keywords(vocabulary::MEMBERS, Rank::Other)),
            Site::Type => proposals.extend(keywords(vocabulary::TYPES, Rank::Other)),
            Site::Value { may_act, may_test, may_plan } => {
                proposals.extend(self.words_of_the_language(may_act, may_test, may_plan))
            }
            Site::Name | Site::Listener | Site::AfterDot => {}
        }
        proposals
    }

    /// Gives nothing for what cannot stand there.
    fn rank(&self, site: Site, candidate: &Candidate) -> Option<Rank> {
        let fitting = match (site, candidate.symbol) {
            (Site::Value { may_act: false, .. }, symbol) if self.role(symbol) == Some(Role::Effect) => return None,
            (Site::Member, Symbol::Field(id)) => self.program.fields[id].default.is_none() && candidate.name != "name",
            (Site::Value { .. } | Site::AfterDot, symbol) => match self.wanted() {
                Wanted::Statement => self.role(symbol) == Some(Role::Effect) || self.is_state(symbol),
                _ => self
                    .types(symbol)
                    .into_iter()
                    .map(|ty| self.is_wanted(ty))
                    .collect::<Option<Vec<_>>>()?
                    .contains(&true),
            },
            _ => false,
        };
        Some(match (fitting, candidate.is_near) {
            (true, true) => Rank::FitsAndIsNear,
            (true, false) => Rank::Fits,
            (false, true) => Rank::IsNear,
            (false, false) => Rank::Other,
        })
    }

    /// Whether a type fits at the cursor. Gives none if a value is needed there and the type is that of no value.
    fn is_wanted(&self, ty: Type) -> Option<bool> {
        Some(match self.wanted() {
            Wanted::Statement => ty == Type::NOTHING,
            _ if ty == Type::NOTHING => return None,
            _ if ty.is_mistaken() => false,
            Wanted::Anything => false,
            Wanted::Type(wanted) => !wanted.is_mistaken() && fits(ty, wanted),
            Wanted::Set => ty.shape == Shape::Set,
            Wanted::Class(kind) => [kind, tag_kind()].map(|kind| Base::Definition(kind).one()).contains(&ty),
        })
    }

    fn role(&self, symbol: Symbol) -> Option<Role> {
        let Symbol::Named(Meaning::Function(id)) = symbol else { return None };
        Some(self.program.functions[id].role)
    }

    fn is_state(&self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::Field(id) => self.program.fields[id].state.is_some(),
            _ => matches!(symbol, Symbol::Named(Meaning::Variable(_))),
        }
    }

    /// What it gives, with or without brackets.
    fn types(&self, symbol: Symbol) -> Vec<Type> {
        let program = self.program;
        match symbol {
            Symbol::Named(Meaning::Thing(id)) => {
                let kind = program.things[id].kind;
                vec![Base::Definition(kind).one(), program.origin_type(kind).one()]
            }
            Symbol::Named(Meaning::Variable(id)) => vec![program.variables[id].ty],
            Symbol::Named(Meaning::Setting(id)) => vec![program.settings[id].ty],
            Symbol::Named(Meaning::Function(id)) => vec![program.functions[id].returns],
            Symbol::Named(Meaning::All(base) | Meaning::Type(base)) => vec![base.set()],
            Symbol::Named(Meaning::Chosen(kind)) => vec![Base::Definition(kind).one()],
            Symbol::Field(id) => vec![program.fields[id].ty],
            Symbol::Local(_, ty) => vec![ty],
            _ => Vec::new(),
        }
    }

    fn words_of_the_language(&self, may_act: bool, may_test: bool, may_plan: bool) -> Vec<Proposal> {
        let rank = |fitting| if fitting { Rank::Fits } else { Rank::Other };
        let is_allowed = |allowed| match allowed {
            Allowed::Anywhere => true,
            Allowed::InActions => may_act,
            Allowed::InTests => may_test,
            Allowed::InPlans => may_test || may_plan,
        };
        let built_ins = BUILT_INS.iter().filter(|word| is_allowed(word.allowed)).filter_map(|word| {
            let (name, fitting) = (word.name(), word.gives.map_or(Some(false), |ty| self.is_wanted(ty))?);
            let description = Synopsis::of_built_in(word);
            Some(Proposal { rank: rank(fitting), name: name.into(), written: name.into(), description })
        });
        let mut proposals: Vec<Proposal> = built_ins.collect();
        let wanted = self.wanted();
        let is_a_statement = wanted == Wanted::Statement;
        let nearest = |fitting| if fitting { Rank::FitsAndIsNear } else { Rank::Other };
        let groups = [
            (!is_a_statement, "true false", nearest(wanted == Wanted::Type(Type::BOOL))),
            (!is_a_statement, "none", rank(matches!(wanted, Wanted::Type(Type { shape: Shape::Maybe, .. })))),
            (!is_a_statement, "if not", Rank::Other),
            (is_a_statement, vocabulary::STATEMENTS, Rank::Fits),
            (is_a_statement && may_act, vocabulary::ACTIONS, Rank::Fits),
            (is_a_statement && may_act && self.program.flow.is_some(), vocabulary::CHOICES, Rank::Fits),
            (is_a_statement && may_test, vocabulary::TEST_STATEMENTS, Rank::Fits),
        ];
        proposals.extend(groups.into_iter().filter(|group| group.0).flat_map(|(_, words, rank)| keywords(words, rank)));
        proposals
    }
}
