//! Tokens as a dungeon's rooms.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::dungeon::{Dungeon, Room};
use goldtrail_core::grid::Grid;

use super::TokenGrid;
use crate::text::reading::{Reading, excerpt};
use crate::text::vocabulary::{is_digit, is_null, is_one_of, mention_of_dead_end};
use crate::unreadable::Unreadable;
use crate::warning::{Note, Warning};

pub(in crate::text) fn is_no_room(text: &str) -> bool {
    matches!(text, "-" | "--") || is_one_of(text, "x") || is_null(text)
}

impl TokenGrid<'_> {
    /// Reads the next room's gold or damage.
    pub fn amount(&self, reading: &Reading, text: &str) -> Result<u32> {
        let cell = self.next_cell();
        let cause = match reading.whole_number(text).map_err(|error| error.at_cell(cell))? {
            ..0 => Unreadable::NegativeAmount,
            amount if amount <= Room::MAX_VALUE.into() => return Ok(amount as u32),
            _ => Unreadable::AmountTooLarge,
        };
        Err(reading.refuse(text, cause).at_cell(cell))
    }

    /// Reads `gold`, `gold/damage` or `x`.
    pub(super) fn written_room(&self, reading: &Reading, text: &str) -> Result<Option<Room>> {
        if is_no_room(text) {
            return Ok(None);
        }
        // A word such as `n/a` is quoted whole when it is refused.
        let halves = text.split_once('/').filter(|it| it.0.is_empty() || it.0.contains(is_digit));
        let (gold, damage) = halves.unwrap_or((text, ""));
        let amount = |text: &str| match text.trim_matches(' ') {
            "" => Ok(0),
            text => self.amount(reading, text),
        };
        Ok(Some(Room::new(amount(gold)?, amount(damage)?)))
    }

    pub fn push_room(&mut self, reading: &Reading, at: &str, room: Option<Room>) -> Result<()> {
        self.advance(reading, at).map(|_| self.rooms.push(room))
    }

    pub(super) fn into_dungeon(
        self,
        reading: &mut Reading,
        at: &str,
        cols: usize,
    ) -> Result<Dungeon> {
        if let (Some(given), Some(written)) = (reading.options.hp, reading.hp)
            && given != written
        {
            reading.notes.push(Note::new(Warning::HpReplaced { written, given }));
        }
        let hp = reading.options.hp.or(reading.hp);
        let hp = hp.ok_or_else(|| reading.refuse(at, Unreadable::MissingHp))?;
        if reading.stop.is_none()
            && let Some(phrase) = mention_of_dead_end(&reading.source.text)
        {
            reading.warn(phrase, Warning::StoppingRuleNotRead { text: excerpt(phrase) });
        }
        let rooms = Grid::from_items(self.rows.len() as u32, cols as u32, self.rooms);
        Dungeon::new(rooms, hp, reading.stop.unwrap_or_default())
    }
}
