//! The bundled `outlook` formulas lead the bots into no plain mistake.

use fronde::{Bot, Content};

use crate::support::{load, plan, setup};

/// What `search` picks in a game where each thing comes at two prices, and in no other way differs.
#[test]
fn of_two_things_that_differ_only_in_price_the_cheap_one_is_bought() {
    for (kind, fields) in [("unit", "faction: f; influence: 2"), ("building", "influence: 2"), ("upgrade", "ap: 3")] {
        let text = format!(
            "district a {{ }}
             faction f {{ side: revolution }}
             {kind} dear {{ side: revolution; {fields}; money: 4 }}
             {kind} cheap {{ side: revolution; {fields}; money: 1 }}
             level l {{
               turns: 8
               on start {{ revolution.money = 12; revolution.stipend = 4; a.influence = -20 }}
               objective o {{ side: revolution; judged: at_end; goal: a.holder == us }}
             }}"
        );
        let taken = plan(&mut Content::from_text("prices", &text).start(&setup(None, None, 0)).unwrap(), "search");
        assert!(taken.contains(&"cheap".into()) && !taken.contains(&"dear".into()), "{kind}: {taken:?}");
    }
}

#[test]
fn in_arcs_a_card_is_not_given_up_for_the_initiative_alone() {
    let (content, bot) = (load("content/arcs", &[]), "search:60".parse::<Bot>().unwrap());
    let (mut game, mut offered, mut seized) = (content.start(&setup(None, Some(3), 100)).unwrap(), 0, 0);
    game.stop_story();
    while game.deciding().is_some() && offered < 20 {
        let (option, view) = (bot.choose(&game), game.view(None).unwrap());
        let seizes = |id: &String| id.starts_with("seize(");
        offered += usize::from(view.option_ids().iter().any(seizes));
        seized += usize::from(seizes(&view.option_ids()[option]));
        game.decide(option).unwrap();
    }
    assert!(offered == 20 && seized <= 4, "{seized} of {offered}");
}
