//! Share codes are short, and stored ones open for ever.

use goldtrail::{Dungeon, ErrorCode, ParseOptions, Puzzle, Room, Stop, decode, encode, parse};
use serde_json::Value;

/// Never edit these samples: people hold codes like them.
#[test]
fn frozen_codes_still_open() {
    for line in include_str!("../data/frozen-codes.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let [code, text] = ["code", "text"].map(|key| sample[key].as_str().unwrap());
        assert_eq!(decode(code), Ok(parse(text, &ParseOptions::default()).unwrap().puzzle));
    }
}

#[test]
fn a_sound_code_of_a_later_version_says_so() {
    assert_eq!(decode("2Future41t3Pc").unwrap_err().code, ErrorCode::NewerVersion);
}

#[test]
fn a_sound_code_cannot_ask_for_a_huge_grid() {
    assert_eq!(decode("1zzzzzzzz2YuG2F").unwrap_err().code, ErrorCode::DamagedCode);
}

#[test]
fn a_10_by_10_dungeon_of_single_digits_takes_under_200_characters() {
    // Every pair of digits once, which leaves nothing to learn from repeats.
    let room = |index: u32| Some(Room::new(index * 37 % 100 / 10, index * 37 % 10));
    let rows: Vec<Vec<_>> =
        (0..10).map(|row| (0..10).map(|col| room(10 * row + col)).collect()).collect();
    let code = encode(&Puzzle::Dungeon(Dungeon::from_rows(&rows, 999, Stop::DeadEnd).unwrap()));
    assert!(code.len() < 200, "{code}");
}
