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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOptions {
    /// The puzzle to expect. It is detected by default.
    pub kind: Option<Kind>,
    /// A dungeon's health. If the text gives another, this one wins, with a warning.
    pub hp: Option<i64>,
    /// Meanings for a map's characters, ours included, or for tokens such as `"WALL"` and `"17"`.
    pub legend: Vec<(String, Meaning)>,
    /// The layers of a Tiled map to read, by name. Where several have a tile, the top one shows.
    pub layers: Vec<String>,
    /// Which of a text's several puzzles to read, from 0.
    pub puzzle: Option<usize>,
    /// How to settle what the text leaves in doubt, in the words of a [`Choice`]'s options.
    pub assume: Vec<String>,
}

/// One way to read a text that was refused for having several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What sets this reading apart, in English.
    pub label: String,
    /// The options of the refused call, with what it takes to get this reading.
    pub options: ParseOptions,
}

impl Choice {
    #[doc(hidden)]
    pub fn new(
        label: String,
        options: &ParseOptions,
        change: impl FnOnce(&mut ParseOptions),
    ) -> Self {
        let mut options = options.clone();
        change(&mut options);
        Self { label, options }
    }
}
