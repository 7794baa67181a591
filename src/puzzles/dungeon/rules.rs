//! The dungeon's referee.

use std::fmt;

use super::{Dungeon, Stop};
use crate::grid::{Cell, Grid, SIDES};
use crate::puzzles::Referee;

/// The hero part-way along a path.
#[derive(Clone)]
pub(crate) struct Walk {
    /// `None` while still outside.
    pub at: Option<Cell>,
    pub gold: u64,
    pub health: i64,
    pub visited: Grid<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoRoom(Cell),
    NotOnBorder(Cell),
    NotAdjacent(Cell),
    Visited(Cell),
    Lethal { room: Cell, damage: u32, health: i64 },
    NotADeadEnd { unvisited: Cell },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoRoom(cell) => write!(f, "there is no room at {cell}"),
            Self::NotOnBorder(cell) => write!(f, "the hero enters on the border, not at {cell}"),
            Self::NotAdjacent(cell) => {
                write!(f, "{cell} is not one room north, east, south or west")
            }
            Self::Visited(cell) => write!(f, "the room at {cell} has been visited already"),
            Self::Lethal { room, damage, health } => {
                write!(f, "the {damage} damage at {room} kills a hero with {health} health")
            }
            Self::NotADeadEnd { unvisited } => {
                write!(f, "the path must stop at a dead end, but {unvisited} is unvisited")
            }
        }
    }
}

impl Dungeon {
    /// Whether `walk` may go on to `to`.
    pub(crate) fn may_step(&self, walk: &Walk, to: Cell) -> Result<(), Refusal> {
        let damage = self.room(to).ok_or(Refusal::NoRoom(to))?.damage;
        match walk.at {
            None if !self.rooms.on_border(to) => Err(Refusal::NotOnBorder(to)),
            _ if walk.visited[to] => Err(Refusal::Visited(to)),
            Some(at) if at.rook_distance(to) != 1 => Err(Refusal::NotAdjacent(to)),
            _ if i64::from(damage) >= walk.health => {
                Err(Refusal::Lethal { room: to, damage, health: walk.health })
            }
            _ => Ok(()),
        }
    }
}

impl Referee for Dungeon {
    type Walk = Walk;
    type Refusal = Refusal;

    fn begin(&self) -> Walk {
        let visited = Grid::filled(self.rows(), self.cols(), false);
        Walk { at: None, gold: 0, health: self.hp, visited }
    }

    fn step(&self, walk: &mut Walk, to: Cell) -> Result<(), Refusal> {
        self.may_step(walk, to)?;
        let room = self.rooms[to].unwrap_or_default();
        walk.at = Some(to);
        walk.gold += u64::from(room.gold);
        walk.health -= i64::from(room.damage);
        walk.visited[to] = true;
        Ok(())
    }

    fn may_stop(&self, walk: &Walk) -> Result<(), Refusal> {
        let (Stop::DeadEnd, Some(at)) = (self.stop, walk.at) else { return Ok(()) };
        let mut around = self.rooms.around(at, &SIDES);
        match around.find(|&cell| self.rooms[cell].is_some() && !walk.visited[cell]) {
            Some(unvisited) => Err(Refusal::NotADeadEnd { unvisited }),
            None => Ok(()),
        }
    }

    fn gold(walk: &Walk) -> u64 {
        walk.gold
    }
}
