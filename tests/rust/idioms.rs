//! The standard traits on the crate's types.

use goldtrail::{Cell, Dungeon, ErrorCode, Map, Puzzle, Solution, SolveOptions, check, solve};
use serde_json::{from_value, json, to_value};

#[test]
fn puzzles_read_back_from_how_they_are_displayed() {
    for text in ["hp 7\nstop dead-end\n3  6/2\nx  0", "@.g\n#.$", "..\n.$"] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), text);
    }
    assert_eq!("hp 2\n1/1".parse::<Dungeon>().unwrap().to_string(), "hp 2\n1/1");
    assert_eq!("@$".parse::<Map>().unwrap().to_string(), "@$");
}

#[test]
fn parsing_a_str_refuses_a_guess_and_another_kind() {
    let guess = "@..\n.$".parse::<Map>().unwrap_err();
    assert_eq!(guess.code, ErrorCode::Syntax);
    assert!(guess.message.contains("Line 2"), "{guess}");
    assert!("hp 2\n1/1".parse::<Map>().is_err());
    assert!(r#"{"kind": "rogue", "map": ["@$"]}"#.parse::<Dungeon>().is_err());
}

#[test]
fn json_is_that_of_the_javascript_api() {
    let dungeon =
        json!({ "kind": "dungeon", "grid": [[{ "g": 3 }, null, {}]], "hp": 4, "stop": "anywhere" });
    for value in [dungeon, json!({ "kind": "rogue", "map": ["@$"] })] {
        let puzzle: Puzzle = from_value(value.clone()).unwrap();
        assert_eq!(to_value(&puzzle).unwrap(), value);
    }

    let best = solve(&"@$".parse().unwrap(), &SolveOptions::default()).unwrap();
    let value = json!({ "gold": 1, "path": [[0, 0], [0, 1]], "bound": 1, "optimal": true });
    assert_eq!(to_value(&best).unwrap(), value);
    assert_eq!(from_value::<Solution>(value).unwrap(), best);
}

#[test]
fn deserialising_checks_what_the_constructors_check() {
    for value in [
        json!({ "kind": "rogue", "map": ["@.", "."] }),
        json!({ "kind": "rogue", "map": ["@|"] }),
        json!({ "kind": "dungeon", "grid": [[{ "g": 1_000_001 }]], "hp": 1 }),
        json!({ "kind": "dungeon", "grid": [[{ "gold": 1 }]], "hp": 1 }),
        json!({ "kind": "dungeon", "grid": [[{ "dmg": 1 }]], "hp": 1 }),
        json!({ "kind": "dungeon", "grid": [[{}]], "hp": 1, "deadEnd": true }),
        json!({ "kind": "rogue", "map": ["@"], "Title": "Cave" }),
        json!({ "kind": "dungeon", "grid": [], "hp": 1 }),
    ] {
        assert!(from_value::<Puzzle>(value.clone()).is_err(), "{value}");
    }
}

#[test]
fn a_pair_too_large_for_a_cell_lies_off_the_map() {
    let path: [Cell; 2] = [(0, 0).into(), (usize::MAX, 1).into()];
    let verdict = check(&"@$".parse().unwrap(), &path).unwrap();
    assert_eq!(verdict.fault.map(|fault| fault.code), Some("off-the-board"));
}
