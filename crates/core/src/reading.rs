//! What a caller says about a text, that the text does not say itself.

use serde::{Deserialize, Serialize};

use crate::kind::Kind;

/// What a character or token of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Meaning {
    /// As `#`.
    Wall,
    /// As `.`.
    Floor,
    /// One coin, as `$`.
    Gold,
    /// A sleeping monster.
    Monster,
    /// As `@`.
    Start,
}

/// What the text does not say. Start from the default and change the fields you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ParseOptions {
    /// The puzzle to expect. It is detected by default.
    pub kind: Option<Kind>,
    /// A dungeon's health. If the text gives another, this one wins, with a warning.
    pub hp: Option<i64>,
    /// Meanings for a map's characters, ours included.
    pub legend: Vec<(char, Meaning)>,
    /// More of the legend, for tokens of any length, such as `"WALL"` or `"17"`.
    pub tokens: Vec<(String, Meaning)>,
    /// The layers of a Tiled map to read, by name. Where several have a tile, the top one shows.
    pub layers: Vec<String>,
}
