//! What every puzzle supplies: its cells, its rules and its stored forms.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::caption::Caption;
use crate::coder::Coder;
use crate::diagnostics::Result;
use crate::grid::Grid;
use crate::referee::Referee;

/// What a share code starts with, to say which puzzle follows. The two bits of version 1 are
/// taken, and version 2 marks a caption, so a further puzzle takes a later version, and older
/// releases call its codes too new.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShareTag {
    pub version: u8,
    pub bit: bool,
}

/// One kind of puzzle. A value may be a draft, which can be drawn and stored but not played. It
/// serialises as the fields of the JavaScript API's puzzle, less `kind`.
///
/// It is never a trait object, so a wasm module holds only the methods that it calls.
pub trait PuzzleKind: Clone + Serialize + DeserializeOwned + 'static {
    /// What a cell holds.
    type Item: Copy + PartialEq;

    /// What a cell holds once its contents have been taken away.
    const BLANK: Self::Item;
    /// What a puzzle may hold only one of.
    const START: Option<Self::Item> = None;
    /// The most rows, and the most columns.
    const SIDE_LIMIT: u32;
    const TAG: ShareTag;

    fn items(&self) -> &Grid<Self::Item>;

    /// This puzzle with other cells, which must be within the limits.
    fn with_items(&self, items: Grid<Self::Item>) -> Self;

    fn caption(&self) -> &Caption;

    fn caption_mut(&mut self) -> &mut Caption;

    /// A referee before the first step. Fails on a draft.
    fn referee(&self) -> Result<Box<dyn Referee>>;

    /// Writes `given` in a share code, or reads a puzzle if there is none. What is read may be no
    /// puzzle at all. Stored links depend on every bit, so none may change.
    fn code(coder: &mut Coder, given: Option<&Self>) -> Option<Self>;

    /// Reads the JavaScript API's puzzle. A puzzle does better than serde here by naming the
    /// cell at fault, and by checking sizes before it copies anything.
    #[cfg(target_arch = "wasm32")]
    fn from_js(puzzle: &wasm_bindgen::JsValue) -> crate::js::Outcome<Self> {
        Ok(serde_wasm_bindgen::from_value(puzzle.clone())?)
    }
}
