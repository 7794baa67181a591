//! Takes off what stands beside the rows: labels with their rulers, tags, and a lead-in.

use super::table::{delimiter, split};
use crate::text::assumption::Assumption;
use crate::text::legend::{Legend, own_meaning};
use crate::text::reading::Reading;
use crate::text::syntax::lines::{SEPARATORS, ruler_length};
use crate::text::words::{SPACE, any_of, excerpt, is_digit, label_rank, split_while, width};

/// A row's label, the punctuation after that, and the rest of the line.
#[derive(Clone, Copy)]
struct Labelled<'a> {
    line: &'a str,
    label: &'a str,
    mark: &'a str,
    rest: &'a str,
}

impl<'a> Labelled<'a> {
    fn new(line: &'a str) -> Self {
        let text = line.trim_start_matches(SPACE);
        let text = text.strip_prefix("| ").unwrap_or(text).trim_start_matches([' ', '"']);
        let (label, rest) = match text.as_bytes().first() {
            Some(b'0'..=b'9') => split_while(text, is_digit),
            Some(b'a'..=b'z' | b'A'..=b'Z') => split_while(text, |it| it.is_ascii_alphabetic()),
            _ => split_while(text, any_of("#*-;%")),
        };
        let padded = rest.trim_start_matches([' ', '"']);
        let is_listed = rest.starts_with(". ") && label.starts_with(is_digit);
        let is_marked = is_listed || padded.starts_with(any_of(":|)],;\t"));
        let (mark, rest) = if is_marked { padded.split_at(1) } else { rest.split_at(0) };
        Self { line, label, mark, rest }
    }

    /// The rest, without the copy of its label or of its `|` that closes it.
    fn unmirrored(&self) -> Option<&'a str> {
        let rest = self.rest.trim_end_matches(SPACE);
        let is_apart = |row: &&str| self.label.starts_with(is_digit) || row.ends_with([' ', '|']);
        let copy = rest.strip_suffix(self.label).filter(|_| label_rank(self.label).is_some());
        let inner = copy.filter(is_apart).map(|row| row.strip_suffix(' ').unwrap_or(row));
        inner.unwrap_or(rest).strip_suffix('|').filter(|_| self.mark == "|").or(inner)
    }
}

/// Whether `ruler` counts the columns of `row`, and leaves a blank for a label.
fn rules(legend: &Legend, ruler: &str, row: &str, is_table: bool) -> bool {
    let filled = |line| {
        split(legend, line, delimiter(legend, line)).into_iter().filter(|it| !it.is_empty()).count()
    };
    let has_corner = match is_table {
        true => filled(ruler) < filled(row) || ruler.starts_with([',', ';', '\t']),
        // Without these, both lines could be rows of monsters.
        false => {
            ruler.starts_with(SEPARATORS)
                && [ruler, row].iter().any(|it| it.contains(any_of(".0123456789,;|\t")))
        }
    };
    has_corner && ruler_length(ruler) > 1
}

/// Whether the starts of `rows` could be labels, with no ruler to say so.
fn look_like_labels(reading: &Reading, rows: &[Labelled], is_table: bool) -> bool {
    let (legend, Labelled { label, mark, rest, .. }) = (reading.legend, rows[0]);
    let is_spaced = rows.iter().all(|it| it.rest.starts_with(' '));
    let is_constant = rows.len() > 1 && rows.iter().all(|it| it.label == label);
    if label.is_empty() || legend.names(mark) || rows.iter().any(|it| legend.names(it.label)) {
        return false;
    }
    let (first, counts_up) = (label_rank(label).unwrap_or(-1), counts(rows, 1));
    if is_table && label.starts_with(is_digit) && !mark.starts_with(any_of(".):]")) {
        // Numbers are rooms if they are typed with spaces, or if the next column counts on.
        let counts_on = rest.trim_start().starts_with(&(first + rows.len() as i64).to_string());
        let is_enough = rows.len() >= reading.fewest_labels(1 + rest.matches(mark).count());
        counts_up && first <= 1 && is_enough && !mark.is_empty() && !counts_on
    } else if is_table || !mark.is_empty() || own_meaning(&label[..1]).is_none() {
        let is_set_off = is_spaced || !mark.is_empty();
        let is_cell =
            is_table || (mark.starts_with(any_of(",;|\t")) && !label.starts_with(is_digit));
        match is_cell {
            true => counts_up && label != "x" && (is_table || rows.len() > 2),
            false => {
                (counts_up || counts(rows, -1)) || (is_constant && is_set_off && mark.is_empty())
            }
        }
    } else {
        // Letters, `#` and `*` could be cells, so they need the only space in a map of dots.
        let is_odd = rows.iter().all(|it| !it.rest.trim_matches(SPACE).contains(' '));
        let is_dotted = rows.iter().any(|it| it.line.contains('.'));
        rows.len() > 1
            && is_spaced
            && is_odd
            && is_dotted
            && (is_constant || counts_up || counts(rows, -1))
    }
}

