//! The characters, names and numbers that all written forms share.

use goldtrail_core::dungeon::Stop;

pub(super) const SPACE: [char; 2] = [' ', '\t'];
/// What autocorrection makes of `1/4` and the like.
pub(super) const FRACTIONS: [char; 5] = ['¼', '½', '¾', '⅓', '⅔'];

pub(super) fn is_digit(glyph: char) -> bool {
    glyph.is_ascii_digit()
}

/// A pattern for each character of `set`, where an array of them would be hard to read.
pub(super) fn any_of(set: &str) -> impl Fn(char) -> bool + Copy {
    move |glyph| match u8::try_from(glyph) {
        Ok(byte @ ..0x80) => set.as_bytes().contains(&byte),
        _ => set.contains(glyph),
    }
}

/// The leading characters that pass `test`, and the rest.
pub(super) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(test).len())
}

/// What a name stands for, however it is spelt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Gold,
    Damage,
    Hp,
    Stop,
    Kind,
    Answer,
    Grid,
    /// Saved beside a puzzle, and no part of it.
    Metadata,
}

const KEYS: [(Key, &str); 9] = [
    (Key::Gold, "g gold coins treasure goldcoins"),
    (Key::Damage, "m monster monsters damage dmg monsterdamage"),
    (Key::Hp, "hp health hitpoints healthpoints life starthp startinghp startinghealth herohp"),
    (Key::Stop, "stop stoprule stoppingrule"),
    (Key::Kind, "kind"),
    (Key::Answer, "answer expected expectedoutput output result returns tobe toequal maxgold"),
    (Key::Grid, "grid map dungeon rooms board"),
    (Key::Metadata, "path prefix route bound optimal value turns elapsedms timelimitms seed"),
    (Key::Metadata, "name title"),
];

/// Whether `name` is one of the space-separated `words`, ignoring case and punctuation.
pub(super) fn is_one_of(name: &str, words: &str) -> bool {
    const LONGEST: usize = 24;
    let (mut plain, mut length) = ([0; LONGEST], 0);
    if name.len() > LONGEST {
        return false;
    }
    for byte in name.bytes().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()) {
        plain[length] = byte.to_ascii_lowercase();
        length += 1;
    }
    words.as_bytes().split(|&byte| byte == b' ').any(|word| word == &plain[..length])
}

pub(super) fn key(name: &str) -> Option<Key> {
    KEYS.iter().find(|entry| is_one_of(name, entry.1)).map(|entry| entry.0)
}

pub(super) fn stopping_rule(name: &str) -> Option<Stop> {
    if is_one_of(name, "deadend stopdeadend") {
        return Some(Stop::DeadEnd);
    }
    is_one_of(name, "anywhere stopanywhere").then_some(Stop::Anywhere)
}

/// The first "dead end" in `text`, however it is spelt and whatever it is part of.
pub(super) fn mention_of_dead_end(text: &str) -> Option<&str> {
    text.match_indices(['d', 'D'])
        .flat_map(|(at, _)| {
            [text.get(at..at + "deadend".len()), text.get(at..at + "dead end".len())]
        })
        .flatten()
        .find(|phrase| is_one_of(phrase, "deadend"))
}

pub(super) fn is_null(name: &str) -> bool {
    is_one_of(name, "null none nil undefined")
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
    let grouped =
        (fraction.len() == 3 && rest.is_empty()) || (whole.len() == 3 && whole.starts_with('0'));
    if !whole.starts_with(is_digit)
        || !junk.is_empty()
        || exponent.is_empty() != rest.is_empty()
        || grouped
    {
        return None;
    }
    let append =
        |value: i64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let value_of = |digits: &str| digits.bytes().filter(u8::is_ascii_digit).fold(0, append);
    let mut fraction = fraction.bytes();
    let shift = value_of(exponent).min(20);
    let value =
        (0..shift).fold(value_of(whole), |value, _| append(value, fraction.next().unwrap_or(b'0')));
    fraction.all(|digit| digit == b'0').then_some(sign * value)
}

/// The value of `1,500` or `1,000,000`, where commas are known to group digits.
pub(super) fn grouped_number(text: &str) -> Option<i64> {
    let (first, groups) = text.split_once(',')?;
    let is_grouped = (1..=3).contains(&first.len()) && groups.split(',').all(|it| it.len() == 3);
    whole_number(&text.replace(',', "")).filter(|_| is_grouped && !first.starts_with('0'))
}

/// A name and its value, as in `hp 7`, `"Health",7` or `stop: dead-end`.
pub(super) struct Setting<'a> {
    pub key: Key,
    pub value: &'a str,
    pub rest: &'a str,
}

/// The setting that `text` starts with.
pub(super) fn setting(text: &str) -> Option<Setting<'_>> {
    let text = text.trim_start_matches(any_of(" \t,;|\"'*(/#"));
    let mut rest = text;
    // A name has up to three words.
    for _ in 0..3 {
        rest = rest
            .trim_start_matches([' ', '_', '-'])
            .trim_start_matches(|glyph: char| glyph.is_ascii_alphabetic());
        let name = &text[..text.len() - rest.len()];
        let value = rest.trim_start_matches(any_of(" \t,;:=|\"'*()"));
        // A spreadsheet quotes a number that has commas.
        let is_cell = rest[..rest.len() - value.len()].ends_with(",\"");
        let number = || value.split_once('"').filter(|_| is_cell).unwrap_or(split_number(value));
        let (key, (value, rest)) = match key(name) {
            Some(key @ (Key::Hp | Key::Answer)) if starts_number(value) => (key, number()),
            Some(Key::Gold) if name.len() > 1 && starts_number(value) => (Key::Answer, number()),
            Some(key @ (Key::Stop | Key::Kind)) => {
                (key, split_while(value, |glyph| !"\t,;:=|\"'*()".contains(glyph)))
            }
            _ => continue,
        };
        if key != Key::Stop || !is_one_of(value.split(' ').next().unwrap_or(value), "rule") {
            let rest = rest.trim_start_matches(any_of(" \t,;|\"'*)./"));
            return (!value.is_empty()).then_some(Setting { key, value, rest });
        }
    }
    None
}

/// Where a label stands in `1, 2, 3` or in `a, b, .. z, aa`.
pub(super) fn label_rank(label: &str) -> Option<i64> {
    let letters =
        (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphabetic());
    let (base, mask) = match letters {
        true => (26, 0x1f),
        false if (1..=5).contains(&label.len()) && label.chars().all(is_digit) => (10, 0x0f),
        false => return None,
    };
    Some(label.bytes().fold(0, |rank, byte| rank * base + i64::from(byte & mask)))
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start_matches(SPACE).starts_with("//")
}

/// Whether `line` is a comment that opens with a word, and so is no row that was commented out.
pub(super) fn is_prose_comment(line: &str) -> bool {
    let body = line.trim_start_matches([' ', '\t', '/']);
    is_comment(line) && body.bytes().take_while(u8::is_ascii_alphabetic).count() > 2
}
