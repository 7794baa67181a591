//! The rules that a step can break.

use serde::Serialize;

use crate::grid::Cell;

/// Why a referee does not allow a step, or a stop. `cell` is the one to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error("there is no room at {cell}")]
    NoRoom { cell: Cell },
    #[error("the hero enters on the border, not at {cell}")]
    NotOnBorder { cell: Cell },
    #[error("{cell} is not one room north, east, south or west")]
    NotBeside { cell: Cell },
    #[error("the room at {cell} has been visited already")]
    Visited { cell: Cell },
    #[error("the {damage} damage at {cell} kills a hero with {health} health")]
    Lethal { cell: Cell, damage: u32, health: i64 },
    #[error("the path must stop at a dead end, but {cell} is unvisited")]
    NotADeadEnd { cell: Cell },
    #[error("the path must begin on the @ at {cell}")]
    NotTheStart { cell: Cell },
    #[error("{cell} is off the map")]
    OffTheBoard { cell: Cell },
    #[error("{cell} is not one of the 8 neighbouring cells")]
    NotNear { cell: Cell },
    #[error("the rogue is at {cell} already, and may not wait")]
    StandsStill { cell: Cell },
    #[error("there is a wall at {cell}")]
    WallInTheWay { cell: Cell },
    #[error("the monster {glyph} is in the way at {cell}")]
    MonsterInTheWay { cell: Cell, glyph: char },
    #[error("it wakes the monster {glyph} at {cell}")]
    Wakes { cell: Cell, glyph: char },
}

/// Whether something is allowed, and if not, why.
pub type Ruling = Result<(), Refusal>;

/// The first rule that a path breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// The index into the path.
    pub step: usize,
    /// The broken rule, for programs: `"wakes"` or `"not-a-dead-end"`, say.
    pub code: &'static str,
    /// The broken rule, in English.
    pub message: String,
    reason: Refusal,
}

impl Fault {
    pub(crate) fn new(step: usize, reason: Refusal) -> Self {
        let message = format!("Step {step} is not allowed: {reason}.");
        Self { step, code: reason.into(), message, reason }
    }

    /// The cell that the message speaks of.
    pub fn cell(&self) -> Cell {
        use Refusal::*;
        let (NoRoom { cell }
        | NotOnBorder { cell }
        | NotBeside { cell }
        | Visited { cell }
        | Lethal { cell, .. }
        | NotADeadEnd { cell }
        | NotTheStart { cell }
        | OffTheBoard { cell }
        | NotNear { cell }
        | StandsStill { cell }
        | WallInTheWay { cell }
        | MonsterInTheWay { cell, .. }
        | Wakes { cell, .. }) = self.reason;
        cell
    }
}
