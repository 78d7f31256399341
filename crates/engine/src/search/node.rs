//! One node of the search, up to the point where its moves have to be tried.

use wuzi_rules::Color;

use super::{
    Searcher,
    hash_table::{Bound, Record},
    tactics::Standing,
    tuning::PLY,
    value::{self, DRAW, INFINITY},
};
use crate::{
    board::{Cell, MAX_PLY, scramble},
    pattern::Threats,
};

/// Noise changes an evaluation by less than half of this.
const NOISE_RANGE: u64 = 8;
/// The reduction of unhashed nodes begins at this depth.
const DEEP: i32 = 3 * PLY;

/// The question put to a node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// Whether one of its first moves is expected to reach beta.
    pub expects_cut: bool,
}

impl Node {
    /// Asks only whether the value reaches `beta`.
    #[inline]
    pub fn test(beta: i32, depth: i32, expects_cut: bool) -> Node {
        Node { alpha: beta - 1, beta, depth, expects_cut }
    }

    #[inline]
    pub fn is_main_line(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Takes up to `percent` off an estimate's lead over beta. The search stops at the first value
    /// that is high enough, so such a value is more often too high than too low.
    #[inline]
    fn doubt(&self, value: i32, percent: i32) -> i32 {
        if value <= self.beta || value::is_decisive(value) || value::is_decisive(self.beta) {
            return value;
        }
        let whole = 100 + 100 * self.depth.max(0) / PLY;
        value - (value - self.beta) * percent.min(whole) / whole
    }

    #[inline]
    fn bound(&self, value: i32) -> Bound {
        if value >= self.beta {
            Bound::Lower
        } else if value > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        }
    }
}

/// What is known about a node when its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub record: Option<Record>,
    /// Whether the evaluation is higher than at this side's last turn.
    pub is_improving: bool,
    /// A move to leave out, to learn whether it is the only good one.
    pub left_out: Cell,
}

