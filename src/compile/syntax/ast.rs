//! The syntax tree: what was written, with no meaning attached yet.

use serde::{Deserialize, Serialize};

use crate::source::Span;

/// A name in composed form (NFC), perhaps written `pack::name`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Name {
    pub pack: Option<String>,
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct File {
    pub declarations: Vec<Declaration>,
    /// Names that a declaration with a syntax error may have meant to define.
    pub broken_names: Vec<String>,
    pub phrases: Vec<Phrase>,
    pub wordings: Vec<Wording>,
}

/// How rule text speaks of something.
#[derive(Debug, Serialize, Deserialize)]
pub struct Phrase {
    /// The name of what it stands before.
    pub about: Span,
    pub form: Option<Name>,
    pub text: Expr,
}

/// Words that a translation may replace.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wording {
    /// Says where it stands. Several may have the same.
    pub key: String,
    pub sort: Sort,
    pub span: Span,
    pub pieces: Vec<String>,
    /// A name for each value between the pieces.
    pub placeholders: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    Text,
    Phrase,
    Doc,
    /// The name of a definition that gives none.
    Name,
    /// A variant, a tag, a kind or a parameter.
    Word,
    /// A number that the story of a chapter may speak of.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    New,
    Private,
    Patch,
    Replace,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Declaration {
    Kind(Box<Kind>),
    Function(Box<Function>),
    Setting {
        name: Name,
        ty: Option<Box<TypeName>>,
        value: Expr,
        span: Span,
    },
    Tag(Name),
    Enum {
        name: Name,
        variants: Vec<Name>,
    },
    Event {
        name: Name,
        parameters: Vec<Parameter>,
        is_menu: bool,
    },
    Test(Box<Test>),
    Sheet(Sheet),
    Flow {
        body: Expr,
        span: Span,
    },
    /// What may also stand inside a definition.
    Member(Member),
}

