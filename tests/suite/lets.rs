//! A kind's `let` has the value that it had as the body started, and faults only where it is needed.

use fronde::Content;

const GAME: &str = "
kind player (players) { players 1..1 }
player one { }
var total: Int
event bell()
menu chores()
fn price() -> Int { 1 }
effect hire() { m.workers += 1 }
kind mill (mills) {
  var workers: 0..9
  let share: Int = 100 / self.workers
  rich: Bool = false
  in force always
  hook tick
}
flow { run m.tick; emit bell(); choose by one \"Which?\" { include chores(); option rest \"Rest\"; option nap \"Nap\" }; none }
";

/// The code of the failure of each test in a whole game.
fn failures(text: &str) -> Vec<Option<String>> {
    let files = [("g/pack.toml", "[pack]\nname = \"g\"\nversion = \"1.0.0\"\n"), ("g/g.fronde", text)];
    let results =
        Content::from_files("g", &[], files).unwrap().test("").unwrap_or_else(|error| panic!("{text}: {error}"));
    results.into_iter().map(|result| result.failure.map(|failure| failure.code().to_owned())).collect()
}

#[test]
fn every_sort_of_condition_guards_a_let() {
    for (members, steps) in [
        ("on tick where self.workers > 0 { total += share }", "run m.tick"),
        ("on tick where self.workers > 0 and share > 1 { total += share }", "run m.tick"),
        ("on tick { if self.workers > 0 { total += share } }", "run m.tick"),
        ("on tick { if self.workers == 0 { return }; hire(); total += share }", "run m.tick"),
        ("on tick { total += 1; total += if self.workers == 0 { -1 } else { share - 1 } }", "run m.tick"),
        ("on tick { if self.workers > 0 { total += share }; if self.workers > 5 { total += share } }", "run m.tick"),
        ("on tick { if self.workers > 0 { self.workers = 0; total += share } }", "run m.tick"),
        ("on tick { repeat self.workers { self.workers -= 1; total += share / 2 } }", "run m.tick"),
        ("on tick { total += sum(share for x in mills where x.workers > 0) }", "run m.tick"),
        ("on bell() where self.workers > 0 and share > 1 { total += share }", "emit bell()"),
        ("modify price() where self.workers > 0 and share > 1: share + 1", "total = price() - 1"),
        ("modify price(): if self.workers == 0 { value } else { share + 1 }", "total = price() - 1"),
        ("rich: not (self.workers == 0 or share < 1)", "if m.rich { total = 50 }"),
        (
            "offer grind in chores() where self.workers > 0 and share > 1 \"Grind {share}\" { total += share }",
            "start flow; if offered(grind) { decide grind }",
        ),
        (
            "on tick { choose by one \"?\" { option grind where self.workers > 0 \"{share}\" { total += share }; option a \"A\"; option b \"B\" } }",
            "start flow; if offered(grind) { decide grind }",
        ),
    ] {
        let text = format!(
            "{GAME}mill m {{ {members} }}
test \"idle\" {{ {steps}; expect total == 0 }}
test \"busy\" {{ m.workers = 2; {steps}; expect total == 50 }}"
        );
        assert_eq!(failures(&text), [None, None], "{members}");
    }
}

#[test]
fn a_let_that_is_needed_still_faults() {
    for body in ["total += share", "hire(); total += share"] {
        let text = format!("{GAME}mill m {{ on tick {{ {body} }} }}\ntest \"t\" {{ run m.tick }}");
        assert_eq!(failures(&text), [Some("division-by-zero".into())], "{body}");
    }
}

/// Random statements that read `share` and change what it depends on.
fn statements(seed: &mut u64, depth: u32, is_in_a_loop: bool) -> String {
    let below = |seed: &mut u64, count: u64| {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (*seed >> 33) % count
    };
    let mut lines = Vec::new();
    for _ in 0..=below(seed, 3) {
        let condition =
            ["self.workers > 2", "total / 2 * 2 == total", "total > 40 and share > 20"][below(seed, 3) as usize];
        lines.push(match below(seed, if depth == 0 { 7 } else { 12 }) {
            0 => "total += share".into(),
            1 => "total += 1".into(),
            2 => "hire()".into(),
            3 => "total += hired() + share".into(),
            4 => "self.workers = 1 + share / 20".into(),
            5 => format!("if {condition} {{ {} }}", if is_in_a_loop { "break" } else { "total += 3" }),
            6 => format!("if {condition} {{ return }}"),
            7 => format!("if {condition} {{ {} }}", statements(seed, depth - 1, is_in_a_loop)),
            8 => {
                let [then, otherwise] = [(); 2].map(|()| statements(seed, depth - 1, is_in_a_loop));
                format!("if {condition} {{ {then} }} else {{ {otherwise} }}")
            }
            9 => format!("repeat 2 {{ {} }}", statements(seed, depth - 1, true)),
            10 => format!("repeat 2 {{ {}; return }}", statements(seed, depth - 1, true)),
            _ => format!("for x in mills where {condition} {{ {} }}", statements(seed, depth - 1, true)),
        });
    }
    lines.join("\n")
}

#[test]
fn a_let_keeps_its_first_value_whatever_the_body_changes() {
    const BODIES: usize = 300;
    let mut text = String::from(
        "kind player (players) { players 1..1 }\nplayer one { }\nvar total: Int\nflow { none }
kind mill (mills) { var workers: 1..9 }\nmill m { }\nmill other { }
kind job (jobs) { let share: Int = 100 / m.workers; hook implicit; hook explicit }
effect hire() { m.workers += 1 }\neffect hired() -> Int { hire(); 1 }\n",
    );
    for n in 0..BODIES {
        let body = statements(&mut (n as u64), 3, false).replace("self.", "m.");
        let copied = body.replace("share", "first_share");
        text += &format!(
            "job j{n} {{ on implicit {{ {body} }}\n on explicit {{ let first_share = 100 / m.workers\n{copied} }} }}
test \"{n}\" {{ for workers in 1..4 {{
  m.workers = workers; total = workers; run j{n}.explicit; let expected = total
  m.workers = workers; total = workers; run j{n}.implicit; expect total == expected
}} }}\n"
        );
    }
    assert_eq!(failures(&text), vec![None; BODIES]);
}
