//! The reader module: text, figures and regions.

mod figure;
mod regions;
mod text;
