//! The one error type: a stable code, a sentence for people, and the place at fault.

use std::fmt::Display;

use serde::Serialize;

use super::value::Value;
use crate::grid::Cell;
use crate::reading::Choice;

/// What kind of thing went wrong. Programs may match on it; messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// An argument or option has the wrong type or value.
    InvalidArgument,
    /// The puzzle is malformed: ragged rows, say, or negative gold.
    InvalidPuzzle,
    /// The puzzle is a draft, such as a map with no `@`.
    Draft,
    /// The prefix breaks a rule.
    InvalidPrefix,
    /// A size or value is past its limit.
    Limit,
    /// Time ran out before an exact answer was proven.
    Unproven,
    /// The text is unreadable, or could be read in more than one way.
    Syntax,
    /// The text gives a dungeon but not its health.
    MissingHp,
    /// The map has characters that need a legend.
    UnknownCharacter,
    /// The map has more than one start, so it needs a legend or an edit.
    SeveralStarts,
    /// The share code was cut short or altered.
    DamagedCode,
    /// The share code is sound, but from a later release.
    NewerVersion,
    /// The Tiled map has several layers, so `layers` must say which to read.
    SeveralLayers,
    /// It is proven that no path meets `prefix`, `through` and `avoid`.
    Impossible,
}

impl ErrorCode {
    /// The code as JavaScript's `GoldtrailError.code` spells it.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// A refusal that names its cause and, where there is one, its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "RustError"))]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault.
    pub code: ErrorCode,
    /// The cause and place, in English.
    pub message: String,
    /// The line of the input text, from 1.
    pub line: Option<u32>,
    /// The character within that line, from 1.
    pub column: Option<u32>,
    /// The cell at fault.
    pub cell: Option<Cell>,
    /// Each reading of a text that has several, or each of its puzzles.
    #[serde(skip)]
    pub choices: Box<[Choice]>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "{ code: string; [name: string]: unknown }"))]
    reason: Value,
}

/// An enum of the things that one crate refuses. It serialises as its `code` and its values, side
/// by side, and displays as its English.
pub trait Cause: Serialize + Display {
    fn code(&self) -> ErrorCode;

    /// The cell at fault.
    fn cell(&self) -> Option<Cell> {
        None
    }
}

impl<T: Cause> From<T> for Error {
    fn from(cause: T) -> Self {
        let (code, cell, message) = (cause.code(), cause.cell(), cause.to_string());
        let (choices, reason) = (Box::default(), Value::of(&cause));
        Self { code, message, line: None, column: None, cell, choices, reason }
    }
}

impl Error {
    /// Places the error in the input text.
    #[doc(hidden)]
    pub fn at(self, line: u32, column: u32) -> Self {
        let message = format!("Line {line}, column {column}: {}", self.message);
        Self { message, line: Some(line), column: Some(column), ..self }
    }

    #[doc(hidden)]
    pub fn offering(self, choices: Vec<Choice>) -> Self {
        Self { choices: choices.into(), ..self }
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;
