//! Rows whose cells have something between them: CSV and its kin, Markdown, or spaces.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::text::assumption::Assumption;
use crate::text::grid::MAX_SIDE;
use crate::text::legend::Legend;
use crate::text::reading::Reading;
use crate::text::source::{Outcome, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::warning::Warning;
use crate::text::words::{SPACE, any_of, excerpt, is_letter, is_long, starts_number, ungrouped};

const DELIMITERS: [&str; 4] = ["\t", ";", "|", ","];
/// A spreadsheet may pad a row with thousands of blanks.
const MAX_CELLS: usize = 4 * MAX_SIDE;

/// What one line would be divided by.
pub(in crate::text::syntax) fn delimiter(legend: &Legend, line: &str) -> char {
    let content = line.trim_matches(SPACE);
    let found = DELIMITERS.into_iter().find(|it| content.contains(it) && !legend.names(it));
    // An empty first cell leaves only a leading tab to go by.
    let fallback = if line.contains('\t') && !content.contains(' ') { '\t' } else { ' ' };
    found.and_then(|it| it.parse().ok()).unwrap_or(fallback)
}

/// The cells of one line, as slices of it.
pub(in crate::text::syntax) fn split<'a>(
    legend: &Legend,
    line: &'a str,
    delimiter: char,
) -> Vec<&'a str> {
    let mut cells: Vec<&str> = Vec::new();
    // A quote that the legend names is a tile, unless CSV has escaped it.
    let is_quoted = line.contains(if legend.names("\"") { "\"\"\"\"" } else { "\"" });
    if delimiter == ' ' {
        for word in line.split_ascii_whitespace().take(MAX_CELLS) {
            // With spaces between cells, `6 / 2` is still one.
            let is_half =
                |last: &&str| (last.ends_with('/') || word.starts_with('/')) && !legend.names("/");
            let start = cells.pop_if(|last| is_half(&&**last)).unwrap_or(word).as_ptr().addr();
            let end = word.as_ptr().addr() + word.len();
            cells.push(&line[start - line.as_ptr().addr()..end - line.as_ptr().addr()]);
        }
    } else if is_quoted {
        let mut csv = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let (mut rest, mut unquoted) = (Some(line), vec![0; line.len() + 1]);
        while let Some(field) = rest.filter(|_| cells.len() < MAX_CELLS) {
            let field = field.trim_start_matches(' ');
            let (outcome, used, written) = csv.read_field(field.as_bytes(), &mut unquoted);
            rest =
                (outcome == ReadFieldResult::Field { record_end: false }).then(|| &field[used..]);
            let length =
                if unquoted[..written] == *b"\"" { 1 } else { used - usize::from(rest.is_some()) };
            cells.push(&field[..length]);
        }
    } else {
        cells.extend(line.split(delimiter).take(MAX_CELLS));
    }
    cells.into_iter().map(|cell| bare(legend, cell)).collect()
}

/// The cell without its padding, its quotes, or the marks that keep a spreadsheet's cell as text.
fn bare<'a>(legend: &Legend, cell: &'a str) -> &'a str {
    let peel = |cell: &'a str, marks: &[char]| match cell {
        _ if legend.names(cell) && cell != " " => cell,
        // `trim_matches` would move a blank cell, and any error there, to the start of its padding.
        _ => cell.trim_start_matches(marks).trim_end_matches(marks),
    };
    let unquoted = peel(peel(cell, &SPACE), &[' ', '"', '“', '”']);
    if is_long(unquoted) { peel(unquoted, &[' ', '"', '\'', '=']) } else { unquoted }
}

/// Whether `cell` could be a tile's number or name, such as `-1`, `WALL` or `cave.door`.
fn is_name(cell: &str) -> bool {
    let is_part = |it: char| it.is_ascii_digit() || is_letter(it) || any_of("_.-:+/")(it);
    cell.chars().all(is_part) && !cell.contains("..") && cell.trim_matches('.') == cell
}

