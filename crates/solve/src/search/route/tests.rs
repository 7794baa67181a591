//! Branch and cut alone, on random graphs, against a search of every path.

use goldtrail_core::random::Random;

use super::{BranchAndCut, END, Edge, Loan, Node, Outcome, Problem, START, WarmUp};
use crate::work::Meter;

fn random_problem(random: &mut Random) -> Problem {
    let count = 2 + random.below(11) as u32;
    let largest = [2, 10, 1_000_000][random.below(3)];
    let (required, density) = (random.below(5), 2 + random.below(4));
    let mut problem = Problem::default();
    for a in 0..count {
        let (profit, weight) = (random.below(largest) as i64, random.below(largest) as i32);
        problem.nodes.push(Node {
            profit,
            weight,
            required: random.below(4) + 1 < required,
            is_image: false,
            place: [a as u16, a as u16 % 3, a as u16 % 2],
        });
        for b in 0..a {
            if random.below(8) < density {
                let need = random.below(3 * count as usize) as u32;
                if (a == END || b == END) && need < count && need != a && need != b {
                    problem.needs.push((problem.edges.len() as u32, need));
                }
                problem
                    .edges
                    .push(Edge { ends: [a, b], profit: -(random.below(largest) as i64) / 2 });
            }
        }
    }
    if random.below(4) == 0 {
        problem.edge_weights = problem.edges.iter().map(|_| random.below(largest) as i32).collect();
    }
    problem.capacity = (random.below(3) > 0).then(|| random.below(largest * count as usize) as i64);
    problem.with_tallies()
}

fn edge_between(problem: &Problem, a: u32, b: u32) -> Option<usize> {
    problem.edges.iter().position(|edge| edge.ends == [a, b] || edge.ends == [b, a])
}

fn profit_if_legal(problem: &Problem, route: &[u32]) -> Option<i64> {
    let edges: Vec<usize> =
        route.windows(2).map(|pair| edge_between(problem, pair[0], pair[1]).unwrap()).collect();
    let nodes = || route.iter().map(|&node| problem.nodes[node as usize]);
    let edge_weights = edges.iter().filter_map(|&edge| problem.edge_weights.get(edge).copied());
    let weight: i64 = nodes().map(|node| node.weight).chain(edge_weights).map(i64::from).sum();
    let legal = weight <= problem.capacity.unwrap_or(i64::MAX)
        && problem.nodes.iter().zip(0..).all(|(node, id)| !node.required || route.contains(&id))
        && problem
            .needs
            .iter()
            .all(|(edge, node)| route.contains(node) || !edges.contains(&(*edge as usize)));
    let on_edges: i64 = edges.iter().map(|&edge| problem.edges[edge].profit).sum();
    legal.then(|| on_edges + nodes().map(|node| node.profit).sum::<i64>())
}

fn brute_force(problem: &Problem, route: &mut Vec<u32>) -> Option<i64> {
    let at = route[route.len() - 1];
    if at == END {
        return profit_if_legal(problem, route);
    }
    let mut best = None;
    for &Edge { ends: [a, b], .. } in &problem.edges {
        if (a == at || b == at) && !route.contains(&(a + b - at)) {
            route.push(a + b - at);
            best = best.max(brute_force(problem, route));
            route.pop();
        }
    }
    best
}

/// Profit is nearly in proportion to weight, so the number of nodes decides.
fn near_equal_problem(random: &mut Random) -> Problem {
    let mut problem = random_problem(random);
    problem.tallies.clear();
    let size = [10, 999_990][random.below(2)];
    for node in &mut problem.nodes {
        node.weight = (size / 2 + random.below(size / 2)) as i32;
        (node.profit, node.required) = (i64::from(node.weight) + (size / 2) as i64, false);
    }
    problem.edges.iter_mut().for_each(|edge| edge.profit = 0);
    problem.capacity = Some(random.below(size * problem.nodes.len()) as i64);
    problem.with_tallies()
}

#[test]
fn finds_the_best_route_and_never_overstates_its_proof() {
    assert_agrees_with_brute_force(random_problem, 1500);
}

#[test]
fn splits_on_the_number_of_nodes_lose_no_route() {
    assert_agrees_with_brute_force(near_equal_problem, 300);
}

