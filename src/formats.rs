//! Puzzles and paths as text, and as figures.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
use goldtrail_core::reading::ParseOptions;
use goldtrail_formats::figure::{self, FigureOptions};
use goldtrail_formats::text::{self, MapCharacter, Note, Places};

use crate::puzzle::Puzzle;

/// A puzzle, and what else its text showed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzle, which may be a draft.
    pub puzzle: Puzzle,
    /// Whatever was dropped or filled that could change the answer, in English.
    pub warnings: Vec<String>,
    /// The same warnings, in the same order, each with a code and its place.
    pub notes: Vec<Note>,
    /// An answer that was given along with the puzzle.
    pub stated: Option<u64>,
}

/// Reads a puzzle from text or a file's bytes: code, a table, a Tiled map or a map's lines.
///
/// A text with several readings, or several puzzles, is refused with each in [`Error::choices`](crate::Error).
///
/// ```
/// use goldtrail::{ErrorCode, Kind, ParseOptions, parse};
///
/// let options = ParseOptions::default();
/// let parsed = parse("dungeonCrawl([[{g: 6, m: 2}]], 5) -> 6", &options)?;
/// assert_eq!((parsed.puzzle.kind(), parsed.stated), (Kind::Dungeon, Some(6)));
///
/// let note = &parse("@..\n.$", &options)?.notes[0];
/// assert_eq!((note.code, note.line), ("filled-with-wall", Some(2)));
///
/// let error = parse("@..\n.|$", &options).unwrap_err();
/// assert_eq!(error.code, ErrorCode::UnknownCharacter);
/// assert_eq!((error.line, error.column), (Some(2), Some(2)));
///
/// let text = "Cave\n@..$";
/// let title = &parse(text, &options).unwrap_err().choices[0];
/// assert_eq!(title.label, "\"Cave\" is a heading");
/// assert_eq!(parse(text, &title.options)?.puzzle.to_string(), "@..$");
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>, options: &ParseOptions) -> Result<Parsed> {
    text::parse(&text::decode(input.as_ref())?, options).map(wrap)
}

/// Reads each puzzle of a file of levels or tests, with the places of its cells. One that cannot
/// be read does not stop the others.
///
/// ```
/// use goldtrail::{Cell, ParseOptions, parse_all};
///
/// let levels = parse_all("@.$\n...\n\n  @..\n  .#$", &ParseOptions::default())?;
/// let (second, places) = levels[1].clone()?;
/// assert_eq!(second.puzzle.to_string(), "@..\n.#$");
/// assert_eq!(places.of(Cell::new(1, 2)), Some((5, 5)));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn parse_all(
    input: impl AsRef<[u8]>,
    options: &ParseOptions,
) -> Result<Vec<Result<(Parsed, Places)>>> {
    let all = text::parse_all(&text::decode(input.as_ref())?, options)?.into_iter();
    Ok(all.map(|it| it.map(|(parsed, places)| (wrap(parsed), places))).collect())
}

fn wrap(text::Parsed { puzzle, notes, stated }: text::Parsed) -> Parsed {
    let warnings = notes.iter().map(|note| note.message.clone()).collect();
    Parsed { puzzle: Puzzle::wrap(puzzle), warnings, notes, stated }
}

/// The characters or tokens of the map in `input`, in order of appearance: what a legend could name.
///
/// It succeeds where [`parse`] refuses a map for its tokens, and is empty for a dungeon. Bare
/// numbers with no health are taken for a map.
///
/// ```
/// use goldtrail::{Meaning, ParseOptions, map_characters, parse};
///
/// let mut options = ParseOptions::default();
/// let found = map_characters("@,WALL\n.,$", &options)?.remove(1);
/// assert_eq!((found.character.as_str(), found.meaning), ("WALL", None));
/// options.legend.push((found.character, Meaning::Wall));
/// assert_eq!(parse("@,WALL\n.,$", &options)?.puzzle.to_string(), "@#\n.$");
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn map_characters(
    input: impl AsRef<[u8]>,
    options: &ParseOptions,
) -> Result<Vec<MapCharacter>> {
    text::map_characters(&text::decode(input.as_ref())?, options)
}

/// Writes `puzzle` in the most readable form that [`parse`](crate::parse) reads back unchanged.
///
/// A dungeon is a table, and a map is its lines. A map whose lines would be misread, or read only
/// by guessing, is JSON. The lines of a [`Caption`](crate::Caption) come first.
///
/// ```
/// use goldtrail::{Dungeon, Puzzle, Room, Stop, format};
///
/// let rows = [[Some(Room::new(3, 0)), Some(Room::new(6, 2))], [None, Some(Room::new(0, 0))]];
/// let puzzle = Puzzle::Dungeon(Dungeon::from_rows(&rows, 7, Stop::DeadEnd)?);
/// assert_eq!(format(&puzzle), "hp 7\nstop dead-end\n3  6/2\nx  0");
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn format(puzzle: &Puzzle) -> String {
    text::format(&puzzle.inner())
}

/// Reads a path through `puzzle`, without judging it: that is for [`check`](crate::check).
///
/// ```
/// use goldtrail::{Cell, Puzzle, parse_path};
///
/// let puzzle: Puzzle = "@..\n..$".parse()?;
/// let path = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 2)];
/// for text in ["a1 a2 b3", "[[0, 0], [0, 1], [1, 2]]", "E SE"] {
///     assert_eq!(parse_path(text, &puzzle)?, path);
/// }
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn parse_path(text: &str, puzzle: &Puzzle) -> Result<Vec<Cell>> {
    text::parse_path(text, &puzzle.inner())
}

/// A short text for `path`, which is safe in a URL and which [`parse_path`] reads back.
///
/// ```
/// use goldtrail::{Cell, format_path};
///
/// let path = [(0, 0), (0, 1), (0, 2), (1, 2)].map(Cell::from);
/// assert_eq!(format_path(&path), "a1.2e.s");
/// ```
pub fn format_path(path: &[Cell]) -> String {
    text::format_path(path)
}

/// `puzzle` as an SVG document, with its caption, its health and a key. A draft can have no path.
///
/// ```
/// use goldtrail::{FigureOptions, Puzzle, SolveOptions, Theme, solve, to_svg};
///
/// let puzzle: Puzzle = "title: Two rooms\nhp 5\n6/2  1".parse()?;
/// let mut options = FigureOptions::default();
/// options.path = solve(&puzzle, &SolveOptions::default())?.path;
/// options.theme = Theme::Print;
/// let svg = to_svg(&puzzle, &options)?;
/// assert!(svg.contains("<title>Two rooms</title>") && svg.contains("Health 3 / 5"));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn to_svg(puzzle: &Puzzle, options: &FigureOptions) -> Result<String> {
    figure::to_svg(&puzzle.inner(), options)
}
