//! A dungeon as data.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::model::{Dungeon, Room, Stop};
use crate::caption::{deserialize_captioned, serialize_captioned};
use crate::keys::Key;

#[derive(Deserialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(rename = "Dungeon", missing_as_null)
)]
struct Fields {
    grid: Vec<Vec<Option<Room>>>,
    hp: i64,
    #[serde(default)]
    stop: Stop,
}

impl Serialize for Dungeon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid: Vec<_> = self.rooms.items().chunks(self.cols() as usize).collect();
        let mut fields = serialize_captioned(serializer, &self.caption, 3)?;
        fields.serialize_field("grid", &grid)?;
        fields.serialize_field("hp", &self.hp)?;
        fields.serialize_field("stop", &self.stop)?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Dungeon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (Fields { grid, hp, stop }, caption) =
            deserialize_captioned(deserializer, Key::OF_DUNGEONS)?;
        Ok(Self { caption, ..Self::from_rows(&grid, hp, stop).map_err(de::Error::custom)? })
    }
}

impl Serialize for Room {
    /// Leaves out a 0, except in a binary format, which finds fields by their order.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keeps_zero = !serializer.is_human_readable();
        let amounts = [("g", self.gold), ("m", self.damage)];
        let amounts = amounts.into_iter().filter(|&(_, amount)| amount > 0 || keeps_zero);
        let mut room = serializer.serialize_struct("Room", amounts.clone().count())?;
        for (name, amount) in amounts {
            room.serialize_field(name, &amount)?;
        }
        room.end()
    }
}
