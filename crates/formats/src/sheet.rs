//! Cells on the clipboard, from which a spreadsheet or another board may take them.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::{Kind, Puzzle, with_model};

use crate::text::{Note, parse};
use crate::writable::Writable;

pub fn write(cells: &Puzzle) -> String {
    with_model!(cells, model => model.to_sheet())
}

/// Any text that `parse` reads as this `kind`, and what was guessed in reading it.
pub fn read(text: &str, kind: Kind) -> Result<(Puzzle, Vec<Note>)> {
    let mut options = ParseOptions::default();
    // Only the cells are used, so the text need not give a health.
    (options.kind, options.hp) = (Some(kind), Some(1));
    // Whoever selects cells means every one of them.
    let exact =
        ["first-row", "last-row", "first-column", "one-column", "blank-edges", "empty-room"];
    options.assume = exact.map(String::from).into();
    let mut parsed = parse(text, &options)?;
    parsed.notes.retain(|note| note.is_guess() && note.code != "hp-replaced");
    Ok((parsed.puzzle, parsed.notes))
}

#[cfg(test)]
mod tests {
    use goldtrail_core::diagnostics::ErrorCode;
    use goldtrail_core::dungeon::{Dungeon, Room, Stop};
    use goldtrail_core::random::Random;
    use goldtrail_core::rogue::Map;

    use super::*;

    fn rows_of<T: Copy>(items: &[T], random: &mut Random) -> Vec<Vec<T>> {
        let (rows, cols) = (random.between(1, 6), random.between(1, 6));
        let mut row = |_| (0..cols).map(|_| items[random.below(items.len())]).collect();
        (0..rows).map(&mut row).collect()
    }

    fn assert_read_back(copied: Puzzle, pasted: Puzzle) {
        let text = write(&copied);
        assert_eq!(read(&text, copied.kind()), Ok((pasted, vec![])), "{text:?}");
    }

    #[test]
    fn copied_tiles_are_read_back_with_no_guess() {
        let (mut random, glyphs) = (Random::new(1), b"... ###$$abchpxZ*&".map(char::from));
        for _ in 0..1000 {
            let mut rows = rows_of(&glyphs, &mut random);
            let (row, col) = (random.below(rows.len()), random.below(rows[0].len()));
            if random.chance(50) {
                rows[row][col] = '@';
            }
            let map = |floor| {
                let lines = rows.iter().map(|row| String::from_iter(row).replace(' ', floor));
                Map::from_rows(&lines.collect::<Vec<_>>()).unwrap().into()
            };
            assert_read_back(map(" "), map("."));
        }
        assert_eq!(read("1\t2", Kind::Rogue).unwrap_err().code, ErrorCode::UnknownCharacter);
    }

    #[test]
    fn copied_rooms_are_read_back_with_no_guess() {
        let (mut random, amounts) = (Random::new(1), [0, 0, 1, 2, 3, 1500, Room::MAX_VALUE]);
        let mut rooms = amounts.map(|g| amounts.map(|m| Some(Room::new(g, m)))).concat();
        rooms.extend([None; 12]);
        for _ in 0..1000 {
            let rows = rows_of(&rooms, &mut random);
            let dungeon = |hp, stop| Dungeon::from_rows(&rows, hp, stop).unwrap().into();
            assert_read_back(dungeon(7, Stop::DeadEnd), dungeon(1, Stop::Anywhere));
        }
    }
}
