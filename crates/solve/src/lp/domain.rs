//! The whole numbers that a column may take.

use serde::{Deserialize, Serialize};

/// From `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Domain {
    pub least: u8,
    pub most: u8,
}

impl Domain {
    pub const ZERO: Self = Self::only(0);
    pub const ONE: Self = Self::only(1);
    pub const EITHER: Self = Self { least: 0, most: 1 };

    pub const fn only(value: u8) -> Self {
        Self { least: value, most: value }
    }

    #[inline]
    pub fn is_free(self) -> bool {
        self.least < self.most
    }

    /// The values that are in both, if there are any.
    #[inline]
    pub fn within(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most })
    }

    /// The value that gains the most, or else the least.
    #[inline]
    pub(super) fn end(self, is_most: bool) -> u8 {
        if is_most { self.most } else { self.least }
    }
}
