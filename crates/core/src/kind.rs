//! The one list of the puzzles. Every enum of them, and every dispatch on one, is made from it.

/// Calls the macro `$then` with the list, after any `$args`.
#[macro_export]
macro_rules! list_puzzles {
    ([$($then:tt)+] $($args:tt)?) => {
        // The generator's seeds depend on this order, so a new puzzle goes last.
        $($then)+! {
            $($args)?
            /// Most gold before health runs out.
            Dungeon(dungeon::Dungeon),
            /// Every coin, without waking a monster.
            Rogue(rogue::Map),
        }
    };
}

macro_rules! define {
    ($($(#[$doc:meta])* $name:ident($model:ty),)+) => {
        /// Which puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(strum::EnumString)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $name,)+
        }

        impl Kind {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

list_puzzles!([define]);
