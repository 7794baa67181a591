//! Tells a row of a map from a title or a ruler.
//!
//! Every letter is a monster, so `Cellar` is a legal row. What gives prose away is words that
//! outweigh the terrain around them.

use goldtrail_core::reading::{Meaning, ParseOptions};

use crate::text::grid::own_meaning;
use crate::text::legend::Legend;
use crate::text::vocabulary::{SPACE, any_of, is_digit};

/// Between the cells of a spreadsheet, or the labels of a ruler.
pub(super) const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

/// What one line is made of.
#[derive(Clone, Copy, Default)]
pub(in crate::text) struct LineProfile {
    /// How many of `.#$@` and the legend's characters it has.
    pub(super) terrain: usize,
    /// How many letters and digits, in any script.
    pub(super) writing: usize,
    /// It has a character that means nothing on a map.
    pub(super) foreign: bool,
    /// It draws floor with something other than a space.
    pub(super) dotted: bool,
    /// It has a space between other characters.
    pub(super) spaced: bool,
    /// It is only numbers, such as `0123456` or `7)`.
    pub(super) numeric: bool,
    has_word: bool,
    /// It has a start in the company of terrain, or of monsters alone.
    has_start: bool,
}

impl LineProfile {
    pub fn of(options: &ParseOptions, line: &str) -> Self {
        let content = line.trim_matches(SPACE);
        let mut profile = Self { spaced: content.contains(' '), ..Self::default() };
        let (mut previous, mut named) = (' ', false);
        // The run of letters so far.
        let (mut word, mut has_vowel, mut varies) = (0, false, false);
        // After Lua's comment mark, any writing is a word.
        profile.has_word = content.strip_prefix("-- ").is_some_and(|it| it.starts_with(is_letter));
        for (token, glyph) in content.split_inclusive(|_| true).zip(content.chars()) {
            let legend = options.meaning(token).filter(|_| glyph != ' ');
            let is_terrain = legend.is_some() || matches!(glyph, '.' | '#' | '$' | '@');
            // Between spaces, letters make words even if the legend names them.
            let is_letter = is_letter(glyph) && (profile.spaced || !is_terrain);
            let meaning = legend.or(own_meaning(token));
            named |= legend.is_some();
            profile.terrain += usize::from(is_terrain);
            profile.writing += usize::from(!is_terrain && (is_letter || glyph.is_ascii_digit()));
            profile.foreign |= meaning.is_none();
            profile.dotted |= meaning == Some(Meaning::Floor) && glyph != ' ';
            profile.has_start |= (previous == '@' && is_terrain)
                || (glyph == '@' && matches!(previous, '.' | '#' | '$'));
            has_vowel =
                is_letter && (has_vowel || !glyph.is_ascii() || "aeiouyAEIOUY".contains(glyph));
            varies = is_letter && (varies || (word > 0 && glyph != previous));
            word = if is_letter { word + 1 } else { 0 };
            profile.has_word |= word >= 3 && has_vowel && varies;
            previous = glyph;
        }
        profile.has_start |= !profile.spaced && !profile.foreign && content.contains('@');
        let number = content.trim_start_matches(['#', '(', '[']).trim_end_matches([')', ':', ']']);
        let is_numbering = number.chars().all(any_of("0123456789 \t,;|"))
            || content.strip_suffix('.').is_some_and(|number| number.chars().all(is_digit));
        profile.numeric = !named && is_numbering && content.contains(is_digit);
        profile
    }

    pub(super) fn is_prose(self) -> bool {
        self.has_word && 2 * self.writing > self.terrain && !self.has_start
    }

    /// Whether the line is a row on its own evidence.
    pub fn is_row(self) -> bool {
        self.terrain > 0 && !self.is_prose() && !self.numeric
    }
}

/// Latin letters, and the blocks of other scripts. Symbols and emoji are not among them.
fn is_letter(glyph: char) -> bool {
    glyph.is_ascii_alphabetic() || matches!(glyph, 'À'..'\u{2000}' | '\u{3040}'..'\u{d7b0}')
}

/// How many labels `line` has if they run `a, b, c` or `0, 1, 2` or `1, 2, 3`, and else 0.
pub(super) fn ruler_length(line: &str) -> usize {
    let labels =
        || line.trim_start_matches('#').bytes().filter(|&byte| !SEPARATORS.contains(&byte.into()));
    let (first, period) = match labels().next() {
        Some(first @ (b'a' | b'A')) => (first, 26),
        Some(first @ (b'0' | b'1')) => (first, 9),
        _ => return 0,
    };
    let counts_up = labels().zip(first..first + period).all(|(label, expected)| label == expected);
    let is_ruler = counts_up && labels().all(|label| label.is_ascii_alphanumeric());
    if is_ruler { labels().count() } else { 0 }
}
