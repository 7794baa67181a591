//! Grids as lines, drawn or as a table, among titles, settings and other text.
//!
//! Lines that are rows on their own evidence take in the neighbours that fit them. Each run of rows
//! is a block, and blocks with only blank lines between them may be one grid or several.

mod line;
mod profile;

pub(super) use profile::{Profile, SEPARATORS, ruler_length};

use std::ops::Range;

use super::rows::{self, Block};
use crate::text::found::{Found, Role, Setting, dead_end_mention, leading_setting, share};
use crate::text::grid::MAX_SIDE;
use crate::text::legend::Legend;
use crate::text::source::{Outcome, Source, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::words::{SPACE, any_of, width};
use crate::text::{Meaning, caption};
use line::{Line, MARGIN, Sort};

const MAX_LINES: usize = 1 << 18;

pub(super) fn find<'a>(source: &'a Source<'a>, text: &'a str) -> Outcome<Vec<Found<'a>>> {
    let (legend, mut settings) = (source.legend, Vec::new());
    let mut lines = classify(legend, text, &mut settings)?;
    if !lines.iter().any(Line::is_row) {
        // Another game's map may have none of our terrain.
        let is_art = |it: &&mut Line| it.sort == Sort::Text && !it.profile.is_prose();
        lines.iter_mut().filter(is_art).for_each(|it| it.sort = Sort::Drawn);
    }
    let (blocks, mut found) = (blocks(&mut lines), Vec::new());
    let grid = |range: &Range<usize>| grid(source, &lines, range.clone());
    for group in blocks.chunk_by(|above, below| could_be_one(&lines, above, below)) {
        let (whole, parts) = (group[0].start..group[group.len() - 1].end, group.iter().map(grid));
        match arrangement(legend, &lines, group) {
            Arrangement::One => found.push(grid(&whole)),
            Arrangement::Several => found.extend(parts),
            Arrangement::Either => found.push(Found { parts: parts.collect(), ..grid(&whole) }),
        }
    }
    settings.extend(lines.iter().filter(|it| it.sort == Sort::Text).flat_map(describe));
    // Only a text that opens with a caption has one above each puzzle. Others may have it below.
    let has_caption = !caption::opening(&source.text).0.is_empty();
    settings.retain(|it| has_caption || !matches!(it.role, Role::Caption(_)));
    share(&mut found, &settings);
    for whole in &mut found {
        // A table is sure to be a puzzle if it has a health.
        whole.is_declared &= !whole.nearest(&[Role::Hp]).is_empty();
        for part in &mut whole.parts {
            (part.settings, part.is_declared) = (whole.settings.clone(), whole.is_declared);
        }
    }
    Ok(found)
}

/// Whether two blocks are alike, with only blank lines and comments between them.
fn could_be_one(lines: &[Line], above: &Range<usize>, below: &Range<usize>) -> bool {
    let [between, above, below] =
        [above.end..below.start, above.clone(), below.clone()].map(|it| &lines[it]);
    let is_remark = |block: &[Line]| matches!(block, [it] if it.profile.writing > 1 && !it.text.contains(any_of("#$@")));
    let is_loose = sort(below) == Sort::Drawn && !is_remark(above) && !is_remark(below);
    sort(above) == sort(below)
        && (is_loose || below[0].is_as_wide_as(&above[above.len() - 1]))
        && between.iter().all(|it| it.sort == Sort::Blank || it.is_comment != below[0].is_comment)
}

fn classify<'a>(
    legend: &Legend,
    text: &'a str,
    settings: &mut Vec<Setting<'a>>,
) -> Outcome<Vec<Line<'a>>> {
    let texts = || text.trim_end_matches('\n').split('\n');
    let has_hp =
        texts().take(MAX_LINES).filter_map(leading_setting).any(|it| it.0.role == Role::Hp);
    let (mut lines, mut run) = (Vec::<Line>::new(), 0);
    for text in texts() {
        let mut line = Line::new(legend, text, has_hp, settings);
        let previous = lines.last().copied();
        if let Some(heading) = previous.filter(|it| line.underlines(legend, it)) {
            lines.truncate(lines.len() - usize::from(heading.text.chars().all(any_of(" |"))));
            continue;
        }
        // A number alone below a map is its answer.
        let number = line.text.trim_matches(SPACE);
        let is_bare =
            number.parse::<u16>().is_ok() && !legend.names_any(number) && ruler_length(number) < 3;
        let is_map = |it: Line| it.sort == Sort::Drawn && number.len() < 3.max(width(it.text) - 1);
        if is_bare && previous.is_some_and(is_map) {
            settings.push(Role::Answer.of(number));
            line.sort = Sort::Setting;
        }
        run = if line.is_row() { run + 1 } else { 0 };
        if run > MAX_SIDE + MARGIN || line.is_too_wide() {
            return Err(stuck(text, Unreadable::MapTooLarge));
        } else if lines.len() == MAX_LINES {
            return Err(stuck(text, Unreadable::TooManyLines { limit: MAX_LINES }));
        }
        lines.push(line);
    }
    Ok(lines)
}

