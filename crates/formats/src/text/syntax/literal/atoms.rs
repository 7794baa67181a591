//! The atoms that programming languages share. Any text can be split into them.
//!
//! A pair of brackets is one atom, whose inside is split on request, so no tree is ever built.

use crate::text::source::{Outcome, Source, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::words::{any_of, split_number, split_while, starts_number};

pub(in crate::text::syntax) const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Class {
    Word,
    Number,
    Quoted,
    Group,
    /// A group that the text ends in.
    Unclosed,
    TooDeep,
    Comment,
    #[default]
    Mark,
}

#[derive(Clone, Copy, Default)]
pub(in crate::text::syntax) struct Atom<'a> {
    pub(super) class: Class,
    pub whole: &'a str,
    /// The same, less any quotes or brackets.
    pub text: &'a str,
    pub(super) starts_line: bool,
}

impl Atom<'_> {
    /// Whether this is one of the space-separated `marks`.
    pub fn is(self, marks: &str) -> bool {
        let is_mark = |mark: &[u8]| mark == self.text.as_bytes();
        self.class == Class::Mark && marks.as_bytes().split(|&it| it == b' ').any(is_mark)
    }

    pub fn opens(self, brackets: &str) -> bool {
        matches!(self.class, Class::Group | Class::Unclosed)
            && self.whole.starts_with(any_of(brackets))
    }

    pub(super) fn is_group(self) -> bool {
        self.opens("[({")
    }

    pub fn check(self) -> Outcome {
        match self.class {
            Class::Unclosed => {
                Err(stuck(&self.whole[self.whole.len()..], Unreadable::UnclosedBrackets))
            }
            Class::TooDeep => Err(stuck(self.text, Unreadable::NestedTooDeep { limit: MAX_DEPTH })),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::text::syntax) struct Atoms<'a> {
    pub source: &'a Source<'a>,
    rest: &'a str,
    /// The last atom, or the opening bracket.
    previous: &'a str,
    /// Comment marks count as spaces, to expose code that is commented out.
    uncomments: bool,
}

impl<'a> Atoms<'a> {
    pub fn new(source: &'a Source<'a>, text: &'a str, uncomments: bool) -> Self {
        Self { source, rest: text, previous: "", uncomments }
    }

    pub fn inside(self, group: Atom<'a>) -> Self {
        Self { rest: group.text, previous: group.whole.get(..1).unwrap_or("["), ..self }
    }

    /// Skips spaces, and says whether they held a line break.
    fn skip_space(&mut self) -> bool {
        let mut starts_line = self.previous.is_empty();
        loop {
            let (space, mut rest) = split_while(self.rest, |it| matches!(it, ' ' | '\t' | '\n'));
            starts_line |= space.contains('\n');
            if self.uncomments {
                let is_first = self.previous.is_empty() || space.contains('\n');
                rest = if is_first { rest.trim_start_matches(any_of("/*#!;%-")) } else { rest };
                let marks = ["`", "/*", "\"\"\"", "'''"].iter();
                rest = marks.filter_map(|mark| rest.strip_prefix(mark)).next().unwrap_or(rest);
            }
            if std::mem::replace(&mut self.rest, rest).len() == rest.len() {
                return starts_line;
            }
        }
    }

