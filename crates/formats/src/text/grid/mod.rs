//! The grid of tokens that every reader feeds, a cell at a time, and that becomes the puzzle.
//!
//! Tokens are given their meaning as they come, so only the puzzle itself is ever stored.

mod rooms;
mod tiles;

use goldtrail_core::diagnostics::{Error, Result};
use goldtrail_core::dungeon::{Dungeon, Room};
use goldtrail_core::grid::Cell;
use goldtrail_core::limits::{check_row_length, check_size};
use goldtrail_core::reading::Meaning;
use goldtrail_core::rogue::{Map, Tile};
use goldtrail_core::{Kind, Puzzle};
pub(super) use rooms::is_no_room;
pub(super) use tiles::{MAX_TOKENS, own_meaning};

use super::MapToken;
use super::reading::Reading;
use crate::unreadable::Unreadable;

#[derive(Default)]
pub(super) struct TokenGrid<'a> {
    is_dungeon: bool,
    /// Where each finished row starts, and its length.
    rows: Vec<(&'a str, usize)>,
    col: usize,
    rooms: Vec<Option<Room>>,
    tiles: Vec<Tile>,
    /// Another game's meanings, which yield to the user's legend.
    pub dialect: &'static [(&'static str, Meaning)],
    tokens: Vec<MapToken>,
    /// By a hash of a token, where in `tokens` to look first.
    hints: Vec<u8>,
    first_unknown: Option<(&'a str, Cell)>,
    starts: usize,
    second_start: Option<(&'a str, Cell)>,
}

pub(super) fn max_side(kind: Kind) -> usize {
    (if kind == Kind::Dungeon { Dungeon::MAX_SIDE } else { Map::MAX_SIDE }) as usize
}

pub(super) fn too_large(reading: &Reading, at: &str, kind: Kind) -> Error {
    let cause = match kind {
        Kind::Dungeon => Unreadable::DungeonTooLarge { limit: Dungeon::MAX_SIDE },
        _ => Unreadable::MapTooLarge { limit: Map::MAX_SIDE },
    };
    reading.refuse(at, cause)
}

impl<'a> TokenGrid<'a> {
    pub fn new(kind: Kind) -> Self {
        Self { is_dungeon: kind == Kind::Dungeon, hints: vec![0; 256], ..Self::default() }
    }

    fn kind(&self) -> Kind {
        if self.is_dungeon { Kind::Dungeon } else { Kind::Rogue }
    }

    fn next_cell(&self) -> Cell {
        Cell::from((self.rows.len(), self.col))
    }

    /// Takes the next cell of the row.
    fn advance(&mut self, reading: &Reading, at: &str) -> Result<Cell> {
        if self.col >= max_side(self.kind()) {
            return Err(too_large(reading, at, self.kind()));
        }
        self.col += 1;
        Ok(Cell::from((self.rows.len(), self.col - 1)))
    }

    /// Adds the cell that is written at `at`. An empty token is a blank cell.
    pub fn push(&mut self, reading: &Reading, at: &'a str, token: &str) -> Result<()> {
        match token {
            _ if self.is_dungeon => self.push_room(reading, at, self.written_room(reading, at)?),
            "" => self.push_tile(reading, at, " "),
            _ => self.push_tile(reading, at, token),
        }
    }

    /// Adds every `stride`-th character of `text` as a row.
    pub fn push_row(&mut self, reading: &Reading, text: &'a str, stride: usize) -> Result<()> {
        for glyph in text.split_inclusive(|_| true).step_by(stride) {
            self.push(reading, glyph, glyph)?;
        }
        self.end_row(reading, text)
    }

    pub fn end_row(&mut self, reading: &Reading, at: &'a str) -> Result<()> {
        if self.rows.len() >= max_side(self.kind()) {
            return Err(too_large(reading, at, self.kind()));
        }
        if let Some(&(_, cols)) = self.rows.first().filter(|_| self.is_dungeon) {
            check_row_length(self.rows.len(), self.col, cols)
                .map_err(|it| reading.refuse(at, it))?;
        }
        self.rows.push((at, std::mem::take(&mut self.col)));
        Ok(())
    }

    /// Makes the puzzle, with the settings that `reading` holds by now.
    pub fn finish(self, reading: &mut Reading, at: &str) -> Result<Option<Puzzle>> {
        let cols = self.rows.iter().map(|row| row.1).max().unwrap_or(0);
        let limit = max_side(self.kind()) as u32;
        check_size(self.rows.len(), cols, limit).map_err(|error| reading.refuse(at, error))?;
        Ok(Some(match self.kind() {
            Kind::Dungeon => self.into_dungeon(reading, at, cols)?.into(),
            _ => self.into_map(reading, at, cols)?.into(),
        }))
    }
}
