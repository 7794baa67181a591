//! The tokens that JSON, JavaScript, Python, C and Lua share. Any text can be split into them.

use std::iter::repeat_with;

use crate::text::vocabulary::{split_number, split_while, starts_number};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::text) enum Class {
    Word,
    Number,
    /// A string literal, whose text is what stands between the quotes.
    Quoted,
    /// A string literal that is never closed.
    Unclosed,
    Comment,
    /// `->`, `=>` or `==`, which may lead to an answer.
    Arrow,
    Mark(u8),
    #[default]
    End,
}

#[derive(Clone, Copy, Default)]
pub(in crate::text) struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub starts_line: bool,
}

impl Token<'_> {
    /// Whether this is one of the punctuation `marks`.
    pub fn is(self, marks: &str) -> bool {
        matches!(self.class, Class::Mark(mark) if marks.bytes().any(|other| other == mark))
    }

    pub fn is_name(self) -> bool {
        matches!(self.class, Class::Word | Class::Quoted)
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy, Default)]
pub(in crate::text) struct Tokens<'a> {
    pub rest: &'a str,
    /// How many brackets are open.
    pub depth: usize,
    at_start: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, depth: 0, at_start: true }
    }

    /// The next token that is not a comment.
    pub fn take(&mut self) -> Token<'a> {
        repeat_with(|| self.take_any()).find(|it| it.class != Class::Comment).unwrap_or_default()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Takes the next token if it is one of the punctuation `marks`.
    pub fn skip(&mut self, marks: &str) -> bool {
        let found = self.peek().is(marks);
        if found {
            self.take();
        }
        found
    }

    pub fn take_any(&mut self) -> Token<'a> {
        let (space, rest) =
            split_while(self.rest, |it| matches!(it, ' ' | '\t' | '\r' | '\n' | '\\'));
        let starts_line = std::mem::take(&mut self.at_start) || space.bytes().any(|it| it == b'\n');
        let fence = || split_while(rest.trim_start_matches('`'), |it| it.is_ascii_lowercase());
        let (class, (text, rest)) = match rest.as_bytes() {
            [] => (Class::End, (rest, rest)),
            [b'`', b'`', b'`', ..] => (Class::Comment, fence()),
            [b'/', b'*', ..] => {
                (Class::Comment, rest.split_once("*/").unwrap_or(rest.split_at(rest.len())))
            }
            [b'/', b'/', ..] | [b'#', ..] | [b'-', b'-', b' ' | b'\t', ..] => {
                (Class::Comment, split_while(rest, |glyph| glyph != '\n'))
            }
            [b'v', b'e', b'c', b'!', b'[', ..] => (Class::Mark(b'['), rest.split_at(5)),
            [b'"' | b'\'' | b'`', ..] => quoted(rest),
            [b'-' | b'=', b'>', ..] | [b'-', b'-', b'>', ..] | [b'=', b'=', ..] => {
                (Class::Arrow, arrow(rest))
            }
            _ if starts_number(rest) => (Class::Number, split_number(rest)),
            _ if rest.starts_with(is_wordy) => (Class::Word, word(rest)),
            [mark, ..] => (Class::Mark(*mark), rest.split_at(1)),
        };
        let token = Token { class, text, starts_line };
        self.rest = rest;
        self.depth =
            (self.depth + usize::from(token.is("[({"))).saturating_sub(token.is("])}").into());
        token
    }
}

fn is_wordy(glyph: char) -> bool {
    glyph.is_ascii_alphanumeric() || glyph == '_' || !glyph.is_ascii()
}

/// The apostrophe in prose such as "here's" opens no string.
fn word(text: &str) -> (&str, &str) {
    let (word, rest) = split_while(text, is_wordy);
    let is_string_prefix = matches!(word, "r" | "u" | "f");
    (word, rest.strip_prefix('\'').filter(|_| !is_string_prefix).unwrap_or(rest))
}

fn arrow(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches('-').trim_start_matches(['=', '>']);
    text.split_at(text.len() - rest.len())
}

/// Only backticks and triple quotes may span lines.
fn quoted(text: &str) -> (Class, (&str, &str)) {
    let triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let (quote, body) = text.split_at(if triple { 3 } else { 1 });
    let (bytes, mut at) = (body.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        if byte == quote.as_bytes()[0] && bytes[at..].starts_with(quote.as_bytes()) {
            return (Class::Quoted, (&body[..at], &body[at + quote.len()..]));
        }
        if byte == b'\n' && !triple && quote != "`" {
            break;
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    (Class::Unclosed, text.split_at(text.len().min(quote.len() + at)))
}
