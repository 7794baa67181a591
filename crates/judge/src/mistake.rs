//! The wrong rules that people are known to write, and their English.

/// A wrong rule that gives the same answer as a solution on every puzzle tried. It displays as an
/// explanation for the solution's author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Mistake {
    #[error("It enters anywhere, even at an inner room. The hero must enter on the border.")]
    EntersAnywhere,
    #[error("It enters only at the top left. The hero may enter at any room on the border.")]
    EntersAtTopLeft,
    #[error("It ends only on the border. The hero need not walk back out.")]
    EndsOnBorder,
    #[error("It lets the hero live at 0 health. Total damage must stay below hp.")]
    LivesAtZero,
    #[error("It keeps the gold of the room that kills the hero. A path must end alive to count.")]
    KeepsKillingGold,
    #[error("It takes no damage in the first room. That room's monster strikes like any other.")]
    FirstRoomFree,
    #[error(
        "It stops only at dead ends, but the hero may stop in any room. The published examples \
         do this too, as it was the puzzle's first rule. To be judged by it, choose the stopping \
         rule \"dead-end\"."
    )]
    StopsAtDeadEnds,
    #[error(
        "It stops short of a dead end, perhaps beside a lethal room, which is still unvisited. To \
         be judged by the puzzle's corrected rule, choose the stopping rule \"anywhere\"."
    )]
    StopsAnywhere,
    #[error("It moves diagonally. The hero moves only north, east, south or west.")]
    MovesDiagonally,
    #[error(
        "It never unmarks a visited room, so one path shuts out the others. Clear the mark when \
         backing out of a room."
    )]
    NeverUnmarks,
    #[error(
        "It plays greedily, taking the best next room and never going back. The best path may \
         begin with a poorer one."
    )]
    PlaysGreedily,

    #[error(
        "It tells monsters apart by letter. A monster is its cell: two with the same letter are \
         two monsters."
    )]
    MonstersByLetter,
    #[error(
        "It forbids being beside any monster twice in a row. Only the same monster twice in a row \
         wakes it."
    )]
    AnyMonsterTwice,
    #[error(
        "It treats the zone around a monster as walls. The rogue may stand beside a monster for \
         one turn."
    )]
    ZonesAsWalls,
    #[error("It moves in four directions. The rogue also steps diagonally.")]
    FourDirections,
    #[error("It does not squeeze diagonally between walls. The rogue may.")]
    NoSqueezing,
    #[error(
        "It does not cut a wall's corner. The rogue may, and may squeeze diagonally between walls."
    )]
    NoCuttingCorners,
    #[error("Its monsters never wake. Two turns in a row beside the same one are forbidden.")]
    NeverWakes,
    #[error("Its monsters sense only four cells. They sense all eight, diagonals included.")]
    SensesFourCells,
    #[error("It does not know * and & as monsters. They are, like every letter.")]
    MissesSymbols,
}

/// A wrong rule, and its mistakes. Only the other stopping rule comes with a second, since whoever
/// makes the published examples pass follows it, whatever else they get wrong.
pub(crate) struct Suspect<Rule> {
    pub rule: Rule,
    pub mistake: Mistake,
    pub also: Option<Mistake>,
}

impl Mistake {
    /// As JavaScript's `mistake.code` spells it.
    pub fn code(self) -> &'static str {
        self.into()
    }
}
