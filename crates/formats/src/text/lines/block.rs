//! Finds which lines are the map's rows, among titles, rulers, fences and a trailing answer.
//!
//! The map runs from the first line that is plainly a row to the last, and then outwards over
//! lines that fit it. Dropping a line that could be a row, or keeping one that could be prose,
//! gives a warning.

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::rogue::Map;

use super::profile::{LineProfile, SEPARATORS, ruler_length};
use crate::text::grid::too_large;
use crate::text::legend::Legend;
use crate::text::reading::{Reading, excerpt};
use crate::text::vocabulary::{
    Key, SPACE, any_of, is_comment, is_digit, is_prose_comment, setting,
};
use crate::unreadable::Unreadable;
use crate::warning::Warning;

const SIDE: usize = Map::MAX_SIDE as usize;
/// Room for the largest map, double-spaced, with pages of notes.
const MAX_LINES: usize = 8 * SIDE;

pub(super) struct Block<'a> {
    pub rows: Vec<&'a str>,
    /// Floor is drawn with `.`, so spaces at the edges are not part of the map.
    pub dotted: bool,
    /// A ruler stands above or below, so labels beside the rows are to be expected.
    pub ruled: bool,
    /// Every row opens with the same tag, such as `D:`, whatever the legend says of its characters.
    pub tagged: bool,
}

#[derive(Clone, Copy, Default)]
struct Line<'a> {
    text: &'a str,
    profile: LineProfile,
    is_fence: bool,
    in_fence: bool,
    is_comment: bool,
}

impl Line<'_> {
    fn is_blank(&self) -> bool {
        self.text.chars().all(any_of(" \t,;")) && self.profile.terrain == 0 && !self.is_fence
    }

    /// The letters before a colon that opens the line.
    fn tag(&self) -> Option<&str> {
        let tag = self.text.trim_start_matches(SPACE).split_once(':')?.0;
        (!tag.is_empty() && tag.bytes().all(|byte| byte.is_ascii_alphabetic())).then_some(tag)
    }

    fn is_as_wide_as(&self, other: &Line) -> bool {
        let visible = |line: &Line| line.text.trim_end_matches(SPACE).chars().count();
        self.text.chars().count() == other.text.chars().count() || visible(self) == visible(other)
    }
}

pub(super) fn find<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Block<'a>>> {
    let lines = split_lines(reading, text)?;
    let tagged = tagged_rows(reading, &lines)?;
    let Some((mut first, mut last)) = tagged.or_else(|| evident_rows(reading, &lines)) else {
        return Ok(None);
    };
    let dotted = lines[first..=last].iter().any(|line| line.profile.dotted);
    let double_spaced = last > first + if dotted { 0 } else { 2 }
        && (last - first).is_multiple_of(2)
        && (first + 1..last)
            .step_by(2)
            .all(|index| lines[index].text.is_empty() || (dotted && lines[index].is_blank()));
    let stride = 1 + usize::from(double_spaced);
    let mut extends = |edge: usize, to: usize| {
        let line = lines.get(to).filter(|_| stride == 1 || lines[(edge + to) / 2].is_blank());
        tagged.is_none() && line.is_some_and(|line| fits(reading, line, &lines[edge], dotted))
    };
    while extends(first, first.wrapping_sub(stride)) {
        first -= stride;
    }
    while extends(last, last + stride) {
        last += stride;
    }

    let mut ruled = false;
    for (index, line) in lines.iter().enumerate() {
        let is_prose = line.is_comment && is_prose_comment(line.text) && !lines[last].is_comment;
        if (index < first || index > last) && !is_prose {
            ruled |= pass_over(reading, line, index > last)?;
        }
    }
    let rows = rows(reading, &lines[first..=last], dotted, double_spaced)?;
    Ok(Some(Block { rows, dotted, ruled, tagged: tagged.is_some() }))
}

