//! The expressions and statements of the language, and the kinds that every generated program has.

pub const CORE: &str = r#"
    Digit: 0
    Digit: 1
    Digit: 2
    Digit: 3
    Int: $Digit
    Int: 7
    Int: turn
    Int: ($Int + $Int)
    Int: ($Int - $Int)
    Int: ($Int * $Digit)
    Int: ($Int / max(1, $Int))
    Int: ($Int mod max(1, $Int))
    Int: abs($Int)
    Int: ([$Int, $Digit, $Int] at $Int)
    Int: (-$Int)
    Int: min($Int, $Int)
    Int: ($Percent of $Int)
    Int: (if $Bool { $Int } else { $Int })
    Int: sum($(Int @n:Int) for @n in 1..$Digit)
    Int: $ReadInt
    Int: $ReadInt
    Int: $ReadInt
    Int: $IntOfThings
    Int: $IntOfThings
    Int reckless: ($Int / (turn - $Digit))
    Int reckless: ((turn + $Int) * 268435456)
    Percent: 25%
    Percent: ($Int * 1%)
    Percent: ($Percent + $Percent)
    Percent: $ReadPercent
    Bool: true
    Bool: (turn > 1)
    Bool: ($Int < $Int)
    Bool: ($Int >= $Int)
    Bool: ($Int == $Int)
    Bool: ($Percent > $Percent)
    Bool: ($Bool and $Bool)
    Bool: ($Bool or $Bool)
    Bool: (not $Bool)
    Bool: $ReadBool
    Bool: $ReadBool
    Bool: $BoolOfThings
    Bool: $BoolOfThings
    Bool secret: ($Text == $Text)
    Text: "plain"
    Text: "$Words"
    Text: "$Words, $Words"
    Text: (if $Bool { $Text } else { $Text })
    Text: $ReadText
    Text: $TextOfThings
    Words: été \{so\}
    Words: {$Int} or {$Percent}
    Words: {$Bool}
    Words: {$Text}
    Words: $WordsOfThings
    Words: $WordsOfThings
    Words: $WordsOfThings

    Statement: $Write
    Statement: $Write
    Statement: $Write
    Statement: $Control
    Statement: $Control
    Statement: $StatementOfThings
    Statement: $Call
    Statement: $Act
    Statement: $Act
    Statement: $Say
    Statement asks: $Ask
    Statement asks: $Ask
    Statement public: $(secret Write)
    Statement public: $(secret Act)
    Deed: $Write
    Deed: $Write
    Deed: $Act
    Deed: $Act
    Deed: $Call
    Deed: $Say
    Control: if $Bool { $Block }
    Control: if $Bool { $Block } else if $Bool { $Block } else { $Block }
    Control: repeat min(2, $Int) { $Block }
    Control: for @n in 1..$Digit { $(Block @n:Int) if $(Bool @n:Int) { break } }
    Control: let @n = 0; while @n < 2 and $Bool { @n += 1 $(Block @n:Int) }
    Control: let @n = $Int; @n -= $Int $(Block @n:Int)
    Control: let @t = $Text $(Block @t:Text)
    Control public: if $(secret Bool) { $(secret Block) }
    Control public: chance 100% { $Block }
    Control luck: chance $Percent { $Block } else { $Block }
    Control luck: let @n = $Int + roll(6) $(Block @n:Int)
    Control reckless: ledger += roll($Int)
    Control reckless: while $Bool { $Block break }
    Say public: say "$Words"
    Say public: say "$Words" to $Player
    Say: say "$(secret Words)" to RIVAL
    Say: say "{$Covert} knows $(secret Words)"

    Asking public: by $Player "Choose $Words"
    Asking secret: by RIVAL "Secretly $Words"
    Ask: let @n = choose @m in 0..2 $Asking $(Block @n:Int)
    Ask: choose $Asking { option @a "A $Words" { $Block }; option @b(@n in 1..2) where $(Bool @n:Int) "B {@n}" { $(Block @n:Int) } }
    Ask: $AskOfThings
    Ask: $AskOfThings
"#;

