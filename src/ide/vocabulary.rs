//! The words of the language itself, which no pack declares.

use crate::compile::ir::Type;
use crate::source::{Message, msg};

pub const DECLARATIONS: &str = "effect enum event flow fn kind let menu modify offer on patch phrase private remove \
    replace set setting sheet tag template test var";
pub const KIND_MEMBERS: &str = "hook let phrase players present takes var visible";
pub const MEMBERS: &str = "modify offer on patch picture remove replace set template var";
pub const STATEMENTS: &str = "break for if let repeat return while";
pub const ACTIONS: &str = "chance emit pick run say";
pub const CHOICES: &str = "choose may";
pub const TEST_STATEMENTS: &str = "decide expect set start";
/// What may follow a whole value.
pub const JOINS: &str = "and at else has highest in is lowest mod of or weighted where";
pub const TYPES: &str = "Bool Int Percent Pile Set Tag Tally Text";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    Anywhere,
    /// Not in a formula.
    InActions,
    InTests,
    /// In tests and in strategies.
    InPlans,
}

pub struct BuiltIn {
    pub allowed: Allowed,
    /// The type of its result, unless that depends on its arguments.
    pub gives: Option<Type>,
    pub example: &'static str,
    pub doc: fn() -> Message,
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
    ($($allowed:ident $gives:ident $example:literal $doc:expr;)*) => {
        pub const BUILT_INS: &[BuiltIn] =
            &[$(BuiltIn { allowed: Allowed::$allowed, gives: $gives, example: $example, doc: || $doc },)*];
    };
}

built_ins! {
    Anywhere INT "count(x in SET where …)" msg!("editor-about-count");
    Anywhere BOOL "any(x in SET where …)" msg!("editor-about-any");
    Anywhere BOOL "all(… for x in SET where …)" msg!("editor-about-all");
    Anywhere INT "sum(… for x in SET where …)" msg!("editor-about-sum");
    Anywhere INT "min(… for x in SET else …)" msg!("editor-about-min");
    Anywhere INT "max(… for x in SET else …)" msg!("editor-about-max");
    Anywhere None "first(x in SET where …)" msg!("editor-about-first");
    Anywhere TEXT "list(x in SET where …)" msg!("editor-about-list");
    Anywhere TEXT "rules_of(thing)" msg!("editor-about-rules-of");
    Anywhere PERCENT "nearness(condition)" msg!("editor-about-nearness");
    Anywhere None "abs(number)" msg!("editor-about-abs");
    Anywhere None "following(definition)" msg!("editor-about-following");
    Anywhere None "top(pile)" msg!("editor-about-top");
    Anywhere None "bottom(pile)" msg!("editor-about-bottom");
    InActions INT "roll(sides)" msg!("editor-about-roll");
    InActions None "make(definition, …)" msg!("editor-about-make");
    InActions NOTHING "put_on(pile, thing)" msg!("editor-about-put-on");
    InActions NOTHING "put_under(pile, thing)" msg!("editor-about-put-under");
    InActions NOTHING "shuffle(pile)" msg!("editor-about-shuffle");
    InActions NOTHING "show_gauge(number, \"label\")" msg!("editor-about-show-gauge");
    InActions NOTHING "show_figure(number, \"label\")" msg!("editor-about-show-figure");
    InActions NOTHING "show_panel(\"title\")" msg!("editor-about-show-panel");
    InActions NOTHING "show_notice(\"title\")" msg!("editor-about-show-notice");
    InActions NOTHING "show_feature(\"title\")" msg!("editor-about-show-feature");
    InActions NOTHING "show_group(group)" msg!("editor-about-show-group");
    InActions NOTHING "show_mark(\"text\")" msg!("editor-about-show-mark");
    InActions NOTHING "show_card(thing)" msg!("editor-about-show-card");
    InActions NOTHING "show_place(thing)" msg!("editor-about-show-place");
    InActions NOTHING "show_piece(thing, count)" msg!("editor-about-show-piece");
    InActions NOTHING "show_border(one, other)" msg!("editor-about-show-border");
    InActions NOTHING "show_owner(player)" msg!("editor-about-show-owner");
    InActions NOTHING "point_at(thing)" msg!("editor-about-point-at");
    InPlans None "give(side, order(…))" msg!("editor-about-give");
    InPlans BOOL "allowed(side, order(…))" msg!("editor-about-allowed");
    InPlans NOTHING "reply(side, answer)" msg!("editor-about-reply");
    InPlans NOTHING "grant(demand)" msg!("editor-about-grant");
    InPlans NOTHING "refuse(demand)" msg!("editor-about-refuse");
    InTests NOTHING "resolve()" msg!("editor-about-resolve");
    InTests NOTHING "resolve_through(phase)" msg!("editor-about-resolve-through");
    InTests NOTHING "fix_roll(number)" msg!("editor-about-fix-roll");
    InTests NOTHING "load_dice(6, 1, …)" msg!("editor-about-load-dice");
    InTests NOTHING "seed(number)" msg!("editor-about-seed");
    InTests BOOL "offered(option)" msg!("editor-about-offered");
    InTests None "deciding()" msg!("editor-about-deciding");
    InTests BOOL "sees(player, thing)" msg!("editor-about-sees");
    InTests None "nth(definition, rank)" msg!("editor-about-nth");
}
