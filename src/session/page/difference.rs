//! Finds the first thing that an edit has changed in a game, as one viewer would have seen it.

use serde_json::{Value as Json, json};

use super::reload::Rerun;
use crate::compile::conventions::BasePhase;
use crate::game::save::Made;
use crate::game::{Game, Happening, JournalEntry, Refusal};
use crate::present::words::say;
use crate::present::{Line, tell};

/// A line of a story, or the cost of an order, with the headings above it.
#[derive(PartialEq)]
struct Fact {
    /// How many phases of the game had begun.
    moment: usize,
    headings: Vec<String>,
    text: String,
}

impl Rerun {
    pub fn as_json(&self, now: &Game, viewer: Option<usize>) -> Result<Json, Refusal> {
        let Some(skipped) = &self.skipped else { return Ok(json!({ "is_replayed": false })) };
        let language = &now.ruleset().content.language;
        let before = self.as_played.in_language(&language.code).unwrap_or_else(|_| self.as_played.clone());
        let (mut old, mut new) = (facts(&before, viewer)?, facts(now, viewer)?);
        if old == new {
            (old, new) = (board(&before, viewer)?, board(now, viewer)?);
        }
        let [before, after] = first_difference(&old, &new);
        let is_known = |made: &&Made| viewer.is_none_or(|viewer| now.players()[viewer] == made.player);
        let told = |made: &Made| {
            // The number of a unit could tell of others that are hidden.
            let choice = made.option.split(" #").next().unwrap_or_default();
            say!(language, "choice-skipped", turn = i64::from(made.turn.unwrap_or(0)), choice = choice).text
        };
        Ok(json!({
            "is_replayed": true,
            "where": before.or(after).map_or(&[][..], |fact| &fact.headings),
            "before": before.map(|fact| &fact.text),
            "after": after.map(|fact| &fact.text),
            "skipped": skipped.iter().filter(is_known).map(told).collect::<Vec<_>>(),
        }))
    }
}

/// The first fact that differs, before and after. A fact that only one story has is paired with none.
fn first_difference<'f>(old: &'f [Fact], new: &'f [Fact]) -> [Option<&'f Fact>; 2] {
    let at = old.iter().zip(new).take_while(|(one, other)| one == other).count();
    match (old.get(at), new.get(at)) {
        (Some(one), Some(other)) if one.moment < other.moment || old.get(at + 1) == Some(other) => [Some(one), None],
        (Some(one), Some(other)) if other.moment < one.moment || new.get(at + 1) == Some(one) => [None, Some(other)],
        (one, other) => [one, other],
    }
}

fn board(game: &Game, viewer: Option<usize>) -> Result<Vec<Fact>, Refusal> {
    let (lines, mut facts) = (game.try_board(viewer.unwrap_or(0))?, Vec::new());
    let language = &game.ruleset().content.language;
    let columns = |line: &String| line.split('\t').count();
    for table in lines.chunk_by(|one, next| columns(one) == columns(next)) {
        for (rank, line) in table.iter().enumerate() {
            let mut fact = Fact { moment: 0, headings: Vec::new(), text: line.replace('\t', " ") };
            // A row of a table means little without its header.
            if rank > 0 && columns(line) > 2 {
                let mut cells = table[0].split('\t').zip(line.split('\t'));
                fact.headings.extend(cells.next().map(|(_, subject)| subject.to_owned()));
                let filled = cells.filter(|(_, cell)| !cell.is_empty());
                let labelled =
                    filled.map(|(label, value)| say!(language, "labelled", label = label, value = value).text);
                fact.text = labelled.collect::<Vec<_>>().join(" · ");
            }
            facts.push(fact);
        }
    }
    Ok(facts)
}

fn facts(game: &Game, viewer: Option<usize>) -> Result<Vec<Fact>, Refusal> {
    let (narrator, mut facts) = (game.ruleset().narrator(), Vec::new());
    let entries = game.journal.as_ref().map_or(&[][..], |journal| journal.entries());
    let opens =
        |entry: &JournalEntry| matches!(entry.happening, Happening::TurnBegins(_) | Happening::PhaseBegins { .. });
    let (mut headings, mut later) = (Vec::<String>::new(), entries);
    for (moment, section) in entries.chunk_by(|_, next| !opens(next)).enumerate() {
        later = &later[section.len()..];
        match section[0].happening {
            Happening::TurnBegins(number) => {
                headings = vec![say!(narrator.language, "turn", number = number).capitalised().text]
            }
            Happening::PhaseBegins { rank, .. } => {
                headings.truncate(1);
                headings.push(game.reported(narrator.title_of_phase(&narrator.start, rank))?);
                // The story gives only the sum that a side pays, which would not say which order has changed.
                let of_this_turn =
                    later.iter().take_while(|entry| !matches!(entry.happening, Happening::TurnBegins(_)));
                for entry in of_this_turn.filter(|_| rank == BasePhase::Costs as usize) {
                    let Happening::OrderBegins { given, order, .. } = &entry.happening else { continue };
                    if viewer.is_none_or(|viewer| viewer as i64 == given.side) {
                        let order = game.reported(narrator.write(order.read_by(viewer)))?.text;
                        let cost = say!(
                            narrator.language,
                            "order-costs",
                            order = order,
                            ap = given.cost.ap,
                            money = given.cost.money
                        );
                        facts.push(Fact { moment, headings: headings.clone(), text: cost.text });
                    }
                }
            }
            _ => {}
        }
        let outer = headings.len();
        for Line { depth, is_heading, text } in tell(&narrator, section, viewer) {
            headings.truncate(depth.max(outer));
            if !is_heading || depth >= outer {
                facts.push(Fact { moment, headings: headings.clone(), text: text.clone() });
                headings.extend(is_heading.then_some(text));
            }
        }
    }
    Ok(facts)
}