    /// The next atom, with each bracket as a mark.
    fn step(&mut self) -> Option<Atom<'a>> {
        let is_attached = self.rest.starts_with('\'');
        let starts_line = self.skip_space();
        let (rest, first) = (self.rest, self.rest.chars().next()?);
        let is_wordy =
            |it: char| it.is_ascii_alphanumeric() || it == '_' || ('À'..'‐').contains(&it);
        // The apostrophe in prose such as "here's" opens no string.
        let is_prose = is_attached && self.previous.len() > 1 && self.previous.ends_with(is_wordy);
        let (class, length) = match rest.as_bytes() {
            [b'/', b'*', ..] => (Class::Comment, rest.find("*/").map_or(rest.len(), |end| end + 2)),
            [b'#', b'"', ..] => (Class::Mark, 1),
            [b'#', ..]
                if self.previous.ends_with('"') && !starts_line && !rest.starts_with("# ") =>
            {
                (Class::Mark, 1)
            }
            [b'/', b'/', ..] | [b'#', ..] | [b'-', b'-', b' ' | b'\t', ..] => {
                (Class::Comment, rest.find('\n').unwrap_or(rest.len()))
            }
            [b'-', b'-', b'>', ..] | [b'=', b'=', b'=' | b'>', ..] => (Class::Mark, 3),
            [b'-' | b'=', b'>', ..] | [b':', b':', ..] | [b'\\', ..=b'~', ..] => (Class::Mark, 2),
            [b'=' | b':' | b'<' | b'>' | b'!' | b'+' | b'-' | b'*', b'=', ..] => (Class::Mark, 2),
            _ if starts_number(rest) => (Class::Number, split_number(rest).0.len()),
            _ if is_wordy(first) => (Class::Word, split_while(rest, is_wordy).0.len()),
            _ => (Class::Mark, first.len_utf8()),
        };
        let string = if class == Class::Mark && !is_prose { self.string(first) } else { None };
        let (class, (whole, text)) = match string {
            Some(string) => (Class::Quoted, string),
            None => (class, (&rest[..length], &rest[..length])),
        };
        (self.previous, self.rest) = (whole, &rest[whole.len()..]);
        Some(Atom { class, whole, text, starts_line })
    }

    /// The string that starts here, with and without its quotes.
    fn string(&self, first: char) -> Option<(&'a str, &'a str)> {
        let (rest, legend) = (self.rest, self.source.legend);
        let (opening, closings): (usize, &[&str]) = match first {
            '[' => return self.long_string(),
            '"' if rest.starts_with("\"\"\"") => (3, &["\"\"\""]),
            '\'' if rest.starts_with("'''") => (3, &["'''"]),
            '"' | '\'' | '`' => (1, &[&rest[..1]]),
            '“' | '”' | '„' => (3, &["”", "“", "\"", "„"]),
            '‘' | '’' => (3, &["’", "‘", "'"]),
            _ => return None,
        };
        // A quote that the legend names is a tile, unless a mark that it does not name leads to it.
        let follows =
            |marks| self.previous.ends_with(any_of(marks)) && !legend.names(self.previous);
        if legend.names(&rest[..first.len_utf8()]) && !follows("[({,=:") {
            return None;
        }
        let spans_lines = first == '`'
            || (first == '"' && follows("=(r#@"))
            || closings[0].len() == 3 && first.is_ascii();
        let (body, mut at) = (&rest.as_bytes()[opening..], 0);
        while let Some(&byte) = body.get(at).filter(|&&byte| byte != b'\n' || spans_lines) {
            let closes =
                |it: &&&str| it.as_bytes()[0] == byte && body[at..].starts_with(it.as_bytes());
            if let Some(closing) = closings.iter().find(closes) {
                return Some((&rest[..opening + at + closing.len()], &rest[opening..opening + at]));
            }
            at += if byte == b'\\' { 2 } else { 1 };
        }
        None
    }

    /// Lines between `[[` and `]]` are a string, unless they are plainly a list's.
    fn long_string(&self) -> Option<(&'a str, &'a str)> {
        let body = self.rest.strip_prefix("[[\n")?.split("[[").next()?.split_once("]]")?.0;
        let mut marks = [",\n", "],", "},", "\"", "'", "{"].into_iter();
        let is_list = marks.any(|mark| body.contains(mark) && !self.source.legend.names_any(mark));
        (!is_list).then(|| (&self.rest[..body.len() + "[[\n]]".len()], body))
    }
}

impl<'a> Iterator for Atoms<'a> {
    type Item = Atom<'a>;

    fn next(&mut self) -> Option<Atom<'a>> {
        let opening = self.step()?;
        if opening.class != Class::Mark || !matches!(opening.text.as_bytes(), [b'[' | b'(' | b'{'])
        {
            return Some(opening);
        }
        let (mut depth, inside, source) = (1, self.rest, self.source);
        let (class, text, last) = loop {
            // Most of a large grid is numbers, which need not be split here.
            let is_number = |it: &u8| matches!(it, b'0'..=b'9' | b',');
            if let length @ 1.. = self.rest.bytes().take_while(is_number).count() {
                (self.previous, self.rest) = self.rest.split_at(length);
            }
            let Some(atom) = self.step() else { break (Class::Unclosed, inside, self.rest) };
            match (atom.class, atom.text) {
                (Class::Mark, "[" | "(" | "{") if depth == MAX_DEPTH => {
                    self.rest = &self.rest[self.rest.len()..];
                    break (Class::TooDeep, atom.text, atom.text);
                }
                (Class::Mark, "[" | "(" | "{") => depth += 1,
                (Class::Mark, "]" | ")" | "}") if depth == 1 => {
                    break (Class::Group, source.between(inside, &atom.text[..0]), atom.text);
                }
                (Class::Mark, "]" | ")" | "}") => depth -= 1,
                _ => {}
            }
        };
        Some(Atom { class, whole: source.between(opening.whole, last), text, ..opening })
    }
}
