//! The rogue solver's tuning. A share of the work is against the main line's 1.

use crate::work::Work;

tuning! {
    ENGINES: Engines {
        layers_delay: f64 = 2e6, // Many small maps are proven without the layers' bound.
        layers_delay_per_cell: f64 = 60.0,
    }
    CORRIDORS: Corridors {
        delay: f64 = 1e7, // Less proves a maze sooner, but delays maps that need no help.
        share: f64 = 4.0,
        head_start: f64 = 40.0, // The main line's, for each pattern. A pattern takes about 100.
        most_cells: usize = 70_000, // With more, setting up and tracing would be too long a step.
        most_choices: usize = 150_000, // In one table. Past it, they give up.
        most_parts: usize = 3_000_000, // In all tables, which caps the memory at about 100 MB.
    }
    SHORTEN: Shorten {
        most_stops: usize = 450_000, // With more, the first walk stands. That caps the memory.
        most_to_prove: usize = 3000, // Stops. Elimination looks at every pair.
        likely_proven: u64 = 400, // Branch and cut starts early with so few stops,
        close_gap: u64 = 12, // or once the bound is within so many turns.
        head_start: i64 = 1000, // Local search's work for each stop before the ascent starts,
        long_head_start: i64 = 2000, // and the same with too many stops for a proof.
        least_bound_share: Work = 3, // Against local search's 1, where a proof is likely.
        share_per_failed_pass: Work = 3, // It grows each time that a kick a stop has failed.
        most_extra_share: Work = 8,
        search_per_trace: Work = 4, // Less shows a shorter walk sooner, but finds fewer.
        guess_passes: usize = 4, // More settle the guessed penalties further, but delay the bound.
    }
    NEAR: Near {
        partners: u32 = 6, // For each stop. More allow more moves, but slow every one.
        known: u32 = 12, // The nearest stops whose distances it learns,
        known_in_all: u32 = 1_000_000, // or its share of so many.
        most_found: u32 = 3000, // A wave gives up on a long leg after so many stops.
        most_records: usize = 3_000_000, // Past it, only distances between partners are kept.
        most_thirds_full: usize = 2, // Then a table of distances doubles.
        first_partners: usize = 12, // The room in one at first.
    }
    WAVE: Wave {
        batch: usize = 64, // Cells between checks on the meter and the room in the queue.
        bytes_cleared_per_cell: usize = 32, // That costs as much as unmarking one cell.
    }
    KICKS: Kicks {
        aimed_percent: usize = 80, // Of kicks, that move on to the next long leg,
        longest_aim: usize = 300, // over so many stops at most.
        reach: usize = 4, // How many partners apart a kick's stops may be.
        kicks_per_end_kick: usize = 8, // One in so many moves the end of the walk.
        tolerances_per_leg: u64 = 4, // While drifting, a kick may add an average leg over this,
        turns_per_drift: u64 = 50, // and all together the tour's length over this.
        spells_per_pass: u64 = 3, // So many spells make one failed kick for each stop.
        spells_per_cycle: u64 = 4, // One in so many drifts. The others win back what it lost.
        depth: usize = 5, // The most exchanges in one chain.
        breadth: usize = 24, // The most partners tried at one stop, since a hub may have thousands.
        longest_trial: u32 = 1000, // A longer reversal costs too much to be made on trial.
    }
    ASCENT: Ascent {
        cells_per_trial_stop: usize = 2, // A round's trials cost as much as its sweep.
        fewest_trials: usize = 30, // In a round. Long ones climb on trees that may lack an edge.
        most_trials: usize = 1500,
        first_stride: f32 = 0.16, // A long one climbs fast, but overshoots near the top.
        longest_stride: f32 = 2.0,
        shortest_stride: f32 = 1e-4,
        stride_growth: f32 = 1.3, // After a success.
        stride_shrinkage: f32 = 0.6, // After a run of failures,
        failures_per_memory: u32 = 2, // which has so many for each tree remembered.
        first_memory: u32 = 3, // Trees. A short memory turns quickly; a long one zigzags less.
        memory_growth_rounds: u32 = 24,
        slow_rounds_per_gap: i64 = 2, // A round is slow if so many would not pass the best walk.
        idle_rounds: u32 = 30, // It stalls after so many with no rise,
        rounds_per_idle_round: u32 = 3, // and one more for every few that it has run.
    }
    ELIMINATION: Elimination {
        most_edges: usize = 48_000, // More let branch and cut prove more, and slow it.
        limit_cuts_per_gap: u64 = 4, // With too many edges, the limit falls by the gap over this.
    }
}
