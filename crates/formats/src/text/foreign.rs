//! Knows files that hold a grid in a form that is not read, so that they are never half read.

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;

use super::reading::Reading;
use crate::unreadable::{TiledKind, Unreadable};

/// Each has a character that is not on our maps, so no row of monsters spells one.
const SIGNATURES: [(&str, Unreadable); 7] = [
    ("\"__header__\"", Unreadable::LdtkProject),
    ("\"layerInstances\":", Unreadable::LdtkProject),
    ("urn:schemas-microsoft-com:office:", Unreadable::Workbook),
    ("urn:oasis:names:tc:opendocument:", Unreadable::Workbook),
    ("luaversion = \"", Unreadable::OtherTiledKind { kind: TiledKind::Lua }),
    ("\"onlyShowAdjacentMaps\":", Unreadable::OtherTiledKind { kind: TiledKind::NoMap }),
    ("\"automappingRulesFile\":", Unreadable::OtherTiledKind { kind: TiledKind::NoMap }),
];

pub(super) fn refuse(reading: &mut Reading, text: &str) -> Result<Option<Puzzle>> {
    let found = SIGNATURES.into_iter().find(|(signature, _)| text.contains(signature));
    found.map_or(Ok(None), |(_, cause)| Err(reading.refuse(text, cause)))
}
