//! The maps that a solution is tried on.

use goldtrail_core::grid::{Cell, Grid, RING};
use goldtrail_core::random::Random;
use goldtrail_core::rogue::rules::monsters_beside;
use goldtrail_core::rogue::{Map, Tile};

use super::{reach, tile};
use crate::challenge::{pick, winds_through};

/// From Code Golf Stack Exchange question 161075, "Roguelike pathfinding". The last three are by
/// mbomb007. Spaces divide the rows.
pub(super) const EXAMPLES: &[&str] = &[
    "@.. .$. ...",
    "@.... ...g$ .....",
    "@.... ...$g .....",
    "@....g.. .......$ ........ .....h..",
    "@....z.. .......$ .....b..",
    "@$#. ###$ ....",
    "@..#.. $.$g.$ ...#..",
    "@#.d#$ $...## e..... ..$... ##..$b .#..g$",
    "@....g.D .......$ ......#. .....h..",
    "@....g.D .......$ .......# .....h..",
    "@....g.D ......#$ .......# .....h..",
];

pub(super) const TRAPS: &[&str] = &[
    // Nothing to take, and coins on both sides.
    "@",
    "$@$",
    "$ @ $",
    // A squeeze, and coins across the edge.
    "@# #$",
    "@#$",
    "@ # $",
    "##@ $##",
    // Two monsters of one letter, and of one letter in two cases.
    "@$g $.$ .#. gg$",
    "@.g ... ..$ g.$",
    "@.G ... ..$ g.$",
    // A coin in a zone, which is no way on.
    "@.$g ###$",
    // The monsters that are no letters.
    "@.*$ ..&$",
];

const MONSTERS: &[u8] = b"*&abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// A search over sets of coins doubles with each.
const MAX_REACHED: u32 = 6;
const MAX_UNREACHED: u32 = 6;

/// Walls and monsters in these percentages, around a start.
fn terrain(size: (u32, u32), odds: (u32, u32), random: &mut Random) -> (Grid<Tile>, Cell) {
    let letter = random.between(b'a'.into(), b'z'.into()) as u8;
    let (one, cases) = ([pick(random, MONSTERS)], [letter, letter.to_ascii_uppercase()]);
    let glyphs = pick(random, &[&one[..], &one, &cases, b"*&g", b"azAZ", MONSTERS, MONSTERS]);
    let mut tiles = Grid::filled(size.0, size.1, Tile::FLOOR);
    let start = tiles.cell_at(random.below(tiles.items().len()));
    for cell in tiles.cells() {
        if cell.king_distance(start) > 1 && random.chance(odds.1) {
            tiles[cell] = tile(pick(random, glyphs));
        } else if random.chance(odds.0) {
            tiles[cell] = Tile::WALL;
        }
    }
    tiles[start] = Tile::START;
    (tiles, start)
}

/// How much of what can be reached, or only just not, turns on the monsters.
fn interest(tiles: &Grid<Tile>, reached: &[Cell]) -> usize {
    let in_zones = reached.iter().filter(|&&cell| monsters_beside(tiles, cell).count() > 0);
    let is_barred = |cell: Cell| tiles[cell].is_open() && !reached.contains(&cell);
    in_zones.map(|&cell| 1 + usize::from(tiles.around(cell, &RING).any(is_barred))).sum()
}

/// Each map draws its own mix. Coins go where a wrong rule would first gain or lose one.
pub(super) fn seeded(rows: u32, cols: u32, random: &mut Random) -> Map {
    let odds = (pick(random, &[0, 10, 20, 30, 45]), pick(random, &[0, 10, 15, 20, 25, 35, 50]));
    let drafts = (0..pick(random, &[1, 2, 4, 8])).map(|_| {
        let (tiles, start) = terrain((rows, cols), odds, random);
        let reached = reach(&tiles, start);
        (interest(&tiles, &reached), tiles, reached)
    });
    let (_, mut tiles, reached) = drafts.max_by_key(|it| it.0).expect("there is a draft");

    let is_unreached = |&cell: &Cell| tiles[cell].is_open() && !reached.contains(&cell);
    let (mut near, far): (Vec<Cell>, Vec<Cell>) = tiles
        .cells()
        .filter(is_unreached)
        .partition(|&cell| tiles.around(cell, &RING).any(|it| reached.contains(&it)));
    near.extend(far);
    let (mut farthest_first, generosity) = (reached, pick(random, &[40, 70, 100]));
    farthest_first.remove(0);
    farthest_first.reverse();
    for (cells, most) in [(farthest_first, MAX_REACHED), (near, MAX_UNREACHED)] {
        let chosen = cells.into_iter().filter(|_| random.chance(generosity));
        chosen.take(most as usize).for_each(|cell| tiles[cell] = Tile::COIN);
    }
    Map::new(tiles)
}

/// A long way between walls, or else a seeded map.
pub(super) fn large(form: usize, rows: u32, cols: u32, random: &mut Random) -> Map {
    let (rows, cols) = match form {
        0..3 => return seeded(rows, cols, random),
        3 if rows.is_multiple_of(2) => (1, rows * cols),
        3 => (rows * cols, 1),
        _ => (rows, cols),
    };
    let mut tiles = Grid::filled(rows, cols, Tile::WALL);
    let is_open = |&cell: &Cell| match form {
        3 => true,
        4 => cell.row % (rows - 1) == 0 || cell.col % (cols - 1) == 0,
        _ => winds_through(cell, rows, cols, form == 5),
    };
    let open: Vec<Cell> = tiles.cells().filter(is_open).collect();
    for &cell in &open {
        // Along a corridor, a walk can hold only a stretch of the coins, so there may be many.
        let (is_first, is_last) = (cell == open[0], cell == open[open.len() - 1]);
        let is_by_corner = form == 4 && cell.row.min(cell.col) == 1 && cell.row + cell.col > 2;
        let is_coin = is_first || is_last || is_by_corner || (form == 3 && random.chance(30));
        tiles[cell] = if is_coin { Tile::COIN } else { Tile::FLOOR };
    }
    tiles[if random.chance(50) { open[open.len() - 1] } else { open[0] }] = Tile::START;
    Map::new(tiles)
}

/// Open maps from 4 x 4, each with about twice the cells of the last.
pub(super) fn rising(step: u32, random: &mut Random) -> Option<Map> {
    let side = 4_u32.checked_shl(step / 2).filter(|_| step <= 16)?;
    let side = side + side / 2 * (step % 2);
    loop {
        let (mut tiles, start) = terrain((side, side), (15, 2), random);
        let reached = reach(&tiles, start);
        for &cell in reached[1..].iter().filter(|_| random.chance(10)) {
            tiles[cell] = Tile::COIN;
        }
        // A start that is shut in would make a large map quick.
        if 2 * reached.len() >= tiles.items().len() {
            return Some(Map::new(tiles));
        }
    }
}
