//! Every tuned number of the search, each named once.

/// Depths are counted in these parts of a ply.
pub(crate) const PLY: i32 = 64;

/// One number that a tuner may change.
pub struct Knob<'a> {
    /// The name of its field.
    pub name: &'static str,
    /// Its value.
    pub value: &'a mut i32,
    /// A change that is large enough to matter.
    pub step: i32,
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $tables:literal or $network:literal, step $step:expr;)*) => {
        /// The search's margins and reductions. Scores are in points and depths in 64ths of a ply.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            /// For a search with the fitted tables.
            pub const TABLES: Tuning = Tuning { $($name: $tables,)* };
            /// For a search with the network.
            pub const NETWORK: Tuning = Tuning { $($name: $network,)* };

            /// Every number, in a fixed order.
            pub fn knobs(&mut self) -> Vec<Knob<'_>> {
                vec![$(Knob { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

// Each has one value with the tables, and another with the network.
tuning! {
    /// The depth that each iteration adds.
    iteration = 64 or 88, step 12;
    /// Half the width of the first window around the last iteration's score.
    aspiration = 40 or 12, step 12;

    /// The network takes its closer look at a position whose rough value is this near the window...
    focus_margin = 0 or 240, step 20;
    /// ...plus this much for each ply of depth.
    focus_per_ply = 0 or 30, step 20;

    /// A node this far above beta returns its evaluation...
    futility_base = 20 or 18, step 25;
    /// ...plus this much for each ply of depth...
    futility_per_ply = 60 or 74, step 15;
    /// ...less this much when the evaluation is rising.
    futility_improving = 30 or 40, step 20;
    /// A node this far below alpha, with no win by fours, returns its evaluation...
    razor_base = 100 or 75, step 40;
    /// ...plus this much for each ply of depth, squared.
    razor_per_ply = 40 or 100, step 12;
    /// A pass is tried from this depth...
    pass_depth = 192 or 320, step 64;
    /// ...when the evaluation is this far above beta.
    pass_margin = 40 or 60, step 40;
    /// How much shallower a pass is searched, beside a third of the depth.
    pass_reduction = 192 or 189, step 40;
    /// How much shallower a deep node without a hash move is searched.
    unhashed_reduction = 40 or 52, step 24;

    /// A node gives up this percentage of its lead over beta, which is partly luck, divided by one
    /// more than its depth in plies.
    cut_doubt = 0 or 65, step 20;

    /// The depth that a quiet move uses up.
    quiet_cost = 64 or 94, step 8;
    /// The depth that a move making an open three uses up.
    three_cost = 56 or 27, step 12;
    /// The depth that a four uses up, together with its answer.
    four_cost = 56 or 32, step 12;
    /// The depth that a defence against an open three uses up.
    defence_cost = 40 or 39, step 12;
    /// The further depth that the first move of a node without a hash move uses up, for each unit
    /// of surprise above the usual.
    surprise_cost = 0 or 64, step 24;

    /// The depth that a Connect6 stone uses up when it is not a block.
    stone_cost = 48 or 56, step 8;

    /// The hash move is tested for being the only good one from this depth.
    singular_depth = 384 or 600, step 64;
    /// The other moves must fall this far short of it, for each ply of depth.
    singular_margin = 8 or 12, step 3;
    /// How much deeper such a move is searched.
    singular_extension = 64 or 95, step 16;

    /// Quiet moves are skipped after this many sixteenths of a move...
    late_base = 48 or 35, step 16;
    /// ...plus this many for each ply of depth...
    late_per_ply = 28 or 16, step 8;
    /// ...plus this many when the evaluation is rising.
    late_improving = 12 or 14, step 6;
    /// Moves are skipped when their surprise is above this...
    surprise_base = 380 or 455, step 60;
    /// ...plus this much for each ply of depth.
    surprise_per_ply = 70 or 103, step 16;
    /// The root allows this much more.
    surprise_at_root = 9999 or 85, step 40;

    /// The reduction for each unit of log depth times log move number.
    reduce_late = 22 or 25, step 6;
    /// The reduction for each unit of surprise.
    reduce_surprise = 24 or 50, step 6;
    /// The part of those two that is forgiven.
    reduce_offset = 24 or 24, step 16;
    /// The further reduction where a cut-off is expected.
    reduce_cut = 40 or 46, step 20;
    /// The further reduction once a move has raised alpha.
    reduce_raised = 32 or 62, step 20;
    /// The further reduction when the evaluation is falling.
    reduce_worsening = 16 or 32, step 16;
    /// How much less the main line is reduced.
    reduce_main_line = 48 or 55, step 20;
    /// How much less a defence is reduced.
    reduce_defence = 32 or 0, step 20;

    /// How much less a defence against a win by fours is reduced.
    reduce_pressed = 16 or 23, step 20;
    /// How much deeper, or shallower, a move is searched again after a shallow test has found it
    /// far better, or hardly better, than the best so far.
    second_search = 0 or 75, step 16;

    /// The ordering score that a perfect history adds.
    history_weight = 200 or 240, step 50;
    /// The percentage by which a refutation counts for more in the history, for each unit of surprise.
    history_surprise = 0 or 140, step 50;
    /// The ordering score added to the last refutation of the same move.
    counter_bonus = 100 or 85, step 40;
    /// The ordering score added to the last refutation at the same ply.
    killer_bonus = 100 or 70, step 40;

    /// The stones that one search for a win by fours may place.
    fours_budget = 64 or 77, step 20;
    /// The stones that one search for double threats may place, times the square of the depth.
    /// The network does better to spend that time on its own search.
    double_threat_budget = 12 or 0, step 4;
}

impl Tuning {
    /// For a search with Connect6's network.
    pub const CONNECT6_NETWORK: Tuning =
        Tuning { iteration: 56, surprise_cost: 40, reduce_offset: 10, ..Tuning::NETWORK };
}
