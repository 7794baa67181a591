//! What was dropped or filled in reading a text, by a fixed rule. A doubt is an `Assumption`.

use goldtrail_core::grid::Cell;
use serde::Serialize;

/// Each `text` is a short excerpt of the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Warning {
    // Any form.
    #[error("\"{text}\" is not part of the puzzle, and was ignored.")]
    TextIgnored { text: String },
    #[error("\"{text}\" and other text around the puzzle was ignored.")]
    SeveralTextsIgnored { text: String },

    // Settings.
    #[error("The text's hp of {written} was replaced by {given}.")]
    HpReplaced { written: i64, given: i64 },
    #[error("The setting \"{text}\" was taken from a comment.")]
    SettingFromComment { text: String },

    // Dungeons.
    #[error("The key \"{text}\" was ignored: a room has only gold (g) and damage (m).")]
    UnknownKey { text: String },
    #[error("Blank rows or columns at the table's edge were dropped. Fill in any that belong.")]
    BlankEdgesDropped,
    #[error("Blank cells were read as empty rooms. Write x where there is no room.")]
    BlanksAsRooms,
    #[error("A dash was read as no room, since empty rooms are written otherwise.")]
    DashAsNoRoom,

    // Maps.
    #[error("The map's objects were ignored: only tile layers are read.")]
    ObjectsIgnored,
    #[error("Empty lines between the rows were dropped.")]
    EmptyLinesDropped,
    #[error("The map has no \".\", so its indentation was read as floor.")]
    IndentationAsFloor,
    #[error("The rows are indented unevenly, and were lined up.")]
    RowsLinedUp,
    #[error("Every other column is blank, and was taken for spacing.")]
    BlankColumnsAsSpacing,
    #[error("This row is short. Short rows were filled with wall.")]
    FilledWithWall { cell: Cell },
    #[error("This row is short. Short rows were filled with floor.")]
    FilledWithFloor { cell: Cell },
    #[error("Unless the legend says otherwise, swamp (S) is floor and water (W) is wall.")]
    SwampAndWater,
    #[error("The map has no @, so it is a draft.")]
    DraftWithoutStart,
    #[error("The map has more than one @, so it is a draft.")]
    DraftWithExtraStart { cell: Cell },
}

impl Warning {
    fn cell(&self) -> Option<Cell> {
        match *self {
            Self::FilledWithWall { cell }
            | Self::FilledWithFloor { cell }
            | Self::DraftWithExtraStart { cell } => Some(cell),
            _ => None,
        }
    }
}

/// A warning about a text, with its code and, where there is one, its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Note {
    /// What happened, for programs: `"text-ignored"` or `"filled-with-wall"`, say.
    pub code: &'static str,
    /// What happened and on which line, in English.
    pub message: String,
    /// The line of the input text, from 1.
    pub line: Option<u32>,
    /// The character within that line, from 1.
    pub column: Option<u32>,
    /// The first cell that it concerns.
    pub cell: Option<Cell>,
    reason: Warning,
}

impl Note {
    pub(crate) fn new(reason: Warning) -> Self {
        let (code, message, cell) = ((&reason).into(), reason.to_string(), reason.cell());
        Self { code, message, line: None, column: None, cell, reason }
    }

    /// Places the note in the input text.
    pub(crate) fn at(self, line: u32, column: u32) -> Self {
        let message = format!("Line {line}: {}", self.message);
        Self { message, line: Some(line), column: Some(column), ..self }
    }

    /// Whether the text was mended, rather than only found to be a draft.
    #[doc(hidden)]
    pub fn is_guess(&self) -> bool {
        !matches!(self.reason, Warning::DraftWithoutStart | Warning::DraftWithExtraStart { .. })
    }

    /// Whether something that could have been a row, or part of one, was left out.
    #[doc(hidden)]
    pub fn drops_text(&self) -> bool {
        matches!(
            self.reason,
            Warning::TextIgnored { .. }
                | Warning::SeveralTextsIgnored { .. }
                | Warning::EmptyLinesDropped
        )
    }
}
