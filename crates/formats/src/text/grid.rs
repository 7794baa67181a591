//! The grid of tokens that every syntax fills, and that a puzzle then reads.
//!
//! Each distinct token is kept once, with its place, so it is given its meaning once.

use std::collections::BTreeMap;

use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::grid::Cell;
use goldtrail_core::rogue::Map;

use super::Meaning;
use super::source::{Outcome, address, stuck};
use crate::text::unreadable::Unreadable;

pub(super) const MAX_SIDE: usize = Map::MAX_SIDE as usize;
/// Enough for a dungeon whose rooms all differ.
const MAX_DISTINCT: usize = (Dungeon::MAX_SIDE as usize).pow(2);

/// A name, or none in a tuple, and its value.
pub(super) type Field<'a> = (&'a str, &'a str);

pub(super) struct Token<'a> {
    /// A blank cell is a space.
    pub text: String,
    /// For a record such as `{g: 3}`, or a tuple.
    pub fields: Option<Vec<Field<'a>>>,
    pub count: u32,
    /// Where it first stands, and where it next does if that is elsewhere.
    pub places: [(&'a str, Cell); 2],
}

#[derive(Default)]
pub(super) struct TokenGrid<'a> {
    /// In order of appearance.
    pub tokens: Vec<Token<'a>>,
    /// Indexes into `tokens`, row by row.
    pub cells: Vec<u32>,
    /// Where each row is written, and its length.
    pub rows: Vec<(&'a str, usize)>,
    /// Another game's meanings, which yield to the legend.
    pub dialect: &'static [(&'static str, Meaning)],
    /// The address of each of `cells`, if they are wanted.
    addresses: Option<Vec<usize>>,
    indexes: BTreeMap<String, u32>,
    /// By a token's last byte, the index that was last found for one like it.
    hints: Vec<u32>,
    col: usize,
}

impl<'a> TokenGrid<'a> {
    pub fn new(keeps_places: bool) -> Self {
        Self { addresses: keeps_places.then(Vec::new), ..Self::default() }
    }

    /// The address of every cell, if they were kept. Those that fill a short row have the row's.
    pub fn addresses(&self) -> Vec<usize> {
        let Some(mut rest) = self.addresses.as_deref() else { return Vec::new() };
        let (mut all, cols) = (Vec::new(), self.cols());
        for &(row, length) in &self.rows {
            all.extend_from_slice(rest.split_off(..length).unwrap_or_default());
            all.resize(all.len() + cols - length, address(row));
        }
        all
    }

    /// Adds the cell that is written at `at`. A token that is new to the grid is returned.
    pub fn push(&mut self, at: &'a str, text: &str) -> Outcome<Option<&mut Token<'a>>> {
        if self.col.max(self.rows.len()) >= MAX_SIDE || self.tokens.len() > MAX_DISTINCT {
            return Err(stuck(at, Unreadable::MapTooLarge));
        }
        let text = if text.is_empty() { " " } else { text };
        let place = (at, Cell::from((self.rows.len(), self.col)));
        self.hints.resize(256, 0);
        let hint = &mut self.hints[usize::from(text.as_bytes()[text.len() - 1])];
        if self.tokens.get(*hint as usize).is_none_or(|token| token.text != text) {
            *hint = self.indexes.get(text).copied().unwrap_or_else(|| {
                let token = Token { text: text.into(), fields: None, count: 0, places: [place; 2] };
                self.indexes.insert(text.into(), self.tokens.len() as u32);
                self.tokens.push(token);
                self.tokens.len() as u32 - 1
            });
        }
        self.cells.push(*hint);
        if let Some(addresses) = &mut self.addresses {
            addresses.push(address(at));
        }
        self.col += 1;
        let token = &mut self.tokens[*hint as usize];
        token.count += 1;
        if token.count == 2 {
            token.places[1] = place;
        }
        Ok((token.count == 1).then_some(token))
    }

    pub fn end_row(&mut self, at: &'a str) {
        self.rows.push((at, std::mem::take(&mut self.col)));
    }

    /// Adds every `stride`-th character of `text` as a row.
    pub fn push_row(&mut self, text: &'a str, stride: usize) -> Outcome {
        for glyph in text.split_inclusive(|_| true).step_by(stride) {
            self.push(glyph, glyph)?;
        }
        self.end_row(text);
        Ok(())
    }

    pub fn cols(&self) -> usize {
        self.rows.iter().map(|row| row.1).max().unwrap_or(0)
    }

    /// How many cells hold a token that passes `test`.
    pub fn count(&self, test: &dyn Fn(&Token) -> bool) -> usize {
        self.tokens.iter().filter(|token| test(token)).map(|token| token.count as usize).sum()
    }
}
