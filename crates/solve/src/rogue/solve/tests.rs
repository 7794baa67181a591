//! Each engine alone, against distances found from the referee's own step rule.

use std::collections::BTreeSet;
use std::task::Poll;

use goldtrail_core::diagnostics::Refusal;
use goldtrail_core::grid::RING;
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::may_step;

use super::ascent::{Ascent, Pace};
use super::bitmap::Bitmap;
use super::corridors::Corridors;
use super::distances::{Distances, UNKNOWN};
use super::elimination::Elimination;
use super::guess::Guess;
use super::kicks::Kicks;
use super::near_distances::NearDistances;
use super::penalties::{SCALE, scaled_bound, whole_turns};
use super::proof::Proof;
use super::terrain::Terrain;
use super::voronoi::Voronoi;
use super::walk::{StopId, Stops, Tracer};
use super::*;

/// Room for every edge.
const AMPLE: usize = 10_000;

/// A random map, taken as far as the first walk.
struct Fixture {
    terrain: Terrain,
    coins: Bitmap,
    first: Walk,
    stops: Stops,
    matrix: Vec<Vec<u32>>,
    random: Random,
}

fn finish(mut step: impl FnMut(&mut Meter) -> bool) {
    while !step(&mut Meter::default()) {}
}

fn scenes(side: usize, most_coins: usize) -> impl Iterator<Item = Fixture> {
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(100, |cases| cases.parse().unwrap());
    (0..)
        .map(move |seed| Fixture::new(seed, side, most_coins))
        .filter(|s| s.count() > 1)
        .take(cases)
}

fn turns_from(tiles: &Grid<Tile>, source: Cell) -> Grid<u32> {
    let mut turns = Grid::filled(tiles.rows(), tiles.cols(), UNKNOWN);
    turns[source] = 0;
    let mut queue = std::collections::VecDeque::from([source]);
    while let Some(from) = queue.pop_front() {
        for to in tiles.around(from, &RING).filter(|&to| may_step(tiles, from, to).is_ok()) {
            if turns[to] == UNKNOWN {
                turns[to] = turns[from] + 1;
                queue.push_back(to);
            }
        }
    }
    turns
}

fn random_level(random: &mut Random, side: usize, most_coins: usize) -> Level {
    let [rows, cols, walls, monsters] = [side, side, 60, 8].map(|most| 1 + random.below(most));
    let tile = |_| match random.below(100) {
        roll if roll + 1 < monsters => Tile::from_char('g').unwrap(),
        roll if roll < walls => Tile::WALL,
        _ => Tile::FLOOR,
    };
    let mut tiles: Vec<Tile> = (0..rows * cols).map(tile).collect();
    (0..most_coins).for_each(|_| tiles[random.below(rows * cols)] = Tile::COIN);
    let start = random.below(rows * cols);
    tiles[start] = Tile::START;
    let tiles = Grid::from_items(rows as u32, cols as u32, tiles);
    Level { start: tiles.cell_at(start), tiles }
}

#[test]
fn the_flood_on_show_follows_the_referee() {
    for level in (0..300).map(|seed| random_level(&mut Random::new(seed), 14, 6)) {
        let (shown, Level { tiles, start }) = (flood(&level), level);
        let turns = turns_from(&tiles, start);
        let expected = |cell| if turns[cell] == UNKNOWN { u32::MAX } else { turns[cell] };
        assert!(tiles.cells().map(expected).eq(shown.turns));
        assert!(tiles.cells().filter(|&it| tiles[it] == Tile::COIN).map(expected).eq(shown.coins));
        let is_cut_off = |cell| u8::from(tiles[cell].is_open() && turns[cell] == UNKNOWN);
        assert!(tiles.cells().map(is_cut_off).eq(shown.cut_off));
        let open = tiles.cells().filter(|&cell| tiles[cell].is_open());
        let steps = open.flat_map(|from| tiles.around(from, &RING).map(move |to| [from, to]));
        let wakes = |&[from, to]: &[Cell; 2]| {
            from < to && matches!(may_step(&tiles, from, to), Err(Refusal::Wakes { .. }))
        };
        assert_eq!(BTreeSet::from_iter(steps.filter(wakes)), BTreeSet::from_iter(shown.barred));
    }
}

