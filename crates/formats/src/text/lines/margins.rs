//! Takes off what stands beside a map's rows: labels, comment marks and indentation.

use super::block::Block;
use crate::text::legend::Legend;
use crate::text::reading::{Reading, excerpt};
use crate::text::vocabulary::{SPACE, any_of, is_comment, is_digit, label_rank, split_while};
use crate::warning::Warning;

/// A row's label, the punctuation after that, and the rest of the line.
struct Labelled<'a> {
    label: &'a str,
    delimiter: &'a str,
    rest: &'a str,
}

fn split_label(row: &str) -> Labelled<'_> {
    let text = row.trim_start_matches(SPACE);
    let (label, rest) = match text.as_bytes().first() {
        Some(b'0'..=b'9') => split_while(text, is_digit),
        Some(b'a'..=b'z' | b'A'..=b'Z') => split_while(text, |glyph| glyph.is_ascii_alphabetic()),
        Some(b'/') => split_while(text, any_of("/!")),
        _ => split_while(text, any_of("#*-;%")),
    };
    let padded = rest.trim_start_matches(' ');
    let (delimiter, rest) = if padded.starts_with([':', '|']) {
        padded.split_at(1)
    } else if rest.starts_with(any_of(")],;\t"))
        || (rest.starts_with(". ") && label.starts_with(is_digit))
    {
        rest.split_at(1)
    } else {
        rest.split_at(0)
    };
    Labelled { label, delimiter, rest }
}

/// Removes labels that count up or down the side, or a mark that every row starts with.
pub(super) fn strip_labels(reading: &mut Reading, block: &mut Block) {
    // Under a ruler, a Markdown table's labels stand inside its first bar.
    let border = if block.ruled { "| " } else { "" };
    let inside = block.rows.iter().map(|row| row.trim_start().strip_prefix(border).unwrap_or(row));
    let labelled: Vec<Labelled> = inside.map(split_label).collect();
    let first = &labelled[0];
    let counts = |step: i64| {
        let mut ranks = labelled
            .iter()
            .zip(0..)
            .map(|(row, index)| Some(label_rank(row.label)? - step * index));
        ranks.all(|start| start.is_some() && start == label_rank(first.label))
    };
    let is_named = |text: &str| reading.options.names_any(text);
    let uniform =
        labelled.iter().all(|row| row.delimiter == first.delimiter && !is_named(row.label));
    let spaced = labelled.iter().all(|row| row.rest.starts_with(' '));
    let several = labelled.len() > 1;
    let delimited = !first.delimiter.is_empty() && !is_named(first.delimiter);
    let constant = !first.label.is_empty() && labelled.iter().all(|row| row.label == first.label);
    let numbered = first.label.starts_with(is_digit);

    // Letters, `#` and `*` could be cells. They are labels only where a space after them is odd.
    let odd_space = several
        && block.dotted
        && spaced
        && labelled.iter().all(|row| !row.rest.trim_matches(SPACE).contains(' '));
    let (found, certain) = if constant && is_comment(first.label) && !is_named("/") {
        (true, true)
    } else if block.tagged {
        (true, false)
    } else if !uniform {
        (false, false)
    } else if counts(1) || counts(-1) {
        let certain = (numbered && (several || spaced || delimited))
            || (block.ruled && (spaced || delimited));
        (
            certain
                || odd_space
                || (several && delimited && !first.delimiter.starts_with([',', ';', '\t'])),
            certain,
        )
    } else {
        let certain = first.label.starts_with(['-', ';', '%']) && spaced && several;
        (constant && (certain || odd_space || (first.delimiter == ":" && delimited)), certain)
    };
    if !found {
        return strip_lead_in(reading, &mut block.rows);
    }
    if !certain {
        reading.warn(first.label, Warning::RowStartsAsLabels { text: excerpt(first.label) });
    }

    // Labels may be padded to one width, or each be followed by one space.
    let gutter = |row: &str, parts: &Labelled| row.len() - parts.rest.len() + usize::from(spaced);
    let widest =
        block.rows.iter().zip(&labelled).map(|(row, parts)| gutter(row, parts)).max().unwrap_or(0);
    let padding = |row: &str, parts: &Labelled| widest + parts.rest.len() - row.len();
    let aligned = block
        .rows
        .iter()
        .zip(&labelled)
        .all(|(row, parts)| leading_spaces(parts.rest) >= padding(row, parts));
    let mirrored = labelled.iter().all(|parts| right_label(parts).is_some());
    for (row, parts) in block.rows.iter_mut().zip(&labelled) {
        let rest = right_label(parts).filter(|_| mirrored).unwrap_or(parts.rest);
        let gap = if aligned { padding(row, parts) } else { usize::from(spaced) };
        *row = &rest[gap.min(rest.len())..];
    }
}

