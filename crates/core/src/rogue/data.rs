//! A rogue map as data.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::model::Map;
use crate::caption::{deserialize_captioned, serialize_captioned};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Rogue"))]
struct Fields {
    map: Vec<String>,
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serialize_captioned(serializer, &self.caption, 1)?;
        fields.serialize_field("map", &self.to_rows())?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (Fields { map }, caption) = deserialize_captioned(deserializer, &[])?;
        Ok(Self { caption, ..Self::from_rows(&map).map_err(de::Error::custom)? })
    }
}
