//! The solver module: searching, checking and generating. JavaScript keeps the clock.

mod arrays;
mod lesson;
mod recorder;
mod review;

use goldtrail_core::js::{Outcome, named, typed};
use goldtrail_core::verdict::Verdict;
use goldtrail_core::{Kind, Puzzle, verdict};
use goldtrail_solve::generate::{GenerateOptions, GeneratorVersion};
use goldtrail_solve::search::Progress;
use goldtrail_solve::solver::team::{HelperId, Lead};
use goldtrail_solve::solver::{SolveOptions, team};
use goldtrail_solve::{Difficulty, dungeon, generate, rogue};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::web::path::{from_pairs, to_pairs};
use crate::web::snapshot::{pack, unpack};

/// A resumable search.
#[wasm_bindgen]
pub struct Search(Lead);

/// `seed` is a safe integer.
fn options(seed: f64, cells: [&[u32]; 3]) -> SolveOptions {
    let mut options = SolveOptions::default();
    options.seed = seed as i64 as u64;
    [options.prefix, options.through, options.avoid] = cells.map(from_pairs);
    options
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        snapshot: &[u8],
        seed: f64,
        prefix: &[u32],
        through: &[u32],
        avoid: &[u32],
    ) -> Outcome<Search> {
        Ok(Self(Lead::new(&unpack(snapshot)?, &options(seed, [prefix, through, avoid]))?))
    }

    /// Searches for `work` more units, and says how far the search has come.
    pub fn advance(&mut self, work: u32) -> Outcome<Ts<Progress>> {
        Ok(typed(&self.0.advance(work.into())))
    }

    /// The best path so far.
    pub fn path(&self) -> Vec<u32> {
        to_pairs(self.0.solver.solution().path)
    }

    /// Whether some path so far meets the conditions. If none does and the run is over, it throws why.
    #[wasm_bindgen(js_name = hasPath)]
    pub fn has_path(&self, is_over: bool) -> Outcome<bool> {
        match self.0.solver.require_path() {
            Err(why) if is_over => Err(why.into()),
            outcome => Ok(outcome.is_ok()),
        }
    }

    /// The best path's gold, if it is proven the most.
    #[wasm_bindgen(js_name = provenGold)]
    pub fn proven_gold(&self) -> Outcome<f64> {
        Ok(self.0.solver.solution().proven_gold()? as f64)
    }

    #[wasm_bindgen(js_name = roomForHelpers)]
    pub fn room_for_helpers(&self) -> usize {
        self.0.room_for_helpers()
    }

    /// The next mail for a helper, if any is due.
    #[wasm_bindgen(js_name = mailFor)]
    pub fn mail_for(&mut self, helper: HelperId) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.orders(helper)?).ok()
    }

    pub fn receive(&mut self, helper: HelperId, mail: &[u8]) -> Outcome<()> {
        self.0.receive(helper, postcard::from_bytes(mail).map_err(|_| DAMAGED_MAIL)?);
        Ok(())
    }

    pub fn dismiss(&mut self, helper: HelperId) {
        self.0.dismiss(helper);
    }
}

const DAMAGED_MAIL: &str = "a worker's message is damaged";

/// Another worker's part in a search.
#[wasm_bindgen]
pub struct Helper(team::Helper);

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new(
        snapshot: &[u8],
        seed: f64,
        prefix: &[u32],
        through: &[u32],
        avoid: &[u32],
        id: HelperId,
    ) -> Outcome<Helper> {
        Ok(Self(team::Helper::new(
            &unpack(snapshot)?,
            &options(seed, [prefix, through, avoid]),
            id,
        )?))
    }

    /// Returns false if it must wait for mail.
    pub fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work.into()) > 0
    }

    /// The next mail for the search that it helps, if any is due.
    pub fn mail(&mut self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.report()?).ok()
    }

    pub fn receive(&mut self, mail: &[u8]) -> Outcome<()> {
        self.0.receive(postcard::from_bytes(mail).map_err(|_| DAMAGED_MAIL)?);
        Ok(())
    }
}

#[wasm_bindgen]
pub fn check(snapshot: &[u8], path: &[u32]) -> Outcome<Ts<Verdict>> {
    Ok(typed(&verdict::check(&unpack(snapshot)?, &from_pairs(path))?))
}

/// Gives the snapshot of the puzzle of a `day`, or else of a `seed`. A side that is left out has
/// the kind's default.
#[wasm_bindgen]
pub fn generate(
    kind: &Ts<Kind>,
    difficulty: &Ts<Difficulty>,
    version: u8,
    day: Option<u32>,
    seed: Option<String>,
    rows: Option<u32>,
    cols: Option<u32>,
) -> Outcome<Vec<u8>> {
    let (kind, difficulty) = (named(kind)?, named(difficulty)?);
    let version = if version == 2 { GeneratorVersion::V2 } else { GeneratorVersion::V1 };
    let mut options = match day {
        Some(day) => GenerateOptions::daily(kind, difficulty, day, version),
        None => GenerateOptions::new(kind, seed.unwrap_or_default()),
    };
    (options.difficulty, options.version) = (difficulty, version);
    options.rows = rows.unwrap_or(options.rows);
    options.cols = cols.unwrap_or(options.cols);
    Ok(pack(&generate::generate(&options)?))
}

/// The coins that can be collected on a rogue map.
#[wasm_bindgen(js_name = rogueGold)]
pub fn rogue_gold(snapshot: &[u8]) -> Outcome<f64> {
    let Puzzle::Rogue(map) = unpack(snapshot)? else { return Err("not a map".into()) };
    Ok(rogue::rogue_gold(&map)? as f64)
}

/// Gives the snapshot of a rogue map with more coins and monsters.
#[wasm_bindgen]
pub fn scatter(snapshot: &[u8], coins: usize, monsters: usize, seed: u32) -> Outcome<Vec<u8>> {
    let Puzzle::Rogue(map) = unpack(snapshot)? else { return Err("not a map".into()) };
    Ok(pack(&rogue::scatter::scatter(&map, coins, monsters, seed.into()).into()))
}

/// What greedy play brings out of a dungeon.
#[wasm_bindgen(js_name = greedyGold)]
pub fn greedy_gold(snapshot: &[u8]) -> Outcome<f64> {
    let Puzzle::Dungeon(rooms) = unpack(snapshot)? else { return Err("not a dungeon".into()) };
    Ok(dungeon::greedy::greedy_gold(&rooms) as f64)
}
