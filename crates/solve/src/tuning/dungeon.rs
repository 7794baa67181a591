//! The dungeon solver's tuning. A share of the work is against the prover's 1.

use crate::work::Work;

/// A run of annealing: the first temperature over a typical room's worth, the natural logarithm of
/// the first over the last, and the moves for each room.
#[derive(Clone, Copy)]
pub(crate) struct Schedule(pub f64, pub f64, pub usize);

tuning! {
    ENGINES: Engines {
        root_delay: f64 = 1.5, // The prover's wait, times the rooms squared, if health is scarce.
        longest_root_delay: f64 = 2.5e7,
        patches_delay: f64 = 2e7, // Longer waits speed easy proofs, and slow early paths.
        small_dungeon: usize = 500, // With fewer rooms, a proof often comes before restarts pay.
        restarts_delay: f64 = 2e6, // In those.
        rooms_per_prize: usize = 3, // With fewer, the prover is quicker than a search over prizes.
    }
    SCALE: Scale {
        most_rooms_to_pivot: usize = 10_000, // With more, sweeps are all: pivots are too slow.
        rooms_per_scale: f64 = 1000.0, // Fewer turns from proofs to paths on smaller dungeons.
        most_scale: f64 = 4.0, // More improves a huge dungeon's path faster, but starves its bound.
        most_scale_in_warm_up: f64 = 0.6, // The warm-up gives most of the bound, and guides others.
        leader_boost: f64 = 3.0, // For the engine that last improved the path.
        led_scale: f64 = 0.3, // With helpers, since only the lead can solve the root.
    }
    BACKTRACK: Backtrack {
        probing_share: f64 = 0.015, // More notices a small tree sooner, but delays other proofs.
        searching_share: f64 = 4.0,
        patience: f64 = 6.0, // It searches once its tree is at most this times the work so far.
        ceiling_patience: f64 = 10_000.0, // The same for filling the ceiling's table.
        steps_per_probing: u32 = 16, // It still probes while it searches, as the best path rises.
        fading: f64 = 0.2, // The latest probes' weight in the estimate.
        probing_work: u64 = 4000, // In one step.
        most_entries: i64 = 40_000, // The ceiling's rooms times its levels of health.
        passes: usize = 3, // Over each level. More see to the end of longer harmless stretches.
    }
    PRIZES: Prizes {
        rooms_per_share: f64 = 150.0, // More rooms slow these searches far less than the prover.
        most_in_sets: usize = 20, // Each one more doubles the table of tours, now up to 140 MB.
        set_allowance: Work = 2_000_000, // A set's work at first, before it is put off.
        orders_per_allowance: Work = 4, // More tries more orders of a set, each less deeply.
        most_put_off: usize = 4, // So many sets come back, with twice the allowance.
        most_in_routes: usize = 100, // Their graph has an edge for every pair.
        leading_share: f64 = 2.5, // The most for routes, while their bound is the lowest.
        trailing_share: f64 = 0.15,
        route_allowance: Work = 1_000_000, // For untangling one route, at first.
        allowance_growth: Work = 4, // Each time that the search over routes begins again.
        crowding: u64 = 6, // The extra steps that a leg takes to miss a room of another leg.
        flaws_per_slack: i64 = 8, // In ranking plans, all spare health counts as so many flaws.
        flaws_per_miss: i64 = 2, // A missed neighbour does too: taking it in often causes some.
        plans_per_end: usize = 16, // Then one more end is tried.
    }
    ROUNDING: Rounding {
        share: f64 = 0.5, // At any size, since its paths let the prover prune.
        fading: f64 = 0.1, // The latest solution's weight in the visits that guide other engines.
        worth_polishing: f64 = 0.93, // A rounding must come this near the best path.
        polish: Schedule = Schedule(0.3, 1.0, 15), // Cool enough to keep the rounding's shape.
        rooms_per_polish_move: usize = 15, // A large dungeon's roundings are rarer and rougher.
        most_polish_moves: usize = 100,
        ear_span: usize = 6, // The rooms of the path that an ear may replace.
        least_share: f32 = 0.3, // A room that is visited less counts against an ear.
        trace: f32 = 0.01, // Less is ignored: in a room, on an edge, or as an ear's gain.
        noise_levels: usize = 256, // Noise multiplies an edge's weight by 1 to 2.
        work_per_room: Work = 400, // A rounding is one step, so its work is capped.
    }
    PATCHES: Patches {
        share: f64 = 0.12, // For each unit of scale.
        least_share: f64 = 0.15, // Patches find the last of the gold, even in small dungeons.
        first_path_share: f64 = 1.0, // While no dead end is known, and so no answer at all.
        allowance: Work = 15_000_000, // For one patch.
        full_percent: usize = 20, // They free unlikely rooms too, and so both save health and spend it.
        at_end_percent: usize = 15, // Only patches round the path's end can move it far.
        first_size: f64 = 120.0, // Rooms freed. The cost grows much faster than the size.
        smallest_size: f64 = 16.0, // A smaller patch finds nothing that annealing does not.
        largest_share: f64 = 0.6, // Of the dungeon. More would repeat the prover's work.
        growth: f64 = 1.05, // After a solved patch, and after an abandoned one. They balance when
        shrinkage: f64 = 0.9, // two in three are solved.
        raggedness: usize = 16, // A patch grows by any of so many next rooms.
        least_visits: f64 = 0.01, // A room is likely if the relaxation visits it this much.
    }
    RESTARTS: Restarts {
        share: f64 = 0.2, // For each unit of scale. They insure against a misleading relaxation.
        least_share: f64 = 0.05,
        huge_share: f64 = 0.6, // Where there are too many rooms for patches.
        cool: Schedule = Schedule(0.3, 1.5, 30), // Keeps the best path's shape.
        hot: Schedule = Schedule(0.9, 2.5, 100), // Forgets it.
        after_beam: Schedule = Schedule(0.4, 1.5, 100), // Mends greedy choices.
        most_doublings: [usize; 2] = [10, 8], // Of a cool run's length, and a hot one's.
        beam_width_per_round: usize = 100, // Each round's beams hold this many more paths.
        beam_price_factors: [f64; 2] = [2.0, 1.0], // At the true price, spendthrifts fill a beam.
        most_beam_bits: usize = 3_000_000, // Rooms times paths, which a beam's step copies.
        most_trail: usize = 2 << 20, // The rooms that a beam remembers, at 8 bytes each.
        noise_parts: usize = 1024, // A room's random bonus in a beam, at most,
        parts_per_room: f64 = 10_000.0, // where an average room's gold is this.
    }
    ANNEAL: Anneal {
        moves_per_batch: usize = 32, // Between changes of temperature and price.
        batches_per_step: usize = 32,
        hinge: f64 = 0.1, // Damage costs this share less within the budget, and more past it.
        price_pace: f64 = 0.5, // A batch changes the price by this, over the number of rooms,
        fewest_paced_rooms: f64 = 50.0, // or over this, lest a small dungeon's swing wildly.
        restart_price: f64 = 0.01, // Over budget, all health costs this much of a room or more.
        least_typical_worth: f64 = 0.2, // Keeps some heat where rooms are worth just their price.
        quantiles: usize = 256, // In the table of allowances.
        rooms_per_delayed_move: usize = 4, // After a path is copied out, the next copy waits.
    }
    MOVES: Moves {
        reach: usize = 12, // How far along the path a change may reach.
        longest_detour: usize = 10, // Longer ones are seldom accepted.
        longest_loop: usize = 48, // The most rooms in a loop that is moved.
        end_spans: usize = 4, // An end changes by up to 2, 4, 8... rooms, in so many sizes.
        freely_reversed: usize = 200, // A longer path gets fewer reversals, which cost its length.
    }
}
