//! The reader module: text, figures and regions.

mod explanation;
mod figure;
mod regions;
mod text;
