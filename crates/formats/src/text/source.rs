//! Undoes what editors, mail and chat do to text, and remembers where everything stood.
//!
//! Readers see only the cleaned text and point at faults with slices of it. Cleaning keeps every
//! line, and a column is recovered by cleaning again up to the fault.

use std::borrow::Cow;
use std::iter::successors;

use goldtrail_core::diagnostics::Error;
use goldtrail_core::reading::ParseOptions;

use super::legend::Legend;
use super::vocabulary::{FRACTIONS, SPACE, any_of, is_digit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cleaning {
    /// For files that only programs write.
    None,
    /// Lines end in `\n`, and punctuation is ASCII.
    AsTyped,
    /// Comment marks are removed too, to expose code that is commented out.
    Uncommented,
}

pub(super) struct Source<'a> {
    original: &'a str,
    /// Characters that the legend names are never rewritten.
    pub options: &'a ParseOptions,
    pub cleaning: Cleaning,
    pub text: Cow<'a, str>,
}

pub(super) const ENTITIES: [(&str, &str); 6] = [
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&nbsp;", " "),
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&amp;", "&"),
];

impl<'a> Source<'a> {
    pub fn new(original: &'a str, options: &'a ParseOptions, cleaning: Cleaning) -> Self {
        let original = original.strip_prefix("\u{feff}").unwrap_or(original);
        let mut source = Self { original, options, cleaning, text: original.into() };
        if cleaning != Cleaning::None {
            source.text = source.clean(usize::MAX).0.into();
        }
        source
    }

    /// The line and column at which `part`, a slice of the cleaned text, started in the original.
    pub fn place_of(&self, part: &str) -> (u32, u32) {
        let before = self.text.get(..self.offset_of(part)).unwrap_or("");
        let column = match self.cleaning {
            Cleaning::None => before.chars().rev().take_while(|&glyph| glyph != '\n').count(),
            _ => self.clean(before.len()).1,
        };
        (before.matches('\n').count() as u32 + 1, column as u32 + 1)
    }

    /// An error placed where `at`, a slice of the cleaned text, starts.
    pub fn refuse(&self, at: &str, cause: impl Into<Error>) -> Error {
        let (line, column) = self.place_of(at);
        cause.into().at(line, column)
    }

    /// The cleaned text from the start of `first` to the end of `last`.
    pub fn between(&self, first: &str, last: &str) -> &str {
        &self.text[self.offset_of(first)..self.offset_of(last) + last.len()]
    }

    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())
    }

    /// Cleans until the byte at `limit` is written, and counts the characters before its origin.
    fn clean(&self, limit: usize) -> (String, usize) {
        let mut text = String::with_capacity(self.original.len());
        let mut quoting = Quoting::new(self.original, self.options.names(">"));
        let mut remaining = self.original;
        loop {
            let (line, following) = first_line(remaining);
            let mut rest = quoting.strip(line, following.map_or("", |text| first_line(text).0));
            if self.cleaning == Cleaning::Uncommented {
                rest = rest.trim_start_matches(any_of(" \t/*#!;%")).trim_start_matches("-- ");
            }
            if self.cleaning == Cleaning::AsTyped
                && text.len() + rest.len() <= limit
                && is_plain(rest)
            {
                text.push_str(std::mem::take(&mut rest));
            }
            while let Some(glyph) = rest.chars().next() {
                let used = self.fold(glyph, rest, &mut text);
                if text.len() > limit {
                    break;
                }
                rest = &rest[used..];
            }
            match following {
                Some(following) if text.len() < limit => remaining = following,
                _ => return (text, line.chars().count() - rest.chars().count()),
            }
            text.push('\n');
        }
    }

    /// Writes the plain form of what `rest` starts with, and returns how many bytes that was.
    fn fold(&self, glyph: char, rest: &str, text: &mut String) -> usize {
        let (written, after) = rest.split_at(glyph.len_utf8());
        if glyph == '&'
            && !self.options.names(";")
            && let Some((entity, plain)) = ENTITIES.iter().find(|it| rest.starts_with(it.0))
        {
            text.push_str(plain);
            return entity.len();
        }
        if self.cleaning == Cleaning::Uncommented
            && let Some(mark) = ["`", "/*", "\"\"\"", "'''"].iter().find(|&it| rest.starts_with(it))
        {
            return mark.len();
        }
        // Beside a digit a fraction is a true one, not a room that was autocorrected.
        let is_fraction = || {
            FRACTIONS.contains(&glyph) && (text.ends_with(is_digit) || after.starts_with(is_digit))
        };
        match (plain_form(glyph), glyph) {
            _ if matches!(glyph, ' '..='~') || self.options.names(written) || is_fraction() => {
                text.push(glyph)
            }
            (_, '！'..='～') => text.push(char::from((u32::from(glyph) - 0xfee0) as u8)),
            (plain, _) => text.push_str(plain.unwrap_or(written)),
        }
        written.len()
    }
}

