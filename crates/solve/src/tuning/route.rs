//! The tuning of branch and cut, and of its linear programs. A pair is for the root, and below it.

use crate::work::Work;

tuning! {
    CUTS: Cuts {
        least_violation: f64 = 0.02, // Weaker cuts cost more pivots than they save.
        tolerance: [f64; 2] = [0.04, 0.0], // For a flow that falls short: an amount, and a share.
        most_blossom_sum: f64 = 0.9, // Under 1, a blossom is violated.
        fringed_set: usize = 12, // So large a set takes in the unvisited nodes along its edge.
        fewest_stranded: usize = 6, // Free nodes with profit, for a cut on their mean visits.
        stranded_share: f64 = 0.5, // Each may be so much of the shortfall less stranded.
        work_per_step: Work = 2_000_000, // In looking for subtours,
        most_node_steps: usize = 36_000, // until its steps times the nodes reach this, as each sets up.
        patience: u32 = 3, // A cut that is slack for so many rounds goes to the pool.
    }
    POOL: Pool {
        terms_per_column: usize = 40, // More recalls older cuts, but each round reads them all.
        least_violation: f64 = 0.05, // For each unit of the largest coefficient.
    }
    GOMORY: Gomory {
        tries: usize = 50, // In a round, of the columns that are this near a half.
        most_imbalance: f64 = 0.3,
        most_parts: i64 = 16, // Finer fractions give weak cuts.
        largest: i64 = 40, // Coefficient. Larger ones, or more terms, slow and upset the simplex.
        most_terms: usize = 300,
        least_violation: f64 = 0.1,
    }
    TAIL_OFF: TailOff {
        least_share: [f64; 2] = [0.005, 0.03], // A round stalls unless it closes this of the gap.
        most_stalls: [u32; 2] = [6, 1], // In a row. More means fewer subproblems, but dearer ones.
        most_tied_stalls: [u32; 2] = [20, 3], // For the rogue, whose splits mostly move between ties.
        widest_gap_share: f64 = 0.02, // The gap counts as this of the objective at most,
        widest_gap_extra: f64 = 5.0, // plus this, lest a poor best route make good rounds stall.
        spread_end: f64 = 0.5, // An end with needs is spread if no node has this much of it.
        spread_rounds: u32 = 2, // Then cuts gain little, and so many rounds are enough.
    }
    TREE: Tree {
        largest_loan: usize = 8, // More keep a borrower busy, but hold subproblems back.
        dive_floor: f64 = 0.4, // A dive goes on while this far up from the best to the bound.
        bookmarked_columns: usize = 200_000, // In all bookmarks, which caps them at about 30 MB.
        dive_up_share: f64 = 0.4, // Under a half, since fixing to 1 settles more than fixing to 0.
        rows_at_once: usize = 1000, // Added in one step.
        row_pivots_per_step: usize = 40_000, // Pivots times rows, within these limits on pivots.
        fewest_pivots: usize = 4,
        most_pivots: usize = 100,
        cycling_pivots: usize = 1000, // Then a solve is taken to cycle, and the search branches.
        cycling_pivots_per_row: usize = 50,
        steps_per_certificate: usize = 16, // In a long solve.
        branches_before_tally: u64 = 10, // Tallies would burden easy searches with long rows.
        most_classes: usize = 8, // With so few weights, or profits, each gets a tally.
        cutoff_margin: f64 = 0.05, // How far below the target a solve goes, for the nudges' sake.
    }
    BRANCHING: Branching {
        branches_per_trial: u64 = 10, // Patience with trials grows by one for so many branches.
        most_patience: u64 = 4, // Trials in a row that may fail to find a better split.
        trial_pivots: usize = 25, // For each half.
        reliable: f64 = 2.0, // A record of so many tries stands in for a trial.
        most_candidates: usize = 100,
        first_guesses: [f64; 4] = [1.0, 0.1, 2.0, 2.0], // Losses: node, edge, region and tally.
        profit_weight: f64 = 0.9, // How far an untried node's expected loss follows its profit.
        least_loss: f64 = 1e-3, // In a score. More favours splits that move only one half.
        least_distance: f64 = 0.01, // So that a tiny move cannot swamp a record.
        most_imbalance: f64 = 0.45, // A region's share must be this near a half.
    }
    WARM_UP: WarmUp {
        sweeps_per_round: usize = 20, // More give truer values to cut, but fewer rounds.
        least_share: f64 = 0.1, // It ends when a window of rounds closes less of the gap.
        nodes_per_window_round: usize = 100, // The larger the graph, the less the simplex can do.
        tolerance: [f64; 2] = [0.1, 0.08], // Rough values leak a little everywhere.
        least_window: usize = 3,
        most_window: usize = 40,
    }
    SWEEPS: Sweeps {
        pull: f64 = 0.6, // Of a typical profit on its column. From 1 on, the values oscillate.
        push: f32 = 0.9, // The share of a violation that one push removes. Over 1, duals oscillate.
        margin: f32 = 0.05, // A push is spread over the columns that are this near their range.
        stuck_weight: f32 = 0.1, // The others count this much,
        row_weight: f32 = 0.5, // and the row itself this much, so that no push is ever huge.
        dual_fading: f32 = 0.08, // The latest sweep's weight in the means, which are reported.
        value_fading: f32 = 0.15,
        blur: f32 = 0.004, // A mean this near a whole number is whole. More loses a thin end.
        patience: u32 = 5, // A cut is dropped after so many rounds without a push.
        least_useful_dual: f32 = 1e-3, // With less, a cut hardly holds anything up.
    }
    SIMPLEX: Simplex {
        total_nudge: f64 = 0.04, // More breaks ties sooner, but the duals then prove less.
        fewest_nudged: usize = 100, // A smaller program has few ties, and takes less of that.
        rows_per_dropped: usize = 16, // Idle rows are dropped once they are one in so many.
        fewest_updates: usize = 40, // Between factorisations. Each slows every later solve.
        rows_per_update: usize = 48, // One more for so many rows, which are dearer to factor.
        most_work: Work = 200_000, // Then a solve pauses.
        trial_freshness: usize = 3, // A trial factors first if one in so many updates are used.
    }
}
