//! Gives meaning to the syntax trees of a game: resolves names, checks types and builds the IR.
//!
//! The passes run in the order of [`Checker::run`], and each needs all those before it. They share the [`Checker`].
//!
//! A mistake is reported once and leaves a value of the mistaken type, which fits anywhere, so nothing follows from it.

mod added;
mod blame;
mod body;
mod both_ways;
mod conflicts;
mod cursor;
mod declarations;
mod definitions;
mod foreign_names;
mod gather;
mod gist;
mod index;
mod kinds;
mod lineage;
mod link;
mod listeners;
mod name_sort;
mod names;
mod nearness;
mod phrases;
mod pictures;
mod priorities;
mod sequels;
mod standing;
mod types;

pub use cursor::{CURSOR, Candidate, Site, Wanted};
pub use definitions::StatedField;
pub use index::{Index, Mention, Symbol, Usage};
pub use kinds::type_name_of;
pub use names::Meaning;
pub use standing::Standing;
pub use types::fits;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::compile::analysis::analyse;
use crate::compile::conventions::{Conventions, Vocabulary};
use crate::compile::ir::{
    Applies, EventId, Expr, FieldId, Function, FunctionId, IdVec, KindId, Listener, Parameter, Program, Role,
    SettingId, Template, TemplateId, TextSource, ThingId, Type, VariableId,
};
use crate::compile::pack::Packs;
use crate::compile::syntax::ast;
use crate::source::{Code, Diagnostic, Message, Sources, Span, msg};
use body::Job;
use names::Names;

/// The program may be played only if no error was added.
pub fn check(
    packs: &Packs,
    sources: &Sources,
    counts_coverage: bool,
    stated_fields: &[StatedField],
    index: Option<&mut Index>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Program {
    let known_before = diagnostics.len();
    let stated_fields = stated_fields.to_vec();
    let program = Checker { counts_coverage, stated_fields, index, ..Checker::new(packs, sources, diagnostics) }.run();
    let mut found = diagnostics.split_off(known_before);
    found.extend(lineage::mistakes_in_idle_templates(packs, sources, &program));
    blame::move_to_their_causes(&mut found, packs, sources);
    blame::merge_repeats(&mut found);
    diagnostics.append(&mut found);
    foreign_names::warn_of_unreadable_names(packs, diagnostics);
    program
}

/// The program so far, with what the passes hand to each other and the program does not keep.
struct Checker<'a> {
    packs: &'a Packs,
    sources: &'a Sources,
    diagnostics: &'a mut Vec<Diagnostic>,
    program: Program,
    names: Names,
    kinds: IdVec<KindId, KindNotes<'a>>,
    fields: IdVec<FieldId, FieldNotes<'a>>,
    /// Each definition as first written, then its patches. What it inherits is not among them.
    layers: BTreeMap<ThingId, Vec<&'a ast::Definition>>,
    lineage: lineage::Lineage<'a>,
    /// The names that a definition has inside it.
    scoped: BTreeMap<ThingId, BTreeMap<String, (Meaning, Span)>>,
    jobs: BTreeMap<FunctionId, Job<'a>>,
    modifiers: BTreeMap<FunctionId, Vec<Listener>>,
    /// For events sent `by` a player: the function that lets that player order the reactions.
    ordered_runners: BTreeMap<EventId, FunctionId>,
    /// State declared inside one definition of things that are made, with that definition.
    own_state: BTreeMap<VariableId, ThingId>,
    /// The place of the latest `set` of each setting, by when it applies and by its pack.
    sets: BTreeMap<(SettingId, Applies, usize), Span>,
    has_two_games: bool,
    claims: conflicts::Claims<'a>,
    /// The cells of patches that say what was so already, and are passed over.
    unchanged_cells: BTreeSet<Span>,
    modifiers_of_both_ways: Vec<both_ways::FieldModifier<'a>>,
    foreign_names: OnceCell<foreign_names::ForeignNames>,
    horizon: blame::Horizon,
    /// The last pack that removes or replaces anything.
    last_pack_to_remove: Option<usize>,
    /// Whether each statement notes that it has run.
    counts_coverage: bool,
    stated_fields: Vec<StatedField>,
    /// What each name means, which is noted only if the caller asks.
    index: Option<&'a mut Index>,
    /// The name of every option and offer, with the first place that declares it.
    option_names: HashMap<String, Span>,
    templates: HashMap<Template, TemplateId>,
    needs: BTreeMap<(i64, ThingId), ThingId>,
    measures: BTreeMap<(FunctionId, nearness::Measure), FunctionId>,
    measures_to_write: Vec<(FunctionId, nearness::Measure, FunctionId)>,
    need_readers: BTreeMap<link::NeedPart, FunctionId>,
    /// Values that must be known before play, each with what it is.
    must_be_constant: BTreeMap<FunctionId, Message>,
}

#[derive(Default)]
struct KindNotes<'a> {
    /// As first written, then its patches.
    layers: Vec<&'a ast::Kind>,
    lets: BTreeMap<String, FunctionId>,
    /// The `let`s that their pack has gained since it was released, which are not in `lets`.
    added_lets: BTreeMap<String, FunctionId>,
    maker: Option<FunctionId>,
    successor: Option<FunctionId>,
    /// The variants of an enum.
    variants: HashMap<String, ThingId>,
    /// Packs that do not see each other may each add a field of the same name.
    fields: HashMap<String, Vec<FieldId>>,
}

