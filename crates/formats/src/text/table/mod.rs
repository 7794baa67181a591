//! Reads a table: a dungeon's rooms with an `hp` line, or a map's tiles as numbers or names.
//!
//! A sheet with one character in each cell is a drawing, and is left to `lines`.

mod extent;
mod rows;

use std::ops::Range;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::{Kind, Puzzle};
use rows::{Row, answer, delimiter, is_sequence};
pub(super) use rows::{cells, is_long};

use super::grid::{TokenGrid, is_no_room, max_side, too_large};
use super::legend::Legend;
use super::lines::drawn_start;
use super::reading::{Reading, excerpt};
use super::vocabulary::{Key, any_of, is_digit, setting, whole_number};
use crate::unreadable::Unreadable;
use crate::warning::Warning;

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    let (options, start) = (reading.options, drawn_start(reading.options, text));
    if start
        .is_some_and(|row| row.len() > 1 && delimiter(options, row) == ' ' && !row.contains(' '))
    {
        return Ok(None);
    }
    let drawn = start.is_some();
    let has_hp = || text.split('\n').filter_map(setting).any(|found| found.key == Key::Hp);
    if !drawn && options.kind.map_or_else(has_hp, |kind| kind == Kind::Dungeon) {
        let rows = rows::split(&ParseOptions::default(), text, limit(Kind::Dungeon));
        return read_grid(reading, extent::of_rooms(&rows), rows, Kind::Dungeon);
    }
    let rows = rows::split(options, text, limit(Kind::Rogue));
    let is_numbers = !(drawn || options.kind.is_some() || options.has_legend())
        && rows.iter().any(|row| row.is_rooms() && row.line.contains(is_digit))
        && !rows.iter().any(|row| row.is_drawn(options));
    if !is_numbers {
        let Some(extent) = extent::of_tiles(reading, text, &rows) else { return Ok(None) };
        return read_grid(reading, Some(extent), rows, Kind::Rogue);
    }
    let cells = || rows.iter().filter(|row| row.is_rooms()).flat_map(Row::filled);
    if cells().all(|cell| !cell.contains('/') && !is_no_room(cell)) {
        reading.kind_of_numbers(cells().next().unwrap_or(text))?;
    }
    read_grid(reading, extent::of_rooms(&rows), rows, Kind::Dungeon)
}

/// Room for the largest grid, with headings and notes around it.
fn limit(kind: Kind) -> usize {
    max_side(kind) + 256
}

/// Reads the `extent` of `rows` as the grid, and accounts for the others.
fn read_grid<'a>(
    reading: &mut Reading<'a>,
    extent: Option<Range<usize>>,
    mut rows: Vec<Row<'a>>,
    kind: Kind,
) -> Result<Option<Puzzle>> {
    let is_excess = |(at, row): &(usize, &Row)| row.cells.len().max(*at) > limit(kind);
    if let Some((_, row)) = rows.iter().enumerate().find(is_excess) {
        return Err(too_large(reading, row.line, kind));
    }
    reading.commas_group = !rows.iter().any(|row| "\t;|".contains(row.delimiter));
    let Range { start, end } = extent.unwrap_or(0..0);
    let heading = start.checked_sub(1).filter(|&at| is_sequence(&rows[at].cells));
    for (index, row) in rows.iter().enumerate() {
        if row.cells.is_empty() {
            read_settings(reading, row.line)?;
        } else if !(heading.unwrap_or(start)..end).contains(&index) {
            reading.ignore(row.line);
        }
    }
    if start == end {
        return Err(reading.refuse(&reading.source.text, Unreadable::NoRooms));
    }
    let (at, cols) = (rows[start].line, rows[start].cells.len());
    let lettered = heading.is_some_and(|at| rows[at].filled().count() < cols);
    let has_blank_row = rows[start].gap.max(rows[end].gap) >= Some(cols.max(2));
    if let Some(row) = rows[start..end].iter().find(|row| row.cells.is_empty()) {
        reading.warn(row.line, Warning::SettingBetweenRows);
    }
    let mut rows: Vec<Row> = rows.drain(start..end).filter(|row| !row.cells.is_empty()).collect();
    if drop_blank_columns(&mut rows) || has_blank_row {
        reading.warn(at, Warning::BlankEdgesDropped);
    }
    drop_labels(reading, &mut rows, lettered);
    build(reading, &rows, kind)
}

