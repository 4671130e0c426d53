//! Declares state, formulas, effects and the rest. Each may use only those before it, so that none calls itself.

use std::collections::BTreeMap;

use super::grammar::{Grammar, Level};
use super::language::{self, BOND, CARD, TOKEN};

/// A definition that is sometimes in force, and so can hold reactions, modifiers and offers.
#[derive(Clone, Copy)]
pub struct Holder {
    /// How it is declared. If this is empty, it is the top of the file.
    pub heading: &'static str,
    /// The names that are known inside, as a hole lists them.
    pub names: &'static str,
    /// A condition that keeps its open code from running where its being in force is a secret.
    pub is_open: &'static str,
}

/// A kind that can be given state, fields and hooks.
#[derive(Clone, Copy)]
pub struct Owner {
    pub heading: &'static str,
    pub sort: &'static str,
    /// The heading of one of its definitions.
    pub definition: &'static str,
}

/// A program that is being written.
pub struct Draft<'e> {
    pub grammar: Grammar<'e>,
    /// The members of each definition, by its heading.
    members: BTreeMap<&'static str, Vec<String>>,
    /// The sorts of things that a set can hold.
    things: Vec<&'static str>,
    pub holders: Vec<Holder>,
    pub owners: Vec<Owner>,
    /// Whether effects may stop to ask a player.
    can_ask: bool,
    /// What `why` can be asked about.
    pub subjects: Vec<String>,
}

/// The sorts of which there may be none to name.
const MADE: [&str; 3] = ["Token", "Bond", "Unit"];

impl<'e> Draft<'e> {
    pub fn new(grammar: Grammar<'e>, players: Owner, can_ask: bool) -> Self {
        let mut draft = Self {
            grammar,
            members: BTreeMap::new(),
            things: Vec::new(),
            holders: vec![
                Holder { heading: "", names: "", is_open: "true" },
                Holder { heading: "card king", names: "self:Card", is_open: "true" },
                Holder { heading: "token pawn", names: "self:Token", is_open: "not self.covert" },
            ],
            owners: vec![
                players,
                Owner { heading: CARD, sort: "Card", definition: "card knave" },
                Owner { heading: TOKEN, sort: "Token", definition: "token rook" },
                Owner { heading: BOND, sort: "Bond", definition: "bond oath" },
            ],
            can_ask,
            subjects: [
                "ledger",
                "password",
                "shadow",
                "last_scheme",
                "pawn #1.mark",
                "pawn #2.mark",
                "rook #1.mark",
                "oath #1.witness",
            ]
            .map(String::from)
            .into(),
        };
        draft.grammar.learn(language::CORE);
        draft.grammar.learn(language::OF_KINDS);
        for sort in ["Colour", "Player", "Card", "Token", "Bond"] {
            draft.add_things(sort);
        }
        draft.add("", language::KINDS);
        for (heading, members) in language::DEFINITIONS {
            draft.add(heading, members);
        }
        draft.add("scheme treason(p: Player, b: Bool)", "is_known: false");
        draft.add(players.heading, "var hand: Pile of Card visible to self");
        draft
    }

    pub fn add_things(&mut self, sort: &'static str) {
        self.things.push(sort);
        self.grammar.learn(&language::OF_THINGS.replace("THING", sort));
    }

    /// Fills in a template, as members of a definition or at the top of the file.
    pub fn add(&mut self, heading: &'static str, template: &str) {
        let text = self.grammar.write(template);
        self.members.entry(heading).or_default().push(text);
    }

    pub fn text(&self) -> String {
        let written = |(heading, members): (&&str, &Vec<String>)| match *heading {
            "" => members.join("\n") + "\n",
            _ => format!("{heading} {{\n{}\n}}\n", members.join("\n")),
        };
        self.members.iter().map(written).collect()
    }

