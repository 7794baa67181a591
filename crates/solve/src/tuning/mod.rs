//! Every number that trades one kind of speed for another, in one struct for each solver and one
//! for the branch and cut that they share. They change which best path is found, and how soon, but
//! never the truth of a bound. Try a change with `npm run bench:quick`.

/// Declares the struct, with a group of fields for each method, and a constant for each group.
macro_rules! tuning {
    ($($group:ident: $name:ident { $($field:ident: $kind:ty = $value:expr,)* })*) => {
        $(pub(crate) struct $name { $(pub $field: $kind,)* })*
        #[allow(non_snake_case)]
        struct Tuning { $($group: $name,)* }
        const TUNING: Tuning = Tuning { $($group: $name { $($field: $value,)* },)* };
        $(pub(crate) const $group: $name = TUNING.$group;)*
    };
}

pub(crate) mod dungeon;
pub(crate) mod rogue;
pub(crate) mod route;
