//! What content can ask a page to draw.

use super::ValueSource;
use crate::source::Span;

/// A file that a definition names as its `picture` or its `backdrop`.
#[derive(Clone, Debug)]
pub struct NamedPicture {
    /// The name of its pack, then its path.
    pub id: String,
    /// From the folder of the pack that names it.
    pub path: String,
    pub span: Span,
}

/// A `show_…` statement. A gauge or a figure knows what its value is read from, if that is one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneWord {
    Gauge(Option<ValueSource>),
    Figure(Option<ValueSource>),
    Panel,
    Notice,
    Mark,
    Card,
    Place,
    Piece,
    Border,
    Owner,
    Feature,
    Group,
    /// `point_at`, of a thing or of a number.
    Pointer(Option<ValueSource>),
}
