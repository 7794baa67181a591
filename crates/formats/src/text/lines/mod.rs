//! Reads a map that is written as lines.

mod block;
mod margins;
mod profile;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::{Kind, Puzzle};
pub(super) use profile::LineProfile;

use super::grid::TokenGrid;
use super::legend::Legend;
use super::reading::Reading;
use super::table::{cells, is_long};
use crate::warning::Warning;

/// The first line that is a row with a start, and has no quotes around it.
pub(super) fn drawn_start<'a>(options: &ParseOptions, text: &'a str) -> Option<&'a str> {
    let mut lines = text.split('\n').filter(|line| line.contains('@'));
    lines.find(|line| !line.contains(['"', '\'']) && LineProfile::of(options, line).is_row())
}

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    let Some(mut block) = block::find(reading, text)? else { return Ok(None) };
    margins::strip_labels(reading, &mut block);
    let separator = separator(reading.options, &block.rows);
    margins::strip_indentation(reading, &mut block, separator);

    let spread = separator.is_none() && block.dotted && is_spread(&block.rows, true);
    if spread {
        reading.warn(block.rows[0], Warning::BlankColumnsAsSpacing);
    } else if separator.is_none() && !block.dotted && is_spread(&block.rows, false) {
        reading.warn(block.rows[0], Warning::BlankColumnsAsFloor);
    } else if separator.is_none() && look_joined(&block.rows) {
        reading.warn(block.rows[0], Warning::RowsLookJoined);
    }
    // In a table with no border, a row opens with a bar only because its first cell is blank.
    let has_border = |row: &&str| row.trim().starts_with('|') || row.trim().ends_with('|');
    let is_bordered = separator == Some('|') && block.rows.iter().all(has_border);
    let mut grid = TokenGrid::new(Kind::Rogue);
    for &row in &block.rows {
        let Some(separator) = separator else {
            grid.push_row(reading, row, 1 + usize::from(spread))?;
            continue;
        };
        let barred = row.trim_matches(' ').strip_prefix('|').filter(|_| is_bordered);
        let inner = barred.map_or(row, |row| row.strip_suffix('|').unwrap_or(row));
        cells(reading.options, inner, separator).try_for_each(|it| grid.push(reading, it, it))?;
        grid.end_row(reading, row)?;
    }
    grid.finish(reading, block.rows[0])
}

/// What divides the rows into cells of one character, as in a spreadsheet.
fn separator(options: &ParseOptions, rows: &[&str]) -> Option<char> {
    // A bare bar is another game's wall.
    let mut separators = [('\t', "\t"), (',', ","), (';', ";"), ('|', " | ")].into_iter();
    let found = separators.find(|&(separator, written)| {
        let is_cells = |row| cells(options, row, separator).all(|it| !is_long(it));
        !options.names(written.trim_matches(' '))
            && rows.iter().any(|row| row.trim_matches(separator).contains(written))
            && rows.iter().all(|row| (separator != '|' || row.contains('|')) && is_cells(row))
    });
    found.map(|it| it.0)
}

/// Whether a formatter may have put spaces in place of line breaks: one line, or a wrapped
/// paragraph, of pieces that are all as wide. A map whose floor is spaces shows only its end walls.
fn look_joined(rows: &[&str]) -> bool {
    let pieces = || rows.iter().flat_map(|row| row.split_ascii_whitespace());
    let (Some(first), Some(last)) = (pieces().next(), pieces().next_back()) else { return false };
    let is_even = first.len() > 1 && pieces().all(|piece| piece.len() == first.len());
    let is_walled = first.starts_with("###") && last.starts_with("###");
    let is_ragged = pieces().nth(2).is_some() && pieces().all(|piece| piece.len() > 2);
    pieces().count() > rows.len()
        && match rows {
            [_] => is_even || is_walled || is_ragged,
            _ => is_even && rows[0].len() > rows[rows.len() - 1].len(),
        }
}

/// Whether the map is written `@ . . $`. Unless it is `dotted`, a cell may be a space too.
fn is_spread(rows: &[&str], dotted: bool) -> bool {
    let fits = |(col, glyph)| if col % 2 == 1 { glyph == ' ' } else { glyph != ' ' || !dotted };
    let alternates = |row: &&str| row.chars().enumerate().all(fits);
    rows.len() > 1 && rows[0].chars().count() >= 3 && rows.iter().all(alternates)
}