fn split_lines<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Vec<Line<'a>>> {
    let options = reading.options;
    let named_fences = text.contains("\nENDMAP");
    let (mut lines, mut in_fence, mut blanks) = (Vec::new(), false, 0);
    let comment = block_comment(text).filter(|_| !options.names("/"));
    let starred = comment.is_some_and(|body| {
        body.split('\n')
            .skip(1)
            .all(|line| line.trim_start_matches(SPACE).is_empty() || after_star(line).is_some())
    });
    let ticks_fence = !options.names("`") || is_plainly_fenced(reading, text);
    let (pieces, padding) = if ticks_fence { (usize::MAX, " \t`") } else { (1, " \t") };
    let mut previous = "";
    for (number, whole) in comment.unwrap_or(text).split('\n').enumerate() {
        let whole = after_star(whole).filter(|_| starred && number > 0).unwrap_or(whole);
        let heading = std::mem::replace(&mut previous, whole);
        if is_markdown_rule(options, whole, heading) {
            if heading.chars().all(any_of(" |")) {
                lines.pop();
            }
            continue;
        }
        blanks = if whole.trim_start_matches(SPACE).is_empty() { blanks + 1 } else { 0 };
        if blanks > SIDE {
            continue;
        }
        // Chat lets a fence share its line with a row.
        for (index, piece) in whole.splitn(pieces, "```").enumerate() {
            let content = piece.trim_matches(any_of(padding));
            let tildes = content.strip_prefix("~~~").filter(|_| !options.names("~"));
            let is_fence = tildes.is_some_and(|it| it.chars().all(is_language))
                || matches!(content, "<pre>" | "</pre>")
                || (named_fences && matches!(content, "MAP" | "ENDMAP"));
            if index > 0 || is_fence {
                in_fence = !in_fence;
                lines.push(Line { text: &piece[..0], is_fence: true, in_fence, ..Line::default() });
            }
            let is_bare = content.is_empty() || (index > 0 && content.chars().all(is_language));
            if !(is_fence || (piece.len() < whole.len() && is_bare)) {
                let text = without_answer(reading, piece)?;
                let is_comment = is_comment(text) && !options.names("/");
                let body = if is_comment { &text.trim_start_matches(SPACE)[2..] } else { text };
                let profile = LineProfile::of(options, body);
                lines.push(Line { text, profile, is_fence: false, in_fence, is_comment });
            }
            if lines.len() > MAX_LINES {
                return Err(too_large(reading, whole, Kind::Rogue));
            }
        }
    }
    Ok(lines)
}

/// Whether two lines of backticks are a fence whatever the legend says, and no narrow map's walls.
fn is_plainly_fenced<'a>(reading: &mut Reading<'a>, text: &'a str) -> bool {
    let mut lines = text.split('\n').skip_while(|it| it.trim_end_matches(is_language) != "```");
    let (Some(fence), Some(row)) = (lines.next(), lines.next()) else { return false };
    let is_box = row.len() == 3 && row.starts_with('`');
    (!is_box && lines.any(|it| it == "```")).then(|| reading.ignore(fence)).is_some()
}

/// Whether `glyph` could be in the name of a fence's language.
fn is_language(glyph: char) -> bool {
    glyph.is_ascii_alphabetic()
}

/// What stands between `/*` and `*/`, if the text is one such comment.
fn block_comment(text: &str) -> Option<&str> {
    let (body, rest) = text.trim_matches([' ', '\t', '\n']).strip_prefix("/*")?.split_once("*/")?;
    let body = body.strip_prefix('*').filter(|rest| rest.starts_with([' ', '\n'])).unwrap_or(body);
    let body = body.strip_prefix(' ').unwrap_or(body);
    rest.is_empty().then_some(body.trim_end_matches(SPACE))
}

/// The line without the ` * ` that continues a block comment.
fn after_star(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(SPACE).strip_prefix('*')?;
    rest.strip_prefix(' ').or(rest.is_empty().then_some(rest))
}

