//! Trying a node's moves: which to skip, and how deeply to search the rest.

use super::{
    Searcher,
    hash_table::{Bound, Record},
    node::{Context, Node},
    ordering::{Candidate, log},
    tuning::PLY,
    value::{self, DRAW, INFINITY},
};
use crate::{
    board::{Cell, Pressure},
    eval::POLICY_UNIT,
    pattern::Threats,
};

/// This many of the moves that failed before a cut-off are debited.
const REMEMBERED_FAILURES: usize = 16;
/// A move that a shallow test finds this much better is searched again at the usual depth.
const USUAL_GAIN: i32 = 50;
/// A node's likeliest move uses up the usual depth if it has this surprise.
const USUAL_SURPRISE: i32 = POLICY_UNIT / 4;
/// A refutation with this surprise gets the usual credit in the history, as a hash move does.
const USUAL_NEWS: i32 = POLICY_UNIT / 2;

/// How a node's moves have fared so far.
pub(super) struct Progress {
    pub node: Node,
    pressure: Pressure,
    /// Whether the moves have been narrowed to defences against a win by fours.
    is_pressed: bool,
    is_improving: bool,
    pub best_value: i32,
    /// The move that last raised alpha.
    best_move: Cell,
    /// That of the latest move that was searched.
    surprise: i32,
    searched: usize,
    /// Those of the searched moves that were not shown to lose.
    survivors: i32,
    tried: [Cell; REMEMBERED_FAILURES],
}

impl Progress {
    #[inline]
    pub fn new(node: Node, pressure: Pressure, is_improving: bool) -> Progress {
        Progress {
            node,
            pressure,
            is_pressed: false,
            is_improving,
            best_value: -INFINITY,
            best_move: Cell::NONE,
            surprise: USUAL_NEWS,
            searched: 0,
            survivors: 0,
            tried: [Cell::NONE; _],
        }
    }

    /// Notes a move's value, and returns whether it reached beta.
    #[inline]
    pub fn note(&mut self, cell: Cell, value: i32) -> bool {
        self.best_value = self.best_value.max(value);
        if value > self.node.alpha {
            self.best_move = cell;
            if value >= self.node.beta {
                return true;
            }
            self.node.alpha = value;
        }
        if let Some(slot) = self.tried.get_mut(self.searched) {
            *slot = cell;
        }
        self.searched += 1;
        self.survivors += i32::from(!value::is_loss(value));
        false
    }
}

/// What the search of a node's other moves says about its hash move.
enum Singularity {
    Extend(i32),
    /// Another move reaches beta too.
    Cut(i32),
}

