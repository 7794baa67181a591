//! The dungeon referee's rulings as notes.

use super::Dungeon;
use super::rules::{Refusal, Walk};
use crate::grid::{Cell, SIDES};
use crate::puzzles::Referee;
use crate::puzzles::explain::{Guide, Note, Ruling};

fn note(refusal: Refusal) -> Note {
    match refusal {
        Refusal::NoRoom(cell) => Note::at("noRoom", cell),
        Refusal::NotOnBorder(cell) => Note::at("notOnBorder", cell),
        Refusal::NotAdjacent(cell) => Note::at("notBeside", cell),
        Refusal::Visited(cell) => Note::at("visited", cell),
        Refusal::Lethal { room, damage, health } => {
            Note { damage, health, ..Note::at("lethal", room) }
        }
        Refusal::NotADeadEnd { unvisited } => Note::at("notADeadEnd", unvisited),
    }
}

pub(crate) struct Crawl {
    rules: Dungeon,
    walk: Walk,
}

impl Crawl {
    pub fn new(rules: Dungeon) -> Self {
        Self { walk: rules.begin(), rules }
    }

    fn sides(&self) -> Vec<Cell> {
        self.walk.at.map_or(Vec::new(), |at| self.rules.rooms.around(at, &SIDES).collect())
    }
}

impl Guide for Crawl {
    fn may_step(&self, to: Cell) -> Ruling {
        self.rules.may_step(&self.walk, to).map_err(note)
    }

    fn step(&mut self, to: Cell) -> Ruling {
        self.rules.step(&mut self.walk, to).map_err(note)
    }

    fn may_stop(&self) -> Ruling {
        self.rules.may_stop(&self.walk).map_err(note)
    }

    fn is_over(&self) -> bool {
        self.walk.at.is_some() && self.sides().into_iter().all(|to| self.may_step(to).is_err())
    }

    fn gold(&self) -> u64 {
        self.walk.gold
    }

    fn health(&self) -> Option<i64> {
        Some(self.walk.health)
    }

    fn surroundings(&self) -> Vec<Note> {
        let side = |to| self.may_step(to).err().unwrap_or(Note::at("open", to));
        self.sides().into_iter().map(side).collect()
    }
}
