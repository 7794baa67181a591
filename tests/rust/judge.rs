//! The native judge, and `explain`. tests/node/judge.test.js breaks solutions in many more ways.

use goldtrail::{
    Answer, Cell, Dungeon, FigureOptions, JudgeOptions, Kind, Map, Mistake, Obstacle, Puzzle,
    explain, judge, rogue_gold, to_svg,
};
use proptest::prelude::*;

use crate::common::{prove, seeded};

fn coins(rows: &[String]) -> u64 {
    rogue_gold(&Map::from_rows(rows).unwrap()).unwrap()
}

#[test]
fn the_solver_passes() {
    let solver = |puzzle: &Puzzle| prove(puzzle, &Default::default()).gold;
    for kind in [Kind::Dungeon, Kind::Rogue] {
        let judgement = judge(kind, solver, &JudgeOptions::default()).unwrap();
        assert_eq!(judgement.failure, None);
        assert!(judgement.cases > 1000);
    }
}

#[test]
fn one_more_health_is_named_and_shrunk_to_a_room() {
    let tougher = |puzzle: &Puzzle| {
        let Puzzle::Dungeon(it) = puzzle else { unreachable!() };
        let row = |row| (0..it.cols()).map(|col| it.room(Cell::new(row, col))).collect();
        let rows: Vec<Vec<_>> = (0..it.rows()).map(row).collect();
        let dungeon = Dungeon::from_rows(&rows, it.hp() + 1, it.stop()).unwrap();
        prove(&Puzzle::Dungeon(dungeon), &Default::default()).gold
    };
    let failure = judge(Kind::Dungeon, tougher, &Default::default()).unwrap().failure.unwrap();
    assert_eq!(failure.puzzle, "hp 1\n1/1".parse().unwrap());
    assert_eq!((failure.got, failure.mistake), (Answer::Number(1.0), Some(Mistake::LivesAtZero)));
}

#[test]
fn a_panic_is_a_failure() {
    let judgement = judge(Kind::Rogue, |_| panic!("on purpose"), &Default::default()).unwrap();
    let failure = judgement.failure.unwrap();
    assert_eq!((failure.got, failure.puzzle.to_string().as_str()), (Answer::Failed, "@"));
}

#[test]
fn a_figure_counts_the_coins_that_can_be_had() {
    let mut options = FigureOptions::default();
    options.lost = true;
    assert!(to_svg(&"$@.g$#$".parse().unwrap(), &options).unwrap().contains("1 of 3 coins"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_lost_coin_is_freed_by_removing_its_monsters(
        mut rows in prop::collection::vec("[...#$g]{7}", 1..6),
    ) {
        rows[0].replace_range(..1, "@");
        let lost = |rows: &[String]| explain(&Puzzle::Rogue(Map::from_rows(rows).unwrap())).unwrap().lost;
        let all = rows.concat().matches('$').count();
        prop_assert_eq!((all - lost(&rows).len()) as u64, coins(&rows));
        let unguarded: Vec<String> = rows.iter().map(|row| row.replace('g', ".")).collect();
        for coin in lost(&rows) {
            let is_lost = |rows: &[String]| lost(rows).iter().any(|it| it.cell == coin.cell);
            prop_assert_eq!(coin.code == Obstacle::WalledOff, is_lost(&unguarded));
            let mut freed = rows.clone();
            for &Cell { row, col } in &coin.monsters {
                freed[row as usize].replace_range(col as usize..=col as usize, ".");
            }
            prop_assert_eq!(coin.code == Obstacle::WalledOff, is_lost(&freed));
        }
    }
}
