//! Splits a table's lines into cells, and says what each row looks like.

use csv_core::{ReadFieldResult, ReaderBuilder};
use goldtrail_core::reading::ParseOptions;

use crate::text::grid::is_no_room;
use crate::text::legend::Legend;
use crate::text::lines::LineProfile;
use crate::text::vocabulary::{
    SPACE, any_of, is_digit, is_prose_comment, label_rank, setting, split_while, starts_number,
};

pub(super) struct Row<'a> {
    pub line: &'a str,
    /// The comment mark that the line starts with, if any.
    pub mark: &'a str,
    pub delimiter: char,
    /// There are none on a line of settings.
    pub cells: Vec<&'a str>,
    /// The line above was empty, or was this many blank cells.
    pub gap: Option<usize>,
}

/// The lines that have content. Of lines and of cells, it stops at one more than `limit`.
/// The last row is an empty one, which holds the gap below the others.
pub(super) fn split<'a>(options: &ParseOptions, text: &'a str, limit: usize) -> Vec<Row<'a>> {
    let (mut rows, mut gap) = (Vec::new(), None);
    for line in text.split('\n') {
        let (mark, body) = split_while(line.trim_start_matches(' '), any_of("/#*"));
        let is_marked = body.starts_with(' ') && !options.names_any(mark);
        let is_marked = is_marked && (mark == "//" || !options.has_legend());
        let (mark, body) = if is_marked { (mark, body) } else { ("", line) };
        let is_rule =
            body.chars().all(any_of(" \t,;|\"-+=:")) && !options.names_any(body.trim_ascii());
        if is_rule && (!body.contains('-') || body.contains("--") || body.contains(":-")) {
            // Dashes may also be a row with no rooms: `-- --` is one, and other such lines might be.
            let (is_long, is_barred) = (body.contains("---"), body.contains('|'));
            let is_dashes = body.contains('-') && !body.contains(['+', '=', ':']);
            let width = line.matches(['\t', ',', ';']).count() + 1;
            if !is_dashes
                || is_long
                || is_barred
                || (width == 1 && !body.trim_ascii().contains(' '))
            {
                let is_gap =
                    line.chars().all(any_of(" \t,;|\"")) || (is_dashes && !(is_long && is_barred));
                gap = gap.max(is_gap.then_some(width));
                continue;
            }
        }
        let opening = body.trim_start_matches(' ').split(any_of(" \t,;")).next().unwrap_or("");
        let is_tile = options.names(opening.trim_matches('"')) || options.names(opening);
        let is_setting = !is_tile && (setting(body).is_some() || answer(body).is_some());
        let is_aside = body.starts_with(['`', '~']) || body.starts_with("sep=");
        if !is_tile && (is_aside || (!is_setting && is_prose_comment(line))) {
            continue;
        }
        let line = if is_setting { body } else { body.split(" //").next().unwrap_or(body) };
        let delimiter = delimiter(options, line);
        // A spreadsheet may pad a row with thousands of blanks.
        let kept =
            cells(options, line, delimiter).zip(0..).filter(|it| it.1 < limit || !it.0.is_empty());
        let cells = kept.map(|it| it.0).take(if is_setting { 0 } else { limit + 1 }).collect();
        rows.push(Row { line, mark, delimiter, cells, gap: gap.take() });
        if rows.len() > limit {
            break;
        }
    }
    rows.push(Row { line: &text[text.len()..], mark: "", delimiter: ' ', cells: Vec::new(), gap });
    rows
}

/// What follows the arrow on a line such as `-> 23`.
pub(super) fn answer(line: &str) -> Option<&str> {
    Some(line.trim_start_matches(any_of(" \t-=")).strip_prefix('>')?.trim_matches(SPACE))
}

pub(super) fn delimiter(options: &ParseOptions, line: &str) -> char {
    let content = line.trim_matches(SPACE);
    let found =
        ["\t", ";", "|", ","].into_iter().find(|it| content.contains(it) && !options.names(it));
    // An empty first cell leaves only a leading tab to go by.
    let fallback = if line.contains('\t') && !content.contains(' ') { '\t' } else { ' ' };
    found.and_then(|it| it.parse().ok()).unwrap_or(fallback)
}

