//! Makes a grid of rows that are lines or strings: drawn a character to a cell, or as a table.

mod drawing;
mod headings;
mod labels;
mod table;

pub(super) use table::{delimiter, split};

use crate::text::assumption::Assumption;
use crate::text::reading::Reading;
use crate::text::source::Outcome;

#[derive(Default)]
pub(super) struct Block<'a> {
    pub rows: Vec<&'a str>,
    /// Its rows are numbers or names, with no terrain.
    pub is_table: bool,
    /// Its rows are strings, so they have escapes, and no margins.
    pub is_quoted: bool,
    /// They are a list of their own, so none is a heading.
    pub is_list: bool,
}

impl<'a> Block<'a> {
    /// The rows of `strings`, which `\n` escapes may divide further.
    pub fn of_strings(strings: &[&'a str], is_list: bool) -> Self {
        let rows = strings.iter().flat_map(|string| {
            let rows = string.strip_prefix("\\n").unwrap_or(string).split_terminator("\\n");
            // A backslash at the end of a line continues the string after the next one's indentation.
            let rows = rows.map(|row| row.strip_prefix("\\\n").map_or(row, str::trim_ascii_start));
            rows.map(|row| row.strip_suffix("\\r").unwrap_or(row))
        });
        Self { rows: rows.collect(), is_table: false, is_quoted: true, is_list }
    }
}

pub(super) fn fill<'a>(reading: &mut Reading<'a>, block: &Block<'a>) -> Outcome {
    let mut rows = block.rows.clone();
    if !block.is_quoted {
        labels::strip(reading, &mut rows, block.is_table);
    }
    headings::strip(reading, &mut rows, block);
    let Some(&first) = rows.first() else { return Ok(()) };
    let is_digits = |row: &&str| {
        row.trim().len() == first.trim().len() && row.trim().bytes().all(|it| it.is_ascii_digit())
    };
    let is_long = first.trim().len() > 1 && (rows.len() > 1 || first.trim().starts_with('0'));
    let are_digits = is_long && rows.iter().all(is_digits) && !reading.legend.names(first.trim());
    match table::divider(reading, &rows, block.is_table) {
        Some(_)
            if are_digits && reading.either(first, Assumption::Digits, Assumption::OneColumn) =>
        {
            rows.iter().try_for_each(|row| reading.grid.push_row(row.trim(), 1))
        }
        Some(delimiter) => table::fill(reading, &rows, delimiter),
        None => drawing::fill(reading, rows, block.is_quoted),
    }
}
