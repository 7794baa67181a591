//! Each engine and bound alone: against brute force, and against the prover on larger dungeons.

use goldtrail_core::Puzzle;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::random::Random;
use goldtrail_core::verdict::check;

use super::backtrack::{Backtracker, Backtracking, Move, Reason};
use super::best::Best;
use super::engines::engines;
use super::graph::Graph;
use super::prizes::{PrizeRoutes, PrizeSearch};
use super::rooms::Rooms;
use super::shared::Shared;
use super::{blocks, first_paths, knapsack};
use crate::search::Engine;
use crate::search::route::BranchAndCut;
use crate::work::Meter;

fn cases(quick: u64) -> std::ops::Range<u64> {
    0..std::env::var("GOLDTRAIL_CASES").map_or(quick, |cases| cases.parse().unwrap())
}

fn random_dungeon(seed: u64, least_side: usize, most_side: usize) -> Dungeon {
    let mut random = Random::new(seed);
    let [rows, cols] = [0; 2].map(|_| least_side + random.below(most_side - least_side + 1));
    let (largest, holes) = ([2, 10, 1_000_001][random.below(3)], random.below(4));
    let mut room = |_| {
        let [gold, damage] = [0; 2].map(|_| random.below(largest) as u32);
        (random.below(10) >= holes).then_some(Room::new(gold, damage))
    };
    let rooms =
        Grid::from_items(rows as u32, cols as u32, (0..rows * cols).map(&mut room).collect());
    let hp = random.below(largest * rows * cols / 2) as i64;
    Dungeon::new(rooms, hp, [Stop::Anywhere, Stop::DeadEnd][random.below(2)]).unwrap()
}

fn brute_force(dungeon: &Dungeon, walk: &Walk) -> u64 {
    let onward = dungeon.rooms.cells().filter(|&to| dungeon.may_step(walk, to).is_ok()).map(|to| {
        let mut walk = walk.clone();
        dungeon.step(&mut walk, to).unwrap();
        brute_force(dungeon, &walk)
    });
    onward.chain(dungeon.may_stop(walk).map(|()| walk.gold)).max().unwrap_or(0)
}

/// Runs only the named engines, to a proof or for `work`.
fn best_of(rooms: &Rooms, names: &[&str], work: u64) -> Best {
    let mut shared = Shared::new(rooms.clone(), Best::default());
    (shared.price, shared.graph) = (knapsack::knapsack(rooms).price, Graph::new(rooms));
    if names[0] == "patches" {
        (0..first_paths::SNAKES).for_each(|which| shared.offer(&first_paths::snake(rooms, which)));
    }
    let (mut engines, mut spent) = (engines(&shared, 0).only(names), 0);
    while spent < work && shared.best.gold < shared.bound {
        let mut meter = Meter::default();
        spent += if engines.step(&mut shared, &mut meter) { meter.spent() } else { work - spent };
        shared.tighten(shared.prover.as_ref().map_or(i64::MAX, BranchAndCut::bound));
    }
    shared.best
}

/// The same, and returns the refereed gold.
fn run(dungeon: &Dungeon, rooms: &Rooms, names: &[&str], work: u64) -> u64 {
    let best = best_of(rooms, names, work);
    let verdict = check(&Puzzle::Dungeon(dungeon.clone()), &rooms.cells_of(&best.path)).unwrap();
    assert_eq!((verdict.fault, verdict.gold), (None, best.gold as u64 * rooms.gold_unit));
    verdict.gold
}

/// Holds everything against `optimum`, and requires each heuristic to find it fairly often.
fn assert_engines_agree(
    dungeons: impl Iterator<Item = Dungeon>,
    optimum: fn(&Dungeon, &Rooms) -> u64,
) {
    let (mut tried, mut hits) = (0, [0; 2]);
    for dungeon in dungeons {
        let rooms = Rooms::new(&dungeon, &dungeon.begin());
        let optimum = if rooms.open.is_empty() { continue } else { optimum(&dungeon, &rooms) };
        for bound in [knapsack::knapsack(&rooms).bound, blocks::bound(&rooms)] {
            assert!(bound as u64 * rooms.gold_unit >= optimum, "{dungeon:?}");
        }
        for engines in [&["prover"][..], &["prover", "rounding"]] {
            assert_eq!(run(&dungeon, &rooms, engines, u64::MAX), optimum, "{dungeon:?}");
        }
        for (engine, hits) in ["restarts", "patches"].into_iter().zip(&mut hits) {
            let gold = run(&dungeon, &rooms, &[engine], 20_000 * rooms.open.len() as u64);
            assert!(gold <= optimum, "{dungeon:?}");
            *hits += u32::from(gold == optimum);
        }
        tried += 1;
    }
    assert!(hits.iter().all(|&hits| 3 * hits > tried), "{hits:?} of {tried}");
}

#[test]
fn engines_agree_with_brute_force() {
    let dungeons = cases(300).map(|seed| random_dungeon(seed, 1, 4));
    assert_engines_agree(dungeons, |dungeon, _| brute_force(dungeon, &dungeon.begin()));
}