/// Whether `line` is the `|---|---|` under a Markdown table's `heading`.
fn is_markdown_rule(options: &ParseOptions, line: &str, heading: &str) -> bool {
    line.chars().all(any_of(" |-:"))
        && line.contains('|')
        && line.contains('-')
        && !options.names("-")
        && heading.trim_matches('|').contains(" | ")
}

/// Takes `-> 2`, `= 2` or `// 2` off the end of a row.
fn without_answer<'a>(reading: &mut Reading<'a>, line: &'a str) -> Result<&'a str> {
    // After an arrow, words such as a unit may follow the number.
    let answer = line.split_once("->").or_else(|| line.split_once("=>")).map(|parts| parts.1);
    let unit =
        answer.map_or("", |answer| answer.trim_start_matches(SPACE).trim_start_matches(is_digit));
    let content = line[..line.len() - unit.len()].trim_end_matches(SPACE);
    let (before, number) = content.split_at(content.trim_end_matches(is_digit).len());
    let (row, arrow) =
        before.split_at(before.trim_end_matches(SPACE).trim_end_matches(any_of("-=>/")).len());
    let row = row.trim_end_matches(SPACE);
    let is_named = reading.options.names_any(number);
    let is_arrow = arrow.contains(['>', '=']) || arrow.starts_with("//");
    if number.is_empty()
        || is_named
        || !is_arrow
        || !(row.is_empty() || LineProfile::of(reading.options, row).is_row())
    {
        return Ok(line);
    }
    reading.set(Key::Answer, number)?;
    Ok(row)
}

/// The run of rows that share a tag, as `D:` marks a vault's among its other fields.
fn tagged_rows(reading: &Reading, lines: &[Line]) -> Result<Option<(usize, usize)>> {
    let is_drawn = |line: &Line| line.profile.is_row() && line.text.contains(['#', '.', '%', '@']);
    let (mut found, mut start) = (None, 0);
    for run in lines.chunk_by(|a, b| a.tag().is_some() && a.tag() == b.tag()) {
        let is_map = run.len() > 1 && run.iter().any(is_drawn);
        if is_map && found.replace((start, start + run.len() - 1)).is_some() {
            return Err(reading.refuse(run[0].text, Unreadable::SecondPuzzle));
        }
        start += run.len();
    }
    // A map whose own rows happen to start alike goes on beyond them.
    let goes_on = |row: &Line, line: &Line| line.text.contains('@') || line.is_as_wide_as(row);
    let mut untagged = lines.iter().filter(|line| line.tag().is_none() && line.profile.is_row());
    Ok(found.filter(|&(first, _)| !untagged.any(|line| goes_on(&lines[first], line))))
}

/// The first and last lines that are rows on their own evidence, inside fences if any are.
fn evident_rows(reading: &Reading, lines: &[Line]) -> Option<(usize, usize)> {
    let extent = |test: fn(&Line) -> bool| {
        Some((lines.iter().position(test)?, lines.iter().rposition(test)?))
    };
    let start = lines.iter().find(|line| line.profile.is_row() && line.text.contains('@'));
    let uncommented = extent(|line| line.profile.is_row() && !line.is_comment);
    let fenced = extent(|line| line.in_fence && line.profile.is_row());
    fenced
        .filter(|_| start.is_none_or(|line| line.in_fence))
        .or(uncommented.filter(|_| start.is_none_or(|line| !line.is_comment)))
        .or_else(|| extent(|line| line.profile.is_row()))
        .or_else(|| {
            // Another game's map may have none of our terrain.
            let drawn =
                extent(|line| !line.is_blank() && !line.is_fence && !line.profile.is_prose());
            drawn.filter(|(first, last)| first < last || reading.options.kind == Some(Kind::Rogue))
        })
}

