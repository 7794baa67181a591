//! What one line is, and whether it belongs with its neighbour.

use goldtrail_core::keys::Key;

use super::profile::{Profile, SEPARATORS, ruler_length};
use crate::text::caption;
use crate::text::found::{Role, Setting, dead_end_mention, leading_setting};
use crate::text::grid::MAX_SIDE;
use crate::text::legend::Legend;
use crate::text::syntax::rows::{delimiter, split};
use crate::text::words::{SPACE, any_of, is_digit, is_letter, is_long, is_no_room};
use crate::text::words::{split_number, split_while, starts_number, width};

/// Room for labels and headings around the largest grid.
pub(super) const MARGIN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// It may have delimiters.
    Blank,
    Setting,
    /// Anything else, until it is found to belong with a row.
    Text,
    /// A row with terrain, such as `#@.$`.
    Drawn,
    /// A row of numbers or names.
    Table,
}

/// How many cells a line has, if it is taken for a table's.
#[derive(Clone, Copy, Default)]
struct Cells {
    delimiter: char,
    all: usize,
    filled: usize,
    rooms: usize,
    /// Our terrain, and what the legend names.
    tiles: usize,
    /// Some cell is a name from the legend, or a word that comes twice running.
    has_name: bool,
    /// Some cell is a stretch of a drawn row.
    has_drawing: bool,
}

impl Cells {
    /// In a text that `has_hp`, rooms that a spreadsheet has made into dates are rooms too.
    fn of(legend: &Legend, line: &str, has_hp: bool) -> Self {
        let delimiter = delimiter(legend, line);
        let (cells, has_digit) = (split(legend, line, delimiter), line.contains(is_digit));
        let mut counts = Self { delimiter, all: cells.len(), ..Self::default() };
        for (at, &cell) in cells.iter().enumerate().filter(|it| !it.1.is_empty()) {
            let is_named = legend.names(cell);
            let profile =
                if cell.len() > 1 { Profile::of(legend, cell) } else { Profile::default() };
            let is_amount =
                starts_number(cell) && !cell.contains(any_of("#$@)")) && !cell.contains("..");
            let is_date = has_hp && cell.contains(is_digit) && cell.contains('-');
            let is_gap = is_no_room(cell) && (has_hp || has_digit);
            let is_one = cell.contains('/') || !cell.contains(' ');
            counts.filled += 1;
            counts.rooms += usize::from(is_gap || (is_one && (is_amount || is_date)));
            counts.tiles += usize::from(is_named || ".#$@".contains(cell));
            counts.has_name |= is_long(cell)
                && (is_named || (profile.is_prose() && cells[..at].last() == Some(&cell)));
            counts.has_drawing |= !is_named && profile.terrain > 1 && !cell.contains(is_digit);
        }
        counts
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Less any comment mark before it, and any answer or comment after it.
    pub text: &'a str,
    pub sort: Sort,
    pub is_comment: bool,
    pub profile: Profile,
    cells: Cells,
}

impl<'a> Line<'a> {
    /// Adds the line's settings to `settings`.
    pub fn new(
        legend: &Legend,
        line: &'a str,
        has_hp: bool,
        settings: &mut Vec<Setting<'a>>,
    ) -> Self {
        let (mark, body) = split_while(line.trim_start_matches(SPACE), any_of("/#*"));
        // On a map, `# ` may be a wall and a floor.
        let is_mark =
            mark.starts_with("//") || (has_hp && !mark.is_empty() && body.starts_with(' '));
        let is_comment = is_mark && !legend.names(&mark[..1]);
        let body = if is_comment { body.strip_prefix(' ').unwrap_or(body) } else { line };
        let opening =
            body.split(SEPARATORS).map(|it| it.trim_matches('"')).find(|it| !it.is_empty());
        let is_setting =
            !opening.is_some_and(|it| legend.names(it)) && take_settings(body, settings);
        let text = if is_setting { body } else { without_answer(legend, body, settings) };

        let (profile, cells) = (Profile::of(legend, text), Cells::of(legend, text, has_hp));
        let is_most = |count: usize| 2 * count > cells.filled;
        let sort = match text.trim_matches(SPACE) {
            _ if is_setting => Sort::Setting,
            content if content.chars().all(any_of(" \t,;\"")) && profile.terrain == 0 => {
                Sort::Blank
            }
            content if is_aside(legend, content) => Sort::Text,
            _ if is_most(cells.rooms) && !cells.has_drawing => Sort::Table,
            _ if cells.has_name
                && (is_most(cells.tiles) || !profile.is_row())
                && (cells.tiles > 0 || !legend.marks_floor()) =>
            {
                Sort::Table
            }
            _ if profile.is_row()
                || (cells.delimiter != ' ' && is_most(cells.tiles + 1) && cells.tiles > 0) =>
            {
                Sort::Drawn
            }
            _ => Sort::Text,
        };
        Self { text, sort, is_comment, profile, cells }
    }

    pub fn is_row(&self) -> bool {
        matches!(self.sort, Sort::Drawn | Sort::Table)
    }

    pub fn is_too_wide(&self) -> bool {
        self.is_row() && self.cells.filled > MAX_SIDE + MARGIN
    }

    /// A bare bar is another game's wall.
    fn is_divided(&self) -> bool {
        let Cells { delimiter, all, filled, .. } = self.cells;
        let is_sheet = !" |".contains(delimiter)
            && (filled > 1 || !is_long(self.text.trim_matches(SEPARATORS)));
        is_sheet || (self.sort == Sort::Table && all > 1)
    }