/// Gives each line that fits a row the sort of that row, and returns the runs of rows.
fn blocks(lines: &mut [Line]) -> Vec<Range<usize>> {
    take_in_spaced_rows(lines);
    let mut is_joined = vec![false; lines.len()];
    let (downwards, upwards) = ((1..lines.len()).map(|at| (at - 1, at)), (1..lines.len()).rev());
    for (row, other) in downwards.chain(upwards.map(|at| (at, at - 1))) {
        if lines[row].is_row() && lines[other].fits(&lines[row], other < row) {
            is_joined[row.max(other)] = true;
            lines[other].sort = lines[if lines[other].is_row() { other } else { row }].sort;
        }
    }
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| lines[at].is_row()) {
        match blocks.last_mut().filter(|_| is_joined[at]) {
            Some(block) => block.end += 1,
            None => blocks.push(at..at + 1),
        }
    }
    blocks
}

/// A line of monsters has no terrain to show that it is a row. It may be one if it is as wide as the
/// row beyond an empty line, unless it is a word and the rows are not spaced out like that.
fn take_in_spaced_rows(lines: &mut [Line]) {
    let filled: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].sort != Sort::Blank).collect();
    let is_spaced_out = filled.len() > 2 && filled.windows(2).all(|pair| pair[1] - pair[0] > 1);
    let downwards = filled.windows(2).map(|pair| (pair[0], pair[1]));
    for (row, other) in downwards.clone().chain(downwards.rev().map(|(above, at)| (at, above))) {
        let Line { sort, profile, is_comment, .. } = lines[other];
        let is_monsters = sort == Sort::Text && !is_comment && !profile.is_foreign;
        if is_monsters
            && (is_spaced_out || !profile.has_word)
            && lines[row].sort == Sort::Drawn
            && row.abs_diff(other) > 1
            && lines[other].is_as_wide_as(&lines[row])
        {
            lines[other].sort = Sort::Drawn;
        }
    }
}

fn sort(lines: &[Line]) -> Sort {
    if lines.iter().any(|it| it.sort == Sort::Drawn) { Sort::Drawn } else { Sort::Table }
}

enum Arrangement {
    One,
    Several,
    Either,
}

/// Whether the blocks of a `group`, with blank lines between them, are one grid.
fn arrangement(legend: &Legend, lines: &[Line], group: &[Range<usize>]) -> Arrangement {
    let all = &lines[group[0].start..group[group.len() - 1].end];
    let starts = legend.entries.iter().filter(|it| it.1 == Meaning::Start).map(|it| &*it.0);
    let starts: Vec<&str> = starts.chain(Some("@").filter(|it| !legend.names(it))).collect();
    let has_start = |line: &Line| starts.iter().any(|start| line.text.contains(start));
    let started = group.iter().filter(|&block| lines[block.clone()].iter().any(has_start)).count();
    let is_even = all.iter().all(|it| it.sort == Sort::Blank || it.is_as_wide_as(&all[0]));
    let is_undotted = sort(all) == Sort::Drawn && !all.iter().any(|it| it.text.contains('.'));
    let is_double_spaced = group.iter().all(|block| block.len() == 1);
    let is_stack = group.iter().all(|block| block.len() == group[0].len());
    match started {
        _ if group.len() == 1 => Arrangement::One,
        2.. if started == group.len() || !is_double_spaced => Arrangement::Several,
        _ if is_double_spaced && is_even => Arrangement::One,
        1 if is_even || is_undotted => Arrangement::One,
        0 if sort(all) == Sort::Table && !is_stack => Arrangement::One,
        0 if !is_even && group.iter().all(|block| block.len() > 1) => Arrangement::Several,
        _ => Arrangement::Either,
    }
}

fn grid<'a>(source: &'a Source<'a>, lines: &[Line<'a>], mut range: Range<usize>) -> Found<'a> {
    let (first, last) = (&lines[range.start], &lines[range.end - 1]);
    let at = source.between(first.text, last.text);
    let is_margin = |at: usize, row: &Line| {
        lines.get(at).is_some_and(|it| {
            it.sort == Sort::Blank && it.text.contains([',', ';', '\t']) && it.is_as_wide_as(row)
        })
    };
    while is_margin(range.start.wrapping_sub(1), first) {
        range.start -= 1;
    }
    while is_margin(range.end, last) {
        range.end += 1;
    }
    let is_table = sort(&lines[range.clone()]) == Sort::Table;
    let (rows, commented): (Vec<&Line>, _) =
        lines[range].iter().partition(|it| it.is_comment == first.is_comment);
    let block =
        Block { rows: rows.iter().map(|it| it.text).collect(), is_table, ..Block::default() };
    let settings = commented.iter().filter(|it| it.is_row()).map(|it| Role::Ignored.of(it.text));
    let found = Found::new(at, move |reading| rows::fill(reading, &block));
    Found { is_declared: is_table, settings: settings.collect(), ..found }
}

/// What a line outside every grid is to the grid below it.
fn describe<'a>(line: &Line<'a>) -> impl Iterator<Item = Setting<'a>> {
    let name = line.text.trim_matches(any_of(" \t,;#=-*:.\""));
    let is_harmless =
        line.is_comment || name.chars().all(any_of("0123456789()[]")) || name.starts_with("sep=");
    let name = Some(Role::Name.of(name)).filter(|_| !name.is_empty());
    let ignored = Some(Role::Ignored.of(line.text)).filter(|_| !is_harmless);
    [name, ignored, dead_end_mention(line.text, "")].into_iter().flatten()
}
