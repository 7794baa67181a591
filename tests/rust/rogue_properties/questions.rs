//! `through`, `avoid` and the review of a rogue map, against a search of every state.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use goldtrail::{ErrorCode, ReviewOptions, review, solve};

use super::*;

impl Rows {
    /// The most gold, the fewest turns for it, and every order of the coins that takes so few.
    fn best_walks(&self, options: &SolveOptions) -> Option<(u64, u64, BTreeSet<Vec<Cell>>)> {
        let SolveOptions { prefix, through, avoid, .. } = options;
        let enter = |(_, mut order, mut pins): (Cell, Vec<Cell>, BTreeSet<Cell>), to: Cell| {
            order.extend((self.at(to) == b'$' && !order.contains(&to)).then_some(to));
            pins.remove(&to);
            (!avoid.contains(&to)).then_some((to, order, pins))
        };
        let outside = (prefix[0], Vec::new(), through.iter().copied().collect());
        let mut layer = vec![prefix.iter().copied().try_fold(outside, enter)?];
        let mut seen = HashSet::new();
        let mut best: Option<(u64, u64, BTreeSet<_>)> = None;
        let mut turns = prefix.len() as u64 - 1;
        while !layer.is_empty() {
            for (_, order, _) in layer.iter().filter(|(_, _, pins)| pins.is_empty()) {
                let gold = order.len() as u64;
                best.take_if(|(most, ..)| *most < gold);
                let (most, fewest, orders) = best.get_or_insert((gold, turns, BTreeSet::new()));
                orders.extend(((*most, *fewest) == (gold, turns)).then(|| order.clone()));
            }
            let mut next = Vec::new();
            for state in layer {
                let onward = self.legal_steps(state.0).into_iter();
                next.extend(onward.filter_map(|to| enter(state.clone(), to)));
            }
            next.retain(|state| seen.insert(state.clone()));
            (layer, turns) = (next, turns + 1);
        }
        best
    }

    fn order(&self, path: &[Cell]) -> Vec<Cell> {
        let mut seen = HashSet::new();
        path.iter().copied().filter(|&cell| self.at(cell) == b'$' && seen.insert(cell)).collect()
    }
}

fn unlimited(prefix: Vec<Cell>) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.prefix, options.time_limit) = (prefix, Duration::MAX);
    options
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn finds_the_best_walk_through_some_cells_and_past_others(
        rows in maps(7, 4),
        steps in vec(any::<Index>(), 0..3),
        through in vec(any::<Index>(), 0..3),
        avoid in vec(any::<Index>(), 0..4),
    ) {
        let puzzle = rows.puzzle();
        let cells: Vec<_> = rows.map().cells().map(|(cell, _)| cell).collect();
        let mut options = unlimited(rows.wander(&steps));
        options.through = through.iter().map(|index| *index.get(&cells)).collect();
        options.avoid = avoid.iter().map(|index| *index.get(&cells)).collect();
        let expected = rows.best_walks(&options).map(|(gold, turns, _)| (gold, turns));
        options.prefix.retain(|_| !steps.is_empty());
        let outcome = solve(&puzzle, &options);
        if let Ok(best) = &outcome {
            let verdict = check(&puzzle, &best.path).unwrap();
            prop_assert_eq!((verdict.fault, verdict.gold), (None, best.gold));
            prop_assert!(best.optimal && best.path.len() as u64 == best.bound + 1);
            prop_assert!(best.path.starts_with(&options.prefix));
            prop_assert!(options.through.iter().all(|cell| best.path.contains(cell)));
            prop_assert!(!options.avoid.iter().any(|cell| best.path.contains(cell)));
        }
        let outcome = outcome.map(|best| (best.gold, best.bound)).map_err(|error| error.code);
        prop_assert_eq!(outcome, expected.ok_or(ErrorCode::Impossible));
    }

    #[test]
    fn a_review_lists_every_best_order_and_idle_monster(rows in maps(7, 6), limit in 1..8usize) {
        let (puzzle, start) = (rows.puzzle(), rows.all(b'@'));
        let (gold, turns, orders) = rows.best_walks(&unlimited(start.clone())).unwrap();
        let mut options = ReviewOptions::default();
        (options.limit, options.time_limit) = (limit, Duration::MAX);
        let found = review(&puzzle, &options).unwrap();
        let paths = &found.alternatives.paths;
        for path in paths {
            prop_assert!(check(&puzzle, path).unwrap().is_valid() && path.len() as u64 == turns + 1);
        }
        let listed: BTreeSet<_> = paths.iter().map(|path| rows.order(path)).collect();
        prop_assert!(listed.is_subset(&orders));
        prop_assert_eq!([paths.len(), listed.len()], [orders.len().min(limit); 2]);
        prop_assert_eq!(found.alternatives.complete, orders.len() <= limit);
        prop_assert!((found.gold, found.best) == (gold, turns) && found.greedy.unwrap() >= turns);

        let first = rows.order(&paths[0]).into_iter().enumerate();
        let shared = first.filter(|&(at, coin)| listed.iter().all(|order| order[at] == coin));
        prop_assert_eq!(found.shared, shared.map(|(_, coin)| coin).collect::<Vec<_>>());

        let mut idle = rows.all(b'g');
        idle.retain(|&Cell { row, col }| {
            let mut eased = rows.clone();
            eased.0[row as usize].replace_range(col as usize..=col as usize, ".");
            eased.brute_force(&start) == (gold, turns)
        });
        prop_assert_eq!((found.idle_monsters, found.unjudged_monsters), (idle, 0));
    }
}
