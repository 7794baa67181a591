//! The characters, numbers and strings that all written forms share.

use std::borrow::Cow;

use goldtrail_core::keys::is_one_of;

pub(super) const SPACE: [char; 2] = [' ', '\t'];
/// What autocorrection makes of `1/4` and the like.
pub(super) const FRACTIONS: [char; 5] = ['¼', '½', '¾', '⅓', '⅔'];

pub(super) fn is_digit(glyph: char) -> bool {
    glyph.is_ascii_digit()
}

/// Latin letters, and the blocks of other scripts. Symbols and emoji are not among them.
pub(super) fn is_letter(glyph: char) -> bool {
    glyph.is_ascii_alphabetic() || matches!(glyph, 'À'..'\u{2000}' | '\u{3040}'..'\u{d7b0}')
}

/// A pattern for each ASCII character of `set`, where an array of them would be hard to read.
pub(super) fn any_of(set: &str) -> impl Fn(char) -> bool + Copy {
    move |glyph| glyph.is_ascii() && set.as_bytes().contains(&(glyph as u8))
}

/// The leading characters that pass `test`, and the rest.
pub(super) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(test).len())
}

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// Whether `token` is more than one character.
pub(super) fn is_long(token: &str) -> bool {
    token.chars().nth(1).is_some()
}

pub(super) fn is_null(name: &str) -> bool {
    name.len() > 2 && is_one_of(name, "null none nil undefined undef nullptr")
}

pub(super) fn is_no_room(text: &str) -> bool {
    matches!(text, "x" | "X" | "-" | "--") || is_null(text)
}

pub(super) fn starts_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
}

/// Splits off a number with whatever is stuck to it, so that `1.5` or `0x10` is judged whole.
pub(super) fn split_number(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let continues = |at: usize| match bytes[at] {
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'+' | b'-' => at == 0 || bytes[at - 1].eq_ignore_ascii_case(&b'e'),
        byte => byte == b'_' || byte.is_ascii_alphanumeric(),
    };
    let rest = &text[(0..bytes.len()).take_while(|&at| continues(at)).count()..];
    text.split_at(text.len() - rest.strip_prefix(FRACTIONS).unwrap_or(rest).len())
}

/// The value of `7`, `-7`, `7.0`, `1_000` or `1e3`, saturating. `1.000` may be a thousand, so it
/// has none, and nor has the `000` that is left when a comma splits one.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (whole, rest) = split_while(text, any_of("0123456789_"));
    let (fraction, rest) = split_while(rest.strip_prefix('.').unwrap_or(rest), is_digit);
    let exponent =
        if rest.starts_with(['e', 'E']) { rest.trim_start_matches(['e', 'E', '+']) } else { rest };
    let (exponent, junk) = split_while(exponent, is_digit);
    let is_group =
        (fraction.len() == 3 && rest.is_empty()) || (whole.len() == 3 && whole.starts_with('0'));
    let is_plain = junk.is_empty() && exponent.is_empty() == rest.is_empty() && !is_group;
    let append =
        |value: i64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let value_of = |digits: &str| digits.bytes().filter(u8::is_ascii_digit).fold(0, append);
    let mut fraction = fraction.bytes();
    let shift = value_of(exponent).min(20);
    let value =
        (0..shift).fold(value_of(whole), |value, _| append(value, fraction.next().unwrap_or(b'0')));
    let is_whole = whole.starts_with(is_digit) && fraction.all(|digit| digit == b'0');
    (is_plain && is_whole).then_some(sign * value)
}

/// `1,500` as `1500`, for where commas are known to group digits. Other text stays as it is.
pub(super) fn ungrouped(text: &str) -> Cow<'_, str> {
    let is_grouped = text.split_once(',').is_some_and(|(first, groups)| {
        matches!(first.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
            && groups.split(',').all(|group| group.len() == 3)
    });
    if is_grouped { text.replace(',', "").into() } else { text.into() }
}

/// Where a label stands in `1, 2, 3` or in `a, b, .. z, aa`.
pub(super) fn label_rank(label: &str) -> Option<i64> {
    let is_letters = label.len() <= 3 && label.bytes().all(|byte| byte.is_ascii_alphabetic());
    let (base, mask) = match label.len() {
        1..=3 if is_letters => (26, 0x1f),
        1..=5 if label.chars().all(is_digit) => (10, 0x0f),
        _ => return None,
    };
    Some(label.bytes().fold(0, |rank, byte| rank * base + i64::from(byte & mask)))
}

/// What stands between a string's quotes means: JSON's escapes, and a backslash before any other
/// punctuation, which other languages have.
pub(super) fn unescape(string: &str) -> Option<Cow<'_, str>> {
    if !string.contains('\\') {
        return Some(string.into());
    }
    let is_other = |it: char| it.is_ascii_punctuation() && it != '\\';
    let mut pieces = string.split("\\\\").map(|piece| {
        let mut escapes = piece.split('\\');
        let first = escapes.next().unwrap_or("").to_string();
        escapes.fold(first, |json, it| json + if it.starts_with(is_other) { "" } else { "\\" } + it)
    });
    let first = pieces.next()?;
    let json = pieces.fold(first, |json, piece| json + "\\\\" + &piece);
    Some(json_escape::unescape(&json).decode_utf8().ok()?.into_owned().into())
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let line = text.lines().next().unwrap_or("").trim_matches(SPACE);
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
