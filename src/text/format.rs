//! Writes a puzzle as text that reads back unchanged.

use std::fmt::Write;

use super::{ParseOptions, read};
use crate::{Dungeon, Map, Puzzle, Room, Stop};

/// Writes `puzzle` in the most readable form that [`parse`](crate::parse) reads back unchanged.
///
/// A dungeon is a table, and a map is its lines. A map whose lines would be misread, or read only
/// by guessing, is JSON.
///
/// ```
/// use goldtrail::{Dungeon, Puzzle, Room, Stop, format};
///
/// let rows = [[Some(Room::new(3, 0)), Some(Room::new(6, 2))], [None, Some(Room::new(0, 0))]];
/// let puzzle = Puzzle::Dungeon(Dungeon::from_rows(&rows, 7, Stop::DeadEnd)?);
/// assert_eq!(format(&puzzle), "hp 7\nstop dead-end\n3  6/2\nx  0");
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn format(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Dungeon(dungeon) => table(dungeon),
        Puzzle::Rogue(map) => {
            let lines = join_rows(map, "", "\n", "");
            let read_back = read(lines.as_bytes(), &ParseOptions::default(), &mut Vec::new());
            if read_back.is_ok_and(|parsed| parsed.puzzle == *puzzle && parsed.warnings.is_empty())
            {
                return lines;
            }
            join_rows(map, "{\"kind\": \"rogue\", \"map\": [\n  \"", "\",\n  \"", "\"\n]}")
        }
    }
}

fn join_rows(map: &Map, opening: &str, between: &str, closing: &str) -> String {
    let mut text = String::new();
    for (index, row) in map.to_rows().iter().enumerate() {
        text.push_str(if index == 0 { opening } else { between });
        text.push_str(row);
    }
    text + closing
}

fn table(dungeon: &Dungeon) -> String {
    let cols = dungeon.cols() as usize;
    let mut widths = vec![0; cols];
    for (index, &room) in dungeon.rooms.items().iter().enumerate() {
        widths[index % cols] = widths[index % cols].max(cell(room).len());
    }
    let mut text = format!("hp {}", dungeon.hp);
    if dungeon.stop == Stop::DeadEnd {
        text.push_str("\nstop dead-end");
    }
    let mut gap = 0;
    for (index, &room) in dungeon.rooms.items().iter().enumerate() {
        match index % cols {
            0 => text.push('\n'),
            _ => (0..gap).for_each(|_| text.push(' ')),
        }
        let cell = cell(room);
        text.push_str(&cell);
        gap = widths[index % cols] - cell.len() + 2;
    }
    text
}

fn cell(room: Option<Room>) -> String {
    let Some(Room { gold, damage }) = room else { return "x".into() };
    let mut text = format!("{gold}");
    if damage > 0 {
        _ = write!(text, "/{damage}");
    }
    text
}
