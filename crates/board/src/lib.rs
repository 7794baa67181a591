//! Drawing on a puzzle and showing it: the editor, the scene, and the scene's canvas painter.
//!
//! Each puzzle is a module that implements [`drawing::Drawing`].

#[cfg(target_arch = "wasm32")]
pub mod canvas;
pub mod drawing;
mod dungeon;
pub mod editor;
pub mod explanation;
pub mod remark;
mod rogue;
pub mod scene;
