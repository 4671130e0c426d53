//! A game with its own flow. The rival makes their secret choices in `conspire`, whose prompts start with "Secretly".

use super::declarations::{Draft, Owner};
use super::grammar::Grammar;
use super::language::OPENING;

pub const PLAYERS: [&str; 2] = ["first_player", "second_player"];

pub fn write(grammar: Grammar) -> Draft {
    let players = Owner { heading: "kind player (players)", sort: "Player", definition: "player second_player" };
    let mut draft = Draft::new(grammar, players, true);
    let seats = draft.grammar.pick(&["players 2..3", "players 3"]);
    draft.add(players.heading, seats);
    for heading in ["player first_player", "player second_player", "player third_player"] {
        draft.add(heading, "");
    }
    draft.add("kind level (levels)", "one at a time");
    draft.add("level only", "");
    draft.add(
        "",
        "var turn: 0..
         event board(viewer: Player)
         event guide(viewer: Player)
         event page(viewer: Player?)
         menu deeds(p: Player)
         menu misdeeds(p: Player)",
    );
    draft.declare_some();
    for _ in 0..draft.grammar.below(3) {
        draft.offer("deeds", "open");
        draft.offer("misdeeds", "secret");
    }
    draft.add("", "fn outlook(p: Player) -> Int { $(secret Int p:Player) }");
    // The first two options are always there, so that the rival is asked at least once in every game.
    draft.add(
        "",
        r#"effect conspire() {
          repeat 4 {
            choose by RIVAL "Secretly" {
              option rest "Rest" { break }
              option recruit(n in 1..2) "Recruit" { emit meddled(n); let t = make($TokenType, true, n) $(secret asking Block t:Covert n:Int) }
              option guide(t in [u in all_tokens where u.covert]) "Guide {t}" { $(secret Deeds t:Covert) }
              option dream(n in 0..2) "Dream" { $(secret asking Block n:Int) }
              include misdeeds(RIVAL)
            }
          }
        }"#,
    );
    draft.add(
        "",
        &format!(
            r#"flow {{
              {OPENING}
              repeat 3 {{
                turn += 1
                conspire()
                for p in players {{
                  may choose by p "Act on $(Words p:Player)" {{
                    include deeds(p)
                    option act(n in 0..1) "Act {{n}}" {{ $(asking Block p:Player n:Int) }}
                    option use(t in $SetToken) "Use {{t}}" {{ $(asking Block p:Player t:Token) }}
                  }}
                }}
                emit unveiled()
                $(asking Block)
                $(Deeds herald:Token agent:Covert)
              }}
              $MaybePlayer
            }}"#
        ),
    );
    draft.describe(&["player first_player", "player second_player", "level only"]);
    draft
}
