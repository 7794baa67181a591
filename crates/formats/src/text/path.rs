//! Paths as text: cell names, `[row, col]` pairs and compass steps, in any mixture.

use std::fmt::Write;

use goldtrail_board::drawing::Drawn;
use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Offset, RING, row_name};
use goldtrail_core::limits::{MAX_BYTES, check_length};

use super::legend::Legend;
use super::source::{Source, stuck};
use super::unreadable::Unreadable;
use super::words::{excerpt, is_digit, split_while, starts_number};

/// A few characters can ask for many steps, so the limit on text holds for its cells too.
const MAX_CELLS: usize = MAX_BYTES / size_of::<Cell>();
/// In the order of [`RING`].
const POINTS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const SIDE_NAMES: [&str; 4] = ["north", "east", "south", "west"];
const SEPARATORS: &str = ",;.->()[]{}\"'“”‘’";
/// The path follows this in the page's text export.
const TEXT_EXPORT: &str = "as (row, col) from 0:";

/// Reads a path through `puzzle`, without judging it: that is for `check`.
pub fn parse_path(text: &str, puzzle: &Puzzle) -> Result<Vec<Cell>> {
    check_length(text.len())?;
    let (source, drawing) = (Source::new(text, &Legend::NONE), puzzle.drawing());
    let roams = drawing.style().revisits;
    let mut path = PathReader { cells: Vec::new(), start: drawing.start(), roams };
    let words = words(exported(&source.text).unwrap_or(&source.text));
    let mut words = words.filter(|word| *word != "," && !word.trim().is_empty());
    let index = |word: &str| Some(u32::try_from(word.parse::<i64>().ok()?).unwrap_or(u32::MAX));
    while let Some(word) = words.next() {
        let taken = match index(word) {
            Some(row) => match words.next().and_then(index) {
                Some(col) => path.push(Cell::new(row, col)),
                None => Err(Unreadable::HalfACell { text: excerpt(word) }),
            },
            None if SEPARATORS.contains(word) => Ok(()),
            None => path.take(word),
        };
        taken.map_err(|cause| source.locate(stuck(word, cause)))?;
    }
    Ok(path.cells)
}

/// Each run of letters and digits, with its sign, and each other character. The dash in
/// `south-east` is part of its word, and one that follows a word is no sign.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    let mut follows_word = false;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let sign = usize::from(first == '-' && starts_number(rest) && !follows_word);
        let run = |at: usize| split_while(&rest[at..], char::is_alphanumeric).0;
        let is_side = |word: &str| {
            SIDE_NAMES
                .iter()
                .any(|side| word.trim_start_matches(is_digit).eq_ignore_ascii_case(side))
        };
        let mut end = sign + run(sign).len();
        while is_side(run(0)) && rest[end..].starts_with('-') && is_side(run(end + 1)) {
            end += 1 + run(end + 1).len();
        }
        follows_word = end > 0 || matches!(first, ')' | ']');
        // A fraction must not pass for a pair.
        let is_fraction = rest[..end].parse::<i64>().is_ok()
            && rest[end..].strip_prefix('.').is_some_and(|it| it.starts_with(is_digit));
        let word;
        (word, rest) = rest.split_at(first.len_utf8().max(end + usize::from(is_fraction)));
        Some(word)
    })
}

pub fn format_path(path: &[Cell]) -> String {
    let point_to = |step: usize| {
        let from = *path.get(step.checked_sub(1)?)?;
        RING.iter().position(|&offset| path.get(step) == Some(&shifted(from, offset)))
    };
    let (mut text, mut step) = (String::new(), 0);
    while let Some(cell) = path.get(step) {
        text.push_str(if step > 0 { "." } else { "" });
        let point = point_to(step);
        let count =
            1 + (step + 1..).take_while(|&at| point.is_some() && point_to(at) == point).count();
        // Writing to a string cannot fail.
        _ = match point.map(|point| POINTS[point]) {
            None => write!(text, "{}{}", row_name(cell.row), u64::from(cell.col) + 1),
            Some(side) if count == 1 && side.len() == 1 => write!(text, "{side}"),
            Some(point) => write!(text, "{count}{point}"),
        };
        step += count;
    }
    text
}