#[test]
fn engines_agree_with_each_other() {
    let dungeons = cases(40).map(|seed| random_dungeon(seed, 5, 7));
    assert_engines_agree(dungeons, |dungeon, rooms| {
        run(dungeon, rooms, &["prover", "rounding", "restarts"], u64::MAX)
    });
}

#[test]
fn the_prover_agrees_with_backtracking_on_symmetric_art() {
    for seed in cases(300) {
        let (mut dungeon, mut random) = (random_dungeon(seed, 4, 5), Random::new(!seed));
        let (rows, cols, turn) = (dungeon.rows(), dungeon.cols(), random.below(3));
        for cell @ Cell { row, col } in dungeon.rooms.cells() {
            let (top, left) = (row.min(rows - 1 - row), col.min(cols - 1 - col));
            let [row, col] = [[top, col], [row, left], [top, left]][turn];
            dungeon.rooms[cell] = dungeon.rooms[Cell::new(row, col)];
        }
        let mut walk = stroll(&dungeon, &mut random);
        // A room to visit gets more gold, which breaks the symmetry as one to avoid does.
        let cell = dungeon.rooms.cell_at(random.below((rows * cols) as usize));
        dungeon.rooms[cell].iter_mut().for_each(|room| room.gold += u32::from(seed % 7 == 0));
        let avoid = Some(cell).filter(|&cell| seed % 7 == 1 && !walk.visited[cell]);
        walk.health = walk.health * 2 / 3 + 1;
        let rooms = Rooms::avoiding(&dungeon, walk, avoid.as_slice());
        let [proven, tried] = ["prover", "backtracking"].map(|it| best_of(&rooms, &[it], u64::MAX));
        assert_eq!(proven.gold, tried.gold, "seed {seed}");
    }
}

/// A random dungeon with the gold taken out of all but a few rooms, and often a prefix walked.
fn few_prizes(seed: u64, least_side: usize, most_side: usize) -> (Dungeon, Walk) {
    let mut dungeon = random_dungeon(seed, least_side, most_side);
    let mut random = Random::new(!seed);
    let (count, prizes) = (dungeon.rooms.items().len(), 1 + random.below(9));
    for cell in dungeon.rooms.cells() {
        if let Some(room) = dungeon.rooms[cell].as_mut().filter(|_| random.below(count) >= prizes) {
            room.gold = 0;
        }
    }
    let walk = stroll(&dungeon, &mut random);
    (dungeon, walk)
}

/// Up to three legal steps, or none.
fn stroll(dungeon: &Dungeon, random: &mut Random) -> Walk {
    let mut walk = dungeon.begin();
    for _ in 0..random.below(6).saturating_sub(2) {
        let may_step = |&to: &Cell| dungeon.may_step(&walk, to).is_ok();
        let doors: Vec<Cell> = dungeon.rooms.cells().filter(may_step).collect();
        if let Some(&door) = doors.get(random.below(doors.len())) {
            dungeon.step(&mut walk, door).unwrap();
        }
    }
    walk
}

/// Runs an engine alone. Returns whether it ended with a proof.
fn proves(rooms: &Rooms, optimum: i64, seed: u64, mut engine: impl Engine<Shared>) -> bool {
    let mut shared = Shared::new(rooms.clone(), Best::default());
    let mut spent = 0;
    while spent < 20_000_000 {
        let mut meter = Meter::default();
        // Some searches pause at every chance.
        meter.add(if seed.is_multiple_of(4) { 1_000_000 } else { 0 });
        let before = meter.spent();
        engine.step(&mut shared, &mut meter);
        let (best, bound) = (&shared.best, shared.bound.max(shared.best.gold));
        spent += 1 + meter.spent() - before;
        assert!(best.gold <= optimum && optimum <= bound, "seed {seed}");
        if best.gold == bound {
            return true;
        }
    }
    false
}

/// Counts the proofs by the search over sets of prizes, and by that over routes between them.
fn count_prize_proofs(rooms: &Rooms, optimum: i64, seed: u64, proven: &mut [u32; 2]) {
    proven[0] += u32::from(proves(rooms, optimum, seed, PrizeSearch::new(rooms).unwrap()));
    proven[1] += u32::from(proves(rooms, optimum, seed, PrizeRoutes::new(rooms).unwrap()));
}

#[test]
fn backtracking_proves_what_brute_force_finds() {
    for seed in cases(600) {
        let dungeon = random_dungeon(seed, 1, 4);
        let walk = stroll(&dungeon, &mut Random::new(!seed));
        let rooms = Rooms::new(&dungeon, &walk);
        let optimum = brute_force(&dungeon, &walk).saturating_sub(walk.gold) / rooms.gold_unit;
        assert!(proves(&rooms, optimum as i64, 1, Backtracker::new(&rooms, Random::new(seed))));
    }
}

