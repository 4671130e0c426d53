//! The types of values.

use super::KindId;

/// How `none` is held.
pub const NONE: i64 = i64::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: Base,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Int,
    Percent,
    Bool,
    Text,
    /// A definition, a variant or a tag, held as its position in its kind.
    Definition(KindId),
    /// A definition with its arguments, such as `curfew(north)`.
    Applied(KindId),
    /// A thing made during play, held as its rank of birth.
    Made(KindId),
    /// An entry such as `2 armed`, about things of this kind.
    Need(KindId),
    /// What `give` returns in a test.
    Given,
    /// What a statement gives.
    Nothing,
    /// Fits anything: the element of `none` and `[]`, and what `return` gives.
    Open,
    /// The result of a mistake that has been reported.
    Mistaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    One,
    Maybe,
    Set,
}

impl Base {
    pub const fn one(self) -> Type {
        Type { base: self, shape: Shape::One }
    }

    pub const fn maybe(self) -> Type {
        Type { base: self, shape: Shape::Maybe }
    }

    pub const fn set(self) -> Type {
        Type { base: self, shape: Shape::Set }
    }

    pub fn kind(self) -> Option<KindId> {
        match self {
            Self::Definition(kind) | Self::Applied(kind) | Self::Made(kind) => Some(kind),
            _ => None,
        }
    }

    pub fn can_be_in_a_set(self) -> bool {
        matches!(self, Self::Definition(_) | Self::Made(_) | Self::Need(_) | Self::Open | Self::Mistaken)
    }
}

impl Type {
    pub const INT: Self = Base::Int.one();
    pub const PERCENT: Self = Base::Percent.one();
    pub const BOOL: Self = Base::Bool.one();
    pub const TEXT: Self = Base::Text.one();
    pub const NOTHING: Self = Base::Nothing.one();
    pub const NEVER: Self = Base::Open.one();
    pub const MISTAKEN: Self = Base::Mistaken.one();

    pub fn is_mistaken(self) -> bool {
        self.base == Base::Mistaken
    }

    pub fn is_number(self) -> bool {
        self == Self::INT || self == Self::PERCENT
    }

    /// Whether a value may need more than one word.
    pub fn is_wide(self) -> bool {
        self.shape == Shape::Set || self.base == Base::Text
    }
}

/// The ends of a range, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub least: i64,
    pub most: i64,
}

impl Bounds {
    pub const INT: Self = Self { least: i32::MIN as i64, most: i32::MAX as i64 };

    pub fn contains(self, number: i64) -> bool {
        (self.least..=self.most).contains(&number)
    }
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.most {
            most if most == Self::INT.most => write!(out, "{}..", self.least),
            most => write!(out, "{}..{most}", self.least),
        }
    }
}
