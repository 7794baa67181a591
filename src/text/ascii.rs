//! Slicing text at ASCII characters.
//!
//! One plain copy of each operation is far smaller in wasm than `str`'s generic patterns, so
//! none is inlined.
//! A `set` lists the characters to match. Every result is a slice of the argument.

pub(super) const SPACE: &str = " \t";
pub(super) const DIGITS: &str = "0123456789";

#[inline(never)]
pub(super) fn is_in(set: &str, glyph: char) -> bool {
    glyph.is_ascii() && set.bytes().any(|byte| byte == glyph as u8)
}

/// The first `length` bytes and the rest, or everything and nothing if there is no such place.
#[inline(never)]
pub(super) fn cut(text: &str, length: usize) -> (&str, &str) {
    let split = text.split_at_checked(length).or_else(|| text.split_at_checked(text.len()));
    split.unwrap_or_default()
}

/// Splits off the leading bytes that pass `test`, which must treat all non-ASCII bytes alike.
#[inline(never)]
pub(super) fn span(text: &str, test: fn(&u8) -> bool) -> (&str, &str) {
    cut(text, text.bytes().take_while(test).count())
}

/// Splits off the leading characters that are in `set`.
#[inline(never)]
pub(super) fn lead<'a>(text: &'a str, set: &str) -> (&'a str, &'a str) {
    cut(text, text.bytes().take_while(|&byte| is_in(set, byte.into())).count())
}

/// Splits before the first character that is in `set`.
#[inline(never)]
pub(super) fn until<'a>(text: &'a str, set: &str) -> (&'a str, &'a str) {
    cut(text, text.bytes().take_while(|&byte| !is_in(set, byte.into())).count())
}

#[inline(never)]
pub(super) fn trim_start<'a>(text: &'a str, set: &str) -> &'a str {
    lead(text, set).1
}

#[inline(never)]
pub(super) fn trim_end<'a>(text: &'a str, set: &str) -> &'a str {
    let trailing = text.bytes().rev().take_while(|&byte| is_in(set, byte.into())).count();
    cut(text, text.len() - trailing).0
}

#[inline(never)]
pub(super) fn trim<'a>(text: &'a str, set: &str) -> &'a str {
    trim_end(trim_start(text, set), set)
}

#[inline(never)]
pub(super) fn starts_in(text: &str, set: &str) -> bool {
    text.bytes().next().is_some_and(|byte| is_in(set, byte.into()))
}

#[inline(never)]
pub(super) fn has_any(text: &str, set: &str) -> bool {
    !until(text, set).1.is_empty()
}

#[inline(never)]
pub(super) fn has_only(text: &str, set: &str) -> bool {
    trim_start(text, set).is_empty()
}

/// What follows `prefix`, if `text` starts with it.
#[inline(never)]
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.as_bytes().starts_with(prefix.as_bytes()).then(|| cut(text, prefix.len()).1)
}

/// The text on either side of the first `needle`, which must be short and not empty.
#[inline(never)]
pub(super) fn around<'a>(text: &'a str, needle: &str) -> Option<(&'a str, &'a str)> {
    let (bytes, needle) = (text.as_bytes(), needle.as_bytes());
    let at =
        (0..bytes.len()).find(|&at| bytes[at] == needle[0] && bytes[at..].starts_with(needle))?;
    Some((cut(text, at).0, cut(text, at + needle.len()).1))
}

/// The pieces of a text between separators.
pub(super) struct Pieces<'a> {
    rest: Option<&'a str>,
    separator: &'a str,
}

pub(super) fn split<'a>(text: &'a str, separator: &'a str) -> Pieces<'a> {
    Pieces { rest: Some(text), separator }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.take()?;
        let Some((piece, rest)) = around(text, self.separator) else { return Some(text) };
        self.rest = Some(rest);
        Some(piece)
    }
}

/// The length in characters.
#[inline(never)]
pub(super) fn width(text: &str) -> usize {
    text.bytes().filter(|byte| byte & 0xc0 != 0x80).count()
}

/// How many bytes of `whole` come before `part`, which must be a slice of it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr())
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut glyphs = trim(until(text, "\n").0, SPACE).chars();
    let mut excerpt = String::new();
    glyphs.by_ref().take(30).for_each(|glyph| excerpt.push(glyph));
    if glyphs.next().is_some() {
        excerpt.push_str("...");
    }
    excerpt
}
