//! A rogue map as lines of text.

use goldtrail_core::rogue::{Map, Tile};

use crate::writable::Writable;

impl Writable for Map {
    fn to_text(&self) -> String {
        self.to_rows().join("\n")
    }

    /// JSON, since a row of monsters can pass for a title, and spaces for indentation.
    fn to_exact_text(&self) -> Option<String> {
        let rows = self.to_rows().join("\",\n  \"");
        Some(format!("{{\"kind\": \"rogue\", \"map\": [\n  \"{rows}\"\n]}}"))
    }

    fn to_sheet(&self) -> String {
        let mut sheet = String::new();
        for (count, tile) in (1..).zip(self.tiles.items()) {
            // A spreadsheet would lose a space.
            sheet.push(if tile.glyph() == ' ' { Tile::FLOOR } else { *tile }.glyph());
            sheet.push(if count % self.cols() == 0 { '\n' } else { '\t' });
        }
        sheet
    }
}
