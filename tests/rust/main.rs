//! The tests of the public API. They are one program, so that they are compiled and linked once.

mod caption;
mod common;
mod dungeon_corpus;
mod dungeon_properties;
mod figure;
mod generate;
mod idioms;
mod judge;
mod rogue_corpus;
mod rogue_properties;
mod rogue_shapes;
mod share;
mod text_forms;
mod text_pastes;
mod text_paths;
mod text_properties;
mod text_tiled;
mod threads;
mod worked_example;
