//! A chapter on `base`. The rival's secret orders are those called `secret_…`, and any that moves a hidden unit or
//! recruits a `spy`.

use super::declarations::{Draft, Holder, Owner};
use super::grammar::{Grammar, Level};
use super::language::OPENING;

pub const PLAYERS: [&str; 2] = ["revolution", "law"];

/// A covert unit is one that the viewer never sees. Any other is revealed only after open code has placed it.
const CITY: [(&str, &str); 9] = [
    ("patch kind unit", "var covert: Bool"),
    ("district north", "borders: [south]; unrest: 30"),
    ("district south", "borders: [east]; income: 1"),
    ("district east", ""),
    ("faction ours", "side: VIEWER"),
    ("faction theirs", "side: RIVAL"),
    ("unit guard", "side: RIVAL; faction: theirs; tags: [armed]"),
    ("unit spy", "side: RIVAL; faction: theirs; hidden: true; covert: true; strength: 0"),
    ("unit scout", "side: VIEWER; faction: ours; hidden: true; tags: [armed]"),
];

/// Turns off the rules of `base` through which hidden units and the dice change what both sides see.
const CALM: &str = "
set exposed_units = 0
set crackdown_heat = 101
set uprising_unrest = 101
set pool_news_chance = 0%
set demand_chance = 0%
modify coup_chance(): 0%
modify secession_chance(f): 0%
modify search_chance(u): 0%
modify may_move(u, to) where u.hidden and u.side == RIVAL: value and u.covert
modify refusal_chance(f): if f.loyalty < 40 { 100% } else { 0% }
";

const OF_THE_CITY: &str = r#"
    District: north
    District: south
    District: east
    AllDistrict: districts
    ReadSetDistrict: $District.borders
    ReadMaybePlayer: $District.holder
    ReadInt: heat
    ReadInt: $District.unrest
    ReadInt: $Player.money
    ReadInt: turns_left(watch($District))
    ReadInt secret: turns_left(intrigue($District, 1))
    ReadInt secret: count(all_statuses)
    Write public: heat += $Int
    Write public: opinion -= $Int
    Write public: $District.unrest += $Int
    Write public: $District.influence += 9 * $Int
    Write public: $Player.money += $Int
    Write public: theirs.loyalty -= $Int
    Census secret: count(units) + count(all_statuses)
    Plain: true
    Plain: heat < 20
    Plain: us.money > 1

    Unit secret: $Agent
    AllUnit: open_units
    AllUnit secret: units
    ReadSetUnit secret: $District.units
    ReadDistrict secret: $Unit.district
    ReadPlayer: $Unit.side
    ReadBool: $Unit.hidden
    ReadBool: ($Unit is armed)
    Act public: if count(open_units) < 6 { let @u = spawn(guard, $District) $(Block @u:Unit) }
    Act public: if count(open_units) < 6 { let @u = spawn(spy, $(secret District)); @u.covert = false $(Block @u:Unit) }
    Act: if count(units) < 10 { let @u = spawn(spy, $(secret District)) $(secret Block @u:Agent) }
    Act public: for @u in $SetUnit where @u.hidden { @u.district = $District; reveal(@u) }
    Act public: for @u in $SetUnit { hide(@u) }
    Act: for @u in $(secret SetUnit) where @u.hidden and @u.side == RIVAL { relocate(@u, $(secret District)) }
    Act: for @u in $(secret SetUnit) where @u.covert { kill(@u) }
    Act public: kill($Unit)
    Act: wiretap(RIVAL, $(secret District))
    Act public: impose(watch($District), $Digit)
    Act public: lift(watch($District))
    Act public: impose(marked($Unit), 2)
    Act public: if rumours < 3 { rumours += 1; impose(marked(spawn(spy, $(secret District))), 2) }
    Act: impose(intrigue($(secret District), 1), $(secret Int))
    Act: lift(intrigue($(secret District), 1))
    Act public: raise(bread)
    Act public: pledge(peace)
    Act public: if count(buildings) < 3 { erect(press, $District) }
    Act reckless: riot($District)
    Act reckless: assault($Player, $District)
    Act reckless: raid($Player, $District)
    Act reckless: wiretap($Player, $District)
    Act reckless: arrest($Unit)
    Act reckless: defect(theirs)
    Act reckless: transform($Unit, spy)
    Act reckless: publish(tidings)
"#;

const HOLDERS: [Holder; 4] = [
    Holder { heading: "unit spy", names: "self:Unit us:Player", is_open: "not self.covert" },
    Holder { heading: "status watch(here: District)", names: "here:District", is_open: "true" },
    Holder { heading: "status intrigue(here: District, n: 0..3)", names: "here:District n:Int", is_open: "false" },
    Holder { heading: "upgrade zeal", names: "us:Player", is_open: "true" },
];

const SUBJECTS: [&str; 17] = [
    "heat",
    "opinion",
    "north.unrest",
    "south.influence",
    "RIVAL.money",
    "RIVAL.ap",
    "guard #1.district",
    "guard #1.strength",
    "spy #1.district",
    "spy #2.hidden",
    "presence(RIVAL, north)",
    "marked #1._turns",
    "move",
    "recruit",
    "tidings",
    "defy",
    "prevail",
];