impl Fixture {
    fn new(seed: u64, side: usize, most_coins: usize) -> Self {
        let mut random = Random::new(seed);
        let Level { tiles, start } = random_level(&mut random, side, most_coins);
        let (mut builder, mut terrain) = TerrainBuilder::begin(&tiles);
        finish(|meter| builder.step(&tiles, &mut terrain, meter));
        let mut first = Walk::new(terrain.id_of(start), 1);
        let mut nearest = Nearest::new(&terrain, builder.coins.clone(), builder.coin_count);
        finish(|meter| nearest.step(&terrain, &mut first, meter));
        let mut stops = Stops::new(&terrain);
        finish(|meter| stops.step(&terrain, &first, meter));
        let cells: Vec<Cell> = stops.cells.iter().map(|&cell| terrain.cell_of(cell)).collect();
        let row = |&from: &Cell| {
            let turns = turns_from(&tiles, from);
            cells.iter().map(|&to| turns[to]).collect()
        };
        let matrix = cells.iter().map(row).collect();
        Self { terrain, coins: builder.coins, first, stops, matrix, random }
    }

    fn count(&self) -> usize {
        self.matrix.len()
    }

    fn measured(&self) -> Distances {
        let mut distances = Distances::new(self.count());
        let mut near_distances = NearDistances::new(&self.terrain, &self.stops);
        let Self { terrain, stops, first, .. } = self;
        finish(|meter| near_distances.step(terrain, stops, first, &mut distances, meter));
        distances
    }

    /// The cheapest tree's cost, and the distances known after finding it.
    fn swept(&self, penalties: &[i64]) -> (i64, Distances) {
        let (mut sweep, mut distances) = (Voronoi::default(), self.measured());
        finish(|meter| sweep.step(&self.terrain, &self.stops, penalties, &mut distances, meter));
        (sweep.cost, distances)
    }

    /// Often tied, and often far enough apart that one stop's wave overruns another stop.
    fn penalties(&mut self) -> Vec<i64> {
        let unit = [1, SCALE / 2, SCALE][self.random.below(3)];
        let spread = (1 + self.random.below(8)) * (SCALE / unit) as usize;
        (0..self.count()).map(|_| unit * self.random.below(spread) as i64 - 2 * SCALE).collect()
    }

    fn length(&self, order: &[StopId]) -> u64 {
        let mut sorted = order.to_vec();
        sorted.sort_unstable();
        assert!(order[0] == 0 && sorted.into_iter().eq(0..self.count() as StopId));
        order.windows(2).map(|leg| u64::from(self.matrix[leg[0] as usize][leg[1] as usize])).sum()
    }

    /// The fewest turns, by dynamic programming over sets of stops.
    fn optimum(&self) -> u64 {
        let count = self.count();
        let mut best = vec![vec![UNKNOWN; count]; 1 << count];
        best[1][0] = 0;
        for set in (1..1 << count).step_by(2) {
            for (last, next) in pairs(count).filter(|(_, next)| set >> next & 1 == 0) {
                let turns = best[set][last] + self.matrix[last][next];
                best[set | 1 << next][next] = best[set | 1 << next][next].min(turns);
            }
        }
        best.pop().unwrap().into_iter().min().unwrap().into()
    }

    /// Elimination and branch and cut, with no help from the other engines.
    fn proven(&mut self, limit: u64, room: usize) -> (u64, Option<Vec<StopId>>) {
        let penalties = self.penalties();
        let mut distances = self.swept(&penalties).1;
        let mut elimination = Elimination::new(&self.terrain, &self.stops, penalties, limit);
        elimination.most_edges = room;
        finish(|meter| elimination.step(&self.terrain, &self.stops, &mut distances, meter));
        self.assert_exact(&distances);
        let (mut proof, mut best) = (Proof::new(&elimination, &distances), None);
        finish(|meter| {
            best = proof.step(limit + 1, meter).or(best.take());
            proof.is_done()
        });
        (proof.bound(), best)
    }

    fn layers_bound(&self) -> u64 {
        let mut layers = Layers::new(&self.terrain, self.coins.clone(), self.first.cells[0]);
        std::iter::repeat_with(|| layers.step(&self.terrain, &mut Meter::default()))
            .find_map(|bound| bound)
            .unwrap()
    }

