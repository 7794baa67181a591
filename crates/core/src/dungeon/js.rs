//! Reads a dungeon from the JavaScript API's puzzle.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::model::{Dungeon, Room, Stop};
use crate::diagnostics::{Expected, Mismatch};
use crate::grid::{Cell, Grid};
use crate::js::{Outcome, array, choice, field, is_record, misnamed_key, whole_number};
use crate::keys::Key;
use crate::limits::check_row_length;

pub(super) fn read_dungeon(puzzle: &JsValue) -> Outcome<Dungeon> {
    let grid = array(field(puzzle, "grid"), Expected::Grid)?;
    let row_at = |row: u32| -> Outcome<Array> {
        Ok(array(grid.get(row), Expected::RowOfRooms).map_err(|it| it.at(Cell::new(row, 0)))?)
    };
    let rows = grid.length();
    let cols = if rows == 0 { 0 } else { row_at(0)?.length() };
    Dungeon::check_size(rows as usize, cols as usize)?;

    let mut rooms = Vec::with_capacity((rows * cols) as usize);
    for row in 0..rows {
        let items = row_at(row)?;
        check_row_length(row as usize, items.length() as usize, cols as usize)?;
        for col in 0..cols {
            rooms.push(read_room(items.get(col)).map_err(|it| it.at(Cell::new(row, col)))?);
        }
    }
    let hp = read_hp(field(puzzle, "hp"))?;
    if let Some(key) = misnamed_key(puzzle, Key::OF_DUNGEONS) {
        return Err(Expected::KeyName.found(key).into());
    }
    let stop = field(puzzle, "stop");
    let rule = if stop.is_undefined() { Some(Stop::Anywhere) } else { choice(&stop) };
    let rule = rule.ok_or_else(|| Expected::Stop.found(stop))?;
    Ok(Dungeon::new(Grid::from_items(rows, cols, rooms), hp, rule)?)
}

fn read_room(room: JsValue) -> Result<Option<Room>, Mismatch> {
    if room.is_null() {
        return Ok(None);
    }
    if !is_record(&room) {
        return Err(Expected::Room.found(room));
    }
    if let Some(key) = misnamed_key(&room, Key::OF_ROOMS) {
        return Err(Expected::AmountName.found(key));
    }
    let amount = |name: &str, expected: Expected| {
        let value = field(&room, name);
        match whole_number(&value) {
            Some(number) if number > Room::MAX_VALUE.into() => {
                Err(expected.found(value).past_limit())
            }
            Some(number @ 0..) => Ok(number as u32),
            _ if value.is_undefined() => Ok(0),
            _ => Err(expected.found(value)),
        }
    };
    Ok(Some(Room::new(amount("g", Expected::Gold)?, amount("m", Expected::Damage)?)))
}

pub fn read_hp(hp: JsValue) -> Result<i64, Mismatch> {
    match whole_number(&hp) {
        Some(number) if number.unsigned_abs() <= Dungeon::MAX_HP as u64 => Ok(number),
        Some(_) => Err(Expected::SafeHealth.found(hp).past_limit()),
        None => Err(Expected::Health.found(hp)),
    }
}