/// A file with a definition in each row, or a patch. `pack` reads it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub mode: Mode,
    pub kind: Name,
    pub path: String,
    /// The place of the path.
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Test {
    pub title: String,
    pub level: Option<Name>,
    /// The title of the test whose level hands on to this one's.
    pub after: Option<(String, Span)>,
    pub players: Option<(i64, Span)>,
    pub seed: u64,
    pub body: Expr,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FunctionForm {
    Fn,
    Effect,
    /// `let name: Type = …`: a formula used without parentheses.
    Let,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Function {
    pub mode: Mode,
    pub form: FunctionForm,
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub returns: Option<TypeName>,
    pub priority: Option<(i64, Span)>,
    pub body: Expr,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Parameter {
    pub name: Name,
    pub ty: Option<TypeName>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TypeName {
    pub form: TypeForm,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum TypeForm {
    Named {
        name: Name,
        optional: bool,
    },
    Range(i64, Option<i64>),
    /// `Set of District`
    Collection {
        container: Name,
        element: Name,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub mode: Mode,
    pub name: Name,
    pub indices: Vec<Name>,
    pub ty: TypeName,
    pub initial: Option<Expr>,
    /// Its starting value is an argument of `make`.
    pub given: bool,
    pub visible_to: Option<Expr>,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Kind {
    pub mode: Mode,
    pub name: Name,
    pub set: Option<Name>,
    pub parent: Option<Name>,
    /// The type and the set of the things that its definitions make.
    pub makes: Option<(Name, Name)>,
    pub members: Vec<KindMember>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum KindMember {
    Field(FieldSignature),
    State(Variable),
    Hook { name: Name, parameters: Vec<Parameter> },
    Let(Function),
    InForce(Expr),
    Present(Expr),
    VisibleTo(Expr),
    Players { least: i64, most: i64, span: Span },
    OneAtATime,
    TakesParameters,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FieldSignature {
    pub name: Name,
    pub parameters: Option<Vec<Parameter>>,
    pub ty: TypeName,
    pub default: Option<Expr>,
    pub note: Option<FieldNote>,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FieldNote {
    BothWays,
    /// By default, the priority of what this hook does.
    From(Name),
    /// Known by its bare name in a definition that gives it, as a field or as a parameter.
    Named,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Definition {
    pub mode: Mode,
    pub is_template: bool,
    pub kind: Name,
    /// More than one name only where a patch reaches a nested definition.
    pub path: Vec<Name>,
    pub parameters: Option<Vec<Parameter>>,
    /// The path of the definition that it is `like`.
    pub like: Option<Vec<Name>>,
    pub members: Vec<Member>,
    pub doc: Option<String>,
    pub span: Span,
}

/// Large variants are boxed, since most members are fields.
#[derive(Debug, Serialize, Deserialize)]
pub enum Member {
    Field { name: Name, change: Option<BinaryOp>, value: Expr },
    Set { name: Name, value: Expr },
    Variable(Box<Variable>),
    HandOn(Vec<Expr>),
    OwnHook { name: Name, filter: Option<Box<Expr>>, body: Expr },
    Reaction(Box<Listener>),
    Modifier(Box<Listener>),
    Offer(Box<Offer>),
    Definition(Definition),
    Removal { kind: Name, path: Vec<Name> },
}

/// `on event(…) where … { … }` or `modify formula(…) where …: …`
#[derive(Debug, Serialize, Deserialize)]
pub struct Listener {
    pub target: Name,
    pub parameters: Vec<Parameter>,
    pub filter: Option<Expr>,
    pub body: Expr,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Offer {
    pub menu: Name,
    pub parameters: Vec<Parameter>,
    pub option: MenuOption,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MenuOption {
    pub name: Name,
    pub queries: Vec<Query>,
    pub filter: Option<Expr>,
    pub label: Expr,
    pub body: Option<Expr>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum MenuEntry {
    Option(Box<MenuOption>),
    Include { menu: Name, arguments: Vec<Expr>, filter: Option<Box<Expr>> },
}

/// `name in source where filter highest rank`
#[derive(Debug, Serialize, Deserialize)]
pub struct Query {
    pub name: Name,
    pub source: Expr,
    /// The source is a range of numbers, up to this one.
    pub up_to: Option<Expr>,
    pub filter: Option<Expr>,
    /// Whether the highest wins, and by what.
    pub best: Option<(bool, Expr)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Asking {
    pub may_decline: bool,
    pub player: Expr,
    pub prompt: Expr,
}

/// A statement or an expression.
#[derive(Debug, Serialize, Deserialize)]
pub struct Expr {
    pub form: Form,
    pub span: Span,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Form {
    Number(i64),
    Percent(i64),
    Bool(bool),
    None,
    /// One more piece of text than there are values between them.
    Text(Vec<String>, Vec<Expr>, Span),
    Name(Name),
    Call(Name, Vec<Expr>),
    Field(Box<Expr>, Name, Option<Vec<Expr>>),
    Index(Box<Expr>, Vec<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    List(Vec<Expr>),
    Tally(Vec<(i64, Name)>),
    /// `count(…)`, `sum(… for …)`, or with no name `[… for …]`.
    Over {
        name: Option<Name>,
        value: Option<Box<Expr>>,
        query: Box<Query>,
        fallback: Option<Box<Expr>>,
    },
    If(Vec<Arm>, Option<Box<Expr>>),
    Block(Vec<Expr>),
    Let(Name, Option<Box<TypeName>>, Box<Expr>),
    Assign(Box<Expr>, Option<BinaryOp>, Box<Expr>),
    For(Box<Query>, Box<Expr>),
    While(Box<Expr>, Box<Expr>),
    Repeat(Box<Expr>, Box<Expr>),
    Chance(Box<Expr>, Box<Expr>, Option<Box<Expr>>),
    Pick {
        query: Box<Query>,
        weight: Option<Box<Expr>>,
        body: Box<Expr>,
        otherwise: Option<Box<Expr>>,
    },
    Say(Box<Expr>, Option<Box<Expr>>),
    Emit(Name, Vec<Expr>, Option<Box<Expr>>),
    Run(Box<Expr>),
    Return(Option<Box<Expr>>),
    Break,
    /// With no body, its value is what was chosen.
    Choose {
        asking: Box<Asking>,
        query: Box<Query>,
        body: Option<Box<Expr>>,
        otherwise: Option<Box<Expr>>,
    },
    Menu {
        asking: Box<Asking>,
        entries: Vec<MenuEntry>,
        otherwise: Option<Box<Expr>>,
    },
    Expect(Box<Expr>),
    Start(Name, Vec<Expr>),
    Decide(Box<Expr>),
    Set(Name, Box<Expr>),
    /// A mistake that has already been reported.
    Invalid,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Arm {
    /// `if let binding = condition`
    pub binding: Option<Name>,
    pub condition: Expr,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Is,
    Has,
    Add,
    Subtract,
    Multiply,
    Divide,
    Of,
    Mod,
    At,
}

impl BinaryOp {
    /// Each operator with its spelling and how tightly it binds.
    pub const ALL: [(Self, &str, u8); 17] = [
        (Self::Or, "or", 1),
        (Self::And, "and", 2),
        (Self::Equal, "==", 4),
        (Self::NotEqual, "!=", 4),
        (Self::Less, "<", 4),
        (Self::LessOrEqual, "<=", 4),
        (Self::Greater, ">", 4),
        (Self::GreaterOrEqual, ">=", 4),
        (Self::Is, "is", 4),
        (Self::Has, "has", 4),
        (Self::Add, "+", 5),
        (Self::Subtract, "-", 5),
        (Self::Multiply, "*", 6),
        (Self::Divide, "/", 6),
        (Self::Of, "of", 6),
        (Self::Mod, "mod", 6),
        (Self::At, "at", 6),
    ];

    pub fn spelling(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}
