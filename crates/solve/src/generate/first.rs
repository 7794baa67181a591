//! Version 1: of several candidates, the one whose hardness is nearest to the aim.

use goldtrail_core::diagnostics::Result;
use goldtrail_core::random::Random;
use goldtrail_core::with_kind;

use super::candidate::Candidate;
use super::{GenerateOptions, recipe};
use crate::contract::generating::{Difficulty, Generated, Recipe};

/// Nothing is too hard for hard.
pub(super) fn choose(options: &GenerateOptions) -> Result<Candidate> {
    let mut random = options.random();
    let Recipe { aims, cells_to_try, .. } = recipe(options.kind);
    let tries = (cells_to_try / (options.rows * options.cols)).clamp(2, 24);
    let aim = u64::from(options.difficulty.pick(aims));
    let aim = aim..=if options.difficulty == Difficulty::Hard { u64::MAX } else { aim };
    let mut best = draw(options, &mut random)?;
    for _ in 1..tries {
        if best.is_within(CLOSE_ENOUGH, &aim) {
            break;
        }
        let mut next = draw(options, &mut random)?;
        if next.beats(&mut best, &aim) {
            best = next;
        }
    }
    Ok(best)
}

/// A hardness this near to its aim ends the search.
const CLOSE_ENOUGH: u64 = 25;

fn draw(options: &GenerateOptions, random: &mut Random) -> Result<Candidate> {
    with_kind!(options.kind, Model => {
        let (model, hardness) = Model::draw((options.rows, options.cols), options.difficulty, random)?;
        Candidate::new(model.into(), hardness)
    })
}

#[cfg(test)]
mod tests {
    use goldtrail_core::Kind;

    use super::*;

    #[test]
    fn part_solved_candidates_compare_as_their_exact_hardness_does() {
        for &kind in Kind::ALL {
            for (seed, aim) in
                [30..=30, 120..=120, 240..=240, 260..=u64::MAX].iter().cycle().take(24).enumerate()
            {
                let options = GenerateOptions::new(kind, seed.to_string());
                let mut random = options.random();
                let [mut one, mut other] = [(); 2].map(|()| draw(&options, &mut random).unwrap());
                let [miss, other_miss] = [&one, &other].map(|candidate| {
                    let hardness = candidate.exact_hardness();
                    hardness.abs_diff(hardness.clamp(*aim.start(), *aim.end()))
                });
                assert_eq!(one.beats(&mut other, aim), miss < other_miss, "{options:?}");
                assert!(one.is_within(miss, aim), "{options:?}");
                assert!(miss == 0 || !one.is_within(miss - 1, aim), "{options:?}");
            }
        }
    }

    #[test]
    fn measured_hardness_rises_from_easy_to_hard() {
        const SEEDS: u64 = 12;
        for &kind in Kind::ALL {
            let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|difficulty| {
                    let request = |seed| GenerateOptions {
                        difficulty,
                        ..GenerateOptions::new(kind, format!("{seed}"))
                    };
                    (0..SEEDS)
                        .map(|seed| choose(&request(seed)).unwrap().exact_hardness())
                        .sum::<u64>()
                        / SEEDS
                });
            assert!(easy + 50 < medium && medium + 50 < hard, "{kind:?}: {easy}, {medium}, {hard}");
        }
    }
}
