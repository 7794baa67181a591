//! The corpora of pasted text and of saved files, each with its right reading.

use base64::prelude::{BASE64_STANDARD, Engine};
use goldtrail::{Choice, Kind, ParseOptions, Puzzle, SolveOptions, parse};
use serde_json::{Value, json};

fn options(given: &Value) -> ParseOptions {
    let mut options = ParseOptions::default();
    options.hp = given["hp"].as_i64();
    options.kind = given["kind"].as_str().map(|kind| kind.parse().unwrap());
    for (token, meaning) in given["legend"].as_object().into_iter().flatten() {
        options.legend.push((token.clone(), meaning.as_str().unwrap().parse().unwrap()));
    }
    options
}

#[test]
fn every_file_has_its_right_reading() {
    for line in include_str!("../data/files.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, expect) = (&case["name"], &case["expect"]);
        let parsed = match parse(case["text"].as_str().unwrap(), &options(&case["options"])) {
            Ok(parsed) => parsed,
            Err(error) => {
                let is_due = expect["error"].is_string() || expect["code"] == error.code.as_str();
                // A choice may take the place of a warning.
                let may_ask = expect["warns"] == true || expect["orWarns"] == true;
                assert!(is_due || (may_ask && error.choices.len() > 1), "{name}: {error}");
                continue;
            }
        };
        let (puzzle, warns) = (json!(parsed.puzzle), !parsed.warnings.is_empty());
        let each = |list: &Value, item: &dyn Fn(&Value) -> Value| -> Value {
            list.as_array().unwrap().iter().map(item).collect()
        };
        for (key, expected) in expect.as_object().unwrap() {
            let found = match key.as_str() {
                "map" if warns && expect["orWarns"] == true => continue,
                "orWarns" => continue,
                "map" => each(&puzzle["map"], &|row| {
                    row.as_str().unwrap().replace(char::is_alphabetic, "g").into()
                }),
                "dungeon" => each(&puzzle["grid"], &|row| {
                    each(row, &|room| room["g"].as_u64().unwrap_or(0).into())
                }),
                "hp" => puzzle["hp"].clone(),
                "stated" => parsed.stated.into(),
                "warns" => warns.into(),
                "error" if warns => continue,
                _ => panic!("{name} was read, but expects {key}"),
            };
            assert_eq!(&found, expected, "{name}");
        }
    }
}

#[test]
fn every_paste_has_its_right_reading() {
    for line in include_str!("../data/pastes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, expect) = (&case["name"], &case["expect"]);
        let input = case["base64"].as_str().map_or_else(
            || case["text"].as_str().unwrap().into(),
            |text| BASE64_STANDARD.decode(text).unwrap(),
        );
        let outcome = parse(input, &options(&case["options"]));
        if let Some(word) = expect["error"].as_str() {
            let error = outcome.expect_err(line);
            assert!(error.message.contains(word), "{name}: {error}");
            assert!(error.line.is_some() && error.column.is_some(), "{name}: {error}");
            continue;
        }
        let parsed = outcome.unwrap_or_else(|error| panic!("{name}: {error}"));
        let size = match &parsed.puzzle {
            Puzzle::Dungeon(dungeon) => [dungeon.rows(), dungeon.cols()],
            Puzzle::Rogue(map) => [map.rows(), map.cols()],
            _ => unreachable!(),
        };
        assert_eq!(parsed.puzzle.kind() == Kind::Rogue, expect["kind"] == "rogue", "{name}");
        assert_eq!(Value::from(size), expect["size"], "{name}");
        assert_eq!(
            crate::common::prove(&parsed.puzzle, &SolveOptions::default()).gold,
            expect["gold"],
            "{name}"
        );
        assert_eq!(parsed.stated, expect["stated"].as_u64(), "{name}");
        assert_eq!(!parsed.warnings.is_empty(), expect["warns"] == true, "{name}: {parsed:?}");
    }
}

#[test]
fn every_doubtful_text_is_read_rightly_or_offers_its_right_reading() {
    // Floor and monsters may be drawn with any of their characters.
    let plain = |puzzle: &Puzzle| json!(puzzle).to_string().replace(' ', ".");
    for line in include_str!("../data/readings.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        let wanted = case["puzzles"].as_array().cloned().unwrap_or(vec![case["puzzle"].clone()]);
        let wanted: Vec<_> =
            wanted.into_iter().map(|it| plain(&serde_json::from_value(it).unwrap())).collect();
        match parse(text, &options(&case["options"])) {
            Ok(parsed) => assert_eq!([plain(&parsed.puzzle)], *wanted, "{name}"),
            Err(error) if case["orRefused"] == true => assert!(error.line.is_some(), "{name}"),
            Err(error) => {
                let read = |choice: &Choice| plain(&parse(text, &choice.options).unwrap().puzzle);
                let offered: Vec<_> = error.choices.iter().map(read).collect();
                let asks = case["orAsks"] == true && offered.contains(&wanted[0]);
                assert!(asks || (wanted.len() > 1 && offered == wanted), "{name}: {error}");
            }
        }
    }
}

/// Never edit these samples: each release's `format` wrote them, and people hold files like them.
#[test]
fn frozen_texts_read_as_they_were_written() {
    for line in include_str!("../data/frozen-texts.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let text = sample["text"].as_str().unwrap();
        for text in [text.into(), format!("{text}\n")] {
            let read = text.parse::<Puzzle>().map(|puzzle| json!(puzzle));
            assert_eq!(read, Ok(sample["puzzle"].clone()), "{text:?}");
        }
    }
}
