//! Puzzles as text: reading what people paste, and writing what reads back.
//!
//! Each of the [`READERS`] says yes, no or why not, in time linear in the input, and feeds what it
//! finds to a `grid` of tokens. A reader that guesses warns, and one that cannot tell refuses.
//! `plain` is a shortcut past all of them, for a map that leaves nothing to guess.

mod caption;
mod charset;
mod code;
mod foreign;
mod format;
mod grid;
mod legend;
mod lines;
mod lua;
mod moving_ai;
mod path;
pub mod plain;
mod reading;
mod source;
mod table;
mod tiled;
mod vocabulary;

pub use format::format;
use goldtrail_core::diagnostics::{ErrorCode, Result};
use goldtrail_core::reading::{Meaning, ParseOptions};
use goldtrail_core::{Kind, Puzzle};
use legend::Legend;
pub use path::{format_path, parse_path};
use reading::Reading;
use serde::{Deserialize, Serialize};
use source::{Cleaning, Source};

use crate::unreadable::Unreadable;
use crate::warning::{Note, Warning};

/// Gives `None` for a text that is not in its form.
type Reader = for<'a> fn(&mut Reading<'a>, &'a str) -> Result<Option<Puzzle>>;

/// The forms that are surest of themselves come first.
const READERS: [(Cleaning, Reader); 8] = [
    (Cleaning::None, foreign::refuse),
    (Cleaning::None, tiled::read),
    (Cleaning::AsTyped, lua::read),
    (Cleaning::AsTyped, code::read),
    (Cleaning::Uncommented, code::read),
    (Cleaning::AsTyped, moving_ai::read),
    (Cleaning::AsTyped, table::read),
    (Cleaning::AsTyped, lines::read),
];

/// A puzzle, and what else its text showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub puzzle: Puzzle,
    pub notes: Vec<Note>,
    pub stated: Option<u64>,
}

impl Parsed {
    fn new(puzzle: Puzzle, notes: Vec<Note>, stated: Option<u64>) -> Self {
        Self { puzzle, notes, stated }
    }

    /// For callers that cannot pass a warning on: the first one that `matters` becomes a refusal.
    pub fn unless(self, matters: fn(&Note) -> bool) -> Result<Self> {
        match self.notes.iter().find(|note| matters(note)) {
            Some(note) => Err(Unreadable::Ambiguous { note: note.clone() }.into()),
            None => Ok(self),
        }
    }
}

/// One of the distinct characters that a map is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MapCharacter {
    /// The character.
    pub character: char,
    /// How many cells it fills.
    pub count: u32,
    /// How it is read, or `None` if it needs a legend.
    pub meaning: Option<Meaning>,
}

/// One of the distinct tokens that a map is made of: a character, a tile's number or a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MapToken {
    /// The token, as a legend names it.
    pub token: String,
    /// How many cells it fills.
    pub count: u32,
    /// How it is read, or `None` if it needs a legend.
    pub meaning: Option<Meaning>,
}

/// Reads a puzzle from text or a file's bytes: code, a table, a Tiled map or a map's lines.
pub fn parse(input: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Parsed> {
    let input = input.as_ref();
    if !options.has_legend()
        && options.kind.is_none_or(|kind| kind == Kind::Rogue)
        && let Some(map) = str::from_utf8(input).ok().and_then(plain::read)
    {
        return Ok(Parsed::new(Puzzle::Rogue(map), Vec::new(), None));
    }
    let Parsed { puzzle, mut notes, stated, .. } = read(input, options, &mut Vec::new())?;
    notes.extend(draft_warning(&puzzle).map(Note::new));
    Ok(Parsed::new(puzzle, notes, stated))
}

fn draft_warning(puzzle: &Puzzle) -> Option<Warning> {
    let Puzzle::Rogue(map) = puzzle else { return None };
    let mut starts = map.starts();
    match starts.next() {
        None => Some(Warning::DraftWithoutStart),
        Some(_) => starts.next().map(|cell| Warning::DraftWithExtraStart { cell }),
    }
}

/// The tokens of the map in `input`, in order of appearance: what a legend could name.
pub fn map_tokens(input: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Vec<MapToken>> {
    let mut tokens = Vec::new();
    let Err(error) = read(input.as_ref(), options, &mut tokens) else { return Ok(tokens) };
    if error.code == ErrorCode::MissingHp && options.kind.is_none() {
        let mut as_map = options.clone();
        as_map.kind = Some(Kind::Rogue);
        _ = read(input.as_ref(), &as_map, &mut tokens);
    }
    if tokens.is_empty() { Err(error) } else { Ok(tokens) }
}

/// Those of the [`map_tokens`] that are single characters.
pub fn map_characters(
    input: impl AsRef<[u8]>,
    options: &ParseOptions,
) -> Result<Vec<MapCharacter>> {
    let single = |MapToken { token, count, meaning }| {
        Some(MapCharacter { character: token.parse().ok()?, count, meaning })
    };
    Ok(map_tokens(input, options)?.into_iter().filter_map(single).collect())
}

/// Asks each reader in turn. `tokens` gets a map's tokens, even if they are why it is refused.
fn read(input: &[u8], options: &ParseOptions, tokens: &mut Vec<MapToken>) -> Result<Parsed> {
    if options.legend.len() + options.tokens.len() > grid::MAX_TOKENS {
        return Err(Unreadable::LegendTooLarge { limit: grid::MAX_TOKENS }.into());
    }
    let decoded = charset::decode(input)?;
    let (caption, original) = caption::take(&decoded, options)?;
    let mut source = Source::new(&original, options, Cleaning::None);
    for (cleaning, reader) in READERS {
        if cleaning == Cleaning::Uncommented && !code::may_be_commented_out(&source) {
            continue;
        }
        if cleaning != source.cleaning {
            source = Source::new(&original, options, cleaning);
        }
        let mut reading = Reading::new(&source);
        let outcome = reader(&mut reading, &source.text);
        *tokens = std::mem::take(&mut reading.tokens);
        if let Some(puzzle) = outcome? {
            return reading.conclude(puzzle.with_caption(caption));
        }
    }
    let content = source.text.trim_ascii_start();
    let cause = if content.is_empty() { Unreadable::EmptyText } else { Unreadable::NoPuzzle };
    Err(source.refuse(content, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_notes_of_lost_rows_drop_text() {
        for (text, drops) in [
            ("A title\n@..$", true),
            ("A title\n@..$\nThe end", true),
            ("Input: @..$\n....", true),
            ("@..$\n\n....", true),
            ("hp 1\n1 2\n\n3 4", true),
            ("@..$ ....", true),
            ("@..$\n..", false),
            ("f([[{g: 1, trap: 2}]], 5)", false),
        ] {
            let notes = parse(text, &ParseOptions::default()).unwrap().notes;
            assert_eq!(notes.iter().map(Note::drops_text).collect::<Vec<_>>(), [drops], "{text}");
        }
    }
}