#[test]
fn backtracking_to_watch_gives_true_reasons_and_prunes_most_moves() {
    let mut moves = [0; 2];
    for (dungeon, prunes) in cases(300).map(|case| (random_dungeon(case / 2, 1, 4), case % 2 == 1))
    {
        let (mut search, mut walks) = (Backtracking::new(&dungeon, prunes), vec![dungeon.begin()]);
        while let Some(made) = search.next() {
            let mut walk = walks[walks.len() - 1].clone();
            moves[usize::from(prunes)] += 1;
            match made {
                Move::Advance { cell, is_best } => {
                    dungeon.step(&mut walk, cell).unwrap();
                    assert_eq!(is_best, search.path() == search.best_path());
                    walks.push(walk);
                }
                Move::Retreat { cell, reason } => {
                    assert_eq!(walks.pop().unwrap().at, Some(cell));
                    let is_stuck =
                        dungeon.rooms.cells().all(|to| dungeon.may_step(&walk, to).is_err());
                    if let Reason::CannotBeat { gold, at_most, best } = reason {
                        assert!(prunes && gold == walk.gold && gold + at_most <= best);
                        assert!(brute_force(&dungeon, &walk) <= gold + at_most);
                    } else {
                        assert_eq!(is_stuck, reason == Reason::NoWayOn);
                    }
                }
            }
        }
        assert_eq!(search.best_gold(), brute_force(&dungeon, &dungeon.begin()));
    }
    assert!(moves[0] > 2 * moves[1], "{moves:?}");
}

#[test]
fn the_searches_over_prizes_agree_with_brute_force() {
    let (mut tried, mut proven) = (0, [0; 2]);
    for seed in cases(1500) {
        let (dungeon, walk) = few_prizes(seed, 2, 4 + usize::from(seed.is_multiple_of(50)));
        let rooms = Rooms::new(&dungeon, &walk);
        let optimum = brute_force(&dungeon, &walk).saturating_sub(walk.gold) / rooms.gold_unit;
        count_prize_proofs(&rooms, optimum as i64, seed, &mut proven);
        tried += 1;
    }
    assert!(100 * proven[0] >= 99 * tried && 10 * proven[1] >= 9 * tried, "{proven:?} of {tried}");
}

#[test]
fn the_searches_over_prizes_agree_with_the_prover() {
    let (mut tried, mut proven) = (0, [0; 2]);
    for seed in cases(60) {
        let (mut dungeon, _) = few_prizes(seed, 5, 7);
        dungeon.hp /= 3;
        let rooms = Rooms::new(&dungeon, &dungeon.begin());
        if !rooms.open.is_empty() {
            let gold = run(&dungeon, &rooms, &["prover", "rounding"], u64::MAX);
            count_prize_proofs(&rooms, (gold / rooms.gold_unit) as i64, seed, &mut proven);
            tried += 1;
        }
    }
    assert!(10 * proven[0] >= 9 * tried && 2 * proven[1] >= tried, "{proven:?} of {tried}");
}

#[test]
fn patches_find_a_dead_end_where_there_are_few() {
    // Among lethal pillars, hardly any path can reach a dead end.
    let room = |at: u32| {
        let is_pillar = at % 2 == 1 && at / 48 % 2 == 1;
        Some(if is_pillar { Room::new(0, 999) } else { Room::new(1 + at % 7, 0) })
    };
    let grid = Grid::from_items(48, 48, (0..48 * 48).map(room).collect());
    let dungeon = Dungeon::new(grid, 10, Stop::DeadEnd).unwrap();
    let rooms = Rooms::new(&dungeon, &dungeon.begin());
    assert!(run(&dungeon, &rooms, &["patches"], 600_000_000) > 0);
}

/// For each cell, the most gold on a path that visits it, and on one that does not.
fn best_with_and_without(dungeon: &Dungeon, walk: &Walk, best: &mut [[u64; 2]]) {
    if dungeon.may_stop(walk).is_ok() {
        for (best, &visited) in best.iter_mut().zip(walk.visited.items()) {
            best[usize::from(!visited)] = best[usize::from(!visited)].max(walk.gold);
        }
    }
    for to in dungeon.rooms.cells().filter(|&to| dungeon.may_step(walk, to).is_ok()) {
        let mut walk = walk.clone();
        dungeon.step(&mut walk, to).unwrap();
        best_with_and_without(dungeon, &walk, best);
    }
}

#[test]
fn what_a_search_shows_of_each_room_holds_for_every_better_path() {
    let (mut useless, mut needed) = (0, 0);
    for dungeon in cases(200).map(|seed| random_dungeon(seed, 3, 4)) {
        let mut best = vec![[0; 2]; dungeon.rooms.items().len()];
        best_with_and_without(&dungeon, &dungeon.begin(), &mut best);
        let mut search = super::search(&dungeon, &[], 0);
        while !search.progress().optimal {
            let (insight, gold) = (search.insight(), search.progress().gold);
            for (at, &[with, without]) in best.iter().enumerate().take(insight.useless.len()) {
                assert!(insight.useless[at] == 0 || with <= gold, "{dungeon:?}");
                assert!(insight.needed[at] == 0 || without <= gold, "{dungeon:?}");
                useless += u32::from(insight.useless[at] != 0 && with > 0);
                needed += u32::from(insight.needed[at]);
            }
            search.step();
        }
    }
    assert!(useless > 0 && needed > 0, "{useless} {needed}");
}
