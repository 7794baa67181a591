//! The drawings, as SVG paths in a square of side 32.

use super::palette::Ink;
use super::palette::Ink::{Board, Danger, Floor, Gold, Grid, Hero, Monster, Path, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
pub enum Sprite {
    Bricks,
    Coin,
    Sleeper,
    Brute,
    Rogue,
    Knight,
    Stirring,
    Pad,
    Barred,
    Room,
    Visited,
    /// A sack in a room's top left, with room on it for a number.
    Treasure,
    /// The same of a monster, in the bottom right.
    Guard,
}

/// A colour, how much lighter or darker in percent, and the path to fill with it.
pub type Stroke = (Ink, i8, &'static str);

const HORNS: &str = "M7 14Q3.5 9 6 4q1.5 4 7 5zM25 14q3.5-5 1-10-1.5 4-7 5z";
const BODY: &str = "M5 19a11 11.5 0 0 1 22 0v7q0 2-2 1l-2-1-3 2-4-2-4 2-3-2-2 1q-2 1-2-1z";
const BELLY: &str = "M5 22q11 4 22 0v4q0 2-2 1l-2-1-3 2-4-2-4 2-3-2-2 1q-2 1-2-1z";
const FANGS: &str = "M12.5 22h3L14 25zM16.5 22h3L18 25z";
const TILE: &str = "M.3.3h31.4v31.4H.3z";
/// A room's half of each wall, with a doorway in the middle.
const WALLS: &str = "M0 0h12v1H1v11H0zM32 0v12h-1V1H20V0zM32 32H20v-1h11V20h1zM0 32V20h1v11h11v1z";

impl Sprite {
    pub const SIDE: f32 = 32.0;

    /// From back to front.
    pub fn strokes(self) -> &'static [Stroke] {
        match self {
            Self::Bricks => &[
                (Wall, -10, "M0 0h32v32H0z"),
                (Wall, 0, "M.5.5h31v15H.5zM0 16.5h15.5v15H0zM16.5 16.5H32v15H16.5z"),
            ],
            Self::Coin => &[
                (Gold, -36, "M6.5 17a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0"),
                (Gold, 0, "M7 15.5a9 9 0 1 0 18 0 9 9 0 1 0-18 0"),
                (Gold, -14, "M9.5 15.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0"),
                (Gold, 70, "M16 10.5q.8 4.2 5 5-4.2.8-5 5-.8-4.2-5-5 4.2-.8 5-5"),
            ],
            Self::Sleeper => &[
                (Monster, 50, HORNS),
                (Monster, 0, BODY),
                (Monster, -18, BELLY),
                (
                    Monster,
                    -75,
                    "M8.5 16q3 2 6 0-.5 3.2-3 3.2T8.5 16M17.5 16q3 2 6 0-.5 3.2-3 3.2T17.5 16",
                ),
                (Monster, 90, FANGS),
            ],
            Self::Stirring => &[
                (Danger, 50, HORNS),
                (Danger, 0, BODY),
                (Danger, -18, BELLY),
                (Danger, 100, "M16.5 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0"),
                (
                    Danger,
                    -80,
                    "M8.5 16q3 2 6 0-.5 3.2-3 3.2T8.5 16M18.5 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
                ),
                (Danger, 90, FANGS),
            ],
            Self::Brute => &[
                (Danger, 50, HORNS),
                (Danger, 0, BODY),
                (Danger, -18, BELLY),
                (
                    Danger,
                    100,
                    "M8.5 13.5l6.5 3q-1 3.2-3.7 3T8.5 13.5M23.5 13.5l-6.5 3q1 3.2 3.7 3t2.8-6",
                ),
                (Danger, -80, "M11 15h2.2v3H11zM18.8 15H21v3h-2.2z"),
                (Danger, 90, FANGS),
            ],
            Self::Rogue => &[
                (Hero, -28, "M6 28q0-9 10-10 10 1 10 10-10 3-20 0"),
                (Path, 0, "M9 20h14l-1 3.5-6 3-6-3z"),
                (Hero, 0, "M17 1.5q9 5.5 9 13Q26 22 16 22T6 14.5q0-8 11-13"),
                (Hero, 25, "M17 1.5q-8 6-8.5 13L6 14.5q0-8 11-13"),
                (Hero, -80, "M16 8.5q7 3 7 7Q23 20 16 20t-7-4.5q0-4 7-7"),
                (
                    Hero,
                    100,
                    "M12 15a1.3 1.9 0 1 0 2.6 0 1.3 1.9 0 1 0-2.6 0M17.4 15a1.3 1.9 0 1 0 2.6 0 1.3 1.9 0 1 0-2.6 0",
                ),
            ],
            Self::Knight => &[
                (Path, 0, "M14 9q-1-8 6-7.5 5 .5 6 6-4-3-8 1.5z"),
                (Hero, 35, "M6.5 17a9.5 10 0 0 1 19 0v8L16 29.5 6.5 25z"),
                (Hero, 0, "M16 7a9.5 10 0 0 1 9.5 10v8L16 29.5z"),
                (Hero, -80, "M9 15h14v5h-5.5v6h-3v-6H9z"),
                (Hero, 100, "M11.5 16.3h2.3v2.4h-2.3zM18.2 16.3h2.3v2.4h-2.3z"),
            ],
            Self::Pad => &[(
                Path,
                0,
                "M7 16a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9 16a7 7 0 1 1 14 0 7 7 0 1 1-14 0M12 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
            )],
            Self::Barred => &[
                (Board, 0, "M16.5 23.5a7 7 0 1 0 14 0 7 7 0 1 0-14 0"),
                (Danger, 0, "M17.7 23.5a5.8 5.8 0 1 0 11.6 0 5.8 5.8 0 1 0-11.6 0"),
                (Board, 0, "M20 22.4h7v2.2h-7z"),
            ],
            Self::Room => &[(Grid, 0, "M0 0h32v32H0z"), (Floor, 0, TILE), (Wall, 0, WALLS)],
            Self::Visited => &[(Path, 0, TILE)],
            Self::Treasure => &[
                (Gold, -14, "M7.6 5.6 5.8 2.6q2-.6 2.6.2 1.2-1.2 2.4 0 .6-.8 2.6-.2l-1.8 3z"),
                (Gold, -30, "M7.4 5.4h4.4q5.4 3 5.2 7.8-.2 3.8-7.4 3.8t-7.4-3.8Q2 8.4 7.4 5.4"),
                (Gold, 0, "M7.6 5.6h4q5 2.8 4.8 7.2-.2 3.2-6.8 3.2t-6.8-3.2q-.2-4.4 4.8-7.2"),
                (Gold, -55, "M7.2 4.7h4.8q.6.6 0 1.2H7.2q-.6-.6 0-1.2"),
            ],
            Self::Guard => &[
                (
                    Danger,
                    35,
                    "M17.6 19q-2.4-2.6-1-5.6 1 2.4 4.4 2.8zM28 19q2.4-2.6 1-5.6-1 2.4-4.4 2.8z",
                ),
                (
                    Danger,
                    -12,
                    "M15.8 22a7 6.8 0 0 1 14 0v7q0 1.4-1.4.9l-1.4-.5-2.1.9-2.1-.7-2.1.7-2.1-.9-1.4.5q-1.4.5-1.4-.9z",
                ),
                (
                    Danger,
                    1,
                    "M18.7 17.6l3.4 1.4q-.6 1.7-2 1.5t-1.4-2.9M26.9 17.6l-3.4 1.4q.6 1.7 2 1.5t1.4-2.9",
                ),
                (Danger, -80, "M20 18.5h1.1v1.4H20zM24.5 18.5h1.1v1.4h-1.1z"),
            ],
        }
    }
}
