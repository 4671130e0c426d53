//! A simulation's results as JSON, which is the same for every reader.

use serde_json::{Map, Value as Json, json};

use crate::source::Message;
use crate::tools::sim::probe::Exploit;
use crate::tools::sim::probe::judgement::{Judged, is_a_hole, shift_of, subjects};
use crate::tools::sim::verdicts::Verdict;
use crate::tools::sim::{Caution, Rate, Run, judge, quantile};

/// Programs tell gates apart by their words, so these are the same for every reader.
fn verdict_as_json(Verdict { gate, passed, found }: &Verdict) -> Json {
    let found = found.as_ref().map(Message::in_english).unwrap_or_default();
    json!({ "gate": gate.in_english(), "passed": passed, "found": found })
}

fn run_as_json(run: &Run) -> Json {
    let (heading, tally) = (&run.heading, &run.tally);
    let rates: Map<String, Json> =
        heading.players.iter().map(|player| (player.clone(), json!(run.tally.win_rate(player)))).collect();
    let band = |(turn, values)| json!({ "turn": turn, "low": quantile(values, 10), "median": quantile(values, 50), "high": quantile(values, 90) });
    let gauges: Map<String, Json> =
        tally.gauges.iter().map(|(name, turns)| (name.clone(), turns.iter().map(band).collect())).collect();
    let of_side =
        |side: &String| tally.comebacks(side).map(|(won, games)| (side.clone(), json!({ "games": games, "won": won })));
    let comebacks: Map<String, Json> = heading.players.iter().filter_map(of_side).collect();
    let mut json = json!({
        "level": heading.level,
        "bots": heading.bots,
        "settings": heading.settings,
        "seed": (!heading.is_a_playtest).then_some(heading.first_seed),
        "games": tally.games,
        "decisions": tally.decisions,
        "wins": tally.wins,
        "win_rates": rates,
        "stars": tally.stars,
        "turns": tally.turns,
        "orders": tally.orders,
        "games_with_order": tally.games_with_order,
        "orders_on_offer": tally.orders_on_offer,
        "comebacks": comebacks,
        "tallies": tally.things,
        "gauges": gauges,
        "not_seen": { "games": tally.games_watched, "lines": tally.unseen },
        "faulty_games": tally.faulty_games,
        "faults": tally.faults,
        "gates": judge(run).iter().map(verdict_as_json).collect::<Json>(),
        "ways_to_win": tally.ways_to_win,
        "exploits": tally.probe.exploits.iter().map(|exploit| exploit_as_json(run, exploit)).collect::<Json>(),
        "stopped": tally.was_stopped,
    });
    if heading.is_a_probe {
        json["orders"] = subjects(run).iter().map(subject_as_json).collect();
        json["shape"] = shape_as_json(run);
    }
    json
}

fn subject_as_json(Judged { side, kind, id, usage, shift, worth }: &Judged) -> Json {
    json!({
        "id": id,
        "kind": kind,
        "side": side,
        "offered": usage.offered,
        "given": usage.given,
        "games_offered": usage.games_offered,
        "games_given": usage.games_given,
        "setbacks": usage.setbacks,
        "shift": shift,
        "verdict": worth,
    })
}

fn exploit_as_json(run: &Run, exploit: &Exploit) -> Json {
    let mut json = json!(exploit);
    (json["win_rate"], json["is_a_hole"]) =
        (json!(Rate::of(exploit.wins, exploit.games)), json!(is_a_hole(run, exploit)));
    json
}

fn shape_as_json(run: &Run) -> Json {
    let probe = &run.tally.probe;
    let gains = probe.with_a_stronger_bot.iter().flat_map(|(side, bots)| {
        let gain = move |(bot, &swings)| json!({ "side": side, "bot": bot, "shift": shift_of(swings, probe.games, Caution::USUAL) });
        bots.iter().map(gain)
    });
    json!({
        "games": probe.games,
        "decided_on": probe.decided_on,
        "changes_of_lead": probe.changes_of_lead,
        "comebacks": probe.comebacks,
        "stronger_bots": gains.collect::<Json>(),
    })
}

/// A shard also carries its raw counts, for the merge.
pub fn as_json(runs: &[Run], is_a_shard: bool) -> Json {
    let mut json = if let [only] = runs {
        run_as_json(only)
    } else {
        json!({ "runs": runs.iter().map(run_as_json).collect::<Vec<_>>() })
    };
    if is_a_shard {
        json["shard"] = json!(runs);
    }
    json
}

pub fn runs_in(text: &str) -> serde_json::Result<Vec<Run>> {
    #[derive(serde::Deserialize)]
    struct Shard {
        shard: Vec<Run>,
    }
    serde_json::from_str(text).map(|file: Shard| file.shard)
}
