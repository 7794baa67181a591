//! What Goldtrail refuses: a code and its values.
//!
//! Each crate has its own enums of them, and never writes or reads a sentence elsewhere. Their
//! English stands beside each variant. The widget words them itself, from its strings.

mod error;
#[cfg(target_arch = "wasm32")]
mod mismatch;
mod problem;
mod refusal;
mod value;

pub use error::{Cause, Error, ErrorCode, Result};
#[cfg(target_arch = "wasm32")]
pub use mismatch::{Expected, Mismatch};
pub use problem::Problem;
pub use refusal::{Fault, Refusal, Ruling};
