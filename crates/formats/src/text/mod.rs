//! Puzzles as text: reading what people paste, and writing what reads back.
//!
//! ```text
//! text -> source -> syntax -> grids of tokens, with their settings -> puzzles -> decide
//! ```
//!
//! A syntax knows no puzzle, and a puzzle no syntax. Neither guesses: each doubt has every answer
//! tried, and the text is read only if they all come to one puzzle. `plain` is a shortcut past all
//! of this, for a map that leaves no doubt.

mod assumption;
mod caption;
mod decide;
mod format;
mod found;
mod grid;
mod legend;
mod path;
mod places;
pub mod plain;
mod puzzles;
mod reading;
mod source;
mod syntax;
mod unreadable;
mod warning;
mod words;

pub use format::format;
pub use path::{format_path, parse_path};
pub use places::Places;
pub use warning::Note;

use goldtrail_core::diagnostics::{ErrorCode, Result};
use goldtrail_core::limits::check_length;
use goldtrail_core::reading::{Meaning, ParseOptions};
use goldtrail_core::{Kind, Puzzle};
use serde::{Deserialize, Serialize};

use legend::Legend;
use source::Source;
use unreadable::Unreadable;
use warning::Warning;

/// A puzzle, and what else its text showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub puzzle: Puzzle,
    pub notes: Vec<Note>,
    pub stated: Option<u64>,
}

impl Parsed {
    /// For callers that cannot pass a warning on: the first one that `matters` becomes a refusal.
    pub fn unless(self, matters: fn(&Note) -> bool) -> Result<Self> {
        match self.notes.iter().find(|note| matters(note)) {
            Some(note) => Err(Unreadable::Ambiguous { note: note.clone() }.into()),
            None => Ok(self),
        }
    }
}

/// One of the distinct characters or tokens that a map is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MapCharacter {
    /// As a legend names it. In a grid of numbers or names, it may be several characters long.
    pub character: String,
    /// How many cells it fills.
    pub count: u32,
    /// How it is read, or `None` if it needs a legend.
    pub meaning: Option<Meaning>,
}

/// A file's text: UTF-8, or what its byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    check_length(bytes.len())?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged { Err(Unreadable::NotText.into()) } else { Ok(text) }
}

pub fn parse(text: &str, options: &ParseOptions) -> Result<Parsed> {
    let is_plain = options.legend.is_empty() && options.kind != Some(Kind::Dungeon);
    if let Some(map) = (is_plain && options.puzzle.is_none()).then(|| plain::read(text)).flatten() {
        return Ok(Parsed { puzzle: Puzzle::Rogue(map), notes: Vec::new(), stated: None });
    }
    read(text, options, &mut Vec::new()).map(note_draft)
}

/// Each puzzle of `text`, or why it cannot be read, in the time of one reading.
pub fn parse_all(text: &str, options: &ParseOptions) -> Result<Vec<Result<(Parsed, Places)>>> {
    let legend = prepare(text, options)?;
    let (mut source, mut all) = (Source::new(text, &legend), Vec::new());
    source.keeps_places = true;
    let source = &source;
    let decided = decide::decide_each(source, options, &mut |outcome| {
        all.push(outcome.map_err(|stuck| source.locate(stuck)).map(|(parsed, addresses)| {
            let places = Places::new(source, &parsed.puzzle, addresses);
            (note_draft(parsed), places)
        }));
    });
    decided.map_err(|stuck| source.locate(stuck))?;
    Ok(all)
}

fn note_draft(mut parsed: Parsed) -> Parsed {
    if let Puzzle::Rogue(map) = &parsed.puzzle {
        let mut starts = map.starts();
        parsed.notes.extend(match starts.next() {
            None => Some(Note::new(Warning::DraftWithoutStart)),
            Some(_) => starts.next().map(|cell| Note::new(Warning::DraftWithExtraStart { cell })),
        });
    }
    parsed
}

/// The tokens of the map in `text`, in order of appearance: what a legend could name.
pub fn map_characters(text: &str, options: &ParseOptions) -> Result<Vec<MapCharacter>> {
    let mut characters = Vec::new();
    let Err(error) = read(text, options, &mut characters) else { return Ok(characters) };
    if error.code == ErrorCode::MissingHp && options.kind.is_none() {
        let mut as_map = options.clone();
        as_map.kind = Some(Kind::Rogue);
        _ = read(text, &as_map, &mut characters);
    }
    if characters.is_empty() { Err(error) } else { Ok(characters) }
}

/// Refuses what is too large or no text, and gives the legend.
fn prepare<'a>(text: &str, options: &'a ParseOptions) -> Result<Legend<'a>> {
    check_length(text.len())?;
    plain::check_size(text)?;
    // Padding at the very end is harmless.
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Unreadable::NotText.into());
    }
    Legend::new(&options.legend)
}

fn read(text: &str, options: &ParseOptions, characters: &mut Vec<MapCharacter>) -> Result<Parsed> {
    let legend = prepare(text, options)?;
    let source = Source::new(text, &legend);
    decide::decide(&source, options, characters).map_err(|stuck| source.locate(stuck))
}
