//! A dungeon as a table of text.

use goldtrail_core::dungeon::{Dungeon, Room, Stop};

use crate::label::Label;
use crate::writable::Writable;

impl Writable for Dungeon {
    fn to_text(&self) -> String {
        let cells: Vec<String> = self.rooms.items().iter().map(|&room| spell(room)).collect();
        let rows = || cells.chunks(self.cols() as usize);
        let width = |col: usize| rows().map(|row| row[col].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.cols() as usize).map(width).collect();
        let mut lines = vec![format!("hp {}", self.hp)];
        if self.stop == Stop::DeadEnd {
            lines.push("stop dead-end".into());
        }
        for row in rows() {
            let padded = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
            lines.push(padded.collect::<String>().trim_end().into());
        }
        lines.join("\n")
    }

    fn proviso(&self) -> Option<Label> {
        (self.stop == Stop::DeadEnd).then_some(Label::FigureDeadEnd)
    }

    /// The health goes last, so that the rooms land where they are pasted in a spreadsheet.
    fn to_sheet(&self) -> String {
        let cols = self.cols();
        let mut bare = self.clone();
        bare.stop = Stop::Anywhere;
        let table = bare.to_text();
        let (health, cells) = table.split_once('\n').unwrap_or_default();
        let mut sheet = String::new();
        for (count, cell) in (1..).zip(cells.split_ascii_whitespace()) {
            sheet.push_str(cell);
            sheet.push(if count % cols == 0 { '\n' } else { '\t' });
        }
        sheet + health
    }
}

fn spell(room: Option<Room>) -> String {
    match room {
        None => "x".into(),
        Some(Room { gold, damage: 0, .. }) => gold.to_string(),
        Some(Room { gold, damage, .. }) => format!("{gold}/{damage}"),
    }
}
