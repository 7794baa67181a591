//! Runs a search in slices, and prints the gap as it closes: `cargo run --example progress`

use goldtrail::{Difficulty, GenerateOptions, Kind, SolveOptions, Solver, generate};

const WORK_A_SLICE: u64 = 100_000;

fn main() -> Result<(), goldtrail::Error> {
    let mut request = GenerateOptions::new(Kind::Dungeon, "progress");
    (request.rows, request.cols, request.difficulty) = (12, 12, Difficulty::Hard);
    let puzzle = generate(&request)?;
    println!("{puzzle}\n");

    let mut solver = Solver::new(&puzzle, &SolveOptions::default())?;
    let mut shown = None;
    loop {
        let progress = solver.advance(WORK_A_SLICE);
        let gap = Some((progress.value, progress.bound));
        if progress.ready && gap != shown {
            println!("found {}, and no path has more than {}", progress.value, progress.bound);
            shown = gap;
        }
        if progress.over {
            return Ok(());
        }
    }
}
