//! Stroll: a third puzzle, as small as one can be. Walk east or south from the corner, for coins.

use serde::{Deserialize, Serialize};

use crate::caption::Caption;
use crate::coder::Coder;
use crate::contract::{PuzzleKind, ShareTag};
use crate::diagnostics::{Refusal, Result, Ruling};
use crate::grid::{Cell, Grid};
use crate::referee::Referee;

pub const SIDE: u32 = 3;
pub const CORNER: Cell = Cell::new(0, 0);

/// Three rows of three cells, each with a coin or without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Fields", into = "Fields")]
pub struct Stroll {
    pub coins: Grid<bool>,
    caption: Caption,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Stroll"))]
struct Fields {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean[][]"))]
    coins: [[bool; 3]; 3],
}

impl From<Fields> for Stroll {
    fn from(Fields { coins }: Fields) -> Self {
        Self::new(|cell| coins[cell.row as usize][cell.col as usize])
    }
}

impl From<Stroll> for Fields {
    fn from(Stroll { coins, .. }: Stroll) -> Self {
        Self { coins: [0, 1, 2].map(|row| [0, 1, 2].map(|col| coins[Cell::new(row, col)])) }
    }
}

impl Stroll {
    pub fn new(mut has_coin: impl FnMut(Cell) -> bool) -> Self {
        let mut coins = Grid::filled(SIDE, SIDE, false);
        coins.cells().for_each(|cell| coins[cell] = has_coin(cell));
        Self { coins, caption: Caption::default() }
    }
}

impl PuzzleKind for Stroll {
    type Item = bool;

    const BLANK: bool = false;
    const SIDE_LIMIT: u32 = SIDE;
    const TAG: ShareTag = ShareTag { version: 9, bit: false };

    fn items(&self) -> &Grid<bool> {
        &self.coins
    }

    fn with_items(&self, items: Grid<bool>) -> Self {
        Self { caption: self.caption.clone(), ..Self::new(|cell| items.get(cell) == Some(&true)) }
    }

    fn caption(&self) -> &Caption {
        &self.caption
    }

    fn caption_mut(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn referee(&self) -> Result<Box<dyn Referee>> {
        Ok(Box::new(Walk { stroll: self.clone(), at: None, gold: 0 }))
    }

    fn code(coder: &mut Coder, given: Option<&Self>) -> Option<Self> {
        Some(Self::new(|cell| coder.flag(given.is_some_and(|given| given.coins[cell]))))
    }
}

struct Walk {
    stroll: Stroll,
    at: Option<Cell>,
    gold: u64,
}

impl Referee for Walk {
    fn may_step(&self, cell: Cell) -> Ruling {
        match self.at {
            _ if !self.stroll.coins.contains(cell) => Err(Refusal::OffTheBoard { cell }),
            None if cell != CORNER => Err(Refusal::NotTheStart { cell: CORNER }),
            Some(at) if cell < at || at.rook_distance(cell) != 1 => {
                Err(Refusal::NotBeside { cell })
            }
            _ => Ok(()),
        }
    }

    fn step(&mut self, to: Cell) -> Ruling {
        self.may_step(to)?;
        self.at = Some(to);
        self.gold += u64::from(self.stroll.coins[to]);
        Ok(())
    }

    fn may_stop(&self) -> Ruling {
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.at == Some(Cell::new(SIDE - 1, SIDE - 1))
    }

    fn gold(&self) -> u64 {
        self.gold
    }
}
