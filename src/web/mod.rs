//! The boundary with JavaScript, compiled for wasm32 only. `www/api` wraps it for users.

mod board;
mod convert;
mod generate;
mod paint;
mod snapshot;
mod solve;
mod text;

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic is a bug, and a bare trap would say nothing of where it happened.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
