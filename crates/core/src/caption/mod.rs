//! A puzzle's title, author and note, and the forms in which they travel with it.

mod data;
#[cfg(target_arch = "wasm32")]
mod js;
mod share;

pub(crate) use data::{deserialize_captioned, serialize_captioned};

use crate::diagnostics::{Problem, Result};

/// The name of each field, in every written form, and the most characters that it holds.
pub const FIELDS: [(&str, usize); 3] = [("title", 200), ("author", 200), ("note", 2000)];

/// What a setter says of a puzzle. It is plain text, and changes no rule and no answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "{ title?: string; author?: string; note?: string }")
)]
pub struct Caption([String; 3]);

impl Caption {
    /// Any of them may be empty. The limits are 200, 200 and 2,000 characters.
    pub fn new(title: &str, author: &str, note: &str) -> Result<Self> {
        let mut caption = Self::default();
        for (field, text) in [title, author, note].into_iter().enumerate() {
            caption.append(field, text)?;
        }
        Ok(caption)
    }

    /// Adds to one of the [`FIELDS`], unless that would pass its limit.
    #[doc(hidden)]
    pub fn append(&mut self, field: usize, text: &str) -> Result<()> {
        let (name, limit) = FIELDS[field];
        // Every character has one byte that is not a continuation.
        let bytes = self.0[field].bytes().chain(text.bytes());
        if bytes.filter(|byte| byte & 0xc0 != 0x80).count() > limit {
            return Err(Problem::CaptionTooLong { field: name, limit }.into());
        }
        self.0[field].push_str(text);
        Ok(())
    }

    /// Empty if there is none.
    pub fn title(&self) -> &str {
        &self.0[0]
    }

    /// Empty if there is none.
    pub fn author(&self) -> &str {
        &self.0[1]
    }

    /// Empty if there is none. It may have several lines.
    pub fn note(&self) -> &str {
        &self.0[2]
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    /// The name and text of each field that has any.
    #[doc(hidden)]
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = FIELDS.iter().zip(&self.0).map(|(field, text)| (field.0, text.as_str()));
        all.filter(|(_, text)| !text.is_empty())
    }
}