/// Records the settings on `line`.
fn read_settings<'a>(reading: &mut Reading<'a>, mut line: &'a str) -> Result<()> {
    if let Some(answer) = answer(line) {
        return reading.set(Key::Answer, answer);
    }
    while let Some(found) = setting(line) {
        reading.set(found.key, found.value)?;
        line = found.rest;
    }
    if line.starts_with(any_of("0123456789+-")) {
        return Err(reading.refuse(line, Unreadable::NumberAfterSetting { text: excerpt(line) }));
    } else if !line.is_empty() {
        reading.ignore(line);
    }
    Ok(())
}

/// Drops the blank columns at either side, and says whether there were any.
fn drop_blank_columns(rows: &mut [Row]) -> bool {
    let is_filled = |cell: &&str| !cell.is_empty();
    let left =
        rows.iter().filter_map(|row| row.cells.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.cells.iter().rposition(is_filled)).max();
    let right = right.map_or(0, |last| last + 1);
    // The bars around a Markdown table enclose no cells.
    let border = usize::from(rows[0].delimiter == '|');
    let any = left > border || rows.iter().any(|row| row.cells.len() > right + border);
    for row in rows {
        row.cells.truncate(right);
        row.cells.drain(..left.min(row.cells.len()));
    }
    any
}

/// Drops row labels, and the numbered heading above them. Numbers are cells unless a heading
/// shows that there is a column too many.
fn drop_labels(reading: &mut Reading, rows: &mut Vec<Row>, lettered: bool) {
    let short = rows.get(1).is_some_and(|row| row.cells.len() == rows[0].cells.len() + 1);
    let numbered = (rows[0].first_cell().is_empty() || short) && is_sequence(&rows[0].cells);
    let body = rows[usize::from(numbered)..].iter();
    let labels: Vec<&str> = body.map(|row| row.list_label().unwrap_or(row.first_cell())).collect();
    let listed = rows.iter().all(|row| row.list_label().is_some());
    let are_letters =
        labels.iter().all(|it| whole_number(it).is_none() && !reading.options.names(it));
    if is_sequence(&labels)
        && (lettered || numbered || listed || are_letters)
        && !labels.contains(&"")
    {
        if !are_letters {
            reading.warn(rows[0].line, Warning::NumbersAsLabels);
        }
        rows.drain(..usize::from(numbered));
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// Why `row` cannot be read as it was split, and where.
fn fault<'a>(
    options: &ParseOptions,
    row: &Row<'a>,
    first: &Row,
    kind: Kind,
) -> Option<(&'a str, Unreadable)> {
    let (is_spaced, label) = (row.delimiter == ' ', row.first_cell());
    let is_split = |pair: &&[&str]| pair[0].ends_with('/') || pair[1].starts_with('/');
    if row.mark != first.mark {
        Some((row.line, Unreadable::PartlyCommented))
    } else if !is_spaced && row.line.matches('"').count() % 2 == 1 && !options.names("\"") {
        Some((row.line, Unreadable::UnclosedQuotes { text: excerpt(row.line) }))
    } else if kind == Kind::Dungeon && row.list_label().is_some() {
        Some((label, Unreadable::NotAWholeNumber { text: excerpt(label) }))
    } else {
        let pair = row.cells.windows(2).find(is_split)?;
        (is_spaced && kind == Kind::Dungeon).then_some((pair[0], Unreadable::SpaceInRoom))
    }
}

fn build<'a>(reading: &mut Reading<'a>, rows: &[Row<'a>], kind: Kind) -> Result<Option<Puzzle>> {
    let (mut grid, first) = (TokenGrid::new(kind), &rows[0]);
    for row in rows {
        if let Some((at, cause)) = fault(reading.options, row, first, kind) {
            return Err(reading.refuse(at, cause));
        }
        row.cells.iter().try_for_each(|cell| grid.push(reading, cell, cell))?;
        grid.end_row(reading, row.line)?;
    }
    if let Some(row) = rows[1..].iter().find(|row| row.gap.is_some()) {
        reading.warn(row.line, Warning::EmptyRowsDropped);
    }
    let rooms = || rows.iter().filter(|_| kind == Kind::Dungeon).flat_map(|row| &row.cells);
    if let Some(cell) = rooms().find(|cell| cell.is_empty()) {
        reading.warn(cell, Warning::BlanksAsRooms);
    }
    if let Some(cell) = rooms().find(|&&cell| matches!(cell, "-" | "--")) {
        reading.warn(cell, Warning::DashAsNoRoom { text: excerpt(cell) });
    }
    grid.finish(reading, first.line)
}