/// The cells of one line of CSV or its kin, as slices of it. Spaces divide however many they are.
pub(in crate::text) fn cells<'a>(
    options: &ParseOptions,
    line: &'a str,
    delimiter: char,
) -> impl Iterator<Item = &'a str> {
    // A quote that the legend names is a tile, unless CSV has escaped it.
    let quoting = delimiter != ' ' && (!options.names("\"") || line.contains("\"\"\"\""));
    let mut csv = ReaderBuilder::new().delimiter(delimiter as u8).quoting(quoting).build();
    let mut unquoted = vec![0; line.len() + 1];
    let mut rest = Some(if delimiter == ' ' { bare(options, line) } else { line });
    std::iter::from_fn(move || {
        let start = rest?.trim_start_matches(' ');
        let mut field = start;
        loop {
            let (outcome, used, written) = csv.read_field(field.as_bytes(), &mut unquoted);
            rest =
                (outcome == ReadFieldResult::Field { record_end: false }).then(|| &field[used..]);
            // With spaces between cells, `6 / 2` is still one.
            match rest.and_then(|rest| rest.strip_prefix("/ ")) {
                Some(damage) if delimiter == ' ' && !options.names("/") => field = damage,
                _ => {
                    let raw = &start[..start.len() - rest.map_or(0, |rest| rest.len() + 1)];
                    let is_quote = unquoted[..written] == *b"\"";
                    return Some(bare(options, if is_quote { &raw[..1] } else { raw }));
                }
            }
        }
    })
}

/// The cell without its padding, its quotes, or the marks that keep a spreadsheet's cell as text.
fn bare<'a>(options: &ParseOptions, cell: &'a str) -> &'a str {
    if !cell.bytes().any(|byte| matches!(byte, b' ' | b'\t' | b'"' | b'\'' | b'=')) {
        return cell;
    }
    let peel = |cell: &'a str, marks| match cell {
        _ if options.names(cell) => cell,
        // `trim_matches` would move a blank cell, and any error there, to the start of its padding.
        _ => cell.trim_start_matches(any_of(marks)).trim_end_matches(any_of(marks)),
    };
    let unquoted = peel(peel(cell, " \t"), " \"");
    if is_long(unquoted) { peel(unquoted, " \"'=") } else { unquoted }
}

pub(in crate::text) fn is_long(cell: &str) -> bool {
    cell.len() > 1 && cell.chars().nth(1).is_some()
}

fn is_room(cell: &str) -> bool {
    is_no_room(cell)
        || (cell.contains(is_digit) && cell.chars().all(any_of("0123456789/ .,-eE+_¼½¾⅓⅔")))
}

/// Whether `cell` could be a tile's number or name, such as `-1`, `WALL` or `cave.door`.
fn is_name(cell: &str) -> bool {
    let is_part =
        |glyph: char| glyph.is_ascii_alphanumeric() || glyph >= 'À' || "_.-:+".contains(glyph);
    cell.chars().all(is_part) && !cell.contains("..") && cell.trim_matches('.') == cell
}

impl<'a> Row<'a> {
    pub fn first_cell(&self) -> &'a str {
        self.cells.first().copied().unwrap_or("")
    }

    pub fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.filled().map(|cell| if test(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }

    pub fn is_rooms(&self) -> bool {
        self.is_mostly(is_room)
    }

    /// Whether each cell could be a tile, and they are not a heading of letters.
    pub fn could_be_tiles(&self, options: &ParseOptions) -> bool {
        let is_heading = is_sequence(&self.cells) && !self.is_known_tiles(options);
        (self.cells.len() > 1 || (is_long(self.first_cell()) && options.names(self.first_cell())))
            && self.filled().all(|cell| !is_long(cell) || is_name(cell) || options.names(cell))
            && !is_heading
    }

    pub fn is_known_tiles(&self, options: &ParseOptions) -> bool {
        self.is_mostly(|it| options.names(it) || ".#$@".contains(it) || starts_number(it))
    }

    /// Whether this is a row of a map that is drawn a character to a cell.
    pub fn is_drawn(&self, options: &ParseOptions) -> bool {
        let has_terrain = self.mark == "#" || self.line.contains(['#', '$', '@']);
        (has_terrain || self.line.contains("..") || options.has_legend())
            && !(self.cells.len() > 1 && self.is_rooms())
            && LineProfile::of(options, self.line).is_row()
    }

    /// The label in `1.`, `1)` or `1:`, unless the row's numbers all end so, as floats may.
    pub fn list_label(&self) -> Option<&'a str> {
        let unmarked =
            |cell: &'a str| cell.strip_suffix(['.', ')', ':']).filter(|it| !it.is_empty());
        unmarked(self.first_cell())
            .filter(|_| self.cells.last().and_then(|it| unmarked(it)).is_none())
    }
}

/// Whether the cells, blanks aside, count up like a spreadsheet's headings: from 0, 1 or A.
pub(super) fn is_sequence(cells: &[&str]) -> bool {
    let mut ranks = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| label_rank(cell));
    let Some(Some(first @ 0..=1)) = ranks.next() else { return false };
    ranks.zip(first + 1..).all(|(rank, expected)| rank == Some(expected))
}