    /// The turns of the corridors' walk, unless they give up or take long.
    fn corridors_turns(&self) -> Option<u64> {
        let mut corridors = Corridors::new(&self.terrain, &self.coins, self.first.cells[0])?;
        let mut steps = (0..200).map(|_| corridors.step(&self.terrain, &mut Meter::default()));
        let Poll::Ready(Some(walk)) = steps.find(Poll::is_ready)? else { return None };
        self.assert_legal(&walk);
        assert_eq!((walk.cells[0], walk.arrivals.len()), (self.first.cells[0], self.count()));
        assert!(self.stops.cells.iter().all(|stop| walk.cells.contains(stop)));
        Some(walk.turns().into())
    }

    fn ascent_bound(&self) -> u64 {
        let (mut ascent, mut distances) =
            (Ascent::new(&self.terrain, vec![0; self.count()]), self.measured());
        finish(|meter| {
            let turns = self.first.turns().into();
            let pace = ascent.step(&self.terrain, &self.stops, &mut distances, turns, meter);
            pace >= Some(Pace::Slowing)
        });
        ascent.bound()
    }

    fn assert_legal(&self, walk: &Walk) {
        let ways = |cell| bitmap::Directions(self.terrain.steps(cell));
        let is_step = |it: &[u32]| ways(it[0]).any(|way| self.terrain.ahead(it[0], way) == it[1]);
        assert!(walk.cells.windows(2).all(is_step));
    }

    fn assert_exact(&self, distances: &Distances) {
        for (a, b) in pairs(self.count()) {
            let (known, turns) = (distances.between(a as StopId, b as StopId), self.matrix[a][b]);
            assert!(
                known == turns || (known == UNKNOWN && turns >= distances.horizon(a as StopId))
            );
        }
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count * count).map(move |index| (index / count, index % count)).filter(|(a, b)| a != b)
}

/// The cost of the cheapest spanning tree that holds `forced`, by Kruskal's rule over all pairs.
fn kruskal(fixture: &Fixture, penalties: &[i64], forced: Option<(usize, usize)>) -> i64 {
    let cost = |(a, b): (usize, usize)| {
        SCALE * i64::from(fixture.matrix[a][b]) + penalties[a] + penalties[b]
    };
    let mut edges: Vec<_> = pairs(fixture.count()).filter(|(a, b)| a < b).collect();
    edges.sort_by_key(|&edge| cost(edge));
    let mut sets = disjoint_sets::DisjointSets::default();
    sets.reset(fixture.count());
    forced.into_iter().chain(edges).filter(|&(a, b)| sets.join(a, b)).map(cost).sum()
}

#[test]
fn elimination_keeps_just_the_direct_edges_whose_cheapest_tree_is_within_the_limit() {
    for mut fixture in scenes(30, 28) {
        let (penalties, count) = (fixture.penalties(), fixture.count());
        let (tree, mut distances) = fixture.swept(&penalties);
        let bound = |tree| whole_turns(scaled_bound(tree, &penalties));
        let limit = bound(tree).max(1) + fixture.random.below(12) as u64;
        let is_within =
            |&(a, b): &_| a < b && bound(kruskal(&fixture, &penalties, Some((a, b)))) <= limit;
        let mut expected: Vec<_> = pairs(count).filter(is_within).collect();
        let least = penalties[1..].iter().min().unwrap();
        let ends = (1..count).filter(|&end| bound(tree + penalties[end] - least) <= limit);
        expected.extend(ends.map(|end| (end, count)));

        let (terrain, stops) = (&fixture.terrain, &fixture.stops);
        let mut elimination = Elimination::new(terrain, stops, penalties.clone(), limit);
        finish(|meter| elimination.step(terrain, stops, &mut distances, meter));
        let sorted = |[a, b]: [StopId; 2]| (a.min(b) as usize, a.max(b) as usize);
        let kept: Vec<_> = elimination.kept.iter().map(|edge| sorted(edge.ends)).collect();
        let matrix = &fixture.matrix;
        let passes_a_coin = |&(a, b): &(usize, usize)| {
            b < count
                && (1..count)
                    .any(|c| c != a && c != b && matrix[a][c] + matrix[c][b] == matrix[a][b])
        };
        assert!(kept.iter().all(|edge| expected.contains(edge)));
        assert!(expected.iter().all(|it| kept.contains(it) || passes_a_coin(it)));
    }
}

#[test]
fn the_sweep_finds_the_cheapest_tree_over_all_pairs() {
    for mut fixture in scenes(30, 70) {
        let penalties = fixture.penalties();
        let (cost, distances) = fixture.swept(&penalties);
        assert_eq!(cost, kruskal(&fixture, &penalties, None));
        fixture.assert_exact(&distances);
    }
}

