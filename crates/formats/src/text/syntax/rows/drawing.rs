//! Rows that are drawn a character to a cell, and which of their spaces are floor.

use crate::text::Meaning;
use crate::text::assumption::Assumption;
use crate::text::found::Role;
use crate::text::reading::Reading;
use crate::text::source::{Outcome, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::warning::Warning;
use crate::text::words::{SPACE, excerpt, is_digit, split_while, unescape, width};

pub(super) fn fill<'a>(
    reading: &mut Reading<'a>,
    mut rows: Vec<&'a str>,
    is_quoted: bool,
) -> Outcome {
    let legend = reading.legend;
    let is_named = legend.names(" ");
    let has_dots = rows.iter().any(|row| row.contains('.'));
    let is_dotted = has_dots && !is_named && legend.meaning(".") == Some(Meaning::Floor);
    if !is_quoted {
        split_joined(reading, &mut rows, is_dotted);
        strip_spaces(reading, &mut rows, is_dotted);
    }
    let is_saved = !reading.found.nearest(&[Role::Kind]).is_empty();
    let alternates = |row: &&str| row.chars().skip(1).step_by(2).all(|it| it == ' ');
    let is_full = || rows.iter().all(|row| row.chars().step_by(2).all(|it| it != ' '));
    let cols = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let is_several = rows.len() > 1 || !legend.entries.is_empty();
    let mut is_spread =
        is_several && !is_named && !is_saved && cols > 2 && rows.iter().all(alternates);
    if is_spread && (is_dotted || legend.marks_floor()) && !is_quoted && is_full() {
        reading.note(rows[0], Warning::BlankColumnsAsSpacing);
    } else if is_spread {
        let is_telling = (cols > 4 && (is_quoted || !is_dotted)) || rows[0].contains(is_digit);
        is_spread =
            is_telling && reading.either(rows[0], Assumption::Spacing, Assumption::SpacedFloor);
    }
    // Markdown and some languages write `\$` for a `$`.
    let plain_width = |row: &str| unescape(row).map(|it| width(&it));
    let is_escaped = rows.iter().any(|row| row.contains('\\'))
        && (is_quoted
            || (!legend.names("\\")
                && rows
                    .iter()
                    .all(|row| plain_width(row) == plain_width(rows[0]) && !row.contains("\\."))));
    for row in rows {
        if !is_escaped {
            reading.grid.push_row(row, 1 + usize::from(is_spread))?;
            continue;
        }
        let plain = unescape(row)
            .ok_or_else(|| stuck(row, Unreadable::UnknownEscape { text: excerpt(row) }))?;
        let mut rest = row;
        let places = std::iter::repeat_with(|| {
            let length = match rest.as_bytes() {
                [b'\\', b'u', ..] => 6,
                [b'\\', ..] => 2,
                _ => rest.chars().next().map_or(0, char::len_utf8),
            };
            let at;
            (at, rest) = rest.split_at_checked(length).unwrap_or((rest, rest));
            at
        });
        for (glyph, at) in
            plain.split_inclusive(|_| true).zip(places).step_by(1 + usize::from(is_spread))
        {
            reading.grid.push(at, glyph)?;
        }
        reading.grid.end_row(row);
    }
    Ok(())
}

/// A formatter may have put spaces in place of line breaks, and then wrapped the paragraph.
fn split_joined(reading: &mut Reading, rows: &mut Vec<&str>, is_dotted: bool) {
    let mut pieces: Vec<&str> =
        rows.iter().flat_map(|row| row.split_ascii_whitespace()).take(4096).collect();
    let (Some(&first), Some(last)) = (pieces.first(), pieces.last()) else { return };
    let is_walled = [first, last].iter().all(|it| it.len() > 2 && it.bytes().all(|it| it == b'#'));
    let is_even = first.len() > 1 && pieces.iter().all(|it| it.len() == first.len());
    let is_ragged = pieces.len() > 2 && pieces.iter().all(|it| it.len() > 2);
    let is_joined = match rows[..] {
        // A map whose floor is spaces shows only its end walls, and their width.
        [line]
            if is_walled
                && line.is_ascii()
                && (line.trim().len() + 1).is_multiple_of(first.len() + 1) =>
        {
            let starts = (0..line.trim().len()).step_by(first.len() + 1);
            pieces = starts.map(|at| &line.trim()[at..at + first.len()]).collect();
            line.trim().bytes().skip(first.len()).step_by(first.len() + 1).all(|it| it == b' ')
        }
        [_] => is_dotted && (is_even || is_ragged),
        _ => is_dotted && is_even && rows[0].len() > rows[rows.len() - 1].len(),
    };
    if is_joined
        && pieces.len() > rows.len()
        && reading.either(first, Assumption::JoinedRows, Assumption::OneRow)
    {
        *rows = pieces;
    }
}

