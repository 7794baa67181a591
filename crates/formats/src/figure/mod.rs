//! A puzzle as a picture that stands alone: the scene, with a heading above it and a key below.

mod clusters;
mod heading;
mod key;
mod picture;
mod svg;
mod theme;
mod typesetter;

use goldtrail_core::Puzzle;
use goldtrail_core::diagnostics::Result;
use goldtrail_core::grid::Cell;
pub use picture::{Figure, Medium};
pub use theme::Theme;

/// What a figure shows. Start from the default and change the fields you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FigureOptions {
    /// The path to draw, if it is not empty. An illegal one ends at its first bad step, which is ringed and explained.
    pub path: Vec<Cell>,
    /// The index into the path at which the hero stands. By default, and at most, it is the last.
    pub step: Option<usize>,
    /// The colours.
    pub theme: Theme,
    /// Whether to ring a map's coins that cannot be had, and count those that can. A draft cannot.
    pub lost: bool,
}

pub fn to_svg(puzzle: &Puzzle, options: &FigureOptions) -> Result<String> {
    let (palette, english) = (options.theme.palette(), Box::new(|_| None));
    let figure = Figure::new(puzzle.clone(), options.path.clone(), options.step, palette, english);
    let mut figure = figure?;
    if options.lost {
        figure.show_lost()?;
    }
    Ok(figure.svg())
}
