//! Any text gives a path that can be written, read back and judged, or an error that has a place.

#![no_main]

use std::sync::LazyLock;

use goldtrail::{Puzzle, check, format_path, parse_path};

/// A few characters can ask for two million steps, which would leave no time for other inputs.
const MAX_CHECKED: usize = 2_000;

static PUZZLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
    ["hp 5\n1  2/1  x\n4  5  6/9", "@..$\n.#g.\n$..."].map(|it| it.parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (text, puzzle) = (String::from_utf8_lossy(input), &PUZZLES[input.len() % 2]);
    match parse_path(&text, puzzle) {
        Ok(path) if path.len() > MAX_CHECKED => {}
        Ok(path) => {
            assert_eq!(parse_path(&format_path(&path), puzzle).as_ref(), Ok(&path));
            check(puzzle, &path).unwrap();
        }
        Err(error) => assert!(error.line.is_some(), "{error}"),
    }
});
