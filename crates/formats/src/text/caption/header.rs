//! A caption as the lines that open a text: `title: …`, `author: …` and a `note: …` a line.

use std::borrow::Cow;

use goldtrail_core::caption::Caption;

use super::{Entry, field_named};
use crate::text::code::{Class, Tokens, quote, unescape};
use crate::text::vocabulary::{SPACE, split_while};

/// The first line of `text` that is not blank, if it is such a line, and what follows it.
pub(super) fn next_line(text: &str) -> Option<(Entry<'_>, &str)> {
    let (blank, _) = split_while(text, |glyph| glyph.is_ascii_whitespace());
    let line_start = blank.trim_end_matches(SPACE).len();
    let (written, after) = split_while(&text[line_start..], |glyph| !matches!(glyph, '\n' | '\r'));
    let (name, value) = written.split_once(':')?;
    let field = field_named(name.trim_matches(SPACE))?;
    Some((Entry { field, value: read_value(value.trim_matches(SPACE)), written }, after))
}

fn read_value(value: &str) -> Cow<'_, str> {
    let mut tokens = Tokens::new(value);
    let string = tokens.take_any();
    let is_quoted =
        value.starts_with('"') && string.class == Class::Quoted && matches!(tokens.rest, "" | ",");
    if is_quoted { unescape(string.text).into() } else { value.into() }
}

/// The caption's lines, each with its ending.
pub(in crate::text) fn write(caption: &Caption) -> String {
    let mut lines = String::new();
    for (name, text) in caption.entries() {
        for line in text.split('\n') {
            let is_safe =
                line.trim() == line && !line.starts_with('"') && !line.contains(char::is_control);
            let value = if is_safe { line.into() } else { quote(line) };
            lines.push_str(format!("{name}: {value}").trim_end());
            lines.push('\n');
        }
    }
    lines
}
