//! The key below the board, which explains only what the figure shows.

use goldtrail_board::drawing::{Drawn, Face};
use goldtrail_board::scene::palette::{Ink, Palette};
use goldtrail_board::scene::shape::{Layer, Rect, Shape};
use goldtrail_board::scene::sprites::Sprite;
use goldtrail_board::scene::{Scene, arrow};
use goldtrail_core::grid::Cell;

use crate::label::Label;

const ORDER: [Label; 14] = [
    Label::Start,
    Label::Coin,
    Label::FigureMissed,
    Label::Gold,
    Label::DamageAmount,
    Label::Monster,
    Label::FigureZone,
    Label::Wall,
    Label::FigureNoRoom,
    Label::FigureVisited,
    Label::FigurePath,
    Label::FigureAhead,
    Label::FigureRival,
    Label::FigureFault,
];

/// What needs explaining. `is_partial` says that some of the path is still to come.
pub(super) fn entries(scene: &Scene, is_partial: bool) -> Vec<Label> {
    let drawing = scene.editor().puzzle().drawing();
    let ((rows, cols), has_path) = (drawing.size(), scene.route.is_some());
    let mut shown = 0_u32;
    let mut note = |label: Label, is_shown: bool| shown |= u32::from(is_shown) << label as u32;
    for cell in (0..rows * cols).map(|index| Cell::new(index / cols, index % cols)) {
        match drawing.face(cell) {
            Face::Floor => {}
            Face::Wall => note(Label::Wall, true),
            Face::NoRoom => note(Label::FigureNoRoom, true),
            Face::Start => note(Label::Start, true),
            Face::Coin if scene.is_missed(cell) => note(Label::FigureMissed, true),
            Face::Coin => note(Label::Coin, true),
            Face::Monster { .. } => {
                note(Label::Monster, true);
                note(Label::FigureZone, true);
            }
            Face::Room { gold, damage } => {
                note(Label::Gold, gold > 0);
                note(Label::DamageAmount, damage > 0);
                note(Label::FigureVisited, has_path);
            }
        }
    }
    note(Label::FigurePath, has_path);
    note(Label::FigureAhead, is_partial);
    note(Label::FigureRival, scene.rival.len() > 1);
    note(Label::FigureFault, scene.marks.fault.is_some());
    ORDER.into_iter().filter(|&label| shown >> label as u32 & 1 == 1).collect()
}

/// Draws what `label` names in `rect`, as it looks in `scene`.
pub(super) fn sample(layer: &mut Layer, label: Label, rect: Rect, scene: &Scene) {
    let palette = &scene.palette;
    // A badge sits in one corner of its sprite.
    let badge = |middle: f32| Rect::square(rect.at(middle, middle), rect.w * 1.6);
    let tile = rect.grown(-rect.w * 0.1);
    match label {
        Label::Start if scene.route.is_none() => layer.sprite(scene.hero_look().0, rect, 1.0),
        Label::Start => layer.sprite(Sprite::Pad, rect, 1.0),
        Label::Gold => layer.sprite(Sprite::Treasure, badge(0.82), 1.0),
        Label::DamageAmount => layer.sprite(Sprite::Guard, badge(0.16), 1.0),
        Label::Coin => layer.sprite(Sprite::Coin, rect, 1.0),
        Label::Monster => layer.sprite(Sprite::Sleeper, rect, 1.0),
        Label::Wall | Label::FigureNoRoom => layer.sprite(Sprite::Bricks, tile, 1.0),
        Label::FigureMissed => {
            layer.sprite(Sprite::Coin, rect, 0.6);
            layer.sprite(Sprite::Barred, rect, 1.0);
        }
        Label::FigureZone => {
            layer.fill(tile, rect.w * 0.2, palette.get(Ink::Floor));
            layer.fill(tile, rect.w * 0.2, palette.get(Ink::Monster).alpha(12));
            layer.outline(tile, rect.w * 0.2, 1.25, palette.get(Ink::Monster).alpha(45));
        }
        Label::FigureVisited => scene.tile(layer, tile, true),
        Label::FigureFault => layer.outline(tile, rect.w * 0.14, 2.0, palette.get(Ink::Danger)),
        Label::FigureRival => {
            let runs = vec![vec![rect.at(0.05, 0.5), rect.at(0.95, 0.5)]];
            let (width, colour) = (rect.w * 0.12, palette.get(Ink::Gold));
            layer.push(Shape::Lines { runs, width, dotted: false, colour });
        }
        _ => line(layer, rect, *palette, label == Label::FigureAhead),
    }
}

fn line(layer: &mut Layer, rect: Rect, palette: Palette, dotted: bool) {
    let (ends, width) = ([rect.at(0.05, 0.5), rect.at(0.95, 0.5)], rect.w * 0.12);
    let mut runs = vec![ends.to_vec()];
    runs.extend((!dotted).then(|| arrow(ends, width)));
    layer.push(Shape::Lines { runs, width, dotted, colour: palette.get(Ink::Path) });
}
