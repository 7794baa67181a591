//! The recorder, and a team in one thread under a seeded scheduler that delays its mail and loses
//! its helpers.

use std::collections::VecDeque;

use goldtrail_core::Puzzle;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::Grid;
use goldtrail_core::random::Random;
use goldtrail_core::rogue::Map;
use goldtrail_core::verdict::check;

use super::recorder::Recorder;
use super::team::{Helper, HelperId, Lead};
use super::{Solution, SolveOptions, Solver};

struct Worker {
    id: HelperId,
    helper: Helper,
    inbox: VecDeque<Vec<u8>>,
    outbox: VecDeque<Vec<u8>>,
}

fn mail(message: Option<impl serde::Serialize>) -> Option<Vec<u8>> {
    message.map(|message| postcard::to_allocvec(&message).unwrap())
}

/// Returns the team's answer, and how many messages reached the lead.
fn run_team(puzzle: &Puzzle, options: &SolveOptions, alone: &Solution) -> (Solution, u32) {
    let mut random = Random::new(options.seed);
    let mut lead = Lead::new(puzzle, options).unwrap();
    let mut workers: Vec<Worker> = Vec::new();
    let (mut next_id, mut heard) = (0, 0);
    loop {
        let progress = lead.advance(random.below(3000) as u64);
        let range = progress.value.min(progress.bound)..=progress.value.max(progress.bound);
        assert!(!progress.ready || range.contains(&alone.bound), "seed {}", options.seed);
        if progress.optimal {
            return (lead.solver.solution(), heard);
        }
        if workers.len() < lead.room_for_helpers().min(3) {
            let helper = Helper::new(puzzle, options, next_id).unwrap();
            workers.push(Worker { id: next_id, helper, inbox: [].into(), outbox: [].into() });
            next_id += 1;
        }
        let at = random.below(workers.len());
        let Some(Worker { id, helper, inbox, outbox }) = workers.get_mut(at) else { continue };
        inbox.extend(mail(lead.orders(*id)));
        helper.advance(random.below(6000) as u64);
        outbox.extend(mail(helper.report()));
        match random.below(1000) {
            0 => lead.dismiss(workers.swap_remove(at).id),
            1..200 => inbox.pop_front().into_iter().for_each(|mail| {
                helper.receive(postcard::from_bytes(&mail).unwrap());
            }),
            200..400 => outbox.pop_front().into_iter().for_each(|mail| {
                lead.receive(*id, postcard::from_bytes(&mail).unwrap());
                heard += 1;
            }),
            _ => {}
        }
    }
}

fn dungeon(random: &mut Random) -> Puzzle {
    let (side, largest) = (random.between(6, 10), [9, 9, 1_000_000][random.below(3)]);
    let mut room = |_| {
        let room = Room::new(random.between(0, largest), random.between(0, largest));
        random.chance(93).then_some(room)
    };
    let rooms = Grid::from_items(side, side, (0..side * side).map(&mut room).collect());
    let stop = [Stop::Anywhere, Stop::DeadEnd][random.below(2)];
    Dungeon::new(rooms, (largest * side * random.between(1, 3) / 2).into(), stop).unwrap().into()
}

fn rogue(random: &mut Random) -> Puzzle {
    let mut row = |_| (0..24).map(|_| char::from(b"$...#"[random.below(5)])).collect();
    let mut rows: Vec<String> = (0..24).map(&mut row).collect();
    rows[6].replace_range(6..7, "@");
    Puzzle::Rogue(Map::from_rows(&rows).unwrap())
}

fn prove_alone(puzzle: &Puzzle, options: &SolveOptions) -> Solution {
    let mut solver = Solver::new(puzzle, options).unwrap();
    while !solver.advance(1_000_000).optimal {}
    solver.solution()
}

fn assert_teams_agree(draw: fn(&mut Random) -> Puzzle, quick: u64) {
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(quick, |cases| cases.parse().unwrap());
    let mut messages = 0;
    for seed in 0..cases + cases / 3 {
        let puzzle = draw(&mut Random::new(seed));
        let mut options = SolveOptions { seed, ..SolveOptions::default() };
        if seed < cases && seed % 3 == 0 {
            options.prefix = prove_alone(&puzzle, &options).path.into_iter().take(2).collect();
        }
        if seed >= cases {
            // The pin lies on a detour, so some path meets both lists.
            let free = prove_alone(&puzzle, &options).path;
            options.avoid = free.iter().copied().filter(|&cell| cell != free[0]).take(2).collect();
            options.through = prove_alone(&puzzle, &options).path.pop().into_iter().collect();
            options.avoid.pop();
        }
        let alone = prove_alone(&puzzle, &options);
        let (team, heard) = run_team(&puzzle, &options, &alone);
        let verdict = check(&puzzle, &team.path).unwrap();
        assert_eq!((verdict.fault, verdict.gold, team.bound), (None, alone.gold, alone.bound));
        assert!(team.path.starts_with(&options.prefix));
        messages += u64::from(heard);
    }
    assert!(messages > cases, "{messages}");
}

#[test]
fn a_team_proves_what_one_search_does_in_a_dungeon() {
    assert_teams_agree(dungeon, 40);
}

#[test]
fn a_team_proves_what_one_search_does_on_a_rogue_map() {
    assert_teams_agree(rogue, 40);
}

#[test]
fn a_record_is_short_and_closes_in_on_the_path_that_the_solver_finds() {
    let mut stages = 0;
    for seed in 0..20 {
        let puzzle = [dungeon, rogue][seed as usize % 2](&mut Random::new(seed));
        let mut recorder = Recorder::new(&puzzle).unwrap();
        while !recorder.advance(10_000).optimal {}
        let gaps = recorder.stages.iter().map(|it| it.progress.value.abs_diff(it.progress.bound));
        assert!(gaps.is_sorted_by(|a, b| a > b) && recorder.stages.len() < 100);
        for stage in &recorder.stages {
            let verdict = check(&puzzle, &stage.path).unwrap();
            assert_eq!((verdict.fault, verdict.gold), (None, stage.progress.gold));
        }
        stages += recorder.stages.len();
        let last = recorder.stages.pop().unwrap();
        assert!(last.progress.optimal);
        assert_eq!(last.path, prove_alone(&puzzle, &SolveOptions::default()).path);
    }
    assert!(stages > 60, "{stages}");
}