fn assert_agrees_with_brute_force(draw: fn(&mut Random) -> Problem, quick: u64) {
    const FLOOR: i64 = -100_000_000;
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(quick, |cases| cases.parse().unwrap());
    let mut branched = 0;
    for seed in 0..cases {
        let problem = draw(&mut Random::new(seed));
        let optimum = brute_force(&problem, &mut vec![START]).unwrap_or(FLOOR);
        let mut search = BranchAndCut::new(problem.clone(), FLOOR);
        search.branches_before_tally = seed % 3;
        if seed % 2 == 0 {
            search.tree.memory_cap = 200;
        }
        let mut best = FLOOR;
        while !search.is_done() {
            search.step(FLOOR, &mut Meter::default());
            assert!(search.bound() >= optimum, "seed {seed}");
            if let Some(route) = search.take_route() {
                best = profit_if_legal(&problem, &route).unwrap();
            }
        }
        assert_eq!((best, search.bound()), (optimum, optimum), "seed {seed}");
        branched += u64::from(search.branches() > 0);
    }
    assert!(branched > cases / 100);
}

#[test]
fn a_warm_up_loses_no_route() {
    const NO_ROUTE: i64 = -100_000_000;
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(1500, |cases| cases.parse().unwrap());
    let mut tight = 0;
    for seed in 0..cases {
        let problem =
            [random_problem, near_equal_problem][seed as usize % 2](&mut Random::new(seed));
        let optimum = brute_force(&problem, &mut vec![START]).unwrap_or(NO_ROUTE);
        // A floor just under the optimum fixes the most columns.
        let floor = if seed % 3 == 0 { NO_ROUTE } else { optimum - 1 }.max(NO_ROUTE);
        let meter = &mut Meter::default();
        let mut warm_up = WarmUp::new(problem.clone(), floor, meter);
        while !warm_up.has_tailed_off() {
            warm_up.step(floor, meter);
            assert!(warm_up.bound() >= optimum, "seed {seed}");
        }
        tight += u64::from(warm_up.bound() == optimum);
        let (mut search, mut best) = (warm_up.into_search(), floor);
        while !search.is_done() {
            search.step(floor, meter);
            if let Some(route) = search.take_route() {
                best = profit_if_legal(&problem, &route).unwrap();
            }
        }
        assert_eq!((best, search.bound()), (optimum, optimum), "seed {seed}");
    }
    assert!(tight > cases / 10, "{tight}");
}

/// One borrower, and the message on its way to or from it.
#[derive(Default)]
struct Guest {
    search: Option<BranchAndCut>,
    loan: Option<Loan>,
    outcome: Option<Outcome>,
    is_owing: bool,
    is_working: bool,
}

#[test]
fn loans_that_are_late_or_lost_lose_no_route() {
    const FLOOR: i64 = -100_000_000;
    let cases = std::env::var("GOLDTRAIL_CASES").map_or(1500, |cases| cases.parse().unwrap());
    let (mut settled, mut recalled) = (0, 0);
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let problem = [random_problem, near_equal_problem][seed as usize % 2](&mut random);
        let optimum = brute_force(&problem, &mut vec![START]).unwrap_or(FLOOR);
        let mut owner = BranchAndCut::new(problem.clone(), FLOOR);
        owner.branches_before_tally = seed % 3;
        owner.tree.memory_cap = [200, usize::MAX][random.below(2)];
        let mut guests: Vec<Guest> = (0..3).map(|_| Guest::default()).collect();
        let mut best = FLOOR;
        while !owner.is_done() {
            let id = random.below(guests.len());
            let guest = &mut guests[id];
            match random.below(100) {
                0 => {
                    recalled += u64::from(guest.is_owing);
                    owner.recall(id as u32);
                    *guest = Guest::default();
                }
                1..10 => owner.step(FLOOR, &mut Meter::default()),
                10..15 => guest.search.iter_mut().for_each(BranchAndCut::wind_down),
                _ if !guest.is_owing => {
                    guest.loan = owner.lend(id as u32);
                    guest.is_owing = guest.loan.is_some();
                }
                _ if guest.is_working => {
                    // Some guests know of a best route, and never tell.
                    let floor = if seed % 5 == 0 && id == 0 { optimum } else { FLOOR };
                    let search = guest.search.as_mut().unwrap();
                    search.step(floor, &mut Meter::default());
                    guest.outcome = search.hand_back();
                    guest.is_working = guest.outcome.is_none();
                }
                _ => match guest.loan.take() {
                    Some(loan) => {
                        BranchAndCut::borrow(&mut guest.search, loan);
                        guest.is_working = true;
                    }
                    None => {
                        owner.settle(id as u32, guest.outcome.take().unwrap());
                        (guest.is_owing, settled) = (false, settled + 1);
                    }
                },
            }
            assert!(owner.bound() >= optimum, "seed {seed}");
            if let Some(route) = owner.take_route() {
                best = profit_if_legal(&problem, &route).unwrap();
            }
        }
        assert_eq!((best, owner.bound()), (optimum, optimum), "seed {seed}");
    }
    assert!(settled > cases / 10 && recalled > cases / 100, "{settled} and {recalled}");
}