    /// Whether it has as many cells as `row`, if they are divided alike, or else as many characters.
    pub fn is_as_wide_as(&self, row: &Line) -> bool {
        let visible = |line: &Line| width(line.text.trim_end_matches(SPACE));
        if row.is_divided()
            && (self.cells.delimiter == row.cells.delimiter || row.sort == Sort::Table)
        {
            return (self.cells.all, self.cells.delimiter) == (row.cells.all, row.cells.delimiter);
        }
        width(self.text) == width(row.text) || visible(self) == visible(row)
    }

    /// Whether it is the `|---|---|` under a table's `heading`.
    pub fn underlines(&self, legend: &Legend, heading: &Line) -> bool {
        let is_dashed = self.text.contains("---") || self.text.contains(":-");
        let is_table =
            heading.sort == Sort::Table || heading.text.trim_matches('|').contains(" | ");
        is_dashed && is_table && self.text.chars().all(any_of(" \t|-:+=")) && !legend.names("-")
    }

    /// Whether it belongs beside `row`, which is above it unless it `is_above`.
    pub fn fits(&self, row: &Line, is_above: bool) -> bool {
        let (Self { profile, cells, text, .. }, is_as_wide) = (*self, self.is_as_wide_as(row));
        let (opening, is_as_long) =
            (text.trim_start_matches(SEPARATORS), width(text) == width(row.text));
        match (self.sort, row.sort) {
            (Sort::Blank, Sort::Drawn) => text.starts_with(' ') && is_as_long,
            (Sort::Blank | Sort::Setting, _) => false,
            _ if self.is_comment != row.is_comment => false,
            (own, other) if own == other || ruler_length(text) > 1 => true,
            (Sort::Drawn | Sort::Table, _) => {
                is_as_wide || is_as_long || ruler_length(row.text) > 1
            }
            // A spoilt row at the edge must be refused, not mistaken for a title such as `Level 2`.
            (_, Sort::Table) if row.cells.rooms > 0 => {
                let is_title = is_above && split_while(opening, is_letter).0.len() > 2;
                !is_title && (cells.rooms >= row.cells.filled || (is_as_wide && cells.rooms > 0))
            }
            _ if row.is_divided() && cells.delimiter == row.cells.delimiter => {
                let is_full = 2 * cells.filled > row.cells.filled || !profile.has_word;
                is_as_wide
                    && is_full
                    && (cells.delimiter != ' ' || cells.tiles > 0 || row.cells.tiles == 0)
            }
            _ if profile.is_prose() || row.sort == Sort::Table => {
                is_as_wide && (!profile.is_foreign || profile.terrain > 0)
            }
            _ => {
                let is_underline = text.chars().all(any_of(" -=_~")) && !row.profile.is_foreign;
                let is_alike = profile.writing == 0
                    && opening.chars().take(8).any(|it| it != ' ' && row.text.contains(it));
                (is_as_wide && !is_underline) || is_alike || !profile.is_foreign
            }
        }
    }
}

/// Whether a line only looks like a row: a level's number such as `; 7`, or a piece of code.
fn is_aside(legend: &Legend, content: &str) -> bool {
    let number = content.trim_start_matches(any_of("#;([ ")).trim_end_matches(any_of(")]:."));
    let is_numbering = number.len() < content.len() && number.parse::<u32>().is_ok();
    let is_code = content.contains(',') && content.contains(['[', '{']) && !legend.names_any("[{");
    (is_numbering && !legend.names_any(content.trim_matches(is_digit)))
        || is_code
        || content.starts_with("sep=")
}

/// Adds the settings that `line` is made of, and says whether it is such a line.
fn take_settings<'a>(line: &'a str, settings: &mut Vec<Setting<'a>>) -> bool {
    let answer = line.trim_start_matches(any_of(" \t-=")).strip_prefix("> ");
    let answer =
        answer.filter(|it| starts_number(it)).map(|it| Role::Answer.of(split_number(it).0));
    if let Some(setting) = caption::line(line).or(answer) {
        settings.push(setting);
        return true;
    }
    // `stop here` is a row of monsters too.
    let (mut rest, mut is_sound, is_punctuated) =
        (line, false, line.contains(any_of("0123456789:=,\t-")));
    while let Some((setting, after)) = leading_setting(rest) {
        (rest, is_sound) = (after, is_punctuated || Key::of(setting.value).is_some());
        settings.push(setting);
    }
    settings.extend(Some(Role::Ignored.of(rest)).filter(|_| is_sound && !rest.is_empty()));
    is_sound
}

/// Takes `-> 2`, `= 2` or a comment off the end of a row.
fn without_answer<'a>(legend: &Legend, line: &'a str, settings: &mut Vec<Setting<'a>>) -> &'a str {
    for mark in ["->", "=>", " //", " = "] {
        let Some((row, after)) = line.split_once(mark) else { continue };
        let after = after.trim_start_matches(SPACE);
        let is_answer = after.starts_with(is_digit) && !legend.names(&after[..1]);
        if is_answer || (mark == " //" && !legend.names("/")) {
            settings.extend(Some(Role::Answer.of(split_number(after).0)).filter(|_| is_answer));
            settings.extend(dead_end_mention(after, ""));
            return row.trim_end_matches(['-', '=']).trim_end_matches(SPACE);
        }
    }
    line
}