    pub fn declare_some(&mut self) {
        for _ in 0..3 + self.grammar.below(6) {
            self.variable();
        }
        for _ in 0..4 + self.grammar.below(8) {
            let declare = self.grammar.pick(&[
                Self::variable,
                Self::formula,
                Self::formula,
                Self::field,
                Self::effect,
                Self::effect,
                Self::event,
                Self::hook,
                Self::setting,
            ]);
            declare(self);
        }
        // Both ways do the same, so only the line that `why` names could tell them apart.
        for condition in ["$(secret ReadInt) > 1", "$(secret Census) > 5", "$(secret Bool)"] {
            self.add("", &format!("on unveiled() {{ if {condition} {{\nledger += 1\n}} else {{\nledger += 1\n}} }}"));
        }
    }

    /// Names, texts and what is drawn are worked out on a view, so they may read anything.
    pub fn describe(&mut self, definitions: &[&'static str]) {
        let common =
            ["card ace", "card queen", "token pawn", "token rook", "bond oath", "scheme ambush(t: Token, c: Colour)"];
        for &heading in common.iter().chain(definitions) {
            for field in ["name", "text"] {
                if self.grammar.one_in(3) {
                    self.add(
                        heading,
                        &format!(r#"{field}: "The {{$(secret Census) + $(secret Int)}} $(secret Words)""#),
                    );
                }
            }
        }
        self.add(
            "",
            r#"on board(p) { say "{memo}\t{shadow}\t{shadows}\t{last_scheme}\t{top(deck)}" $(free Block p:Player) }
            on guide(p) { for t in all_tokens { say "{t} {t.text} {rules_of(t)} $(secret Words t:Token p:Player)" } }
            on page(p) {
              show_gauge($(secret Int), "Gauge")
              for c in $(secret SetCard) { show_place(c); show_border(c, ace); show_figure($(secret Int c:Card), "Figure") }
              show_panel("Panel $(secret Words)")
              for t in $(secret SetToken) { show_card(t); show_figure(t.mark); show_mark("$(secret Words t:Token)") }
              for b in all_bonds { show_card(b); show_piece(b.witness, 1); show_owner($(secret Player)) }
              for s in all_plots { show_card(s.type) }
            }"#,
        );
        for _ in 0..self.grammar.below(4) {
            let (sort, subject) = (self.value_sort(), self.grammar.pick(&self.things));
            let header = format!("fn @view_(it: {subject}) -> {}", spelt(&sort));
            self.add("", &format!("{header} {{ $(secret {} it:{subject}) }}", given(&sort)));
        }
    }

    fn level(&mut self) -> &'static str {
        self.grammar.pick(&["open", "open", "secret"])
    }

    /// A sort that always has a value to give.
    fn value_sort(&mut self) -> String {
        let thing = self.grammar.pick(&self.things);
        match self.grammar.below(9) {
            0..=2 => "Int".into(),
            3 => "Bool".into(),
            4 => "Text".into(),
            5 => "Percent".into(),
            6 => format!("Set{thing}"),
            7 if !MADE.contains(&thing) => thing.into(),
            _ => format!("Maybe{thing}"),
        }
    }

    fn parameters(&mut self) -> Parameters {
        let parameter = |_| {
            let sort = if self.grammar.one_in(2) { self.grammar.pick(&self.things).into() } else { self.value_sort() };
            (self.grammar.new_name("p"), sort)
        };
        let all: Vec<_> = (0..3).map(parameter).collect();
        Parameters(all[..self.grammar.below(3)].into())
    }

    /// Sometimes a phrase, for the declaration that follows.
    fn phrase(&mut self, parameters: &Parameters) -> String {
        let values = parameters.each(" and ", |name, _| format!("{{{name}}}"));
        if self.grammar.one_in(2) { format!("phrase \"the thing[s] of {values}\"\n") } else { String::new() }
    }

    fn setting(&mut self) {
        let name = self.grammar.new_name("rate");
        self.add("", &format!("setting {name}: 0..9 = $Digit"));
        self.grammar.learn(&format!("ReadInt: {name}"));
    }

    fn variable(&mut self) {
        let (name, sort) = (self.grammar.new_name("v"), self.value_sort());
        let owner = self.grammar.one_in(2).then(|| self.grammar.pick(&self.owners));
        let (indices, at) = self.grammar.pick(&[
            ("", ""),
            ("", ""),
            ("", ""),
            ("[Colour]", "[$Colour]"),
            ("[Player, Card]", "[$Player, $Card]"),
        ]);
        let declared = match &*sort {
            "Int" => self.grammar.pick(&["Int", "0..9 = $Digit", "-5..40", "0.."]).into(),
            "Text" => self.grammar.pick(&["Text", "Text = \"at first\""]).into(),
            "Colour" => "Colour = green".into(),
            "Player" => "Player = RIVAL".into(),
            "Card" => "Card = king".into(),
            "District" => "District = south".into(),
            _ => spelt(&sort),
        };
        let place = owner.map_or(format!("{name}{at}"), |owner| format!("${}.{name}{at}", owner.sort));
        let value = format!("${}", given(&sort));
        let mut changes = vec![format!("= {value}")];
        if sort == "Int" || sort.starts_with("Set") {
            changes.extend([format!("+= {value}"), format!("-= {value}")]);
        }
        let writes = |flags: &str, place: &str| -> String {
            changes.iter().map(|change| format!("Write {flags}: {place} {change}\n")).collect()
        };
        let is_of_a_player = owner.is_some_and(|owner| owner.sort == "Player");
        let mut meddling = String::new();
        let (audience, rules) = match self.grammar.below(7) {
            0..=2 => {
                let audience = self.grammar.pick(&["", "", "visible to VIEWER", "visible to $SetPlayer"]);
                let mut rules = format!("Read{sort}: {place}\n{}", writes("public", &place));
                if place.starts_with("$Token") {
                    rules += &format!("Write secret: $Covert.{name}{at} = {value}");
                }
                (audience.into(), rules)
            }
            3 if is_of_a_player => {
                let rules = writes("public", &place) + &writes("secret", &place.replacen("$Player", "RIVAL", 1));
                ("visible to self".into(), format!("Read{sort} secret: {place}\n{rules}"))
            }
            // It is given an open value as it comes into sight, and is not secret again until it is covered.
            3..=5 if owner.is_none() && indices.is_empty() => {
                let gate = self.grammar.new_name("is_out");
                self.add("", &format!("var {gate}: Bool"));
                let rules = format!(
                    "Read{sort} secret: {name}
                     Write secret: if not {gate} {{ {name} = {value} }}
                     Write public: {name} = {value}; {gate} = true
                     Write public: {gate} = false"
                );
                (format!("visible to if {gate} {{ players }} else {{ [RIVAL] }}"), rules)
            }
            _ => {
                let audience = self.grammar.pick(&["none", "RIVAL", "($(secret SetPlayer) - VIEWER)"]);
                let rules = format!("Read{sort} secret: {place}\n{}", writes("secret", &place));
                if !owner.is_some_and(|owner| MADE.contains(&owner.sort)) {
                    meddling = format!("on meddled(n) {{ {} = $(secret {} n:Int) }}", place, given(&sort));
                }
                (format!("visible to {audience}"), rules)
            }
        };
        let phrase = self.phrase(&Parameters(Vec::new()));
        self.add(
            owner.map_or("", |owner| owner.heading),
            &format!("{phrase}var {name}{indices}: {declared} {audience}"),
        );
        self.add("", &meddling);
        self.grammar.learn(&rules);
        self.subjects.push(example(&place));
        let shown = match owner {
            Some(Owner { sort, .. }) => format!(r#"for it in $(secret All{sort}) {{ say "{{it.{name}{at}}}" }}"#),
            None => format!(r#"say "{{{place}}}""#),
        };
        self.add("", &format!("on board(p) {{ {shown} }}"));
    }

    fn formula(&mut self) {
        let (name, sort, level) = (self.grammar.new_name("f"), self.value_sort(), self.level());
        let (parameters, ty) = (self.parameters(), spelt(&sort));
        let (phrase, names) = (self.phrase(&parameters), parameters.in_scope());
        let value = format!("$({level} {} {names})", given(&sort));
        let call = if parameters.0.is_empty() && self.grammar.one_in(2) {
            self.add("", &format!("{phrase}let {name}: {ty} = {value}"));
            name.clone()
        } else {
            let early = self.grammar.pick(&["".into(), format!("if $({level} Bool {names}) {{ return {value} }}\n")]);
            self.add("", &format!("{phrase}fn {name}({}) -> {ty} {{\n{early}{value}\n}}", parameters.declared()));
            format!("{name}({})", parameters.arguments())
        };
        let modified = if call == name { name } else { format!("{name}({})", parameters.names()) };
        self.modifiers(&modified, &names, &sort, level);
        self.grammar.learn(&format!("Read{sort} {level}: {call}"));
        self.subjects.push(example(&call));
    }

    fn field(&mut self) {
        let (name, sort, level) = (self.grammar.new_name("g"), self.value_sort(), self.level());
        let Owner { heading, sort: owner, definition } = self.grammar.pick(&self.owners);
        // A made thing has the fields of its definition, which is then what `self` means.
        let own = if MADE.contains(&owner) { String::new() } else { format!("self:{owner}") };
        let value = format!("$({level} {} {own})", given(&sort));
        let phrase = self.phrase(&Parameters(vec![("self".into(), owner.into())]));
        self.add(heading, &format!("{phrase}{name}: {} = {value}", spelt(&sort)));
        self.add(definition, &format!("{name}: {value}"));
        self.modifiers(&format!("{name}(it)"), &format!("it:{owner}"), &sort, level);
        self.grammar.learn(&format!("Read{sort} {level}: ${owner}.{name}"));
        self.subjects.push(example(&format!("${owner}.{name}")));
    }

    /// One of the holders, the names known in it, and a condition for code of some level there.
    fn somewhere(&mut self, level: &str, names: &str) -> (&'static str, String, String) {
        let holder = self.grammar.pick(&self.holders);
        let names = format!("{names} {}", holder.names);
        let guard = if level == "open" && self.grammar.level == Level::Open { holder.is_open } else { "true" };
        let condition = format!("where {guard} and $({level} Bool {names})");
        (holder.heading, names, condition)
    }

    pub fn modifiers(&mut self, modified: &str, names: &str, sort: &str, level: &str) {
        for _ in 0..self.grammar.below(3) {
            let (heading, names, condition) = self.somewhere(level, names);
            let value = format!("$({level} {} value:{sort} {names})", given(sort));
            self.add(heading, &format!("modify {modified} {condition}: {value}"));
        }
    }

    /// The power of a new effect, hook or event, and the flags of a rule that sets it off.
    fn powers(&mut self, level: &str) -> (&'static str, &'static str) {
        match level {
            "open" if self.can_ask && self.grammar.one_in(3) => ("asking", "public asks"),
            "open" => ("", "public"),
            _ => ("", "secret"),
        }
    }

    fn effect(&mut self) {
        let (name, level, parameters) = (self.grammar.new_name("e"), self.level(), self.parameters());
        let ((power, flags), names) = (self.powers(level), parameters.in_scope());
        let header = format!("{}effect {name}({})", self.phrase(&parameters), parameters.declared());
        let (body, call) = (format!("$({level} {power} Block {names})"), format!("{name}({})", parameters.arguments()));
        if self.grammar.one_in(3) {
            self.add("", &format!("{header} -> Int {{ {body} $({level} Int {names}) }}"));
            self.grammar.learn(&format!("Call {flags}: let @n = {call} $(Block @n:Int)"));
        } else {
            self.add("", &format!("{header} {{ if $({level} Bool {names}) and turn > 2 {{ return }} {body} }}"));
            self.grammar.learn(&format!("Call {flags}: {call}"));
        }
    }

    fn event(&mut self) {
        let (name, level, parameters) = (self.grammar.new_name("came"), self.level(), self.parameters());
        let ((power, flags), phrase) = (self.powers(level), self.phrase(&parameters));
        self.add("", &format!("{phrase}event {name}({})", parameters.declared()));
        for _ in 0..1 + self.grammar.below(2) {
            self.reaction(&format!("{name}({})", parameters.names()), &parameters.in_scope(), level, power);
        }
        let emit = format!("emit {name}({})", parameters.arguments());
        self.grammar.learn(&format!("Call {flags}: {emit}\nCall reckless asks: {emit} by $Player"));
    }

    pub fn reaction(&mut self, event: &str, names: &str, level: &str, power: &str) {
        let (heading, names, condition) = self.somewhere(level, names);
        self.add(heading, &format!("on {event} {condition} {{ $({level} {power} Block {names}) }}"));
    }

    fn hook(&mut self) {
        let (name, level) = (self.grammar.new_name("hook"), self.level());
        let ((power, flags), Owner { heading, sort, definition }) =
            (self.powers(level), self.grammar.pick(&self.owners));
        let known = self.grammar.new_name("known");
        let names = format!("self:{sort} by:Player {known}:Int");
        self.add(heading, &format!("hook {name}(by: Player)\nlet {known}: Int = $({level} Int self:{sort})"));
        let mut body = format!("$({level} {power} Block {names})");
        if sort == "Token" && level == "secret" {
            body += r#"if self.covert { say "Overheard: $(secret Words)" }"#;
        }
        self.add(definition, &format!("on {name} where $({level} Bool {names}) {{ {body} }}"));
        self.grammar.learn(&format!("Call {flags}: for @x in $Set{sort} {{ run @x.{name}($Player) }}"));
    }

    pub fn offer(&mut self, menu: &str, level: &str) {
        let (heading, names, condition) = self.somewhere(level, "p:Player");
        let thing = self.grammar.pick(&self.things);
        let header = format!("offer @deed(x in $({level} Set{thing})) in {menu}(p) {condition}");
        let names = format!("{names} x:{thing}");
        self.add(heading, &format!(r#"{header} "Do {{x}}" {{ $({level} asking Block {names}) }}"#));
    }
}

/// Each name with its sort.
struct Parameters(Vec<(String, String)>);

impl Parameters {
    fn each(&self, separator: &str, write: fn(&str, &str) -> String) -> String {
        self.0.iter().map(|(name, sort)| write(name, sort)).collect::<Vec<_>>().join(separator)
    }

    fn declared(&self) -> String {
        self.each(", ", |name, sort| format!("{name}: {}", spelt(sort)))
    }

    fn names(&self) -> String {
        self.each(", ", |name, _| name.into())
    }

    fn in_scope(&self) -> String {
        self.each(" ", |name, sort| format!("{name}:{sort}"))
    }

    fn arguments(&self) -> String {
        self.each(", ", |_, sort| format!("${}", given(sort)))
    }
}

/// The type of a sort, as the language writes it.
fn spelt(sort: &str) -> String {
    match (sort.strip_prefix("Set"), sort.strip_prefix("Maybe")) {
        (Some(member), _) => format!("Set of {member}"),
        (_, Some(thing)) => format!("{thing}?"),
        _ => sort.into(),
    }
}

/// The sort of what may stand where a type is known, which is the only place for a bare `none`.
fn given(sort: &str) -> String {
    if sort.starts_with("Maybe") { format!("Given{sort}") } else { sort.into() }
}

/// A template that reads something, with its holes filled in as a question to `why`.
fn example(template: &str) -> String {
    let examples = [
        ("$Int", "1"),
        ("$Bool", "true"),
        ("$Colour", "red"),
        ("$Player", "RIVAL"),
        ("$Card", "knave"),
        ("$Token", "rook #1"),
        ("$Bond", "oath #1"),
        ("$District", "north"),
        ("$Unit", "guard #1"),
    ];
    examples.iter().fold(template.into(), |text: String, (hole, value)| text.replace(hole, value))
}
