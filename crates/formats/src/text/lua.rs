//! Reads a map from a Lua long string, as in `des.map([[`, whatever program surrounds it.

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;

use super::code::read_string;
use super::legend::Legend;
use super::lines::LineProfile;
use super::reading::Reading;
use crate::unreadable::Unreadable;

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    let options = reading.options;
    // Other languages open a list of lists so too, but with quotes in it or commas between lines.
    let is_list = |body: &str| {
        let mut marks = [",\n", "],", "},", "\"", "'"].into_iter();
        marks.any(|mark| body.contains(mark) && !options.names_any(mark))
    };
    let mut maps = text.split("]]").filter_map(|piece| {
        let (before, body) = piece.split_once("[[\n")?;
        let code = before.rsplit('\n').next()?;
        let is_code =
            code.contains(|it: char| it.is_ascii_alphabetic()) && code.ends_with(['(', '=', ' ']);
        let is_row = |row| options.has_legend() || LineProfile::of(options, row).is_row();
        (is_code && body.split('\n').any(is_row) && !is_list(body)).then_some((code, body))
    });
    let Some((code, body)) = maps.next() else { return Ok(None) };
    if let Some((_, second)) = maps.next() {
        return Err(reading.refuse(second, Unreadable::SecondPuzzle));
    }
    let above = reading.source.between(text, &code[..0]);
    let after = reading.source.between(&body[body.len()..], text);
    let Some(after) = after.strip_prefix("]]") else {
        return Err(reading.refuse(after, Unreadable::UnclosedBrackets));
    };
    let around = [above.trim_ascii(), after.trim_start_matches([')', ';']).trim_ascii()];
    around.into_iter().filter(|it| !it.is_empty()).for_each(|it| reading.ignore(it));
    read_string(reading, body)
}