#[test]
fn every_bound_is_true_and_the_proof_is_exact() {
    for mut fixture in scenes(6, 13).chain(scenes(16, 11)) {
        let optimum = fixture.optimum();
        assert!((fixture.count() as u64 - 1..=optimum).contains(&fixture.layers_bound()));
        assert!((optimum * 3 / 4..=optimum).contains(&fixture.ascent_bound()));
        assert_eq!(fixture.proven(optimum - 1, AMPLE), (optimum, None));
        let cramped = fixture.count() + fixture.random.below(40);
        assert!(fixture.proven(optimum + 5, cramped).0 <= optimum);
        for limit in [optimum, optimum + 5] {
            let (bound, order) = fixture.proven(limit, AMPLE);
            assert_eq!((bound, fixture.length(&order.unwrap())), (optimum, optimum));
        }
    }
}

#[test]
fn the_engines_agree_on_maps_too_large_for_brute_force() {
    for mut fixture in scenes(24, 35) {
        let (optimum, order) = fixture.proven(fixture.first.turns().into(), AMPLE);
        assert_eq!(fixture.length(&order.unwrap()), optimum);
        assert!(fixture.layers_bound() <= optimum && fixture.ascent_bound() <= optimum);

        let distances = fixture.measured();
        let mut kicks = Kicks::new(fixture.count(), fixture.first.turns().into(), 0);
        for _ in 0..20_000 {
            if kicks.turns > optimum {
                kicks.step(&distances, optimum + 1, &mut Meter::default());
            }
        }
        assert!((optimum..=optimum + optimum / 20 + 1).contains(&kicks.turns));
    }
}

#[test]
fn kicks_count_turns_exactly_and_their_orders_trace_to_legal_walks() {
    for fixture in scenes(40, 120) {
        let (distances, terrain, stops) = (fixture.measured(), &fixture.terrain, &fixture.stops);
        let mut kicks = Kicks::new(fixture.count(), fixture.first.turns().into(), 0);
        let (mut tracer, mut traced) = (Tracer::new(terrain, stops), None);
        for _ in 0..40 {
            kicks.step(&distances, u64::MAX, &mut Meter::default());
            let Some(order) = kicks.order() else { continue };
            assert_eq!(fixture.length(&order), kicks.turns);
            tracer.begin(order.clone(), stops);
            let last = traced.as_ref().unwrap_or(&fixture.first);
            let step = || tracer.step(terrain, stops, last, &mut Meter::default());
            let walk: Walk = std::iter::repeat_with(step).find_map(|walk| walk).unwrap();
            assert_eq!(u64::from(walk.turns()), kicks.turns);
            let reached = walk.arrivals.iter().map(|&turn| walk.cells[turn as usize]);
            assert!(reached.eq(order.iter().map(|&stop| stops.cells[stop as usize])));
            fixture.assert_legal(&walk);
            traced = Some(walk);
        }
    }
}

#[test]
fn guessed_penalties_give_a_true_bound() {
    for fixture in scenes(6, 13).chain(scenes(16, 11)) {
        let (mut guess, distances) = (Guess::new(fixture.count()), fixture.measured());
        finish(|meter| guess.step(&distances, meter));
        let tree = fixture.swept(&guess.penalties).0;
        assert!(whole_turns(scaled_bound(tree, &guess.penalties)) <= fixture.optimum());
    }
}

fn assert_corridors_agree(
    scenes: impl Iterator<Item = Fixture>,
    optimum: fn(&mut Fixture, u64) -> u64,
) {
    let (mut tried, mut solved) = (0, 0);
    for mut scene in scenes {
        if let Some(turns) = scene.corridors_turns() {
            assert_eq!(turns, optimum(&mut scene, turns));
            solved += 1;
        }
        tried += 1;
    }
    assert!(2 * solved > tried, "{solved} of {tried}");
}

#[test]
fn corridors_find_the_shortest_walk() {
    assert_corridors_agree(scenes(8, 10), |scene, _| scene.optimum());
}

#[test]
fn corridors_agree_with_branch_and_cut_on_maps_full_of_coins() {
    assert_corridors_agree(scenes(9, 30), |scene, turns| scene.proven(turns, AMPLE).0);
}
