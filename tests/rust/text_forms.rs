//! The kinds of mess that `parse` copes with, and what it refuses.
//!
//! In `data/forms`, each text follows a line that says what to expect of it, `⇥` is a tab and `␣` a space:
//!
//! - `@@@ usual`: the puzzle that the next texts stand for
//! - `@@@ legend`: the legend for the next texts, as `TOKEN MEANING` on each line
//! - `@@@ reads`: that puzzle, with no warning
//! - `@@@ warns WORDS`: that puzzle, with a warning that has those words
//! - either of those and `, stated 2`: that answer too
//! - `@@@ offers COUNT, WORDS`: that many choices, of which one has those words and gives that puzzle
//! - `@@@ refuses CODE at LINE:COLUMN, WORDS`: that error

use goldtrail::{
    Cell, Choice, ErrorCode, Kind, Meaning, ParseOptions, Parsed, Puzzle, format, map_characters,
    parse,
};
use serde_json::json;

fn read(input: impl AsRef<[u8]>) -> Parsed {
    parse(input, &ParseOptions::default()).unwrap()
}

fn refusal(input: impl AsRef<[u8]>) -> goldtrail::Error {
    parse(input, &ParseOptions::default()).unwrap_err()
}

/// Whether `text` is read as the `expected` line says.
fn is_as_expected(
    text: &str,
    options: &ParseOptions,
    usual: Option<&Puzzle>,
    expected: &str,
) -> bool {
    match parse(text, options) {
        Ok(Parsed { puzzle, warnings, stated, .. }) => {
            let answer = stated.map_or(String::new(), |gold| format!(", stated {gold}"));
            let Some(expected) = expected.strip_suffix(&answer) else { return false };
            Some(&puzzle) == usual
                && match expected.strip_prefix("warns ") {
                    Some(words) => warnings.iter().any(|warning| warning.contains(words)),
                    None => warnings.is_empty() && expected == "reads",
                }
        }
        Err(error) if expected.starts_with("offers") => {
            let (count, words) = expected["offers ".len()..].split_once(", ").unwrap();
            let read = |choice: &Choice| parse(text, &choice.options).unwrap().puzzle;
            let is_usual = |it: &Choice| it.label.contains(words) && Some(&read(it)) == usual;
            count.parse() == Ok(error.choices.len()) && error.choices.iter().any(is_usual)
        }
        Err(error) => {
            let (line, column) = (error.line.unwrap(), error.column.unwrap());
            let start = format!("refuses {} at {line}:{column}, ", error.code.as_str());
            expected.strip_prefix(&start).is_some_and(|words| error.message.contains(words))
        }
    }
}

/// Checks each case under every line ending.
fn check_forms(file: &str) {
    let (mut usual, mut failures) = (None, Vec::new());
    let mut options = ParseOptions::default();
    for case in file.replace('⇥', "\t").replace('␣', " ").split("\n@@@ ").skip(1) {
        let (expected, text) = case.trim_end_matches('\n').split_once('\n').unwrap();
        if expected == "usual" {
            usual = Some(read(text).puzzle);
            continue;
        }
        if expected == "legend" {
            let entries = text.lines().map(|line| line.rsplit_once(' ').unwrap());
            options.legend = entries.map(|it| (it.0.into(), it.1.parse().unwrap())).collect();
            continue;
        }
        let is_right = |ending| {
            is_as_expected(&text.replace('\n', ending), &options, usual.as_ref(), expected)
        };
        if !["\n", "\r\n", "\r", "\r\r\n"].into_iter().all(is_right) {
            let found = match parse(text, &options) {
                Ok(it) => format!("{:?} {:?} {:?}", format(&it.puzzle), it.warnings, it.stated),
                Err(it) => {
                    format!("{it} {:?}", Vec::from_iter(it.choices.iter().map(|it| &it.label)))
                }
            };
            failures.push(format!("{text}\nexpected: {expected}\nfound: {found}"));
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
        let tokens = map_characters(text, &options).unwrap();
        let tokens: Vec<_> = tokens.iter().map(|it| (it.character.as_str(), it.count)).collect();
        assert_eq!(tokens, [("1", 2), ("2", 1), ("10", 1)], "{text}");
        let kinds: Vec<_> = error.choices.iter().map(|it| it.options.kind).collect();
        assert_eq!(kinds, [Some(Kind::Dungeon), Some(Kind::Rogue)]);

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
fn bytes_are_utf_8_or_what_their_mark_says() {
    let (text, expected) = ("\u{feff}@…$\n#.g..", read("@...$\n#.g.."));
    assert_eq!(read(text), expected);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(read(&bytes), expected);
        assert!(refusal(&bytes[2..]).message.contains("Save it as UTF-8"));
    }
    for bytes in [&b"@\x85$"[..], b"\x89PNG\r\n\x1a\n", b"PK\x03\x04\x14\0\x06\0\x08"] {
        assert!(refusal(bytes).message.contains("Save it as UTF-8"));
    }
}

fn legend(entries: &[(&str, Meaning)]) -> ParseOptions {
    let mut options = ParseOptions::default();
    options.legend = entries.iter().map(|&(token, meaning)| (token.into(), meaning)).collect();
    options
}

#[test]
fn a_legend_renames_any_character() {
    use Meaning::{Floor, Gold, Monster, Start, Wall};
    let text = "A cave\n\n@@@@@\n@·🙂1@\n@…>·@";
    let found = map_characters(text, &ParseOptions::default()).unwrap();
    let found: Vec<_> = found.iter().map(|it| (&*it.character, it.count, it.meaning)).collect();
    assert_eq!(found[..3], [("@", 9, Some(Start)), ("·", 2, None), ("🙂", 1, None)]);

    let options = legend(&[
        ("@", Wall),
        ("·", Floor),
        ("🙂", Start),
        ("1", Gold),
        ("…", Monster),
        (">", Floor),
    ]);
    assert_eq!(format(&parse(text, &options).unwrap().puzzle), "#####\n#.@$#\n#m..#");

    let options = legend(&[("0", Floor), ("1", Wall), ("2", Start)]);
    for text in ["111\n120", "1,1,1\n1,2,0", "1 1 1\n1 2 0", "[[1, 1, 1], [1, 2, 0]]"] {
        assert_eq!(format(&parse(text, &options).unwrap().puzzle), "###\n#@.", "{text}");
    }
}

#[test]
fn a_thousand_levels_are_each_offered() {
    let level = |index: usize| format!("######\n#@{:$<4}\n######", ".".repeat(index % 4));
    let text: String = (0..1000).map(|index| format!("; {index}\n{}\n\n", level(index))).collect();
    let error = refusal(&text);
    assert_eq!((error.code, error.line, error.choices.len()), (ErrorCode::Syntax, Some(7), 1000));
    for index in [0, 1, 502, 999] {
        let Choice { label, options, .. } = &error.choices[index];
        assert_eq!(*label, format!("Puzzle {index}"));
        let parsed = parse(&text, options).unwrap();
        assert_eq!((format(&parsed.puzzle), parsed.notes), (level(index), vec![]));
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
        (rows(".", 1 << 23), "2048"),
        (rows(". .", 100_000), "2048"),
        (rows("@$\n", 10_001), "10000 puzzles"),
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
