//! Lowers the IR to register code. The level, the players and the settings are known by then, so whatever follows
//! from them alone is worked out once, here, by the same interpreter that plays.

mod calls;
mod choices;
mod columns;
mod constants;
mod control;
mod emitter;
mod folds;
mod harmless;
mod loops;
mod places;
mod preparing;
mod shortcuts;
mod sifting;
mod values;

use std::sync::Arc;

use fnv::FnvHashMap as HashMap;

use super::code::{Config, Image, Routine, Source, TextSite};
use super::footprint::Footprint;
use super::instruction::{DeadEnd, Instruction};
use super::layout::Layout;
use super::quick::{encode, encode_for_play};
use super::sight::Secrecy;
use super::{Fault, Machine, Thread, Value, World};
use crate::compile::ir::{FunctionId, IdVec, KindId, LocalId, Program, Type, empty_text};
use crate::source::limits;
use emitter::Emitter;

/// The steps that may go into working things out ahead. Past them, the rest is simply left for play.
const STEPS_AHEAD: i64 = 50_000_000;

impl Image {
    /// Lowers what the given functions can reach, and all that names or hides things.
    ///
    /// A world has the indexes of one image, and holds each text by its rank there. The new image, unless it is
    /// optimised, can also run the worlds of `model`.
    pub fn build(
        program: &Arc<Program>,
        config: Config,
        entries: impl IntoIterator<Item = FunctionId>,
        model: Option<&Self>,
    ) -> Result<Self, Fault> {
        let mut builder = Builder::new(program, config)?;
        if let Some(model) = model {
            builder.image.layout = model.layout.clone();
        }
        for site in model.iter().flat_map(|model| &model.texts).skip(builder.image.texts.len()) {
            builder.texts.insert(site.clone(), builder.image.texts.len() as u32);
            builder.image.texts.push(site.clone());
        }
        for kind in program.kinds.ids() {
            let present = builder.present(kind)?;
            builder.image.present.push(present);
        }
        let of_kinds = program.kinds.values().flat_map(|kind| [kind.naming, kind.describing, kind.visible_to]);
        let of_state = program.variables.values().flat_map(|variable| [variable.visible_to, variable.initial]);
        for function in of_kinds.chain(of_state).flatten().chain([program.setup]).chain(entries) {
            builder.lower(function);
        }
        if builder.image.config.is_optimised {
            builder.find_shortcuts_to_sight();
            // Only now is it known which writes must keep an index up to date.
            encode_for_play(&mut builder.image);
        }
        let (mut image, mut thread) = (builder.image, builder.thread);
        let mut start = World::blank(&image.layout);
        thread.start(&image, program.setup, []);
        thread.steps_left = limits::STEPS + 40 * limits::STATE_CELLS as i64;
        thread.run(&Machine::new(&image).less(builder.steps_spent), &mut start, false)?;
        image.start = start;
        Ok(image)
    }
}

struct Builder<'p> {
    program: &'p Program,
    image: Image,
    thread: Thread,
    /// All that runs before play shares one budget. This much of it is gone.
    steps_spent: i64,
    /// What is left of `STEPS_AHEAD`.
    steps_left: i64,
    is_started: IdVec<FunctionId, bool>,
    /// None while it is being worked out.
    present: HashMap<KindId, Option<Value>>,
    results: HashMap<(FunctionId, Vec<i64>), Option<Value>>,
    tables: HashMap<FunctionId, Option<u32>>,
    cases: HashMap<FunctionId, u32>,
    sizes: HashMap<FunctionId, usize>,
    texts: HashMap<TextSite, u32>,
    harmless_sizes: HashMap<FunctionId, Option<usize>>,
    used_parameters: HashMap<(FunctionId, LocalId), bool>,
    memos: HashMap<FunctionId, Option<u8>>,
    /// Those of the formulas that can be worked out for all things at once.
    prepared_memos: HashMap<FunctionId, Option<u8>>,
    /// For each table, the value of all its entries if they have but one.
    uniform_values: HashMap<FunctionId, Option<i64>>,
}

impl<'p> Builder<'p> {
    fn new(program: &'p Arc<Program>, config: Config) -> Result<Self, Fault> {
        let is_traced = config.is_traced;
        let footprints = if config.is_optimised { Footprint::of_each(program) } else { IdVec::default() };
        let empty = TextSite { template: empty_text(), types: Vec::new() };
        let mut image = Image {
            program: program.clone(),
            config,
            footprints,
            layout: Layout::of(program)?,
            secrecy: Secrecy::of(program),
            // A function that is not lowered yet starts here.
            code: vec![Instruction::Fail { reason: DeadEnd::Circular }],
            sources: vec![Source::default()],
            profile: Default::default(),
            runs: program.marks.iter().map(|_| Default::default()).collect(),
            routines: program
                .functions
                .map(|function| Routine { registers: function.arity as u32, ..Routine::default() }),
            texts: vec![empty.clone(), TextSite { template: empty_text(), types: vec![Type::TEXT] }, empty.clone()],
            ..Image::default()
        };
        encode(&mut image, 0);
        Ok(Self {
            program,
            image,
            thread: Thread::default(),
            steps_spent: 0,
            steps_left: if is_traced { 0 } else { STEPS_AHEAD },
            is_started: program.functions.map(|_| false),
            present: HashMap::default(),
            results: HashMap::default(),
            tables: HashMap::default(),
            cases: HashMap::default(),
            sizes: HashMap::default(),
            texts: HashMap::from_iter([(empty, 0)]),
            harmless_sizes: HashMap::default(),
            used_parameters: HashMap::default(),
            memos: HashMap::default(),
            prepared_memos: HashMap::default(),
            uniform_values: HashMap::default(),
        })
    }

    fn lower(&mut self, function: FunctionId) {
        if !std::mem::replace(&mut self.is_started[function], true) {
            self.image.routines[function] = limits::with_stack(|| Emitter::routine(self, function));
        }
    }

    /// Without footprints, any function may be.
    fn is_marked(&self, function: FunctionId) -> bool {
        if self.image.config.is_optimised {
            self.image.footprints[function].is_marked
        } else {
            !self.program.marks.is_empty()
        }
    }

    fn text_site(&mut self, site: TextSite) -> u32 {
        *self.texts.entry(site).or_insert_with_key(|site| {
            self.image.texts.push(site.clone());
            self.image.texts.len() as u32 - 1
        })
    }
}