/// The rules for each sort of thing, which `THING` stands for.
pub const OF_THINGS: &str = r#"
    THING: $ReadTHING
    SetTHING: $AllTHING
    SetTHING: $AllTHING
    SetTHING: $ReadSetTHING
    SetTHING: [$THING, $THING]
    SetTHING: ($SetTHING + $SetTHING)
    SetTHING: ($SetTHING - $THING)
    SetTHING: [@x in $SetTHING where $(Bool @x:THING)]
    SetTHING: [$(THING @c:Card) for @c in $SetCard]
    MaybeTHING: first(@x in $AllTHING)
    MaybeTHING: first(@x in $SetTHING where $(Bool @x:THING))
    MaybeTHING: first(@x in $SetTHING highest $(Int @x:THING))
    MaybeTHING: $ReadMaybeTHING
    MaybeTHING: $ReadMaybeTHING
    GivenMaybeTHING: none
    GivenMaybeTHING: $THING
    GivenMaybeTHING: $MaybeTHING
    IntOfThings: count($SetTHING)
    IntOfThings: sum($(Int @x:THING) for @x in $SetTHING)
    IntOfThings: max($(Int @x:THING) for @x in $SetTHING else 0)
    IntOfThings: (if let @x = $MaybeTHING { $(Int @x:THING) } else { $Int })
    IntOfThings reckless: min($(Int @x:THING) for @x in $SetTHING)
    BoolOfThings: any(@x in $SetTHING where $(Bool @x:THING))
    BoolOfThings: all($(Bool @x:THING) for @x in $SetTHING)
    BoolOfThings: ($SetTHING has $THING)
    BoolOfThings: ($MaybeTHING == $GivenMaybeTHING)
    TextOfThings: list("{@x} $(Words @x:THING)" for @x in $SetTHING else "nobody")
    WordsOfThings: {$THING}
    WordsOfThings: {$MaybeTHING} of {$SetTHING}
    StatementOfThings: for @x in $SetTHING where $(Bool @x:THING) { $(Block @x:THING) }
    StatementOfThings: if let @x = $MaybeTHING { $(Block @x:THING) }
    StatementOfThings luck: pick @x in $SetTHING lowest $(Int @x:THING) { $(Block @x:THING) } else { $Block }
    StatementOfThings luck: pick @x in $SetTHING weighted $(Int @x:THING) { $(Block @x:THING) } else { $Block }
    AskOfThings: may choose @x in $SetTHING $Asking { $(Block @x:THING) } else { $Block }
    AskOfThings reckless: let @y = choose @x in $SetTHING $Asking $(Block @y:THING)
"#;

/// A covert token is one that the viewer never sees, so secret code may make any number of them. The others are made
/// by open code, and come and go. A bond is hidden along with its target, and a plot keeps its scheme's arguments.
///
/// So that twins are sure to differ, the rival's secret choices send `meddled`, and open code sends `unveiled` each turn.
pub const KINDS: &str = r#"
enum Colour { red, green, blue }
setting revision: Int = 0
var edition: Int = revision
var ledger: Int
var deck: Pile of Card visible to none
var table: Pile of Card
var last_scheme: Scheme?
var shadow: Token?
var shadows: Set of Token
var memo: Text = "Nothing yet"
var is_password_out: Bool
var password: Int visible to if is_password_out { players } else { [RIVAL] }
event meddled(n: Int)
event unveiled()
on meddled(n) where not is_password_out { password += n }
on meddled(n) { for t in all_tokens where not t.shown { t.mark += n } }
on unveiled() { edition = revision; password = turn; is_password_out = turn == 2 }
let open_tokens: Set of Token = [t in all_tokens where not t.covert]
let open_bonds: Set of Bond = [b in all_bonds where not b.target.covert]
"#;

/// Each kind or definition, with its first members.
pub const DEFINITIONS: [(&str, &str); 12] = [
    (CARD, "var holder: Player?\nin force when self.holder != none\nlinks: Set of Card = [] both ways"),
    ("card ace", "links: [queen]"),
    ("card knave", ""),
    ("card queen", ""),
    ("card king", "holder: VIEWER"),
    (
        TOKEN,
        "var covert: Bool given\nvar shown: Bool\nvar mark: 0..9\nin force always\n\
         var rank: 0..9 given visible to RIVAL\n\
         visible to if self.shown { players } else { players - VIEWER }",
    ),
    ("token pawn", ""),
    ("token rook", "mark: 2"),
    (BOND, "var target: Token given\nvar witness: Token given visible to RIVAL"),
    ("bond oath", ""),
    (
        "kind scheme (scheme_types) makes Plot (all_plots)",
        "takes parameters\nis_known: Bool = true\nvisible to if self.is_known { players } else { [RIVAL] }",
    ),
    ("scheme ambush(t: Token, c: Colour)", ""),
];
pub const CARD: &str = "kind card (cards)";
pub const TOKEN: &str = "kind token (token_types) makes Token (all_tokens)";
pub const BOND: &str = "kind bond (bond_types) makes Bond (all_bonds)";

