//! Lists the best orders of the coins, by where each first parts from a known one.
//!
//! Two best walks that have taken the same coins in the same order have used the same turns, or the
//! slower could be shortened. So a rival may as well follow a known walk to the last coin that they
//! share, and then take a shortest leg, over no new coin, to a different one. Each such beginning is
//! given to the solver as a prefix, until its bound passes the best turns or its walk meets them.
//! A rival's own rivals part from it only later, so no order is found twice.

use std::collections::VecDeque;

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::rogue::rules::may_step;
use goldtrail_core::rogue::{Level, Tile};

use super::solve;
use crate::contract::reviewing::{Rival, Rivals};
use crate::search::Search;
use crate::work::Meter;

/// A best walk, and the turns on which others may yet part from it. The last is tried first, since
/// it leaves the least to solve.
struct Known {
    path: Vec<Cell>,
    partings: Vec<usize>,
}

/// A flood from the end of `shared`, which stops at coins.
struct Fork {
    shared: Vec<Cell>,
    /// The map without the coins that `shared` took.
    tiles: Grid<Tile>,
    /// The coin that the known walk takes next.
    usual: Option<Cell>,
    /// The longest leg that leaves a turn for each other coin.
    longest_leg: usize,
    /// The step of [`RING`] that leads back from each cell reached.
    back: Grid<Option<u8>>,
    queue: VecDeque<(Cell, usize)>,
}

pub(super) struct RogueRivals {
    level: Level,
    turns: u64,
    known: Vec<Known>,
    fork: Option<Fork>,
    /// A search, and the turn on which its prefix ends.
    trial: Option<(Box<dyn Search>, usize)>,
    seed: u64,
}

/// Takes the coins on `path` off `tiles`, and returns the turn on which each is first reached.
pub(super) fn collect(tiles: &mut Grid<Tile>, path: &[Cell]) -> Vec<usize> {
    let mut take = |cell| std::mem::replace(&mut tiles[cell], Tile::FLOOR) == Tile::COIN;
    (0..path.len()).filter(|&turn| take(path[turn])).collect()
}

impl Known {
    fn new(level: &Level, path: Vec<Cell>, earliest: usize) -> Self {
        let mut partings = collect(&mut level.tiles.clone(), &path);
        partings.insert(0, 0);
        // With one coin left or none, there is no choice.
        partings.truncate(partings.len().saturating_sub(2));
        partings.retain(|&turn| turn >= earliest);
        Self { path, partings }
    }
}

impl Fork {
    fn new(level: &Level, path: &[Cell], turn: usize) -> Self {
        let (shared, rest) = path.split_at(turn + 1);
        let mut tiles = level.tiles.clone();
        collect(&mut tiles, shared);
        let arrivals = collect(&mut tiles.clone(), rest);
        let mut back = Grid::filled(tiles.rows(), tiles.cols(), None);
        back[path[turn]] = Some(0);
        Self {
            shared: shared.to_vec(),
            usual: arrivals.first().map(|&at| rest[at]),
            longest_leg: rest.len() + 1 - arrivals.len(),
            queue: VecDeque::from([(path[turn], 0)]),
            tiles,
            back,
        }
    }

    /// Floods on, and returns the prefix that leads to the next unusual coin, if it comes to one.
    fn next_prefix(&mut self, meter: &mut Meter) -> Option<Vec<Cell>> {
        while meter.may_continue() {
            let (at, leg) = self.queue.pop_front()?;
            meter.add(60);
            if self.tiles[at] == Tile::COIN {
                if Some(at) != self.usual {
                    return Some(self.prefix_to(at, leg));
                }
            } else if leg < self.longest_leg {
                for (side, &offset) in RING.iter().enumerate() {
                    if let Some(to) = self.tiles.shifted(at, offset)
                        && self.back[to].is_none()
                        && may_step(&self.tiles, at, to).is_ok()
                    {
                        self.back[to] = Some(((side + RING.len() / 2) % RING.len()) as u8);
                        self.queue.push_back((to, leg + 1));
                    }
                }
            }
        }
        None
    }

    fn prefix_to(&self, coin: Cell, leg: usize) -> Vec<Cell> {
        let before = |&at: &Cell| self.tiles.shifted(at, RING[usize::from(self.back[at]?)]);
        let mut prefix = self.shared.clone();
        prefix.extend(std::iter::successors(Some(coin), before).take(leg));
        prefix[self.shared.len()..].reverse();
        prefix
    }
}

impl RogueRivals {
    pub fn new(level: Level, best: &[Cell], seed: u64) -> Self {
        let known = vec![Known::new(&level, best.to_vec(), 0)];
        Self { level, turns: best.len() as u64 - 1, known, fork: None, trial: None, seed }
    }
}

impl Rivals for RogueRivals {
    fn step(&mut self, meter: &mut Meter) -> Rival {
        let cells = self.level.tiles.items().len();
        if let Some((search, parted)) = &mut self.trial {
            meter.add(search.step() as usize);
            let progress = search.progress();
            if progress.ready && progress.value == self.turns {
                let rival = search.path();
                self.known.push(Known::new(&self.level, rival.clone(), *parted));
                self.trial = None;
                return Rival::Found(rival);
            }
            self.trial.take_if(|_| progress.bound > self.turns);
        } else if let Some(fork) = &mut self.fork {
            if let Some(prefix) = fork.next_prefix(meter) {
                meter.add(cells + prefix.len());
                let search = solve::search(self.level.clone(), &prefix, self.seed);
                self.trial = Some((search, prefix.len() - 1));
            }
            self.fork.take_if(|fork| fork.queue.is_empty());
        } else {
            let Some(known) = self.known.last_mut() else { return Rival::NoMore };
            meter.add(cells + known.path.len());
            match known.partings.pop() {
                Some(turn) => self.fork = Some(Fork::new(&self.level, &known.path, turn)),
                None => drop(self.known.pop()),
            }
        }
        Rival::Pending
    }
}
