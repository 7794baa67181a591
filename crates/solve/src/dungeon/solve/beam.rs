//! Beam search: grow many paths in step, and keep the best one that ends in each room.
//!
//! Paths are ranked by gold less a price on damage. Keeping one a room spreads the beam over the
//! map, so some paths pay their way through poor ground and find what lies beyond. Local search
//! cannot make such long bets, which matter most when the hero can visit only a small part.

use goldtrail_core::random::Random;

use super::rooms::{NOWHERE, Rooms};
use super::shared::Shared;
use crate::tuning::dungeon::RESTARTS;
use crate::work::Meter;

#[derive(Clone, Copy, Default)]
struct Head {
    /// Its last room, as an index into `trail`.
    at: u32,
    gold: i64,
    damage: i64,
    score: f64,
}

pub(super) struct Beam {
    width: usize,
    /// What entering each room adds to a score.
    worth: Vec<f64>,
    heads: Vec<Head>,
    /// A bit for each room, `words` words for each head, and the same for the last round.
    visited: Vec<u64>,
    spare: Vec<u64>,
    words: usize,
    /// Each room of each path, and the index of the one before it.
    trail: Vec<(u32, u32)>,
    /// For each room, the best head to step into it this round.
    claims: Vec<Option<(u32, f64)>>,
    richest: Head,
}

impl Beam {
    pub fn new(shared: &Shared, width: usize, price: f64, random: &mut Random) -> Self {
        let Shared { rooms, visits, .. } = shared;
        let words = rooms.all.len().div_ceil(64);
        let scale = rooms.totals(&rooms.open).0 as f64 / rooms.open.len() as f64;
        // Noise makes each search different, and the relaxation's favourites get a bonus.
        let worth = rooms.all.iter().enumerate().map(|(room, info)| {
            let bonus = random.below(RESTARTS.noise_parts) as f64 / RESTARTS.parts_per_room
                + visits.get(room).unwrap_or(&0.0);
            f64::from(info.gold) - price * f64::from(info.damage) + scale * bonus
        });
        Self {
            width,
            worth: worth.collect(),
            heads: vec![Head::default()],
            visited: vec![0; words],
            spare: Vec::new(),
            words,
            trail: vec![(NOWHERE, 0)],
            claims: vec![None; rooms.all.len()],
            richest: Head::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.heads.is_empty() || self.trail.len() > RESTARTS.most_trail
    }

    /// The path with the most gold so far. It survives, but may break the stopping rule.
    pub fn richest(&self) -> Vec<u32> {
        let back = std::iter::successors(Some(self.trail[self.richest.at as usize]), |step| {
            Some(self.trail[step.1 as usize])
        });
        let mut path: Vec<u32> =
            back.map(|step| step.0).take_while(|&room| room != NOWHERE).collect();
        path.reverse();
        path
    }

    /// Makes every path one room longer.
    pub fn step(&mut self, rooms: &Rooms, meter: &mut Meter) {
        let mut claimed = Vec::new();
        for (index, head) in self.heads.iter().enumerate() {
            let visited = &self.visited[index * self.words..];
            let claim = |room: u32| {
                let (info, at) = (rooms.info(room), room as usize);
                if info.open
                    && visited[at / 64] >> (at % 64) & 1 == 0
                    && head.damage + i64::from(info.damage) <= rooms.budget
                {
                    let score = head.score + self.worth[at];
                    match self.claims[at] {
                        Some((_, rival)) if rival >= score => return,
                        Some(_) => {}
                        None => claimed.push(room),
                    }
                    self.claims[at] = Some((index as u32, score));
                }
            };
            match self.trail[head.at as usize].0 {
                NOWHERE => rooms.entries().for_each(claim),
                last => rooms.around(last).into_iter().for_each(claim),
            }
        }

        let score = |room: u32| self.claims[room as usize].map_or(0.0, |claim| claim.1);
        let lowest = claimed.iter().fold(0.0, |lowest, &room| score(room).min(lowest));
        // Single precision, so that rounding noise does not break ties.
        claimed.sort_by_cached_key(|&room| room);
        claimed.sort_by_cached_key(|&room| !((score(room) - lowest) as f32).to_bits());
        let parents = std::mem::take(&mut self.heads);
        std::mem::swap(&mut self.visited, &mut self.spare);
        self.visited.clear();
        for &room in claimed.iter().take(self.width) {
            let (Some((index, score)), info) = (self.claims[room as usize], rooms.info(room))
            else {
                continue;
            };
            let parent = parents[index as usize];
            self.visited
                .extend_from_slice(&self.spare[index as usize * self.words..][..self.words]);
            self.visited[self.heads.len() * self.words + room as usize / 64] |= 1 << (room % 64);
            let (gold, damage) =
                (parent.gold + i64::from(info.gold), parent.damage + i64::from(info.damage));
            let head = Head { at: self.trail.len() as u32, gold, damage, score };
            self.trail.push((room, parent.at));
            self.heads.push(head);
            if gold > self.richest.gold || self.richest.at == 0 {
                self.richest = head;
            }
        }
        claimed.iter().for_each(|&room| self.claims[room as usize] = None);
        meter.add(20 + parents.len() * (50 + self.words / 8));
    }
}
