//! What an author should know of the puzzle on the board. Only the widget words these.

use goldtrail_core::grid::Cell;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    NoStart,
    ExtraStart { cell: Cell },
    StartBesideMonster { cell: Cell, glyph: char },
}

impl Remark {
    /// Whether the puzzle cannot be played or solved until this is mended.
    pub fn makes_draft(self) -> bool {
        !matches!(self, Self::StartBesideMonster { .. })
    }
}
