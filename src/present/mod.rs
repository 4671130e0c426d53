//! Puts a game into words and into data that can be drawn. It never knows how either reaches a screen.

#[cfg(feature = "tools")]
pub mod atlas;
pub mod ruletext;
#[cfg(feature = "tools")]
pub mod scene;
pub mod words;
