//! The ways in which a grid is written down. None knows a puzzle, and each takes linear time.

mod lines;
mod literal;
mod moving_ai;
mod rows;
mod tiled;

use super::found::Found;
use super::source::{Outcome, Source, stuck};
use crate::text::unreadable::{TiledKind, Unreadable};

/// Finds each grid that a part of the source could hold, in the order of the text.
pub(super) type Syntax = for<'a> fn(&'a Source<'a>, &'a str) -> Outcome<Vec<Found<'a>>>;

/// Of two that find equally likely grids, the earlier wins.
pub(super) const ALL: [Syntax; 5] = [
    refuse_foreign,
    tiled::find,
    moving_ai::find,
    |source, text| literal::find(source, text, false, lines::find),
    lines::find,
];

/// Code that is commented out counts only where nothing else in the text reads as a puzzle.
pub(super) const COMMENTED: Syntax = |source, text| literal::find(source, text, true, lines::find);

/// Each has a character that is not on our maps, so no row of monsters spells one.
const SIGNATURES: [(&str, Unreadable); 8] = [
    ("\"__header__\":", Unreadable::LdtkProject),
    ("\"layerInstances\":", Unreadable::LdtkProject),
    ("=\"urn:schemas-microsoft-com:office:", Unreadable::Workbook),
    ("=\"urn:oasis:names:tc:opendocument:", Unreadable::Workbook),
    ("luaversion = \"", Unreadable::OtherTiledKind { kind: TiledKind::Lua }),
    ("\"onlyShowAdjacentMaps\":", Unreadable::OtherTiledKind { kind: TiledKind::NoMap }),
    ("\"automappingRulesFile\":", Unreadable::OtherTiledKind { kind: TiledKind::NoMap }),
    ("</td>", Unreadable::HtmlTable),
];

/// Knows files that hold a grid in a form that is not read, so that they are never half read.
fn refuse_foreign<'a>(_: &'a Source<'a>, text: &'a str) -> Outcome<Vec<Found<'a>>> {
    // A saved puzzle may say anything in its caption.
    let is_open = (text.contains('"') || text.contains('<')) && !text.contains("\"kind\":");
    let found = SIGNATURES.into_iter().find(|it| is_open && text.contains(it.0));
    found.map_or(Ok(Vec::new()), |(_, cause)| Err(stuck(text, cause)))
}
