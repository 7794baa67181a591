//! The worked example in docs/solvers.md: its dungeon must give the reports that the page lists.

use goldtrail::{Cell, Dungeon, Puzzle, Room, SolveOptions, Solver, Stop};

const PAGE: &str = include_str!("../../docs/solvers.md");

/// The body of the table whose heading row starts with `heading`, without its first column.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = PAGE.lines().skip_while(|line| !line.starts_with(heading)).skip(2);
    let cells = |line: &'static str| line.split_terminator('|').skip(2).map(str::trim).collect();
    lines.take_while(|line| line.starts_with('|')).map(cells).collect()
}

fn dungeon() -> Dungeon {
    let room = |text: &&str| {
        let (gold, damage) = text.split_once(" / ").unwrap();
        Some(Room::new(gold.parse().unwrap(), damage.parse().unwrap()))
    };
    let rows: Vec<Vec<_>> =
        table("| Gold / damage |").iter().map(|row| row.iter().map(room).collect()).collect();
    let (_, from_health) = PAGE.split_once("The hero has ").unwrap();
    let health = from_health.split(' ').next().unwrap().parse().unwrap();
    Dungeon::from_rows(&rows, health, Stop::Anywhere).unwrap()
}

fn name(cell: &Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.row as u8), cell.col + 1)
}

#[test]
fn the_solver_takes_the_steps_that_the_manual_shows() {
    let mut solver = Solver::new(&Puzzle::Dungeon(dungeon()), &SolveOptions::default()).unwrap();
    let mut reports = Vec::new();
    // One unit of work at a time, so that no step's report is missed.
    let mut work = 0;
    while !solver.solution().optimal {
        solver.advance(std::mem::replace(&mut work, 1));
        let best = solver.solution();
        let path: Vec<String> = best.path.iter().map(name).collect();
        reports.push(vec![path.join(" "), best.gold.to_string(), best.bound.to_string()]);
        reports.dedup();
    }
    assert_eq!(reports, table("| After |"));
}
