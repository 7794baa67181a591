//! The `.map` files of the Moving AI pathfinding benchmarks.

use goldtrail_core::keys::is_one_of;

use crate::text::Meaning::{self, Floor, Wall};
use crate::text::found::Found;
use crate::text::source::{Outcome, Source, stuck};
use crate::text::unreadable::{Unreadable, Wanted};
use crate::text::warning::Warning;
use crate::text::words::{SPACE, excerpt, whole_number, width};

/// Ground and swamp can be walked on. Out of bounds, trees and water cannot.
const DIALECT: [(&str, Meaning); 6] =
    [("G", Floor), ("S", Floor), ("@", Wall), ("O", Wall), ("T", Wall), ("W", Wall)];

pub(super) fn find<'a>(_: &'a Source<'a>, text: &'a str) -> Outcome<Vec<Found<'a>>> {
    let lines = text.split('\n').map(|line| line.trim_matches(SPACE));
    let mut lines = lines.filter(|line| !line.is_empty());
    // A title may come first.
    if !lines.by_ref().take(4).any(|line| line.eq_ignore_ascii_case("type octile")) {
        return Ok(Vec::new());
    }
    let mut size = [None; 2];
    for line in lines.by_ref().take(3).filter(|line| !is_one_of(line, "map")) {
        let (name, value) = line.split_once(SPACE).unwrap_or((line, ""));
        let (wanted, text) = (Wanted::HeaderLine, excerpt(line));
        let side = ["height", "width"].iter().position(|side| is_one_of(name, side));
        let side = side.ok_or_else(|| stuck(line, Unreadable::UnexpectedText { wanted, text }))?;
        size[side] = whole_number(value.trim_matches(SPACE));
    }
    let mut found = Found::new(text, move |reading| {
        reading.grid.dialect = &DIALECT;
        for row in lines.clone() {
            reading.grid.push_row(row, 1)?;
            if Some(width(row) as i64) != size[1] {
                return Err(stuck(row, Unreadable::WidthUnlikeHeader));
            }
        }
        let rows = &reading.grid.rows;
        if Some(rows.len() as i64) != size[0] {
            return Err(stuck(rows.last().map_or("", |row| row.0), Unreadable::HeightUnlikeHeader));
        }
        if let Some(row) = lines.clone().find(|row| row.contains(['S', 'W'])) {
            reading.note(row, Warning::SwampAndWater);
        }
        Ok(())
    });
    found.is_declared = true;
    Ok(vec![found])
}
