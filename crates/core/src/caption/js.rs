//! Reads a caption from the JavaScript API's puzzle.

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};

use super::{Caption, FIELDS};
use crate::diagnostics::Expected;
use crate::js::{Outcome, field, misnamed_key};
use crate::keys::Key;

impl Caption {
    #[doc(hidden)]
    pub fn from_js(puzzle: &JsValue) -> Outcome<Self> {
        if let Some(key) = misnamed_key(puzzle, Key::OF_CAPTIONS) {
            return Err(Expected::KeyName.found(key).into());
        }
        let mut caption = Self::default();
        for (index, &(name, limit)) in FIELDS.iter().enumerate() {
            let value = field(puzzle, name);
            if value.is_undefined() || value.is_null() {
                continue;
            }
            let text: JsString = value.dyn_into().map_err(|it| Expected::Caption.found(it))?;
            // A character is at most two units, so no more than this is needed to refuse it.
            caption.append(index, &String::from(text.slice(0, 2 * limit as u32 + 1)))?;
        }
        Ok(caption)
    }
}