/// Removes the spaces around and the empty lines between the rows, where they are layout.
fn strip_spaces(reading: &mut Reading, rows: &mut Vec<&str>, is_dotted: bool) {
    let legend = reading.legend;
    // A one-column spreadsheet, or a list without its quotes, has a separator beside each row.
    for mark in [",", ";", "\t"].into_iter().filter(|mark| !legend.names(mark)) {
        let all_but_last = &rows[..(rows.len() - 1).max(1)];
        if mark == "\t"
            || all_but_last
                .iter()
                .all(|row| row.is_empty() || row.trim_end_matches(SPACE).ends_with(mark))
        {
            rows.iter_mut().for_each(|row| {
                *row =
                    row.trim_end().strip_suffix(mark).map_or(*row, |it| it).trim_end_matches(mark)
            });
        }
    }
    let is_blank = |row: &&str| row.trim_matches(SPACE).is_empty();
    let cols = rows.iter().map(|row| width(row.trim_end_matches(SPACE))).max().unwrap_or(0);
    let is_framed = rows.iter().all(|row| row.ends_with(' ') && width(row) == width(rows[0]));
    let is_gap = |row: &&str| {
        is_blank(row) && width(row) != cols && !is_framed && (is_dotted || row.is_empty())
    };
    if let Some(&gap) = rows.iter().find(|row| is_gap(row)) {
        // Where floor is spaces, an editor may have trimmed a whole row of it.
        let is_double_spaced = rows.len() > 3 && rows.iter().skip(1).step_by(2).all(is_gap);
        let has_spaces = !is_dotted && rows.iter().any(|row| row.contains(' '));
        if is_double_spaced
            || !has_spaces
            || reading.either(gap, Assumption::NoEmptyRows, Assumption::EmptyRows)
        {
            reading.note(gap, Warning::EmptyLinesDropped);
            rows.retain(|row| !is_gap(row));
        }
    }

    let indent = |row| split_while(row, |it| SPACE.contains(&it)).0;
    let drawn = || rows.iter().filter(|row| !is_blank(row));
    let Some(first) = drawn().next() else { return };
    let shared = drawn()
        .map(|row| {
            indent(row).bytes().zip(indent(first).bytes()).take_while(|(a, b)| a == b).count()
        })
        .min()
        .unwrap_or(0);
    let tabs = indent(first)[..shared].rfind('\t').map_or(0, |at| at + 1);
    let has_blank_edge = is_blank(&rows[0]) || is_blank(&rows[rows.len() - 1]);
    // Layout hardly pads a drawing on two sides alike.
    let is_indented = shared > tabs && !(is_framed || has_blank_edge || legend.names(" "));
    let is_doubtful =
        if is_dotted { has_blank_edge } else { is_indented && legend.entries.is_empty() };
    let is_layout = if is_doubtful {
        reading.either(first, Assumption::NoMargin, Assumption::FloorMargin)
    } else {
        is_dotted
    };
    if !is_layout {
        if is_indented && !is_doubtful {
            reading.note(first, Warning::IndentationAsFloor);
        }
        return rows.iter_mut().for_each(|row| *row = row.get(tabs..).unwrap_or(&row[..0]));
    }
    let (first_drawn, last_drawn) =
        (rows.iter().position(|it| !is_blank(it)), rows.iter().rposition(|it| !is_blank(it)));
    *rows = rows[first_drawn.unwrap_or(0)..=last_drawn.unwrap_or(0)].to_vec();
    // Spaces that fill a row to the full width are floor. Others at its end are padding.
    let trimmed = |row: &'_ str| {
        if width(row) == cols { row.len() } else { row.trim_end_matches(SPACE).len() }
    };
    rows.iter_mut().for_each(|row| *row = row.get(shared..trimmed(row)).unwrap_or(&row[..0]));

    // Tabs and spaces may be mixed, or a copy may have begun at the first row's first character.
    let [first, second, ..] = rows[..] else { return };
    let is_even = rows
        .iter()
        .all(|row| width(row.trim_start_matches(SPACE)) == width(first.trim_start_matches(SPACE)));
    let lost_first =
        !indent(second).is_empty() && rows[1..].iter().all(|row| indent(row) == indent(second));
    if is_even && (lost_first || rows.iter().any(|row| indent(row).contains('\t'))) {
        reading.note(first, Warning::RowsLinedUp);
        rows.iter_mut().for_each(|row| *row = row.trim_start_matches(SPACE));
    }
}
