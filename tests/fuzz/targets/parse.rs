//! Any bytes give a puzzle that can be written and read back, or an error that has a place.

#![no_main]

use goldtrail::Meaning::{self, Floor, Gold, Start, Wall};
use goldtrail::{Kind, ParseOptions, format, map_characters, parse};

fn legend(entries: &[(&str, Meaning)]) -> Vec<(String, Meaning)> {
    entries.iter().map(|&(token, meaning)| (token.into(), meaning)).collect()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The length picks the options, so that every input is also plain sample text.
    let mut options = ParseOptions::default();
    match input.len() % 8 {
        0 => options.hp = Some(7),
        1 => options.kind = Some(Kind::Rogue),
        2 => options.legend = legend(&[("|", Wall), ("0", Floor), ("…", Gold)]),
        3 => options.legend = legend(&[("1", Wall), ("10", Start), ("WALL", Wall)]),
        4 => options.legend = "\"'`~/[{-: ".chars().map(|it| (it.into(), Wall)).collect(),
        // As the legend dialog does, which takes a grid of tokens or a Tiled map to the end.
        5 | 6 => {
            options.layers.extend((input.len() % 8 == 6).then(|| "Ground".into()));
            let found = map_characters(input, &options).unwrap_or_default().into_iter();
            options.legend = found.map(|it| (it.character, Floor)).collect();
        }
        _ => {}
    }
    match parse(input, &options) {
        Ok(parsed) => {
            let again = parse(format(&parsed.puzzle), &ParseOptions::default());
            assert_eq!(again.map(|again| again.puzzle), Ok(parsed.puzzle));
        }
        Err(error) => {
            assert!(error.line.is_some() || error.message.contains("UTF-8"), "{error}");
            for choice in error.choices.iter().take(4) {
                assert_ne!(parse(input, &choice.options).err().as_ref(), Some(&error));
            }
        }
    }
});