impl Searcher<'_> {
    /// Searches the position after a move by `mover`, with the window and value from its side.
    #[inline]
    pub(super) fn search_for(&mut self, mover: Color, node: Node) -> i32 {
        if self.board.to_move() == mover {
            return self.search(node);
        }
        let expects_cut = !node.is_main_line() && !node.expects_cut;
        -self.search(Node { alpha: -node.beta, beta: -node.alpha, expects_cut, ..node })
    }

    fn search(&mut self, node: Node) -> i32 {
        self.meter.poll();
        match self.standing() {
            Standing::Settled(value) => value,
            Standing::Forced => self.search_blocks(node),
            Standing::Quiet if node.depth <= 0 => self.search_leaf(node),
            Standing::Quiet => self.search_inner(node, true),
            Standing::MidTurn => self.search_inner(node, false),
        }
    }

    #[inline]
    fn is_threatened(&self) -> bool {
        let urgent = if self.has_two_stone_turns {
            Threats::FIVE | Threats::FOUR
        } else {
            Threats::WINNING_FOUR
        };
        self.board.threats(self.board.to_move().opponent()).has(urgent)
    }

    #[inline]
    fn evaluation(&mut self, node: &Node) -> i32 {
        let noise = self.noise.map_or(0, |seed| {
            (scramble(seed ^ self.board.hash()) % NOISE_RANGE) as i32 - NOISE_RANGE as i32 / 2
        });
        let margin = self.tuning.focus_margin + self.tuning.focus_per_ply * node.depth.max(0) / PLY;
        self.evaluate(node.alpha - margin..node.beta + margin) + noise
    }

    #[inline]
    fn search_leaf(&mut self, node: Node) -> i32 {
        if self.probes_leaves()
            && let Some(record) = self.table.probe(self.board.hash(), self.board.ply())
            && let Some(value) = stored_answer(&record, &node)
        {
            return value;
        }
        let evaluation = self.evaluation(&node);
        self.note_leaf(evaluation - node.beta);
        if evaluation < node.beta { self.forcing_win(0).unwrap_or(evaluation) } else { evaluation }
    }

    /// A look in the hash table costs little beside the network, but much beside the tables.
    #[inline]
    pub(super) fn probes_leaves(&self) -> bool {
        self.network.is_some()
    }

    /// Carries this side's last evaluation forward over a node that has none.
    #[inline]
    fn skip_evaluation(&mut self) {
        self.evaluations[self.board.ply() % MAX_PLY] = self.earlier_evaluation();
    }

    #[inline]
    fn earlier_evaluation(&self) -> i32 {
        let round = if self.has_two_stone_turns { 4 } else { 2 };
        self.board.ply().checked_sub(round).map_or(-INFINITY, |ply| self.evaluations[ply % MAX_PLY])
    }

    fn search_blocks(&mut self, mut node: Node) -> i32 {
        self.skip_evaluation();
        let us = self.board.to_move();
        let mut best = -self.win_in(2);
        for cell in self.board.sensible_moves().0 {
            if best < node.beta && !self.board.is_foul(cell, us) {
                self.table.prefetch(self.board.hash_after(cell));
                best = best.max(self.after(cell, |this| this.search_for(us, node)));
                node.alpha = node.alpha.max(best);
            }
        }
        best
    }

    fn search_inner(&mut self, mut node: Node, can_evaluate: bool) -> i32 {
        if self.meter.is_spent() {
            return DRAW;
        }
        // No line from here can win sooner, or lose sooner, than these.
        if node.alpha >= self.win_in(2) {
            return node.alpha;
        } else if node.beta <= -self.win_in(2) {
            return node.beta;
        }
        let (hash, ply) = (self.board.hash(), self.board.ply());
        let record = self.table.probe(hash, ply);
        if let Some(value) = record.and_then(|record| stored_answer(&record, &node)) {
            return value;
        }
        let mut context = Context { record, is_improving: true, left_out: Cell::NONE };
        if !can_evaluate {
            self.skip_evaluation();
        } else if let Some(value) = self.answer_without_moves(&node, &mut context) {
            return value;
        }
        let has_hash_move = record.is_some_and(|record| record.best != Cell::NONE);
        if !has_hash_move && node.depth >= DEEP && (node.expects_cut || node.is_main_line()) {
            node.depth -= self.tuning.unhashed_reduction;
        }
        let (value, best) = self.search_moves(node, context);
        let value = node.doubt(value, self.tuning.cut_doubt);
        if !self.meter.is_spent() {
            self.table.store(
                hash,
                ply,
                Record { best, value, depth: node.depth, bound: node.bound(value) },
            );
        }
        value
    }

    /// Reverse futility, a forcing win, razoring and passing, cheapest first.
    #[inline]
    fn answer_without_moves(&mut self, node: &Node, context: &mut Context) -> Option<i32> {
        let evaluation = self.evaluation(node);
        let tuning = &self.tuning;
        context.is_improving = evaluation > self.earlier_evaluation();
        self.evaluations[self.board.ply() % MAX_PLY] = evaluation;
        let better_guess =
            context.record.filter(|r| r.decides(evaluation) && !value::is_decisive(r.value));
        let guess = better_guess.map_or(evaluation, |record| record.value);

        let is_threatened = self.is_threatened();
        let may_prune = !node.is_main_line() && !value::is_decisive(node.beta);
        let futility = tuning.futility_base + tuning.futility_per_ply * node.depth / PLY
            - if context.is_improving { tuning.futility_improving } else { 0 };
        if may_prune && !is_threatened && guess - futility.max(0) >= node.beta {
            return Some(guess);
        }
        let razor =
            tuning.razor_base + tuning.razor_per_ply * (node.depth * node.depth / PLY) / PLY;
        let (pass_depth, pass_margin) = (tuning.pass_depth, tuning.pass_margin);
        // A node with a record has had its fours tried; double threats go further with depth.
        if (context.record.is_none() || self.has_two_stone_turns)
            && let Some(win) = self.forcing_win(node.depth)
        {
            return Some(win);
        }
        if may_prune && guess + razor < node.alpha {
            return Some(guess);
        }
        let may_pass =
            may_prune && !is_threatened && !self.has_two_stone_turns && node.depth >= pass_depth;
        if may_pass && guess - pass_margin >= node.beta { self.cut_by_passing(node) } else { None }
    }

    fn cut_by_passing(&mut self, node: &Node) -> Option<i32> {
        if self.board.recent()[0] == Cell::NONE {
            return None;
        }
        let us = self.board.to_move();
        let depth = node.depth - self.tuning.pass_reduction - node.depth / 3;
        self.board.pass();
        let value = self.search_for(us, Node::test(node.beta, depth, true));
        self.board.undo();
        (value >= node.beta).then_some(if value::is_win(value) { node.beta } else { value })
    }
}

/// A win or a loss holds at any depth. The main line is otherwise searched again, to keep it whole.
#[inline]
fn stored_answer(record: &Record, node: &Node) -> Option<i32> {
    let is_proved = (value::is_win(record.value) && record.bound != Bound::Upper)
        || (value::is_loss(record.value) && record.bound != Bound::Lower);
    let is_outside = record.value >= node.beta || record.value <= node.alpha;
    let is_trusted =
        if node.is_main_line() { is_proved } else { is_proved || record.is_as_deep_as(node.depth) };
    (is_trusted && is_outside && record.decides(node.beta)).then_some(record.value)
}