impl Searcher<'_> {
    /// The node's value, and its best move if any raised alpha.
    pub(super) fn search_moves(&mut self, node: Node, context: Context) -> (i32, Cell) {
        let us = self.board.to_move();
        let (mut moves, pressure) = self.board.sensible_moves();
        let mut progress = Progress::new(node, pressure, context.is_improving);

        let hash_move = context.record.map_or(Cell::NONE, |record| record.best);
        if moves.contains(hash_move) && !self.board.is_foul(hash_move, us) {
            let extension = match self.singularity(&node, &context) {
                Singularity::Extend(extension) => extension,
                Singularity::Cut(value) => return (value, Cell::NONE),
            };
            let value =
                self.search_move(Candidate { cell: hash_move, surprise: 0 }, extension, &progress);
            if progress.note(hash_move, value) {
                return self.conclude(&progress);
            }
        }

        let slot = 2 * self.board.ply() + usize::from(context.left_out != Cell::NONE);
        if pressure == Pressure::Free
            && let Some(defences) = self.defences_to_fours()
        {
            moves = defences;
            progress.is_pressed = true;
        }
        moves.remove(context.left_out);
        self.order(slot, moves, pressure);
        while let Some(candidate) = self.lists[slot].pop() {
            if self.is_hopeless(candidate, &progress) || self.meter.is_spent() {
                break;
            }
            if candidate.cell == hash_move || self.board.is_foul(candidate.cell, us) {
                continue;
            }
            // Later moves pay for their surprise by being reduced.
            let excess =
                if progress.searched == 0 { candidate.surprise - USUAL_SURPRISE } else { 0 };
            let extension = -excess * self.tuning.surprise_cost / POLICY_UNIT;
            let value = self.search_move(candidate, extension, &progress);
            progress.surprise = candidate.surprise;
            if progress.note(candidate.cell, value) {
                break;
            }
        }
        self.conclude(&progress)
    }

    fn conclude(&mut self, progress: &Progress) -> (i32, Cell) {
        if progress.best_value == -INFINITY {
            let value = if progress.pressure == Pressure::Free && !progress.is_pressed {
                DRAW
            } else {
                -self.win_in(4)
            };
            return (value, Cell::NONE);
        }
        if progress.best_value >= progress.node.beta && !self.meter.is_spent() {
            let failures = &progress.tried[..progress.searched.min(REMEMBERED_FAILURES)];
            let bonus = self.history_bonus(progress);
            self.history.reward(&self.board, progress.best_move, failures, bonus);
        }
        (progress.best_value, progress.best_move)
    }

    /// A cut-off teaches more the deeper it is, and the less the ordering expected it.
    #[inline]
    fn history_bonus(&self, progress: &Progress) -> i32 {
        const WHOLE: i32 = 100 * POLICY_UNIT;
        let plies = progress.node.depth.max(0) / PLY;
        let news = progress.surprise.min(3 * USUAL_NEWS) - USUAL_NEWS;
        let share = (WHOLE + self.tuning.history_surprise * news).max(0);
        let for_depth = (16 * plies * plies + 64 * plies + 32).min(i16::MAX.into());
        for_depth * share / WHOLE
    }

    /// Whether to skip this move and all after it. None is skipped until one has avoided losing,
    /// so that a loss is only ever reported for the whole list.
    #[inline]
    fn is_hopeless(&self, candidate: Candidate, progress: &Progress) -> bool {
        let (tuning, depth) = (&self.tuning, progress.node.depth.max(0));
        let per_ply =
            tuning.late_per_ply + if progress.is_improving { tuning.late_improving } else { 0 };
        let is_late = 16 * progress.survivors >= tuning.late_base + per_ply * depth / PLY;
        progress.survivors > 0 && (is_late || candidate.surprise > self.surprise_limit(depth))
    }

    /// Whether the root leaves this move for a deeper iteration. It never leaves a threat: the
    /// ordering has not learnt the positions in which one wins outright.
    pub(super) fn is_too_unlikely_at_root(
        &self,
        candidate: Candidate,
        progress: &Progress,
    ) -> bool {
        let limit = self.surprise_limit(progress.node.depth) + self.tuning.surprise_at_root;
        let is_quiet = self.board.threats_at(candidate.cell, self.board.to_move()) == Threats::NONE;
        progress.survivors > 0 && candidate.surprise > limit && is_quiet
    }

    #[inline]
    fn surprise_limit(&self, depth: i32) -> i32 {
        self.tuning.surprise_base + self.tuning.surprise_per_ply * depth / PLY
    }

    fn singularity(&mut self, node: &Node, context: &Context) -> Singularity {
        let is_trusted = |record: &Record| {
            record.bound != Bound::Upper
                && record.depth >= node.depth - 3 * PLY
                && !value::is_decisive(record.value)
        };
        let is_deep = node.depth >= self.tuning.singular_depth;
        let Some(record) = context.record.filter(|record| is_deep && is_trusted(record)) else {
            return Singularity::Extend(0);
        };
        let bar = record.value - self.tuning.singular_margin * node.depth / PLY;
        let others = Context { record: None, left_out: record.best, ..*context };
        let (value, _) =
            self.search_moves(Node::test(bar, node.depth / 2, node.expects_cut), others);
        if value < bar {
            Singularity::Extend(self.tuning.singular_extension)
        } else if bar >= node.beta && !node.is_main_line() {
            Singularity::Cut(bar)
        } else {
            Singularity::Extend(0)
        }
    }

    /// Principal variation search: a move after the first must pass a shallow test, then a test at
    /// full depth, before it is given the whole window.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        candidate: Candidate,
        extension: i32,
        progress: &Progress,
    ) -> i32 {
        let (us, node) = (self.board.to_move(), progress.node);
        let depth = node.depth - (self.cost(candidate.cell, progress.pressure) - extension).max(0);
        if depth > 0 || self.probes_leaves() {
            self.table.prefetch(self.board.hash_after(candidate.cell));
        }
        self.after(candidate.cell, |this| {
            if progress.searched == 0 {
                return this.search_for(us, Node { depth, ..node });
            }
            let reduction = this.reduction(candidate, progress);
            let (mut value, mut depth) = (INFINITY, depth);
            if reduction > 0 && depth > 0 {
                value = this.search_for(us, Node::test(node.alpha + 1, depth - reduction, false));
                if !value::is_decisive(value) && this.board.ply() > 1 {
                    let gain = (value - progress.best_value).clamp(0, 2 * USUAL_GAIN);
                    depth += this.tuning.second_search * (gain - USUAL_GAIN) / USUAL_GAIN;
                }
            }
            if value > node.alpha {
                value = this.search_for(us, Node::test(node.alpha + 1, depth, node.expects_cut));
            }
            if value > node.alpha && value < node.beta {
                value = this.search_for(us, Node { depth, ..node });
            }
            value
        })
    }

    /// The depth that a move uses up. Moves that leave the opponent few answers use less.
    #[inline]
    fn cost(&self, cell: Cell, pressure: Pressure) -> i32 {
        let (tuning, threats) = (&self.tuning, self.board.threats_at(cell, self.board.to_move()));
        if self.has_two_stone_turns {
            if pressure == Pressure::Free { tuning.stone_cost } else { 0 }
        } else if threats.has(Threats::FOUR) {
            tuning.four_cost
        } else if pressure != Pressure::Free {
            tuning.defence_cost
        } else if threats.has(Threats::THREE) {
            tuning.three_cost
        } else {
            tuning.quiet_cost
        }
    }

    /// How much shallower to test a move first; nothing if it would be too little to be worth a
    /// second search.
    #[inline]
    fn reduction(&self, candidate: Candidate, progress: &Progress) -> i32 {
        let (tuning, node) = (&self.tuning, &progress.node);
        let when = |condition: bool, amount: i32| if condition { amount } else { 0 };
        let lateness = log((node.depth / PLY).max(1) as u32) * log(progress.survivors as u32 + 1)
            / POLICY_UNIT;
        let reduction = (tuning.reduce_late * lateness
            + tuning.reduce_surprise * candidate.surprise)
            / POLICY_UNIT
            - tuning.reduce_offset
            + when(node.expects_cut, tuning.reduce_cut)
            + when(progress.best_move != Cell::NONE, tuning.reduce_raised)
            + when(!progress.is_improving, tuning.reduce_worsening)
            - when(progress.is_pressed, tuning.reduce_pressed)
            - when(node.is_main_line(), tuning.reduce_main_line)
            - when(progress.pressure != Pressure::Free, tuning.reduce_defence);
        when(reduction >= PLY / 2, reduction)
    }
}
