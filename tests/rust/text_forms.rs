//! The kinds of mess that `parse` copes with, and what it refuses.
//!
//! In `data/forms`, each text follows a line that says what to expect of it, and `⇥` is a tab:
//!
//! - `@@@ usual`: the puzzle that the next texts stand for
//! - `@@@ legend`: the legend for the next texts, as `TOKEN MEANING` on each line
//! - `@@@ reads`: that puzzle, with no warning
//! - `@@@ warns WORDS`: that puzzle, with a warning that has those words
//! - either of those and `, stated 2`: that answer too
//! - `@@@ refuses CODE at LINE:COLUMN, WORDS`: that error

use goldtrail::{
    Cell, ErrorCode, Kind, Meaning, ParseOptions, Parsed, format, map_characters, map_tokens, parse,
};
use serde_json::json;

fn read(input: impl AsRef<[u8]>) -> Parsed {
    parse(input, &ParseOptions::default()).unwrap()
}

fn refusal(input: impl AsRef<[u8]>) -> goldtrail::Error {
    parse(input, &ParseOptions::default()).unwrap_err()
}

/// Checks each case under every line ending.
fn check_forms(file: &str) {
    let (mut usual, mut failures) = (None, Vec::new());
    let mut options = ParseOptions::default();
    for case in file.replace('⇥', "\t").split("\n@@@ ").skip(1) {
        let (expected, text) = case.trim_end_matches('\n').split_once('\n').unwrap();
        if expected == "usual" {
            usual = Some(read(text).puzzle);
            continue;
        }
        if expected == "legend" {
            let entries = text.lines().map(|line| line.split_once(' ').unwrap());
            options.tokens = entries.map(|it| (it.0.into(), it.1.parse().unwrap())).collect();
            continue;
        }
        let is_right = |ending| match parse(text.replace('\n', ending), &options) {
            Ok(Parsed { puzzle, warnings, stated, .. }) if Some(&puzzle) == usual.as_ref() => {
                let answer = stated.map_or(String::new(), |gold| format!(", stated {gold}"));
                let Some(expected) = expected.strip_suffix(&answer) else { return false };
                match expected.strip_prefix("warns ") {
                    Some(words) => warnings.iter().any(|warning| warning.contains(words)),
                    None => warnings.is_empty() && expected == "reads",
                }
            }
            Ok(_) => false,
            Err(error) => {
                let (line, column) = (error.line.unwrap(), error.column.unwrap());
                let words = expected
                    .strip_prefix(&format!("refuses {} at {line}:{column}, ", error.code.as_str()));
                words.is_some_and(|words| error.message.contains(words))
            }
        };
        if !["\n", "\r\n", "\r", "\r\r\n", "\u{2028}"].into_iter().all(is_right) {
            let found = parse(text, &options)
                .map(|parsed| (format(&parsed.puzzle), parsed.warnings, parsed.stated));
            failures.push(format!("{text}\nexpected: {expected}\nfound: {found:?}"));
        }
    }
    assert!(usual.is_some() && failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn dungeon_forms() {
    check_forms(include_str!("../data/forms/dungeons.txt"));
}

#[test]
fn map_forms() {
    check_forms(include_str!("../data/forms/maps.txt"));
}

#[test]
fn legend_forms() {
    check_forms(include_str!("../data/forms/legends.txt"));
}

#[test]
fn bare_numbers_are_asked_about() {
    for text in ["1,1\n2,10", "1 1\n2 10", "[[1, 1], [2, 10]]", "{{1, 1}, {2, 10}}"] {
        let error = refusal(text);
        assert_eq!(error.code, ErrorCode::MissingHp, "{text}");
        assert_eq!(json!(error)["reason"]["code"], "gold-or-tiles", "{text}");

        let mut options = ParseOptions::default();
        let tokens = map_tokens(text, &options).unwrap();
        let tokens: Vec<_> = tokens.iter().map(|it| (it.token.as_str(), it.count)).collect();
        assert_eq!(tokens, [("1", 2), ("2", 1), ("10", 1)], "{text}");
        assert_eq!(map_characters(text, &options).unwrap().len(), 2, "{text}");

        options.hp = Some(3);
        assert_eq!(format(&parse(text, &options).unwrap().puzzle), "hp 3\n1  1\n2  10");
        options.kind = Some(Kind::Rogue);
        assert_eq!(parse(text, &options).unwrap_err().code, ErrorCode::UnknownCharacter);
    }
    for text in ["3 6/2", "3,x", "[[{g: 1}]]", "[[3, '6/2']]"] {
        assert_eq!(json!(refusal(text))["reason"]["code"], "missing-hp", "{text}");
    }
}

#[test]
fn every_encoding_reads_alike() {
    let expected = read("@...$\n#.g..");
    for text in ["@…$\n#.g..", "\u{feff}@...$\n#.g.."] {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let utf32 = |order: fn(u32) -> [u8; 4]| {
            text.chars().map(u32::from).flat_map(order).collect::<Vec<_>>()
        };
        for bytes in [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            utf32(u32::to_le_bytes),
            utf32(u32::to_be_bytes),
        ] {
            assert_eq!(read(&bytes), expected);
            assert_eq!(refusal(&bytes[..bytes.len() - 1]).code, ErrorCode::Syntax);
        }
    }
    assert_eq!(read(b"\xa0@\x85$\n\xa0#.g..\n\x1a"), expected);
    assert!(refusal(b"@.\n.\x80").message.contains('€'));
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").message.contains("not a text file"));
    for workbook in [&b"PK\x03\x04\x14\0\x06\0\x08"[..], b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0"] {
        assert!(refusal(workbook).message.contains("Export the sheet as CSV"));
    }
}

#[test]
fn a_legend_renames_any_character() {
    let mut options = ParseOptions::default();
    let text = "A cave\n\n@@@@@\n@·🙂1@\n@…>·@";
    let found = map_characters(text, &options).unwrap();
    let found: Vec<_> = found.iter().map(|it| (it.character, it.count, it.meaning)).collect();
    assert_eq!(found[..3], [('@', 9, Some(Meaning::Start)), ('·', 2, None), ('🙂', 1, None)]);

    options.legend = vec![('@', Meaning::Wall), ('·', Meaning::Floor), ('🙂', Meaning::Start)];
    options.legend.extend([('1', Meaning::Gold), ('…', Meaning::Monster), ('>', Meaning::Floor)]);
    assert_eq!(format(&parse(text, &options).unwrap().puzzle), "#####\n#.@$#\n#m..#");

    options.legend = vec![('0', Meaning::Floor), ('1', Meaning::Wall), ('2', Meaning::Start)];
    for text in ["111\n120", "1,1,1\n1,2,0", "1 1 1\n1 2 0", "[[1, 1, 1], [1, 2, 0]]"] {
        assert_eq!(format(&parse(text, &options).unwrap().puzzle), "###\n#@.", "{text}");
    }
}

#[test]
fn options_outrank_the_text_but_never_silently() {
    let mut options = ParseOptions::default();
    options.hp = Some(9);
    let parsed = parse("hp 7\n1 2", &options).unwrap();
    assert_eq!((format(&parsed.puzzle).as_str(), parsed.warnings.len()), ("hp 9\n1  2", 1));
    options.kind = Some(Kind::Dungeon);
    assert!(parse("@.$", &options).unwrap_err().message.contains("is a rogue map"));
}

#[test]
fn limits_are_named() {
    let rows = |row: &str, count| format!("{row}\n").repeat(count);
    for (text, limit) in [
        (" ".repeat((16 << 20) + 1), "16 MiB"),
        (".".repeat(2049), "2048"),
        (rows(".", 2049), "2048"),
        (rows(".", 100_000), "2048"),
        (format!("[{}]", rows("\"..\",", 2049)), "2048"),
        (format!("hp 1\n{}", "1 ".repeat(257)), "256"),
        (format!("hp 1\n{}", rows("1", 257)), "256"),
        (format!("f([[{}]], 1)", "{},".repeat(257)), "256"),
        (format!("f([{}], 1)", rows("[{}],", 257)), "256"),
        ("[".repeat(1 << 20), "16 deep"),
        (format!("f([[{{note: {}}}]], 1)", "[".repeat(20)), "16 deep"),
    ] {
        let error = refusal(text);
        assert!(error.code == ErrorCode::Limit && error.message.contains(limit), "{error}");
    }
}

#[test]
fn each_warning_has_a_note_with_its_place() {
    let parsed = read("  A title\n\n  ...$\n  .#");
    let notes: Vec<_> =
        parsed.notes.iter().map(|it| (it.code, it.line, it.column, it.cell)).collect();
    let expected = [
        ("filled-with-wall", Some(4), Some(3), Some(Cell::new(1, 2))),
        ("text-ignored", Some(1), Some(1), None),
        ("draft-without-start", None, None, None),
    ];
    assert_eq!(notes, expected);
    assert!(parsed.notes.iter().map(|note| &note.message).eq(&parsed.warnings));
}

#[test]
fn errors_and_notes_serialise_their_values() {
    let error = json!(refusal("@.|\n.?$"));
    assert_eq!(error["reason"], json!({"code": "unknown-characters", "unknown": ["|", "?"]}));
    let note = json!(read("f([[{g: 1, trap: 2}]], 5)").notes[0]);
    assert_eq!(note["reason"], json!({"code": "unknown-key", "text": "trap"}));
}