pub fn write(mut grammar: Grammar) -> Draft {
    grammar.has_secret_luck = true;
    let players = Owner { heading: "patch kind side", sort: "Player", definition: "patch side law" };
    let mut draft = Draft::new(grammar, players, false);
    for (heading, members) in CITY {
        draft.add(heading, members);
    }
    draft.add("", "tag armed\nvar rumours: 0..9\nlet open_units: Set of Unit = [u in units where not u.covert]");
    if draft.grammar.level == Level::Open {
        draft.add("", CALM);
    }
    draft.grammar.learn(OF_THE_CITY);
    draft.add_things("District");
    draft.add_things("Unit");
    draft.holders.extend(HOLDERS);
    draft.owners.push(Owner { heading: "patch kind district", sort: "District", definition: "district south" });
    draft.owners.push(Owner { heading: "patch kind unit", sort: "Unit", definition: "unit guard" });
    draft.subjects.extend(SUBJECTS.map(String::from));
    draft.modifiers("district_income(d)", "d:District", "Int", "open");
    draft.modifiers("stealth(u)", "u:Unit", "Int", "secret");
    draft.grammar.learn("ReadInt: district_income($District)\nReadInt secret: $Unit.stealth");
    draft.declare_some();
    add_hooks(&mut draft);
    add_orders(&mut draft);
    draft.add(
        "level only",
        &format!(
            r#"turns: 3
            on start {{
              revolution.money = 5; law.money = 5
              spawn(guard, north); spawn(scout, south); spawn(spy, east)
              {OPENING}
            }}
            on start {{ $Deeds }}
            hand on heat, ledger, north.unrest, ace.holder
            objective prevail {{ side: RIVAL; goal: $Bool; judged: at_end }}
            hint advice {{ text: "$(secret Words)"; requires: $(secret Bool) }}"#
        ),
    );
    draft.add("level sequel", "turns: 1");
    draft.describe(&["district north", "unit guard", "patch side law", "level only", HOLDERS[1].heading]);
    draft
}

fn add_hooks(draft: &mut Draft) {
    // Where a unit of the rival is hidden, its district is a secret, so open code is not given `here`.
    draft.add("unit guard", "on work where $(Bool self:Unit) { $(Block self:Unit us:Player) }");
    draft.add(
        "unit spy",
        r#"on work where self.covert { say "Seen: $(secret Words)" $(secret Block self:Agent here:District) }"#,
    );
    draft.add(HOLDERS[1].heading, "on expired { $(Block here:District) }");
    draft.add(HOLDERS[2].heading, "known_to: [RIVAL]\non start { say \"Begun\" $(secret Block here:District) }");
    draft.add(HOLDERS[3].heading, "side: VIEWER; money: 1");
    draft.add("status marked(u: Unit)", "on end { $(secret Block u:Unit) }");
    draft.add(
        "",
        "template building workshop { side: VIEWER; on work { here.unrest += $Int } }
         building press like workshop { money += 1 }
         demand bread { faction: ours; may_grant: $(secret Bool); on granted { heat -= 1 } }
         promise peace { faction: theirs; deadline: 2; goal: $Bool }
         news tidings {
           turn: 2
           requires: $Bool
           text: \"$(secret Words)\"
           answer defy { side: VIEWER; requires: $(secret Bool); do { $(Block us:Player) } }
           answer comply { }
         }",
    );
    draft.add("", "on phase_ends(phase) where phase == work { emit unveiled(); for t in open_tokens { $(Block t:Token) } $Deeds }");
    let events = [
        ("turn_begins()", "", "open"),
        ("phase_ends(phase)", "", "secret"),
        ("revealed(u)", "u:Unit", "open"),
        ("arrived(u)", "u:Unit", "secret"),
        ("order_done(s, o)", "s:Player", "secret"),
        ("captured(d, s)", "d:District s:Player", "open"),
    ];
    for _ in 0..draft.grammar.below(3) {
        let (event, names, level) = draft.grammar.pick(&events);
        draft.reaction(event, names, level, "");
    }
}

fn add_orders(draft: &mut Draft) {
    let parameters = [
        ("", ""),
        ("(d: District)", "d:District"),
        ("(c: Colour, n: 1..2)", "c:Colour n:Int"),
        ("(u: Unit)", "u:Unit"),
        ("(t: Token, b: Bool)", "t:Token b:Bool"),
    ];
    // The viewer's own orders are judged on the viewer's view, so their terms may read anything.
    let own = "side: VIEWER; requires: turn < 2 or $(secret Bool NAMES); ap: min(1, $(secret Int NAMES)); priority: 3";
    let secret = "side: RIVAL; secret: true; requires: turn < 2 or $(secret Bool NAMES); ap: min(2, $Digit)";
    for (stem, terms, level) in [
        ("own_", own, "open"),
        ("shared_", "requires: $Plain", "open"),
        ("secret_", secret, "secret"),
        ("secret_", secret, "secret"),
    ] {
        // The rival could name a covert token in an open order.
        let (declared, names) = draft.grammar.pick(&parameters[..if stem == "shared_" { 4 } else { 5 }]);
        let (name, names) = (draft.grammar.new_name(stem), format!("{names} us:Player"));
        let more = draft.grammar.pick(&["", "cooldown: 1", "once_a_turn: true", "through: theirs", "phase: moves"]);
        let terms = terms.replace("NAMES", &names);
        draft.add("", &format!("order {name}{declared} {{\n{terms}\n{more}\ndo {{ $({level} Block {names}) }}\n}}"));
        draft.subjects.push(name);
    }
    draft.add(
        "",
        "order secret_agent(u: Unit, here: District) {
           side: RIVAL; secret: true; ap: 0; requires: u.covert
           do {
             emit meddled(1 + here.income)
             if let t = first(t in all_tokens where t.covert highest t.rank + $(secret Int here:District)) {
               $(secret Deeds u:Agent t:Covert here:District)
             }
           }
         }
         order secret_ear(here: District) { side: RIVAL; secret: true; do { wiretap(us, here) } }
         order muster(here: District) { side: VIEWER; needs: [1 armed]; do { $(Block here:District) } }",
    );
}
