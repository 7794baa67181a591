//! Plain backtracking over the referee's steps, with at most one of its rulings overturned.
//!
//! Without a slip it gives the judge's answers, and measures what they cost a plain solution.

use goldtrail_core::diagnostics::Refusal;
use goldtrail_core::dungeon::rules::Walk;
use goldtrail_core::dungeon::{Dungeon, Stop};
use goldtrail_core::grid::{Cell, RING, SIDES};

use crate::mistake::Mistake;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slip {
    EntersAnywhere,
    EntersAtTopLeft,
    EndsOnBorder,
    /// The first room is often checked by other code than the rest.
    LivesAtZero {
        at_entry: bool,
    },
    KeepsKillingGold {
        at_entry: bool,
        anywhere: bool,
    },
    FirstRoomFree,
    MovesDiagonally,
}

impl Slip {
    pub fn all() -> impl Iterator<Item = (Mistake, Self)> {
        let keeps = |at_entry, anywhere| Self::KeepsKillingGold { at_entry, anywhere };
        [
            (Mistake::EntersAnywhere, Self::EntersAnywhere),
            (Mistake::EntersAtTopLeft, Self::EntersAtTopLeft),
            (Mistake::EndsOnBorder, Self::EndsOnBorder),
            (Mistake::LivesAtZero, Self::LivesAtZero { at_entry: true }),
            (Mistake::LivesAtZero, Self::LivesAtZero { at_entry: false }),
            (Mistake::KeepsKillingGold, keeps(true, true)),
            (Mistake::KeepsKillingGold, keeps(false, true)),
            (Mistake::KeepsKillingGold, keeps(true, false)),
            (Mistake::FirstRoomFree, Self::FirstRoomFree),
            (Mistake::MovesDiagonally, Self::MovesDiagonally),
        ]
        .into_iter()
    }
}

struct Search<'a> {
    dungeon: &'a Dungeon,
    slip: Option<Slip>,
    walk: Walk,
    best: u64,
    work: u32,
}

/// `None` if it takes more than `work` steps.
pub(super) fn most_gold(dungeon: &Dungeon, slip: Option<Slip>, work: u32) -> Option<u64> {
    let mut search = Search { dungeon, slip, walk: dungeon.begin(), best: 0, work };
    let entries = if slip == Some(Slip::EntersAtTopLeft) { 1 } else { usize::MAX };
    for cell in dungeon.rooms.cells().take(entries) {
        search.visit(cell)?;
    }
    Some(search.best)
}

impl Search<'_> {
    /// Tries every path that goes on by `cell`.
    fn visit(&mut self, cell: Cell) -> Option<()> {
        let Self { dungeon, slip, .. } = *self;
        let Walk { at, gold, health, .. } = self.walk;
        let room = dungeon.room(cell).unwrap_or_default();
        let is_free = at.is_none() && slip == Some(Slip::FirstRoomFree);
        let left = health - if is_free { 0 } else { i64::from(room.damage) };
        let lives = match (dungeon.may_step(&self.walk, cell), slip) {
            (Ok(()), _) => true,
            (Err(Refusal::NotOnBorder { .. }), Some(Slip::EntersAnywhere))
            | (Err(Refusal::NotBeside { .. }), Some(Slip::MovesDiagonally))
            | (Err(Refusal::Lethal { .. }), Some(Slip::FirstRoomFree)) => left > 0,
            (Err(Refusal::Lethal { .. }), Some(Slip::LivesAtZero { at_entry })) => {
                left == 0 && (at_entry || at.is_some())
            }
            (Err(Refusal::Lethal { .. }), Some(Slip::KeepsKillingGold { at_entry, anywhere })) => {
                let is_dead_end = || dungeon.rooms.around(cell, &SIDES).all(|it| self.has_been(it));
                if (at_entry || at.is_some()) && (anywhere || is_dead_end()) {
                    self.best = self.best.max(gold + u64::from(room.gold));
                }
                false
            }
            _ => false,
        };
        if lives {
            self.work = self.work.checked_sub(1)?;
            let walk = &mut self.walk;
            (walk.at, walk.gold, walk.health) = (Some(cell), gold + u64::from(room.gold), left);
            walk.visited[cell] = true;
            self.go_on(cell)?;
            let walk = &mut self.walk;
            (walk.at, walk.gold, walk.health, walk.visited[cell]) = (at, gold, health, false);
        }
        Some(())
    }

    fn go_on(&mut self, cell: Cell) -> Option<()> {
        let Self { dungeon, slip, .. } = *self;
        let moves: &[_] = if slip == Some(Slip::MovesDiagonally) { &RING } else { &SIDES };
        dungeon.rooms.around(cell, moves).try_for_each(|next| self.visit(next))?;
        let may_stop = dungeon.may_stop(&self.walk).is_ok();
        let counts = match slip {
            Some(Slip::EndsOnBorder) => may_stop && dungeon.rooms.on_border(cell),
            Some(Slip::MovesDiagonally) if dungeon.stop == Stop::DeadEnd => {
                dungeon.rooms.around(cell, moves).all(|it| self.has_been(it))
            }
            _ => may_stop,
        };
        if counts {
            self.best = self.best.max(self.walk.gold);
        }
        Some(())
    }

    fn has_been(&self, cell: Cell) -> bool {
        self.walk.visited[cell]
    }
}