/// What divides the cells of `rows`, unless they are drawn a character to a cell.
pub(super) fn divider(reading: &Reading, rows: &[&str], is_table: bool) -> Option<char> {
    let legend = reading.legend;
    let cells = |delimiter| rows.iter().flat_map(move |row| split(legend, row, delimiter));
    let is_token = |cell: &str| !is_long(cell) || is_name(cell) || legend.names(cell);
    let divides = |&mark: &&str| {
        let delimiter = char::from(mark.as_bytes()[0]);
        let has = |written: &str| {
            rows.iter().any(|row| row.trim_matches([delimiter, ' ']).contains(written))
        };
        // In a drawing, a bare bar is another game's wall, and a comma may only end each row.
        let is_used = match (is_table, mark) {
            (true, "|") => has(mark),
            (true, _) => rows.iter().any(|row| row.contains(mark)),
            (false, "|") => has(" | "),
            (false, _) => has(mark) || (rows[0].contains(mark) && !cells(delimiter).any(is_long)),
        };
        is_used && !legend.names(mark) && (is_table || cells(delimiter).all(is_token))
    };
    let found = DELIMITERS.into_iter().find(divides);
    let is_spaced = || {
        let cols = split(legend, rows[0], ' ').len();
        let is_even =
            cols > 1 && rows.iter().all(|row| [0, cols].contains(&split(legend, row, ' ').len()));
        // Where floor may be spaces, single characters between spaces are a drawing.
        let has_floor = legend.marks_floor() && !legend.names(" ");
        let is_foreign =
            |it: &str| is_long(it) && (is_table || starts_number(it)) && !legend.names_any(it);
        (is_table && !reading.expects_map())
            || cells(' ').any(|it| is_long(it) && legend.names(it))
            || (is_even && (is_table || cells(' ').all(is_token)) && cells(' ').any(is_foreign))
            || (is_even && is_table && (has_floor || legend.entries.is_empty()))
    };
    found.and_then(|it| it.parse().ok()).or_else(|| is_spaced().then_some(' '))
}

pub(super) fn fill<'a>(reading: &mut Reading<'a>, lines: &[&'a str], delimiter: char) -> Outcome {
    let legend = reading.legend;
    // The bars around a Markdown table enclose no cells. Without them, a row may begin with a blank.
    let is_barred =
        |row: &&str| row.is_empty() || row.trim().starts_with('|') && row.trim().ends_with('|');
    let border: &[char] =
        if delimiter == '|' && lines.iter().all(is_barred) { &['|'] } else { &[] };
    let mut rows: Vec<(&str, Vec<&str>)> = Vec::new();
    for &line in lines {
        if delimiter != ' ' && line.matches('"').count() % 2 == 1 && !legend.names("\"") {
            return Err(stuck(line, Unreadable::UnclosedQuotes { text: excerpt(line) }));
        }
        let inner =
            line.trim_matches(' ').strip_prefix(border).and_then(|it| it.strip_suffix(border));
        rows.push((line, split(legend, inner.unwrap_or(line), delimiter)));
    }
    let is_filled = |cell: &&str| !cell.is_empty();
    let is_used = |row: &(&str, Vec<&str>)| row.1.iter().any(is_filled);
    let left = rows.iter().filter_map(|row| row.1.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows
        .iter()
        .filter_map(|row| row.1.iter().rposition(is_filled))
        .max()
        .map_or(0, |it| it + 1);
    let (top, bottom) =
        (rows.iter().position(is_used).unwrap_or(0), rows.iter().rposition(is_used).unwrap_or(0));
    let used = || rows.iter().filter(|row| is_used(row));
    let has_blanks = used().any(|row| row.1.iter().take(right).skip(left).any(|it| it.is_empty()));
    // A delimiter that ends all rows but the last only leads to the next.
    let has_sides = left > 0 || used().all(|row| row.1.len() > right);
    let (has_edges, at) = (has_sides || top > 0 || bottom + 1 < rows.len(), rows[top].0);
    // Beside a dungeon's rooms, a blank column could be a corridor even if no other cell is blank.
    let is_doubtful = has_edges && (has_blanks || (has_sides && reading.has_hp()));
    let keeps_edges =
        is_doubtful && !reading.either(at, Assumption::NoBlankEdges, Assumption::BlankEdges);
    if has_edges && !is_doubtful {
        reading.note(at, Warning::BlankEdgesDropped);
    }
    let (rows, left, right) =
        if keeps_edges { (&rows[..], 0, MAX_CELLS) } else { (&rows[top..=bottom], left, right) };
    let is_dropped = |row: &&(&str, Vec<&str>)| {
        !is_used(row) && (!(has_blanks || keeps_edges) || row.1.len() < 2)
    };
    if let Some(row) = rows.iter().find(is_dropped) {
        reading.note(row.0, Warning::EmptyLinesDropped);
    }
    for (line, cells) in rows.iter().filter(|row| !is_dropped(row)) {
        for &cell in cells.iter().take(right).skip(left) {
            // Only where commas divide the cells is one inside a number no decimal mark.
            reading
                .grid
                .push(cell, &if delimiter == ',' { ungrouped(cell) } else { cell.into() })?;
        }
        reading.grid.end_row(line);
    }
    Ok(())
}
