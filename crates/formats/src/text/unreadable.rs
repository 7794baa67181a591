//! Why a text cannot be read as a puzzle.

use goldtrail_core::diagnostics::{Cause, ErrorCode};
use serde::Serialize;

use super::warning::Note;

/// Each `text` is a short excerpt of the input. The error that carries this holds the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Unreadable {
    // Any form.
    #[error(
        "This file is not UTF-8 text. Save it as UTF-8, or export a workbook's sheet as CSV UTF-8."
    )]
    NotText,
    #[error("This is a workbook. Export the sheet as CSV.")]
    Workbook,
    #[error("This is a table in HTML. Copy its cells from the page that shows it.")]
    HtmlTable,
    #[error(
        "This is an LDtk project. Turn on its Super Simple Export and open a layer's CSV, \
         or export it for Tiled."
    )]
    LdtkProject,
    #[error("The text is empty.")]
    EmptyText,
    #[error("The puzzle is ambiguous. {}", note.message)]
    Ambiguous { note: Note },
    #[error("The text can be read in more than one way: {}.", readings.join(", or "))]
    SeveralReadings { readings: Vec<String> },
    #[error("The text holds {count} puzzles, and a second starts here. Choose one.")]
    SeveralPuzzles { count: usize },
    #[error("There is no puzzle {index}: the text holds {count}, counted from 0.")]
    NoSuchPuzzle { index: usize, count: usize },
    #[error("The text is past the limit of {limit} puzzles.")]
    TooManyPuzzles { limit: usize },
    #[error("The text is past the limit of {limit} lines.")]
    TooManyLines { limit: usize },
    #[error(
        "No puzzle was found. A map has rows such as \"@..#$\", \
         and a dungeon is [[{{g: 3, m: 1}}]] with an hp."
    )]
    NoPuzzle,
    #[error("This is a dungeon, but its kind is given as rogue.")]
    DungeonGivenAsRogue,
    #[error("This is a rogue map, but its kind is given as dungeon.")]
    RogueGivenAsDungeon,
    #[error("Expected {wanted}, not \"{text}\".")]
    UnexpectedText { wanted: Wanted, text: String },
    #[error("\"{text}\" is not a plain whole number.")]
    NotAWholeNumber { text: String },

    // Settings.
    #[error("The dungeon has no hp. Give its starting health, as in \"hp 10\".")]
    MissingHp,
    #[error(
        "These numbers could be a dungeon's gold or a map's tiles. \
         Give a dungeon's hp, as in \"hp 10\", or a legend for the tiles."
    )]
    GoldOrTiles,
    #[error("hp must be one whole number, but more follows \"{text}\".")]
    HpIsAnExpression { text: String },
    #[error("The stopping rule is \"anywhere\" or \"dead-end\", not \"{text}\".")]
    UnknownStoppingRule { text: String },

    // Code.
    #[error("The text ends before its brackets close. Was it cut off?")]
    UnclosedBrackets,
    #[error("The quotes in \"{text}\" are never closed.")]
    UnclosedQuotes { text: String },
    #[error("The escape in \"{text}\" is not understood.")]
    UnknownEscape { text: String },
    #[error("Brackets are nested past the limit of {limit} deep.")]
    NestedTooDeep { limit: usize },
    #[error("This room is outside the grid, which is a list of rows: [[{{g: 1}}], [{{g: 2}}]].")]
    RoomOutsideGrid,
    #[error("The room gives \"{text}\" twice.")]
    RepeatedKey { text: String },
    #[error("No room has gold (g) or damage (m), only keys such as \"{text}\". Rename them.")]
    NoKnownKey { text: String },
    #[error("The program changes the grid here. Give the grid as it ends up.")]
    GridIsChanged,

    // Paths.
    #[error("\"{text}\" is not a cell such as b4 or [1, 3], or a compass step such as E.")]
    NotAStep { text: String },
    #[error("The row {text} has no column. Write a cell as [row, col].")]
    HalfACell { text: String },
    #[error("Compass steps need a first cell, as in \"a1 E S\".")]
    StepsFromNowhere,
    #[error("\"{text}\" may or may not hold a diagonal. Put spaces between its steps.")]
    AmbiguousSteps { text: String },
    #[error("The path is longer than the limit of {limit} cells.")]
    PathTooLong { limit: usize },

    // Dungeons.
    #[error("Gold and damage cannot be negative.")]
    NegativeAmount,
    #[error("Gold and damage have a limit of 1,000,000.")]
    AmountTooLarge,
    #[error("The dungeon is past the limit of {limit} x {limit} rooms.")]
    DungeonTooLarge { limit: u32 },

    // Maps.
    #[error("This row does not have the width that the header gives.")]
    WidthUnlikeHeader,
    #[error("The map does not have the height that the header gives.")]
    HeightUnlikeHeader,
    #[error("The map has unknown characters:{}. {USE_A_LEGEND}", list(unknown))]
    UnknownCharacters { unknown: Vec<String> },
    #[error("A map has one start, but there are {count}:{}. {USE_A_LEGEND}", list(starts))]
    SeveralStarts { count: usize, starts: Vec<String> },
    #[error(
        "The map has unknown characters:{}. \
         A map has one start, but there are {count}:{}. {USE_A_LEGEND}",
        list(unknown),
        list(starts)
    )]
    UnknownCharactersAndSeveralStarts { unknown: Vec<String>, count: usize, starts: Vec<String> },
    #[error("The grid is past the limit of 2048 x 2048 cells for a map, and 256 x 256 rooms.")]
    MapTooLarge,
    #[error("The legend is past the limit of {limit} entries.")]
    LegendTooLarge { limit: usize },

    // Tiled.
    #[error("{kind}")]
    OtherTiledKind { kind: TiledKind },
    #[error("The map has several layers:{}. Choose which to read.", list(layers))]
    SeveralLayers { layers: Vec<String> },
    #[error("The map has no layer \"{text}\", only{}.", list(layers))]
    UnknownLayer { text: String, layers: Vec<String> },
    #[error("The map is past the limit of {limit} layers.")]
    TooManyLayers { limit: usize },
    #[error("The layer has {count} tiles, but the map is {rows} x {cols}.")]
    LayerUnlikeMap { count: usize, rows: usize, cols: usize },
    #[error("The layer's data is damaged. Save the map from Tiled again.")]
    DamagedLayer,
    #[error("The XML is damaged or cut off, in or after this element.")]
    DamagedXml,
}