/// Whether `line`, which is not plainly a row, belongs beside the row `edge`.
fn fits(reading: &mut Reading, line: &Line, edge: &Line, dotted: bool) -> bool {
    let (profile, same_width) = (line.profile, line.is_as_wide_as(edge));
    if line.is_blank() {
        return !dotted
            && !line.text.is_empty()
            && line.text.chars().count() == edge.text.chars().count();
    }
    let ruler = ruler_length(line.text);
    if line.is_fence
        || profile.numeric
        || (line.is_comment && !edge.is_comment)
        || ruler >= if line.text.contains([',', ';', '\t']) { 3 } else { 4 }
        || (ruler >= 2 && line.text.starts_with(SEPARATORS) && dotted)
    {
        return false;
    }
    let spacing_fits = !profile.spaced || edge.profile.spaced || !dotted;
    if !profile.is_prose() {
        let continues_drawing = profile.writing == 0 && opens_like(line.text, edge.text);
        let is_underline =
            profile.terrain == 0 && line.text.chars().all(any_of(" -=_~")) && !edge.profile.foreign;
        return (same_width && !is_underline)
            || continues_drawing
            || (!profile.foreign && spacing_fits);
    }
    let fits = same_width && spacing_fits && (!profile.foreign || profile.terrain > 0);
    let is_wordy = profile.writing > profile.terrain || line.text.starts_with("-- ");
    if fits && is_wordy && reading.notes.len() < 2 {
        reading.warn(line.text, Warning::WordsAsRow { text: excerpt(line.text) });
    }
    fits
}

/// Whether `edge` has the character that `line` opens with, or, if that is not ASCII, any of the
/// line's that are.
fn opens_like(line: &str, edge: &str) -> bool {
    let content = line.trim_start_matches(SPACE);
    let mut wanted = [false; 256];
    for byte in content.get(..1).unwrap_or(content).bytes() {
        wanted[usize::from(byte)] = byte.is_ascii();
    }
    edge.bytes().any(|byte| wanted[usize::from(byte)])
}

/// Accounts for a line outside the map, and says whether it is a ruler.
fn pass_over<'a>(reading: &mut Reading<'a>, line: &Line<'a>, below: bool) -> Result<bool> {
    let content = line.text.trim_matches(SPACE);
    let ruler = ruler_length(line.text);
    let answer = setting(content).filter(|found| found.key == Key::Answer && found.rest.is_empty());
    let indented = line.text.starts_with(SEPARATORS);
    if let Some(answer) = answer {
        reading.set(Key::Answer, answer.value)?;
    } else if below && ruler < 3 && !content.is_empty() && content.chars().all(is_digit) {
        reading.set(Key::Answer, content)?;
    } else {
        let is_label =
            line.profile.numeric && (ruler > 0 || indented || content.contains(any_of(".):]")));
        if !(line.is_blank() || line.is_fence || is_label || (ruler > 0 && indented)) {
            reading.ignore(line.text);
        }
    }
    Ok(ruler > 0)
}

/// The rows, less the empty lines between them.
fn rows<'a>(
    reading: &mut Reading,
    lines: &[Line<'a>],
    dotted: bool,
    double_spaced: bool,
) -> Result<Vec<&'a str>> {
    let (mut rows, mut dropped) = (Vec::new(), None);
    let (mut previous, mut after_gap) = (&lines[0], false);
    for (index, line) in lines.iter().enumerate() {
        if (double_spaced && index % 2 == 1) || (dotted && line.is_blank()) {
            dropped.get_or_insert(line.text);
            after_gap = !double_spaced;
            continue;
        }
        let is_text = line.profile.is_prose() && line.profile.foreign && line.profile.spaced;
        if line.is_fence || ((after_gap || is_text) && !line.is_as_wide_as(previous)) {
            return Err(reading.refuse(line.text, Unreadable::InterruptedMap));
        }
        rows.push(line.text);
        (previous, after_gap) = (line, false);
    }
    if let Some(line) = dropped {
        reading.warn(line, Warning::EmptyLinesDropped);
    }
    Ok(rows)
}
