//! A stroll as text.

use goldtrail_core::stroll::Stroll;

use crate::writable::Writable;

impl Writable for Stroll {
    fn to_text(&self) -> String {
        format!("{:?}", self.coins.items())
    }

    fn to_sheet(&self) -> String {
        self.to_text()
    }
}