fn is_plain(line: &str) -> bool {
    line.as_bytes().iter().all(|byte| matches!(byte, b'\t' | b' '..=b'%' | b'\''..=b'~'))
}

/// What was typed before autocorrection, or nothing for an invisible character.
fn plain_form(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '‘' | '’' | '‚' | '′' | '´' => "'",
        '“' | '”' | '„' | '″' | '«' | '»' => "\"",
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
        '\0' | '\u{1a}' | '\u{ad}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => "",
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => "",
        _ => return None,
    })
}

/// The first line, and what follows its ending if it has one.
fn first_line(text: &str) -> (&str, Option<&str>) {
    let mut rest = text.as_bytes();
    let ending = loop {
        match rest {
            [] => return (text, None),
            [b'\r', b'\r', b'\n', ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => break 3,
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => break 2,
            [b'\n'..=b'\r', ..] => break 1,
            [_, tail @ ..] => rest = tail,
        }
    };
    let (line, rest) = text.split_at(text.len() - rest.len());
    (line, Some(&rest[ending..]))
}

/// Removes mail's `> ` and Python's `>>> ` and `... ` prompts.
struct Quoting<'a> {
    disabled: bool,
    /// No space follows the marks, so one that does is floor.
    tight: bool,
    at_prompt: bool,
    previous: &'a str,
}

fn is_quoted(line: &str) -> bool {
    line.trim_start_matches(SPACE).starts_with('>')
}

impl<'a> Quoting<'a> {
    fn new(text: &str, disabled: bool) -> Self {
        let lines = successors(Some(first_line(text)), |line| line.1.map(first_line));
        let mut unquoted = lines.filter_map(|line| line.0.strip_prefix('>'));
        let tight = unquoted.any(|rest| rest.trim_start_matches('>').starts_with(['#', '$', '@']));
        Self { disabled, tight, at_prompt: false, previous: "" }
    }

    fn strip(&mut self, line: &'a str, next: &'a str) -> &'a str {
        let neighbours = [std::mem::replace(&mut self.previous, line), next];
        if let Some(rest) = line.strip_prefix("... ").filter(|_| self.at_prompt) {
            return rest;
        }
        self.at_prompt = line.starts_with(">>> ");
        // One row among others of its length starts with another game's stairs.
        let is_row = || {
            neighbours.iter().all(|other| !is_quoted(other))
                && neighbours.iter().any(|other| other.len() == line.len())
        };
        if self.disabled || !is_quoted(line) || is_row() {
            return line;
        }
        let mut rest = line.trim_start_matches(SPACE);
        while let Some(inner) = rest.strip_prefix('>').or_else(|| rest.strip_prefix(" >")) {
            rest = inner;
        }
        let space = rest.strip_prefix(' ').or_else(|| rest.strip_prefix("\u{a0}"));
        space.filter(|_| !self.tight).unwrap_or(rest)
    }
}
