//! The root: deepening step by step, several best lines, and when to stop.

use std::cmp::Reverse;

use super::{
    Job, Searcher,
    move_loop::Progress,
    node::Node,
    ordering::Candidate,
    team::Member,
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
    /// That of the last finished iteration.
    pub depth: u32,
    /// The same, unless an unfinished iteration has found a better move.
    pub choice_depth: u32,
}

impl Findings {
    /// The first `lines` of `moves`, which an iteration of `depth` has put in order.
    pub(super) fn new(moves: &[RootMove], lines: usize, depth: u32) -> Findings {
        let best =
            moves[..lines].iter().map(|m| RootLine { cells: m.line.clone(), value: m.value });
        Findings { lines: best.collect(), depth, choice_depth: depth }
    }
}

#[derive(Clone)]
pub(super) struct RootMove {
    candidate: Candidate,
    /// Exact for the best lines; for the rest, only whether they have been shown to lose.
    value: i32,
    line: Vec<Cell>,
}

/// The position's moves, best first.
pub(super) struct Root {
    pub moves: Vec<RootMove>,
    /// How many of them get exact values.
    lines: usize,
    pressure: Pressure,
}

impl<'a> Searcher<'a> {
    /// Searches ever deeper, alone or in a team, until the budget or the position ends it.
    pub(super) fn deepen(
        &mut self,
        job: &Job,
        member: Option<Member<'a>>,
        report: &mut dyn FnMut(&Findings),
    ) -> Findings {
        let (moves, pressure) = self.root_moves(job);
        let lines = job.lines.clamp(1, moves.len());
        let mut root = Root { moves, lines, pressure };
        let last = job.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let (mut finished, mut decided_for, mut steady_for) = (0, 0, 0);
        while finished < last {
            let (earlier_move, earlier_value) = (root.moves[0].candidate.cell, root.moves[0].value);
            let depth = member.map_or(finished + 1, |it| it.team.claim(finished + 1, last));
            let reached = match member {
                Some(member) => self.iterate_as(member, &mut root, depth),
                None => self.iterate(&mut root, depth),
            };
            let moves = &root.moves;
            let is_steady = moves[0].candidate.cell == earlier_move;
            let Some(reached) = reached else {
                let choice_depth = if is_steady { finished } else { depth };
                return Findings { choice_depth, ..Findings::new(moves, lines, finished) };
            };
            let gained = reached - finished;
            finished = reached;
            report(&Findings::new(moves, lines, finished));

            let is_decided = moves[..lines].iter().all(|root| value::is_decisive(root.value));
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            steady_for = if is_steady { steady_for + gained } else { 0 };
            let has_no_choice =
                lines == 1 && moves[1..].iter().all(|root| value::is_loss(root.value));
            let budget = self.meter.budget;
            if decided_for > ITERATIONS_AFTER_RESULT
                || (has_no_choice && !is_decided && finished >= FORCED_DEPTH && job.may_hurry)
                || budget.is_past_target(patience(steady_for, earlier_value - moves[0].value))
            {
                break;
            }
        }
        Findings::new(&root.moves, lines, finished)
    }

    /// Finds the best lines at `depth`, and returns that depth unless it was cut short.
    pub(super) fn iterate(&mut self, root: &mut Root, depth: u32) -> Option<u32> {
        for rank in 0..root.lines {
            self.search_rank(&mut root.moves[rank..], root.pressure, depth);
            root.moves[..=rank].sort_by_key(|root| Reverse(root.value));
        }
        self.meter.report();
        (!self.meter.is_spent()).then_some(depth)
    }

    /// Tests the moves behind the best lines, on a guess that those will keep their values. The
    /// answers wait in the hash table for whichever thread comes to these moves.
    pub(super) fn scout(&mut self, root: &Root, depth: u32) {
        let (rival, rest) = (&root.moves[root.lines - 1], &root.moves[root.lines..]);
        if depth <= ASPIRATION_DEPTH || value::is_decisive(rival.value) {
            return;
        }
        let (alpha, us) = (rival.value - self.tuning.aspiration / 2, self.board.to_move());
        let depth = depth as i32 * self.tuning.iteration;
        // A window of two makes it a main line, so that moves are reduced as the root's are.
        let node = Node { alpha, beta: alpha + 2, depth, expects_cut: false };
        let mut progress = Progress::new(node, root.pressure, true);
        progress.note(rival.candidate.cell, alpha);
        for &RootMove { candidate, value, .. } in rest {
            let is_settled = value::is_loss(value)
                || self.board.threats_at(candidate.cell, us).has(Threats::FIVE);
            if self.meter.is_spent() {
                break;
            } else if !is_settled && !self.is_too_unlikely_at_root(candidate, &progress) {
                let value = self.search_move(candidate, 0, &progress);
                progress.note(candidate.cell, value.min(alpha));
            }
        }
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
