//! The dungeon's rules, and its referee.

use super::model::{Dungeon, Stop};
use crate::diagnostics::{Refusal, Ruling};
use crate::grid::{Cell, Grid, SIDES};
use crate::referee::{Neighbour, Referee};

/// The hero part-way along a path.
#[derive(Clone)]
pub struct Walk {
    /// `None` while still outside.
    pub at: Option<Cell>,
    pub gold: u64,
    pub health: i64,
    pub visited: Grid<bool>,
}

impl Dungeon {
    pub fn begin(&self) -> Walk {
        let visited = Grid::filled(self.rows(), self.cols(), false);
        Walk { at: None, gold: 0, health: self.hp, visited }
    }

    #[inline]
    pub fn may_step(&self, walk: &Walk, cell: Cell) -> Ruling {
        let damage = self.room(cell).ok_or(Refusal::NoRoom { cell })?.damage;
        match walk.at {
            None if !self.rooms.on_border(cell) => Err(Refusal::NotOnBorder { cell }),
            _ if walk.visited[cell] => Err(Refusal::Visited { cell }),
            Some(at) if at.rook_distance(cell) != 1 => Err(Refusal::NotBeside { cell }),
            _ if i64::from(damage) >= walk.health => {
                Err(Refusal::Lethal { cell, damage, health: walk.health })
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn step(&self, walk: &mut Walk, to: Cell) -> Ruling {
        self.may_step(walk, to)?;
        let room = self.rooms[to].unwrap_or_default();
        walk.at = Some(to);
        walk.gold += u64::from(room.gold);
        walk.health -= i64::from(room.damage);
        walk.visited[to] = true;
        Ok(())
    }

    pub fn may_stop(&self, walk: &Walk) -> Ruling {
        let (Stop::DeadEnd, Some(at)) = (self.stop, walk.at) else { return Ok(()) };
        let mut around = self.rooms.around(at, &SIDES);
        match around.find(|&cell| self.rooms[cell].is_some() && !walk.visited[cell]) {
            Some(cell) => Err(Refusal::NotADeadEnd { cell }),
            None => Ok(()),
        }
    }
}

pub(super) struct DungeonReferee {
    dungeon: Dungeon,
    walk: Walk,
}

impl DungeonReferee {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { walk: dungeon.begin(), dungeon }
    }
}

impl Referee for DungeonReferee {
    fn may_step(&self, to: Cell) -> Ruling {
        self.dungeon.may_step(&self.walk, to)
    }

    fn step(&mut self, to: Cell) -> Ruling {
        self.dungeon.step(&mut self.walk, to)
    }

    fn may_stop(&self) -> Ruling {
        self.dungeon.may_stop(&self.walk)
    }

    fn is_over(&self) -> bool {
        self.walk.at.is_some() && self.neighbours().iter().all(|side| side.refusal.is_some())
    }

    fn gold(&self) -> u64 {
        self.walk.gold
    }

    fn health(&self) -> Option<i64> {
        Some(self.walk.health)
    }

    /// Of the shortest, the one that costs least health. A room is reached again only with more
    /// health than before, which a loop cannot give.
    fn route_to(&self, to: Cell) -> Option<Vec<Cell>> {
        let Self { dungeon: Dungeon { rooms, .. }, walk } = self;
        let mut most_health = Grid::filled(rooms.rows(), rooms.cols(), 0);
        // Each is a room, the health there, the steps to it, and the index of the one before.
        let mut reached = vec![(walk.at?, walk.health, 0, 0)];
        let (mut next, mut arrival) = (0, None);
        while let Some(&(at, health, steps, _)) = reached.get(next)
            && arrival.is_none_or(|index: usize| steps < reached[index].2)
        {
            for cell in rooms.around(at, &SIDES).filter(|&cell| !walk.visited[cell]) {
                let left = rooms[cell].map_or(0, |room| health - i64::from(room.damage));
                if left > most_health[cell] {
                    most_health[cell] = left;
                    arrival = (cell == to).then_some(reached.len()).or(arrival);
                    reached.push((cell, left, steps + 1, next));
                }
            }
            next += 1;
        }
        let back = std::iter::successors(Some(arrival?), |&index| Some(reached[index].3));
        let mut route: Vec<_> =
            back.take_while(|&index| index > 0).map(|it| reached[it].0).collect();
        route.reverse();
        Some(route)
    }

    fn neighbours(&self) -> Vec<Neighbour> {
        let Some(at) = self.walk.at else { return Vec::new() };
        let sides = self.dungeon.rooms.around(at, &SIDES);
        sides.map(|cell| Neighbour { cell, refusal: self.may_step(cell).err() }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Room;

    #[test]
    fn a_route_is_the_shortest_that_the_hero_survives() {
        let rows = [[0, 5, 0], [1, 2, 1], [0, 0, 0]].map(|row| row.map(|m| Some(Room::new(0, m))));
        let route = |hp, to: (usize, usize)| {
            let mut referee =
                DungeonReferee::new(Dungeon::from_rows(&rows, hp, Stop::Anywhere).unwrap());
            referee.step(Cell::new(0, 0)).unwrap();
            referee.route_to(to.into()).map(|route| (route.len(), route[0].into()))
        };
        let to_the_corner = [6, 5, 3, 2].map(|hp| route(hp, (0, 2)));
        assert_eq!(to_the_corner, [Some((2, (0, 1))), Some((4, (1, 0))), Some((6, (1, 0))), None]);
        assert_eq!([route(9, (1, 1)), route(9, (0, 0))], [Some((2, (1, 0))), None]);
    }
}
