//! The words of the language itself, which no pack declares.

use crate::compile::ir::Type;

pub const DECLARATIONS: &str = "effect enum event flow fn kind let menu modify offer on patch phrase private remove \
    replace set setting tag test var";
pub const KIND_MEMBERS: &str = "hook let phrase players present takes var visible";
pub const MEMBERS: &str = "modify offer on patch picture remove replace set var";
pub const STATEMENTS: &str = "break for if let repeat return while";
pub const ACTIONS: &str = "chance emit pick run say";
pub const CHOICES: &str = "choose may";
pub const TEST_STATEMENTS: &str = "decide expect set start";
/// What may follow a whole value.
pub const JOINS: &str = "and else has highest in is lowest of or where";
pub const TYPES: &str = "Bool Int Percent Pile Set Tag Tally Text";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    Anywhere,
    /// Not in a formula.
    InActions,
    InTests,
}

pub struct BuiltIn {
    pub allowed: Allowed,
    /// Where that does not depend on its arguments.
    pub gives: Option<Type>,
    pub example: &'static str,
    pub doc: &'static str,
}

impl BuiltIn {
    pub fn name(&self) -> &'static str {
        self.example.split('(').next().unwrap_or_default()
    }
}

const INT: Option<Type> = Some(Type::INT);
const BOOL: Option<Type> = Some(Type::BOOL);
const TEXT: Option<Type> = Some(Type::TEXT);
const PERCENT: Option<Type> = Some(Type::PERCENT);
const NOTHING: Option<Type> = Some(Type::NOTHING);

macro_rules! built_ins {
    ($($allowed:ident $gives:ident $example:literal $doc:literal)*) => {
        pub const BUILT_INS: &[BuiltIn] =
            &[$(BuiltIn { allowed: Allowed::$allowed, gives: $gives, example: $example, doc: $doc },)*];
    };
}

built_ins! {
    Anywhere INT "count(x in SET where …)" "How many match."
    Anywhere BOOL "any(x in SET where …)" "Whether one matches."
    Anywhere BOOL "all(… for x in SET where …)" "Whether it holds for each. True if none matches."
    Anywhere INT "sum(… for x in SET where …)" "The total."
    Anywhere INT "min(… for x in SET else …)" "The least. Also `min(a, b)`."
    Anywhere INT "max(… for x in SET else …)" "The greatest. Also `max(a, b)`."
    Anywhere None "first(x in SET where …)" "The first that matches, or `none`."
    Anywhere TEXT "list(x in SET where …)" "Their names as one text, with commas."
    Anywhere TEXT "rules_of(thing)" "What it does, in words."
    Anywhere PERCENT "nearness(condition)" "How near a formula or a field is to being true."
    Anywhere None "top(pile)" "What is on top, or `none`. It stays in the pile."
    Anywhere None "bottom(pile)" "What is at the bottom, or `none`. It stays in the pile."
    InActions INT "roll(sides)" "A number from 1 to `sides`, at random."
    InActions None "make(definition, …)" "Puts a new one in play. The other values fill each `var … given`."
    InActions NOTHING "put_on(pile, thing)" "Moves it to the top of the pile."
    InActions NOTHING "put_under(pile, thing)" "Moves it to the bottom of the pile."
    InActions NOTHING "shuffle(pile)" "Puts the pile in a random order."
    InActions NOTHING "show_gauge(number, \"label\")" "Draws a gauge above the map."
    InActions NOTHING "show_figure(number, \"label\")" "Draws a number on the latest piece, place or card, or in a feature."
    InActions NOTHING "show_panel(\"title\")" "Starts a panel of cards."
    InActions NOTHING "show_notice(\"title\")" "Starts a panel that stands out."
    InActions NOTHING "show_feature(\"title\")" "Starts a panel that is always in sight, beside the map."
    InActions NOTHING "show_group(group)" "Puts the latest place in a group, named by a text or a thing."
    InActions NOTHING "show_mark(\"text\")" "Draws a word on the latest piece, place or card."
    InActions NOTHING "show_card(thing)" "Draws a card in the latest panel."
    InActions NOTHING "show_place(thing)" "Draws a place on the map."
    InActions NOTHING "show_piece(thing, count)" "Draws a piece on the latest place or card."
    InActions NOTHING "show_border(one, other)" "Draws a line between two places. A third value names its kind."
    InActions NOTHING "show_owner(player)" "Gives the latest piece, place or card that player's colour."
    InTests None "give(side, order(…))" "Plans an order. Keep the result with `let` to read its `outcome`."
    InTests BOOL "allowed(side, order(…))" "Whether a player would be offered it."
    InTests NOTHING "reply(side, answer)" "Chooses an answer to the news."
    InTests NOTHING "grant(demand)" "Grants a demand."
    InTests NOTHING "refuse(demand)" "Refuses a demand."
    InTests NOTHING "resolve()" "Plays to the end of the turn."
    InTests NOTHING "resolve_through(phase)" "Plays to the end of the next phase of that name."
    InTests NOTHING "fix_roll(number)" "Every later `chance` rolls this number."
    InTests NOTHING "load_dice(6, 1, …)" "What the next calls of `roll` give."
    InTests NOTHING "seed(number)" "Starts chance afresh from another seed."
    InTests BOOL "offered(option)" "Whether that could be decided."
    InTests None "deciding()" "The player being asked, or `none`."
    InTests BOOL "sees(player, thing)" "Whether that player knows of it."
    InTests None "nth(definition, rank)" "One of those made from a definition, in the order they entered play."
}