fn counts(rows: &[Labelled], step: i64) -> bool {
    let start = |(at, it): (usize, &Labelled)| {
        Some((it.label.starts_with(is_digit), label_rank(it.label)? - step * at as i64))
    };
    let first = start((0, &rows[0]));
    first.is_some() && rows.iter().enumerate().all(|row| start(row) == first)
}

pub(super) fn strip<'a>(reading: &mut Reading<'a>, rows: &mut Vec<&'a str>, is_table: bool) {
    let (legend, last) = (reading.legend, rows.len() - 1);
    let top = usize::from(last > 0 && rules(legend, rows[0], rows[1], is_table));
    let bottom =
        usize::from(last > 1 && !is_table && rules(legend, rows[last], rows[last - 1], false));
    let body =
        rows[top..=last - bottom].iter().filter(|row| !row.trim_matches(SEPARATORS).is_empty());
    let body: Vec<Labelled> = body.map(|row| Labelled::new(row)).collect();
    let Some(&Labelled { line, label, mark, .. }) = body.first() else { return };
    let is_spaced = body.iter().all(|it| it.rest.starts_with(' '));
    let (text, is_uniform) = (excerpt(label), body.iter().all(|it| it.mark == mark));
    let is_set_off = is_spaced || !mark.is_empty();
    let is_ruled = top + bottom > 0 && is_set_off && (counts(&body, 1) || counts(&body, -1));
    // A tag such as `D:` is one whatever the legend says of its characters.
    let is_tag = mark == ":"
        && body.len() > 1
        && body.iter().all(|it| it.label == label)
        && !label.is_empty();
    let is_sure = is_uniform && (is_ruled || is_tag);
    let is_doubtful = is_uniform && !is_sure && look_like_labels(reading, &body, is_table);
    let answers = (Assumption::Labels { text: text.clone() }, Assumption::FirstColumn { text });
    if !(is_sure || (is_doubtful && reading.either(label, answers.0, answers.1))) {
        if !is_table && !is_doubtful {
            strip_lead_in(reading, rows);
        }
        return;
    }
    // Labels may be padded to one width, or each be followed by one space.
    let gutter = |it: &Labelled| it.line.len() - it.rest.len();
    let widest = body.iter().map(gutter).max().unwrap_or(0) + usize::from(is_spaced);
    let is_aligned = body.iter().all(|it| indent(it.rest) >= widest - gutter(it));
    let is_mirrored = line.trim_start().starts_with('|')
        || (!is_table && body.iter().all(|it| it.unmirrored().is_some()));
    let strip = |it: &Labelled<'a>| {
        let rest = it.unmirrored().filter(|_| is_mirrored).unwrap_or(it.rest);
        let gap = if is_aligned { widest - gutter(it) } else { usize::from(is_spaced) };
        &rest[gap.min(rest.len())..]
    };
    *rows = body.iter().map(strip).collect();
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// Removes `7) ` or `Input: ` from the first row, and the indentation that lines up with it.
fn strip_lead_in<'a>(reading: &mut Reading<'a>, rows: &mut [&'a str]) {
    let is_number = |text: &str| text.trim_matches([' ', '\t', '(']).parse::<u32>().is_ok();
    let mut splits = [": ", ") ", ". "]
        .into_iter()
        .filter_map(|mark| rows[0].split_once(mark).filter(|it| mark != ". " || is_number(it.0)));
    let Some((lead_in, rest)) = splits.next() else { return };
    if lead_in.contains(any_of(".#$@|-"))
        || lead_in.trim().is_empty()
        || reading.legend.names_any(":)")
    {
        return;
    } else if !is_number(lead_in) {
        reading.ignore(lead_in);
    }
    let gap = width(lead_in) + 2;
    rows[0] = rest;
    if rows[1..].iter().all(|row| indent(row) >= gap) {
        rows[1..].iter_mut().for_each(|row| *row = &row[gap..]);
    }
}
