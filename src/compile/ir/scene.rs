//! What content can ask a page to draw.

use super::ValueSource;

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
}
