//! The puzzles as users hold them.
//!
//! They wrap the types of `goldtrail-core`. That hides what the other crates need to reach, and lets
//! them have `FromStr` and `Display`, which only a type's own crate can give and which need the reader.

use std::fmt;
use std::str::FromStr;

use goldtrail_board::explanation::{self, Explanation};
use goldtrail_core::caption::Caption;
use goldtrail_core::diagnostics::{Error, Problem, Result};
use goldtrail_core::grid::Cell;
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::verdict::{self, Verdict};
use goldtrail_core::{Kind, list_puzzles, models, share};
use goldtrail_formats::text;
use goldtrail_formats::text::Note;
use serde::{Deserialize, Serialize};

macro_rules! define {
    ($($(#[$doc:meta])* $name:ident($module:ident::$model:ident),)+) => {
        /// Any puzzle. It may be a draft, which can be stored and shared but not solved or checked.
        ///
        /// It serialises as the JavaScript API's puzzle, so it is read back only from formats that
        /// describe themselves, such as JSON.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Puzzle {
            $($(#[$doc])* $name($model),)+
        }

        impl Puzzle {
            /// Which puzzle this is.
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$name(_) => Kind::$name,)+
                }
            }

            /// Its title, author and note. Puzzles that differ only in these are not equal.
            pub fn caption(&self) -> &Caption {
                match self {
                    $(Self::$name(model) => goldtrail_core::contract::PuzzleKind::caption(&model.0),)+
                }
            }

            pub(crate) fn wrap(inner: goldtrail_core::Puzzle) -> Self {
                match inner {
                    $(goldtrail_core::Puzzle::$name(model) => Self::$name($model(model)),)+
                }
            }

            pub(crate) fn inner(&self) -> goldtrail_core::Puzzle {
                match self {
                    $(Self::$name(model) => model.0.clone().into(),)+
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
            #[serde(transparent)]
            pub struct $model(pub(crate) models::$name);

            impl From<$model> for Puzzle {
                fn from(model: $model) -> Self {
                    Self::$name(model)
                }
            }

            /// As for a [`Puzzle`], which must be of this kind.
            impl FromStr for $model {
                type Err = Error;

                fn from_str(text: &str) -> Result<Self> {
                    match read_exactly(text, Some(Kind::$name))? {
                        Puzzle::$name(model) => Ok(model),
                        _ => Err(Problem::OtherKind.into()),
                    }
                }
            }

            impl fmt::Display for $model {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.write_str(&text::format(&self.0.clone().into()))
                }
            }
        )+
    };
}

list_puzzles!([define]);

impl Puzzle {
    /// The same puzzle under another [`Caption`], or with the default one under none.
    ///
    /// ```
    /// use goldtrail::{Caption, Puzzle, decode, encode};
    ///
    /// let puzzle: Puzzle = "@.$".parse()?;
    /// let puzzle = puzzle.with_caption(Caption::new("The cellar", "Ada", "")?);
    /// assert_eq!(puzzle.to_string(), "title: The cellar\nauthor: Ada\n@.$");
    /// assert_eq!(decode(&encode(&puzzle))?.caption().title(), "The cellar");
    /// # Ok::<(), goldtrail::Error>(())
    /// ```
    #[must_use]
    pub fn with_caption(self, caption: Caption) -> Self {
        Self::wrap(self.inner().with_caption(caption))
    }
}

fn read_exactly(text: &str, kind: Option<Kind>) -> Result<Puzzle> {
    let mut options = ParseOptions::default();
    options.kind = kind;
    Ok(Puzzle::wrap(text::parse(text, &options)?.unless(Note::is_guess)?.puzzle))
}

/// Reads what [`parse`](crate::parse) reads, but refuses a text about which that would have to guess.
///
/// ```
/// let puzzle: goldtrail::Puzzle = "hp 5\n6/2  1".parse()?;
/// assert_eq!(puzzle.to_string(), "hp 5\n6/2  1");
/// assert!("@..\n.$".parse::<goldtrail::Puzzle>().is_err());
/// # Ok::<(), goldtrail::Error>(())
/// ```
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_exactly(text, None)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::format(&self.inner()))
    }
}

/// Referees `path`. An illegal path is a [`Verdict`] with a fault; only a draft is an error.
///
/// ```
/// use goldtrail::{Map, Puzzle, check};
///
/// let puzzle = Puzzle::Rogue(Map::from_rows(&["@.$", ".g."])?);
/// let verdict = check(&puzzle, &[(0, 0).into(), (0, 1).into()])?;
/// assert_eq!(verdict.fault.map(|fault| (fault.step, fault.code)), Some((1, "wakes")));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, path: &[Cell]) -> Result<Verdict> {
    verdict::check(&puzzle.inner(), path)
}

/// Which of a map's coins cannot be had, and why. It is linear in the cells, and fails on a draft.
///
/// ```
/// use goldtrail::{Cell, Obstacle, explain};
///
/// let lost = explain(&"@.g$#$".parse()?)?.lost;
/// assert_eq!((lost[0].code, &lost[0].monsters[..]), (Obstacle::Guarded, &[Cell::new(0, 2)][..]));
/// assert_eq!((lost[1].code, lost[1].cell), (Obstacle::WalledOff, Cell::new(0, 5)));
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle) -> Result<Explanation> {
    explanation::explain(&puzzle.inner())
}

/// A short code for `puzzle`, which may be a draft. It is safe anywhere in a URL.
///
/// ```
/// use goldtrail::{Map, Puzzle, decode, encode};
///
/// let puzzle = Puzzle::Rogue(Map::from_rows(&["@..#..", "$.$g.$", "...#.."])?);
/// let code = encode(&puzzle);
/// assert!(code.len() < 24 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
/// assert_eq!(decode(&code)?, puzzle);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn encode(puzzle: &Puzzle) -> String {
    share::encode(&puzzle.inner())
}

/// The puzzle that [`encode`] made `code` from. A cut or altered code is refused.
///
/// ```
/// use goldtrail::{ErrorCode, Map, Puzzle, decode, encode};
///
/// let code = encode(&Puzzle::Rogue(Map::from_rows(&["@.$"])?));
/// assert_eq!(decode(&code[..code.len() - 1]).unwrap_err().code, ErrorCode::DamagedCode);
/// # Ok::<(), goldtrail::Error>(())
/// ```
pub fn decode(code: &str) -> Result<Puzzle> {
    share::decode(code).map(Puzzle::wrap)
}
