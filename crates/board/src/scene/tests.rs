use goldtrail_core::grid::row_name;
use goldtrail_core::rogue::Map;

use super::shape::Shape;
use super::sprites::Sprite;
use super::*;
use crate::drawing::Brush;

fn scene(rows: &[impl AsRef<str>]) -> Scene {
    let mut scene = Scene::new(Puzzle::Rogue(Map::from_rows(rows).unwrap()));
    scene.camera.set_viewport(800.0, 600.0, 2.0);
    scene
}

fn huge() -> Scene {
    let mut rows = vec!["$".repeat(1024); 1024];
    rows[0].replace_range(..1, "@");
    scene(&rows)
}

fn count(layer: &Layer, wanted: Sprite) -> usize {
    let drawn = |shape: &&Shape| matches!(shape, Shape::Sprite { sprite, .. } if *sprite == wanted);
    layer.0.iter().filter(drawn).count()
}

#[test]
fn rows_are_named_like_spreadsheet_columns() {
    assert_eq!([0, 25, 26, 701, 702].map(row_name), ["a", "z", "aa", "zz", "aaa"]);
}

#[test]
fn large_values_fit_four_characters() {
    let short = [999, 1_299, 999_999, 1_000_000].map(ground::abbreviate);
    assert_eq!(short, ["999", "1.2k", "999k", "1M"]);
}

#[test]
fn zooming_holds_its_pivot_and_panning_cannot_lose_the_grid() {
    let mut camera = huge().camera;
    camera.zoom_by(4.0, (400.0, 300.0));
    let before = camera.to_grid((200.0, 150.0));
    camera.zoom_by(10.0, (200.0, 150.0));
    let after = camera.to_view(before);
    assert!((after.0 - 200.0).abs() <= 1.0 && (after.1 - 150.0).abs() <= 1.0);
    camera.pan(-1e9, 1e9);
    let (rows, cols) = camera.visible(0);
    assert_eq!((rows.start, cols.end), (0, 1024));
    camera.zoom_by(0.0, (0.0, 0.0));
    assert_eq!(camera.visible(0), (0..1024, 0..1024));
}

#[test]
fn work_follows_the_view_rather_than_the_map() {
    let mut scene = huge();
    assert!(scene.ground().0.len() < 100);
    scene.camera.zoom_by(80.0, (400.0, 300.0));
    assert!((200..400).contains(&count(&scene.ground(), Sprite::Coin)));
}

#[test]
fn a_lone_coin_shows_from_afar() {
    let mut rows = vec![".".repeat(1024); 1024];
    rows[301].replace_range(5..6, "$");
    let speck = |shape: &Shape| matches!(shape, Shape::Lines { runs, .. } if runs.len() == 1);
    assert!(scene(&rows).ground().0.iter().any(speck));
    assert!(!huge().ground().0.iter().any(|shape| matches!(shape, Shape::Lines { .. })));
}

#[test]
fn the_ground_is_drawn_again_only_when_it_changes() {
    let mut scene = scene(&["@.$"]);
    scene.show_route((0..3).map(|col| Cell::new(0, col)).collect()).unwrap();
    let redrawn = [0.0, 0.5, 1.0, 2.0].map(|position| {
        scene.seek(position, false);
        scene.frame().0.is_some()
    });
    assert_eq!(redrawn, [true, false, false, true]);
    scene.edit(|editor| editor.dab(Cell::new(0, 1), Brush::Wall.into()));
    assert!(scene.route.is_none() && scene.frame().0.is_some());
}

#[test]
fn a_monster_stirs_only_while_the_hero_is_beside_it() {
    let mut scene = scene(&["@..g"]);
    scene.show_route([0, 1, 2, 1].map(|col| Cell::new(0, col)).into()).unwrap();
    let stirring = [1.0, 2.0, 3.0].map(|position| {
        scene.seek(position, false);
        count(&scene.overlay(), Sprite::Stirring)
    });
    assert_eq!(stirring, [0, 1, 0]);
}

#[test]
fn a_path_that_doubles_back_takes_another_lane() {
    let mut scene = scene(&["@..$"]);
    scene.show_route([0, 1, 2, 3, 2, 1].map(|col| Cell::new(0, col)).into()).unwrap();
    scene.seek(5.0, false);
    let route = scene.route.as_ref().unwrap();
    let (out, back) = (trail::waypoint(route, 2), trail::waypoint(route, 4));
    assert!(out.0 == back.0 && (out.1 - back.1).abs() > 0.2);
}

#[test]
fn the_view_follows_the_hero() {
    let mut scene = huge();
    scene.camera.zoom_by(80.0, (0.0, 0.0));
    scene.show_route((0..1024).map(|step| Cell::new(step, step)).collect()).unwrap();
    scene.seek(700.0, false);
    let (rows, cols) = scene.camera.visible(0);
    assert!(rows.contains(&700) && cols.contains(&700) && rows.len() < 20);
}

/// Each line of the overlay: its runs, its width and whether it is dotted.
fn lines(scene: &Scene) -> Vec<(Vec<Vec<shape::Point>>, f32, bool)> {
    let line = |shape| match shape {
        Shape::Lines { runs, width, dotted, .. } => Some((runs, width, dotted)),
        _ => None,
    };
    scene.overlay().0.into_iter().filter_map(line).collect()
}

#[test]
fn arrows_point_the_way_that_the_hero_went() {
    let mut scene = scene(&["@..$"]);
    scene.show_route([0, 1, 2, 3, 2, 1].map(|col| Cell::new(0, col)).into()).unwrap();
    scene.seek(5.0, false);
    let (arrows, ..) = lines(&scene).pop().unwrap();
    let eastward: Vec<_> = arrows.iter().map(|arrow| arrow[1].0 > arrow[0].0).collect();
    assert_eq!(eastward, [true, true, true, false, false]);
}

#[test]
fn the_way_ahead_is_thick_enough_to_see_on_small_cells() {
    let mut rows = vec![".".repeat(40); 40];
    rows[0].replace_range(..1, "@");
    let mut scene = scene(&rows);
    scene.camera.set_viewport(360.0, 360.0, 1.0);
    scene.show_route((0..40).map(|step| Cell::new(step, step)).collect()).unwrap();
    scene.seek(3.0, false);
    assert!(lines(&scene).iter().any(|&(_, width, dotted)| dotted && width >= 2.0));
}

#[test]
fn a_rival_is_drawn_until_the_route_is_replaced() {
    let mut scene = scene(&["@.$", "..."]);
    scene.show_route(vec![Cell::new(0, 0)]).unwrap();
    let alone = lines(&scene);
    scene.rival = vec![Cell::new(0, 0), Cell::new(1, 1), Cell::new(0, 2)];
    assert_eq!(lines(&scene).pop().unwrap().0[0].len(), 3);
    scene.show_route(vec![Cell::new(0, 0)]).unwrap();
    assert_eq!(lines(&scene), alone);
}
