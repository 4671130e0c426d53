//! Runs content while keeping a journal: what happened, and who may know of it.
//! The journal is no part of the state, and a game plays the same with or without one.

use super::tracer::Tracer;
use super::{Fault, Image, Note, Stop, Thread, Value, World};
use crate::compile::ir::{Base, FunctionId, KindId, Type, VariableId};
use crate::source::Code;
use crate::source::limits;

#[derive(Clone, Debug)]
pub struct Entry {
    pub happening: Happening,
    /// The players who may know of it.
    pub audience: Value,
}

#[derive(Clone, Debug)]
pub enum Happening {
    /// A turn or a phase begins. The outermost has depth 0.
    Section {
        depth: usize,
        title: String,
        part: Part,
    },
    /// What follows belongs to no section of this depth.
    SectionEnds {
        depth: usize,
    },
    Said(String),
    Changed {
        variable: VariableId,
        subject: String,
        old: i64,
        new: i64,
    },
}

/// What a section tells of.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Turn(i64),
    Phase((Base, i64)),
    Order { side: i64, kind: KindId, order: i64 },
}

impl Happening {
    /// The depth of the section that it opens or ends.
    pub fn boundary(&self) -> Option<usize> {
        if let Self::Section { depth, .. } | Self::SectionEnds { depth } = self { Some(*depth) } else { None }
    }
}

/// A world, and the means to run content on it.
#[derive(Clone, Debug)]
pub struct Stage {
    pub world: World,
    pub thread: Thread,
    /// For formulas, which may be asked while `thread` waits.
    pub aside: Thread,
    pub journal: Option<Vec<Entry>>,
    /// Only beside a journal, in a game that is played for its causes.
    pub tracer: Option<Box<Tracer>>,
    /// Roughly how many bytes the journal holds.
    words_kept: usize,
    /// If wanted, a copy of the world at the end of each phase, with the phase's name.
    pub checkpoints: Option<Vec<(String, World)>>,
    /// If wanted, a copy of the world at each boundary in the journal.
    pub frames: Option<Vec<World>>,
}

impl Stage {
    pub fn new(world: World, keeps_a_journal: bool) -> Self {
        Self {
            world,
            thread: Thread::default(),
            aside: Thread::default(),
            journal: keeps_a_journal.then(Vec::new),
            tracer: None,
            words_kept: 0,
            checkpoints: None,
            frames: None,
        }
    }

    pub fn ask(&mut self, image: &Image, formula: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        self.aside.evaluate(image, &self.world, formula, arguments)
    }

    /// Runs an effect that asks no player anything.
    pub fn perform(&mut self, image: &Image, effect: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        self.thread.start(image, effect, arguments.iter().map(|&word| word.into()));
        match self.go_on(image)? {
            Stop::Done => Ok(self.thread.result(image.program.functions[effect].returns)),
            _ => Err(self.thread.fault(image, Code::Misplaced, "a turn cannot stop here to ask anything")),
        }
    }

    /// Runs the thread until it ends or needs an answer.
    #[inline]
    pub fn go_on(&mut self, image: &Image) -> Result<Stop, Fault> {
        loop {
            match self.thread.run(image, &mut self.world, self.journal.is_some())? {
                Stop::Noted => self.keep_note(image)?,
                stop => return Ok(stop),
            }
        }
    }

    pub fn record(&mut self, image: &Image, audience: Value, happening: Happening) {
        if self.journal.is_some() {
            self.trace_section(image, &audience, &happening);
        }
        if let Some(frames) = self.frames.as_mut().filter(|_| happening.boundary().is_some()) {
            frames.push(self.world.clone());
        }
        if let Some(journal) = &mut self.journal {
            journal.push(Entry { happening, audience });
        }
    }

    /// Those among some players who know of everything that a value mentions.
    pub fn who_knows(&mut self, image: &Image, among: Value, value: &Value, ty: Type) -> Result<Value, Fault> {
        let mut mentioned = Vec::new();
        image.mentions(value, ty, &mut |kind, made| mentioned.push((kind, made)));
        mentioned.into_iter().try_fold(among, |audience, (kind, made)| {
            Ok(audience.combine(&image.who_sees(&self.world, kind, made, &mut self.aside)?, |one, other| one & other))
        })
    }

    /// What a hidden thing says in its own hook is as secret as the thing, whatever it names.
    fn who_hears(&mut self, image: &Image, text: &Value) -> Result<Value, Fault> {
        let speaker = self.thread.own_thing(image);
        let among = speaker
            .map_or(Ok(image.everyone()), |(word, ty)| self.who_knows(image, image.everyone(), &word.into(), ty))?;
        self.who_knows(image, among, text, Type::TEXT)
    }

    #[cold]
    fn keep_note(&mut self, image: &Image) -> Result<(), Fault> {
        let note = self.thread.take_note();
        note.as_ref().map_or(Ok(()), |note| self.trace(image, note))?;
        let (audience, happening) = match note {
            Some(Note::Said { text, audience }) if image.scene_word(&text).is_none() => {
                let audience = audience.map_or_else(|| self.who_hears(image, &text), Ok)?;
                let words = image.show(&self.world, &text, Type::TEXT)?;
                self.words_kept += words.len();
                (audience, Happening::Said(words))
            }
            Some(Note::Changed { variable, offset, old, new }) if image.program.variables[variable].ty.is_number() => {
                let mut audience = image.who_reads(&self.world, variable, offset, &mut self.aside)?;
                let mut subject = Vec::new();
                for (base, word) in image.path(variable, offset) {
                    audience = self.who_knows(image, audience, &word.into(), base.one())?;
                    subject.push(image.show(&self.world, &word.into(), base.one())?);
                }
                (audience, Happening::Changed { variable, subject: subject.join(" / "), old: old.word, new: new.word })
            }
            _ => return Ok(()),
        };
        self.words_kept += size_of::<Entry>();
        if self.words_kept > limits::STORY_BYTES {
            return Err(self.thread.fault(
                image,
                Code::Limit,
                format!("the story of this game is past {} MiB", limits::STORY_BYTES >> 20),
            ));
        }
        self.record(image, audience, happening);
        Ok(())
    }
}
