//! Generates a chapter of the usual size, or a multiple of it.

/// How many orders have each priority in the game that the turn comes from, with an effect of that priority.
const ORDERS: [(usize, &str); 6] = [
    (14, "for u in crew { lay_low(u) }"),
    (9, "search(us, here)"),
    (41, "raid(us, here)"),
    (1, "pick u in here.units where u.side == them { assassinate(u) }"),
    (30, "riot(here)"),
    (441, "here.unrest += 2; chance 40% { opinion += direction(us) }"),
];

/// 536 orders and 12 districts for each of `size`, and 40 units for each of `crowd`.
pub fn chapter(size: usize, crowd: usize) -> String {
    let districts = 12 * size;
    let mut text = String::from("tag armed\nfaction reds { side: revolution }\nfaction blues { side: law }\n");
    text += "unit red { side: revolution; faction: reds; tags: [armed]; money: 900; on work { here.unrest -= 1 } }\n";
    text += "unit blue { side: law; faction: blues; tags: [armed]; money: 900; influence: 1 }\n";
    text.extend(
        (0..districts)
            .map(|n| format!("district d{n} {{ borders: [d{}]; unrest: {} }}\n", (n + 1) % districts, n % 50)),
    );
    let bodies = ORDERS.iter().flat_map(|&(count, body)| std::iter::repeat_n(body, count * size));
    for (n, body) in bodies.enumerate() {
        let side = ["revolution", "law"][n % 2];
        text += &format!("order o{n}(here: District) {{\n  text: \"Order {n}.\"\n  side: {side}\n  money: {}\n", n % 3);
        text += &format!(
            "  needs: [1 armed]\n  requires: here.unrest < {} and heat < 100\n  do {{ {body} }}\n}}\n",
            40 + n % 60
        );
    }
    text += "level long {\n  turns: 20\n  on start {\n    for s in sides { s.stipend = 5 }\n";
    text.extend((0..40 * crowd).map(|n| format!("    spawn({}, d{})\n", ["red", "blue"][n % 2], n / 2 % districts)));
    text + "  }\n}\n"
}
