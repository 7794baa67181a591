//! The one error type: a stable code, a sentence for people, and the place at fault.

use std::fmt;

use crate::grid::Cell;

/// What kind of thing went wrong. Programs may match on it; messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

impl ErrorCode {
    /// The code as JavaScript's `GoldtrailError.code` spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid-argument",
            Self::InvalidPuzzle => "invalid-puzzle",
            Self::Draft => "draft",
            Self::InvalidPrefix => "invalid-prefix",
            Self::Limit => "limit",
            Self::Unproven => "unproven",
            Self::Syntax => "syntax",
            Self::MissingHp => "missing-hp",
            Self::UnknownCharacter => "unknown-character",
            Self::SeveralStarts => "several-starts",
            Self::DamagedCode => "damaged-code",
            Self::NewerVersion => "newer-version",
        }
    }
}

/// A refusal that names its cause and, where there is one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), line: None, column: None, cell: None }
    }

    pub(crate) fn at_cell(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
