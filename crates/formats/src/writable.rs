//! What a puzzle supplies so that it can be written down.

use crate::label::Label;

pub(crate) trait Writable {
    /// The most readable text, less the caption.
    fn to_text(&self) -> String;

    /// A text that cannot be misread, where that of [`Self::to_text`] can.
    fn to_exact_text(&self) -> Option<String> {
        None
    }

    /// Its cells with tabs between them, which spreadsheets and `parse` both read.
    fn to_sheet(&self) -> String;

    /// A rule that a figure must state, since the board does not show it.
    fn proviso(&self) -> Option<Label> {
        None
    }
}