fn leading_spaces(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// The row without the copy of its label, or of its `|`, that closes it.
fn right_label<'a>(parts: &Labelled<'a>) -> Option<&'a str> {
    let rest = parts.rest.trim_end_matches(SPACE);
    let without_copy = rest
        .strip_suffix(parts.label)
        .filter(|_| label_rank(parts.label).is_some())
        .filter(|row| parts.label.starts_with(is_digit) || row.ends_with([' ', '|']))
        .map(|row| row.strip_suffix(' ').unwrap_or(row));
    without_copy
        .unwrap_or(rest)
        .strip_suffix('|')
        .filter(|_| parts.delimiter == "|")
        .or(without_copy)
}

/// Removes `7) ` or `Input: ` from the first row, and the indentation that lines up with it.
fn strip_lead_in(reading: &mut Reading, rows: &mut [&str]) {
    let first = rows[0];
    let Some((lead_in, rest)) =
        first.split_once(": ").or_else(|| first.split_once(") ")).or_else(|| {
            first.split_once(". ").filter(|(number, _)| {
                number.contains(is_digit) && number.trim_matches(SPACE).chars().all(is_digit)
            })
        })
    else {
        return;
    };
    if lead_in.contains(any_of(".#$@|-"))
        || lead_in.trim_start_matches(SPACE).is_empty()
        || reading.options.names_any(":)")
    {
        return;
    }
    if !lead_in.trim_matches([' ', '\t', '(']).chars().all(is_digit) {
        reading.warn(lead_in, Warning::LeadInIgnored { text: excerpt(lead_in) });
    }
    let indent = lead_in.chars().count() + 2;
    rows[0] = rest;
    if rows[1..].iter().all(|row| leading_spaces(row) >= indent) {
        rows[1..].iter_mut().for_each(|row| *row = &row[indent..]);
    }
}

/// Removes the indentation that all rows share and any trailing padding, where the map's floor
/// is `.`. Elsewhere spaces are floor, and only tabs can go. A spreadsheet's `separator` is padding
/// in place of the tab.
pub(super) fn strip_indentation(reading: &mut Reading, block: &mut Block, separator: Option<char>) {
    let is_tabbed = separator.is_none_or(|separator| separator == '\t');
    let rows = &mut block.rows;
    // A one-column spreadsheet, or a list without its quotes, ends each row with a separator.
    for (mark, _) in [(',', ","), (';', ";")].into_iter().filter(|it| !reading.options.names(it.1))
    {
        let all_but_last = &rows[..(rows.len() - 1).max(1)];
        if is_tabbed && all_but_last.iter().all(|row| row.trim_end_matches(SPACE).ends_with(mark)) {
            rows.iter_mut().for_each(|it| *it = it.trim_end_matches(SPACE).trim_end_matches(mark));
        }
    }
    let padding: &[char] = match block.dotted {
        true => &[' ', separator.unwrap_or('\t')],
        false if is_tabbed => &['\t'],
        false => &[],
    };
    let mut shared = split_while(rows[0], |glyph| padding.contains(&glyph)).0;
    for row in rows.iter_mut() {
        *row = row.trim_end_matches(padding);
        shared = &shared[..shared.bytes().zip(row.bytes()).take_while(|(a, b)| a == b).count()];
    }
    rows.iter_mut().for_each(|row| *row = &row[shared.len()..]);

    if !block.dotted {
        if rows.iter().all(|row| row.starts_with(' ') || row.is_empty()) {
            reading.warn(rows[0], Warning::IndentationAsFloor);
        }
    } else if is_tabbed && is_misaligned(rows) {
        reading.warn(rows[0], Warning::RowsLinedUp);
        rows.iter_mut().for_each(|row| *row = row.trim_start_matches(SPACE));
    }
}

/// Whether rows of one length differ only because tabs and spaces are mixed, or because a copy
/// began at the first row's first character.
fn is_misaligned(rows: &[&str]) -> bool {
    let indent = |row| split_while(row, |glyph| SPACE.contains(&glyph)).0;
    let length = |row: &str| row.trim_start_matches(SPACE).chars().count();
    let [first, second, ..] = *rows else { return false };
    let lost_first = indent(first).is_empty()
        && !indent(second).is_empty()
        && rows[1..].iter().all(|row| indent(row) == indent(second));
    rows.iter().all(|row| length(row) == length(first))
        && (lost_first || rows.iter().any(|row| indent(row).contains('\t')))
}
