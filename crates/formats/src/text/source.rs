//! Undoes what editors, mail and chat do to text, and remembers where everything stood.
//!
//! Readers see only the cleaned text, and point at faults with slices of it.

use std::cell::Cell;

use goldtrail_core::diagnostics::Error;

use super::legend::Legend;
use super::words::{FRACTIONS, SPACE, is_digit, width};

/// A refusal, and where in the cleaned text it arose. Only the one that is reported gets a line.
pub(super) struct Stuck {
    pub address: usize,
    pub error: Box<Error>,
}

pub(super) type Outcome<T = ()> = Result<T, Stuck>;

/// Slices of one text are in the order of their addresses.
pub(super) fn address(part: &str) -> usize {
    part.as_ptr().addr()
}

pub(super) fn stuck(at: &str, cause: impl Into<Error>) -> Stuck {
    Stuck { address: address(at), error: Box::new(cause.into()) }
}

pub(super) struct Source<'a> {
    original: &'a str,
    pub legend: &'a Legend<'a>,
    /// Lines end in `\n`, punctuation is ASCII, and fences and quoting are gone.
    pub text: String,
    /// Offsets in `text` and in `original`, wherever the distance between the two changes.
    shifts: Vec<(usize, usize)>,
    /// Whether readings note where each cell is written.
    pub keeps_places: bool,
    /// The last place that was asked for, so that asking in the order of the text is linear.
    last: Cell<Place>,
}

/// Offsets in the cleaned text and the original, and the lines above and the characters before them.
#[derive(Clone, Copy, Default)]
struct Place {
    offset: usize,
    original: usize,
    above: usize,
    before: usize,
}

const ENTITIES: [(&str, &str); 6] = [
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&nbsp;", " "),
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&amp;", "&"),
];

impl<'a> Source<'a> {
    pub fn new(original: &'a str, legend: &'a Legend) -> Self {
        let original = original.trim_start_matches('\u{feff}');
        let text = String::with_capacity(original.len() + 1);
        let (shifts, last) = (vec![(0, 0)], Cell::default());
        let mut source = Self { original, legend, text, shifts, keeps_places: false, last };
        // Inside a string, what would become a quote or a line break must stay as it is.
        let has_strings = original.contains('"');
        let is_markup = original.starts_with('<') && !original.starts_with("<pre");
        let keeps_entities = is_markup || legend.names(";");
        let entities = if keeps_entities { &[] } else { &ENTITIES[usize::from(has_strings)..] };
        let endings =
            ['\n', '\r', '\u{2028}', '\u{85}'].into_iter().take(if has_strings { 2 } else { 4 });
        let ending = { endings }.find(|&it| original.contains(it)).unwrap_or('\n');
        let mut lines = original.split(ending).map(|it| it.trim_end_matches('\r')).peekable();
        let mut frame = Frame::new(original, legend);
        while let Some(line) = lines.next() {
            let content = frame.strip(line, lines.peek().unwrap_or(&""));
            source.copy(content, entities);
            source.text.push('\n');
        }
        source.text.pop();
        source
    }

    /// Writes the plain form of `rest`, a slice of the original.
    fn copy(&mut self, mut rest: &str, entities: &[(&str, &str)]) {
        loop {
            let shift = (self.text.len(), address(rest) - address(self.original));
            if self.shifts.last().is_some_and(|last| last.0 + shift.1 != last.1 + shift.0) {
                self.shifts.push(shift);
            }
            let is_odd = |byte| !matches!(byte, b'\t' | b' '..=b'%' | b'\''..=b'~');
            let (plain, odd) = rest.split_at(rest.bytes().position(is_odd).unwrap_or(rest.len()));
            self.text.push_str(plain);
            let Some(glyph) = odd.chars().next() else { return };
            let (mut written, after) = odd.split_at(glyph.len_utf8());
            let entity = entities.iter().find(|it| odd.starts_with(it.0));
            // Beside a digit a fraction is a true one, not a room that was autocorrected.
            let is_fraction = FRACTIONS.contains(&glyph)
                && (self.text.ends_with(is_digit) || after.starts_with(is_digit));
            match (entity, glyph) {
                (Some((entity, plain)), _) => {
                    self.text.push_str(plain);
                    written = entity;
                }
                _ if is_fraction || self.legend.names(written) => self.text.push(glyph),
                (_, '！' | '＃'..='［' | '］'..='～') => {
                    self.text.push(char::from((u32::from(glyph) - 0xfee0) as u8));
                }
                _ => self.text.push_str(plain_form(glyph).unwrap_or(written)),
            }
            rest = &odd[written.len()..];
        }
    }

    fn offset_in_original(&self, address_in_text: usize) -> usize {
        let offset = address_in_text.wrapping_sub(address(&self.text)).min(self.text.len());
        let (here, there) = self.shifts[self.shifts.partition_point(|it| it.0 <= offset) - 1];
        // Several characters may have come of one.
        let mut before = (0..=(there + offset - here).min(self.original.len())).rev();
        before.find(|&at| self.original.is_char_boundary(at)).unwrap_or(0)
    }

