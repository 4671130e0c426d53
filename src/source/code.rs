//! The stable code of each diagnostic. A released code is never renamed or reused.

use super::{Diagnostic, Severity, Span, msg};

macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code { $($variant,)* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }
        }
    };
}

codes! {
    Encoding "encoding" Error,
    Manifest "manifest" Error,
    Dependency "dependency" Error,
    Limit "limit" Error,
    Syntax "syntax" Error,
    UnknownName "unknown-name" Error,
    UnknownField "unknown-field" Error,
    UnknownHook "unknown-hook" Error,
    AmbiguousName "ambiguous-name" Error,
    Duplicate "duplicate" Error,
    MissingField "missing-field" Error,
    WrongType "wrong-type" Error,
    WrongArguments "wrong-arguments" Error,
    MaybeNone "maybe-none" Error,
    NotState "not-state" Error,
    NotAFormula "not-a-formula" Error,
    NotConstant "not-constant" Error,
    Misplaced "misplaced" Error,
    Cycle "cycle" Error,
    NotPlayable "not-playable" Error,
    Overflow "overflow" Error,
    DivisionByZero "division-by-zero" Error,
    StepBudget "step-budget" Error,
    Fault "fault" Error,
    Expectation "expectation" Error,
    Conflict "conflict" Error,
    Picture "picture" Error,
    Sheet "sheet" Error,
    Shadowing "shadowing" Warning,
    HookCycle "hook-cycle" Warning,
    Convention "convention" Warning,
    OutOfRange "out-of-range" Warning,
    Unused "unused" Warning,
    NeverHolds "never-holds" Warning,
    NoAnswer "no-answer" Warning,
    NoSeat "no-seat" Warning,
    Unreachable "unreachable" Warning,
    ImpossibleChance "impossible-chance" Warning,
    MixedPriorities "mixed-priorities" Warning,
    AlwaysZero "always-zero" Warning,
    MissingTranslation "missing-translation" Warning,
    StaleTranslation "stale-translation" Warning,
    BrokenTranslation "broken-translation" Warning,
    UnverifiedTranslation "unverified-translation" Warning,
    MixedLanguages "mixed-languages" Warning,
    MissingPhrase "missing-phrase" Warning,
    BrokenRename "broken-rename" Warning,
    MisspeltAfter "misspelt-after" Warning,
    CaseClash "case-clash" Warning,
    OutsideLink "outside-link" Warning,
    HiddenConflict "hidden-conflict" Warning,
    PatchedTwice "patched-twice" Warning,
    OneWay "one-way" Warning,
}

impl Code {
    /// The warning that an author names in order to allow it.
    pub fn allowable(name: &str, span: Span) -> Result<Self, Box<Diagnostic>> {
        let warnings = Self::ALL.iter().copied().filter(|code| code.severity() == Severity::Warning);
        warnings.clone().find(|code| code.name() == name).ok_or_else(|| {
            let error = Diagnostic::new(Self::UnknownName, span, msg!("no-such-warning", name = name));
            error.suggest(name, warnings.map(Self::name)).or_hint(msg!("explain-lists-warnings")).into()
        })
    }
}
