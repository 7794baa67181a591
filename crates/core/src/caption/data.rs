//! A caption for serde: fields beside the puzzle's own, left out when they are empty.
//!
//! A binary format finds fields by their order, and so has no place for any of them.

use std::collections::BTreeMap;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serializer, de};

use super::Caption;
use crate::keys::Key;

/// Begins a struct with the caption, for the puzzle to add `more` fields to.
pub(crate) fn serialize_captioned<S: Serializer>(
    serializer: S,
    caption: &Caption,
    more: usize,
) -> Result<S::SerializeStruct, S::Error> {
    let is_kept = serializer.is_human_readable();
    let count = if is_kept { caption.entries().count() } else { 0 };
    let mut fields = serializer.serialize_struct("Fields", count + more)?;
    if is_kept {
        for (name, text) in caption.entries() {
            fields.serialize_field(name, text)?;
        }
    }
    Ok(fields)
}

#[derive(Deserialize)]
struct Captioned<Fields> {
    title: Option<String>,
    author: Option<String>,
    note: Option<String>,
    #[serde(flatten)]
    fields: Fields,
    #[serde(flatten)]
    others: BTreeMap<String, de::IgnoredAny>,
}

/// Refuses another spelling of a caption's keys, or of the puzzle's own `keys`.
pub(crate) fn deserialize_captioned<'de, Fields: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    keys: &[Key],
) -> Result<(Fields, Caption), D::Error> {
    if !deserializer.is_human_readable() {
        return Ok((Fields::deserialize(deserializer)?, Caption::default()));
    }
    let Captioned { title, author, note, fields, others } = Captioned::deserialize(deserializer)?;
    let is_misnamed =
        |name: &&String| [keys, Key::OF_CAPTIONS].iter().any(|it| Key::is_misnamed(name, it));
    if let Some(name) = others.keys().find(is_misnamed) {
        return Err(de::Error::unknown_field(name, &["hp", "stop", "title", "author", "note"]));
    }
    let [title, author, note] = [title, author, note].map(Option::unwrap_or_default);
    Ok((fields, Caption::new(&title, &author, &note).map_err(de::Error::custom)?))
}
