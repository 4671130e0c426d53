//! Why a number is what it is, what became of an order, and why something did not apply.
//!
//! The game is played again on code that traces its causes. Asked as a side, all is told from that side's view.

mod bearing;
mod causes;
mod conditions;
mod numbers;
mod objections;
mod orders;
mod sight_inputs;
mod situation;
mod subject;
mod tracer;
mod working;

pub use objections::{barred, reasons_for_a_setback};
use serde::Serialize;
use situation::Situation;
use subject::Subject;
use tracer::{Record, Tracer};

use crate::compile::ir::{ValueSource, VariableId};
use crate::game::{Content, Game, Refusal, Replay};
use crate::present::Narrator;
use crate::present::words::Words;
use crate::source::limits::with_stack;
use crate::source::{Span, msg};
use crate::vm::World;

pub struct Question<'q> {
    pub subject: &'q str,
    /// By default, the present one.
    pub turn: Option<u32>,
    /// How many of that turn's phases have run. By default, all that have.
    pub phase: Option<usize>,
    /// None for the designer.
    pub viewer: Option<usize>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Node {
    pub text: String,
    pub sort: Sort,
    pub source: Option<SourceLine>,
    pub children: Vec<Node>,
    /// Whether its text is only the id of an effect that has no phrase.
    #[serde(skip)]
    is_an_id: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Title,
    Change,
    Cause,
    Roll,
    Modifier,
    Value,
    Fact,
    Failed,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct SourceLine {
    pub pack: String,
    pub file: String,
    pub line: usize,
    pub code: String,
}

impl Node {
    fn new(sort: Sort, words: Words) -> Self {
        Self { text: words.capitalised().text, sort, source: None, children: Vec::new(), is_an_id: false }
    }

    /// For a player, who has no use for source lines or ids.
    pub fn in_plain_words(self) -> Self {
        let plain = |child: Self| {
            let child = with_stack(|| child.in_plain_words());
            if child.is_an_id { child.children } else { vec![child] }
        };
        Self { source: None, children: self.children.into_iter().flat_map(plain).collect(), ..self }
    }

    fn at(self, content: &Content, span: Span) -> Self {
        let (sources, file) = (&content.sources, content.sources.file(span.file));
        let (pack, code) = (content.program.packs[file.pack].clone(), sources.line(span).trim().into());
        Self {
            source: Some(SourceLine { pack, file: file.path.clone(), line: sources.position(span).0, code }),
            ..self
        }
    }

    fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }
}

/// One question, with all that is needed to answer it.
struct Inquiry<'q> {
    game: &'q Game,
    /// Runs the game's rules as they are lowered for tracing.
    narrator: &'q Narrator<'q>,
    records: &'q [Record],
    question: &'q Question<'q>,
    /// The turn that is asked about.
    turn: Option<u32>,
}

pub fn why(game: &Game, question: &Question) -> Result<Node, Refusal> {
    let traced = game.reported(game.ruleset().traced())?;
    let narrator = &traced.narrator();
    let inquiry = Inquiry { game, narrator, records: &[], question, turn: question.turn.or(game.turn()) };
    let view = inquiry.seen(&inquiry.world()?)?;
    let subject = Subject::read(&inquiry.situation(&view), question.subject)?;
    let mut tracer = Tracer::new(question.viewer, &traced.content);
    // How a formula comes out does not depend on the past.
    if !matches!(subject, Subject::Value(ValueSource::Function(_), _)) {
        let start = game.start_under(traced, &mut tracer)?;
        game.reported(Replay::new(&traced.image, start, game.timeline.choices()).finish(&mut tracer))?;
    }
    let inquiry = Inquiry { records: &tracer.records, ..inquiry };
    let answer = match subject {
        Subject::Value(source, arguments) => inquiry.value(&view, source, &arguments),
        Subject::Thing(thing, arguments) => inquiry.definition(&view, thing, arguments),
    };
    // A formula that could not be paid for was left out of the answer, which might then mislead.
    game.reported(narrator.pay(0, None)).and(answer)
}

/// What one cell of state is called in a sentence, such as "the loyalty of the Printers".
pub fn mention(game: &Game, narrator: &Narrator, view: &World, variable: VariableId, path: &[i64]) -> Words {
    let situation = Situation { content: &game.ruleset().content, narrator, world: view, is_for_a_side: true };
    situation.mention(ValueSource::Variable(variable), path)
}

impl Inquiry<'_> {
    /// The world as it was at the moment that is asked about.
    fn world(&self) -> Result<World, Refusal> {
        match (self.question.turn, self.question.phase) {
            (Some(turn), Some(phase)) => {
                let found = self.game.past_turn(turn)?.worlds.into_iter().nth(phase);
                found.ok_or_else(|| Refusal::Request(msg!("subject-no-such-phase", phase = phase)))
            }
            (Some(turn), None) => self.game.world_after(self.game.choices_of_turn(turn)?.end),
            (None, _) => Ok(self.game.state.world.clone()),
        }
    }

    fn seen(&self, world: &World) -> Result<World, Refusal> {
        self.game.reported(self.narrator.seen_by(world, self.question.viewer))
    }

    /// A side's view of a world that has been through `seen`, which is that view already if a side asks.
    fn seen_by(&self, seen: &World, side: i64) -> Result<World, Refusal> {
        let side = self.question.viewer.is_none().then_some(side as usize);
        self.game.reported(self.narrator.seen_by(seen, side))
    }

    fn situation<'s>(&'s self, world: &'s World) -> Situation<'s> {
        let (content, is_for_a_side) = (&self.game.ruleset().content, self.question.viewer.is_some());
        Situation { content, narrator: self.narrator, world, is_for_a_side }
    }
}
