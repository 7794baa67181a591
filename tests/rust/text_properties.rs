//! Seeded properties of text and share codes: nothing is lost, misread or panicked over.

use goldtrail::{
    Choice, Dungeon, ErrorCode, Map, Meaning, ParseOptions, Parsed, Puzzle, Room, Stop, decode,
    encode, format, parse,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SAMPLES: [&str; 3] = [
    include_str!("../data/forms/dungeons.txt"),
    include_str!("../data/forms/maps.txt"),
    include_str!("../data/forms/legends.txt"),
];

fn read(text: impl AsRef<[u8]>) -> Result<Parsed, goldtrail::Error> {
    parse(text, &ParseOptions::default())
}

fn grid<T: std::fmt::Debug>(
    cell: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Vec<Vec<T>>> {
    (1..6usize, 1..8usize).prop_flat_map(move |(rows, cols)| vec(vec(cell.clone(), cols), rows))
}

fn dungeons() -> impl Strategy<Value = Puzzle> {
    let amount = prop_oneof![4 => 0..4u32, 1 => 0..=Room::MAX_VALUE, 1 => Just(Room::MAX_VALUE)];
    let room = (0..4, amount.clone(), amount)
        .prop_map(|(odds, gold, damage)| (odds > 0).then_some(Room::new(gold, damage)));
    let hp = prop_oneof![-9..200i64, select(&[-Dungeon::MAX_HP, Dungeon::MAX_HP][..])];
    (grid(room), hp, select(&[Stop::Anywhere, Stop::DeadEnd][..]))
        .prop_map(|(rows, hp, stop)| Puzzle::Dungeon(Dungeon::from_rows(&rows, hp, stop).unwrap()))
}

fn rows(glyphs: &str) -> impl Strategy<Value = Vec<String>> + use<> {
    grid(select(glyphs.chars().collect::<Vec<_>>()))
        .prop_map(|rows| rows.iter().map(String::from_iter).collect())
}

/// Drafts too, and maps that look like prose, rulers, comments or nothing at all.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let glyphs = select(&["....##$@gZ*&", "   #$@", " ", "abc .", "hp x", "# *."][..]);
    let maps =
        glyphs.prop_flat_map(rows).prop_map(|rows| Puzzle::Rogue(Map::from_rows(&rows).unwrap()));
    prop_oneof![dungeons(), maps]
}

/// A sample text with some of its bytes swapped for a piece of another.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let cases: Vec<&str> = SAMPLES.iter().flat_map(|file| file.split("\n@@@ ").skip(1)).collect();
    let sample = select(cases).prop_map(|case| case.split_once('\n').unwrap().1.as_bytes());
    (sample.clone(), sample, any::<[Index; 2]>(), 0..4usize, 0..9usize).prop_map(
        |(text, donor, [at, from], cut, added)| {
            let (before, after) = text.split_at(at.index(text.len()));
            let piece = donor[from.index(donor.len())..].iter().take(added);
            before.iter().chain(piece).chain(after.iter().skip(cut)).copied().collect()
        },
    )
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn text_and_codes_round_trip(puzzle in puzzles()) {
        let parsed = read(format(&puzzle))?;
        prop_assert!(parsed.warnings.iter().all(|warning| warning.contains("draft")), "{parsed:?}");
        prop_assert_eq!(&parsed.puzzle, &puzzle);
        prop_assert_eq!(decode(&encode(&puzzle))?, puzzle);
    }

    #[test]
    fn a_map_as_lines_is_read_as_drawn_or_offered(
        mut rows in select(&["....##$gZ*&", "   #$g", "abcde.", "#*. "][..]).prop_flat_map(rows),
        at in any::<[Index; 2]>(),
        prefix in select(&["", "> ", "// "][..]),
    ) {
        let row = at[0].get_mut(&mut rows);
        let col = at[1].index(row.len());
        row.replace_range(col..=col, "@");
        // Beside dots, spaces at the edges are not part of a map.
        let all = |test: fn(&String) -> bool| rows.iter().all(test);
        let padded = all(|row| row.starts_with(' ')) || all(|row| row.ends_with(' '));
        if rows.concat().contains('.') && (padded || !all(|row| !row.trim().is_empty())) {
            return Ok(());
        }
        let text: String = rows.iter().map(|row| format!("{prefix}{row}\n")).collect();
        let drawn = Puzzle::Rogue(Map::from_rows(&rows)?);
        match read(&text) {
            Ok(parsed) => prop_assert_eq!(parsed.puzzle, drawn, "{}", text),
            Err(error) => {
                let is_drawn = |it: &Choice| parse(&text, &it.options).is_ok_and(|it| it.puzzle == drawn);
                prop_assert!(error.choices.iter().any(is_drawn), "{text}: {error}");
            }
        }
    }

    #[test]
    fn a_grid_of_tokens_reads_as_its_legend_says(
        rows in grid(0..5usize).prop_filter("one column is no table", |rows| rows[0].len() > 1),
        names in select(&[["0", "1", "2", "3", "4"], ["-1", "1", "10", "11", "101"], ["air", "WALL", "gold", "Orc", "stop"]][..]),
        (before, between, after, around) in select(&[
            ("", ",", "\n", ("", "")),
            ("\"", "\";\"", "\"\r\n", ("", "")),
            ("", "\t", "\n", ("", "")),
            ("[\"", "\", \"", "\"],\n", ("level = [\n", "]")),
            ("{", ", ", "},\n", ("int level[][] = {\n", "};")),
        ][..]),
    ) {
        let mut options = ParseOptions::default();
        let meanings = [Meaning::Floor, Meaning::Wall, Meaning::Gold, Meaning::Monster, Meaning::Floor];
        options.legend = names.map(String::from).into_iter().zip(meanings).collect();
        let spell = |names: [&str; 5], between| -> Vec<String> {
            rows.iter().map(|row| row.iter().map(|&it| names[it]).collect::<Vec<_>>().join(between)).collect()
        };
        let lines: String = spell(names, between).iter().map(|row| format!("{before}{row}{after}")).collect();
        let text = format!("{}{lines}{}", around.0, around.1);
        let parsed = parse(&text, &options)?;
        let expected = Map::from_rows(&spell([".", "#", "$", "m", "."], ""))?;
        prop_assert_eq!(parsed.puzzle, Puzzle::Rogue(expected), "{}", text);
        prop_assert_eq!(parsed.warnings.len(), 1, "only the draft's: {}", text);
    }

    #[test]
    fn mangled_text_gives_a_puzzle_or_a_placed_error(text in mangled()) {
        match read(&text) {
            Ok(parsed) => prop_assert_eq!(read(format(&parsed.puzzle))?.puzzle, parsed.puzzle),
            Err(error) if error.message.contains("UTF-8") => prop_assert!(str::from_utf8(&text).is_err()),
            Err(error) => {
                prop_assert!(error.line.is_some() && error.column.is_some(), "{error}");
                // A choice never leads to the same question again.
                for choice in &error.choices {
                    prop_assert_ne!(parse(&text, &choice.options).err(), Some(error.clone()));
                }
            }
        }
    }

    #[test]
    fn random_bytes_never_panic(bytes in vec(any::<u8>(), 0..40)) {
        _ = read(&bytes);
        prop_assert_eq!(decode(&String::from_utf8_lossy(&bytes)).unwrap_err().code, ErrorCode::DamagedCode);
    }

    #[test]
    fn a_cut_or_altered_code_is_damaged(puzzle in puzzles(), at: Index, glyph in proptest::char::range('!', '~')) {
        let code = encode(&puzzle);
        let (before, after) = code.split_at(at.index(code.len()));
        let rest = &after[1..];
        for spoilt in [before.into(), rest.into(), format!("{before}{rest}"), format!("{before}{glyph}{rest}"), format!("{before}{glyph}{after}")] {
            prop_assert!(spoilt == code || decode(&spoilt).unwrap_err().code == ErrorCode::DamagedCode);
        }
    }
}

#[test]
fn a_call_that_is_cut_off_is_refused() {
    let call = "dungeonCrawl([[{g: 31}, null], [{g: 2, m: 14}, {}]], 25, {stop: 'dead-end'})";
    assert!(read(call).is_ok());
    for length in 0..call.len() {
        assert!(read(&call[..length]).is_err(), "{}", &call[..length]);
    }
}

#[test]
fn the_largest_puzzles_round_trip() {
    let room = Some(Room::new(Room::MAX_VALUE, Room::MAX_VALUE));
    let dungeon =
        Dungeon::from_rows(&vec![[room; 256]; 256], Dungeon::MAX_HP, Stop::DeadEnd).unwrap();
    let map = Map::from_rows(&vec![" $g.".repeat(512); 2048]).unwrap();
    for puzzle in [Puzzle::Dungeon(dungeon), Puzzle::Rogue(map)] {
        assert!(read(format(&puzzle)).unwrap().puzzle == puzzle);
        assert!(decode(&encode(&puzzle)).unwrap() == puzzle);
    }
}
