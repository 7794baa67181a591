//! Tells a row of a map from a title or a ruler.
//!
//! Every letter is a monster, so `Cellar` is a legal row. What gives prose away is words that
//! outweigh the terrain around them.

use crate::text::legend::{Legend, own_meaning};
use crate::text::words::{SPACE, is_letter, label_rank, width};

/// Between the cells of a spreadsheet, or the labels of a ruler.
pub(in crate::text::syntax) const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

/// What one line is made of.
#[derive(Clone, Copy, Default)]
pub(in crate::text::syntax) struct Profile {
    /// How many of `.#$@` and the legend's characters it has.
    pub terrain: usize,
    /// How many letters and digits, in any script.
    pub writing: usize,
    /// It has a character that means nothing on a map.
    pub is_foreign: bool,
    pub has_word: bool,
    /// It has a start in the company of terrain, or of monsters alone.
    has_start: bool,
}

impl Profile {
    pub fn of(legend: &Legend, line: &str) -> Self {
        let (content, mut profile) = (line.trim_matches(SPACE), Self::default());
        let (mut previous, is_spaced) = (' ', content.contains(' '));
        // The run of letters so far.
        let (mut word, mut has_vowel, mut varies) = (0, false, false);
        for (token, glyph) in content.split_inclusive(|_| true).zip(content.chars()) {
            let is_named = glyph != ' ' && legend.names(token);
            let is_terrain = is_named || matches!(glyph, '.' | '#' | '$' | '@');
            // Between spaces, letters make words even if the legend names them.
            let is_letter = is_letter(glyph) && (is_spaced || !is_terrain);
            profile.terrain += usize::from(is_terrain);
            profile.writing += usize::from(is_letter || (!is_terrain && glyph.is_ascii_digit()));
            profile.is_foreign |= !is_terrain && own_meaning(token).is_none();
            profile.has_start |= (previous == '@' && is_terrain)
                || (glyph == '@' && matches!(previous, '.' | '#' | '$'));
            has_vowel =
                is_letter && (has_vowel || !glyph.is_ascii() || "aeiouyAEIOUY".contains(glyph));
            varies = is_letter && (varies || (word > 0 && glyph != previous));
            word = if is_letter { word + 1 } else { 0 };
            profile.has_word |= word >= 3 && has_vowel && varies;
            previous = glyph;
        }
        // After a comment mark, any writing is a word.
        profile.has_word |= content.strip_prefix("-- ").is_some_and(|it| it.starts_with(is_letter));
        profile.has_start |= !is_spaced && !profile.is_foreign && content.contains('@');
        profile
    }

    pub fn is_prose(self) -> bool {
        self.has_word && 2 * self.writing > self.terrain && !self.has_start
    }

    /// Whether the line is a row on its own evidence.
    pub fn is_row(self) -> bool {
        self.terrain > 0 && !self.is_prose()
    }
}

/// How many labels `line` has if they run `a b c`, `0, 1, 2` or `1234567890123`, and else 0.
pub(in crate::text::syntax) fn ruler_length(line: &str) -> usize {
    let labels =
        || line.split(SEPARATORS).map(|it| it.trim_matches(['"', '#'])).filter(|it| !it.is_empty());
    let counts_up = |ranks: &mut dyn Iterator<Item = Option<i64>>, period: i64| {
        let Some(Some(first @ 0..=1)) = ranks.next() else { return false };
        ranks.zip(first + 1..).all(|(rank, next)| rank.map(|it| it % period) == Some(next % period))
    };
    match (labels().next(), labels().nth(1)) {
        (Some(_), Some(_)) if counts_up(&mut labels().map(label_rank), i64::MAX) => {
            labels().count()
        }
        (Some(run), None) => {
            let period = if run.starts_with(is_letter) { 26 } else { 10 };
            let is_ruler = counts_up(&mut run.split_inclusive(|_| true).map(label_rank), period);
            if is_ruler { width(run) } else { 0 }
        }
        _ => 0,
    }
}