/// The part of one of the page's exports that holds the path. Any bound beside it is ignored.
fn exported(text: &str) -> Option<&str> {
    let value = |(at, key): (usize, &str)| text[at + key.len()..].trim_start().strip_prefix(':');
    let Some(list) = text.match_indices("\"path\"").find_map(value) else {
        return text.rsplit_once(TEXT_EXPORT).map(|(_, pairs)| pairs);
    };
    let mut depth = 0;
    let end = list.find(|glyph| {
        depth += i32::from(glyph == '[') - i32::from(glyph == ']');
        glyph == ']' && depth == 0
    });
    Some(&list[..end?])
}

/// A step off the top or the left wraps, to lie off every grid.
fn shifted(Cell { row, col }: Cell, (down, right): Offset) -> Cell {
    Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}

fn cell_named(letters: &str, digits: &str) -> Option<Cell> {
    let row = letters.bytes().try_fold(0_u64, |row, letter| {
        let place = letter.is_ascii_lowercase().then(|| u64::from(letter - b'a') + 1)?;
        row.checked_mul(26)?.checked_add(place)
    });
    let index = |number: u64| u32::try_from(number.checked_sub(1)?).ok();
    Some(Cell::new(index(row?)?, index(digits.parse().ok()?)?))
}

fn point_named(name: &str) -> Option<Offset> {
    Some(RING[POINTS.iter().position(|&point| point == name)?])
}

struct PathReader {
    cells: Vec<Cell>,
    start: Option<Cell>,
    /// The hero may step diagonally.
    roams: bool,
}

impl PathReader {
    /// Takes a cell's name, or compass steps.
    fn take(&mut self, written: &str) -> Result<(), Unreadable> {
        let unknown = || Unreadable::NotAStep { text: excerpt(written) };
        let mut word = written.to_ascii_lowercase();
        if word.len() > "ne".len() && !word.ends_with(is_digit) {
            word = SIDE_NAMES
                .iter()
                .fold(word.replace('-', ""), |it, side| it.replace(side, &side[..1]));
        }
        match word.find(is_digit) {
            Some(0) => {
                let (count, name) = split_while(&word, is_digit);
                let count = count.parse::<u32>().ok().filter(|&count| count > 0);
                let (count, offset) = count.zip(point_named(name)).ok_or_else(unknown)?;
                self.walk(offset, count as usize)
            }
            Some(at) => self.push(cell_named(&word[..at], &word[at..]).ok_or_else(unknown)?),
            None => {
                if let Some(offset) = point_named(&word).filter(|_| self.roams || word.len() != 2) {
                    return self.walk(offset, 1);
                }
                if !word.chars().all(|glyph| "nesw".contains(glyph)) {
                    return Err(unknown());
                }
                if self.roams && POINTS.iter().any(|it| it.len() == 2 && word.contains(it)) {
                    return Err(Unreadable::AmbiguousSteps { text: excerpt(written) });
                }
                let mut sides = (0..word.len()).filter_map(|at| point_named(&word[at..=at]));
                sides.try_for_each(|offset| self.walk(offset, 1))
            }
        }
    }

    fn walk(&mut self, offset: Offset, count: usize) -> Result<(), Unreadable> {
        if self.cells.is_empty() {
            self.cells.push(self.start.ok_or(Unreadable::StepsFromNowhere)?);
        }
        self.make_room(count)?;
        for _ in 0..count {
            self.cells.push(shifted(self.cells[self.cells.len() - 1], offset));
        }
        Ok(())
    }

    fn push(&mut self, cell: Cell) -> Result<(), Unreadable> {
        self.make_room(1).map(|()| self.cells.push(cell))
    }

    fn make_room(&self, count: usize) -> Result<(), Unreadable> {
        let fits = count <= MAX_CELLS - self.cells.len();
        if fits { Ok(()) } else { Err(Unreadable::PathTooLong { limit: MAX_CELLS }) }
    }
}
