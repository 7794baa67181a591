//! Looking things up in the caller's legend.

use goldtrail_core::reading::{Meaning, ParseOptions};

pub(super) trait Legend {
    fn has_legend(&self) -> bool;

    /// What the legend says of `token`.
    fn meaning(&self, token: &str) -> Option<Meaning>;

    fn names(&self, token: &str) -> bool {
        self.has_legend() && self.meaning(token).is_some()
    }

    /// Whether the legend names any character of `text`, which is then no mere punctuation.
    fn names_any(&self, text: &str) -> bool {
        text.split_inclusive(|_| true).any(|glyph| self.names(glyph))
    }
}

impl Legend for ParseOptions {
    fn has_legend(&self) -> bool {
        !(self.legend.is_empty() && self.tokens.is_empty())
    }

    fn meaning(&self, token: &str) -> Option<Meaning> {
        let glyph = token.parse().ok();
        let of_glyph = self.legend.iter().find(|it| Some(it.0) == glyph).map(|it| it.1);
        of_glyph.or_else(|| self.tokens.iter().find(|it| it.0 == token).map(|it| it.1))
    }
}
