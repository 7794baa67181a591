//! Any of the puzzles, and the two ways to reach a trait that each implements.

use crate::caption::Caption;
use crate::contract::PuzzleKind;
use crate::diagnostics::Result;
use crate::kind::Kind;
use crate::list_puzzles;
use crate::referee::Referee;

/// `with_model!(puzzle, model => ...)` evaluates its body on whatever `puzzle` holds.
#[macro_export]
macro_rules! with_model {
    ([$puzzle:expr, $it:ident, $body:expr] $($(#[$doc:meta])* $name:ident($model:ty),)+) => {
        match $puzzle {
            $($crate::Puzzle::$name($it) => $body,)+
        }
    };
    ($puzzle:expr, $it:ident => $body:expr) => {
        $crate::list_puzzles!([$crate::with_model] [$puzzle, $it, $body])
    };
}

/// `with_kind!(kind, Model => ...)` evaluates its body with `Model` as the type of `kind`.
#[macro_export]
macro_rules! with_kind {
    ([$kind:expr, $it:ident, $body:expr] $($(#[$doc:meta])* $name:ident($model:ty),)+) => {
        match $kind {
            $($crate::Kind::$name => {
                type $it = $crate::models::$name;
                $body
            })+
            #[allow(unreachable_patterns, reason = "only other crates need it")]
            _ => unreachable!(),
        }
    };
    ($kind:expr, $it:ident => $body:expr) => {
        $crate::list_puzzles!([$crate::with_kind] [$kind, $it, $body])
    };
}

macro_rules! define {
    ($($(#[$doc:meta])* $name:ident($module:ident::$model:ident),)+) => {
        /// Each puzzle's type, under the name of its kind, which is its name in TypeScript too.
        pub mod models {
            $(pub type $name = crate::$module::$model;)+
        }

        /// It may be a draft. It serialises as the JavaScript API's puzzle.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(tag = "kind", rename_all = "lowercase")]
        pub enum Puzzle {
            $($name(models::$name),)+
        }

        impl Puzzle {
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$name(_) => Kind::$name,)+
                }
            }
        }

        $(impl From<models::$name> for Puzzle {
            fn from(model: models::$name) -> Self {
                Self::$name(model)
            }
        })+
    };
}

list_puzzles!([define]);

impl Puzzle {
    pub fn caption(&self) -> &Caption {
        with_model!(self, model => model.caption())
    }

    #[must_use]
    pub fn with_caption(mut self, caption: Caption) -> Self {
        *with_model!(&mut self, model => model.caption_mut()) = caption;
        self
    }

    /// Fails on a draft.
    pub fn referee(&self) -> Result<Box<dyn Referee>> {
        with_model!(self, model => model.referee())
    }
}
