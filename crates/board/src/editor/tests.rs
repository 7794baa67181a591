use goldtrail_core::diagnostics::Refusal;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::rogue::Map;

use super::*;
use crate::remark::Remark;

fn rogue(rows: &[&str]) -> Puzzle {
    Puzzle::Rogue(Map::from_rows(rows).unwrap())
}

fn gold(value: u32) -> Paint {
    Paint { brush: Brush::Gold, value }
}

fn cells(pairs: &[(u32, u32)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

fn drag(editor: &mut Editor, tool: Tool, paint: impl Into<Paint>, through: &[(u32, u32)]) -> bool {
    let through = cells(through);
    editor.begin(tool, paint.into(), through[0]);
    through[1..].iter().for_each(|&cell| editor.extend(cell));
    editor.commit()
}

#[test]
fn each_tool_covers_its_cells_and_is_one_step_of_history() {
    let blank = rogue(&["@....", ".....", "....."]);
    let through = [(2, 0), (2, 4), (0, 2)];
    for (tool, expected) in [
        (Tool::Freehand, ["@.#..", "...#.", "#####"]),
        (Tool::Line, ["@.#..", ".#...", "#...."]),
        (Tool::Rectangle, ["@##..", "###..", "###.."]),
        (Tool::Outline, ["@##..", "#.#..", "###.."]),
        (Tool::Fill, ["@####", "#####", "#####"]),
    ] {
        let mut editor = Editor::new(blank.clone());
        assert!(drag(&mut editor, tool, Brush::Wall, &through));
        assert_eq!(editor.puzzle(), &rogue(&expected), "{tool:?}");
        assert!(editor.travel(true) && !editor.can_travel(true));
        assert_eq!(editor.puzzle(), &blank);
        assert!(editor.travel(false));
        assert_eq!(editor.puzzle(), &rogue(&expected));
    }
}

#[test]
fn a_fill_does_not_leak_through_a_diagonal_line() {
    let mut editor = Editor::new(rogue(&["..#", ".#.", "#. "]));
    drag(&mut editor, Tool::Fill, gold(1), &[(2, 1)]);
    assert_eq!(editor.puzzle(), &rogue(&["..#", ".#$", "#$$"]));
}

#[test]
fn dragging_the_start_harms_nothing_on_the_way() {
    let mut editor = Editor::new(rogue(&["@#$."]));
    drag(&mut editor, Tool::Freehand, Brush::Wall, &[(0, 0), (0, 1), (0, 2), (7, 9)]);
    assert_eq!(editor.puzzle(), &rogue(&[".#$@"]));
}

#[test]
fn a_stroke_that_changes_nothing_leaves_no_trace() {
    let mut editor = Editor::new(rogue(&["@##"]));
    assert!(!drag(&mut editor, Tool::Line, Brush::Wall, &[(0, 1), (0, 2)]));
    assert!(!drag(
        &mut editor,
        Tool::Freehand,
        Paint { brush: Brush::Monster, value: '#'.into() },
        &[(0, 1)]
    ));
    assert_eq!((editor.revision, editor.can_travel(true)), (0, false));
}

#[test]
fn choosing_one_of_two_starts_is_a_change() {
    let mut editor = Editor::new(rogue(&["@.@"]));
    assert!(drag(&mut editor, Tool::Freehand, Brush::Start, &[(0, 2)]));
    assert_eq!((editor.puzzle(), editor.revision), (&rogue(&["..@"]), 1));
}

#[test]
fn reframing_keeps_the_contents_and_refuses_past_the_limit() {
    let mut editor = Editor::new(rogue(&["@#", "g$"]));
    editor.reframe(Frame { rows: 3, cols: 2, down: 1, right: -1 }).unwrap();
    assert_eq!(editor.puzzle(), &rogue(&["..", "#.", "$."]));
    assert!(editor.reframe(Frame { rows: 2049, cols: 2, down: 0, right: 0 }).is_err());
    assert!(editor.travel(true) && !editor.can_travel(true));
}

#[test]
fn dabs_join_one_step_which_can_be_given_up_or_retracted_without_a_trace() {
    let dungeon =
        |room| Puzzle::Dungeon(Dungeon::from_rows(&[[Some(room)]], 5, Stop::Anywhere).unwrap());
    let mut editor = Editor::new(dungeon(Room::new(0, 3)));
    let endings: [fn(&mut Editor); 3] =
        [Editor::abort, Editor::retract, |editor| assert!(editor.travel(true))];
    for (index, end) in endings.into_iter().enumerate() {
        editor.dab(Cell::new(0, 0), gold(1));
        editor.dab(Cell::new(0, 0), gold(12));
        assert_eq!((editor.puzzle(), editor.can_travel(true)), (&dungeon(Room::new(12, 3)), true));
        end(&mut editor);
        assert_eq!(editor.puzzle(), &dungeon(Room::new(0, 3)));
        assert_eq!([true, false].map(|back| editor.can_travel(back)), [false, index == 2]);
    }
}

#[test]
fn undo_and_redo_restore_the_place() {
    let mut editor = Editor::new(rogue(&["@.."]));
    let [before, after] = [cells(&[(0, 1), (0, 0)]), cells(&[(0, 2)])];
    editor.place_mut().clone_from(&before);
    editor.begin(Tool::Freehand, Brush::Wall.into(), Cell::new(0, 1));
    editor.place_mut().clone_from(&after);
    editor.commit();
    for (back, place) in [(true, before), (false, after)] {
        editor.travel(back);
        assert_eq!(*editor.place_mut(), place);
    }
}

#[test]
fn a_caption_is_a_step_but_no_revision() {
    let mut editor = Editor::new(rogue(&["@.$"]));
    let caption = goldtrail_core::caption::Caption::new("Hall", "", "").unwrap();
    assert!(editor.replace(rogue(&["@.$"]).with_caption(caption)) && editor.travel(true));
    assert_eq!(editor.revision, 0);
}

#[test]
fn a_route_tallies_steps_and_drops_an_illegal_tail() {
    let path = cells(&[(0, 0), (0, 1), (0, 0), (0, 1), (0, 2), (0, 1)]);
    let mut route = Route::new(&rogue(&["@$#"]), path).unwrap();
    route.referee_to(usize::MAX);
    assert_eq!(route.cells().len(), 4);
    assert_eq!(
        [0, 1, 2, 3].map(|step| (route.gain(step), route.lap(step))),
        [(0, 0), (1, 0), (0, 1), (0, 1)]
    );
    assert!(!route.has_entered(Cell::new(0, 1), 0) && route.has_entered(Cell::new(0, 1), 1));
    assert!(route.at_end().is_over());
}

#[test]
fn a_refused_step_names_the_monster_and_leaves_the_route() {
    let mut route = Route::new(&rogue(&["@.$", ".g."]), cells(&[(0, 0)])).unwrap();
    let wakes = Refusal::Wakes { cell: Cell::new(1, 1), glyph: 'g' };
    assert_eq!(route.push(Cell::new(0, 1)), Err(wakes));
    assert_eq!(route.cells().len(), 1);
}

#[test]
fn a_draft_says_what_it_lacks_and_where() {
    let (remark, cell) = (|row| rogue(&[row]).drawing().remark(), Cell::new(0, 2));
    assert_eq!(remark("@.g"), None);
    assert_eq!(remark("..$"), Some(Remark::NoStart));
    assert_eq!(remark("@.@"), Some(Remark::ExtraStart { cell }));
    assert_eq!(remark(".@g"), Some(Remark::StartBesideMonster { cell, glyph: 'g' }));
}

#[test]
fn a_dungeon_route_explains_its_last_room() {
    let (empty, lethal) = (Some(Room::default()), Some(Room::new(2, 9)));
    let rows = [[None, empty, None], [empty, empty, lethal], [None, None, None]];
    let puzzle = Puzzle::Dungeon(Dungeon::from_rows(&rows, 9, Stop::DeadEnd).unwrap());
    let mut route = Route::new(&puzzle, cells(&[(0, 1), (1, 1)])).unwrap();
    let sides = route.at_end().neighbours();
    let codes: Vec<Option<&str>> = sides.iter().map(|side| side.refusal.map(Into::into)).collect();
    assert_eq!(codes, [Some("visited"), Some("lethal"), Some("no-room"), None]);
    let cell = Cell::new(1, 2);
    assert_eq!(route.at_end().may_stop(), Err(Refusal::NotADeadEnd { cell }));
    assert_eq!(puzzle.drawing().face(cell), Face::Room { gold: 2, damage: 9 });
}