/// A file of Tiled's that is not read, with what to export instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TiledKind {
    #[error("This Tiled map is infinite. Untick Infinite in Map Properties, and export it again.")]
    Infinite,
    #[error(
        "This Tiled map is isometric, staggered or hexagonal. \
         Export an orthogonal one, or export this one as CSV to read it as square cells."
    )]
    NotOrthogonal,
    #[error(
        "This Tiled layer is stored as XML or with Zstandard. \
         Set Tile Layer Format to CSV in Map Properties, and export it again."
    )]
    LayerFormat,
    #[error("This is Tiled's Lua export. Export the map as JSON or TMX instead.")]
    Lua,
    #[error("This Tiled file has no tile layer. Export a map that has one, as JSON or TMX.")]
    NoMap,
}

/// What should have stood in place of some unexpected text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wanted {
    #[error("a row")]
    Row,
    #[error("a room such as {{g: 3, m: 1}}, or a tile")]
    Cell,
    #[error("height, width or map in the header")]
    HeaderLine,
}

impl Cause for Unreadable {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NestedTooDeep { .. }
            | Self::AmountTooLarge
            | Self::PathTooLong { .. }
            | Self::DungeonTooLarge { .. }
            | Self::MapTooLarge
            | Self::TooManyLayers { .. }
            | Self::TooManyLines { .. }
            | Self::TooManyPuzzles { .. }
            | Self::LegendTooLarge { .. } => ErrorCode::Limit,
            Self::MissingHp | Self::GoldOrTiles => ErrorCode::MissingHp,
            Self::NegativeAmount => ErrorCode::InvalidPuzzle,
            Self::UnknownCharacters { .. } | Self::UnknownCharactersAndSeveralStarts { .. } => {
                ErrorCode::UnknownCharacter
            }
            Self::SeveralStarts { .. } => ErrorCode::SeveralStarts,
            Self::SeveralLayers { .. } => ErrorCode::SeveralLayers,
            Self::UnknownLayer { .. } | Self::NoSuchPuzzle { .. } => ErrorCode::InvalidArgument,
            _ => ErrorCode::Syntax,
        }
    }
}

const USE_A_LEGEND: &str = "Change them, or give a legend that says what they mean.";

/// Each name after a space, with the invisible characters spelt out.
fn list(names: &[String]) -> String {
    let spell = |name: &String| match name.parse() {
        Ok('\t') => " tab".into(),
        Ok(glyph @ (..' ' | '\u{7f}'..'\u{a1}')) => format!(" (code {})", u32::from(glyph)),
        _ => format!(" \"{name}\""),
    };
    names.iter().map(spell).collect()
}