#[derive(Default)]
struct FieldNotes<'a> {
    default: Option<FunctionId>,
    written_default: Option<&'a ast::Expr>,
    note: Option<&'a ast::FieldNote>,
    /// Reads the field without its modifiers, for what is settled before play.
    unmodified: Option<FunctionId>,
    /// Worked out from how definitions are nested, so none may give it.
    is_derived: bool,
    /// Its pack has gained it since it was released.
    is_added: bool,
    /// Fields that every kind has belong to no pack.
    pack: Option<usize>,
}

impl<'a> Checker<'a> {
    fn new(packs: &'a Packs, sources: &'a Sources, diagnostics: &'a mut Vec<Diagnostic>) -> Self {
        let names = packs.packs.iter().map(|pack| pack.manifest.name.clone()).collect();
        let mut checker = Self {
            packs,
            sources,
            diagnostics,
            program: Program { packs: names, main_pack: packs.main, ..Program::default() },
            names: Names::default(),
            kinds: IdVec::default(),
            fields: IdVec::default(),
            layers: BTreeMap::new(),
            lineage: lineage::Lineage::default(),
            scoped: BTreeMap::new(),
            jobs: BTreeMap::new(),
            modifiers: BTreeMap::new(),
            ordered_runners: BTreeMap::new(),
            own_state: BTreeMap::new(),
            sets: BTreeMap::new(),
            has_two_games: false,
            claims: BTreeMap::new(),
            unchanged_cells: BTreeSet::new(),
            modifiers_of_both_ways: Vec::new(),
            foreign_names: OnceCell::new(),
            horizon: blame::Horizon::default(),
            last_pack_to_remove: None,
            counts_coverage: false,
            stated_fields: Vec::new(),
            index: None,
            option_names: HashMap::new(),
            templates: HashMap::new(),
            needs: BTreeMap::new(),
            measures: BTreeMap::new(),
            measures_to_write: Vec::new(),
            need_readers: BTreeMap::new(),
            must_be_constant: BTreeMap::new(),
        };
        checker.template(vec![String::new()], TextSource::Glue);
        for file in packs.packs.iter().flat_map(|pack| &pack.files) {
            checker.names.broken.extend(file.broken_names.iter().cloned());
        }
        checker
    }

    fn run(mut self) -> Program {
        // Types come first, since every signature uses them. How many definitions a kind has is part of its type.
        self.name_kinds();
        self.gather_definitions();
        self.describe_kinds();
        if self.has_two_games {
            return self.program;
        }

        // Then every signature. Each body is put aside as a job, so that it may use what is declared after it.
        self.declare_the_rest();
        self.attach_sequels();
        self.describe_definitions();
        self.attach_top_level_members();
        self.attach_phrases();
        self.program.vocabulary = Vocabulary::bind(&self.program, self.sources);
        self.program.conventions = Conventions::bind(&self.program, self.sources);

        // Then the bodies. After them, nothing adds a name or changes what another pack declared.
        self.check_bodies();
        self.report_conflicts();
        self.warn_of_one_way_modifiers();
        self.warn_of_shadowing();
        self.qualify_stored_names();

        // Then what many places said is joined into whole functions. A measure is a copy of one that is whole.
        self.link();
        self.link_measures();

        let Checker { mut program, must_be_constant, diagnostics, sources, .. } = self;
        analyse(&mut program, sources, &must_be_constant, diagnostics);
        program
    }

    /// Every declaration of the game, in load order.
    fn declarations(&self) -> impl Iterator<Item = &'a ast::Declaration> + use<'a> {
        let (files, horizon) = (self.packs.packs.iter().flat_map(|pack| &pack.files), self.horizon);
        files.flat_map(|file| &file.declarations).filter(move |&declaration| horizon.takes_in(declaration))
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    fn error(&mut self, code: Code, span: Span, message: Message) {
        self.report(Diagnostic::new(code, span, message));
    }

    fn report_twice(&mut self, message: Message, first: Span, again: Span) {
        let error = Diagnostic::new(Code::Duplicate, again, message);
        self.report(error.label(msg!("label-again-here")).related(first, msg!("label-first-here")));
    }

    fn template(&mut self, pieces: Vec<String>, source: TextSource) -> TemplateId {
        let source = if pieces.iter().all(String::is_empty) && matches!(source, TextSource::Written(_)) {
            TextSource::Glue
        } else {
            source
        };
        let known = self.templates.entry(Template { pieces, source });
        *known.or_insert_with_key(|template| self.program.templates.push(template.clone()))
    }

    /// The template of a text that is one value and nothing else.
    fn lone_value(&mut self) -> TemplateId {
        self.template(vec![String::new(); 2], TextSource::Glue)
    }

    /// Adds a function whose body comes later.
    fn function(
        &mut self,
        name: String,
        role: Role,
        parameters: &[Parameter],
        returns: Type,
        span: Span,
    ) -> FunctionId {
        self.program.functions.push(Function {
            name,
            role,
            arity: parameters.len(),
            locals: parameters.iter().cloned().collect(),
            returns,
            body: Expr::constant(0, returns, span),
            implicit_names: 0,
            deferred_body: None,
            priority: None,
            guarded: false,
            is_private: false,
            is_a_replacement: false,
            is_outdated: false,
            is_constant: false,
            span,
        })
    }
}

fn parameter(name: &str, ty: Type, span: Span) -> Parameter {
    Parameter { name: name.to_owned(), ty, bounds: None, span }
}
