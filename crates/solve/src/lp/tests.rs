//! The simplex method alone, on random programs, against enumeration.

use goldtrail_core::random::Random;

use super::{Domain, Lp, Row, Status};
use crate::work::Meter;

fn random_row(random: &mut Random, columns: usize, largest: usize) -> Row {
    let mut terms = Vec::new();
    for column in 0..columns as u32 {
        if random.below(2) == 0 {
            terms.push((column, random.below(2 * largest + 1) as i32 - largest as i32));
        }
    }
    terms.retain(|term| term.1 != 0);
    let limit = random.below(2 * largest) as i64 - 1;
    let is_even = limit % 2 == 0 && terms.iter().all(|term| term.1 % 2 == 0);
    Row { terms, limit, equal: random.below(6) == 0, is_even }
}

fn satisfies(rows: &[Row], domains: &[Domain], x: &[f64], slack: f64) -> bool {
    let in_domain = |(&x, &domain): (&f64, &Domain)| {
        x >= f64::from(domain.least) - slack && x <= f64::from(domain.most) + slack
    };
    let holds = |row: &Row| {
        let sum: f64 = row.terms.iter().map(|&(at, by)| f64::from(by) * x[at as usize]).sum();
        let over = sum - row.limit as f64;
        over <= slack && (!row.equal || over >= -slack)
    };
    x.iter().zip(domains).all(in_domain) && rows.iter().all(holds)
}

fn whole_solutions(rows: &[Row], domains: &[Domain]) -> Vec<Vec<f64>> {
    let mut points = vec![Vec::new()];
    for domain in domains {
        let longer = |x: Vec<f64>| {
            (domain.least..=domain.most).map(move |it| [&x[..], &[it.into()]].concat())
        };
        points = points.into_iter().flat_map(longer).collect();
    }
    points.into_iter().filter(|x| satisfies(rows, domains, x, 0.0)).collect()
}

fn worth(profit: &[i64], x: &[f64]) -> f64 {
    profit.iter().zip(x).map(|(&profit, x)| profit as f64 * x).sum()
}

/// A feasible point whose profit meets a proven bound is optimal, so no other solver is needed.
fn assert_solves(lp: &mut Lp, profit: &[i64], rows: &[Row]) -> Status {
    let meter = &mut Meter::default();
    let mut solves = std::iter::repeat_with(|| lp.solve(f64::MIN, 100, meter)).take(1000);
    let status = solves.find(|&status| status != Status::Unfinished).unwrap();
    if status == Status::Infeasible {
        assert!(lp.certify_infeasible(meter));
    } else {
        assert_eq!(status, Status::Optimal);
        assert!(satisfies(rows, lp.domains(), lp.values(), 1e-5));
        let (value, bound) = (worth(profit, lp.values()), lp.certify(meter).bound() as f64);
        assert!(bound <= value + 0.1 && value < bound + 1.0 + 1e-6, "{value} against {bound}");
    }
    status
}

#[test]
fn certificates_and_cuts_hold_for_every_whole_solution_at_every_pivot() {
    let meter = &mut Meter::default();
    let mut random = Random::new(1);
    let (mut infeasible, mut forced, mut cuts) = (0, 0, 0);
    for _ in 0..1500 {
        let columns = 1 + random.below(7);
        let largest = [2, 9, 1_000_000][random.below(3)];
        let profit: Vec<i64> = (0..columns).map(|_| random.below(largest * 2) as i64 - 2).collect();
        let rows: Vec<Row> =
            (0..random.below(6)).map(|_| random_row(&mut random, columns, largest)).collect();
        let ranges = [(0, 1), (0, 1), (0, 2), (1, 3)].map(|(least, most)| Domain { least, most });
        let domains: Vec<Domain> = (0..columns).map(|_| ranges[random.below(4)]).collect();
        let mut lp = Lp::new(profit.clone(), &domains);
        rows.iter().for_each(|row| lp.add_row(row.clone(), meter));
        lp.narrow(random.below(columns), Domain::only(random.below(4) as u8));
        let solutions = whole_solutions(&rows, lp.domains());
        loop {
            let status = lp.solve(f64::MIN, 1, meter);
            let certificate = lp.certify(meter);
            for x in &solutions {
                let value = worth(&profit, x) as i64;
                assert!(value <= certificate.bound());
                for (column, domain) in certificate.forced(value) {
                    assert!((domain.least..=domain.most).contains(&(x[column] as u8)));
                    forced += 1;
                }
            }
            if status == Status::Infeasible && lp.certify_infeasible(meter) {
                assert!(solutions.is_empty());
                infeasible += 1;
            }
            if status != Status::Unfinished {
                break;
            }
        }
        // A cut must hold outside the subproblem that it was made in.
        for cut in lp.gomory_cuts(&domains, meter) {
            assert!(whole_solutions(&rows, &domains).iter().all(|x| cut.excess(x) <= 0.0));
            cuts += 1;
        }
    }
    assert!(infeasible > 100 && forced > 100 && cuts > 100, "{infeasible} {forced} {cuts}");
}

#[test]
fn warm_starts_stay_optimal_through_new_rows_dropped_rows_and_trials() {
    let meter = &mut Meter::default();
    let mut random = Random::new(2);
    let mut optimal = 0;
    for _ in 0..25 {
        let columns = 20 + random.below(80);
        let profit: Vec<i64> = (0..columns).map(|_| random.below(2000) as i64 - 500).collect();
        let mut lp = Lp::new(profit.clone(), &vec![Domain::EITHER; columns]);
        for _ in 0..12 {
            (0..6).for_each(|_| lp.add_cut(random_row(&mut random, columns, 5), meter));
            let column = random.below(columns);
            lp.restrict(column, [Domain::EITHER, Domain::ZERO][random.below(2)]);
            let rows: Vec<Row> = lp.constraints.iter().map(|kept| kept.row.clone()).collect();
            if assert_solves(&mut lp, &profit, &rows) != Status::Optimal {
                break;
            }
            optimal += 1;
            let before = lp.objective();
            lp.trial(meter, |lp, _| {
                lp.restrict(column, Domain::ONE);
                assert_solves(lp, &profit, &rows)
            });
            lp.drop_idle_rows(1, &[], meter);
            assert_eq!(lp.solve(f64::MIN, 5, meter), Status::Optimal);
            assert!((lp.objective() - before).abs() < 1e-5);
        }
    }
    assert!(optimal > 100);
}
