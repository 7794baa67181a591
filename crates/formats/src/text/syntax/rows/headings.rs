//! Asks about the lines at the top and the bottom of a block that could be either text or rows.

use super::Block;
use super::table::{delimiter, split};
use crate::text::assumption::Assumption;
use crate::text::found::Role;
use crate::text::legend::Legend;
use crate::text::reading::Reading;
use crate::text::syntax::lines::{Profile, SEPARATORS, ruler_length};
use crate::text::words::{any_of, excerpt, is_digit, label_rank, width};

/// A row of monsters needs to be longer than other text to pass for a ruler.
fn is_ruler(line: &str) -> bool {
    ruler_length(line) >= if line.contains(any_of("0123456789,;|\t")) { 2 } else { 4 }
}

/// Whether the first of a table's `rows` could count its columns.
fn could_be_heading(reading: &Reading, rows: &[&str]) -> bool {
    let (legend, row, next) = (reading.legend, rows[0], rows[1]);
    let (delimiter, labels) = (delimiter(legend, row), ruler_length(row));
    // Numbers are rooms if they are typed with spaces, or if the next row counts on.
    let following = split(legend, next, delimiter).first().and_then(|it| label_rank(it));
    let counts_on = following.is_some_and(|it| (0..=1).contains(&(it - labels as i64)));
    let is_numbers =
        labels >= reading.fewest_labels(rows.len() - 1) && delimiter != ' ' && !counts_on;
    let is_named = split(legend, row, delimiter).iter().any(|it| legend.names(it));
    !is_named && if row.contains(is_digit) { is_numbers } else { is_ruler(row) }
}

/// Whether a drawing's `row` could be text. It `fits` if it has the width of the others.
fn could_be_text(legend: &Legend, row: &str, fits: bool) -> bool {
    let profile @ Profile { writing, terrain, .. } = Profile::of(legend, row);
    let is_numbers = row.contains(is_digit) && row.chars().all(any_of("0123456789 "));
    let is_drawn = delimiter(legend, row) == ' ';
    ((is_ruler(row) || is_numbers) && !legend.names_any(row.trim_matches(SEPARATORS)))
        || (is_drawn && profile.is_prose() && writing > terrain)
        || (is_drawn && !fits && writing > 1.max(terrain / 2) && !row.contains(any_of("#$@")))
}

pub(super) fn strip<'a>(reading: &mut Reading<'a>, rows: &mut Vec<&'a str>, block: &Block) {
    let legend = reading.legend;
    let width =
        |row: &str| width(row) - if block.is_quoted { row.matches('\\').count() } else { 0 };
    // A text that names its kind was written by a program.
    let is_saved = !reading.found.nearest(&[Role::Kind]).is_empty();
    let Some(cols) = rows.get(rows.len() / 2).map(|row| width(row)).filter(|_| !is_saved) else {
        return;
    };
    let is_ragged = rows.iter().skip(1).rev().skip(1).any(|row| width(row) != cols);
    for is_top in [true, false] {
        let line = |at: usize| if is_top { rows[at] } else { rows[rows.len() - 1 - at] };
        let is_level = |at: usize| {
            let [own, next] = [line(at), line(at + 1)];
            width(own) == width(next) || width(own.trim_end()) == width(next.trim_end())
        };
        // Monsters alone, beyond an empty line, could be a caption.
        let is_set_off = |at: usize| {
            let Profile { writing, terrain, .. } = Profile::of(legend, line(at));
            at == 0 && !block.is_quoted && line(1).is_empty() && terrain == 0 && writing > 0
        };
        let is_text = |&at: &usize| match block {
            Block { is_table: true, .. } => is_top && could_be_heading(reading, &rows[at..]),
            Block { is_list: true, .. } if is_level(at) => false,
            _ => is_set_off(at) || could_be_text(legend, line(at), is_ragged || is_level(at)),
        };
        let count = (0..rows.len() - 1).take_while(is_text).count();
        let (at, text) = (line(0), excerpt(line(0)));
        let (dropped, kept) = match is_top {
            true => (Assumption::Heading { text: text.clone() }, Assumption::FirstRow { text }),
            false => (Assumption::Footer { text: text.clone() }, Assumption::LastRow { text }),
        };
        // A string of another width beside the rows is only another argument.
        let is_argument = || block.is_quoted && !block.is_list && !is_level(count - 1);
        if count > 0 && (is_argument() || reading.either(at, dropped, kept)) {
            let count =
                (count..rows.len() - 1).find(|&at| !line(at).is_empty()).unwrap_or(rows.len() - 1);
            rows.drain(if is_top { 0..count } else { rows.len() - count..rows.len() });
            if !(is_ruler(at) && at.contains(is_digit)) {
                reading.ignore(at);
            }
        }
    }
}
