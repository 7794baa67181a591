//! What a rogue map is: a [`Map`] may be a draft, and a [`Level`] is one that can be played.

use crate::caption::Caption;
use crate::diagnostics::{Problem, Result};
use crate::grid::{Cell, Grid};
use crate::limits::{check_row_length, check_size};

/// One cell, kept as its character so that a map is written back as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub const FLOOR: Self = Self(b'.');
    pub const WALL: Self = Self(b'#');
    pub const COIN: Self = Self(b'$');
    pub const START: Self = Self(b'@');

    pub fn from_char(glyph: char) -> Option<Self> {
        Some(Self(u8::try_from(glyph).ok()?)).filter(|tile| tile.is_known())
    }

    /// Appends a tile for each byte, or gives the place of the first byte that is none.
    #[inline]
    pub fn extend_from_bytes(tiles: &mut Vec<Self>, bytes: &[u8]) -> Result<(), usize> {
        // With no early exit, the check of millions of cells compiles to SIMD.
        if !bytes.iter().fold(true, |known, &byte| known & Self(byte).is_known()) {
            return Err(bytes.iter().take_while(|&&byte| Self(byte).is_known()).count());
        }
        tiles.extend(bytes.iter().copied().map(Self));
        Ok(())
    }

    #[inline]
    fn is_known(self) -> bool {
        matches!(self.0, b'.' | b' ' | b'#' | b'$' | b'@') | self.is_monster()
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    pub fn glyph(self) -> char {
        char::from(self.byte())
    }

    #[inline]
    pub fn is_monster(self) -> bool {
        self.0.is_ascii_alphabetic() | (self.0 == b'*') | (self.0 == b'&')
    }

    /// Whether the rogue can stand here.
    #[inline]
    pub fn is_open(self) -> bool {
        self != Self::WALL && !self.is_monster()
    }
}

/// It is a draft unless it has exactly one `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub tiles: Grid<Tile>,
    pub(super) caption: Caption,
}

impl Map {
    pub const MAX_SIDE: u32 = 2048;

    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().chars().count());
        Self::check_size(rows.len(), cols)?;
        let mut tiles = Vec::with_capacity(rows.len() * cols);
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            check_row_length(row, text.chars().count(), cols)?;
            // Tiles are ASCII, so up to the first fault a byte's place is its column.
            Tile::extend_from_bytes(&mut tiles, text.as_bytes()).map_err(|col| {
                let glyph = text.chars().nth(col).unwrap_or_default();
                Problem::NotATile { cell: Cell::from((row, col)), glyph }
            })?;
        }
        Ok(Self::new(Grid::from_items(rows.len() as u32, cols as u32, tiles)))
    }

    /// `tiles` must already have passed [`Self::check_size`].
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { tiles, caption: Caption::default() }
    }

    pub fn check_size(rows: usize, cols: usize) -> Result<()> {
        check_size(rows, cols, Self::MAX_SIDE)
    }

    pub fn rows(&self) -> u32 {
        self.tiles.rows()
    }

    pub fn cols(&self) -> u32 {
        self.tiles.cols()
    }

    pub fn to_rows(&self) -> Vec<String> {
        let rows = self.tiles.items().chunks(self.cols() as usize);
        // Tiles are ASCII, so this cannot fail.
        let bytes = rows.map(|row| row.iter().map(|tile| tile.byte()).collect());
        bytes.map(|row| String::from_utf8(row).unwrap_or_default()).collect()
    }

    /// Every `@`, in reading order.
    #[inline]
    pub fn starts(&self) -> impl Iterator<Item = Cell> {
        let tiles = self.tiles.items().iter().enumerate();
        tiles.filter(|(_, tile)| **tile == Tile::START).map(|(index, _)| self.tiles.cell_at(index))
    }
}

/// A map with exactly one start.
#[derive(Clone)]
pub struct Level {
    pub tiles: Grid<Tile>,
    pub start: Cell,
}

impl Level {
    pub fn new(map: Map) -> Result<Self> {
        let starts: Vec<Cell> = map.starts().take(2).collect();
        match starts[..] {
            [start] => Ok(Self { tiles: map.tiles, start }),
            [first, cell] => Err(Problem::ExtraStart { first, cell }.into()),
            _ => Err(Problem::NoStart.into()),
        }
    }
}
