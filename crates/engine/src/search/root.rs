//! The root: deepening step by step, several best lines, and when to stop.

use std::cmp::Reverse;

use super::{
    Job, Searcher,
    move_loop::Progress,
    node::Node,
    ordering::Candidate,
    value::{self, EVERY_VALUE, INFINITY},
};
use crate::{
    board::{Cell, MAX_PLY, Pressure},
    pattern::Threats,
};

const MAX_DEPTH: u32 = 100;
/// A move without alternatives is searched this deep, only to give it a score.
const FORCED_DEPTH: u32 = 3;
/// A win or a loss is searched for this many more iterations, in case a shorter one turns up.
const ITERATIONS_AFTER_RESULT: u32 = 3;
/// Shallower scores swing too much for a narrow window.
const ASPIRATION_DEPTH: u32 = 4;

/// A root move with its value and the play expected after it.
#[derive(Clone, Debug)]
pub(crate) struct RootLine {
    /// Never empty: the move itself comes first.
    pub cells: Vec<Cell>,
    pub value: i32,
}

/// The best lines so far, best first and never none.
#[derive(Clone, Debug)]
pub(crate) struct Findings {
    pub lines: Vec<RootLine>,
    pub depth: u32,
}

struct RootMove {
    candidate: Candidate,
    /// Exact for the best lines; for the rest, only whether they have been shown to lose.
    value: i32,
    line: Vec<Cell>,
}

impl Searcher<'_> {
    /// Searches ever deeper, `stride` plies at a time, until the budget or the position ends it.
    pub(super) fn deepen(
        &mut self,
        job: &Job,
        stride: u32,
        report: &mut dyn FnMut(&Findings),
    ) -> Findings {
        let (mut moves, pressure) = self.root_moves(job);
        let lines = job.lines.clamp(1, moves.len());
        let findings = |moves: &[RootMove], depth| {
            let best =
                moves[..lines].iter().map(|m| RootLine { cells: m.line.clone(), value: m.value });
            Findings { lines: best.collect(), depth }
        };
        let (mut finished, mut decided_for, mut steady_for) = (0, 0, 0);
        for depth in
            (1..=job.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)).step_by(stride as usize)
        {
            let (earlier_move, earlier_value) = (moves[0].candidate.cell, moves[0].value);
            for rank in 0..lines {
                self.search_rank(&mut moves[rank..], pressure, depth);
                moves[..=rank].sort_by_key(|root| Reverse(root.value));
            }
            self.meter.report();
            if self.meter.is_spent() {
                break;
            }
            finished = depth;
            report(&findings(&moves, depth));

            let is_decided = moves[..lines].iter().all(|root| value::is_decisive(root.value));
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            steady_for = if moves[0].candidate.cell == earlier_move { steady_for + 1 } else { 0 };
            let has_no_choice =
                lines == 1 && moves[1..].iter().all(|root| value::is_loss(root.value));
            let budget = self.meter.budget;
            if decided_for > ITERATIONS_AFTER_RESULT
                || (has_no_choice && !is_decided && depth >= FORCED_DEPTH && job.may_hurry)
                || budget.is_past_target(patience(steady_for, earlier_value - moves[0].value))
            {
                break;
            }
        }
        findings(&moves, finished)
    }

    /// The moves to choose from, most likely first. There is always one, even when all lose.
    fn root_moves(&mut self, job: &Job) -> (Vec<RootMove>, Pressure) {
        let (us, them) = (self.board.to_move(), self.board.to_move().opponent());
        let (sensible, pressure) = self.board.sensible_moves();
        let can_finish = self.has_two_stone_turns && self.board.stones_left() == 2;
        let marked = |color, kinds| self.board.cells_with(color, kinds);
        let choices = [
            marked(us, Threats::FIVE),
            marked(us, if can_finish { Threats::FOUR } else { Threats::NONE }),
            sensible,
            marked(them, Threats::FIVE),
            marked(
                them,
                if self.has_two_stone_turns { Threats::FOUR } else { Threats::WINNING_FOUR },
            ),
            self.board.candidates(),
        ];
        let mut allowed = choices.into_iter().map(|cells| cells & job.allowed);
        self.order(0, allowed.find(|cells| !cells.is_empty()).unwrap_or(job.allowed), pressure);
        let value = self.evaluate(EVERY_VALUE);
        self.evaluations[0] = value;
        let candidates = std::iter::from_fn(|| self.lists[0].pop());
        (
            candidates
                .map(|candidate| RootMove { candidate, value, line: vec![candidate.cell] })
                .collect(),
            pressure,
        )
    }

    /// Brings the best of `moves` to the front, widening the window until its value is exact.
    fn search_rank(&mut self, moves: &mut [RootMove], pressure: Pressure, depth: u32) {
        let expected = moves[0].value;
        let is_steady = depth >= ASPIRATION_DEPTH && !value::is_decisive(expected);
        let mut margin = if is_steady { self.tuning.aspiration.max(1) } else { 2 * INFINITY };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let depth = depth as i32 * self.tuning.iteration;
            let node = Node { alpha, beta, depth, expects_cut: false };
            let value = self.search_root(moves, Progress::new(node, pressure, true));
            if self.meter.is_spent() || (alpha < value && value < beta) {
                return;
            }
            margin = if value::is_decisive(value) { 2 * INFINITY } else { 2 * margin };
            if value <= alpha { alpha = value - margin } else { beta = value + margin }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut progress: Progress) -> i32 {
        for index in 0..moves.len() {
            let root = &mut moves[index];
            if value::is_loss(root.value) && !value::is_loss(progress.node.alpha) && index > 0 {
                continue;
            }
            if self.is_too_unlikely_at_root(root.candidate, &progress) {
                continue;
            }
            let cell = root.candidate.cell;
            let value = if self.board.threats_at(cell, self.board.to_move()).has(Threats::FIVE) {
                self.win_in(1)
            } else {
                self.search_move(root.candidate, 0, &progress)
            };
            if self.meter.is_spent() {
                break;
            }
            let is_best = value > progress.node.alpha;
            if is_best || index == 0 || value::is_loss(value) {
                root.value = value;
            }
            if is_best {
                root.line = self.expected_line(cell);
            }
            // A move that is known to lose must not stay in front of one that may not.
            if is_best || (value::is_loss(moves[0].value) && !value::is_loss(value)) {
                moves[index].value = value;
                moves[..=index].rotate_right(1);
            }
            if progress.note(cell, value) {
                break;
            }
        }
        progress.best_value
    }

    /// Follows fives, only blocks and the hash table from a root move.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|_| self.board.ply() + 1 < MAX_PLY) {
            let wins = self.board.threats_at(cell, self.board.to_move()).has(Threats::FIVE);
            line.push(cell);
            self.board.place(cell);
            next = if wins { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let us = self.board.to_move();
        let five = self.board.cells_with(us, Threats::FIVE).into_iter().next();
        let stored =
            self.table.probe(self.board.hash(), self.board.ply()).map(|record| record.best);
        let (blocks, pressure) = self.board.sensible_moves();
        let block = blocks.into_iter().next().filter(|_| pressure == Pressure::Forced);
        let cell = five.or(block).or(stored)?;
        (self.board.vacant().contains(cell) && !self.board.is_foul(cell, us)).then_some(cell)
    }
}

/// The percentage of the usual time to spend: more while the best move changes or its value falls.
fn patience(steady_iterations: u32, fall: i32) -> u32 {
    120 - 12 * steady_iterations.min(6) + fall.clamp(0, 80) as u32
}
