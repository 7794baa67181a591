//! Reads a map that is nothing but its rows, for builds that leave out the full reader.
//!
//! It accepts a text only if the full reader gives the same map, with no warning and no stated
//! answer. Declining is always safe.

use goldtrail_core::diagnostics::{Error, Result};
use goldtrail_core::limits::check_length;
use goldtrail_core::rogue::Map;

use super::unreadable::Unreadable;

/// The map, if `text` is evenly indented rows with one start, and only blank lines around them.
pub fn read(text: &str) -> Option<Map> {
    check_length(text.len()).ok()?;
    // Where no floor is drawn with dots, spaces at the edges are floor.
    let padding: &[char] = if text.contains('.') { &[' ', '\t'] } else { &[] };
    let is_blank = |line: &&str| line.trim_start_matches(padding).is_empty();
    let mut lines = text.lines().skip_while(is_blank).peekable();
    let first = lines.peek()?;
    // Spaces as wide as the rows could be one.
    if text.lines().any(|line| is_blank(&line) && line.len() == first.len()) {
        return None;
    }
    let indent = first.strip_suffix(first.trim_start_matches(padding))?;

    let mut rows = Vec::new();
    for line in lines.by_ref().take_while(|line| !is_blank(line)) {
        let row = line.strip_prefix(indent)?.trim_end_matches(padding);
        if row.starts_with(padding) || !is_row(row) || rows.len() == Map::MAX_SIDE as usize {
            return None;
        }
        rows.push(row);
    }
    // Spaces in every row could set off labels, or spread the cells out.
    if !lines.all(|line| is_blank(&line)) || rows.iter().all(|row| row.contains(' ')) {
        return None;
    }
    // One column between tabs could be a spreadsheet's.
    Map::from_rows(&rows).ok().filter(|map| map.cols() > 1 && map.starts().count() == 1)
}

/// Refuses at once the commonest text that is too large: a drawing of too many rows or columns.
pub(super) fn check_size(text: &str) -> Result<()> {
    let (limit, mut rows) = (Map::MAX_SIDE as usize, 0);
    for (line, number) in text.lines().zip(1..).take(2 * limit) {
        let is_tile = |byte: u8| byte.is_ascii_alphabetic() || b".#$@*&".contains(&byte);
        let is_drawn = is_row(line) && line.bytes().all(is_tile);
        rows = if is_drawn { rows + 1 } else { 0 };
        // A line above or below the rows may be a title.
        if rows > limit + 2 || (is_drawn && line.len() > limit) {
            return Err(Error::from(Unreadable::MapTooLarge).at(number, 1));
        }
    }
    Ok(())
}

/// Whether `line` has terrain, and its monsters cannot be taken for writing.
fn is_row(line: &str) -> bool {
    let terrain = line.bytes().filter(|byte| matches!(byte, b'.' | b'#' | b'$' | b'@')).count();
    let letters = line.bytes().filter(u8::is_ascii_alphabetic).count();
    let has_word = || line.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    terrain > 0 && (2 * letters <= terrain || !has_word())
}

#[cfg(test)]
mod tests {
    use goldtrail_core::Puzzle;
    use goldtrail_core::reading::ParseOptions;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::{Config, RngSeed};

    use super::read;
    use crate::text;
    use crate::text::Parsed;

    /// Whether `text` is accepted. It panics if the full reader disagrees.
    fn accepts(text: &str) -> bool {
        let Some(map) = read(text) else { return false };
        let puzzle = Puzzle::Rogue(map);
        let full = text::read(text, &ParseOptions::default(), &mut Vec::new());
        assert_eq!(full, Ok(Parsed { puzzle, notes: Vec::new(), stated: None }), "{text:?}");
        true
    }

    #[test]
    fn ordinary_maps_are_accepted() {
        for text in [
            "@$",
            "\n    @....g..\n    .......$\n  ",
            "\r\n\r\n\t@.g \r\n\t*.$\r\n\r\n",
            "#####\n#@ $#\n#####\n",
            "  @..orc..$\n  #.. ....#",
        ] {
            assert!(accepts(text), "{text:?}");
        }
    }

    #[test]
    fn maps_that_could_be_something_else_are_declined() {
        for text in [
            "@ . $\n. . .",
            "a @.$\nb ...",
            "  #@$#\n  ####",
            "@$\n  ",
            "Cave.\n@...$",
            "@.$\n\n...",
            " \t@\n \t.",
        ] {
            assert!(!accepts(text), "{text:?}");
        }
    }

    /// Small maps as people lay them out, some with a stray piece of text.
    fn texts() -> impl Strategy<Value = String> {
        let glyphs = select(&["....##$gZ*&", "  ##$g", "abe..", "#*. a", ". "][..]);
        let grid = (glyphs, 1..5usize, 1..10usize).prop_flat_map(|(glyphs, rows, cols)| {
            vec(vec(select(glyphs.chars().collect::<Vec<_>>()), cols), rows)
        });
        let padding = || select(&["", "", "", " ", "  ", "\t", " \t"][..]);
        let ending = select(&["\n", "\r\n"][..]);
        let stray = select(&["", "", "", "", " ", "\t", "\n", "\r", "@", "2", "é"][..]);
        (grid, [(); 4].map(|()| padding()), ending, stray, any::<[Index; 3]>()).prop_map(
            |(mut grid, [above, left, right, below], ending, stray, [row, col, at])| {
                let cells: &mut Vec<char> = row.get_mut(&mut grid);
                *col.get_mut(cells) = '@';
                let line = |row| format!("{left}{}{right}{ending}", String::from_iter(row));
                let rows: String = grid.iter().map(line).collect();
                let mut text = format!("{above}{ending}{rows}{below}");
                text.insert_str(at.index(text.len()), stray);
                text
            },
        )
    }

    proptest! {
        #![proptest_config(Config {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn the_full_reader_agrees(text in texts()) {
            accepts(&text);
        }
    }
}
