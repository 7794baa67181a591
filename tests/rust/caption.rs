//! A title, an author and a note travel with a puzzle, and always stay text.

use goldtrail::{Caption, ErrorCode, ParseOptions, Puzzle, decode, encode, format, parse};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const BARE: [&str; 4] =
    ["@.$\n.g.", "hp 7\nstop dead-end\n3  6/2\nx  0", "@  $\n  ##", r#"{"map": ["   ", "abc"]}"#];

/// Pieces that some reader would act on, if it saw them.
const PIECES: [&str; 24] = [
    "\"",
    "'",
    "\\",
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "“",
    "…",
    "&amp;",
    "\u{2028}",
    "\u{feff}",
    "😀",
    "@..$",
    "hp 3",
    "dead end",
    "[[{g: 1}]]",
    "}",
    "// ",
    "note: ",
    ",",
    "\"__header__\"",
    "é",
];

/// It must be read with no guess.
fn read(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn texts() -> impl Strategy<Value = String> {
    proptest::collection::vec(select(&PIECES[..]), 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_form_gives_it_back(bare in select(&BARE[..]), [a, b, c] in [texts(), texts(), texts()]) {
        let puzzle = read(bare).with_caption(Caption::new(&a, &b, &c).unwrap());
        let json = serde_json::to_string_pretty(&puzzle).unwrap();
        prop_assert_eq!(&decode(&encode(&puzzle)).unwrap(), &puzzle);
        prop_assert_eq!(&read(&format(&puzzle)), &puzzle);
        prop_assert_eq!(&read(&json), &puzzle);
        prop_assert_eq!(&serde_json::from_str::<Puzzle>(&json).unwrap(), &puzzle);
    }
}

/// Never edit these samples: people hold codes and files like them.
#[test]
fn frozen_captions_still_open() {
    for line in include_str!("../data/frozen-captions.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let [code, text] = ["code", "text"].map(|key| sample[key].as_str().unwrap());
        let puzzle = decode(code).unwrap();
        assert_eq!(json!(puzzle), sample["puzzle"]);
        assert_eq!(read(text), puzzle);
        assert_eq!(read(&sample["puzzle"].to_string()), puzzle);
    }
}

#[test]
fn an_empty_caption_leaves_no_trace() {
    let puzzle = read("title:\n@..#..\n$.$g.$\n...#..");
    assert_eq!(encode(&puzzle), "1vwbMnWVCg0II2E0XAm");
    assert_eq!(format(&puzzle), "@..#..\n$.$g.$\n...#..");
    assert_eq!(json!(puzzle), json!({"kind": "rogue", "map": ["@..#..", "$.$g.$", "...#.."]}));
}

#[test]
fn it_is_read_as_people_write_it() {
    let wanted = Caption::new("It's \"hard\"", "Ada", "").unwrap();
    for text in [
        "\u{feff}\r\n  Title: It's \"hard\" \r\n\r\n  AUTHOR:Ada\r\n  @.$\r\n",
        "solve({ title: 'It\\'s \"hard\"', map: ['@.$'], author: `Ada` })",
        r#"{"by": {"title": "Dr"}, "puzzle": {"map": ["@.$"], "author": "Ada", "title": "It's \"hard\""}}"#,
    ] {
        assert_eq!(read(text).caption(), &wanted, "{text}");
    }
}

#[test]
fn a_room_has_no_note_and_faults_keep_their_place() {
    let options = ParseOptions::default();
    let parsed = parse(r#"{"grid": [[{"g": 1, "note": "x"}]], "hp": 2}"#, &options).unwrap();
    assert!(parsed.puzzle.caption().is_empty() && parsed.notes[0].code == "unknown-key");
    for (text, place) in
        [("title: é\nnote: b\n@.|", (3, 3)), (r#"{"title": "é", "map": ["@.|"]}"#, (1, 27))]
    {
        let error = parse(text, &options).unwrap_err();
        assert_eq!(error.line.zip(error.column), Some(place), "{text}");
    }
}

#[test]
fn limits_count_characters() {
    let longest = Caption::new(&"😀".repeat(200), &"é".repeat(200), &"😀".repeat(2000)).unwrap();
    let puzzle = read("@.$").with_caption(longest);
    assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));

    let long_note = format!("title: a\n{}@.$", "note: 123456789\n".repeat(201));
    for (error, limit) in [
        (
            Caption::new("", &"a".repeat(201), "").unwrap_err(),
            "author is longer than the limit of 200",
        ),
        (long_note.parse::<Puzzle>().unwrap_err(), "Line 202, column 5: The note is longer"),
    ] {
        assert!(error.code == ErrorCode::Limit && error.message.contains(limit), "{error}");
    }
}
