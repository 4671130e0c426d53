//! Why a number is what it is, what became of an order, and why something did not apply.
//!
//! The game is played again on code that traces its causes. Asked as a side, all is told from that side's view.

mod causes;
mod conditions;
mod numbers;
mod orders;
mod subject;
mod witness;

use serde::Serialize;

pub use orders::barred;
use subject::Subject;
use witness::Scene;

use crate::game::{Content, Error, Game};
use crate::present::words::Words;
use crate::source::Span;
use crate::vm::{Record, World};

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
        Self { text: words.capitalised().text, sort, source: None, children: Vec::new() }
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

struct Inquiry<'q> {
    /// Traced.
    game: Game,
    question: &'q Question<'q>,
    /// The one that is asked about.
    turn: Option<u32>,
}

pub fn why(game: &Game, question: &Question) -> Result<Node, Error> {
    let traced = game.ruleset.content.traced(question.viewer).resume(&game.save()?)?.game;
    let inquiry = Inquiry { turn: question.turn.or(traced.turn()), game: traced, question };
    let view = inquiry.seen(&inquiry.world()?)?;
    match Subject::read(&inquiry.scene(&view), question.subject)? {
        Subject::Value(source, arguments) => inquiry.value(&view, source, &arguments),
        Subject::Thing(thing, arguments) => inquiry.definition(&view, thing, arguments),
    }
}

impl Inquiry<'_> {
    fn records(&self) -> &[Record] {
        self.game.state.stage.tracer.as_ref().map_or(&[], |tracer| &tracer.records)
    }

    /// As it was at the moment that is asked about.
    fn world(&self) -> Result<World, Error> {
        match (self.question.turn, self.question.phase) {
            (Some(turn), Some(phase)) => {
                let found = self.game.phases(turn, None)?.into_iter().nth(phase);
                found.map(|phase| phase.world).ok_or(Error::Request(format!("a turn has no phase {phase}")))
            }
            (Some(turn), None) => Ok(self.game.at_end_of(turn)?.state.stage.world),
            (None, _) => Ok(self.game.state.stage.world.clone()),
        }
    }

    fn seen(&self, world: &World) -> Result<World, Error> {
        self.game.reported(self.game.ruleset.image.seen_by(world, self.question.viewer))
    }

    /// A side's view of a world that has been through `seen`, which is that view already if a side asks.
    fn seen_by(&self, seen: &World, side: i64) -> Result<World, Error> {
        let side = self.question.viewer.is_none().then_some(side as usize);
        self.game.reported(self.game.ruleset.image.seen_by(seen, side))
    }

    fn scene<'s>(&'s self, world: &'s World) -> Scene<'s> {
        Scene { content: &self.game.ruleset.content, image: &self.game.ruleset.image, world }
    }
}
