//! The escapes of a string literal, as JSON has them.

/// The letters that stand for control characters. In a map's row they are monsters.
const CONTROLS: [(u8, char); 5] =
    [(b'n', '\n'), (b'r', '\r'), (b't', '\t'), (b'b', '\u{8}'), (b'f', '\u{c}')];

pub(in crate::text) fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for glyph in text.chars() {
        match glyph {
            '"' | '\\' => quoted.extend(['\\', glyph]),
            _ if glyph.is_control() => quoted.push_str(&format!("\\u{:04x}", u32::from(glyph))),
            _ => quoted.push(glyph),
        }
    }
    quoted + "\""
}

/// What stands between the quotes means.
pub(in crate::text) fn unescape(string: &str) -> String {
    characters(string, &CONTROLS).map(|(_, glyph)| glyph).collect()
}

/// Each character that a string stands for, after the text that starts at it. A backslash that
/// begins no escape stays.
pub(super) fn characters<'a>(
    mut rest: &'a str,
    controls: &[(u8, char)],
) -> impl Iterator<Item = (&'a str, char)> {
    std::iter::from_fn(move || {
        let (at, first) = (rest, rest.chars().next()?);
        let escape = match *rest.as_bytes() {
            [b'\\', b'u', ..] => numbered(rest).map(|glyph| (glyph, 6 * glyph.len_utf16())),
            [b'\\', mark, ..] if mark.is_ascii_punctuation() => Some((mark.into(), 2)),
            [b'\\', letter, ..] => controls.iter().find(|it| it.0 == letter).map(|it| (it.1, 2)),
            _ => None,
        };
        let (glyph, length) = escape.unwrap_or((first, first.len_utf8()));
        rest = &rest[length..];
        Some((at, glyph))
    })
}

/// The character that the `\u` escape, or pair of them, at the start of `text` spells.
fn numbered(text: &str) -> Option<char> {
    let unit = |at| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()
}
