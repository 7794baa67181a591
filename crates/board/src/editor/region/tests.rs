use goldtrail_core::diagnostics::ErrorCode;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::rogue::Map;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select as one_of;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::drawing::{Drawn, Face};

const TURNS: [Turn; 4] = [Turn::FlipAcross, Turn::FlipDown, Turn::RotateRight, Turn::RotateLeft];
const EVERYTHING: Area = Area::EVERYTHING;

const fn area(top: u32, left: u32, rows: u32, cols: u32) -> Area {
    Area { top, left, rows, cols }
}

/// Rows are divided by slashes.
fn rogue(rows: &str) -> Puzzle {
    Map::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap().into()
}

fn after(puzzle: &Puzzle, area: Area, changes: &[Change]) -> Changed {
    let mut selection = select(puzzle.clone(), area);
    changes.iter().for_each(|&it| selection.change(it).unwrap());
    selection.outcome()
}

fn faces(puzzle: &Puzzle, area: Area) -> Vec<Face> {
    let (rows, cols) = puzzle.drawing().size();
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    cells.filter(|&cell| area.contains(cell)).map(|cell| puzzle.drawing().face(cell)).collect()
}

fn starts(puzzle: &Puzzle) -> usize {
    faces(puzzle, EVERYTHING).into_iter().filter(|&face| face == Face::Start).count()
}

#[test]
fn each_change_does_what_it_says() {
    let (pair, puzzle) = (area(0, 1, 1, 2), rogue("abc/def"));
    for (area, change, expected) in [
        (pair, Change::Move((1, -1)), "a../bcf"),
        (pair, Change::Move((9, 9)), "a../dbc"),
        (pair, Change::Turn(Turn::FlipAcross), "acb/def"),
        (pair, Change::Turn(Turn::RotateRight), "ab./dcf"),
        (area(1, 0, 1, 3), Change::Turn(Turn::RotateLeft), "fbc/e../d.."),
        (pair, Change::Splice(Splice::InsertAbove), ".../abc/def"),
        (pair, Change::Splice(Splice::InsertBelow), "abc/.../def"),
        (pair, Change::Splice(Splice::InsertLeft), "a..bc/d..ef"),
        (pair, Change::Splice(Splice::InsertRight), "abc../def.."),
        (pair, Change::Splice(Splice::DeleteRows), "def"),
        (pair, Change::Splice(Splice::DeleteColumns), "a/d"),
        (pair, Change::Paste(&rogue("#$#")), "a#$#/def."),
        (EVERYTHING, Change::Move((0, 1)), "cab/fde"),
        (EVERYTHING, Change::Turn(Turn::FlipDown), "def/abc"),
        (EVERYTHING, Change::Turn(Turn::RotateRight), "da/eb/fc"),
    ] {
        assert_eq!(after(&puzzle, area, &[change]).puzzle, rogue(expected), "{change:?}");
    }
}