pub const OF_KINDS: &str = r#"
    Census secret: count(all_tokens) + count(all_bonds) + count(all_plots) + password
    Colour: Colour.red
    Colour: Colour.blue
    AllColour: Colour
    Player: VIEWER
    Player: RIVAL
    AllPlayer: players
    Card: ace
    Card: knave
    Card: queen
    AllCard: cards
    ReadSetCard: $Card.links
    ReadSetCard: [@c in table]
    ReadSetCard: [@c in VIEWER.hand]
    ReadSetCard secret: [@c in deck]
    ReadSetCard secret: [@c in $Player.hand]
    ReadMaybeCard: top(table)
    ReadMaybeCard secret: top(deck)
    ReadMaybeCard secret: bottom($Player.hand)
    ReadMaybePlayer: $Card.holder
    ReadInt: count($Player.hand)
    ReadInt: count(deck)
    Act public: $Card.holder = $GivenMaybePlayer
    Act public: if let @c = top(table) { put_under(deck, @c) }
    Act public: if let @c = top(deck) { put_on(RIVAL.hand, @c) }
    Act public: if let @c = bottom(VIEWER.hand) { put_on(table, @c) }
    Act public: shuffle(deck)
    Act: if let @a = top(deck) { if let @b = first(@c in RIVAL.hand lowest $(secret Int @c:Card)) { put_on(RIVAL.hand, @a); put_under(deck, @b) } }
    Act: if let @c = top(deck) { put_under(deck, @c) }
    Act reckless: put_on($Player.hand, $Card)
    Act reckless: table -= $Card

    TokenType: pawn
    TokenType: rook
    Token secret: $Covert
    Token: $Bond.target
    Token secret: $Bond.witness
    AllToken: open_tokens
    AllToken secret: all_tokens
    AllBond: open_bonds
    AllBond secret: all_bonds
    ReadBool: ($Token is $TokenType)
    ReadInt secret: $Token.mark
    ReadInt secret: $Token.rank
    ReadInt secret: sum(@b.witness.rank + @b.witness.mark + @b.target.mark for @b in all_bonds)
    ReadInt secret: count(all_plots)
    ReadMaybeToken secret: shadow
    ReadSetToken secret: shadows
    ReadText secret: memo
    WordsOfThings secret: {last_scheme} {list(@p.type for @p in all_plots)}
    Act public: if count(open_tokens) < 5 { let @t = make($TokenType, false, $(secret Int)); @t.shown = $Bool $(Block @t:Token) }
    Act: if count(all_tokens) < 9 { let @t = make($(secret TokenType), true, $(secret Int)) $(secret Block @t:Covert) }
    Act: if let @t = first(@u in all_tokens where @u.covert highest $(secret Int @u:Token)) { $(Block @t:Covert) }
    Act public: for @t in $SetToken { @t.mark = $(Int @t:Token); @t.shown = true }
    Act public: for @t in $SetToken { @t.shown = false }
    Act: for @t in $(secret SetToken) where not @t.shown { @t.mark = $(secret Int @t:Token) }
    Act public: if count(open_bonds) < 3 { make(oath, $Token, $Covert) }
    Act public: if count(open_bonds) < 3 { make(oath, $Token, $(secret Token)) }
    Act: if count(all_bonds) < 6 { make(oath, $Covert, $(secret Token)) }
    Act public: if count(@p in all_plots where @p.is_known) < 3 { make(ambush($Covert, $Colour)) }
    Act: if count(all_plots) < 6 { make(treason($(secret Player), $(secret Bool))) }
    Act public: last_scheme = ambush($Covert, $Colour)
    Act public: last_scheme = ambush($Token, $Colour)
    Act public: shadows += $Token
    Write: shadow = $Covert
    Write: shadow = none
    Write: shadows += $Covert
    Write: shadows -= $Covert
    Write: memo = "{$Covert} has $(secret Words)"
    Write public: ledger += $Int
    Act reckless: repeat 70 - count(all_tokens) { make(pawn, $Bool, 1) }
"#;

/// Every game has a covert token from the start, and open code has said so in `memo`.
pub const OPENING: &str = r#"
for c in cards { put_on(deck, c) }
put_on(table, ace); put_on(VIEWER.hand, king); put_on(RIVAL.hand, queen)
let agent = make(pawn, true, 3)
memo = "{agent} is about"
let herald = make(rook, false, 5)
herald.shown = true
make(oath, herald, agent)
$(Block agent:Covert herald:Token)
"#;
