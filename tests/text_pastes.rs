//! The corpus of pasted text, each with its right reading.

mod common;

use goldtrail::{Kind, Meaning, ParseOptions, Puzzle, SolveOptions, parse};
use serde_json::Value;

fn from_base64(text: &str) -> Vec<u8> {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let sextets = text.chars().filter_map(|glyph| ALPHABET.find(glyph));
    let bits: Vec<u8> =
        sextets.flat_map(|six| (0..6).rev().map(move |bit| (six >> bit & 1) as u8)).collect();
    bits.chunks_exact(8).map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)).collect()
}

#[test]
fn every_paste_has_its_right_reading() {
    for line in include_str!("data/pastes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, expect) = (&case["name"], &case["expect"]);
        let input = case["base64"]
            .as_str()
            .map_or_else(|| case["text"].as_str().unwrap().into(), from_base64);
        let mut options = ParseOptions::default();
        options.hp = case["options"]["hp"].as_i64();
        for (glyph, meaning) in case["options"]["legend"].as_object().into_iter().flatten() {
            assert_eq!(meaning, "wall");
            options.legend.push((glyph.parse().unwrap(), Meaning::Wall));
        }

        let outcome = parse(input, &options);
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
            common::prove(&parsed.puzzle, &SolveOptions::default()).gold,
            expect["gold"],
            "{name}"
        );
        assert_eq!(parsed.stated, expect["stated"].as_u64(), "{name}");
        assert_eq!(!parsed.warnings.is_empty(), expect["warns"] == true, "{name}: {parsed:?}");
    }
}