#[test]
fn a_paste_says_what_became_of_the_start() {
    let at = |col| Cell::new(0, col);
    for (before, text, expected, notes) in [
        ("@...", "#@", "@#..", vec![StartNote::StartLeftOut { cell: at(2) }]),
        (".@..", "##", ".@#.", vec![StartNote::StartKept { cell: at(1) }]),
        (".@..", "#@", ".#@.", vec![]),
        ("....", "#@", ".#@.", vec![]),
    ] {
        let changed = after(&rogue(before), area(0, 1, 1, 1), &[Change::Paste(&rogue(text))]);
        assert_eq!((changed.puzzle, changed.starts), (rogue(expected), notes));
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let puzzle = rogue(&"#".repeat(2048));
    let dungeon = Dungeon::from_rows(&[[None]], 1, Stop::Anywhere).unwrap();
    let mut selection = select(puzzle.clone(), area(0, 2047, 1, 1));
    for (change, code) in [
        (Change::Paste(&rogue("$$")), ErrorCode::Limit),
        (Change::Paste(&dungeon.into()), ErrorCode::InvalidPuzzle),
        (Change::Splice(Splice::InsertLeft), ErrorCode::Limit),
        (Change::Splice(Splice::DeleteRows), ErrorCode::InvalidPuzzle),
    ] {
        assert_eq!(selection.change(change).unwrap_err().code, code);
        assert_eq!(selection.outcome().puzzle, puzzle);
    }
}

fn grids<T: Clone + std::fmt::Debug>(
    item: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Vec<Vec<T>>> {
    (1..7usize, 1..7usize).prop_flat_map(move |(rows, cols)| vec(vec(item.clone(), cols), rows))
}

/// A map with one start, or a dungeon, and an area on it.
fn selections() -> impl Strategy<Value = (Puzzle, Area)> {
    let glyphs = one_of("... ###$$abchpxZ*&".chars().collect::<Vec<_>>());
    let maps = (grids(glyphs), 0..60usize, 0..60usize).prop_map(|(mut rows, row, col)| {
        let (row, col) = (row % rows.len(), col % rows[0].len());
        rows[row][col] = '@';
        Map::from_rows(&rows.iter().map(String::from_iter).collect::<Vec<_>>()).unwrap().into()
    });
    let amounts = || one_of(&[0, 0, 1, 2, 3, 1500, Room::MAX_VALUE][..]);
    let room = (amounts(), amounts()).prop_map(|(gold, damage)| Room::new(gold, damage));
    let dungeons = grids(proptest::option::weighted(0.8, room).boxed())
        .prop_map(|rows| Dungeon::from_rows(&rows, 7, Stop::DeadEnd).unwrap().into());
    (prop_oneof![maps, dungeons], [0..60u32, 0..60, 0..60, 0..60]).prop_map(
        |(puzzle, [top, left, height, width]): (Puzzle, _)| {
            let (rows, cols) = puzzle.drawing().size();
            let (top, left) = (top % rows, left % cols);
            (puzzle, area(top, left, 1 + height % (rows - top), 1 + width % (cols - left)))
        },
    )
}

fn offsets() -> impl Strategy<Value = Offset> {
    (-7..8, -7..8)
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_selection_that_comes_back_leaves_no_trace(
        (puzzle, area) in selections(),
        offsets in vec(offsets(), 1..5),
    ) {
        prop_assume!((area.rows, area.cols) != puzzle.drawing().size());
        let mut changes: Vec<_> = offsets.into_iter().map(Change::Move).collect();
        let moved = after(&puzzle, area, &changes);
        if moved.starts.is_empty() {
            prop_assert_eq!(faces(&moved.puzzle, moved.area), faces(&puzzle, area));
        }
        let Area { top, left, .. } = moved.area;
        changes.push(Change::Move((area.top as i32 - top as i32, area.left as i32 - left as i32)));
        prop_assert_eq!(after(&puzzle, area, &changes).puzzle, puzzle);
    }

    #[test]
    fn turning_back_leaves_no_trace((puzzle, area) in selections()) {
        let [right, left] = [Turn::RotateRight, Turn::RotateLeft].map(Change::Turn);
        for turns in [&[right, left][..], &[left, right], &[right; 4]] {
            prop_assert_eq!(&after(&puzzle, area, turns).puzzle, &puzzle);
        }
    }

    #[test]
    fn changes_to_the_board_have_inverses((puzzle, area) in selections(), (down, right) in offsets()) {
        let [across, over, clockwise, back] = TURNS.map(Change::Turn);
        let spliced = |first, second| (area, vec![Change::Splice(first), Change::Splice(second)]);
        for (area, changes) in [
            (area, vec![across, over, across, over]),
            (EVERYTHING, vec![clockwise, back]),
            (EVERYTHING, vec![clockwise, clockwise, across, over]),
            (EVERYTHING, vec![Change::Move((down, right)), Change::Move((-down, -right))]),
            spliced(Splice::InsertAbove, Splice::DeleteRows),
            spliced(Splice::InsertBelow, Splice::DeleteRows),
            spliced(Splice::InsertLeft, Splice::DeleteColumns),
            spliced(Splice::InsertRight, Splice::DeleteColumns),
        ] {
            prop_assert_eq!(&after(&puzzle, area, &changes).puzzle, &puzzle, "{:?}", changes);
        }
    }

    #[test]
    fn a_copy_pasted_in_its_place_changes_nothing((puzzle, area) in selections()) {
        let copy = select(puzzle.clone(), area).copy();
        prop_assert_eq!(copy.drawing().size(), (area.rows, area.cols));
        prop_assert_eq!(faces(&copy, EVERYTHING), faces(&puzzle, area));
        let pasted = after(&puzzle, area, &[Change::Paste(&copy)]);
        prop_assert_eq!((pasted.puzzle, pasted.starts), (puzzle, vec![]));
    }

    #[test]
    fn the_start_is_never_lost_or_doubled(
        (puzzle, area) in selections(),
        steps in vec((offsets(), one_of(&TURNS[..])), 1..4),
    ) {
        let copy = select(puzzle.clone(), area).copy();
        let mut selection = select(puzzle.clone(), area);
        for (offset, turn) in steps {
            for change in [Change::Move(offset), Change::Turn(turn), Change::Paste(&copy)] {
                selection.change(change)?;
                prop_assert_eq!(starts(&selection.outcome().puzzle), starts(&puzzle));
            }
        }
    }
}
