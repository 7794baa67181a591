//! Paths are read as people and programs write them.

use goldtrail::{Cell, ErrorCode, Puzzle, format_path, parse_path};
use proptest::prelude::*;

const MAP: &str = "...\n.@$";
const DUNGEON: &str = "hp 5\n1  2\n3  4";

fn read(text: &str, puzzle: &str) -> Result<Vec<(usize, usize)>, goldtrail::Error> {
    let path = parse_path(text, &puzzle.parse().unwrap())?;
    Ok(path.into_iter().map(Into::into).collect())
}

#[test]
fn every_form_gives_the_same_path() {
    for text in [
        "a1 a2 b2",
        "A1 -> A2 → B2.",
        "a1-a2-b2",
        "a1 – a2 — b2",
        "0,0-0,1–1,1",
        "a1 east-south",
        r#"["a1", "a2", "b2"]"#,
        "[[0,0],[0,1],[1,1]]",
        "(0, 0) (0, 1)\r\n(1, 1)",
        "0 0\n0 1\n1 1",
        "a1 ES",
        "[0, 0] east, south",
        "a1.e.1s",
        r#"{"title": "path", "solution": {"gold": 7, "path": [[0,0],[0,1],[1,1]], "bound": 7}}"#,
        "hp 5\n1  2\n\nAnswer: 7\n// Proven best path, as (row, col) from 0: (0, 0) (0, 1) (1, 1)\n",
    ] {
        assert_eq!(read(text, DUNGEON), Ok(vec![(0, 0), (0, 1), (1, 1)]), "{text}");
    }
    assert_eq!(read(" \n", DUNGEON), Ok(vec![]));
    assert_eq!(read("aa10", DUNGEON), Ok(vec![(26, 9)]));
}

#[test]
fn two_letters_are_a_diagonal_only_where_there_are_any() {
    assert_eq!(read("NE 2w", MAP), Ok(vec![(1, 1), (0, 2), (0, 1), (0, 0)]));
    for text in ["north-east", "Northeast", "north–east", "1north-east"] {
        assert_eq!(read(text, MAP), Ok(vec![(1, 1), (0, 2)]), "{text}");
    }
    assert_eq!(read("b1 north-east", DUNGEON), Ok(vec![(1, 0), (0, 0), (0, 1)]));
    assert_eq!(read("b1 NE", DUNGEON), Ok(vec![(1, 0), (0, 0), (0, 1)]));
}

#[test]
fn a_negative_cell_is_kept_for_the_referee_to_refuse() {
    assert_eq!(read("(0, -1)", DUNGEON), Ok(vec![(0, u32::MAX as usize)]));
}

#[test]
fn a_refusal_names_its_cause_and_place() {
    for (text, puzzle, place, cause) in [
        ("a1\n→ up", DUNGEON, (2, 3), "\"up\" is not"),
        ("a1 b0", DUNGEON, (1, 4), "\"b0\" is not"),
        ("a1 é1", DUNGEON, (1, 4), "\"é1\" is not"),
        ("a1 ?", DUNGEON, (1, 4), "\"?\" is not"),
        ("0.5 1.5", DUNGEON, (1, 1), "\"0.\" is not"),
        ("[0, 0, 1] [1, 1, 1]", DUNGEON, (1, 8), "has no column"),
        ("0 0 1", DUNGEON, (1, 5), "has no column"),
        ("E S", DUNGEON, (1, 1), "first cell"),
        ("west-north-east", MAP, (1, 1), "diagonal"),
        ("W NEE", MAP, (1, 3), "diagonal"),
    ] {
        let error = read(text, puzzle).unwrap_err();
        assert_eq!(error.line.zip(error.column), Some(place), "{error}");
        assert!(error.code == ErrorCode::Syntax && error.message.contains(cause), "{error}");
    }
    assert_eq!(read("4000000000e", MAP).unwrap_err().code, ErrorCode::Limit);
}

/// Never edit these samples: people hold links with paths like them.
#[test]
fn frozen_paths_still_open() {
    for line in include_str!("../data/frozen-paths.jsonl").lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let [text, puzzle] = ["text", "puzzle"].map(|key| sample[key].as_str().unwrap());
        assert_eq!(serde_json::json!(read(text, puzzle).unwrap()), sample["path"]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_path_reads_back(moves in proptest::collection::vec((-1..3, -1..2), 0..40)) {
        let walk = moves.iter().scan(Cell::new(2, 2), |at, &(down, right)| {
            *at = Cell::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
            Some(*at)
        });
        let path: Vec<_> = walk.collect();
        for puzzle in [MAP, DUNGEON].map(|text| text.parse::<Puzzle>().unwrap()) {
            prop_assert_eq!(&parse_path(&format_path(&path), &puzzle).unwrap(), &path);
        }
    }

    #[test]
    fn no_text_panics(text in r#"([-0-9nesa.,\[\] é→]|"path":){0,16}"#) {
        _ = read(&text, MAP);
    }
}
