//! The boundary with JavaScript, compiled for wasm32 only. `www/api` wraps it for users.
//!
//! Each feature builds one wasm module, so that a visitor loads only what they use. Puzzles pass
//! between modules, and to workers, as snapshots. An export that Node can call returns a `Result`
//! even if it cannot fail: Node 20 inlines a call that returns a bare reference, and aborts the
//! process if it then deoptimises the caller.

#[cfg(feature = "web-board")]
mod board;
#[cfg(feature = "web-judge")]
mod judge;
#[allow(dead_code, reason = "the judge has no paths")]
mod path;
#[cfg(feature = "web-reader")]
mod reader;
#[allow(dead_code, reason = "the judge takes no puzzle")]
mod snapshot;
#[cfg(feature = "web-solver")]
mod solver;

use wasm_bindgen::prelude::wasm_bindgen;

/// A panic is a bug, and a bare trap would say nothing of where it happened.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
