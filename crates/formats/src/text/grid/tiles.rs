//! Tokens as a map's tiles, by the legend, another game's dialect or our own characters.

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::reading::Meaning;
use goldtrail_core::rogue::{Map, Tile};

use super::TokenGrid;
use crate::text::MapToken;
use crate::text::legend::Legend;
use crate::text::reading::{Reading, excerpt};
use crate::text::table::is_long;
use crate::unreadable::Unreadable;
use crate::warning::Warning;

/// The most distinct tokens that are told apart, and the most entries in a legend.
pub(in crate::text) const MAX_TOKENS: usize = 250;
const MAX_LISTED: usize = 40;

/// What `token` means on our own maps.
pub(in crate::text) fn own_meaning(token: &str) -> Option<Meaning> {
    own_tile(token).map(|tile| match tile {
        Tile::WALL => Meaning::Wall,
        Tile::COIN => Meaning::Gold,
        Tile::START => Meaning::Start,
        _ if tile.is_monster() => Meaning::Monster,
        _ => Meaning::Floor,
    })
}

fn own_tile(token: &str) -> Option<Tile> {
    if let &[byte] = token.as_bytes() { Tile::from_char(byte.into()) } else { None }
}

/// The tile that `token` becomes. One of ours that keeps its meaning keeps its character.
fn tile(token: &str, meaning: Option<Meaning>) -> Tile {
    let token = match meaning {
        _ if own_meaning(token) == meaning => token,
        Some(Meaning::Wall) => "#",
        Some(Meaning::Gold) => "$",
        Some(Meaning::Monster) => "m",
        Some(Meaning::Start) => "@",
        _ => ".",
    };
    own_tile(token).unwrap_or(Tile::FLOOR)
}

impl<'a> TokenGrid<'a> {
    /// Counts one more `token`, and returns its meaning.
    fn tally(&mut self, reading: &Reading, token: &str) -> Option<Meaning> {
        let hash = token.bytes().fold(0u8, |hash, byte| hash.wrapping_mul(10).wrapping_add(byte));
        let hint = &mut self.hints[usize::from(hash)];
        let mut places = [usize::from(*hint)].into_iter().chain(0..self.tokens.len());
        if let Some(at) = places.find(|&at| self.tokens.get(at).is_some_and(|it| it.token == token))
        {
            *hint = at as u8;
            self.tokens[at].count += 1;
            return self.tokens[at].meaning;
        }
        let in_dialect = self.dialect.iter().find(|it| it.0 == token).map(|it| it.1);
        let meaning = reading.options.meaning(token).or(in_dialect).or(own_meaning(token));
        if self.tokens.len() < MAX_TOKENS {
            self.tokens.push(MapToken { token: token.into(), count: 1, meaning });
        }
        meaning
    }

    pub(super) fn push_tile(&mut self, reading: &Reading, at: &'a str, token: &str) -> Result<()> {
        let placed = Some((at, self.advance(reading, at)?));
        let meaning = self.tally(reading, token);
        self.starts += usize::from(meaning == Some(Meaning::Start));
        self.second_start = self.second_start.or(placed.filter(|_| self.starts == 2));
        self.first_unknown = self.first_unknown.or(placed.filter(|_| meaning.is_none()));
        self.tiles.push(tile(token, meaning));
        Ok(())
    }

    pub(super) fn into_map(self, reading: &mut Reading, at: &str, cols: usize) -> Result<Map> {
        reading.tokens.clone_from(&self.tokens);
        self.check_tokens(reading)?;
        // Among names such as `WALL`, an `F` is more likely a name than one of our monsters.
        let monsters = self.tokens.iter().filter(|it| it.meaning == Some(Meaning::Monster));
        let has = |glyph: &str| self.tokens.iter().any(|it| it.token == glyph);
        let is_spelt_out = |name: &str| is_long(name) && name.split_inclusive(|_| true).all(has);
        if (self.tokens.iter().any(|it| is_long(&it.token))
            || reading.options.tokens.iter().any(|it| is_spelt_out(&it.0)))
            && let Some(letter) = monsters.into_iter().find(|it| !reading.options.names(&it.token))
        {
            reading.warn(at, Warning::LetterAsMonster { text: letter.token.clone() });
        }
        let walled = reading.options.meaning(" ") == Some(Meaning::Wall)
            || self.tokens.iter().any(|it| it.meaning == Some(Meaning::Floor) && it.token != " ");
        if let Some(row) = self.rows.iter().position(|row| row.1 < cols) {
            let (at, cell) = (self.rows[row].0, Cell::from((row, self.rows[row].1)));
            match walled {
                true => reading.warn(at, Warning::FilledWithWall { cell }),
                false => reading.warn(at, Warning::FilledWithFloor { cell }),
            }
        }
        let blank = tile(" ", Some(Meaning::Floor));
        let filling = if walled { Tile::WALL } else { blank };
        let (mut tiles, mut read) = (Vec::with_capacity(self.rows.len() * cols), self.tiles.iter());
        for &(_, length) in &self.rows {
            tiles.extend(read.by_ref().take(length));
            tiles.resize(tiles.len() + cols - length, filling);
        }
        // Where floor has a mark of its own, blanks between all the cells may be mere spacing.
        let is_spread = |row: &[Tile]| row.windows(2).all(|pair| pair.contains(&blank));
        let is_telling = cols > 4 && (self.rows.len() > 1 || reading.options.has_legend());
        if walled && is_telling && reading.kind.is_none() && tiles.chunks(cols).all(is_spread) {
            reading.warn(at, Warning::BlankColumnsAsFloor);
        }
        Ok(Map::new(Grid::from_items(self.rows.len() as u32, cols as u32, tiles)))
    }

    fn check_tokens(&self, reading: &Reading) -> Result<()> {
        // A text that names its kind was saved by a program, so a second start is a draft's.
        let second_start = self.second_start.filter(|_| reading.kind != Some(Kind::Rogue));
        let Some((at, cell)) = self.first_unknown.or(second_start) else { return Ok(()) };
        let listed = |meaning| {
            let found = self.tokens.iter().filter(move |it| it.meaning == meaning).take(MAX_LISTED);
            found.map(|it| if it.token.len() > 4 { excerpt(&it.token) } else { it.token.clone() })
        };
        let (unknown, starts) = (listed(None).collect(), listed(Some(Meaning::Start)).collect());
        let count = self.starts;
        let cause = match (self.first_unknown, second_start) {
            (_, None) => Unreadable::UnknownCharacters { unknown },
            (None, _) => Unreadable::SeveralStarts { count, starts },
            _ => Unreadable::UnknownCharactersAndSeveralStarts { unknown, count, starts },
        };
        Err(reading.refuse(at, cause).at_cell(cell))
    }
}