    /// `part` as it was before cleaning.
    pub fn as_written(&self, part: &str) -> &'a str {
        let [start, end] = [0, part.len()].map(|it| self.offset_in_original(address(part) + it));
        self.original.get(start..end).unwrap_or("")
    }

    /// The line and the column in the original, from 1.
    pub fn place(&self, address_in_text: usize) -> (u32, u32) {
        let offset = address_in_text.wrapping_sub(address(&self.text)).min(self.text.len());
        let original = self.offset_in_original(address_in_text);
        let last =
            Some(self.last.get()).filter(|it| it.offset <= offset && it.original <= original);
        let last = last.unwrap_or_default();
        let passed = &self.text.as_bytes()[last.offset..offset];
        let above = last.above + passed.iter().filter(|&&byte| byte == b'\n').count();
        let passed = &self.original[last.original..original];
        let before = match passed.rsplit_once(['\n', '\r', '\u{b}', '\u{85}', '\u{2028}']) {
            Some((_, line)) => width(line),
            None => last.before + width(passed),
        };
        self.last.set(Place { offset, original, above, before });
        (above as u32 + 1, before as u32 + 1)
    }

    pub fn locate(&self, Stuck { address, error }: Stuck) -> Error {
        let (line, column) = self.place(address);
        error.at(line, column)
    }

    /// The cleaned text from the start of `first` to the end of `last`.
    pub fn between(&self, first: &str, last: &str) -> &str {
        let [start, end] = [first, last].map(|it| address(it).wrapping_sub(address(&self.text)));
        self.text.get(start..end.saturating_add(last.len())).unwrap_or("")
    }

    /// The cleaned text that follows `part`.
    pub fn after(&self, part: &str) -> &str {
        self.between(&part[part.len()..], &self.text)
    }
}

/// What was typed before autocorrection, or nothing for an invisible character.
fn plain_form(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '\r' | '\u{b}' => "\n",
        '…' => "...",
        '‥' => "..",
        '‐'..='—' | '−' => "-",
        '→' | '⇒' | '➔' | '➜' | '➝' | '➞' | '➡' | '⟶' | '⟹' => "->",
        '⁄' | '∕' => "/",
        '¼' => "1/4",
        '½' => "1/2",
        '¾' => "3/4",
        '⅓' => "1/3",
        '⅔' => "2/3",
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => " ",
        '\0' | '\u{c}' | '\u{1a}' | '\u{ad}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => "",
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => "",
        _ => return None,
    })
}

/// Removes mail's `> `, Python's prompts, code fences, and a comment around the whole text.
struct Frame<'a> {
    legend: &'a Legend<'a>,
    is_comment: bool,
    /// No space follows the `>` marks, so one that does is floor.
    is_tight: bool,
    previous: &'a str,
    at_prompt: bool,
}

impl<'a> Frame<'a> {
    fn new(text: &'a str, legend: &'a Legend) -> Self {
        let body = text.trim_ascii().strip_prefix("/*").and_then(|it| it.strip_suffix("*/"));
        let is_comment = body.is_some_and(|it| !it.contains("*/")) && !legend.names("/");
        let is_tight = text.contains('>') && [">#", ">$", ">@"].iter().any(|it| text.contains(it));
        Self { legend, is_comment, is_tight, previous: "", at_prompt: false }
    }

    fn strip(&mut self, line: &'a str, next: &'a str) -> &'a str {
        let neighbours = [std::mem::replace(&mut self.previous, line), next];
        let opening = line.bytes().find(|byte| !byte.is_ascii_whitespace());
        let is_marked =
            matches!(opening, Some(b'>' | b'`' | b'~' | b'<')) || line.ends_with(['`', '>']);
        if !(is_marked || self.is_comment || self.at_prompt) {
            return line;
        }
        let is_as_wide = || neighbours.iter().any(|other| width(other) == width(line));
        let is_quoted = |line: &str| line.trim_start_matches(SPACE).starts_with('>');
        let continued = line.strip_prefix("... ").filter(|_| self.at_prompt);
        self.at_prompt = continued.is_some() || line.starts_with(">>> ");
        let mut rest = continued.unwrap_or(line);
        // One row among others of its width starts with another game's stairs.
        if is_quoted(line)
            && !self.legend.names(">")
            && (neighbours.into_iter().any(is_quoted) || !is_as_wide())
        {
            rest = line.trim_start_matches(SPACE);
            while let Some(inner) = rest.strip_prefix('>').or_else(|| rest.strip_prefix(" >")) {
                rest = inner;
            }
            rest = rest.strip_prefix([' ', '\u{a0}']).filter(|_| !self.is_tight).unwrap_or(rest);
        }
        if self.is_comment {
            rest = rest.trim_end().strip_suffix("*/").map_or(rest, str::trim_end);
            let marks = ["/** ", "/* ", "/**", "/*", "* "].into_iter();
            let content = rest.trim_start();
            let bare = marks.filter_map(|mark| content.strip_prefix(mark)).next();
            rest = bare.or(content.strip_prefix('*').filter(|it| it.is_empty())).unwrap_or(rest);
        }
        let content = rest.trim_matches(SPACE);
        let opened = ["```", "~~~", "<pre>"].iter().find_map(|fence| content.strip_prefix(fence));
        match opened {
            Some(_) if self.legend.names(&content[..1]) && is_as_wide() => rest,
            Some(language) if language.chars().all(|it| it.is_ascii_alphabetic()) => &rest[..0],
            Some(_) if content.starts_with('~') => rest,
            _ if self.legend.names("`") => rest,
            // Chat lets a fence share its line with a row.
            _ => opened.unwrap_or(rest).trim_end_matches("```").trim_end_matches("</pre>"),
        }
    }
}
