//! Finds which of a table's rows are the grid, and whether they are rooms or tiles.

use std::ops::Range;

use goldtrail_core::Puzzle;
use goldtrail_core::reading::Meaning;

use super::rows::{Row, is_long};
use crate::text::legend::Legend;
use crate::text::lines;
use crate::text::lines::drawn_start;
use crate::text::reading::Reading;
use crate::text::vocabulary::{is_one_of, starts_number};

const TITLES: &str = "dungeon level floor puzzle example test case";

fn spanning(rows: &[Row], test: &dyn Fn(&Row) -> bool) -> Option<Range<usize>> {
    Some(rows.iter().position(test)?..rows.iter().rposition(test)? + 1)
}

pub(super) fn of_rooms(rows: &[Row]) -> Option<Range<usize>> {
    let Range { start, end } = spanning(rows, &|row| row.is_rooms())?;
    // A spoilt row at the edge must be refused, not mistaken for a title.
    let length = rows[start].cells.len();
    let is_spoilt = |row: &&Row| {
        let numbers = row.cells.iter().take(length).filter(|cell| starts_number(cell)).count();
        numbers == length || (row.cells.len() == length && numbers > 0)
    };
    let above = rows[..start].iter().rev().take_while(is_spoilt);
    let above = above.take_while(|row| !is_one_of(row.first_cell(), TITLES)).count();
    Some(start - above..end + rows[end..].iter().take_while(is_spoilt).count())
}

/// The rows that are shaped like the likeliest row of tiles, unless `text` is better read as a
/// drawing. A drawing wins whenever it can be read, except against a long token that the legend
/// names, or an even grid of numbers that it does not.
pub(super) fn of_tiles(reading: &Reading, text: &str, rows: &[Row]) -> Option<Range<usize>> {
    let options = reading.options;
    let rank = |row: &&Row| (row.delimiter != ' ', row.is_known_tiles(options), row.cells.len());
    let model = rows.iter().filter(|row| row.could_be_tiles(options)).max_by_key(rank)?;
    let (cols, filled, is_spaced) =
        (model.cells.len(), model.filled().count(), model.delimiter == ' ');
    let extent = spanning(rows, &|row| {
        let is_full = row.cells.len() == cols && 2 * row.filled().count() > cols;
        // A spoilt row at the edge must be refused here too.
        let (could_be, is_known) = (row.could_be_tiles(options), row.is_known_tiles(options));
        let is_spoilt = is_full && is_known && !is_spaced;
        row.delimiter == model.delimiter && (is_spoilt || (could_be && (is_full || is_known)))
    })?;
    let grid = &rows[extent.clone()];
    let has = |test: &dyn Fn(&str) -> bool| grid.iter().any(|row| row.filled().any(test));
    let is_even = grid.iter().all(|row| row.filled().count() == filled);
    let is_numbers = is_even && grid.len() > 1 && grid.iter().all(Row::is_rooms);
    // Where the legend has no floor, the spaces between numbers may be it.
    let is_divided = !is_spaced || has(&|cell| options.meaning(cell) == Some(Meaning::Floor));
    // Words with spaces between them are prose, unless they repeat.
    let repeats = |row: &Row| row.is_rooms() || row.cells.windows(2).any(|it| it[0] == it[1]);
    let is_sheet = grid.len() > 1 || model.is_known_tiles(options);
    let is_drawing = || match lines::read(&mut Reading::new(reading.source), text) {
        // A row with a name in it must not be lost as a title.
        Ok(Some(Puzzle::Rogue(map))) if !is_spaced && (map.rows() as usize) < grid.len() => {
            !has(&|cell| is_long(cell) && !starts_number(cell))
        }
        outcome => matches!(outcome, Ok(Some(_))),
    };
    let is_tiles = has(&|cell| is_long(cell) && options.names(cell))
        || (is_numbers
            && is_divided
            && has(&|it| !options.names(it))
            && drawn_start(options, text).is_none())
        || (has(&|cell| is_long(cell) || starts_number(cell))
            && (if is_spaced { is_even && grid.iter().any(repeats) } else { is_sheet })
            && !rows.iter().any(|row| row.is_drawn(options) && !row.could_be_tiles(options))
            && !is_drawing());
    is_tiles.then_some(extent)
}
