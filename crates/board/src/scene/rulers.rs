//! Coordinates along the edges: letters for rows, numbers for columns.

use goldtrail_core::grid::{Cell, row_name};

use super::camera::Camera;
use super::palette::Colour;
use super::shape::Layer;

/// How many cells apart labels stand, so as to be `room` pixels apart.
fn spacing(cell: f32, room: f32) -> u32 {
    let choices = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    choices.into_iter().find(|&cells| cells as f32 * cell >= room).unwrap_or(1000)
}

pub(super) fn draw(layer: &mut Layer, camera: &Camera, colour: Colour) {
    let (rows, cols) = camera.visible(0);
    let board = camera.board();
    let left = board.x - camera.area().x / 2.0;
    let (size, cell) = (11.0 * camera.lettering, camera.cell / camera.lettering);
    let every = spacing(cell, if cell < 13.0 { 28.0 } else { 13.0 });
    for row in rows.filter(|row| row % every == 0) {
        let y = camera.rect(Cell::new(row, 0)).middle().1;
        if y >= board.y && y <= board.y + board.h {
            layer.text(row_name(row), (left, y), size, colour);
        }
    }
    let every = spacing(cell, if cols.end < 100 { 20.0 } else { 36.0 });
    for col in cols.filter(|col| (col + 1) % every == 0) {
        let x = camera.rect(Cell::new(0, col)).middle().0;
        if x >= board.x && x <= board.x + board.w - 4.0 {
            layer.text((col + 1).to_string(), (x, board.y - 9.0 * camera.lettering), size, colour);
        }
    }
}
