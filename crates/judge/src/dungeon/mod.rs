//! The dungeon challenge. Its puzzles are full rectangles, and their health is 1 or more.

mod backtrack;
mod greedy;
mod puzzles;
mod simpler;
mod unmarked;

use goldtrail_core::dungeon::{Dungeon, Stop};
use goldtrail_core::random::Random;

use crate::challenge::Challenge;
use crate::mistake::{Mistake, Suspect};
use backtrack::Slip;
use greedy::Greedy;
use unmarked::Unmarked;

pub(crate) enum Method {
    Backtrack(Option<Slip>),
    Unmarked(Unmarked),
    Greedy(Greedy),
}

impl Challenge for Dungeon {
    type Rule = (Method, Stop);

    const EXAMPLES: &[&str] = puzzles::EXAMPLES;
    const TRAPS: &[&str] = puzzles::TRAPS;
    const SIZES: &[(u32, u32, usize)] = &[
        (1, 1, 12),
        (1, 2, 30),
        (1, 3, 60),
        (2, 2, 60),
        (1, 5, 60),
        (2, 3, 150),
        (2, 4, 100),
        (3, 3, 300),
        (2, 5, 40),
        (1, 12, 12),
        (3, 4, 220),
        (3, 5, 40),
        (4, 4, 60),
    ];
    const LARGE_FORMS: usize = 6;

    fn written(text: &str, stop: Stop) -> Self {
        puzzles::written(text, stop)
    }

    fn seeded(rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Self {
        puzzles::seeded(rows, cols, stop, random)
    }

    fn large(form: usize, rows: u32, cols: u32, stop: Stop, random: &mut Random) -> Self {
        puzzles::large(form, rows, cols, stop, random)
    }

    fn rising(step: u32, stop: Stop, random: &mut Random) -> Option<Self> {
        puzzles::rising(step, stop, random)
    }

    fn answer(&self, work: u32) -> Option<u64> {
        backtrack::most_gold(self, None, work)
    }

    fn simpler(&self) -> Vec<Self> {
        simpler::simpler(self)
    }

    fn wrong_rules(stop: Stop) -> Vec<Suspect<Self::Rule>> {
        let (other, stopping) = match stop {
            Stop::DeadEnd => (Stop::Anywhere, Mistake::StopsAnywhere),
            _ => (Stop::DeadEnd, Mistake::StopsAtDeadEnds),
        };
        let slips = || Slip::all().map(|(mistake, it)| (mistake, Method::Backtrack(Some(it))));
        let unmarked = Unmarked::all().map(|it| (Mistake::NeverUnmarks, Method::Unmarked(it)));
        let greedy = Greedy::all().map(|it| (Mistake::PlaysGreedily, Method::Greedy(it)));
        let under_other = |also, method| Suspect { rule: (method, other), mistake: stopping, also };

        let mut rules = vec![under_other(None, Method::Backtrack(None))];
        for (mistake, method) in slips().chain(unmarked).chain(greedy) {
            rules.push(Suspect { rule: (method, stop), mistake, also: None });
        }
        rules.extend(slips().map(|(mistake, method)| under_other(Some(mistake), method)));
        rules
    }

    fn can_give(&self, (method, stop): &Self::Rule, answer: u64, work: u32) -> Option<bool> {
        let mut dungeon = self.clone();
        dungeon.stop = *stop;
        match method {
            Method::Backtrack(slip) => Some(backtrack::most_gold(&dungeon, *slip, work)? == answer),
            Method::Unmarked(search) => Some(search.most_gold(&dungeon) == answer),
            Method::Greedy(player) => player.can_bring(&dungeon, answer, work),
        }
    }
}
