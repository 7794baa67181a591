//! A caption in a share code: each field's length in bytes, and then its UTF-8.

use super::{Caption, FIELDS};
use crate::coder::{Coder, Numbers};

impl Caption {
    /// Writes `given`, or reads a caption in place of an empty one. Stored links depend on every bit.
    pub(crate) fn code(coder: &mut Coder, given: &Self) -> Option<Self> {
        let (mut caption, mut spelling) = (Self::default(), Numbers::NEW);
        for (field, text) in given.0.iter().enumerate() {
            let length = { Numbers::NEW }.code(coder, text.len() as u64);
            if length > 4 * FIELDS[field].1 as u64 {
                return None;
            }
            let mut bytes = Vec::new();
            for at in 0..length as usize {
                let byte = text.as_bytes().get(at).map_or(0, |&byte| byte.into());
                bytes.push(spelling.code(coder, byte).try_into().ok()?);
            }
            caption.append(field, str::from_utf8(&bytes).ok()?).ok()?;
        }
        Some(caption)
    }
}
