//! What a map's tokens mean: what the caller says, or else what they mean on our own maps.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::rogue::Tile;

use super::Meaning;
use crate::text::unreadable::Unreadable;

/// The most entries in a legend, and the most tokens that are listed for one.
pub(super) const MAX_TOKENS: usize = 250;

/// A token that the legend names is a tile, whatever else it could be: a quote, a comment mark, a
/// delimiter or a margin.
pub(super) struct Legend<'a> {
    pub entries: &'a [(String, Meaning)],
    /// The same, for the characters that millions of cells are made of.
    ascii: [Option<Meaning>; 128],
}

impl<'a> Legend<'a> {
    pub const NONE: Self = Self { entries: &[], ascii: [None; 128] };

    pub fn new(entries: &'a [(String, Meaning)]) -> Result<Self> {
        if entries.len() > MAX_TOKENS {
            return Err(Unreadable::LegendTooLarge { limit: MAX_TOKENS }.into());
        }
        let mut ascii = [None; 128];
        for (token, meaning) in entries.iter().rev() {
            if let &[byte] = token.as_bytes() {
                ascii[usize::from(byte)] = Some(*meaning);
            }
        }
        Ok(Self { entries, ascii })
    }

    pub fn get(&self, token: &str) -> Option<Meaning> {
        match *token.as_bytes() {
            [byte] => self.ascii[usize::from(byte)],
            _ => self.entries.iter().find(|entry| entry.0 == token).map(|entry| entry.1),
        }
    }

    pub fn names(&self, token: &str) -> bool {
        self.get(token).is_some()
    }

    /// Whether it names any character of `text`.
    pub fn names_any(&self, text: &str) -> bool {
        text.split_inclusive(|_| true).any(|glyph| self.names(glyph))
    }

    pub fn meaning(&self, token: &str) -> Option<Meaning> {
        self.get(token).or_else(|| own_meaning(token))
    }

    /// Whether floor has a mark of its own, so that it is hardly drawn with spaces too.
    pub fn marks_floor(&self) -> bool {
        self.entries.iter().any(|(token, meaning)| *meaning == Meaning::Floor && token != " ")
    }
}

pub(super) fn own_tile(token: &str) -> Option<Tile> {
    if let &[byte] = token.as_bytes() { Tile::from_char(byte.into()) } else { None }
}

pub(super) fn own_meaning(token: &str) -> Option<Meaning> {
    own_tile(token).map(|tile| match tile {
        Tile::WALL => Meaning::Wall,
        Tile::COIN => Meaning::Gold,
        Tile::START => Meaning::Start,
        _ if tile.is_monster() => Meaning::Monster,
        _ => Meaning::Floor,
    })
}
